"""Hold'em the slow and obvious way, sharing nothing with the engine but the numbering of cards."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, product
from math import prod

from calculators.engine.holdem.combos import COMBOS


def straight_top(ranks):
    ranks = set(ranks) | ({-1} if 12 in ranks else set())
    return next((top for top in range(12, 2, -1) if all(top - step in ranks for step in range(5))), None)


@lru_cache(maxsize=200_000)
def value(cards):
    """A tuple that orders hands of five to seven cards. Its first number is the kind."""
    ranks = sorted((card // 4 for card in cards), reverse=True)
    suit, length = Counter(card % 4 for card in cards).most_common(1)[0]
    flush = sorted((card // 4 for card in cards if card % 4 == suit), reverse=True) if length >= 5 else []
    (first, most), (second, next_most), *_ = sorted(Counter(ranks).items(), key=lambda group: group[::-1], reverse=True)
    kickers = [rank for rank in ranks if rank != first]
    if top := straight_top(flush):
        return (9 if top == 12 else 8, top)
    if most == 4:
        return (7, first, kickers[0])
    if most == 3 and next_most >= 2:
        return (6, first, second)
    if flush:
        return (5, *flush[:5])
    if top := straight_top(ranks):
        return (4, top)
    if most == 3:
        return (3, first, *kickers[:2])
    if next_most == 2:
        return (2, first, second, next(rank for rank in kickers if rank != second))
    return (1, first, *kickers[:3]) if most == 2 else (0, *ranks[:5])


def enumerate_deals(seats, board, dead, value=value):
    """Each seat's (win, tie, equity), the number of deals, and the first seat's final hands and next cards."""
    out = set(board + dead)
    choices = [[(COMBOS[combo], Fraction(hands.weights[combo])) for combo in hands.held] for hands in seats]
    choices = [[choice for choice in each if out.isdisjoint(choice[0])] for each in choices]
    by_result, deals = defaultdict(Fraction), 0
    for holding in product(*choices):
        used = {card for hand, _ in holding for card in hand}
        if len(used) < 2 * len(seats):
            continue
        weight = prod(weight for _, weight in holding)
        for runout in combinations(sorted(set(range(52)) - used - out), 5 - len(board)):
            values = [value(frozenset(hand + board + runout)) for hand, _ in holding]
            winners = tuple(seat for seat, each in enumerate(values) if each == max(values))
            by_result[winners, values[0][0], runout if board else ()] += weight
            deals += 1
    total = sum(by_result.values())
    players = [[0, 0, 0] for _ in seats]
    kinds, by_card = [0] * 10, defaultdict(lambda: [0, 0])
    for (winners, kind, runout), weight in by_result.items():
        kinds[kind] += weight / total
        for seat in winners:
            players[seat][len(winners) > 1] += weight / total
            players[seat][2] += weight / total / len(winners)
        for card in runout:
            by_card[card][0] += weight * (0 in winners) / len(winners)
            by_card[card][1] += weight
    return players, deals, kinds, {card: share / weight for card, (share, weight) in by_card.items()}
