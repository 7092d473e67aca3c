"""Coloured sources under the London mulligan, by Frank Karsten's policy of 2022, enumerated exactly.

The policy looks only at how many lands a hand has. So first follow the lands, and then colour them: each way to
mark g of the m lands seen as sources has the chance C(lands − m, sources − g) / C(lands, sources).
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import comb, lcm
from typing import Annotated

from calculators.engine.units import Unit

HAND = 7
COMMANDER_DECK = 99
COMMANDER_DECKS = (98, COMMANDER_DECK, 100)  # with two commanders, with one, and with the commander counted in
MAX_DECK, MAX_TURN = 500, 10
SHOWN_DROPS = 7
_Kept = tuple[int, int, int, Fraction]  # the hand's size, the lands among its seven cards, the lands kept, the chance


@dataclass(frozen=True)
class Attempt:
    size: int
    keeps: range  # numbers of lands, after putting cards back
    spells_kept: int  # put back spells while more than these remain


FREE_MULLIGAN = Attempt(7, range(3, 6), 7)
POLICY = (Attempt(7, range(2, 6), 7), Attempt(6, range(2, 5), 3), Attempt(5, range(2, 5), 2), Attempt(4, range(5), 1))


@dataclass(frozen=True)
class Mana:
    chance: Annotated[
        Fraction | None,
        Unit.CHANCE,
        "The chance of having the sources by the turn, given enough lands; null if there can't be enough lands.",
    ]
    target: Annotated[Fraction, Unit.CHANCE, "Frank Karsten's target for `chance`: (89 + turn)%."]
    sources_needed: Annotated[
        int | None, Unit.CARDS, "The fewest sources among these lands that reach the target; null if no number does."
    ]
    enough_lands: Annotated[
        Fraction, Unit.CHANCE, "The chance of making every land drop up to the turn, after mulligans."
    ]
    on_curve: Annotated[Fraction, Unit.CHANCE, "The chance of having both enough lands and the sources by the turn."]
    by_sources: Annotated[
        list[Fraction], Unit.CHANCE, "`chance` with 0, 1, … sources, up to all the lands; empty if `chance` is null."
    ]
    land_drops: Annotated[list[Fraction], Unit.CHANCE, "The chance of making every land drop up to turn 1, 2, …"]
    hand_sizes: Annotated[
        dict[int, Fraction], Unit.CHANCE, "The chance of keeping a hand of each size, keyed by its number of cards."
    ]
    commander: Annotated[bool, "Whether Commander's rules applied: a free mulligan, and a draw on turn one."] = False

    @property
    def meets_target(self) -> bool:
        return self.chance is not None and self.chance >= self.target


def _lands_among(deck: int, lands: int, cards: int) -> Iterator[tuple[int, Fraction]]:
    for found in range(min(cards, lands) + 1):
        if hands := comb(lands, found) * comb(deck - lands, cards - found):
            yield found, Fraction(hands, comb(deck, cards))


def _kept_hands(deck: int, lands: int, commander: bool) -> Iterator[_Kept]:
    reached = Fraction(1)
    for attempt in (FREE_MULLIGAN, *POLICY) if commander else POLICY:
        kept_now = Fraction(0)
        for seen, chance in _lands_among(deck, lands, HAND):
            spells_back = min(max(HAND - seen - attempt.spells_kept, 0), HAND - attempt.size)
            if (kept := seen - (HAND - attempt.size - spells_back)) in attempt.keeps:
                kept_now += chance
                yield attempt.size, seen, kept, reached * chance
        reached *= 1 - kept_now


def _with_enough_lands(
    hands: list[_Kept], deck: int, lands: int, turn: int, commander: bool
) -> dict[tuple[int, int, int], Fraction]:
    """The chance of each (lands among the seven, lands kept, lands drawn) that makes every land drop."""
    chances: dict[tuple[int, int, int], Fraction] = defaultdict(Fraction)
    for _size, seen, kept, chance in hands:
        for drawn, then in _lands_among(deck - HAND, lands - seen, turn if commander else turn - 1):
            if kept + drawn >= turn:
                chances[seen, kept, drawn] += chance * then
    return chances


def mana(deck: int, lands: int, sources: int, need: int, turn: int, commander: bool | None = None) -> Mana:
    """Unless `commander` says, the deck's size tells whether Commander's rules apply."""
    commander = deck in COMMANDER_DECKS if commander is None else commander
    hands = list(_kept_hands(deck, lands, commander))
    cases, target = _with_enough_lands(hands, deck, lands, turn, commander), Fraction(89 + turn, 100)
    enough, scale = sum(cases.values(), Fraction(0)), lcm(*(chance.denominator for chance in cases.values()))
    markings: Counter[tuple[int, int]] = Counter()
    for (seen, kept, drawn), chance in cases.items():
        for early in range(seen + 1):  # lands of other colours go back first
            for late in range(max(need - min(early, kept), 0), drawn + 1):
                markings[seen + drawn, early + late] += int(chance * scale) * comb(seen, early) * comb(drawn, late)

    def chance_with(count: int) -> Fraction:
        ways = sum(
            weight * comb(lands - shown, count - good) for (shown, good), weight in markings.items() if good <= count
        )
        return Fraction(ways, scale * comb(lands, count)) / enough

    by_sources = [chance_with(count) for count in range(lands + 1)] if enough else []
    turns = range(1, min(max(turn, SHOWN_DROPS), deck - HAND) + 1)
    sizes: dict[int, Fraction] = defaultdict(Fraction)
    for size, _seen, _kept, chance in hands:
        sizes[size] += chance
    return Mana(
        chance=by_sources[sources] if enough else None,
        target=target,
        sources_needed=next((count for count, chance in enumerate(by_sources) if chance >= target), None),
        enough_lands=enough,
        on_curve=enough and enough * by_sources[sources],
        by_sources=by_sources,
        land_drops=[
            sum(_with_enough_lands(hands, deck, lands, each, commander).values(), Fraction(0)) for each in turns
        ],
        hand_sizes=dict(sizes),
        commander=commander,
    )
