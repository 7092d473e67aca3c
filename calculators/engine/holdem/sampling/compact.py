"""The evaluator's tables at half the size, since a simulation waits mostly for the processor's cache.

Hands are only ever compared on one board, so a strength without a flush can be a byte: the start of its kind's band,
plus its place among the strengths of that kind on that row. `SCALE` times the byte compares with the flush table.
"""

from functools import cache

import numpy as np

from calculators.engine.arrays import Ints
from calculators.engine.holdem.evaluator import Tables, kind_places, tables_for, weakest_strengths
from calculators.engine.playing_cards.ranking import STANDARD, Kind, Rules

SCALE = 256
_FLUSHES = Kind.FLUSH, Kind.STRAIGHT_FLUSH, Kind.ROYAL_FLUSH


@cache
def compact_tables(rules: Rules = STANDARD) -> Tables:
    tables, band_of, weakest = tables_for(rules), kind_places(rules), weakest_strengths(rules)
    places, bands = _places_in_kind(tables.plain, band_of), band_of[tables.plain]
    widths = [
        -(-(weakest[band + 1] - weakest[band]) // SCALE) if kind in _FLUSHES else places[bands == band].max() + 1
        for band, kind in enumerate(rules.kinds)
    ]
    starts, flush_bands = np.cumsum([0, *widths]), band_of[tables.flush]
    return tables._replace(
        plain=starts.astype(np.uint8)[bands] + places,
        flush=(SCALE * starts[flush_bands] + tables.flush - weakest[flush_bands]).astype(np.uint16),
        kinds=np.array(rules.kinds, np.uint8).repeat(SCALE * np.diff(starts)),
    )


def _places_in_kind(plain: Ints, band_of: Ints) -> Ints:
    """[row, pair of ranks] -> how many distinct strengths of the same kind are under it on that row."""
    order = np.argsort(plain, kind="stable")
    rising = np.take_along_axis(plain, order, axis=1)
    levels = np.cumsum(np.diff(rising, prepend=rising[:, :1]) > 0, axis=1, dtype=np.uint8)
    bands = band_of[rising]
    kind_starts = np.maximum.accumulate(levels * (np.diff(bands, prepend=bands[:, :1]) > 0), axis=1)
    places = np.empty_like(levels)
    np.put_along_axis(places, order, levels - kind_starts, axis=1)
    return places
