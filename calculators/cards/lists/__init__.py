"""Deck lists as games and deck builders write them. Each format is known by its structure, and has its own reader."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from calculators.cards.lists import (
    columns,
    fabrary,
    forge,
    hearthstone,
    one_piece,
    plain_text,
    pokemon,
    tables,
    xml_decks,
    yugioh,
)
from calculators.cards.lists.card_lines import lines_of
from calculators.cards.lists.model import DeckList, Doubt, Line
from calculators.cards.lists.plausibility import doubts_about
from calculators.engine.cards.combo import MAX_DECK
from calculators.web.fields import Choice, Question
from calculators.web.text.codes import Code
from calculators.web.text.reading import fault, refusal

__all__ = ["DeckList", "choices_for", "read_list"]

_FILES = [
    (xml_decks.knows, xml_decks.read),
    (yugioh.is_link, yugioh.read_link),
    (yugioh.is_ydk, yugioh.read_ydk),
    (hearthstone.knows, hearthstone.read),
    (forge.knows, forge.read),
    (tables.knows, tables.read),
]
_GAMES = [(fabrary.knows, fabrary.read), (one_piece.knows, one_piece.read), (pokemon.knows, pokemon.read)]
_RULES: dict[Callable[..., DeckList], tuple[int, int]] = {  # the most copies of a card, and the opening hand
    yugioh.read_link: (3, 5),
    yugioh.read_ydk: (3, 5),
    hearthstone.read: (2, 3),
    fabrary.read: (3, 4),
    one_piece.read: (4, 5),
    pokemon.read: (4, 7),
}


def read_list(text: str) -> DeckList:
    lines = lines_of(text)
    found = _read(lines) if lines else None
    if found and found.question:
        raise Question(found.question.message, *choices_for(found.question, found))
    if not found or not found.deck:
        raise refusal(_("The list has no cards in its main deck."))
    if (size := sum(found.deck.values())) > MAX_DECK:
        raise refusal(
            _("The deck has %(size)s cards, and the limit is %(most)s.") % {"size": size, "most": MAX_DECK},
            Code.OVER_LIMIT,
        )
    found.doubts += list(doubts_about(found))
    return found


def choices_for(doubt: Doubt, found: DeckList) -> list[Choice]:
    return [Choice(reading.label, list=found.written(reading)) for reading in doubt.readings]


def _read(lines: Sequence[Line]) -> DeckList:
    if read_file := next((read for knows, read in _FILES if knows(lines)), None):
        return _read_by(read_file, lines)
    _refuse_what_is_no_list(lines)
    lines = columns.one_card_to_a_line(lines)
    rewrite = columns.rewriting(lines)
    lines = [rewrite(line) for line in lines]
    read_game = next((read for knows, read in _GAMES if knows(lines)), plain_text.read)
    found = _read_by(read_game, lines)
    return replace(found, read_card=lambda line: found.read_card(rewrite(line)))


def _read_by(read: Callable[..., DeckList], lines: Sequence[Line]) -> DeckList:
    copies, hand = _RULES.get(read, (None, None))
    return replace(read(lines), most_copies=copies, opening_hand=hand)


def _refuse_what_is_no_list(lines: Sequence[Line]) -> None:
    texts = [line.text for line in lines if line.text]
    if len(texts) == 1 and re.match("https?://", texts[0]):
        raise fault(_("%(text)s is a link. Export the deck as text on that site, and paste the text."), texts[0])
    if re.match(r'\{|\[ ?[{"]|\[$|<[!a-zA-Z]', texts[0]):
        raise fault(_("%(text)s starts JSON, HTML or the like. Export the deck as text or CSV."), texts[0])
