"""A calculator for programs: inputs in; a typed result and cautions out, or the reasons for a refusal."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Generic

from django.core.exceptions import NON_FIELD_ERRORS
from django.utils.translation import gettext as _

from calculators.web.core.calculator import Calculator, Result
from calculators.web.core.forms import CalculatorForm
from calculators.web.core.shapes import Shape
from calculators.web.core.values import read_values
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Inputs


@dataclass(frozen=True)
class Cautioned:
    field: Annotated[str, "The field that it is about, or __all__."]
    code: Annotated[str, "Stable across releases."]
    message: Annotated[str, "What the answer takes for granted, in words that may change."]


@dataclass(frozen=True)
class Reading:
    label: Annotated[str, "The reading, in words."]
    inputs: Annotated[Inputs, "To choose it, repeat the request with these values added or changed."]


@dataclass(frozen=True)
class Asked:
    field: Annotated[str, "The field that it is about, or __all__."]
    message: Annotated[str, "The question."]
    choices: Annotated[list[Reading], "The possible readings."]


@dataclass
class RefusedError(ValueError):
    errors: Annotated[dict[str, list[str]], "Messages by field; __all__ is the request as a whole."]
    codes: Annotated[dict[str, list[Code]], "A stable code for each message, in the same order."]
    questions: Annotated[list[Asked], "Present only if the input can be read in more than one way."]

    @classmethod
    def at(cls, field: str, message: str, code: Code) -> "RefusedError":
        return cls({field: [message]}, {field: [code]}, [])

    @classmethod
    def of(cls, form: CalculatorForm) -> "RefusedError":
        errors = {name: [str(message) for message in messages] for name, messages in form.errors.items()}
        codes = {name: [Code.of(fault.code) for fault in form.faults(name)] for name in errors}
        questions = [
            Asked(name, note.text, [Reading(str(choice.label), choice.inputs) for choice in note.choices])
            for name, note in form.questions
        ]
        return cls(errors, codes, questions)

    def __str__(self) -> str:
        return "\n".join(f"{field}: {message}" for field, messages in self.errors.items() for message in messages)

    def as_json(self) -> dict[str, Any]:
        return {key: value for key, value in REFUSAL.dump(self).items() if value}


CAUTION, REFUSAL = Shape(Cautioned), Shape(RefusedError)


@dataclass(frozen=True)
class Answer(Generic[Result]):
    calculator: Calculator[Result]
    result: Result
    slow: Any = None

    @property
    def inputs(self) -> Inputs:
        """In their canonical text, which can be sent again."""
        return self.calculator.form.canonical

    @property
    def cautions(self) -> list[Cautioned]:
        return [Cautioned(each.field, each.code, str(each.message)) for each in self.calculator.form.cautions]

    @property
    def address(self) -> str | None:
        """Of the page that shows this answer. None if the inputs fit in no link."""
        return self.calculator.address(self.calculator.form.state)

    def as_json(self) -> dict[str, Any]:
        shape, slow_shape = self.calculator.shapes()
        result = shape.dump(self.calculator.report(self.result))
        if slow_shape and self.slow is not None:
            result |= slow_shape.dump(self.slow)
        return {"inputs": self.inputs, "result": result, "cautions": [CAUTION.dump(each) for each in self.cautions]}


def answer(calculator: Calculator[Result], more: bool = False) -> Answer[Result]:
    """`more` adds the slow part."""
    result = calculator.attempt(calculator.compute)
    slow = calculator.attempt(calculator.slow_report) if more else None
    if result is None or calculator.form.errors:
        raise RefusedError.of(calculator.form)
    if calculator.is_example:
        calculator.form.caution(NON_FIELD_ERRORS, "example", _("No inputs were given, so this is the worked example."))
    return Answer(calculator, result, slow)


def calculate(declared: type[Calculator[Result]], values: Mapping[str, Any], more: bool = False) -> Answer[Result]:
    """From numbers, strings and lists by field name. With none at all, it answers the worked example."""
    given = read_values(declared.fields(), values)
    if given.unknown:
        raise RefusedError.at(given.unknown[0], given.unknown_message, Code.UNKNOWN_FIELD)
    calculator = declared(given.inputs if values else None)
    given.tell(calculator.form)
    return answer(calculator, more)
