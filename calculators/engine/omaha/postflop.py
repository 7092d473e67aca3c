"""From the flop on: list the holdings of all seats but the widest, and sweep that one's hands over 64 runouts at once.

Every two cards' strength on a pool of runouts is written out once, a lane for each. A hand is the best of its rows.
The listed seats set a *bar* in each lane, and the swept hands are only counted: by whether they are under it, level or
over it, for the high and for the low.

Each comparison goes straight into `only`. Masks that are joined as numbers first cost ten times more without AVX-512.
"""

from typing import Any, NamedTuple

import numpy as np

from calculators.engine.arrays import Ints
from calculators.engine.holdem.evaluator import RANK_PAIRS, Boards, rank_pair
from calculators.engine.holdem.lanes import LANES, Lanes, add_to, higher, load, only, spread, store, where_over
from calculators.engine.jit import inline, kernel, trailing_zeros
from calculators.engine.omaha.evaluator import NO_LOW, Tables, low_bits
from calculators.engine.omaha.sums import Sums, add_card, add_showdown, share_of

CLASH = 0x7FFF  # in place of a strength, where the runout needs one of the cards
RUN = 128  # swept hands that are written out together, and then counted while they are in the nearest cache
UNDER, LEVEL, OVER = range(3)
HIGH_BAR, HIGH_LEADERS, LOW_BAR, LOW_LEADERS, FIRST_SEAT = range(5)  # rows of lanes


class Pool(NamedTuple):
    highs: Ints  # [place of two cards, lane]
    lows: Ints  # [a hand's low bits, lane]
    run: Ints  # [swept hand, lane] -> strength
    runouts: Ints  # [card to come, lane]


class Seating(NamedTuple):
    holdings: Ints  # [holding, seat] -> hand, or 0 for the swept seat
    swept: int
    hands: Ints  # of that seat; in hi-lo they count sooner if `grouped_by_lows`
    has_low: bool
    ceilings: Ints  # the least strength over each kind of hand, if the swept seat is the first; otherwise empty


class Counts(NamedTuple):
    """Of the swept hands."""

    at_most: Ints  # [high, low, lane], each UNDER, LEVEL or OVER
    kinds: Ints  # [kind of hand, lane]


@kernel
def count_pool(tables: Tables, pool: Pool, boards: Boards, seating: Seating, sums: Sums) -> None:
    """Add every deal on up to 64 runouts. The pool's strengths are filled in here."""
    _write_strengths(tables, pool, boards, seating.has_low)
    has_low = seating.has_low and pool.lows[-1].any()
    for holding in range(len(seating.holdings)):
        bars, taken = _bars(pool, seating.holdings[holding])
        counts = Counts(np.zeros((3, 3, LANES), np.int32), np.zeros((len(seating.ceilings), LANES), np.int32))
        _sweep(pool, seating, taken, has_low, bars, counts)
        _settle(tables.kinds, counts, bars, seating.swept, has_low, pool.runouts, sums)


@inline
def _place(high: Any, low: Any) -> Any:
    return np.uint64(52 * high + low)


@kernel
def _write_strengths(tables: Tables, pool: Pool, boards: Boards, has_low: bool) -> None:
    (highs, lows, _, runouts), (rows, suits, suited) = pool, boards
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
                two = _place(4 * one + suit, 4 * other + suit)
                highs[two, lane] = max(highs[two, lane], flush[flushes, rank_pair(one, other)])


@inline
def _best_with(highs: Ints, card: int, others: int, best: Lanes) -> Lanes:
    """Raise `best` by the pairs of this card with each of the others."""
    while others:
        other, others = trailing_zeros(others), others & (others - 1)
        best = higher(best, load(highs, _place(max(card, other), min(card, other))))
    return best


@inline
def _best_of(highs: Ints, hand: int) -> Lanes:
    best = spread(0)
    while hand:
        card, hand = trailing_zeros(hand), hand & (hand - 1)
        best = _best_with(highs, card, hand, best)
    return best


@kernel
def _bars(pool: Pool, holding: Ints) -> tuple[Ints, int]:
    """With the cards that the listed seats take."""
    bars, taken = np.zeros((FIRST_SEAT + 1, LANES), np.int16), 0
    store(bars, LOW_BAR, spread(NO_LOW + 1))
    for seat in range(len(holding) - 1, -1, -1):
        if holding[seat]:
            store(bars, FIRST_SEAT, _best_of(pool.highs, holding[seat]))
            _raise(bars, HIGH_BAR, HIGH_LEADERS, seat, load(bars, FIRST_SEAT))
            _raise(bars, LOW_BAR, LOW_LEADERS, seat, load(pool.lows, low_bits(holding[seat])))
            taken |= holding[seat]
    return bars, taken


