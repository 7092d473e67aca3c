"""When a banner's copies come.

A hit resets the pity, so the wait for each copy is a sum of waits for hits: a convolution.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import count

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.errors import EngineError
from calculators.engine.jit import kernel

MAX_COPIES = 20
LONGEST_RAMP = 10_000  # pulls until a soft pity has all but surely given a hit
MAX_WORK = 1_800_000_000
NEGLIGIBLE = 1e-18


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

    def chance_on(self, pull: int) -> Fraction:
        """`pull` counts from the last hit."""
        if self.hard and pull >= self.hard:
            return Fraction(1)
        ramp = self.soft_step * max(0, pull - self.soft_start + 1) if self.soft_start and self.soft_step else 0
        return min(Fraction(1), self.base + ramp)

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
    def _end_of_ramp(self) -> int | None:
        if not (self.soft_start and self.soft_step):
            return None
        return self.soft_start - 1 + math.ceil((1 - self.base) / self.soft_step)


@dataclass(frozen=True)
class Pulls:
    """A player's pulls from now on."""

    rules: Rules
    since: int  # pulls since the last hit
    guaranteed: bool  # the next hit is the featured one

    @cached_property
    def _fresh_wait(self) -> Floats:
        return _wait_for_hit(self.rules, 0)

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
        return horizon

    def _all_but_certain(self, copies: int, per_copy: float) -> int:
        """The worst case, or a point far out in the tail if that comes sooner; 0 if the copies never come."""
        worst, tail = self.worst(copies), math.ceil((copies + 8 * math.sqrt(copies) + 28) * per_copy)
        if worst and tail and self.rules.hits_per_copy:
            return min(tail, worst)
        return worst or tail

    def sparks(self, horizon: int) -> Ints:
        """The copies from sparks after 0, 1, … pulls."""
        pulls = np.arange(horizon + 1)
        return (pulls + self.rules.towards_spark) // self.rules.spark if self.rules.spark else np.zeros_like(pulls)

    def arrivals(self, horizon: int) -> Iterator[Floats]:
        """The chance that the first copy comes on each pull; then the second, and so on. Sparks aside."""
        now = np.zeros(horizon + 1)
        now[0] = 1
        hit = _next_hit(now, _wait_for_hit(self.rules, self.since), float(self.rules.base), 0.0)
        copy = hit if self.guaranteed else self._copy_from(hit)
        while True:
            yield copy
            copy = self._copy_from(self._hit_after(copy))

    def _copy_from(self, hit: Floats) -> Floats:
        """When a copy comes, given when a hit comes that may not be the featured one."""
        featured = float(self.rules.featured)
        if featured == 1:
            return hit
        if self.rules.guarantees:
            return featured * hit + (1 - featured) * self._hit_after(hit)
        return featured * (hit + (1 - featured) * self._hit_after(hit, again=1 - featured))

    def _hit_after(self, hit: Floats, again: float = 0.0) -> Floats:
        return _next_hit(hit, self._fresh_wait, float(self.rules.base), again)


def _wait_for_hit(rules: Rules, since: int) -> Floats:
    """The chance that the next hit takes 1, 2, … pulls. Empty with no pity, when it is geometric."""
    if rules.certain_on is None:
        return np.zeros(0)
    chances, waiting = [], 1.0
    for pull in count(since + 1):
        chance = rules.chance_on(pull)
        chances.append(waiting * chance)
        if (waiting := waiting * (1 - chance)) < NEGLIGIBLE:
            break
        if len(chances) > LONGEST_RAMP:
            raise WaitTooLongError(LONGEST_RAMP)
    return np.array(chances)


@kernel
def _next_hit(starts: Floats, wait: Floats, base: float, again: float) -> Floats:
    """When hits come, given when waits start. After each hit another wait starts with the chance `again`."""
    hits, waiting = np.zeros(len(starts) + len(wait) + 1), 0.0
    for pull in range(len(starts)):
        starting = starts[pull] + again * hits[pull]
        if not len(wait):
            waiting = waiting * (1 - base) * (waiting > 1e-280) + starting
            hits[pull + 1] = waiting * base
        elif starting > 1e-280:
            ahead = hits[pull + 1 :]
            for length in range(len(wait)):
                ahead[length] += starting * wait[length]
    return hits[: len(starts)]
