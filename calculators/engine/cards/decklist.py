from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from calculators.engine.cards.draw import MoreThanTheDeckError


@dataclass(frozen=True)
class CardOdds:
    name: str
    copies: int
    left: int
    at_least_one: Fraction
    at_least_two: Fraction


@dataclass(frozen=True)
class DeckOdds:
    deck: int
    remaining: int
    cards: list[CardOdds]


def deck_odds(copies: Mapping[str, int], drawn: int, seen: Mapping[str, int] | None = None) -> DeckOdds:
    """The chance of each card among the next ones drawn from what hasn't been seen."""
    left = {name: count - (seen or {}).get(name, 0) for name, count in copies.items()}
    if drawn > (remaining := sum(left.values())):
        raise MoreThanTheDeckError("drawn", drawn, remaining)
    chances = {count: _at_least(remaining, count, drawn) for count in set(left.values())}
    cards = [CardOdds(name, count, left[name], *chances[left[name]]) for name, count in copies.items()]
    return DeckOdds(sum(copies.values()), remaining, cards)


def _at_least(deck: int, wanted: int, drawn: int) -> tuple[Fraction, Fraction]:
    none, one = comb(deck - wanted, drawn), wanted * comb(deck - wanted, drawn - 1) if drawn else 0
    return 1 - Fraction(none, comb(deck, drawn)), 1 - Fraction(none + one, comb(deck, drawn))
