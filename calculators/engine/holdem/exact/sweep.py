"""Two ranges on a whole board, in time linear in their combos.

Number the strengths that occur, and tabulate the second range's weight under each, in all and by card.
A combo ab of the first range beats `all − with a − with b` of that: the hands that share a card drop out.
The tabulated weights are integers, so that nothing is left over when they cancel.

A strength's *level* is its number among those that occur. Its *step* is 0 under the bar, 1 at it, and one more for each
level over it. Row s of the table sums the steps under s. Places in the table and in the sums are worked out ahead, in
loops that vectorise, and kept for as long as the board and the bar stay the same.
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
SEEN, KINDS = 9, 10  # the sums of a scene: three by three comparisons, and the kinds of hand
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


class _Levels(NamedTuple):
    """The entries on one board."""

    strengths: Ints
    levels: Ints
    occurring: Ints  # a bitmap of the strengths
    before: Ints  # [word of the bitmap] -> the bits set in the earlier words


class _Places(NamedTuple):
    """Where each entry reads the table and adds to the sums."""

    lanes: Ints
    rows: Ints  # where the row of its step starts
    seen: Ints
    kinds: Ints


def sweep_ranges(
    first: Range, second: Range, boards: Boards, scenes: Scenes, tables: Tables = TABLES
) -> tuple[Floats, Floats]:
    """For each scene, the weight of each outcome, and of each kind of hand for the first range."""
    # Boards that look the same to the evaluator come one after another, and share their strengths.
    looks = looks_of(boards)
    order = np.argsort(looks[scenes.boards], kind="stable")
    seen, kinds = _sweep(tables, entries_of(first, second), boards, scenes, looks, order)
    return _by_winners(seen.reshape(-1, 3, 3)), kinds


def count_pairs(first: Range, second: Range, used: Ints) -> int:
    """The legal pairs of hands, summed over these masks of used cards."""
    return _count_pairs(HIGH, LOW, COMBO_MASKS, first.held, second.held, second.weights, used)


def _by_winners(seen: Floats) -> Floats:
    outcomes = np.zeros((len(seen), 8))
    outcomes[:, FIRST] = seen[:, OVER, UNDER]
    outcomes[:, FIRST | SECOND] = seen[:, OVER, AT]
    outcomes[:, SECOND] = seen[:, UNDER, OVER] + seen[:, AT, OVER] + seen[:, OVER, OVER]
    outcomes[:, LEADERS] = seen[:, UNDER, UNDER]
    outcomes[:, LEADERS | SECOND] = seen[:, UNDER, AT]
    outcomes[:, LEADERS | FIRST] = seen[:, AT, UNDER]
    outcomes[:, LEADERS | FIRST | SECOND] = seen[:, AT, AT]
    return outcomes


def looks_of(boards: Boards) -> Ints:
    return np.asarray(boards.rows.astype(np.int64) << 16 | boards.suits.astype(np.int64) << 13 | boards.suited)


def entry_combos(first: Range, second: Range) -> Ints:
    is_shared = second.weights[first.held] != 0
    return np.concatenate([first.held[~is_shared], first.held[is_shared], second.held[first.weights[second.held] == 0]])


def entries_of(first: Range, second: Range) -> Entries:
    held = entry_combos(first, second)
    bits = TABLES.bits_of.take(held, axis=1)
    weights = first.whole_weights()[held].astype(np.float64), second.whole_weights()[held]
    return Entries(HIGH[held], LOW[held], COMBO_MASKS[held], TABLES.pair_of[held], bits, *weights)


@kernel
def _sweep(
    tables: Tables, entries: Entries, boards: Boards, scenes: Scenes, looks: Ints, order: Ints
) -> tuple[Floats, Floats]:
    """Weights by [scene, 3 · the first hand beside the bar + the second beside the higher of those two]."""
    count = len(entries.masks)
    firsts, seconds = ends_of(entries)
    seen, kinds = np.zeros((len(scenes.bars), SEEN)), np.zeros((len(scenes.bars), KINDS))
    seen_lanes, kind_lanes = np.zeros(LANES * SEEN), np.zeros(LANES * KINDS)
    levels, places, table = empty_levels(count), empty_places(count), aligned((count + 3) * WIDTH)
    shares, weights = np.empty(count), np.empty(count, np.int64)
    first_hands = entries.high[:firsts], entries.low[:firsts], shares, weights
    second_hands = places.rows[seconds:], entries.high[seconds:], entries.low[seconds:], weights[seconds:]
    last_look = last_bar = last_row = -1
    for scene in order:
        board, bar = scenes.boards[scene], scenes.bars[scene]
        if looks[board] != last_look:
            last_look, last_bar = looks[board], -1
            evaluate(tables, entries, boards, board, levels.strengths, places)
            number(levels)
        if bar != last_bar:
            last_bar, last_row = bar, place_beside_bar(np.uint16(bar), levels, places)
        weigh_live(entries, scenes.used[scene], shares, weights)
        tabulate(table, last_row, second_hands)
        _compare(table, last_row, first_hands, places, seen_lanes, kind_lanes)
        _drain(seen_lanes, seen, scene, SEEN)
        _drain(kind_lanes, kinds, scene, KINDS)
    return seen, kinds


@inline
def ends_of(entries: Entries) -> tuple[int, int]:
    """Where the first range's entries end, and where the second's start."""
    firsts = seconds = 0
    for entry in range(len(entries.masks)):
        firsts, seconds = firsts + (entries.first[entry] != 0), seconds + (entries.second[entry] == 0)
    return firsts, seconds


@inline
def empty_levels(count: int) -> _Levels:
    strengths, levels = np.empty(count, np.uint16), np.empty(count, np.uint16)
    return _Levels(strengths, levels, np.empty(WORDS, np.uint64), np.empty(WORDS + 1, np.int64))


@inline
def empty_places(count: int) -> _Places:
    lanes = np.empty(count, np.uint8)
    for entry in range(count):
        lanes[entry] = entry % LANES
    return _Places(lanes, np.empty(count, np.uint32), np.empty(count, np.uint8), np.empty(count, np.uint8))


@inline
def aligned(size: int) -> Ints:
    """Starting on a cache line, so that no vector straddles two."""
    spare = np.empty(size + 8, np.int64)
    return spare[-np.int64(spare.ctypes.data) % 64 // 8 :]


@inline
def evaluate(tables: Tables, entries: Entries, boards: Boards, board: int, strengths: Ints, places: _Places) -> None:
    """Each entry's strength on this board, and the place of its kind in the sums."""
    plain, hole_bits, suited = tables.plain[boards.rows[board]], entries.bits[boards.suits[board]], boards.suited[board]
    for entry in range(len(strengths)):
        strengths[entry] = strength = max(plain[entries.pairs[entry]], tables.flush[suited | hole_bits[entry]])
        places.kinds[entry] = KINDS * places.lanes[entry] + tables.kinds[strength]


