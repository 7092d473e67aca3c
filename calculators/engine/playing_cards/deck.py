"""Cards. A card is 4 · rank + suit; a set of cards is a 52-bit mask."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from calculators.engine.errors import EngineError

RANKS = "23456789TJQKA"
SUITS = "cdhs"
TEN, JACK, QUEEN, KING, ACE = range(8, 13)


class Card(int):
    __slots__ = ()

    @property
    def rank(self) -> int:
        return self >> 2

    @property
    def suit(self) -> int:
        return self & 3

    def __repr__(self) -> str:
        return RANKS[self.rank] + SUITS[self.suit]


Cards = tuple[Card, ...]
DECK: Cards = tuple(map(Card, range(52)))

# Where each card goes under each of the 24 ways to rename the suits.
SWAPPED_CARDS = np.array([[4 * card.rank + suits[card.suit] for card in DECK] for suits in permutations(range(4))])


@dataclass
class RepeatedCardError(EngineError):
    card: Card


def check_distinct(*groups: Cards) -> None:
    for card, copies in Counter(card for cards in groups for card in cards).items():
        if copies > 1:
            raise RepeatedCardError(card)


def mask_of(cards: Iterable[int]) -> int:
    return sum(1 << card for card in set(cards))


def cards_outside(mask: int) -> Cards:
    return tuple(card for card in DECK if not mask >> card & 1)


def write_cards(cards: Iterable[Card]) -> str:
    return "".join(map(repr, cards))
