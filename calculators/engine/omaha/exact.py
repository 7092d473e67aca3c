"""The choice of an exact method, by estimated work in units of about a nanosecond."""

from collections.abc import Sequence
from itertools import combinations
from math import comb

import numpy as np

from calculators.engine import effort
from calculators.engine.arrays import Ints
from calculators.engine.holdem.evaluator import read_boards
from calculators.engine.holdem.lanes import LANES, aligned_zeros
from calculators.engine.holdem.spots.spot import NoLegalDealError
from calculators.engine.omaha.evaluator import tables
from calculators.engine.omaha.patterns import WHOLE_DECK, Pattern, count_with_any_suits, list_hands
from calculators.engine.omaha.postflop import Pool, Seating, count_pool
from calculators.engine.omaha.preflop import count_preflop
from calculators.engine.omaha.spot import Spot
from calculators.engine.omaha.sums import SplitTally, Sums, exact_tally, no_sums
from calculators.engine.playing_cards.deck import cards_outside, mask_of
from calculators.engine.playing_cards.ranking import Kind

BUDGET, LIGHT = 100_000_000, 20_000_000
BOARDS_COST, SEAT_BOARDS_COST = 150_000, 50_000  # of all the boards for one holding, and more for each of its seats
HOLDING_COST, CARD_COST = 4_000, 3  # on one pool: of a holding, and of each card of a swept hand
MOST_LISTED, MOST_TRIED = 1_250_000, 300_000  # hands of the swept seat, and holdings before clashes are taken out


def count(spot: Spot) -> SplitTally | None:
    """None if no method fits the budget."""
    sums = _postflop(spot) if spot.board else _preflop(spot)
    if sums and not sums.kinds.any():
        raise NoLegalDealError
    return sums and exact_tally(spot, sums)


def _preflop(spot: Spot) -> Sums | None:
    cost = BOARDS_COST * (1 + spot.has_low) + SEAT_BOARDS_COST * len(spot.seats)
    holdings = _list_holdings(spot.seats, spot.deck, BUDGET // cost)
    if holdings is None:
        return None
    _announce(len(holdings) * cost)
    sums = no_sums(spot)
    count_preflop(tables(), holdings, WHOLE_DECK & ~mask_of(spot.dead), spot.has_low, sums)
    return sums


def _postflop(spot: Spot) -> Sums | None:
    widths = [count_with_any_suits(seat, spot.deck) for seat in spot.seats]
    swept = max(reversed(range(len(widths))), key=widths.__getitem__)
    pools = -(-comb(spot.deck.bit_count(), 5 - len(spot.board)) // LANES)
    others = [seat for place, seat in enumerate(spot.seats) if place != swept]
    if widths[swept] > MOST_LISTED:
        return None
    holdings = _list_holdings(others, spot.deck, BUDGET // (pools * HOLDING_COST))
    if holdings is None:
        return None
    hands = list_hands(spot.seats[swept], spot.deck)
    passes = 1 + spot.has_low / 2 + (swept == 0)
    work = pools * len(holdings) * (HOLDING_COST + len(hands) * spot.size * CARD_COST * passes)
    if work > BUDGET:
        return None
    _announce(work)
    weakest = np.searchsorted(tables().kinds, np.arange(0 if swept else len(Kind)))
    seating = Seating(np.insert(holdings, swept, 0, axis=1), swept, hands, spot.size, spot.has_low, weakest)
    return _count_runouts(spot, seating)


def _announce(work: float) -> None:
    if work > LIGHT:
        effort.heavy()


def _list_holdings(seats: Sequence[Pattern], deck: int, most: int) -> Ints | None:
    """[holding, seat] -> hand, for every legal way to fill these seats. None if there are more than `most`."""
    holdings = np.zeros((1, 0), np.int64)
    for seat in seats:
        if len(holdings) * count_with_any_suits(seat, deck) > MOST_TRIED:
            return None
        hands = list_hands(seat, deck)
        earlier, own = np.nonzero(holdings.sum(axis=1, keepdims=True) & hands == 0)
        if not len(own):
            raise NoLegalDealError
        holdings = np.column_stack([holdings[earlier], hands[own]])
    return holdings if len(holdings) <= most else None


def _count_runouts(spot: Spot, seating: Seating) -> Sums:
    unseen, known = cards_outside(~spot.deck), len(spot.board)
    boards = np.array([spot.board + runout for runout in combinations(unseen, 5 - known)], np.uint8)
    sums, highs, lows = no_sums(spot), aligned_zeros(52 * 52), aligned_zeros(256)
    for start in range(0, len(boards), LANES):
        effort.checkpoint()
        cards = np.ascontiguousarray(boards[start : start + LANES].T)
        pool = Pool(highs, lows, cards[known:])
        count_pool(tables(), pool, read_boards(tables().grow, cards), seating, sums)
    return sums
