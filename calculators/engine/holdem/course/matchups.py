"""Equity and ranges: one hand beside another, or beside a range."""

import math
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated

import numpy as np

from calculators.engine.arrays import Floats
from calculators.engine.betting import call_ev, price
from calculators.engine.holdem.answers.equity import equity
from calculators.engine.holdem.combos import COMBO_INDEX
from calculators.engine.holdem.exact.by_combo import equity_by_rival, preflop_against, preflop_equity_of
from calculators.engine.holdem.ranges.model import CELL_OF, HAND_NAMES, Range, cell
from calculators.engine.holdem.spots.spot import BlockedRangeError
from calculators.engine.playing_cards.deck import DECK, Cards
from calculators.engine.units import INTERNAL, Unit


@dataclass(frozen=True)
class Duel:
    wins: Annotated[int, Unit.COUNT, "The boards on which the hand wins."]
    ties: Annotated[int, Unit.COUNT, "The boards on which the hands tie."]
    losses: Annotated[int, Unit.COUNT, "The boards on which the hand loses."]
    boards: Annotated[int, Unit.COUNT, "All the ways to complete the board."]
    equity: Annotated[Fraction, Unit.SHARE, "The hand's expected part of the pot."]


def duel(hand: Cards, versus: Cards, board: Cards = ()) -> Duel:
    found = equity([Range.of_hand(hand), Range.of_hand(versus)], board)
    wins, ties = round(found.players[0].win * found.deals), round(found.players[0].tie * found.deals)
    return Duel(wins, ties, found.deals - wins - ties, found.deals, Fraction(2 * wins + ties, 2 * found.deals))


def equity_by_kicker(hand: Cards, versus: Cards) -> list[tuple[Cards, float]]:
    """Keep the card whose rank the rival shares, or else the higher one, and run the other through the ranks."""
    kept, kicker = sorted(hand, key=lambda card: (card.rank in (versus[0].rank, versus[1].rank), card), reverse=True)
    others = [card for card in reversed(DECK[kicker.suit :: 4]) if card not in (kept, *versus)]
    rival = COMBO_INDEX[versus[0], versus[1]]
    return [((kept, card), float(preflop_equity_of(COMBO_INDEX[kept, card])[rival])) for card in others]


@dataclass(frozen=True)
class Suitedness:
    suited: Annotated[float, Unit.SHARE, "The equity of the two ranks suited."]
    offsuit: Annotated[float, Unit.SHARE, "The equity of the two ranks offsuit."]
    gain: Annotated[float, Unit.SHARE, "suited minus offsuit."]
    gains: Annotated[Floats, INTERNAL] = field(repr=False)  # by cell; alike in a hand's suited and offsuit cells


def suitedness(hand: tuple[int, int], versus: Range) -> Suitedness:
    won, met = (np.bincount(CELL_OF, by_combo) for by_combo in preflop_against(versus))
    grid = (won / met).reshape(13, 13)  # two cards can't block every combo of a starting hand
    gains = np.triu(grid - grid.T)
    suited, offsuit = (float(grid.flat[cell(*hand, is_suited)]) for is_suited in (True, False))
    return Suitedness(suited, offsuit, suited - offsuit, (gains + gains.T).ravel())


@dataclass(frozen=True)
class ReadHand:
    hand: Annotated[str, "The starting hand, such as AKs."]
    combos_before: Annotated[float, Unit.COMBOS, "Its combos in the range before any card is seen, by weight."]
    combos: Annotated[float, Unit.COMBOS, "Its combos that the seen cards leave, by weight."]
    share_before: Annotated[float, Unit.SHARE, "Its part of the range before any card is seen."]
    share: Annotated[float, Unit.SHARE, "Its part of what the seen cards leave of the range."]


@dataclass(frozen=True)
class HandReading:
    combos: Annotated[float, Unit.COMBOS, "What the seen cards leave of the range, by weight."]
    before: Annotated[float, Unit.COMBOS, "The range before any card is seen, by weight."]
    hands: Annotated[list[ReadHand], "The range's starting hands, likeliest first, blocked ones included."]
    left: Annotated[Range, INTERNAL] = field(repr=False)

    @property
    def likeliest(self) -> list[ReadHand]:
        """Several, if they are level."""
        return [each for each in self.hands if math.isclose(each.combos, self.hands[0].combos)]


def hand_reading(hands: Range, seen: Cards = ()) -> HandReading:
    left = hands.without(seen)
    before, after = hands.combos, left.combos
    if not after:
        raise BlockedRangeError(0)
    cells = zip(HAND_NAMES, hands.by_cell.tolist(), left.by_cell.tolist(), strict=True)
    rows = [ReadHand(name, was, now, min(was / before, 1), min(now / after, 1)) for name, was, now in cells if was]
    return HandReading(after, before, sorted(rows, key=lambda row: -row.combos), left)


@dataclass(frozen=True)
class Term:
    hand: Annotated[str, "The opponent's starting hand, such as AKs."]
    combos: Annotated[float, Unit.COMBOS, "Its combos that the hand and board leave, by weight."]
    equity: Annotated[float, Unit.SHARE, "The hand's mean equity against those combos."]
    product: Annotated[float, Unit.COMBOS, "combos times equity."]


@dataclass(frozen=True)
class HandVsRange:
    equity: Annotated[float, Unit.SHARE, "The hand's equity against the range: total over combos."]
    combos: Annotated[float, Unit.COMBOS, "What the hand and board leave of the range, by weight."]
    total: Annotated[float, Unit.COMBOS, "The sum of every product in hands."]
    hands: Annotated[list[Term], "The range's starting hands, from the worst for the hand to the best."]


def hand_vs_range(hand: Cards, hands: Range, board: Cards = ()) -> HandVsRange:
    live, equities = equity_by_rival(hand, hands, board)
    cells = zip(HAND_NAMES, live.by_cell.tolist(), np.bincount(CELL_OF, live.weights * equities).tolist(), strict=True)
    terms = [Term(name, combos, product / combos, product) for name, combos, product in cells if combos]
    combos, total = sum(term.combos for term in terms), sum(term.product for term in terms)
    return HandVsRange(total / combos, combos, total, sorted(terms, key=lambda term: term.equity))


@dataclass(frozen=True)
class OpenCards(Duel):
    required: Annotated[Fraction, Unit.SHARE, "The equity at which the call breaks even."]
    ev: Annotated[Fraction, Unit.CHIPS, "The expected gain of calling over folding."]


def open_cards(hand: Cards, versus: Cards, board: Cards, pot: Fraction, call: Fraction) -> OpenCards:
    found = duel(hand, versus, board)
    return OpenCards(**vars(found), required=price(pot, call), ev=call_ev(pot, call, found.equity))
