"""A spot's standard form: the least over all renamings of suits and orders of seats.

A simulation plays the form, with a seed that comes from it. So one link shows everyone the same figures, and neither
suits nor seat order move them. A seat's *key* is whatever a game can sort its seats by, equal only for equal seats.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeVar

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.playing_cards.deck import SWAPPED_CARDS, Cards

Key = TypeVar("Key", bound=tuple[Any, ...])


@dataclass(frozen=True)
class Standardised(Generic[Key]):
    board: list[int]
    dead: list[int]
    seats: list[Key]
    renamings: dict[int, list[Key]]  # each renaming that gives this form -> what the spot's seats become

    @classmethod
    def of(cls, board: Cards, dead: Cards, keys_under: Callable[[list[int]], list[list[Key]]]) -> Self:
        """`keys_under` takes some renamings, and gives for each seat what it becomes under each."""
        boards, deads = (np.sort(SWAPPED_CARDS[:, list(cards)]).tolist() for cards in (board, dead))
        tables = list(zip(boards, deads, strict=True))
        table = min(tables)
        swaps = [swap for swap, found in enumerate(tables) if found == table]
        keys = dict(zip(swaps, map(list, zip(*keys_under(swaps), strict=True)), strict=True))
        seats = min(map(sorted, keys.values()))
        return cls(*table, seats, {swap: found for swap, found in keys.items() if sorted(found) == seats})

    @property
    def _alike(self) -> Ints:
        """[the spot's seat, the form's seat] -> how many renamings make the one the other."""
        by_seat = zip(*self.renamings.values(), strict=True)
        return np.array([[keys.count(key) for key in self.seats] for keys in by_seat])

    @property
    def watched(self) -> int:
        """The form's seat that stands for the spot's first."""
        return int(np.flatnonzero(self._alike[0])[0])

    def by_own_seat(self, columns: Floats) -> Floats:
        """From rows for the form's seats. Those that it can't tell apart have equal chances, and pool their samples."""
        alike = self._alike
        return np.asarray(alike / alike.sum(axis=1, keepdims=True) @ columns)

    def by_own_card(self, columns: Floats) -> Floats:
        """From the watched seat's rows for the form's cards."""
        watched = self.seats[self.watched]
        swap = next(swap for swap, keys in self.renamings.items() if keys[0] == watched)
        return np.asarray(columns[SWAPPED_CARDS[swap]])
