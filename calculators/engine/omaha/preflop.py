"""Known hands before the flop, without listing the boards.

As in hold'em, boards are counted by rank pattern as if there were no flushes, and those that a flush decides are then
moved to its holders. Lows depend on ranks alone, so a moved board keeps its pattern's.
"""

from typing import NamedTuple

import numpy as np

from calculators.engine.arrays import Ints
from calculators.engine.holdem.evaluator import RANK_PAIRS, rank_pair
from calculators.engine.holdem.exact.known_hands import boards_with_ranks, join_winners, list_endings
from calculators.engine.jit import count_bits, inline, kernel, trailing_zeros
from calculators.engine.omaha.evaluator import NO_LOW, Tables, best_flush, low_bits
from calculators.engine.omaha.sums import HIGH_ALONE, Sums, add_showdown


class Rows(NamedTuple):
    """By rank pattern: what happens with flushes aside, and on how many boards that still stands."""

    best: Ints
    winners: Ints
    lows: Ints  # the seats with the best low
    boards_won: Ints
    first: Ints  # the first seat's strength
    boards_held: Ints


@kernel
def count_preflop(tables: Tables, holdings: Ints, deck: int, has_low: bool, sums: Sums) -> None:
    """Add every board for each holding, a row of hands. `deck` has all but the dead cards."""
    free, held = np.empty(13, np.int64), np.empty(holdings.shape[1], np.int64)
    for holding in range(len(holdings)):
        hands = holdings[holding]
        left = deck - hands.sum()  # the hands share no card
        for rank in range(13):
            free[rank] = count_bits(left >> 4 * rank & 15)
        rows = _without_flushes(tables, hands, free, has_low)
        for suit in range(4):
            most = 0
            for seat in range(len(hands)):
                held[seat] = _ranks_in_suit(hands[seat], suit)
                most = max(most, count_bits(held[seat]))
            if most >= 2:
                _count_suit(tables, held, free, _ranks_in_suit(left, suit), rows, has_low, sums)
        _add_the_rest(tables.kinds, rows, has_low, sums)


@inline
def _ranks_in_suit(cards: int, suit: int) -> int:
    bits = 0
    for rank in range(13):
        bits |= (cards >> 4 * rank + suit & 1) << rank
    return bits


@kernel
def _without_flushes(tables: Tables, hands: Ints, free: Ints, has_low: bool) -> Rows:
    plain, ranks, count = tables.plain, tables.patterns, len(tables.patterns)
    best, winners, first = np.zeros(count, np.uint16), np.zeros(count, np.uint16), np.zeros(count, np.uint16)
    own = first
    for seat in range(len(hands)):
        pairs = _pairs_of(hands[seat])
        for row in range(count):
            strength = np.uint16(0)
            for place in range(len(pairs)):
                strength = max(strength, plain[row, pairs[place]])
            own[row] = strength
        for row in range(count):
            best[row], winners[row] = join_winners(own[row], seat, best[row], winners[row])
        own = np.empty(count, np.uint16)
    boards = np.empty(count, np.int32)
    for row in range(count):
        boards[row] = boards_with_ranks(ranks[row], free)
    lows = _best_lows(tables.low, hands)[tables.row_lows] if has_low else np.zeros(count, np.uint16)
    return Rows(best, winners, lows, boards, first, boards.copy())


@inline
def _pairs_of(hand: int) -> Ints:
    """Its distinct pairs of ranks."""
    is_held = np.zeros(RANK_PAIRS, np.bool_)
    while hand:
        one, hand = trailing_zeros(hand), hand & (hand - 1)
        above = hand
        while above:
            is_held[rank_pair(one >> 2, trailing_zeros(above) >> 2)], above = True, above & (above - 1)
    return np.flatnonzero(is_held).astype(np.uint8)


@inline
def _best_lows(low: Ints, hands: Ints) -> Ints:
    """[the board's low bits] -> the seats with the best low."""
    seats = np.empty(len(low), np.uint16)
    for board in range(len(low)):
        best, winners = NO_LOW + 1, 0
        for seat in range(len(hands)):
            best, winners = join_winners(low[board, low_bits(hands[seat])], seat, best, winners)
        seats[board] = winners
    return seats


@kernel
def _count_suit(tables: Tables, held: Ints, free: Ints, in_suit: int, rows: Rows, has_low: bool, sums: Sums) -> None:
    """Move the boards that a flush in this suit decides from their patterns to the sums."""
    grow, flush, kind_of, by_set, kinds = tables.grow, tables.flush, tables.kinds, sums.by_set, sums.kinds
    best, _, lows, boards_won, first, boards_held = rows
    off_suit = free - (in_suit >> np.arange(13) & 1)
    ends, boards = np.empty(RANK_PAIRS, np.uint16), np.empty(RANK_PAIRS, np.int64)
    suited = 0
    while suited != in_suit:
        suited = (suited - in_suit) & in_suit  # the next subset of the suit's ranks
        if not 3 <= count_bits(suited) <= 5:
            continue
        place = tables.flush_place[suited]
        own = best_flush(flush, place, held[0])
        top, leaders = int(own), 1
        for seat in range(1, len(held)):
            top, leaders = join_winners(best_flush(flush, place, held[seat]), seat, top, leaders)
        start, rest = np.uint16(0), suited
        while rest:
            start, rest = grow[start, np.uint8(trailing_zeros(rest))], rest & (rest - 1)
        alone = improved = 0
        for ending in range(list_endings(grow, start, 5 - count_bits(suited), off_suit, ends, boards)):
            row = ends[ending]
            won, bettered = boards[ending] * (top > best[row]), boards[ending] * (own > first[row])
            boards_won[row] -= won
            boards_held[row] -= bettered
            improved += bettered
            if has_low:
                add_showdown(by_set, leaders, lows[row], won)
            else:
                alone += won
        by_set[HIGH_ALONE, leaders] += alone
        kinds[kind_of[own]] += improved


@kernel
def _add_the_rest(kind_of: Ints, rows: Rows, has_low: bool, sums: Sums) -> None:
    by_set, kinds = sums.by_set, sums.kinds
    for row in range(len(rows.best)):
        kinds[kind_of[rows.first[row]]] += rows.boards_held[row]
        if has_low:
            add_showdown(by_set, rows.winners[row], rows.lows[row], rows.boards_won[row])
        else:
            by_set[HIGH_ALONE, rows.winners[row]] += rows.boards_won[row]
