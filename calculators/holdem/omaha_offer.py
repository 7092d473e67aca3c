"""An Omaha hand typed on hold'em's page is offered to Omaha's."""

import re
from collections.abc import Collection

from django.utils.translation import gettext as _

from calculators.engine.errors import EngineError
from calculators.engine.holdem.spots.spot import MAX_SEATS
from calculators.engine.omaha.notation import write_seat
from calculators.engine.omaha.patterns import SIZES, Pattern
from calculators.engine.playing_cards.deck import write_cards
from calculators.holdem.omaha_spelling import read_seat
from calculators.web.core.forms import CalculatorForm
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Choice, Elsewhere, Inputs, Question
from calculators.web.text.reading import quoted

LONGEST_HAND = 40
_PLAINLY_HOLDEM = re.compile(r"\S{0,3}|[2-9TJQKA][cdhs][2-9TJQKA][cdhs]")  # as the picker writes; it needs no parser
_CARRIED = ("opponents", "board", "dead", "pot", "call")


def offer_omaha(form: CalculatorForm, from_example: Collection[str]) -> None:
    """A refused hand gets the offer as its way out. Cards that were read as a range with no comma get a caution."""
    rows = form.sent("p")
    hands = {row: hand for row, text in enumerate(rows) if (hand := _as_omaha(text))}
    if not hands:
        return
    offer = Elsewhere(_("Open in the Omaha calculator"), "holdem/omaha", _inputs(form, hands, from_example))
    for fault in form.faults("p"):
        is_unread = fault.code in (Code.UNREADABLE, Code.OUT_OF_RANGE)
        if is_unread and isinstance(fault, Question) and (fault.params or {}).get("row") in hands:
            fault.message = _("This looks like an Omaha hand. In hold'em a hand is two cards.")
            fault.choices = (offer,)
    for row, pattern in hands.items():
        if pattern.hand and not re.search("[,;\n]", rows[row]):
            cards = pattern.hand
            with_commas = ",".join(write_cards(cards[place : place + 2]) for place in range(0, len(cards), 2))
            as_range = Choice(_("It is a range"), with_commas).in_row("p", rows, row)
            message = _("%s is read as a range of two-card hands, not as one Omaha hand.")
            form.caution("p", "omaha_hand", message % quoted(rows[row]), offer, as_range)


def _as_omaha(text: str) -> Pattern | None:
    if len(text) > LONGEST_HAND or _PLAINLY_HOLDEM.fullmatch(text):
        return None
    try:
        pattern = read_seat(text)
    except EngineError:
        return None
    return pattern if pattern.size in SIZES else None


def _inputs(form: CalculatorForm, hands: dict[int, Pattern], from_example: Collection[str]) -> Inputs:
    """A seat with a hold'em hand or range has no counterpart there, and becomes a random hand."""
    filled = [row for row, text in enumerate(form.sent("p")) if text.strip()][:MAX_SEATS]
    seats: Inputs = {"p": [write_seat(hands[row]) if row in hands else "random" for row in filled]}
    own = [name for name in _CARRIED if name not in from_example]
    return seats | {name: text for name in own if (text := "".join(form.sent(name)[-1:])) not in ("", "0")}
