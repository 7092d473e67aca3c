"""Two ranges on a whole board, in time linear in their combos.

Number the strengths that occur, and tabulate the second range's weight under each, in all and by card.
A combo ab of the first range beats `all − with a − with b` of that: the hands that share a card drop out.
The tabulated weights are integers, so that nothing is left over when they cancel.
"""

from typing import Any, NamedTuple

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.combos import COMBO_MASKS, HIGH, LOW
from calculators.engine.holdem.evaluator import TABLES, Boards, Tables
from calculators.engine.holdem.exact.scenes import Scenes
from calculators.engine.holdem.ranges.model import Range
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
    outcomes[:, SECOND] = seen[:, UNDER, OVER] + seen[:, AT, OVER] + seen[:, OVER, OVER]
    outcomes[:, LEADERS] = seen[:, UNDER, UNDER]
    outcomes[:, LEADERS | SECOND] = seen[:, UNDER, AT]
    outcomes[:, LEADERS | FIRST] = seen[:, AT, UNDER]
    outcomes[:, LEADERS | FIRST | SECOND] = seen[:, AT, AT]
    return outcomes, kinds


def count_pairs(first: Range, second: Range, used: Ints) -> int:
    """The legal pairs of hands, summed over these masks of used cards."""
    return _count_pairs(HIGH, LOW, COMBO_MASKS, first.held, second.held, second.weights, used)


def _entries(first: Range, second: Range) -> Entries:
    is_shared = second.weights[first.held] != 0
    held = np.concatenate([first.held[~is_shared], first.held[is_shared], second.held[first.weights[second.held] == 0]])
    bits = TABLES.bits_of.take(held, axis=1)
    weights = first.whole_weights()[held].astype(np.float64), second.whole_weights()[held]
    return Entries(HIGH[held], LOW[held], COMBO_MASKS[held], TABLES.pair_of[held], bits, *weights)


@kernel
def _sweep(
    tables: Tables, entries: Entries, boards: Boards, scenes: Scenes, looks: Ints, order: Ints
) -> tuple[Floats, Floats]:
    """Weights by [scene, the first hand beside the bar, the second beside the higher of those two]."""
    high, low, masks, pairs, bits, first, second = entries
    flush, kind_of, count = tables.flush, tables.kinds, len(masks)
    firsts, seconds = np.count_nonzero(first), count - np.count_nonzero(second)
    seen, kinds = np.zeros((len(scenes.bars), 9)), np.zeros((len(scenes.bars), 10))
    seen_lanes, kind_lanes = np.zeros(LANES * 9), np.zeros(LANES * 10)
    strengths, levels, rows = np.empty(count, np.uint16), np.empty(count, np.uint16), np.empty(count, np.uint32)
    seen_cells, kind_cells, shares = np.empty(count, np.uint8), np.empty(count, np.uint8), np.empty(count)
    occurring, before = np.empty(WORDS, np.uint64), np.empty(WORDS + 1, np.int64)
    table, weights = _aligned((count + 3) * WIDTH), np.empty(count, np.int64)
    second_hands = rows[seconds:], high[seconds:], low[seconds:], weights[seconds:]
    lanes = (np.arange(count) % LANES).astype(np.uint8)
    numbered = stepped = last = -1
    for scene in order:
        board, used, bar = scenes.boards[scene], scenes.used[scene], np.uint16(scenes.bars[scene])
        if looks[board] != numbered:
            numbered, stepped = looks[board], -1
            plain, hole_bits, suited = tables.plain[boards.rows[board]], bits[boards.suits[board]], boards.suited[board]
            for entry in range(count):
                strengths[entry] = strength = max(plain[pairs[entry]], flush[suited | hole_bits[entry]])
                kind_cells[entry] = 10 * lanes[entry] + kind_of[strength]
            _number(strengths, occurring, before, levels)
        if bar != stepped:
            stepped = scenes.bars[scene]
            # Step 0 is under the bar, step 1 at it, and each level over it has a step. Row s sums the steps under s.
            skipped = _levels_under(bar + 1, occurring, before) - 2
            last = (before[WORDS] - skipped) * WIDTH
            # Places are worked out ahead, in loops that vectorise.
            for entry in range(count):
                rows[entry] = (levels[entry] - skipped) * WIDTH * (strengths[entry] >= bar)
            for entry in range(count):
                seen_cells[entry] = 9 * lanes[entry] + 3 * ((strengths[entry] >= bar) + (strengths[entry] > bar))
        for entry in range(count):
            is_live = masks[entry] & used == 0
            shares[entry], weights[entry] = first[entry] * is_live, second[entry] * is_live
        _tabulate(table, last, second_hands)
        for entry in range(firsts):
            row, one, other, share = max(rows[entry], WIDTH), high[entry], low[entry], shares[entry]
            cell, kind_cell = np.int64(seen_cells[entry]), kind_cells[entry]
            # The second range's own ab was taken away twice from the rows that include it, so it is added back.
            beaten = _avoiding(table, row, one, other) + weights[entry] * (rows[entry] == 0)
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
def _aligned(size: int) -> Ints:
    """Starting on a cache line, so that no vector straddles two."""
    spare = np.empty(size + 8, np.int64)
    return spare[-np.int64(spare.ctypes.data) % 64 // 8 :]


@inline
def _tabulate(table: Ints, last: int, hands: tuple[Ints, Ints, Ints, Ints]) -> None:
    rows, high, low, weights = hands
    for place in range(last + WIDTH):
        table[place] = 0
    for entry in range(len(rows)):
        above, one, other, weight = np.int64(rows[entry]) + WIDTH, high[entry], low[entry], weights[entry]
        table[above + ALL] += weight
        table[above + one] += weight
        table[above + other] += weight
    for place in range(last):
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
        before[word + 1] = total = total + count_bits(np.int64(occurring[word]))
    for entry in range(len(strengths)):
        levels[entry] = _levels_under(strengths[entry], occurring, before)


@inline
def _levels_under(strength: Any, occurring: Ints, before: Ints) -> int:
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
def _count_pairs(high: Ints, low: Ints, masks: Ints, first: Ints, second: Ints, weights: Floats, used: Ints) -> int:
    pairs, by_card = 0, np.zeros(52, np.int64)
    for cards in used:
        by_card[:] = total = 0
        for combo in second:
            if not masks[combo] & cards:
                by_card[high[combo]] += 1
                by_card[low[combo]] += 1
                total += 1
        for combo in first:
            if not masks[combo] & cards:
                pairs += total - by_card[high[combo]] - by_card[low[combo]] + (weights[combo] > 0)
    return pairs
