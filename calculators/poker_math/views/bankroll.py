"""The topics about one player's results. What the visitor enters on any of them follows to the others."""

from contextlib import suppress
from fractions import Fraction

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from calculators.engine.poker import bankroll, variance
from calculators.poker_math.forms import stakes as forms
from calculators.poker_math.lessons import stakes as lessons
from calculators.poker_math.views.base import Topic
from calculators.web.core.calculator import Context
from calculators.web.core.related import Related
from calculators.web.figures.charts import Axis, Chart, Mark, Series, curve, steps
from calculators.web.text.doubts import Inputs, Text
from calculators.web.text.formats import percent, ratio, signed
from calculators.web.text.reading import read_number, write_number

PATHS, PATH_STEPS = 12, 100
# A bankroll goes by two names, since one page counts it in big blinds and another in money.
PLAYER = ("winrate", "sd", "hands", "in_blinds", "in_money", "big_blind", "rule")
TO_VARIANCE = Related("poker-math/variance", "winrate", "sd", "hands")
TO_RISK = Related("poker-math/risk-of-ruin", "winrate", "sd", bankroll="in_blinds")
TO_BANKROLL = Related("poker-math/bankroll", "big_blind", "rule", bankroll="in_money")


def _all_but(*own: str) -> list[str]:
    return [name for name in PLAYER if name not in own]


class Variance(Topic[variance.Variance]):
    slug = "variance"
    name = _("Variance")
    title = _("How far can my results stray from my win rate?")
    search_title = _("Poker variance and downswing calculator")
    situation = _("{hands:hand|hands}, win rate {winrate}, deviation {sd}")
    summary = _("The spread of results over a distance, sample graphs, and the chance of downswings.")
    keywords = _("downswing, standard deviation, confidence interval, sample size")
    formula = r"\Delta = 1.96 \cdot \sigma \sqrt{N / 100}"
    form: forms.VarianceForm
    lesson = lessons.VARIANCE
    example = {"winrate": "2.5", "sd": "100", "hands": "100000"}
    related = [TO_RISK, TO_BANKROLL, Related("poker-math/tournaments")]
    keeps = _all_but("winrate", "sd", "hands")

    def compute(self) -> variance.Variance:
        form = self.form
        return variance.variance(form.winrate, form.sd, form.hands, form.depth)

    def figures(self, result: variance.Variance) -> Context:
        return {"asked": next((each for each in result.downswings if each.depth == self.form.depth), None)}

    def detail_figures(self, result: variance.Variance) -> Context:
        winrate, sd, hands = self.form.winrate, self.form.sd, self.form.hands
        times = steps(0, hands, count=PATH_STEPS)

        def band(name: Text, deviations: float) -> Series:
            edges = [(time, variance.band(winrate, sd, time, deviations)) for time in times]
            return Series(
                name, [(time, high) for time, (_, high) in edges], "band", [(time, low) for time, (low, _) in edges]
            )

        paths = variance.sample_paths(winrate, sd, hands, PATHS, PATH_STEPS)
        series = [
            band(percent(0.95), variance.Z_95),
            band(percent(0.7), variance.Z_70),
            *(Series(_("Sample players"), list(zip(times, path, strict=True)), "faint") for path in paths),
            Series("EV", curve(lambda time: variance.band(winrate, sd, time, 0)[0], times)),
        ]
        title, up = _("Twelve players with the same win rate"), Axis(_("Winnings, bb"), lambda value: signed(value, 0))
        return {
            "paths": Chart(title, Axis(_("Hands played")), up, series, [Mark(hands, result.mean)]),
            "downswings": [(each, bankroll.in_buy_ins(each.depth)) for each in result.downswings],
        }


