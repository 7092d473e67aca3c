"""What every hand gains by going all in, at every decision, when the others play given strategies.

Cards are removed a pair of seats at a time. A hand changes the chance of each other seat's choice, exactly. The other
way round, each choice *tilts* what the rest hold: after five folds, the blinds have more aces. So does the board; see
bunching.py.
"""

from typing import Any

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.ranges.model import CELL_OF, CELL_SIZES
from calculators.engine.holdem.ranges.starting_hands import top_combos
from calculators.engine.jit import inline, kernel
from calculators.engine.shove.bunching import Bunching
from calculators.engine.shove.endings import payoffs
from calculators.engine.shove.showdowns import CELLS, Outlook, Reals, ThreeWay, TwoWay, dealt_beside
from calculators.engine.shove.table import Table
from calculators.engine.shove.tree import ALL_IN, FOLD, Tree, tree_of

SLIP = 1e-5  # how often a seat is taken to leave its strategy, so that a spot that never comes has an answer too
SLIPS_IN_WITH = 5  # percent of hands
COMBOS = CELL_SIZES.astype(np.float32)


class _Showdowns:
    """The finals with one number of players."""

    def __init__(self, tree: Tree, changes: list[Floats], players: int) -> None:
        self.finals = np.flatnonzero([len(final) == players for final in tree.finals])
        self.seats = np.array([tree.finals[final] for final in self.finals])
        self.pushes, self.folds = np.take_along_axis(tree.taken[self.finals], self.seats, 1), tree.taken[self.finals]
        np.put_along_axis(self.folds, self.seats, len(tree.decisions), 1)
        self.payoffs = np.array([changes[final].T for final in self.finals], np.float32)  # [final, seat, order]
        own = np.take_along_axis(self.payoffs, self.seats[..., None], 1)
        self.model = TwoWay(own) if players == 2 else ThreeWay(own)
        self.bunching = Bunching(own)

    def outlook(self, pushed: Reals, tilts: Reals) -> Outlook:
        tilt = tilts[FOLD, self.folds].prod(axis=1)
        ranges = pushed[self.pushes] * tilt[:, None]
        ranges /= ranges.sum(axis=2, keepdims=True)
        return self.bunching.corrected(self.model.outlook(ranges), ranges, tilt)


class Game:
    """A strategy is [decision, cell] -> how often that hand goes all in. Call `gains` first: the rest goes by it."""

    def __init__(self, table: Table) -> None:
        self.tree = tree = tree_of(len(table.stacks), table.forced)
        self._payoffs = payoffs(table, tree.finals)
        # In big blinds' worth. Single precision holds a change of stack better than the stack.
        self._base, self._worth = self._payoffs[0][0], float(table.big_blind_worth)
        changes = [(each - self._base) / self._worth for each in self._payoffs]
        sizes = sorted({len(final) for final in tree.finals} - {1})
        self._showdowns = {players: _Showdowns(tree, changes, players) for players in sizes}
        self._slips_in = SLIP * np.isin(np.arange(CELLS), CELL_OF[top_combos(SLIPS_IN_WITH)]).astype(np.float32)
        self._chances: dict[int, Floats] = {}  # players -> [showdown, order]
        # Both have a last row for a seat that had no decision.
        self._pushed = np.tile(COMBOS, (len(tree.decisions) + 1, 1))
        self._tilts = np.ones((2, *self._pushed.shape), np.float32)  # [FOLD or ALL_IN, decision, cell]
        # [seat, node, its cell] -> mean change from there on. A final with no showdown keeps its first value.
        self._values = np.zeros((len(table.stacks), len(tree.decisions) + len(tree.finals), CELLS), np.float32)
        self._values[:, len(tree.decisions) :] = np.array([each[0] for each in changes]).T[..., None]

    def gains(self, strategy: Reals, *, with_three_way: bool = True) -> Reals:
        """[decision, cell], in big blinds' worth. Three-way showdowns are most of the work, and may be skipped."""
        strategy = np.float32(1 - 2 * SLIP) * strategy + self._slips_in
        goes_in = strategy @ dealt_beside()  # [decision, somebody else's cell]
        usually = goes_in.mean(axis=1, keepdims=True)
        self._pushed[:-1] = strategy * COMBOS
        self._tilts[ALL_IN, :-1], self._tilts[FOLD, :-1] = goes_in / usually, (1 - goes_in) / (1 - usually)
        for players in self._showdowns:
            if players == 2 or with_three_way:
                self._settle(players)
        return _work_back(self.tree.seat_of, self.tree.after, strategy, goes_in, self._tilts, COMBOS, self._values)

    def _settle(self, players: int) -> None:
        showdowns = self._showdowns[players]
        by_hand, self._chances[players] = showdowns.outlook(self._pushed, self._tilts)
        nodes = len(self.tree.decisions) + showdowns.finals
        on_average = showdowns.payoffs @ self._chances[players][..., None].astype(np.float32)
        self._values[:, nodes] = on_average.swapaxes(0, 1)
        self._values[showdowns.seats, nodes[:, None]] = by_hand

    def if_folded(self) -> Floats:
        """[decision, cell] -> the seat's mean payoff after a fold."""
        seats = self.tree.seat_of
        return np.asarray(self._base[seats, None] + self._worth * self._values[seats, self.tree.after[:, FOLD]])

    def arrivals(self, strategy: Reals) -> tuple[Floats, Floats]:
        """The chance of each node, and by [decision, cell] the chance of each hand there."""
        nodes = self._values.shape[1]
        chances, held = np.zeros(nodes), np.tile(CELL_SIZES / CELL_SIZES.sum(), (nodes, 1))
        chances[0] = 1
        for decision, after in enumerate(self.tree.after):
            goes_in = min(held[decision] @ strategy[decision], 1) if strategy[decision].min() < 1 else 1
            chances[after] = chances[decision] * np.array([1 - goes_in, goes_in])
            tilted = held[decision] * self._tilts[:, decision]
            held[after] = tilted / tilted.sum(axis=1, keepdims=True)
        return chances, held[: len(strategy)]

    def values(self, chances: Floats) -> Floats:
        """Each seat's mean payoff, from the chance of each node."""
        by_final = np.array([each[0] for each in self._payoffs])
        for players, showdowns in self._showdowns.items():
            for final, by_order in zip(showdowns.finals, self._chances[players], strict=True):
                by_final[final] = by_order @ self._payoffs[final]
        return np.asarray(chances[len(self.tree.decisions) :] @ by_final)


