"""What a seat may hold: named cards, ranks of any suit, any cards at all, and a rule for the suits.

A hand that fits is the named cards, a *core* that supplies the ranks, and any others. A hand with a spare card of such
a rank has several cores, so a list takes only the one of its lowest cards. Hands are masks of cards.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import combinations, product
from math import comb
from typing import Any, Self

import numpy as np

from calculators.engine.arrays import Ints
from calculators.engine.jit import inline, kernel
from calculators.engine.playing_cards.deck import SUITS, Cards, mask_of

SIZES = (4, 5, 6)
WHOLE_DECK, ONE_SUIT = (1 << 52) - 1, sum(1 << 4 * rank for rank in range(13))


class Suiting(IntEnum):
    """By the number of suits that have two cards or more, and so can make a flush."""

    RAINBOW = 0
    SINGLE = 1
    DOUBLE = 2  # or three, with six cards
    ANY = 3


@dataclass(frozen=True)
class Pattern:
    cards: Cards = ()
    ranks: tuple[int, ...] = ()  # falling
    wild: int = 0
    suiting: Suiting = Suiting.ANY

    @property
    def size(self) -> int:
        return len(self.cards) + len(self.ranks) + self.wild

    @property
    def hand(self) -> Cards:
        """Its cards if they are all named, and otherwise none."""
        return () if self.ranks or self.wild else self.cards

    def filled_to(self, size: int) -> Self:
        return replace(self, wild=self.wild + max(size - self.size, 0))


RANDOM = Pattern()  # of whatever size the other seats have


@inline
def has_suiting(hand: Any, suiting: int) -> bool:
    suits = 0
    for suit in range(4):
        in_suit = hand & ONE_SUIT << suit
        suits += in_suit & (in_suit - 1) != 0
    return suiting == Suiting.ANY.value or min(suits, 2) == suiting


def _ways_to_hold(rank: int, copies: int, deck: int) -> Iterator[tuple[int, int]]:
    """The cards, and with them those of the rank that are lower than one of them."""
    cards = [card for card in range(4 * rank, 4 * rank + 4) if deck >> card & 1]
    for chosen in combinations(cards, copies):
        yield mask_of(chosen), mask_of(range(4 * rank, chosen[-1] + 1))


def cores(pattern: Pattern, deck: int) -> tuple[Ints, Ints]:
    """Each core with the named cards, and the cards that may join it in a list. `deck` has no named card in it."""
    by_rank = [_ways_to_hold(rank, copies, deck) for rank, copies in Counter(pattern.ranks).items()]
    choices = np.array(list(product([(mask_of(pattern.cards), 0)], *by_rank)), np.int64)
    held, passed = choices.reshape(-1, len(by_rank) + 1, 2).sum(axis=1).T
    return np.ascontiguousarray(held), deck & ~passed


def count_with_any_suits(pattern: Pattern, deck: int) -> int:
    """The hands that fit, were there no rule for the suits."""
    sizes = np.bincount(np.bitwise_count(cores(pattern, deck)[1]))
    return sum(copies * comb(spare, pattern.wild) for spare, copies in enumerate(sizes.tolist()))


def list_hands(pattern: Pattern, deck: int, most: int | None = None) -> Ints:
    """Every hand that fits, or the first `most`."""
    if pattern.suiting == Suiting.RAINBOW and pattern.size > len(SUITS):
        return np.empty(0, np.int64)
    hands = np.empty(most or count_with_any_suits(pattern, deck), np.int64)
    return hands[: _list(*cores(pattern, deck), pattern.wild, int(pattern.suiting), hands)]


@kernel
def _list(held: Ints, spare: Ints, wild: int, suiting: int, hands: Ints) -> int:
    """The wild cards turn like an odometer: the lowest that can move up does, and those under it start again."""
    count, cards, places = 0, np.empty(52, np.int64), np.empty(52, np.int64)
    for core in range(len(held)):
        size = 0
        for card in range(52):
            cards[size], places[card], size = 1 << card, card, size + (spare[core] >> card & 1)
        places[wild] = size
        while wild <= size and count < len(hands):
            hand = held[core]
            for place in range(wild):
                hand |= cards[places[place]]
            hands[count] = hand
            count += has_suiting(hand, suiting)
            moved = 0
            while moved < wild and places[moved] + 1 == places[moved + 1]:
                places[moved], moved = moved, moved + 1
            if moved == wild:
                break
            places[moved] += 1
    return count
