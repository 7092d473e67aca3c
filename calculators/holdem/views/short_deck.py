from django.utils.translation import gettext_lazy as _

from calculators.engine.holdem.answers.analysis import Analysis, analyse, equity_by_street
from calculators.engine.holdem.answers.equity import Equity
from calculators.engine.holdem.ranges.model import RANDOM, Range
from calculators.holdem.reports import EquityReport, equity_report
from calculators.holdem.short_deck import ShortDeckForm
from calculators.holdem.views.equity import EquityCalculator
from calculators.holdem.views.equity_page import EquityPage
from calculators.web.core.related import Related
from calculators.web.fields import Preset
from calculators.web.text.doubts import Inputs


class ShortDeckCalculator(EquityPage[Analysis]):
    slug = "short-deck"
    name = _("Short deck equity")
    title = _("How often does my hand win in short deck?")
    search_title = _("Short deck calculator: 6+ hold'em equity")
    situation = _("{p}[, random opponents: {opponents}][, board {board}][, call {call} into {pot}]")
    summary = _("Equity and outs in 6+ hold'em: 36 cards from six to ace, and a flush beats a full house.")
    keywords = _("short deck, shortdeck, six plus, 6+ hold'em, Triton, 36 cards, poker odds calculator")
    form: ShortDeckForm
    example = {"p": ["AsKs", "JhTh"], "board": "9s8h6s"}
    presets = [
        Preset(_("New hand"), p=[""], opponents="1", board="", dead="", pot="", call=""),
        Preset(_("Straight against a set"), p=["Ah7d", "9c9d"], opponents="0", board="9s8h6s", dead=""),
        Preset(_("Against a range"), p=["JhTh", "QQ+,AQs+,AKo"], opponents="0", board="", dead=""),
    ]
    related = [
        Related("poker-math/pot-odds", "pot", "call", "equity"),
        Related("holdem/equity", "p", "opponents", "board", "dead", "pot", "call"),
    ]

    @classmethod
    def looks_heavy(cls, inputs: Inputs) -> bool:
        return EquityCalculator.looks_heavy(inputs)

    @property
    def seats(self) -> list[Range]:
        return [holding.range for holding in self.form.p] + [RANDOM] * self.form.opponents

    def compute(self) -> Analysis:
        form = self.form
        return analyse(self.seats, form.board, form.dead, form.pot, form.call, form.rules)

    def report(self, result: Analysis) -> EquityReport:
        return equity_report(result)

    def streets(self) -> dict[int, Equity]:
        return equity_by_street(self.seats, self.form.board, self.form.dead, self.form.rules)
