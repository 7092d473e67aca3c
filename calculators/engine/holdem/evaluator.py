"""The seven-card evaluator: a strength from 1 to 7,462 in two lookups.

Suits matter only to a flush, and a board allows a flush in one suit at most. So a board is its *row*
(which of the 6,188 multisets of five ranks it is) and the rank bits of a suit that it has three of. A hand's
strength is the greater of `plain[row, the two hole ranks]` and `flush[those bits | the hole's bits in that suit]`.

Other rules number the strengths in their own order, in tables of the same shape, so one compiled kernel serves all.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import Any, NamedTuple

import numpy as np

from calculators.engine.arrays import Ints
from calculators.engine.holdem.combos import HIGH, LOW
from calculators.engine.jit import inline, kernel
from calculators.engine.playing_cards.ranking import STANDARD, Ranks, Rules, Score, score

NO_SUIT = 4
RANK_PAIRS = 91
FIRST_PAIR = 14  # in `grow`, the pairs of ranks follow the empty multiset and the single ranks


class Tables(NamedTuple):
    plain: Ints  # [row, pair of ranks] -> strength, flushes aside
    flush: Ints  # [rank bits in one suit] -> strength, or 0 with fewer than five
    kinds: Ints  # [strength] -> Kind
    grow: Ints  # [multiset of under five ranks, one more rank] -> multiset; five steps from 0 give a row
    patterns: Ints  # [row] -> its five ranks, rising
    pair_of: Ints  # [combo] -> pair of ranks
    bits_of: Ints  # [suit or NO_SUIT, combo] -> rank bits


class Boards(NamedTuple):
    rows: Ints
    suits: Ints
    suited: Ints


class _Lookups(NamedTuple):
    """The part of the evaluator that depends on the rules."""

    plain: Ints
    flush: Ints
    kinds: Ints
    by_ranks: dict[int, tuple[Ints, Ints]]  # number of cards -> multisets of ranks, and their strengths without a flush


def _multisets() -> list[Ints]:
    """For each size up to seven, every multiset of ranks as a number with an octal digit per rank, sorted."""
    by_size: list[Ints] = [np.zeros(1, dtype=np.int64)]
    for _ in range(7):
        by_size.append(np.unique(by_size[-1][:, None] + 8 ** np.arange(13)))
    return by_size


_MULTISETS = _multisets()
_PATTERNS = np.array(sorted(combinations_with_replacement(range(13), 5), key=lambda ranks: ranks[::-1]), np.uint8)


def _steps(size: int) -> Ints:
    """[multiset of this size, one more rank] -> multiset of the next size."""
    return np.searchsorted(_MULTISETS[size + 1], _MULTISETS[size][:, None] + 8 ** np.arange(13)).astype(np.uint16)


def _flush_table(flushes: dict[Ranks, Score], strengths: dict[Score, int]) -> Ints:
    flush = np.zeros(1 << 13, dtype=np.uint16)
    for ranks, found in flushes.items():
        flush[sum(1 << rank for rank in ranks)] = strengths[found]
    every = np.arange(1 << 13)
    for rank in range(13):
        flush = np.maximum(flush, flush[every & ~(1 << rank)])
    return flush


def _plain_scores(rules: Rules) -> list[Score | None]:
    """By row, flushes aside; None for five ranks that the deck can't deal."""
    can_come = np.isin(_PATTERNS, rules.ranks).all(axis=1) & (_PATTERNS[:, 0] != _PATTERNS[:, 4])
    rows = zip(_PATTERNS.tolist(), can_come.tolist(), strict=True)
    return [score(ranks, rules=rules) if is_possible else None for ranks, is_possible in rows]


@cache
def _lookups(rules: Rules) -> _Lookups:
    scores = _plain_scores(rules)
    fives: list[Ranks] = list(combinations(rules.ranks, 5))
    flushes = {ranks: score(ranks, suited=True, rules=rules) for ranks in fives}
    ordered = sorted({*filter(None, scores), *flushes.values()}, key=rules.value)
    strengths = {found: strength for strength, found in enumerate(ordered, 1)}

    steps = {size: _steps(size) for size in (5, 6)}
    best = np.array([strengths[found] if found else 0 for found in scores], dtype=np.uint16)
    by_ranks: dict[int, tuple[Ints, Ints]] = {5: (_MULTISETS[5], best)}
    for size in 5, 6:  # the best five of one more card is the best over the cards that might be left out
        smaller, best = best, np.zeros(len(_MULTISETS[size + 1]), dtype=np.uint16)
        np.maximum.at(best, steps[size].ravel(), np.repeat(smaller, 13))
        by_ranks[size + 1] = _MULTISETS[size + 1], best
    high, low = np.tril_indices(13)
    plain = np.ascontiguousarray(best[steps[6][steps[5][:, high], low]])
    kinds = np.array([0, *(kind for kind, _ in ordered)], dtype=np.uint8)
    return _Lookups(plain, _flush_table(flushes, strengths), kinds, by_ranks)


