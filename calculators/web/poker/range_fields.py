"""Fields that take a range of hold'em hands."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import permutations
from typing import Any

import numpy as np
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.caches import remembered
from calculators.engine.errors import EngineError
from calculators.engine.holdem.combos import COMBOS
from calculators.engine.holdem.ranges import parser as range_parser
from calculators.engine.holdem.ranges.model import HAND_NAMES, RANDOM, Range, cell, every_hand
from calculators.engine.holdem.ranges.spelling import Doubt
from calculators.engine.holdem.ranges.writer import write_cells, write_range
from calculators.engine.playing_cards import notation
from calculators.engine.playing_cards.deck import DECK, Cards, write_cards
from calculators.web.fields import Caution
from calculators.web.poker.card_fields import CardsField, HandField, PokerField, Role, check_hand
from calculators.web.poker.doubts import range_caution
from calculators.web.poker.faults import worded_faults
from calculators.web.text.card_names import card_run, card_signs
from calculators.web.text.doubts import choices_of
from calculators.web.text.formats import number, percent
from calculators.web.text.reading import quoted

LONGEST_READING = 150
LONGEST_IN_WORDS = 30
BY_POSITION = "~"  # in a packed link: the weights of all 1,326 combos in the deck's order
LONGEST_UNSHRUNK = 4000


@dataclass(frozen=True)
class Holding:
    """What a player may hold, with the text that named it."""

    range: Range
    text: str
    cards: Cards = ()  # if it is one known hand
    climbing: tuple[str, ...] = ()
    label: str = ""
    doubts: tuple[Doubt, ...] = ()


class _Canonical(str):
    """A range's text that still has its range, so that no link has to read it again."""

    range: Range


class RangeField(PokerField[Holding]):
    assets: tuple[str, ...] = ("fields/grid.html",)
    longest = 45_000  # 1,326 combos with weights at full precision
    joint = ","
    role = Role.RANGE
    takes_range = True
    placeholder = "TT+, AQs+, AKo"

    def parse(self, text: str) -> Holding:
        with worded_faults(text):
            parsed = range_parser.parse_range(text, self.beside, self.rules)
        return Holding(parsed.range, parsed.text, (), parsed.climbing, parsed.label, parsed.doubts)

    def accepts(self) -> str:
        return _('A range in the usual notation, such as "TT+,AQs+,AKo:0.5"; "15%" for the best hands; or "random".')

    def write(self, value: Holding) -> str:
        text = _Canonical(value.text)
        text.range = value.range
        return text

    def missing(self) -> str:
        return _("Type a range, or paint it on the grid.")

    def reading(self, value: Holding, text: str) -> str:
        hands = value.range
        if hands == every_hand(self.rules):
            return _("Any two cards.")
        written = write_range(hands).replace(",", ", ")
        if len(written) > LONGEST_READING:
            written = written[: written.rindex(",", 0, LONGEST_READING)] + ", …"
        facts = {"range": written, "combos": number(hands.combos), "share": percent(hands.share_in(self.rules), 1)}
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
        if value.range is RANDOM:
            return {"cells": dict.fromkeys(HAND_NAMES, 1)}
        cells = zip(HAND_NAMES, write_cells(value.range), value.range.fill.round(3).tolist(), strict=True)
        return {"cells": {name: 1 if text == name else [text, fill] for name, text, fill in cells if text}}

    def shrink(self, text: str) -> str:
        """A long export is mostly the names of the combos, and their order can stand in for those."""
        known = text if isinstance(text, _Canonical) else self.known_value(text.strip())
        if known is None or len(text) <= LONGEST_UNSHRUNK:
            return BY_POSITION + text if text.startswith(BY_POSITION) else text
        return _by_position(known.range)

    def unshrink(self, text: str) -> str:
        if not text.startswith(BY_POSITION) or text.startswith(2 * BY_POSITION):
            return text.removeprefix(BY_POSITION)
        weights = re.findall(r"\.[0-9]+|(?<=,)[01]", text)
        if len(weights) != len(COMBOS):
            raise ValueError(text)
        return write_range(Range(np.array(list(map(float, weights)))))

    def in_words(self, value: Holding) -> str:
        if cards := value.cards or value.range.hand:
            return card_run(cards)
        if value.range == every_hand(self.rules):
            return _("any two cards")
        if len(value.text) <= LONGEST_IN_WORDS:
            return value.text.replace(",", ", ")
        return _("%s of hands") % percent(value.range.share_in(self.rules), 1)


@partial(remembered, size=12)  # every link on the page holds the same ranges
def _by_position(hands: Range) -> str:
    weights = hands.weights.tolist()
    texts = (range_parser.write_weight(weight).removeprefix(":0") or str(int(weight)) for weight in weights)
    return BY_POSITION + "".join(text if text[0] == "." else f",{text}" for text in texts)


# As the card picker writes them, which needs no parser.
_USUAL_SEATS: dict[str, Cards] = {write_cards(cards): cards for cards in permutations(DECK, 2)} | {"random": ()}


class SeatField(RangeField):
    """A known hand, a range, or `random`."""

    assets = ("fields/deck.html", "fields/grid.html")
    role = Role.SEAT
    slots = 2
    placeholder = "AsKs, QQ+, 15%"

    def parse(self, text: str) -> Holding:
        if text in _USUAL_SEATS:
            cards = _USUAL_SEATS[text]
            with worded_faults():
                self.rules.check_in_deck(cards)
            return Holding(Range.of_hand(cards) if cards else every_hand(self.rules), text, cards)
        try:
            holding = super().parse(text)
        except ValidationError as error:
            if choices_of(error) or not self._is_cards(text):
                raise
            cards = check_hand(self.read_cards(text))
            return Holding(Range.of_hand(cards), write_cards(cards), cards)
        hand = notation.parse_cards(holding.text) if len(holding.text) == 4 and holding.range.hand else ()
        return replace(holding, cards=hand or holding.range.hand or ())

    def accepts(self) -> str:
        return _("Two known cards, such as AsKs, or a range.") + " " + super().accepts()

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


class StartingHandField(HandField):
    """Two cards, or a starting hand such as K5o, for which any of its combos stands."""

    def parse(self, text: str) -> Cards:
        try:
            return super().parse(text)
        except ValidationError:
            with suppress(EngineError):
                hands = range_parser.parse_range(text, self.beside).range
                if np.count_nonzero(hands.by_cell) == 1:
                    return COMBOS[hands.held[0]]
            raise

    def accepts(self) -> str:
        return _("Two cards, such as AsKs, or a starting hand, such as K5o.")

    def script_data(self, value: Cards | None, text: str) -> dict[str, Any]:
        return {"cards": list(map(repr, value))} if value else super().script_data(value, text)

    def in_words(self, value: Cards) -> str:
        """Its suits may be the site's own pick."""
        high, low = sorted(value, reverse=True)
        return HAND_NAMES[cell(high.rank, low.rank, suited=high.suit == low.suit)]
