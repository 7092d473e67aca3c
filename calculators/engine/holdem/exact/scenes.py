"""A scene is a whole board with the hands of the listed seats. The remaining seats are counted, not listed."""

from typing import NamedTuple

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.evaluator import Boards, Tables, strength_on
from calculators.engine.jit import kernel
from calculators.engine.winners import LOSE, SPLIT, TIE, WIN


class Scenes(NamedTuple):
    boards: Ints  # which board
    holdings: Ints  # which holding of the listed seats
    used: Ints  # mask of the cards that the counted seats can't hold
    bars: Ints  # the best listed strength, or 0 with no listed seats
    leaders: Ints  # the listed seats that have it, as bits
    firsts: Ints  # the kind of hand of the first listed seat


@kernel
def make_scenes(tables: Tables, boards: Boards, board_masks: Ints, combos: Ints, masks: Ints, seats: Ints) -> Scenes:
    found = np.zeros((6, len(board_masks) * len(masks)), np.int64)
    count = 0
    for board in range(len(board_masks)):
        for holding in range(len(masks)):
            if board_masks[board] & masks[holding]:
                continue
            bar = leaders = first = 0
            for place in range(len(seats)):
                combo = combos[holding, place]
                strength = strength_on(tables, boards.rows[board], boards.suits[board], boards.suited[board], combo)
                leaders = leaders * (strength <= bar) | (strength >= bar) << seats[place]
                bar = max(bar, strength)
                first = first if place else tables.kinds[strength]
            for line, value in enumerate((board, holding, board_masks[board] | masks[holding], bar, leaders, first)):
                found[line, count] = value
            count += 1
    return Scenes(
        found[0][:count], found[1][:count], found[2][:count], found[3][:count], found[4][:count], found[5][:count]
    )


@kernel
def settle_scenes(scenes: Scenes, outcomes: Floats, counted: Ints, boards: int, seats: int) -> Floats:
    """Columns by [board, seat]. An outcome has a bit for each counted seat that wins, and a top bit for the leaders."""
    columns = np.zeros((boards, seats, 4))
    for scene in range(len(outcomes)):
        for outcome in range(1, outcomes.shape[1]):
            weight = outcomes[scene, outcome]
            if not weight:
                continue
            winners = scenes.leaders[scene] * (outcome >> len(counted))
            for place in range(len(counted)):
                winners |= (outcome >> place & 1) << counted[place]
            size = 0
            for seat in range(seats):
                size += winners >> seat & 1
            for seat in range(seats):
                column = LOSE if not winners >> seat & 1 else WIN if size == 1 else TIE
                columns[scenes.boards[scene], seat, column] += weight
                if column == TIE:
                    columns[scenes.boards[scene], seat, SPLIT] += weight / size
    return columns
