"""The London mulligan: each is a fresh hand, of which one more card is put back.

A hand is kept if the cards that stay can meet some way, so one hand stands for all its choices of what to put back.
Go through the groups with the set of states that those choices reach, each with a bit for every number of cards put
back on the way to it. Hands that reach the same set are counted together.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import Annotated

import numpy as np

from calculators.engine import effort
from calculators.engine.arrays import Flags
from calculators.engine.cards.combo_states import States, TooIntricateError
from calculators.engine.chance import uncertain
from calculators.engine.units import Unit

MAX_MULLIGANS = 7
EASY_MOVES, MOST_MOVES = 100_000, 2_000_000
SET_COST = 12  # in moves
Reached = frozenset[tuple[int, int]]  # a state, and the bits of the numbers of cards put back


class TooIntricateForMulligansError(TooIntricateError):
    pass


@dataclass(frozen=True)
class Attempt:
    cards: Annotated[int, Unit.CARDS, "The cards that stay in the hand."]
    chance: Annotated[float, Unit.CHANCE, "The chance that this hand is kept, once it is drawn."]
    so_far: Annotated[float, Unit.CHANCE, "The chance that this hand or an earlier one is kept."]


def attempts(states: States, counts: Sequence[int], deck: int, drawn: int, mulligans: int, free: int) -> list[Attempt]:
    """The first hand, and the hand after each mulligan."""
    put_back = [max(mulligan - free, 0) for mulligan in range(mulligans + 1)]
    kept, found, none_yet = _kept_hands(states, counts, deck, drawn, put_back[-1]), [], Fraction(1)
    for back in put_back:
        chance = Fraction(kept[back], comb(deck, drawn))
        none_yet *= 1 - chance
        found.append(Attempt(max(drawn - back, 0), _as_float(chance), _as_float(1 - none_yet)))
    return found


def _as_float(chance: Fraction) -> float:
    return uncertain(float(chance)) if 0 < chance < 1 else float(chance)


def _kept_hands(states: States, counts: Sequence[int], deck: int, drawn: int, most_back: int) -> list[int]:
    """By the number of cards put back. Those of no group can make up that number."""
    kept, rest = [0] * (most_back + 1), deck - sum(counts)
    for reached, by_taken in _through_groups(states, counts, drawn, most_back).items():
        enough = {back for _, bits in reached for back in range(most_back + 1) if bits >> back & 1}
        for taken, hands in by_taken.items():
            for back in range(most_back + 1):
                if any(0 <= back - from_groups <= drawn - taken for from_groups in enough):
                    kept[back] += hands * comb(rest, drawn - taken)
    return kept


def _through_groups(states: States, counts: Sequence[int], drawn: int, most_back: int) -> dict[Reached, Counter[int]]:
    """The ways to reach each set of successful states, by the cards taken from the groups."""
    hands: dict[Reached, Counter[int]] = {frozenset({(0, 1)}): Counter({0: 1})}
    moves = 0
    for steps, hopeful, copies in zip(states.steps, _hopeful(states), counts, strict=True):
        following, is_hopeful = steps.tolist(), hopeful.tolist()
        later: dict[Reached, Counter[int]] = defaultdict(Counter)
        for reached, by_taken in hands.items():
            takes = range(min(copies, drawn - min(by_taken)) + 1)
            moves += len(takes) * (len(reached) * (min(most_back, takes[-1]) + 1) + len(by_taken) + SET_COST)
            _check(moves)
            for take in takes:
                if after := _after(reached, take, most_back, following, is_hopeful):
                    ways = later[after]
                    for taken in (each for each in by_taken if each + take <= drawn):
                        ways[taken + take] += by_taken[taken] * comb(copies, take)
        hands = later
    return hands


def _after(reached: Reached, take: int, most_back: int, following: list[list[int]], is_hopeful: list[bool]) -> Reached:
    after: dict[int, int] = {}
    allowed, last = (2 << most_back) - 1, len(following[0]) - 1
    for back in range(min(take, most_back) + 1):
        staying = min(take - back, last)
        for state, bits in reached:
            if is_hopeful[next_state := following[state][staying]] and (moved := bits << back & allowed):
                after[next_state] = after.get(next_state, 0) | moved
    return frozenset(after.items())


def _hopeful(states: States) -> list[Flags]:
    """After each group: the states from which success can still be reached."""
    found = [states.succeeds > 0]
    for following in states.steps[:0:-1]:
        found.append(np.asarray(found[-1][following].any(axis=1)))
    return found[::-1]


def _check(moves: int) -> None:
    if moves > MOST_MOVES:
        raise TooIntricateForMulligansError
    if moves > EASY_MOVES:
        effort.heavy()
