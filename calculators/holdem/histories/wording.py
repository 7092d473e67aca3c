"""The shape of a room's history, as data. `reading.py` does the rest alike for all rooms.

A phrase is a regular expression for a whole line, in which {who}, {amount}, {chips} and {cards} stand for a seated
player, the amount that counts, any other amount, and cards in brackets.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from calculators.engine.caches import cached_property
from calculators.engine.holdem.played.record import Move

SIGN = r"(?:[A-Z]{0,2}\$|[€£₹¥￥₮₽₩\ufffd])"
NUMBER = r"(?:[1-9][0-9]{0,2}(?:,[0-9]{3}){1,3}|[0-9]{1,12})(?:\.[0-9]{1,2})?|[0-9]{1,12},[0-9]{1,2}"
CARDS = r"[2-9TJQKA][cdhs](?: [2-9TJQKA][cdhs]){0,6}"
WHO = "\0"  # takes a nickname's place before a line is matched, so that no nickname is ever read as words
_PARTS = {
    "{who}": WHO,
    "{amount}": rf"{SIGN}?(?P<amount>{NUMBER})(?: ?{SIGN})?",
    "{chips}": rf"{SIGN}?(?:{NUMBER})(?: ?{SIGN})?",
    "{cards}": rf"\[(?P<cards>{CARDS})\]",
}
_DECIMAL_COMMA = re.compile(r",(?=[0-9]{1,2}$)")


class Event(Enum):
    """What a line can tell, beside a move."""

    BOTH_BLINDS = auto()
    DEALT = auto()
    SHOWN = auto()
    COLLECTED = auto()
    CASHED_OUT = auto()
    RECEIVED = auto()
    PAID = auto()
    ADDED = auto()
    CANCELLED = auto()
    NOTHING = auto()


Phrases = Mapping[str, Move | Event]


def pattern(phrase: str) -> re.Pattern[str]:
    for mark, part in _PARTS.items():
        phrase = phrase.replace(mark, part)
    return re.compile(phrase)


def amount_of(digits: str) -> Fraction:
    whole, _, cents = _DECIMAL_COMMA.sub(".", digits).replace(",", "").partition(".")
    return Fraction(int(whole + cents), 10 ** len(cents))


@dataclass(frozen=True)
class Wording:
    room: str
    header: str  # how a hand's first line starts
    button: re.Pattern[str]
    seat: re.Pattern[str]
    phrases: Phrases
    dealt: re.Pattern[str]  # the hero's cards, for the list of hands
    streets: Sequence[str]  # the flop, the turn and the river
    summary: str
    total: re.Pattern[str]
    board: re.Pattern[str]
    summary_seat: re.Pattern[str]
    summary_cards: re.Pattern[str]

    @cached_property
    def rules(self) -> list[tuple[re.Pattern[str], Move | Event]]:
        return [(pattern(phrase), meaning) for phrase, meaning in self.phrases.items()]

    @cached_property
    def street(self) -> re.Pattern[str]:
        names = "|".join(self.streets)
        return re.compile(rf"\*\*\* (?:(?P<run>\w+) )?(?P<street>{names}) \*\*\*(?P<cards>(?: +\[{CARDS}\])+)")
