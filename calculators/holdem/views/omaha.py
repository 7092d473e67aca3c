from django.utils.translation import gettext_lazy as _

from calculators.engine.holdem.answers.equity import Equity
from calculators.engine.omaha.analysis import OmahaAnalysis, analyse, equity_by_street
from calculators.engine.omaha.patterns import SIZES
from calculators.engine.omaha.spot import hand_size
from calculators.holdem.omaha.form import OmahaForm
from calculators.holdem.omaha.report import OmahaReport, omaha_report
from calculators.holdem.views.equity_page import EquityPage
from calculators.web.core.calculator import Context
from calculators.web.core.related import Related
from calculators.web.fields import Preset
from calculators.web.text.formats import estimate


class OmahaCalculator(EquityPage[OmahaAnalysis]):
    slug = "omaha"
    name = _("Omaha equity")
    title = _("How often does my hand win in Omaha?")
    search_title = _("Omaha equity calculator: PLO4, PLO5, PLO6 and hi-lo")
    summary = _("Equity, the nuts and outs in Omaha with four, five or six cards, high and hi-lo.")
    keywords = _("PLO, PLO5, PLO6, pot-limit Omaha, O8, Big O, eight or better, wrap, ProPokerTools")
    form: OmahaForm
    example = {"p": ["AhKhTs9c", "QsQd5c5d"], "board": "Qh7h8s"}
    presets = [
        Preset(_("New hand"), p=[""], opponents="1", board="", dead="", pot="", call=""),
        Preset(_("Against aces"), p=["9h8h7c6c", "AA**"], opponents="0", board="", dead="", low="0"),
        Preset(_("Hi-lo"), p=["As2s3dKd", "AhAc9h8c"], opponents="0", board="7s5cKc", dead="", low="1"),
    ]
    related = [
        Related("poker-math/pot-odds", "pot", "call", "equity"),
        Related("holdem/equity"),
        Related("holdem/short-deck"),
    ]
    hand_sizes = SIZES

    def compute(self) -> OmahaAnalysis:
        form = self.form
        return analyse(form.seats, form.board, form.dead, form.pot, form.call, form.low)

    def report(self, result: OmahaAnalysis) -> OmahaReport:
        return omaha_report(result, self.form.seats)

    def streets(self) -> dict[int, Equity]:
        return equity_by_street(self.form.seats, self.form.board, self.form.dead, self.form.low)

    def figures(self, result: OmahaAnalysis) -> Context:
        figures, found = super().figures(result), result.equity
        for seat, row in enumerate(figures["seats"]):
            row["playing"] = row["holding"].get("cards", ())
            if result.lows:
                row |= {"low": result.lows.made.get(seat), "leads_low": seat in result.lows.best}
                row["leads_high"] = row["hand"] and row["hand"].value == max(
                    each.value for each in result.hands.values()
                )
            if found.halves:
                row["halves"] = [estimate(chance, found.margin) for chance in vars(found.halves[seat]).values()]
        return figures | {"size": hand_size(self.form.seats)}
