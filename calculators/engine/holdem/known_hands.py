"""Known hands before the flop, without listing the boards.

First count as if there were no flushes: all boards of one rank pattern then have the same winners, and
their number is a product of binomials. Then correct for the boards on which somebody has a flush. Such a
board is three or more ranks of one suit plus up to two other ranks, whose suits again don't matter.
"""

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.evaluator import Tables
from calculators.engine.jit import inline, kernel, trailing_zeros


@inline
def _winners(plain: Ints, row: int, pairs: Ints, flushes: Ints) -> tuple[int, int]:
    """The set of winning seats as bits, and the first seat's strength."""
    best = first = max(plain[row, pairs[0]], flushes[0])
    winners = 1
    for seat in range(1, len(pairs)):
        strength = max(plain[row, pairs[seat]], flushes[seat])
        winners = winners * (strength <= best) | (strength >= best) << seat
        best = max(best, strength)
    return winners, first


@inline
def _boards_with_ranks(ranks: Ints, free: Ints) -> int:
    ways = orders = 1
    repeats = 0
    for place in range(5):
        repeats = repeats + 1 if place and ranks[place] == ranks[place - 1] else 0
        ways *= max(free[ranks[place]] - repeats, 0)
        orders *= repeats + 1
    return ways // orders


@kernel
def _count_suit(
    tables: Tables, combos: Ints, suit: int, free: Ints, in_suit: int, flush_boards: Ints, wins: Floats, kinds: Floats
) -> None:
    """Count the boards that give somebody a flush in this suit, and note how many each rank pattern loses."""
    plain, grow, kind_of = tables.plain, tables.grow, tables.kinds
    pairs, flushes = tables.pair_of[combos], np.zeros(len(combos), np.uint16)
    off_suit = free - (in_suit >> np.arange(13) & 1)
    rows, boards = np.empty(91, np.uint16), np.empty(91, np.int64)
    suited = 0
    while suited != in_suit:
        suited = (suited - in_suit) & in_suit  # the next subset of the suit's ranks
        size, start, rest = 0, 0, suited
        while rest and size < 5:
            start, size, rest = grow[start, trailing_zeros(rest)], size + 1, rest & (rest - 1)
        if rest or size < 3:
            continue
        somebody = 0
        for seat in range(len(combos)):
            flushes[seat] = tables.flush[suited | tables.bits_of[suit, combos[seat]]]
            somebody |= flushes[seat]
        if not somebody:
            continue
        for ending in range(_endings(grow, start, 5 - size, off_suit, rows, boards)):
            winners, first = _winners(plain, rows[ending], pairs, flushes)
            wins[np.uint16(winners)] += boards[ending]
            kinds[kind_of[first]] += boards[ending]
            flush_boards[rows[ending]] += boards[ending]


@inline
def _endings(grow: Ints, start: int, missing: int, off_suit: Ints, rows: Ints, boards: Ints) -> int:
    """Fill in the rank patterns that off-suit cards complete, with their numbers of boards."""
    rows[0], boards[0] = start, 1
    count = 0
    for first in range(13 if missing else 0):
        if missing == 1:
            rows[count], boards[count] = grow[start, first], off_suit[first]
            count += 1
            continue
        for second in range(first + 1):
            others = off_suit[second] * 2 if second < first else off_suit[first] - 1
            rows[count], boards[count] = grow[grow[start, first], second], off_suit[first] * others >> 1
            count += 1
    return max(count, 1)


@kernel
def count_boards(tables: Tables, combos: Ints, out: int) -> tuple[Floats, Floats]:
    """Boards by set of winners, and by the first seat's kind of hand. `out` masks every card not in the deck."""
    wins, kinds = np.zeros(1 << len(combos)), np.zeros(10)
    free, in_suit = np.zeros(13, np.int64), np.zeros(4, np.int64)
    for card in range(52):
        if not out >> card & 1:
            free[card >> 2] += 1
            in_suit[card & 3] |= 1 << (card >> 2)
    flush_boards = np.zeros(len(tables.patterns), np.int64)
    for suit in range(4):
        _count_suit(tables, combos, suit, free, in_suit[suit], flush_boards, wins, kinds)
    pairs, no_flushes = tables.pair_of[combos], np.zeros(len(combos), np.uint16)
    for row in range(len(tables.patterns)):
        boards = _boards_with_ranks(tables.patterns[row], free) - flush_boards[row]
        winners, first = _winners(tables.plain, row, pairs, no_flushes)
        wins[winners] += boards
        kinds[tables.kinds[first]] += boards
    return wins, kinds
