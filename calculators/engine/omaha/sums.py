"""What every method adds its showdowns to, and the tally that comes of it.

A showdown is two sets of seats, as bits: the best high hands, and the best lows, which may be none. Each figure of a
seat depends on one set at a time, so weights are summed by each of a few sets, and not by pairs of them.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from calculators.engine.arrays import Floats
from calculators.engine.holdem.spots.tally import Tally
from calculators.engine.jit import count_bits, inline
from calculators.engine.omaha.spot import Spot
from calculators.engine.playing_cards.ranking import Kind
from calculators.engine.winners import LOSE, SPLIT, TIE, WIN, pot_shares, settle

# The sets: the high hands where there is no low, and where there is one; the lows; both together; and the seats that
# share one half and miss the other.
HIGH_ALONE, HIGH_HALF, LOW_HALF, PAID, QUARTERED = range(5)
# A seat's further columns, after those of `engine.winners`.
WINS_HIGH, WINS_LOW, IS_QUARTERED = range(4, 7)


class Sums(NamedTuple):
    by_set: Floats  # [which set, the seats in it]
    kinds: Floats  # [the watched seat's kind of hand]
    by_card: Floats  # [card to come, the watched seat's WIN and LOSE], each a part of the pot


@dataclass(frozen=True)
class SplitTally(Tally):
    """Its seats have the further columns."""

    low_chance: float = 0.0


def no_sums(spot: Spot) -> Sums:
    return Sums(np.zeros((QUARTERED + 1, 1 << len(spot.seats))), np.zeros(len(Kind)), np.zeros((52, 4)))


@inline
def add_showdown(by_set: Floats, high: Any, low: Any, weight: float) -> None:
    high, low = np.uint32(high), np.uint32(low)
    has_low = np.uint32(low != 0)
    only_high, only_low = np.uint32(high & ~low), np.uint32(low & ~high)
    quartered = only_high * np.uint32(count_bits(high) > 1) | only_low * np.uint32(count_bits(low) > 1)
    by_set[has_low, high] += weight
    by_set[LOW_HALF, low] += weight
    by_set[PAID, (high | low) * has_low] += weight
    by_set[QUARTERED, quartered * has_low] += weight


@inline
def share_of(seat: int, high: Any, low: Any) -> float:
    """With no low, the high hands take its half too."""
    high, low = np.int64(high), np.int64(low if low else high)
    return ((high >> seat & 1) / count_bits(high) + (low >> seat & 1) / count_bits(low)) / 2  # type: ignore[no-any-return]


@inline
def add_card(by_card: Floats, card: Any, share: float, weight: float) -> None:
    by_card[card, WIN] += weight * share
    by_card[card, LOSE] += weight * (1 - share)


def pots_won(by_set: Floats) -> Floats:
    halves = 2 * by_set[HIGH_ALONE] + by_set[HIGH_HALF] + by_set[LOW_HALF]
    return np.asarray(halves @ pot_shares(len(halves).bit_length() - 1) / 2)


def seat_columns(by_set: Floats) -> Floats:
    """A win is the whole pot alone, and a tie any part of it."""
    alone, high, low, paid, quartered = settle(by_set)
    columns = alone + paid
    columns[:, SPLIT] = (pots_won(by_set) - columns[:, WIN]) * (columns[:, TIE] > 0)
    further = [each[:, WIN] + each[:, TIE] for each in (alone + high, low, quartered)]
    return np.column_stack([columns, *further])


def low_chance(by_set: Floats) -> float:
    with_low, without = by_set[HIGH_HALF].sum(), by_set[HIGH_ALONE].sum()
    return float(with_low / (with_low + without))


def exact_tally(spot: Spot, sums: Sums) -> SplitTally:
    by_card = sums.by_card if len(spot.board) in (3, 4) else None
    return SplitTally(
        seat_columns(sums.by_set), sums.kinds, round(sums.kinds.sum()), by_card, None, low_chance(sums.by_set)
    )
