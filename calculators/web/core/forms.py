from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, cast

from django import forms
from django.core.exceptions import NON_FIELD_ERRORS, ValidationError
from django.forms.forms import DeclarativeFieldsMetaclass
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext as _

from calculators.engine.caches import cached_property
from calculators.engine.errors import EngineError
from calculators.engine.playing_cards.deck import Cards
from calculators.web.fields import Caution, Choice, Field, Note, Prompt, Question
from calculators.web.fields.files import FileField
from calculators.web.fields.repeated import at_row
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Inputs, Text, as_list
from calculators.web.text.reading import refusal


class BoundField(forms.BoundField):
    field: Field
    form: "CalculatorForm"

    @property
    def data(self) -> Any:
        return self.field.typed(self.form.sent(self.name))

    @cached_property
    def notes(self) -> list[Note]:
        own, *rows = self.field.notes(self.name, self.data, self.form.faults(self.name))
        if self.name in self.form.filled:
            own = replace(own, data=own.data | {"filled": self.data})
        remark, offers = self.form.remarks.get(self.name, ("", ()))
        if self.name in self.form.unused and own.kind == "reading":
            own = replace(own, kind="unused", text=remark)
        if self.name in self.form.reread and own.kind == "reading":
            own = replace(own, text=remark)
        if remark or offers or own.choices:
            choices = [choice.at(self.name) for choice in (*own.choices, *offers)]
            own = replace(own, text=own.text or remark, choices=choices)
        return [own, *(self._in_row(note, row) if note.choices else note for row, note in enumerate(rows))]

    def _in_row(self, note: Note, row: int) -> Note:
        return replace(note, choices=[choice.in_row(self.name, self.data, row) for choice in note.choices])

    @property
    def note(self) -> Note:
        return self.notes[0]

    @property
    def is_optional(self) -> bool:
        return not (self.field.required or self.field.default or self.name in self.form.has_stand_in)

    @property
    def chosen(self) -> str:
        """Of a field with choices: the canonical text of the one that the input means."""
        try:
            value = self.field.clean(self.data)
        except ValidationError:
            return ""
        return "" if value is None else str(self.field.write(value))

    @property
    def rows(self) -> list[tuple[str, Note]]:
        """Of a repeated field."""
        return list(zip(self.data, self.notes[1:], strict=True))


class _ValuesByName(DeclarativeFieldsMetaclass):
    """Django takes the fields off a form's class. This leaves a read-only property for each one's value."""

    def __new__(cls, name: str, bases: tuple[type, ...], attributes: dict[str, Any]) -> type:
        form: Any = super().__new__(cls, name, bases, attributes)
        for field in form.base_fields:
            if not hasattr(form, field):
                setattr(form, field, property(partial(_value_of, field)))
        return cast(type, form)


def _value_of(field: str, form: forms.Form) -> Any:
    return form.cleaned_data[field]


