from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Generic, Self, TypedDict, cast, overload

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from typing_extensions import TypeVar

from calculators.web.text.codes import Code
from calculators.web.text.doubts import Caution, Choice, InputError, choices_of
from calculators.web.text.doubts import Inputs as Inputs
from calculators.web.text.doubts import Text as Text
from calculators.web.text.formats import number
from calculators.web.text.phrases import spaced
from calculators.web.text.reading import fault, quoted, refusal

Value = TypeVar("Value", default=Any)


class Prompt(InputError):  # noqa: N818 - it is not an error to the visitor
    """Input that is unfinished rather than wrong. The page asks for the rest calmly."""

    def __init__(self, message: str) -> None:
        super().__init__(message, code=Code.INCOMPLETE)


@dataclass(frozen=True)
class Note:
    """What stands under a field: an error, a question, a prompt, or how the text was read."""

    id: str
    kind: str = "reading"
    text: str = ""
    data: dict[str, Any] = field(default_factory=dict)  # for the field's script
    choices: Sequence[Choice] = ()


class Preset:
    def __init__(self, label: Text, **inputs: str | list[str]) -> None:
        self.label, self.inputs = label, inputs


class Options(TypedDict, total=False):
    default: str
    optional: bool
    symbol: str
    unit: Text
    hint: Text
    about: Text
    presets: Sequence[Preset]


class _QuicklyCopied(forms.Field):
    """Each form copies its fields. Their widgets can be shared, since templates draw the fields."""

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        own = object.__new__(type(self))
        own.__dict__ = self.__dict__ | {"validators": self.validators[:], "error_messages": {**self.error_messages}}
        return own


