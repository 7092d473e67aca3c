from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from calculators.engine import betting
from calculators.engine.holdem.course import draws
from calculators.engine.poker import prices
from calculators.poker_math.forms import prices as forms
from calculators.poker_math.lessons import prices as lessons
from calculators.poker_math.lessons.prices import ACTIONS
from calculators.poker_math.views.base import EQUITY, EV, USUAL_BETS, Section, Topic, UsedEquity, over_chances
from calculators.web.core.calculator import Context
from calculators.web.core.related import Related
from calculators.web.figures.charts import CHANCE, Axis, Chart, Mark, Series, curve, steps
from calculators.web.text.doubts import Inputs
from calculators.web.text.formats import number, odds, percent
from calculators.web.text.languages import per_language

OUTS = Axis.count(_("Outs"))
CALL_INPUTS = ("pot", "call", "equity", "hand", "versus", "board", "use")


@dataclass(frozen=True)
class PricedCall(UsedEquity, prices.PotOdds):
    pass


@per_language
def _usual_prices() -> list[tuple[str, list[str], Fraction]]:
    needed = {bet: prices.price_of_bet(bet) for bet in USUAL_BETS}
    return [(str(bet), [odds(price, against=True), percent(price, 1)], price) for bet, price in needed.items()]


class PotOdds(Topic[PricedCall]):
    slug = "pot-odds"
    name = _("Pot odds")
    title = _("How much equity do I need to call?")
    search_title = _("Pot odds calculator")
    situation = _(
        "call {call} into {pot}[, equity {equity}][, hand {hand}, the opponent has {versus}][, board {board}]"
    )
    summary = _("The price of a call, and what you must win later if the pot alone doesn't pay for it.")
    keywords = _("implied odds, price, call or fold, is calling worth it with a flush draw or a straight draw")
    formula = r"q = \frac{C}{P + C}"
    form: forms.PotOddsForm
    lesson = lessons.POT_ODDS
    example = {"pot": "50", "call": "10"}
    related = [
        Related("poker-math/fold-call-raise", *CALL_INPUTS),
        Related("poker-math/outs"),
        Related("holdem/equity"),
    ]

    def compute(self) -> PricedCall:
        equity = self.form.used_equity
        return PricedCall(**vars(prices.pot_odds(self.form.pot, self.form.call, equity)), equity=equity)

    def figures(self, result: PricedCall) -> Context:
        equity = result.equity
        return {"equity": equity}

    def detail_figures(self, result: PricedCall) -> Context:
        pot, call, equity = self.form.pot, self.form.call, result.equity
        calls = steps(Fraction(0), max(pot, call) or Fraction(1), call)
        series = [Series(_("Equity needed"), curve(lambda size: betting.price(pot, size), calls))]
        if equity is not None:
            series.append(Series(_("Your equity"), curve(lambda _size: equity, calls), "dashed"))
        title = _("The price of a call into this pot")
        return {
            "price": pot
            and Chart(title, Axis(_("To call")), Axis.chance(_("Equity")), series, [Mark(call, result.required)]),
            "usual": [(bet, figures, needed == result.required) for bet, figures, needed in _usual_prices()],
        }


@dataclass(frozen=True)
class ChosenPlay(UsedEquity, prices.BestPlay):
    pass