def _standard_tables() -> Tables:
    plain, flush, kinds, _ = _lookups(STANDARD)
    starts = [*np.cumsum([len(sets) for sets in _MULTISETS[:4]]), 0]
    top, bottom = HIGH.astype(np.int64), LOW.astype(np.int64)
    bits_of = [((top & 3) == suit) << (top >> 2) | ((bottom & 3) == suit) << (bottom >> 2) for suit in range(5)]
    return Tables(
        plain=plain,
        flush=flush,
        kinds=kinds,
        grow=np.concatenate([_steps(size) + start for size, start in enumerate(starts)]).astype(np.uint16),
        patterns=_PATTERNS,
        pair_of=((top >> 2) * ((top >> 2) + 1) // 2 + (bottom >> 2)).astype(np.uint8),
        bits_of=np.array(bits_of, dtype=np.uint16),
    )


TABLES, BY_RANKS = _standard_tables(), _lookups(STANDARD).by_ranks


@cache
def tables_for(rules: Rules) -> Tables:
    """Only `plain`, `flush` and `kinds` depend on the rules. The rest may be read from `TABLES` in any game."""
    plain, flush, kinds, _ = _lookups(rules)
    return TABLES._replace(plain=plain, flush=flush, kinds=kinds)


@cache
def kind_places(rules: Rules) -> Ints:
    """[strength] -> the place of its kind among the game's. Unlike the kinds themselves, these never fall."""
    return np.array(rules.places, np.uint8)[tables_for(rules).kinds]


@cache
def weakest_strengths(rules: Rules) -> Ints:
    """[place of a kind] -> its least strength; and last, one more than the greatest of all."""
    return np.searchsorted(kind_places(rules), np.arange(len(rules.kinds) + 1))


_SUIT_SHIFTS = 13 * np.arange(4)
_CARD_BITS = 1 << (np.arange(13)[:, None] + _SUIT_SHIFTS).ravel()
_RANK_COUNTERS = 8 ** (np.arange(52) >> 2)


def suit_bits(cards: Ints) -> Ints:
    """The rank bits of each suit, in a new last axis in place of the cards'."""
    return np.asarray(_CARD_BITS[cards].sum(axis=-1)[..., None] >> _SUIT_SHIFTS & 0x1FFF)


def strengths_of(cards: Ints, rules: Rules = STANDARD) -> Ints:
    """The strength of each set of five to seven cards along the last axis."""
    lookups = _lookups(rules)
    multisets, plain = lookups.by_ranks[cards.shape[-1]]
    by_ranks = plain[np.searchsorted(multisets, _RANK_COUNTERS[cards].sum(axis=-1))]
    return np.asarray(np.maximum(by_ranks, lookups.flush[suit_bits(cards)].max(axis=-1)))


def joined(fixed: Sequence[int], varying: Ints) -> Ints:
    """Each row of `varying` together with the same fixed cards."""
    rows = np.empty((len(varying), len(fixed) + varying.shape[1]), np.int64)
    rows[:, : len(fixed)], rows[:, len(fixed) :] = fixed, varying
    return rows


@inline
def rank_pair(first: Any, second: Any) -> Any:
    high, low = np.uint8(max(first, second)), np.uint8(min(first, second))
    return np.uint8((np.uint8(high * (high + 1)) >> 1) + low)


@inline
def strength_on(tables: Tables, row: int, suit: int, suited: int, combo: int) -> int:
    return max(tables.plain[row, tables.pair_of[combo]], tables.flush[suited | tables.bits_of[suit, combo]])  # type: ignore[no-any-return]


@inline
def bit_in_suit(card: Any, suit: Any) -> Any:
    """The card's rank bit if it has this suit. Numba widens to 64 bits; the casts keep vector lanes narrow."""
    return np.uint16(np.uint16(np.uint8(card & 3) == suit) << np.uint16(card >> 2 & 15))


@kernel
def read_boards(grow: Ints, cards: Ints) -> Boards:
    """What the evaluator needs of the boards in the columns of `cards`, five rows of uint8."""
    count, steps = cards.shape[1], grow.ravel()
    rows, suits, suited = np.empty(count, np.uint16), np.empty(count, np.uint8), np.empty(count, np.uint16)
    for board in range(count):
        rows[board] = FIRST_PAIR + rank_pair(np.uint8(cards[0, board] >> 2), np.uint8(cards[1, board] >> 2))
    for place in range(2, 5):
        for board in range(count):
            rows[board] = steps[np.uint32(13 * rows[board] + (cards[place, board] >> 2))]
    for board in range(count):  # a suit on three of five cards wins the vote on each of its two bits
        odd = upper = matches = np.uint8(0)
        for place in range(5):
            odd, upper = np.uint8(odd + (cards[place, board] & 1)), np.uint8(upper + (cards[place, board] & 2))
        suit = np.uint8((odd >= 3) | (upper >= 6) << 1)
        for place in range(5):
            matches = np.uint8(matches + (np.uint8(cards[place, board] & 3) == suit))
        suits[board] = suit if matches >= 3 else np.uint8(NO_SUIT)
    for board in range(count):
        bits = np.uint16(0)
        for place in range(5):
            bits = np.uint16(bits | bit_in_suit(cards[place, board], suits[board]))
        suited[board] = bits
    return Boards(rows, suits, suited)
