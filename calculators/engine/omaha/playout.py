"""Play blocks of simulated deals to showdown. Arrays are [card's place, deal], so that loops vectorise.

One deal of the hands meets several runouts from the same deck, its *turns*. That spreads the cost of dealing the hands
and of reading them, and the runouts, sharing no card, differ more than independent ones would.
"""

from typing import NamedTuple

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.evaluator import RANK_PAIRS, Boards, bit_in_suit, rank_pair, read_boards
from calculators.engine.holdem.lanes import LANES, load, spread, where_over
from calculators.engine.holdem.sampling.dealer import BOARD_STEPS, deal_cards
from calculators.engine.holdem.sampling.playout import BLOCK, find_winners
from calculators.engine.jit import count_bits, inline, kernel, trailing_zeros
from calculators.engine.omaha.dealer import Draws, Spares, deal_patterns
from calculators.engine.omaha.evaluator import NO_LOW, Tables, best_flush
from calculators.engine.omaha.sums import HIGH_ALONE, HIGH_HALF, LOW_HALF, Sums, add_card, add_showdown, share_of

MOST_EVEN = len(BOARD_STEPS)


class Layout(NamedTuple):
    """The rows of cards are: the named ones, from the board on; those that patterns draw; wild cards; the runouts."""

    named: Ints
    hands: Ints  # [seat, place] -> row
    boards: Ints  # [turn, place] -> row
    rows: int
    to_come: int
    watched: int
    has_low: bool


class Hands(NamedTuple):
    """By [seat, …, deal]."""

    cards: Ints
    pairs: Ints
    lows: Ints


@kernel
def play(
    tables: Tables, layout: Layout, draws: Draws, spares: Spares, counter: int, sums: Sums, pots: Floats
) -> tuple[int, float, float]:
    """Play a block for each row of `pots`, and write there each seat's pots so far.

    Returns the random numbers that patterns took, and the sums of the deals' weights and of their squares.
    """
    cards, weights = np.empty((layout.rows, BLOCK), np.uint8), np.empty(BLOCK)
    for row in range(len(layout.named)):
        cards[row] = layout.named[row]
    taken, even = len(layout.named) + draws.sizes.sum(), min(layout.to_come * len(layout.boards), MOST_EVEN)
    tries, total, squares = 0, 0.0, 0.0
    for block in range(len(pots)):
        after = deal_patterns(draws, counter, cards[len(layout.named) :], weights)
        tries += after - counter
        if weights[0]:
            after = deal_cards(after, even, cards[:taken], cards[taken:])
            hands = _read_hands(cards, layout.hands, layout.has_low)
            _discount_spares(spares, hands.cards, weights)
            for turn in range(len(layout.boards)):
                _play_turn(tables, layout, hands, _rows_of(cards, layout.boards[turn]), weights, sums)
            for weight in weights:
                total, squares = total + weight, squares + weight * weight
        counter = after
        _write_pots(sums.by_set, pots[block])
    return tries, total, squares


@kernel
def _rows_of(cards: Ints, rows: Ints) -> Ints:
    chosen = np.empty((len(rows), BLOCK), np.uint8)
    for place in range(len(rows)):
        source, target = cards[rows[place]], chosen[place]
        for deal in range(BLOCK):
            target[deal] = source[deal]
    return chosen


