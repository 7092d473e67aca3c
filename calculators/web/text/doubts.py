"""What the site says when input can be read in more than one way: a caution beside the answer, or a question."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, TypeAlias

from django.core.exceptions import ValidationError

from calculators.web.text.codes import Code

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Text: TypeAlias = "StrOrPromise"
Inputs = dict[str, str | list[str]]


def as_list(texts: str | list[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else texts


class Choice:
    """One reading, as a button that rewrites inputs so that they can mean nothing else.

    A field doesn't know its own name, so it gives `text`, its own new text; `inputs` are fields by name.
    """

    def __init__(self, label: Text, text: str | None = None, /, **inputs: str | list[str]) -> None:
        self.label, self.text, self.inputs = label, text, inputs

    def at(self, name: str) -> "Choice":
        return self if self.text is None else Choice(self.label, **self.inputs | {name: self.text})

    def in_row(self, name: str, rows: list[str], row: int) -> "Choice":
        if self.text is None:
            return self
        return Choice(self.label, **self.inputs | {name: [*rows[:row], self.text, *rows[row + 1 :]]})


class Elsewhere(Choice):
    """A reading that belongs to another calculator: a link to it, with all its inputs."""

    def __init__(self, label: Text, page: str, inputs: Inputs) -> None:
        super().__init__(label, **inputs)
        self.page = page


class InputError(ValidationError):
    """With one message. Django's own lists itself, and that cycle keeps every frame of the request alive."""

    @property
    def error_list(self) -> list[ValidationError]:
        return [self]

    @error_list.setter
    def error_list(self, _itself: list[ValidationError]) -> None:
        pass


class Question(InputError):  # noqa: N818 - it is not an error to the visitor
    """Nothing settles which reading was meant, so there is no answer until one is chosen."""

    def __init__(self, message: Text, *choices: Choice) -> None:
        super().__init__(str(message), code=Code.AMBIGUOUS)
        self.choices = choices


def choices_of(error: ValidationError) -> tuple[Choice, ...]:
    return getattr(error, "choices", ())


def offering(error: ValidationError, *choices: Choice) -> ValidationError:
    """The same fault, with ways out as buttons."""
    offered = Question(error.messages[0], *choices)
    offered.code = error.code
    return offered


@dataclass(frozen=True)
class Caution:
    """The answer stands, but rests on a reading that may not be the one meant. `code` is stable, for programs."""

    code: str
    message: Text
    choices: Sequence[Choice] = ()
    field: str = ""

    def at(self, name: str) -> "Caution":
        return replace(self, field=name, choices=[choice.at(name) for choice in self.choices])
