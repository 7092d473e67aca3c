"""Lundberg's bound on ever losing a bankroll: exp(−R · bankroll), where R > 0 solves E[exp(−R · result)] = 1."""

import math
from fractions import Fraction

import numpy as np

from calculators.engine.chance import uncertain
from calculators.engine.poker.tournaments.payouts import Outcomes

HALVINGS = 64
LOG_RANGE = 200  # below the largest that R can be


def ruin_rate(outcomes: Outcomes, mean: Fraction) -> float:
    """R, for a tournament with this mean result. It is 0 if ruin is certain, and infinite if no result is a loss."""
    worst = outcomes.results[0]
    if worst >= 0:
        return math.inf
    if mean <= 0:
        return 0.0
    high = math.log((1 - math.log(outcomes.chances[0])) / -worst)  # the worst result alone then brings the mean past 1
    low = high - LOG_RANGE
    for _ in range(HALVINGS):
        middle = (low + high) / 2
        if _risk_premium(outcomes, math.exp(middle)) < float(mean):
            low = middle
        else:
            high = middle
    return math.exp(low)


def _risk_premium(outcomes: Outcomes, rate: float) -> float:
    """E[exp(−Rx) − 1 + Rx] / R, which equals the mean at the root. Its terms are positive, so none cancel."""
    powers = -rate * outcomes.results
    terms = np.where(np.abs(powers) < 1e-5, powers**2 / 2 * (1 + powers / 3), np.expm1(powers) - powers)
    return float(outcomes.chances @ terms) / rate


def ruin_risk(rate: float, bankroll: Fraction) -> float:
    if math.isinf(rate):
        return 0.0
    return uncertain(math.exp(-rate * bankroll)) if rate and bankroll else 1.0


def bankroll_for(rate: float, risk: Fraction) -> float | None:
    """None if no bankroll is enough."""
    return -math.log(risk) / rate if rate else None
