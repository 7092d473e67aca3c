"""One table of a sheet: its titles, header and rows, and what its columns hold."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import zip_longest

from calculators.loot.reading.cells import Line
from calculators.loot.reading.headings import Heading
from calculators.loot.reading.notation import Written, roughly, written

_NOTE_MARK = re.compile(r"#|//|[*†‡↑^¹²³]|\[[^\]]{1,8}\] ")


@dataclass(frozen=True)
class Layout:
    header: Line | None
    body: list[Line]
    titles: list[Line]  # above the table

    @cached_property
    def width(self) -> int:
        return max((len(line.cells) for line in self.body), default=0)

    @cached_property
    def used(self) -> list[int]:
        return [column for column in range(self.width) if self.cells(column)]

    @cached_property
    def _columns(self) -> list[list[str]]:
        lines = zip_longest(*(line.cells for line in self.body), fillvalue="")
        return [list(filter(None, cells)) for cells in lines]

    @cached_property
    def _values(self) -> list[list[Written]]:
        read = cache(written)
        return [list(filter(None, map(read, cells))) for cells in self._columns]

    @cached_property
    def amount(self) -> Callable[[str], float | None]:
        """A cell's rough value. Columns are compared many times over, so each text is read once."""
        return cache(roughly)

    def cells(self, column: int) -> list[str]:
        """Those that aren't blank."""
        return self._columns[column] if column < self.width else []

    def values(self, column: int) -> list[Written]:
        """Of the cells that have one."""
        return self._values[column] if column < self.width else []

    def is_wordy(self, column: int) -> bool:
        return len(self.values(column)) < len(self.body) / 2

    def is_signed(self, column: int) -> bool:
        """Whether it is mostly written as chances."""
        return sum(bool(value.sign) for value in self.values(column)) > len(self.values(column)) / 2

    def heading(self, column: int) -> Heading:
        return Heading.of(self.header[column]) if self.header else Heading()

    def label(self, column: int) -> str:
        sample = (self.header[column] if self.header else "") or next(iter(self.cells(column)), "")
        return f"{column + 1}: {sample[:30]}"

    @property
    def title(self) -> str:
        names = [" ".join(line.filled).strip("#=*[]: -") for line in self.titles if not is_prose(line)]
        return names[-1].removesuffix("[edit") if names else ""


def is_prose(line: Line) -> bool:
    text = " ".join(line.filled)
    return len(text) > 60 or (text.endswith(".") and " " in text)


def is_marked_as_note(line: Line) -> bool:
    return _NOTE_MARK.match(line.filled[0]) is not None
