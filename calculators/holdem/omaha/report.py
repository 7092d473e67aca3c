"""Omaha's JSON: the equity page's keys, and its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from calculators.engine.omaha.analysis import OmahaAnalysis
from calculators.engine.omaha.equity import Halves
from calculators.engine.omaha.outs import LowOuts, NutOuts
from calculators.engine.omaha.patterns import Pattern
from calculators.engine.playing_cards.deck import Cards
from calculators.engine.playing_cards.ranking import Kind
from calculators.engine.units import Unit
from calculators.holdem.reports import EquityReport, Seat, equity_report


@dataclass(frozen=True)
class OmahaSeat(Seat):
    playing: Annotated[Cards | None, "The two hole cards among its best cards; null for a pattern."]
    low_cards: Annotated[Cards | None, "In hi-lo, the five cards of its low now; null if it has none."]
    halves: Annotated[Halves | None, "In hi-lo, its chances in each half of the pot; else null."]


@dataclass(frozen=True)
class BestPossible:
    hand: Annotated[Kind, "The kind of the best high hand that the board allows."]
    cards: Annotated[Cards, "One way to make it."]
    held: Annotated[bool | None, "Whether nothing beats the first seat, given its own cards; null for a pattern."]
    low_cards: Annotated[Cards | None, "In hi-lo, one way to make the best low; null if the board allows none."]


@dataclass(frozen=True)
class OmahaReport(EquityReport):
    players: Annotated[tuple[OmahaSeat, ...], "The seats in the order given, then the unknown opponents."]
    nuts: Annotated[BestPossible | None, "The nuts on this board; null before the flop."]
    nut_outs: Annotated[NutOuts | None, "The first seat's outs to the nuts; null whenever its outs are."]
    low_outs: Annotated[LowOuts | None, "In hi-lo, its outs for the low; null whenever its outs are."]
    low_chance: Annotated[float | None, Unit.CHANCE, "In hi-lo, somebody ends with a low; else null."]


def omaha_report(analysis: OmahaAnalysis, seats: Sequence[Pattern]) -> OmahaReport:
    shared, found, nuts, lows = equity_report(analysis), analysis.equity, analysis.nuts, analysis.lows
    players = tuple(
        OmahaSeat(
            **vars(player),
            playing=player.best_cards and tuple(card for card in player.best_cards if card in pattern.hand),
            low_cards=lows.made.get(seat) if lows else None,
            halves=found.halves[seat] if found.halves else None,
        )
        for seat, (player, pattern) in enumerate(zip(shared.players, seats, strict=True))
    )
    return OmahaReport(
        **{name: value for name, value in vars(shared).items() if name != "players"},
        players=players,
        nuts=BestPossible(nuts.hand.kind, nuts.hand.cards, nuts.is_held, lows.nuts if lows else None) if nuts else None,
        nut_outs=analysis.nut_outs,
        low_outs=lows.outs if lows else None,
        low_chance=found.low_chance,
    )
