"""Counting the hands that meet conditions on groups of cards.

Go through the groups one at a time, keeping only what the conditions can still tell apart: each open condition's
count up to its threshold, and which ways are still alive. Hands alike in that share a state. Then go back through
the states, counting the ways to finish well as a polynomial in the number of cards taken. Every term is
positive, so the floats lose no digits and an impossible hand counts exactly 0.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

import numpy as np

from calculators.engine.arrays import Flags, Floats, Ints
from calculators.engine.chance import uncertain
from calculators.engine.errors import EngineError

# A state holds each condition's count so far, FAILED throughout a way that has failed, or WON throughout.
FAILED, WON = -1, -2


class TooIntricateError(EngineError):
    pass


@dataclass(frozen=True)
class Condition:
    """The hand has from `least` to `most` cards of these groups together; None is no upper limit."""

    groups: tuple[int, ...]
    least: int
    most: int | None


Way = Sequence[Condition]


@dataclass(frozen=True)
class States:
    """For each group: [state, cards taken] -> next state. The last column stands for that many or more."""

    steps: Sequence[Ints]
    succeeds: Ints  # by final state
    most_cards: int

    def finishes(self, counts: Sequence[int], outcome: bool = True) -> Floats:
        """The ways to take 0, 1, … cards from the groups with this outcome."""
        size = self.most_cards + 1
        shift = np.arange(size) - np.arange(size)[:, None]
        ways = np.zeros((len(self.succeeds), size))
        ways[:, 0] = self.succeeds == outcome
        for following, count in zip(self.steps[::-1], counts[::-1], strict=True):
            choices, last = np.array([comb(count, taken) for taken in range(size)], float), following.shape[1] - 1
            earlier = ways[following[:, last]] @ (choices[shift] * (shift >= last))
            for taken in range(min(last, count + 1)):
                earlier[:, taken:] += choices[taken] * ways[following[:, taken], : size - taken]
            ways = earlier
        return np.asarray(ways[0])

    def hands(self, counts: Sequence[int], deck: int, outcome: bool = True) -> Floats:
        """By the number of cards drawn from the whole deck."""
        rest = [float(comb(deck - sum(counts), taken)) for taken in range(self.most_cards + 1)]
        return np.asarray(np.convolve(self.finishes(counts, outcome), rest)[: self.most_cards + 1], float)

    def chances(self, counts: Sequence[int], deck: int) -> list[float]:
        pairs = zip(self.hands(counts, deck).tolist(), self.hands(counts, deck, False).tolist(), strict=True)
        return [uncertain(good / (good + bad)) if good and bad else float(not bad) for good, bad in pairs]


class _Conditions:
    """The conditions of all the ways, as arrays with a column for each."""

    def __init__(self, ways: Sequence[Way], groups: int, most_cards: int) -> None:
        conditions = [condition for way in ways for condition in way]
        self.size, self.most_cards = len(conditions), most_cards
        self.way_of = [number for number, way in enumerate(ways) for _ in way]
        self.in_way = np.eye(len(ways), dtype=np.float32)[self.way_of]
        self.has_group = np.array([[group in each.groups for each in conditions] for group in range(groups)], np.int8)
        self.least = np.array([min(each.least, most_cards + 1) for each in conditions], np.int8)
        self.is_capped = np.array([each.most is not None and each.most < most_cards for each in conditions])
        too_many = [min(each.most or 0, most_cards) + 1 for each in conditions]
        self.threshold = np.where(self.is_capped, too_many, self.least).astype(np.int8)  # counting stops here

    @property
    def step_cost(self) -> float:
        """A step with many cards or conditions counts for more than one."""
        return max(self.most_cards + 5, self.size / 2, 15) / 15

    def takes(self, group: int, copies: int) -> Ints:
        """The numbers of the group's cards that some condition can tell apart."""
        telling = int((self.threshold * self.has_group[group]).max())
        return np.arange(min(copies, self.most_cards, telling) + 1, dtype=np.int8)

    def advance(self, states: Ints, group: int, takes: Ints, overdrawn: Flags) -> Ints:
        """A row for each state and each take: the state that follows."""
        before = np.repeat(states, len(takes), axis=0)
        added = np.tile(takes[:, None] * self.has_group[group], (len(states), 1))
        counts = np.minimum(before + added, self.threshold)
        is_closed = np.asarray(~self.has_group[group + 1 :].any(axis=0))  # no later group counts towards it
        failed = self._any_in_way((before < 0) | self._is_broken(counts, is_closed)) | overdrawn[:, None]
        met = ~self._any_in_way(self._is_unmet(counts, is_closed)) & ~failed
        remembered = np.where(is_closed, self.least, counts)  # a closed condition's count no longer matters
        after = np.where(failed[:, self.way_of], FAILED, remembered).astype(np.int8, order="C")
        after[(before[:, 0] == WON) | met.any(axis=1)] = WON
        return after

    def _is_broken(self, counts: Ints, is_closed: Flags) -> Flags:
        """Too many cards, or too few with no group left to bring more."""
        return np.asarray((self.is_capped & (counts == self.threshold)) | (is_closed & (counts < self.least)))

    def _is_unmet(self, counts: Ints, is_closed: Flags) -> Flags:
        """Too few cards so far, or a later group may yet bring too many."""
        return np.asarray((counts < self.least) | (self.is_capped & ~is_closed))

    def _any_in_way(self, by_condition: Flags) -> Flags:
        return np.asarray(by_condition @ self.in_way > 0)


def find_states(counts: Sequence[int], ways: Sequence[Way], most_cards: int, most_steps: float) -> States:
    """`counts` are the most copies that the states must allow for."""
    conditions = _Conditions(ways, len(counts), most_cards)
    states: Ints = np.zeros((1, conditions.size), np.int8)
    fewest_cards: Ints = np.zeros(1, np.int64)  # that lead to each state
    steps = []
    for group, copies in enumerate(counts):
        takes = conditions.takes(group, copies)
        most_steps -= len(states) * len(takes) * conditions.step_cost
        if most_steps < 0:
            raise TooIntricateError
        cards = (fewest_cards[:, None] + takes).ravel()
        states, following = _distinct(conditions.advance(states, group, takes, overdrawn=cards > most_cards))
        fewest_cards = np.full(len(states), most_cards + 1)
        np.minimum.at(fewest_cards, following, cards)
        steps.append(following.reshape(-1, len(takes)))
    return States(steps, (states[:, 0] == WON).astype(np.int8), most_cards)


def _distinct(rows: Ints) -> tuple[Ints, Ints]:
    """The distinct rows, and each row's place among them. Rows sort much faster as bytes than along an axis."""
    _, firsts, places = np.unique(rows.view(f"V{rows.shape[1]}").ravel(), return_index=True, return_inverse=True)
    return rows[firsts], places
