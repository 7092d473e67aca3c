"""Ranges: a weight for each of the 1,326 combos, seen through the grid of 169 starting hands."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.caches import cached_property
from calculators.engine.holdem.combos import COMBO_INDEX, COMBO_MASKS, COMBOS, HIGH, LOW, combos_outside
from calculators.engine.playing_cards.deck import ACE, RANKS, Cards, mask_of
from calculators.engine.playing_cards.ranking import Rules


def cell(high: int, low: int, suited: bool) -> int:
    """A starting hand's place in the grid, row by row from AA, with the suited hands above the diagonal."""
    row, column = (high, low) if suited else (low, high)
    return 13 * (ACE - row) + ACE - column


def _name(row: int, column: int) -> str:
    return RANKS[max(row, column)] + RANKS[min(row, column)] + ("" if row == column else "s" if row > column else "o")


HAND_NAMES = tuple(_name(row, column) for row in range(ACE, -1, -1) for column in range(ACE, -1, -1))
CELL_OF: Ints = np.array([cell(high.rank, low.rank, high.suit == low.suit) for high, low in COMBOS])
CELL_COMBOS: tuple[Ints, ...] = tuple(np.flatnonzero(place == CELL_OF) for place in range(169))
CELL_SIZES: Ints = np.bincount(CELL_OF)


@dataclass(frozen=True, eq=False)
class Range:
    weights: Floats

    @classmethod
    def of_hand(cls, cards: Cards) -> "Range":
        weights = np.zeros(len(COMBOS))
        weights[COMBO_INDEX[cards[0], cards[1]]] = 1
        return cls(weights)

    @classmethod
    def of_cells(cls, cells: Iterable[int]) -> "Range":
        return cls(np.isin(CELL_OF, list(cells)).astype(np.float64))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Range) and np.array_equal(self.weights, other.weights)

    def __hash__(self) -> int:
        return hash(self.weights.tobytes())

    def without(self, cards: Iterable[int]) -> "Range":
        mask = mask_of(cards)
        return Range(self.weights * combos_outside(mask)) if mask & self._cards else self

    @cached_property
    def _cards(self) -> int:
        return int(np.bitwise_or.reduce(COMBO_MASKS[self.held]))

    @cached_property
    def held(self) -> Ints:
        """The combos that have any weight."""
        return np.nonzero(self.weights != 0)[0]

    @cached_property
    def combos(self) -> float:
        return math.fsum(self.weights[self.held].tolist())

    @property
    def share(self) -> float:
        return self.combos / len(COMBOS)

    def share_in(self, rules: Rules) -> float:
        """Of the combos in this game's deck."""
        return self.combos / math.comb(len(rules.deck), 2)

    @property
    def hand(self) -> Cards | None:
        """The two cards, if the range is a single combo."""
        return COMBOS[self.held[0]] if len(self.held) == 1 else None

    @property
    def is_random(self) -> bool:
        return len(self.held) == len(COMBOS) and bool((self.weights == 1).all())

    @property
    def is_weighted(self) -> bool:
        return bool((self.weights[self.held] != 1).any())

    @property
    def by_cell(self) -> Floats:
        """The weighted combos of each starting hand."""
        return np.bincount(CELL_OF, self.weights, 169).astype(np.float64)

    @property
    def fill(self) -> Floats:
        """How much of each starting hand is held, from 0 to 1."""
        return self.by_cell / CELL_SIZES

    def whole_weights(self) -> Ints:
        """The weights in proportion as integers, whose sums and differences are exact."""
        if not self.is_weighted:
            return self.weights.astype(np.int64)
        scaled = self.weights / self.weights.max()
        return np.array(np.ceil(scaled if (scaled[self.held] == 1).all() else scaled * 2.0**50), np.int64)

    def as_matrix(self) -> Ints:
        """The whole weights by first and second card."""
        matrix = np.zeros((52, 52), dtype=np.int64)
        matrix[HIGH, LOW] = matrix[LOW, HIGH] = self.whole_weights()
        return matrix


RANDOM = Range(np.ones(len(COMBOS)))


@cache
def every_hand(rules: Rules) -> Range:
    """Any two cards of this game's deck."""
    return RANDOM.without(rules.absent)
