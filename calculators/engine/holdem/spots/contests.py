"""Showdowns for nested pots. With the seats in order from the deepest stack, each pot is between the first few."""

from dataclasses import dataclass

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.evaluator import Boards, Tables, strength_on
from calculators.engine.jit import kernel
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
def show_down(tables: Tables, boards: Boards, combos: Ints, weights: Floats, sizes: Ints, sums: Floats) -> None:
    """Add deals to the sums. Each has a board and a column of combos[seat]; `sizes` are the pots' seats, rising."""
    best, winners = np.zeros(len(weights), np.int64), np.zeros(len(weights), np.int64)
    rows, suits, suited = boards
    pot = 0
    for seat in range(sizes[-1]):
        for deal in range(len(weights)):
            strength = strength_on(tables, rows[deal], suits[deal], suited[deal], combos[seat, deal])
            winners[deal] = winners[deal] * (strength <= best[deal]) | (strength >= best[deal]) << seat
            best[deal] = max(best[deal], strength)
        if seat + 1 == sizes[pot]:
            for deal in range(len(weights)):
                sums[pot, winners[deal]] += weights[deal]
            pot += 1
