"""The tree as the rows of named tables. A table's rows follow the row that first calls it, in the file's order."""

from collections.abc import Iterator
from itertools import chain, count

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.loot.table import Mode
from calculators.engine.loot.tree import MAX_DEPTH, MAX_ROWS, MAX_TABLES
from calculators.loot.chests.draft import Draft, DraftRow
from calculators.loot.chests.minecraft.numerals import Numeral, as_chance, as_pick
from calculators.loot.chests.minecraft.shapes import Drop, Loot, Table, pick_in
from calculators.loot.reading.rows import is_nothing
from calculators.loot.reading.values import LONGEST_NAME
from calculators.web.text.codes import Code
from calculators.web.text.reading import refusal

_LONGEST_LABEL = LONGEST_NAME - 20  # leaves room for what makes it unique

Numbered = list[tuple[Drop, Numeral]]


def as_draft(loot: Loot, label: str) -> Draft:
    root = Table(label, Mode.INDEPENDENT, loot)
    writer = _Writer(root)
    writer.write(root, 0)
    return writer.draft


class _Writer:
    def __init__(self, root: Table) -> None:
        self.draft = Draft()
        self._taken = {item.casefold() for item in _items(root, set())}
        self._names: dict[Table, str] = {}
        self._heights: dict[Table, int] = {}

    def write(self, table: Table, depth: int) -> None:
        if depth + self._heights.get(table, 0) > MAX_DEPTH:
            raise _over_limit(_("The file's tables are nested more than %s deep."), MAX_DEPTH)
        if table in self._heights:
            return
        name, height = self._name(table), 0
        mode, numbered = _numbered(table)
        if any(number is not None for _drop, (number, _sign) in numbered):
            self.draft.modes[name] = mode
        for drop, (number, sign) in numbered:
            self._add(DraftRow(name, self._name(drop.what), number, sign, drop.amount))
            if isinstance(drop.what, Table):
                self.write(drop.what, depth + 1)
                height = max(height, 1 + self._heights[drop.what])
        self._heights[table] = height

    def _add(self, row: DraftRow) -> None:
        if len(self.draft.rows) == MAX_ROWS:
            raise _over_limit(_("The file needs more than %s rows. Split it into parts."), MAX_ROWS)
        self.draft.rows.append(row)

    def _name(self, what: str | Table | None) -> str:
        if not isinstance(what, Table):
            return what or _("nothing")
        if what not in self._names:
            if len(self._names) == MAX_TABLES:
                raise _over_limit(_("The file needs more than %s tables. Split it into parts."), MAX_TABLES)
            self._names[what] = self._free_name(what.label[:_LONGEST_LABEL].strip())
        return self._names[what]

    def _free_name(self, label: str) -> str:
        marked = _("%s (table)") % label
        names = chain([label, marked], (f"{marked} {number}" for number in count(2)))
        name = next(name for name in names if name.casefold() not in self._taken and not is_nothing(name))
        self._taken.add(name.casefold())
        return name


def _items(table: Table, seen: set[Table]) -> Iterator[str]:
    seen.add(table)
    for drop in table.drops:
        if isinstance(drop.what, str):
            yield drop.what
        elif drop.what and drop.what not in seen:
            yield from _items(drop.what, seen)


def _numbered(table: Table) -> tuple[Mode, Numbered]:
    if table.mode is not Mode.INDEPENDENT:
        return _numbered_pick(table)
    numbered = [(drop, as_chance(drop.share)) for drop in table.drops]
    picks = [(at, pick) for at, drop in enumerate(table.drops) if (pick := pick_in(drop))]
    if len(picks) != 1 or any(drop.share < 1 for drop in table.drops):
        return Mode.INDEPENDENT, numbered
    at, pick = picks[0]  # beside rows that always fire, a single pick needs no table of its own
    mode, numbered[at : at + 1] = _numbered_pick(pick)
    return mode, numbered


def _numbered_pick(table: Table) -> tuple[Mode, Numbered]:
    mode, numerals = as_pick(table)
    return mode, [pair for pair in zip(table.drops, numerals, strict=True) if pair[0].what or mode is Mode.WEIGHTS]


def _over_limit(message: str, most: int) -> ValidationError:
    return refusal(message % most, Code.OVER_LIMIT)
