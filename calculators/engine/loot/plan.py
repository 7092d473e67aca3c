"""A gacha plan: the chance of each goal, with those before it, from one budget.

The two banners keep their own pities, so a goal's wait is the sum of two independent waits: for all the character
copies up to it, and for all the weapon copies.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import reduce
from operator import add
from typing import Annotated, Literal

from calculators.engine import effort
from calculators.engine.chance import MEDIAN, P90
from calculators.engine.loot.featured import BoundedWait, Copies, Standing
from calculators.engine.loot.games import PULL_PRICE, Game, Prize
from calculators.engine.units import INTERNAL, Unit

MAX_GOALS, MAX_COPIES = 20, 50
MOST_LIGHT_COPIES = 24

Aim = Literal["median", "p90", "worst"]


@dataclass(frozen=True)
class Goal:
    prize: Prize
    copies: int  # further ones


@dataclass(frozen=True)
class Savings:
    pulls: int = 0
    currency: int = 0
    daily: Fraction = Fraction(0)
    days: int = 0

    @property
    def budget(self) -> int:
        return self.pulls + (self.currency + self.daily * self.days) // PULL_PRICE

    def currency_short_of(self, pulls: int) -> int:
        """After the days."""
        return max(0, math.ceil(self._short_today(pulls) - self.daily * self.days))

    def days_until(self, pulls: int) -> int | None:
        """From today; None if that day never comes."""
        if (short := self._short_today(pulls)) <= 0:
            return 0
        return math.ceil(short / self.daily) if self.daily else None

    def _short_today(self, pulls: int) -> int:
        return (pulls - self.pulls) * PULL_PRICE - self.currency


@dataclass(frozen=True)
class Milestone:
    """A goal together with those before it."""

    banner: Annotated[Prize, "The banner that this goal is on."]
    copies: Annotated[int, Unit.COUNT, "The further copies that this goal alone asks for."]
    chance: Annotated[float, Unit.CHANCE, "The chance of this goal and all before it within the budget."]
    mean: Annotated[float, Unit.TRIES, "The mean wait for this goal and all before it."]
    median: Annotated[int, Unit.TRIES, "The pulls that get half of players this far."]
    p90: Annotated[int, Unit.TRIES, "The pulls that get 90% of players this far."]
    worst: Annotated[int, Unit.TRIES, "The pulls that get every player this far."]
    missing: Annotated[dict[Aim, int], Unit.TRIES, "What the budget lacks of median, p90 and worst; 0 if nothing."]
    days: Annotated[
        dict[Aim, int | None],
        Unit.COUNT,
        "The days from today until the savings reach median, p90 and worst; null if they never do.",
    ]
    wait: Annotated[BoundedWait, INTERNAL] = field(repr=False)


@dataclass(frozen=True)
class Plan:
    budget: Annotated[int, Unit.TRIES, "The pulls in hand, and those that the currency buys after the days."]
    goals: Annotated[list[Milestone], "Each goal together with those before it, in the order given."]
    totals: Annotated[dict[Prize, Copies], INTERNAL] = field(repr=False)


def plan(game: Game, goals: Sequence[Goal], standings: Mapping[Prize, Standing], savings: Savings) -> Plan:
    if sum(goal.copies for goal in goals) > MOST_LIGHT_COPIES:
        effort.heavy()
    totals: dict[Prize, Copies] = {}
    milestones = []
    for goal in goals:
        earlier = totals[goal.prize].count if goal.prize in totals else 0
        totals[goal.prize] = Copies(game[goal.prize], earlier + goal.copies, standings.get(goal.prize, Standing()))
        milestones.append(_milestone(goal, reduce(add, (each.wait for each in totals.values())), savings))
    return Plan(savings.budget, milestones, totals)


def _milestone(goal: Goal, wait: BoundedWait, savings: Savings) -> Milestone:
    needed: dict[Aim, int] = {
        "median": wait.pulls.quantile(MEDIAN),
        "p90": wait.pulls.quantile(P90),
        "worst": wait.worst,
    }
    return Milestone(
        banner=goal.prize,
        copies=goal.copies,
        chance=wait.chance_within(savings.budget),
        mean=wait.pulls.mean,
        median=needed["median"],
        p90=needed["p90"],
        worst=needed["worst"],
        missing={aim: max(0, pulls - savings.budget) for aim, pulls in needed.items()},
        days={aim: savings.days_until(pulls) for aim, pulls in needed.items()},
        wait=wait,
    )
