"""Which five cards beat which, under a game's rules. Every lookup table is generated from `score`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from calculators.engine.caches import cached_property
from calculators.engine.errors import EngineError
from calculators.engine.playing_cards.deck import ACE, DECK, RANKS, Card, Cards

Ranks = tuple[int, ...]
WHEEL = (ACE, 3, 2, 1, 0)


class Kind(IntEnum):
    """Numbered in the standard order. Under other rules, compare hands by `Rules.value`."""

    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9


Score = tuple[Kind, Ranks]
Value = tuple[int, Ranks]  # the greater one wins
_BY_GROUPS = {
    (2,): Kind.PAIR,
    (2, 2): Kind.TWO_PAIR,
    (3,): Kind.THREE_OF_A_KIND,
    (3, 2): Kind.FULL_HOUSE,
    (4,): Kind.FOUR_OF_A_KIND,
}


@dataclass
class AbsentCardError(EngineError):
    """This game's deck has no such card."""

    card: Card


@dataclass(frozen=True)
class Rules:
    """How a game ranks five cards. The defaults are those of hold'em and Omaha."""

    ranks: Ranks = tuple(range(len(RANKS)))  # in the deck, rising; any five in a row are a straight
    kinds: tuple[Kind, ...] = tuple(Kind)  # all of them, weakest first
    low_straight: Ranks = WHEEL  # falling, and its first card plays as the lowest; empty if the game has none

    @cached_property
    def deck(self) -> Cards:
        return tuple(card for card in DECK if card.rank in self.ranks)

    @cached_property
    def absent(self) -> Cards:
        """The cards of the 52 that this game is played without."""
        return tuple(card for card in DECK if card.rank not in self.ranks)

    @cached_property
    def places(self) -> tuple[int, ...]:
        """[Kind] -> its place among this game's kinds, from 0 for the weakest."""
        return tuple(map(self.kinds.index, Kind))

    @cached_property
    def straights(self) -> dict[Ranks, Ranks]:
        """From a straight's falling ranks to the ranks as they count, where a low ace is −1."""
        runs = [self.ranks[low : low + 5][::-1] for low in range(len(self.ranks) - 4)]
        straights = {run: run for run in runs}
        if self.low_straight:
            ace, *others = self.low_straight
            straights[self.low_straight] = (*others, ace - len(RANKS))
        return straights

    def value(self, score: Score) -> Value:
        """The kind's place in this game, then the ranks. Under the standard order, that is the score itself."""
        kind, ranks = score
        return score if self.kinds[kind] is kind else (self.places[kind], ranks)

    def check_in_deck(self, cards: Iterable[Card]) -> None:
        for card in cards:
            if card in self.absent:
                raise AbsentCardError(card)

    def exchanging(self, one: Kind, other: Kind) -> "Rules":
        """The same game with these two kinds in each other's places."""
        exchanged = {one: other, other: one}
        return replace(self, kinds=tuple(exchanged.get(kind, kind) for kind in self.kinds))


STANDARD = Rules()
SIX_TO_ACE = tuple(range(RANKS.index("6"), len(RANKS)))
SHORT_DECK = Rules(SIX_TO_ACE, low_straight=(ACE, *SIX_TO_ACE[3::-1])).exchanging(Kind.FLUSH, Kind.FULL_HOUSE)
SHORT_DECK_TRIPS_HIGH = SHORT_DECK.exchanging(Kind.STRAIGHT, Kind.THREE_OF_A_KIND)


def score(ranks: Sequence[int], suited: bool = False, rules: Rules = STANDARD) -> Score:
    """The kind of up to five cards, and their ranks in the order that breaks ties."""
    copies = Counter(ranks)
    order = tuple(sorted(ranks, key=lambda rank: (copies[rank], rank), reverse=True))
    groups = tuple(sorted((count for count in copies.values() if count > 1), reverse=True))
    if groups or len(order) < 5:
        return _BY_GROUPS.get(groups, Kind.HIGH_CARD), order
    straight = rules.straights.get(order)
    if straight is None:
        return Kind.FLUSH if suited else Kind.HIGH_CARD, order
    if not suited:
        return Kind.STRAIGHT, straight
    return Kind.ROYAL_FLUSH if straight[0] == ACE else Kind.STRAIGHT_FLUSH, straight
