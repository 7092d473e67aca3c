import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Unpack

import numpy as np
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.caches import remembered
from calculators.engine.holdem.combos import COMBOS
from calculators.engine.holdem.ranges import parser as range_parser
from calculators.engine.holdem.ranges.model import HAND_NAMES, Range
from calculators.engine.holdem.ranges.spelling import Doubt
from calculators.engine.holdem.ranges.writer import write_cells, write_range
from calculators.engine.playing_cards import notation
from calculators.engine.playing_cards.deck import Cards, write_cards
from calculators.web.fields import Caution, Choice, Field, Prompt, Question
from calculators.web.fields.base import Options, Text
from calculators.web.poker.doubts import range_caution
from calculators.web.poker.words import card_signs
from calculators.web.text.formats import number, percent
from calculators.web.text.reading import fault, quoted, refusal

LONGEST_READING = 150
GAP = "?"  # on a board: a card that was taken back, so that the later ones keep their streets
BY_POSITION = "~"  # in a packed link: the weights of all 1,326 combos in the deck's order
# A request reads each range again for its note and its link.
_parse_range = remembered(range_parser.parse_range, size=12)


@contextmanager
def worded_faults(text: str = "") -> Iterator[None]:
    try:
        yield
    except notation.UnfinishedCardError as error:
        raise Prompt(_("Finish the card “%s”: it needs a rank and a suit.") % error.text) from error
    except notation.UnreadableCardError as error:
        message = _("%(text)s is not a card. Write cards like As, K♥ or 10d.")
        raise fault(message, error.text) from error
    except notation.AmbiguousTeError as error:
        message = _("Is the Cyrillic “Т” an ace or a ten? Write A for an ace and 10 for a ten.")
        raise refusal(message) from error
    except range_parser.WeightTooLargeError as error:
        message = _("%(text)s: the weight is above the whole. Half is :0.5, or @50.")
        if re.fullmatch(r"[^:]+:(100|\d\d?(\.\d+)?)", error.token) and text:
            in_percent = Choice(_("The weights are percentages"), text.replace(":", "@"))
            raise Question(message % {"text": quoted(error.token)}, in_percent) from error
        raise fault(message, error.token) from error
    except range_parser.UnmatchedBracketError as error:
        message = _("%(text)s has no matching bracket. Write it like [50]AQo,KQs[/50].")
        raise fault(message, error.token) from error
    except range_parser.UnreadableTokenError as error:
        message = _("Can't read %(text)s. Write hands like AhKd, AKs, 77+ or A5s-A2s.")
        if re.fullmatch(r"[0-9]+%?", error.token):
            message += " " + _("A weight follows its hand: AKs:0.5 or AKs@50.")
        raise fault(message, error.token) from error
    except range_parser.TooManyTokensError as error:
        message = _("The range has more than %s parts, which is the limit.")
        raise refusal(message % range_parser.MAX_TOKENS) from error
    except range_parser.EmptyRangeError as error:
        raise refusal(_("The range is empty: it has no hand with any weight.")) from error


class PokerField(Field):
    template_name = "fields/cards.html"
    beside = ""  # the text of the form's card fields, which settles what a Cyrillic Т means
    slots = 0
    takes_range = False
    placeholder: Text = ""

    def cards_in(self, value: Any) -> Cards:
        """The cards that this value takes out of the deck."""
        return ()

    def read_cards(self, text: str) -> Cards:
        with worded_faults():
            cards = notation.parse_cards(text, self.beside)
        if twice := [card for place, card in enumerate(cards) if card in cards[:place]]:
            raise refusal(repeated_card(twice[:1]))
        return cards

    def script_data(self, value: Any, text: str) -> dict[str, Any]:
        try:
            return {"cards": [repr(card) for card in self.read_cards(text)]} if len(text) <= CardsField.longest else {}
        except ValidationError:
            return {}


def repeated_card(cards: Any) -> str:
    return _("%s is named twice, and the deck has only one.") % card_signs(cards)


class CardsField(PokerField):
    """Any number of cards."""

    assets = ("fields/deck.html",)
    longest = 400
    absent = ()
    slots = 52
    placeholder = "2c 7h"

    def parse(self, text: str) -> Cards:
        return self.read_cards(text)

    def write(self, value: Cards) -> str:
        return write_cards(value)

    def cards_in(self, value: Cards) -> Cards:
        return value

    def reading(self, value: Cards, text: str) -> str:
        return "" if "".join(text.split()) == write_cards(value) else _("Read as %s") % card_signs(value)


def check_hand(cards: Cards) -> Cards:
    if len(cards) < 2:
        raise Prompt(_("Pick the second card.") if cards else _("Pick two cards."))
    if len(cards) > 2:
        message = _("A hand is two cards, and here there are %s.")
        raise refusal(message % len(cards))
    return cards


