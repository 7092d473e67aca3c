from collections.abc import Mapping
from typing import Any, Unpack

from django.utils.translation import gettext as _

from calculators.web.fields.base import Field, Options, Text, Value
from calculators.web.text.codes import Code
from calculators.web.text.reading import fault

MOST_BUTTONS = 4


class ChoiceField(Field[Value]):
    """One of a few values: a row of buttons, or a drop-down list if there are many or `dropdown` is set."""

    def __init__(
        self, label: Text, choices: Mapping[Value, Text], *, dropdown: bool = False, **options: Unpack[Options]
    ) -> None:
        super().__init__(label, **options)
        self.values = {str(value): value for value in choices}
        self.choices = [(str(value), name) for value, name in choices.items()]
        short = all(isinstance(value, int) for value in choices) or len(choices) <= MOST_BUTTONS
        self.template_name = "fields/buttons.html" if short and not dropdown else "fields/select.html"

    def parse(self, text: str) -> Value:
        if text.lower() not in self.values:
            message = _("%(text)s is not one of the choices: %(choices)s.")
            raise fault(message, text, Code.UNKNOWN_NAME, choices=", ".join(filter(None, self.values)))
        return self.values[text.lower()]

    def missing(self) -> str:
        return _("Choose one.")

    def accepts(self) -> str:
        return ", ".join(f"{value} ({name})" for value, name in self.choices if value) + "."

    def schema(self) -> dict[str, Any]:
        numbers = [value for value in self.values.values() if isinstance(value, int)]
        return {"type": ["integer", "string"] if numbers else "string", "enum": [*numbers, *self.values]}

    def in_words(self, value: Value) -> str:
        return str(dict(self.choices)[str(value)])


class SwitchField(Field[bool]):
    """Off unless given. A browser sends nothing for a cleared box, so word a switch to be off by default."""

    template_name = "fields/switch.html"
    json_types = ("boolean", "integer", "string")
    ON, OFF = ("1", "on", "true", "yes", "да"), ("0", "off", "false", "no", "нет")

    def __init__(self, label: Text, hint: Text = "") -> None:
        super().__init__(label, default="0", hint=hint)

    def parse(self, text: str) -> bool:
        if text.lower() not in self.ON + self.OFF:
            raise fault(_("%(text)s: this must be 1 (yes) or 0 (no)."), text)
        return text.lower() in self.ON

    def accepts(self) -> str:
        return _("1 for yes, or 0 for no.")

    def write(self, value: bool) -> str:
        return str(int(value))

    def in_words(self, value: bool) -> str:
        return str(self.label) if value else ""
