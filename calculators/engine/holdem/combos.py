"""The 1,326 two-card combos, higher card first."""

from itertools import combinations

import numpy as np

from calculators.engine.arrays import Flags
from calculators.engine.playing_cards.deck import DECK, SWAPPED_CARDS, Cards

COMBOS: tuple[Cards, ...] = tuple(combinations(reversed(DECK), 2))

HIGH, LOW = np.array(COMBOS, dtype=np.uint8).T.copy()
COMBO_MASKS = (1 << HIGH.astype(np.int64)) | (1 << LOW.astype(np.int64))
COMBO_INDEX = np.zeros((52, 52), dtype=np.int64)
COMBO_INDEX[HIGH, LOW] = COMBO_INDEX[LOW, HIGH] = np.arange(len(COMBOS))

SWAPPED_COMBOS = COMBO_INDEX[SWAPPED_CARDS[:, HIGH], SWAPPED_CARDS[:, LOW]]  # under each way to rename the suits


def combos_outside(mask: int) -> Flags:
    return np.equal(COMBO_MASKS & mask, 0)  # type: ignore[no-any-return]
