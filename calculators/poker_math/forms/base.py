from typing import Any

from django.utils.translation import gettext_lazy as _

from calculators.web.poker.fields import BoardField, HandField, SeatField
from calculators.web.poker.forms import PokerForm


class EquityOrCardsForm(PokerForm):
    """For a topic with an `equity` field: the cards, if given, work it out instead."""

    seat_fields = ("hand", "versus")
    has_stand_in: tuple[str, ...] = ("equity",)

    hand = HandField(_("Your hand"), optional=True)
    versus = SeatField(_("Opponent's hand or range"), default="random")
    board = BoardField(_("Board"))

    def check(self, inputs: dict[str, Any]) -> None:
        if not inputs["hand"] and (inputs["board"] or not inputs["versus"].range.is_random):
            self.refuse("hand", _("Pick two cards."), prompt=True)
        elif "equity" in self.has_stand_in and not inputs["hand"] and inputs["equity"] is None:
            self.refuse("equity", _("Enter the equity, or pick the cards below."), prompt=True)
