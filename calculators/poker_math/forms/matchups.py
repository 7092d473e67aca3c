from django.utils.translation import gettext_lazy as _

from calculators.poker_math import fields
from calculators.web.fields import Preset
from calculators.web.poker.bets import settle_call
from calculators.web.poker.card_fields import BoardField, HandField
from calculators.web.poker.forms import PokerForm
from calculators.web.poker.range_fields import RangeField


class DuelForm(PokerForm):
    seat_fields = ("hand", "versus")

    hand = HandField(_("Your hand"))
    versus = HandField(_("The opponent's hand"))


class SuitednessForm(PokerForm):
    hand = fields.RanksField(
        _("Two ranks"), presets=[Preset(hand, hand=hand) for hand in ("AK", "A5", "JT", "76", "72")]
    )
    versus = RangeField(_("The opponent's range"), default="random")


class HandReadingForm(PokerForm):
    seat_fields = ("range",)

    range = RangeField(_("The opponent's range"))
    seen = fields.seen()


class HandVsRangeForm(PokerForm):
    seat_fields = ("hand", "range")

    hand = HandField(_("Your hand"))
    range = RangeField(_("The opponent's range"))
    board = BoardField(_("Board"))


class OpenCardsForm(DuelForm):
    board = BoardField(_("Board"))
    pot = fields.pot_with_bet()
    call = fields.call()

    def cross_check(self) -> None:
        settle_call(self, self.pot, self.call)
