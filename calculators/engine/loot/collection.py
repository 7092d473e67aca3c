"""The wait for one of every item, with no simulation at any size.

On one shared roll, P(done by try n) = n! · [zⁿ] exp(p₀z) · Π(exp(pᵢz) − 1). The coefficient is an integral round a
circle. Through the saddle point the integrand is a narrow bell, so some forty nodes of the trapezoid rule are enough
for any n. The mean is ∫ 1 − Π(1 − exp(−pᵢt)) dt. On independent rolls the chance is a plain product.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from calculators.engine.arrays import Floats
from calculators.engine.caches import cached_property
from calculators.engine.chance import log_miss, uncertain
from calculators.engine.jit import kernel
from calculators.engine.loot.waiting import Wait, chance_within, wait_for, wait_from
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
        copies = Counter(sorted(map(float, rates)))
        return np.array(list(copies), float), np.array(list(copies.values()), float)

    def _logs_of_owned(self, times: Floats) -> Floats:
        """[time, rate] -> the logarithm of the chance that such an item has dropped."""
        rates, _ = self._groups
        exponents = -np.maximum(times[:, None] * rates, 1e-300)
        logs, is_likely = np.empty_like(exponents), exponents < -1
        logs[is_likely] = np.log1p(-np.exp(exponents[is_likely]))
        logs[~is_likely] = np.log(-np.expm1(exponents[~is_likely]))
        return logs

    def _not_done(self, times: Floats) -> Floats:
        return np.asarray(-np.expm1(self._logs_of_owned(times) @ self._groups[1]))

    @cached_property
    def _logs_at_nodes(self) -> Floats:
        return self._logs_of_owned(_nodes(self._groups[0])[0])

    def _mean_on_one_roll(self, copies: Floats) -> float:
        """With so many items of each rate. Without the rarest, the nodes are the first of the same ones."""
        is_wanted = copies > 0
        _, weights = _nodes(self._groups[0][is_wanted])
        logs = self._logs_at_nodes[: len(weights)].compress(is_wanted, axis=1)
        return float(-np.expm1(logs @ copies[is_wanted]) @ weights)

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
        rates, copies = self._groups
        if not len(rates):
            return 1.0
        if not self.independent:
            return self._mean_on_one_roll(copies)
        times, weights = _nodes(rates)
        head = self._not_done(np.arange(SUMMED_TRIES + 2.0))
        corrections = head[SUMMED_TRIES] / 2 - (head[SUMMED_TRIES + 1] - head[SUMMED_TRIES - 1]) / 24  # Euler–Maclaurin
        return float(head[:SUMMED_TRIES].sum() + corrections + self._not_done(SUMMED_TRIES + times) @ weights)

    def mean_without(self, chance: Fraction) -> float:
        """Without one item that has this chance. There must be others."""
        if self.independent:
            others = list(self.chances)
            others.remove(chance)
            return Collection(others, independent=True).mean()
        rates, copies = self._groups
        return self._mean_on_one_roll(copies - (rates == float(chance)))

    def wait(self) -> Wait:
        if len(self.chances) == 1:
            return wait_for(self.chances[0])
        return wait_from(self.done_by, self.mean())


def _nodes(rates: Floats) -> tuple[Floats, Floats]:
    return half_line(50 / rates.min(), 0.05)


@kernel
def _done_by(chances: Floats, copies: Floats, tries: float) -> float:
    # The circle's radius is tries − gap. At the saddle point, Poisson counts with those means, each made to be
    # at least one, add up to `tries` on average.
    low, high = 0.0, copies.sum()
    for _ in range(16):  # any circle near it will do
        gap = (low + high) / 2
        raised = 0.0
        for item in range(len(chances)):
            mean = chances[item] * (tries - gap)
            raised += copies[item] * mean / np.expm1(min(mean, 700))
        low, high = (gap, high) if raised > gap else (low, gap)
    radius = tries - gap
    around = np.ceil(10 * np.sqrt(tries - (copies * np.exp(-chances * radius)).sum()) / 2) * 2 + 41  # odd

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
