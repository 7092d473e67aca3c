from dataclasses import dataclass
from typing import Annotated

from django.utils.translation import gettext_lazy as _

from calculators.engine.poker import icm
from calculators.poker_math.forms import stakes as forms
from calculators.poker_math.lessons import stakes as lessons
from calculators.poker_math.views.bankroll import Bankroll, Kelly, RiskOfRuin, Variance
from calculators.poker_math.views.base import Section, Topic, sum_of_prizes
from calculators.poker_math.views.push_fold import PushFold
from calculators.web.core.calculator import Context
from calculators.web.core.related import Related
from calculators.web.fields import Preset
from calculators.web.figures.charts import CHANCE, Axis, Chart, Series

MOST_PLACES_SHOWN = 9


@dataclass(frozen=True)
class NamedIcm(icm.Icm):
    names: Annotated[tuple[str, ...], "Each player's name; empty if the list has none."]


class Icm(Topic[NamedIcm]):
    slug = "icm"
    name = _("ICM")
    title = _("What is a tournament stack worth in money?")
    search_title = _("ICM calculator for poker tournaments")
    situation = _("stacks {stack}, prizes {prize}[, you are player {hero}][, all-in against player {villain}]")
    summary = _("Fair shares of the prizes for up to 200 players, and the true price of an all-in.")
    keywords = _("independent chip model, bubble, final table")
    formula = r"M = \sum p_k \cdot Z_k"
    form: forms.IcmForm
    lesson = lessons.ICM
    example = {"stack": ["4000", "3000", "2000", "1000"], "prize": ["50", "30", "20"], "hero": "2", "villain": "1"}
    presets = [
        Preset(
            _("Three players left"), stack=["5000", "3000", "2000"], prize=["500", "300", "200"], hero="", villain=""
        ),
        Preset(
            _("Satellite bubble"), stack=["30", "25", "20", "15", "7", "3"], prize=["100"] * 5, hero="2", villain="1"
        ),
    ]
    related = [
        Related("poker-math/deal", "stack", "prize", "name"),  # the answer links to the first
        Related("holdem/shove", "stack", "prize", "name"),
        Related("poker-math/push-fold"),
        Related("poker-math/hand-vs-range"),
    ]

    def compute(self) -> NamedIcm:
        form = self.form
        return NamedIcm(**vars(icm.icm(form.stack, form.prize, form.hero, form.villain)), names=form.name)

    def figures(self, result: icm.Icm) -> Context:
        stacks, hero, villain = self.form.stack, self.form.hero, self.form.villain
        own = (hero or 1) - 1
        columns = zip(stacks, result.chip_shares, result.equities, result.places, strict=True)
        players = [
            {"stack": stack, "share": share, "equity": equity, "places": places[:MOST_PLACES_SHOWN]}
            for stack, share, equity, places in columns
        ]
        for player, name in zip(players, self.form.name, strict=False):
            player["name"] = name
        bars = [Series("", list(enumerate(result.places[own], 1)), "bars")]
        title = _("Player %s: the chance of each paid place") % (own + 1)
        return {
            "players": players,
            "chips": sum(stacks),
            "rival": villain and (players[villain - 1].get("name") or villain),
            "you": players[own] | {"number": own + 1},
            "sum_of_prizes": sum_of_prizes(len(result.places[own]), "prize"),
            "finishes": Chart(title, Axis.count(_("Place")), CHANCE, bars)
            if len(result.places[own]) > MOST_PLACES_SHOWN
            else None,
        }


SECTION = Section(_("Short stacks, tournaments and bankroll"), [PushFold, Icm, Variance, RiskOfRuin, Kelly, Bankroll])
