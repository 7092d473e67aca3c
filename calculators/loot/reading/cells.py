"""Text as lines of cells."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import compress, count
from operator import itemgetter

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.caches import cached_property
from calculators.loot.reading.notation import is_value
from calculators.web.fields.options import tidy_name, without_invisible
from calculators.web.text.codes import Code
from calculators.web.text.formats import number
from calculators.web.text.reading import refusal

SEPARATORS = "\t;|,"
MOST_LINES = 3000  # in a file, which may hold many tables
MOST_COLUMNS = 100
MOST_CELLS = 60_000
MOST_CHARACTERS = 2**20  # as many as a text file can hold; in a workbook many cells can share one string
LONGEST_CELL = 1000  # the rest is cut off
_MARKDOWN_LINE = re.compile(r"^(?=[-|: `])((?=.*\|)(?=.*---)[-|: ]++|```\w*+)$", re.MULTILINE)
_NAME_THEN_VALUE = re.compile(
    r"(.*?[^\s\d:=–—-])(?:\s*[:=]\s*|\s+[-–—]\s+|\s+)([~≈]?\d[\d.,/]*(?: (?:из|in) \d[\d., ]*| ?%)?)"
)


@dataclass(frozen=True)
class Line:
    number: int
    cells: list[str]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @cached_property
    def has_value(self) -> bool:
        return any(map(is_value, self.filled))

    @property
    def is_lone(self) -> bool:
        return len(self.filled) == 1

    @property
    def is_like_an_item(self) -> bool:
        return self.has_value and not self.is_lone

    def follows(self, other: "Line") -> bool:
        """With no blank line between them."""
        return self.number == other.number + 1


@dataclass(frozen=True)
class Sheet:
    lines: list[Line]  # none of them blank
    separator: str = ""  # empty for a workbook
    is_file: bool = False
    name: str = ""
    others: tuple[str, ...] = ()  # the names of a workbook's sheets
    rivals: tuple[str, ...] = ()  # other sheets that look like tables, if this one wasn't asked for
    uncalculated: frozenset[tuple[int, int]] = frozenset()  # the line and column of each formula with no result
    as_csv: str = ""  # where commas were read as parts of numbers: text in which they separate the columns

    @cached_property
    def is_as_the_editor_writes(self) -> bool:
        return not self.is_file and self.separator == ";" and all(len(line.cells) == 2 for line in self.lines)


def over_limit(message: str, most: int) -> ValidationError:
    return refusal(message % number(most), Code.OVER_LIMIT)


def too_large() -> ValidationError:
    message = _("There are more than %(lines)s lines or %(cells)s cells here, which is the limit for all tables.")
    return refusal(message % {"lines": number(MOST_LINES), "cells": number(MOST_CELLS)}, Code.OVER_LIMIT)


def too_wide() -> ValidationError:
    return over_limit(_("The table has more than %s columns, which is the limit."), MOST_COLUMNS)


def read_text(text: str, is_file: bool = False) -> Sheet:
    text = without_invisible(text).replace("\r\n", "\n").replace("\r", "\n")
    declared = re.match(r'"?sep=(.)"?[;,\t]*\n', text, re.IGNORECASE)
    text = "\n" + text[declared.end() :] if declared else text
    text = _MARKDOWN_LINE.sub("", text) if "---" in text or "```" in text else text
    separator = declared[1] if declared and declared[1] in SEPARATORS else _likeliest_separator(text)
    if separator == "," and not declared and _has_commas_only_in_numbers(text):
        return Sheet(kept_lines(_split(text, " ")), " ", is_file, as_csv=f"sep=,\n{text}")
    return Sheet(kept_lines(_split(text, separator)), separator, is_file)


def _has_commas_only_in_numbers(text: str) -> bool:
    """As in «Меч 0,6%». Names that would all be one, as in «Item 1,10» and «Item 2,20», show that it is CSV."""
    if re.search(r"(?<!\d),|,(?!\d)", text):
        return False
    rows = [_split_at_spaces(line) for line in text.split("\n", MOST_LINES)[:MOST_LINES] if "," in line]
    is_split = all(len(cells) == 2 and "," not in cells[0] and is_value(cells[1]) for cells in rows)
    return is_split and len({cells[0] for cells in rows}) > min(1, len(rows) - 1)


def _likeliest_separator(text: str) -> str:
    sample = text.lstrip("\n")[:6000]
    if len(text) > len(sample):  # a line cut short could favour a comma in its name
        sample = sample.rpartition("\n")[0] or sample
    return max([*SEPARATORS, " "], key=lambda separator: _fit(sample, separator))


def _fit(sample: str, separator: str) -> int:
    return sum(
        1 + any(is_value(tidy_name(cell)) for cell in cells[:MOST_COLUMNS])
        for _, cells in _split(sample, separator)
        if len(cells) > 1
    )


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The lines that aren't empty, with their numbers."""
    if separator == " ":
        lines = text.split("\n")
        yield from (
            (number, _split_at_spaces(lines[number - 1])) for number in compress(count(1), map(str.strip, lines))
        )
        return
    try:
        rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        yield from filter(itemgetter(1), enumerate(rows, 1))
    except csv.Error as error:
        raise refusal(_("A cell is far too long. Is a quotation mark left open?")) from error


def _split_at_spaces(line: str) -> list[str]:
    """Columns lined up with spaces, or «name: value»."""
    cells = re.split(r" {2,}", line.strip())
    match = len(cells) == 1 and 0 < len(line) < 300 and _NAME_THEN_VALUE.fullmatch(cells[0])
    return list(match.groups()) if match else cells


def kept_lines(lines: Iterable[tuple[int, list[str]]]) -> list[Line]:
    kept, filled, characters = [], 0, 0
    for place, cells in lines:
        if not "".join(cells).strip():
            continue
        if "".join(cells[MOST_COLUMNS:]).strip():
            raise too_wide()
        if any(cells := [cell and tidy_name(cell[:LONGEST_CELL]) for cell in cells[:MOST_COLUMNS]]):
            kept.append(line := Line(place, cells))
            filled, characters = filled + len(line.filled), characters + sum(map(len, line.filled))
        if len(kept) > MOST_LINES or filled > MOST_CELLS:
            raise too_large()
        if characters > MOST_CHARACTERS:
            message = _("The cells hold more than %s characters, which is the limit.")
            raise over_limit(message, MOST_CHARACTERS)
    return kept
