"""The heads-up Nash chart: the stacks at which each hand pushes and calls, from the equilibrium at every step.

A hand counts as played where the equilibrium plays it at least half the time. Near its limit a hand may drop in and
out at almost no cost, so a break in its stacks is a gap only if playing through it would lose more than `SLIGHT_LOSS`.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Annotated

import numpy as np

from calculators.engine import effort
from calculators.engine.arrays import Floats
from calculators.engine.caches import remembered
from calculators.engine.holdem.course.blind_game import Game, Rates, meetings_with
from calculators.engine.holdem.ranges.model import HAND_NAMES
from calculators.engine.units import Unit

STEP = Fraction(1, 10)
DEEPEST = 20
SLIGHT_LOSS = 0.02  # big blinds


@dataclass(frozen=True)
class Gap:
    above: Annotated[Fraction, Unit.BIG_BLINDS, "The last stack before the gap at which the hand is played."]
    below: Annotated[Fraction, Unit.BIG_BLINDS, "The stack at which it is played again."]


@dataclass(frozen=True)
class Depths:
    deepest: Annotated[
        dict[str, Fraction],
        Unit.BIG_BLINDS,
        "By starting hand, the deepest stack at which it is played at least half the time, in steps of 0.1. "
        "20 means 20 or more.",
    ]
    gaps: Annotated[
        dict[str, list[Gap]],
        "For the hands that have any, the shallower stacks at which they fold, if playing there can lose over 0.02.",
    ]


@dataclass(frozen=True)
class NashChart:
    push_chart: Annotated[Depths, "The small blind's pushes in the equilibrium, for this ante."]
    call_chart: Annotated[Depths, "The big blind's calls in the equilibrium, for this ante."]


@remembered
def nash_chart(ante: Fraction) -> NashChart:
    effort.heavy()
    stacks = _stacks_from(1 + ante)
    rates = Rates(np.ones(169), np.ones(169))  # with next to nothing behind, every hand is played
    played, gains = [], []
    for stack in stacks:
        effort.checkpoint()
        game = Game.at(stack, ante)
        rates = game.equilibrium_near(rates)
        pushing, calling = game.gains(rates)
        played.append(rates)
        gains.append((pushing, calling / meetings_with(rates.pushes)))
    by_seat = zip(np.transpose(played, (1, 2, 0)), np.transpose(gains, (1, 2, 0)), strict=True)
    return NashChart(*(_depths(stacks, *seat) for seat in by_seat))


def _stacks_from(shortest: Fraction) -> list[Fraction]:
    return [steps * STEP for steps in range(math.ceil(shortest / STEP), int(DEEPEST / STEP) + 1)]


def _depths(stacks: list[Fraction], rates: Floats, gains: Floats) -> Depths:
    """The arrays are by [cell, stack]."""
    deepest, gaps = {}, {}
    for name, hand_rates, hand_gains in zip(HAND_NAMES, rates, gains, strict=True):
        played = np.flatnonzero(hand_rates >= 0.5).tolist()
        deepest[name] = stacks[played[-1]]
        gaps[name] = [
            Gap(stacks[low], stacks[high])
            for low, high in pairwise(played)
            if high > low + 1 and hand_gains[low:high].min() < -SLIGHT_LOSS
        ]
    return Depths(deepest, {name: found for name, found in gaps.items() if found})
