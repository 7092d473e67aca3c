"""A random whole number, such as a wait or an amount of loot, and how two of them add up or mix."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from scipy import fft

from calculators.engine.arrays import Floats
from calculators.engine.caches import cached_property
from calculators.engine.chance import ROUNDING
from calculators.engine.jit import kernel

NEGLIGIBLE, LIFT = 1e-300, 2.0**500  # lifted, no product of two chances is denormal, which is very slow
MOST_SHIFTED = 250  # chances above zero in the sparser of two; past that, the Fourier transform adds them sooner
FLUSHED = 1e-100  # in a capped sum, for the same reason as the lift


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
        """The sum, or the cap if that is less. It is quick at any length, and right to 10⁻¹⁶ of the chance above 0."""
        cap = min(cap, len(self.chances) + len(other.chances))
        chances = _shifted_sum(self.chances, other.chances, cap)
        chances = chances if len(chances) else _transformed_sum(self.chances, other.chances, cap)
        chances /= chances.sum()  # or each doubling would double the rounding in the total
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


@kernel
def _shifted_sum(first: Floats, second: Floats, cap: int) -> Floats:
    """One shifted copy of the denser for each chance of the sparser. Empty if those are too many."""
    own, others = np.count_nonzero(first), np.count_nonzero(second)
    sparse, dense = (first, second) if own <= others else (second, first)
    if min(own, others) > MOST_SHIFTED:
        return np.zeros(0)
    chances = np.zeros(min(len(first) + len(second) - 1, cap + 1))
    beyond, within = 0.0, len(dense)  # the chance of the denser's counts that a shift takes to the cap
    for shift in range(len(sparse)):
        chance = sparse[shift]
        if chance != 0:
            while within > max(cap - shift, 0):
                within -= 1
                beyond += dense[within]
            shifted = chances[shift:]
            for count in range(within):
                shifted[count] += chance * dense[count]
            chances[-1] += chance * beyond
    for count in range(len(chances)):
        chances[count] *= abs(chances[count]) > FLUSHED
    return chances


def _transformed_sum(first: Floats, second: Floats, cap: int) -> Floats:
    """Zero is kept out of the transform, since rare loot would be lost in the rounding of its chance."""
    length = len(first) + len(second) - 1
    size = fft.next_fast_len(length, real=True)
    spectrum = np.fft.rfft(first[1:], size)  # NumPy's, since SciPy's would keep the tables of each size in memory
    spectrum *= spectrum if second is first else np.fft.rfft(second[1:], size)
    chances = np.append(np.zeros(2), np.fft.irfft(spectrum, size)[: length - 2])
    chances[: len(first)] += first * second[0]
    chances[1 : len(second)] += first[0] * second[1:]
    return chances if length <= cap + 1 else np.append(chances[:cap], chances[cap:].sum())
