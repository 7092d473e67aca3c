"""A Spin's table as rooms publish it. The chances must add up to the whole, and that settles most doubts."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import product

from django.utils.translation import gettext as _

from calculators.poker_math.tournaments.spin_rows import Chance, Prize, Reading, cells_of, readings_of
from calculators.web.lobby.amounts import groups_thousands
from calculators.web.lobby.rows import TOTAL
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Caution, Choice, Question, offering
from calculators.web.text.formats import ratio
from calculators.web.text.reading import (
    as_decimals,
    as_thousands,
    fault,
    quoted,
    read_number,
    refusal,
    thousands_question,
    write_chance,
)

MOST_ROWS, MOST_CELLS, LONGEST_LINE, MOST_COMBINATIONS = 50, 5, 200, 256
ROUNDING = Fraction(1, 1000)  # by which published chances may miss the whole
WHOLES = [10**power for power in (2, 0, *range(3, 10))]  # that bare numbers may add up to
_MULTIPLIER_HEADING = re.compile(r"множител|мультипл|multipl", re.IGNORECASE)
_CHANCE_HEADING = re.compile(r"частот|вероятн|шанс|frequen|probab|chance|odds", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d]{4}")


@dataclass(frozen=True)
class Jackpot:
    amount: Fraction
    is_multiplier: bool  # of the buy-in
    chance: Fraction

    def in_money(self, buy_in: Fraction) -> Fraction:
        return self.amount * buy_in if self.is_multiplier else self.amount

    @property
    def text(self) -> str:
        chance = write_chance(self.chance)
        return f"{'x' * self.is_multiplier}{_plainly(self.amount)};{chance}{'%' * ('/' not in chance)}"


@dataclass(frozen=True)
class SpinTable:
    rows: tuple[Jackpot, ...]
    cautions: tuple[Caution, ...] = ()


def table_text(rows: Iterable[Jackpot]) -> str:
    return "\n".join(row.text for row in rows)


def read_spin_table(text: str) -> SpinTable:
    header, lines = _header_and_rows(text)
    readings = _one_reading_each(lines)
    chances = _chances([each.chance for each in readings])
    prizes = _one_column(readings, header)
    has_multipliers = _has_multipliers(header, prizes)
    rows = _rows(prizes, chances, has_multipliers)
    _check_total(rows)
    return SpinTable(rows, (*_left_out(header), *_mixed(rows)))


def _header_and_rows(text: str) -> tuple[list[str], list[tuple[str, list[Reading]]]]:
    lines = [line.strip() for line in re.sub("[\u00a0\u202f\u2009]", " ", text).splitlines() if line.strip()]
    if len(lines) > MOST_CELLS * MOST_ROWS + 10:
        raise _too_many(len(lines))
    if long := next((line for line in lines if len(line) > LONGEST_LINE), None):
        message = _("%(text)s is too long: the limit is %(most)s characters.")
        raise fault(message, long, Code.OVER_LIMIT, most=LONGEST_LINE)
    start = next((place for place, line in enumerate(lines) if not _WORD.search(line) or readings_of(line)), 0)
    body = [line for line in lines[start:] if not TOTAL.match(line)] or lines
    body = _up_to_chances(lines[:start], body)
    rows = _cell_to_a_line(body) or [(line, readings_of(line)) for line in body]
    if len(rows) > MOST_ROWS:
        raise _too_many(len(rows))
    if unread := next((line for line, readings in rows if not readings), None):
        raise fault(_("%(text)s: a row needs a prize and its chance, as in 10; 60%% or x2; 3 in 4."), unread)
    return lines[:start], rows


def _too_many(count: int) -> Exception:
    message = _("There are %(count)s rows here, and the limit is %(most)s.")
    return refusal(message % {"count": count, "most": MOST_ROWS}, Code.OVER_LIMIT)


def _cell_to_a_line(lines: list[str]) -> list[tuple[str, list[Reading]]]:
    """As a web page's table may be copied. Empty unless the lines group into rows so."""
    for width in (width for width in range(2, MOST_CELLS + 1) if len(lines) % width == 0):
        joined = ["; ".join(lines[start : start + width]) for start in range(0, len(lines), width)]
        rows = [(line, readings_of(line)) for line in joined]
        if all(found and len(found[0].prizes) == width - 1 and not found[0].chance.is_bare for _line, found in rows):
            return rows
    return []


def _up_to_chances(header: list[str], body: list[str]) -> list[str]:
    """Where the header names the column of chances, what follows it is dropped: stacks and levels, say."""
    headings = header[-1].split("\t") if header else []
    column = next((place for place, cell in enumerate(headings) if _CHANCE_HEADING.search(cell)), None)
    if not column or any(line.count("\t") + 1 != len(headings) for line in body):
        return body
    return ["\t".join(line.split("\t")[: column + 1]) for line in body]


def _one_reading_each(lines: list[tuple[str, list[Reading]]]) -> list[Reading]:
    options = [readings for _line, readings in lines]
    combinations = math.prod(map(len, options))
    if combinations == 1:
        return [readings[0] for readings in options]
    tables = list(product(*options)) if combinations <= MOST_COMBINATIONS else []
    totals = [sum(_chances([each.chance for each in table])) for table in tables]
    exact = [table for table, total in zip(tables, totals, strict=True) if total == 1]
    near = [table for table, total in zip(tables, totals, strict=True) if _is_whole(total)]
    if len(exact or near) == 1:
        return list((exact or near)[0])
    raise _where_to_cut([line for line, _readings in lines], options)


