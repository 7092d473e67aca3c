"""The pulls that featured copies take on a game's banner.

Whether a hit is featured doesn't depend on the pull that it comes on. So the misses are counted first, copy by copy,
and the pulls are then a sum of waits for hits: one for each copy and one for each miss. Only the first wait is
shortened by the pulls already made.
"""

from dataclasses import dataclass

import numpy as np

from calculators.engine import effort
from calculators.engine.caches import cached_property
from calculators.engine.chance import uncertain
from calculators.engine.errors import EngineError
from calculators.engine.loot.distribution import Distribution
from calculators.engine.loot.games import FIRST_RADIANCE, FULL_RADIANCE, GameBanner
from calculators.engine.loot.pulls import wait_for_hit

MOST_LIGHT_COPIES = 40


@dataclass
class PastPityError(EngineError):
    since: int
    hard: int


@dataclass(frozen=True)
class Standing:
    """Where a player is on one banner."""

    since: int = 0  # pulls since the last hit
    guaranteed: bool = False
    radiance: int = FIRST_RADIANCE


@dataclass(frozen=True)
class BoundedWait:
    """A wait with its exact ends, since the chances near them may be too small for a float."""

    pulls: Distribution
    best: int
    worst: int

    def __add__(self, other: "BoundedWait") -> "BoundedWait":
        return BoundedWait(self.pulls + other.pulls, self.best + other.best, self.worst + other.worst)

    def chance_within(self, pulls: int) -> float:
        if not self.best <= pulls < self.worst:
            return float(pulls >= self.worst)
        within = float(self.pulls.cumulative[pulls])
        return uncertain(within if within < 0.5 else 1 - self.pulls.above(pulls))

    def chance_beyond(self, pulls: int) -> float:
        if not self.best <= pulls < self.worst:
            return float(pulls < self.best)
        beyond = self.pulls.above(pulls)
        return uncertain(beyond if beyond < 0.5 else 1 - self.pulls.at_most(pulls))


@dataclass(frozen=True)
class Copies:
    """One or more further featured copies."""

    banner: GameBanner
    count: int
    standing: Standing = Standing()

    def __post_init__(self) -> None:
        if self.standing.since >= self.banner.hard:
            raise PastPityError(self.standing.since, self.banner.hard)

    @cached_property
    def first_hit(self) -> Distribution:
        return self._hit_after(self.standing.since) if self.standing.since else self.later_hit

    @cached_property
    def later_hit(self) -> Distribution:
        return self._hit_after(0)

    @cached_property
    def misses(self) -> Distribution:
        """By a chain over the Radiance counter, with a step for each copy that isn't guaranteed."""
        chances = np.zeros((FULL_RADIANCE + 1, self.count + 1))  # by the counter, and by the misses so far
        chances[self.standing.radiance, 0] = 1
        wins = [float(self.banner.chance_to_win(radiance)) for radiance in range(FULL_RADIANCE + 1)]
        for _ in range(self.count - self.standing.guaranteed):
            before, chances = chances, np.zeros_like(chances)
            for radiance, (win, by_misses) in enumerate(zip(wins, before, strict=True)):
                chances[self.banner.radiance_after(radiance, won=True)] += win * by_misses
                chances[self.banner.radiance_after(radiance, won=False), 1:] += (1 - win) * by_misses[:-1]
        return Distribution(chances.sum(axis=0))

    @property
    def mean_hits(self) -> float:
        return self.count + self.misses.mean

    @property
    def most_hits(self) -> int:
        return self.count + int(np.flatnonzero(self.misses.chances)[-1])

    @cached_property
    def wait(self) -> BoundedWait:
        if self.count > MOST_LIGHT_COPIES:
            effort.heavy()
        pulls = self.first_hit + self.later_hit.random_times(self.misses)
        effort.checkpoint()
        if self.count > 1:
            pulls += self.later_hit.times(self.count - 1)
        return BoundedWait(pulls, best=self.count, worst=self.most_hits * self.banner.hard - self.standing.since)

    def _hit_after(self, since: int) -> Distribution:
        return Distribution(np.append(0.0, wait_for_hit(self.banner.rules, since)))
