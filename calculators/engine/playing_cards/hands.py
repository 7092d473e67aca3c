"""A player's best five cards, and what decides between two hands."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import Annotated

from calculators.engine.playing_cards.deck import Cards
from calculators.engine.playing_cards.ranking import Kind, Score, score
from calculators.engine.units import Unit

# How many of the five cards make the hand; the rest are kickers.
_MADE_OF = {Kind.HIGH_CARD: 1, Kind.PAIR: 2, Kind.TWO_PAIR: 4, Kind.THREE_OF_A_KIND: 3, Kind.FOUR_OF_A_KIND: 4}


@dataclass(frozen=True)
class Hand:
    kind: Kind
    ranks: tuple[int, ...]
    cards: Cards

    @property
    def value(self) -> tuple[Kind, tuple[int, ...]]:
        return self.kind, self.ranks


@dataclass(frozen=True)
class Decision:
    """Two hands of one kind first differ at this place among their five cards."""

    place: Annotated[int, Unit.POSITION, "Where the two hands' best five cards first differ in rank, from 0."]
    by_kicker: Annotated[bool, "Whether the card at that place is a kicker."]


_remembered_score = cache(score)  # under 10,000 sorted sets of ranks exist


def score_of(cards: Cards) -> Score:
    """Of up to five cards."""
    return _remembered_score(tuple(sorted([card >> 2 for card in cards])), len({card & 3 for card in cards}) == 1)


def best_hand(cards: Cards) -> Hand:
    """The best five of up to seven cards, in the order that they count. Of equal choices, the earlier cards."""
    five = max(combinations(cards, min(len(cards), 5)), key=score_of)
    kind, ranks = score_of(five)
    order = [rank % 13 for rank in ranks]
    return Hand(kind, ranks, tuple(sorted(five, key=lambda card: (order.index(card.rank), -card))))


def deciding_card(winner: Hand, loser: Hand) -> Decision | None:
    """None when the kinds differ, or the hands are equal."""
    if winner.kind != loser.kind or winner.ranks == loser.ranks:
        return None
    place = next(place for place in range(5) if winner.ranks[place] != loser.ranks[place])
    return Decision(place, by_kicker=place >= _MADE_OF.get(winner.kind, 5))
