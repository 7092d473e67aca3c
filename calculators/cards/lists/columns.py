"""Columns with no header, and counts after the names. The whole list tells which number is the count."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain

from django.utils.translation import gettext as _

from calculators.cards.lists import card_lines
from calculators.cards.lists.card_lines import are_most, is_comment, part_of_category, with_text
from calculators.cards.lists.headings import as_heading
from calculators.cards.lists.model import Line
from calculators.cards.lists.tables import COUNT, cells_of
from calculators.web.fields import Choice, Question

Rewrite = Callable[[Line], Line]
MOST_CHOICES = 3
_NEXT_CARD = re.compile(r"(?<=[^\W\d])[,;] (?=[0-9]{1,2}[xх]? [^\W\d])")
_COUNT_LAST = re.compile(r"(.*?[^\W\d].*?)(?: ?[:=,;] ?| [-–—] | | ?\()([0-9]{1,2})\)?")


@dataclass(frozen=True)
class Columns:
    delimiter: str
    count: int
    name: int

    def __call__(self, line: Line) -> Line:
        cells = cells_of(line, self.delimiter)
        count = max(self.count, self.name) < len(cells) and COUNT.fullmatch(cells[self.count])
        if not (count and cells[self.name]):
            return with_text(line, " ".join(filter(None, cells))) if len(cells) > 1 else line
        if as_heading(cells[self.name]).label in ("total", "итого", "всего"):
            return with_text(line, f"Total: {count[1]}")
        marks = [f" [{cell}]" for cell in cells[self.name + 1 :] if part_of_category(cell)]
        return with_text(line, f"{count[1]} {cells[self.name]}{''.join(marks[:1])}")


def one_card_to_a_line(lines: Sequence[Line]) -> Sequence[Line]:
    """People also type "4 Shock, 20 Mountain"."""
    runs = [_NEXT_CARD.split(line.raw) if _may_run_on(line) else [line.raw] for line in lines]
    return lines if len(runs) == sum(map(len, runs)) else card_lines.lines_of("\n".join(chain(*runs)))


def _may_run_on(line: Line) -> bool:
    return len(line.raw) <= card_lines.LONGEST_LINE and "#" not in line.raw and bool(card_lines.read_card(line))


def rewriting(lines: Sequence[Line]) -> Rewrite:
    """How to turn this list's lines into the usual "4 Shock"."""
    body = [line for line in lines if line.text.strip(",;") and not is_comment(line) and not _is_heading(line)]
    for delimiter in "\t;,":
        if columns := _columns(lines, body, delimiter):
            return columns
    names = [line for line in body if not as_heading(line.text).is_known]
    if are_most([_count_last(line) for line in names or body]):
        return lambda line: line if _is_heading(line) else _count_last(line) or line
    return lambda line: line


def _is_heading(line: Line) -> bool:
    heading = as_heading(line.text.strip(",;"))
    return bool(heading.part or heading.is_total or (heading.is_known and heading.stated is None))


def _count_last(line: Line) -> Line | None:
    if len(line.text) > card_lines.LONGEST_NAME or card_lines.read_card(line) or is_comment(line):
        return None
    has_printing = line.text.endswith(tuple("0123456789")) and card_lines.plain_name(line.text) != line.text
    found = None if has_printing else _COUNT_LAST.fullmatch(line.text)
    return with_text(line, f"{found[2]} {found[1]}") if found else None


def _columns(lines: Sequence[Line], body: Sequence[Line], delimiter: str) -> Columns | None:
    rows = [cells for line in body if sum(map(bool, cells := cells_of(line, delimiter))) > 1]
    if not rows or not _is_table(rows, body, delimiter):
        return None
    filled = Counter(place for cells in rows for place, cell in enumerate(cells) if cell)
    numeric = Counter(place for cells in rows for place, cell in enumerate(cells) if COUNT.fullmatch(cell))
    places = sorted(place for place, count in filled.items() if 2 * count > len(rows))
    counts = [place for place in places if 2 * numeric[place] > len(rows)]
    names = [place for place in places if place not in counts]
    counts = [place for place in counts if not _numbers_the_rows(rows, place)] or counts
    if not (counts and names) or all(card_lines.read_card(with_text(body[0], cells[0])) for cells in rows):
        return None
    readings = [Columns(delimiter, place, names[0]) for place in counts]
    if len(counts) > 1 and sum(place < names[0] for place in counts) != 1:
        raise Question(_("Which column holds the number of copies?"), *_choices(lines, readings))
    return readings[0]


def _is_table(rows: Sequence[list[str]], body: Sequence[Line], delimiter: str) -> bool:
    """Names have commas of their own, with a space after them."""
    if delimiter != ",":
        return 2 * len(rows) > len(body)
    is_prose = any(", " in line.raw and '"' not in line.raw for line in body)
    return 2 * len(rows) > len(body) and not is_prose


def _numbers_the_rows(rows: Sequence[list[str]], place: int) -> bool:
    return len(rows) > 1 and all(cells[place : place + 1] == [str(number)] for number, cells in enumerate(rows, 1))


def _choices(lines: Sequence[Line], readings: Sequence[Columns]) -> list[Choice]:
    return [
        Choice(_("Column %s") % (columns.count + 1), list="\n".join(columns(line).text for line in lines))
        for columns in readings[:MOST_CHOICES]
    ]
