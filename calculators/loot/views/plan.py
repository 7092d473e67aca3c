from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from calculators.engine.chance import MEDIAN, P90
from calculators.engine.loot.games import GAMES, PULL_PRICE
from calculators.engine.loot.plan import Aim, Milestone, Plan, plan
from calculators.loot.forms.plan import PlanForm
from calculators.loot.gacha.goals import name_goal
from calculators.web.core.calculator import Calculator, Context
from calculators.web.core.related import Related
from calculators.web.fields import Choice
from calculators.web.fields.numbers import LARGEST
from calculators.web.figures.charts import CHANCE, Axis, Chart, Mark, Series, curve, whole_steps
from calculators.web.text.formats import NOTHING, clear_of, number, percent

AIMS: dict[Aim, Fraction] = {"median": MEDIAN, "p90": P90, "worst": Fraction(1)}
COLOURS = 6  # of a chart's lines; later goals are dashed, so that no two look alike


@dataclass(frozen=True)
class Shortfall:
    """What the savings lack of one aim, in the game's words."""

    share: Fraction
    pulls: str
    currency: str
    days: int | None


class PlanCalculator(Calculator[Plan]):
    slug = "plan"
    name = _("Gacha plan")
    title = _("Will my savings get all that I want?")
    restated = ("currency",)
    search_title = _("Pull calculator for Genshin Impact, Star Rail and other gachas")
    situation = _("{game}: {goal}[, {pulls:pull|pulls} in hand][, {saved}][, {days:day|days} at {daily} a day]")
    summary = _("The chance of all your goals by a date, in Genshin Impact, Star Rail, Zenless and Wuthering Waves.")
    keywords = _("gacha, savings, primogems, wishes, constellations, eidolons, Capturing Radiance, Honkai, ZZZ, WuWa")
    form: PlanForm
    example = {
        "game": "genshin",
        "goal": ["character:1", "weapon:1"],
        "pulls": "120",
        "currency": "6400",
        "daily": "150",
        "days": "42",
    }
    related = [Related("loot/luck", "game"), Related("loot/banner")]

    def compute(self) -> Plan:
        form = self.form
        return plan(GAMES[form.game], form.goal, form.standings, form.savings)

    def situation_facts(self, result: Plan) -> Context:
        return {"saved": self.form.words.currency.of(self.form.currency) if self.form.currency else ""}

    def figures(self, result: Plan) -> Context:
        words, last = self.form.words, result.goals[-1]
        return {
            "words": words,
            "chance": _shown_chance(last),
            "in_hand": words.pulls.of(result.budget),
            "spare": words.pulls.of(result.budget - last.worst) if result.budget > last.worst else "",
            "shortfall": self._shortfall(last),
            "aims": [(percent(share), self._needs(last, aim), False) for aim, share in AIMS.items()],
            "advice": self._advice(last),
        }

    def detail_figures(self, result: Plan) -> Context:
        words, last = self.form.words, result.goals[-1]
        names = [f"{place}.\u00a0{name_goal(goal, words)}" for place, goal in enumerate(self.form.goal, 1)]
        named = list(zip(names, result.goals, strict=True))
        return {
            "price": PULL_PRICE,
            "last": last,
            "chances": [(name, _shown_chance(goal), percent(_shown_chance(goal))) for name, goal in named],
            "waits": [(name, _waits(goal), False) for name, goal in named],
            "lacks": [(name, [_lack(goal, aim) for aim in AIMS], False) for name, goal in named],
            "growth": self._chart(named, result.budget),
            "totals": [(words.ladder(prize).name, copies) for prize, copies in result.totals.items()],
        }

    def _shortfall(self, goal: Milestone) -> Shortfall | None:
        """Of 90%, or else of certainty."""
        aim: Aim = "p90" if goal.missing["p90"] else "worst"
        if not goal.missing[aim]:
            return None
        words, currency = self.form.words, self.form.savings.currency_short_of(getattr(goal, aim))
        return Shortfall(AIMS[aim], words.pulls.of(goal.missing[aim]), words.currency.of(currency), goal.days[aim])

    def _needs(self, goal: Milestone, aim: Aim) -> list[str]:
        needed = getattr(goal, aim)
        figures = needed, goal.missing[aim], self.form.savings.currency_short_of(needed), goal.days[aim]
        return [number(each) for each in figures]

    def _advice(self, goal: Milestone) -> list[Choice]:
        """A button for each aim that is still ahead: the days to wait, or with no income the pulls to have."""
        choices = []
        for aim in filter(goal.missing.get, AIMS):
            days, pulls = goal.days[aim], self.form.pulls + goal.missing[aim]
            if days is not None and days <= LARGEST:
                choices.append(Choice(f"{percent(AIMS[aim])}: {_in_days(days)}", days=str(days)))
            else:
                more = self.form.words.pulls.of(goal.missing[aim])
                choices.append(Choice(f"{percent(AIMS[aim])}: +{more}", pulls=str(pulls)))
        return choices

    def _chart(self, named: list[tuple[str, Milestone]], budget: int) -> Chart:
        last = named[-1][1]
        pulls = whole_steps(0, last.worst, budget, count=150 if len(named) <= COLOURS else 80)
        series = [
            Series(name, curve(goal.wait.chance_within, pulls), "line" if place < COLOURS else "dashed")
            for place, (name, goal) in enumerate(named)
        ]
        own = Mark(budget, last.chance, percent(_shown_chance(last)))
        title = _("The chance of each goal, with those before it")
        return Chart(title, Axis.count(self.form.words.pulls.title), CHANCE, series, [own])


def _shown_chance(goal: Milestone) -> Fraction:
    """It must not round up to an aim that pulls are still missing for."""
    chance = Fraction(goal.chance)
    for aim in "median", "p90":
        if goal.missing[aim]:
            chance = clear_of(AIMS[aim], chance)
    return chance


def _waits(goal: Milestone) -> list[str]:
    return [number(goal.mean, 1), *map(number, (goal.median, goal.p90, goal.worst))]


def _lack(goal: Milestone, aim: Aim) -> str:
    missing, days = goal.missing[aim], goal.days[aim]
    if not days:
        return f"+{number(missing)}" if missing else NOTHING
    when = _("day %s") % number(days)
    return f"+{number(missing)}\n{when}" if missing else when


def _in_days(days: int) -> str:
    return ngettext("save for %s day", "save for %s days", days) % number(days)
