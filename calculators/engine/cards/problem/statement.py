"""What a problem asks. A set of cards is a mask, with the two jokers above the 52 cards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import comb
from typing import Any

from calculators.engine.caches import cached_property
from calculators.engine.playing_cards.deck import DECK, JACK, KING, QUEEN, mask_of

OF_RANK = tuple(mask_of(card for card in DECK if card.rank == rank) for rank in range(13))
OF_SUIT = CLUBS, DIAMONDS, HEARTS, SPADES = tuple(mask_of(DECK[suit::4]) for suit in range(4))
RED, BLACK, FACES = DIAMONDS | HEARTS, CLUBS | SPADES, OF_RANK[JACK] | OF_RANK[QUEEN] | OF_RANK[KING]
JOKERS = 0b11 << 52
PACKS = {32: sum(OF_RANK[5:]), 36: sum(OF_RANK[4:]), 52: sum(OF_RANK), 54: sum(OF_RANK) | JOKERS}


class Alike(Enum):
    """The most cards drawn that share a suit, or a rank. The cards of one suit or rank are a *block*."""

    SUIT = auto()
    RANK = auto()

    @property
    def blocks(self) -> tuple[int, ...]:
        return (OF_SUIT if self is Alike.SUIT else OF_RANK)[::-1]


Counted = int | Alike


@dataclass(frozen=True)
class Count:
    """From `least` to `most` of the cards drawn are of a set, or are alike. None is no upper limit."""

    of: Counted
    least: int
    most: int | None

    def may_hold(self, lowest: Any, highest: Any) -> Any:
        """Given bounds on the count, which may be arrays."""
        return (highest >= self.least) & (self.most is None or lowest <= self.most)

    def must_hold(self, lowest: Any, highest: Any) -> Any:
        return (lowest >= self.least) & (self.most is None or highest <= self.most)


Way = Sequence[Count]


@dataclass(frozen=True)
class Statement:
    """With replacement an outcome is a sequence of cards, and without it a set."""

    deck: int
    drawn: int
    ways: Sequence[Way]
    replace: bool = False

    @cached_property
    def cards(self) -> int:
        return PACKS[self.deck]

    @cached_property
    def sets(self) -> list[int]:
        """That the conditions count, smallest first."""
        return sorted({each.of for way in self.ways for each in way if isinstance(each.of, int)}, key=self._size_first)

    @cached_property
    def alikes(self) -> list[Alike]:
        """With the ranks last."""
        return [alike for alike in Alike if any(each.of is alike for way in self.ways for each in way)]

    @property
    def outcomes(self) -> int:
        return self.ways_to_take(self.deck, self.drawn, self.drawn)

    def piles(self, alikes: Iterable[Alike] = ()) -> list[int]:
        """The deck cut so that no set or block splits a pile. The piles of the smallest set come first."""
        piles = [self.cards]
        for cards in (*(block for alike in alikes for block in alike.blocks), *self.sets):
            piles = [part for pile in piles for part in (pile & cards, pile & ~cards) if part]
        return piles

    def reach(self, cards: int) -> int:
        """The most draws that can bring cards of a set."""
        return self.drawn if self.replace and cards else min(cards.bit_count(), self.drawn)

    def ways_to_take(self, size: int, take: int, draws_left: int) -> int:
        return int(comb(draws_left, take) * size**take) if self.replace else comb(size, take)

    def _size_first(self, cards: int) -> tuple[int, int]:
        return (cards & self.cards).bit_count(), cards
