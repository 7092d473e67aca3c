"""A loot table: from its rows to each item's chances."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from calculators.engine.chance import at_least_once
from calculators.engine.errors import EngineError
from calculators.engine.loot.waiting import Wait, wait_for

MAX_ROWS = 500


class AllZeroError(EngineError):
    pass


@dataclass(frozen=True)
class Row:
    name: str
    value: Fraction


@dataclass(frozen=True)
class Item:
    name: str
    chance: Fraction
    within_10: float
    within_50: float
    within_100: float
    mean: float | None
    median: int | None
    p90: int | None
    p99: int | None


@dataclass(frozen=True)
class LootTable:
    items: tuple[Item, ...]
    item: str
    pity: Wait | None

    @property
    def chosen(self) -> Item:
        return next(item for item in self.items if item.name == self.item)


def loot_table(rows: Sequence[Row], item: str | None = None, pity: int | None = None) -> LootTable:
    """`item` is the one to follow; by default the rarest that can drop."""
    total = sum(row.value for row in rows)
    if not total:
        raise AllZeroError
    chances: dict[str, Fraction] = {}
    for row in rows:
        chances[row.name] = chances.get(row.name, 0) + row.value / total
    item = item or min((name for name in chances if chances[name]), key=chances.__getitem__)
    items = tuple(_item(name, chance) for name, chance in chances.items())
    return LootTable(items, item, wait_for(chances[item], pity) if pity else None)


def _item(name: str, chance: Fraction) -> Item:
    ten, fifty, hundred = (at_least_once(chance, tries) for tries in (10, 50, 100))
    return Item(name, chance, ten, fifty, hundred, **vars(wait_for(chance)))
