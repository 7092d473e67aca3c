"""What an entry puts into its pool's pick. One whose condition fails offers nothing, so the others gain."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction

from calculators.engine.loot.lottery import Entrant, Offer
from calculators.loot.chests.minecraft.amounts import CERTAIN
from calculators.loot.chests.minecraft.budget import Budget, bounded

Offers = dict[tuple[Offer, bool], Fraction]  # by the tickets, and by whether the entry counts as having passed
COMPOSITES = {"alternatives": True, "sequence": False, "group": None}  # the child's result at which each one stops
_TICKETS_A_STEP = 20


def ticket(number: int) -> Offers:
    return {((number,), True): CERTAIN}


def if_passed(offers: Offers, chance: Fraction) -> Offers:
    if chance == 1:
        return offers
    return _gathered([*((outcome, share * chance) for outcome, share in offers.items()), (((), False), 1 - chance)])


def composed(kind: str, children: Iterable[Offers], budget: Budget) -> Offers:
    """Children that can't be reached are not read."""
    stops_at = COMPOSITES[kind]
    going: Offers = {((), not stops_at): CERTAIN}
    stopped = []
    for child in children:
        budget.spend(2 * len(going) * len(child) * (1 + _most_tickets(going, child) // _TICKETS_A_STEP))
        outcomes = [
            ((before + tickets, passed or stops_at is None), share * chance)
            for (before, _passed), share in going.items()
            for (tickets, passed), chance in child.items()
        ]
        stopped += [(outcome, share) for outcome, share in outcomes if outcome[1] is stops_at]
        going = _gathered((outcome, share) for outcome, share in outcomes if outcome[1] is not stops_at)
        if not going:
            break
    return _gathered([*stopped, *going.items()])


def as_entrant(offers: Offers) -> Entrant:
    entrant: dict[Offer, Fraction] = defaultdict(Fraction)
    for (tickets, _passed), chance in offers.items():
        entrant[tickets] += chance
    return entrant


def _most_tickets(*parts: Offers) -> int:
    return sum(max(len(tickets) for tickets, _passed in offers) for offers in parts)


def _gathered(outcomes: Iterable[tuple[tuple[Offer, bool], Fraction]]) -> Offers:
    offers: Offers = defaultdict(Fraction)
    for outcome, chance in outcomes:
        if chance:
            offers[outcome] += bounded(chance)
    return offers
