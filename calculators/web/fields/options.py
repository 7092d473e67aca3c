"""Fields whose choices come from the visitor's other inputs. The form sets `options`; options.js keeps them fresh."""

from typing import Any

from calculators.web.fields.base import Field, Note, Text, error_note


def tidy_name(text: str) -> str:
    """With single spaces and nothing invisible, except the joiner inside an emoji."""
    if not text.isprintable():
        text = "".join(sign for sign in text if sign.isprintable() or sign.isspace() or sign == "\u200d")
    return " ".join(text.split())


class OptionField(Field):
    template_name = "fields/option.html"
    assets = ("fields/options_script.html",)

    def __init__(self, label: Text, blank: Text) -> None:
        super().__init__(label, optional=True)
        self.blank = blank
        self.options: list[tuple[str, str]] | None = None  # None while the other inputs are unreadable

    @property
    def values(self) -> list[str]:
        return [value for value, _ in self.options or ()]

    def parse(self, text: str) -> str:
        return tidy_name(text)

    def script_data(self, value: Any, text: str) -> dict[str, Any]:
        return {} if self.options is None else {"options": self.options}


class TicksField(OptionField):
    """Any number of the options, as a repeated parameter."""

    template_name = "fields/ticks.html"
    absent = ()

    def typed(self, texts: list[str]) -> list[str]:
        return [tidy_name(text) for text in texts if text.strip()]

    def check_once(self, texts: list[str]) -> None:
        pass

    def clean(self, value: list[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(super().clean, filter(None, value))))

    def write(self, value: tuple[str, ...]) -> list[str]:
        return list(value)

    def notes(self, name: str, typed: Any, errors: list[Any]) -> list[Note]:
        data = self.script_data(None, "")
        return [error_note(name, errors, data) if errors else Note(f"note-{name}", data=data)]
