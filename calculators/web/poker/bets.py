"""A bet typed as players name it: 2/3 of the pot, 75%, half the pot."""

import re
from fractions import Fraction

from django.utils.translation import gettext as _

from calculators.web.core.forms import CalculatorForm
from calculators.web.fields import Choice, NumberField
from calculators.web.fields.numbers import LARGEST
from calculators.web.text.codes import Code
from calculators.web.text.formats import number, ratio
from calculators.web.text.reading import quoted, read_chance, read_number, write_number

PARTS_IN_WORDS = {
    r"пол-?|половин[ау]|half(?: a)?": "1/2",
    r"треть|(?:a )?third": "1/3",
    r"две трети|two thirds": "2/3",
    r"четверть|(?:a )?quarter": "1/4",
    r"три четверти|three quarters": "3/4",
}
PLACES = 4  # a third of a pot is written in decimals, since 2/3 in chips would look like a part of the pot again
_POT = re.compile(r"[ xх×]*(?:от )?(?:банка?|пота?|(?:of )?(?:the )?pot)$")
_BET_SIZE = re.compile("[1-5] ?/ ?[1-5]")


class OfPot(Fraction):
    """A part of the pot, where chips might have stood."""


class BetField(NumberField):
    """Its form calls `settle_bet` or `settle_call`, which know the pot."""

    def read(self, text: str) -> Fraction:
        said = " ".join(text.lower().split())
        size = _POT.sub("", said)
        if size == said and "%" not in said:
            return super().read(text)
        in_words = (figures for words, figures in PARTS_IN_WORDS.items() if re.fullmatch(words, size))
        size = next(in_words, size or "1")
        return OfPot(read_chance(size) if "%" in size else read_number(size))

    def reading(self, value: int | Fraction, text: str) -> str:
        return _("%s of the pot") % ratio(value) if isinstance(value, OfPot) else super().reading(value, text)


def settle_bet(form: CalculatorForm, pot: Fraction) -> None:
    """For the field `bet`, beside the pot before it."""
    typed = form.cleaned_data["bet"]
    if isinstance(typed, OfPot):
        _take_bet(form, round(pot * typed, PLACES), pot)
    elif _may_be_part(form, "bet", pot):
        _doubt_chips(form, "bet", [_bet_into(round(pot * typed, PLACES), pot)])


def _take_bet(form: CalculatorForm, bet: Fraction, pot: Fraction) -> None:
    if bet > LARGEST:
        form.refuse("bet", _("The bet can't be more than %s.") % number(LARGEST), code=Code.OUT_OF_RANGE)
    else:
        form.cleaned_data["bet"] = bet
        form.remark("bet", str(_bet_into(bet, pot).label), replaces=True)


def settle_call(form: CalculatorForm, pot: Fraction | None, call: Fraction | None) -> None:
    """The pot holds the bet, so it can't be smaller than the call. People often leave the bet out of it."""
    if isinstance(call, OfPot):
        _ask_which_pot(form, pot, call)
        return
    if pot is None or call is None:
        return
    if _may_be_part(form, "call", pot):
        _doubt_chips(form, "call", _calls(pot, call))
    if call > pot:
        message = _("The call is larger than the pot. Did you add the opponent's bet to the pot?")
        with_bet = Choice(_("Add it: a pot of %s") % number(pot + call), write_number(pot + call))
        form.caution("pot", "call_above_pot", message, with_bet)


def _ask_which_pot(form: CalculatorForm, pot: Fraction | None, share: Fraction) -> None:
    if pot:
        message = _("%s is a part of the pot before the bet. Which is it?") % quoted(form["call"].data)
        form.ask("call", message, *_calls(pot, share))
    else:
        form.refuse("pot", _("The call is a part of the pot, so enter the pot."), prompt=True)


def _calls(pot: Fraction, share: Fraction) -> list[Choice]:
    """If the pot as typed holds the bet, and if it doesn't."""
    within, on_top = round(pot * share / (1 + share), PLACES), round(pot * share, PLACES)
    return [_bet_into(within, pot - within), _bet_into(on_top, pot, pot=write_number(pot + on_top))]


def _bet_into(bet: Fraction, before: Fraction, **inputs: str) -> Choice:
    label = _("A bet of %(bet)s into %(pot)s") % {"bet": number(bet), "pot": number(before)}
    return Choice(label, write_number(bet), **inputs)


def _may_be_part(form: CalculatorForm, name: str, pot: Fraction) -> bool:
    """A bare 2/3 is read as chips. In a pot of 1 the chips and the part are the same."""
    return pot not in (0, 1) and bool(_BET_SIZE.fullmatch(form[name].data.strip()))


def _doubt_chips(form: CalculatorForm, name: str, choices: list[Choice]) -> None:
    message = _("%(text)s is read as %(chips)s in chips. Did you mean a part of the pot?")
    facts = {"text": quoted(form[name].data), "chips": number(form.cleaned_data[name])}
    form.caution(name, "fraction_as_chips", message % facts, *choices)
