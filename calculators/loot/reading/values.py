"""The lines of a table as named values."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Context, Decimal
from fractions import Fraction

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.caches import cached_property
from calculators.loot.reading.cells import Line, Sheet
from calculators.loot.reading.layout import Layout
from calculators.loot.reading.lines import is_named_like_a_total
from calculators.loot.reading.marks import Verdict, beyond_doubt, settled
from calculators.loot.reading.notation import FRACTION, not_a_value, number_in, uncalculated, written
from calculators.loot.reading.settings import OddRows
from calculators.web.fields import Prompt
from calculators.web.fields.repeated import at_row
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Choice, choices_of, offering
from calculators.web.text.reading import LONGEST_NUMBER, fault

LONGEST_NAME = 100
LARGEST_VALUE = 10**15
MOST_DIGITS = 600  # in the common denominator of the values
FORMULA_SIGNS = ("=", "+", "-", "@")
_LARGEST_DENOMINATOR = 10**MOST_DIGITS
_EXACT = Context(prec=2 * LONGEST_NUMBER)


@dataclass(frozen=True)
class Entry:
    name: str
    number: Fraction
    sign: str  # "%", "/" for a chance written as a fraction, or nothing
    line: int
    rolls: int = 1

    @property
    def chance(self) -> Fraction:
        return self.number if self.sign == FRACTION else self.number / 100

    @cached_property
    def text(self) -> str:
        """Spelled so that it means the same whatever stands beside it."""
        if self.sign == FRACTION:
            return f"{self.number.numerator}/{self.number.denominator}"
        if self.number.denominator == 1:
            return f"{self.number}{self.sign}"
        decimal = _EXACT.divide(Decimal(self.number.numerator), Decimal(self.number.denominator))
        if decimal != self.number:
            return f"{self.number}{self.sign}"  # only a percentage can be written as a fraction: 1/3%
        return beyond_doubt(f"{decimal:f}{self.sign}")


@contextmanager
def naming(line: int) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise placed(error, line) from error


def placed(error: ValidationError, line: int) -> ValidationError:
    message = _("Row %(row)s. %(fault)s") % {"row": line, "fault": error.messages[0]}
    return at_row(offering(ValidationError(message, code=error.code), *choices_of(error)), line)


def no_items() -> Prompt:
    return Prompt(_("The table has no items yet."))


def needs_guard(name: str, in_file: bool) -> bool:
    """An apostrophe guards a name that would be taken for a total, or that a spreadsheet would run as a formula."""
    bare = name.lstrip("'")
    return is_named_like_a_total(bare) or (in_file and bare.startswith(FORMULA_SIGNS))


def read_entries(
    sheet: Sheet, layout: Layout, lines: list[Line], name: int, value: int, verdicts: dict[str, Verdict]
) -> list[Entry]:
    if not lines:
        raise no_items()
    entries = []
    for line in lines:
        with naming(line.number):
            _check_cells(sheet, layout, line, name, value)
            if (found := written(line[value])) is None:
                raise offering(not_a_value(line[value]), *_skipping(layout, value))
            number = not_negative(number_in(settled(found, verdicts)), line[value])
            entries.append(Entry(name_in(sheet, line[name]), number, found.sign, line.number, found.rolls))
    return entries


def not_negative(number: Fraction, text: str) -> Fraction:
    if number < 0:
        raise fault(_("%(text)s: the value can't be less than %(limit)s."), text, Code.OUT_OF_RANGE, limit=0)
    return number


def check_sizes(entries: Iterable[Entry]) -> None:
    denominator = 1
    for entry in entries:
        denominator = math.lcm(denominator, entry.number.denominator)
        if entry.number > LARGEST_VALUE or len(entry.text) > LONGEST_NUMBER - 4 or denominator > _LARGEST_DENOMINATOR:
            with naming(entry.line):
                raise fault(_("%(text)s has too many digits."), entry.text, Code.OVER_LIMIT)


def name_in(sheet: Sheet, cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and needs_guard(cell, sheet.is_file) else cell


def _skipping(layout: Layout, value: int) -> list[Choice]:
    return [Choice(_("Leave out the rows with no number"), odd_rows=OddRows.SKIP)] if layout.has_values(value) else []


def _check_cells(sheet: Sheet, layout: Layout, line: Line, name: int, value: int) -> None:
    if not line[name] or not line[value]:
        error = fault(_("%(text)s: a row needs a name and a weight."), "; ".join(line.filled))
        if sheet.is_as_the_editor_writes:
            raise Prompt(error.messages[0])
        raise error if line[value] else offering(error, *_skipping(layout, value))
    check_line(sheet, layout, line, name)


def check_line(sheet: Sheet, layout: Layout, line: Line, name: int) -> None:
    if (line.number, name) in sheet.uncalculated:
        raise uncalculated(line[name])
    if len(name_in(sheet, line[name])) > LONGEST_NAME:
        raise fault(
            _("%(text)s is too long: the limit is %(most)s characters."), line[name], Code.OVER_LIMIT, most=LONGEST_NAME
        )
    if sheet.separator == "," and layout.header and any(line.cells[len(layout.header.cells) :]):
        message = _("%(text)s has more cells than the header. Put quotation marks round a name or number with a comma.")
        raise fault(message, ",".join(line.cells))
