from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from calculators.engine.holdem.deck import COMBO_INDEX
from calculators.engine.holdem.ranges import CELL_OF, Range
from calculators.engine.poker import bankroll, icm, push_fold, variance
from calculators.poker_math.forms import stakes as forms
from calculators.poker_math.views.base import Section, Topic
from calculators.web.charts import CHANCE, Axis, Chart, Mark, Series, curve, steps
from calculators.web.fields import Preset
from calculators.web.fields.base import Inputs, Text
from calculators.web.formats import number, percent, signed
from calculators.web.poker.grids import HandGrid
from calculators.web.related import Related
from calculators.web.views import Context

PATHS, PATH_STEPS = 12, 100
MOST_PLACES_SHOWN = 9


class PushFold(Topic[push_fold.PushFold]):
    slug = "push-fold"
    name = _("Push or fold")
    title = _("Which hands should a short stack push?")
    summary = _("The heads-up equilibrium, solved for your stack and ante, and the EV of any push.")
    keywords = _("Nash chart, shove, jam, heads-up, sit and go")
    formula = r"EV = 1.5f + (1 - f)(2eS - S + 0.5)"
    form_class = forms.PushFoldForm
    example = {"stack": "10", "fold_chance": "60", "equity": "40"}
    related = [Related("poker-math/icm"), Related("holdem/equity", p="push call")]

    def compute(self) -> push_fold.PushFold:
        stack, ante, fold_chance, equity, hand, calling = self.inputs.values()
        return push_fold.push_fold(stack, ante, fold_chance, equity, hand, calling and calling.range)

    def offered(self, result: push_fold.PushFold) -> Inputs:
        return {"push": result.nash.push_range, "call": result.nash.call_range}

    def figures(self, result: push_fold.PushFold) -> Context:
        own = int(CELL_OF[COMBO_INDEX[self.inputs["hand"]]]) if self.inputs["hand"] else None

        def grid(title: Text, hands: Range) -> HandGrid:
            captions = [number(round(100 * rate)) if 0.005 < rate < 0.995 else "" for rate in hands.fill.tolist()]
            return HandGrid(title, hands.fill, captions=captions, own=own)

        return {
            "pushes": grid(_("The small blind pushes"), result.nash.pushes),
            "calls": grid(_("The big blind calls"), result.nash.calls),
        }


class Icm(Topic[icm.Icm]):
    slug = "icm"
    name = _("ICM")
    title = _("What is a tournament stack worth in money?")
    summary = _("Fair shares of the prizes for up to 200 players, and the true price of an all-in.")
    keywords = _("independent chip model, deal, chop, bubble, final table")
    formula = r"E = \sum P_k \cdot Z_k"
    form_class = forms.IcmForm
    example = {"stack": ["4000", "3000", "2000", "1000"], "prize": ["50", "30", "20"], "hero": "2", "villain": "1"}
    presets = [
        Preset(_("A three-way deal"), stack=["5000", "3000", "2000"], prize=["500", "300", "200"], hero="", villain=""),
        Preset(
            _("Satellite bubble"), stack=["30", "25", "20", "15", "7", "3"], prize=["100"] * 5, hero="2", villain="1"
        ),
    ]
    related = [Related("poker-math/push-fold"), Related("poker-math/hand-vs-range")]
    engine = icm.icm

    def figures(self, result: icm.Icm) -> Context:
        stacks, _prizes, hero, _villain = self.inputs.values()
        own = (hero or 1) - 1
        columns = zip(stacks, result.chip_shares, result.equities, result.chip_values, result.places, strict=True)
        players = [
            {
                "stack": stack,
                "share": share,
                "equity": equity,
                "by_chips": by_chips,
                "places": places[:MOST_PLACES_SHOWN],
            }
            for stack, share, equity, by_chips, places in columns
        ]
        bars = [Series("", list(enumerate(result.places[own], 1)), "bars")]
        title = _("Player %s: the chance of each paid place") % (own + 1)
        return {
            "players": players,
            "you": players[own] | {"number": own + 1},
            "sum_of_prizes": _sum_of_prizes(len(result.places[own])),
            "finishes": Chart(title, Axis.count(_("Place")), CHANCE, bars)
            if len(result.places[own]) > MOST_PLACES_SHOWN
            else None,
        }


