"""A spot: who may hold what, with which cards already out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import comb, prod
from operator import itemgetter

import numpy as np

from calculators.engine.arrays import Ints
from calculators.engine.caches import cached_property
from calculators.engine.errors import EngineError
from calculators.engine.holdem.combos import SWAPPED_COMBOS
from calculators.engine.holdem.evaluator import Tables, tables_for
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.holdem.spots.supply import SCARCE, cards_left, cards_needed
from calculators.engine.playing_cards.deck import SWAPPED_CARDS, Cards, check_distinct
from calculators.engine.playing_cards.deck import RepeatedCardError as RepeatedCardError
from calculators.engine.playing_cards.ranking import STANDARD, Rules

MIN_SEATS, MAX_SEATS = 2, 10
_RENAMINGS = [itemgetter(*suits) for suits in SWAPPED_CARDS[:, :4].tolist()]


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
    rules: Rules = STANDARD

    @cached_property
    def tables(self) -> Tables:
        return tables_for(self.rules)

    @cached_property
    def gone(self) -> Cards:
        """Of the 52 cards, those that play no part: the dead ones, and any that the game's deck lacks."""
        return self.dead + self.rules.absent

    @cached_property
    def known(self) -> dict[int, Cards]:
        return {seat: hands.hand for seat, hands in enumerate(self.seats) if hands.hand}

    @cached_property
    def out(self) -> Cards:
        """The cards that can't be dealt to the board or to a range."""
        return (*self.board, *self.gone, *(card for hand in self.known.values() for card in hand))

    @cached_property
    def random(self) -> list[int]:
        """The seats that hold any two of the remaining cards with equal chance."""
        every = comb(52 - len(self.out), 2)
        return [seat for seat, hands in enumerate(self.seats) if len(hands.held) == every > 1 and _is_even(hands)]

    @property
    def runouts_per_deal(self) -> int:
        return comb(52 - len(self.board) - len(self.gone) - 2 * len(self.seats), 5 - len(self.board))

    def suit_swaps(self) -> Ints:
        """The renamings of suits that change nothing here."""
        swaps = _swaps_keeping_cards(self.board, self.dead)
        for hands in self.seats:
            if len(swaps) > 1:  # the first renames nothing
                swaps = _swaps_keeping_range(hands, swaps)
        return swaps


def _is_even(hands: Range) -> bool:
    return bool(np.ptp(hands.weights[hands.held]) == 0)


def _swaps_keeping_cards(board: Cards, dead: Cards) -> Ints:
    """Two suits can change places if they have the same ranks on the board, and the same among the dead cards."""
    by_suit = [0] * 4
    for card in board:
        by_suit[card & 3] |= 1 << (card >> 2)
    for card in dead:
        by_suit[card & 3] |= 1 << 13 + (card >> 2)
    return np.array([swap for swap, rename in enumerate(_RENAMINGS) if list(rename(by_suit)) == by_suit])


def _swaps_keeping_range(hands: Range, swaps: Ints) -> Ints:
    renamed = SWAPPED_COMBOS[swaps[:, None], hands.held]
    is_kept = (hands.weights[renamed] == hands.weights[hands.held]).all(axis=1)
    return np.asarray(swaps[is_kept])


def random_deals(unseen: int, seats: int) -> int:
    return prod(comb(unseen - 2 * dealt, 2) for dealt in range(seats))


def make_spot(seats: Sequence[Range], board: Cards = (), dead: Cards = (), rules: Rules = STANDARD) -> Spot:
    """A range loses the hands that the game's deck lacks, so `RANDOM` is any two cards in any game."""
    _check_seat_count(len(seats))
    held = tuple(card for hands in seats for card in hands.hand or ())
    check_cards(board, dead, held)
    rules.check_in_deck(board + dead + held)
    _check_dead_count(len(dead), len(seats), len(rules.deck))
    possible = tuple(hands.without(board + dead + rules.absent) for hands in seats)
    spot = _narrowed(Spot(possible, board, dead, rules))
    _check_supply(spot)
    return spot


def check_cards(board: Cards, *others: Cards) -> None:
    check_distinct(board, *others)
    if len(board) not in (0, 3, 4, 5):
        raise BoardSizeError(len(board))


def _check_seat_count(seats: int) -> None:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise SeatCountError(seats)


def _check_dead_count(dead: int, seats: int, deck: int) -> None:
    most = deck - 5 - 2 * seats
    if dead > most:
        raise TooManyDeadError(dead, most)


def _narrowed(spot: Spot) -> Spot:
    """Taking the known hands' cards from a range may leave it one combo, whose cards are then known too."""
    while (narrower := _without_known_cards(spot)).known != spot.known:
        spot = narrower
    return narrower


def _without_known_cards(spot: Spot) -> Spot:
    seats = tuple(hands.without(_held_by_others(spot, seat)) for seat, hands in enumerate(spot.seats))
    _check_none_blocked(seats)
    return replace(spot, seats=seats)


def _held_by_others(spot: Spot, seat: int) -> Cards:
    return tuple(card for other, hand in spot.known.items() if other != seat for card in hand)


def _check_none_blocked(seats: Sequence[Range]) -> None:
    for seat in reversed(range(len(seats))):
        if not len(seats[seat].held):
            raise BlockedRangeError(seat)


def _check_supply(spot: Spot) -> None:
    """Catch the usual impossible deals in a way that names the cause."""
    needed, left = cards_needed(spot.seats), cards_left(spot.board + spot.gone)
    for scarce in np.flatnonzero(needed > left):
        cards = tuple(card for card in SCARCE[scarce] if card in spot.rules.deck)
        raise ShortageError(cards, int(needed[scarce]), int(left[scarce]))
