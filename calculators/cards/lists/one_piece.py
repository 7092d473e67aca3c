"""The One Piece simulator and its kin: a card is known by its number, and the leader stands first."""

import re
from collections.abc import Sequence

from calculators.cards.lists import card_lines, plain_text
from calculators.cards.lists.blank_lines import commander_doubt
from calculators.cards.lists.model import DECK, LEADER, Card, DeckList, Line, copies_in
from calculators.cards.lists.rows import Dialect

DECK_SIZE = 50
_NUMBER = r"(?:(?:OP|ST|EB|PRB|FB|FS)[0-9]{2}|P)-[0-9]{3}"
_NUMBERED = re.compile(rf"(?<![A-Z]){_NUMBER}(?![0-9])")
_ARTWORK = re.compile(rf"({_NUMBER})[_-][A-Za-z][0-9]?\b")
_RUN = re.compile(rf"(?:[0-9]{{1,2}}x{_NUMBER}[ ,]*)+")


def knows(lines: Sequence[Line]) -> bool:
    cards = [line for line in lines if card_lines.read_card(line) or _RUN.fullmatch(line.text)]
    return card_lines.are_most([_NUMBERED.search(line.text) for line in cards])


def read_card(line: Line) -> Card | None:
    card = card_lines.read_card(card_lines.with_text(line, re.sub(rf"\[({_NUMBER})\]", r"(\1)", line.text)))
    return card and card._replace(name=_ARTWORK.sub(r"\1", card.name))


def read(lines: Sequence[Line]) -> DeckList:
    found = plain_text.read(_one_to_a_line(lines), Dialect(read_card, [DECK_SIZE], has_blank_sideboard=False))
    deck = found.of(DECK)
    size, is_marked = copies_in(deck), found.of(LEADER) or any(line.text == "Deck" for line in lines)
    ends = [entry for entry in deck[:1] + deck[-1:] * (size == DECK_SIZE + 1) if entry.copies == 1]
    if ends and len(deck) > 1 and size != DECK_SIZE and not is_marked:
        ends[0].part = LEADER
        if ends[0] is not deck[0] or size != DECK_SIZE + 1:
            found.doubts.append(commander_doubt(ends[:1]))
    return found


def _one_to_a_line(lines: Sequence[Line]) -> list[Line]:
    """Chats run the simulator's lines together."""
    texts = [
        re.findall(rf"[0-9]+x{_NUMBER}", line.text) if _RUN.fullmatch(line.text) else [line.text] for line in lines
    ]
    return card_lines.lines_of("\n".join(text for run in texts for text in run))
