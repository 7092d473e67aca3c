"""Fields that take cards."""

from enum import StrEnum, auto
from typing import Any, Unpack

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.playing_cards import notation
from calculators.engine.playing_cards.deck import Cards, write_cards
from calculators.engine.playing_cards.ranking import STANDARD
from calculators.web.fields import Field, Prompt
from calculators.web.fields.base import Options, Text, Value
from calculators.web.poker.faults import repeated_card, worded_faults
from calculators.web.text.card_names import card_run, card_signs
from calculators.web.text.codes import Code
from calculators.web.text.reading import refusal

GAP = "?"  # on a board: a card that was taken back, so that the later ones keep their streets


class Role(StrEnum):
    """What picker.js makes of a field."""

    CARDS = auto()
    HAND = auto()
    BOARD = auto()
    RANGE = auto()
    SEAT = auto()


class PokerField(Field[Value]):
    template_name = "fields/cards.html"
    beside = ""  # the text of the form's card fields, which settles what a Cyrillic Т means
    rules = STANDARD  # the form's, for the cards in its deck
    role = Role.CARDS
    slots = 0
    takes_range = False
    is_boxed = False  # its text has a box of several lines
    placeholder: Text = ""

    def cards_in(self, value: Any) -> Cards:
        """The cards that this value takes out of the deck."""
        return ()

    def read_cards(self, text: str) -> Cards:
        with worded_faults():
            cards = notation.parse_cards(text, self.beside)
            self.rules.check_in_deck(cards)
        if twice := [card for place, card in enumerate(cards) if card in cards[:place]]:
            raise refusal(repeated_card(twice[:1]), Code.CONFLICT)
        return cards

    def script_data(self, value: Any, text: str) -> dict[str, Any]:
        try:
            return {"cards": [repr(card) for card in self.read_cards(text)]} if len(text) <= CardsField.longest else {}
        except ValidationError:
            return {}


class CardsField(PokerField[Cards]):
    """Any number of cards."""

    assets = ("fields/deck.html",)
    longest = 400
    absent = ()
    joint = " "
    slots = 52
    placeholder = "6c 7h"

    def parse(self, text: str) -> Cards:
        return self.read_cards(text)

    def accepts(self) -> str:
        return _("Cards as a rank and a suit (c, d, h, s), such as %s.") % self.placeholder

    def write(self, value: Cards) -> str:
        return write_cards(value)

    def cards_in(self, value: Cards) -> Cards:
        return value

    def reading(self, value: Cards, text: str) -> str:
        return "" if "".join(text.split()) == write_cards(value) else _("Read as %s") % card_signs(value)

    def in_words(self, value: Cards) -> str:
        return card_run(value)


def check_hand(cards: Cards) -> Cards:
    if len(cards) < 2:
        raise Prompt(_("Pick the second card.") if cards else _("Pick two cards."))
    if len(cards) > 2:
        message = _("A hand is two cards, and here there are %s.")
        raise refusal(message % len(cards), Code.OUT_OF_RANGE)
    return cards


class HandField(CardsField):
    role = Role.HAND
    slots = 2
    placeholder = "AsKs"

    def parse(self, text: str) -> Cards:
        return check_hand(self.read_cards(text))

    def missing(self) -> str:
        return _("Pick two cards.")


class BoardField(CardsField):
    template_name = "fields/board.html"
    role = Role.BOARD
    slots = 5
    placeholder = "Qh 7h 6c"

    def __init__(self, label: Text, **options: Unpack[Options]) -> None:
        options.setdefault("optional", True)
        super().__init__(label, **options)

    def parse(self, text: str) -> Cards:
        cards = self.read_cards(text.replace(GAP, " "))
        if GAP in text:
            raise Prompt(_("Pick the missing card."))
        if len(cards) == 1:
            raise Prompt(_("A flop is three cards: pick two more."))
        if len(cards) == 2:
            raise Prompt(_("A flop is three cards: pick one more."))
        if len(cards) > 5:
            message = _("A board has at most five cards, and here there are %s.")
            raise refusal(message % len(cards), Code.OUT_OF_RANGE)
        return cards
