"""One table of a sheet: its titles, header and rows, and what its columns hold."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest

from calculators.engine.caches import cached_property
from calculators.loot.reading.cells import Line
from calculators.loot.reading.headings import Heading
from calculators.loot.reading.notation import Written, roughly, written

MOST_JUDGED = 10_000  # cells; in a larger table an even sample tells what each column holds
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
    def _samples(self) -> list[tuple[int, list[Written]]]:
        """For each column, how many cells were judged and the values among them."""
        is_small, read = sum(map(len, self._columns)) <= MOST_JUDGED, cache(written)
        samples = (cells if is_small else _spread(cells, MOST_JUDGED // len(self.used)) for cells in self._columns)
        return [(len(sample), list(filter(None, map(read, sample)))) for sample in samples]

    @cached_property
    def amount(self) -> Callable[[str], float | None]:
        """A cell's rough value. Columns are compared many times over, so each text is read once."""
        return cache(roughly)

    def cells(self, column: int) -> list[str]:
        """Those that aren't blank."""
        return self._columns[column] if column < self.width else []

    def values(self, column: int) -> list[Written]:
        """Of the cells that have one."""
        return list(filter(None, map(written, self.cells(column))))

    def sample(self, column: int) -> list[Written]:
        """All the values, unless the table is very large."""
        return self._samples[column][1] if column < self.width else []

    def has_values(self, column: int) -> bool:
        return bool(self.sample(column))

    def is_wordy(self, column: int) -> bool:
        judged = self._samples[column][0] if column < self.width else 0
        return 2 * len(self.sample(column)) * len(self.cells(column)) < len(self.body) * (judged or 1)

    def is_signed(self, column: int) -> bool:
        """Whether it is mostly written as chances."""
        return sum(bool(value.sign) for value in self.sample(column)) > len(self.sample(column)) / 2

    def heading(self, column: int) -> Heading:
        return Heading.of(self.header[column]) if self.header else Heading()

    def label(self, column: int) -> str:
        sample = (self.header[column] if self.header else "") or next(iter(self.cells(column)), "")
        return f"{column + 1}: {sample[:30]}"

    @property
    def title(self) -> str:
        names = [" ".join(line.filled).strip("#=*[]: -") for line in self.titles if not is_prose(line)]
        return names[-1].removesuffix("[edit") if names else ""


def _spread(cells: list[str], most: int) -> list[str]:
    return cells if len(cells) <= most else [cells[place * len(cells) // most] for place in range(most)]


def is_prose(line: Line) -> bool:
    text = " ".join(line.filled)
    return len(text) > 60 or (text.endswith(".") and " " in text)


def is_marked_as_note(line: Line) -> bool:
    return _NOTE_MARK.match(line.filled[0]) is not None
