"""What Hearthstone copies: the cards as comments, and a deck code. In a code alone, ids stand for the names."""

import base64
import re
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from calculators.cards.lists import card_lines
from calculators.cards.lists.model import DECK, SIDEBOARD, Card, DeckList, Entry, Line
from calculators.cards.lists.plausibility import several_decks
from calculators.web.text.reading import refusal

SIZES = (20, 30, 40)
_CARD = re.compile(r"(?:# ?)?([1-9][0-9]?)[xх] \([0-9]{1,3}\) (.{1,150})")
_CODE = re.compile(r"AAE[A-Za-z0-9+/]{9,2000}={0,2}")
_IN_A_BAND = re.compile(r"\s*#\s{3}")  # the cards that another card brings along are indented under it


def knows(lines: Sequence[Line]) -> bool:
    cards = [line for line in lines if _CARD.fullmatch(line.text) or _CODE.fullmatch(line.text)]
    return bool(cards) and len(cards) == sum(bool(read_card(line) or _CODE.fullmatch(line.text)) for line in lines)


def read_card(line: Line) -> Card | None:
    if card := _CARD.fullmatch(line.text):
        return Card(card[2], int(card[1]), SIDEBOARD if _IN_A_BAND.match(line.raw) else DECK)
    return card_lines.read_card(line)


def read(lines: Sequence[Line]) -> DeckList:
    decks: list[list[Entry]] = [[]]
    for line in lines:
        if card := read_card(line):
            decks[-1].append(Entry(card.part or DECK, card.name, card.copies))
        elif _CODE.fullmatch(line.text):
            decks[-1:] = decks[-1] or _decoded(line.text), []
    first, later = decks[0], [entry for deck in decks[1:] for entry in deck]
    return DeckList(first + later, read_card, SIZES, doubts=[several_decks(first, later)] if later else [])


def _decoded(code: str) -> list[Entry]:
    """After three numbers of its own, a code has four counted runs: heroes, singles, pairs, and ids with counts."""
    try:
        numbers = iter(list(_varints(base64.b64decode(code + "==")))[3:])
        _heroes, singles, pairs = ([next(numbers) for _each in range(next(numbers))] for _run in range(3))
        others = [(next(numbers), next(numbers)) for _each in range(next(numbers))]
    except (ValueError, RuntimeError, StopIteration) as error:
        raise refusal(_("This looks like a deck code or link, but it is cut off or damaged.")) from error
    cards = [(card, 2) for card in pairs] + [(card, 1) for card in singles] + others
    return [Entry(DECK, str(card), copies) for card, copies in cards if copies]


def _varints(data: bytes) -> Iterator[int]:
    value = shift = 0
    for byte in data:
        value, shift = value | (byte & 127) << shift, shift + 7
        if shift > 35:
            raise ValueError(shift)
        if byte < 128:
            yield value
            value = shift = 0
