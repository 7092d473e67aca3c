"""From the flop on: list the holdings of all seats but the widest, and sweep that one's hands over 64 runouts at once.

Every two cards' strength on a pool of runouts is written out once, a lane for each. A hand is the best of its rows.
The listed seats set a *bar* in each lane, and the swept hands are only counted: by whether they are under it, level or
over it, for the high and for the low.
"""

from typing import Any, NamedTuple

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.evaluator import RANK_PAIRS, Boards, rank_pair
from calculators.engine.holdem.lanes import LANES, Lanes, add_to, higher, load, only, spread, store, where_over
from calculators.engine.jit import count_bits, inline, kernel, trailing_zeros
from calculators.engine.omaha.evaluator import NO_LOW, Tables, low_bits
from calculators.engine.omaha.sums import Sums, add_card, add_showdown, share_of

CLASH = 0x7FFF  # in place of a strength, where the runout needs one of the cards
MOST_IN_A_LANE = 0x7FFF
UNDER, LEVEL, OVER = range(3)
HIGH_BAR, HIGH_LEADERS, LOW_BAR, LOW_LEADERS, FIRST_SEAT = range(5)  # rows of lanes
ByHigh = tuple[Lanes, Lanes, Lanes]


class Pool(NamedTuple):
    highs: Ints  # [place of two cards, lane]
    lows: Ints  # [a hand's low bits, lane]
    runouts: Ints  # [card to come, lane]


class Seating(NamedTuple):
    holdings: Ints  # [holding, seat] -> hand, or 0 for the swept seat
    swept: int
    hands: Ints  # of that seat
    size: int
    has_low: bool
    weakest: Ints  # the least strength of each kind of hand, if the swept seat is the first; otherwise empty


@kernel
def count_pool(tables: Tables, pool: Pool, boards: Boards, seating: Seating, sums: Sums) -> None:
    """Add every deal on up to 64 runouts. The pool's strengths are filled in here."""
    _write_strengths(tables, pool, boards, seating.has_low)
    for holding in range(len(seating.holdings)):
        bars, taken = _bars(pool, seating.holdings[holding], seating.size)
        counts = np.zeros((3, 3, LANES), np.int32)
        for start in range(0, len(seating.hands), MOST_IN_A_LANE):
            _sweep(pool, seating, seating.hands[start : start + MOST_IN_A_LANE], taken, bars, counts, sums.kinds)
        _settle(tables.kinds, counts, bars, seating.swept, pool.runouts, sums)


@inline
def _place(high: Any, low: Any) -> Any:
    return 52 * high + low


@kernel
def _write_strengths(tables: Tables, pool: Pool, boards: Boards, has_low: bool) -> None:
    (highs, lows, runouts), (rows, suits, suited) = pool, boards
    plain, flush, low = tables.plain, tables.flush, tables.low
    by_pair, by_card = np.full((RANK_PAIRS, LANES), CLASH, np.int16), np.zeros((52, LANES), np.int16)
    for lane in range(len(rows)):
        row, on_board = rows[lane], tables.row_lows[rows[lane]]
        for pair in range(RANK_PAIRS):
            by_pair[pair, lane] = plain[row, pair]
        for held in range(256 if has_low else 0):
            lows[held, lane] = low[on_board, held]
        for place in range(len(runouts)):
            by_card[runouts[place, lane], lane] = CLASH
    for one in range(52):
        for other in range(one):
            clashes = higher(load(by_card, one), load(by_card, other))
            store(highs, _place(one, other), higher(load(by_pair, rank_pair(one >> 2, other >> 2)), clashes))
    for lane in range(len(rows)):
        suit, flushes = suits[lane], tables.flush_place[suited[lane]]
        for one in range(13 if flushes else 0):
            for other in range(one):
                place = np.uint64(_place(4 * one + suit, 4 * other + suit))
                highs[place, lane] = max(highs[place, lane], flush[flushes, rank_pair(one, other)])


@inline
def _best_of(highs: Ints, hand: int, size: int) -> Lanes:
    best = spread(0)
    for place in range(1, size):
        low, hand = trailing_zeros(hand), hand & (hand - 1)
        above = hand
        for _ in range(size - place):
            best, above = higher(best, load(highs, _place(trailing_zeros(above), low))), above & (above - 1)
    return best


@inline
def _strengths(highs: Ints, hand: int, size: int) -> Lanes:
    """A constant size lets the compiler unroll the loops."""
    if size == 4:
        return _best_of(highs, hand, 4)
    return _best_of(highs, hand, 5) if size == 5 else _best_of(highs, hand, 6)


