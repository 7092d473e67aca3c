from collections.abc import Mapping
from typing import Any, Unpack

from django.utils.translation import gettext as _

from calculators.loot.reading.values import Entry
from calculators.loot.writing import as_text
from calculators.web.fields import ChanceField, ChoiceField
from calculators.web.fields.base import Options, Text, Value
from calculators.web.fields.texts import LinesField
from calculators.web.text.reading import Odds


def chance(label: Text, **options: Unpack[Options]) -> ChanceField:
    return ChanceField(label, Odds.SHARE, **options)


class GridField(LinesField[Value]):
    """The form reads the text, since a file and the choice of columns come into it, and leaves its findings here."""

    longest = 300_000
    found: dict[str, Any] = {}

    def missing(self) -> str:
        return _("The table has no items yet.")

    def script_data(self, value: Any, text: str) -> dict[str, Any]:
        return self.found


class TableField(GridField[tuple[Entry, ...]]):
    template_name = "loot/table_field.html"

    def accepts(self) -> str:
        return _('A line for each item, with its weight or chance: "Sword;10", "Sword;5%" or "Sword;1/128". Or CSV.')

    def write(self, value: tuple[Entry, ...]) -> str:
        return as_text(value)


class SettingField(ChoiceField[Any]):
    """A way to read the table. It is out of sight until it is set, or the form finds that it matters."""

    is_offered = False

    def __init__(self, label: Text, choices: Mapping[Any, Text]) -> None:
        super().__init__(label, choices, dropdown=True, optional=True)
        self.template_name = "loot/table_setting.html"

    def script_data(self, value: Any, text: str) -> dict[str, Any]:
        return {"offered": self.is_offered}

    def in_words(self, value: Any) -> str:
        return ""
