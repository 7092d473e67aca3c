"""Counting starting hands, flops and made hands."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np

from calculators.engine.arrays import Ints
from calculators.engine.holdem.answers import breakdown
from calculators.engine.holdem.answers.breakdown import DrawKind, Made
from calculators.engine.holdem.combos import COMBOS
from calculators.engine.holdem.evaluator import BY_RANKS, TABLES
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.playing_cards.deck import Cards, cards_outside, mask_of
from calculators.engine.playing_cards.ranking import Kind

FLOPS = comb(50, 3)


@dataclass(frozen=True)
class DealtHands:
    combos: float
    chance: float


def dealt_hands(hands: Range) -> DealtHands:
    return DealtHands(hands.combos, hands.share)


@dataclass(frozen=True)
class Blockers:
    combos: float
    before: float
    blocked: float
    left: Range = field(repr=False)
    unseen_of_rank: tuple[int, ...] = field(repr=False)  # if the hand is a whole pair, or two ranks in any suits


def blockers(hand: Range, seen: Cards = ()) -> Blockers:
    left = hand.without(seen)
    ranks = sorted({card.rank for combo in hand.held for card in COMBOS[combo]}, reverse=True)
    is_whole = {(tuple(card.rank for card in COMBOS[combo])) for combo in hand.held} == {(ranks[0], ranks[-1])}
    is_whole = is_whole and not hand.is_weighted and hand.combos == (6 if len(ranks) == 1 else 16)
    unseen = tuple(4 - sum(card.rank == rank for card in seen) for rank in ranks) if is_whole else ()
    return Blockers(left.combos, hand.combos, hand.combos - left.combos, left, unseen)


@dataclass(frozen=True)
class Flops:
    hit: Fraction
    flush_draw: Fraction
    made: dict[Made, Fraction]
    draws: dict[DrawKind, Fraction]
    flops: int
    blanks: int  # the unseen cards of no rank held


@cache
def _flop_places() -> Ints:
    places = np.arange(50)
    return np.argwhere((places[:, None, None] < places[:, None]) & (places[:, None] < places))


def flops(hand: Cards) -> Flops:
    unseen = cards_outside(mask_of(hand))
    boards, holes = np.array(unseen)[_flop_places()], np.tile(sorted(hand, reverse=True), (FLOPS, 1))
    made = {name: Fraction(int(flags.sum()), FLOPS) for name, flags in breakdown.made_hands(holes, boards).items()}
    draws = {name: Fraction(int(flags.sum()), FLOPS) for name, flags in breakdown.draws(holes, boards).items()}
    blanks = sum(card.rank not in (hand[0].rank, hand[1].rank) for card in unseen)
    flush_draw = draws[DrawKind.FLUSH_DRAW] + draws[DrawKind.NUT_FLUSH_DRAW]
    return Flops(1 - Fraction(comb(blanks, 3), FLOPS), flush_draw, made, draws, FLOPS, blanks)


@dataclass(frozen=True)
class HandCounts:
    total: int
    counts: dict[Kind, int]
    chances: dict[Kind, Fraction]


@cache
def hand_rankings(cards: int) -> HandCounts:
    """Count by multiset of ranks, then move the hands with five or more of a suit to the flush that they make."""
    multisets, plain = BY_RANKS[cards]
    copies = multisets[:, None] >> 3 * np.arange(13) & 7
    counts = np.bincount(TABLES.kinds[plain], np.array([comb(4, n) for n in range(8)])[copies].prod(axis=1), 10)
    for size in range(5, cards + 1):
        suited = np.flatnonzero(np.bitwise_count(np.arange(1 << 13)) == size)
        keys = (suited[:, None] >> np.arange(13) & 1) @ 8 ** np.arange(13)
        for others in combinations_with_replacement(range(13), cards - size):
            ways = 4 * np.prod([comb(3, others.count(rank)) for rank in set(others)])
            without = plain[np.searchsorted(multisets, keys + sum(8**rank for rank in others))]
            counts += ways * np.bincount(TABLES.kinds[TABLES.flush[suited]], minlength=10)
            counts -= ways * np.bincount(TABLES.kinds[without], minlength=10)
    by_kind, total = {kind: int(counts[kind]) for kind in reversed(Kind)}, int(counts.sum())
    return HandCounts(total, by_kind, {kind: Fraction(count, total) for kind, count in by_kind.items()})
