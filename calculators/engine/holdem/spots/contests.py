"""Showdowns for nested pots. With the seats in order from the deepest stack, each pot is between the first few."""

from dataclasses import dataclass

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.evaluator import RANK_PAIRS, Boards, Tables, bit_in_suit, rank_pair
from calculators.engine.jit import inline, kernel
from calculators.engine.winners import settle


@dataclass(frozen=True)
class Contest:
    """What a method of counting one pot returns."""

    seats: Floats  # [seat in the pot, column of `engine.winners`]
    margin: float | None = None  # of a simulation


def empty_sums(sizes: Ints) -> Floats:
    """[pot, set of winners as bits]"""
    return np.zeros((len(sizes), 1 << sizes.max()))


def columns_of(by_winners: Floats, size: int) -> Floats:
    """From one pot's sums, in the last axis, to the columns of its seats."""
    return settle(by_winners[..., : 1 << size])


@kernel
def show_down(tables: Tables, boards: Boards, hands: Ints, weights: Floats, sizes: Ints, sums: Floats) -> None:
    """Add deals to the sums. `hands` has two rows of cards for each seat; `sizes` are the pots' seats, rising."""
    deals, pot = len(weights), 0
    best, winners = np.zeros(deals, np.uint16), np.zeros(deals, np.uint16)
    for seat in range(sizes[-1]):
        strengths, bit = _strengths(tables, boards, hands[2 * seat], hands[2 * seat + 1]), np.uint16(1 << seat)
        for deal in range(deals):
            own, top = strengths[deal], best[deal]
            winners[deal] = (winners[deal] if own <= top else np.uint16(0)) | (bit if own >= top else np.uint16(0))
            best[deal] = max(own, top)
        if seat + 1 == sizes[pot]:
            by_winners, pot = sums[pot], pot + 1
            for deal in range(deals):
                by_winners[winners[deal]] += weights[deal]


@inline
def _strengths(tables: Tables, boards: Boards, first: Ints, second: Ints) -> Ints:
    """The arithmetic in loops that vectorise, and the lookups in another."""
    (rows, suits, suited), plain, flush = boards, tables.plain.ravel(), tables.flush
    places, found = np.empty(len(rows), np.uint32), np.empty(len(rows), np.uint16)
    for deal in range(len(rows)):
        places[deal] = rows[deal] * RANK_PAIRS + rank_pair(np.uint8(first[deal] >> 2), np.uint8(second[deal] >> 2))
    for deal in range(len(rows)):
        found[deal] = suited[deal] | bit_in_suit(first[deal], suits[deal]) | bit_in_suit(second[deal], suits[deal])
    for deal in range(len(rows)):
        found[deal] = max(plain[places[deal]], flush[found[deal]])
    return found