class HandField(CardsField):
    slots = 2
    placeholder = "AsKs"

    def parse(self, text: str) -> Cards:
        return check_hand(self.read_cards(text))

    def missing(self) -> str:
        return _("Pick two cards.")


class BoardField(CardsField):
    template_name = "fields/board.html"
    slots = 5
    placeholder = "Qh 7h 2c"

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
            raise refusal(message % len(cards))
        return cards


@dataclass(frozen=True)
class Holding:
    """What a player may hold, with the text that named it."""

    range: Range
    text: str
    cards: Cards = ()  # if it is one known hand
    climbing: tuple[str, ...] = ()
    label: str = ""
    doubts: tuple[Doubt, ...] = ()


class RangeField(PokerField):
    assets: tuple[str, ...] = ("fields/grid.html",)
    longest = 45_000  # 1,326 combos with weights at full precision
    takes_range = True
    placeholder = "TT+, AQs+, AKo"

    def parse(self, text: str) -> Holding:
        with worded_faults(text):
            parsed = _parse_range(text, self.beside)
        return Holding(parsed.range, parsed.text, (), parsed.climbing, parsed.label, parsed.doubts)

    def write(self, value: Holding) -> str:
        return value.text

    def missing(self) -> str:
        return _("Type a range, or paint it on the grid.")

    def reading(self, value: Holding, text: str) -> str:
        hands = value.range
        if hands.is_random:
            return _("Any two cards.")
        written = write_range(hands).replace(",", ", ")
        if len(written) > LONGEST_READING:
            written = written[: written.rindex(",", 0, LONGEST_READING)] + ", …"
        facts = {"range": written, "combos": number(hands.combos), "share": percent(hands.share, 1)}
        reading = _("%(range)s — combos: %(combos)s, %(share)s of all hands.") % facts
        if value.climbing:
            climbs = _("Here %s takes in every higher connector, up to AK.")
            reading += " " + climbs % value.climbing[0]
        if value.label:
            reading += " " + _("%s only names their share, and adds no hands.") % quoted(f"{value.label}%")
        return reading

    def cautions(self, value: Holding, text: str) -> list[Caution]:
        return [range_caution(doubt) for doubt in value.doubts]

    def script_data(self, value: Holding | None, text: str) -> dict[str, Any]:
        """Cards for the slots, or cells for the grid. A known hand leaves the grid empty: painting replaces it."""
        if value is None:
            return super().script_data(value, text) if self.slots else {}
        if value.cards:
            return {"cards": [repr(card) for card in value.cards]}
        cells = zip(HAND_NAMES, write_cells(value.range), value.range.fill.round(3).tolist(), strict=True)
        return {"cells": {name: 1 if text == name else [text, fill] for name, text, fill in cells if text}}

    def shrink(self, text: str) -> str:
        """A long export is mostly the names of the combos, and their order can stand in for those."""
        try:
            hands = self.parse(text).range if len(text) > 4000 else None
        except ValidationError:
            hands = None
        if hands is None:
            return BY_POSITION + text if text.startswith(BY_POSITION) else text
        weights = (range_parser.write_weight(weight).removeprefix(":0") or str(int(weight)) for weight in hands.weights)
        return BY_POSITION + "".join(text if text[0] == "." else f",{text}" for text in weights)

    def unshrink(self, text: str) -> str:
        if not text.startswith(BY_POSITION) or text.startswith(2 * BY_POSITION):
            return text.removeprefix(BY_POSITION)
        weights = [float(weight.lstrip(",")) for weight in re.findall(r"\.[0-9]+|,[01]", text)]
        if len(weights) != len(COMBOS):
            raise ValueError(text)
        return write_range(Range(np.array(weights)))


class SeatField(RangeField):
    """A known hand, a range, or `random`."""

    assets = ("fields/deck.html", "fields/grid.html")
    slots = 2
    placeholder = "AsKs, QQ+, 15%"

    def parse(self, text: str) -> Holding:
        try:
            holding = super().parse(text)
        except ValidationError:
            if not self._is_cards(text):
                raise
            cards = check_hand(self.read_cards(text))
            return Holding(Range.of_hand(cards), write_cards(cards), cards)
        hand = notation.parse_cards(holding.text) if len(holding.text) == 4 and holding.range.hand else ()
        return replace(holding, cards=hand or holding.range.hand or ())

    def _is_cards(self, text: str) -> bool:
        try:
            return len(text) <= CardsField.longest and bool(notation.parse_cards(text, self.beside))
        except (notation.UnfinishedCardError, notation.AmbiguousTeError):
            return True
        except notation.UnreadableCardError:
            return False

    def cards_in(self, value: Holding) -> Cards:
        return value.cards

    def missing(self) -> str:
        return _("Pick two cards, or type a range.")

    def reading(self, value: Holding, text: str) -> str:
        if not value.cards:
            return super().reading(value, text)
        return "" if "".join(text.split()) == write_cards(value.cards) else _("Read as %s") % card_signs(value.cards)
