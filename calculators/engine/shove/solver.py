"""An equilibrium by predictive regret matching.

Each hand at each decision keeps two regrets, for not having folded and for not having gone all in, and plays in
proportion to them, counting the latest round twice. Old regrets fade. The answer is the average play, with late rounds
weighing most. With more than two seats nothing guarantees that this settles, so the error is measured, and reported.
"""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

import numpy as np

from calculators.engine import effort
from calculators.engine.arrays import Floats
from calculators.engine.caches import remembered
from calculators.engine.holdem.course import push_fold
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.shove.gains import Game
from calculators.engine.shove.showdowns import CELLS, Reals
from calculators.engine.shove.table import Table
from calculators.engine.shove.tree import ALL_IN, Decision

ROUNDS = (150, 300, 600)  # the error is measured after each of these
GOOD_ENOUGH = 2e-4  # big blinds' worth a hand
THREE_WAY_EVERY, THREE_WAY_AT_FIRST = 4, 10  # rounds
FIRST_GUESS = 0.2
LEFTOVER = 0.02  # a frequency this near to never or always is a trace of the early rounds
PLAIN_GAIN = 0.02  # big blinds' worth; a hand that gains or loses more is not mixed

Locks = tuple[tuple[Decision, Range], ...]


class Solution(NamedTuple):
    """Everything is measured on `strategy` as it stands here."""

    strategy: Floats  # [decision, cell]
    gains: Reals  # [decision, cell], in big blinds' worth
    if_folded: Floats  # [decision, cell], in the unit of the payoffs
    chances: Floats  # [decision] -> that the hand gets there
    values: Floats  # [seat]
    exploitability: float


class _Learner:
    def __init__(self, game: Game, start: Reals, is_free: Floats) -> None:
        self._game, self._playing, self._is_free = game, start.astype(np.float32), is_free[:, None] > 0
        self._regrets = np.zeros((2, *start.shape), np.float32)  # [FOLD or ALL_IN, decision, cell]
        self._played, self._weight, self.rounds = np.zeros(start.shape), 0.0, 0

    def play_round(self) -> None:
        self.rounds += 1
        afresh = self.rounds < THREE_WAY_AT_FIRST or self.rounds % THREE_WAY_EVERY == 0
        gains = self._game.gains(self._playing, with_three_way=afresh)
        latest = np.array([-self._playing * gains, (1 - self._playing) * gains])
        self._regrets = np.maximum(self._regrets * (1 - 1 / (self.rounds**1.5 + 1)) + latest, 0)
        expected = np.maximum(self._regrets + latest, 0)
        both = expected.sum(axis=0)
        np.divide(expected[ALL_IN], both, out=self._playing, where=(both > 0) & self._is_free)
        self._played += float(self.rounds) ** 5 * self._playing
        self._weight += float(self.rounds) ** 5

    def tidy_average(self) -> Floats:
        average = self._played / self._weight
        gains = self._game.gains(average.astype(np.float32))
        rounded = np.where(abs(average - 0.5) > 0.5 - LEFTOVER, average.round(), average.round(2))
        is_plain = (abs(gains) > PLAIN_GAIN) & (abs(average - (gains > 0)) < 0.5)
        return np.where(self._is_free, np.where(is_plain, gains > 0, rounded), average.round(4))


@partial(remembered, size=16)  # picking another seat or hand solves nothing again
def solve(table: Table, locks: Locks = ()) -> Solution:
    """A locked decision is played as given, and everybody else adapts to it."""
    effort.heavy()
    game = Game(table)
    decisions = game.tree.decisions
    start, is_free = np.full((len(decisions), CELLS), FIRST_GUESS), np.ones(len(decisions))
    for decision, hands in locks:
        start[decisions.index(decision)], is_free[decisions.index(decision)] = hands.fill, 0
    if _is_plain_heads_up(table) and not locks:
        nash = push_fold.solve(min(table.stacks), table.ante)
        return _measured(game, np.array([nash.pushes.fill, nash.calls.fill]), is_free)

    learner, found = _Learner(game, start, is_free), []
    for rounds in ROUNDS:
        while learner.rounds < rounds:
            effort.checkpoint()
            learner.play_round()
        found.append(_measured(game, learner.tidy_average(), is_free))
        if found[-1].exploitability <= GOOD_ENOUGH:
            break
    return min(found, key=lambda solution: solution.exploitability)


def _is_plain_heads_up(table: Table) -> bool:
    """The course solves this game exactly, and one question has one answer."""
    has_extras = table.prizes or any(table.bounties) or table.bb_ante or table.forced
    return len(table.stacks) == 2 and table.small_blind == Fraction(1, 2) and not has_extras


def _measured(game: Game, strategy: Floats, is_free: Floats) -> Solution:
    """A seat acts at most once, so its best reply is a separate choice for each decision and hand."""
    gains = game.gains(strategy.astype(np.float32))
    chances, held = game.arrivals(strategy)
    reached = chances[: len(strategy)]
    missed = is_free * reached * (held * (np.maximum(gains, 0) - strategy * gains)).sum(axis=1)
    exploitability = float(np.bincount(game.tree.seat_of, missed).max(initial=0))
    return Solution(strategy, gains, game.if_folded(), reached, game.values(chances), exploitability)
