from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from calculators.engine.errors import EngineError
from calculators.engine.holdem.course.draws import UNSEEN, TooManyDirtyError
from calculators.engine.poker.prices import smallest_raise
from calculators.poker_math import fields
from calculators.poker_math.forms.base import EquityOrCardsForm, FiguresOrCardsForm, SourceField
from calculators.web.core.forms import CalculatorForm
from calculators.web.fields import Choice, ChoiceField, CountField, NumberField, optional
from calculators.web.poker.bets import settle_call
from calculators.web.poker.card_fields import BoardField, HandField
from calculators.web.poker.words import STREETS
from calculators.web.text.formats import number
from calculators.web.text.reading import write_number


class CallForm(EquityOrCardsForm):
    pot = fields.pot_with_bet()
    call = fields.call()
    equity = fields.equity()

    def cross_check(self) -> None:
        settle_call(self, self.pot, self.call)
        super().cross_check()

    @property
    def needed_equity(self) -> Fraction:
        """Of a valid form that doesn't do without one."""
        assert self.used_equity is not None
        return self.used_equity


class PotOddsForm(CallForm):
    has_stand_in = ()


class FoldCallRaiseForm(CallForm):
    raise_to = optional(NumberField(_("Raise to")))
    fold_chance = fields.fold_chance()

    def cross_check(self) -> None:
        least = smallest_raise(self.call)
        if self.raise_to is not None and self.raise_to <= self.call:
            self.refuse("raise_to", _("A raise must be larger than the call."))
        elif self.raise_to is not None and self.raise_to < least and self.fold_chance != 0:
            message = _("The smallest raise is to %s. Less is possible only all in, and nobody folds to that.")
            self.ask(
                "raise_to",
                message % number(least),
                Choice(_("Raise to %s") % number(least), write_number(least)),
                Choice(_("I am all in: no folds"), fold_chance="0"),
            )
        else:
            self.need_together("raise_to", "fold_chance")
        super().cross_check()


class OutsForm(FiguresOrCardsForm):
    has_stand_in = ("outs",)
    figure_fields = ("outs", "dirty")
    card_fields = ("hand", "board", "versus")

    outs = optional(CountField(_("Outs"), 0, 47, presets=fields.named_draws()))
    dirty = CountField(_("Dirty ones among them"), 0, 47, default="0")
    street = ChoiceField(_("Street"), {"flop": STREETS[3], "turn": STREETS[4]}, default="flop")
    hand = HandField(_("Your hand"), optional=True)
    board = BoardField(_("Board"))
    versus = HandField(_("The opponent's hand"), optional=True)
    use = SourceField()

    @property
    def typed_figures(self) -> list[str]:
        """Dirty outs belong to the typed count. With none, they discount the cards' outs, unless the rival is known."""
        figures = super().typed_figures
        return figures if "outs" in figures or self["versus"].data.strip() else []

    def choose_inputs(self) -> None:
        if "outs" not in self.typed_figures:
            self.cleaned_data["use"] = None
        super().choose_inputs()

    def cross_check(self) -> None:
        if self.uses_cards:
            self._check_cards()
        elif self.outs is None and (self.board or self.versus):
            self.refuse("hand", _("Pick two cards."), prompt=True)
        elif self.outs is None:
            self.refuse("outs", _("Enter the outs, or pick the cards below."), prompt=True)
        elif self.outs > UNSEEN[self.street]:
            self.refuse("outs", _("On the turn only 46 cards are unseen."))

    def _check_cards(self) -> None:
        if len(self.board) not in (3, 4):
            message = _("Outs are counted on the flop or turn: the board needs three or four cards.")
            self.refuse("board", message, prompt=not self.board)
        elif self.street != ("flop" if len(self.board) == 3 else "turn"):
            self.unused.add("street")
            self.remark("street", str(_("Not used: the cards give this.")))
        if self.dirty and "dirty" not in self.unused:
            taken_off = _("Dirty outs taken off those that the cards give: %s.") % self.dirty
            self.caution("dirty", "dirty_subtracted", taken_off, Choice(_("Count them all"), "0"))

    def explain(self, error: EngineError) -> None:
        if not isinstance(error, TooManyDirtyError):
            raise error
        self.refuse("dirty", _("There can't be more dirty outs than outs, which number %s.") % error.outs)


class DrawsForm(CalculatorForm):
    outs = CountField(_("Outs"), 0, 46, presets=fields.named_draws())


class ProtectionForm(CalculatorForm):
    pot = fields.pot_before_bet()
    outs = CountField(_("The opponent's outs"), 0, 46, presets=fields.named_draws())


class SetMiningForm(CalculatorForm):
    call = NumberField(_("To call"))
    others = NumberField(
        _("Pot before your call"), hint=_("The raise, the blinds, any other calls and your own earlier bets.")
    )
    stack = optional(NumberField(_("Effective stack after the call")))
