"""Two ranges on a whole board, in time linear in their combos.

Walk the combos from weakest to strongest, keeping the second range's weight so far, in all and by card.
A combo ab of the first range beats `all − with a − with b` of it: the hands that share a card drop out.
The running weights are integers, so that nothing is left over when they cancel.
"""

from typing import NamedTuple

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.deck import COMBO_MASKS, HIGH, LOW
from calculators.engine.holdem.evaluator import TABLES, Boards, Tables
from calculators.engine.holdem.ranges import Range
from calculators.engine.holdem.scenes import Scenes
from calculators.engine.jit import kernel, trailing_zeros

UNDER, AT, OVER = range(3)  # a strength beside the bar set by the listed seats, or beside the first seat's
FIRST, SECOND, LEADERS = 1, 2, 4
END = 0xFFFF
STRENGTHS = 7488  # 7,463 rounded up to whole words of bits


class Entries(NamedTuple):
    """The combos that either range holds."""

    high: Ints
    low: Ints
    masks: Ints
    pairs: Ints
    bits: Ints
    first: Floats
    second: Ints


def sweep_ranges(first: Range, second: Range, boards: Boards, scenes: Scenes) -> tuple[Floats, Floats]:
    """For each scene, the weight of each outcome, and of each kind of hand for the first range."""
    seen, kinds = _sweep(TABLES, _entries(first, second), boards, scenes)
    outcomes = np.zeros((len(seen), 8))
    outcomes[:, FIRST] = seen[:, OVER, UNDER]
    outcomes[:, FIRST | SECOND] = seen[:, OVER, AT]
    outcomes[:, SECOND] = seen[:, OVER, OVER]
    if scenes.bars.any():
        mirrored, _ = _sweep(TABLES, _entries(second, first), boards, scenes)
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
    held = np.flatnonzero(first.weights + second.weights)
    bits = np.ascontiguousarray(TABLES.bits_of[:, held])
    weights = first.whole_weights()[held].astype(np.float64), second.whole_weights()[held]
    return Entries(HIGH[held], LOW[held], COMBO_MASKS[held], TABLES.pair_of[held], bits, *weights)


@kernel
def _sweep(tables: Tables, entries: Entries, boards: Boards, scenes: Scenes) -> tuple[Floats, Floats]:
    """Weights by [scene, the first hand beside the bar, the second beside the first]. Under the bar all are equal."""
    high, low, masks, pairs, bits, first, second = entries
    flush, kind_of = tables.flush, tables.kinds
    seen, kinds = np.zeros((len(scenes.bars), 3, 3)), np.zeros((len(scenes.bars), 10))
    # A bucket sort: each strength heads a linked list, and a bitmap says which lists are in use.
    heads, links = np.full(STRENGTHS, END, np.uint16), np.empty(len(masks), np.uint16)
    in_use, kind = np.zeros(STRENGTHS // 64, np.uint64), np.empty(len(masks), np.uint8)
    whole, so_far, beaten = np.zeros(52, np.int64), np.zeros(52, np.int64), np.empty(len(masks), np.int64)
    for scene in range(len(scenes.bars)):
        board, used, bar = scenes.boards[scene], scenes.used[scene], scenes.bars[scene]
        plain, hole_bits, suited = tables.plain[boards.rows[board]], bits[boards.suits[board]], boards.suited[board]
        whole[:] = so_far[:] = total = passed = 0
        for entry in range(len(masks)):
            if not masks[entry] & used:
                strength = max(plain[pairs[entry]], flush[suited | hole_bits[entry]])
                kind[entry] = kind_of[strength]
                bucket = np.uint16(max(strength, bar - 1))
                links[entry], heads[bucket] = heads[bucket], entry
                in_use[np.uint16(bucket >> 6)] |= np.uint64(1) << np.uint64(bucket & 63)
                whole[high[entry]] += second[entry]
                whole[low[entry]] += second[entry]
                total += second[entry]
        for word in range(len(in_use)):
            while in_use[word]:
                bucket = np.uint16(64 * word + np.int64(trailing_zeros(in_use[word])))
                in_use[word] &= in_use[word] - np.uint64(1)
                head, heads[bucket] = heads[bucket], END
                at = head
                while at != END:
                    beaten[at] = passed - so_far[high[at]] - so_far[low[at]]
                    at = links[at]
                at = head
                while at != END:
                    so_far[high[at]] += second[at]
                    so_far[low[at]] += second[at]
                    passed += second[at]
                    at = links[at]
                under = level = over = 0.0
                at = head
                while at != END:  # the second range's own ab was taken away twice, so it is added back
                    not_above = passed - so_far[high[at]] - so_far[low[at]] + second[at]
                    possible = total - whole[high[at]] - whole[low[at]] + second[at]
                    under += first[at] * beaten[at]
                    level += first[at] * (not_above - beaten[at])
                    over += first[at] * (possible - not_above)
                    kinds[scene, kind[at]] += first[at] * possible
                    at = links[at]
                side = (bucket >= bar) + (bucket > bar)
                seen[scene, side, UNDER] += under
                seen[scene, side, AT] += level
                seen[scene, side, OVER] += over
    return seen, kinds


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
