"""List the ways to give several seats their hands without using a card twice."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.combos import COMBO_MASKS
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.holdem.spots.spot import NoLegalDealError
from calculators.engine.jit import kernel

MAX_STEPS = 3_000_000


@dataclass(frozen=True)
class Holdings:
    combos: Ints  # [holding, seat]
    weights: Floats
    masks: Ints


def list_holdings(seats: Sequence[Range], most: int) -> Holdings | None:
    """None if there are more than `most`, or finding out would take too long."""
    if not seats:
        return Holdings(np.zeros((1, 0), np.int64), np.ones(1), np.zeros(1, np.int64))
    order = np.argsort([len(hands.held) for hands in seats], kind="stable")
    choices = np.concatenate([seats[seat].held for seat in order])
    starts = np.cumsum([0, *(len(seats[seat].held) for seat in order)])
    found, complete = _search(COMBO_MASKS[choices], starts, most)
    if not complete:
        return None
    if not len(found):
        raise NoLegalDealError
    combos = np.ascontiguousarray(choices[found][:, np.argsort(order)])
    weights = [hands.weights[combos[:, seat]] / hands.weights.max() for seat, hands in enumerate(seats)]
    return Holdings(combos, np.prod(weights, axis=0), COMBO_MASKS[combos].sum(axis=1))


@kernel
def _search(masks: Ints, starts: Ints, most: int) -> tuple[Ints, bool]:
    """Depth first: seat s tries masks[starts[s] : starts[s + 1]]."""
    seats = len(starts) - 1
    found = np.empty((most, seats), np.int64)
    chosen, used = starts[:-1].copy(), np.zeros(seats, np.int64)
    count = seat = 0
    for _ in range(MAX_STEPS):
        if chosen[seat] == starts[seat + 1]:
            if seat == 0:
                return found[:count], True
            seat -= 1
        elif not masks[chosen[seat]] & used[seat]:
            if seat + 1 < seats:
                used[seat + 1] = used[seat] | masks[chosen[seat]]
                seat += 1
                chosen[seat] = starts[seat]
                continue
            if count == most:
                break
            for each in range(seats):
                found[count, each] = chosen[each]
            count += 1
        chosen[seat] += 1
    return found[:0], False
