"""The chance that a hand meets any of several sets of conditions on groups of cards.

Go through the groups one at a time, keeping only what the conditions can still tell apart: each open condition's
count up to its threshold, and which ways are still alive. Hands alike in that share a state. Then go back through
the states, counting the ways to finish well as a polynomial in the number of cards taken. Every term is
positive, so the floats lose no digits and an impossible hand counts exactly 0.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from math import comb
from typing import Annotated

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.cards.draw import MoreThanTheDeckError
from calculators.engine.chance import uncertain
from calculators.engine.errors import EngineError
from calculators.engine.units import Unit

MAX_DECK, MAX_DRAWN, MAX_GROUPS, MAX_WAYS, MAX_CONDITIONS = 1000, 60, 16, 12, 16
MAX_STEPS = 200_000  # from a state to the next, over all groups; a step with many cards or conditions counts for more
EASY_STEPS = 2500
FAILED, WON = -1, -2
EXACT_HANDS = 10**13  # below it, a float's chance gives the good hands to the unit
CARDS_AHEAD = 10  # how far the curve runs past the cards drawn, when that is cheap


@dataclass
class GroupsOutnumberDeckError(EngineError):
    cards: int
    deck: int


class TooIntricateError(EngineError):
    pass


@dataclass(frozen=True)
class Group:
    name: Annotated[str, "The group's name."]
    count: Annotated[int, Unit.CARDS, "The group's copies in the deck."]


@dataclass(frozen=True)
class Condition:
    """The hand has from `least` to `most` cards of these groups together; None is no upper limit."""

    groups: tuple[int, ...]
    least: int
    most: int | None


Way = Sequence[Condition]


class Obstacle(Enum):
    TOO_FEW_COPIES = auto()
    CONTRADICTION = auto()  # within the cards drawn, or at all
    TOO_FEW_DRAWN = auto()
    TOO_FEW_OTHERS = auto()


@dataclass(frozen=True)
class WayChance:
    chance: Annotated[
        float, Unit.CHANCE, "The chance that the hand meets this way's conditions, whatever the other ways do."
    ]
    obstacle: Annotated[Obstacle | None, "Why this way is impossible; null if it is possible."]


@dataclass(frozen=True)
class GroupWorth(Group):
    one_more: Annotated[
        float | None,
        Unit.SHARE,
        "The change in the chance if a copy replaces a card of no group; null if there is no such card.",
    ]


@dataclass(frozen=True)
class Combo:
    chance: Annotated[float, Unit.CHANCE, "The chance that the hand meets all the conditions of at least one way."]
    hands: Annotated[int, Unit.COUNT, "All the possible hands of this size."]
    rest: Annotated[int, Unit.CARDS, "The part of the deck that is in no group."]
    ways: Annotated[list[WayChance], "Each way on its own, in the order given."]
    groups: Annotated[list[GroupWorth], "Each group and what one more copy is worth, in the order given."]
    by_drawn: Annotated[
        list[float],
        Unit.CHANCE,
        "The chance with 0, 1, … cards drawn, up to the hand's size and at most ten cards past it.",
    ]

    @property
    def good_hands(self) -> int | float:
        """A whole number when it is exact."""
        good = self.chance * self.hands
        return round(good) if self.hands < EXACT_HANDS else good

    @property
    def best_addition(self) -> GroupWorth | None:
        """The first of the groups whose extra copy helps most; None if no copy helps."""
        helpful = [group for group in self.groups if (group.one_more or 0) > 0]
        return max(helpful, key=lambda group: group.one_more or 0, default=None)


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


def _states(counts: Sequence[int], ways: Sequence[Way], most_cards: int, most_steps: float) -> States:
    """`counts` are the most copies that the states must allow for."""
    conditions = [(number, condition) for number, way in enumerate(ways) for condition in way]
    way_of = [number for number, _ in conditions]
    in_way = np.eye(len(ways), dtype=np.float32)[way_of]
    member = np.array([[group in each.groups for _, each in conditions] for group in range(len(counts))], np.int8)
    least = np.array([min(each.least, most_cards + 1) for _, each in conditions], np.int8)
    is_capped = np.array([each.most is not None and each.most < most_cards for _, each in conditions])
    enough = np.where(is_capped, [min(each.most or 0, most_cards) + 1 for _, each in conditions], least).astype(np.int8)

    # A state holds each condition's count so far, FAILED throughout a way that has failed, or WON throughout.
    held, taken_so_far, steps = np.zeros((1, len(conditions)), np.int8), np.zeros(1, np.int64), []
    step_cost = max(most_cards + 5, len(conditions) / 2, 15) / 15
    for group, count in enumerate(counts):
        takes = np.arange(min(count, most_cards, int((enough * member[group]).max())) + 1, dtype=np.int8)
        if (most_steps := most_steps - len(held) * len(takes) * step_cost) < 0:
            raise TooIntricateError
        before, cards = np.repeat(held, len(takes), axis=0), (taken_so_far[:, None] + takes).ravel()
        after = np.minimum(before + np.tile(takes[:, None] * member[group], (len(held), 1)), enough)
        is_closed = ~member[group + 1 :].any(axis=0)
        fails = (before < 0) | (is_capped & (after == enough)) | (is_closed & (after < least))
        failed = (fails @ in_way > 0) | (cards > most_cards)[:, None]
        unsettled = (after < least) | (is_capped & ~is_closed)
        won = (before[:, 0] == WON) | ((unsettled @ in_way == 0) & ~failed).any(axis=1)
        after = np.where(failed[:, way_of], FAILED, np.where(is_closed, least, after)).astype(np.int8, order="C")
        after[won] = WON
        _, models, following = np.unique(
            after.view(f"V{len(conditions)}").ravel(), return_index=True, return_inverse=True
        )
        taken_so_far = np.full(len(models), most_cards + 1)
        np.minimum.at(taken_so_far, following, cards)
        steps.append(following.reshape(len(held), len(takes)))
        held = after[models]
    return States(steps, (held[:, 0] == WON).astype(np.int8), most_cards)


def combo(deck: int, drawn: int, groups: Sequence[Group], ways: Sequence[Way]) -> Combo:
    counts = [group.count for group in groups]
    if sum(counts) > deck:
        raise GroupsOutnumberDeckError(sum(counts), deck)
    if drawn > deck:
        raise MoreThanTheDeckError("drawn", drawn, deck)
    rest, roomy = deck - sum(counts), [count + 1 for count in counts]
    try:
        states = _states(roomy, ways, min(drawn + CARDS_AHEAD, deck), EASY_STEPS)
    except TooIntricateError:
        states = _states(roomy, ways, drawn, MAX_STEPS)
    by_drawn, hands = states.chances(counts, deck), comb(deck, drawn)

    def one_more(place: int) -> float:
        gain = (
            states.hands([count + (group == place) for group, count in enumerate(counts)], deck)[drawn] / hands
            - by_drawn[drawn]
        )
        return float(gain) if abs(gain) > 1e-13 * by_drawn[drawn] else 0.0

    worths = [
        GroupWorth(group.name, group.count, one_more(place) if rest else None) for place, group in enumerate(groups)
    ]
    return Combo(
        by_drawn[drawn], hands, rest, [_way_chance(deck, drawn, counts, way) for way in ways], worths, by_drawn
    )


def _way_chance(deck: int, drawn: int, counts: Sequence[int], way: Way) -> WayChance:
    used = sorted({group for condition in way for group in condition.groups})
    own = [Condition(tuple(map(used.index, each.groups)), each.least, each.most) for each in way]
    counts = [counts[group] for group in used]
    states = _states(counts, [own], drawn, MAX_STEPS / 4)
    if chance := states.chances(counts, deck)[drawn]:
        return WayChance(chance, None)
    if any(each.least > sum(counts[group] for group in each.groups) for each in own):
        return WayChance(0.0, Obstacle.TOO_FEW_COPIES)
    if states.finishes(counts).any():
        return WayChance(0.0, Obstacle.TOO_FEW_OTHERS)
    loosened = _states(counts, [[Condition(each.groups, each.least, None) for each in own]], drawn, MAX_STEPS)
    return WayChance(0.0, Obstacle.CONTRADICTION if loosened.finishes(counts).any() else Obstacle.TOO_FEW_DRAWN)