@kernel
def _work_back(
    seat_of: Ints, after: Ints, strategy: Reals, goes_in: Reals, tilts: Reals, combos: Reals, values: Reals
) -> Reals:
    gains, tilted = np.empty_like(strategy), np.empty_like(values[0])
    for seat in range(len(values)):
        _tilt_by_others(seat, seat_of, after, tilts, tilted)
        own = values[seat]
        for node in range(len(seat_of) - 1, -1, -1):
            if_fold, if_in = own[after[node, FOLD]], own[after[node, ALL_IN]]
            if seat_of[node] > seat:
                shift = _odds_shift(strategy[node], combos, tilted[node])
                for cell in range(CELLS):
                    odds = shift * goes_in[node, cell]
                    chance = odds / (odds + np.float32(1) - goes_in[node, cell])
                    own[node, cell] = if_fold[cell] + chance * (if_in[cell] - if_fold[cell])
            elif seat_of[node] == seat:
                for cell in range(CELLS):
                    gains[node, cell] = if_in[cell] - if_fold[cell]
    return gains


@inline
def _tilt_by_others(seat: int, seat_of: Ints, after: Ints, tilts: Reals, tilted: Reals) -> None:
    """Fill in [node, cell]. The seat's own choice says nothing that its hand doesn't."""
    tilted[0] = 1
    for node in range(len(seat_of)):
        for choice in (FOLD, ALL_IN):
            before, tilt = tilted[node], tilts[choice, len(seat_of) if seat_of[node] == seat else node]
            then = tilted[after[node, choice]]
            for cell in range(CELLS):
                then[cell] = before[cell] * tilt[cell]


@inline
def _odds_shift(strategy: Reals, combos: Reals, tilt: Reals) -> Any:
    """What a tilt does to the odds that a seat goes all in."""
    pushed = folded = tilted_pushed = tilted_folded = np.float32(0)
    for cell in range(CELLS):
        push, fold = combos[cell] * strategy[cell], combos[cell] * (np.float32(1) - strategy[cell])
        pushed, tilted_pushed = pushed + push, tilted_pushed + push * tilt[cell]
        folded, tilted_folded = folded + fold, tilted_folded + fold * tilt[cell]
    return (tilted_pushed / pushed) / (tilted_folded / folded)
