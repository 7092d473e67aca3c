"""What a condition can count: the names that links hold, and the other spellings that are read."""

import re
from functools import reduce
from operator import or_
from typing import Any

from django.utils.translation import gettext as _

from calculators.cards.conditions import COMPARISON, Need, NeedsField
from calculators.engine.cards.problem.statement import (
    BLACK,
    FACES,
    JOKERS,
    OF_RANK,
    OF_SUIT,
    RED,
    Alike,
    Count,
    Counted,
)
from calculators.engine.playing_cards.deck import DECK, RANKS
from calculators.engine.playing_cards.notation import CARD, RANK, AmbiguousTeError, parse_card, parse_rank, tidy
from calculators.web.text.codes import Code
from calculators.web.text.reading import fault

RANK_TERMS = tuple(rank.replace("T", "10") for rank in RANKS)
SUIT_TERMS = ("clubs", "diamonds", "hearts", "spades")
CARD_TERMS = tuple(map(repr, DECK))
ALIKES = {"same_suit": Alike.SUIT, "same_rank": Alike.RANK}
SETS = {
    **dict(zip(RANK_TERMS, OF_RANK, strict=True)),
    **dict(zip(SUIT_TERMS, OF_SUIT, strict=True)),
    **{"red": RED, "black": BLACK, "face": FACES, "joker": JOKERS},
    **{term: 1 << card for card, term in enumerate(CARD_TERMS)},
}
_RANK_WORDS = (
    "twos?|дво(ек|йк.)", "threes?|тро(ек|йк.)", "fours?|четвер(ок|к.)", "fives?|пятер(ок|к.)", "six(es)?|шестер(ок|к.)",
    "sevens?|семер(ок|к.)", "eights?|восьмер(ок|к.)", "nines?|девят(ок|к.)", "tens?|десят(ок|к.)",
    "jacks?|вал(ет|ьт)(ов|.)?", "queens?|дам.?", "kings?|корол(ей|.)", "aces?|туз(ов|.)?",
)  # fmt: skip
_SUIT_WORDS = (
    "clubs?|[♣♧]|треф.?|крест(ей|и)",
    "diamonds?|[♦♢]|буб(ен|ей|и|н.)",
    "hearts?|[♥♡❤]|черв(ей|.)?",
    "spades?|[♠♤]|пик(ей|.)?",
)
_WORDS = {
    **dict(zip(RANK_TERMS, _RANK_WORDS, strict=True)),
    **dict(zip(SUIT_TERMS, _SUIT_WORDS, strict=True)),
    "red": "reds?|красн..( карт.?)?",
    "black": "blacks?|черн..( карт.?)?",
    "face": "faces?|картин(ок|к.)|фигур.?",
    "joker": "jokers?|джокер(ов|.)?",
    "same_suit": "same[_ ]suit|(карт.? )?одной масти",
    "same_rank": "same[_ ]rank|(карт.? )?одного достоинства",
}


class CountsField(NeedsField):
    """Conditions such as `A>=1,hearts+face=2`."""

    longest = 1000
    sample = "A>=1,hearts=2"

    def accepts(self) -> str:
        return _(
            'Each is a list of conditions, such as "A>=1,hearts+face=2". A condition counts a rank, hearts, diamonds, '
            "clubs, spades, red, black, face, joker, one card such as Qs, a union of those, same_suit or same_rank."
        )

    def sum_at(self, text: str, start: int) -> tuple[tuple[str, ...], re.Match[str]]:
        written = re.split("[,<>=≥≤]", text[start:], maxsplit=1)[0]
        comparison = COMPARISON.match(text, start + len(written))
        if not (comparison and all(map(str.strip, written.split("+")))):
            raise fault(_("Can't read the condition %(text)s. Write it like A>=1 or hearts+face=2."), text[start:])
        terms = tuple(dict.fromkeys(_term(each.strip()) for each in written.split("+")))
        if len(terms) > 1 and not ALIKES.keys().isdisjoint(terms):
            message = _("Cards of one suit or one rank can't be added to others. Give them a condition of their own.")
            raise fault(message, written, Code.CONFLICT)
        return terms, comparison

    def script_data(self, value: tuple[Need, ...] | None, text: str) -> dict[str, Any]:
        """The controls can show a draft only if they have all its terms."""
        data = super().script_data(value, text)
        is_known = all(name in SETS or name in ALIKES for need in data.get("needs", ()) for name in need["names"])
        return data if is_known else {}


def count_of(need: Need) -> Count:
    counted: Counted = ALIKES.get(need.names[0]) or reduce(or_, (SETS[name] for name in need.names))
    return Count(counted, need.least, need.most)


def _term(text: str) -> str:
    plain = tidy(text).lower().replace("ё", "е")
    try:
        term = _in_signs(plain) or _in_words(plain) or _card_in_words(plain)
    except AmbiguousTeError:
        raise fault(_("In %(text)s, «Т» may be an ace or a ten. Write A or 10."), text) from None
    if not term:
        message = _(
            "%(text)s is not a rank, a suit or a card. There are also red, black, face, joker, same_suit and same_rank."
        )
        raise fault(message, text, Code.UNKNOWN_NAME)
    return term


def _in_signs(text: str) -> str | None:
    if re.fullmatch(RANK, text):
        return RANK_TERMS[parse_rank(text, None)]
    return CARD_TERMS[parse_card(text, None)] if re.fullmatch(CARD, text) else None


def _in_words(text: str) -> str | None:
    return next((term for term, words in _WORDS.items() if re.fullmatch(words, text)), None)


def _card_in_words(text: str) -> str | None:
    first, _space, last = text.replace(" of ", " ").partition(" ")
    rank, suit = _in_signs(first) or _in_words(first), _in_words(last)
    if rank in RANK_TERMS and suit in SUIT_TERMS:
        return CARD_TERMS[4 * RANK_TERMS.index(rank) + SUIT_TERMS.index(suit)]
    return None