@inline
def number(found: _Levels) -> None:
    """Each strength's level is the number of distinct ones under it: the lower bits set in a bitmap of them."""
    strengths, levels, occurring, before = found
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
def place_beside_bar(bar: Any, found: _Levels, places: _Places) -> int:
    """Each entry's row, and its place in the sums as under, at or over the bar. Returns where the last row starts."""
    strengths, levels, occurring, before = found
    skipped = _levels_under(bar + 1, occurring, before) - 2
    for entry in range(len(strengths)):
        places.rows[entry] = (levels[entry] - skipped) * WIDTH * (strengths[entry] >= bar)
    for entry in range(len(strengths)):
        places.seen[entry] = SEEN * places.lanes[entry] + 3 * ((strengths[entry] >= bar) + (strengths[entry] > bar))
    return int((before[WORDS] - skipped) * WIDTH)


@inline
def weigh_live(entries: Entries, used: int, shares: Floats, weights: Ints) -> None:
    """Each entry's weight in the first range and in the second, or 0 if it needs a used card."""
    for entry in range(len(shares)):
        is_live = entries.masks[entry] & used == 0
        shares[entry], weights[entry] = entries.first[entry] * is_live, entries.second[entry] * is_live


@inline
def tabulate(table: Ints, last_row: int, hands: tuple[Ints, Ints, Ints, Ints]) -> None:
    """The second range's weight under each step, by card and in all."""
    rows, high, low, weights = hands
    for place in range(last_row + WIDTH):
        table[place] = 0
    for entry in range(len(rows)):
        above, one, other, weight = np.int64(rows[entry]) + WIDTH, high[entry], low[entry], weights[entry]
        table[above + ALL] += weight
        table[above + one] += weight
        table[above + other] += weight
    for place in range(last_row):
        table[np.uint64(place + WIDTH)] += table[place]


@inline
def _compare(
    table: Ints, last_row: int, hands: tuple[Ints, Ints, Floats, Ints], places: _Places, seen: Floats, kinds: Floats
) -> None:
    """For each hand of the first range, add the second's weight under, at and over the higher of it and the bar."""
    high, low, shares, weights = hands
    for entry in range(len(high)):
        row, one, other, share = max(places.rows[entry], WIDTH), high[entry], low[entry], shares[entry]
        place, kind_place = np.int64(places.seen[entry]), places.kinds[entry]
        # The second range's own ab was taken away twice from the rows that include it, so it is added back.
        beaten = avoiding(table, row, one, other) + weights[entry] * (places.rows[entry] == 0)
        not_above = avoiding(table, row + WIDTH, one, other) + weights[entry]
        possible = avoiding(table, last_row, one, other) + weights[entry]
        seen[place + UNDER] += share * beaten
        seen[place + AT] += share * (not_above - beaten)
        seen[place + OVER] += share * (possible - not_above)
        kinds[kind_place] += share * possible


@inline
def avoiding(table: Ints, row: int, one: int, other: int) -> int:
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
