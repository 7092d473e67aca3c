"""What it would cost to work out an opening's totals on a grid, so that a method is chosen before it is run."""

from collections.abc import Sequence

import numpy as np

from calculators.engine.loot.chest.recipe import Both, Pick, Recipe, operands
from calculators.engine.loot.chest.totals import Grid, Worths
from calculators.engine.loot.distribution import MOST_SHIFTED
from calculators.engine.loot.tree import Branch

MOST_HELD = 4_000_000  # chances in memory at once
MIXED, SHIFTED, TRANSFORMED, SCATTERED = 2, 0.3, 35, 4  # about the nanoseconds that each takes for one chance
MANY = 1e12
Extent = tuple[float, float]  # a step's largest total, and at most how many totals have a chance


class _Extents:
    def __init__(self, worths: Worths) -> None:
        self._worths = worths

    def nothing(self) -> Extent:
        return 0.0, 1.0

    def row(self, branch: Branch) -> Extent:
        return float(branch.amount.high * self._worths[branch]), float(branch.amount.size)

    def both(self, first: Extent, second: Extent) -> Extent:
        return first[0] + second[0], min(first[1] * second[1], MANY)

    def pick(self, chances: Sequence[float], options: Sequence[Extent]) -> Extent:
        return max(most for most, _ in options), sum(filled for _, filled in options)


class Work:
    def __init__(self, recipe: Recipe, worths: Worths) -> None:
        steps = recipe.steps
        self._most, self._filled = np.array(list(recipe.each(_Extents(worths)))).T
        self._is_row = np.array([isinstance(step, Branch) for step in steps])
        self._is_row[-1] = False  # the whole is laid out, even if it is one row
        self._sums = np.array([step for step in steps if isinstance(step, Both)], int).reshape(-1, 2)
        self._mixed = np.array([each for step in steps if isinstance(step, Pick) for each in operands(step)], int)
        self._freed_at = np.full(len(steps), len(steps))
        for place, spent in enumerate(recipe.spent):
            for operand in spent:
                self._freed_at[operand] = place + 1

    def __call__(self, grid: Grid) -> float:
        """About the nanoseconds that `totals` spends on its arrays. Infinite if they would take too much memory."""
        lengths = np.minimum(self._most, float(min(grid.cap, grid.cells))) + 1
        filled, arrays = np.minimum(self._filled, lengths), np.where(self._is_row, 0, lengths)
        held = np.cumsum(arrays - np.bincount(self._freed_at, arrays)[:-1])
        if (held + 2 * arrays).max() > MOST_HELD:
            return float("inf")
        copied, spread = (MIXED, 1) if grid.cap <= grid.cells else (SCATTERED, 2)
        shifts, longer = spread * filled[self._sums].min(axis=1), lengths[self._sums].max(axis=1)
        of_sums = np.where(shifts > MOST_SHIFTED, 2 * TRANSFORMED, SHIFTED * shifts + 2 * copied) @ longer
        of_picks = copied * np.where(self._is_row, filled, lengths)[self._mixed].sum()
        return float(of_sums + of_picks + MIXED * arrays.sum())
