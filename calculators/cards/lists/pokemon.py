"""Pokémon TCG Live, the older Online, and Limitless. A heading's number may count lines, so it is ignored."""

import re
from collections.abc import Sequence

from calculators.cards.lists import card_lines, plain_text
from calculators.cards.lists.headings import as_heading
from calculators.cards.lists.model import Card, DeckList, Line
from calculators.cards.lists.rows import Dialect

_SET = r"[A-Z][A-Z0-9]{1,7}(?:-[A-Z]{1,4})?|[a-z]{2,5}[0-9][a-z0-9]{0,5}|(?<=Energy )Energy"
_NUMBER = r"[A-Z]{0,4}[0-9]{1,4}[a-z]?"
_PRINTING = re.compile(rf" (?:{_SET}) {_NUMBER}(?: PH)?$")
_LOOSE_PRINTING = re.compile(rf"{_PRINTING.pattern}| \((?:{_SET})[ -]{_NUMBER}\)$|(?<=Energy) [0-9]+$")


def knows(lines: Sequence[Line]) -> bool:
    cards = [card for line in lines if (card := card_lines.read_card(line))]
    headings = (as_heading(line.text) for line in lines if not line.text[:1].isdigit())
    has_printings = card_lines.are_most([_PRINTING.search(card.name) for card in cards])
    return has_printings or any(heading.is_of_pokemon for heading in headings)


def read_card(line: Line) -> Card | None:
    card = card_lines.read_card(line)
    return card and card._replace(name=_LOOSE_PRINTING.sub("", card.name))


def read(lines: Sequence[Line]) -> DeckList:
    return plain_text.read(lines, Dialect(read_card, (40, 60), has_blank_sideboard=False, has_true_counts=False))
