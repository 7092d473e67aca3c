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
def _by_model() -> Floats:
    """[starting hand's model, combo]. It is kept in place of the whole table, which is eight times its size."""
    return (heads_up()[..., 0] + heads_up()[..., 1] / 2) / BOARDS


def preflop_equity_of(combo: int) -> Floats:
    """Against each combo, with 0 where they share a card."""
    equities: Floats = _by_model()[CELL_OF[combo], SWAPPED_COMBOS[TO_MODEL[combo]]]
    return equities


def preflop_equities() -> Floats:
    """[combo, combo]."""
    return np.array([preflop_equity_of(combo) for combo in range(len(CELL_OF))])


def preflop_against(versus: Range) -> tuple[Floats, Floats]:
    """For each combo: the weight of the range that it wins, and the weight that it can meet."""
    by_card = np.bincount(HIGH, versus.weights, 52) + np.bincount(LOW, versus.weights, 52)
    by_swap = np.zeros(SWAPPED_COMBOS.shape)
    np.put_along_axis(by_swap, SWAPPED_COMBOS, versus.weights[None], axis=1)
    won = (_by_model() @ by_swap.T)[CELL_OF, TO_MODEL]
    return won, (versus.combos - by_card[HIGH] - by_card[LOW] + versus.weights) * (won > 0)


def equity_by_rival(hand: Cards, versus: Range, board: Cards) -> tuple[Range, Floats]:
    """What is left of the range, and the hand's equity against each of its combos."""
    spot, combo = make_spot([Range.of_hand(hand), versus], board), COMBO_INDEX[hand[0], hand[1]]
    live = spot.seats[1]
    if not board:
        return live, preflop_equity_of(combo)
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
