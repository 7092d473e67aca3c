"""A chest as text for a link, and as CSV for a spreadsheet. Both read back as the same tables."""

from collections.abc import Iterable
from fractions import Fraction

from django.utils.translation import gettext as _

from calculators.engine.loot.chest.opening import Chest
from calculators.engine.loot.table import Mode
from calculators.engine.loot.tree import ONE, Span
from calculators.loot.chests.draft import DraftRow
from calculators.loot.reading.marks import beyond_doubt
from calculators.loot.reading.notation import is_value
from calculators.loot.writing import csv_lines, for_spreadsheet, guarded, mode_heading, with_comma
from calculators.web.text.reading import write_number


def amount_text(span: Span, dash: str = "-") -> str:
    return "" if span == ONE else dash.join(map(str, dict.fromkeys(span)))


def price_text(price: Fraction | None) -> str:
    if price is None:
        return ""
    return str(price.numerator) if price.denominator == 1 else beyond_doubt(write_number(price))


def as_cells(row: DraftRow) -> list[str]:
    value = _("always") if row.number is None else row.text
    names = (guarded(name, in_file=False) for name in (row.table, row.name))
    return [*names, value, amount_text(row.amount), price_text(row.price)]


def as_text(rows: Iterable[DraftRow]) -> str:
    return csv_lines((_trimmed(as_cells(row)) for row in rows), "\n").rstrip("\n")


def _trimmed(cells: list[str]) -> list[str]:
    """All five cells stay if the name could be taken for a number."""
    if cells[1][0].isdigit() or is_value(cells[1]):
        return cells
    return cells if cells[4] else cells[:4] if cells[3] else cells[:3]


def as_csv(rows: Iterable[DraftRow], modes: dict[str, Mode], chest: Chest) -> bytes:
    """For Russian Excel, as the single table's is. A span has a long dash, since 2-4 would become a date."""
    header = [_("Table"), _("Item or table"), _("Weight or chance"), _("Amount"), _("Price of one")]
    header += [_("How it is rolled"), _("Opened"), _("Item's chance in an opening"), _("Its mean amount")]
    results = {item.name: [f"{with_comma(100 * item.chance)}%", with_comma(item.mean)] for item in chest.items}
    lines = [
        [
            *(guarded(name, in_file=True) for name in (row.table, row.name)),
            _("always") if row.number is None else for_spreadsheet(row.text),
            amount_text(row.amount, "–") or "1",
            price_text(row.price).replace(".", ",").replace("/", " " + _("per") + " "),
            mode_heading(modes[row.table]),
            _("yes") if row.table == chest.root else "",
            *results.get(row.name, ["", ""]),
        ]
        for row in rows
    ]
    return csv_lines([header, *lines], "\r\n").encode("utf-8-sig")
