"""Several tables or monsters in one file: tell them apart, and ask which is meant."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from django.utils.translation import gettext as _

from calculators.loot.reading.cells import Line
from calculators.loot.reading.layout import Layout
from calculators.loot.reading.settings import MOST_BUTTONS, POOLED, SettingNeeded
from calculators.web.text.doubts import Caution, Choice
from calculators.web.text.reading import quoted

LONGEST_KEY = 100
MOST_LOOKS = 60_000  # at cells, blank ones too, in search of a column that divides the rows
LONGEST_GROUP = 2000  # characters that tell groups apart
Groups = dict[str, list[Line]]


@dataclass(frozen=True)
class Part:
    key: str
    label: str
    layout: Layout


@dataclass(frozen=True)
class Division:
    parts: list[Part]
    whole: Layout | None  # all as one table, if their columns agree
    is_likely: bool = True  # if not, the parts may well be the categories of one table
    columns: Sequence[int] = ()  # those that divide them; none if they are blocks

    @property
    def options(self) -> list[tuple[str, str]]:
        pooled = [(POOLED, _("All as one table"))] if self.parts and self.whole else []
        return [*((part.key, part.label) for part in self.parts), *pooled]

    @property
    def _choices(self) -> list[Choice]:
        return [Choice(part.label, part=part.key) for part in self.parts[: MOST_BUTTONS - 1]]

    def pick(self, key: str | None) -> Layout:
        if chosen := next((part for part in self.parts if part.key == key), None):
            return chosen.layout
        if self.whole and (key == POOLED or not (key or (self.parts and self.is_likely))):
            return self.whole
        if key:
            raise SettingNeeded("part", _("There is no table %s here.") % quoted(key), *self._choices)
        message = _("There seem to be several tables here: %s. Which one do you want?") % len(self.parts)
        pooled = [Choice(_("All as one table"), part=POOLED)] if self.whole else []
        raise SettingNeeded("part", message, *self._choices, *pooled)

    def cautions(self, key: str | None) -> list[Caution]:
        if key or not (self.parts and self.whole and self.columns):
            return []
        message = _("All rows are taken as one table, though column %s puts them in groups. To take one group:")
        return [Caution("groups_pooled", message % quoted(self.whole.label(self.columns[0])), self._choices)]


def by_blocks(blocks: list[Layout], whole: Layout | None) -> Division:
    keys = _distinct(block.title or str(place) for place, block in enumerate(blocks, 1))
    return Division([Part(key, _label(key, block), block) for key, block in zip(keys, blocks, strict=True)], whole)


def divide(blocks: list[Layout], whole: Layout, name: int, value: int) -> Division:
    """By a column headed as the source, else by the blocks, else by what the cells themselves show."""
    others = [column for column in whole.used if column not in (name, value)]
    sources = [column for column in others if whole.heading(column).is_source and len(set(whole.cells(column))) > 1]
    if sources:
        return _by_groups(whole, _sourced(blocks, sources), sources)
    if len(blocks) > 1:
        return by_blocks(blocks, whole)
    judged = others[: MOST_LOOKS // len(whole.body)]
    divisions = [found for column in judged if (found := _by_column(whole, column, name, value))]
    if divisions:
        return max(divisions, key=lambda division: division.is_likely)
    runs = _between_blank_lines(whole)
    if len(runs) > 1 and all(len(run.body) > 1 and _is_whole(whole, run.body, value) for run in runs):
        return by_blocks(runs, whole)
    return Division([], whole)


def _label(key: str, block: Layout) -> str:
    rows = {"first": block.body[0].number, "last": block.body[-1].number}
    return key if block.title else _("Rows %(first)s–%(last)s") % rows


def _distinct(keys: Iterable[str]) -> list[str]:
    seen: Counter[str] = Counter()
    distinct = []
    for key in (key[:LONGEST_KEY].strip() for key in keys):
        seen[key] += 1
        distinct.append(key if seen[key] == 1 else f"{key} ({seen[key]})")
    return distinct


def _by_groups(whole: Layout, groups: Groups, columns: list[int], is_likely: bool = True) -> Division:
    layouts = [Layout(whole.header, lines, []) for lines in groups.values()]
    parts = [Part(key, key, layout) for key, layout in zip(_distinct(groups), layouts, strict=True)]
    return Division(parts if len(parts) > 1 else [], whole, is_likely, columns)


def grouped(lines: list[Line], columns: list[int]) -> Groups:
    """A blank cell continues the one above it, as merged cells do. So does a line with no number, such as a note."""
    groups: Groups = {}
    current = dict.fromkeys(columns, "—")
    first = next((line for line in lines if line.has_value), None)
    for line in lines:
        if source := line if line.has_value else None if groups else first:
            for column in columns:
                current[column] = source[column] or current[column]
        groups.setdefault(" · ".join(current.values())[:LONGEST_GROUP], []).append(line)
    return groups


def _sourced(blocks: list[Layout], columns: list[int]) -> Groups:
    groups: Groups = {}
    for block in blocks:
        prefix = f"{block.title} · " if block.title and len(blocks) > 1 else ""
        for key, lines in grouped(block.body, columns).items():
            groups.setdefault(prefix + key, []).extend(lines)
    return groups


def _by_column(whole: Layout, column: int, name: int, value: int) -> Division | None:
    heading, cells = whole.heading(column), whole.cells(column)
    is_of_numbers = sum(cell[0].isdigit() for cell in cells) > len(cells) / 2
    is_of_a_table_beside = heading.is_weight_or_chance or (heading.words and heading == whole.heading(name))
    if heading.is_amount or heading.is_note or is_of_a_table_beside or (is_of_numbers and column > name):
        return None
    groups = grouped(whole.body, [column])
    if not 1 < len(groups) < len(whole.body) or (is_of_numbers and len(set(cells)) == len(cells)):
        return None
    if all(len(lines) > 1 and _is_whole(whole, lines, value) for lines in groups.values()):
        return _by_groups(whole, groups, [column])
    if heading.is_category:
        return None
    is_in_runs = len(list(groupby(cells))) == len(set(cells))
    if _share_items(groups, name) or (is_in_runs and column < name):
        return _by_groups(whole, groups, [column])
    is_sorted_by_it = is_in_runs and len(cells) == len(whole.body) and len(groups) <= len(cells) / 2
    return _by_groups(whole, groups, [column], is_likely=False) if is_sorted_by_it or column < name else None


def _share_items(groups: Groups, name: int) -> bool:
    names = [{line[name] for line in lines if line[name]} for lines in groups.values()]
    return len(set().union(*names)) < sum(map(len, names))


def is_certainty(total: float) -> bool:
    """Whether values with this sum add up to 100%, as a complete table's do."""
    return abs(total - 1) < 0.005 or abs(total - 100) < 0.5


def _is_whole(whole: Layout, lines: list[Line], value: int) -> bool:
    return is_certainty(sum(whole.amount(line[value]) or 0 for line in lines))


def _between_blank_lines(whole: Layout) -> list[Layout]:
    runs = [whole.body[:1]]
    for above, line in pairwise(whole.body):
        if not line.follows(above):
            runs.append([])
        runs[-1].append(line)
    return [Layout(whole.header, lines, []) for lines in runs if any(line.has_value for line in lines)]
