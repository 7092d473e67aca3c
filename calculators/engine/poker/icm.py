"""The independent chip model, with no simulation and no recursion over finishing orders.

Give each player an exponential clock that rings at a rate equal to their stack; the order of ringing is the
model's order of places. So a place's chance is one integral over time: the player rings now, and exactly so many
others have rung. The others' count comes from everybody's by dividing out one factor, from whichever end is stable.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

import numpy as np

from calculators.engine import effort
from calculators.engine.arrays import Floats
from calculators.engine.errors import EngineError
from calculators.engine.jit import kernel
from calculators.engine.quadrature import half_line
from calculators.engine.units import Unit

MOST_LIGHT_PLAYERS = 40
MAX_PLAYERS = 200


class NoChipsError(EngineError):
    pass


@dataclass(frozen=True)
class AllIn:
    at_risk: Annotated[Fraction, Unit.CHIPS, "The smaller of the two stacks."]
    now: Annotated[float, Unit.MONEY, "What the hero's stack is worth without the all-in."]
    if_won: Annotated[float, Unit.MONEY, "The hero's mean prize after winning the all-in."]
    if_lost: Annotated[float, Unit.MONEY, "The hero's mean prize after losing the all-in."]
    gain: Annotated[float, Unit.MONEY, "if_won less now."]
    loss: Annotated[float, Unit.MONEY, "now less if_lost."]


@dataclass(frozen=True)
class Icm:
    equities: Annotated[list[float], Unit.MONEY, "Each player's mean prize, in the order of the stacks."]
    chip_shares: Annotated[
        list[Fraction], Unit.SHARE, "Each player's part of all the chips, in the order of the stacks."
    ]
    chip_values: Annotated[
        list[Fraction], Unit.MONEY, "The pool split in proportion to chips, in the order of the stacks."
    ]
    places: Annotated[
        list[list[float]],
        Unit.CHANCE,
        "For each player in the order of the stacks, the chance of each paid place from the first.",
    ]
    pool: Annotated[Fraction, Unit.MONEY, "The prizes still to be won; those past the last player count as paid."]
    required: Annotated[
        float | None,
        Unit.CHANCE,
        "The equity at which the all-in breaks even in prizes; null without one, or if it has no such point.",
    ]
    all_in: Annotated[AllIn | None, "The hero's all-in against the villain; null unless both are given."]


def icm(
    stack: Sequence[Fraction], prize: Sequence[Fraction], hero: int | None = None, villain: int | None = None
) -> Icm:
    """Players are counted from 1. Prizes past the last player are taken as already paid."""
    if not (chips := sum(stack)):
        raise NoChipsError
    if len(stack) > MOST_LIGHT_PLAYERS:
        effort.heavy()
    prize = prize[: len(stack)]
    pool, places = sum(prize, Fraction(0)), place_chances(stack)[:, : len(prize)]
    equities, shares = (places @ np.array(prize, float)).tolist(), [each / chips for each in stack]
    all_in = _all_in(stack, prize, hero - 1, villain - 1, equities[hero - 1]) if hero and villain else None
    is_priced = all_in and min(all_in.gain, all_in.loss) >= 0 < all_in.gain + all_in.loss
    required = all_in.loss / (all_in.loss + all_in.gain) if all_in and is_priced else None
    return Icm(equities, shares, [share * pool for share in shares], places.tolist(), pool, required, all_in)


def place_chances(stacks: Sequence[Fraction]) -> Floats:
    """[player, place]. Empty stacks share the last places."""
    chips = np.array(stacks, float)
    alive, chances = np.flatnonzero(chips), np.zeros((len(chips), len(chips)))
    chances[chips == 0, len(alive) :] = 1 / max(len(chips) - len(alive), 1)
    rates = chips[alive] / chips.sum()
    times, weights = clock_times(rates.min(), len(alive))
    found = np.maximum(_integrate(rates, times, weights), 1e-300)
    chances[alive, : len(alive)] = found / found.sum(axis=1, keepdims=True)
    return chances


def clock_times(least_rate: float, players: int) -> tuple[Floats, Floats]:
    """The times and weights of the integral, where the rates add up to 1."""
    return half_line(45 / least_rate, min(0.15, 0.8 / np.sqrt(players)))


@kernel
def _integrate(rates: Floats, times: Floats, weights: Floats) -> Floats:
    players = len(rates)
    chances = np.zeros((players, players))  # [place, player], so that the loops over players vectorise
    for time, weight in zip(times, weights):  # noqa: B905 - Numba's zip has no `strict`
        silent, rung = np.exp(-rates * time), -np.expm1(-rates * time)
        counts = np.zeros(players + 1)
        counts[0] = 1
        for player in range(players):
            counts[1:] = counts[1:] * silent[player] + counts[:-1] * rung[player]
            counts[0] *= silent[player]
        rings_now = weight * rates * silent
        for upward in (True, False):
            divisor, factor = (silent, rung) if upward else (rung, silent)
            scale = np.where((silent >= rung) == upward, 1 / np.maximum(divisor, 0.25), 0.0)
            others = np.zeros(players)
            for step in range(players):
                place = step if upward else players - 1 - step
                count = counts[place if upward else place + 1]
                for player in range(players):
                    value = (count - factor[player] * others[player]) * scale[player]
                    others[player] = value if abs(value) > 1e-200 else 0.0
                    chances[place, player] += rings_now[player] * others[player]
    return chances.T.copy()


def _all_in(stacks: Sequence[Fraction], prizes: Sequence[Fraction], hero: int, villain: int, now: float) -> AllIn:
    at_risk = min(stacks[hero], stacks[villain])
    playing = [player for player, stack in enumerate(stacks) if stack]  # whoever busts now outlasts the empty stacks

    def worth(change: Fraction) -> float:
        after = [stacks[player] + change * ((player == hero) - (player == villain)) for player in playing]
        paid = np.array(prizes[: len(playing)], float)
        return float(place_chances(after)[playing.index(hero), : len(paid)] @ paid)

    won, lost = (worth(at_risk), worth(-at_risk)) if at_risk else (now, now)
    gain, loss = (change if abs(change) > 1e-12 * max(prizes) else 0.0 for change in (won - now, now - lost))
    return AllIn(at_risk, now, won, lost, gain, loss)
