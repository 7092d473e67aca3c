"""The distribution of an opening's total, where each unit of a row is worth a whole number.

No worth is negative, so lumping together all totals from a cap upwards leaves the chances below it exact. If those
are still too many to hold, a step keeps only every second, fourth, … total, and a chance between two kept totals is
shared between them so that the mean stays.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from calculators.engine.arrays import Floats
from calculators.engine.jit import kernel
from calculators.engine.loot.chest.recipe import Recipe
from calculators.engine.loot.distribution import Distribution
from calculators.engine.loot.tree import Branch

Worths = Mapping[Branch, int]


@dataclass(frozen=True)
class Totals:
    distribution: Distribution  # in steps
    step: int = 1  # a power of two; 1 is exact

    def quantile(self, share: Fraction) -> int:
        return self.distribution.quantile(share) * self.step

    def at_step(self, step: int) -> Distribution:
        chances = self.distribution.chances
        if step == self.step:
            return self.distribution
        coarse = np.zeros((len(chances) - 1) * self.step // step + 2)
        _scatter(coarse, 0.0, self.step / step, chances)
        return Distribution(coarse if coarse[-1] else coarse[:-1])


@dataclass(frozen=True)
class Grid:
    cap: int
    cells: int  # at most so many steps up to the cap

    @classmethod
    def up_to(cls, cap: int, cells: int | None = None) -> "Grid":
        """With no `cells` it is exact. The cap is rounded up, so that every step divides it."""
        step = cls(cap, cells or cap).step_for(cap)
        return cls(-(-cap // step) * step, cells or cap)

    def step_for(self, total: int) -> int:
        """The finest that reaches this total."""
        return 1 << ((max(min(total, self.cap), 1) - 1) // self.cells).bit_length()

    def length(self, total: int, step: int) -> int:
        return -(-min(total, self.cap) // step) + 1


def totals(recipe: Recipe, worths: Worths, grid: Grid) -> Totals:
    adding = _Adding(worths, grid)
    return adding.laid_out(recipe.whole(adding))


class _Adding:
    """A row stays a row until it is added to another, since most go straight into a mixture."""

    def __init__(self, worths: Worths, grid: Grid) -> None:
        self._worths, self._grid = worths, grid

    def nothing(self) -> Totals | Branch:
        return Totals(Distribution.sure(0))

    def row(self, branch: Branch) -> Totals | Branch:
        return branch

    def laid_out(self, part: Totals | Branch) -> Totals:
        return part if isinstance(part, Totals) else self.pick([1.0], [part])

    def both(self, first: Totals | Branch, second: Totals | Branch) -> Totals:
        first, second = self.laid_out(first), self.laid_out(second)
        step = max(first.step, second.step)
        summed = Totals(first.at_step(step).capped_sum(second.at_step(step), self._grid.cap // step), step)
        coarser = self._grid.step_for(self._most(summed))
        return Totals(summed.at_step(coarser), coarser) if coarser > step else summed

    def pick(self, chances: Sequence[float], options: Sequence[Totals | Branch]) -> Totals:
        most = max(map(self._most, options))
        step = max([self._grid.step_for(most), *(each.step for each in options if isinstance(each, Totals))])
        mixed = np.zeros(self._grid.length(most, step) + 1)
        for chance, option in zip(chances, options, strict=True):
            if isinstance(option, Branch):
                self._add_row(mixed, chance, option, step)
            else:
                own = option.at_step(step).chances
                mixed[: len(own)] += chance * own
        return Totals(Distribution(mixed[:-1]), step)

    def _most(self, part: Totals | Branch) -> int:
        if isinstance(part, Branch):
            return part.amount.high * self._worths[part]
        return (len(part.distribution.chances) - 1) * part.step

    def _add_row(self, mixed: Floats, chance: float, row: Branch, step: int) -> None:
        worth, cap, (low, high) = self._worths[row], self._grid.cap, row.amount
        under_cap = max(min(high, (cap - 1) // worth) - low + 1, 0)
        if under_cap < row.amount.size:
            mixed[cap // step] += chance * (row.amount.size - under_cap) / row.amount.size
        chance *= under_cap / row.amount.size
        if under_cap == 1:
            place, over = divmod(low * worth, step)
            mixed[place] += chance * (1 - over / step)
            mixed[place + 1] += chance * over / step
        elif under_cap and step == 1:
            mixed[low * worth : (low + under_cap) * worth : worth] += chance / under_cap
        elif under_cap:
            samples = min(under_cap, 2 * under_cap * worth // step + 16)  # a wide span has many amounts to a step
            apart, in_steps = under_cap / samples, worth / step
            _scatter(mixed, (low + (apart - 1) / 2) * in_steps, apart * in_steps, np.full(samples, chance / samples))


@kernel
def _scatter(chances: Floats, first: float, apart: float, added: Floats) -> None:
    """Add chances at evenly spaced places. A place between two cells gives each its share."""
    for count in range(len(added)):
        place = first + count * apart
        cell = min(int(place), len(chances) - 2)
        upper = (place - cell) * added[count]
        chances[cell] += added[count] - upper
        chances[cell + 1] += upper


class Moments(NamedTuple):
    mean: float
    variance: float
    least: int
    most: int


class _Averaging:
    def __init__(self, worths: Worths) -> None:
        self._worths = worths

    def nothing(self) -> Moments:
        return Moments(0.0, 0.0, 0, 0)

    def row(self, branch: Branch) -> Moments:
        worth, span = self._worths[branch], branch.amount
        return Moments(worth * span.mean, worth**2 * span.variance, worth * span.low, worth * span.high)

    def both(self, first: Moments, second: Moments) -> Moments:
        return Moments(
            first.mean + second.mean,
            first.variance + second.variance,
            first.least + second.least,
            first.most + second.most,
        )

    def pick(self, chances: Sequence[float], options: Sequence[Moments]) -> Moments:
        weighted = list(zip(chances, options, strict=True))
        mean = sum(chance * option.mean for chance, option in weighted)
        variance = sum(chance * (option.variance + (option.mean - mean) ** 2) for chance, option in weighted)
        return Moments(mean, variance, min(each.least for each in options), max(each.most for each in options))


def moments(recipe: Recipe, worths: Worths) -> Moments:
    found = recipe.whole(_Averaging(worths))
    return found._replace(mean=float(found.least), variance=0.0) if found.least == found.most else found