class FoldCallRaise(Topic[ChosenPlay]):
    slug = "fold-call-raise"
    name = _("Fold, call or raise")
    title = _("Should I fold, call or raise?")
    search_title = _("Fold, call or raise: an EV calculator")
    situation = _(
        "call {call} into {pot}[, equity {equity}][, hand {hand}, the opponent has {versus}][, board {board}][; a "
        "raise to {raise_to} gets {fold_chance} folds]"
    )
    summary = _("The expectation of all three, side by side.")
    keywords = _("semi-bluff, fold equity, decision")
    formula = r"\max(0, EV_c, EV_r)"
    form: forms.FoldCallRaiseForm
    lesson = lessons.FOLD_CALL_RAISE
    example = {"pot": "30", "call": "10", "equity": "30", "raise_to": "40", "fold_chance": "50"}
    related = [Related("poker-math/pot-odds", *CALL_INPUTS), Related("poker-math/call-ev", *CALL_INPUTS)]

    def _with_equity(self, equity: Fraction) -> prices.BestPlay:
        form = self.form
        return prices.fold_call_raise(form.pot, form.call, equity, form.raise_to, form.fold_chance)

    def compute(self) -> ChosenPlay:
        equity = self.form.needed_equity
        return ChosenPlay(**vars(self._with_equity(equity)), equity=equity)

    def figures(self, result: ChosenPlay) -> Context:
        equity = self.form.needed_equity
        return {"equity": equity, "best": ACTIONS[result.best]}

    def detail_figures(self, result: ChosenPlay) -> Context:
        equity, choice = self.form.needed_equity, self._with_equity
        series = [Series(ACTIONS["call"], over_chances(lambda share: choice(share).ev_call, equity))]
        if result.ev_raise is not None:
            series.append(Series(ACTIONS["raise"], over_chances(lambda share: choice(share).ev_raise, equity)))
        series.append(Series(ACTIONS["fold"], over_chances(lambda _share: 0, equity), "dashed"))
        best = Mark(equity, result.best_ev)
        return {"lines": Chart(_("The highest line is the best play"), EQUITY, EV, series, [best])}


class CountOuts(Topic[draws.CleanOuts]):
    slug = "outs"
    name = _("Counting outs")
    title = _("How many outs do I really have?")
    search_title = _("Poker outs calculator")
    situation = _(
        "[{outs:out|outs}, on the {street:lower}][hand {hand}]"
        "[ against {versus}][, board {board}][, dirty outs: {dirty}]"
    )
    summary = _("Clean and dirty outs, from a count or from the cards, and the chance of hitting one.")
    keywords = _("discounted outs, draw, improve")
    formula = r"p_1 = \frac{o}{u}"
    form: forms.OutsForm
    lesson = lessons.OUTS
    example = {"outs": "11", "dirty": "2", "street": "flop"}
    related = [Related("poker-math/draws", outs="clean"), Related("poker-math/pot-odds", "equity")]

    def compute(self) -> draws.CleanOuts:
        form = self.form
        if not form.uses_cards:
            return draws.counted_outs(form.outs or 0, form.dirty, form.street)
        dirty = 0 if "dirty" in form.unused else form.dirty
        return draws.outs_of_cards(form.hand, form.board, form.versus, dirty)

    def offered(self, result: draws.CleanOuts) -> Inputs:
        """A hand that is ahead already doesn't depend on its outs."""
        if result.danger is not None:
            return {}
        return {"clean": str(min(result.clean, 46)), "equity": f"{result.clean}/{result.unseen}"}


class Draws(Topic[draws.DrawChances]):
    slug = "draws"
    name = _("Draws and the rule of 2 and 4")
    title = _("How often does a draw come in?")
    search_title = _("Draw odds calculator and the rule of 2 and 4")
    situation = _("a draw with {outs:out|outs}")
    summary = _("The exact chance by the turn and river, and how far the quick rules are from it.")
    keywords = _("flush draw, gutshot, open-ended, outs table")
    formula = r"p = 1 - \frac{(47 - o)(46 - o)}{47 \cdot 46}"
    form: forms.DrawsForm
    lesson = lessons.DRAWS
    example = {"outs": "8"}
    related = [
        Related("poker-math/pot-odds", "equity"),
        Related("poker-math/protection", "outs"),
        Related("poker-math/outs", "outs"),
    ]

    def compute(self) -> draws.DrawChances:
        return draws.draw_chances(self.form.outs)

    def offered(self, result: draws.DrawChances) -> Inputs:
        """A call buys one card."""
        return self.form.canonical | {"equity": f"{self.form.outs}/{draws.UNSEEN['turn']}"}

    def detail_figures(self, result: draws.DrawChances) -> Context:
        outs = self.form.outs
        rows = {count: draws.draw_chances(count) for count in sorted({*range(1, 22), outs})}
        series = [
            Series(
                name,
                [(count, getattr(chances, key)) for count, chances in rows.items()],
                "dashed" if "rule" in key else "line",
            )
            for name, key in [
                (_("Two cards"), "by_river"),
                (_("By the rule of 4"), "rule_of_4"),
                (_("One card"), "river"),
                (_("By the rule of 2"), "rule_of_2"),
            ]
        ]
        title = _("The rules beside the exact chances")
        return {"rows": rows, "lines": Chart(title, OUTS, CHANCE, series, [Mark(outs, result.by_river)])}


