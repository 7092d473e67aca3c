"""What one tournament can pay, and with what chances."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

import numpy as np

from calculators.engine.arrays import Floats
from calculators.engine.caches import cached_property
from calculators.engine.errors import EngineError
from calculators.engine.units import Unit

Payouts = Mapping[Fraction, Fraction]  # each prize, and its chance given that the player is paid

FINAL_TABLE = 9
TIER_GROWTH = 1.3
STEEPNESS = 1.25
LEAST_PRIZE_IN_ENTRIES, LEAST_PRIZE_OF_MEAN = 1.8, 0.6


class NoPrizesError(EngineError):
    pass


@dataclass
class RoiTooHighError(EngineError):
    most: Fraction  # that of a player who is paid every time


@dataclass(frozen=True)
class Tier:
    first: Annotated[int, Unit.POSITION, "The best place with this prize, from 1."]
    last: Annotated[int, Unit.POSITION, "The worst place with this prize."]
    prize: Annotated[Fraction, Unit.MONEY, "What each of these places pays."]

    @property
    def places(self) -> int:
        return self.last - self.first + 1


@dataclass(frozen=True)
class Outcomes:
    """Of one tournament. The prizes include 0, unless the player is always paid."""

    buy_in: Fraction
    chance_of: Mapping[Fraction, Fraction]

    @cached_property
    def prizes(self) -> list[Fraction]:
        return sorted(prize for prize, chance in self.chance_of.items() if chance)

    @cached_property
    def chances(self) -> Floats:
        return np.array([self.chance_of[prize] for prize in self.prizes], float)

    @cached_property
    def results(self) -> Floats:
        return np.array([prize - self.buy_in for prize in self.prizes], float)


def weighted(prizes: Iterable[tuple[Fraction, Fraction | int]]) -> Payouts:
    """From each prize and how often it comes. A prize of zero is no paid place."""
    weights: dict[Fraction, Fraction | int] = {}
    for prize, weight in prizes:
        if prize and weight:
            weights[prize] = weights.get(prize, 0) + weight
    if not weights:
        raise NoPrizesError
    total = Fraction(sum(weights.values()))
    return {prize: weight / total for prize, weight in weights.items()}


def equally_likely(prizes: Iterable[Fraction]) -> Payouts:
    return weighted(Counter(prizes).items())


def mean_prize(payouts: Payouts) -> Fraction:
    return sum((prize * chance for prize, chance in payouts.items()), Fraction(0))


def paid_chance(buy_in: Fraction, roi: Fraction, payouts: Payouts) -> Fraction:
    """The one that gives this ROI."""
    in_buy_ins = mean_prize(payouts) / buy_in
    if 1 + roi > in_buy_ins:
        raise RoiTooHighError(in_buy_ins - 1)
    return (1 + roi) / in_buy_ins


def outcomes(buy_in: Fraction, paid: Fraction, payouts: Payouts) -> Outcomes:
    return Outcomes(buy_in, {Fraction(0): 1 - paid} | {prize: paid * chance for prize, chance in payouts.items()})


def prize_pool(buy_in: Fraction, entrants: int, fee: Fraction) -> Fraction:
    """The fee is a share of the buy-in."""
    return entrants * buy_in * (1 - fee)


def shares_in_money(percents: Iterable[Fraction], pool: Fraction) -> list[Fraction]:
    return [round(pool * percent / 100, 2) for percent in percents]


def typical_payouts(buy_in: Fraction, entrants: int, paid: Fraction, fee: Fraction) -> list[Tier]:
    """Every paid place gets a least prize, and the rest of the pool falls off as a power of the place.

    Prizes are in cents, or finer for a buy-in under 1. The winner gets what rounding leaves.
    """
    pool, places = prize_pool(buy_in, entrants, fee), max(1, round(entrants * paid))
    least = min(LEAST_PRIZE_IN_ENTRIES / entrants, LEAST_PRIZE_OF_MEAN / places)
    curve = np.arange(2.0, places + 3) ** -STEEPNESS
    weights = curve[:-1] - curve[-1]
    shares = least + (1 - least * places) * weights / weights.sum()

    coin = Fraction(10) ** min(-2, math.floor(math.log10(pool / entrants)) - 2)
    others = [
        Tier(first, last, pool * Fraction(shares[first - 1 : last].mean()) // coin * coin)
        for first, last in _spans_after_first(places)
    ]
    return [Tier(1, 1, pool - sum(tier.prize * tier.places for tier in others)), *others]


def _spans_after_first(places: int) -> Iterator[tuple[int, int]]:
    first = 2
    while first <= places:
        last = first if first <= FINAL_TABLE else min(places, math.ceil((first - 1) * TIER_GROWTH))
        yield first, last
        first = last + 1
