"""A solved table, as the page and the API give it."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from calculators.engine.arrays import Floats
from calculators.engine.holdem.ranges.model import CELL_OF, HAND_NAMES, Range
from calculators.engine.holdem.ranges.writer import write_range
from calculators.engine.shove.prices import Price, bubble_factors, call_prices
from calculators.engine.shove.solver import Locks, solve
from calculators.engine.shove.table import Seats, Table
from calculators.engine.shove.tree import tree_of
from calculators.engine.units import INTERNAL, Unit

GAIN_PLACES = 4  # of a big blind's worth; later digits are noise


@dataclass(frozen=True)
class Spot:
    seat: Annotated[int, Unit.POSITION, "Who decides: a place in the list of stacks, from 0."]
    facing: Annotated[Seats, Unit.POSITION, "The seats already all in, with any that the blinds put all in."]
    chance: Annotated[float, Unit.CHANCE, "The hand reaches this decision."]
    share: Annotated[float, Unit.SHARE, "The part of all combos that goes all in."]
    range: Annotated[str, "Those hands in range notation, with weights to two places; empty if there are none."]
    frequencies: Annotated[dict[str, float], Unit.SHARE, "By starting hand, how often it goes all in."]
    gains: Annotated[
        dict[str, float], Unit.MONEY, "By starting hand, the gain of going all in over folding, in the unit of values."
    ]
    locked: Annotated[bool, "Whether the range was given rather than solved."]
    price: Annotated[
        Price | None, "Of calling a single all-in if everybody else folds; null for other decisions, or if none exists."
    ]
    if_folded: Annotated[Floats, INTERNAL]  # by cell


@dataclass(frozen=True)
class Shove:
    spots: Annotated[list[Spot], "Every decision, by seat and then by how many are already all in."]
    values: Annotated[
        list[float], Unit.MONEY, "Each seat's mean prize, or with no prizes its big blinds, with the bounties won."
    ]
    exploitability: Annotated[
        float,
        Unit.BIG_BLINDS,
        "The most that one seat gains a hand by its best reply, within the model. Locked ranges stay as given.",
    ]
    big_blind_worth: Annotated[
        Fraction, Unit.MONEY, "The prizes over all the chips, in the unit of values; 1 with no prizes."
    ]
    bubble_factors: Annotated[
        list[list[float | None]],
        Unit.RATIO,
        "By seat and rival, what losing an all-in costs over what winning it brings; null if it brings nothing.",
    ]


def shove(table: Table, locks: Locks = ()) -> Shove:
    solution, decisions = solve(table, locks), tree_of(len(table.stacks), table.forced).decisions
    prices, worth = call_prices(table, decisions), float(table.big_blind_worth)
    gains = (solution.gains.astype(float) * worth).round(GAIN_PLACES - math.floor(math.log10(worth))) + 0
    spots = [
        Spot(
            *decision,
            chance=float(solution.chances[number]),
            share=Range(rates[CELL_OF]).share,
            range=write_range(Range(rates.round(2)[CELL_OF])),
            frequencies=dict(zip(HAND_NAMES, rates.tolist(), strict=True)),
            gains=dict(zip(HAND_NAMES, gains[number].tolist(), strict=True)),
            locked=decision in dict(locks),
            price=prices.get(decision),
            if_folded=solution.if_folded[number],
        )
        for number, (decision, rates) in enumerate(zip(decisions, solution.strategy, strict=True))
    ]
    return Shove(spots, solution.values.tolist(), solution.exploitability, table.big_blind_worth, bubble_factors(table))
