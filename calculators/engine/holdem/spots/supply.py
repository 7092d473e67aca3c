"""Whether the deck has enough of the cards that ranges compete for, such as aces for three seats with AA.

A seat needs at least as many cards of a scarce set as its thriftiest combo takes. Each combo has two bits for each set,
and sets as many as it takes cards from it: 00, 01 or 11. So AND over a range gives the minimum for every set at once.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from calculators.engine.arrays import Ints
from calculators.engine.holdem.combos import COMBO_MASKS
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.playing_cards.deck import DECK, Cards, mask_of


def _scarce_sets() -> Iterator[Cards]:
    """Each rank, each rank with all those above it, and each suit."""
    yield from (DECK[4 * rank : 4 * rank + 4] for rank in reversed(range(13)))
    yield from (DECK[4 * rank :] for rank in reversed(range(1, 12)))
    yield from (DECK[suit::4] for suit in range(4))


SCARCE = tuple(_scarce_sets())
_SCARCE_MASKS = np.array([mask_of(cards) for cards in SCARCE])
_SHIFTS = 2 * np.arange(len(SCARCE))
_FIELDS = 0b11 << _SHIFTS


def _taken_by_combo() -> Ints:
    counts = np.bitwise_count(COMBO_MASKS[:, None] & _SCARCE_MASKS).astype(np.int64)
    as_bits = (1 << counts) - 1
    return np.asarray((as_bits << _SHIFTS).sum(axis=1))


_TAKEN = _taken_by_combo()


def cards_needed(seats: Sequence[Range]) -> Ints:
    """[scarce set] -> the fewest of its cards that the seats hold between them."""
    fewest = np.array([np.bitwise_and.reduce(_TAKEN[hands.held]) for hands in seats])
    return np.asarray(np.bitwise_count(fewest[:, None] & _FIELDS).sum(axis=0))


def cards_left(out: Cards) -> Ints:
    """[scarce set] -> how many of its cards are not out."""
    return np.asarray(np.bitwise_count(_SCARCE_MASKS & ~mask_of(out)))
