"""The hypergeometric distribution, counted in whole hands.

A large deck's counts have thousands of digits. Where only floats are wanted, the digits that no float could show
are shifted out of the largest count, and the others follow from it, each from its neighbour.
"""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from typing import Annotated

from calculators.engine import effort
from calculators.engine.caches import remembered
from calculators.engine.chance import QUANTILES, uncertain
from calculators.engine.errors import EngineError
from calculators.engine.units import Unit

LARGEST_LIGHT_DECK = 4000
MAX_DECK = 20_000
KEPT_BITS = 1300  # of a total; the smallest float is 2⁻¹⁰⁷⁴
SLACK = MAX_DECK**2  # more than a sum of shifted counts can lose

Ratio = Callable[[int], tuple[int, int]]  # of the next count to this one, as a numerator and a denominator
_comb = remembered(math.comb, 16)


@dataclass
class MoreThanTheDeckError(EngineError):
    quantity: str
    count: int
    deck: int


@dataclass(frozen=True)
class HitChances:
    exactly: Annotated[Fraction, Unit.CHANCE, "The chance that exactly hits of the cards drawn are wanted."]
    at_least: Annotated[Fraction, Unit.CHANCE, "The chance that at least hits of the cards drawn are wanted."]
    at_most: Annotated[Fraction, Unit.CHANCE, "The chance that at most hits of the cards drawn are wanted."]
    more: Annotated[Fraction, Unit.CHANCE, "The chance that more than hits of the cards drawn are wanted."]
    fewer: Annotated[Fraction, Unit.CHANCE, "The chance that fewer than hits of the cards drawn are wanted."]
    mean: Annotated[Fraction, Unit.CARDS, "How many of the cards drawn are wanted, on average."]
    draws_for_50: Annotated[
        int | None, Unit.CARDS, "The fewest to draw for a 50% chance of at least hits; null if the deck has too few."
    ]
    draws_for_90: Annotated[
        int | None, Unit.CARDS, "The fewest to draw for a 90% chance of at least hits; null if the deck has too few."
    ]
    draws_for_99: Annotated[
        int | None, Unit.CARDS, "The fewest to draw for a 99% chance of at least hits; null if the deck has too few."
    ]


@dataclass(frozen=True)
class Counts:
    """The whole numbers behind the chance of exactly so many hits."""

    other_cards: int
    misses: int
    ways_to_hit: int
    ways_to_miss: int
    good_hands: int
    all_hands: int


def draw(deck: int, wanted: int, drawn: int, hits: int) -> HitChances:
    """
    >>> draw(deck=52, wanted=4, drawn=5, hits=1).exactly == Fraction(778_320, 2_598_960)
    True
    """
    for quantity, count in ("wanted", wanted), ("drawn", drawn):
        if count > deck:
            raise MoreThanTheDeckError(quantity, count, deck)
    if deck > LARGEST_LIGHT_DECK:
        effort.heavy()
    fewer = _fewer(deck, wanted, drawn, hits)
    exactly = Fraction(counts(deck, wanted, drawn, hits).good_hands, _comb(deck, drawn))
    mean = Fraction(wanted * drawn, deck)
    needed = draws_to_reach(deck, wanted, hits, QUANTILES)
    return HitChances(exactly, 1 - fewer, fewer + exactly, 1 - fewer - exactly, fewer, mean, *needed)


def counts(deck: int, wanted: int, drawn: int, hits: int) -> Counts:
    ways_to_hit = _comb(wanted, hits)
    ways_to_miss = _comb(deck - wanted, drawn - hits) if hits <= drawn else 0
    good_hands = ways_to_hit * ways_to_miss
    return Counts(deck - wanted, drawn - hits, ways_to_hit, ways_to_miss, good_hands, _comb(deck, drawn))


def distribution(deck: int, wanted: int, drawn: int) -> dict[int, float]:
    """The chance of each possible number of hits."""
    possible, likeliest = _possible_hits(deck, wanted, drawn), (wanted + 1) * (drawn + 1) // (deck + 2)
    most, total = _shifted(counts(deck, wanted, drawn, likeliest).good_hands, _comb(deck, drawn))
    hands = _outwards(possible, likeliest, most, _hit_ratio(deck, wanted, drawn))
    chances = [uncertain(each / total) for each in hands] if len(possible) > 1 else [1.0]
    return dict(zip(possible, chances, strict=True))


