from typing import Any

from django.utils.translation import gettext_lazy as _

from calculators.engine.holdem.combos import COMBO_INDEX
from calculators.engine.holdem.course import push_fold
from calculators.engine.holdem.ranges.model import CELL_OF, Range
from calculators.engine.poker import icm
from calculators.poker_math.forms import stakes as forms
from calculators.poker_math.views.bankroll import Bankroll, Kelly, RiskOfRuin, Variance
from calculators.poker_math.views.base import Section, Topic
from calculators.web.core.related import Related
from calculators.web.fields import Preset
from calculators.web.fields.base import Inputs, Text
from calculators.web.figures.charts import CHANCE, Axis, Chart, Series
from calculators.web.poker.grids import HandGrid
from calculators.web.text.formats import number
from calculators.web.views import Context

MOST_PLACES_SHOWN = 9


class PushFold(Topic[push_fold.PushFold]):
    slug = "push-fold"
    name = _("Push or fold")
    title = _("Which hands should a short stack push?")
    summary = _("The heads-up equilibrium, solved for your stack and ante, and the EV of any push.")
    keywords = _("Nash chart, shove, jam, heads-up, sit and go")
    formula = r"EV = 1.5f + (1 - f)(2eS - S + 0.5)"
    form_class = forms.PushFoldForm
    example = {"stack": "10"}
    related = [Related("poker-math/icm"), Related("holdem/equity", p="push call")]
    form: forms.PushFoldForm

    def compute(self) -> push_fold.PushFold:
        inputs = self.inputs
        if not self.form.uses_cards:
            return push_fold.push_fold(inputs["stack"], inputs["ante"], inputs["fold_chance"], inputs["equity"])
        calling = inputs["range"] and inputs["range"].range
        return push_fold.push_fold(inputs["stack"], inputs["ante"], hand=inputs["hand"], calling_range=calling)

    def offered(self, result: push_fold.PushFold) -> Inputs:
        return {"push": result.nash.push_range, "call": result.nash.call_range}

    def figures(self, result: push_fold.PushFold) -> Context:
        own = int(CELL_OF[COMBO_INDEX[self.inputs["hand"]]]) if self.form.uses_cards else None

        def grid(title: Text, hands: Range) -> HandGrid:
            captions = [number(round(100 * rate)) if 0.005 < rate < 0.995 else "" for rate in hands.fill.tolist()]
            return HandGrid(title, hands.fill, captions=captions, own=own)

        return {
            "pushes": grid(_("The small blind pushes"), result.nash.pushes),
            "calls": grid(_("The big blind calls"), result.nash.calls),
            "own_rate": None if own is None else float(result.nash.pushes.fill[own]),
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

    def compute(self) -> icm.Icm:
        return icm.icm(*(self.inputs[name] for name in ("stack", "prize", "hero", "villain")))

    def report(self, result: icm.Icm) -> Any:
        return super().report(result) | {"names": self.inputs["name"]}

    def figures(self, result: icm.Icm) -> Context:
        stacks, hero, villain = (self.inputs[name] for name in ("stack", "hero", "villain"))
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
        for player, name in zip(players, self.inputs["name"], strict=False):
            player["name"] = name
        bars = [Series("", list(enumerate(result.places[own], 1)), "bars")]
        title = _("Player %s: the chance of each paid place") % (own + 1)
        return {
            "players": players,
            "chips": sum(stacks),
            "rival": villain and (players[villain - 1].get("name") or villain),
            "you": players[own] | {"number": own + 1},
            "sum_of_prizes": _sum_of_prizes(len(result.places[own])),
            "finishes": Chart(title, Axis.count(_("Place")), CHANCE, bars)
            if len(result.places[own]) > MOST_PLACES_SHOWN
            else None,
        }


def _sum_of_prizes(paid: int) -> str:
    terms = [rf"@you.places.{place} \cdot @prize.{place}" for place in range(min(paid, 3))] + [r"\cdots"] * (paid > 3)
    return f"E = {' + '.join(terms)} = @you.equity|number"


SECTION = Section(_("Short stacks, tournaments and bankroll"), [PushFold, Icm, Variance, RiskOfRuin, Kelly, Bankroll])
