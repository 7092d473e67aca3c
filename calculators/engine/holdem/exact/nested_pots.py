"""Nested pots, by listing the hands of every seat: those that are out of a pot still hold their cards."""

from collections.abc import Sequence

import numpy as np

from calculators.engine import effort
from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.combos import COMBO_MASKS, HIGH, LOW
from calculators.engine.holdem.evaluator import TABLES, Boards, joined, read_boards
from calculators.engine.holdem.exact.known_hands import count_boards
from calculators.engine.holdem.exact.listing import Holdings, list_holdings
from calculators.engine.holdem.exact.postflop import list_runouts
from calculators.engine.holdem.exact.preflop import MAX_HOLDINGS, distinct_by_suit
from calculators.engine.holdem.spots.contests import Contest, columns_of, empty_sums, show_down
from calculators.engine.holdem.spots.spot import Spot
from calculators.engine.playing_cards.deck import mask_of
from calculators.engine.winners import settle

MOST_COUNTS = 160  # before the flop: holdings distinct by suit, times pots
MOST_HANDS_SHOWN, MOST_LISTED_HANDS = 6_000_000, 450_000  # from the flop on: over all runouts, and held in memory
LIGHT_COUNTS, LIGHT_LISTED_HANDS = 60, 100_000
DEALS_AT_ONCE = 20_000


def count_nested(spot: Spot, sizes: Sequence[int]) -> list[Contest] | None:
    """For the pots between the first so many seats, `sizes` rising. None if there are too many deals to list."""
    return _from_the_flop_on(spot, np.array(sizes)) if spot.board else _before_the_flop(spot, sizes)


def _before_the_flop(spot: Spot, sizes: Sequence[int]) -> list[Contest] | None:
    holdings = list_holdings(spot.seats, MAX_HOLDINGS)
    distinct = holdings and distinct_by_suit(spot, holdings, MOST_COUNTS // len(sizes))
    if not distinct:
        return None
    if len(distinct) * len(sizes) > LIGHT_COUNTS:
        effort.heavy()
    return [Contest(settle(_boards_by_winners(spot, distinct, size))) for size in sizes]


def _boards_by_winners(spot: Spot, holdings: dict[tuple[int, ...], float], size: int) -> Floats:
    wins = np.zeros(1 << size)
    for holding, weight in holdings.items():
        combos = np.array(holding)
        wins += weight * count_boards(TABLES, combos[:size], int(COMBO_MASKS[combos].sum()) | mask_of(spot.dead))[0]
    return wins


def _from_the_flop_on(spot: Spot, sizes: Ints) -> list[Contest] | None:
    cards = np.ascontiguousarray(joined(spot.board, list_runouts(spot).cards.T).T, np.uint8)
    runouts, seats = cards.shape[1], len(spot.seats)
    holdings = list_holdings(spot.seats, min(MOST_HANDS_SHOWN // runouts, MOST_LISTED_HANDS) // seats)
    if holdings is None:
        return None
    if holdings.combos.size > LIGHT_LISTED_HANDS:
        effort.heavy()
    sums = _play_every_deal(holdings, cards, sizes)
    return [Contest(columns_of(sums[pot], size)) for pot, size in enumerate(sizes)]


def _play_every_deal(holdings: Holdings, cards: Ints, sizes: Ints) -> Floats:
    boards, board_masks = read_boards(TABLES.grow, cards), (1 << cards.astype(np.int64)).sum(axis=0)
    sums, step = empty_sums(sizes), max(1, DEALS_AT_ONCE // len(board_masks))
    hands = np.stack([HIGH[holdings.combos.T], LOW[holdings.combos.T]], axis=1).reshape(-1, len(holdings.masks))
    for start in range(0, len(holdings.masks), step):
        part = slice(start, start + step)
        weights = holdings.weights[part, None] * (holdings.masks[part, None] & board_masks == 0)
        repeated = Boards(*(np.tile(each, len(weights)) for each in boards))
        show_down(TABLES, repeated, hands[:, part].repeat(len(board_masks), axis=1), weights.ravel(), sizes, sums)
    return sums
