"""The chains of rows that lead from the opened table to an item."""

import math
from dataclasses import dataclass, field
from heapq import nlargest
from operator import itemgetter
from typing import Annotated

from calculators.engine.chance import uncertain
from calculators.engine.loot.tree import Branch, Span, Tree
from calculators.engine.units import INTERNAL, Unit

MOST_PATHS, MOST_IN_ALL = 8, 1000
Chain = tuple[float, tuple[Branch, ...]]  # the mean rolls or units that it gives in an opening, and its rows


@dataclass(frozen=True)
class Path:
    tables: Annotated[list[str], "From the opened table to the one that holds the item."]
    chance: Annotated[float, Unit.CHANCE, "The chance of at least one by this path in an opening."]
    mean: Annotated[float, Unit.COUNT, "The mean amount by this path in an opening."]
    rows: Annotated[tuple[Branch, ...], INTERNAL] = field(repr=False)


class Routes:
    """There may be billions, so only those that give most are followed."""

    def __init__(self, tree: Tree) -> None:
        self._tree, self._most = tree, min(max(MOST_IN_ALL // (len(tree.leaves) or 1), 1), MOST_PATHS)
        self._chains: dict[str, list[Chain]] = {tree.root: [(1.0, ())]}
        self._counts = {tree.root: 1}
        callers: dict[str, list[Branch]] = {}
        for name in reversed(tree.callees_first):
            if name != tree.root:
                self._chains[name], self._counts[name] = self._best(callers[name]), self._count(callers[name])
            for branch in tree.branches[name]:
                if branch.is_table:
                    callers.setdefault(branch.name, []).append(branch)

    def _best(self, rows: list[Branch]) -> list[Chain]:
        chains = (
            (rolls * row.mean, (*chain, row))
            for row in rows
            if row.can_fire
            for rolls, chain in self._chains[row.table]
        )
        return nlargest(self._most, chains, key=itemgetter(0))

    def _count(self, rows: list[Branch]) -> int:
        return sum(self._counts[row.table] for row in rows if row.can_fire)

    def count(self, item: str) -> int:
        return self._count(self._tree.leaves[item])

    def paths(self, item: str) -> list[Path]:
        return [
            Path([row.table for row in rows], chances_along(rows)[-1], mean, rows)
            for mean, rows in self._best(self._tree.leaves[item])
        ]


def chances_along(rows: tuple[Branch, ...]) -> list[float]:
    """The chance of the item by this chain on one roll of each of its tables, from the innermost outwards."""
    chances: list[float] = []
    for row in reversed(rows):
        chance = row.roughly * (_in_any_roll(chances[-1], row.amount) if chances else row.amount.above_zero)
        is_certain = not row.missed and row.amount.low and chances[-1:] in ([], [1])
        chances.append(1.0 if is_certain else uncertain(chance))
    return chances


def _in_any_roll(chance: float, rolls: Span) -> float:
    if chance == 1 or rolls.high == 1:
        return chance * rolls.above_zero
    log_miss, more = math.log1p(-chance), rolls.size
    if more * chance < 1e-5:  # the closed form would cancel
        in_further = (more - 1) * chance / 2 * (1 - (more - 2) * chance / 3)
    else:
        in_further = 1 + math.expm1(more * log_miss) / (more * chance) if more > 1 else 0.0
    in_first = -math.expm1(rolls.low * log_miss)
    return in_first + in_further * (1 - in_first)
