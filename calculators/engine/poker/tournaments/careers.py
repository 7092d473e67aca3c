"""Simulated players, for sample graphs and downswings. The inputs are the seed."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

import numpy as np

from calculators.engine import effort
from calculators.engine.arrays import Floats, Ints
from calculators.engine.jit import kernel
from calculators.engine.margins import Z_95, seed_of
from calculators.engine.poker.tournaments.payouts import Outcomes
from calculators.engine.units import Unit

PATHS, PATH_STEPS = 12, 100
MOST_PLAYERS, MOST_DRAWS, MOST_LIGHT_DRAWS, DRAWS_AT_ONCE = 2000, 30_000_000, 3_000_000, 100_000
GUIDES = 4096
DEPTHS = sorted({tenths * 10**power // 10 for power in range(6) for tenths in (10, 15, 20, 30, 50, 75)})  # in buy-ins
MOST_DEPTHS = 8


@dataclass(frozen=True)
class Fall:
    buy_ins: Annotated[int, Unit.COUNT, "The fall from an earlier peak, in buy-ins."]
    depth: Annotated[Fraction, Unit.MONEY, "The fall from an earlier peak."]
    chance: Annotated[float, Unit.CHANCE, "The share of simulated players who had a fall at least so deep."]
    margin: Annotated[float, Unit.SHARE, "The 95% margin of that chance."]


@dataclass(frozen=True)
class Careers:
    players: int
    times: list[int]
    paths: list[list[float]]  # the first players' results at those times
    downswings: list[Fall]


def simulate(outcomes: Outcomes, count: int) -> Careers:
    players = min(MOST_PLAYERS, MOST_DRAWS // count)
    if players * count > MOST_LIGHT_DRAWS:
        effort.heavy()
    rng = np.random.default_rng([count, seed_of(outcomes.results.tobytes(), outcomes.chances.tobytes())])
    limits = np.append(np.cumsum(outcomes.chances)[:-1], np.inf)
    guides = np.searchsorted(limits, np.arange(GUIDES) / GUIDES, side="right")

    times = np.unique(np.linspace(0, count, PATH_STEPS + 1).round().astype(int))
    paths: list[list[float]] = []
    deepest: list[Floats] = []
    batch = max(DRAWS_AT_ONCE // count, 1)
    for done in range(0, players, batch):
        effort.checkpoint()
        graphs = rng.random((min(batch, players - done), count))
        deepest.append(_play(graphs, outcomes.results, limits, guides))
        paths += [[0.0, *graph[times[1:] - 1].tolist()] for graph in graphs[: PATHS - len(paths)]]
    return Careers(players, times.tolist(), paths, _downswings(np.concatenate(deepest), outcomes.buy_in))


@kernel
def _play(graphs: Floats, results: Floats, limits: Floats, guides: Ints) -> Floats:
    """Turns each row of uniform numbers into a player's running result, and gives each player's deepest fall.

    `guides` holds the first outcome that each equal slice of the uniform numbers can give.
    """
    deepest = np.zeros(len(graphs))
    for player, graph in enumerate(graphs):
        total = peak = fall = 0.0
        for time in range(len(graph)):
            outcome = guides[int(graph[time] * len(guides))]
            while graph[time] >= limits[outcome]:
                outcome += 1
            total += results[outcome]
            peak = max(peak, total)
            fall = max(fall, peak - total)
            graph[time] = total
        deepest[player] = fall
    return deepest


def _downswings(deepest: Floats, buy_in: Fraction) -> list[Fall]:
    """At round depths, from the last that nearly everybody meets to the deepest that anybody did."""
    in_buy_ins = deepest / float(buy_in) * (1 + 1e-9)  # a run of losses is a whole number, less rounding
    shares = {depth: float(np.mean(in_buy_ins >= depth)) for depth in DEPTHS}
    first = max((depth for depth in DEPTHS if shares[depth] > 0.99), default=0)
    shown = [depth for depth in DEPTHS if depth >= first and shares[depth]][:MOST_DEPTHS]
    return [Fall(depth, depth * buy_in, shares[depth], _margin(shares[depth], len(deepest))) for depth in shown]


def _margin(share: float, players: int) -> float:
    """Agresti and Coull's, which is not zero when everybody or nobody had the fall."""
    adjusted = (share * players + 2) / (players + 4)
    return Z_95 * math.sqrt(adjusted * (1 - adjusted) / (players + 4))
