"""Find the header, the two columns that matter, and the lines that are items."""

import re
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.loot.table import Mode
from calculators.loot.reading.cells import Line, Sheet, is_value
from calculators.web.reading import quoted

# In order of preference. A header such as «Item ID» or «Тип предмета» is not the name.
_NAME_WORDS = [
    r"\b(назван|наименов|имя\b|name|title)",
    r"\b(предмет|вещ|наград|приз|лут\b|дроп\b|item|reward|prize|loot\b|drop\b|entry)",
]
_NOT_NAME = re.compile(r"\b(id|код|№|номер|тип|type|кол|count|qty|уров|level|редк|rarity|цена|price)")
_WEIGHT = re.compile(r"\b(вес\b|веса\b|weight|частот|freq)")
_CHANCE = re.compile(r"\b(шанс|вероятн|процент|доля|дроп ?рейт|chance|prob|percent|odds|(drop ?)?rate\b|share)|%")
_PLAIN_HEADINGS = ("вес", "шанс", "вероятность", "weight", "chance", "probability")
_VAGUE = re.compile(r"\b(значение|value)")
_MODES = {
    Mode.WEIGHTS: r"доля от суммы|share of the sum",
    Mode.CHANCES: r"один бросок|one roll",
    Mode.INDEPENDENT: r"свой бросок|own roll",
}


class UnclearColumnsError(ValidationError):
    def __init__(self, message: str, field: str) -> None:
        super().__init__(message, code="invalid")
        self.field = field


@dataclass(frozen=True)
class Layout:
    header: Line | None
    body: list[Line]
    titles: list[Line]  # above the table

    @property
    def width(self) -> int:
        return max((len(line.cells) for line in self.body), default=0)

    def heading(self, column: int) -> str:
        return _words(self.header[column]) if self.header else ""

    def label(self, column: int) -> str:
        sample = (self.header[column] if self.header else "") or next(
            (line[column] for line in self.body if line[column]), ""
        )
        return f"{column + 1}: {sample[:30]}"

    @property
    def used(self) -> list[int]:
        return [column for column in range(self.width) if any(line[column] for line in self.body)]

    def numeric(self, column: int) -> int:
        return sum(is_value(line[column]) for line in self.body)

    def mode_named(self, column: int) -> Mode | None:
        return next((mode for mode, words in _MODES.items() if re.search(words, self.heading(column))), None)

    def is_percent(self, column: int) -> bool:
        return bool(re.search("%|процент|percent|pct", self.heading(column)))

    def is_chance(self, column: int) -> bool:
        return bool(_CHANCE.search(self.heading(column))) and not _WEIGHT.search(self.heading(column))


