from typing import Any

from django.utils.translation import gettext_lazy as _

from calculators.engine.errors import EngineError
from calculators.engine.poker.draws import UNSEEN, TooManyDirtyError
from calculators.poker_math import fields
from calculators.poker_math.forms.base import EquityOrCardsForm
from calculators.web.fields import ChoiceField, CountField, NumberField
from calculators.web.forms import CalculatorForm
from calculators.web.poker.fields import BoardField, HandField
from calculators.web.poker.forms import PokerForm
from calculators.web.poker.words import STREETS


class CallForm(EquityOrCardsForm):
    pot = fields.pot_with_bet()
    call = fields.call()
    equity = fields.equity()


class PotOddsForm(CallForm):
    has_stand_in = ()


class FoldCallRaiseForm(CallForm):
    raise_to = NumberField(_("Raise to"), optional=True, symbol="R")
    fold_chance = fields.fold_chance()

    def check(self, inputs: dict[str, Any]) -> None:
        if inputs["raise_to"] is not None and inputs["raise_to"] <= inputs["call"]:
            self.refuse("raise_to", _("A raise must be larger than the call."))
        else:
            self.need_together("raise_to", "fold_chance")
        super().check(inputs)


class OutsForm(PokerForm):
    has_stand_in = ("outs",)

    outs = CountField(_("Outs"), 0, 47, optional=True, presets=fields.named_draws())
    dirty = CountField(_("Dirty ones among them"), 0, 47, default="0")
    street = ChoiceField(_("Street"), {"flop": STREETS[3], "turn": STREETS[4]}, default="flop")
    hand = HandField(_("Your hand"), optional=True)
    board = BoardField(_("Board"))
    versus = HandField(_("The opponent's hand"), optional=True)

    def check(self, inputs: dict[str, Any]) -> None:
        if not inputs["hand"] and (inputs["board"] or inputs["versus"]):
            self.refuse("hand", _("Pick two cards."), prompt=True)
        elif inputs["hand"] and len(inputs["board"]) not in (3, 4):
            message = _("Outs are counted on the flop or turn: the board needs three or four cards.")
            self.refuse("board", message, prompt=not inputs["board"])
        elif not inputs["hand"] and inputs["outs"] is None:
            self.refuse("outs", _("Enter the outs, or pick the cards below."), prompt=True)
        elif not inputs["hand"] and inputs["outs"] > UNSEEN[inputs["street"]]:
            self.refuse("outs", _("On the turn only 46 cards are unseen."))

    def explain(self, error: EngineError) -> None:
        if not isinstance(error, TooManyDirtyError):
            raise error
        self.refuse("dirty", _("There can't be more dirty outs than outs, which number %s.") % error.outs)


class DrawsForm(CalculatorForm):
    outs = CountField(_("Outs"), 0, 46, symbol="o", presets=fields.named_draws())


class ProtectionForm(CalculatorForm):
    pot = fields.pot_before_bet()
    outs = CountField(_("The opponent's outs"), 0, 46, symbol="o", presets=fields.named_draws())


class SetMiningForm(CalculatorForm):
    call = fields.call()
    others = NumberField(
        _("Others' chips in the pot"), symbol="D", hint=_("The raise, the blinds and any other calls.")
    )
    stack = NumberField(_("Effective stack after the call"), optional=True)