def _where_to_cut(lines: list[str], options: list[list[Reading]]) -> Question:
    row = next(row for row, readings in enumerate(options) if len(readings) > 1)
    spelled = ["; ".join([*map(_prize_text, each.prizes), each.chance.text]) for each in options[row]]
    choices = (Choice(line, "\n".join([*lines[:row], line, *lines[row + 1 :]])) for line in spelled)
    return Question(_("%s: where does one number end?") % quoted(lines[row]), *choices)


def _chances(chances: list[Chance]) -> list[Fraction]:
    """A bare number is a percentage, unless all are bare and add up to another power of ten."""
    values = [each.value for each in chances]
    if all(each.is_bare for each in chances):
        grouped = [read_number(as_thousands(each.text)) for each in chances]
        are_counts = all(count.denominator == 1 for count in grouped)  # a rare row is too small to show in the sum
        for counts in (grouped, values) if are_counts else (values, grouped):
            if whole := next((whole for whole in WHOLES if _is_whole(Fraction(sum(counts), whole))), None):
                return [count / whole for count in counts]
    return [each.value / 100 if each.is_bare else each.value for each in chances]


def _one_column(readings: list[Reading], header: list[str]) -> list[Prize]:
    wide = next((each for each in readings if len(each.prizes) > 1), None)
    if wide is None:
        return [each.prizes[0] for each in readings]
    choices, headings = [], cells_of(header[-1]) if header else []
    for place in range(min(len(each.prizes) for each in readings)):
        prizes = [each.prizes[place] for each in readings]
        if _has_multipliers(headings[place : place + 1], prizes):
            prizes = [Prize(each.amount, True) for each in prizes]
        column = list(map(_prize_text, prizes))
        rows = (f"{prize}; {each.chance.text}" for prize, each in zip(column, readings, strict=True))
        choices.append(Choice("; ".join(column[:3]) + "; …" * (len(column) > 3), "\n".join(rows)))
    message = _("The table has several columns of amounts. Which is the whole prize pool, or its multiplier?")
    raise Question(message, *choices)


def _has_multipliers(header: list[str], prizes: list[Prize]) -> bool:
    """Whether the header says so of amounts that have no sign of their own."""
    is_headed = any(_MULTIPLIER_HEADING.search(cell) for line in header[-2:] for cell in cells_of(line))
    return is_headed and not any(each.amount.unit for each in prizes)


def _rows(prizes: list[Prize], chances: list[Fraction], has_multipliers: bool) -> tuple[Jackpot, ...]:
    def rows(thousands: bool) -> tuple[Jackpot, ...]:
        return tuple(
            Jackpot(prize.amount.value(thousands), prize.is_multiplier or has_multipliers, chance)
            for prize, chance in zip(prizes, chances, strict=True)
        )

    thousands = groups_thousands([each.amount for each in prizes])
    if thousands is None:
        doubtful = next(each.amount.digits for each in prizes if each.amount.is_doubtful)
        raise thousands_question(doubtful, table_text(rows(True)), table_text(rows(False)))
    return rows(thousands)


def _is_whole(total: Fraction | int) -> bool:
    return 1 - ROUNDING <= total <= 1 + ROUNDING


def _check_total(rows: Sequence[Jackpot]) -> None:
    total = sum(row.chance for row in rows)
    if _is_whole(total):
        return
    message = _("The chances add up to %s, and a Spin's table must add up to 100%%. Is a row missing or mistyped?")
    error = refusal(message % ratio(total, 4), Code.CONFLICT)
    if not total:
        raise error
    scaled = (Jackpot(row.amount, row.is_multiplier, round(row.chance / total, 14)) for row in rows)
    raise offering(error, Choice(_("Scale them to the whole"), table_text(scaled)))


def _left_out(header: list[str]) -> list[Caution]:
    """A heading with no numbers in it needs no word."""
    numbered = ", ".join(quoted(line) for line in header[:3] if re.search(r"\d", line))
    return [Caution("lines_left_out", _("Lines left out: %s.") % numbered)] if numbered else []


def _mixed(rows: Sequence[Jackpot]) -> list[Caution]:
    if len({row.is_multiplier for row in rows}) == 1:
        return []
    message = _("Some rows are multipliers, and the others are read as money.")
    return [Caution("mixed_units", message, [as_multipliers(rows)])]


def as_multipliers(rows: Iterable[Jackpot]) -> Choice:
    multipliers = (Jackpot(row.amount, True, row.chance) for row in rows)
    return Choice(_("They are multipliers of the buy-in"), jackpot=table_text(multipliers))


def _prize_text(prize: Prize) -> str:
    return "x" * prize.is_multiplier + prize.amount.text


def _plainly(amount: Fraction) -> str:
    """A decimal that can't be taken for thousands."""
    return as_decimals(f"{Decimal(amount.numerator) / amount.denominator:f}")
