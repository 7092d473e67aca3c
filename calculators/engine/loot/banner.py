"""A gacha banner: the chance of the copies within a budget, the wait for them, and its cost."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import islice, pairwise
from typing import Annotated, Literal

import numpy as np

from calculators.engine import effort
from calculators.engine.arrays import Floats
from calculators.engine.chance import QUANTILES, ROUNDING, uncertain
from calculators.engine.loot.pulls import MAX_COPIES as MAX_COPIES
from calculators.engine.loot.pulls import Copy, Pulls
from calculators.engine.loot.pulls import Rules as Rules
from calculators.engine.loot.pulls import WaitTooLongError as WaitTooLongError
from calculators.engine.loot.waiting import MeanForCopies, MedianForCopies, P90ForCopies, P99ForCopies, Wait
from calculators.engine.units import INTERNAL, Unit

MAX_PITY = 1000
MAX_BUDGET = 100_000
STRETCH = 2**15  # pulls worked out at a time, so that only the answer has the length of the whole wait
LEAST_LISTED = 1e-4  # the list of copies within the budget ends with the first chance below it

Priced = Literal["mean", "median", "p90", "p99", "worst", "budget"]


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
        "worst without the soft pity, which is often only an estimate; null if nothing is then certain.",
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
    pulls = Pulls(rules, since, guaranteed)
    done_by, within_budget = _follow_copies(pulls, copies, budget or 0)
    worst = pulls.worst(copies)
    wait = _wait(done_by, worst)
    return Banner(
        chance=None if budget is None else _chance(done_by[budget], budget, worst),
        **vars(wait),
        worst=worst,
        worst_by_hard_pity=Pulls(replace(rules, soft_start=None), since, guaranteed).worst(copies),
        mean_per_hit=pulls.mean_per_hit or None,
        mean_per_copy=pulls.mean_per_copy or None,
        copies_within_budget=within_budget if budget else [],
        cost=None if price is None else _cost(price, wait, worst, budget),
        done_by=done_by,
    )


def _follow_copies(pulls: Pulls, copies: int, budget: int) -> tuple[Floats, list[float]]:
    """The chance of all the copies after 0, 1, … pulls, and that of at least 1, 2, … copies within the budget.

    One pass gives both, since the arrivals are costly to work out and too large to keep.
    """
    done_by = np.empty(pulls.horizon(copies, budget) + 1)
    first, *later = _stretches(len(done_by), max(STRETCH, budget + 1))
    within_budget = [1.0] * min(int(pulls.sparks(first)[budget]), MAX_COPIES)
    followed = list(islice(pulls.copies(), MAX_COPIES))
    for from_hits, arrived_by in enumerate(_fill(done_by, first, pulls, followed, copies), 1):
        within_budget.append(_chance(arrived_by[budget], budget, pulls.worst(len(within_budget) + 1)))
        if from_hits >= MAX_COPIES or (from_hits >= copies and within_budget[-1] < LEAST_LISTED):
            break
    for stretch in later:
        for _arrived_by in _fill(done_by, stretch, pulls, followed[:copies], copies):
            pass
    return done_by, within_budget[:MAX_COPIES]


def _stretches(length: int, first: int = STRETCH) -> list[range]:
    return [range(*ends) for ends in pairwise([0, *range(first, length, STRETCH), length])]


def _fill(done_by: Floats, stretch: range, pulls: Pulls, followed: Iterable[Copy], copies: int) -> Iterator[Floats]:
    """Fill in a stretch copy by copy, giving each one's chance of having come by each pull."""
    sparks, done = pulls.sparks(stretch), done_by[stretch.start : stretch.stop]
    done[:] = sparks >= copies
    arrival = np.zeros(len(stretch))
    arrival[0] = stretch.start == 0
    for from_hits, copy in enumerate(followed, 1):
        effort.checkpoint()
        arrival, arrived_by = copy.follow(arrival)
        np.copyto(done, arrived_by, where=sparks == copies - from_hits)
        yield arrived_by


def _wait(done_by: Floats, worst: int | None) -> Wait:
    if worst is None and done_by[-1] <= 0.999:  # the horizon covers any wait that ends
        return Wait(None, None, None, None)
    waiting = (done_by[each.start : each.stop] for each in _stretches(len(done_by[:worst])))
    mean = math.fsum((1 - done).clip(0).sum() for done in waiting)
    return Wait(mean, *(_first_pull(done_by, share - ROUNDING) for share in QUANTILES))


def _first_pull(done_by: Floats, share: float) -> int:
    for stretch in _stretches(len(done_by)):
        if (reached := done_by[stretch.start : stretch.stop] >= share).any():
            return stretch[reached.argmax()]
    return 0


def _cost(price: Fraction, wait: Wait, worst: int | None, budget: int | None) -> dict[Priced, float | None]:
    counts: dict[Priced, float | None] = {
        "mean": wait.mean,
        "median": wait.median,
        "p90": wait.p90,
        "p99": wait.p99,
        "worst": worst,
        "budget": budget,
    }
    return {name: pulls and float(pulls * price) for name, pulls in counts.items()}


def _chance(summed: float, pulls: int, worst: int | None) -> float:
    """Only the worst case gives certainty, however the sum was rounded."""
    if worst is not None and pulls >= worst:
        return 1.0
    return float(uncertain(summed)) if summed else 0.0