@inline
def _raise(bars: Ints, bar: int, leaders: int, seat: int, strengths: Lanes) -> None:
    best, before, own = load(bars, bar), load(bars, leaders), spread(1 << seat)
    leaving = only(where_over(strengths, best), before) + only(where_over(best, strengths), own)
    store(bars, leaders, before + own - leaving)
    store(bars, bar, higher(best, strengths))


@kernel
def grouped_by_lows(hands: Ints) -> Ints:
    """A counting sort by their low bits, which keeps the order within a group."""
    sizes, grouped = np.zeros(256, np.int64), np.empty_like(hands)
    for hand in hands:
        sizes[low_bits(hand)] += 1
    places = sizes.cumsum() - sizes
    for hand in hands:
        grouped[places[low_bits(hand)]] = hand
        places[low_bits(hand)] += 1
    return grouped


@kernel
def _sweep(pool: Pool, seating: Seating, taken: int, has_low: bool, bars: Ints, counts: Counts) -> None:
    """The hands of a run have one low, so it is compared once. With no low, only the counts up to OVER are made."""
    bar, low_bar, start = load(bars, HIGH_BAR), load(bars, LOW_BAR), 0
    while start < len(seating.hands):
        low = load(pool.lows, low_bits(seating.hands[start]))
        start, size = _write_run(pool, seating.hands, start, taken, has_low)
        for high, ceiling in enumerate((bar, bar + spread(1), spread(CLASH))):
            at_most = _count_under(pool.run, size, ceiling)
            add_to(counts.at_most, 3 * high + OVER, at_most)
            if has_low:
                add_to(counts.at_most, 3 * high + LEVEL, only(where_over(low_bar + spread(1), low), at_most))
                add_to(counts.at_most, 3 * high + UNDER, only(where_over(low_bar, low), at_most))
        weaker = spread(0)
        for kind in range(len(seating.ceilings)):
            at_most = _count_under(pool.run, size, spread(seating.ceilings[kind]))
            add_to(counts.kinds, kind, at_most - weaker)
            weaker = at_most


@inline
def _write_run(pool: Pool, hands: Ints, place: int, taken: int, has_low: bool) -> tuple[int, int]:
    """From this place on, skipping hands with a taken card. Returns the next place and the number written.

    Neighbours in the list mostly differ by one card, so the best of the cards that they share is kept.
    """
    highs, run, lows = pool.highs, pool.run, low_bits(hands[place])
    size, last, shared, shared_best = 0, 0, 0, spread(0)
    while size < RUN and place < len(hands):
        hand = hands[np.uint64(place)]
        if has_low and low_bits(hand) != lows:
            break
        place += 1
        if hand & taken:
            continue
        card, last = trailing_zeros(hand & ~last), hand
        if hand ^ 1 << card != shared:
            shared = hand ^ 1 << card
            shared_best = _best_of(highs, shared)
        store(run, size, _best_with(highs, card, shared, shared_best))
        size += 1
    return place, size


@inline
def _count_under(run: Ints, size: int, ceiling: Lanes) -> Lanes:
    count = spread(0)
    for row in range(size):
        count = count + only(where_over(ceiling, load(run, row)), spread(1))
    return count


@inline
def _up_to(at_most: Ints, high: int, low: int, lane: int) -> int:
    return at_most[high, low, lane] if high >= UNDER and low >= UNDER else 0


@inline
def _exactly(at_most: Ints, high: int, low: int, lane: int) -> int:
    with_this_high = _up_to(at_most, high, low, lane) - _up_to(at_most, high - 1, low, lane)
    with_worse_low = _up_to(at_most, high, low - 1, lane) - _up_to(at_most, high - 1, low - 1, lane)
    return with_this_high - with_worse_low


@inline
def _winners(leaders: int, swept: int, place: int) -> int:
    return leaders * (place <= LEVEL) | (place >= LEVEL) << swept


@kernel
def _settle(kind_of: Ints, counts: Counts, bars: Ints, swept: int, has_low: bool, runouts: Ints, sums: Sums) -> None:
    (by_set, kinds, by_card), (at_most, by_kind) = sums, counts
    for lane in range(LANES):
        if bars[HIGH_BAR, lane] == CLASH:
            continue
        if swept:
            kinds[kind_of[bars[FIRST_SEAT, lane]]] += at_most[OVER, OVER, lane]
        for kind in range(len(by_kind)):
            kinds[kind] += by_kind[kind, lane]
        for low in range(UNDER if has_low else OVER, OVER + 1):
            lows = _winners(bars[LOW_LEADERS, lane], swept, low) * has_low
            for high in range(3):
                deals = _exactly(at_most, high, low, lane)
                if deals:
                    highs = _winners(bars[HIGH_LEADERS, lane], swept, high)
                    add_showdown(by_set, highs, lows, deals)
                    for place in range(len(runouts)):
                        add_card(by_card, runouts[place, lane], share_of(0, highs, lows), deals)
