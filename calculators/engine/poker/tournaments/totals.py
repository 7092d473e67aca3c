"""The chances and quantiles of the result of many tournaments. Each is read from a window that just holds it."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction

import numpy as np
from scipy.special import logsumexp

from calculators.engine.chance import uncertain
from calculators.engine.poker.tournaments.near_ties import narrowed
from calculators.engine.poker.tournaments.payouts import Outcomes
from calculators.engine.poker.tournaments.window import Draws, Window

FINEST_UNITS = 10**12  # in one of money
LEFT_BELOW, LEAST_HELD = 1e-13, 1e-3  # so far apart that what lies below a window fades faster than damping lifts it
MOST_SLACK = 4  # a window serves a question that needs at least a quarter of it
MOST_KEPT_CELLS = 2**18
NEARLY_ALL = 1 - 1e-7
QUANTILE_NOISE = 2e-6
RATES = 200


class Totals:
    """Ask from the highest results down: a large window is dropped for the next."""

    def __init__(self, outcomes: Outcomes, count: int) -> None:
        least = outcomes.prizes[0]
        self.unit, prizes = _in_common_units([prize - least for prize in outcomes.prizes])
        self._worst = count * (least - outcomes.buy_in)
        self._best = count * (outcomes.prizes[-1] - outcomes.buy_in)
        self._draws = Draws(np.array(prizes, float), outcomes.chances, count)
        self._sum = _Sum(self._draws)

    def below(self, result: Fraction) -> float:
        """The chance of ending with less."""
        if not self._worst < result <= self._best:
            return float(result > self._worst)
        total = math.ceil((result - self._worst) / self.unit)
        if result == 0 and (smaller := narrowed(self._draws, total)):
            draws, total = smaller
            return uncertain(_Sum(draws).below(total))
        return uncertain(self._sum.below(total))

    def quantile(self, share: float) -> Fraction:
        """The least result that this share of players don't pass."""
        return self._worst + self._sum.quantile(share) * self.unit


class _Sum:
    """Of the prizes above the least, in their common unit."""

    def __init__(self, draws: Draws) -> None:
        self._draws = draws
        self._bottom, self._least_top = _floors(draws, LEFT_BELOW, LEAST_HELD)
        self._most_top = _ceiling(draws, NEARLY_ALL)
        self._windows: list[Window] = []

    def below(self, total: int) -> float:
        if not self._bottom < total <= self._most_top + 1:
            return float(total > self._bottom)
        return self._holding(total).below(total)

    def quantile(self, share: float) -> int:
        top = _ceiling(self._draws, share)
        window = self._holding(top + 1)
        totals = range(math.floor(self._bottom) // window.grain * window.grain, math.ceil(top) + 1, window.grain)
        place = bisect_left(totals, share - QUANTILE_NOISE, key=lambda total: window.below(total + window.grain))
        return totals[min(place, len(totals) - 1)]

    def _holding(self, total: float) -> Window:
        top = max(total, self._least_top)
        if serving := [window for window in self._windows if self._serves(window, top)]:
            return serving[-1]
        if sum(window.size for window in self._windows) >= MOST_KEPT_CELLS:
            self._windows.clear()
        self._windows.append(Window(self._draws, self._bottom, top))
        return self._windows[-1]

    def _serves(self, window: Window, top: float) -> bool:
        is_fine = window.is_exact or MOST_SLACK * (top - self._bottom) >= window.top - self._bottom
        return top <= window.top and is_fine


def _in_common_units(amounts: Sequence[Fraction]) -> tuple[Fraction, list[int]]:
    """The largest amount that divides them all, and each in those."""
    scale = min(math.lcm(*(amount.denominator for amount in amounts)), FINEST_UNITS)
    wholes = [round(amount * scale) for amount in amounts]
    divisor = math.gcd(*wholes) or 1
    return Fraction(divisor, scale), [whole // divisor for whole in wholes]


def _floors(draws: Draws, *chances: float) -> list[float]:
    """For each chance, a total that the sum falls below no more often. Chernoff's bound, at the best of many rates."""
    rates = np.geomspace(0.01 / (draws.count * draws.prizes[-1] + 1), 50, RATES)
    log_means = logsumexp(np.log(draws.chances) - np.outer(rates, draws.prizes), axis=1)
    return [max(float(np.max((math.log(chance) - draws.count * log_means) / rates)), 0) for chance in chances]


def _ceiling(draws: Draws, share: float) -> float:
    """A total that at least this share of sums don't pass.

    The prizes above some cut may be so rare that they can be left out, and Cantelli's bound holds for the rest.
    """
    prizes, chances, count = draws.prizes, draws.chances, draws.count
    above_cut = np.append(np.cumsum(chances[::-1])[-2::-1], 0)
    room = 1 - share - count * above_cut
    means, squares = np.cumsum(chances * prizes), np.cumsum(chances * prizes**2)
    variances = count * np.maximum(squares - means**2, 1e-15 * squares)
    cuts = room > 0
    bounds = count * means[cuts] + np.sqrt(variances[cuts] * (1 / room[cuts] - 1))
    return float(np.minimum(bounds, count * prizes[cuts]).min())
