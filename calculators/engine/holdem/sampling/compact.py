"""The evaluator's tables at half the size, since a simulation waits mostly for the processor's cache.

Hands are only ever compared on one board, so a strength without a flush can be a byte: the start of its kind's band,
plus its place among the strengths of that kind on that row. `SCALE` times the byte compares with the flush table.
"""

from functools import cache

import numpy as np

from calculators.engine.arrays import Ints
from calculators.engine.holdem.evaluator import TABLES, Tables
from calculators.engine.playing_cards.ranking import Kind

SCALE = 256
_FLUSHES = Kind.FLUSH, Kind.STRAIGHT_FLUSH, Kind.ROYAL_FLUSH


@cache
def compact_tables() -> Tables:
    places, kinds = _places_in_kind(), TABLES.kinds[TABLES.plain]
    weakest = np.searchsorted(TABLES.kinds, np.arange(len(Kind) + 1))
    widths = [
        -(-(weakest[kind + 1] - weakest[kind]) // SCALE) if kind in _FLUSHES else places[kinds == kind].max() + 1
        for kind in Kind
    ]
    starts, flush_kinds = np.cumsum([0, *widths]), TABLES.kinds[TABLES.flush]
    return TABLES._replace(
        plain=starts.astype(np.uint8)[kinds] + places,
        flush=(SCALE * starts[flush_kinds] + TABLES.flush - weakest[flush_kinds]).astype(np.uint16),
        kinds=np.arange(len(Kind), dtype=np.uint8).repeat(SCALE * np.diff(starts)),
    )


def _places_in_kind() -> Ints:
    """[row, pair of ranks] -> how many distinct strengths of the same kind are under it on that row."""
    order = np.argsort(TABLES.plain, kind="stable")
    rising = np.take_along_axis(TABLES.plain, order, axis=1)
    levels = np.cumsum(np.diff(rising, prepend=rising[:, :1]) > 0, axis=1, dtype=np.uint8)
    kinds = TABLES.kinds[rising]
    kind_starts = np.maximum.accumulate(levels * (np.diff(kinds, prepend=kinds[:, :1]) > 0), axis=1)
    places = np.empty_like(levels)
    np.put_along_axis(places, order, levels - kind_starts, axis=1)
    return places
