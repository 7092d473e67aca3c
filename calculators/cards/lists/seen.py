"""Cards that have left the deck, written by the same rules as their list."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from calculators.cards.lists import card_lines, pokemon, yugioh
from calculators.cards.lists.card_lines import as_one_copy, checked, is_comment, lines_of
from calculators.cards.lists.columns import one_card_to_a_line
from calculators.cards.lists.headings import as_heading, is_about_the_deck
from calculators.cards.lists.model import Card, DeckList, Line, key_of


@dataclass(frozen=True)
class Sighting:
    name: str  # as the list spells it, if the list has it
    copies: int
    text: str


def read_seen(text: str, found: DeckList) -> Iterator[Sighting]:
    names = {key_of(name).partition(" // ")[0]: name for name in found.deck}  # a front face is enough
    names |= {key_of(name): name for name in found.deck}
    for line in one_card_to_a_line(lines_of(text)):
        if known := next((card for card in _readings(line, found) if key_of(card.name) in names), None):
            yield Sighting(names[key_of(known.name)], known.copies, line.raw.strip())
        elif (is_comment(line) and found.read_card(line)) or not _is_aside(line):
            card = checked(found.read_card(line) or found.read_card(as_one_copy(line)), line)
            yield Sighting(card.name, card.copies, line.raw.strip())


def _readings(line: Line, found: DeckList) -> Iterator[Card]:
    """The name as the table shows it comes first. Printings still count once a choice has rewritten the list."""
    yield Card(line.text, 1)
    if counted := re.fullmatch(r"([0-9]{1,6}) (.+)", line.text):
        yield Card(counted[2], int(counted[1]))
    readers = found.read_card, card_lines.read_card, pokemon.read_card, yugioh.read_card
    yield from filter(None, (read_card(each) for each in (line, as_one_copy(line)) for read_card in readers))


def _is_aside(line: Line) -> bool:
    heading = as_heading(line.text)
    is_heading = heading.is_known or heading.is_total or line.text.endswith(":")
    return not line.text or is_heading or is_about_the_deck(line.text) or is_comment(line)