class Field(_QuicklyCopied, Generic[Value]):
    """Text in, a value out, and back to the canonical text that goes in an address."""

    template_name = "fields/text.html"
    assets: tuple[str, ...] = ()  # templates with the scripts that the field needs, included once on a page
    inputmode = "text"
    longest = 200
    keeps_margins = False  # where a leading tab is an empty cell, and blank lines count in line numbers
    absent: Any = None
    is_list = False  # its name may come several times in a request
    joint = ""  # between the items, where a program may send a list in place of one text
    json_types: tuple[str, ...] = ("string",)
    _parsed: dict[str, Any] | None = None  # in a form's own copy: the value or the refusal of each text

    if TYPE_CHECKING:  # a form gives each field's value under the field's name

        @overload
        def __get__(self, holder: forms.BaseForm, owner: Any) -> Value: ...
        @overload
        def __get__(self, holder: object, owner: Any) -> Self: ...
        def __get__(self, holder: object, owner: Any) -> Any: ...

    def __init__(
        self,
        label: Text,
        *,
        default: str = "",
        optional: bool = False,
        symbol: str = "",
        unit: Text = "",
        hint: Text = "",
        about: Text = "",
        presets: Sequence[Preset] = (),
    ) -> None:
        """`about` describes it to programs, where the label and the hint make sense only on the page."""
        super().__init__(
            label=label, help_text=hint, required=not (optional or default), template_name=self.template_name
        )
        self.about = about
        self.default, self.symbol, self.unit, self.presets = default, symbol, unit, presets

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        own: Self = super().__deepcopy__(memo)
        own._parsed = {}
        return own

    def parse(self, text: str) -> Value:
        return cast(Value, text)

    def parse_once(self, text: str) -> Value:
        """A request needs a text's meaning for its value, its note and its link."""
        if self._parsed is None:
            return self.parse(text)
        if text not in self._parsed:
            try:
                self._parsed[text] = self.parse(text)
            except ValidationError as error:
                self._parsed[text] = _afresh(error)
        if isinstance(found := self._parsed[text], ValidationError):
            raise _afresh(found)
        return cast(Value, found)

    def known_value(self, text: str) -> Value | None:
        """What the text means, if this form has already read it."""
        found = (self._parsed or {}).get(text)
        return None if isinstance(found, ValidationError) else found

    def write(self, value: Any) -> Any:
        return str(value)

    def in_words(self, value: Any) -> str:
        """The value as a link's preview states it. Empty if it is no part of the question, or can't be told briefly."""
        return spaced(str(self.write(value)))

    def reading(self, value: Any, text: str) -> str:
        """How the text was read, where that isn't plain."""
        return ""

    def cautions(self, value: Any, text: str) -> list[Caution]:
        """Other likely readings of text that was accepted."""
        return []

    def number_cautions(self, number: Decimal) -> list[Caution]:
        """The same for a program's number, beside which no reading is shown."""
        return []

    def accepts(self) -> str:
        """For the API's description: the notation and the unit."""
        return ""

    def schema(self) -> dict[str, Any]:
        types = list(self.json_types)
        return {"type": types if len(types) > 1 else types[0], "maxLength": self.longest}

    def from_items(self, texts: list[str]) -> list[str]:
        """What a form would have sent in place of a program's list."""
        if self.is_list or len(texts) < 2:
            return texts
        if not self.joint:
            raise refusal(_("This field takes one value, not a list."), Code.WRONG_TYPE)
        return [self.joint.join(texts)]

    def script_data(self, value: Any, text: str) -> dict[str, Any]:
        return {}

    def localise(self, text: str) -> str:
        """The site's own text for this field, as a visitor would have typed it."""
        return text

    def shrink(self, text: str) -> str:
        """A denser spelling for packed links, which `unshrink` undoes."""
        return text

    def unshrink(self, text: str) -> str:
        return text

    def missing(self) -> str:
        return _("Enter a value.")

    def clean(self, value: Any) -> Any:
        text = value.strip() or self.default
        if not text:
            if self.required:
                raise Prompt(self.missing())
            return self.absent
        if len(value) > self.longest:
            message = _("%(text)s is too long: the limit is %(most)s characters.")
            raise fault(message, text, Code.OVER_LIMIT, most=number(self.longest))
        return self.parse_once(value if self.keeps_margins else text)

    def typed(self, texts: list[str]) -> Any:
        """What the field shows, given every value sent under its name."""
        return texts[-1] if texts else self.localise(self.default)

    def check_once(self, texts: list[str]) -> None:
        if not self.is_list and len(distinct := list(dict.fromkeys(texts))) > 1:
            message = _("The link gives this field twice: %(text)s and %(other)s.")
            raise fault(message, distinct[0], Code.CONFLICT, other=quoted(distinct[1]))

    def cautions_at(self, name: str, value: Any, typed: Any) -> list[Caution]:
        return [caution.at(name) for caution in self.cautions(value, typed)] if typed and value is not None else []

    def notes(self, name: str, typed: Any, errors: list[ValidationError]) -> list[Note]:
        try:
            value = self.clean(typed)
        except ValidationError:
            value = None
        if errors:
            return [error_note(name, errors, self.script_data(value, typed))]
        reading = self.reading(value, typed.strip()) if value is not None and typed.strip() else ""
        return [Note(f"note-{name}", "reading", reading, self.script_data(value, typed))]


def _afresh(error: ValidationError) -> ValidationError:
    """A copy with no traceback, which would keep all the reader's variables alive."""
    twin = type(error).__new__(type(error), *error.args)
    vars(twin).update(vars(error))
    return twin


def optional(field: Field[Value]) -> Field[Value | None]:
    """The same as `optional=True`, but the type says that the value may be None."""
    field.required = False
    return cast(Field[Value | None], field)


def error_note(name: str, errors: list[ValidationError], data: dict[str, Any]) -> Note:
    codes = {error.code for error in errors}
    kind = (
        "prompt"
        if codes == {Code.INCOMPLETE}
        else "question"
        if codes <= {Code.INCOMPLETE, Code.AMBIGUOUS}
        else "error"
    )
    text = " ".join(message for error in errors for message in error.messages)
    choices = [choice for error in errors for choice in choices_of(error)]
    return Note(f"note-{name}", kind, text, data | dict(errors[0].params or {}), choices)
