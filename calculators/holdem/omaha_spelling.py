"""Other ways that people write an Omaha pattern, put into the engine's notation."""

import re

from calculators.engine.omaha.notation import parse_seat
from calculators.engine.omaha.patterns import SIZES, Pattern
from calculators.engine.playing_cards.notation import CARD, RANK, tidy

_SUITINGS = {
    "ds": re.compile(r"(?:double[ -]?suited|дву[хм]{1,2}астн\w+)(?=\)?$)", re.IGNORECASE),
    "ss": re.compile(r"(?:single[ -]?suited|одномастн\w+)(?=\)?$)", re.IGNORECASE),
    "r": re.compile(r"(?:rainbow|радуга|разномастн\w+)(?=\)?$)", re.IGNORECASE),
}
_SUFFIX = r"(?=\s*\(?(?:ds|ss|r|дс|сс)?\)?$)"
_PLACE = rf"(?:{CARD}|{RANK}|[*xх])"
_BRACKETED = re.compile(rf"^\[([^\[\]]*)\]{_SUFFIX}", re.IGNORECASE)
# One place between two signs: AA-KK and AK,QJ are ranges.
_SEPARATED = re.compile(rf"^{_PLACE}(?: ?[,–-] ?{_PLACE}){{{SIZES[0] - 1},}}{_SUFFIX}", re.IGNORECASE)
# Where each of four ranks has a suit or an x after it, as in AsAdKxKx, the x is any suit and not one more card.
_X_FOR_SUITS = re.compile(rf"^(?:\s*(?:{CARD}|{RANK}[xх])){{{SIZES[0]},}}{_SUFFIX}", re.IGNORECASE)


def read_seat(text: str, other_fields: str = "") -> Pattern:
    text = tidy(text).strip()
    for suffix, words in _SUITINGS.items():
        text = words.sub(suffix, text)
    text = _BRACKETED.sub(r"\1", text)
    text = _SEPARATED.sub(lambda found: re.sub("[,–-]", " ", found[0]), text)
    text = _X_FOR_SUITS.sub(lambda found: re.sub("[xхXХ]", " ", found[0]), text)
    return parse_seat(text, other_fields)
