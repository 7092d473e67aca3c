"""A gacha banner. A hit resets the pity, so the wait for each copy is a sum of waits for hits: a convolution."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import count
from typing import Annotated, Literal

import numpy as np

from calculators.engine.arrays import Floats
from calculators.engine.chance import QUANTILES, uncertain
from calculators.engine.errors import EngineError
from calculators.engine.jit import kernel
from calculators.engine.loot.waiting import MeanForCopies, MedianForCopies, P90ForCopies, P99ForCopies
from calculators.engine.units import INTERNAL, Unit

MAX_COPIES = 20
MAX_PITY = 1000
LONGEST_RAMP = 10_000  # pulls until a soft pity has all but surely given a hit
MAX_BUDGET = 100_000
MAX_WORK = 1_800_000_000
NEGLIGIBLE = 1e-18

Priced = Literal["mean", "median", "p90", "p99", "worst", "budget"]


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
        return 2 - self.featured if self.guarantees else self.featured and 1 / self.featured

    @property
    def certain_on(self) -> int | None:
        soft = self.soft_start and self.soft_step and self.soft_start - 1 + math.ceil((1 - self.base) / self.soft_step)
        return 1 if self.base == 1 else min((int(pull) for pull in (soft, self.hard) if pull), default=None)


@dataclass(frozen=True)
class Banner:
    chance: Annotated[
        float | None, Unit.CHANCE, "The chance of getting all the copies within the budget; null without a budget."
    ]
    mean: MeanForCopies
    median: MedianForCopies
    p90: P90ForCopies
    p99: P99ForCopies
    worst: Annotated[int | None, Unit.TRIES, "The pulls that make all the copies certain; null if no number does."]
    worst_by_hard_pity: Annotated[
        int | None,
        Unit.TRIES,
        "`worst` without the soft pity, which is often only an estimate; null if nothing is then certain.",
    ]
    mean_per_hit: Annotated[
        float | None, Unit.TRIES, "The mean wait for any top-rarity hit, from a fresh count; null if none ever comes."
    ]
    mean_per_copy: Annotated[
        float | None,
        Unit.TRIES,
        "The mean wait for one copy from a fresh count, sparks aside; null if pulls never give one.",
    ]
    copies_within_budget: Annotated[
        list[float],
        Unit.CHANCE,
        "The chance of at least 1, 2, … copies within the budget, until negligible or 20; empty if it is 0 or none.",
    ]
    cost: Annotated[
        dict[Priced, float | None] | None,
        Unit.MONEY,
        "The price of the pulls that each key names, or null where they are null; null without a price.",
    ]
    done_by: Annotated[Floats, INTERNAL] = field(repr=False)

    @property
    def relies_on_soft_pity(self) -> bool:
        """Whether the hard pity alone gives a later worst case."""
        return self.worst is not None and self.worst_by_hard_pity is not None and self.worst_by_hard_pity > self.worst

    def chance_within(self, pulls: int) -> float:
        return _chance(self.done_by[min(pulls, len(self.done_by) - 1)], pulls, self.worst)


def banner(
    rules: Rules,
    *,
    since: int = 0,
    guaranteed: bool = False,
    copies: int = 1,
    budget: int | None = None,
    price: Fraction | None = None,
) -> Banner:
    waits = _wait_for_hit(rules, since), _wait_for_hit(rules, 0)
    per_hit = (
        float(waits[1] @ np.arange(1, len(waits[1]) + 1)) if len(waits[1]) else float(rules.base and 1 / rules.base)
    )
    worst = _worst(rules, since, guaranteed, copies)
    per_copy = per_hit * rules.hits_per_copy
    horizon = _horizon(rules, per_copy or per_hit * guaranteed, len(waits[1]), copies, worst, budget or 0)

    pulls = np.arange(horizon + 1)
    sparks = (pulls + rules.towards_spark) // rules.spark if rules.spark else np.zeros_like(pulls)
    done_by, in_budget = (sparks >= copies).astype(float), [1.0] * min(int(sparks[budget or 0]), MAX_COPIES)
    for pulled, arrival in enumerate(_arrivals(rules, waits, guaranteed, horizon), 1):
        reached = np.cumsum(arrival)
        done_by = np.where(sparks == copies - pulled, reached, done_by)
        in_budget.append(
            _chance(reached[budget or 0], budget or 0, _worst(rules, since, guaranteed, len(in_budget) + 1))
        )
        if pulled >= MAX_COPIES or (pulled >= copies and in_budget[-1] < 1e-4):
            break

    ends = worst is not None or done_by[-1] > 0.999
    mean = float((1 - done_by[:worst]).clip(0).sum()) if ends else None
    median, p90, p99 = (int(np.argmax(done_by >= share - 1e-12)) if ends else None for share in QUANTILES)
    counts: dict[Priced, float | None] = {
        "mean": mean,
        "median": median,
        "p90": p90,
        "p99": p99,
        "worst": worst,
        "budget": budget,
    }
    cost = None if price is None else {name: each and float(each * price) for name, each in counts.items()}
    chance = None if budget is None else _chance(done_by[budget], budget, worst)
    by_copies = in_budget[:MAX_COPIES] if budget else []
    by_hard_pity = _worst(replace(rules, soft_start=None), since, guaranteed, copies)
    return Banner(
        chance, mean, median, p90, p99, worst, by_hard_pity, per_hit or None, per_copy or None, by_copies, cost, done_by
    )


def _chance(summed: float, pulls: int, worst: int | None) -> float:
    return 1.0 if worst is not None and pulls >= worst else float(summed and uncertain(summed))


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


def _worst(rules: Rules, since: int, guaranteed: bool, copies: int) -> int | None:
    def by_pulling(wanted: int) -> int | None:
        at_risk = 0 if rules.featured == 1 else wanted - guaranteed
        if not wanted or rules.certain_on is None or (at_risk and not rules.guarantees):
            return None if wanted else 0
        return max(rules.certain_on - since, 1) + (wanted + at_risk - 1) * rules.certain_on

    plans = [
        (sparks * (rules.spark or 0) - rules.towards_spark, by_pulling(copies - sparks))
        for sparks in range(copies + 1 if rules.spark else 1)
    ]
    return min((max(spent, pulls) for spent, pulls in plans if pulls is not None), default=None)


def _horizon(rules: Rules, per_copy: float, longest_hit: int, copies: int, worst: int | None, budget: int) -> int:
    """Enough pulls that what lies beyond them is negligible."""
    reach = math.ceil((copies + 8 * math.sqrt(copies) + 28) * per_copy)
    horizon = max(min(reach, worst) if reach and worst and rules.hits_per_copy else worst or reach, budget, 1)
    passes = (1 + rules.guarantees) * max(copies, min(MAX_COPIES, budget / (per_copy or 1) + 3))
    work = horizon * ((longest_hit + 40) * passes + 400)
    if work > MAX_WORK:
        raise WaitTooLongError(int(max(copies * per_copy, budget) * MAX_WORK / work))
    return horizon


def _arrivals(rules: Rules, waits: tuple[Floats, Floats], guaranteed: bool, horizon: int) -> Iterator[Floats]:
    """The chance that the first copy comes on each pull; then the second, and so on. Sparks aside."""
    first, later = waits
    base, featured = float(rules.base), float(rules.featured)
    start = np.zeros(horizon + 1)
    start[0] = 1
    hit = _next_hit(start, first, base, 0.0)
    while True:
        if guaranteed or featured == 1:
            copy = hit
        elif rules.guarantees:
            copy = featured * hit + (1 - featured) * _next_hit(hit, later, base, 0.0)
        else:
            copy = featured * (hit + (1 - featured) * _next_hit(hit, later, base, 1 - featured))
        yield copy
        hit, guaranteed = _next_hit(copy, later, base, 0.0), False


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
