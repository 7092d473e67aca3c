from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext_lazy as _

from calculators.engine.betting import call_ev
from calculators.engine.poker import bets, games
from calculators.poker_math.forms import bets as forms
from calculators.poker_math.forms.prices import CallForm
from calculators.poker_math.lessons import bets as lessons
from calculators.poker_math.views.base import (
    EQUITY,
    EV,
    FREQUENCY,
    USUAL_BETS,
    Section,
    Topic,
    UsedEquity,
    over_chances,
)
from calculators.web.core.calculator import Context
from calculators.web.core.related import Related
from calculators.web.figures.charts import Axis, Chart, Mark, Series, curve, steps
from calculators.web.poker.words import STREETS
from calculators.web.text.doubts import Text
from calculators.web.text.formats import ratio

ONE = Fraction(1)
BET_IN_POTS = Axis(_("Bet, as a share of the pot"), ratio)
POT_IN_BETS = Axis(forms.POT_IN_BETS)


def frequencies(
    title: Text, across: Axis, solve: Callable[[Fraction], Any], xs: list[Fraction], own: Fraction | None, **lines: Text
) -> Chart:
    """A line for each named result of `solve`, marked at the visitor's own value."""
    solved = {x: solve(x) for x in sorted({*xs, *filter(None, [own])})}
    series = [Series(name, [(x, getattr(found, key)) for x, found in solved.items()]) for key, name in lines.items()]
    return Chart(
        title, across, FREQUENCY, series, [Mark(own, getattr(solved[own], key)) for key in lines] if own else []
    )


def bet_sizes(pot: Fraction, bet: Fraction) -> tuple[list[Fraction], Fraction | None]:
    own = bet / pot if pot else None
    return steps(Fraction(0), max(Fraction(2), own or ONE), count=40), own


@dataclass(frozen=True)
class WeighedCall(UsedEquity, bets.CallOutcomes):
    pass


class CallEv(Topic[WeighedCall]):
    slug = "call-ev"
    name = _("Expected value")
    title = _("What does this call earn on average?")
    search_title = _("Poker EV calculator: the expected value of a call")
    situation = _(
        "call {call} into {pot}[, equity {equity}][, hand {hand}, the opponent has {versus}][, board {board}]"
    )
    summary = _("Each outcome times its chance, added up.")
    keywords = _("EV, expectation, plus EV")
    formula = r"EV = e \cdot P - (1 - e) \cdot C"
    form: CallForm
    lesson = lessons.CALL_EV
    example = {"pot": "30", "call": "10", "equity": "30"}
    related = [
        Related("poker-math/fold-call-raise", "pot", "call", "equity", "hand", "versus", "board", "use"),
        Related("poker-math/variance"),
    ]

    def compute(self) -> WeighedCall:
        equity = self.form.needed_equity
        return WeighedCall(**vars(bets.call_outcomes(self.form.pot, self.form.call, equity)), equity=equity)

    def figures(self, result: WeighedCall) -> Context:
        equity = self.form.needed_equity
        return {"equity": equity}

    def detail_figures(self, result: WeighedCall) -> Context:
        pot, call, equity = self.form.pot, self.form.call, self.form.needed_equity
        series = [Series("", over_chances(lambda share: call_ev(pot, call, share), equity))]
        line = Chart(_("The EV of the call"), EQUITY, EV, series, [Mark(equity, result.ev)])
        return {"line": line, "paid": -call}


@dataclass(frozen=True)
class WeighedBet(UsedEquity, bets.BetOrCheck):
    pass


class ValueAndBluff(Topic[WeighedBet]):
    slug = "value-and-bluff"
    name = _("Value bets and bluffs")
    title = _("Is betting better than checking?")
    search_title = _("Fold equity calculator: bluff and value bet")
    situation = _(
        "bet {bet} into {pot}[, {fold_chance} folds][, equity when called {equity}][, hand {hand}, the opponent has "
        "{versus}][, board {board}]"
    )
    summary = _("How often a bluff must work, and the EV of a bet beside that of a check.")
    keywords = _("fold equity, semi-bluff, continuation bet")
    formula = r"f_0 = \frac{B}{P + B}"
    form: forms.ValueAndBluffForm
    lesson = lessons.VALUE_AND_BLUFF
    example = {"pot": "20", "bet": "10", "fold_chance": "40", "equity": "18"}
    related = [Related("poker-math/bet-size", "pot", "bet"), Related("poker-math/equilibrium", "pot", "bet")]

    def _against(self, fold_chance: Fraction | None) -> bets.BetOrCheck:
        form = self.form
        return bets.bet_or_check(form.pot, form.bet, fold_chance, form.used_equity, form.check_equity)

    def compute(self) -> WeighedBet:
        return WeighedBet(**vars(self._against(self.form.fold_chance)), equity=self.form.used_equity)

    def figures(self, result: WeighedBet) -> Context:
        called, checked = bets.showdown_equities(result.equity, self.form.check_equity)
        return {"equity": result.equity, "called": called, "checked": checked}

    def detail_figures(self, result: WeighedBet) -> Context:
        own, against = result.break_even if self.form.fold_chance is None else self.form.fold_chance, self._against
        series = [
            Series(_("Bet"), over_chances(lambda folds: against(folds).ev_bet, own)),
            Series(_("Check"), over_chances(lambda folds: against(folds).ev_check, own), "dashed"),
        ]
        title, across = _("A bet beside a check"), Axis.chance(_("Chance of a fold"))
        return {"lines": Chart(title, across, EV, series, [Mark(own, against(own).ev_bet or 0)])}


