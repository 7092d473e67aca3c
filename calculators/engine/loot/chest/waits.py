"""The openings that gather an amount of one item, or one of each of a set.

Both waits outlast n openings with a chance of the form Σ w · (1 − h)ⁿ, where 1 − h is the opening's generating
function at some point. So their mean is Σ w / h, however long they are.

- For a set, the sum is inclusion and exclusion: h is the chance of any item from a subset, and w is ±1.
- For an amount, it is Cauchy's integral for the chance of fewer than `need` in n openings: the coefficient of
  z^(need − 1) in G(z)ⁿ / (1 − z). On a circle inside the unit one, the trapezoid rule gives it to 10⁻⁹ or better.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray
from scipy import special

from calculators.engine import effort
from calculators.engine.arrays import Floats
from calculators.engine.errors import EngineError
from calculators.engine.loot.chest.hits import Program, reach_of
from calculators.engine.loot.chest.recipe import Recipe
from calculators.engine.loot.chest.totals import Grid, moments, totals
from calculators.engine.loot.chest.work import Work
from calculators.engine.loot.collection import Collection
from calculators.engine.loot.tree import Tree
from calculators.engine.loot.waiting import Wait, wait_from

MAX_NEED = 1_000_000
LIGHT_NEED, LIGHT_WORK, MOST_WORK = 30_000, 10e6, 250e6
SURELY_COLLECTED, MOST_COLLECTED = 16, 20  # items that are not certain; between the two, if the tables are small
MOST_SET_WORK = 120_000_000
BATCH = 2**15  # terms at a time
FADED = -45  # the logarithm of a term that no longer counts
PRECISION = 1e-16
Terms = NDArray[Any]  # real or complex


@dataclass
class NeedTooLargeError(EngineError):
    most: int


class Waiting(Protocol):
    def done_by(self, tries: int) -> float: ...

    def wait(self) -> Wait: ...


class _Fading(NamedTuple):
    """Terms in polar form, since real powers and cosines are far quicker than complex powers."""

    sizes: Floats
    fades: Floats  # the logarithm of what one opening leaves of each
    angles: Floats | None = None
    turns: Floats | None = None

    @classmethod
    def of(cls, weights: Terms, logs: Terms) -> "_Fading":
        return cls(weights, logs) if np.isrealobj(logs) else cls(abs(weights), logs.real, np.angle(weights), logs.imag)

    def after(self, tries: float) -> float:
        lasts = self.fades > FADED / tries
        live = slice(None) if lasts.all() else np.flatnonzero(lasts)
        left = np.exp(tries * self.fades[live])
        if self.angles is not None and self.turns is not None:
            left *= np.cos(self.angles[live] + tries * self.turns[live])
        return float(self.sizes[live] @ left)


class Series:
    """A wait, from batches of w and h. `fewest` and `most` are the openings that it can take, where they are known."""

    def __init__(self, batches: Iterable[tuple[Terms, Terms]], fewest: int = 1, most: int | None = None) -> None:
        self._fewest, self._most = fewest, most
        self._mean = self._mean_square = 0.0
        self._batches: list[_Fading] = []
        for weights, hits in batches:
            effort.checkpoint()
            means = weights / hits
            self._mean += float(means.real.sum())
            self._mean_square += float((means * (2 / hits - 1)).real.sum())
            logs = special.log1p(-hits)
            lasts = logs.real > FADED / fewest
            self._batches.append(_Fading.of(weights[lasts], logs[lasts]))

    def done_by(self, tries: int) -> float:
        if tries < self._fewest or (self._most and tries >= self._most):
            return float(tries >= self._fewest)
        effort.checkpoint()
        waiting = sum(batch.after(float(tries)) for batch in self._batches)
        return min(max(1 - waiting, 0.0), 1.0)

    @property
    def terms(self) -> int:
        return sum(len(batch.sizes) for batch in self._batches)

    def wait(self) -> Wait:
        if self._fewest == self._most:
            return Wait(float(self._fewest), self._fewest, self._fewest, self._fewest)
        return wait_from(self.done_by, self._mean, math.sqrt(max(self._mean_square - self._mean**2, 0.01)))


def farming(tree: Tree, item: str, chance: float, need: int) -> Waiting:
    """`chance` is the item's own, and is above 0."""
    if need == 1:
        return Collection([_simplest(chance)])
    worths = dict.fromkeys(tree.leaves[item], 1)
    recipe = Recipe.of(tree, worths.__contains__)
    work_on = Work(recipe, worths)
    if (work := work_on(Grid.up_to(need))) > MOST_WORK:
        raise NeedTooLargeError(next(most for most in _round_numbers(need) if work_on(Grid.up_to(most)) <= MOST_WORK))
    if work > LIGHT_WORK or need > LIGHT_NEED:
        effort.heavy()
    known, amounts = moments(recipe, worths), totals(recipe, worths, Grid.up_to(need)).distribution
    above = np.cumsum(amounts.chances[:0:-1])[::-1]
    return Series(_round_a_circle(above, need), -(-need // known.most), known.least and -(-need // known.least))


def _simplest(chance: float) -> Fraction:
    """The short fraction that a float stands for, if there is one, so that landing exactly on a share counts."""
    short = Fraction(chance).limit_denominator(10**6)
    return short if 0 < short < 1 and math.isclose(short, chance, rel_tol=1e-14) else Fraction(chance)


def _round_numbers(below: int) -> list[int]:
    return [each for power in range(6, -1, -1) for digit in (5, 2, 1) if (each := digit * 10**power) < below]


def _round_a_circle(above: Floats, need: int) -> Iterator[tuple[Terms, Terms]]:
    """`above` holds the chances of more than 0, 1, … units, whose generating function is (1 − G) / (1 − z).

    The points lie half a step off the real axis, so they come in conjugate pairs, and one of each pair is enough.
    They are taken in combs of evenly spaced ones, each a short transform of the chances folded to its length.
    """
    wanted = max(3 * need // 2, min(12 * need, 4 * BATCH))
    length = min(1 << (wanted // 2).bit_length(), BATCH)
    combs = 2 * math.ceil(wanted / (2 * length))
    points = combs * length
    log_radius = math.log(PRECISION) / (points + need)  # what wraps round is then as small as the rounding
    damped = np.append(above * np.exp(log_radius * np.arange(len(above))), np.zeros(-len(above) % length))
    folds, teeth = damped.reshape(-1, length), combs * np.fft.fftfreq(length, 1 / length).astype(np.int64)
    for comb in range(combs // 2):
        turn = -np.pi * (2 * comb + 1) / points
        of_folds = turn * length * np.arange(len(folds))
        folded = (np.cos(of_folds) @ folds + 1j * (np.sin(of_folds) @ folds)) * np.exp(1j * turn * np.arange(length))
        half_steps = 2 * (comb + teeth) + 1
        one_less = -special.expm1(log_radius - 1j * np.pi / points * half_steps)
        unwound = np.exp(-log_radius * (need - 1) + 1j * np.pi / points * (half_steps * (need - 1) % (2 * points)))
        yield 2 / points * unwound / one_less, one_less * np.fft.fft(folded)


def collecting(tree: Tree, chances: Mapping[str, float]) -> Waiting | None:
    """`chances` are those of the wanted items, all above 0. None if they are too many."""
    items = [name for name, chance in chances.items() if chance < 1]
    if len(items) < 2:
        return Collection([_simplest(min(chances.values()))])
    wanted = set(items)
    recipe = Recipe.of(tree, lambda row: row.name in wanted)
    reach = reach_of(recipe, items)
    if reach.gives_one or reach.is_unlinked:  # as on a flat table, at any size
        return Collection([_simplest(chances[name]) for name in items], independent=not reach.gives_one)
    program = Program(recipe)
    work = program.work << len(items)
    if len(items) > MOST_COLLECTED or (len(items) > SURELY_COLLECTED and work > MOST_SET_WORK):
        return None
    if len(items) > SURELY_COLLECTED or work > MOST_SET_WORK / 2:
        effort.heavy()
    return Series(_over_subsets(program, items))


def _over_subsets(program: Program, items: list[str]) -> Iterator[tuple[Terms, Terms]]:
    for start in range(0, 1 << len(items), BATCH):
        subsets = np.arange(max(start, 1), min(start + BATCH, 1 << len(items)))
        yield np.where(np.bitwise_count(subsets) % 2, 1.0, -1.0), program.hits(items, subsets)
