"""Omaha's evaluator: the best of exactly two cards from the hand and three from the board.

Without a flush, the best that two hole cards make depends only on their pair of ranks and on the board's *row*, as in
hold'em. A flush depends on that pair and on the board's ranks in the suit. A hand is the best of its pairs, and its
strengths are hold'em's. A low depends only on which of the eight low ranks the board has, and which the hand has.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from calculators.engine.arrays import Ints
from calculators.engine.holdem.evaluator import BY_RANKS, RANK_PAIRS, rank_pair
from calculators.engine.holdem.evaluator import TABLES as HOLDEM
from calculators.engine.jit import inline, trailing_zeros
from calculators.engine.playing_cards.deck import ACE

LOW_RANKS = (ACE, *range(7))  # ace to eight, as the bits of a low go
NO_LOW = 0
LOW_BIT = np.array([1 << LOW_RANKS.index(rank) if rank in LOW_RANKS else 0 for rank in range(13)], np.uint8)
_HIGH_RANK, _LOW_RANK = np.tril_indices(13)


class Tables(NamedTuple):
    plain: Ints  # [row, pair of ranks] -> strength, flushes aside
    flush: Ints  # [place of the board's ranks in a suit, pair of ranks in that suit] -> strength
    flush_place: Ints  # [rank bits] -> place in `flush`; its first, for fewer than three cards, is all 0
    low: Ints  # [the board's low bits, the hand's] -> from 1 for 8-7-6-5-4 to 56 for the wheel, or NO_LOW
    row_lows: Ints  # [row] -> low bits
    kinds: Ints  # this and the rest are hold'em's
    grow: Ints
    patterns: Ints


@cache
def tables() -> Tables:
    row_lows = np.bitwise_or.reduce(LOW_BIT[HOLDEM.patterns], axis=1)
    return Tables(_plain(), *_flushes(), _lows(), row_lows, HOLDEM.kinds, HOLDEM.grow, HOLDEM.patterns)


def with_three_ranks(ranks: Ints) -> Ints:
    """[…, pair of ranks] -> the strength of that pair with the three ranks in the last axis, flushes aside."""
    three = HOLDEM.grow[HOLDEM.grow[HOLDEM.grow[0, ranks[..., 0]], ranks[..., 1]], ranks[..., 2]]
    return np.asarray(BY_RANKS[5][1][HOLDEM.grow[HOLDEM.grow[three][..., _HIGH_RANK], _LOW_RANK]])


def _plain() -> Ints:
    best = np.zeros((len(HOLDEM.patterns), RANK_PAIRS), np.uint16)
    for places in combinations(range(5), 3):
        np.maximum(best, with_three_ranks(HOLDEM.patterns[:, places]), out=best)
    return best


def _flushes() -> tuple[Ints, Ints]:
    """Three ranks of a suit are looked up in hold'em's table. More take the best over the rank that they leave out."""
    sizes = np.bitwise_count(np.arange(1 << 13))
    suited = np.flatnonzero(np.isin(sizes, (0, 3, 4, 5)))
    places = np.zeros(1 << 13, np.uint16)
    places[suited] = np.arange(len(suited))
    flush = np.zeros((len(suited), RANK_PAIRS), np.uint16)
    threes = suited[sizes[suited] == 3]
    flush[places[threes]] = HOLDEM.flush[threes[:, None] | 1 << _HIGH_RANK | 1 << _LOW_RANK]
    for rank in range(13):
        np.maximum(flush, flush[places[suited & ~(1 << rank)]], out=flush)
    return flush, places


def _lows() -> Ints:
    """As numbers, the bits of a better low are smaller, since the highest card decides first."""
    worst_first = sorted((_bits(five) for five in combinations(range(8), 5)), reverse=True)
    lows, every = np.zeros((256, 256), np.uint8), np.arange(256)
    for strength, five in enumerate(worst_first, 1):
        for two in map(_bits, combinations([bit for bit in range(8) if five >> bit & 1], 2)):
            lows[np.ix_(every & (five ^ two) == five ^ two, every & two == two)] = strength
    return lows


def _bits(places: Sequence[int]) -> int:
    return sum(1 << place for place in places)


@inline
def low_bits(mask: Any) -> Any:
    """Of a set of cards. With the aces moved to the bottom, each rank's four bits are folded into one."""
    cards = (mask << 4 | mask >> 48) & 0xFFFFFFFF
    ranks = (cards | cards >> 1 | cards >> 2 | cards >> 3) & 0x11111111
    in_twos = (ranks | ranks >> 3) & 0x03030303
    in_fours = (in_twos | in_twos >> 6) & 0x000F000F
    return np.uint8(in_fours | in_fours >> 12)


@inline
def best_flush(flush: Ints, place: Any, held: Any) -> Any:
    """With these rank bits of the suit in the hand. The highest two may miss a straight flush, so all are tried."""
    best, rest = np.uint16(0), np.int64(held)
    while rest & (rest - 1):
        low, rest = trailing_zeros(rest), rest & (rest - 1)
        above = rest
        while above:
            best, above = max(best, flush[place, rank_pair(low, trailing_zeros(above))]), above & (above - 1)
    return best
