"""An Omaha seat as people write it: cards, `random`, or a pattern such as `AA**`, `KKQJds` or `AsKs**`."""

import re
from contextlib import suppress
from dataclasses import dataclass

from calculators.engine.errors import EngineError
from calculators.engine.omaha.patterns import RANDOM, SIZES, Pattern, Suiting
from calculators.engine.playing_cards import notation
from calculators.engine.playing_cards.deck import RANKS, write_cards

SUFFIXES = {Suiting.DOUBLE: "ds", Suiting.SINGLE: "ss", Suiting.RAINBOW: "r", Suiting.ANY: ""}
_SUITINGS = {suffix: suiting for suiting, suffix in SUFFIXES.items()} | {"дс": Suiting.DOUBLE, "сс": Suiting.SINGLE}
_SUFFIX = re.compile(r"(?:[ :,\-]|\s?\()?(ds|ss|r|дс|сс)\)?$", re.IGNORECASE)
_RANDOM = re.compile(r"random|any|рандом|случайн\w*|люб\w*|100\s*%", re.IGNORECASE)
# A capital Cyrillic Т after a rank is the next rank, as in КТ**, and not its clubs.
_PLACE = re.compile(
    rf"\s*(?:(?P<card>(?!(?-i:.0?Т)){notation.CARD})|(?P<rank>{notation.RANK})|(?P<wild>[*xх?]))", re.IGNORECASE
)


@dataclass
class UnreadablePatternError(EngineError):
    text: str  # from the first sign that means nothing


def parse_seat(text: str, other_fields: str = "") -> Pattern:
    """Its size is not checked.

    >>> write_seat(parse_seat("kk qx (DS)")), write_seat(parse_seat("Т♠ Кч 10d 2c"))
    ('KKQ*ds', 'AsKhTd2c')
    """
    text = notation.tidy(text).strip()
    if _RANDOM.fullmatch(text):
        return RANDOM
    with suppress(notation.UnreadableCardError):
        cards = notation.parse_cards(text, other_fields)
        if cards and (len(cards) >= SIZES[0] or "т" not in text.lower()):
            return Pattern(cards)
    suffix = _SUFFIX.search(text)
    suiting = _SUITINGS[suffix[1].lower()] if suffix else Suiting.ANY
    return _read_places(text[: suffix.start()].rstrip() if suffix else text, suiting, other_fields)


def _read_places(text: str, suiting: Suiting, other_fields: str) -> Pattern:
    places: list[re.Match[str]] = []
    start = 0
    spelled = text.upper() if text.islower() and set(text) <= set("тквд0123456789*хx? ") else text
    while start < len(spelled) or not places:
        if not (place := _PLACE.match(spelled, start)):
            raise UnreadablePatternError(text[start:].strip() or SUFFIXES[suiting])
        places.append(place)
        start = place.end()
    te = notation.meaning_of_te(text, other_fields)
    cards = tuple(notation.parse_card(place["card"], te) for place in places if place["card"])
    ranks = sorted((notation.parse_rank(place["rank"], te) for place in places if place["rank"]), reverse=True)
    return Pattern(cards, tuple(ranks), len(places) - len(cards) - len(ranks), suiting)


def write_seat(pattern: Pattern) -> str:
    if pattern == RANDOM:
        return "random"
    ranks = "".join(RANKS[rank] for rank in pattern.ranks)
    return write_cards(pattern.cards) + ranks + "*" * pattern.wild + SUFFIXES[pattern.suiting]
