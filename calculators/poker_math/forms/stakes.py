from django.utils.translation import gettext_lazy as _

from calculators.engine.poker.icm import MAX_PLAYERS
from calculators.poker_math import fields
from calculators.poker_math.forms.base import FiguresOrCardsForm, SourceField
from calculators.web.core.forms import CalculatorForm
from calculators.web.fields import CountField, NumberField, Preset, optional
from calculators.web.fields.lists import NamesField
from calculators.web.fields.numbers import currency_in
from calculators.web.poker.named_stacks import NamedStacksForm, prizes_field, stacks_field
from calculators.web.poker.range_fields import RangeField, StartingHandField


class PushFoldForm(FiguresOrCardsForm):
    seat_fields = card_fields = ("hand", "range")
    figure_fields = ("fold_chance", "equity")

    stack = NumberField(
        _("Effective stack"),
        1,
        50,
        unit=fields.BB,
        hint=_("Before the blinds and ante are posted."),
        presets=[Preset(stack, stack=stack) for stack in ("3", "5", "8", "10", "15", "20")],
    )
    ante = NumberField(_("Ante from each"), 0, 2, default="0", unit=fields.BB)
    fold_chance = fields.fold_chance()
    equity = fields.equity_when_called()
    hand = StartingHandField(_("Your hand"), optional=True)
    range = optional(RangeField(_("The opponent's calling range"), hint=_("If empty, the equilibrium's.")))
    use = SourceField()

    def cross_check(self) -> None:
        if self.stack < 1 + self.ante:
            self.refuse("stack", _("The stack must cover the big blind and the ante."))
        elif not self.uses_cards:
            self.need_together("fold_chance", "equity")


class IcmForm(NamedStacksForm):
    stack = stacks_field(MAX_PLAYERS)
    prize = prizes_field()
    hero = optional(CountField(_("Your number"), 1, MAX_PLAYERS, about=_("Your place in the list of stacks, from 1.")))
    villain = optional(
        CountField(_("All in against"), 1, MAX_PLAYERS, about=_("The place in that list of your rival in an all-in."))
    )
    name = NamesField(_("Names"))

    def cross_check(self) -> None:
        names = self.keep_names()
        players, hero, villain = len(self.stack), self.hero, self.villain
        for name, player in ("hero", hero), ("villain", villain):
            if player and player > players:
                self.refuse(
                    name,
                    _("There is no player %(player)s: the list has %(count)s.") % {"player": player, "count": players},
                )
            elif player:
                self.remark(name, names[player - 1])
        if villain and not hero:
            self.refuse("hero", _("Say which stack in the list is yours."), prompt=True)
        elif villain and villain == hero:
            self.refuse("villain", _("An all-in takes two different players."))


class VarianceForm(CalculatorForm):
    winrate = fields.winrate()
    sd = fields.deviation()
    hands = CountField(_("Hands to play"), 1, 10**9)
    depth = optional(fields.InBlindsField(_("Downswing to ask about"), above=True, unit=fields.BB))


class RiskOfRuinForm(CalculatorForm):
    winrate = fields.winrate()
    sd = fields.deviation()
    bankroll = fields.InBlindsField(_("Bankroll"), unit=fields.BB, hint=_("A buy-in is 100 bb."))
    target = optional(fields.chance(_("Acceptable risk")))


class KellyForm(CalculatorForm):
    odds = fields.PayoutField(
        _("Payout"), unit=_("to 1"), hint=_("Net winnings for each unit staked: decimal odds less one.")
    )
    chance = fields.chance(_("Chance to win"))


class BankrollForm(CalculatorForm):
    bankroll = NumberField(_("Bankroll"), hint=_("In money, as is the blind."))
    big_blind = fields.BigBlindField(_("Big blind"), above=True, hint=_("Or the stake: 0.25/0.5, NL50."))
    rule = fields.BuyInsField(
        _("Buy-ins to keep"),
        above=True,
        presets=[Preset(rule, rule=rule) for rule in ("20", "30", "50", "100")],
    )

    def cross_check(self) -> None:
        blind = self["big_blind"].data.strip()
        named = {
            currency_in(self["bankroll"].data),
            currency_in(blind) or ("$" if fields.STAKE.fullmatch(blind) else ""),
        }
        if len(named - {""}) > 1:
            message = _("The bankroll and the blind seem to be in different currencies, and no rate is applied.")
            self.caution("bankroll", "currencies_differ", message)