class Protection(Topic[prices.Protection]):
    slug = "protection"
    name = _("Betting against a draw")
    title = _("How much must I bet to make a draw's call a mistake?")
    search_title = _("Protection bet calculator: pricing out a draw")
    situation = _("pot {pot}, the opponent has {outs:out|outs}")
    summary = _("The turn bet that takes away a draw's odds, and what a free card costs you.")
    keywords = _("protection bet, free card, deny equity")
    formula = r"B = \frac{P \cdot o}{46 - 2o}"
    form: forms.ProtectionForm
    lesson = lessons.PROTECTION
    example = {"pot": "20", "outs": "9"}
    related = [Related("poker-math/draws", "outs"), Related("poker-math/bet-size", "pot")]

    def compute(self) -> prices.Protection:
        return prices.protection(self.form.pot, self.form.outs)

    def detail_figures(self, result: prices.Protection) -> Context:
        pot, outs = self.form.pot, self.form.outs
        bets = curve(lambda count: prices.protection(pot, count).bet, range(1, min(max(16, outs), 22) + 1))
        series, marks = (
            [Series("", bets, "bars", lit=lambda count: count == outs)],
            [Mark(outs, result.bet)] if result.bet else [],
        )
        return {"bets": Chart(_("The more outs, the larger the bet"), OUTS, Axis(_("Bet")), series, marks)}


class SetMining(Topic[prices.SetMining]):
    slug = "set-mining"
    name = _("Set mining")
    title = _("Is it worth calling with a small pair?")
    search_title = _("Set mining and implied odds calculator")
    situation = _("call {call} into {others}[, {stack} behind]")
    summary = _("What each set must win to pay for all the flops that you miss.")
    keywords = _("pocket pair, implied odds, call 20")
    formula = r"X = \max(0, 7.5 \cdot C - D)"
    form: forms.SetMiningForm
    lesson = lessons.SET_MINING
    example = {"call": "3", "others": "4.5", "stack": "97"}
    related = [Related("poker-math/flop"), Related("poker-math/pot-odds", "call", pot="others")]

    def compute(self) -> prices.SetMining:
        return prices.set_mining(self.form.call, self.form.others, self.form.stack)

    def figures(self, result: prices.SetMining) -> Context:
        stack = self.form.stack
        return {"of_stack": prices.share_of_stack(result.after_flop, stack)}

    def detail_figures(self, result: prices.SetMining) -> Context:
        call, others, stack = self.form.call, self.form.others, self.form.stack
        winnings = steps(Fraction(0), stack or 3 * result.per_set or Fraction(1), result.after_flop, count=20)
        points = curve(lambda won: prices.set_mining_ev(call, others, won), winnings)
        mark = Mark(result.after_flop, prices.set_mining_ev(call, others, result.after_flop), number(result.after_flop))
        across = Axis(_("Won after the flop with each set"))
        return {
            "line": Chart(_("The EV of the call"), across, EV, [Series("", points)], [mark]),
            "with_set": prices.FLOPS_WITH_SET,
            "without_set": prices.FLOPS_WITHOUT_SET,
        }


SECTION = Section(_("Pot odds and outs"), [PotOdds, FoldCallRaise, CountOuts, Draws, Protection, SetMining])
