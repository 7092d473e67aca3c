"""Counting the good outcomes, exactly.

Go through the piles, keeping a row for each kind of partial hand that the conditions can still tell apart: the draws
left, the ways still alive, and each count that may yet pass a threshold. A row with no way alive is dropped, and one
that is sure of a way forgets its counts. Then go back through the steps, adding up the ways to finish from each row.
"""

from dataclasses import dataclass
from itertools import pairwise
from math import prod
from typing import Any, NamedTuple

import numpy as np

from calculators.engine import effort
from calculators.engine.arrays import Ints
from calculators.engine.cards.combo_states import TooIntricateError
from calculators.engine.cards.problem.statement import Alike, Count, Counted, Statement

EASY_WORK, MOST_WORK = 6_000_000, 60_000_000  # rows times columns, over all the steps
STEP_COST, ROW_COST, LONG_NUMBER_COST = 2000, 8, 12  # a column's fixed cost, in rows; then two costs in columns
MOST_ROWS = 400_000  # at one step
Column = Counted | tuple[Alike, int]  # the latter is one block's count
Counts = dict[Column, Ints]


class Work:
    """One budget for all the counts that a problem needs."""

    def __init__(self) -> None:
        self.done = 0

    def add(self, rows: int, columns: int) -> None:
        self.done += (rows + STEP_COST) * columns
        if self.done > MOST_WORK or rows > MOST_ROWS:
            raise TooIntricateError
        if self.done > EASY_WORK:
            effort.heavy()
            effort.checkpoint()


class Totals(NamedTuple):
    """The good outcomes, by the number of cards from one pile."""

    pile: int
    by_take: dict[int, int]

    @property
    def good(self) -> int:
        return sum(self.by_take.values())


class _Step(NamedTuple):
    """Moves from the rows before a pile to those after it, in the order of their sources."""

    pile: int
    lefts: Ints  # of each row before
    sources: Ints
    takes: Ints
    targets: Ints


@dataclass
class _Rows:
    left: Ints  # draws
    alive: Ints  # a bit for each way, or only the bit above them once some way is sure
    counts: Counts

    def at(self, places: Any) -> "_Rows":
        counts = {column: values[places] for column, values in self.counts.items()}
        return _Rows(self.left[places], self.alive[places], counts)

    def distinct(self) -> tuple["_Rows", Ints]:
        """With each row's place among them."""
        columns = [self.left, self.alive, *self.counts.values()]
        sizes = [int(column.max()) + 1 for column in columns]
        if prod(sizes) >= 2**63:
            raise TooIntricateError
        keys = np.zeros(len(self.left), np.int64)
        for column, size in zip(columns, sizes, strict=True):
            keys = keys * size + column if size > 1 else keys
        kinds, places = np.unique(keys, return_inverse=True)
        models = np.empty(len(kinds), np.intp)
        models[places] = np.arange(len(keys))
        return self.at(models), places.astype(np.int32)


def count_good(statement: Statement, work: Work) -> Totals:
    piles = statement.piles(statement.alikes[::-1])
    steps = _Walk(statement, work).through(piles)
    if not steps:
        return Totals(piles[0], {})
    finishes: Any = np.ones(steps[-1].targets.max() + 1, np.int64 if statement.outcomes < 2**63 else object)
    for step in reversed(steps):
        by_move = _choices(statement, step, finishes.dtype) * finishes[step.targets]
        starts = np.flatnonzero(np.diff(step.sources, prepend=-1))
        finishes = np.zeros(len(step.lefts), finishes.dtype)
        finishes[step.sources[starts]] = np.add.reduceat(by_move, starts)
    by_take = zip(steps[0].takes.tolist(), by_move.tolist(), strict=True)
    return Totals(piles[0], {take: good for take, good in by_take if good})


def _choices(statement: Statement, step: _Step, kind: Any) -> Any:
    """The ways to make each move."""
    size, takes = step.pile.bit_count(), range(step.takes.max() + 1)
    lefts = range(statement.drawn + 1 if statement.replace else 1)
    table = np.array([[statement.ways_to_take(size, take, left) for take in takes] for left in lefts], kind)
    return table[step.lefts[step.sources] if statement.replace else 0, step.takes]


