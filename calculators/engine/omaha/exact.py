"""The choice of an exact method, by estimated work in units of about a nanosecond.

No estimate depends on the order of the seats, or else one order might be counted and another simulated.
"""

from collections.abc import Sequence
from itertools import combinations
from math import comb

import numpy as np

from calculators.engine import effort
from calculators.engine.arrays import Ints
from calculators.engine.holdem.evaluator import read_boards, weakest_strengths
from calculators.engine.holdem.lanes import LANES, aligned_zeros
from calculators.engine.holdem.spots.spot import NoLegalDealError
from calculators.engine.omaha.evaluator import tables
from calculators.engine.omaha.patterns import WHOLE_DECK, count_with_any_suits, list_hands
from calculators.engine.omaha.postflop import RUN, Pool, Seating, count_pool, grouped_by_lows
from calculators.engine.omaha.preflop import count_preflop
from calculators.engine.omaha.spot import Spot
from calculators.engine.omaha.sums import SplitTally, Sums, exact_tally, no_sums
from calculators.engine.playing_cards.deck import cards_outside, mask_of
from calculators.engine.playing_cards.ranking import STANDARD

BUDGET, LIGHT = 60_000_000, 20_000_000
BOARDS_COST, SEAT_BOARDS_COST = 220_000, 70_000  # of all the boards for one holding, and more for each of its seats
HOLDING_COST, CARD_COST, LOW_COST = 3_500, 5, 2  # on one pool: of a holding, a swept hand's card, and that hand's low
GROUPING_COST = 15  # of a swept hand in hi-lo, once
MOST_LISTED, MOST_TRIED = 1_250_000, 100_000  # hands of the swept seat, and holdings before clashes are taken out
LIGHT_LIST = 300_000  # a longer one is heavy for its memory, however soon it is swept


def count(spot: Spot) -> SplitTally | None:
    """None if no method fits the budget."""
    sums = _postflop(spot) if spot.board else _preflop(spot)
    if sums and not sums.kinds.any():
        raise NoLegalDealError
    return sums and exact_tally(spot, sums)


def _preflop(spot: Spot) -> Sums | None:
    cost = BOARDS_COST * (1 + spot.has_low) + SEAT_BOARDS_COST * len(spot.seats)
    holdings = _list_holdings(spot, _narrowest_first(spot), BUDGET // cost)
    if holdings is None:
        return None
    _announce(len(holdings) * cost)
    sums = no_sums(spot)
    count_preflop(tables(), holdings, WHOLE_DECK & ~mask_of(spot.dead), spot.has_low, sums)
    return sums


def _postflop(spot: Spot) -> Sums | None:
    *listed, swept = _narrowest_first(spot)
    if (width := count_with_any_suits(spot.seats[swept], spot.deck)) > MOST_LISTED:
        return None
    pools = -(-comb(spot.deck.bit_count(), 5 - len(spot.board)) // LANES)
    holdings = _list_holdings(spot, listed, BUDGET // (pools * HOLDING_COST))
    if holdings is None:
        return None
    if width > LIGHT_LIST:
        effort.heavy()
    hands = list_hands(spot.seats[swept], spot.deck)
    sweep_cost = HOLDING_COST + len(hands) * (CARD_COST * spot.size + LOW_COST * spot.has_low)
    work = pools * len(holdings) * sweep_cost + GROUPING_COST * len(hands) * spot.has_low
    if work > BUDGET:
        return None
    _announce(work)
    hands = grouped_by_lows(hands) if spot.has_low else hands
    ceilings = weakest_strengths(STANDARD)[1:] if swept == 0 else np.empty(0, np.int64)
    return _count_runouts(spot, Seating(holdings, swept, hands, spot.has_low, ceilings))


def _narrowest_first(spot: Spot) -> list[int]:
    keys = [(count_with_any_suits(seat, spot.deck), seat.suiting, seat.ranks, seat.cards) for seat in spot.seats]
    return sorted(range(len(keys)), key=keys.__getitem__)


def _announce(work: float) -> None:
    if work > LIGHT:
        effort.heavy()


def _list_holdings(spot: Spot, seats: Sequence[int], most: int) -> Ints | None:
    """[holding, seat] -> hand, for every legal way to fill these seats. None if there are more than `most`."""
    holdings = np.zeros((1, len(spot.seats)), np.int64)
    for seat in seats:
        if hand := spot.seats[seat].hand:
            holdings[:, seat] = mask_of(hand)
            continue
        if len(holdings) * count_with_any_suits(spot.seats[seat], spot.deck) > MOST_TRIED:
            return None
        hands = list_hands(spot.seats[seat], spot.deck)
        earlier, own = np.nonzero(holdings.sum(axis=1, keepdims=True) & hands == 0)
        if not len(own):
            raise NoLegalDealError
        holdings = holdings[earlier]
        holdings[:, seat] = hands[own]
    return holdings if len(holdings) <= most else None


def _count_runouts(spot: Spot, seating: Seating) -> Sums:
    unseen, known = cards_outside(~spot.deck), len(spot.board)
    boards = np.array([spot.board + runout for runout in combinations(unseen, 5 - known)], np.uint8)
    sums, highs, lows, run = no_sums(spot), aligned_zeros(52 * 52), aligned_zeros(256), aligned_zeros(RUN)
    for start in range(0, len(boards), LANES):
        effort.checkpoint()
        cards = np.ascontiguousarray(boards[start : start + LANES].T)
        pool = Pool(highs, lows, run, cards[known:])
        count_pool(tables(), pool, read_boards(tables().grow, cards), seating, sums)
    return sums
