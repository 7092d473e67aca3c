"""Counting starting hands, flops and made hands."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb
from typing import Annotated

import numpy as np

from calculators.engine.arrays import Ints
from calculators.engine.holdem.answers import breakdown
from calculators.engine.holdem.answers.breakdown import DrawKind, Made
from calculators.engine.holdem.combos import COMBOS
from calculators.engine.holdem.evaluator import BY_RANKS, TABLES
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.playing_cards.deck import Cards, cards_outside, mask_of
from calculators.engine.playing_cards.ranking import Kind
from calculators.engine.units import INTERNAL, Unit

FLOPS = comb(50, 3)


@dataclass(frozen=True)
class DealtHands:
    combos: Annotated[float, Unit.COMBOS, "The size of the range, by weight."]
    chance: Annotated[float, Unit.CHANCE, "Two random cards are in the range."]


def dealt_hands(hands: Range) -> DealtHands:
    return DealtHands(hands.combos, hands.share)


@dataclass(frozen=True)
class Blockers:
    combos: Annotated[float, Unit.COMBOS, "What the seen cards leave of the range, by weight."]
    before: Annotated[float, Unit.COMBOS, "The range before any card is seen, by weight."]
    blocked: Annotated[float, Unit.COMBOS, "before minus combos."]
    left: Annotated[Range, INTERNAL] = field(repr=False)
    # Empty unless the hand is a whole pair, or two ranks in any suits.
    unseen_of_rank: Annotated[tuple[int, ...], INTERNAL] = field(repr=False)


def blockers(hand: Range, seen: Cards = ()) -> Blockers:
    left = hand.without(seen)
    ranks = sorted({card.rank for combo in hand.held for card in COMBOS[combo]}, reverse=True)
    is_whole = {(tuple(card.rank for card in COMBOS[combo])) for combo in hand.held} == {(ranks[0], ranks[-1])}
    is_whole = is_whole and not hand.is_weighted and hand.combos == (6 if len(ranks) == 1 else 16)
    unseen = tuple(4 - sum(card.rank == rank for card in seen) for rank in ranks) if is_whole else ()
    return Blockers(left.combos, hand.combos, hand.combos - left.combos, left, unseen)


@dataclass(frozen=True)
class Flops:
    hit: Annotated[Fraction, Unit.CHANCE, "The flop has a card of a rank that the hand holds."]
    flush_draw: Annotated[Fraction, Unit.CHANCE, "The flop gives the hand a flush draw, nut or not."]
    made: Annotated[dict[Made, Fraction], Unit.CHANCE, "The flop gives this made hand; each flop gives one."]
    draws: Annotated[dict[DrawKind, Fraction], Unit.CHANCE, "The flop gives this draw; a flop may give several."]
    flops: Annotated[int, Unit.COUNT, "The possible flops."]
    blanks: Annotated[int, Unit.CARDS, "The unseen cards of no rank that the hand holds."]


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
    total: Annotated[int, Unit.COUNT, "All the sets of this many cards."]
    counts: Annotated[dict[Kind, int], Unit.COUNT, "The sets whose best five cards make this kind of hand."]
    chances: Annotated[dict[Kind, Fraction], Unit.CHANCE, "A random set's best five cards make this kind of hand."]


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
