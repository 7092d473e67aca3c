"""A random whole number, such as a wait or an amount of loot, and how two of them add up or mix."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

import numpy as np
from scipy import fft

from calculators.engine.arrays import Floats
from calculators.engine.chance import ROUNDING

NEGLIGIBLE, LIFT = 1e-300, 2.0**500  # lifted, no product of two chances is denormal, which is very slow
LONGEST_DIRECT, MOST_SHIFTED = 100, 12  # past both, the Fourier transform is the quicker way to add


@dataclass(frozen=True, eq=False)
class Distribution:
    """
    >>> die = Distribution(np.array([0, 1, 1, 1, 1, 1, 1]) / 6)
    >>> round((die + die).mean, 9), die.times(3).quantile(Fraction(1, 2))
    (7.0, 10)
    """

    chances: Floats  # of 0, 1, 2, …

    @classmethod
    def sure(cls, count: int) -> "Distribution":
        return cls(np.append(np.zeros(count), 1.0))

    @classmethod
    def mixture(cls, parts: Sequence[tuple[float, "Distribution"]]) -> "Distribution":
        """Each part with its own chance."""
        chances = np.zeros(max(len(part.chances) for _, part in parts))
        for chance, part in parts:
            chances[: len(part.chances)] += chance * part.chances
        return cls(chances)

    def __add__(self, other: "Distribution") -> "Distribution":
        """The sum of the two, if they are independent. Even its tiniest chances keep their digits."""
        (own_start, own), (other_start, others) = _lifted(self.chances), _lifted(other.chances)
        chances, start = np.zeros(len(self.chances) + len(other.chances) - 1), own_start + other_start
        kept = np.convolve(own, others) / LIFT**2
        chances[start : start + len(kept)] = kept
        return Distribution(chances)

    def times(self, copies: int) -> "Distribution":
        """The sum of independent copies: by doubling, with one more added for each 1 among their binary digits."""
        total = self
        for digit in f"{copies:b}"[1:]:
            total += total
            if digit == "1":
                total += self
        return total

    def random_times(self, copies: "Distribution") -> "Distribution":
        """The sum of a random number of independent copies.

        Neighbouring numbers are mixed in pairs, then the pairs in fours, and so on, as the step between them doubles.
        """
        parts = [Distribution(np.array([chance])) for chance in np.trim_zeros(copies.chances, "b")]
        step = self
        while len(parts) > 1:
            later = [step + part if part.chances.max() > NEGLIGIBLE else part for part in parts[1::2]]
            pairs = zip(parts[::2], later, strict=False)
            parts = [Distribution.mixture([(1, low), (1, high)]) for low, high in pairs] + parts[2 * len(later) :]
            step = step + step if len(parts) > 1 else step
        return parts[0]

    def capped_sum(self, other: "Distribution", cap: int) -> "Distribution":
        """The sum, or the cap if that is less. It is quick at any length, and right to 10⁻¹⁶ of the chance above 0.

        Zero is kept out of the transform, since rare loot would be lost in the rounding of its chance.
        """
        own, others = self.chances, other.chances
        chances = np.zeros(len(own) + len(others) - 1)
        chances[: len(own)] = own * others[0]
        chances[1 : len(others)] += own[0] * others[1:]
        if min(len(own), len(others)) > 1:
            above_zero = own[1:]
            chances[2:] += _convolved(above_zero, above_zero if other is self else others[1:])
        if len(chances) > cap + 1:
            chances = np.append(chances[:cap], chances[cap:].sum())
        return Distribution(chances)

    @property
    def mean(self) -> float:
        return float(self.chances @ np.arange(len(self.chances)))

    @cached_property
    def cumulative(self) -> Floats:
        """The chances of at most 0, 1, 2, …"""
        return np.cumsum(self.chances)

    def at_most(self, count: int) -> float:
        return float(self.chances[: count + 1].sum())

    def above(self, count: int) -> float:
        """Summed apart from `at_most`, so that a tiny chance keeps its digits."""
        return float(self.chances[count + 1 :].sum())

    def quantile(self, share: Fraction) -> int:
        """The least count that this share of cases don't exceed. Landing exactly on the share counts."""
        return int(np.argmax(self.cumulative >= share - ROUNDING))


def _lifted(chances: Floats) -> tuple[int, Floats]:
    """Where the chances that count start, and those chances times LIFT."""
    counted = np.flatnonzero(chances > NEGLIGIBLE)
    return int(counted[0]), chances[counted[0] : counted[-1] + 1] * LIFT


def _convolved(first: Floats, second: Floats) -> Floats:
    length = len(first) + len(second) - 1
    if min(len(first), len(second)) <= LONGEST_DIRECT:
        return np.convolve(first, second)
    for sparse, dense in (first, second), (second, first):
        if np.count_nonzero(sparse) <= MOST_SHIFTED:
            total = np.zeros(length)
            for place in np.flatnonzero(sparse):
                total[place : place + len(dense)] += sparse[place] * dense
            return total
    size = fft.next_fast_len(length, real=True)
    spectrum = np.fft.rfft(first, size)  # NumPy's, since SciPy's would keep the tables of each size in memory
    spectrum *= spectrum if second is first else np.fft.rfft(second, size)
    return np.fft.irfft(spectrum, size)[:length]
