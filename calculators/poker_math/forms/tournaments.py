from fractions import Fraction
from typing import cast

from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from calculators.engine.caches import cached_property
from calculators.engine.errors import EngineError
from calculators.engine.poker.tournaments import payouts
from calculators.engine.poker.tournaments.distance import MAX_COUNT
from calculators.poker_math.tournaments.fields import BankrollField, BuyInField, RoiField, SpinTableField
from calculators.poker_math.tournaments.spin_table import Jackpot, as_multipliers
from calculators.web.core.forms import CalculatorForm
from calculators.web.fields import ChanceField, Choice, ChoiceField, CountField, Preset, optional
from calculators.web.fields.lists import NumberListField
from calculators.web.lobby.rows import MOST_ROWS
from calculators.web.text.codes import Code
from calculators.web.text.doubts import offering
from calculators.web.text.formats import number, percent, ratio
from calculators.web.text.reading import Odds, refusal, write_chance, write_number

MOST_ENTRANTS = 100_000
ENTRANTS, PRIZE, JACKPOT = "entrants", "prize", "jackpot"
SOURCES = {ENTRANTS: _("Typical"), PRIZE: _("My own list"), JACKPOT: _("A Spin")}
FIELDS_OF = {ENTRANTS: (ENTRANTS, "paid", "fee"), PRIZE: (PRIZE,), JACKPOT: (JACKPOT,)}
USUAL_MEAN_PRIZE = {PRIZE: (Fraction(3, 2), 25), JACKPOT: (Fraction(7, 4), 6)}  # in buy-ins
USUAL_MEAN_MULTIPLIER = Fraction(5, 2), 3
USUAL_PAID = Fraction(1, 10), Fraction(1, 5)
MOST_PAID, MOST_FEE = Fraction(1, 2), Fraction(1, 4)  # that are usual anywhere
SIT_AND_GO = range(5, 11)  # entrants, of whom about a third are paid
FEW_BUY_INS = 30
MOST_SPIN_ROI = Fraction(1, 10)
# Made up in the manner of the rooms' tables: three seats, and a rake of about 7%.
TYPICAL_SPIN = ["x2;54.8801%", "x3;34%", "x5;10%", "x10;1%", "x25;0.1%", "x100;0.0198%", "x10000;0.0001%"]


