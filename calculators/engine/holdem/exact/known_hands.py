"""Known hands before the flop, without listing the boards.

First count as if there were no flushes: all boards of one rank pattern then have the same winners, and
their number is a product of binomials. Then correct for the boards on which somebody has a flush. Such a
board is three or more ranks of one suit plus up to two other ranks, whose suits again don't matter. A flush
never ties with another kind, so the board either stays with its pattern's winners or moves to the best flushes.
"""

from typing import NamedTuple

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.evaluator import Tables
from calculators.engine.jit import count_bits, inline, kernel, trailing_zeros


class Patterns(NamedTuple):
    """By rank pattern: what happens with flushes aside, and on how many boards that stands."""

    best: Ints
    winners: Ints
    boards_won: Ints
    first: Ints  # the first seat's strength
    boards_held: Ints


@inline
def join_winners(strength: int, seat: int, best: int, winners: int) -> tuple[int, int]:
    """The best strength and the set of seats that have it, as bits, with one more seat."""
    return max(best, strength), winners * (strength <= best) | (strength >= best) << seat


@inline
def boards_with_ranks(ranks: Ints, free: Ints) -> int:
    ways, orders, repeats = free[ranks[0]], 1, 0
    for place in range(1, 5):
        repeats = (repeats + 1) * (ranks[place] == ranks[place - 1])
        ways *= free[ranks[place]] - repeats  # a factor is 0 before any can be negative
        orders *= repeats + 1
    return int(np.float32(ways) / np.float32(orders))  # exact at this size, and quicker than dividing integers


@kernel
def _without_flushes(tables: Tables, pairs: Ints, free: Ints) -> Patterns:
    plain, ranks, rows = tables.plain, tables.patterns, len(tables.patterns)
    best, winners, first = np.empty(rows, np.uint16), np.empty(rows, np.uint16), np.empty(rows, np.uint16)
    boards = np.empty(rows, np.int32)
    for row in range(rows):
        top = leaders = 0
        for seat in range(len(pairs)):
            top, leaders = join_winners(plain[row, pairs[seat]], seat, top, leaders)
        best[row], winners[row], first[row] = top, leaders, plain[row, pairs[0]]
        boards[row] = boards_with_ranks(ranks[row], free)
    return Patterns(best, winners, boards, first, boards.copy())


@kernel
def _count_suit(
    tables: Tables, combos: Ints, suit: int, free: Ints, in_suit: int, patterns: Patterns, wins: Floats, kinds: Floats
) -> None:
    """Move the boards that a flush in this suit decides from their patterns to `wins`, and likewise to `kinds`."""
    grow, flush, kind_of, hole_bits = tables.grow, tables.flush, tables.kinds, tables.bits_of[suit][combos]
    best, _, boards_won, first, boards_held = patterns
    off_suit = free - (in_suit >> np.arange(13) & 1)
    rows, boards = np.empty(91, np.uint16), np.empty(91, np.int64)
    suited = 0
    while suited != in_suit:
        suited = (suited - in_suit) & in_suit  # the next subset of the suit's ranks
        size = count_bits(suited)
        if not 3 <= size <= 5:
            continue
        top = leaders = 0
        for seat in range(len(hole_bits)):
            top, leaders = join_winners(flush[np.uint16(suited | hole_bits[seat])], seat, top, leaders)
        if not top:
            continue
        start, rest = np.uint16(0), suited
        while rest:
            start, rest = grow[start, np.uint8(trailing_zeros(rest))], rest & (rest - 1)
        own = flush[np.uint16(suited | hole_bits[0])]
        endings = list_endings(grow, start, 5 - size, off_suit, rows, boards)
        wins[leaders] += _move(top, best, boards_won, rows, boards, endings)
        if own:
            kinds[kind_of[own]] += _move(own, first, boards_held, rows, boards, endings)


@inline
def _move(flush: int, without: Ints, left: Ints, rows: Ints, boards: Ints, endings: int) -> int:
    """Take from their patterns the boards on which the flush beats what there is without it, and count them."""
    moved = 0
    for ending in range(endings):
        beaten = boards[ending] * (flush > without[rows[ending]])
        left[rows[ending]] -= beaten
        moved += beaten
    return moved


@inline
def list_endings(grow: Ints, start: np.uint16, missing: int, off_suit: Ints, rows: Ints, boards: Ints) -> int:
    """Fill in the rank patterns that off-suit cards complete, with their numbers of boards."""
    if missing == 0:
        rows[0], boards[0] = start, 1
        return 1
    if missing == 1:
        for rank in range(13):
            rows[rank], boards[rank] = grow[start, rank], off_suit[rank]
        return 13
    for high in range(13):
        grown, place, ways = grow[start, high], high * (high + 1) >> 1, off_suit[high]
        for low in range(high):
            rows[np.uint8(place + low)], boards[np.uint8(place + low)] = grow[grown, low], ways * off_suit[low]
        rows[place + high], boards[place + high] = grow[grown, high], ways * (ways - 1) >> 1
    return 91


@kernel
def count_boards(tables: Tables, combos: Ints, out: int) -> tuple[Floats, Floats]:
    """Boards by set of winners, and by the first seat's kind of hand. `out` masks every card not in the deck."""
    wins, kinds = np.zeros(1 << len(combos)), np.zeros(10)
    free, in_suit = np.zeros(13, np.int64), np.zeros(4, np.int64)
    for card in range(52):
        if not out >> card & 1:
            free[card >> 2] += 1
            in_suit[card & 3] |= 1 << (card >> 2)
    patterns = _without_flushes(tables, tables.pair_of[combos], free)
    for suit in range(4):
        _count_suit(tables, combos, suit, free, in_suit[suit], patterns, wins, kinds)
    for row in range(len(tables.patterns)):
        wins[patterns.winners[row]] += patterns.boards_won[row]
        kinds[tables.kinds[patterns.first[row]]] += patterns.boards_held[row]
    return wins, kinds
