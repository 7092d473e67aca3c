"""Sheets that aren't a row for each item with its own value. Each shape gives the text of its plain reading."""

from itertools import permutations

from calculators.loot.reading.cells import Line, Sheet
from calculators.loot.reading.headings import Heading
from calculators.loot.reading.notation import is_value, roughly
from calculators.loot.reading.parts import Groups, grouped

MOST_LINES, MOST_COLUMNS = 1000, 8  # of a sheet in two stages
Rows = list[list[str]]


def laid_across(sheet: Sheet) -> Rows:
    """Names in one row, and their values under them. A first column may hold the two rows' headings."""
    if len(sheet.lines) != 2:
        return []
    names, values = (line.filled for line in sheet.lines)
    if _heads_values(values[0]):
        names, values = names[1:], values[1:]
    if any(map(_heads_values, names)):
        return []
    is_across = len(names) == len(values) > 1 and all(map(is_value, values)) and not any(map(is_value, names))
    return [list(pair) for pair in zip(names, values, strict=True)] if is_across else []


def _heads_values(cell: str) -> bool:
    return Heading.of(cell).is_weight_or_chance


def in_two_stages(sheet: Sheet) -> Rows:
    """A rarity with its chance beside each item with its weight, as the rows of a chest that rolls the rarity first."""
    if not 3 < len(sheet.lines) <= MOST_LINES:
        return []
    header, *body = sheet.lines
    if header.has_value or not 4 <= len(header.cells) <= MOST_COLUMNS:
        return []
    labelled = [column for column in range(len(header.cells) - 1) if _names_then_values(body, column)]
    for stage, item in permutations(labelled, 2):
        groups = grouped(body, [stage])
        if all(line[item] and line[item + 1] for line in body) and _rolls_groups(groups, stage + 1, item + 1):
            first = [[header[stage], name, lines[0][stage + 1]] for name, lines in groups.items()]
            return first + [[name, line[item], line[item + 1]] for name, lines in groups.items() for line in lines]
    return []


def _names_then_values(body: list[Line], column: int) -> bool:
    names, values = ([line[each] for line in body if line[each]] for each in (column, column + 1))
    return bool(names and values) and not any(map(is_value, names)) and all(map(is_value, values))


def _rolls_groups(groups: Groups, own: int, of_item: int) -> bool:
    """Each group has one chance, these make a whole, and they aren't just the sums of the items' own."""
    if len(groups) < 2 or all(len(lines) == 1 for lines in groups.values()):
        return False
    if any({line[own] for line in lines} - {""} != {lines[0][own]} for lines in groups.values()):
        return False
    chances = [roughly(lines[0][own]) or 0 for lines in groups.values()]
    sums = [sum(roughly(line[of_item]) or 0 for line in lines) for lines in groups.values()]
    is_whole = any(abs(sum(chances) / whole - 1) < 0.005 for whole in (1, 100))
    shares = zip(chances, sums, strict=True)
    return is_whole and any(
        abs(chance * sum(sums) - part * sum(chances)) > 0.005 * sum(sums) * sum(chances) for chance, part in shares
    )
