"""A player's best five cards, and what decides between two hands."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations
from typing import Annotated

from calculators.engine.playing_cards.deck import RANKS, Cards
from calculators.engine.playing_cards.ranking import STANDARD, Kind, Rules, Score, Value, score
from calculators.engine.units import Unit

# How many of the five cards make the hand; the rest are kickers.
_MADE_OF = {Kind.HIGH_CARD: 1, Kind.PAIR: 2, Kind.TWO_PAIR: 4, Kind.THREE_OF_A_KIND: 3, Kind.FOUR_OF_A_KIND: 4}


@dataclass(frozen=True)
class Hand:
    kind: Kind
    ranks: tuple[int, ...]
    cards: Cards
    rules: Rules = field(default=STANDARD, repr=False)

    @property
    def value(self) -> Value:
        return self.rules.value((self.kind, self.ranks))


@dataclass(frozen=True)
class Decision:
    """Two hands of one kind first differ at this place among their five cards."""

    place: Annotated[int, Unit.POSITION, "Where the two hands' best five cards first differ in rank, from 0."]
    by_kicker: Annotated[bool, "Whether the card at that place is a kicker."]


_remembered_score = cache(score)  # a game has under 10,000 sorted sets of ranks


def score_of(cards: Cards, rules: Rules = STANDARD) -> Score:
    """Of up to five cards."""
    ranks, suits = sorted([card >> 2 for card in cards]), {card & 3 for card in cards}
    return _remembered_score(tuple(ranks), len(suits) == 1, rules)


def best_hand(cards: Cards, rules: Rules = STANDARD) -> Hand:
    """The best five of up to seven cards, in the order that they count. Of equal choices, the earlier cards."""
    return best_of(combinations(cards, min(len(cards), 5)), rules)


def best_of(choices: Iterable[Cards], rules: Rules = STANDARD) -> Hand:
    """The best of the sets of five that a game lets a player make; the first, if several are equal."""
    five = max(choices, key=lambda cards: rules.value(score_of(cards, rules)))
    kind, ranks = score_of(five, rules)
    order = [rank % len(RANKS) for rank in ranks]
    return Hand(kind, ranks, tuple(sorted(five, key=lambda card: (order.index(card.rank), -card))), rules)


def deciding_card(winner: Hand, loser: Hand) -> Decision | None:
    """None when the kinds differ, or the hands are equal."""
    if winner.kind != loser.kind or winner.ranks == loser.ranks:
        return None
    place = next(place for place in range(5) if winner.ranks[place] != loser.ranks[place])
    return Decision(place, by_kicker=place >= _MADE_OF.get(winner.kind, 5))