def _words(cell: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", cell).lower().replace("ё", "е")


def _is_header(line: Line) -> bool:
    if len(line.filled) < 2:
        return False
    cells = [_words(cell) for cell in line.filled]
    names = any(re.fullmatch(rf"{words}\w*", cell) for words in _NAME_WORDS for cell in cells)
    values = [any(words.search(cell) for words in (_WEIGHT, _CHANCE, _VAGUE)) for cell in cells]
    if line.has_value:  # such as «Предмет; Вес; 10; 50; 100», where the numbers head further columns
        return names and any(is_named and not is_value(cell) for is_named, cell in zip(values, cells, strict=True))
    return any(values[1:]) or (names and len(cells) > 2) or (values[0] and (names or cells[0] in _PLAIN_HEADINGS))


def lay_out(sheet: Sheet, columns_chosen: bool) -> Layout:
    """A header is known by its words. Other words where a number belongs are a fault, until the columns are chosen."""
    lines = sheet.lines
    places = [place for place, line in enumerate(lines[:20]) if _is_header(line)]
    start = next((place for place in places if place + 1 == len(lines) or not _is_header(lines[place + 1])), None)
    if (
        start is not None
        and sum(line.has_value and len(line.filled) > 1 for line in lines[:start]) <= 2 * sheet.is_file
    ):
        return Layout(
            lines[start], [line for line in lines[start + 1 :] if line.filled != lines[start].filled], lines[:start]
        )
    start = 0
    while start + 1 < len(lines) and _is_title(sheet, lines[start], lines[start + 1]):
        start += 1
    if lines[start:] and not lines[start].has_value and (columns_chosen or len(lines[start].filled) > 2):
        return Layout(lines[start], lines[start + 1 :], lines[:start])
    return Layout(None, lines[start:], lines[:start])


def _is_title(sheet: Sheet, line: Line, following: Line) -> bool:
    stands_apart = following.number > line.number + 1 or len(line.cells) == 1 or len(following.filled) == 1
    return len(line.filled) == 1 and (sheet.is_file or sheet.separator == "\t") and stands_apart


def find_value_column(layout: Layout, name: int | None) -> int:
    columns = [column for column in layout.used if column != name]
    named = [column for column in columns if layout.mode_named(column)]
    headed = [column for column in columns if any(words.search(layout.heading(column)) for words in (_WEIGHT, _CHANCE))]
    headed = [column for column in headed if layout.numeric(column)] or headed
    vague = [column for column in columns if _VAGUE.search(layout.heading(column))]
    numeric = [column for column in columns if layout.numeric(column)]
    if len(layout.used) <= 2 and not headed:  # a name and a value, unless it is plainly the other way round
        if len(columns) == 2 and numeric == columns[:1]:
            return columns[0]
        return 1 if layout.used in ([], [0]) or not columns else columns[-1]
    if len(numeric) > 1 and _counts_rows(layout, numeric[0]):
        numeric = numeric[1:]
    candidates = named or headed or vague or numeric
    if len(candidates) == 2 and candidates == headed and _proportional(layout, *candidates):
        candidates = sorted(candidates, key=layout.is_chance)[:1]
    if len(candidates) != 1:
        raise _unclear(
            _("Which column has the weights or chances? Choose it below: %s."),
            "value_column",
            layout,
            candidates or columns,
        )
    return candidates[0]


def find_name_column(layout: Layout, value: int) -> int:
    columns = [column for column in layout.used if column != value]
    every = [column for column in range(len(layout.header.cells) if layout.header else 0) if column != value]
    for words in _NAME_WORDS:
        headed = [
            each
            for each in every
            if re.search(words, layout.heading(each)) and not _NOT_NAME.search(layout.heading(each))
        ]
        if len(headed) == 1:
            return headed[0]
    is_numbers_alone = layout.header and len(columns) == 1 and layout.numeric(columns[0]) == len(layout.body)
    if is_numbers_alone and not re.search("|".join([*_NAME_WORDS, r"\b(id|код|№)"]), layout.heading(columns[0])):
        raise _unclear(_("Which column has the names? Choose it below: %s."), "name_column", layout, columns)
    if len(columns) <= 1:
        return columns[0] if columns else int(value == 0)
    wordy = [column for column in columns if layout.numeric(column) < len(layout.body) / 2]
    distinct = [column for column in wordy if len({line[column] for line in layout.body}) > 0.8 * len(layout.body)]
    if len(wordy) != 1 and len(distinct) != 1:
        raise _unclear(_("Which column has the names? Choose it below: %s."), "name_column", layout, wordy or columns)
    return (wordy if len(wordy) == 1 else distinct)[0]


def _counts_rows(layout: Layout, column: int) -> bool:
    cells = [line[column].rstrip(".") for line in layout.body if line[column]]
    return column == layout.used[0] and cells in (
        [str(number + first) for number in range(len(cells))] for first in (0, 1)
    )


def _proportional(layout: Layout, first: int, second: int) -> bool:
    """Whether one column is the other worked out as shares, to the nearest point."""
    try:
        pairs = [
            [float(re.sub("[ %]", "", line[column]).replace(",", ".")) for column in (first, second)]
            for line in layout.body
        ]
        sums = [sum(values) for values in zip(*pairs, strict=True)]
        return all(abs(one / sums[0] - other / sums[1]) < 0.01 for one, other in pairs)
    except (ValueError, ZeroDivisionError):
        return False


def _unclear(message: str, field: str, layout: Layout, columns: list[int]) -> UnclearColumnsError:
    return UnclearColumnsError(message % ", ".join(quoted(layout.label(column)) for column in columns[:6]), field)
