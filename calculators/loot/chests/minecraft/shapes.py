"""Loot as a tree, built so that it needs few tables."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from calculators.engine.loot.table import Mode
from calculators.engine.loot.tree import MAX_AMOUNT, ONE, Span
from calculators.loot.chests.minecraft.amounts import CERTAIN, Amount
from calculators.loot.chests.minecraft.budget import bounded


class Drop(NamedTuple):
    what: "str | Table | None"  # None is nothing
    amount: Span = ONE
    share: Fraction = CERTAIN  # a chance; in a table of weights, a weight


Loot = tuple[Drop, ...]  # each on its own roll


@dataclass(frozen=True, eq=False)
class Table:
    label: str
    mode: Mode  # unless they are independent, the drops list every outcome, nothing too
    drops: Loot
    is_pool: bool = False  # the file's own, which stays a table inside another


def one_of(options: Iterable[tuple[Loot, Fraction]], label: str, mode: Mode, *, is_pool: bool = False) -> Loot:
    possible = [(loot, share) for loot, share in options if share]
    if len(possible) == 1:
        return possible[0][0]
    shares: dict[tuple[str | Table | None, Span], Fraction] = defaultdict(Fraction)
    for loot, share in possible:
        for what, amount, part in _outcomes(loot, label):
            shares[what, amount] += share * part
    drops = tuple(Drop(what, amount, share) for (what, amount), share in shares.items())
    if len(drops) > 1:
        return (Drop(Table(label, mode, drops, is_pool)),)
    return tuple(Drop(drop.what, drop.amount) for drop in drops if drop.what)


def by_chance(loot: Loot, chance: Fraction, label: str) -> Loot:
    if chance == 1 or not loot:
        return loot
    drop = _as_one(loot, label)
    return (drop._replace(share=bounded(drop.share * chance)),)


def repeated(loot: Loot, times: Amount, label: str) -> Loot:
    if not loot or times.least == times.most == 1:
        return tuple(map(_unwrapped, loot))
    drop = _as_one(loot, label)
    if times.least == times.most and (product := _multiplied(drop, times.least)):
        return product
    what = _as_unit(drop, label)
    cases = [((Drop(what, span),) if span.high else (), chance) for span, chance in times.spread]
    trials = (Drop(_as_unit(Drop(what, share=chance), label), Span(each, each)) for each, chance in times.trials)
    return (*map(_unwrapped, one_of(cases, label, Mode.WEIGHTS)), *trials)


def shares_of_one(table: Table) -> list[Fraction]:
    total = sum(drop.share for drop in table.drops)
    return [drop.share / total for drop in table.drops]


def pick_in(drop: Drop) -> Table | None:
    """The table, if the drop is a single pick from it."""
    if isinstance(drop.what, Table) and drop.what.mode is not Mode.INDEPENDENT and drop.amount == ONE:
        return drop.what
    return None


def _as_one(loot: Loot, label: str) -> Drop:
    return loot[0] if len(loot) == 1 else Drop(Table(label, Mode.INDEPENDENT, loot))


def _as_unit(drop: Drop, label: str) -> "str | Table | None":
    return drop.what if drop.amount == ONE and drop.share == 1 else Table(label, Mode.INDEPENDENT, (drop,))


def _multiplied(drop: Drop, times: int) -> Loot:
    """So many fixed stacks of an item are one larger stack."""
    total = drop.amount.high * times
    is_fixed = isinstance(drop.what, str) and drop.share == 1 and drop.amount.low == drop.amount.high
    return (Drop(drop.what, Span(total, total)),) if is_fixed and 0 < total <= MAX_AMOUNT else ()


def _outcomes(loot: Loot, label: str) -> list[Drop]:
    """As drops that exclude each other, with chances that add up to 1."""
    if not loot:
        return [Drop(None)]
    drop = _as_one(loot, label)
    missed = [Drop(None, share=1 - drop.share)] if drop.share < 1 else []
    if not (table := pick_in(drop)) or table.is_pool:
        return [drop, *missed]
    parts = zip(table.drops, shares_of_one(table), strict=True)
    return [*(part._replace(share=bounded(share * drop.share)) for part, share in parts), *missed]


def _unwrapped(drop: Drop) -> Drop:
    """A single pick between one thing and nothing is just a chance."""
    if not (table := pick_in(drop)) or len(table.drops) > 2 or all(part.what for part in table.drops):
        return drop
    part, share = next(pair for pair in zip(table.drops, shares_of_one(table), strict=True) if pair[0].what)
    return part._replace(share=bounded(share * drop.share))
