from django.utils.translation import gettext_lazy as _

from calculators.poker_math import fields
from calculators.web.core.forms import CalculatorForm
from calculators.web.fields import CountField, Preset, SmallCountField
from calculators.web.poker.forms import PokerForm
from calculators.web.poker.range_fields import RangeField, StartingHandField
from calculators.web.text.reading import Odds


class CombinationsForm(CalculatorForm):
    n = CountField(_("Cards to choose from"), 0, 10_000)
    k = CountField(_("Cards chosen"), 0, 10_000)


class DealtHandsForm(PokerForm):
    range = RangeField(_("Hands"))


class BlockersForm(PokerForm):
    hand = RangeField(_("The opponent's hand"), presets=[Preset(hand, hand=hand) for hand in ("AA", "AK", "AKs", "77")])
    seen = fields.seen()


class OddsForm(CalculatorForm):
    value = fields.AnyOddsField(
        _("A chance, written any way"),
        Odds.AGAINST,
        unit="",
        hint=_("4 to 1, 20%, 1 in 5, 1/5, or decimal odds as x5."),
    )


class AtLeastOnceForm(CalculatorForm):
    chance = fields.chance(_("Chance in one try"))
    tries = CountField(_("Number of tries"))


class FlopForm(PokerForm):
    hand = StartingHandField(_("Your hand"))


class HandRankingsForm(CalculatorForm):
    cards = SmallCountField(
        _("Cards to make a hand from"),
        5,
        7,
        hint=_("In hold'em: 5 on the flop, 6 on the turn, 7 on the river."),
    )
