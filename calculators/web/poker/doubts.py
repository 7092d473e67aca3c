"""Cautions about how a range was read."""

from django.utils.translation import gettext as _

from calculators.engine.holdem.ranges.spelling import Doubt, Doubted
from calculators.web.fields import Caution, Choice
from calculators.web.text.reading import quoted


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
