"""An all-in as a dealer would settle it, a chip at a time and a deal at a time."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import prod

from calculators.engine.holdem.combos import COMBOS
from tests.engine.plain_poker import value


def chips_by_claimants(stakes, live, dead_money):
    """Whole stakes. The nth chips of all seats go to the live seats that put in an nth chip."""
    pots, returned = Counter({tuple(seat for seat, is_live in enumerate(live) if is_live): dead_money}), Counter()
    claimants = next(iter(pots))
    for chip in range(1, max(stakes) + 1):
        payers = [seat for seat, stake in enumerate(stakes) if stake >= chip]
        if len(payers) == 1:
            returned[payers[0]] += 1
        else:
            claimants = tuple(seat for seat in payers if live[seat]) or claimants
            pots[claimants] += len(payers)
    return +pots, [returned[seat] for seat in range(len(stakes))]


def deals(seats, board, dead):
    """The weight of each list of the seats' hand values."""
    found, out = Counter(), set(board + dead)
    choices = [[combo for combo in hands.held if out.isdisjoint(COMBOS[combo])] for hands in seats]
    for holding in product(*choices):
        used = {card for combo in holding for card in COMBOS[combo]}
        if len(used) == 2 * len(seats):
            weight = prod(Fraction(hands.weights[combo]) for hands, combo in zip(seats, holding, strict=True))
            for runout in combinations(sorted(set(range(52)) - used - out), 5 - len(board)):
                found[tuple(value(frozenset(COMBOS[combo] + board + runout)) for combo in holding)] += weight
    return found


def expected_chips(seats, stacks, board, dead, pot, folded=()):
    """Each seat's chips afterwards, and whether any deal splits a pot."""
    pots, chips = chips_by_claimants([*stacks, *folded], [True] * len(seats) + [False] * len(folded), pot)
    weights, has_tie = deals(seats, board, dead), False
    total = weights.total()
    for (values, weight), (claimants, amount) in product(weights.items(), pots.items()):
        best = max(values[seat] for seat in claimants)
        winners = [seat for seat in claimants if values[seat] == best]
        has_tie |= len(winners) > 1
        for seat in winners:
            chips[seat] += weight / total * amount / len(winners)
    return chips[: len(seats)], has_tie
