"""Loot tables that roll each other."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from calculators.engine.caches import cached_property
from calculators.engine.errors import EngineError
from calculators.engine.loot.table import Mode, whole_of

MAX_TABLES, MAX_ROWS, MAX_DEPTH = 60, 1000, 10  # the depth counts the tables under the one that is opened
MAX_ROLLS, MAX_AMOUNT = 10_000, 10**9


class Span(NamedTuple):
    """Each whole number from `low` to `high` is as likely."""

    low: int
    high: int

    @property
    def size(self) -> int:
        return self.high - self.low + 1

    @property
    def mean(self) -> float:
        return (self.low + self.high) / 2

    @property
    def variance(self) -> float:
        return (self.size**2 - 1) / 12

    @property
    def above_zero(self) -> float:
        """The chance that it is."""
        return 1.0 if self.low else self.high / self.size


ONE = Span(1, 1)


@dataclass
class CircleError(EngineError):
    tables: list[str]  # each rolls the next, and the last is the first again


@dataclass
class TooDeepError(EngineError):
    tables: list[str]  # each rolls the next


@dataclass(frozen=True)
class Slot:
    """A row as its author wrote it."""

    name: str  # of an item, or of a table to roll `amount` times
    value: Fraction | None  # a weight, or a chance from 0 to 1; None if it fires on every roll
    amount: Span = ONE
    price: Fraction | None = None  # of one unit
    is_nothing: bool = False


@dataclass(frozen=True)
class Table:
    mode: Mode
    slots: Sequence[Slot]


@dataclass(frozen=True, eq=False)
class Branch:
    """A row that names an item or a table, with its chance on one roll of its own table."""

    table: str
    name: str
    chance: Fraction
    amount: Span
    price: Fraction | None
    is_table: bool
    is_picked: bool  # by the roll that it shares with other rows; otherwise it fires whatever they do

    @cached_property
    def roughly(self) -> float:
        """Its chance."""
        return float(self.chance)

    @cached_property
    def missed(self) -> float:
        """What its chance lacks of 1."""
        return (self.chance.denominator - self.chance.numerator) / self.chance.denominator

    @cached_property
    def can_fire(self) -> bool:
        return bool(self.chance and self.amount.high)

    @cached_property
    def mean(self) -> float:
        """The units or rolls that it gives on one roll of its table."""
        return self.roughly * self.amount.mean


class Tree:
    """The tables that opening `root` can roll."""

    def __init__(self, tables: Mapping[str, Table], root: str) -> None:
        self.root, self.modes = root, {name: table.mode for name, table in tables.items()}
        calls = {name: [slot.name for slot in table.slots if slot.name in tables] for name, table in tables.items()}
        callees_first = _callees_first(calls)
        _check_depth(calls, callees_first, root)
        reached = {root}
        for name in reversed(callees_first):
            reached.update(calls[name] if name in reached else ())
        self.branches = {name: _branches(name, tables) for name in tables if name in reached}
        self.callees_first = [name for name in callees_first if name in reached]

    @cached_property
    def leaves(self) -> dict[str, list[Branch]]:
        """The rows of each item."""
        leaves: dict[str, list[Branch]] = {}
        for branches in self.branches.values():
            for branch in branches:
                if not branch.is_table:
                    leaves.setdefault(branch.name, []).append(branch)
        return leaves

    @cached_property
    def mean_rolls(self) -> dict[str, float]:
        """Of each table, in one opening."""
        rolls = dict.fromkeys(self.branches, 0.0) | {self.root: 1.0}
        for name in reversed(self.callees_first):
            for branch in self.branches[name]:
                if branch.is_table:
                    rolls[branch.name] += rolls[name] * branch.mean
        return rolls

    @cached_property
    def unpicked(self) -> dict[str, float]:
        """The chance that a table's shared roll picks none of its branches."""
        picked = {name: [each.chance for each in own if each.is_picked] for name, own in self.branches.items()}
        return {name: float(1 - sum(chances)) for name, chances in picked.items()}

    def mean_from(self, branch: Branch) -> float:
        """The units that this row gives in one opening."""
        return self.mean_rolls[branch.table] * branch.mean


def _callees_first(calls: Mapping[str, list[str]]) -> list[str]:
    try:
        return list(TopologicalSorter(calls).static_order())
    except CycleError as error:
        circle = error.args[1][:0:-1]  # graphlib lists each table before its caller, and the first one twice
        start = circle.index(min(circle, key=list(calls).index))
        raise CircleError([*circle[start:], *circle[: start + 1]]) from None


def _check_depth(calls: Mapping[str, list[str]], callees_first: list[str], root: str) -> None:
    longest: dict[str, list[str]] = {}
    for name in callees_first:
        longest[name] = [name, *max((longest[callee] for callee in calls[name]), key=len, default=[])]
    if len(longest[root]) > MAX_DEPTH + 1:
        raise TooDeepError(longest[root])


def _branches(name: str, tables: Mapping[str, Table]) -> list[Branch]:
    table = tables[name]
    whole = whole_of([slot.value for slot in table.slots if slot.value is not None], table.mode) or 1
    return [
        Branch(
            table=name,
            name=slot.name,
            chance=Fraction(1) if slot.value is None else slot.value / whole,
            amount=slot.amount,
            price=slot.price,
            is_table=slot.name in tables,
            is_picked=slot.value is not None and table.mode is not Mode.INDEPENDENT,
        )
        for slot in table.slots
        if not slot.is_nothing or slot.name in tables
    ]
