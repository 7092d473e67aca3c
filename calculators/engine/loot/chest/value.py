"""What an opening is worth: its mean and spread, its quantiles and its histogram."""

import math
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Annotated

from calculators.engine import effort
from calculators.engine.chance import MEDIAN, P90, P99
from calculators.engine.loot.chest.recipe import Recipe
from calculators.engine.loot.chest.totals import Grid, Moments, Totals, moments, totals
from calculators.engine.loot.chest.work import Work
from calculators.engine.loot.tree import Branch, Tree
from calculators.engine.units import Unit

P10 = Fraction(1, 10)
LIGHT_WORK, MOST_WORK = 15e6, 40e6
ROUGH_CELLS, FINE_CELLS = 240, 2**13
MOST_STEPS_TAKEN, MOST_PASSES = 12_000, 7  # over all the passes
FINE_ENOUGH = 250  # steps below a quantile
BINS, FEWEST_BINNED = 50, Fraction(1, 1000)
NOISE = 1e-14
FINEST = 10**24  # parts of the dearest price; a finer common unit would overflow a float, and would never be used


@dataclass(frozen=True)
class Bin:
    low: Annotated[Fraction, Unit.MONEY, "The least value in it."]
    high: Annotated[Fraction | None, Unit.MONEY, "Where the next one starts; null for the last."]
    chance: Annotated[float, Unit.CHANCE, "That an opening's value is in it; 0 if that is under 10⁻¹⁴."]


@dataclass(frozen=True)
class Part:
    name: Annotated[str, "The item's name."]
    mean: Annotated[float, Unit.MONEY, "What it adds to the mean value."]
    share: Annotated[float, Unit.SHARE, "Its part in the mean value."]


@dataclass(frozen=True)
class Value:
    mean: Annotated[float, Unit.MONEY, "The mean value of an opening."]
    hourly: Annotated[float | None, Unit.MONEY, "The mean value of an hour of openings; null without minutes."]
    sd: Annotated[float, Unit.MONEY, "Its standard deviation."]
    p10: Annotated[Fraction, Unit.MONEY, "The value that 10% of openings don't exceed."]
    median: Annotated[Fraction, Unit.MONEY, "The value that half of openings don't exceed."]
    p90: Annotated[Fraction, Unit.MONEY, "The value that 90% of openings don't exceed."]
    step: Annotated[
        Fraction | None,
        Unit.MONEY,
        "The coarsest grid under the quantiles and the distribution; null if all are exact.",
    ]
    distribution: Annotated[list[Bin], "Bins of one width; the first and the last may be wider, and hold the tails."]
    items: Annotated[list[Part], "Each item with a price, the largest part first."]


def value_of(tree: Tree, minutes: Fraction | None = None) -> Value | None:
    """None if nothing that drops has a price."""
    prices = {row: row.price for rows in tree.leaves.values() for row in rows if row.price and tree.mean_from(row)}
    if not prices:
        return None
    unit = _common_unit(set(prices.values()))
    search = _Search(tree, {row: max(round(price / unit), 1) for row, price in prices.items()})
    mean = search.moments.mean * float(unit)
    widest = search.narrow(P90)
    p90 = search.read(P90)
    median, p10 = search.settle(MEDIAN), search.settle(P10)
    return Value(
        mean=mean,
        hourly=float(mean * 60 / minutes) if minutes else None,
        sd=math.sqrt(search.moments.variance) * float(unit),
        p10=min(p10, median, p90) * unit,
        median=min(median, p90) * unit,
        p90=p90 * unit,
        step=None if widest.step == 1 else widest.step * unit,
        distribution=_bins(widest, search.moments, unit),
        items=_parts(tree, prices),
    )


def _common_unit(prices: set[Fraction]) -> Fraction:
    """The largest that every price is a whole number of."""
    unit = Fraction(math.gcd(*(each.numerator for each in prices)), math.lcm(*(each.denominator for each in prices)))
    return max(unit, max(prices) / FINEST)


