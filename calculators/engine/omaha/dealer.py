"""Deal what the patterns ask for, a block of deals at a time, so that every legal deal counts the same.

Seats are dealt in turn. A seat's *draw* is a core, picked without regard to the seats before it. It is tried on their
deals, round and round, and each try that fits becomes a deal, until the block is full again. So a deal goes on in
proportion to the ways that it leaves, and the work adds up over the seats where plain rejection would multiply it. The
block's weight is the product of the shares of tries that fitted. Its deals share ancestors, so a margin must come from
separate blocks.

Wild cards come later, with the board, unless a rule for the suits has to see them. Either way a hand with a spare card
of a named rank can be dealt through several cores, and its weight makes up for that.
"""

from collections import Counter
from collections.abc import Sequence
from math import comb
from typing import Any, NamedTuple

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.sampling.dealer import random_bits
from calculators.engine.jit import count_bits, inline, kernel, trailing_zeros
from calculators.engine.omaha.patterns import Pattern, Suiting, cores, count_with_any_suits, has_suiting, list_hands
from calculators.engine.playing_cards.deck import cards_outside, mask_of

# A seat with a rule for the suits draws from the list of its hands, if that is short and few seats draw before it.
LONGEST_LIST, MOST_BEFORE_A_LIST = 275_000, 4
MOST_NUMBERS = 200  # random ones, for a seat in each deal of a block


class Draws(NamedTuple):
    """Seats are counted among those that draw. No core has the named cards in it."""

    cores: Ints  # of all the seats in a row
    starts: Ints
    sizes: Ints  # of the draw, with any wild cards
    named: Ints
    suitings: Ints
    unseen: Ints


class Spares(NamedTuple):
    """For each rank that a pattern asks for and may get more of."""

    seats: Ints
    ranks: Ints
    worth: Floats  # [entry, the hand's cards of that rank] -> one over the number of cores among them


def drawn_cards(seat: Pattern) -> int:
    return len(seat.ranks) + seat.wild * (seat.suiting != Suiting.ANY)


def prepare(seats: Sequence[Pattern], deck: int) -> tuple[Draws, Spares]:
    drawing = {place: seat for place, seat in enumerate(seats) if drawn_cards(seat)}
    listed = [place for before, place in enumerate(drawing) if _draws_from_a_list(seats[place], before, deck)]
    own = [list_hands(seat, deck) if place in listed else cores(seat, deck)[0] for place, seat in drawing.items()]
    draws = Draws(
        cores=np.concatenate([np.zeros(0, np.int64), *own]) & deck,
        starts=np.cumsum([0, *map(len, own)]),
        sizes=np.array([drawn_cards(seat) for seat in drawing.values()], np.int64),
        named=np.array([mask_of(seat.cards) for seat in drawing.values()], np.int64),
        suitings=np.array([Suiting.ANY if place in listed else seats[place].suiting for place in drawing], np.int64),
        unseen=1 << np.array(cards_outside(~deck), np.int64),
    )
    return draws, _spares({place: seat for place, seat in drawing.items() if seat.wild and place not in listed})


def _draws_from_a_list(seat: Pattern, before: int, deck: int) -> bool:
    if seat.suiting == Suiting.ANY:
        return False
    return not seat.wild or (before <= MOST_BEFORE_A_LIST and count_with_any_suits(seat, deck) <= LONGEST_LIST)


def _spares(seats: dict[int, Pattern]) -> Spares:
    places, worth = [], []
    for place, seat in seats.items():
        for rank, needed in Counter(seat.ranks).items():
            named = sum(card.rank == rank for card in seat.cards)
            places.append((place, rank))
            worth.append([1 / comb(max(held - named, needed), needed) for held in range(5)])
    holders, ranks = np.array(places, np.int64).reshape(-1, 2).T.copy()
    return Spares(holders, ranks, np.array(worth).reshape(-1, 5))


@kernel
def deal_patterns(draws: Draws, counter: int, cards: Ints, weights: Floats) -> int:
    """Fill the first rows of cards[place, deal], and the weights. Returns the next counter.

    Where the block is not full, the rest copy the first deal and count for nothing.
    """
    seats, block = len(draws.sizes), len(weights)
    used, parents = np.zeros((seats + 1, block), np.int64), np.zeros((seats, block), np.int64)
    deals, weight = block, 1.0
    for seat in range(seats):
        counter, found, tries = _extend(draws, seat, counter, used[seat, :deals], used[seat + 1], parents[seat])
        weight, deals = weight * found / tries, found
        if not deals:
            break
    for deal in range(block):
        weights[deal] = weight * block / deals if deal < deals else 0
    for deal in range(block if deals and seats else 0):
        _trace_back(draws.sizes, used, parents, deal if deal < deals else 0, cards, deal)
    return counter


@inline
def _extend(draws: Draws, seat: int, counter: int, used: Ints, next_used: Ints, parents: Ints) -> tuple[int, int, int]:
    """Returns the next counter, the deals found and the tries made."""
    own, unseen = draws.cores[draws.starts[seat] : draws.starts[seat + 1]], draws.unseen
    named, size, suiting = draws.named[seat], draws.sizes[seat], draws.suitings[seat]
    found, tries, parent, last = 0, 0, 0, counter + MOST_NUMBERS * len(parents)
    while found < len(parents) and counter < last:
        cards, taken, counter = own[_below(counter, len(own))], used[np.uint64(parent)], counter + 1
        fits = taken & cards == 0
        if suiting != Suiting.ANY.value and fits:
            while count_bits(cards) < size:
                cards, counter = cards | unseen[_below(counter, len(unseen))] & ~taken, counter + 1
            fits = has_suiting(cards | named, suiting)
        next_used[np.uint64(found)], parents[np.uint64(found)] = taken | cards, parent
        found, tries, parent = found + fits, tries + 1, parent + 1 if parent + 1 < len(used) else 0
    return counter, found, tries


@inline
def _below(counter: int, bound: int) -> Any:
    """A random whole number, from 44 random bits."""
    return (random_bits(counter) >> np.uint64(20)) * np.uint64(bound) >> np.uint64(44)


@inline
def _trace_back(sizes: Ints, used: Ints, parents: Ints, descendant: int, cards: Ints, deal: int) -> None:
    """A seat's cards are those that its deal has and that deal's parent lacks."""
    row = sizes.sum()
    for seat in range(len(sizes) - 1, -1, -1):
        parent = parents[seat, descendant]
        drawn, descendant = used[seat + 1, descendant] ^ used[seat, parent], parent
        for _ in range(sizes[seat]):
            row -= 1
            cards[np.uint64(row), deal], drawn = trailing_zeros(drawn), drawn & (drawn - 1)
