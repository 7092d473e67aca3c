"""One pick by weight among tickets that are themselves in the draw only by chance.

Each entrant makes one of its offers, independently of the others, and a ticket on offer wins with its weight over the
total on offer. So its chance is its weight times the mean of 1/total, given its offer. A pass forwards gives the law of
the total before each entrant, and a pass backwards the mean of 1/total from each subtotal on, so no entrant needs a
convolution of its own. Exact sums would carry the common multiple of every total, so they are kept to 50 digits, and
a result with a denominator of up to 15 digits is then recovered exactly.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Context, Decimal, localcontext
from fractions import Fraction
from typing import NamedTuple

Offer = tuple[int, ...]  # tickets, as places in the list of weights
Entrant = Mapping[Offer, Fraction]  # the chances add up to 1
_ByTotal = dict[int, Decimal]

_DIGITS = Context(prec=50)
_NOISE = Fraction(1, 10**44)
_LARGEST_RECOVERED = 10**15


class Draw(NamedTuple):
    chances: list[Fraction]  # of each ticket
    nobody: Fraction  # that no weight is on offer


class _Bid(NamedTuple):
    tickets: Offer
    weight: int
    chance: Decimal


def steps_to_draw(weights: Sequence[int], entrants: Sequence[Entrant], most: int) -> int:
    """The work of `draw`, or some number above `most` as soon as it is known to be more."""
    totals, steps = {0}, 0
    for entrant in _sure_first(entrants):
        steps += len(totals) * len(entrant)
        if steps > most:
            break
        offered = {sum(weights[ticket] for ticket in offer) for offer in entrant}
        totals = {total + weight for total in totals for weight in offered}
    return steps


def draw(weights: Sequence[int], entrants: Sequence[Entrant]) -> Draw:
    with localcontext(_DIGITS):
        bidders = [_bids(weights, entrant) for entrant in _sure_first(entrants)]
        *laws_before, last_law = _laws_of_totals(bidders)
        chances = [Decimal(0)] * len(weights)
        inverse = {total: 1 / Decimal(total) if total else Decimal(0) for total in last_law}
        for bids, law in zip(reversed(bidders), reversed(laws_before), strict=True):
            for bid in bids:
                per_weight = bid.chance * sum(chance * inverse[total + bid.weight] for total, chance in law.items())
                for ticket in bid.tickets:
                    chances[ticket] += weights[ticket] * per_weight
            inverse = {total: _mean_after(bids, total, inverse) for total in law}
    return Draw([_recovered(chance) for chance in chances], _recovered(last_law.get(0, Decimal(0))))


def _sure_first(entrants: Sequence[Entrant]) -> list[Entrant]:
    """While there is only one total, an entrant costs one step."""
    return sorted(entrants, key=len)


def _bids(weights: Sequence[int], entrant: Entrant) -> list[_Bid]:
    return [
        _Bid(offer, sum(weights[ticket] for ticket in offer), Decimal(chance.numerator) / chance.denominator)
        for offer, chance in entrant.items()
    ]


def _laws_of_totals(bidders: list[list[_Bid]]) -> list[_ByTotal]:
    laws = [{0: Decimal(1)}]
    for bids in bidders:
        law: _ByTotal = defaultdict(Decimal)
        for bid in bids:
            for total, chance in laws[-1].items():
                law[total + bid.weight] += chance * bid.chance
        laws.append(law)
    return laws


def _mean_after(bids: list[_Bid], total: int, values: _ByTotal) -> Decimal:
    return sum((bid.chance * values[total + bid.weight] for bid in bids), Decimal(0))


def _recovered(value: Decimal) -> Fraction:
    near = Fraction(value)
    simple = near.limit_denominator(_LARGEST_RECOVERED)
    return simple if abs(simple - near) <= near * _NOISE else near
