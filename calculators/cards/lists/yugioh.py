"""Yu-Gi-Oh's .ydk files and ydke:// links. Both hold only ids, which stand for the names."""

import base64
import re
import struct
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from calculators.cards.lists import card_lines
from calculators.cards.lists.model import DECK, EXTRA, OTHER, SIDEBOARD, Card, DeckList, Entry, Line
from calculators.web.text.reading import fault, refusal

SIZES = (*range(20, 31), *range(40, 61))  # Speed Duel and Duel Links, and the full game
_ID = re.compile(r"0*([0-9]{1,12})( ?(--|#).*)?")
_LINK = re.compile(r"ydke://(.*)", re.IGNORECASE)


def is_ydk(lines: Sequence[Line]) -> bool:
    if all(re.fullmatch("[0-9]{5,}|", line.text) for line in lines):
        return True
    has_main = any(line.text.lower() == "#main" for line in lines)
    return has_main and not any(card_lines.read_card(line) for line in lines if not _ID.fullmatch(line.text))


def is_link(lines: Sequence[Line]) -> bool:
    return bool(_LINK.match(lines[0].text))


def read_card(line: Line) -> Card | None:
    if card := _ID.fullmatch(line.text):
        return Card(card[1], 1)
    counted = card_lines.read_card(line)
    return counted and counted._replace(name=counted.name.lstrip("0"))


def read_ydk(lines: Sequence[Line]) -> DeckList:
    return DeckList(list(_ydk_entries(lines)), read_card, SIZES)


def _ydk_entries(lines: Sequence[Line]) -> Iterator[Entry]:
    part = OTHER if any(line.text.lower() == "#main" for line in lines) else DECK
    for line in lines:
        if line.text[:1] in ("#", "!"):
            part = {"main": DECK, "extra": EXTRA, "side": SIDEBOARD}.get(line.text[1:].strip().lower(), part)
        elif card := _ID.fullmatch(line.text):
            yield Entry(part, card[1], 1)
        elif line.text:
            message = _("Can't read line %(number)s, %(text)s. In a .ydk each line is one card's id.")
            raise fault(message, line.text, number=line.number)


def read_link(lines: Sequence[Line]) -> DeckList:
    """Three runs of 32-bit ids in base64, each ended by "!". A chat may have wrapped the link."""
    runs = "".join(line.text for line in lines)[len("ydke://") :].replace(" ", "").split("!")
    try:
        main, extra, side, *rest = runs
        if "ydke://" in "".join(rest):
            raise refusal(_("There are several links here. Paste one deck at a time."))
        parts = {DECK: _ids(main), EXTRA: _ids(extra), SIDEBOARD: _ids(side)}
    except (ValueError, struct.error) as error:
        raise refusal(_("This looks like a deck code or link, but it is cut off or damaged.")) from error
    return DeckList([Entry(part, str(card), 1) for part, cards in parts.items() for card in cards], read_card, SIZES)


def _ids(run: str) -> list[int]:
    return [card for (card,) in struct.iter_unpack("<I", base64.b64decode(run, validate=True))]
