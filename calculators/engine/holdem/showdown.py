"""Play blocks of simulated deals to showdown."""

from typing import NamedTuple

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.dealer import Choices, deal_ranges, deal_rest
from calculators.engine.holdem.evaluator import RANK_PAIRS, Boards, Tables, rank_pair, read_boards
from calculators.engine.jit import kernel

BLOCK = 1600


class Sums(NamedTuple):
    weights: Floats  # [set of winners]
    squares: Floats  # [set of winners], for the margin
    kinds: Floats  # of the watched seat
    by_card: Floats  # [card to come, set of winners]


class Layout(NamedTuple):
    """The seats go in this order: known hands, ranges, random hands."""

    known: Ints
    board: Ints
    dead: Ints
    seats: int
    watched: int


@kernel
def play(tables: Tables, layout: Layout, choices: Choices, counter: int, blocks: int, sums: Sums) -> tuple[int, int]:
    """Add this many blocks of deals to the sums. Returns the next counter and the work spent on ranges."""
    known, board, dead, seats, watched = layout
    ranges_end, board_start = len(known) + 2 * len(choices.sizes), 2 * seats
    runout_end = board_start + 5 - len(board)
    cards = np.empty((board_start + 5 + len(dead), BLOCK), np.uint8)  # hands, runout, board, dead cards
    for place in range(len(known)):
        cards[place] = known[place]
    for place, card in enumerate(np.concatenate((board, dead))):
        cards[runout_end + place] = card
    weights, strengths = np.ones(BLOCK), np.empty((seats, BLOCK), np.uint16)
    work = 0
    for _ in range(blocks):
        if len(choices.sizes):
            counter, spent = deal_ranges(choices, counter, cards[len(known) : ranges_end], weights)
            work += spent
        counter = deal_rest(counter, np.vstack((cards[:ranges_end], cards[runout_end:])), cards[ranges_end:runout_end])
        boards = read_boards(tables.grow, cards[board_start : board_start + 5])
        for seat in range(seats):
            _evaluate(tables, boards, cards[2 * seat], cards[2 * seat + 1], strengths[seat])
        winners = _winners(strengths)
        for deal in range(BLOCK):
            sums.weights[winners[deal]] += weights[deal]
            sums.squares[winners[deal]] += weights[deal] * weights[deal]
            sums.kinds[tables.kinds[strengths[watched, deal]]] += weights[deal]
        for place in range(board_start, runout_end if len(board) else 0):
            for deal in range(BLOCK):
                sums.by_card[cards[place, deal], winners[deal]] += weights[deal]
    return counter, work


@kernel
def _evaluate(tables: Tables, boards: Boards, first: Ints, second: Ints, strengths: Ints) -> None:
    """The arithmetic in one loop, which vectorises, and the lookups in another."""
    rows, suits, suited = boards
    plain, flush = tables.plain.ravel(), tables.flush
    places, bits = np.empty(BLOCK, np.uint32), np.empty(BLOCK, np.uint16)
    for deal in range(BLOCK):
        one, other, suit = first[deal], second[deal], suits[deal]
        places[deal] = rows[deal] * RANK_PAIRS + rank_pair(one >> 2, other >> 2)
        bits[deal] = suited[deal] | (one & 3 == suit) << (one >> 2 & 15) | (other & 3 == suit) << (other >> 2 & 15)
    for deal in range(BLOCK):
        strengths[deal] = max(plain[places[deal]], flush[bits[deal]])


@kernel
def _winners(strengths: Ints) -> Ints:
    best, winners = np.zeros(BLOCK, np.uint16), np.zeros(BLOCK, np.uint16)
    for seat in range(len(strengths)):
        for deal in range(BLOCK):
            best[deal] = max(best[deal], strengths[seat, deal])
    for seat in range(len(strengths)):
        bit = np.uint16(1 << seat)
        for deal in range(BLOCK):
            winners[deal] |= bit if strengths[seat, deal] == best[deal] else np.uint16(0)
    return winners
