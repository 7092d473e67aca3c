"""Two ranges on a whole board, in time linear in their combos.

Number the strengths that occur, and tabulate the second range's weight under each, in all and by card.
A combo ab of the first range beats `all − with a − with b` of that: the hands that share a card drop out.
The tabulated weights are integers, so that nothing is left over when they cancel.
"""

from typing import NamedTuple

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.deck import COMBO_MASKS, HIGH, LOW
from calculators.engine.holdem.evaluator import TABLES, Boards, Tables
from calculators.engine.holdem.ranges import Range
from calculators.engine.holdem.scenes import Scenes
from calculators.engine.jit import count_bits, inline, kernel

UNDER, AT, OVER = range(3)  # a strength beside the bar set by the listed seats, or beside the first seat's
FIRST, SECOND, LEADERS = 1, 2, 4
WORDS = 117  # of 64 bits, with a bit for each strength
ALL, WIDTH = 52, 56  # a row of the table: the cards, their total, and padding to whole vectors
LANES = 4  # sets of sums used in turn, so that an addition needn't wait for the last one


class Entries(NamedTuple):
    """The combos that only the first range holds, then those of both, then those of only the second."""

    high: Ints
    low: Ints
    masks: Ints
    pairs: Ints
    bits: Ints
    first: Floats
    second: Ints


def sweep_ranges(first: Range, second: Range, boards: Boards, scenes: Scenes) -> tuple[Floats, Floats]:
    """For each scene, the weight of each outcome, and of each kind of hand for the first range."""
    # Boards that look the same to the evaluator come one after another, and share their strengths.
    looks = boards.rows.astype(np.int64) << 16 | boards.suits.astype(np.int64) << 13 | boards.suited
    order = np.argsort(looks[scenes.boards], kind="stable")
    seen, kinds = _sweep(TABLES, _entries(first, second), boards, scenes, looks, order)
    outcomes = np.zeros((len(seen), 8))
    outcomes[:, FIRST] = seen[:, OVER, UNDER]
    outcomes[:, FIRST | SECOND] = seen[:, OVER, AT]
    outcomes[:, SECOND] = seen[:, OVER, OVER]
    if scenes.bars.any():
        mirrored, _ = _sweep(TABLES, _entries(second, first), boards, scenes, looks, order)
        outcomes[:, SECOND] = mirrored[:, OVER, UNDER]
        outcomes[:, LEADERS] = seen[:, UNDER, AT]
        outcomes[:, LEADERS | FIRST] = seen[:, AT, UNDER]
        outcomes[:, LEADERS | SECOND] = mirrored[:, AT, UNDER]
        outcomes[:, LEADERS | FIRST | SECOND] = seen[:, AT, AT]
    return outcomes, kinds


def count_pairs(first: Range, second: Range, used: Ints) -> int:
    """The legal pairs of hands, summed over these masks of used cards."""
    return _count_pairs(_entries(first, second), used)


def _entries(first: Range, second: Range) -> Entries:
    is_shared = second.weights[first.held] != 0
    held = np.concatenate([first.held[~is_shared], first.held[is_shared], second.held[first.weights[second.held] == 0]])
    bits = np.ascontiguousarray(TABLES.bits_of[:, held])
    weights = first.whole_weights()[held].astype(np.float64), second.whole_weights()[held]
    return Entries(HIGH[held], LOW[held], COMBO_MASKS[held], TABLES.pair_of[held], bits, *weights)


