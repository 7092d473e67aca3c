from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated

from calculators.engine.cards.combo import Obstacle, WayChance
from calculators.engine.cards.draw import MoreThanTheDeckError
from calculators.engine.cards.problem.cases import Solution, by_cases, by_totals
from calculators.engine.cards.problem.counting import Work, count_good
from calculators.engine.cards.problem.statement import Alike, Count, Statement, Way
from calculators.engine.units import INTERNAL, Unit

MAX_DRAWN, MAX_WAYS = 60, 13


@dataclass(frozen=True)
class Answer:
    chance: Annotated[Fraction, Unit.CHANCE, "The chance that the hand meets all the conditions of at least one way."]
    fraction: Annotated[str, "The same chance as a fraction in lowest terms."]
    ways: Annotated[list[WayChance], "Each way on its own, in the order given."]
    good: Annotated[int, INTERNAL]
    statement: Annotated[Statement, INTERNAL]
    solution: Annotated[Solution, INTERNAL]


def solve(deck: int, drawn: int, ways: Sequence[Way], with_replacement: bool = False) -> Answer:
    """
    >>> from calculators.engine.cards.problem.statement import HEARTS, OF_RANK
    >>> solve(36, 6, [[Count(OF_RANK[-1], 1, None), Count(HEARTS, 2, None)]]).fraction
    '30853/121737'
    """
    if drawn > deck and not with_replacement:
        raise MoreThanTheDeckError("drawn", drawn, deck)
    statement, work = Statement(deck, drawn, ways, with_replacement), Work()
    totals = count_good(statement, work)
    good, solution = totals.good, by_cases(statement) or by_totals(*totals)
    alone = [good] if len(ways) == 1 else [_count_way(statement, way, work) for way in ways]
    way_chances = [
        WayChance(count / statement.outcomes, None if count else _obstacle(statement, way, work))
        for way, count in zip(ways, alone, strict=True)
    ]
    chance = Fraction(good, statement.outcomes)
    return Answer(chance, f"{chance.numerator}/{chance.denominator}", way_chances, good, statement, solution)


def most_in_deck(statement: Statement, count: Count) -> int:
    sets = count.of.blocks if isinstance(count.of, Alike) else [count.of]
    return max((cards & statement.cards).bit_count() for cards in sets)


def short_of_copies(statement: Statement, way: Way) -> Count | None:
    """The first condition that asks for more cards than the deck has."""
    lacking = (count for count in way if count.least > most_in_deck(statement, count))
    return next((count for count in lacking if not (statement.replace and most_in_deck(statement, count))), None)


def _count_way(statement: Statement, way: Way, work: Work) -> int:
    return count_good(replace(statement, ways=[way]), work).good


def _obstacle(statement: Statement, way: Way, work: Work) -> Obstacle:
    if short_of_copies(statement, way):
        return Obstacle.TOO_FEW_COPIES
    if not _count_way(statement, [replace(count, most=None) for count in way], work):
        return Obstacle.TOO_FEW_DRAWN
    if not _count_way(statement, [replace(count, least=0) for count in way], work):
        return Obstacle.TOO_FEW_OTHERS
    return Obstacle.CONTRADICTION
