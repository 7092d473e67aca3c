"""A range as short canonical text."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np

from calculators.engine.arrays import Flags
from calculators.engine.holdem.combos import COMBOS, combos_outside
from calculators.engine.holdem.ranges.model import CELL_COMBOS, CELL_OF, CELL_SIZES, HAND_NAMES, Range, cell, every_hand
from calculators.engine.holdem.ranges.parser import write_weight
from calculators.engine.playing_cards.deck import ACE, Cards, mask_of, write_cards
from calculators.engine.playing_cards.ranking import STANDARD, Rules

_COMBO_NAMES = [[write_cards(COMBOS[combo]) for combo in combos] for combos in CELL_COMBOS]
_BY_CELL = np.concatenate(CELL_COMBOS)
_CELL_STARTS = np.cumsum(CELL_SIZES) - CELL_SIZES
_PAIRS = [cell(rank, rank, False) for rank in range(ACE, -1, -1)]
_LINES = [_PAIRS] + [
    [cell(high, low, suited) for low in range(high - 1, -1, -1)]
    for suited in (True, False)
    for high in range(ACE, 0, -1)
]


def write_range(hands: Range, out: Cards = (), rules: Rules = STANDARD) -> str:
    """With cards `out`, a hand is named whole if it has all the combos that those leave.

    >>> from calculators.engine.holdem.ranges.parser import parse_range
    >>> write_range(parse_range("AA KK A5s A4s A3s AKo AQo:0.5 7h6h").range)
    'KK+,A5s-A3s,AKo,AQo:0.5,7h6h'
    """
    if out:
        hands = _with_blocked_combos(hands, combos_outside(mask_of(out)))
    if hands == every_hand(rules):
        return "random"
    whole, uneven = _cells(hands)
    runs = [run for line in _LINES for run in _runs(line, whole)]
    return ",".join(runs + [_by_combo(place, hands) for place in uneven])


def write_cells(hands: Range) -> list[str]:
    """The text of each of the 169 cells alone; empty where it has no weight."""
    whole, uneven = _cells(hands)
    endings = {weight: write_weight(weight) for weight in set(whole)}
    texts = [name + endings[weight] if weight else "" for name, weight in zip(HAND_NAMES, whole, strict=True)]
    for place in uneven:
        texts[place] = _by_combo(place, hands)
    return texts


def _with_blocked_combos(hands: Range, possible: Flags) -> Range:
    greatest = np.zeros(len(CELL_COMBOS))
    np.maximum.at(greatest, CELL_OF, hands.weights * possible)
    is_uneven = np.bincount(CELL_OF, possible & (hands.weights != greatest[CELL_OF])) > 0
    return Range(np.where(is_uneven[CELL_OF], hands.weights * possible, greatest[CELL_OF]))


def _cells(hands: Range) -> tuple[list[float], list[int]]:
    """The weight that each cell's combos share, or 0 where they differ; and the cells where they differ."""
    weights = hands.weights[_BY_CELL]
    least, most = np.minimum.reduceat(weights, _CELL_STARTS), np.maximum.reduceat(weights, _CELL_STARTS)
    is_even = least == most
    return (least * is_even).tolist(), (~is_even).nonzero()[0].tolist()


def _runs(line: list[int], whole: list[float]) -> Iterator[str]:
    for weight, cells in groupby(line, key=whole.__getitem__):
        first, *rest = cells
        if weight:
            top, bottom = HAND_NAMES[first], HAND_NAMES[rest[-1] if rest else first]
            yield (top if not rest else f"{bottom}+" if first == line[0] else f"{top}-{bottom}") + write_weight(weight)


def _by_combo(place: int, hands: Range) -> str:
    held = zip(_COMBO_NAMES[place], hands.weights[CELL_COMBOS[place]].tolist(), strict=True)
    return ",".join(name + write_weight(weight) for name, weight in held if weight)