@kernel
def _sweep(
    tables: Tables, entries: Entries, boards: Boards, scenes: Scenes, looks: Ints, order: Ints
) -> tuple[Floats, Floats]:
    """Weights by [scene, the first hand beside the bar, the second beside the first]. Under the bar all are equal."""
    high, low, masks, pairs, bits, first, second = entries
    flush, kind_of, count = tables.flush, tables.kinds, len(masks)
    firsts, seconds = np.count_nonzero(first), count - np.count_nonzero(second)
    seen, kinds = np.zeros((len(scenes.bars), 9)), np.zeros((len(scenes.bars), 10))
    seen_lanes, kind_lanes = np.zeros(LANES * 9), np.zeros(LANES * 10)
    strengths, levels, rows = np.empty(count, np.uint16), np.empty(count, np.uint16), np.empty(count, np.uint32)
    seen_cells, kind_cells, shares = np.empty(count, np.uint8), np.empty(count, np.uint8), np.empty(count)
    occurring, before = np.empty(WORDS, np.uint64), np.empty(WORDS + 1, np.int64)
    table, weights = np.empty((count + 2) * WIDTH, np.int64), np.empty(count, np.int64)
    lanes = (np.arange(count) % LANES).astype(np.uint8)
    numbered = -1
    for scene in order:
        board, used, bar = scenes.boards[scene], scenes.used[scene], np.uint16(scenes.bars[scene])
        if looks[board] != numbered:
            numbered = looks[board]
            plain, hole_bits, suited = tables.plain[boards.rows[board]], bits[boards.suits[board]], boards.suited[board]
            for entry in range(count):
                strengths[entry] = strength = max(plain[pairs[entry]], flush[suited | hole_bits[entry]])
                kind_cells[entry] = 10 * lanes[entry] + kind_of[strength]
            _number(strengths, occurring, before, levels)
        # The levels under the bar share step 0. Row s of the table is the weight of the steps under s.
        merged = _levels_under(bar, occurring, before) - 1
        last = (before[WORDS] - merged) * WIDTH
        # Places are worked out ahead, in loops that vectorise: a store to a late address holds up the next loads.
        for entry in range(count):
            rows[entry] = max(np.int32(levels[entry] - merged), np.int32(0)) * WIDTH
        for entry in range(count):
            seen_cells[entry] = 9 * lanes[entry] + 3 * ((strengths[entry] >= bar) + (strengths[entry] > bar))
        for entry in range(count):
            is_live = masks[entry] & used == 0
            shares[entry], weights[entry] = first[entry] * is_live, second[entry] * is_live
        _tabulate(table[: last + WIDTH], rows[seconds:], high[seconds:], low[seconds:], weights[seconds:])
        for entry in range(firsts):
            row, one, other, share = np.int64(rows[entry]), high[entry], low[entry], shares[entry]
            cell, kind_cell = np.int64(seen_cells[entry]), kind_cells[entry]
            beaten = _avoiding(table, row, one, other)
            # The second range's own ab was taken away twice, so it is added back.
            not_above = _avoiding(table, row + WIDTH, one, other) + weights[entry]
            possible = _avoiding(table, last, one, other) + weights[entry]
            seen_lanes[cell + UNDER] += share * beaten
            seen_lanes[cell + AT] += share * (not_above - beaten)
            seen_lanes[cell + OVER] += share * (possible - not_above)
            kind_lanes[kind_cell] += share * possible
        _drain(seen_lanes, seen, scene, 9)
        _drain(kind_lanes, kinds, scene, 10)
    return seen.reshape(-1, 3, 3), kinds


@inline
def _tabulate(table: Ints, rows: Ints, high: Ints, low: Ints, weights: Ints) -> None:
    for place in range(len(table)):
        table[place] = 0
    for entry in range(len(rows)):
        above, one, other, weight = np.int64(rows[entry]) + WIDTH, high[entry], low[entry], weights[entry]
        table[above + ALL] += weight
        table[above + one] += weight
        table[above + other] += weight
    for place in range(len(table) - WIDTH):
        table[np.uint64(place + WIDTH)] += table[place]


@inline
def _number(strengths: Ints, occurring: Ints, before: Ints, levels: Ints) -> None:
    """Each strength's level is the number of distinct ones under it: the lower bits set in a bitmap of them."""
    for word in range(WORDS):
        occurring[word] = 0
    for entry in range(len(strengths)):
        occurring[np.uint16(strengths[entry] >> 6)] |= np.uint64(1) << np.uint64(strengths[entry] & 63)
    before[0] = total = 0
    for word in range(WORDS):
        before[word + 1] = total = total + np.int64(count_bits(occurring[word]))
    for entry in range(len(strengths)):
        levels[entry] = _levels_under(strengths[entry], occurring, before)


@inline
def _levels_under(strength: int, occurring: Ints, before: Ints) -> int:
    word = np.uint16(strength >> 6)
    return int(before[word] + count_bits(np.int64(occurring[word]) & (1 << (strength & 63)) - 1))


@inline
def _avoiding(table: Ints, row: int, one: int, other: int) -> int:
    return int(table[np.uint64(row + ALL)] - table[np.uint64(row + one)] - table[np.uint64(row + other)])


@inline
def _drain(lanes: Floats, sums: Floats, scene: int, columns: int) -> None:
    for column in range(columns):
        total = 0.0
        for lane in range(LANES):
            total += lanes[columns * lane + column]
        sums[scene, column] = total
    for place in range(LANES * columns):
        lanes[place] = 0


@kernel
def _count_pairs(entries: Entries, used: Ints) -> int:
    high, low, masks, _, _, first, second = entries
    pairs, by_card = 0, np.zeros(52, np.int64)
    for cards in used:
        by_card[:] = total = 0
        for entry in range(len(masks)):
            if second[entry] and not masks[entry] & cards:
                by_card[high[entry]] += 1
                by_card[low[entry]] += 1
                total += 1
        for entry in range(len(masks)):
            if first[entry] and not masks[entry] & cards:
                pairs += total - by_card[high[entry]] - by_card[low[entry]] + (second[entry] > 0)
    return pairs
