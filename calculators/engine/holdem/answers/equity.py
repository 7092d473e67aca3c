"""Equity of any spot: exact where a method fits the budget, simulated otherwise."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from calculators.engine.caches import remembered
from calculators.engine.chance import uncertain
from calculators.engine.holdem.exact.postflop import count_postflop
from calculators.engine.holdem.exact.preflop import count_preflop
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.holdem.sampling.simulation import simulate
from calculators.engine.holdem.spots.spot import make_spot
from calculators.engine.holdem.spots.tally import SPLIT, Tally, equity_of
from calculators.engine.playing_cards.deck import DECK, Card, Cards
from calculators.engine.playing_cards.ranking import Kind


@dataclass(frozen=True)
class Player:
    win: float
    tie: float
    lose: float
    equity: float


@dataclass(frozen=True)
class Equity:
    players: tuple[Player, ...]
    deals: int
    margin: float | None  # None when exact
    final_hands: dict[Kind, float]  # of the first seat, as are the next cards
    next_cards: dict[Card, float]

    @property
    def method(self) -> str:
        return "exact" if self.margin is None else "simulation"


def equity(seats: Sequence[Range], board: Cards = (), dead: Cards = (), deals: int | None = None) -> Equity:
    """`deals` sets the size of a simulation, should one be needed.

    >>> from calculators.engine.playing_cards.notation import parse_cards
    >>> seats = [Range.of_hand(parse_cards(hand)) for hand in ("AsKs", "QdJd")]
    >>> found = equity(seats, parse_cards("QsJsTc9d"))
    >>> found.players[0].equity == 40 / 44, found.method
    (True, 'exact')
    """
    spot = make_spot(seats, board, dead)
    return summarise((count_postflop(spot) if board else count_preflop(spot)) or simulate(spot, deals))


# Typing a pot or a call, or going a street back, asks again about the same cards.
remembered_equity = remembered(equity)


def summarise(tally: Tally) -> Equity:
    next_cards = {}
    if tally.by_card is not None:
        possible = np.flatnonzero(tally.by_card.any(axis=1))
        next_cards = dict(
            zip(map(DECK.__getitem__, possible.tolist()), equity_of(tally.by_card[possible]).tolist(), strict=True)
        )
    final_hands = dict(zip(Kind, _shares(tally.kinds.tolist()), strict=True))
    players = tuple(_player(*columns) for columns in tally.seats.tolist())
    return Equity(players, tally.deals, tally.margin, final_hands, next_cards)


def _player(*columns: float) -> Player:
    win, tie, lose = _shares(columns[:SPLIT])
    share = (columns[0] + columns[SPLIT]) / sum(columns[:SPLIT])
    return Player(win, tie, lose, share if 1 in (win, lose) else uncertain(share))


def _shares(weights: Sequence[float]) -> list[float]:
    total, possible = sum(weights), sum(weight > 0 for weight in weights)
    return [uncertain(weight / total) if weight and possible > 1 else weight / total for weight in weights]
