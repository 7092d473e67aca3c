"""Heads-up equity combo by combo, for the pages that show a sum row by row."""

from functools import cache

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.combos import COMBO_INDEX, COMBO_MASKS, HIGH, LOW, SWAPPED_COMBOS
from calculators.engine.holdem.evaluator import TABLES, Boards, Tables, joined, read_boards, strength_on
from calculators.engine.holdem.exact.postflop import list_runouts
from calculators.engine.holdem.exact.preflop import BOARDS, TO_MODEL, heads_up
from calculators.engine.holdem.ranges.model import CELL_OF, Range
from calculators.engine.holdem.spots.spot import make_spot
from calculators.engine.jit import kernel
from calculators.engine.playing_cards.deck import Cards


@cache
def preflop_equities() -> Floats:
    """[combo, combo], with 0 where they share a card."""
    by_model = (heads_up()[..., 0] + heads_up()[..., 1] / 2) / BOARDS
    return np.array([by_model[cell, SWAPPED_COMBOS[swap]] for cell, swap in zip(CELL_OF, TO_MODEL, strict=True)])


def preflop_against(versus: Range) -> tuple[Floats, Floats]:
    """For each combo: the weight of the range that it wins, and the weight that it can meet."""
    by_card = np.bincount(HIGH, versus.weights, 52) + np.bincount(LOW, versus.weights, 52)
    won = preflop_equities() @ versus.weights
    return won, (versus.combos - by_card[HIGH] - by_card[LOW] + versus.weights) * (won > 0)


def equity_by_rival(hand: Cards, versus: Range, board: Cards) -> tuple[Range, Floats]:
    """What is left of the range, and the hand's equity against each of its combos."""
    spot, combo = make_spot([Range.of_hand(hand), versus], board), COMBO_INDEX[hand[0], hand[1]]
    live = spot.seats[1]
    if not board:
        return live, preflop_equities()[combo]
    cards = np.ascontiguousarray(joined(board, list_runouts(spot).cards.T).T, np.uint8)
    masks, equities = (1 << cards.astype(np.int64)).sum(axis=0), np.zeros(len(COMBO_MASKS))
    equities[live.held] = _play_out(TABLES, read_boards(TABLES.grow, cards), masks, combo, live.held, COMBO_MASKS)
    return live, equities


@kernel
def _play_out(tables: Tables, boards: Boards, board_masks: Ints, combo: int, rivals: Ints, masks: Ints) -> Floats:
    halves, played = np.zeros(len(rivals), np.int64), np.zeros(len(rivals), np.int64)
    for board in range(len(board_masks)):
        row, suit, suited = boards.rows[board], boards.suits[board], boards.suited[board]
        own = strength_on(tables, row, suit, suited, combo)
        for place, rival in enumerate(rivals):
            theirs, possible = strength_on(tables, row, suit, suited, rival), masks[rival] & board_masks[board] == 0
            halves[place] += possible * ((own > theirs) + (own >= theirs))
            played[place] += possible
    return halves / (2 * played)
