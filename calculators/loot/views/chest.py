from fractions import Fraction

from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from calculators.engine.loot.chest.opening import Chest, Dropped, Openings, chest
from calculators.engine.loot.chest.routes import Path, chances_along
from calculators.engine.loot.chest.value import Value
from calculators.engine.loot.chest.waits import SURELY_COLLECTED, Series
from calculators.loot.chests.writing import as_csv
from calculators.loot.forms.chest import ChestForm
from calculators.loot.views.paths import drawn
from calculators.web.core.calculator import Calculator, Context, Download
from calculators.web.core.related import Related
from calculators.web.fields import Choice
from calculators.web.figures import charts
from calculators.web.figures.charts import Axis, Chart, Mark, curve, whole_steps
from calculators.web.figures.previews import MOST_BARS, Bar, Picture
from calculators.web.text.doubts import Inputs, Text
from calculators.web.text.formats import NOTHING, number, one_in, percent, ratio
from calculators.web.text.reading import write_chance

EXAMPLE = _(
    "Boss;Gold;always;5-15;1\nBoss;Loot;always;2-4\nLoot;nothing;70\nLoot;Potion;25;1-2;20\nLoot;Rare;5\n"
    "Rare;Crown;1;;900\nRare;Sword;9;;150"
)
OPENINGS = Axis.count(_("Openings"))
MOST_PARTS = 12
POINTS, FEW_POINTS, MANY_TERMS = 40, 6, 300_000


class ChestCalculator(Calculator[Chest]):
    slug = "chest"
    name = _("Chest or boss")
    title = _("What does this boss or chest really drop?")
    search_title = _("Boss and chest drop calculator")
    situation = _("opening “{result.root}”, which holds {item_count:item|items}[; {need} needed]")
    summary = _("Nested tables, several rolls and amounts: each item's chance, the value of an opening and the farm.")
    keywords = _(
        "nested loot tables, boss, chest, drop table, rare drop table, Minecraft, OSRS, wiki, farm, value, CSV"
    )
    form: ChestForm
    related = [Related("loot/drop", "chance"), Related("loot/table")]

    @classmethod
    def example_inputs(cls) -> Inputs:
        return {"table": str(EXAMPLE)}

    def compute(self) -> Chest:
        form = self.form
        result = chest(
            form.tree, form.item_names, item=form.item, need=form.need, minutes=form.minutes, collect=form.collect
        )
        if form.collect and not result.collection:
            message = _("These items drop together, so the collection is worked out for up to %s. Untick some.")
            form.caution("collect", "collection_too_large", message % SURELY_COLLECTED)
        return result

    def offered(self, result: Chest) -> Inputs:
        chance = Fraction(result.chosen.chance).limit_denominator(10**12)
        return {"chance": write_chance(chance)} if chance else {}

    def pictured(self, result: Chest) -> Picture:
        others = [item for item in result.items if item is not result.chosen][: MOST_BARS - 1]
        return Picture(bars=[Bar(item.name, item.chance, percent(item.chance)) for item in (*others, result.chosen)])

    def download(self, result: Chest) -> Download:
        reading = self.form.reading
        return Download("loot-chest.csv", "text/csv; charset=utf-8", as_csv(reading.rows, reading.modes, result))

    def situation_facts(self, result: Chest) -> Context:
        return {"item_count": len(result.items)}

    def figures(self, result: Chest) -> Context:
        return {"chosen": result.chosen, "own_paths": SafeString(drawn([result.chosen])[0])}

    def detail_figures(self, result: Chest) -> Context:
        chosen, value, rarest = result.chosen, result.value, result.rarest_first
        pictures = drawn([chosen, *(item for item in result.items if item is not chosen and item.chance)])
        rarest_names = [item.name for item in rarest[:SURELY_COLLECTED]]
        return {
            "item_rows": [(item.name, _figures(item), item is chosen) for item in result.items],
            "other_paths": SafeString("".join(pictures[1:])),
            "has_undrawn": len(pictures) < len(rarest),
            "climb": _climb(chosen.paths[0]) if chosen.paths else [],
            "farming": _waiting(_("Who has it by which opening"), _("Players who have it"), result.farm),
            "collecting": _waiting(
                _("The wait for the full collection"), _("Players who have them all"), result.collection
            ),
            "histogram": value and _histogram(value),
            "parts": value and _parts(value),
            "unpriced": value and len(rarest) - len(value.items),
            "fewer_items": [Choice(_("Take the %s rarest") % SURELY_COLLECTED, collect=rarest_names)],
            "most_collected": SURELY_COLLECTED,
        }


def _figures(item: Dropped) -> list[str]:
    return [percent(item.chance), one_in(item.chance) if item.chance < 0.995 else NOTHING, number(item.mean, 3)]


def _climb(path: Path) -> list[Context]:
    """The working along a path, from the item's own table out to the opened one."""
    chances = chances_along(path.rows)
    return [
        {"row": row, "inner": inner, "outer": outer, "is_fixed": row.amount.size == 1}
        for row, inner, outer in zip(reversed(path.rows), [None, *chances], chances, strict=False)
    ]


def _waiting(title: Text, who: Text, wait: Openings | None) -> Chart | None:
    if not (wait and wait.model and wait.median and wait.p99 and wait.p99 > 2):
        return None
    is_costly = isinstance(wait.model, Series) and wait.model.terms > MANY_TERMS
    start = max(wait.median - 2 * (wait.p99 - wait.median) - 2, 0)
    openings = whole_steps(start, wait.p99 + 1, wait.median, count=FEW_POINTS if is_costly else POINTS)
    points = curve(wait.model.done_by, openings)
    mark = Mark(wait.median, dict(points)[wait.median] or 0)
    return Chart(title, OPENINGS, Axis.chance(who), [charts.Series("", points)], [mark])


def _histogram(value: Value) -> Chart | None:
    """The bars stand at whole places, which the axis turns back into values."""
    bins = value.distribution
    if len(bins) < 2:
        return None
    width = bins[-1].low - bins[-2].low if len(bins) > 2 else bins[1].low - bins[0].low
    first = int(bins[1].low / width) - 1
    last = first + len(bins) - 1

    def show(place: float) -> str:
        return ("≥\u00a0" if place == last else "") + number(int(place) * width)

    across = Axis(_("Value, in steps of %s") % number(width), show, whole=True)
    bars = charts.Series(
        "", list(enumerate((each.chance for each in bins), first)), "bars", lit=lambda place: place < last
    )
    return Chart(_("What one opening is worth"), across, Axis.chance(_("Share of openings")), [bars])


def _parts(value: Value) -> list[tuple[Text, float, str]]:
    parts: list[tuple[Text, float, float]] = [(part.name, part.share, part.mean) for part in value.items]
    if len(parts) > MOST_PARTS + 1:
        parts, rest = parts[:MOST_PARTS], parts[MOST_PARTS:]
        parts.append((_("All the others"), sum(part[1] for part in rest), sum(part[2] for part in rest)))
    return [(name, share, f"{number(mean)} · {ratio(share)}") for name, share, mean in parts]
