"""Which five cards beat which. Every lookup table is generated from `score`."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum

from calculators.engine.playing_cards.deck import ACE

WHEEL = (ACE, 3, 2, 1, 0)


class Kind(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9


Score = tuple[Kind, tuple[int, ...]]
_BY_GROUPS = {
    (2,): Kind.PAIR,
    (2, 2): Kind.TWO_PAIR,
    (3,): Kind.THREE_OF_A_KIND,
    (3, 2): Kind.FULL_HOUSE,
    (4,): Kind.FOUR_OF_A_KIND,
}


def score(ranks: Sequence[int], suited: bool = False) -> Score:
    """The kind of up to five cards, and their ranks in the order that breaks ties. The wheel's ace is −1."""
    copies = Counter(ranks)
    order = tuple(sorted(ranks, key=lambda rank: (copies[rank], rank), reverse=True))
    groups = tuple(sorted((count for count in copies.values() if count > 1), reverse=True))
    if groups or len(order) < 5:
        return _BY_GROUPS.get(groups, Kind.HIGH_CARD), order
    if order == WHEEL:
        order = (*WHEEL[1:], -1)
    if order[0] - order[4] != 4:
        return Kind.FLUSH if suited else Kind.HIGH_CARD, order
    if not suited:
        return Kind.STRAIGHT, order
    return Kind.ROYAL_FLUSH if order[0] == ACE else Kind.STRAIGHT_FLUSH, order
