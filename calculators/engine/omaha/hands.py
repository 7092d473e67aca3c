"""What a hand makes on one board, from two of its cards and three of the board's; and the best that anybody can."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from calculators.engine.arrays import Flags, Ints
from calculators.engine.holdem.combos import COMBOS, HIGH, LOW, combos_outside
from calculators.engine.omaha.evaluator import LOW_RANKS, tables, with_three_ranks
from calculators.engine.playing_cards.deck import Cards, mask_of
from calculators.engine.playing_cards.hands import Hand, best_of

_RANK_PAIRS = (HIGH >> 2).astype(np.int64) * ((HIGH >> 2) + 1) // 2 + (LOW >> 2)  # of each combo
_SUITED = np.flatnonzero(HIGH & 3 == LOW & 3)


@dataclass(frozen=True)
class Nuts:
    hand: Hand  # one way to make the best hand that the board allows
    playing: Cards  # its two hole cards
    is_held: bool | None  # whether nothing beats the first seat, given its own cards; None for a pattern


def _fives(hand: Cards, board: Cards) -> Iterator[Cards]:
    return (two + three for two in combinations(hand, 2) for three in combinations(board, min(len(board), 3)))


def best_high(hand: Cards, board: Cards) -> Hand:
    return best_of(_fives(hand, board))


def low_order(low: Cards) -> list[int]:
    """The lesser is the better low."""
    return sorted((LOW_RANKS.index(card.rank) for card in low), reverse=True)


def best_low(hand: Cards, board: Cards) -> Cards | None:
    """Five ranks of eight or lower, from the highest down to the ace."""
    own, shared = (tuple(card for card in cards if card.rank in LOW_RANKS) for cards in (hand, board))
    lows = (five for five in _fives(own, shared) if len({card.rank for card in five}) == 5)
    best = min(lows, key=low_order, default=None)
    return best and tuple(sorted(best, key=lambda card: LOW_RANKS.index(card.rank), reverse=True))


def strengths_by_combo(boards: Ints) -> Ints:
    """[board, two hole cards] -> strength. It means nothing where they share a card."""
    ranks, threes = boards >> 2, list(combinations(range(boards.shape[1]), 3))
    strengths = with_three_ranks(ranks[:, threes]).max(axis=1)[:, _RANK_PAIRS]
    ranks_by_suit = np.column_stack([((boards & 3 == suit) << ranks).sum(axis=1) for suit in range(4)])
    places = tables().flush_place[ranks_by_suit][:, HIGH[_SUITED] & 3]
    strengths[:, _SUITED] = np.maximum(strengths[:, _SUITED], tables().flush[places, _RANK_PAIRS[_SUITED]])
    return np.asarray(strengths)


def combos_in(hand: Cards) -> Flags:
    return combos_outside(~mask_of(hand))


def find_nuts(hand: Cards, board: Cards, dead: Cards) -> Nuts:
    """`hand` is the first seat's, if it is known. Nobody holds a dead card, and no opponent one of that seat's."""
    strengths = strengths_by_combo(np.array([board]))[0] * combos_outside(mask_of(board + dead))
    own, others = strengths * combos_in(hand), strengths * combos_outside(mask_of(hand))
    playing = COMBOS[(own if own.max() == strengths.max() else strengths).argmax()]
    return Nuts(best_high(playing, board), playing, bool(own.max() >= others.max()) if hand else None)
