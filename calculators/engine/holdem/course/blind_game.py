"""The small blind's push and the big blind's call as a game over the 169 hands, and its equilibrium.

The equilibrium is a linear programme over how often the small blind pushes each hand. For each of the big blind's
hands, the small blind gives up whatever calling would gain; the prices of those constraints are the calling
frequencies.

From the equilibrium of a nearby stack, only the closest decisions need be left open, which makes a far smaller
programme. Its solution solves the whole game if no other hand would then rather change; any that would is opened too.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linprog

from calculators.engine.arrays import Floats
from calculators.engine.holdem.exact.by_combo import preflop_equities
from calculators.engine.holdem.ranges.model import CELL_OF, CELL_SIZES

SMALL_BLIND = Fraction(1, 2)
RIVAL_HANDS = 1225
OPEN_HANDS = 12  # for each player, at first

Cells = NDArray[np.bool_]


class Rates(NamedTuple):
    pushes: Floats
    calls: Floats


@cache
def matchups() -> tuple[Floats, Floats]:
    """By [cell, cell]: the pairs of combos that can meet, and the first's summed equity in them."""
    in_cell = np.eye(169)[CELL_OF]
    equities = preflop_equities()
    return in_cell.T @ (equities > 0) @ in_cell, in_cell.T @ equities @ in_cell


def meetings_with(rates: Floats) -> Floats:
    """By cell, the chance that the rival holds a hand of these and plays it."""
    return rates @ matchups()[0] / (RIVAL_HANDS * CELL_SIZES)


@dataclass(frozen=True)
class Game:
    """Amounts are summed over a cell's combos."""

    steals: Floats  # by the pushing cell: what a push gains over a fold if it is never called
    calling: Floats  # by [pushing cell, calling cell]: how much of that a call takes back

    @classmethod
    def at(cls, stack: Fraction, ante: Fraction) -> "Game":
        meetings, won = matchups()
        calling = meetings * float((stack + 1 + ante) / RIVAL_HANDS) - won * float(2 * stack / RIVAL_HANDS)
        return cls(float(1 + SMALL_BLIND + 2 * ante) * CELL_SIZES.astype(float), calling)

    def gains(self, rates: Rates) -> tuple[Floats, Floats]:
        """Of pushing and of calling, over folding, for each deal of a hand: a call gains only when there is a push."""
        return (self.steals - self.calling @ rates.calls) / CELL_SIZES, rates.pushes @ self.calling / CELL_SIZES

    def gain_of(self, rates: Rates) -> float:
        """The small blind's, over always folding."""
        return float(np.average(rates.pushes * self.gains(rates)[0], weights=CELL_SIZES))

    def equilibrium(self) -> Rates:
        every = np.ones(169, bool)
        return self._solve(Rates(np.zeros(169), np.zeros(169)), every, every)

    def equilibrium_near(self, rates: Rates) -> Rates:
        """The masks are by [player, cell]."""
        is_mixed = np.array(rates) % 1 > 0
        is_open = is_mixed | [_closest(gains) for gains in self.gains(rates)]
        while True:
            rates = self._solve(rates, *is_open)
            best_replies = np.array(self.gains(rates)) > 0
            would_change = ~is_open & (np.array(rates) != best_replies)
            if not would_change.any():
                return rates
            is_open |= would_change

    def _solve(self, rates: Rates, open_pushes: Cells, open_calls: Cells) -> Rates:
        """The hands that aren't open keep their rates."""
        pushes, calls = rates.pushes * ~open_pushes, rates.calls * ~open_calls
        pushers, callers = int(open_pushes.sum()), int(open_calls.sum())
        solution = linprog(
            np.concatenate([(self.calling @ calls - self.steals)[open_pushes], np.ones(callers)]),
            A_ub=np.hstack([self.calling[open_pushes][:, open_calls].T, -np.eye(callers)]),
            b_ub=-(pushes @ self.calling)[open_calls],
            bounds=[(0, 1)] * pushers + [(0, None)] * callers,
            method="highs-ds",
            options={"presolve": False},
        )
        assert solution.x is not None, solution.message
        pushes[open_pushes], calls[open_calls] = solution.x[:pushers], -solution.ineqlin.marginals
        return Rates(*(np.clip(played, 0, 1).round(9) + 0 for played in (pushes, calls)))


def _closest(gains: Floats) -> Cells:
    return np.asarray(abs(gains) <= np.sort(abs(gains))[OPEN_HANDS - 1])
