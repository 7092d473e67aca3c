"""Cautions that several poker pages share."""

import re
from fractions import Fraction

from django.utils.translation import gettext as _

from calculators.engine.holdem.ranges.spelling import Doubt, Doubted
from calculators.web.core.forms import CalculatorForm
from calculators.web.fields import Caution, Choice
from calculators.web.text.formats import number
from calculators.web.text.reading import quoted, write_number

_BET_SIZE = re.compile("[1-5] ?/ ?[1-5]")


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
    if pot and (share := _as_share(form, "call", pot)):
        before, bet = pot / (1 + share), pot * share
        in_the_pot = Choice(
            _("A bet of %(bet)s into %(pot)s") % _shown(share * before, before), write_number(share * before)
        )
        on_top = Choice(
            _("A bet of %(bet)s into %(pot)s") % _shown(bet, pot), write_number(bet), pot=write_number(pot + bet)
        )
        _doubt_chips(form, "call", in_the_pot, on_top)
    if pot is not None and call is not None and call > pot:
        message = _("The call is larger than the pot. Did you add the opponent's bet to the pot?")
        with_bet = Choice(_("Add it: a pot of %s") % number(pot + call), write_number(pot + call))
        form.caution("pot", "call_above_pot", message, with_bet)


def check_bet_is_in_chips(form: CalculatorForm, pot: Fraction) -> None:
    """For the field `bet`, beside the pot before it."""
    if share := _as_share(form, "bet", pot):
        bet = pot * share
        _doubt_chips(form, "bet", Choice(_("A bet of %(bet)s into %(pot)s") % _shown(bet, pot), write_number(bet)))


def _as_share(form: CalculatorForm, name: str, pot: Fraction) -> Fraction | None:
    """What was typed as players name a bet's size, such as 2/3, if it would be a tiny bet in chips."""
    is_tiny = _BET_SIZE.fullmatch(form[name].data.strip()) and 0 < 4 * form.cleaned_data[name] < pot
    return form.cleaned_data[name] if is_tiny else None


def _shown(bet: Fraction, pot: Fraction) -> dict[str, str]:
    return {"bet": number(bet), "pot": number(pot)}


def _doubt_chips(form: CalculatorForm, name: str, *choices: Choice) -> None:
    message = _("%(text)s is read as %(chips)s in chips. Did you mean a part of the pot?")
    facts = {"text": quoted(form[name].data), "chips": number(form.cleaned_data[name])}
    form.caution(name, "fraction_as_chips", message % facts, *choices)