class TournamentsForm(CalculatorForm):
    buy_in = BuyInField(_("Buy-in with the fee"), above=True)
    roi = RoiField("ROI")
    count = CountField(_("Tournaments to play"), 1, MAX_COUNT)
    use = ChoiceField(
        _("Payouts"),
        SOURCES,
        optional=True,
        about=_("Which of entrants, prize and jackpot counts. It is needed only if several are given."),
    )
    entrants = optional(CountField(_("Entrants"), 2, MOST_ENTRANTS))
    paid = ChanceField(
        _("Share of places paid"), Odds.SHARE, above=True, default="15", hint=_("A percentage, or 27 in 180.")
    )
    fee = ChanceField(_("The fee's share of the buy-in"), Odds.SHARE, below=True, default="10")
    prize = NumberListField(
        _("Prizes"),
        MOST_ROWS,
        by_place=True,
        optional=True,
        hint=_(
            "Every paid place, up to 1,000, in money. Paste the lobby's list: 10-15 $120 pays each of those places."
        ),
    )
    jackpot = SpinTableField(
        _("The Spin's table"),
        optional=True,
        hint=_("A prize or a multiplier, and its chance: 10; 60% or x2; 3 in 4. Paste your room's table."),
        presets=[Preset(_("A sample table"), jackpot=TYPICAL_SPIN)],
    )
    bankroll = optional(BankrollField(_("Bankroll"), hint=_("In money, or in buy-ins: 100 BI.")))
    target = ChanceField(_("Acceptable risk"), Odds.AGAINST, above=True, below=True, default="5")

    def choose_inputs(self) -> None:
        """The page always says which source counts. A link or a program may just give one."""
        given = [source for source in SOURCES if self[source].data.strip()]
        if self.faults("use"):
            return
        if self.use is None and len(given) > 1:
            choices = (Choice(SOURCES[source], source) for source in given)
            self.ask("use", _("The payouts are given in more than one way. Which counts?"), *choices)
            return
        source = self.use or next(iter(given), ENTRANTS)
        cast(QueryDict, self.data)["use"] = self.cleaned_data["use"] = source
        for name in (name for other, names in FIELDS_OF.items() if other != source for name in names):
            self._set_aside(name)

    def _set_aside(self, name: str) -> None:
        """Its tab is closed, so a fault in it doesn't hold up the answer."""
        self.unused.add(name)
        if self.errors.pop(name, None):
            self.cleaned_data[name] = self.own_fields[name].clean("")

    @property
    def source(self) -> str:
        return self.use

    def cross_check(self) -> None:
        self._check_bankroll()
        if not self.cleaned_data[self.source]:
            prompts = {
                ENTRANTS: _("Enter the number of entrants, or choose other payouts."),
                PRIZE: _("Paste the prizes, from first place down."),
                JACKPOT: _("Paste the Spin's table, or start from the sample."),
            }
            self.refuse(self.source, prompts[self.source], prompt=True)
            if self.source == JACKPOT:
                self.remark(JACKPOT, "", Choice(_("Take the sample"), jackpot=TYPICAL_SPIN))
        elif self.source == PRIZE:
            self._check_prizes()
        elif self.source == ENTRANTS:
            self.remark(ENTRANTS, _("Prize pool: %s") % number(self._pool(cast(int, self.entrants))))
            self._check_paid(cast(int, self.entrants))
            self._check_fee()
        elif self.roi > MOST_SPIN_ROI:
            message = _("An ROI of %s is very high for Spins, where a few percent is good. The risk may be far larger.")
            self.caution("roi", "unusual_roi", message % ratio(self.roi))

    def _check_bankroll(self) -> None:
        if not self.bankroll:
            return
        field, text = cast(BankrollField, self.fields["bankroll"]), self["bankroll"].data
        if field.is_in_buy_ins(text):
            in_money = self.cleaned_data["bankroll"] = self.bankroll * self.buy_in
            self.remark("bankroll", _("In money: %s") % number(in_money), replaces=True)
            try:
                field.check_limits(in_money, text)
            except ValidationError as error:
                self.add_error("bankroll", error)
            return
        buy_ins = number(self.bankroll / self.buy_in)
        self.remark("bankroll", _("In buy-ins: %s") % buy_ins)
        if self.bankroll / self.buy_in < FEW_BUY_INS <= self.bankroll:
            message = _("The bankroll is read as money. In buy-ins that is only %s.") % buy_ins
            choice = Choice(_("I meant buy-ins"), write_number(self.bankroll * self.buy_in))
            self.caution("bankroll", "money_or_buy_ins", message, choice)

    def _check_paid(self, entrants: int) -> None:
        places = self.tiers[-1].last
        self.remark("paid", _("Paid places: %s") % number(places))
        if choices := self._perhaps_places():
            message = _("The share of places paid is read as %(share)s. Paid places: %(places)s.")
            facts = {"share": percent(self.paid), "places": number(places)}
            self.caution("paid", "places_or_percent", message % facts, *choices)
        elif places == 1 and entrants in SIT_AND_GO and self.paid != Fraction(1, entrants):
            message = _("With this share only the winner is paid. A sit-and-go usually pays a third of the places.")
            self.caution("paid", "winner_takes_all", message, Choice(_("Pay a third"), "1/3"))

    def _perhaps_places(self) -> list[Choice]:
        """A whole percentage that is unusual, and would be usual as a number of places."""
        places, (least, most) = 100 * self.paid, USUAL_PAID
        if self.source != ENTRANTS or not self.entrants or places.denominator > 1 or least <= self.paid <= most:
            return []
        share = places / self.entrants
        is_usual = least <= share <= (MOST_PAID if self.paid < least else most)
        if not (is_usual or share <= MOST_PAID < self.paid):
            return []
        label = _("Places: %(places)s of %(entrants)s") % {"places": places, "entrants": number(self.entrants)}
        return [Choice(label, paid=write_chance(share))]

    def _check_fee(self) -> None:
        parts = cast(BuyInField, self.fields["buy_in"]).parts(self["buy_in"].data)
        fee = parts[-1] / self.buy_in if parts else self.fee
        if len(parts) == 2 and 0 <= fee <= MOST_FEE and abs(fee - self.fee) >= Fraction(1, 1000):
            message = _("The buy-in shows a fee of %(typed)s, and the prize pool is worked out with %(used)s.")
            facts = {"typed": percent(fee), "used": percent(self.fee)}
            self.caution("fee", "fee_differs", message % facts, Choice(_("Use the buy-in's fee"), write_chance(fee)))

    def _pool(self, entrants: int) -> Fraction:
        return payouts.prize_pool(self.buy_in, entrants, self.fee)

    def _check_prizes(self) -> None:
        if "%" in cast(NumberListField, self.fields[PRIZE]).listing(self[PRIZE].data).units:
            message = _(
                "These prizes are percentages, and money is needed. Give the amounts, or set the entrants and the fee "
                "under “Typical” to have them converted."
            )
            self.ask(PRIZE, message, *self._from_percents())
            return
        if round(sum(self.prize)) == 100 and len(self.prize) > 1:
            message = _("The prizes add up to 100. They are read as money, not as percentages of the pool.")
            self.caution(PRIZE, "money_or_percent", message, *self._from_percents())
        if any(self.prize) and not all(self.prize):
            self.caution(PRIZE, "zero_prizes", _("A place with a prize of zero is not counted as paid."))

    def _from_percents(self) -> list[Choice]:
        if not self.entrants:
            return []
        pool = self._pool(self.entrants)
        label = _("Shares of %(pool)s (entrants: %(entrants)s)") % {"pool": number(pool), "entrants": self.entrants}
        return [Choice(label, "\n".join(map(write_number, payouts.shares_in_money(self.prize, pool))))]

    @cached_property
    def tiers(self) -> list[payouts.Tier]:
        """The typical payouts, if those count."""
        if self.source != ENTRANTS:
            return []
        return payouts.typical_payouts(self.buy_in, cast(int, self.entrants), self.paid, self.fee)

    @property
    def jackpots(self) -> tuple[Jackpot, ...]:
        return self.jackpot.rows if self.jackpot and self.source == JACKPOT else ()

    @cached_property
    def used_payouts(self) -> payouts.Payouts:
        if self.source == JACKPOT:
            return payouts.weighted((row.in_money(self.buy_in), row.chance) for row in self.jackpots)
        if self.source == PRIZE:
            return payouts.equally_likely(self.prize)
        return payouts.weighted((tier.prize, tier.places) for tier in self.tiers)

    def check_mean_prize(self, mean_prize: Fraction) -> None:
        """One far from the usual shows payouts that belong to another buy-in, or only a part of them."""
        if self.source == ENTRANTS:
            return
        least, most = USUAL_MEAN_PRIZE[self.source]
        in_buy_ins, multipliers = mean_prize / self.buy_in, self._perhaps_multipliers()
        if multipliers or not least <= in_buy_ins <= most:
            message = (
                _("The mean prize is %s times the buy-in, and in a Spin it is nearly 3. Check the table's units.")
                if self.source == JACKPOT
                else _(
                    "The mean prize is %s times the buy-in, which is unusual. Is this the whole list, for this buy-in?"
                )
            )
            self.caution(self.source, "unusual_prizes", message % number(in_buy_ins), *multipliers)

    def _perhaps_multipliers(self) -> list[Choice]:
        rows, (least, most) = self.jackpots, USUAL_MEAN_MULTIPLIER
        if not rows or any(row.is_multiplier for row in rows):
            return []
        mean = payouts.mean_prize(self.used_payouts)
        return [as_multipliers(rows)] if least <= mean <= most and not least <= mean / self.buy_in <= most else []

    def explain(self, error: EngineError) -> None:
        if isinstance(error, payouts.NoPrizesError):
            self.refuse(self.source, _("The prizes are all zero, so there is nothing to win."), code=Code.IMPOSSIBLE)
        elif isinstance(error, payouts.RoiTooHighError):
            self._refuse_roi(error.most)
        else:
            raise error

    def _refuse_roi(self, most: Fraction) -> None:
        shown = Fraction(10_000 * most // 1, 10_000)  # down, so that it can be typed back
        message = _(
            "An ROI of %(roi)s is impossible with these prizes: even a prize in every tournament gives only %(most)s. "
            "Check the ROI, the buy-in and the prizes."
        )
        error = refusal(message % {"roi": ratio(self.roi, 4), "most": ratio(shown, 2)}, Code.IMPOSSIBLE)
        self.add_error("roi", offering(error, *self._perhaps_multipliers(), *self._perhaps_places()))
