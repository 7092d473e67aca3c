"""Equity of any spot: exact where a method fits the budget, simulated otherwise."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

import numpy as np

from calculators.engine.caches import remembered
from calculators.engine.chance import uncertain
from calculators.engine.holdem.exact.postflop import count_postflop
from calculators.engine.holdem.exact.preflop import count_preflop
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.holdem.sampling.simulation import simulate
from calculators.engine.holdem.spots.spot import make_spot
from calculators.engine.holdem.spots.tally import Tally
from calculators.engine.margins import Method
from calculators.engine.playing_cards.deck import DECK, Card, Cards
from calculators.engine.playing_cards.ranking import STANDARD, Kind, Rules
from calculators.engine.units import Unit
from calculators.engine.winners import SPLIT, equity_of


@dataclass(frozen=True)
class Player:
    win: Annotated[float, Unit.CHANCE, "The seat wins the pot alone."]
    tie: Annotated[float, Unit.CHANCE, "The seat splits the pot."]
    lose: Annotated[float, Unit.CHANCE, "The seat gets none of the pot."]
    equity: Annotated[float, Unit.SHARE, "The seat's expected part of the pot."]


@dataclass(frozen=True)
class Equity:
    players: Annotated[tuple[Player, ...], "One for each seat, in the order given."]
    deals: Annotated[int, Unit.COUNT, "The legal deals if exact, or else the deals simulated."]
    margin: Annotated[float | None, Unit.SHARE, "The widest 95% margin of any seat's equity; null if exact."]
    final_hands: Annotated[dict[Kind, float], Unit.CHANCE, "The first seat ends the river with this kind of hand."]
    next_cards: Annotated[
        dict[Card, float], Unit.SHARE, "The first seat's equity by next card; empty except on the flop and turn."
    ]

    @property
    def method(self) -> Method:
        return "exact" if self.margin is None else "simulation"


def equity(
    seats: Sequence[Range], board: Cards = (), dead: Cards = (), deals: int | None = None, rules: Rules = STANDARD
) -> Equity:
    """`deals` sets the size of a simulation, should one be needed.

    >>> from calculators.engine.playing_cards.notation import parse_cards
    >>> seats = [Range.of_hand(parse_cards(hand)) for hand in ("AsKs", "QdJd")]
    >>> found = equity(seats, parse_cards("QsJsTc9d"))
    >>> found.players[0].equity == 40 / 44, found.method
    (True, 'exact')
    """
    spot = make_spot(seats, board, dead, rules)
    return summarise((count_postflop(spot) if board else count_preflop(spot)) or simulate(spot, deals), rules)


_remembered = remembered(equity)


def remembered_equity(
    seats: Sequence[Range], board: Cards = (), dead: Cards = (), deals: int | None = None, rules: Rules = STANDARD
) -> Equity:
    """Typing a pot or a call, going a street back or following a link asks again about the same cards."""
    return _remembered(tuple(seats), board, dead, deals, rules)


def equity_against(hand: Cards, rival: Range, board: Cards = ()) -> Fraction:
    """Heads-up, as a Fraction for the betting formulas."""
    found = remembered_equity((Range.of_hand(hand), rival), board, ())
    return Fraction(found.players[0].equity).limit_denominator(10**10)


def summarise(tally: Tally, rules: Rules = STANDARD) -> Equity:
    """The final hands come in the game's order, weakest first."""
    next_cards = {}
    if tally.by_card is not None:
        possible = np.flatnonzero(tally.by_card.any(axis=1))
        next_cards = dict(
            zip(map(DECK.__getitem__, possible.tolist()), equity_of(tally.by_card[possible]).tolist(), strict=True)
        )
    by_kind = _shares(tally.kinds.tolist())
    final_hands = {kind: by_kind[kind] for kind in rules.kinds}
    players = tuple(_player(*columns) for columns in tally.seats.tolist())
    return Equity(players, tally.deals, tally.margin, final_hands, next_cards)


def _player(*columns: float) -> Player:
    win, tie, lose = _shares(columns[:SPLIT])
    share = (columns[0] + columns[SPLIT]) / sum(columns[:SPLIT])
    return Player(win, tie, lose, share if 1 in (win, lose) else uncertain(share))


def _shares(weights: Sequence[float]) -> list[float]:
    total, possible = sum(weights), sum(weight > 0 for weight in weights)
    return [uncertain(weight / total) if weight and possible > 1 else weight / total for weight in weights]
