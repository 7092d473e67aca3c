"""Everything that the Omaha page says about a spot."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from calculators.engine.holdem.answers.analysis import Analysis, counted, each_street, showdown, verdict
from calculators.engine.holdem.answers.equity import Equity
from calculators.engine.omaha.equity import OmahaEquity, remembered_equity
from calculators.engine.omaha.hands import Nuts, best_high, best_low, find_nuts, low_order
from calculators.engine.omaha.outs import LowOuts, NutOuts, find_low_outs, find_outs, has_nut_low
from calculators.engine.omaha.patterns import Pattern
from calculators.engine.playing_cards.deck import Cards, cards_outside, mask_of


@dataclass(frozen=True)
class Lows:
    """In hi-lo, from the flop on."""

    made: dict[int, Cards]  # by seat, for the known hands that have one
    best: tuple[int, ...]  # the seats with the best of those
    nuts: Cards | None  # one way to make the best low that the board allows
    has_nuts: bool  # whether no low beats the first seat's
    outs: LowOuts | None


@dataclass(frozen=True)
class OmahaAnalysis(Analysis):
    """Its hands, outs and showdown are about the high hand. In hi-lo it has no showdown, and counts no deals."""

    equity: OmahaEquity
    nuts: Nuts | None
    nut_outs: NutOuts | None
    lows: Lows | None


def analyse(
    seats: Sequence[Pattern],
    board: Cards,
    dead: Cards = (),
    pot: Fraction | None = None,
    call: Fraction | None = None,
    has_low: bool = False,
) -> OmahaAnalysis:
    found = remembered_equity(tuple(seats), board, dead, has_low, None)
    known = {seat: pattern.hand for seat, pattern in enumerate(seats) if pattern.hand}
    own, rivals = known.get(0, ()), [hand for seat, hand in known.items() if seat]
    hands = {seat: best_high(hand, board) for seat, hand in known.items()}
    outs, nut_outs = find_outs(own, board, dead, rivals) if own and len(board) in (3, 4) else (None, None)
    is_shown_down = own and rivals and len(board) == 5 and not has_low
    return OmahaAnalysis(
        equity=found,
        counted=None if has_low else counted(found),
        hands=hands,
        outs=outs,
        showdown=showdown(hands, found.players[0]) if is_shown_down else None,
        verdict=verdict(found, pot, call),
        nuts=find_nuts(own, board, dead) if board else None,
        nut_outs=nut_outs,
        lows=_lows(known, board, dead) if has_low and board else None,
    )


def equity_by_street(seats: Sequence[Pattern], board: Cards, dead: Cards, has_low: bool) -> dict[int, Equity]:
    return each_street(board, lambda cards, deals: remembered_equity(tuple(seats), cards, dead, has_low, deals))


def _lows(known: dict[int, Cards], board: Cards, dead: Cards) -> Lows:
    own, rivals = known.get(0, ()), [hand for seat, hand in known.items() if seat]
    made = {seat: low for seat, hand in known.items() if (low := best_low(hand, board))}
    best = min(map(low_order, made.values()), default=None)
    one_of_each_rank = {card.rank: card for card in (*cards_outside(mask_of(board + dead)), *own)}
    return Lows(
        made=made,
        best=tuple(seat for seat, low in made.items() if low_order(low) == best),
        nuts=best_low(tuple(one_of_each_rank.values()), board),
        has_nuts=0 in made and has_nut_low(own, board, dead),
        outs=find_low_outs(own, board, dead, rivals) if own and len(board) < 5 else None,
    )
