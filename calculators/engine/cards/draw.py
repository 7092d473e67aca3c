"""The hypergeometric distribution, counted in whole hands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import Annotated

from calculators.engine.chance import QUANTILES, uncertain
from calculators.engine.errors import EngineError
from calculators.engine.units import Unit

MAX_DECK = 20_000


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
    total = comb(deck, drawn)
    fewer = Fraction(sum(hands for found, hands in _hands_by_hits(deck, wanted, drawn) if found < hits), total)
    exactly = Fraction(counts(deck, wanted, drawn, hits).good_hands, total)
    mean = Fraction(wanted * drawn, deck)
    needed = draws_to_reach(deck, wanted, hits, QUANTILES)
    return HitChances(exactly, 1 - fewer, fewer + exactly, 1 - fewer - exactly, fewer, mean, *needed)


def counts(deck: int, wanted: int, drawn: int, hits: int) -> Counts:
    ways_to_hit = comb(wanted, hits)
    ways_to_miss = comb(deck - wanted, drawn - hits) if hits <= drawn else 0
    return Counts(deck - wanted, drawn - hits, ways_to_hit, ways_to_miss, ways_to_hit * ways_to_miss, comb(deck, drawn))


def distribution(deck: int, wanted: int, drawn: int) -> dict[int, float]:
    """The chance of each possible number of hits."""
    total = comb(deck, drawn)
    return {hits: _share(hands, total) for hits, hands in _hands_by_hits(deck, wanted, drawn)}


def at_least_by_draws(deck: int, wanted: int, hits: int) -> list[float]:
    """The chance of at least so many hits after 0, 1, … cards."""
    total = comb(deck, wanted)
    return [_share(orders, total) for orders in _orders_done_by(deck, wanted, hits)]


def draws_to_reach(deck: int, wanted: int, hits: int, shares: Sequence[Fraction]) -> list[int | None]:
    """For each of these rising shares, the fewest cards that give at least so many hits that often."""
    total = comb(deck, wanted)
    goals = [-(-total * share.numerator // share.denominator) for share in shares]
    needed: list[int | None] = []
    for drawn, orders in enumerate(_orders_done_by(deck, wanted, hits)):
        needed += [drawn for goal in goals[len(needed) :] if orders >= goal]
        if len(needed) == len(goals):
            return needed
    return [None] * len(goals)


def _share(part: int, total: int) -> float:
    return uncertain(part / total) if 0 < part < total else part / total


def _hands_by_hits(deck: int, wanted: int, drawn: int) -> Iterator[tuple[int, int]]:
    others = deck - wanted
    least = max(0, drawn - others)
    hands = comb(wanted, least) * comb(others, drawn - least)
    for hits in range(least, min(wanted, drawn) + 1):
        yield hits, hands
        hands = hands * ((wanted - hits) * (drawn - hits)) // ((hits + 1) * (others - drawn + hits + 1))


def _orders_done_by(deck: int, wanted: int, hits: int) -> Iterator[int]:
    """Of the C(deck, wanted) placings of the wanted cards, those with enough among the first 0, 1, … cards.

    The last needed card lies at place n in C(n − 1, hits − 1) · C(deck − n, wanted − hits) of them.
    """
    done = comb(deck, wanted) if hits == 0 else 0
    ending_here = comb(deck - hits, wanted - hits) if 0 < hits <= wanted else 0
    for place in range(deck + 1):
        if place >= hits and ending_here:
            done += ending_here
            later = deck - place
            ending_here = ending_here * (place * (later - wanted + hits)) // ((place - hits + 1) * max(later, 1))
        yield done
