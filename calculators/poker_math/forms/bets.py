from typing import Any

from django.utils.translation import gettext_lazy as _

from calculators.engine.poker.games import equilibrium
from calculators.poker_math import fields
from calculators.poker_math.forms.base import EquityOrCardsForm
from calculators.web.core.forms import CalculatorForm
from calculators.web.fields import NumberField, SmallCountField
from calculators.web.text.formats import is_rounding

POT_IN_BETS = _("Pot, in bets")


class BetForm(CalculatorForm):
    pot = fields.pot_before_bet()
    bet = fields.bet()


class ValueAndBluffForm(BetForm, EquityOrCardsForm):
    has_stand_in = ()

    fold_chance = fields.fold_chance()
    equity = fields.equity_when_called(_("Leave it empty for a pure bluff."))
    check_equity = fields.chance(
        _("Equity after a check"),
        optional=True,
        symbol="e_0",
        hint=_("Against the whole range. If empty, the same as when called."),
    )


class HalfStreetForm(BetForm):
    value_combos = NumberField(_("Value combos"), 0, 1326, optional=True, symbol="V")


class EquilibriumForm(BetForm):
    call_rate = fields.chance(_("How often the opponent calls"), optional=True, symbol="c")
    bluff_rate = fields.chance(_("Bluffs among the opponent's bets"), optional=True, symbol="b")

    def check(self, inputs: dict[str, Any]) -> None:
        """The page shows two thirds as 66.67%, so that typed back is two thirds."""
        balanced = equilibrium(inputs["pot"], inputs["bet"])
        self.rates = {"call_rate": inputs["call_rate"], "bluff_rate": inputs["bluff_rate"]}
        for name, exact in ("call_rate", balanced.call_share), ("bluff_rate", balanced.bluff_share):
            if inputs[name] not in (None, exact) and is_rounding(inputs[name], exact):
                self.rates[name] = exact
                self.remark(name, str(_("Read as the equilibrium's own rate, rounded.")))


class PotInBetsForm(CalculatorForm):
    pot = NumberField(POT_IN_BETS, symbol="P", hint=_("A bet of half the pot makes the pot 2 bets."))


class AkqForm(PotInBetsForm):
    def check(self, inputs: dict[str, Any]) -> None:
        if inputs["pot"] <= 1:
            self.refuse(
                "pot",
                _("The pot must be above one bet. With less the king can always fold, and betting gains nothing."),
            )


class StreetsForm(CalculatorForm):
    pot = fields.pot_before_bet()
    stack = NumberField(_("Effective stack"), symbol="S")
    streets = SmallCountField(_("Streets of betting left"), 1, 4, symbol="n")