def at_least_by_draws(deck: int, wanted: int, hits: int) -> list[float]:
    """The chance of at least so many hits after 0, 1, … cards."""
    if not 0 < hits <= wanted:
        return [float(hits == 0)] * (deck + 1)
    done, total = _orders_done_by(deck, wanted, hits)
    return [0.0] * hits + [uncertain(orders / total) for orders in done[:-1]] + [1.0] * (wanted - hits + 1)


def draws_to_reach(deck: int, wanted: int, hits: int, shares: Sequence[Fraction]) -> list[int | None]:
    """For each of these rising shares, the fewest cards that give at least so many hits that often."""
    if max(shares, default=0) > (hits <= wanted):
        return [None] * len(shares)
    if not 0 < hits <= wanted:
        return [0] * len(shares)
    done, total = _orders_done_by(deck, wanted, hits)

    def fewest(share: Fraction) -> int:
        """Only where the shifted counts are too close to tell is the exact chance worked out."""
        slack = SLACK * (total.bit_length() >= KEPT_BITS)
        low, high = (hits + bisect_left(done, share * total + error, hi=len(done) - 1) for error in (-slack, slack))
        return bisect_left(range(high), share, low, key=lambda drawn: 1 - _fewer(deck, wanted, drawn, hits))

    return [fewest(share) if share else 0 for share in shares]


def _possible_hits(deck: int, wanted: int, drawn: int) -> range:
    return range(max(0, drawn + wanted - deck), min(wanted, drawn) + 1)


def _hit_ratio(deck: int, wanted: int, drawn: int) -> Ratio:
    return lambda hits: ((wanted - hits) * (drawn - hits), (hits + 1) * (deck - wanted - drawn + hits + 1))


def _fewer(deck: int, wanted: int, drawn: int, hits: int) -> Fraction:
    """The exact chance of fewer hits, from whichever tail is shorter."""
    possible = _possible_hits(deck, wanted, drawn)
    below, rest = range(possible.start, min(hits, possible.stop)), range(max(hits, possible.start), possible.stop)
    tail = min(below, rest, key=len)
    hands, summed = counts(deck, wanted, drawn, tail.start).good_hands if tail else 0, 0
    for up, down in map(_hit_ratio(deck, wanted, drawn), tail):
        summed, hands = summed + hands, hands * up // down
    chance = Fraction(summed, _comb(deck, drawn))
    return chance if tail is below else 1 - chance


def _orders_done_by(deck: int, wanted: int, hits: int) -> tuple[list[int], int]:
    """Of the C(deck, wanted) placings of the wanted cards, those with enough among the first hits, hits + 1, … cards,
    until all have; and that total. Both are shifted.

    The last needed card lies at place n in C(n − 1, hits − 1) · C(deck − n, wanted − hits) of them.
    """

    def ratio(place: int) -> tuple[int, int]:
        return place * (deck - place - wanted + hits), (place - hits + 1) * (deck - place)

    places = range(hits, deck - wanted + hits + 1)
    peak = min(max(deck * (hits - 1) // max(wanted - 1, 1) + 1, places[0]), places[-1])
    most, total = _shifted(_comb(peak - 1, hits - 1) * _comb(deck - peak, wanted - hits), _comb(deck, wanted))
    return list(accumulate(_outwards(places, peak, most, ratio))), total


def _shifted(count: int, total: int) -> tuple[int, int]:
    shift = max(total.bit_length() - KEPT_BITS, 0)
    return count >> shift, total >> shift


def _outwards(places: range, peak: int, most: int, ratio: Ratio) -> list[int]:
    """The count at each place, from the largest down both slopes, so that no rounding is ever magnified."""
    found = [0] * len(places)
    found[peak - places.start] = count = most
    for place in range(peak + 1, places.stop):
        up, down = ratio(place - 1)
        if not (count := count * up // down):
            break
        found[place - places.start] = count
    count = most
    for place in reversed(range(places.start, peak)):
        up, down = ratio(place)
        if not (count := count * down // up):
            break
        found[place - places.start] = count
    return found
