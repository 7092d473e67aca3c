"""Cautions that several poker pages share."""

from fractions import Fraction

from django.utils.translation import gettext as _

from calculators.engine.holdem.ranges.spelling import Doubt, Doubted
from calculators.web.core.forms import CalculatorForm
from calculators.web.fields import Caution, Choice
from calculators.web.text.formats import number
from calculators.web.text.reading import quoted, write_number


def range_caution(doubt: Doubt) -> Caution:
    message, other_reading = {
        Doubted.TINY_WEIGHT: (
            _("After @ a weight is in percent, so %s is a hundredth of the hand or less."),
            _("Read as a share of 1"),
        ),
        Doubted.DECIMAL_COMMA: (_("In %s the comma is read as a decimal one."), _("It separates hands")),
        Doubted.SEPARATING_COMMA: (_("In %s the comma is read as separating hands."), _("It is a decimal comma")),
        Doubted.SPACED_WEIGHT: (_("%s is read as a hand and its weight."), _("The percentage is the best hands")),
        Doubted.SHARE_AS_LABEL: (_("%s is read as the share of the hands beside it."), _("Add the best hands")),
        Doubted.SHARE_AS_HANDS: (_("%s is read as the best hands, added to the rest."), _("It is only a label")),
    }[doubt.kind]
    return Caution(doubt.kind.value, message % quoted(doubt.token), [Choice(other_reading, doubt.otherwise)])


def check_pot_holds_bet(form: CalculatorForm, pot: Fraction | None, call: Fraction | None) -> None:
    """A pot with the bet in it can't be smaller than the call."""
    if pot is not None and call is not None and call > pot:
        message = _("The call is larger than the pot. Did you add the opponent's bet to the pot?")
        with_bet = Choice(_("Add it: a pot of %s") % number(pot + call), write_number(pot + call))
        form.caution("pot", "call_above_pot", message, with_bet)
