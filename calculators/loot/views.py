from django.utils.translation import gettext_lazy as _

from calculators.engine.loot.table import LootTable, loot_table
from calculators.engine.loot.waiting import chance_within
from calculators.loot.forms import TableForm
from calculators.web.charts import Axis, Chart, Mark, Series, curve, whole_steps
from calculators.web.related import Related
from calculators.web.views import CalculatorView, Context


class TableView(CalculatorView[LootTable]):
    slug = "table"
    name = _("Loot table")
    title = _("What does this loot table mean for players?")
    summary = _("Each item's chance, the wait for lucky and unlucky players, and pity.")
    form_class = TableForm
    example = {"table": "A;990\nB;10"}
    related = [Related("cards/draw")]

    def compute(self) -> LootTable:
        return loot_table(self.inputs["table"], self.inputs["item"], self.inputs["pity"])

    def figures(self, result: LootTable) -> Context:
        chosen = result.chosen
        tries = whole_steps(0, max(chosen.p99 or 0, 100), 100)
        series = [Series("", curve(lambda count: chance_within(chosen.chance, count, self.inputs["pity"]), tries))]
        marks = [Mark(100, chance_within(chosen.chance, 100, self.inputs["pity"]))]
        return {"wait": Chart(chosen.name, Axis.count(_("Tries")), Axis.chance(_("Chance")), series, marks)}


CALCULATORS = [TableView]
