"""Cards, and the 1,326 two-card combos. A card is 4 · rank + suit; a set of cards is a 52-bit mask."""

from collections.abc import Iterable
from itertools import combinations, permutations

import numpy as np

from calculators.engine.arrays import Flags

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
COMBOS: tuple[Cards, ...] = tuple(combinations(reversed(DECK), 2))

HIGH, LOW = np.array(COMBOS, dtype=np.uint8).T.copy()
COMBO_MASKS = (1 << HIGH.astype(np.int64)) | (1 << LOW.astype(np.int64))
COMBO_INDEX = np.zeros((52, 52), dtype=np.int64)
COMBO_INDEX[HIGH, LOW] = COMBO_INDEX[LOW, HIGH] = np.arange(len(COMBOS))

# Where each card and each combo goes under each of the 24 ways to rename the suits.
SWAPPED_CARDS = np.array([[4 * card.rank + suits[card.suit] for card in DECK] for suits in permutations(range(4))])
SWAPPED_COMBOS = COMBO_INDEX[SWAPPED_CARDS[:, HIGH], SWAPPED_CARDS[:, LOW]]


def mask_of(cards: Iterable[int]) -> int:
    return sum(1 << card for card in set(cards))


def cards_outside(mask: int) -> Cards:
    return tuple(card for card in DECK if not mask >> card & 1)


def combos_outside(mask: int) -> Flags:
    return np.equal(COMBO_MASKS & mask, 0)  # type: ignore[no-any-return]


def write_cards(cards: Iterable[Card]) -> str:
    return "".join(map(repr, cards))
