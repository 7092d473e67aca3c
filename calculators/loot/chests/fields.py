import re
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext as _

from calculators.engine.loot.table import Mode
from calculators.engine.loot.tree import MAX_TABLES
from calculators.loot.chests.draft import DraftRow
from calculators.loot.chests.settings import written_modes
from calculators.loot.chests.writing import as_text
from calculators.loot.fields import GridField
from calculators.web.fields import Field, NumberField
from calculators.web.fields.options import tidy_name
from calculators.web.text.codes import Code
from calculators.web.text.formats import number
from calculators.web.text.reading import fault

_CLOCK = re.compile(r"([0-9]{1,3}):([0-5][0-9])")
Modes = tuple[tuple[str, Mode], ...]


class ChestField(GridField[tuple[DraftRow, ...]]):
    template_name = "loot/chest_field.html"

    def accepts(self) -> str:
        return _(
            'A line for each row, as table;item;value;amount;price: "Boss;Gold;always;5-15;1". The value is a weight, '
            'a chance or "always". A row that names a table rolls it amount times. Or CSV with a header, a wiki\'s '
            "drop table, or the JSON of a Minecraft loot table."
        )

    def write(self, value: tuple[DraftRow, ...]) -> str:
        return as_text(value)


class ModesField(Field[Modes]):
    """Repeated in an address. On the page it is one text with a line for each table, which the editor writes."""

    template_name = "loot/modes_field.html"
    is_list = True
    absent = ()
    longest = 200 * MAX_TABLES

    def typed(self, texts: list[str]) -> str:
        return "\n".join(texts)

    def parse(self, text: str) -> Modes:
        modes: dict[str, Mode] = {}
        for line in filter(str.strip, text.splitlines()):
            table, _colon, word = map(tidy_name, line.rpartition(":"))
            if (mode := next((each for each in Mode if str(each) == word.lower()), None)) is None:
                message = _("%(text)s is not one of the choices: %(choices)s.")
                raise fault(message, word, Code.UNKNOWN_NAME, choices=", ".join(map(str, Mode)))
            if modes.setdefault(table, mode) is not mode:
                raise fault(_("%(text)s is given two different modes."), table or word, Code.CONFLICT)
        return tuple(modes.items())

    def write(self, value: Modes) -> list[str]:
        return written_modes(dict(value))

    def accepts(self) -> str:
        return _(
            "name:weights, name:chances (on one roll) or name:independent (a roll each); with no name, for every "
            "table. By default plain numbers are weights, and chances share one roll if they fit in it."
        )

    def schema(self) -> dict[str, Any]:
        return {"type": "array", "items": {"type": "string"}, "maxItems": MAX_TABLES + 1}

    def in_words(self, value: Modes) -> str:
        return ""


class MinutesField(NumberField):
    """A kill is timed as 1:30 too."""

    def read(self, text: str) -> Fraction:
        clock = _CLOCK.fullmatch(text)
        return int(clock[1]) + Fraction(int(clock[2]), 60) if clock else super().read(text)

    def reading(self, value: int | Fraction, text: str) -> str:
        return _("%s min") % number(value) if _CLOCK.fullmatch(text) else super().reading(value, text)
