"""When a banner's copies come.

A hit resets the pity, so the wait for each copy is a sum of waits for hits: a convolution.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import count, pairwise

import numpy as np

from calculators.engine import effort
from calculators.engine.arrays import Floats, Ints
from calculators.engine.caches import cached_property
from calculators.engine.errors import EngineError
from calculators.engine.jit import kernel

MAX_COPIES = 20
LONGEST_RAMP = 10_000  # pulls until a soft pity has all but surely given a hit
LIGHT_WORK = 50_000_000
MAX_WORK = 1_800_000_000
NEGLIGIBLE = 1e-18

Slope = tuple[int, Fraction]  # from this pull on, each adds this much to the chance


@dataclass
class WaitTooLongError(EngineError):
    most: int  # the mean wait, in pulls, that these rules could have been worked out for


@dataclass(frozen=True)
class Rules:
    base: Fraction
    soft_start: int | None = None
    soft_step: Fraction | None = None
    hard: int | None = None
    featured: Fraction = Fraction(1)
    guarantees: bool = True  # a hit that isn't featured makes the next one so
    spark: int | None = None
    towards_spark: int = 0  # pulls already made, fewer than a spark takes
    steeper: tuple[Slope, ...] = ()  # the soft pity's later slopes, in order

    def chance_on(self, pull: int) -> Fraction:
        """`pull` counts from the last hit."""
        if self.hard and pull >= self.hard:
            return Fraction(1)
        return min(Fraction(1), self.base + sum(added * max(0, pull - start + 1) for start, added in self.bends))

    @property
    def hits_per_copy(self) -> Fraction:
        """On average; 0 if no hit is ever the featured one."""
        if self.guarantees:
            return 2 - self.featured
        return 1 / self.featured if self.featured else Fraction(0)

    @property
    def certain_on(self) -> int | None:
        """The first pull since a hit that can't miss."""
        if self.base == 1:
            return 1
        return min(filter(None, (self._end_of_ramp, self.hard)), default=None)

    @property
    def _slopes(self) -> tuple[Slope, ...]:
        return ((self.soft_start, self.soft_step), *self.steeper) if self.soft_start and self.soft_step else ()

    @property
    def bends(self) -> list[Slope]:
        """What each slope adds to the one before it, so that the soft pity is their sum."""
        return [(start, step - before) for (_, before), (start, step) in pairwise([(0, Fraction(0)), *self._slopes])]

    @property
    def _end_of_ramp(self) -> int | None:
        ends = (start - 1 + math.ceil((1 - self.chance_on(start - 1)) / step) for start, step in self._slopes)
        return min(ends, default=None)


@dataclass(frozen=True)
class Pulls:
    """A player's pulls from now on."""

    rules: Rules
    since: int  # pulls since the last hit
    guaranteed: bool  # the next hit is the featured one

    @cached_property
    def _fresh_wait(self) -> Floats:
        return wait_for_hit(self.rules, 0)

    @cached_property
    def _first_wait(self) -> Floats:
        return wait_for_hit(self.rules, self.since) if self.since else self._fresh_wait

    @cached_property
    def mean_per_hit(self) -> float:
        """From a fresh count; 0 if there are no hits."""
        if len(wait := self._fresh_wait):
            return float(wait @ np.arange(1, len(wait) + 1))
        return float(1 / self.rules.base) if self.rules.base else 0.0

    @cached_property
    def mean_per_copy(self) -> float:
        """From a fresh count, sparks aside; 0 if no copy comes that way."""
        return self.mean_per_hit * self.rules.hits_per_copy

    def worst(self, copies: int) -> int | None:
        """The pulls that make the copies certain, by the best division of them between sparks and hits."""
        spark, totals = self.rules.spark or 0, []
        for sparks in range(copies + 1 if spark else 1):
            if (by_hits := self._worst_by_hits(copies - sparks)) is not None:
                totals.append(max(by_hits, sparks * spark - self.rules.towards_spark))
        return min(totals, default=None)

    def _worst_by_hits(self, copies: int) -> int | None:
        if not copies:
            return 0
        longest = self.rules.certain_on
        lost_hits = 0 if self.rules.featured == 1 else copies - self.guaranteed
        if longest is None or (lost_hits and not self.rules.guarantees):
            return None
        return max(longest - self.since, 1) + (copies + lost_hits - 1) * longest

    def horizon(self, copies: int, budget: int) -> int:
        """Enough pulls that what lies beyond them is negligible."""
        per_copy = self.mean_per_copy or self.mean_per_hit * self.guaranteed
        horizon = max(self._all_but_certain(copies, per_copy), budget, 1)
        copies_followed = max(copies, min(MAX_COPIES, budget / (per_copy or 1) + 3))
        passes = (1 + self.rules.guarantees) * copies_followed
        work = horizon * ((len(self._fresh_wait) + 40) * passes + 400)
        if work > MAX_WORK:
            raise WaitTooLongError(int(max(copies * per_copy, budget) * MAX_WORK / work))
        if work > LIGHT_WORK:
            effort.heavy()
        return horizon

    def _all_but_certain(self, copies: int, per_copy: float) -> int:
        """The worst case, or a point far out in the tail if that comes sooner; 0 if the copies never come."""
        worst, tail = self.worst(copies), math.ceil((copies + 8 * math.sqrt(copies) + 28) * per_copy)
        if worst and tail and self.rules.hits_per_copy:
            return min(tail, worst)
        return worst or tail

    def sparks(self, pulls: range) -> Ints:
        """The copies from sparks after each of these numbers of pulls."""
        made = np.arange(pulls.start, pulls.stop)
        return (made + self.rules.towards_spark) // self.rules.spark if self.rules.spark else np.zeros_like(made)

    def copies(self) -> Iterator["Copy"]:
        """The first copy, the second, and so on. Sparks aside."""
        yield self._copy(self._first_wait, self.guaranteed)
        while True:
            yield self._copy(self._fresh_wait, guaranteed=False)

    def _copy(self, wait: Floats, guaranteed: bool) -> "Copy":
        rules, base = self.rules, float(self.rules.base)
        featured = 1.0 if guaranteed else float(rules.featured)
        after_loss = Hits(self._fresh_wait, base, again=0.0 if rules.guarantees else 1 - featured)
        return Copy(Hits(wait, base), after_loss, featured, rules.guarantees)


