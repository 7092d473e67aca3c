"""Winnings as Brownian motion with drift. Win rate and deviation are in big blinds per 100 hands."""

import math
import random
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from typing import Annotated

import numpy as np

from calculators.engine.chance import uncertain
from calculators.engine.units import Unit

Z_95, Z_70 = 1.96, 1.0364
DEPTHS = (500, 1000, 1500, 2000, 3000, 4000, 5000, 7500, 10_000)


@dataclass(frozen=True)
class Downswing:
    depth: Annotated[Fraction, Unit.BIG_BLINDS, "The fall from an earlier peak."]
    chance: Annotated[float, Unit.CHANCE, "The chance of a fall at least so deep at some time within the hands."]


@dataclass(frozen=True)
class Variance:
    mean: Annotated[Fraction, Unit.BIG_BLINDS, "The expected winnings over the hands."]
    spread: Annotated[float, Unit.BIG_BLINDS, "Half the width of the interval that holds 95% of results."]
    low: Annotated[float, Unit.BIG_BLINDS, "The lower end of the 95% interval of winnings."]
    high: Annotated[float, Unit.BIG_BLINDS, "The upper end of the 95% interval of winnings."]
    winrate_margin: Annotated[
        float, Unit.BIG_BLINDS_PER_100, "Half the width of the 95% interval of the observed win rate."
    ]
    loss_chance: Annotated[float, Unit.CHANCE, "The chance of being behind after all the hands."]
    downswings: Annotated[list[Downswing], "The usual depths and the one asked about, shallowest first."]


def variance(winrate: Fraction, sd: Fraction, hands: int, depth: Fraction | None = None) -> Variance:
    blocks = Fraction(hands, 100)
    mean, deviation = winrate * blocks, sd * math.sqrt(blocks)
    loss_chance = uncertain(math.erfc(mean / deviation / math.sqrt(2)) / 2) if sd else float(mean < 0)
    depths = sorted({*map(Fraction, DEPTHS), *filter(None, [depth])})
    downswings = [Downswing(each, downswing_chance(winrate, sd, hands, each)) for each in depths]
    spread = Z_95 * deviation
    return Variance(mean, spread, *band(winrate, sd, hands, Z_95), spread / blocks, loss_chance, downswings)


def band(winrate: Fraction, sd: Fraction, hands: float, deviations: float) -> tuple[float, float]:
    mean, spread = float(winrate) * hands / 100, deviations * sd * math.sqrt(hands / 100)
    return mean - spread, mean + spread


def downswing_chance(winrate: Fraction, sd: Fraction, hands: int, depth: Fraction) -> float:
    """The chance of falling this far below an earlier peak at some time within so many hands.

    The time of the first such fall has the Laplace transform δ·exp(−γh) / (δ·cosh δh − γ·sinh δh), where
    γ is the drift and δ² = γ² + 2s, in units that make the distance and its deviation 1 (Taylor, 1975).
    It is inverted by a Fourier series with Euler summation, to about 1e-7.
    """
    if not sd:
        return float(-winrate * hands / 100 >= depth)
    deviation = sd * math.sqrt(hands / 100)
    drift, fall = winrate * hands / 100 / deviation, depth / deviation
    if drift < -100:  # so steady a loss that the fall is the final result, and the series would need too many terms
        return uncertain(math.erfc((fall + drift + 1 / drift) / math.sqrt(2)) / 2)
    damping, terms, averaged = 18.4, np.arange(400), 12
    s = damping / 2 + 1j * np.pi * terms
    delta = np.sqrt(drift**2 + 2 * s)
    large = delta + abs(drift)
    plus, minus = (large, 2 * s / large) if drift > 0 else (2 * s / large, large)  # δ + γ and δ − γ
    transform = 2 * delta * np.exp(-plus * fall) / (minus + plus * np.exp(-2 * delta * fall)) / s
    sums = math.exp(damping / 2) * (np.cumsum((-1.0) ** terms * transform.real) - transform[0].real / 2)
    return uncertain(float(sums[-averaged - 1 :] @ [math.comb(averaged, k) / 2**averaged for k in range(averaged + 1)]))


def sample_paths(winrate: Fraction, sd: Fraction, hands: int, paths: int, steps: int) -> list[list[float]]:
    """Winnings at evenly spaced times. The inputs are the seed."""
    rng, blocks = random.Random(f"{winrate} {sd} {hands}"), hands / 100 / steps
    mean, deviation = float(winrate) * blocks, sd * math.sqrt(blocks)
    return [list(accumulate((rng.gauss(mean, deviation) for _ in range(steps)), initial=0.0)) for _ in range(paths)]
