"""Coloured sources under the London mulligan, by Frank Karsten's policy of 2022, enumerated exactly.

The policy looks only at how many lands a hand has. So first follow the lands, and then colour them: each way to
mark g of the m lands seen as sources has the chance C(lands − m, sources − g) / C(lands, sources).
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import comb, lcm, perm
from typing import Annotated, NamedTuple

from calculators.engine.units import Unit

HAND = 7
COMMANDER_DECK = 99
COMMANDER_DECKS = (98, COMMANDER_DECK, 100)  # with two commanders, with one, and with the commander counted in
MAX_DECK, MAX_TURN = 500, 10
SHOWN_DROPS = 7


@dataclass(frozen=True)
class Attempt:
    size: int
    keeps: range  # numbers of lands, after putting cards back
    spells_kept: int  # put back spells while more than these remain

    def lands_kept(self, seen: int) -> int:
        """Of those among the seven cards."""
        cards_back = HAND - self.size
        spells_back = min(max(HAND - seen - self.spells_kept, 0), cards_back)
        return seen - (cards_back - spells_back)


FREE_MULLIGAN = Attempt(7, range(3, 6), 7)
POLICY = (Attempt(7, range(2, 6), 7), Attempt(6, range(2, 5), 3), Attempt(5, range(2, 5), 2), Attempt(4, range(5), 1))


@dataclass(frozen=True)
class Mana:
    chance: Annotated[
        Fraction | None,
        Unit.CHANCE,
        "The chance of having the sources by the turn, given enough lands; null if there can't be enough lands.",
    ]
    target: Annotated[Fraction, Unit.CHANCE, "Frank Karsten's target for chance: (89 + turn)%."]
    sources_needed: Annotated[
        int | None, Unit.CARDS, "The fewest sources among these lands that reach the target; null if no number does."
    ]
    enough_lands: Annotated[
        Fraction, Unit.CHANCE, "The chance of making every land drop up to the turn, after mulligans."
    ]
    on_curve: Annotated[Fraction, Unit.CHANCE, "The chance of having both enough lands and the sources by the turn."]
    by_sources: Annotated[
        list[Fraction], Unit.CHANCE, "chance with 0, 1, … sources, up to all the lands; empty if chance is null."
    ]
    land_drops: Annotated[list[Fraction], Unit.CHANCE, "The chance of making every land drop up to turn 1, 2, …"]
    hand_sizes: Annotated[
        dict[int, Fraction], Unit.CHANCE, "The chance of keeping a hand of each size, keyed by its number of cards."
    ]
    commander: Annotated[bool, "Whether Commander's rules applied: a free mulligan, and a draw on turn one."] = False

    @property
    def meets_target(self) -> bool:
        return self.chance is not None and self.chance >= self.target


class _KeptHand(NamedTuple):
    size: int
    seen: int  # lands among its seven cards
    kept: int  # lands after putting cards back
    chance: Fraction


_Games = dict[tuple[int, int, int], Fraction]  # the chance of each (lands among the seven, lands kept, lands drawn)


def mana(deck: int, lands: int, sources: int, need: int, turn: int, commander: bool | None = None) -> Mana:
    """Unless `commander` says, the deck's size tells whether Commander's rules apply."""
    commander = deck in COMMANDER_DECKS if commander is None else commander
    hands = list(_kept_hands(deck, lands, commander))
    games = _with_enough_lands(hands, deck, lands, turn, commander)
    enough_lands, target = _total(games), Fraction(89 + turn, 100)
    by_sources = _by_sources(games, lands, need) if enough_lands else []
    turns = range(1, min(max(turn, SHOWN_DROPS), deck - HAND) + 1)
    return Mana(
        chance=by_sources[sources] if enough_lands else None,
        target=target,
        sources_needed=next((count for count, chance in enumerate(by_sources) if chance >= target), None),
        enough_lands=enough_lands,
        on_curve=enough_lands * by_sources[sources] if enough_lands else Fraction(0),
        by_sources=by_sources,
        land_drops=[_total(_with_enough_lands(hands, deck, lands, each, commander)) for each in turns],
        hand_sizes=_hand_sizes(hands),
        commander=commander,
    )


def _lands_among(deck: int, lands: int, cards: int) -> Iterator[tuple[int, Fraction]]:
    for found in range(min(cards, lands) + 1):
        if hands := comb(lands, found) * comb(deck - lands, cards - found):
            yield found, Fraction(hands, comb(deck, cards))


def _kept_hands(deck: int, lands: int, commander: bool) -> Iterator[_KeptHand]:
    reached = Fraction(1)
    for attempt in (FREE_MULLIGAN, *POLICY) if commander else POLICY:
        kept_now = Fraction(0)
        for seen, chance in _lands_among(deck, lands, HAND):
            if (kept := attempt.lands_kept(seen)) in attempt.keeps:
                kept_now += chance
                yield _KeptHand(attempt.size, seen, kept, reached * chance)
        reached *= 1 - kept_now


def _hand_sizes(hands: list[_KeptHand]) -> dict[int, Fraction]:
    sizes: dict[int, Fraction] = defaultdict(Fraction)
    for hand in hands:
        sizes[hand.size] += hand.chance
    return dict(sizes)


def _with_enough_lands(hands: list[_KeptHand], deck: int, lands: int, turn: int, commander: bool) -> _Games:
    """The games that make every land drop up to the turn."""
    draws = turn if commander else turn - 1
    games: _Games = defaultdict(Fraction)
    for hand in hands:
        for drawn, chance in _lands_among(deck - HAND, lands - hand.seen, draws):
            if hand.kept + drawn >= turn:
                games[hand.seen, hand.kept, drawn] += hand.chance * chance
    return games


def _total(games: _Games) -> Fraction:
    return sum(games.values(), Fraction(0))


def _by_sources(games: _Games, lands: int, need: int) -> list[Fraction]:
    """The share of these games that have the colour, if 0, 1, … of the lands are sources."""
    scale = lcm(*(chance.denominator for chance in games.values()))  # whole numbers add up faster than fractions
    markings, total = _good_markings(games, need, scale), _total(games)

    most = max(seen + drawn for seen, _kept, drawn in games)
    weights = {(shown, marked): each * perm(lands - shown, most - shown) for (shown, marked), each in markings.items()}

    def share_with(sources: int) -> Fraction:
        """Ordered picks of the `most` lands that any game shows have the same ratio, in far smaller numbers."""
        own, other = ([perm(kind, picked) for picked in range(most + 1)] for kind in (sources, lands - sources))
        ways = sum(weight * own[marked] * other[shown - marked] for (shown, marked), weight in weights.items())
        return Fraction(ways, scale * perm(lands, most)) / total

    return [share_with(sources) for sources in range(lands + 1)]


def _good_markings(games: _Games, need: int, scale: int) -> Counter[tuple[int, int]]:
    """For each (lands seen or drawn, sources among them), the markings that meet the need, weighted by their games."""
    markings: Counter[tuple[int, int]] = Counter()
    for (seen, kept, drawn), chance in games.items():
        weight = int(chance * scale)
        for early in range(seen + 1):
            lacking = max(need - min(early, kept), 0)  # lands of other colours go back first
            for late in range(lacking, drawn + 1):
                markings[seen + drawn, early + late] += weight * comb(seen, early) * comb(drawn, late)
    return markings
