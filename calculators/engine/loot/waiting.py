"""How many tries one item takes, with or without a hard pity."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from calculators.engine.chance import QUANTILES, at_least_once, log_miss, tries_to_reach, uncertain
from calculators.engine.units import Unit

MeanWait = Annotated[float | None, Unit.TRIES, "The mean wait; null if it never ends."]
MedianWait = Annotated[int | None, Unit.TRIES, "The wait that is enough for half of players; null if it never ends."]
P90Wait = Annotated[int | None, Unit.TRIES, "The wait that is enough for 90% of players; null if it never ends."]
P99Wait = Annotated[int | None, Unit.TRIES, "The wait that is enough for 99% of players; null if it never ends."]
MeanForCopies = Annotated[float | None, Unit.TRIES, "The mean wait for all the copies; null if they may never come."]
MedianForCopies = Annotated[
    int | None, Unit.TRIES, "The wait by which half of players have all the copies; null if mean is."
]
P90ForCopies = Annotated[
    int | None, Unit.TRIES, "The wait by which 90% of players have all the copies; null if mean is."
]
P99ForCopies = Annotated[
    int | None, Unit.TRIES, "The wait by which 99% of players have all the copies; null if mean is."
]


@dataclass(frozen=True)
class Wait:
    mean: MeanWait
    median: MedianWait
    p90: P90Wait
    p99: P99Wait


def wait_for(chance: Fraction, pity: int | None = None) -> Wait:
    """
    >>> wait_for(Fraction(1, 100))
    Wait(mean=100.0, median=69, p90=230, p99=459)
    """
    return Wait(_mean(chance, pity), *(_quantile(chance, share, pity) for share in QUANTILES))


def chance_within(chance: Fraction, tries: int, pity: int | None = None) -> float:
    return 1.0 if pity and tries >= pity else at_least_once(chance, tries)


def pity_reached(chance: Fraction, pity: int) -> float:
    """The share of players who miss on every try before the guaranteed one."""
    if chance in (0, 1) or pity == 1:
        return float(chance == 0 or pity == 1)
    return uncertain(math.exp((pity - 1) * log_miss(chance)))


def _mean(chance: Fraction, pity: int | None) -> float | None:
    if not chance:
        return None if pity is None else float(pity)
    return float(1 / chance) if pity is None else at_least_once(chance, pity) / chance


def _quantile(chance: Fraction, share: Fraction, pity: int | None) -> int | None:
    return min(filter(None, (tries_to_reach(chance, share), pity)), default=None)