class _Walk:
    def __init__(self, statement: Statement, work: Work) -> None:
        self.statement, self.work = statement, work
        self.ways = [[self._within_reach(count) for count in way] for way in statement.ways]
        self.won = 1 << len(self.ways)
        self.users: dict[Counted, int] = {}  # the bits of the ways that need each count
        for number, way in enumerate(self.ways):
            for count in way:
                self.users[count.of] = self.users.get(count.of, 0) | 1 << number
        self.floors = {counted: self._floors(counted) for counted in self.users}
        self.row_cost = ROW_COST + LONG_NUMBER_COST * (statement.outcomes >= 2**63)

    def _within_reach(self, count: Count) -> Count:
        """So that every figure fits in a byte."""
        drawn = self.statement.drawn
        most = None if count.most is None or count.most >= drawn else count.most
        return Count(count.of, min(count.least, drawn + 1), most)

    def _floors(self, counted: Counted) -> Ints:
        """For each value of a count, the least one that no condition tells from it."""
        floors = np.zeros(self.statement.drawn + 2, np.int8)
        for count in (each for way in self.ways for each in way if each.of == counted):
            for threshold in count.least, 0 if count.most is None else count.most + 1:
                floors[threshold] = threshold
        return np.maximum.accumulate(floors)

    def through(self, piles: list[int]) -> list[_Step]:
        """Empty if no outcome is good."""
        counts: Counts = {counted: np.zeros(1, np.int8) for counted in self.users}
        rows = _Rows(np.array([self.statement.drawn], np.int8), np.array([self.won - 1], np.int16), counts)
        free, steps = self.statement.cards, []
        for pile in piles:
            free, lefts = free & ~pile, rows.left
            sources, takes = self._moves(rows, pile, free)
            rows = self._after(rows.at(sources), pile, takes)
            highest = self._highest(rows, free)
            self._judge(rows, highest)
            if not len(living := np.flatnonzero(rows.alive)):
                return []
            self._forget(rows, highest, free)
            self._sort_twin_suits(rows, free)
            rows, targets = rows.at(living).distinct()
            steps.append(_Step(pile, lefts, sources[living].astype(np.int32), takes[living], targets))
        return steps

    def _moves(self, rows: _Rows, pile: int, free: int) -> tuple[Ints, Ints]:
        """Each row with each number of the pile's cards that leaves a hand which can be filled."""
        later = rows.left[:, None] - np.arange(self.statement.reach(pile) + 1, dtype=np.int8)
        is_possible = (later >= 0) & (later <= self.statement.reach(free))
        self.work.add(int(is_possible.sum()), len(rows.counts) + self.row_cost)
        sources, takes = np.nonzero(is_possible)
        return sources, takes.astype(np.int8)

    def _after(self, rows: _Rows, pile: int, takes: Ints) -> _Rows:
        counts = rows.counts
        for counted in self.users:
            if isinstance(counted, Alike):
                for block in (each for each in counted.blocks if each & pile):
                    counts[counted, block] = counts.get((counted, block), 0) + takes
                    counts[counted] = np.maximum(counts[counted], counts[counted, block])
            elif counted & pile:
                counts[counted] = counts[counted] + takes
        return _Rows(rows.left - takes, rows.alive, counts)

    def _highest(self, rows: _Rows, free: int) -> Counts:
        """The most that each count can still come to."""
        highest: Counts = {}
        for column, values in rows.counts.items():
            if not isinstance(column, Alike):
                cards = column[1] if isinstance(column, tuple) else column
                highest[column] = values + np.minimum(rows.left, self.statement.reach(cards & free))
        for alike in self.statement.alikes:
            begun = [highest[alike, block] for block in alike.blocks if (alike, block) in highest]
            fresh = max(self.statement.reach(block & free) * ((alike, block) not in highest) for block in alike.blocks)
            highest[alike] = np.maximum.reduce([rows.counts[alike], np.minimum(rows.left, fresh), *begun])
        return highest

    def _judge(self, rows: _Rows, highest: Counts) -> None:
        """A count that was closed at an earlier step has had its say in `alive`."""
        is_won = rows.alive == self.won
        for number, way in enumerate(self.ways):
            is_sure = is_alive = rows.alive & 1 << number > 0
            for count in (each for each in way if each.of in highest):
                bounds = rows.counts[count.of], highest[count.of]
                is_alive, is_sure = is_alive & count.may_hold(*bounds), is_sure & count.must_hold(*bounds)
            rows.alive &= ~((~is_alive).astype(np.int16) << number)
            is_won |= is_sure
        rows.alive[is_won] = self.won

    def _forget(self, rows: _Rows, highest: Counts, free: int) -> None:
        """Drop the counts that no later card changes, and round down those that can pass no threshold."""
        before, rows.counts = rows.counts, {}
        for column, values in before.items():
            counted, cards = column if isinstance(column, tuple) else (column, column)
            if isinstance(cards, int) and not cards & free:
                continue
            floor, is_needed = self.floors[counted].take(before[counted]), rows.alive & self.users[counted] > 0
            if isinstance(column, Alike):
                rows.counts[column] = floor * is_needed
            else:
                may_pass = self.floors[counted].take(highest[column]) > floor
                rows.counts[column] = np.where(may_pass, values, 0 if isinstance(column, tuple) else floor) * is_needed

    def _sort_twin_suits(self, rows: _Rows, free: int) -> None:
        """Suits whose remaining cards no set tells apart may swap their counts."""
        twins: dict[tuple[int, ...], list[Column]] = {}
        for block in Alike.SUIT.blocks:
            if (Alike.SUIT, block) in rows.counts:
                lowest_card = block & -block
                remaining = tuple((cards & block & free) // lowest_card for cards in (free, *self.statement.sets))
                twins.setdefault(remaining, []).append((Alike.SUIT, block))
        for columns in twins.values():
            for last in range(len(columns) - 1, 0, -1):
                for one, other in pairwise(columns[: last + 1]):
                    pair = rows.counts[one], rows.counts[other]
                    rows.counts[one], rows.counts[other] = np.minimum(*pair), np.maximum(*pair)