class BetSize(Topic[bets.BetSize]):
    slug = "bet-size"
    name = _("Bet size")
    title = _("What price does my bet offer?")
    search_title = _("Poker bet size calculator")
    situation = _("bet {bet} into {pot}")
    summary = _("One size sets two numbers: the caller's price, and how often a bluff must work.")
    keywords = _("sizing, overbet, half pot")
    formula = r"q = \frac{B}{P + 2B}"
    form: forms.BetForm
    lesson = lessons.BET_SIZE
    example = {"pot": "30", "bet": "15"}
    related = [Related("poker-math/half-street", "pot", "bet"), Related("poker-math/streets", "pot")]

    def compute(self) -> bets.BetSize:
        return bets.bet_size(self.form.pot, self.form.bet)

    def detail_figures(self, result: bets.BetSize) -> Context:
        lines = frequencies(
            _("A larger bet asks more of both players"),
            BET_IN_POTS,
            lambda size: bets.bet_size(ONE, size),
            *bet_sizes(self.form.pot, self.form.bet),
            caller_price=_("Equity needed to call"),
            bluff_break_even=_("Folds needed by a bluff"),
        )
        return {
            "lines": lines,
            "usual": [(str(size), size * self.form.pot, bets.bet_size(ONE, size)) for size in USUAL_BETS],
        }


class HalfStreet(Topic[games.HalfStreet]):
    slug = "half-street"
    name = _("Bluffs and minimum defence")
    title = _("How many bluffs should a river bet have?")
    search_title = _("MDF and bluff ratio calculator")
    situation = _("bet {bet} into {pot}[, {value_combos} value combos]")
    summary = _("The half-street game: the nuts or nothing, against a bluff-catcher.")
    keywords = _("MDF, alpha, balance, polarised range, GTO")
    formula = r"\alpha = \frac{B}{P + B}"
    form: forms.HalfStreetForm
    lesson = lessons.HALF_STREET
    example = {"pot": "100", "bet": "50", "value_combos": "24"}
    related = [Related("poker-math/equilibrium", "pot", "bet"), Related("holdem/range")]

    def compute(self) -> games.HalfStreet:
        return games.half_street(self.form.pot, self.form.bet, self.form.value_combos)

    def detail_figures(self, result: games.HalfStreet) -> Context:
        lines = frequencies(
            _("A larger bet allows more bluffs and needs less defence"),
            BET_IN_POTS,
            lambda size: games.half_street(ONE, size),
            *bet_sizes(self.form.pot, self.form.bet),
            bluff_share=_("Bluffs among the bets"),
            defence=_("Minimum defence"),
        )
        return {"lines": lines}


class Equilibrium(Topic[games.Equilibrium]):
    slug = "equilibrium"
    name = _("Equilibrium and exploitation")
    title = _("How do I punish an opponent who is out of balance?")
    search_title = _("GTO and exploit calculator for the river")
    situation = _("bet {bet} into {pot}[, the opponent calls {call_rate}]")
    summary = _("The frequencies that can't be beaten, and the best reply to any others.")
    keywords = _("Nash, GTO, exploit, indifference, overfold")
    formula = r"c^* = \frac{P}{P + B}"
    form: forms.EquilibriumForm
    lesson = lessons.EQUILIBRIUM
    example = {"pot": "100", "bet": "100", "call_rate": "35"}
    related = [Related("poker-math/half-street", "pot", "bet"), Related("poker-math/akq")]

    def compute(self) -> games.Equilibrium:
        form = self.form
        return games.equilibrium(form.pot, form.bet, form.used_call_rate, form.used_bluff_rate)

    def detail_figures(self, result: games.Equilibrium) -> Context:
        pot, bet, call_rate, bluff_rate = (
            self.form.pot,
            self.form.bet,
            self.form.used_call_rate,
            self.form.used_bluff_rate,
        )

        def chart(
            title: Text, name: str, ev: Callable[..., Fraction], rate: Fraction | None, balanced: Fraction
        ) -> Chart:
            own = balanced if rate is None else rate
            series = [Series("", over_chances(lambda each: ev(pot, bet, each), own, balanced))]
            return Chart(title, Axis.chance(self.form[name].label), EV, series, [Mark(own, ev(pot, bet, own))])

        return {
            "call_rate": call_rate,
            "bluff_rate": bluff_rate,
            "bluffing": chart(_("The EV of your bluff"), "call_rate", games.bluff_ev, call_rate, result.call_share),
            "calling": chart(
                _("The EV of your bluff-catch"), "bluff_rate", games.catch_ev, bluff_rate, result.bluff_share
            ),
        }


