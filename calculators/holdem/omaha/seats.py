"""An Omaha seat: known cards, a pattern, or `random`."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from calculators.engine.omaha.notation import UnreadablePatternError, write_seat
from calculators.engine.omaha.patterns import RANDOM, SIZES, Pattern, Suiting
from calculators.engine.omaha.spot import fits_any
from calculators.engine.playing_cards.deck import Cards
from calculators.holdem.omaha_spelling import read_seat
from calculators.web.fields import Caution, Choice, Prompt
from calculators.web.poker.card_fields import PokerField, Role
from calculators.web.poker.faults import repeated_card, worded_faults
from calculators.web.text.card_names import card_run, card_signs, rank_sign
from calculators.web.text.codes import Code
from calculators.web.text.doubts import offering
from calculators.web.text.reading import fault, quoted, refusal

# As hold'em writes "suited", which here would name the last rank's spade.
_S_AFTER_RANKS = re.compile(r"[2-9TJQKA]{2}s[\s*x]*$", re.IGNORECASE)
_SUIT_GROUP = re.compile(r"[(\[][2-9TJQKA*x]{2,6}[)\]]", re.IGNORECASE)  # as solvers write (AK)(QJ)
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


def asking_for_more(prompt: Prompt, pattern: Pattern, size: int) -> ValidationError:
    """With a button that fills the hand with any cards, if some hand would then fit."""
    if not fits_any(filled := pattern.filled_to(size)):
        return prompt
    text = write_seat(filled)
    return offering(prompt, Choice(_("The rest are any cards: %s") % text, text))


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
                return read_seat(text, self.beside)
            except UnreadablePatternError as error:
                if _SUIT_GROUP.search(text):
                    message = _(
                        "%(text)s: suits can't be grouped with brackets here. Write the hand without them, "
                        "like AsKsQhJh or AKQJds."
                    )
                    raise fault(message, text) from error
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
            sized = {size: write_seat(_resized(pattern, size)) for size in SIZES}
            return {"sized": sized, "size": pattern.size or SIZES[0], "isRandom": pattern == RANDOM}
        return {}

    def in_words(self, value: Seat) -> str:
        return card_run(value.cards) if value.cards else value.text


def _resized(pattern: Pattern, size: int) -> Pattern:
    """It loses its any cards first, and then its lowest ranks."""
    cards = pattern.cards[:size]
    return Pattern(cards, pattern.ranks[: size - len(cards)], 0, pattern.suiting).filled_to(size)


def _check_size(pattern: Pattern) -> None:
    if pattern.size < SIZES[0]:
        prompt = Prompt(_("An Omaha hand has at least four cards, and this one has %s so far.") % pattern.size)
        raise prompt if pattern.hand else asking_for_more(prompt, pattern, SIZES[0])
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
        pattern.wild and ngettext("%s card of any kind", "%s cards of any kind", pattern.wild) % pattern.wild,
    ]
    suits = {
        Suiting.DOUBLE: _("At least two suits have two cards or more."),
        Suiting.SINGLE: _("Just one suit has two cards or more."),
        Suiting.RAINBOW: _("No two cards share a suit."),
    }
    named = _("Pattern: %s.") % "; ".join(part for part in parts if part)
    return f"{named} {suits.get(pattern.suiting, '')}".strip()
