"""Cards and probability: combinations, odds and tries."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from calculators.engine import chance as tries_of


@dataclass(frozen=True)
class Combinations:
    count: int


def combinations(n: int, k: int) -> Combinations:
    return Combinations(comb(n, k))


@dataclass(frozen=True)
class ConvertedOdds:
    chance: Fraction
    against: Fraction | None
    one_in: Fraction | None  # which is also the fair decimal odds


def odds(value: Fraction) -> ConvertedOdds:
    return ConvertedOdds(value, (1 - value) / value, 1 / value) if value else ConvertedOdds(value, None, None)


@dataclass(frozen=True)
class AtLeastOnce:
    at_least_once: float
    expected: Fraction
    median: int | None
    p90: int | None
    p99: int | None


def at_least_once(chance: Fraction, tries: int) -> AtLeastOnce:
    quantiles = (tries_of.tries_to_reach(chance, share) for share in tries_of.QUANTILES)
    return AtLeastOnce(tries_of.at_least_once(chance, tries), chance * tries, *quantiles)
