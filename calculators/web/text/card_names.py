"""Playing cards in signs and in words."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from calculators.engine.playing_cards.deck import RANKS, TEN, Card

SUIT_SIGNS = "♣♦♥♠"
RANK_NAMES = pgettext_lazy(
    "ranks: one card",
    "two three four five six seven eight nine ten jack queen king ace",
)
RANKS_PLURAL = pgettext_lazy(
    "ranks: several cards",
    "twos threes fours fives sixes sevens eights nines tens jacks queens kings aces",
)
RANKS_COUNTED = pgettext_lazy(
    "ranks: a pair of",
    "twos threes fours fives sixes sevens eights nines tens jacks queens kings aces",
)


def rank_sign(rank: int) -> str:
    return "10" if rank == TEN else RANKS[rank]


def card_signs(cards: Iterable[Card]) -> str:
    return " ".join(rank_sign(card.rank) + SUIT_SIGNS[card.suit] for card in cards)


def card_run(cards: Iterable[Card]) -> str:
    """With no spaces, so that a hand or a board reads as one word of a sentence."""
    return card_signs(cards).replace(" ", "")


def suit_name(suit: int) -> str:
    return pgettext("suits: the ace of", "clubs diamonds hearts spades").split()[suit]


def card_name(card: Card) -> str:
    return _("%(rank)s of %(suit)s") % {"rank": RANK_NAMES.split()[card.rank], "suit": suit_name(card.suit)}
