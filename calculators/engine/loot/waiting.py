"""How many tries a wait takes: for one item, with or without a hard pity, or for anything whose curve is known."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Annotated

from scipy.special import gammaincinv

from calculators.engine.chance import (
    QUANTILES,
    at_least_once,
    first_reaching,
    first_reaching_near,
    log_miss,
    reaches,
    tries_to_reach,
    uncertain,
)
from calculators.engine.units import Unit

SECANTS, SURE_DIGITS = 4, 10
LONGEST_GUESSED = 10**7  # mean wait; far past it, rounding hides what one more try adds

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


def wait_from(done_by: Callable[[int], float], mean: float, sd: float | None = None) -> Wait:
    """From the chance of being done after so many tries, which is asked for as seldom as may be.

    With no `sd`, the wait is taken for the longest of many. With one, only the digits that floats can tell are sought.
    """
    done_by = cache(done_by)
    grain: int = 10 ** max(int(math.log10(mean)) - SURE_DIGITS, 0)

    def quantile(share: Fraction) -> int:
        def is_reached(tries: int) -> bool:
            return reaches(done_by(tries), share, tries)

        if sd is not None:
            guess = _guess_by_spread(done_by, mean, sd, float(share)) // grain
            return grain * first_reaching_near(lambda grains: is_reached(grain * grains), guess)
        if mean < LONGEST_GUESSED:
            return first_reaching_near(is_reached, _guess_quantile(done_by, mean, float(share)))
        return first_reaching(is_reached, math.ceil(mean))

    return Wait(mean, *map(quantile, QUANTILES))


def _guess_by_spread(done_by: Callable[[int], float], mean: float, sd: float, share: float) -> int:
    """By secants, on the scale of the gamma law with this mean and spread, on which the curve is nearly straight."""

    def by_gamma(chance: float) -> float:
        return float(gammaincinv((mean / sd) ** 2, min(max(chance, 1e-6), 1 - 1e-6))) * sd**2 / mean

    wanted, slope = by_gamma(share), 1.0
    guess = max(math.ceil(wanted), 1)
    for _ in range(SECANTS):
        off = by_gamma(done_by(guess)) - wanted
        older, guess = guess, max(math.ceil(guess - off / slope), 1)
        if abs(guess - older) < 2:
            break
        slope = min(max((by_gamma(done_by(guess)) - wanted - off) / (guess - older), 0.2), 5)
    return guess


def _guess_quantile(done_by: Callable[[int], float], mean: float, share: float) -> int:
    """By secants. The longest of many waits is close to Gumbel's law, under which ln(−ln P) is a straight line."""
    older, guess = math.ceil(2 * mean), math.ceil(mean)
    for _ in range(SECANTS):
        chances = done_by(older), done_by(guess), share
        if not 0 < min(chances) <= max(chances) < 1:
            break
        at_older, at_guess, wanted = (math.log(-math.log(chance)) for chance in chances)
        if at_older == at_guess:
            break
        step = (older - guess) * (wanted - at_guess) / (at_older - at_guess)
        older, guess = guess, math.ceil(min(max(guess + step, 1), 10 * mean))
    return guess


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
