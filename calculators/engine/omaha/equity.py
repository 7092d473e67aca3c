"""Equity of any Omaha spot: exact where a method fits the budget, simulated otherwise."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from calculators.engine.caches import remembered
from calculators.engine.holdem.answers.equity import Equity, summarise
from calculators.engine.omaha.exact import count
from calculators.engine.omaha.patterns import Pattern
from calculators.engine.omaha.simulation import simulate
from calculators.engine.omaha.spot import make_spot
from calculators.engine.omaha.sums import WINS_HIGH, SplitTally
from calculators.engine.playing_cards.deck import Cards
from calculators.engine.units import Unit
from calculators.engine.winners import SPLIT


@dataclass(frozen=True)
class Halves:
    scoop: Annotated[float, Unit.CHANCE, "The seat takes the whole pot alone, with or without a low."]
    high: Annotated[float, Unit.CHANCE, "The seat has the best high hand, alone or with others."]
    low: Annotated[float, Unit.CHANCE, "The seat has the best low, alone or with others."]
    quartered: Annotated[float, Unit.CHANCE, "The seat shares one half and loses the other: a quarter or less."]


@dataclass(frozen=True)
class OmahaEquity(Equity):
    halves: tuple[Halves, ...] | None  # by seat, in hi-lo
    low_chance: float | None


def equity(
    seats: Sequence[Pattern], board: Cards = (), dead: Cards = (), has_low: bool = False, deals: int | None = None
) -> OmahaEquity:
    """`deals` sets the size of a simulation, should one be needed.

    >>> from calculators.engine.omaha.notation import parse_seat
    >>> from calculators.engine.playing_cards.notation import parse_cards
    >>> found = equity([parse_seat("AhKcQdJs"), parse_seat("9h3h2d2c")], parse_cards("Th7h4h8cKd"))
    >>> [player.equity for player in found.players]
    [0.0, 1.0]
    """
    spot = make_spot(seats, board, dead, has_low)
    return summarise_halves(count(spot) or simulate(spot, deals), has_low)


remembered_equity = remembered(equity)


def summarise_halves(tally: SplitTally, has_low: bool) -> OmahaEquity:
    found = summarise(replace(tally, seats=tally.seats[:, :WINS_HIGH]))
    if not has_low:
        return OmahaEquity(**vars(found), halves=None, low_chance=None)
    chances = tally.seats[:, WINS_HIGH:] / tally.seats[:, :SPLIT].sum(axis=1, keepdims=True)
    halves = (
        Halves(player.win, *(min(each, 1.0) for each in row))
        for player, row in zip(found.players, chances.tolist(), strict=True)
    )
    return OmahaEquity(**vars(found), halves=tuple(halves), low_chance=tally.low_chance)
