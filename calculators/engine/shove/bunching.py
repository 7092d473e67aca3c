"""What the folded cards do to the board. Players fold low cards, so after seven folds the board runs high.

A fold's tilt says how much likelier each hand is to be still in the deck, and so each rank. To first order, a hand's
share of the pot then moves by the tilt of its own ranks, times the covariance between that share and the number of such
cards on the board. One covariance serves all hands. Between equal stacks of 5 big blinds, this moves the gain of a
close call by a quarter of a big blind.
"""

from functools import cache
from math import factorial

import numpy as np

from calculators.engine.holdem.ranges.model import CELL_SIZES, HAND_NAMES
from calculators.engine.playing_cards.deck import RANKS
from calculators.engine.shove.endings import orders
from calculators.engine.shove.showdowns import Outlook, Reals

PAIRING = 0.11  # that covariance, fitted so that the gains of close hands are those of real deals


@cache
def _luck_of_tilt() -> Reals:
    """[cell, cell]: from the log of a tilt, through the ranks' tilts that fit it best, to each hand's gain in share."""
    copies = np.array([[name[:2].count(rank) for rank in RANKS] for name in HAND_NAMES])
    root = np.sqrt(CELL_SIZES)
    by_rank = np.linalg.pinv(copies * root[:, None]) * root
    return np.asarray(PAIRING * (copies > 0) @ (by_rank - by_rank.mean(axis=0)), np.float32).T


def _leanings(players: int) -> Reals:
    """[player, order] -> what a unit of luck does to the order's chance: it moves the player from last to first."""
    strengths = orders(players).T
    has_no_tie = strengths.max(axis=0) == players - 1
    moves = (strengths == players - 1).astype(int) - (strengths == 0)
    return np.asarray(has_no_tie * moves / factorial(players - 1), np.float32)


class Bunching:
    def __init__(self, payoffs: Reals) -> None:
        """[showdown, player, order]"""
        self._leanings = _leanings(payoffs.shape[1])
        self._swings = payoffs @ self._leanings.T  # [showdown, player, the player who has the luck]

    def corrected(self, outlook: Outlook, ranges: Reals, tilt: Reals) -> Outlook:
        """`ranges` is [showdown, player, cell] and adds up to 1; `tilt` is [showdown, cell], from all who folded."""
        luck = np.log(tilt) @ _luck_of_tilt()
        mean_luck = ranges @ luck[:, :, None]
        own_swings = self._swings.diagonal(axis1=1, axis2=2)[..., None]
        changes = self._swings @ mean_luck + own_swings * (luck[:, None] - mean_luck)
        return Outlook(outlook.by_hand + changes, outlook.chances + mean_luck[..., 0] @ self._leanings)
