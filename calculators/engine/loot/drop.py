"""Copies of one item over so many tries, with or without a hard pity that each drop resets."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal, localcontext
from enum import Enum, auto
from fractions import Fraction
from typing import Annotated

import numpy as np
from scipy.special import betainc, betaincc

from calculators.engine import effort
from calculators.engine.arrays import Floats
from calculators.engine.caches import cached_property
from calculators.engine.chance import QUANTILES, first_reaching, log_miss, reaches, tries_to_reach, uncertain
from calculators.engine.errors import EngineError
from calculators.engine.loot.distribution import Distribution
from calculators.engine.loot.waiting import (
    MeanForCopies,
    MedianForCopies,
    P90ForCopies,
    P99ForCopies,
    chance_within,
    wait_for,
)
from calculators.engine.units import Unit

MAX_COPIES = 1000
PLACES = 60  # enough that 1 − x keeps the digits of the rarest chance, squared
LONGEST_LIGHT_WAIT = 10_000
LONGEST_PITIED_WAIT = 30_000  # pity times copies, when there are several copies
FEW_PLAYERS, MOST_PLAYERS = 0.1, 0.5


class PityTooLongError(EngineError):
    pass


class Luck(Enum):
    IMPOSSIBLE = auto()
    VERY_LUCKY = auto()
    LUCKY = auto()
    USUAL = auto()
    CERTAIN = auto()


@dataclass(frozen=True)
class Drop:
    at_least: Annotated[float, Unit.CHANCE, "The chance of at least copies drops within the tries."]
    exactly: Annotated[float, Unit.CHANCE, "The chance of exactly copies drops within the tries."]
    fewer: Annotated[float, Unit.CHANCE, "The chance of fewer than copies drops within the tries."]
    more: Annotated[float, Unit.CHANCE, "The chance of more than copies drops within the tries."]
    mean: MeanForCopies
    median: MedianForCopies
    p90: P90ForCopies
    p99: P99ForCopies
    tries_needed: Annotated[
        int | None, Unit.TRIES, "The fewest that reach the target chance; null without a target, or if no number does."
    ]

    @property
    def luck_if_had(self) -> Luck:
        """Of a player who has the copies after these tries."""
        if self.at_least == 0:
            return Luck.IMPOSSIBLE
        if self.at_least < FEW_PLAYERS:
            return Luck.VERY_LUCKY
        if self.at_least < MOST_PLAYERS:
            return Luck.LUCKY
        return Luck.USUAL if self.at_least < 1 else Luck.CERTAIN

    @property
    def is_unlucky_if_not(self) -> bool:
        return self.fewer < FEW_PLAYERS


@dataclass(frozen=True)
class Drops:
    chance: Fraction
    copies: int = 1
    pity: int | None = None

    def _span(self, tries: int) -> tuple[int, int]:
        """The fewest and the most copies that so many tries can bring."""
        fewest = tries if self.chance == 1 else tries // self.pity if self.pity else 0
        return fewest, tries if self.chance else fewest

    @cached_property
    def _arrivals(self) -> tuple[Distribution, Distribution, Floats]:
        """With a pity: when the last copy comes, when any one does, and the chance that a wait outlasts each try."""
        assert self.pity
        if self.pity * self.copies > LONGEST_PITIED_WAIT:
            raise PityTooLongError
        if self.pity * self.copies > LONGEST_LIGHT_WAIT:
            effort.heavy()
        outlasts: Floats = np.power(float(1 - self.chance), np.arange(self.pity))
        one = Distribution(np.concatenate([[0], outlasts[:-1] * float(self.chance), outlasts[-1:]]))
        return one.times(self.copies), one, outlasts

    def split(self, tries: int) -> tuple[float, float, float]:
        """The chances of fewer copies, exactly so many, and more."""
        (fewest, most), copies = self._span(tries), self.copies
        possible = (fewest < copies, fewest <= copies <= most, most > copies)
        if sum(possible) == 1:
            return float(possible[0]), float(possible[1]), float(possible[2])
        fewer, exactly, more = (uncertain(each) * can for each, can in zip(self._split(tries), possible, strict=True))
        return fewer, exactly, more

    def _split(self, tries: int) -> tuple[float, float, float]:
        chance, copies = self.chance, self.copies
        if not self.pity or tries < self.pity:
            ways = math.log(math.comb(tries, copies)) + copies * math.log(chance)
            exactly = math.exp(ways + (tries - copies) * log_miss(chance))
            return _tails(chance, tries, copies)[0], exactly, _tails(chance, tries, copies + 1)[1]
        if copies == 1:  # the one drop is the guaranteed one, or a lucky one too late for another guarantee
            with localcontext(prec=PLACES):
                hit = Decimal(chance.numerator) / chance.denominator
                one = (1 - hit) ** (tries - 1) * (1 + hit * (2 * self.pity - tries - 1))
                return 0.0, float(one), float(1 - one)
        last, one_wait, outlasts = self._arrivals
        since_last = tries - np.arange(min(tries + 1, len(last.chances)))
        by_then = last.chances[: len(since_last)]
        exactly = by_then @ np.append(outlasts, 0).take(since_last, mode="clip")
        more = by_then @ one_wait.cumulative.take(since_last, mode="clip")
        return last.above(tries), float(exactly), float(more)

    def at_least(self, tries: int) -> float:
        fewest, most = self._span(tries)
        if self.copies == 1 or not fewest < self.copies <= most:
            return chance_within(self.chance, tries, self.pity) if self.copies == 1 else float(fewest >= self.copies)
        if self.pity and tries >= self.pity:
            return uncertain(self._arrivals[0].at_most(tries))
        return uncertain(_tails(self.chance, tries, self.copies)[1])

    def tries_for(self, share: Fraction) -> int | None:
        surely = self.copies if self.chance == 1 else self.pity and self.pity * self.copies
        if not share:
            return 0
        if share == 1 or self.chance in (0, 1):
            return surely
        if self.copies == 1:
            return min(filter(None, (tries_to_reach(self.chance, share), surely)))
        return first_reaching(lambda tries: self._reaches(tries, share), surely or math.ceil(self.copies / self.chance))

    def _reaches(self, tries: int, share: Fraction) -> bool:
        chance = self.at_least(tries)
        if self.pity or tries > 200 or not math.isclose(chance, share, rel_tol=1e-9):
            return reaches(chance, share, tries) and chance > share / 2
        hit = self.chance
        return 1 - sum(math.comb(tries, k) * hit**k * (1 - hit) ** (tries - k) for k in range(self.copies)) >= share


def _tails(chance: Fraction, tries: int, copies: int) -> Sequence[float]:
    """The binomial chances of fewer copies, and of at least so many."""
    if copies > tries:
        return 1.0, 0.0
    if chance < 0.5:
        return [float(tail(copies, float(tries - copies + 1), float(chance))) for tail in (betaincc, betainc)]
    return [float(tail(float(tries - copies + 1), copies, float(1 - chance))) for tail in (betainc, betaincc)]


def drop(drops: Drops, tries: int, target: Fraction | None = None) -> Drop:
    fewer, exactly, more = drops.split(tries)
    each = wait_for(drops.chance, drops.pity).mean
    median, p90, p99 = map(drops.tries_for, QUANTILES)
    needed = None if target is None else drops.tries_for(target)
    return Drop(drops.at_least(tries), exactly, fewer, more, each and each * drops.copies, median, p90, p99, needed)
