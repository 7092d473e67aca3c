"""On how many boards three starting hands finish in each order, counted exactly. Only generate.py needs it.

A board allows a flush in one suit at most. So count every board as if there were no flushes; then, for each suit, take
back the boards with three or more of it, and count them again with flushes. Over whole cells the four suits are alike,
so spades stand for them all.

Then only two things matter about a card: its rank, and whether it is a spade. The 1,326 combos fall into 338 *sorts*,
and boards into *shapes*. A shape draws each of its five cards from a *pile*: a rank's spade, its other three cards, or
all four. If the hands leave n cards in a pile and the shape draws k, that gives n(n - 1)…(n - k + 1) / k! boards, and
the piles multiply. Adding up the shapes gives the boards of any three combos of given sorts that can be dealt together.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.combos import COMBO_MASKS, HIGH, LOW
from calculators.engine.holdem.evaluator import TABLES
from calculators.engine.holdem.ranges.model import CELL_COMBOS, CELL_OF, CELL_SIZES
from calculators.engine.jit import inline  # not `kernel`, which is for what the site runs and warms up
from calculators.engine.playing_cards.deck import DECK, SUITS
from calculators.engine.shove.showdowns import CELLS, TIES, Reals

BOARDS = comb(46, 5)
SPADES = SUITS.index("s")
SPADE, NO_SPADE, ANY_SUIT = 0, 13, 26  # a pile is one of these plus a rank
_PILE_SUITS = ({SPADES}, {0, 1, 2, 3} - {SPADES}, {0, 1, 2, 3})
IN_PILE = np.array(
    [[card.rank == rank and card.suit in suits for card in DECK] for suits in _PILE_SUITS for rank in range(13)], int
)
_TAKEN_BY_COMBO = IN_PILE[:, HIGH] + IN_PILE[:, LOW]
_, SORT_MODELS, SORT_OF = np.unique(_TAKEN_BY_COMBO, axis=1, return_index=True, return_inverse=True)
TAKEN = np.ascontiguousarray(_TAKEN_BY_COMBO[:, SORT_MODELS], np.float32)  # [pile, sort] -> cards


class Shapes(NamedTuple):
    piles: Ints  # [shape, draw]
    choices: Reals  # [shape, draw] -> the pile's cards, less the earlier draws from it
    factors: Reals  # [shape] -> how many times its boards count, over the product of the k!
    strengths: Ints  # [shape, sort]


def _shapes(piles: Ints, times: int, with_flushes: bool) -> Shapes:
    ranks = piles % 13
    rows = np.zeros(len(piles), int)
    for rank in ranks.T:
        rows = TABLES.grow[rows, rank]
    strengths = TABLES.plain[:, TABLES.pair_of[SORT_MODELS]][rows]
    if with_flushes:
        spades = ((piles < NO_SPADE) << ranks).sum(axis=1)
        strengths = np.maximum(strengths, TABLES.flush[spades[:, None] | TABLES.bits_of[SPADES, SORT_MODELS]])
    earlier = np.tril(piles[:, :, None] == piles[:, None, :], -1).sum(axis=2)
    choices, factors = IN_PILE.sum(axis=1)[piles] - earlier, times / (earlier + 1).prod(axis=1)
    return Shapes(piles, choices.astype(np.float32), factors.astype(np.float32), np.ascontiguousarray(strengths))


@cache
def every_shape() -> tuple[Shapes, ...]:
    by_ranks = ANY_SUIT + TABLES.patterns.astype(int)
    with_spades = np.array(
        [
            spades + others
            for count in (3, 4, 5)
            for spades in combinations(range(SPADE, NO_SPADE), count)
            for others in combinations_with_replacement(range(NO_SPADE, ANY_SUIT), 5 - count)
        ]
    )
    return (
        _shapes(by_ranks, times=1, with_flushes=False),
        _shapes(with_spades, times=-len(SUITS), with_flushes=False),
        _shapes(with_spades, times=len(SUITS), with_flushes=True),
    )


@inline
def _take(choices: Reals, piles: Ints, taken: Reals, sort: int, left: Reals) -> bool:
    """Write into `left` the choices that a hand of this sort leaves. Whether every draw still has one."""
    is_possible = True
    for draw in range(5):
        left[draw] = choices[draw] - taken[piles[draw], sort]
        is_possible &= left[draw] > 0
    return is_possible


@inline
def _multiply(factor: float, choices: Reals, piles: Ints, taken: Reals, ways: Reals) -> None:
    """Write into `ways` the boards that a hand of each sort leaves."""
    for sort in range(len(ways)):
        ways[sort] = factor
    for draw in range(5):
        left, pile = choices[draw], piles[draw]
        for sort in range(len(ways)):
            ways[sort] *= left - taken[pile, sort]


@inline
def _count_by_sort(shapes: Shapes, taken: Reals, second: int) -> Reals:
    """[tie, first's sort, third's sort] -> boards. Single precision holds whole numbers of this size exactly."""
    sorts = taken.shape[1]
    boards = np.zeros((len(TIES), sorts, sorts), np.float32)
    beside_one, beside_two = np.empty(5, np.float32), np.empty(5, np.float32)
    ways, behind, level = np.empty(sorts, np.float32), np.empty(sorts, np.float32), np.empty(sorts, np.float32)
    for shape in range(len(shapes.piles)):
        piles, strengths, factor = shapes.piles[shape], shapes.strengths[shape], shapes.factors[shape]
        if not _take(shapes.choices[shape], piles, taken, second, beside_one):
            continue
        own, last_choices = strengths[second], -1
        for first in range(sorts):
            if strengths[first] < own or not _take(beside_one, piles, taken, first, beside_two):
                continue
            choices = 0  # as one number: most hands leave the same as the one before, and need no new products
            for draw in range(5):
                choices = 8 * choices + int(beside_two[draw])
            if choices != last_choices:
                last_choices = choices
                _multiply(factor, beside_two, piles, taken, ways)
                for third in range(sorts):
                    behind[third] = ways[third] * np.float32(strengths[third] < own)
                    level[third] = ways[third] * np.float32(strengths[third] == own)
            tie = int(strengths[first] == own)
            for third in range(sorts):
                boards[tie, first, third] += behind[third]
            for third in range(sorts):
                boards[tie + 2, first, third] += level[third]
    return boards


@inline
def _add_deals(by_sort: Reals, rivals: Ints, masks: Ints, sort_of: Ints, cell_of: Ints, by_cell: Floats) -> None:
    """Over every two of the rival combos that share no card. Both tables are [first, third, tie]."""
    for first in rivals:
        boards, sums = by_sort[sort_of[first]], by_cell[cell_of[first]]
        for third in rivals:
            if not masks[first] & masks[third]:
                for tie in range(len(TIES)):
                    sums[cell_of[third], tie] += boards[sort_of[third], tie]


@cache
def _boards_by_sort(second: int) -> Reals:
    """[first's sort, third's sort, tie]. Kept for other combos of the sort: 620 MB for all of them."""
    boards = np.sum([_count_by_sort(shapes, TAKEN, second) for shapes in every_shape()], axis=0)
    return np.ascontiguousarray(boards.transpose(1, 2, 0))


def chances_around(second: int) -> Floats:
    """[tie, first cell, third cell] -> the chance that a combo of each can be dealt together and rank so."""
    by_cell, combos = np.zeros((CELLS, CELLS, len(TIES))), CELL_COMBOS[second]
    for combo in combos:
        rivals = np.flatnonzero(COMBO_MASKS & COMBO_MASKS[combo] == 0)
        _add_deals(_boards_by_sort(int(SORT_OF[combo])), rivals, COMBO_MASKS, SORT_OF, CELL_OF, by_cell)
    triples = np.outer(CELL_SIZES, CELL_SIZES) * len(combos)
    return np.asarray(by_cell.transpose(2, 0, 1) / triples / BOARDS)
