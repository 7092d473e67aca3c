"""One to three random hands on a whole board, counted instead of dealt.

The hands no stronger than some level are the edges of a graph on the unseen cards, and a deal is a list of
disjoint edges. Given one seat's edge, remove its two cards: with m edges left and degrees d, one more seat
can be dealt in m ways, and two more in m(m − 1) − Σ d(d − 1). Cards of one rank are interchangeable unless
they have the board's flush suit, so the graph has at most 26 groups of cards for vertices.

Adding the edges level by level gives, for one seat, the deals that it wins alone and those where it is among
the best. With the total, that fixes how often two or all three tie.
"""

from typing import Any

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.evaluator import Boards, Tables, rank_pair
from calculators.engine.holdem.exact.scenes import Scenes
from calculators.engine.jit import inline, kernel

MAX_RANDOM = 3
GROUPS = 32  # 13 ranks off the flush suit and 13 in it, padded to whole vectors
DIGIT_BITS, DIGITS = 7, 128


@inline
def _list_edges(tables: Tables, row: int, suited: int, sizes: Ints, edges: Ints) -> int:
    """Write each kind of hand as strength · 1024 + group · 32 + group, and return their number."""
    count = 0
    for first in range(26):
        for second in range(first + 1 if sizes[first] else 0):
            if sizes[second] > (first == second):
                bits = (1 << first | 1 << second) >> 13
                strength = max(tables.plain[row, rank_pair(first % 13, second % 13)], tables.flush[suited | bits])
                edges[count] = strength << 10 | first << 5 | second
                count += 1
    return count


@inline
def _sort_by_strength(edges: Ints, count: int, spare: Ints, starts: Ints) -> None:
    """A radix sort in two passes, which compiles in a fraction of the time of Numba's own."""
    for shift in 10, 10 + DIGIT_BITS:
        starts.fill(0)
        for edge in range(count):
            starts[(edges[edge] >> shift) % DIGITS + 1] += 1
        for digit in range(DIGITS):
            starts[digit + 1] += starts[digit]
        for edge in range(count):
            digit = (edges[edge] >> shift) % DIGITS
            spare[starts[digit]] = edges[edge]
            starts[digit] += 1
        edges, spare = spare, edges


@inline
def _join(edges: Ints, start: int, end: int, sizes: Ints, joined: Ints, degrees: Ints) -> None:
    for edge in range(start, end):
        first, second = edges[edge] >> 5 & 31, edges[edge] & 31
        joined[first, second] = joined[second, first] = 1
        degrees[first] += sizes[second] - (first == second)
        degrees[second] += sizes[first] * (first != second)


@inline
def _deals(edges: Ints, start: int, end: int, sizes: Ints, joined: Ints, degrees: Ints, others: int) -> int:
    """The deals in which one seat holds one of these edges, and the other seats hold edges of the graph."""
    deals = 0
    for edge in range(start, end):
        first, second = edges[edge] >> 5 & 31, edges[edge] & 31
        hands = sizes[first] * sizes[second] if first != second else sizes[first] * (sizes[first] - 1) >> 1
        ends = squares = np.int32(0)
        for group in range(GROUPS if others else 0):
            degree = np.int32(degrees[group] - joined[first, group] - joined[second, group])
            ends = np.int32(ends + sizes[group] * degree)
            squares = np.int32(squares + sizes[group] * degree * degree)
        for group in (first, second):
            degree = np.int32(degrees[group] - joined[first, group] - joined[second, group])
            ends, squares = np.int32(ends - degree), np.int32(squares - degree * degree)
        left = ends >> 1
        deals += hands * (1 if others == 0 else left if others == 1 else left * (left - 1) - squares + ends)
    return deals


@inline
def _share_out(outcomes: Floats, top_bit: int, seats: int, alone: int, among: int, anybody: int) -> None:
    """Weights of each set of seats being best, from one seat's counts and the deals where any seat is."""
    two = among - alone if seats == 2 else anybody - 2 * alone - among
    by_size = (0, alone, two, among - alone - 2 * two)
    for winners in range(1, 1 << seats):
        outcomes[top_bit | winners] = by_size[(winners & 1) + (winners >> 1 & 1) + (winners >> 2)]


@kernel
def count_random_hands(tables: Tables, boards: Boards, scenes: Scenes, seats: int) -> Floats:
    """For each scene, the deals of each outcome. Every scene has a listed hand to set the bar."""
    outcomes = np.zeros((len(scenes.bars), 2 << seats))
    sizes, degrees = np.zeros(GROUPS, np.int32), np.zeros(GROUPS, np.int32)
    joined, edges = np.zeros((GROUPS, GROUPS), np.int32), np.empty(26 * 27 // 2, np.int32)
    spare, starts = np.empty(len(edges), np.int32), np.empty(DIGITS + 1, np.int32)
    zero: Any = np.int64(0)  # Numba would compile each helper a second time for a literal
    for scene in range(len(scenes.bars)):
        board, bar = scenes.boards[scene], scenes.bars[scene]
        sizes.fill(0)
        degrees.fill(0)
        joined.fill(0)
        unseen = 0
        for card in range(52):
            if not scenes.used[scene] >> card & 1:
                sizes[(card >> 2) + 13 * (card & 3 == boards.suits[board])] += 1
                unseen += 1
        count = _list_edges(tables, boards.rows[board], boards.suited[board], sizes, edges)
        _sort_by_strength(edges, count, spare, starts)
        under = not_over = zero
        for edge in range(count):
            under, not_over = under + (edges[edge] >> 10 < bar), not_over + (edges[edge] >> 10 <= bar)

        _join(edges, zero, under, sizes, joined, degrees)
        all_under = _deals(edges, zero, under, sizes, joined, degrees, seats - 1)
        alone = _deals(edges, under, not_over, sizes, joined, degrees, seats - 1)
        _join(edges, under, not_over, sizes, joined, degrees)
        among = _deals(edges, under, not_over, sizes, joined, degrees, seats - 1)
        none_over = (
            among + _deals(edges, zero, under, sizes, joined, degrees, seats - 1) if not_over > under else all_under
        )
        outcomes[scene, 1 << seats] = all_under
        _share_out(outcomes[scene], 1 << seats, seats, alone, among, none_over - all_under)

        alone = among = zero
        start = not_over
        while start < count:
            end = start + 1
            while end < count and edges[end] >> 10 == edges[start] >> 10:
                end += 1
            alone += _deals(edges, start, end, sizes, joined, degrees, seats - 1)
            _join(edges, start, end, sizes, joined, degrees)
            among += _deals(edges, start, end, sizes, joined, degrees, seats - 1)
            start = end
        every = 1
        for dealt in range(seats):
            every *= (unseen - 2 * dealt) * (unseen - 2 * dealt - 1) >> 1
        _share_out(outcomes[scene], zero, seats, alone, among, every - none_over)
    return outcomes
