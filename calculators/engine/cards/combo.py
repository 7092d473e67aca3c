"""The chance that a hand meets any of several sets of conditions on groups of cards, and what would change it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from math import comb
from typing import Annotated

from calculators.engine import effort
from calculators.engine.cards.combo_states import Condition as Condition
from calculators.engine.cards.combo_states import States, Way, find_states
from calculators.engine.cards.combo_states import TooIntricateError as TooIntricateError
from calculators.engine.cards.draw import MoreThanTheDeckError
from calculators.engine.cards.mulligans import Attempt, attempts
from calculators.engine.errors import EngineError
from calculators.engine.units import Unit

MAX_DECK, MAX_DRAWN, MAX_GROUPS, MAX_WAYS, MAX_CONDITIONS = 1000, 60, 16, 12, 16
MAX_STEPS = 200_000  # from a state to the next, over all groups
EASY_STEPS = 2500
ROUNDING = 1e-13  # a smaller relative change in a chance is the floats' noise
EXACT_HANDS = 10**13  # below it, a float's chance gives the good hands to the unit
CARDS_AHEAD = 10  # how far the curve runs past the cards drawn, when that is cheap


@dataclass
class GroupsOutnumberDeckError(EngineError):
    cards: int
    deck: int


@dataclass(frozen=True)
class Group:
    name: Annotated[str, "The group's name."]
    count: Annotated[int, Unit.CARDS, "The group's copies in the deck."]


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
    at_limit: Annotated[bool, "Whether the game allows no more copies."] = False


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
    with_mulligans: Annotated[float, Unit.CHANCE, "The chance that some hand is kept within the mulligans."] = 0.0
    attempts: Annotated[list[Attempt], "The first hand, and the hand after each mulligan."] = field(
        default_factory=list
    )

    @property
    def good_hands(self) -> int | float:
        """A whole number when it is exact."""
        good = self.chance * self.hands
        return round(good) if self.hands < EXACT_HANDS else good

    @property
    def best_addition(self) -> GroupWorth | None:
        """The first of the groups whose extra copy helps most; None if no copy that is allowed helps."""
        helpful = [group for group in self.groups if (group.one_more or 0) > 0 and not group.at_limit]
        return max(helpful, key=lambda group: group.one_more or 0, default=None)


def combo(
    deck: int,
    drawn: int,
    groups: Sequence[Group],
    ways: Sequence[Way],
    mulligans: int = 0,
    free: int = 0,
    at_limit: Collection[Group] = (),
) -> Combo:
    """`free` of the mulligans cost no card. All but `with_mulligans` and `attempts` is about the first hand."""
    counts = [group.count for group in groups]
    if sum(counts) > deck:
        raise GroupsOutnumberDeckError(sum(counts), deck)
    if drawn > deck:
        raise MoreThanTheDeckError("drawn", drawn, deck)
    states = _states_with_room(deck, drawn, counts, ways)
    by_drawn = states.chances(counts, deck)
    gains = _gains(states, deck, drawn, counts, by_drawn[drawn])
    first_hand = Attempt(drawn, by_drawn[drawn], by_drawn[drawn])
    later_hands = attempts(states, counts, deck, drawn, mulligans, free)[1:] if mulligans else []
    hands = [first_hand, *later_hands]
    return Combo(
        chance=by_drawn[drawn],
        hands=comb(deck, drawn),
        rest=deck - sum(counts),
        ways=[_way_chance(deck, drawn, counts, way) for way in ways],
        groups=[
            GroupWorth(group.name, group.count, gain, group in at_limit)
            for group, gain in zip(groups, gains, strict=True)
        ],
        by_drawn=by_drawn,
        with_mulligans=hands[-1].so_far,
        attempts=hands,
    )


def _states_with_room(deck: int, drawn: int, counts: Sequence[int], ways: Sequence[Way]) -> States:
    """They allow for one more copy in each group and, when that is cheap, for more cards drawn."""
    roomy = [count + 1 for count in counts]
    try:
        return find_states(roomy, ways, min(drawn + CARDS_AHEAD, deck), EASY_STEPS)
    except TooIntricateError:
        effort.heavy()
        return find_states(roomy, ways, drawn, MAX_STEPS)


def _gains(states: States, deck: int, drawn: int, counts: Sequence[int], chance: float) -> Sequence[float | None]:
    """What one more copy of each group adds to the chance, in place of a card of no group."""
    if sum(counts) == deck:
        return [None] * len(counts)

    def gain_from(added: int) -> float:
        more = [count + (group == added) for group, count in enumerate(counts)]
        gain = float(states.hands(more, deck)[drawn] / comb(deck, drawn) - chance)
        return gain if abs(gain) > ROUNDING * chance else 0.0

    return [gain_from(group) for group in range(len(counts))]


def _way_chance(deck: int, drawn: int, counts: Sequence[int], way: Way) -> WayChance:
    counts, way = _without_other_groups(counts, way)
    states = find_states(counts, [way], drawn, MAX_STEPS / 4)
    chance = states.chances(counts, deck)[drawn]
    return WayChance(chance, None if chance else _obstacle(states, drawn, counts, way))


def _without_other_groups(counts: Sequence[int], way: Way) -> tuple[Sequence[int], Way]:
    """The counts of the groups that the way names, and the way with those groups numbered afresh."""
    used = sorted({group for condition in way for group in condition.groups})
    renumbered = [replace(condition, groups=tuple(map(used.index, condition.groups))) for condition in way]
    return [counts[group] for group in used], renumbered


def _obstacle(states: States, drawn: int, counts: Sequence[int], way: Way) -> Obstacle:
    """Why no hand meets the way."""
    if any(condition.least > sum(counts[group] for group in condition.groups) for condition in way):
        return Obstacle.TOO_FEW_COPIES
    if states.finishes(counts).any():
        return Obstacle.TOO_FEW_OTHERS
    uncapped = find_states(counts, [[replace(condition, most=None) for condition in way]], drawn, MAX_STEPS)
    return Obstacle.CONTRADICTION if uncapped.finishes(counts).any() else Obstacle.TOO_FEW_DRAWN
