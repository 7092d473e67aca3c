"""The law of a sum of many like prizes over one stretch of its values, by convolution.

Amounts here are whole numbers of the prizes' common unit, and the least prize is 0. The stretch is cut into cells, and
the sum's transform is a power of one prize's. The transform wraps whatever lies outside the stretch round into it. So
the stretch starts where next to nothing lies below, and cell k is damped by θ^k, which fades all that lies above: a
jackpot far beyond the stretch costs no cells.

Where a cell can be one unit, that is exact. Otherwise each prize is its nearest cell and a remainder. Two more
transforms give the mean and the variance of the summed remainders in each cell, and they are taken as normal there. A
cell with a single total in it has no variance, so it stays exact, and so do ties with a threshold.
"""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import fft
from scipy.special import ndtr

from calculators.engine import effort
from calculators.engine.arrays import Floats

Spectrum = NDArray[np.complex128]

DAMPING = 1e-6  # θ to the power of the number of cells
FEWEST_CELLS, FEWEST_WIDE_CELLS, MOST_WIDE_CELLS, MOST_UNIT_CELLS = 2**8, 2**16, 2**18, 2**19
CELLS_PER_ROOT = 3000  # remainders add up as the root of the number of prizes won
MOST_LIGHT_CELLS = 2**16
REACH = 8  # deviations of the summed remainders, past which a cell is wholly on one side of a threshold
NEGLIGIBLE = 1e-30  # of a term of the transform
FAINTEST_CELL = 1e-13  # below this chance a cell's moments are rounding noise
FINEST_PART = 1e-4  # of a cell, that rounding noise lets be told apart


@dataclass(frozen=True)
class Draws:
    prizes: Floats
    chances: Floats
    count: int

    @property
    def mean_wins(self) -> float:
        return self.count * float(self.chances[1:].sum())


class Window:
    """Answers for totals up to `top`, given that a negligible chance lies below `bottom`."""

    def __init__(self, draws: Draws, bottom: float, top: float) -> None:
        self.top = top
        self.size, self._width = _grid(draws, top - bottom)
        if self.size > MOST_LIGHT_CELLS:
            effort.heavy()
        cells = np.rint(draws.prizes / self._width)
        remainders = draws.prizes / self._width - cells
        mean_remainder = float(draws.chances @ remainders)
        remainders -= mean_remainder
        self._drift = draws.count * mean_remainder
        spread = math.sqrt(draws.count * (draws.chances @ remainders**2))
        self._reach = math.ceil(REACH * (spread + 1))
        self._start = max(0, math.floor(bottom / self._width - self._drift) - self._reach)

        sums = _Sums(cells, draws, self._start, self.size)
        self._chances = np.maximum(sums.chances(), 0)
        self._before = np.concatenate([[0], np.cumsum(self._chances)])
        self._moments = sums.moments(remainders) if spread else None

    @property
    def is_exact(self) -> bool:
        return self._width == 1

    @property
    def grain(self) -> int:
        """The least difference between totals that it tells apart."""
        return math.ceil(self._width * FINEST_PART)

    def below(self, total: float) -> float:
        """The chance of less than a whole number of units."""
        place = (total - self.grain / 2) / self._width - self._drift - self._start
        if self._moments is None:
            return min(float(self._before[self._clipped(place)]), 1)
        near = slice(self._clipped(place - self._reach), self._clipped(place + self._reach))
        chances = self._chances[near]
        mean, square = (moment[near] / np.maximum(chances, FAINTEST_CELL) for moment in self._moments)
        deviation = np.sqrt(np.maximum(square - mean**2, 1e-20))
        parts = ndtr((place - np.arange(near.start, near.stop) - mean) / deviation)
        return min(float(self._before[near.start] + chances @ parts), 1)

    def _clipped(self, place: float) -> int:
        return min(max(math.ceil(place), 0), self.size)


def _grid(draws: Draws, span: float) -> tuple[int, int]:
    """The number of cells, and the units in each. Both ends have room for the remainders' reach."""
    root = math.sqrt(draws.mean_wins)
    wide = min(max(_power_of_two(CELLS_PER_ROOT * root), FEWEST_WIDE_CELLS), MOST_WIDE_CELLS)
    if (needed := span + 4 * REACH) <= min(4 * wide, MOST_UNIT_CELLS):
        return max(_power_of_two(needed), FEWEST_CELLS), 1
    margins = 4 * REACH * (root / 2 + 2)
    return wide, math.ceil(span / (wide - margins))


def _power_of_two(least: float) -> int:
    return 1 << math.ceil(least).bit_length()


class _Sums:
    """Sums over all the draws, for each total of their cells from `start`."""

    def __init__(self, cells: Floats, draws: Draws, start: int, size: int) -> None:
        self._count, self._start, self._size = draws.count, start, size
        self._places = (cells % size).astype(np.int64)
        self._decay = math.log(DAMPING) / size
        log_weights = np.log(draws.chances) + self._decay * cells
        log_total = float(np.logaddexp.reduce(log_weights))
        self._weights = np.exp(log_weights - log_total)
        self._log_scale = draws.count * log_total - self._decay * start

        one = self._transform(self._weights)
        self._live = np.flatnonzero(np.abs(one) >= NEGLIGIBLE ** (1 / draws.count) * (draws.count > 2))
        self._one = one[self._live]
        self._all_but_two = self._one ** max(draws.count - 2, 0)

    def chances(self) -> Floats:
        return self._inverted(self._all_but_one() * self._one)

    def moments(self, remainders: Floats) -> tuple[Floats, Floats]:
        """The summed remainders and the square of that sum, each times the cell's chance."""
        count = self._count
        first = self._transform(self._weights * remainders)[self._live]
        squares = self._transform(self._weights * remainders**2)[self._live]
        squares *= count * self._all_but_one()
        squares += count * (count - 1) * self._all_but_two * first**2
        first *= count * self._all_but_one()
        return self._inverted(first), self._inverted(squares)

    def _all_but_one(self) -> Spectrum:
        return self._all_but_two * self._one if self._count > 1 else self._all_but_two

    def _transform(self, weights: Floats) -> Spectrum:
        effort.checkpoint()
        return np.asarray(fft.rfft(np.bincount(self._places, weights, self._size)))

    def _inverted(self, live_terms: Spectrum) -> Floats:
        spectrum = np.zeros(self._size // 2 + 1, complex)
        spectrum[self._live] = live_terms
        values: Floats = np.roll(fft.irfft(spectrum, overwrite_x=True), -(self._start % self._size))
        del spectrum
        undamping = np.linspace(self._log_scale, self._log_scale - math.log(DAMPING), self._size, endpoint=False)
        values *= np.exp(undamping, out=undamping)
        return values
