"""How to tune a table so that a share of players have an item in time, in figures that can be typed back."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from calculators.engine.chance import log_miss, tries_to_reach
from calculators.engine.units import Unit

DIGITS = 3  # significant, in a figure under 1
PLACES = 2  # in a figure of 1 or more
MOST_PLACES = 8  # in a percentage close to 100
LEAST_ADVISED = Fraction(1, 10**14)


@dataclass(frozen=True)
class Advice:
    """Rounded towards the goal."""

    chance: Annotated[
        Fraction, Unit.CHANCE, "The chance on one try that meets the target, rounded up to a figure that can be typed."
    ]
    weight: Annotated[
        Fraction | None,
        Unit.WEIGHT,
        "The item's weight that meets the target, rounded up; null if the exact one is null or 0.",
    ]


CERTAINTY = Advice(Fraction(1), None)  # enough for any target


@dataclass(frozen=True)
class Needed:
    """Either of two ways to give the target share of players the item in time."""

    chance: Annotated[float, Unit.CHANCE, "The least chance on one try that meets the target without a pity."]
    weight: Annotated[
        float | None,
        Unit.WEIGHT,
        "The least weight that meets the target; null in other modes, with no other weight, or for 100%.",
    ]
    pity: Annotated[
        int | None, Unit.TRIES, "The hard pity that meets the target instead; null if the table meets it without one."
    ]
    advice: Annotated[Advice, "The chance and the weight as the page advises them."] = CERTAINTY


def needed(chance: Fraction, other_weights: Fraction | None, target: Fraction, tries: int) -> Needed:
    def is_enough(each: Fraction) -> bool:
        wait = tries_to_reach(each, target)
        return wait is not None and wait <= tries

    log_needed_miss = log_miss(target) / tries if target < 1 else -math.inf
    least = -math.expm1(log_needed_miss)
    weight = other_weights * math.expm1(-log_needed_miss) if other_weights and target < 1 else None
    advice = Advice(
        _advised_chance(least, is_enough) if target else Fraction(0),
        _advised_weight(weight, other_weights, is_enough) if weight and other_weights else None,
    )
    return Needed(least, weight, None if is_enough(chance) else tries, advice)


def rounded_down(value: Fraction) -> Fraction:
    """
    >>> rounded_down(Fraction(2, 3))
    Fraction(3333, 5000)
    """
    step = _step(value) / 10 if value else 1
    return value // step * Fraction(step)


def _step(value: Fraction) -> Fraction:
    return Fraction(10) ** (-PLACES if value >= 1 else math.floor(math.log10(value)) + 1 - DIGITS)


def _first_enough(start: Fraction, step: Fraction, is_enough: Callable[[Fraction], bool]) -> Fraction:
    """From just under a float's estimate, so that a round figure that is exactly enough is found."""
    value = start // step * step
    while not is_enough(value):
        value += step
    return value


def _advised_chance(least: float, is_enough: Callable[[Fraction], bool]) -> Fraction:
    percent = 100 * max(Fraction(least), LEAST_ADVISED)
    step = _step(percent)
    while 100 - percent < step and step > Fraction(1, 10**MOST_PLACES):  # so as not to round up to certainty
        step /= 10
    return _first_enough(percent, step, lambda each: is_enough(each / 100)) / 100


def _advised_weight(least: float, others: Fraction, is_enough: Callable[[Fraction], bool]) -> Fraction:
    weight = max(Fraction(least), others * LEAST_ADVISED)
    step = max(_step(weight), Fraction(10) ** (math.floor(math.log10(weight)) - 6))
    return _first_enough(weight, step, lambda each: is_enough(each / (each + others)))
