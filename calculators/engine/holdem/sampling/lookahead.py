"""How often a dealer should offer each hand, given that later seats still need cards.

Dealt by their own weights, the first seats take the cards that the last ones can't do without, and most deals end up
counting for almost nothing. So a hand is offered less often the more the later seats want its cards. That demand is
estimated by belief propagation: each seat bids for each card the odds that it holds it, at the others' prices.
The estimate only steers the sampling. Each deal's weight undoes it, so a poor one costs precision and nothing else.
"""

from collections.abc import Sequence

import numpy as np

from calculators.engine.arrays import Floats
from calculators.engine.holdem.combos import HIGH, LOW
from calculators.engine.holdem.ranges.model import Range

ROUNDS, SETTLED = 20, 0.003
HIGHEST_BID = 1e9  # of a seat that has no hand without the card


def offers(seats: Sequence[Range]) -> list[Floats]:
    """For each seat, the share of offers that goes to each hand it holds."""
    weights = np.array([hands.as_matrix() for hands in seats], np.float64).reshape(-1, 52, 52)
    bids = np.zeros((len(seats), 52))
    for _ in range(ROUNDS):
        change = (_bids(weights, 1 / (1 + bids.sum(axis=0) - bids)) - bids) / 2
        bids += change
        if np.abs(change).max(initial=0) < SETTLED:
            break
    found = []
    for seat, hands in enumerate(seats):
        free, first, second = 1 / (1 + bids[seat + 1 :].sum(axis=0)), HIGH[hands.held], LOW[hands.held]
        wanted = weights[seat, first, second] * free[first] * free[second]
        found.append(wanted / wanted.sum())
    return found


def _bids(weights: Floats, free: Floats) -> Floats:
    """[seat, card] -> its hands with the card over those without, by weight, if the other cards are so often free."""
    partners = np.einsum("sab,sb->sa", weights, free)
    holding = partners * free
    without = holding.sum(axis=1, keepdims=True) / 2 - holding
    return np.asarray(partners / np.maximum(without, partners / HIGHEST_BID + 1e-300))
