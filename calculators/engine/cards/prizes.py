"""Pokémon's prize cards, which are set aside once the opening hand holds a Basic Pokémon.

The order of dealing makes no difference, so deal the prizes first and then count the hands that have a Basic.
"""

from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import Annotated

from calculators.engine.errors import EngineError
from calculators.engine.units import INTERNAL, Unit

HAND, PRIZES, MAX_DECK = 7, 6, 200


@dataclass
class DoesNotFitError(EngineError):
    """The copies outnumber their room, which is the Basics or the rest of the deck."""

    room: int


@dataclass(frozen=True)
class Prizes:
    mulligan: Annotated[Fraction, Unit.CHANCE, "The chance that seven cards hold no Basic Pokémon."]
    prized: Annotated[list[Fraction], Unit.CHANCE, "The chance that 0, 1, … copies are among the prizes."]
    at_least_one: Annotated[Fraction, Unit.CHANCE, "The chance that some copy is among the prizes."]
    all_copies: Annotated[Fraction, Unit.CHANCE, "The chance that every copy is among the prizes."]
    deals: Annotated[int, INTERNAL]  # of the prizes and a hand with a Basic
    clean_deals: Annotated[int, INTERNAL]  # of those, with no copy prized


def prize_cards(deck: int) -> int:
    """The limited formats play 40 cards and 4 prizes."""
    return 4 if deck == 40 else PRIZES


def mulligan(deck: int, basics: int) -> Fraction:
    return Fraction(comb(deck - basics, HAND), comb(deck, HAND))


def fits(deck: int, basics: int, copies: int, is_basic: bool) -> bool:
    return copies <= _room(deck, basics, is_basic)


def prizes(deck: int, basics: int, copies: int, is_basic: bool = False, size: int = PRIZES) -> Prizes:
    """`basics` is at least 1 and takes in the copies if they are Basic.

    >>> round(float(prizes(60, 12, 1).at_least_one), 4)
    0.1008
    """
    if not fits(deck, basics, copies, is_basic):
        raise DoesNotFitError(_room(deck, basics, is_basic))
    other_basics = basics - copies * is_basic
    others = deck - copies - other_basics

    def deals(prized: int) -> int:
        return sum(
            comb(copies, prized)
            * comb(other_basics, lost)
            * comb(others, size - prized - lost)
            * _hands_with_a_basic(deck - size, basics - lost - prized * is_basic)
            for lost in range(min(other_basics, size - prized) + 1)
            if size - prized - lost <= others
        )

    counts = [deals(prized) for prized in range(min(copies, size) + 1)]
    chances = [Fraction(count, sum(counts)) for count in counts]
    return Prizes(
        mulligan=mulligan(deck, basics),
        prized=chances,
        at_least_one=1 - chances[0],
        all_copies=chances[-1] if copies <= size else Fraction(0),
        deals=sum(counts),
        clean_deals=counts[0],
    )


def _room(deck: int, basics: int, is_basic: bool) -> int:
    return basics if is_basic else deck - basics


def _hands_with_a_basic(cards: int, basics: int) -> int:
    return comb(cards, HAND) - comb(cards - basics, HAND)