@kernel
def _read_hands(cards: Ints, rows: Ints, has_low: bool) -> Hands:
    seats, size = rows.shape
    held = _rows_of(cards, rows.ravel()).reshape(seats, size, BLOCK)
    pairs, lows = np.empty((seats, size * (size - 1) // 2, BLOCK), np.uint8), np.zeros((seats, BLOCK), np.uint8)
    for seat in range(seats):
        for place in range(size):
            one, bits = held[seat, place], lows[seat]
            for earlier in range(place):
                other, found = held[seat, earlier], pairs[seat, place * (place - 1) // 2 + earlier]
                for deal in range(BLOCK):
                    found[deal] = rank_pair(np.uint8(one[deal] >> 2), np.uint8(other[deal] >> 2))
            for deal in range(BLOCK if has_low else 0):
                ace_low = np.uint16(0) if one[deal] >= 48 else np.uint16((one[deal] >> 2) + 1 & 15)
                bits[deal] |= np.uint8(np.uint16(1) << ace_low)
    return Hands(held, pairs, lows)


@kernel
def _discount_spares(spares: Spares, cards: Ints, weights: Floats) -> None:
    for entry in range(len(spares.seats)):
        held, rank, worth = np.zeros(BLOCK, np.uint8), np.uint8(spares.ranks[entry]), spares.worth[entry]
        for place in range(cards.shape[1]):
            row = cards[spares.seats[entry], place]
            for deal in range(BLOCK):
                held[deal] += np.uint8(row[deal] >> 2) == rank
        for deal in range(BLOCK):
            weights[deal] *= worth[held[deal]]


@kernel
def _play_turn(tables: Tables, layout: Layout, hands: Hands, board: Ints, weights: Floats, sums: Sums) -> None:
    boards, (by_set, kinds, by_card), kind_of = read_boards(tables.grow, board), sums, tables.kinds
    strengths = _without_flushes(tables.plain.ravel(), boards.rows, hands.pairs)
    _add_flushes(tables, boards, hands.cards, strengths)
    highs, own = find_winners(strengths), strengths[layout.watched]
    if layout.has_low:
        lows = _best_lows(tables, boards.rows, hands.lows)
        for deal in range(BLOCK):
            add_showdown(by_set, highs[deal], lows[deal], weights[deal])
            kinds[kind_of[own[deal]]] += weights[deal]
    else:
        lows = np.zeros(BLOCK, np.uint16)
        for deal in range(BLOCK):
            by_set[HIGH_ALONE, highs[deal]] += weights[deal]
            kinds[kind_of[own[deal]]] += weights[deal]
    for deal in range(BLOCK if 0 < layout.to_come < 5 else 0):
        share = share_of(layout.watched, highs[deal], lows[deal])
        for place in range(5 - layout.to_come, 5):
            add_card(by_card, board[place, deal], share, weights[deal])


@kernel
def _without_flushes(plain: Ints, rows: Ints, pairs: Ints) -> Ints:
    """A loop for each size of hand, so that the compiler unrolls it."""
    if pairs.shape[1] == 6:
        return _best_pairs(plain, rows, pairs, 6)
    return _best_pairs(plain, rows, pairs, 10) if pairs.shape[1] == 10 else _best_pairs(plain, rows, pairs, 15)


@inline
def _best_pairs(plain: Ints, rows: Ints, pairs: Ints, count: int) -> Ints:
    """A few deals at a time, whose boards' rows then stay in the nearest cache for all the seats."""
    strengths, flat = np.empty((len(pairs), BLOCK), np.uint16), pairs.ravel()
    for start in range(0, BLOCK, LANES):
        for seat in range(len(pairs)):
            for lane in range(LANES):
                deal = np.uint64(start + lane)
                row, best = np.uint64(RANK_PAIRS) * rows[deal], np.uint16(0)
                for place in range(count):
                    best = max(best, plain[row + flat[np.uint64((seat * count + place) * BLOCK) + deal]])
                strengths[seat, deal] = best
    return strengths


@kernel
def _add_flushes(tables: Tables, boards: Boards, cards: Ints, strengths: Ints) -> None:
    """One hand in ten has two cards of the board's suit. Lanes find those, and only they are looked up."""
    flush, flush_place, suits, suited = tables.flush, tables.flush_place, boards.suits, boards.suited
    held, but_lowest = np.empty(BLOCK, np.uint16), np.empty(BLOCK, np.uint16)
    waiting = np.empty(BLOCK, np.uint16)
    for seat in range(len(cards)):
        held[:], count, found = 0, 0, strengths[seat]
        for place in range(cards.shape[1]):
            row = cards[seat, place]
            for deal in range(BLOCK):
                held[deal] |= bit_in_suit(row[deal], suits[deal])
        for deal in range(BLOCK):
            but_lowest[deal] = held[deal] & np.uint16(held[deal] - 1)
        for run in range(BLOCK // LANES):
            lanes = where_over(load(but_lowest, run), spread(0))
            while lanes:
                waiting[np.uint64(count)] = LANES * run + trailing_zeros(lanes)
                count, lanes = count + 1, lanes & (lanes - 1)
        for deal in waiting[:count]:
            found[deal] = max(found[deal], best_flush(flush, flush_place[suited[deal]], held[deal]))


@kernel
def _best_lows(tables: Tables, rows: Ints, held: Ints) -> Ints:
    """A further seat wins where nobody has a low, and is then taken out."""
    low, row_lows, seats = tables.low, tables.row_lows, len(held)
    on_board, strengths = np.empty(BLOCK, np.uint8), np.empty((seats + 1, BLOCK), np.uint16)
    for deal in range(BLOCK):
        on_board[deal], strengths[seats, deal] = row_lows[rows[deal]], NO_LOW + 1
    for seat in range(seats):
        for deal in range(BLOCK):
            strengths[seat, deal] = low[on_board[deal], held[seat, deal]]
    return find_winners(strengths) & np.uint16((1 << seats) - 1)


@kernel
def _write_pots(by_set: Floats, pots: Floats) -> None:
    pots[:] = 0
    for winners in range(1, by_set.shape[1]):
        halves = 2 * by_set[HIGH_ALONE, winners] + by_set[HIGH_HALF, winners] + by_set[LOW_HALF, winners]
        rest = winners if halves else 0
        while rest:
            pots[trailing_zeros(rest)] += halves / (2 * count_bits(winners))
            rest &= rest - 1
