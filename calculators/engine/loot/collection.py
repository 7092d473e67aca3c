"""The wait for one of every item, with no simulation at any size.

On one shared roll, P(done by try n) = n! · [zⁿ] exp(p₀z) · Π(exp(pᵢz) − 1). The coefficient is an integral round a
circle. Through the saddle point the integrand is a narrow bell, so some forty nodes of the trapezoid rule are enough
for any n. The mean is ∫ 1 − Π(1 − exp(−pᵢt)) dt. On independent rolls the chance is a plain product.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np

from calculators.engine.arrays import Floats
from calculators.engine.chance import QUANTILES, first_reaching, log_miss, reaches, uncertain
from calculators.engine.jit import kernel
from calculators.engine.loot.waiting import Wait, chance_within, wait_for
from calculators.engine.quadrature import half_line

NODES = 40
SUMMED_TRIES = 400  # on independent rolls; past them the sum is smooth enough to be an integral


@dataclass(frozen=True)
class Collection:
    chances: Sequence[Fraction]  # all above zero
    independent: bool = False

    @cached_property
    def _groups(self) -> tuple[Floats, Floats]:
        """The distinct rates, and how many items have each. An item that always drops is no wait at all."""
        rates = [-log_miss(each) for each in self.chances if each < 1] if self.independent else self.chances
        distinct, copies = np.unique(np.array(rates, float), return_counts=True)
        return distinct, copies.astype(np.float64)

    def _not_done(self, times: Floats) -> Floats:
        rates, copies = self._groups
        exponents = np.maximum(np.outer(times, rates), 1e-300)
        logs = np.where(exponents > 1, np.log1p(-np.exp(-np.maximum(exponents, 1))), np.log(-np.expm1(-exponents)))
        return np.asarray(-np.expm1(logs @ copies))

    def done_by(self, tries: int) -> float:
        rates, copies = self._groups
        if len(self.chances) == 1 or not len(rates):
            return chance_within(min(self.chances), tries)
        if tries < (1 if self.independent else len(self.chances)):
            return 0.0
        if self.independent:
            return uncertain(math.exp(np.log(-np.expm1(-tries * rates)) @ copies))
        if tries == len(self.chances):
            return uncertain(math.exp(math.lgamma(tries + 1) + np.log(rates) @ copies))
        return uncertain(_done_by(rates, copies, float(tries)))

    def mean(self) -> float:
        rates, _ = self._groups
        if not len(rates):
            return 1.0
        times, weights = half_line(50 / rates.min(), 0.05)
        if not self.independent:
            return float(self._not_done(times) @ weights)
        head = self._not_done(np.arange(SUMMED_TRIES + 2.0))
        corrections = head[SUMMED_TRIES] / 2 - (head[SUMMED_TRIES + 1] - head[SUMMED_TRIES - 1]) / 24  # Euler–Maclaurin
        return float(head[:SUMMED_TRIES].sum() + corrections + self._not_done(SUMMED_TRIES + times) @ weights)

    def wait(self) -> Wait:
        if len(self.chances) == 1:
            return wait_for(self.chances[0])
        mean = self.mean()

        def quantile(share: Fraction) -> int:
            return first_reaching(lambda tries: reaches(self.done_by(tries), share, tries), math.ceil(mean))

        return Wait(mean, *map(quantile, QUANTILES))


@kernel
def _done_by(chances: Floats, copies: Floats, tries: float) -> float:
    # The circle's radius is tries − gap. At the saddle point, Poisson counts with those means, each made to be
    # at least one, add up to `tries` on average.
    low, high = 0.0, copies.sum()
    for _ in range(16):  # any circle near it will do
        gap = (low + high) / 2
        means = chances * (tries - gap)
        low, high = (gap, high) if (copies * means / np.expm1(np.minimum(means, 700))).sum() > gap else (low, gap)
    radius = tries - gap
    around = np.ceil(10 * np.sqrt(tries - (copies * np.exp(-means)).sum()) / 2) * 2 + 41  # odd

    if tries < 100:
        scale = math.lgamma(tries + 1) - tries * np.log(radius) + radius
    else:  # the same by Stirling's series, with the large terms cancelled beforehand
        series = 1 / (12 * tries) - 1 / (360 * tries**3) + 1 / (1260 * tries**5)
        scale = np.log(2 * np.pi * tries) / 2 + series - gap - tries * np.log1p(-gap / tries)
    total = 0.0
    for node in range(int(min(around // 2, 2 * NODES if tries < 2000 else NODES)) + 1):
        angle = 2 * np.pi * node / around
        bend = np.sin(angle) - angle if angle > 0.01 else angle**3 * (-1 / 6 + angle**2 * (1 / 120 - angle**2 / 5040))
        exponent = complex(scale - 2 * radius * np.sin(angle / 2) ** 2, radius * bend - gap * angle)
        point = radius * np.exp(1j * angle)
        for item in range(len(chances)):
            exponent += copies[item] * _log_one_minus_exp(chances[item] * point)
        total += (2 if node else 1) * np.exp(exponent).real
        if np.exp(exponent.real) < 1e-19 * total:  # past the foot of the bell
            break
    return float(total / around)


@kernel
def _log_one_minus_exp(z: complex) -> complex:
    """ln(1 − exp(−z)), keeping its digits for small z."""
    if z.real > 40:
        return 0j
    real = -np.expm1(-z.real) * np.cos(z.imag) + 2 * np.sin(z.imag / 2) ** 2
    return complex(np.log(complex(real, np.exp(-z.real) * np.sin(z.imag))))
