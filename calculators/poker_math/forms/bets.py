from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from calculators.engine.poker.games import equilibrium
from calculators.poker_math import fields
from calculators.poker_math.forms.base import EquityOrCardsForm
from calculators.web.core.forms import CalculatorForm
from calculators.web.fields import NumberField, SmallCountField, optional
from calculators.web.fields.numbers import MeasureField
from calculators.web.poker.bets import settle_bet
from calculators.web.text.formats import is_rounding

POT_IN_BETS = _("Pot, in bets")


class BetForm(CalculatorForm):
    pot = fields.pot_before_bet()
    bet = fields.bet()

    def cross_check(self) -> None:
        settle_bet(self, self.pot)
        super().cross_check()


class ValueAndBluffForm(BetForm, EquityOrCardsForm):
    has_stand_in = ()

    fold_chance = fields.fold_chance()
    equity = fields.equity_when_called(_("Leave it empty for a pure bluff."))
    check_equity = optional(
        fields.chance(
            _("Equity after a check"),
            hint=_("Against the whole range. If empty, the same as when called."),
        )
    )


class HalfStreetForm(BetForm):
    value_combos = optional(MeasureField(_("Value combos"), 0, 1326))


class EquilibriumForm(BetForm):
    call_rate = optional(fields.chance(_("How often the opponent calls")))
    bluff_rate = optional(fields.chance(_("Bluffs among the opponent's bets")))

    used_call_rate: Fraction | None
    used_bluff_rate: Fraction | None

    def cross_check(self) -> None:
        super().cross_check()
        balanced = equilibrium(self.pot, self.bet)
        self.used_call_rate = self._unrounded("call_rate", self.call_rate, balanced.call_share)
        self.used_bluff_rate = self._unrounded("bluff_rate", self.bluff_rate, balanced.bluff_share)

    def _unrounded(self, name: str, typed: Fraction | None, exact: Fraction) -> Fraction | None:
        """The page shows two thirds as 66.67%, so that typed back is two thirds."""
        if typed is None or typed == exact or not is_rounding(typed, exact):
            return typed
        self.remark(name, str(_("Read as the equilibrium's own rate, rounded.")))
        return exact


class PotInBetsForm(CalculatorForm):
    pot = MeasureField(POT_IN_BETS, hint=_("A bet of half the pot makes the pot 2 bets."))


class AkqForm(PotInBetsForm):
    def cross_check(self) -> None:
        if self.pot <= 1:
            self.refuse(
                "pot",
                _("The pot must be above one bet. With less the king can always fold, and betting gains nothing."),
            )


class StreetsForm(CalculatorForm):
    pot = fields.pot_before_bet()
    stack = NumberField(_("Effective stack"))
    streets = SmallCountField(_("Streets of betting left"), 1, 4)
