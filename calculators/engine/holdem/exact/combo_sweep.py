"""The sweep of `sweep`, with the sums kept apart for each combo of the first range and for each runout."""

from typing import NamedTuple

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.combos import COMBOS, HIGH, LOW, combos_outside
from calculators.engine.holdem.evaluator import TABLES, Boards, Tables, joined, read_boards
from calculators.engine.holdem.exact import sweep
from calculators.engine.holdem.exact.sweep import WIDTH, Entries, avoiding
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.jit import inline, kernel
from calculators.engine.playing_cards.deck import Cards, cards_outside, mask_of

WON, LOST = range(2)


class Swept(NamedTuple):
    """The second range's weight that is beaten and that wins, summed over the runouts. A tie counts half in each."""

    by_combo: Floats  # [combo, WON or LOST]
    by_card: Floats  # [card to come, WON or LOST], for the whole of the range that was asked for


def sweep_combos(wanted: Range, second: Range, board: Cards, dead: Cards, whole: Range) -> Swept:
    """For each combo of `wanted`. `whole` holds no other combos, and neither range has a card that is out."""
    runouts = _runouts(board, dead)
    cards = np.ascontiguousarray(joined(board, runouts).T, np.uint8)
    boards, used = read_boards(TABLES.grow, cards), (1 << cards.astype(np.int64)).sum(axis=0)
    looks, held = sweep.looks_of(boards), sweep.entry_combos(wanted, second)
    entries = sweep.entries_of(wanted, second)._replace(first=(wanted.weights[held] != 0).astype(np.float64))
    sums, by_runout = _sweep(
        TABLES, entries, boards, used, looks, np.argsort(looks, kind="stable"), whole.weights[held]
    )
    by_combo, by_card = np.zeros((len(COMBOS), 2)), np.zeros((52, 2))
    by_combo[held] = sums
    for column in runouts.T:
        np.add.at(by_card, column, by_runout)
    return Swept(by_combo, by_card)


def _runouts(board: Cards, dead: Cards) -> Ints:
    """[runout, card to come]"""
    out = mask_of(board + dead)
    if len(board) == 3:
        return np.stack([HIGH, LOW], axis=1)[combos_outside(out)]
    return np.array(cards_outside(out), np.uint8)[:, None] if len(board) == 4 else np.zeros((1, 0), np.uint8)


def meetings(hands: Range) -> Floats:
    """For each combo: the weight of these hands that share no card with it."""
    pairs = hands.as_matrix()
    weights, by_card = pairs[HIGH, LOW], pairs.sum(axis=0)
    return np.asarray((weights.sum() - by_card[HIGH] - by_card[LOW] + weights) * (hands.combos / weights.sum()))


@kernel
def _sweep(
    tables: Tables, entries: Entries, boards: Boards, used: Ints, looks: Ints, order: Ints, whole: Floats
) -> tuple[Floats, Floats]:
    count = len(entries.masks)
    firsts, seconds = sweep.ends_of(entries)
    sums, by_runout = np.zeros((count, 2)), np.zeros((len(used), 2))
    levels, places, table = sweep.empty_levels(count), sweep.empty_places(count), sweep.aligned((count + 3) * WIDTH)
    live, weights = np.empty(count), np.empty(count, np.int64)
    first_hands = places.rows[:firsts], entries.high, entries.low, live, weights
    second_hands = places.rows[seconds:], entries.high[seconds:], entries.low[seconds:], weights[seconds:]
    last_look = last_row = -1
    for runout in order:
        if looks[runout] != last_look:
            last_look = looks[runout]
            sweep.evaluate(tables, entries, boards, runout, levels.strengths, places)
            sweep.number(levels)
            last_row = sweep.place_beside_bar(np.uint16(0), levels, places)
        sweep.weigh_live(entries, used[runout], live, weights)
        sweep.tabulate(table, last_row, second_hands)
        by_runout[runout, WON], by_runout[runout, LOST] = _credit(table, last_row, first_hands, whole, sums)
    return sums, by_runout


@inline
def _credit(
    table: Ints, last_row: int, hands: tuple[Ints, Ints, Ints, Floats, Ints], whole: Floats, sums: Floats
) -> tuple[float, float]:
    rows, high, low, live, weights = hands
    all_won = all_lost = 0.0
    for entry in range(len(rows)):
        row, one, other = rows[entry], high[entry], low[entry]
        # The second range's own ab was taken away twice from the rows that include it, so it is added back.
        beaten = avoiding(table, row, one, other)
        not_above = avoiding(table, row + WIDTH, one, other) + weights[entry]
        possible = avoiding(table, last_row, one, other) + weights[entry]
        won, lost = live[entry] * (beaten + not_above), live[entry] * (2 * possible - beaten - not_above)
        sums[entry, WON] += won
        sums[entry, LOST] += lost
        all_won, all_lost = all_won + whole[entry] * won, all_lost + whole[entry] * lost
    return all_won, all_lost
