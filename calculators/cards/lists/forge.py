"""Forge's .dck: sections in square brackets, and lines such as `4 Shock|M21|1`."""

import re
from collections.abc import Sequence

from calculators.cards.lists import card_lines, plain_text
from calculators.cards.lists.card_lines import with_text
from calculators.cards.lists.model import OTHER, Card, DeckList, Line
from calculators.cards.lists.rows import Dialect

_SETTING = re.compile(r"[A-Za-z][A-Za-z ]*=|\[(metadata|quest|shop|duel)\]$", re.IGNORECASE)


def knows(lines: Sequence[Line]) -> bool:
    texts = {line.text.lower() for line in lines}
    return "[metadata]" in texts or ("[main]" in texts and any("|" in text for text in texts))


def read_card(line: Line) -> Card | None:
    return card_lines.read_card(with_text(line, line.text.partition("|")[0].removesuffix("+")))  # + is a foil


def read(lines: Sequence[Line]) -> DeckList:
    dialect = Dialect(read_card, own_headings=dict.fromkeys(["avatar", "conspiracy", "dungeon"], OTHER))
    return plain_text.read([line for line in lines if line.text and not _SETTING.match(line.text)], dialect)
