"""How each starting hand fares against the ranges that it meets, for many showdowns at once.

Two hands come from the exact table. Three come from a fit that generate.py makes: the weight with which hands a, b and
c can be dealt together and finish in that order is Σ ties[t, r] · places[0, a, r] · places[1, b, r] · places[2, c, r]
over r. Here equal hands are put in a random order, and t says which neighbours were equal. A whole range then costs no
more than one hand.
"""

from functools import cache
from itertools import permutations
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.combos import COMBO_MASKS
from calculators.engine.holdem.exact.preflop import BOARDS, MODELS, heads_up
from calculators.engine.holdem.ranges.model import CELL_OF, CELL_SIZES
from calculators.engine.shove.endings import orders

Reals = NDArray[np.floating[Any]]  # of single precision while the solver runs
FIT = Path(__file__).parent / "data" / "three_way.npz"
CELLS = 169
LEAST_WEIGHT = 1e-9
TIES = ((2, 1, 0), (1, 1, 0), (1, 0, 0), (0, 0, 0))  # the strengths by place: none, the first two, the last two, all
FINISHES = tuple(permutations(range(3)))  # each gives the players by place


class Fit(NamedTuple):
    ties: Reals  # [tie, r]
    places: Reals  # [cell, place and r]


@cache
def two_way() -> Reals:
    """[rival's cell, order of own hand and rival's, own cell] -> its chance, times the share that can be dealt."""
    can_meet = COMBO_MASKS[MODELS, None] & COMBO_MASKS == 0
    won, tied = heads_up()[..., 0] / BOARDS, heads_up()[..., 1] / BOARDS
    by_order = {(1, 0): won, (0, 0): tied, (0, 1): can_meet - won - tied}
    mean_of_cell = np.eye(CELLS)[CELL_OF] / CELL_SIZES
    table = np.array([by_order[own, rival] @ mean_of_cell for own, rival in orders(2)])
    return np.ascontiguousarray(table.transpose(2, 0, 1), np.float32)


@cache
def dealt_beside() -> Reals:
    """[cell, cell in hand] -> the chance that somebody else is dealt the first."""
    combos = two_way().sum(axis=1, dtype=float) * CELL_SIZES[:, None]
    return np.asarray(combos / combos.sum(axis=0), np.float32)


@cache
def three_way() -> Fit:
    with np.load(FIT) as fit:
        return Fit(fit["ties"], np.concatenate(fit["places"], axis=1))


@cache
def order_of_finish() -> Ints:
    """[finish, tie] -> its place in `orders`."""
    known = orders(3).tolist()
    return np.array(
        [[known.index([tie[finish.index(player)] for player in range(3)]) for tie in TIES] for finish in FINISHES]
    )


class Outlook(NamedTuple):
    """Of showdowns with one number of players."""

    by_hand: Reals  # [showdown, player, its cell] -> mean payoff
    chances: Floats  # [showdown, order]


def _as_chances(weights: Reals) -> Floats:
    possible = np.maximum(weights, 0, dtype=float)  # the fit may dip under zero for what hardly ever happens
    return np.asarray(possible / possible.sum(axis=-1, keepdims=True))


class TwoWay:
    def __init__(self, payoffs: Reals) -> None:
        """[showdown, player, order]"""
        turned = [orders(2).tolist().index([second, first]) for first, second in orders(2)]
        self.own_payoffs = np.stack([payoffs[:, 0], payoffs[:, 1, turned]], axis=1)[:, :, None]

    def outlook(self, ranges: Reals) -> Outlook:
        """From [showdown, player, cell] -> weighted combos."""
        rivals = ranges[:, ::-1].reshape(-1, CELLS)
        weights = (rivals @ two_way().reshape(CELLS, -1)).reshape(len(ranges), 2, -1, CELLS)
        by_hand = (self.own_payoffs @ weights)[:, :, 0] / weights.sum(axis=2)
        return Outlook(by_hand, _as_chances((weights[:, 0] @ ranges[:, 0, :, None])[..., 0]))


class ThreeWay:
    def __init__(self, payoffs: Reals) -> None:
        """[showdown, player, order]"""
        self.worst, self.best = payoffs.min(axis=2, keepdims=True), payoffs.max(axis=2, keepdims=True)
        self.payoff_terms = np.ascontiguousarray((payoffs[..., order_of_finish()] @ three_way().ties).swapaxes(0, 2))

    def outlook(self, ranges: Reals) -> Outlook:
        """From [showdown, player, cell] -> weighted combos."""
        fit, count = three_way(), len(ranges)
        placed = (ranges.reshape(-1, CELLS) @ fit.places).reshape(count, 3, 3, -1)  # [showdown, player, place, r]
        paid, dealt = np.zeros_like(placed), np.zeros_like(placed)  # what the other two bring to a player in a place
        by_order = np.zeros((count, len(orders(3))))
        for number, finish in enumerate(FINISHES):
            first, second, third = (placed[:, player, place] for place, player in enumerate(finish))
            for place, others in enumerate([second * third, first * third, first * second]):
                paid[:, finish[place], place] += others * self.payoff_terms[number, finish[place]]
                dealt[:, finish[place], place] += others
            by_order[:, order_of_finish()[number]] += (first * second * third) @ fit.ties.T
        dealt *= fit.ties.sum(axis=0)
        payoff, weight = (part.reshape(3 * count, -1) @ fit.places.T for part in (paid, dealt))
        # Aces against two ranges of aces alone can't be dealt, and there the fit is one error over another.
        by_hand = (payoff / np.maximum(weight, LEAST_WEIGHT)).reshape(count, 3, CELLS)
        return Outlook(by_hand.clip(self.worst, self.best), _as_chances(by_order))