@kernel
def _bars(pool: Pool, holding: Ints, size: int) -> tuple[Ints, int]:
    """With the cards that the listed seats take."""
    bars, taken = np.zeros((FIRST_SEAT + 1, LANES), np.int16), 0
    store(bars, LOW_BAR, spread(NO_LOW + 1))
    for seat in range(len(holding) - 1, -1, -1):
        if holding[seat]:
            store(bars, FIRST_SEAT, _best_of(pool.highs, holding[seat], size))
            _raise(bars, HIGH_BAR, HIGH_LEADERS, seat, load(bars, FIRST_SEAT))
            _raise(bars, LOW_BAR, LOW_LEADERS, seat, load(pool.lows, low_bits(holding[seat])))
            taken |= holding[seat]
    return bars, taken


@inline
def _raise(bars: Ints, bar: int, leaders: int, seat: int, strengths: Lanes) -> None:
    best = load(bars, bar)
    staying = only(~where_over(strengths, best), load(bars, leaders))
    store(bars, leaders, staying + only(~where_over(best, strengths), spread(1 << seat)))
    store(bars, bar, higher(best, strengths))


@inline
def _counted(counts: ByHigh, by_high: tuple[int, int, int], among: int) -> ByHigh:
    one, (under, level, over) = spread(1), by_high
    return (
        counts[0] + only(under & among, one),
        counts[1] + only(level & among, one),
        counts[2] + only(over & among, one),
    )


@kernel
def _sweep(pool: Pool, seating: Seating, hands: Ints, taken: int, bars: Ints, counts: Ints, kinds: Floats) -> None:
    """Add to counts[high, low, lane] the hands that reach at least so far, of UNDER, LEVEL and OVER, for each."""
    highs, lows, size, has_low, weakest = pool.highs, pool.lows, seating.size, seating.has_low, seating.weakest
    bar, low_bar, none = load(bars, HIGH_BAR), load(bars, LOW_BAR), spread(0)
    any_low = level_low = better_low = none, none, none
    legal, as_good = where_over(spread(CLASH), bar), np.zeros(len(kinds) + 1, np.int64)  # as each kind
    for place in range(len(hands)):
        if hands[place] & taken:
            continue
        strengths = _strengths(highs, hands[place], size)
        live = where_over(spread(CLASH), strengths)
        by_high = live, live & ~where_over(bar, strengths), live & where_over(strengths, bar)
        any_low = _counted(any_low, by_high, -1)
        if has_low:
            own = load(lows, low_bits(hands[place]))
            level_low = _counted(level_low, by_high, ~where_over(low_bar, own))
            better_low = _counted(better_low, by_high, where_over(own, low_bar))
        for kind in range(len(weakest)):
            as_good[kind] += count_bits(legal & live & ~where_over(spread(weakest[kind]), strengths))
    for low, reached in enumerate((any_low, level_low, better_low)):
        for high in range(3):
            add_to(counts, 3 * high + low, only(legal, reached[high]))
    for kind in range(len(weakest)):
        kinds[kind] += as_good[kind] - as_good[kind + 1]


@inline
def _reaching(counts: Ints, high: int, low: int, lane: int) -> int:
    return counts[high, low, lane] if high <= OVER and low <= OVER else 0


@inline
def _winners(leaders: int, swept: int, place: int) -> int:
    return leaders * (place <= LEVEL) | (place >= LEVEL) << swept


@kernel
def _settle(kind_of: Ints, counts: Ints, bars: Ints, swept: int, runouts: Ints, sums: Sums) -> None:
    by_set, kinds, by_card = sums
    for lane in range(LANES):
        if not counts[UNDER, UNDER, lane]:
            continue
        if swept:
            kinds[kind_of[bars[FIRST_SEAT, lane]]] += counts[UNDER, UNDER, lane]
        for high in range(3):
            for low in range(3):
                deals = _reaching(counts, high, low, lane) - _reaching(counts, high + 1, low, lane)
                deals -= _reaching(counts, high, low + 1, lane) - _reaching(counts, high + 1, low + 1, lane)
                if deals:
                    highs = _winners(bars[HIGH_LEADERS, lane], swept, high)
                    lows = _winners(bars[LOW_LEADERS, lane], swept, low)
                    add_showdown(by_set, highs, lows, deals)
                    for place in range(len(runouts)):
                        add_card(by_card, runouts[place, lane], share_of(0, highs, lows), deals)