class RiskOfRuin(Topic[bankroll.Ruin]):
    slug = "risk-of-ruin"
    name = _("Risk of ruin")
    title = _("What is the chance of losing my whole bankroll?")
    search_title = _("Poker risk of ruin calculator")
    situation = _("bankroll {bankroll}, win rate {winrate}, deviation {sd}")
    summary = _("Even a winning player can go broke; each extra buy-in cuts the risk by the same factor.")
    keywords = _("RoR, go broke, bankroll management")
    formula = r"R = \exp\left(-\frac{2wB}{\sigma^2}\right)"
    form: forms.RiskOfRuinForm
    lesson = lessons.RISK_OF_RUIN
    example = {"winrate": "5", "sd": "100", "bankroll": "2000", "target": "5"}
    related = [TO_VARIANCE, TO_BANKROLL, Related("poker-math/kelly")]
    keeps = _all_but("winrate", "sd", "in_blinds", "in_money")
    derived = {"in_blinds": "bankroll", "in_money": "bankroll"}

    def compute(self) -> bankroll.Ruin:
        form = self.form
        return bankroll.risk_of_ruin(form.winrate, form.sd, form.bankroll, form.target)

    def offered(self, result: bankroll.Ruin) -> Inputs:
        """With no stake of the visitor's own, the money is at that of the bankroll page's example."""
        offered = self.form.canonical | {"in_blinds": self.form.canonical["bankroll"]}
        with suppress(ValidationError):
            blind = read_number(self.companions.kept.get("big_blind", str(Bankroll.example["big_blind"])))
            offered["in_money"] = write_number(bankroll.in_money(self.form.bankroll, blind))
        return offered

    def detail_figures(self, result: bankroll.Ruin) -> Context:
        winrate, sd, own = self.form.winrate, self.form.sd, self.form.bankroll
        last = max(Fraction(bankroll.bankroll_for(winrate, sd, Fraction(1, 200)) or 1000), own)
        points = curve(
            lambda size: bankroll.ruin_risk(winrate, sd, size),
            steps(Fraction(0), Fraction(f"{float(last):.1e}"), own, count=50),
        )
        title, across = _("The risk for each bankroll"), Axis(_("Bankroll, bb"))
        needs = [
            (risk, bankroll.bankroll_for(winrate, sd, risk))
            for risk in (Fraction(1, times) for times in (10, 20, 100, 1000))
        ]
        return {
            "line": Chart(title, across, Axis.chance(self.name), [Series("", points)], [Mark(own, result.risk)]),
            "needs": [(risk, size, bankroll.in_buy_ins(size)) for risk, size in needs if size],
        }


class Kelly(Topic[bankroll.Kelly]):
    slug = "kelly"
    name = _("The Kelly criterion")
    title = _("What share of my bankroll should I stake?")
    search_title = _("Kelly criterion calculator")
    situation = _("a chance of {chance} to win, paid {odds}")
    summary = _("The stake that grows a bankroll fastest, and why twice that earns nothing.")
    keywords = _("Kelly, half Kelly, edge, growth")
    formula = r"f = \max\left(0, \frac{b \cdot p - (1 - p)}{b}\right)"
    form: forms.KellyForm
    lesson = lessons.KELLY
    example = {"odds": "1", "chance": "60"}
    related = [TO_RISK, TO_BANKROLL, Related("poker-math/odds", value="chance")]
    keeps = PLAYER

    def compute(self) -> bankroll.Kelly:
        return bankroll.kelly(self.form.odds, self.form.chance)

    def detail_figures(self, result: bankroll.Kelly) -> Context:
        odds, chance = self.form.odds, self.form.chance
        best = result.fraction
        named = [
            ("½", result.half_fraction, result.half_growth),
            (str(_("Kelly")), best, result.growth),
            ("×2", result.double_fraction, result.double_growth),
        ]
        marks = [Mark(stake, growth, name) for name, stake, growth in named if best and growth is not None]
        stakes = steps(
            Fraction(0),
            min(best * 5 / 2 or Fraction(1, 4), max(Fraction(19, 20), best)),
            *(mark.x for mark in marks),
            count=50,
        )
        series = [Series("", curve(lambda stake: bankroll.growth_rate(odds, chance, stake), stakes))]
        across, up = (
            Axis.chance(_("Share of the bankroll staked")),
            Axis(_("Growth per bet"), lambda growth: ratio(growth, 2)),
        )
        return {"line": Chart(_("Staking more is not earning more"), across, up, series, marks), "named": named}


class Bankroll(Topic[bankroll.Bankroll]):
    slug = "bankroll"
    name = _("Bankroll and stakes")
    title = _("Which stakes can my bankroll carry?")
    search_title = _("Poker bankroll calculator: which stakes to play")
    situation = _("bankroll {bankroll}, big blind {big_blind}, a rule of {rule:buy-in|buy-ins}")
    summary = _("Your buy-ins, when to move down, and what the next stake needs.")
    keywords = _("bankroll management, buy-ins, shot, move up")
    formula = r"n = \frac{B}{100 \cdot b}"
    form: forms.BankrollForm
    lesson = lessons.BANKROLL
    example = {"bankroll": "1000", "big_blind": "0.5", "rule": "30"}
    related = [TO_RISK, TO_VARIANCE]
    keeps = ("winrate", "sd", "hands")
    derived = {"in_blinds": "bankroll", "in_money": "bankroll"}

    def compute(self) -> bankroll.Bankroll:
        return bankroll.bankroll_rule(self.form.bankroll, self.form.big_blind, self.form.rule)

    def offered(self, result: bankroll.Bankroll) -> Inputs:
        own = self.form.canonical
        return own | {"in_money": own["bankroll"], "in_blinds": write_number(bankroll.in_big_blinds(result.buy_ins))}

    def figures(self, result: bankroll.Bankroll) -> Context:
        """Buy-ins are rounded down, to as many places as the rule has, so that they never seem to contradict it."""
        rule = self.form.rule
        allowed = [stake for stake in result.ladder if stake.allowed]
        return {
            "places": next((places for places in range(1, 6) if (rule * 10**places).denominator == 1), 6),
            "highest": allowed[-1] if allowed else None,
        }
