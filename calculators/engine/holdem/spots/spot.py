"""A spot: who may hold what, with which cards already out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import comb, prod
from operator import itemgetter

import numpy as np

from calculators.engine.arrays import Ints
from calculators.engine.errors import EngineError
from calculators.engine.holdem.combos import COMBO_MASKS, SWAPPED_COMBOS
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.playing_cards.deck import DECK, SWAPPED_CARDS, Card, Cards, mask_of

MIN_SEATS, MAX_SEATS = 2, 10
_RENAMINGS = [itemgetter(*suits) for suits in SWAPPED_CARDS[:, :4].tolist()]


@dataclass
class RepeatedCardError(EngineError):
    card: Card


@dataclass
class BoardSizeError(EngineError):
    size: int


@dataclass
class SeatCountError(EngineError):
    seats: int


@dataclass
class TooManyDeadError(EngineError):
    dead: int
    most: int


@dataclass
class BlockedRangeError(EngineError):
    """Every hand of this seat's range needs a card that is already out."""

    seat: int


class NoLegalDealError(EngineError):
    pass


@dataclass
class ShortageError(NoLegalDealError):
    """Whatever hands they hold, the seats need more of these cards than there are."""

    cards: Cards
    needed: int
    left: int


@dataclass(frozen=True)
class Spot:
    seats: tuple[Range, ...]  # each without the hands that the board, the dead cards and the known hands rule out
    board: Cards
    dead: Cards

    @cached_property
    def known(self) -> dict[int, Cards]:
        return {seat: hands.hand for seat, hands in enumerate(self.seats) if hands.hand}

    @cached_property
    def out(self) -> Cards:
        """The cards that can't be dealt to the board or to a range."""
        return (*self.board, *self.dead, *(card for hand in self.known.values() for card in hand))

    @cached_property
    def random(self) -> list[int]:
        """The seats that hold any two of the remaining cards with equal chance."""
        every = comb(52 - len(self.out), 2)
        return [
            seat
            for seat, hands in enumerate(self.seats)
            if len(hands.held) == every > 1 and np.ptp(hands.weights[hands.held]) == 0
        ]

    @property
    def runouts_per_deal(self) -> int:
        return comb(52 - len(self.board) - len(self.dead) - 2 * len(self.seats), 5 - len(self.board))

    def suit_swaps(self) -> Ints:
        """The renamings of suits that change nothing here."""
        by_suit = [0] * 4
        for card in self.board:
            by_suit[card & 3] |= 1 << (card >> 2)
        for card in self.dead:
            by_suit[card & 3] |= 1 << 13 + (card >> 2)
        swaps: Ints = np.array([swap for swap, rename in enumerate(_RENAMINGS) if list(rename(by_suit)) == by_suit])
        for hands in self.seats:
            if len(swaps) == 1:
                break
            held = hands.held
            swaps = swaps[(hands.weights[SWAPPED_COMBOS[swaps[:, None], held]] == hands.weights[held]).all(axis=1)]
        return swaps


def random_deals(unseen: int, seats: int) -> int:
    return prod(comb(unseen - 2 * dealt, 2) for dealt in range(seats))


def make_spot(seats: Sequence[Range], board: Cards = (), dead: Cards = ()) -> Spot:
    if not MIN_SEATS <= len(seats) <= MAX_SEATS:
        raise SeatCountError(len(seats))
    check_cards(board, dead, *(hands.hand for hands in seats if hands.hand))
    if len(dead) > (most := 52 - 5 - 2 * len(seats)):
        raise TooManyDeadError(len(dead), most)
    spot = Spot(tuple(hands.without(board + dead) for hands in seats), board, dead)
    while (narrowed := _without_known_cards(spot)).known != spot.known:
        spot = narrowed
    _check_supply(narrowed)
    return narrowed


def check_cards(board: Cards, *others: Cards) -> None:
    for card, copies in Counter(card for cards in (board, *others) for card in cards).items():
        if copies > 1:
            raise RepeatedCardError(card)
    if len(board) not in (0, 3, 4, 5):
        raise BoardSizeError(len(board))


def _without_known_cards(spot: Spot) -> Spot:
    seats = tuple(
        hands.without(card for other, hand in spot.known.items() if other != seat for card in hand)
        for seat, hands in enumerate(spot.seats)
    )
    for seat in reversed(range(len(seats))):
        if not len(seats[seat].held):
            raise BlockedRangeError(seat)
    return Spot(seats, spot.board, spot.dead)


def _scarce_sets() -> Iterator[Cards]:
    yield from (DECK[4 * rank : 4 * rank + 4] for rank in reversed(range(13)))
    yield from (DECK[4 * rank :] for rank in reversed(range(1, 12)))
    yield from (DECK[suit::4] for suit in range(4))


_SCARCE = tuple(_scarce_sets())
_SCARCE_MASKS = np.array([mask_of(cards) for cards in _SCARCE])
# Two bits for each scarce set, of which a combo has as many as it takes cards from it. So AND gives the minimum.
_FIELDS = 2 * np.arange(len(_SCARCE))
_TAKEN = ((1 << np.bitwise_count(COMBO_MASKS[:, None] & _SCARCE_MASKS).astype(np.int64)) - 1 << _FIELDS).sum(axis=1)
_FIELD_MASKS = 3 << _FIELDS


def _check_supply(spot: Spot) -> None:
    """Catch the usual impossible deals, such as three seats with aces, in a way that names the cause."""
    fewest = np.array([np.bitwise_and.reduce(_TAKEN[hands.held]) for hands in spot.seats])
    needed = np.bitwise_count(fewest[:, None] & _FIELD_MASKS).sum(axis=0)
    left = np.bitwise_count(_SCARCE_MASKS & ~mask_of(spot.board + spot.dead))
    for scarce in np.flatnonzero(needed > left):
        raise ShortageError(_SCARCE[scarce], int(needed[scarce]), int(left[scarce]))
