"""The equity calculator's JSON, which is flatter than the engine's Analysis."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from calculators.engine.holdem.answers.analysis import Analysis, Showdown, Verdict
from calculators.engine.holdem.answers.equity import Equity, Player
from calculators.engine.holdem.answers.outs import AgainstRivals, Outs
from calculators.engine.margins import Method
from calculators.engine.playing_cards.deck import Cards
from calculators.engine.playing_cards.hands import Hand
from calculators.engine.playing_cards.ranking import Kind
from calculators.engine.units import Unit

StreetName = Literal["preflop", "flop", "turn", "river"]
STREET_NAMES: dict[int, StreetName] = {0: "preflop", 3: "flop", 4: "turn", 5: "river"}


@dataclass(frozen=True)
class Seat(Player):
    hand: Annotated[Kind | None, "The kind of hand that it has now; null for a range."]
    best_cards: Annotated[Cards | None, "The cards that make that hand, up to five; null for a range."]


@dataclass(frozen=True, kw_only=True)
class OwnOuts:
    outs: Annotated[
        int | None,
        Unit.CARDS,
        "The first seat's outs. Keys about outs are null unless its hand is known on a flop or a turn.",
    ] = None
    out_cards: Annotated[dict[Kind, Cards] | None, "The outs, by the kind of hand that they make."] = None
    next_card: Annotated[Fraction | None, Unit.CHANCE, "That the next card is an out."] = None
    by_river: Annotated[Fraction | None, Unit.CHANCE, "That an out comes by the river."] = None
    rule_of_2: Annotated[
        Fraction | None, Unit.CHANCE, "The quick estimate for one card: 2% an out; 3% in short deck."
    ] = None
    rule_of_4: Annotated[
        Fraction | None, Unit.CHANCE, "The quick estimate for two cards: twice that, up to 1; null on the turn."
    ] = None
    other_improvements: Annotated[Cards | None, "Cards that improve the five best cards, but are no outs."] = None
    against_known: Annotated[
        AgainstRivals | None, "What each next card does beside the other known hands; null if there are none."
    ] = None


@dataclass(frozen=True)
class EquityReport(OwnOuts, Equity):
    players: Annotated[tuple[Seat, ...], "The seats in the order given, then the unknown opponents."]
    method_: Annotated[Method, "How the figures were found."]
    hand: Annotated[Kind | None, "The kind of hand that the first seat has now; null for a range."]
    showdown: Annotated[Showdown | None, "On the river, the first seat beside the best other known hand; else null."]
    verdict: Annotated[Verdict | None, "Whether the first seat's call pays; null without a pot and a call."]


def equity_report(analysis: Analysis) -> EquityReport:
    found = analysis.equity
    seats = tuple(_seat(player, analysis.hands.get(seat)) for seat, player in enumerate(found.players))
    return EquityReport(
        players=seats,
        deals=found.deals,
        margin=found.margin,
        final_hands=found.final_hands,
        next_cards=found.next_cards,
        method_=found.method,
        hand=seats[0].hand,
        showdown=analysis.showdown,
        verdict=analysis.verdict,
        **vars(_own_outs(analysis.outs) if analysis.outs else OwnOuts()),
    )


def _seat(player: Player, hand: Hand | None) -> Seat:
    return Seat(**vars(player), hand=hand.kind if hand else None, best_cards=hand.cards if hand else None)


def _own_outs(outs: Outs) -> OwnOuts:
    return OwnOuts(
        outs=len(outs.cards),
        out_cards=outs.by_kind,
        other_improvements=outs.other_improvements,
        against_known=outs.rivals,
        **vars(outs.chances),
    )


@dataclass(frozen=True)
class OnStreet:
    equities: Annotated[list[float], Unit.SHARE, "Each seat's equity."]
    margin: Annotated[float | None, Unit.SHARE, "The 95% margin of a simulation; null if exact."]


@dataclass(frozen=True)
class ByStreet:
    streets: Annotated[dict[StreetName, OnStreet], "The equities on each street up to the present one."]


def by_street(streets: dict[int, Equity]) -> ByStreet:
    """`streets` is by the number of board cards."""
    return ByStreet({STREET_NAMES[size]: _on_street(found) for size, found in streets.items()})


def _on_street(found: Equity) -> OnStreet:
    return OnStreet([player.equity for player in found.players], found.margin)
