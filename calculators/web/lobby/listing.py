"""From text to the numbers of a list, with what may be wrong about them."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from django.utils.translation import gettext as _

from calculators.web.lobby.amounts import Amount, groups_thousands
from calculators.web.lobby.line import as_table, read_line
from calculators.web.lobby.rows import Row, Rows, named_line
from calculators.web.lobby.seats import read_seats
from calculators.web.lobby.table import read_table
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Caution, Choice
from calculators.web.text.formats import number
from calculators.web.text.reading import fault, refusal, thousands_question, write_number

LONGEST_ROW = 300
_TIMES = re.compile(r"^\D?[\d ,.]{1,20}\W? ?[xх×*] ?\W?\d", re.IGNORECASE)


@dataclass(frozen=True)
class Listing:
    values: tuple[Fraction, ...]
    names: tuple[str, ...]  # one for each value, empty where there is none
    cautions: tuple[Caution, ...] = ()
    units: frozenset[str] = frozenset()  # those of `Amount` that the text names
    is_by_seat: bool = False  # from a hand history's seat lines

    @property
    def text(self) -> str:
        return "\n".join(map(named_line, self.names, map(write_number, self.values)))


def read_listing(text: str, most: int, by_place: bool) -> Listing:
    """`by_place` is for prizes: a span of places stands for a prize to each, and they are expected to fall."""
    found = _rows([_tidy(line) for line in text.splitlines()], by_place)
    rows = _by_place(found.rows, most) if by_place else found.rows
    _check_count(len(rows), most)
    if not rows:
        raise fault(_("%(text)s is not a number."), text)
    thousands = groups_thousands([row.amount for row in rows])
    if thousands is None:
        doubtful = next(row.amount.digits for row in rows if row.amount.is_doubtful)
        raise thousands_question(doubtful, _listing(rows, True, by_place).text, _listing(rows, False, by_place).text)
    listing = _listing(rows, thousands, by_place)
    cautions = [*found.cautions, *_mixed_units(rows), *_other_total(found.total, listing)]
    cautions += _rising(listing) if by_place else ()
    units = frozenset(row.amount.unit for row in rows) - {""}
    return replace(listing, cautions=tuple(cautions), units=units, is_by_seat=found.is_by_seat)


def _tidy(line: str) -> str:
    """Single spaces, plain dashes, and a tab between cells."""
    line = re.sub(r"(?<=\d)[\u00a0\u202f\u2009](?=\d{3}(?!\d))", "", line)  # these only ever group thousands
    line = re.sub("[\u200b\u2060\ufeff]", "", line)
    if line.startswith("«"):
        return " ".join(line.split())
    line = re.sub(r"(?<=[^\W\d]),(?=\d)", "\t", line)  # a name and a stack, as CSV
    cells = (" ".join(cell.split()) for cell in re.split(r"[\t;|]| {2,}", re.sub("[−–—]", "-", line)))
    return "\t".join(filter(None, cells))


def _rows(lines: list[str], by_place: bool) -> Rows:
    filled = [line for line in lines if line]
    if repeated := next(filter(_TIMES.search, filled), None):
        raise fault(_("%(text)s: write equal prizes by their places, as in 1-5 100."), repeated)
    if len(filled) == 1:
        if (table := as_table(filled[0])) is None:
            return read_line(filled[0], by_place)
        lines = filled = table
    if seats := read_seats([line.replace("\t", " ") for line in filled if len(line) <= LONGEST_ROW]):
        return replace(seats, is_by_seat=True)
    if long := next((line for line in filled if len(line) > LONGEST_ROW), None):
        raise fault(
            _("%(text)s is too long: the limit is %(most)s characters."), long, Code.OVER_LIMIT, most=LONGEST_ROW
        )
    return read_table(lines, by_place)


def _check_count(count: int, most: int) -> None:
    if count > most:
        raise refusal(
            _("There are %(count)s values here, and the limit is %(most)s.") % {"count": count, "most": most},
            Code.OVER_LIMIT,
        )


def _by_place(rows: list[Row], most: int) -> list[Row]:
    """A row for each place, from the first down."""
    _check_count(sum(len(row.places or [0]) for row in rows), most)
    if not all(row.places for row in rows):
        return [Row(row.amount) for row in rows for _place in row.places or [0]]
    placed = sorted(((place, row.amount) for row in rows for place in row.places or ()), key=lambda each: each[0])
    for expected, (place, _amount) in enumerate(placed, 1):
        is_tie = expected > 1 and place == placed[expected - 2][0]
        if place != expected and not is_tie:
            raise refusal(_("Place %s has no prize in the list.") % expected)
    return [Row(amount) for _place, amount in placed]


def _listing(rows: list[Row], thousands: bool, by_place: bool) -> Listing:
    names = tuple("" if by_place else row.name for row in rows)
    values = tuple(row.amount.value(thousands) for row in rows)
    return Listing(values, names)


def _mixed_units(rows: list[Row]) -> list[Caution]:
    """A unit after the last value alone is that of them all, if the values are of a size."""
    units, first, last = [row.amount.unit for row in rows], rows[0].amount.value(), rows[-1].amount.value()
    is_shared = not any(units[:-1]) and first < 20 * last
    if len(set(units)) < 2 or not {"bb", "%"} & set(units) or is_shared:
        return []
    return [Caution("mixed_units", _("The rows are in different units, and are counted as if in one."))]


def _other_total(total: Amount | None, listing: Listing) -> list[Caution]:
    added = sum(listing.values)
    if total is None or any(abs(total.value(thousands) - added) <= added / 1000 for thousands in (True, False)):
        return []
    message = _("The list gives its total as %(stated)s, and its rows add up to %(sum)s.")
    return [Caution("total_differs", message % {"stated": total.text, "sum": number(added)})]


def _rising(prizes: Listing) -> list[Caution]:
    values = prizes.values
    place = next((place for place, (first, second) in enumerate(pairwise(values), 2) if second > first), None)
    if place is None:
        return []
    if len(values) > 2 and values[-1] == sum(values[:-1]):
        choice = Choice(_("The last row is the total"), Listing(values[:-1], prizes.names).text)
    else:
        choice = Choice(_("Put the largest first"), Listing(tuple(sorted(values, reverse=True)), prizes.names).text)
    return [Caution("rising_prizes", _("Place %s pays more than the one above it.") % place, [choice])]
