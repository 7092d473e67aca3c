"""Before the flop: play each deal of hands on many boards at once.

Dealing ranges is dear, and most of a deal's variance lies in how the board meets the hands. So boards are drawn in
*pools* of 64, without regard to the ranges' hands, and every combo's strength on a pool is written out once, a lane for
each board. A deal of hands then meets a whole pool in a few instructions a seat. A board that needs a dealt card is
left out. Every deal leaves out the same share of all boards, so those that stay are a fair sample.
"""

from typing import Any, NamedTuple

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.combos import HIGH, LOW
from calculators.engine.holdem.evaluator import NO_SUIT, RANK_PAIRS, tables_for, weakest_strengths
from calculators.engine.holdem.lanes import LANES, Lanes, aligned_zeros, higher, load, spread, store, where_over
from calculators.engine.jit import count_bits, inline, kernel, trailing_zeros
from calculators.engine.playing_cards.ranking import STANDARD, Kind, Rules
from calculators.engine.winners import LOSE, SPLIT, TIE, WIN

CLASH = np.iinfo(np.int16).max  # in place of a strength, where the board has one of the hand's cards
KINDS_EVERY = 4  # final hands are counted in one deal of so many
KINDS = len(Kind)


class Roster(NamedTuple):
    """The combos that any seat may hold: those of each suit in turn, then the offsuit ones."""

    high: Ints
    low: Ints
    pairs: Ints
    bits: Ints  # of a suited combo's ranks
    starts: Ints  # [suit or NO_SUIT] -> its first place
    place_of: Ints  # [one card, the other]
    used_pairs: Ints
    strengths: Ints  # [place, lane] on the pool in play
    plain: Ints  # this and the next are the evaluator's tables
    flush: Ints
    weakest: Ints  # [place of a kind] -> its least strength


class Pools(NamedTuple):
    cards: Ints  # [card's place, board]
    rows: Ints
    suits: Ints
    suited: Ints
    each: int  # pools that a deal is played on


def make_roster(combos: Ints, rules: Rules = STANDARD) -> Roster:
    tables = tables_for(rules)
    suits = np.where(HIGH[combos] & 3 == LOW[combos] & 3, LOW[combos] & 3, NO_SUIT)
    order = np.argsort(suits, kind="stable")
    combos, suits = combos[order], suits[order]
    high, low, pairs, place_of = HIGH[combos], LOW[combos], tables.pair_of[combos], np.zeros((52, 52), np.uint16)
    place_of[high, low] = place_of[low, high] = np.arange(len(combos))
    starts = np.searchsorted(suits, np.arange(NO_SUIT + 1))
    bits, strengths = tables.bits_of[suits, combos], aligned_zeros(len(combos))
    lookups = tables.plain, tables.flush, weakest_strengths(rules)
    return Roster(high, low, pairs, bits, starts, place_of, np.unique(pairs), strengths, *lookups)


@kernel
def play_pools(
    roster: Roster, pools: Pools, hands: Ints, weights: Floats, watched: int, by_kind: Floats
) -> tuple[Floats, int, float, float]:
    """Columns by seat, the number of showdowns, and the sums of the deals' weights and of their squares.

    The deals are split into groups, each with pools of its own. The watched seat's final hands are added to `by_kind`,
    in the game's order of kinds.
    """
    seats, deals, count = len(hands) // 2, len(weights), len(pools.rows) // LANES
    places, masks, columns = np.empty((deals, seats), np.uint16), np.empty(seats, np.int64), np.zeros((seats, 4))
    for seat in range(seats):
        for deal in range(deals):
            places[deal, seat] = roster.place_of[hands[2 * seat, deal], hands[2 * seat + 1, deal]]
    strengths, weakest = roster.strengths, roster.weakest
    groups, total, showdowns = count // pools.each, 0.0, 0
    for pool in range(count):
        _evaluate(roster, pools, LANES * pool)
        group = pool // pools.each
        for deal in range(np.uint32(deals * group // groups), np.uint32(deals * (group + 1) // groups)):
            best = spread(0)
            for seat in range(seats):
                best = higher(best, load(strengths, places[deal, seat]))
            live, weight = where_over(spread(CLASH), best), weights[deal]
            one = two = three = np.int64(0)  # the boards with at least so many winners
            for seat in range(seats):
                masks[seat] = won = live & ~where_over(best, load(strengths, places[deal, seat]))
                one, two, three = one | won, two | one & won, three | two & won
            _add_winners(masks, two, three, weight, columns)
            total, showdowns = total + weight * count_bits(live), showdowns + count_bits(live) * (weight > 0)
            if (deal + pool) % KINDS_EVERY == 0:
                _add_kinds(load(strengths, places[deal, watched]), weakest, live, weight, by_kind)
    for seat in range(seats):
        columns[seat, LOSE] = max(total - columns[seat, WIN] - columns[seat, TIE], 0.0)
    summed = squares = 0.0
    for deal in range(deals):
        summed, squares = summed + weights[deal], squares + weights[deal] * weights[deal]
    return columns, showdowns, summed, squares


@kernel
def _evaluate(roster: Roster, pools: Pools, start: int) -> None:
    """A combo has the best of what its ranks make and of the flush that either card makes, unless both make one."""
    plain, flush, strengths = roster.plain, roster.flush, roster.strengths
    by_pair, by_card = np.empty((RANK_PAIRS, LANES), np.int16), np.zeros((52, LANES), np.int16)
    for lane in range(LANES):
        row, suit, suited = pools.rows[start + lane], pools.suits[start + lane], pools.suited[start + lane]
        for used in range(len(roster.used_pairs)):
            pair = roster.used_pairs[used]
            by_pair[pair, lane] = plain[row, pair]
        for card in range(52 if count_bits(suited) > 3 else 0):
            by_card[card, lane] = flush[suited | (card & 3 == suit) << (card >> 2)]
        for place in range(5):
            by_card[pools.cards[place, start + lane], lane] = CLASH
    for place in range(len(strengths)):
        with_one = higher(load(by_card, roster.high[place]), load(by_card, roster.low[place]))
        store(strengths, place, higher(load(by_pair, roster.pairs[place]), with_one))
    for lane in range(LANES):
        suit, suited = pools.suits[start + lane], pools.suited[start + lane]
        if suit != NO_SUIT:
            for place in range(np.uint16(roster.starts[suit]), np.uint16(roster.starts[suit + 1])):
                strengths[place, lane] = max(strengths[place, lane], flush[suited | roster.bits[place]])


@inline
def _add_winners(masks: Ints, two: Any, three: Any, weight: float, columns: Floats) -> None:
    """From each seat's mask of the boards where it is among the best. Ties of three or more are taken one by one."""
    for seat in range(len(masks)):
        halved = weight * count_bits(masks[seat] & two & ~three)
        columns[seat, WIN] += weight * count_bits(masks[seat] & ~two)
        columns[seat, TIE] += halved
        columns[seat, SPLIT] += halved * 0.5
    while three:
        lane, winners, three = trailing_zeros(three), 0, three & three - 1
        for seat in range(len(masks)):
            winners += masks[seat] >> lane & 1
        for seat in range(len(masks)):
            columns[seat, TIE] += weight * (masks[seat] >> lane & 1)
            columns[seat, SPLIT] += weight / winners * (masks[seat] >> lane & 1)


@inline
def _add_kinds(strengths: Lanes, weakest: Ints, live: int, weight: float, by_kind: Floats) -> None:
    for kind in range(KINDS):
        under_next = where_over(spread(weakest[kind + 1]), strengths) & live
        by_kind[kind] += weight * count_bits(under_next)
        live ^= under_next
