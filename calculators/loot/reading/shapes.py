"""Sheets that aren't a row for each item with its own value. Each shape gives the text of its plain reading."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from calculators.loot.reading.cells import Line, Sheet
from calculators.loot.reading.headings import Heading
from calculators.loot.reading.notation import is_value, roughly
from calculators.loot.reading.parts import Groups, grouped, is_certainty
from calculators.web.text.reading import BARE_NUMBER

MOST_LINES, MOST_COLUMNS = 1000, 12  # of a sheet in two stages
MOST_ACROSS = 6  # lines: the names, the values, and such things as amounts and prices
Rows = list[list[str]]


def laid_across(sheet: Sheet) -> Rows:
    """Names in one row, and their values under them. A first column may hold the rows' headings."""
    if not 2 <= len(sheet.lines) <= MOST_ACROSS:
        return []
    names, *below = sheet.lines
    values = next((line for line in below if _heads_values(line.filled[0])), below[0])
    is_headed = _heads_values(values.filled[0])
    first = values.cells.index(values.filled[0])
    places = [place for place, cell in enumerate(names.cells) if cell and not (is_headed and place == first)]
    if len(places) < 2 or any(is_value(names[place]) or _heads_values(names[place]) for place in places):
        return []
    if not is_headed and (len(below) > 1 or len(below[0].filled) != len(places)):
        return []
    if not all(is_value(values[place]) for place in places):
        return []
    header = [[names[first] or _("Item"), *(line[first] for line in below)]] if len(below) > 1 else []
    return header + [[line[place] for line in sheet.lines] for place in places]


def _heads_values(cell: str) -> bool:
    return Heading.of(cell).is_weight_or_chance


@dataclass(frozen=True)
class Stages:
    """The columns of a sheet that gives a rarity with its chance beside each item."""

    header: Line
    groups: Groups
    rarity: int
    chance: int
    item: int
    weight: int | None  # with none, a rarity's items are equally likely

    @property
    def title(self) -> str:
        return self.header[self.rarity] or _("Table")

    @property
    def rows(self) -> Rows:
        """Of a chest that rolls the rarity first. The other columns follow, for it to find amounts and prices in."""
        taken = self.rarity, self.chance, self.item, self.weight
        others = [column for column, cell in enumerate(self.header.cells) if cell and column not in taken]
        rows = [[_("Table"), _("Item or table"), _("Weight or chance"), *(self.header[each] for each in others)]]
        rows += [[self.title, name, lines[0][self.chance]] for name, lines in self.groups.items()]
        for name, lines in self.groups.items():
            rows += [[name, line[self.item], self._weight(line), *(line[each] for each in others)] for line in lines]
        return rows

    def _weight(self, line: Line) -> str:
        if self.weight is None:
            return "1"
        cell = line[self.weight]
        return f"{cell}%" if Heading.of(self.header[self.weight]).whole == 100 and BARE_NUMBER.fullmatch(cell) else cell

    @property
    def is_news(self) -> bool:
        """Whether the rarities' chances are more than the sums of their items' own."""
        if self.weight is None:
            return not all(is_certainty(_sum(lines, self.chance)) for lines in self.groups.values())
        chances = [_sum(lines[:1], self.chance) for lines in self.groups.values()]
        sums = [_sum(lines, self.weight) for lines in self.groups.values()]
        whole, total = sum(chances), sum(sums)
        shares = zip(chances, sums, strict=True)
        return any(abs(chance * total - part * whole) > 0.005 * total * whole for chance, part in shares)


def in_two_stages(sheet: Sheet) -> Stages | None:
    if not 3 < len(sheet.lines) <= MOST_LINES:
        return None
    header, *body = sheet.lines
    if header.has_value or not 3 <= len(header.cells) <= MOST_COLUMNS:
        return None
    headings = dict(enumerate(map(Heading.of, header.cells)))
    of_names = [column for column in headings if _is_of(body, column, values=False) and not headings[column].is_note]
    of_values = [
        column for column in headings if _may_be_rolled(headings[column]) and _is_of(body, column, values=True)
    ]
    items = [column for column in of_names if all(line[column] for line in body)]
    weights = [column for column in of_values if all(line[column] for line in body)]
    items.sort(key=lambda column: headings[column].name_rank is None)
    weights.sort(key=lambda column: not headings[column].is_weight_or_chance)
    for rarity in of_names:
        item = next((column for column in items if column != rarity), None)
        if item is None:
            continue
        groups = grouped(body, [rarity])
        for chance in (column for column in of_values if _rolls_groups(groups, column)):
            weight = next((column for column in weights if column != chance), None)
            if (stages := Stages(header, groups, rarity, chance, item, weight)).is_news:
                return stages
    return None


def _is_of(body: list[Line], column: int, *, values: bool) -> bool:
    cells = [line[column] for line in body if line[column]]
    return bool(cells) and all(is_value(cell) == values for cell in cells)


def _may_be_rolled(heading: Heading) -> bool:
    return heading.is_weight_or_chance or not (heading.is_amount or heading.is_id)


def _sum(lines: list[Line], column: int) -> float:
    return sum(roughly(line[column]) or 0 for line in lines)


def _rolls_groups(groups: Groups, chance: int) -> bool:
    """Each group has one chance, and these make a whole."""
    if len(groups) < 2 or all(len(lines) == 1 for lines in groups.values()):
        return False
    if any({line[chance] for line in lines} - {""} != {lines[0][chance]} for lines in groups.values()):
        return False
    return is_certainty(_sum([lines[0] for lines in groups.values()], chance))
