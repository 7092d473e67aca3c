"""A range street by street: a filter says which of its combos go on, and with what weight."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, NamedTuple

import numpy as np

from calculators.engine.arrays import Flags, Floats
from calculators.engine.caches import cached_property
from calculators.engine.chance import ROUNDING
from calculators.engine.errors import EngineError
from calculators.engine.holdem.answers.breakdown import Breakdown, Group, break_down, groups_of
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.holdem.ranges.writer import write_range
from calculators.engine.holdem.spots.spot import BlockedRangeError, check_cards
from calculators.engine.playing_cards.deck import Cards
from calculators.engine.units import INTERNAL, Unit

FLOP = 3  # a street goes by the cards on the board
COMPARISONS: dict[str, tuple[Callable[[Floats, float], Flags], float]] = {
    ">=": (operator.ge, -ROUNDING),
    ">": (operator.gt, ROUNDING),
    "<=": (operator.le, ROUNDING),
    "<": (operator.lt, -ROUNDING),
}


@dataclass
class EmptyFilterError(EngineError):
    seat: int
    street: int


@dataclass
class FilterBlockedError(EngineError):
    """All that a filter kept needs the next street's card."""

    seat: int
    street: int


@dataclass(frozen=True)
class Threshold:
    sign: str  # a key of COMPARISONS
    equity: Fraction

    def passed_by(self, equities: Floats) -> Flags:
        """A combo that meets no hand has no equity, and passes nothing."""
        compare, allowance = COMPARISONS[self.sign]
        return compare(equities, float(self.equity) + allowance)


Filter = tuple[tuple[Group | Threshold, Fraction], ...]  # each part with its weight; none keeps everything
Filters = Mapping[int, Filter]


class Row(NamedTuple):
    """A group within a stage."""

    combos: float
    share: float
    continues: float


@dataclass(frozen=True)
class Stage:
    """A range on one street."""

    board: Cards
    before: Range  # as it arrives
    kept: Filter = ()
    equities: Floats | None = None  # against the other range as it arrives; only a threshold needs them

    @cached_property
    def groups(self) -> dict[Group, Flags]:
        return groups_of(self.before, self.board)

    @cached_property
    def after(self) -> Range:
        if not self.kept:
            return self.before
        weights = np.max([float(weight) * self._fitting(part) for part, weight in self.kept], axis=0)
        return Range(self.before.weights * weights)

    def _fitting(self, part: Group | Threshold) -> Flags:
        if not isinstance(part, Threshold):
            return self.groups[part]
        assert self.equities is not None
        return part.passed_by(self.equities)

    @cached_property
    def rows(self) -> dict[Group, Row]:
        """Of the groups that the range has."""
        flags = np.array(list(self.groups.values()))
        sums = zip(
            self.groups, (flags @ self.before.weights).tolist(), (flags @ self.after.weights).tolist(), strict=True
        )
        return {group: Row(held, min(held / self.before.combos, 1), kept / held) for group, held, kept in sums if held}

    @property
    def continues(self) -> float:
        return self.after.combos / self.before.combos


def has_threshold(kept: Filter) -> bool:
    return any(isinstance(part, Threshold) for part, _ in kept)


def arriving(seat: int, hands: Range, earlier: list[Stage], out: Cards) -> Range:
    """What the earlier streets and the cards that are now out leave of a range."""
    left = (earlier[-1].after if earlier else hands).without(out)
    if len(left.held):
        return left
    filtered = [len(stage.board) for stage in earlier if stage.kept]
    raise FilterBlockedError(seat, filtered[-1]) if filtered else BlockedRangeError(seat)


def checked(seat: int, stage: Stage) -> Stage:
    if not len(stage.after.held):
        raise EmptyFilterError(seat, len(stage.board))
    return stage


def narrow(hands: Range, filters: Filters, board: Cards, dead: Cards = ()) -> list[Stage]:
    """A range alone, so with no thresholds: a stage for each street that the board has reached."""
    stages: list[Stage] = []
    for street in range(FLOP, len(board) + 1):
        before = arriving(0, hands, stages, board[:street] + dead)
        stages.append(checked(0, Stage(board[:street], before, filters.get(street, ()))))
    return stages


@dataclass(frozen=True)
class Ticked:
    combos: Annotated[float, Unit.COMBOS, "What this street's filter keeps, by weight."]
    share: Annotated[float, Unit.SHARE, "Their part of the range as it arrives on this street."]
    text: Annotated[str, "Those hands in standard notation, for use with the same board and dead cards."]


@dataclass(frozen=True)
class Narrowed(Breakdown):
    """The range as it arrives on the present street."""

    ticked: Annotated[Ticked | None, "What goes on from this street; null if it has no filter."]
    stages: Annotated[list[Stage], INTERNAL] = field(repr=False)


def narrowed(hands: Range, filters: Filters, board: Cards, dead: Cards = ()) -> Narrowed:
    check_cards(board, dead)
    stages = narrow(hands, filters, board, dead)
    arrived, ticked = break_down(stages[-1].before if stages else hands, board, dead), None
    if stages and (now := stages[-1]).kept:
        ticked = Ticked(now.after.combos, now.continues, write_range(now.after, board + dead))
    return Narrowed(**vars(arrived), ticked=ticked, stages=stages)
