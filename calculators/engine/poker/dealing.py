"""Cards and probability: combinations, odds and tries."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import Annotated

from calculators.engine import chance as tries_of
from calculators.engine.units import Unit


@dataclass(frozen=True)
class Combinations:
    count: Annotated[int, Unit.COUNT, "The ways to choose k things from n, in any order."]


def combinations(n: int, k: int) -> Combinations:
    return Combinations(comb(n, k))


@dataclass(frozen=True)
class ConvertedOdds:
    chance: Annotated[Fraction, Unit.CHANCE, "The chance that the event happens."]
    against: Annotated[Fraction | None, Unit.RATIO, "The odds against, as so many to 1; null for a chance of 0."]
    one_in: Annotated[
        Fraction | None, Unit.RATIO, 'The N of "1 in N", which is also the fair decimal odds; null for a chance of 0.'
    ]


def odds(value: Fraction) -> ConvertedOdds:
    return ConvertedOdds(value, (1 - value) / value, 1 / value) if value else ConvertedOdds(value, None, None)


@dataclass(frozen=True)
class AtLeastOnce:
    at_least_once: Annotated[float, Unit.CHANCE, "The chance of at least one success within the tries."]
    expected: Annotated[Fraction, Unit.COUNT, "The mean number of successes within the tries."]
    median: Annotated[int | None, Unit.TRIES, "The fewest that give a 50% chance of a success; null for a chance of 0."]
    p90: Annotated[int | None, Unit.TRIES, "The fewest that give a 90% chance of a success; null for a chance of 0."]
    p99: Annotated[int | None, Unit.TRIES, "The fewest that give a 99% chance of a success; null for a chance of 0."]


def at_least_once(chance: Fraction, tries: int) -> AtLeastOnce:
    quantiles = (tries_of.tries_to_reach(chance, share) for share in tries_of.QUANTILES)
    return AtLeastOnce(tries_of.at_least_once(chance, tries), chance * tries, *quantiles)
