"""Every decision at a table, and where each choice leads. Nobody acts twice, so a path is the set of seats all in."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from calculators.engine.arrays import Ints
from calculators.engine.caches import remembered
from calculators.engine.shove.table import MOST_ALL_IN, Seats

FOLD, ALL_IN = 0, 1


class Decision(NamedTuple):
    seat: int
    facing: Seats  # with those that the blinds put all in, wherever they sit


class Tree(NamedTuple):
    """Nodes are numbered through the decisions, each before those that it leads to, and on through the finals."""

    decisions: tuple[Decision, ...]  # by seat, and then by how many are in
    finals: tuple[Seats, ...]  # who is left when all have acted, the fewest first
    seat_of: Ints  # [decision]
    after: Ints  # [decision, FOLD or ALL_IN] -> node
    taken: Ints  # [final, seat] -> the decision that it took on the way, or one past the last if it took none


@remembered
def tree_of(seats: int, forced: Seats) -> Tree:
    free = [seat for seat in range(seats) if seat not in forced]
    big_blind = seats - 1

    def joined_by(candidates: list[int], most: int) -> list[Seats]:
        groups = (group for size in range(most - len(forced) + 1) for group in combinations(candidates, size))
        return [tuple(sorted(forced + group)) for group in groups]

    situations = (Decision(seat, facing) for place, seat in enumerate(free) for facing in joined_by(free[:place], 2))
    decisions = tuple(each for each in situations if each != (big_blind, ()))  # left alone, the big blind just wins
    finals = tuple(filter(None, joined_by(free, MOST_ALL_IN)))
    numbers = {node: number for number, node in enumerate(decisions + finals)}

    def next_node(seat: int, all_in: Seats) -> int:
        next_seat = next((each for each in free if each > seat), seats)
        return numbers.get(Decision(next_seat, all_in), numbers[all_in or (big_blind,)])

    def taken(final: Seats, seat: int) -> int:
        facing = tuple(each for each in final if each < seat or each in forced)
        return numbers.get(Decision(seat, facing), len(decisions))

    after = [[next_node(seat, facing), next_node(seat, tuple(sorted((*facing, seat))))] for seat, facing in decisions]
    return Tree(
        decisions,
        finals,
        np.array([seat for seat, _ in decisions], np.int64),
        np.array(after, np.int64).reshape(-1, 2),
        np.array([[taken(final, seat) for seat in range(seats)] for final in finals]),
    )