def _sum_of_prizes(paid: int) -> str:
    terms = [rf"@you.places.{place} \cdot @prize.{place}" for place in range(min(paid, 3))] + [r"\cdots"] * (paid > 3)
    return f"E = {' + '.join(terms)} = @you.equity|number"


class Variance(Topic[variance.Variance]):
    slug = "variance"
    name = _("Variance")
    title = _("How far can my results stray from my win rate?")
    summary = _("The spread of results over a distance, sample graphs, and the chance of downswings.")
    keywords = _("downswing, standard deviation, confidence interval, sample size")
    formula = r"\Delta = 1.96 \cdot \sigma \sqrt{N / 100}"
    form_class = forms.VarianceForm
    example = {"winrate": "2.5", "sd": "100", "hands": "100000"}
    related = [Related("poker-math/risk-of-ruin", "winrate", "sd"), Related("poker-math/bankroll")]
    engine = variance.variance

    def figures(self, result: variance.Variance) -> Context:
        winrate, sd, hands, _depth = self.inputs.values()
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
            "downswings": [(each, each.depth / bankroll.BUY_IN) for each in result.downswings],
        }


class RiskOfRuin(Topic[bankroll.Ruin]):
    slug = "risk-of-ruin"
    name = _("Risk of ruin")
    title = _("What is the chance of losing my whole bankroll?")
    summary = _("Even a winning player can go broke; each extra buy-in cuts the risk by the same factor.")
    keywords = _("RoR, go broke, bankroll management")
    formula = r"R = e^{-2wB / \sigma^2}"
    form_class = forms.RiskOfRuinForm
    example = {"winrate": "5", "sd": "100", "bankroll": "2000", "target": "5"}
    related = [Related("poker-math/variance", "winrate", "sd"), Related("poker-math/kelly")]
    engine = bankroll.risk_of_ruin

    def figures(self, result: bankroll.Ruin) -> Context:
        winrate, sd, own, _target = self.inputs.values()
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
            "needs": [(risk, size, size / bankroll.BUY_IN) for risk, size in needs if size],
        }


class Kelly(Topic[bankroll.Kelly]):
    slug = "kelly"
    name = _("The Kelly criterion")
    title = _("What share of my bankroll should I stake?")
    summary = _("The stake that grows a bankroll fastest, and why twice that earns nothing.")
    keywords = _("Kelly, half Kelly, edge, growth")
    formula = r"f = \frac{b \cdot p - (1 - p)}{b}"
    form_class = forms.KellyForm
    example = {"odds": "1", "chance": "60"}
    related = [Related("poker-math/risk-of-ruin"), Related("poker-math/odds", value="chance")]
    engine = bankroll.kelly

    def figures(self, result: bankroll.Kelly) -> Context:
        odds, chance = self.inputs.values()
        best = result.fraction
        named = [
            ("½", best / 2, result.half_growth),
            (str(_("Kelly")), best, result.growth),
            ("×2", 2 * best, result.double_growth),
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
            Axis(_("Growth per bet"), lambda growth: signed(growth, 4)),
        )
        return {"line": Chart(_("Staking more is not earning more"), across, up, series, marks), "named": named}


class Bankroll(Topic[bankroll.Bankroll]):
    slug = "bankroll"
    name = _("Bankroll and stakes")
    title = _("Which stakes can my bankroll carry?")
    summary = _("Your buy-ins, when to move down, and what the next stake needs.")
    keywords = _("bankroll management, buy-ins, shot, move up")
    formula = r"n = \frac{B}{100 \cdot b}"
    form_class = forms.BankrollForm
    example = {"bankroll": "1000", "big_blind": "0.5", "rule": "30"}
    related = [Related("poker-math/risk-of-ruin", bankroll="in_blinds"), Related("poker-math/variance")]
    engine = bankroll.bankroll_rule

    def offered(self, result: bankroll.Bankroll) -> Inputs:
        return {"in_blinds": str(round(result.buy_ins * bankroll.BUY_IN))}


SECTION = Section(_("Short stacks, tournaments and bankroll"), [PushFold, Icm, Variance, RiskOfRuin, Kelly, Bankroll])