class Akq(Topic[games.Akq]):
    slug = "akq"
    name = _("The AKQ game")
    title = _("How is three-card poker played perfectly?")
    search_title = _("AKQ game calculator: Nash equilibrium in three-card poker")
    situation = _("a pot of {pot:bet|bets}")
    summary = _("The smallest game in which you must bluff: with the worst hand, never the middle one.")
    keywords = _("AKQ, toy game, Kuhn poker, game theory")
    formula = r"b = \frac{1}{P + 1}"
    form: forms.AkqForm
    lesson = lessons.AKQ
    example = {"pot": "2"}
    related = [Related("poker-math/zero-one", "pot"), Related("poker-math/half-street")]

    def compute(self) -> games.Akq:
        return games.akq(self.form.pot)

    def detail_figures(self, result: games.Akq) -> Context:
        pot, title = self.form.pot, _("In a larger pot: fewer bluffs, more calls")
        pots = steps(ONE, max(Fraction(9), pot), count=40)
        return {
            "lines": frequencies(
                title, POT_IN_BETS, games.akq, pots, pot, bluff=_("Bluff with the queen"), call=_("Call with the king")
            )
        }


class ZeroOne(Topic[games.ZeroOne]):
    slug = "zero-one"
    name = _("The [0, 1] game")
    title = _("Where does value end and bluffing begin?")
    search_title = _("The [0, 1] game calculator: value and bluff thresholds")
    situation = _("a pot of {pot:bet|bets}")
    summary = _("Hands of every strength on one line, cut into bets, checks and bluffs.")
    keywords = _("von Neumann, toy game, thin value, thresholds")
    formula = r"c = \frac{2(1 - \alpha)}{(1 + \alpha)(2 - \alpha)}"
    form: forms.PotInBetsForm
    lesson = lessons.ZERO_ONE
    example = {"pot": "1"}
    related = [Related("poker-math/akq"), Related("poker-math/value-and-bluff")]

    def compute(self) -> games.ZeroOne:
        return games.zero_one(self.form.pot)


class Streets(Topic[bets.Streets]):
    slug = "streets"
    name = _("Betting over several streets")
    title = _("How do I size my bets to be all in by the river?")
    search_title = _("Geometric bet sizing and SPR calculator")
    situation = _("pot {pot}, stack {stack}, {streets:street|streets} to go")
    summary = _("The one fraction of the pot that gets the whole stack in.")
    keywords = _("geometric sizing, SPR, stack to pot")
    formula = r"P \cdot (1 + 2f)^n = P + 2S"
    form: forms.StreetsForm
    lesson = lessons.STREETS
    example = {"pot": "10", "stack": "130", "streets": "3"}
    related = [Related("poker-math/bet-size", "pot"), Related("poker-math/half-street", "pot")]

    def compute(self) -> bets.Streets:
        return bets.geometric_bets(self.form.pot, self.form.stack, self.form.streets)

    def detail_figures(self, result: bets.Streets) -> Context:
        pot, stack, streets = self.form.pot, self.form.stack, self.form.streets
        if result.fraction is None:
            return {}
        own = bets.stack_to_pot(stack, pot)
        ratios = steps(Fraction(0), max(Fraction(20), own), own, count=40)
        series = [Series("", curve(lambda depth: bets.geometric_bets(ONE, depth, streets).fraction, ratios))]
        title, across = _("The size for each depth of stack"), Axis(_("Stack to pot (SPR)"))
        names = list(STREETS.values())[-streets:]
        return {
            "rows": [
                (name, street, bets.share_of_stack(street.bet, stack))
                for name, street in zip(names, result.bets, strict=True)
            ],
            "line": Chart(title, across, BET_IN_POTS, series, [Mark(own, result.fraction)]),
        }


SECTION = Section(
    _("Expectation, bets and game theory"),
    [CallEv, ValueAndBluff, BetSize, HalfStreet, Equilibrium, Akq, ZeroOne, Streets],
)
