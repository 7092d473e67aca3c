"""The lines of a table as named values, and those as the engine's rows."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.loot.table import MAX_ROWS, Mode, Row, fits_one_roll
from calculators.loot.reading.cells import Line, Sheet, is_value, too_many_rows
from calculators.loot.reading.columns import Layout
from calculators.web.fields import Prompt
from calculators.web.fields.repeated import at_row
from calculators.web.reading import (
    LONGEST_NUMBER,
    MAYBE_THOUSANDS,
    fault,
    read_chance,
    read_number,
    refusal,
    thousands_question,
    write_number,
)

LONGEST_NAME = 100
LARGEST_VALUE = 10**15
MOST_DIGITS = 600  # in the common denominator of the values
FORMULA_SIGNS = ("=", "+", "-", "@")
_NOTHING = re.compile(
    r"[(<\[]?(ничего( не выпало)?|пусто|пустышка|нет( дропа| лута)?|без дропа|"
    r"nothing|none|empty|no ?drop|no loot|[-–—])[)>\]]?",
    re.IGNORECASE,
)
_EXPONENT = re.compile(r"([0-9]+(?:[.,][0-9]+)?[eE][-+][0-9]{1,2})( ?%)?")  # as spreadsheets save tiny values
_MONTH = "(янв|фев|мар|апр|май|июн|июл|авг|сен|окт|ноя|дек|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(
    rf"\d{{4}}-\d\d-\d\d( 00:00:00)?|\d\d\.\d\d\.\d{{4}}|\d\d?[-.]{_MONTH}|{_MONTH}[-.]\d\d", re.IGNORECASE
)
_TOTAL = re.compile(r"(итого?|всего|общий итог|(grand )?totals?):?", re.IGNORECASE)
_MAYBE_TOTAL = re.compile(r"((итого?|всего|сумма|подытог|(sub)?total|sum)\b.*|[σ∑]|)", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    name: str
    number: Fraction
    sign: str  # "%", "/" for a chance written as a fraction, or nothing
    line: int

    @property
    def chance(self) -> Fraction:
        return self.number if self.sign == "/" else self.number / 100

    @property
    def text(self) -> str:
        if self.sign == "/":
            return f"{self.number.numerator}/{self.number.denominator}"
        return write_number(self.number) + self.sign


@contextmanager
def naming(line: int) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        message = _("Row %(row)s. %(fault)s") % {"row": line, "fault": error.messages[0]}
        raise at_row(ValidationError(message, code=error.code), line) from error


def name_in(sheet: Sheet, cell: str) -> str:
    """In a file, an apostrophe guards a name that a spreadsheet would run as a formula."""
    return cell[1:] if sheet.is_file and cell[:1] == "'" and cell.lstrip("'").startswith(FORMULA_SIGNS) else cell


def item_lines(sheet: Sheet, layout: Layout, name: int, value: int) -> tuple[list[Line], list[Line]]:
    """The lines that are items, and those left out: titles, totals, comments and notes under the table."""
    items: list[Line] = []
    left_out, running, section = list(layout.titles), 0.0, 0.0
    last = max((line.number for line in layout.body if is_value(line[value])), default=0)
    is_sheet = sheet.is_file or layout.header is not None
    for place, line in enumerate(layout.body):
        amount, label = _roughly(line[value]), line[name] or (line.filled[0] if line.filled[0] != line[value] else "")
        adds_up = (
            amount is not None
            and len(items) > 1
            and any(abs(amount - each) <= 0.011 * each for each in (running, section))
        )
        is_total = _TOTAL.fullmatch(label) or (_MAYBE_TOTAL.fullmatch(label) and adds_up and (label or is_sheet))
        stands_apart = line.number > last and (
            left_out[-1:] == [layout.body[place - 1]] or line.number > layout.body[place - 1].number + 1
        )
        is_note = (
            is_sheet
            and amount is None
            and len(line.filled) == 1
            and (stands_apart or line.filled[0].startswith(("#", "//")))
        )
        if is_total or is_note:
            left_out.append(line)
            section = 0
        else:
            items.append(line)
            running, section = running + (amount or 0), section + (amount or 0)
    if len(items) > MAX_ROWS:
        raise too_many_rows()
    return items, left_out


def _roughly(cell: str) -> float | None:
    try:
        return float(_number(cell)[0])
    except ValidationError:
        return None


def read_entries(sheet: Sheet, layout: Layout, lines: list[Line], name: int, value: int) -> tuple[Entry, ...]:
    entries, cells, denominator = [], [line[value] for line in lines], 1
    for line in lines:
        with naming(line.number):
            _check_cells(sheet, layout, line, name, value)
            number, sign = _number(_without_thousands(line[value], cells, sheet.separator))
            entry = Entry(name_in(sheet, line[name]), number, sign or "%" * layout.is_percent(value), line.number)
            if number < 0:
                raise fault(_("%(text)s: the value can't be less than %(limit)s."), line[value], limit=0)
            denominator = math.lcm(denominator, number.denominator)
            if number > LARGEST_VALUE or len(entry.text) > LONGEST_NUMBER - 4 or denominator > 10**MOST_DIGITS:
                raise fault(_("%(text)s has too many digits."), line[value])
            entries.append(entry)
    if not entries:
        raise Prompt(_("The table has no items yet."))
    return tuple(entries)


def _check_cells(sheet: Sheet, layout: Layout, line: Line, name: int, value: int) -> None:
    if not line[name] or not line[value]:
        error = fault(_("%(text)s: a row needs a name and a weight."), "; ".join(line.filled))
        raise Prompt(error.messages[0]) if not sheet.is_file and len(line.cells) == 2 else error
    if len(name_in(sheet, line[name])) > LONGEST_NAME:
        raise fault(_("%(text)s is too long: the limit is %(most)s characters."), line[name], most=LONGEST_NAME)
    if sheet.separator == "," and layout.header and any(line.cells[len(layout.header.cells) :]):
        message = _("%(text)s has more cells than the header. Put quotation marks round a name or number with a comma.")
        raise fault(message, ",".join(line.cells))


def _number(cell: str) -> tuple[Fraction, str]:
    if exponent := _EXPONENT.fullmatch(cell):
        return Fraction(Decimal(exponent[1].replace(",", "."))), "%" * bool(exponent[2])
    if _DATE.fullmatch(cell):
        raise fault(_("%(text)s is a date. Spreadsheets turn 1/8 into one: format the column as text."), cell)
    if "%" in cell:
        return 100 * read_chance(cell), "%"
    if is_value(cell) and re.search("[/:a-zа-я]", cell.lower()):
        return read_chance(cell), "/"
    return read_number(cell), ""


def _without_thousands(cell: str, column: list[str], separator: str) -> str:
    """«1,500» is a decimal or thousands by what the rest of its column shows; if that shows nothing, ask."""
    if not separator or not MAYBE_THOUSANDS.fullmatch(cell):
        return cell
    mark, others = cell[-4], [each for each in column if not MAYBE_THOUSANDS.fullmatch(each)]
    other_mark = ",."[mark == ","]
    if any(re.fullmatch(rf"[0-9 ]*[{mark}][0-9]+ ?%?", each) for each in others):
        return cell
    if separator == mark or any(each.count(mark) > 1 or other_mark in each for each in others):
        return cell.replace(mark, "")
    alike = [each for each in column if MAYBE_THOUSANDS.fullmatch(each)]
    if (separator in ";," and not any(each.endswith("0") for each in alike)) or not any(
        each.strip("0") for each in others
    ):
        return cell
    raise thousands_question(cell)


def infer_mode(entries: tuple[Entry, ...], headed_as_chances: bool) -> Mode:
    """Values written as chances are never rescaled in silence."""
    signed, bare = (
        [entry for entry in entries if entry.number and bool(entry.sign) == is_signed] for is_signed in (True, False)
    )
    if signed and bare:
        message = _(
            "Row %(signed)s is written as a chance, and row %(bare)s as a plain number. Choose what the values mean."
        )
        raise refusal(message % {"signed": signed[0].line, "bare": bare[0].line})
    if signed:
        return Mode.CHANCES if fits_one_roll([entry.chance for entry in entries]) else Mode.INDEPENDENT
    total = sum(entry.number for entry in entries)
    if headed_as_chances and total and not any(abs(total - whole) <= Fraction(whole, 1000) for whole in (1, 100)):
        raise refusal(
            _(
                "The column is headed as chances, but they add up to neither 1 nor 100. Choose what the values mean; "
                "as chances, plain numbers are percentages."
            )
        )
    return Mode.WEIGHTS


def to_rows(entries: tuple[Entry, ...], mode: Mode) -> list[Row]:
    as_chances = mode is not Mode.WEIGHTS or all(entry.sign or not entry.number for entry in entries)
    for entry in entries:
        if mode is not Mode.WEIGHTS and entry.chance > 1:
            with naming(entry.line):
                raise fault(_("%(text)s: a chance can't be above 100%%."), entry.text)
    return [
        Row(entry.name, entry.chance if as_chances else entry.number, bool(_NOTHING.fullmatch(entry.name)))
        for entry in entries
    ]
