"""Short deck's ranking the slow and obvious way, sharing nothing with the engine but the numbering of cards."""

from functools import cache, lru_cache
from itertools import combinations

LOW_CARDS = tuple(range(16))
STRAIGHTS = {"AKQJT": 14, "KQJT9": 13, "QJT98": 12, "JT987": 11, "T9876": 10, "A9876": 9}
STRAIGHT_HIGH = [
    "high_card", "pair", "two_pair", "three_of_a_kind", "straight",
    "full_house", "flush", "four_of_a_kind", "straight_flush", "royal_flush",
]  # fmt: skip
TRIPS_HIGH = [*STRAIGHT_HIGH[:3], "straight", "three_of_a_kind", *STRAIGHT_HIGH[5:]]
SHAPES = {"2111": "pair", "221": "two_pair", "311": "three_of_a_kind", "32": "full_house", "41": "four_of_a_kind"}


@cache
def kind_and_ranks(falling, is_suited):
    groups = sorted({(falling.count(rank), rank) for rank in falling}, reverse=True)
    if shape := SHAPES.get("".join(str(size) for size, _ in groups)):
        return shape, [rank for _, rank in groups]
    top = STRAIGHTS.get("".join("23456789TJQKA"[rank] for rank in falling))
    if top is None:
        return "flush" if is_suited else "high_card", falling
    return ("royal_flush" if top == 14 else "straight_flush") if is_suited else "straight", [top]


def valuer(order):
    """A function that orders hands of five to seven cards by a tuple, whose first number is the place in `order`."""

    def of_five(cards):
        falling = tuple(sorted((card // 4 for card in cards), reverse=True))
        kind, ranks = kind_and_ranks(falling, len({card % 4 for card in cards}) == 1)
        return order.index(kind), *ranks

    return lru_cache(maxsize=100_000)(lambda cards: max(map(of_five, combinations(cards, 5))))