class CalculatorForm(forms.Form, metaclass=_ValuesByName):
    """Always bound. Once it is valid, `form.pot` is the value of the field `pot`, with that field's type."""

    use_required_attribute = False
    bound_field_class = BoundField
    has_stand_in: tuple[str, ...] = ()  # needed, unless other fields or a file give the value
    method = "get"  # without JavaScript; "post" for fields that may outgrow an address
    is_private = False  # what is typed names people: it is always posted, and only its canonical text is ever kept

    def __init__(self, inputs: Inputs, files: MultiValueDict[str, Any] | None = None) -> None:
        data = QueryDict(mutable=True)
        for name, texts in inputs.items():
            data.setlist(name, as_list(texts))
        super().__init__(data, files)
        self.filled: dict[str, str] = {}
        self.remarks: dict[str, tuple[str, tuple[Choice, ...]]] = {}
        self.unused: set[str] = set()  # filled in, but a competing input is in use
        self.reread: set[str] = set()  # their remarks stand in place of their own readings
        self._cautions: list[Caution] = []
        for name, field in self.fields.items():
            if isinstance(field, FileField):
                field.upload = self.files.get(name)

    @classmethod
    def stood_in_for(cls, inputs: Inputs) -> Collection[str]:
        """The fields that these inputs make needless."""
        return ()

    @property
    def own_fields(self) -> dict[str, Field]:
        return cast("dict[str, Field]", self.fields)

    def bound(self, name: str) -> BoundField:
        return cast(BoundField, self[name])

    def release(self) -> None:
        """Break the reference cycles, so that long inputs and what was read from them are freed with the request."""
        self._bound_fields_cache.clear()  # type: ignore[attr-defined]
        for name in self._errors or ():  # type: ignore[attr-defined]
            for error in self.faults(name):
                error.__traceback__ = error.__context__ = error.__cause__ = None

    def sent(self, name: str) -> list[str]:
        return list(dict.get(self.data, name, ()))  # type: ignore[call-overload]  # getlist is several times slower

    def clean(self) -> dict[str, Any]:
        for name, field in self.own_fields.items():
            try:
                field.check_once(self.sent(name))
            except ValidationError as error:
                self.add_error(name, error)
        self.choose_inputs()
        if not self.errors:
            self.check(self.cleaned_data)
        return self.cleaned_data

    def choose_inputs(self) -> None:
        """Where inputs compete: add those that lose to `unused`. Runs even when some fields have faults."""

    def check(self, inputs: dict[str, Any]) -> None:
        """The first release's form of `cross_check`, which a form may still override."""
        self.cross_check()

    def cross_check(self) -> None:
        """Checks across fields. Runs when every field is valid alone."""

    def explain(self, error: EngineError) -> None:
        """Word the engine's refusal at a field."""
        raise error

    def refuse(
        self,
        name: str | None,
        message: Text,
        row: int | None = None,
        *,
        prompt: bool = False,
        code: Code = Code.CONFLICT,
    ) -> None:
        """`row` counts the filled rows of a repeated field, as its values do."""
        error = Prompt(str(message)) if prompt else refusal(str(message), code)
        if name and row is not None:
            error = at_row(error, [place for place, text in enumerate(self.sent(name)) if text.strip()][row])
        self.add_error(name, error)

    def ask(self, name: str, message: Text, *choices: Choice) -> None:
        self.add_error(name, Question(message, *choices))

    def caution(self, name: str, code: str, message: Text, *choices: Choice) -> None:
        """Say beside the answer what it takes for granted. The view may call this too, once it has the result."""
        self._cautions.append(Caution(code, message, choices).at(name))

    def fill(self, name: str, text: str) -> None:
        """Put text that came from a file into a field, as if it had been typed there."""
        cast(QueryDict, self.data)[name] = self.filled[name] = text

    def remark(self, name: str, text: str, *choices: Choice, replaces: bool = False) -> None:
        """Say under a field how it was read, where that takes the whole form to know."""
        self.remarks[name] = text, choices
        if replaces:
            self.reread.add(name)

    def need_together(self, *names: str) -> None:
        """Optional fields that mean something only as a set."""
        given = [name for name in names if self.cleaned_data[name] is not None]
        for name in names:
            if given and name not in given:
                message = _("Fill this in too, or clear “%s”.")
                self.refuse(name, message % self[given[0]].label, prompt=True)

    def faults(self, name: str) -> list[ValidationError]:
        return errors.as_data() if (errors := self.errors.get(name)) else []

    @property
    def named_cards(self) -> Cards:
        return ()

    @property
    def assets(self) -> list[str]:
        return list(dict.fromkeys(asset for field in self.own_fields.values() for asset in field.assets))

    @property
    def notes(self) -> Iterable[Note]:
        return (note for name in self.fields for note in self.bound(name).notes)

    @property
    def cautions(self) -> list[Caution]:
        """Of a valid form."""
        of_fields = (
            field.cautions_at(name, self.cleaned_data.get(name), field.typed(self.sent(name)))
            for name, field in self.own_fields.items()
            if name not in self.unused and self.cleaned_data.get(name) is not None
        )
        return [caution for found in of_fields for caution in found] + self._cautions

    @property
    def questions(self) -> list[tuple[str, Note]]:
        """Each with its field's name."""
        return [(name, note) for name in self.fields for note in self.bound(name).notes if note.kind == "question"]

    @property
    def problems(self) -> list[tuple[str, Note]]:
        """Each error, question and prompt with its field's label, for the place where the answer would be."""
        whole = [("", Note("", "error", error.messages[0])) for error in self.faults(NON_FIELD_ERRORS)]
        notes = ((str(self[name].label), note) for name in self.fields for note in self.bound(name).notes)
        return whole + [(label, note) for label, note in notes if note.kind not in ("reading", "unused")]

    @property
    def worst_problem(self) -> str:
        kinds = {note.kind for _, note in self.problems}
        return next((kind for kind in ("error", "question") if kind in kinds), "prompt")

    @cached_property
    def canonical(self) -> Inputs:
        """Every field that has a value, in its standard spelling."""
        values = ((name, field, self.cleaned_data.get(name)) for name, field in self.own_fields.items())
        return {
            name: text for name, field, value in values if value not in (None, (), "") and (text := field.write(value))
        }

    @property
    def state(self) -> Inputs:
        """What an address must hold to bring this form back: canonical if it is valid, else as typed."""
        inputs = {name: self.sent(name) for name in self.fields} if self.errors else self.canonical
        short: Inputs = {
            name: texts
            for name, texts in inputs.items()
            if any(as_list(texts)) and as_list(texts) != [self.own_fields[name].default]
        }
        first = next(iter(self.own_fields))
        return short or {first: self.own_fields[first].default}  # with no inputs at all it would show the example

    def state_with(self, changes: Inputs) -> Inputs:
        return self.state | changes
