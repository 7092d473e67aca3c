from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import Annotated

from calculators.engine.cards.draw import MoreThanTheDeckError
from calculators.engine.units import Unit


@dataclass(frozen=True)
class CardOdds:
    name: Annotated[str, "The card's name, or its id if the list has only ids."]
    copies: Annotated[int, Unit.CARDS, "Its copies in the whole deck."]
    left: Annotated[int, Unit.CARDS, "Its copies that haven't been seen."]
    at_least_one: Annotated[Fraction, Unit.CHANCE, "The chance that the next cards drawn hold at least one copy."]
    at_least_two: Annotated[Fraction, Unit.CHANCE, "The chance that the next cards drawn hold at least two copies."]


@dataclass(frozen=True)
class DeckOdds:
    deck: Annotated[int, Unit.CARDS, "The size of the deck, without the parts that were left out."]
    remaining: Annotated[int, Unit.CARDS, "The size of the deck less the cards seen."]
    cards: Annotated[list[CardOdds], "Each distinct card, in the order of the list."]

    @property
    def first_left(self) -> CardOdds:
        """The first card that can still be drawn; of an exhausted deck, simply the first."""
        return next((card for card in self.cards if card.left), self.cards[0])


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
