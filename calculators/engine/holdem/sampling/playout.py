"""Play blocks of simulated deals to showdown, each deal on a board of its own.

Before the flop, the cards of random hands are as good a board as the board itself. So where there are no ranges, one
dealing serves up to three *turns*: the board changes places with five of those cards, and then with five more.
"""

from typing import NamedTuple

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.evaluator import RANK_PAIRS, Boards, Tables, bit_in_suit, rank_pair, read_boards
from calculators.engine.holdem.sampling.compact import SCALE
from calculators.engine.holdem.sampling.dealer import Choices, deal_cards, deal_ranges
from calculators.engine.jit import inline, kernel
from calculators.engine.playing_cards.ranking import Kind

BLOCK = 1600
MOST_TURNS = 3
KINDS = len(Kind)


class Sums(NamedTuple):
    by_kind: Floats  # [set of winners, the watched seat's kind of hand, weights or their squares]
    by_card: Floats  # [card to come, set of winners]

    @property
    def weights(self) -> Floats:
        return self.by_kind[..., 0] @ np.ones(KINDS)

    @property
    def squares(self) -> Floats:
        return self.by_kind[..., 1] @ np.ones(KINDS)

    @property
    def kinds(self) -> Floats:
        return np.asarray(self.by_kind[..., 0].sum(axis=0))


class Seating(NamedTuple):
    """The seats go in this order: known hands, ranges, random hands."""

    known: Ints
    board: Ints
    dead: Ints
    seats: int
    watched: int


@kernel
def play(tables: Tables, layout: Seating, choices: Choices, counter: int, blocks: int, sums: Sums) -> tuple[int, int]:
    """Add this many blocks of deals to the sums. Returns the next counter and the work spent on ranges."""
    known, board, dead, seats, watched = layout
    # The rows of cards: the board and the dead cards, the hands, the runout, and the board again to make five.
    hands_start = len(board) + len(dead)
    ranges_start = hands_start + len(known)
    ranges_end = ranges_start + 2 * len(choices.sizes)
    runout_start = hands_start + 2 * seats
    runout_end = runout_start + 5 - len(board)
    cards = np.empty((runout_start + 5, BLOCK), np.uint8)
    for start, fixed in (0, board), (len(board), dead), (hands_start, known), (runout_end, board):
        _fill(cards[start:], fixed)
    weights, strengths = np.ones(BLOCK), np.empty((seats, BLOCK), np.uint16)
    turns = 1 if len(board) or len(choices.sizes) else min(MOST_TURNS, (runout_end - ranges_end) // 5)
    even, work = (5 - len(board)) * turns, 0
    for block in range(blocks):
        if len(choices.sizes):
            counter, spent = deal_ranges(choices, counter, cards[ranges_start:ranges_end], weights)
            work += spent
        turn = block % turns
        if turn:
            _exchange(cards[runout_start:], cards[runout_start - 5 * turn :])
        else:
            counter = deal_cards(counter, even, cards[:ranges_end], cards[ranges_end:runout_end])
        _evaluate(tables, read_boards(tables.grow, cards[runout_start:]), cards[hands_start:runout_start], strengths)
        winners = find_winners(strengths)
        _add(sums.by_kind, tables.kinds, winners, strengths[watched], weights)
        for place in range(runout_start, runout_end if len(board) else 0):
            for deal in range(BLOCK):
                sums.by_card[cards[place, deal], winners[deal]] += weights[deal]
    return counter, work


@kernel
def add_up(by_kind: Floats, shares: Floats) -> tuple[Floats, float, float]:
    """Each seat's weight of pots, and the sums of the weights and of their squares."""
    pots, weights, squares = np.zeros(shares.shape[1]), 0.0, 0.0
    for winners in range(len(shares)):
        weight = square = 0.0
        for kind in range(KINDS):
            weight, square = weight + by_kind[winners, kind, 0], square + by_kind[winners, kind, 1]
        weights, squares = weights + weight, squares + square
        for seat in range(len(pots) if weight else 0):
            pots[seat] += weight * shares[winners, seat]
    return pots, weights, squares


@inline
def _fill(rows: Ints, cards: Ints) -> None:
    for place in range(len(cards)):
        card = cards[place]
        for deal in range(BLOCK):
            rows[place, deal] = card


@inline
def _exchange(board: Ints, others: Ints) -> None:
    for place in range(5):
        for deal in range(BLOCK):
            board[place, deal], others[place, deal] = others[place, deal], board[place, deal]


@kernel
def _add(by_kind: Floats, kind_of: Ints, winners: Ints, watched: Ints, weights: Floats) -> None:
    """The places first, since a store to a late address holds up the next loads."""
    cells, places = by_kind.ravel(), np.empty(BLOCK, np.uint16)
    for deal in range(BLOCK):
        places[deal] = 2 * (KINDS * winners[deal] + kind_of[watched[deal]])
    for deal in range(BLOCK):
        place, weight = np.int64(places[deal]), weights[deal]
        cells[place] += weight
        cells[place + 1] += weight * weight


@kernel
def _evaluate(tables: Tables, boards: Boards, hands: Ints, strengths: Ints) -> None:
    """The arithmetic in loops that vectorise, and the lookups in another."""
    rows, suits, suited = boards
    plain, flush = tables.plain.ravel(), tables.flush
    scale = SCALE if plain.itemsize == 1 else 1
    places, bits = np.empty(BLOCK, np.uint32), np.empty(BLOCK, np.uint16)
    for seat in range(len(strengths)):
        first, second, found = hands[2 * seat], hands[2 * seat + 1], strengths[seat]
        for deal in range(BLOCK):
            places[deal] = rows[deal] * RANK_PAIRS + rank_pair(np.uint8(first[deal] >> 2), np.uint8(second[deal] >> 2))
        for deal in range(BLOCK):
            bits[deal] = suited[deal] | bit_in_suit(first[deal], suits[deal]) | bit_in_suit(second[deal], suits[deal])
        for deal in range(BLOCK):
            found[deal] = max(np.uint16(scale * plain[places[deal]]), flush[bits[deal]])


@kernel
def find_winners(strengths: Ints) -> Ints:
    best, winners = np.zeros(BLOCK, np.uint16), np.zeros(BLOCK, np.uint16)
    for seat in range(len(strengths)):
        for deal in range(BLOCK):
            best[deal] = max(best[deal], strengths[seat, deal])
    for seat in range(len(strengths)):
        bit = np.uint16(1 << seat)
        for deal in range(BLOCK):
            winners[deal] |= bit if strengths[seat, deal] == best[deal] else np.uint16(0)
    return winners
