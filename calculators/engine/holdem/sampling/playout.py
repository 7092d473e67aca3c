"""Play blocks of simulated deals to showdown."""

from typing import NamedTuple

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.evaluator import RANK_PAIRS, Boards, Tables, bit_in_suit, rank_pair, read_boards
from calculators.engine.holdem.sampling.dealer import Choices, deal_ranges, deal_rest
from calculators.engine.jit import kernel
from calculators.engine.playing_cards.ranking import Kind

BLOCK = 1600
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
    fixed = np.concatenate((board, dead, known))
    hands_start, ranges_end = len(board) + len(dead), len(fixed) + 2 * len(choices.sizes)
    runout_start = hands_start + 2 * seats
    runout_end = runout_start + 5 - len(board)
    cards = np.empty((runout_start + 5, BLOCK), np.uint8)
    for place, card in enumerate(fixed):
        cards[place] = card
    for place, card in enumerate(board):
        cards[runout_end + place] = card
    weights, strengths = np.ones(BLOCK), np.empty((seats, BLOCK), np.uint16)
    work = 0
    for _ in range(blocks):
        if len(choices.sizes):
            counter, spent = deal_ranges(choices, counter, cards[len(fixed) : ranges_end], weights)
            work += spent
        counter = deal_rest(counter, cards[:ranges_end], cards[ranges_end:runout_end])
        _evaluate(tables, read_boards(tables.grow, cards[runout_start:]), cards[hands_start:runout_start], strengths)
        winners = _winners(strengths)
        _add(sums.by_kind, tables.kinds, winners, strengths[watched], weights)
        for place in range(runout_start, runout_end if len(board) else 0):
            for deal in range(BLOCK):
                sums.by_card[cards[place, deal], winners[deal]] += weights[deal]
    return counter, work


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
    places, bits = np.empty(BLOCK, np.uint32), np.empty(BLOCK, np.uint16)
    for seat in range(len(strengths)):
        first, second, found = hands[2 * seat], hands[2 * seat + 1], strengths[seat]
        for deal in range(BLOCK):
            places[deal] = rows[deal] * RANK_PAIRS + rank_pair(np.uint8(first[deal] >> 2), np.uint8(second[deal] >> 2))
        for deal in range(BLOCK):
            bits[deal] = suited[deal] | bit_in_suit(first[deal], suits[deal]) | bit_in_suit(second[deal], suits[deal])
        for deal in range(BLOCK):
            found[deal] = max(plain[places[deal]], flush[bits[deal]])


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