class Hits:
    """Turns the chances that a wait starts on each pull into those of a hit, one stretch of pulls after another."""

    def __init__(self, wait: Floats, base: float, again: float = 0.0) -> None:
        self.wait, self.base, self.again = wait, base, again
        self._ahead, self._waiting = np.zeros(len(wait) + 1), 0.0

    def after(self, starts: Floats) -> Floats:
        hits = np.concatenate([self._ahead, np.zeros(len(starts))])
        self._waiting = _add_hits(hits, starts, self.wait, self.base, self.again, self._waiting)
        self._ahead = hits[len(starts) :].copy()
        return hits[: len(starts)]


@dataclass
class Copy:
    """One copy's wait, followed one stretch of pulls after another."""

    first_hit: Hits
    after_loss: Hits
    featured: float
    guarantees: bool
    arrived: float = 0.0  # the chance that it came in the stretches so far

    def follow(self, starts: Floats) -> tuple[Floats, Floats]:
        """The chances that it comes on each pull and by each pull, given when the copy before it does."""
        arrival = self._from_hit(self.first_hit.after(starts))
        arrived_by = arrival.copy()
        arrived_by[0] += self.arrived
        np.cumsum(arrived_by, out=arrived_by)
        self.arrived = float(arrived_by[-1])
        return arrival, arrived_by

    def _from_hit(self, hit: Floats) -> Floats:
        """The hit may not be the featured one."""
        featured = self.featured
        if featured == 1:
            return hit
        if self.guarantees:
            return featured * hit + (1 - featured) * self.after_loss.after(hit)
        return featured * (hit + (1 - featured) * self.after_loss.after(hit))


def wait_for_hit(rules: Rules, since: int) -> Floats:
    """The chance that the next hit takes 1, 2, … pulls. Empty with no pity, when it is geometric."""
    if rules.certain_on is None:
        return np.zeros(0)
    # Whole numbers are far quicker than fractions.
    whole = math.lcm(rules.base.denominator, *(added.denominator for _, added in rules.bends))
    base, bends = int(rules.base * whole), [(start, int(added * whole)) for start, added in rules.bends]
    chances, waiting = [], 1.0
    for pull in count(since + 1):
        ramp = sum(added * (pull - start + 1) for start, added in bends if pull >= start)
        hits = whole if rules.hard and pull >= rules.hard else min(whole, base + ramp)
        chances.append(waiting * (hits / whole))
        if (waiting := waiting * ((whole - hits) / whole)) < NEGLIGIBLE:
            break
        if len(chances) > LONGEST_RAMP:
            raise WaitTooLongError(LONGEST_RAMP)
    return np.array(chances)


@kernel
def _add_hits(hits: Floats, starts: Floats, wait: Floats, base: float, again: float, waiting: float) -> float:
    """After each hit another wait starts with the chance `again`. With no pity, `waiting` holds the waits under way."""
    for pull in range(len(starts)):
        starting = starts[pull] + again * hits[pull]
        if not len(wait):
            waiting = waiting * (1 - base) * (waiting > 1e-280) + starting
            hits[pull + 1] = waiting * base
        elif starting > 1e-280:
            ahead = hits[pull + 1 :]
            for length in range(len(wait)):
                ahead[length] += starting * wait[length]
    return waiting
