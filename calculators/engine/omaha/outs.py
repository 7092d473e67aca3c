"""Omaha's outs on the flop or turn, with those to the nuts apart, for the high hand and for the low."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from calculators.engine.arrays import Ints
from calculators.engine.holdem.answers.outs import Outs, Prospects, chosen, raises_the_kind, sort_outs
from calculators.engine.holdem.combos import COMBO_MASKS, combos_outside
from calculators.engine.omaha.evaluator import LOW_BIT, NO_LOW, tables
from calculators.engine.omaha.hands import combos_in, strengths_by_combo
from calculators.engine.playing_cards.deck import Cards, cards_outside, mask_of
from calculators.engine.playing_cards.ranking import Kind

_BY_COPIES = {1: Kind.HIGH_CARD, 2: Kind.PAIR, 3: Kind.THREE_OF_A_KIND}


@dataclass(frozen=True)
class NutOuts:
    cards: Annotated[Cards, "The outs after which nothing beats the first seat's high hand."]
    lost: Annotated[Cards, "If nothing beats it now: the next cards after which something does."]


@dataclass(frozen=True)
class LowOuts:
    cards: Annotated[Cards, "Next cards that give the first seat a low that it lacks now, or the nut low."]
    to_nuts: Annotated[Cards, "Those of them after which no low beats it."]
    lost: Annotated[Cards, "If no low beats it now: the next cards after which one does."]


def _unseen(*seen: Cards) -> Cards:
    return cards_outside(mask_of(sum(seen, ())))[::-1]


def find_outs(hand: Cards, board: Cards, dead: Cards = (), rivals: Sequence[Cards] = ()) -> tuple[Outs, NutOuts]:
    """As in hold'em, but one pair is too little; and a card that makes the nuts is an out whatever its kind."""
    unseen = _unseen(hand, board, dead, *rivals)
    now = strengths_by_combo(np.array([board]))[0]
    after = strengths_by_combo(np.array([(*board, card) for card in unseen]))
    after *= COMBO_MASKS >> np.array(unseen)[:, None] & 1 == 0

    def best_among(combos: Ints) -> Prospects:
        return Prospects(int(now[combos].max()), after[:, combos].max(axis=1))

    own, *theirs = (best_among(np.flatnonzero(combos_in(cards))) for cards in (hand, *rivals))
    anybody = best_among(np.flatnonzero(combos_outside(mask_of(hand + board + dead))))
    has_nuts, is_nuts = own.now >= anybody.now, own.after >= anybody.after
    too_little = [max(Kind.PAIR, _kind_of_board((*board, card))) for card in unseen]
    is_out = raises_the_kind(hand, board, unseen, own, too_little) | (is_nuts & (not has_nuts))
    nut_outs = NutOuts(chosen(unseen, is_out & is_nuts), chosen(unseen, ~is_nuts & has_nuts))
    return sort_outs(unseen, is_out, own, theirs, 5 - len(board)), nut_outs


def _kind_of_board(board: Cards) -> Kind:
    """Of its best three cards."""
    ranks = [card >> 2 for card in board]
    return _BY_COPIES[min(max(map(ranks.count, ranks)), 3)]


def _low(hand: Cards, board: Cards) -> int:
    on_board, held = (np.bitwise_or.reduce(LOW_BIT[[card >> 2 for card in cards]]) for cards in (board, hand))
    return int(tables().low[on_board, held])


def has_nut_low(hand: Cards, board: Cards, dead: Cards = ()) -> bool:
    return _low(hand, board) >= max(_low(_unseen(hand, board, dead), board), NO_LOW + 1)


def find_low_outs(hand: Cards, board: Cards, dead: Cards = (), rivals: Sequence[Cards] = ()) -> LowOuts:
    unseen = _unseen(hand, board, dead, *rivals)
    by_rank = {card.rank: (*board, card) for card in unseen}  # a low takes no notice of suits
    lows = {rank for rank, cards in by_rank.items() if _low(hand, cards) != NO_LOW}
    nut_lows = {rank for rank in lows if has_nut_low(hand, by_rank[rank], dead)}

    def of(ranks: set[int]) -> Cards:
        return tuple(card for card in unseen if card.rank in ranks)

    if has_nut_low(hand, board, dead):
        return LowOuts((), (), of(lows - nut_lows))
    return LowOuts(of(lows if _low(hand, board) == NO_LOW else nut_lows), of(nut_lows), ())
