"""Fields whose choices come from the visitor's other inputs. The form sets `options`; options.js keeps them fresh."""

from typing import Any

from calculators.web.fields.base import Field, Note, Text, Value, error_note
from calculators.web.text.phrases import listed


def tidy_name(text: str) -> str:
    """With single spaces and nothing invisible, except the joiner inside an emoji."""
    text = " ".join(text.split())
    return text if text.isprintable() else " ".join(without_invisible(text).split())


def without_invisible(text: str) -> str:
    invisible = {
        ord(sign): None for sign in set(text) if not (sign.isprintable() or sign.isspace() or sign == "\u200d")
    }
    return text.translate(invisible) if invisible else text


class FieldWithOptions(Field[Value]):
    assets = ("fields/options_script.html",)

    def __init__(self, label: Text, blank: Text, accepts: Text = "") -> None:
        super().__init__(label, optional=True)
        self.blank, self._accepts = blank, accepts
        self.options: list[tuple[str, str]] | None = None  # None while the other inputs are unreadable

    @property
    def values(self) -> list[str]:
        return [value for value, _ in self.options or ()]

    def parse(self, text: str) -> Any:
        return tidy_name(text)

    def accepts(self) -> str:
        return str(self._accepts)

    def script_data(self, value: Any, text: str) -> dict[str, Any]:
        return {} if self.options is None else {"options": self.options}


class OptionField(FieldWithOptions[str | None]):
    template_name = "fields/option.html"
    json_types = ("string", "integer")

    def in_words(self, value: str) -> str:
        """It picks what the headline is about, and the headline names it."""
        return ""


class TicksField(FieldWithOptions[tuple[str, ...]]):
    """Any number of the options, as a repeated parameter."""

    template_name = "fields/ticks.html"
    absent = ()
    is_list = True

    def schema(self) -> dict[str, Any]:
        return {"type": "array", "items": super().schema()}

    def typed(self, texts: list[str]) -> list[str]:
        return [tidy_name(text) for text in texts if text.strip()]

    def clean(self, value: list[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(super().clean, filter(None, value))))

    def write(self, value: tuple[str, ...]) -> list[str]:
        return list(value)

    def notes(self, name: str, typed: Any, errors: list[Any]) -> list[Note]:
        data = self.script_data(None, "")
        return [error_note(name, errors, data) if errors else Note(f"note-{name}", data=data)]

    def in_words(self, value: tuple[str, ...]) -> str:
        return listed(value, ", ")
