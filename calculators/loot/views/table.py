from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from calculators.engine.loot.table import Collected, Item, LootTable, loot_table
from calculators.engine.loot.waiting import chance_within
from calculators.engine.playing_cards.deck import Cards
from calculators.loot.forms.table import MODES, SOURCE_FIELDS, TableForm
from calculators.loot.views.tuning import tuning
from calculators.loot.writing import as_csv
from calculators.web.core.related import Related
from calculators.web.fields.base import Inputs, Text
from calculators.web.figures.charts import TRIES, Axis, Chart, Mark, Series, curve, whole_steps
from calculators.web.figures.previews import MOST_BARS, Bar
from calculators.web.text.formats import number, percent
from calculators.web.text.reading import write_chance
from calculators.web.views import CalculatorView, Context

MOST_CURVES = 6
PLAYERS = Axis.chance(_("Players who have it"))
EXAMPLE = _("Copper coin;600\nPotion;250\nSteel sword;100\nRing;40\nRare crystal;10")


def _curve(name: Text, chance: Fraction, tries: list[int], pity: int | None = None) -> Series:
    return Series(name, curve(lambda count: chance_within(chance, count, pity), tries))


def _chances(item: Item, with_own: bool) -> list[str]:
    """A tiny chance keeps its digits, and a near certainty is cut short to fit a phone."""
    within = [item.within_10, item.within_50, item.within_100, *[item.within_tries] * with_own]
    return [percent(item.chance), *(f">{percent(0.999)}" if 0.999 < each < 1 else percent(each, 1) for each in within)]


def _waits(item: Item) -> list[str]:
    return [number(item.mean, 1), number(item.median), number(item.p90), number(item.p99)]


class TableView(CalculatorView[LootTable]):
    slug = "table"
    name = _("Loot table")
    title = _("What does this loot table mean for players?")
    summary = _("Each item's chance, the wait for lucky and unlucky players, pity and the full collection.")
    keywords = _("drop table, weights, loot box, pity, coupon collector, CSV, Excel, balance")
    form_class = TableForm
    related = [Related("loot/drop", "chance", "tries", "pity"), Related("loot/banner", base="chance")]
    form: TableForm

    @classmethod
    def example_inputs(cls) -> Inputs:
        return {"table": str(EXAMPLE)}

    def compute(self) -> LootTable:
        asked = {name: self.inputs[name] for name in ("item", "pity", "tries", "target", "collect")}
        return loot_table(self.form.reading.rows, self.form.reading.mode, **asked)

    def report(self, result: LootTable) -> Any:
        return super().report(result) | {
            "left_out": [{"row": line.number, "cells": line.filled} for line in self.form.reading.left_out]
        }

    def address_with(self, changes: Inputs) -> str | None:
        """Another reading needs the table as it was sent, rather than as it was read."""
        as_sent: Inputs = {
            name: texts for name in ("table", "mode", *SOURCE_FIELDS) if any(texts := self.form.sent(name))
        }
        is_rereading = "table" not in changes and changes.keys() & set(SOURCE_FIELDS)
        inputs = as_sent | changes if is_rereading else changes
        return super().address_with(inputs)

    def offered(self, result: LootTable) -> Inputs:
        return self.form.canonical | {"chance": write_chance(result.chosen.chance.limit_denominator(10**12))}

    def pictured(self, result: LootTable) -> tuple[Cards, Sequence[Bar]]:
        others = [item for item in result.items if item.name != result.item][: MOST_BARS - 1]
        return (), [Bar(item.name, float(item.chance), percent(item.chance)) for item in (*others, result.chosen)]

    def download(self, result: LootTable) -> HttpResponse:
        headers = {"Content-Disposition": 'attachment; filename="loot-table.csv"'}
        return HttpResponse(as_csv(self.inputs["table"], result), "text/csv; charset=utf-8", headers=headers)

    def figures(self, result: LootTable) -> Context:
        chosen, own_column = result.chosen, result.tries not in (10, 50, 100)
        return {
            "chosen": chosen,
            "headline": (result.pity or chosen).within_tries,
            "mode_name": MODES[result.mode],
            "weight": chosen.chance * result.total,
            "tuning": result.needed and tuning(self.form, result, result.needed),
            "own_column": own_column,
            "rows": [(item, _chances(item, own_column), _waits(item)) for item in result.items],
            "curves": self._curves(result),
            "before_and_after": result.pity and self._before_and_after(chosen, result.pity.within_tries),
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

    def _before_and_after(self, item: Item, within: float) -> Chart:
        pity, own = self.inputs["pity"], self.inputs["tries"]
        tries = whole_steps(0, max(2 * pity, own), own, pity - 1, pity, count=50)
        series = [_curve(_("With pity"), item.chance, tries, pity), _curve(_("Without pity"), item.chance, tries)]
        return Chart(_("What the pity changes"), TRIES, PLAYERS, series, [Mark(own, within)])

    def _collecting(self, collected: Collected) -> Chart:
        own = self.inputs["tries"]
        tries = whole_steps(0, max(collected.p99 or 0, 10), own if own < 3 * (collected.p99 or 0) else None, count=30)
        series, up = [Series("", curve(collected.model.done_by, tries))], Axis.chance(_("Players who have them all"))
        return Chart(
            _("The wait for the full collection"),
            TRIES,
            up,
            series,
            [Mark(own, collected.within_tries)] * (own in tries),
        )
