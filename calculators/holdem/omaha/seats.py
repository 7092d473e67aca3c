"""An Omaha seat: known cards, a pattern, or `random`."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.omaha.notation import UnreadablePatternError, parse_seat, write_seat
from calculators.engine.omaha.patterns import RANDOM, SIZES, Pattern, Suiting
from calculators.engine.omaha.spot import fits_any
from calculators.engine.playing_cards.deck import Cards
from calculators.web.fields import Caution, Choice, Prompt
from calculators.web.poker.card_fields import PokerField, Role
from calculators.web.poker.faults import repeated_card, worded_faults
from calculators.web.text.card_names import card_signs, rank_sign
from calculators.web.text.codes import Code
from calculators.web.text.doubts import offering
from calculators.web.text.reading import fault, quoted, refusal

# As hold'em writes "suited", which here would name the last rank's spade.
_S_AFTER_RANKS = re.compile(r"[2-9TJQKA]{2}s[\s*x]*$", re.IGNORECASE)
_RANGE_SIGNS = re.compile(r"[,+%:@!\[\]{}$-]")


@dataclass(frozen=True)
class Seat:
    pattern: Pattern

    @property
    def text(self) -> str:
        return write_seat(self.pattern)

    @property
    def cards(self) -> Cards:
        return self.pattern.hand


def any_cards_up_to(pattern: Pattern, size: int) -> Choice:
    text = write_seat(pattern.filled_to(size))
    return Choice(_("The rest are any cards: %s") % text, text)


class OmahaSeatField(PokerField[Seat]):
    assets = ("fields/deck.html",)
    role = Role.SEAT
    slots = SIZES[0]
    placeholder = "AA**, KQJTds"

    def parse(self, text: str) -> Seat:
        pattern = self._read(text)
        if twice := [card for place, card in enumerate(pattern.cards) if card in pattern.cards[:place]]:
            raise refusal(repeated_card(twice[:1]), Code.CONFLICT)
        if pattern != RANDOM:
            _check_size(pattern)
            _check_possible(pattern, text)
        return Seat(pattern)

    def _read(self, text: str) -> Pattern:
        with worded_faults():
            try:
                return parse_seat(text, self.beside)
            except UnreadablePatternError as error:
                if _RANGE_SIGNS.search(error.text):
                    message = _(
                        "%(text)s: an Omaha seat takes one hand or one pattern, such as AA** or KQJTds. Lists, "
                        "percentages and weights are not read."
                    )
                    raise fault(message, text) from error
                message = _("Can't read %(text)s. Write cards like AsAdKsKd, or a pattern like AA** or KQJTds.")
                raise fault(message, error.text) from error

    def write(self, value: Seat) -> str:
        return value.text

    def cards_in(self, value: Seat) -> Cards:
        return value.pattern.cards

    def missing(self) -> str:
        return _("Pick the cards, or type a pattern such as AA**.")

    def accepts(self) -> str:
        return _(
            'Four, five or six cards, such as AsAdKsKd; "random"; or a pattern of ranks, cards and * for any card, '
            "with ds, ss or r at its end for double-suited, single-suited or rainbow."
        )

    def reading(self, value: Seat, text: str) -> str:
        if value.pattern == RANDOM:
            return _("Any cards.")
        if value.cards:
            return "" if "".join(text.split()) == value.text else _("Read as %s") % card_signs(value.cards)
        return _described(value.pattern)

    def cautions(self, value: Seat, text: str) -> list[Caution]:
        pattern = value.pattern
        if not (_S_AFTER_RANKS.search(text) and len(pattern.cards) == 1 and pattern.suiting == Suiting.ANY):
            return []
        ranks = tuple(sorted((*pattern.ranks, pattern.cards[0].rank), reverse=True))
        suited = write_seat(Pattern((), ranks, pattern.wild, Suiting.SINGLE))
        message = _("In %(text)s the s is read as a suit: the card is %(card)s.")
        message %= {"text": quoted(text), "card": card_signs(pattern.cards)}
        return [Caution("s_as_spades", message, [Choice(_("Single-suited: %s") % suited, suited)])]

    def script_data(self, value: Seat | None, text: str) -> dict[str, Any]:
        """Cards for the slots; for a pattern, its text at each size of hand."""
        with suppress(ValidationError):
            pattern = value.pattern if value else self._read(text[: self.longest])
            if pattern.hand:
                return {"cards": list(map(repr, pattern.hand)), "size": pattern.size}
            if pattern != RANDOM:
                bare = replace(pattern, wild=0)
                return {"sized": {size: write_seat(bare.filled_to(size)) for size in SIZES}, "size": pattern.size}
        return {}


def _check_size(pattern: Pattern) -> None:
    if pattern.size < SIZES[0]:
        prompt = Prompt(_("An Omaha hand has at least four cards, and this one has %s so far.") % pattern.size)
        raise prompt if pattern.hand else offering(prompt, any_cards_up_to(pattern, SIZES[0]))
    if pattern.size > SIZES[-1]:
        raise refusal(
            _("An Omaha hand has at most six cards, and here there are %s.") % pattern.size, Code.OUT_OF_RANGE
        )


def _check_possible(pattern: Pattern, text: str) -> None:
    if fits_any(pattern):
        return
    if fits_any(replace(pattern, suiting=Suiting.ANY)):
        raise fault(_("No hand fits %(text)s: these cards can't be suited that way."), text, Code.IMPOSSIBLE)
    raise fault(_("No hand fits %(text)s: the deck has only four cards of a rank."), text, Code.IMPOSSIBLE)


def _described(pattern: Pattern) -> str:
    parts = [
        pattern.cards and card_signs(pattern.cards),
        pattern.ranks and _("%s of any suits") % " ".join(map(rank_sign, pattern.ranks)),
        pattern.wild and _("any cards: %s") % pattern.wild,
    ]
    suits = {
        Suiting.DOUBLE: _("At least two suits have two cards or more."),
        Suiting.SINGLE: _("Just one suit has two cards or more."),
        Suiting.RAINBOW: _("No two cards share a suit."),
    }
    return f"{_('Pattern')}: {'; '.join(part for part in parts if part)}. {suits.get(pattern.suiting, '')}".strip()
