from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from django.utils.translation import gettext_lazy as _

from calculators.engine.loot.table import Collected, Item, LootTable, loot_table
from calculators.engine.loot.waiting import chance_within
from calculators.engine.units import Unit
from calculators.loot.forms.table import MODES, TableForm
from calculators.loot.views.chest import ChestCalculator
from calculators.loot.views.tuning import tuning
from calculators.loot.writing import as_csv
from calculators.web.core import links
from calculators.web.core.calculator import Calculator, Context, Download
from calculators.web.core.related import Related
from calculators.web.figures.charts import TRIES, Axis, Chart, Mark, Series, curve, whole_steps
from calculators.web.figures.previews import MOST_BARS, Bar, Picture
from calculators.web.text.doubts import Inputs, Text
from calculators.web.text.formats import number, percent
from calculators.web.text.languages import per_language
from calculators.web.text.reading import write_chance

MOST_CURVES = 6
PLAYERS = Axis.chance(_("Players who have it"))
EXAMPLE = _("Copper coin;600\nPotion;250\nSteel sword;100\nRing;40\nRare crystal;10")


def _curve(name: Text, chance: Fraction, tries: list[int], pity: int | None = None) -> Series:
    return Series(name, curve(lambda count: chance_within(chance, count, pity), tries))


def _chances(item: Item, with_own: bool) -> list[str]:
    """A tiny chance keeps its digits, and a near certainty is cut short to fit a phone."""
    within = [item.within_10, item.within_50, item.within_100, *[item.within_tries] * with_own]
    return [percent(item.chance), *[_nearly_all() if 0.999 < each < 1 else percent(each, 1) for each in within]]


@per_language
def _nearly_all() -> str:
    return f">{percent(0.999)}"


def _waits(item: Item) -> list[str]:
    return [number(item.mean, 1), number(item.median), number(item.p90), number(item.p99)]


@dataclass(frozen=True)
class LeftOut:
    row: Annotated[int, Unit.POSITION, "Its line in the text or file, from 1."]
    cells: Annotated[list[str], "Its cells that are not empty."]


@dataclass(frozen=True)
class ReadTable(LootTable):
    left_out: Annotated[list[LeftOut], "Lines that were taken for titles, totals or notes."]


class TableCalculator(Calculator[ReadTable]):
    slug = "table"
    name = _("Loot table")
    title = _("What does this loot table mean for players?")
    restated = ("mode",)
    search_title = _("Loot table calculator: drop chances from weights")
    situation = _(
        "a table of {item_count:item|items}, {tries:try|tries}, each with a chance of {item_chance}[, pity on try "
        "{pity}]"
    )
    summary = _("Each item's chance, the wait for lucky and unlucky players, pity and the full collection.")
    keywords = _("drop table, weights, loot box, pity, coupon collector, CSV, Excel, balance")
    form: TableForm
    related = [
        Related("loot/drop", "chance", "tries", "pity"),
        Related("loot/chest", "table", "mode", "item"),
        Related("loot/banner", base="chance"),
    ]

    @classmethod
    def example_inputs(cls) -> Inputs:
        return {"table": str(EXAMPLE)}

    def compute(self) -> ReadTable:
        form, reading = self.form, self.form.reading
        table = loot_table(
            reading.rows,
            reading.mode,
            item=form.item,
            pity=form.pity,
            tries=form.tries,
            target=form.target,
            collect=form.collect,
        )
        return ReadTable(**vars(table), left_out=[LeftOut(line.number, line.filled) for line in reading.left_out])

    def offered(self, result: LootTable) -> Inputs:
        return self.form.canonical | {"chance": write_chance(result.chosen.chance.limit_denominator(10**12))}

    def more_links(self, offered: Inputs, from_example: Collection[str]) -> Context:
        if not (inputs := self.form.for_chest):
            return {}
        query = links.query_for(inputs, ChestCalculator.fields())
        return {"chest": {"path": ChestCalculator.path(), "query": query}}

    def pictured(self, result: LootTable) -> Picture:
        others = [item for item in result.items if item.name != result.item][: MOST_BARS - 1]
        return Picture(
            bars=[Bar(item.name, float(item.chance), percent(item.chance)) for item in (*others, result.chosen)]
        )

    def download(self, result: LootTable) -> Download:
        return Download(
            "loot-table.csv", "text/csv; charset=utf-8", as_csv(self.form.table, result, bool(self.form.pity))
        )

    def situation_facts(self, result: LootTable) -> Context:
        count = len({row.name for row in self.form.reading.rows if not row.is_nothing})
        return {"item_count": count, "item_chance": percent(result.chosen.chance)}

    def figures(self, result: LootTable) -> Context:
        chosen = result.chosen
        return {
            "chosen": chosen,
            "headline": result.within_tries,
            "mode_name": MODES[result.mode],
            "weight": result.chosen_weight,
            "tuning": result.needed and tuning(self.form, result, result.needed),
        }

    def detail_figures(self, result: LootTable) -> Context:
        chosen, pity, own_column = result.chosen, self.form.pity, result.tries not in (10, 50, 100)
        holdups = result.collection.holdups if result.collection else []
        return {
            "own_column": own_column,
            "chances": [(item.name, _chances(item, own_column), item is chosen) for item in result.items],
            "waits": [(item.name, _waits(item), item is chosen) for item in result.items],
            "holdups": [(each.name, [number(each.mean_without, 1)], False) for each in holdups],
            "curves": self._curves(result),
            "before_and_after": pity and self._before_and_after(chosen, pity, result.within_tries),
            "collecting": result.collection and result.collection.items > 1 and self._collecting(result.collection),
        }

    def _curves(self, result: LootTable) -> Chart:
        """The followed item, and others spread evenly from the rarest to the commonest."""
        others = sorted(
            (item for item in result.items if item.chance and item.name != result.item), key=lambda item: item.chance
        )
        picks = sorted({round(step * (len(others) - 1) / (MOST_CURVES - 2)) for step in range(MOST_CURVES - 1)})
        items = [result.chosen, *(others[place] for place in picks if others)]
        tries = whole_steps(
            1, max(result.tries, 10, *(item.p99 or 0 for item in items)), result.tries, count=24, log=True
        )
        series, mark = (
            [_curve(item.name, item.chance, tries) for item in items],
            Mark(result.tries, result.chosen.within_tries),
        )
        return Chart(_("Who has each item by which try"), Axis.count(_("Tries"), log=True), PLAYERS, series, [mark])

    def _before_and_after(self, item: Item, pity: int, within: float) -> Chart:
        own = self.form.tries
        tries = whole_steps(0, max(2 * pity, own), own, pity - 1, pity, count=50)
        series = [_curve(_("With pity"), item.chance, tries, pity), _curve(_("Without pity"), item.chance, tries)]
        return Chart(_("What the pity changes"), TRIES, PLAYERS, series, [Mark(own, within)])

    def _collecting(self, collected: Collected) -> Chart:
        own = self.form.tries
        tries = whole_steps(0, max(collected.p99 or 0, 10), own if own < 3 * (collected.p99 or 0) else None, count=30)
        series, up = [Series("", curve(collected.model.done_by, tries))], Axis.chance(_("Players who have them all"))
        return Chart(
            _("The wait for the full collection"),
            TRIES,
            up,
            series,
            [Mark(own, collected.within_tries)] * (own in tries),
        )