def _parts(tree: Tree, prices: dict[Branch, Fraction]) -> list[Part]:
    means: dict[str, float] = {}
    for row, price in prices.items():
        means[row.name] = means.get(row.name, 0) + tree.mean_from(row) * float(price)
    whole = math.fsum(means.values())
    return [Part(name, mean, mean / whole) for name, mean in sorted(means.items(), key=lambda part: -part[1])]


class _Search:
    """Closes in on the quantiles, the highest first. Each pass needs the totals only up to the quantile it is after."""

    def __init__(self, tree: Tree, worths: dict[Branch, int]) -> None:
        self._worths, self._recipe = worths, Recipe.of(tree, worths.__contains__)
        self.moments, self._work = moments(self._recipe, worths), Work(self._recipe, worths)
        self._allowance, self._passes = MOST_WORK, min(MOST_STEPS_TAKEN // len(self._recipe.steps), MOST_PASSES)
        exact = Grid.up_to(self._bound(P99))
        first_grid = exact if self._work(exact) <= LIGHT_WORK else Grid.up_to(self._bound(P90), ROUGH_CELLS)
        self._totals = totals(self._recipe, worths, first_grid)

    def _bound(self, share: Fraction) -> int:
        """Above the quantile, by Cantelli's and Markov's inequalities."""
        mean, sd = self.moments.mean, math.sqrt(self.moments.variance)
        bound = min(mean + sd * math.sqrt(share / (1 - share)), mean / (1 - share))
        return min(int(bound * 1.05), self.moments.most) + 1

    def narrow(self, share: Fraction) -> Totals:
        """The totals after as many finer passes as this quantile gains from, and the allowance covers."""
        while self._totals.step > 1 and self._passes > 1 and (grid := self._finer(share)):
            effort.heavy()
            self._passes -= 1
            found = totals(self._recipe, self._worths, grid)
            if found.quantile(share) >= grid.cap:  # the rougher pass misplaced it
                break
            self._totals = found
        return self._totals

    def _finer(self, share: Fraction) -> Grid | None:
        rough, step = self._totals.quantile(share), self._totals.step
        cap = rough + rough // 8 + 8 * step
        if (work := self._work(grid := Grid.up_to(cap))) > self._allowance:
            if rough >= FINE_ENOUGH * step:
                return None
            grid, work = self._affordable(cap, ROUGH_CELLS if rough < 8 * step else FINE_CELLS)
        self._allowance = max(self._allowance - work, LIGHT_WORK / 3)
        return grid if grid.step_for(cap) < step else None

    def _affordable(self, cap: int, cells: int) -> tuple[Grid, float]:
        work = min(self._work(Grid.up_to(cap, cells)), MOST_WORK * cells)
        while work > self._allowance / 2 and cells > ROUGH_CELLS:
            cells, work = cells // 2, work / 2
        return Grid.up_to(cap, cells), work

    def read(self, share: Fraction) -> int:
        return min(max(self._totals.quantile(share), self.moments.least), self.moments.most)

    def settle(self, share: Fraction) -> int:
        self.narrow(share)
        return self.read(share)


def _bins(found: Totals, known: Moments, unit: Fraction) -> list[Bin]:
    step, spread = found.step * unit, found.distribution
    first, last = spread.quantile(FEWEST_BINNED) * step, spread.quantile(P99) * step
    width = _round_width(max((last - first) / BINS, step if found.step == 1 else 4 * step))
    known_below = (len(spread.chances) - 1) * step  # the last chance may be that of the cap and beyond
    edges = [place * width for place in range(first // width, last // width + 2) if place * width <= known_below]
    edges[0] = min(edges[0], known.least * unit // width * width)
    cells = [0, *(math.ceil(edge / step) for edge in edges[1:]), len(spread.chances)]
    chances = [float(spread.chances[start:end].sum()) for start, end in pairwise(cells)]
    return [
        Bin(low, high, min(chance, 1.0) if chance > NOISE else 0.0)
        for low, high, chance in zip(edges, [*edges[1:], None], chances, strict=True)
    ]


def _round_width(least: Fraction) -> Fraction:
    power = Fraction(10) ** math.floor(math.log10(least))
    return next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor >= least)
