"""An Omaha spot: the seats, the board and the dead cards, checked. Its faults are hold'em's, and a few of its own."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from calculators.engine.caches import cached_property
from calculators.engine.errors import EngineError
from calculators.engine.holdem.spots.spot import (
    MIN_SEATS,
    BlockedRangeError,
    SeatCountError,
    ShortageError,
    TooManyDeadError,
    check_cards,
)
from calculators.engine.omaha.patterns import RANDOM, SIZES, WHOLE_DECK, Pattern, list_hands
from calculators.engine.playing_cards.deck import DECK, Cards, mask_of


@dataclass
class HandSizeError(EngineError):
    """This seat's hand has no size that Omaha knows, or not that of the seats before it."""

    seat: int
    size: int
    expected: int


@dataclass
class CrowdedTableError(SeatCountError):
    size: int
    most: int


@dataclass(frozen=True)
class Spot:
    seats: tuple[Pattern, ...]  # all of one size
    board: Cards
    dead: Cards
    has_low: bool

    @property
    def size(self) -> int:
        return self.seats[0].size

    @cached_property
    def deck(self) -> int:
        """The cards that nobody has named."""
        return WHOLE_DECK & ~mask_of(sum((seat.cards for seat in self.seats), self.board + self.dead))


def most_seats(size: int) -> int:
    return (52 - 5) // size


def hand_size(seats: Sequence[Pattern]) -> int:
    """That of the first seat that has one."""
    return next((seat.size for seat in seats if seat != RANDOM), SIZES[0])


def fits_any(pattern: Pattern, out: Cards = ()) -> bool:
    deck = WHOLE_DECK & ~mask_of(pattern.cards + out)
    return pattern.size <= max(SIZES) and bool(len(list_hands(pattern, deck, most=1)))


def make_spot(seats: Sequence[Pattern], board: Cards = (), dead: Cards = (), has_low: bool = False) -> Spot:
    size = hand_size(seats)
    _check_sizes(seats, size)
    _check_room(len(seats), size, len(dead))
    check_cards(board, dead, *(seat.cards for seat in seats))
    spot = Spot(tuple(seat.filled_to(size) for seat in seats), board, dead, has_low)
    for seat, pattern in enumerate(spot.seats):
        if not len(list_hands(pattern, spot.deck, most=1)):
            raise BlockedRangeError(seat)
    _check_supply(spot)
    return spot


def _check_sizes(seats: Sequence[Pattern], size: int) -> None:
    for seat, pattern in enumerate(seats):
        if pattern != RANDOM and (pattern.size != size or size not in SIZES):
            raise HandSizeError(seat, pattern.size, size)


def _check_room(seats: int, size: int, dead: int) -> None:
    if seats < MIN_SEATS:
        raise SeatCountError(seats)
    if seats > most_seats(size):
        raise CrowdedTableError(seats, size, most_seats(size))
    if dead > (most := 52 - 5 - size * seats):
        raise TooManyDeadError(dead, most)


def _check_supply(spot: Spot) -> None:
    for rank, needed in Counter(rank for seat in spot.seats for rank in seat.ranks).items():
        cards = DECK[4 * rank : 4 * rank + 4]
        if needed > (left := (spot.deck & mask_of(cards)).bit_count()):
            raise ShortageError(cards, needed, left)
