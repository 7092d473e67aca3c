from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from calculators.engine.poker import prices
from calculators.poker_math.forms import prices as forms
from calculators.poker_math.views.base import EquityTopic
from calculators.web.charts import Axis, Chart, Mark, Series, curve, steps
from calculators.web.related import Related
from calculators.web.views import Context

USUAL_BETS = [Fraction(size) for size in ("1/4", "1/3", "1/2", "2/3", "3/4", "1", "3/2", "2")]


class PotOdds(EquityTopic[prices.PotOdds]):
    slug = "pot-odds"
    name = _("Pot odds")
    title = _("How much equity do I need to call?")
    summary = _("The price of a call, and what you must win later if the pot alone doesn't pay for it.")
    keywords = _("implied odds, price, call or fold")
    formula = r"q = \frac{C}{P + C}"
    form_class = forms.PotOddsForm
    example = {"pot": "50", "call": "10"}
    related = [Related("holdem/equity", "pot", "call")]
    engine = prices.pot_odds

    def figures(self, result: prices.PotOdds) -> Context:
        pot, call, equity = self.inputs["pot"], self.inputs["call"], self.inputs["equity"]
        calls = steps(Fraction(0), max(pot, call) or Fraction(1), call)
        series = [Series(_("Equity needed"), curve(lambda size: prices.price(pot, size), calls))]
        if equity is not None:
            series.append(Series(_("Your equity"), curve(lambda _size: equity, calls), "dashed"))
        title = _("The price of a call into this pot")
        return {
            "price": pot
            and Chart(title, Axis(_("To call")), Axis.chance(_("Equity")), series, [Mark(call, result.required)]),
            "usual": [(str(bet), prices.price(1 + bet, bet)) for bet in USUAL_BETS],
        }
