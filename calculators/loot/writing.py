"""A table as text for a link, and as CSV for a spreadsheet. Both read back as the same table."""

import csv
import io
from collections.abc import Iterable, Sequence
from fractions import Fraction

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from calculators.engine.loot.table import LootTable, Mode
from calculators.loot.reading.notation import PERCENT
from calculators.loot.reading.values import Entry, needs_guard


def csv_lines(rows: Iterable[Sequence[object]], ending: str, separator: str = ";") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(rows)
    return text.getvalue()


def as_cells(entry: Entry) -> tuple[str, str]:
    return guarded(entry.name, in_file=False), entry.text


def as_text(entries: Iterable[Entry]) -> str:
    return csv_lines(map(as_cells, entries), "\n").rstrip("\n")


def mode_heading(mode: Mode) -> str:
    return {
        Mode.WEIGHTS: _("Weight (share of the sum)"),
        Mode.CHANCES: _("Chance (one roll)"),
        Mode.INDEPENDENT: _("Chance (own roll)"),
    }[mode]


def as_csv(entries: Iterable[Entry], table: LootTable, has_pity: bool = False) -> bytes:
    """For Russian Excel: a byte order mark, semicolons and decimal commas. The header of the values names the mode."""
    waits = [_("Enough for half"), _("For 9 in 10"), _("For 99 in 100")]
    waits = [_("%s, without the pity") % each if has_pity else each for each in waits]
    header = [_("Name"), mode_heading(table.mode), _("Per try"), *waits]
    items = {item.name: item for item in table.items}
    rows = [
        [
            guarded(entry.name, in_file=True),
            for_spreadsheet(entry.text),
            f"{with_comma(100 * item.chance)}%",
            item.median,
            item.p90,
            item.p99,
        ]
        for entry in entries
        for item in [items[entry.name]]
    ]
    return csv_lines([header, *rows], "\r\n").encode("utf-8-sig")


def with_comma(figure: Fraction | float) -> str:
    return f"{float(figure):.12f}".rstrip("0").rstrip(".").replace(".", ",")


def guarded(name: str, in_file: bool) -> str:
    return f"'{name}" if needs_guard(name, in_file) else name


def for_spreadsheet(value: str) -> str:
    """Excel would turn 1/52 into a date."""
    text = value.replace(".", ",")
    return text if text.endswith(PERCENT) else text.replace("/", " in " if get_language() == "en" else " из ")
