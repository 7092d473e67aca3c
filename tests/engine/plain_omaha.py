"""Omaha the slow and obvious way, sharing nothing with the engine but the numbering of cards.

A seat is text in the usual spelling, such as `AsKd9h9c`, `AA**` or `AsK**ds`.
"""

import re
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import combinations, product

from tests.engine.plain_poker import value

RANKS, SUITS = "23456789TJQKA", "cdhs"
NAMES = [rank + suit for rank in RANKS for suit in SUITS]
SUITED = {"": range(4), "r": [0], "ss": [1], "ds": [2, 3]}  # how many suits may have two cards or more
FIGURES = ("win", "tie", "lose", "equity", "scoop", "high", "low", "quartered")


def cards_in(text):
    return tuple(NAMES.index(name) for name in re.findall(f"[{RANKS}][{SUITS}]", text))


def read(seat):
    """The named cards, the ranks, the number of cards that aren't named, and the suffix."""
    places, suffix = re.fullmatch(f"((?:[{RANKS}][{SUITS}]??|\\*)+?)(ds|ss|r|)", seat).groups()
    rest = re.sub(f"[{RANKS}][{SUITS}]", "", places)
    return cards_in(places), Counter(RANKS.index(sign) for sign in rest if sign != "*"), len(rest), suffix


def hands_of(seat, unseen):
    named, ranks, count, suffix = read(seat)
    hands = [named + rest for rest in combinations(unseen, count) if ranks <= Counter(card // 4 for card in rest)]
    return [hand for hand in hands if suited_suits(hand) in SUITED[suffix]]


def suited_suits(hand):
    return sum(cards > 1 for cards in Counter(card % 4 for card in hand).values())


def low_value(five):
    """Greater is better, and () is no low."""
    ranks = sorted({1 if card // 4 == 12 else card // 4 + 2 for card in five}, reverse=True)
    return tuple(-rank for rank in ranks) if len(ranks) == 5 and ranks[0] <= 8 else ()


@lru_cache(maxsize=100_000)
def best_with(two, board):
    fives = [frozenset(two + three) for three in combinations(board, 3)]
    return max(map(value, fives)), max(map(low_value, fives))


def best_of(hand, board):
    highs, lows = zip(*(best_with(two, board) for two in combinations(sorted(hand), 2)), strict=True)
    return max(highs), max(lows)


def showdown(hands, board, has_low):
    """The seats with the best high, those with the best low, and the first seat's kind of hand."""
    highs, lows = zip(*(best_of(hand, board) for hand in hands), strict=True)
    high = tuple(seat for seat, own in enumerate(highs) if own == max(highs))
    low = tuple(seat for seat, own in enumerate(lows) if has_low and own and own == max(lows))
    return high, low, highs[0][0]


def figures_of(seat, high, low):
    share = sum((seat in half) / len(half) for half in (high, low or high)) / 2
    is_quartered = bool(low) and (seat in high) != (seat in low) and share <= 1 / 4
    figures = share == 1, 0 < share < 1, share == 0, share, share == 1, seat in high, seat in low, is_quartered
    return dict(zip(FIGURES, figures, strict=True))


def count_results(seats, board, dead, has_low):
    named = {card for seat in seats for card in read(seat)[0]}
    unseen, results = sorted(set(range(52)) - named - set(board + dead)), Counter()
    for hands in product(*(hands_of(seat, unseen) for seat in seats)):
        used = {card for hand in hands for card in hand}
        if len(used) == sum(map(len, hands)):
            for runout in combinations([card for card in unseen if card not in used], 5 - len(board)):
                results[*showdown(hands, board + runout, has_low), runout if board else ()] += 1
    return results


def enumerate_deals(seats, board="", dead="", has_low=False):
    """The number of deals, and every figure by name. Those that are missing are 0."""
    results = count_results(seats, cards_in(board), cards_in(dead), has_low)
    deals, figures, with_card = results.total(), defaultdict(float), Counter()
    for (high, low, kind, runout), count in results.items():
        figures["kind", kind] += count / deals
        figures["low_chance"] += bool(low) * count / deals
        for seat in range(len(seats)):
            for name, figure in figures_of(seat, high, low).items():
                figures[name, seat] += figure * count / deals
        for card in runout:
            figures["card", card] += figures_of(0, high, low)["equity"] * count
            with_card[card] += count
    return deals, figures | {("card", card): figures["card", card] / count for card, count in with_card.items()}
