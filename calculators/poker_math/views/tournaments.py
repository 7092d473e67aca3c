from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from django.utils.translation import gettext_lazy as _

from calculators.engine.poker.tournaments import distance
from calculators.engine.poker.tournaments.payouts import Tier
from calculators.poker_math.forms.tournaments import ENTRANTS, JACKPOT, PRIZE, TYPICAL_SPIN, TournamentsForm
from calculators.web.core.calculator import Calculator, Context
from calculators.web.core.related import Related
from calculators.web.fields import Choice, Preset
from calculators.web.figures.charts import CHANCE, Axis, Chart, Mark, Series
from calculators.web.lobby.rows import MOST_ROWS
from calculators.web.text.formats import number, signed
from calculators.web.text.reading import as_decimals, write_number

SMALL_BUY_IN = 5  # below it, results are shown with their cents


@dataclass(frozen=True)
class Forecast(distance.Distance):
    payouts: Annotated[list[Tier], "The typical payout list made from entrants; empty if other payouts count."]


class Tournaments(Calculator[Forecast]):
    slug = "tournaments"
    name = _("Variance of tournaments and Spins")
    title = _("How far can tournament results stray from my ROI?")
    restated = ("use",)
    search_title = _("Tournament variance and bankroll calculator: MTTs and Spins")
    situation = _(
        "{count:tournament|tournaments} at {buy_in}, ROI {roi}[, {entrants:entrant|entrants}][, {spins}][, bankroll "
        "{bankroll}]"
    )
    summary = _("The chance of a losing stretch, downswings and the bankroll for MTTs, sit-and-gos and Spins.")
    keywords = _("MTT, Spin and Go, sit and go, ROI, downswing, bankroll, risk of ruin, jackpot")
    form: TournamentsForm
    example = {"buy_in": "11", "roi": "20", "count": "1000", "entrants": "1000", "bankroll": "2200"}
    presets = [
        Preset(_("A large MTT"), use=ENTRANTS, entrants="5000", paid="15", roi="30"),
        Preset(_("A nine-seat sit-and-go"), use=ENTRANTS, entrants="9", paid="1/3", roi="7"),
        Preset(_("Spins"), use=JACKPOT, jackpot=TYPICAL_SPIN, roi="3"),
    ]
    related = [Related("poker-math/deal"), Related("poker-math/icm"), Related("poker-math/variance")]

    def compute(self) -> Forecast:
        form = self.form
        result = distance.distance(form.buy_in, form.roi, form.count, form.used_payouts, form.bankroll, form.target)
        form.check_mean_prize(result.mean_prize)
        return Forecast(**vars(result), payouts=form.tiers)

    def situation_facts(self, result: Forecast) -> Context:
        return {"spins": _("prizes by a Spin's table") if self.form.source == JACKPOT else ""}

    def figures(self, result: Forecast) -> Context:
        places = 2 if self.form.buy_in < SMALL_BUY_IN or self.form.count < 100 else 0
        return {"places": places}

    def detail_figures(self, result: Forecast) -> Context:
        places = 2 if self.form.buy_in < SMALL_BUY_IN or self.form.count < 100 else 0
        return {
            "histogram": _histogram(result),
            "last_bin": result.distribution[-1],
            "paths": self._paths(result, places),
            "tiers": [(_span(tier, "–"), [number(tier.prize)], False) for tier in result.payouts],
            "as_list": _as_list(result.payouts),
        }

    def _paths(self, result: Forecast, places: int) -> Chart:
        careers, count = result.careers, self.form.count
        series = [
            *(
                Series(_("Sample players"), list(zip(careers.times, path, strict=True)), "faint")
                for path in careers.paths
            ),
            Series("EV", [(time, result.mean * time / count) for time in careers.times]),
        ]
        across, up = Axis.count(_("Tournaments played")), Axis(_("Profit"), lambda value: signed(value, places))
        return Chart(_("Twelve players with the same ROI"), across, up, series, [Mark(count, result.mean)])


def _histogram(result: Forecast) -> Chart:
    """Bars are one apart, so the axis counts in bins."""
    width = result.bin_width
    closed = [(each.low, each.chance) for each in result.distribution[:-1] if each.low is not None]
    bars = [(low / width + Fraction(1, 2), round(chance, 3)) for low, chance in closed]

    def show(place: float) -> str:
        """A tick is at an edge, and a row of the table at a bar's middle."""
        edges = [place] if place == int(place) else [place - 0.5, place + 0.5]
        return " … ".join(signed(int(edge) * width) for edge in edges)

    series = [Series("", bars, "bars", lit=lambda place: place > 0)]
    return Chart(_("Where the distance may end"), Axis(_("Profit"), show, whole=True), CHANCE, series)


def _span(tier: Tier, dash: str) -> str:
    return f"{tier.first}{dash}{tier.last}" if tier.places > 1 else str(tier.first)


def _as_list(tiers: list[Tier]) -> list[Choice]:
    if not tiers or tiers[-1].last > MOST_ROWS:
        return []
    lines = (f"{_span(tier, '-')}: {as_decimals(write_number(tier.prize))}" for tier in tiers)
    return [Choice(_("Edit as my own list"), use=PRIZE, prize="\n".join(lines))]
