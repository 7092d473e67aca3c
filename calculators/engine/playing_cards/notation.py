"""Cards as people write them, in English or Russian."""

import re
from dataclasses import dataclass

from calculators.engine.errors import EngineError
from calculators.engine.playing_cards.deck import ACE, JACK, KING, QUEEN, RANKS, TEN, Card, Cards

_RANKS = {letter: rank for rank, letter in enumerate(RANKS.lower())}
_RANKS |= {"10": TEN, "в": JACK, "д": QUEEN, "к": KING, "а": ACE}
_SUITS = {sign: suit for suit, signs in enumerate(("cст♣♧", "dб♦♢", "hч♥♡❤", "sп♠♤")) for sign in signs}

RANK = r"(?:10|[2-9tjqkaвдкат])"
CARD = rf"(?:{RANK}[{''.join(_SUITS)}]|[♣♧♦♢♥♡❤♠♤]{RANK})"
_SEPARATORS = re.compile(r"[\s,;|/.+\-–—\[\](){}]*")
_CARD = re.compile(rf"{CARD}|{RANK} [♣♧♦♢♥♡❤♠♤]", re.IGNORECASE)
_NOT_RANKS = re.compile(r"random|any|рандом|случайн\w*|люб\w*|[:@\[]/?\s*[\d.]+|(?<![\d.])[\d.]++\s*+%", re.IGNORECASE)


@dataclass
class UnreadableCardError(EngineError):
    text: str


@dataclass
class UnfinishedCardError(UnreadableCardError):
    """The text ends in a rank with no suit."""


class AmbiguousTeError(EngineError):
    """A Cyrillic Т stands for a rank, and nothing says whether it is «туз» or a ten."""


def tidy(text: str) -> str:
    """Drop the invisible characters that come with emoji suits and pasted text."""
    return re.sub("[\ufe0e\ufe0f\u200b-\u200d\ufeff]", "", text)


def meaning_of_te(own_field: str, other_fields: str = "") -> int | None:
    """The rank of a Cyrillic Т, judged by the ranks written beside it."""
    for text in own_field, other_fields:
        ranks = _NOT_RANKS.sub(" ", text).lower()
        russian, english = re.search("[дв]|10", ranks), re.search("[aаqj]", ranks)
        if russian or english:
            return None if russian and english else ACE if russian else TEN
    return None


def parse_rank(text: str, te: int | None) -> int:
    if text.lower() != "т":
        return _RANKS[text.lower()]
    if te is None:
        raise AmbiguousTeError
    return te


def parse_card(text: str, te: int | None) -> Card:
    rank, suit = (text[:-1], text[-1]) if text[0].isalnum() else (text[1:], text[0])
    return Card(4 * parse_rank(rank.strip(), te) + _SUITS[suit.lower()])


def parse_cards(text: str, other_fields: str = "") -> Cards:
    """
    >>> parse_cards("Т♠ Кч, 10d")
    (As, Kh, Td)
    """
    text = tidy(text)
    found, place = [], _skip(text, 0)
    while place < len(text):
        match = _CARD.match(text, place)
        if not match:
            rest = text[place:].strip()
            if re.fullmatch(rf"{RANK}|1|[♣♧♦♢♥♡❤♠♤]", rest, re.IGNORECASE):
                raise UnfinishedCardError(rest)
            raise UnreadableCardError(re.split(r"[\s,;]", rest)[0])
        found.append(match[0])
        place = _skip(text, match.end())
    te = meaning_of_te(text, other_fields) if "т" in text.lower() else None
    return tuple(parse_card(card, te) for card in found)


def _skip(text: str, place: int) -> int:
    separators = _SEPARATORS.match(text, place)
    return separators.end() if separators else place
