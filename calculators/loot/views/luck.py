from collections.abc import Collection
from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from calculators.engine.loot.featured import BoundedWait
from calculators.engine.loot.games import Prize
from calculators.engine.loot.luck import Luck, Outcome, luck
from calculators.engine.loot.plan import Goal
from calculators.loot.forms.luck import LuckForm
from calculators.loot.gacha.goals import write_goal
from calculators.web.core.calculator import Calculator, Context
from calculators.web.core.carrying import link_to
from calculators.web.core.related import Related
from calculators.web.figures.charts import Axis, Chart, Mark, Series, curve, whole_steps
from calculators.web.text.doubts import Inputs

TO_PLAN = Related("loot/plan", "game", "goal", "radiance", *(f"{prize}_guaranteed" for prize in Prize))
CHARTED = Fraction(1, 10_000), Fraction(9999, 10_000)
OUTCOMES = {
    Outcome.WON: _("won the 50/50"),
    Outcome.LOST: _("lost the 50/50"),
    Outcome.GUARANTEED: _("guaranteed"),
    Outcome.RADIANCE: _("Capturing Radiance"),
}


class LuckCalculator(Calculator[Luck]):
    slug = "luck"
    name = _("Gacha luck")
    title = _("How lucky have my pulls been?")
    search_title = _("Gacha luck calculator: rate your pull history")
    situation = _("{game}, banner: {banner:lower}; pulls for each hit: {history}")
    summary = _("Your history of hits against all other players, with your 50/50 record.")
    keywords = _("gacha, wish history, luck, 50/50, Genshin Impact, Honkai Star Rail, Zenless, ZZZ, Wuthering, WuWa")
    form: LuckForm
    example = {"game": "genshin", "history": "78, 81L, 34, 12, 76L"}
    related = [TO_PLAN, Related("loot/banner")]
    derived = dict.fromkeys(("radiance", *(f"{prize}_guaranteed" for prize in Prize)), "history")

    def compute(self) -> Luck:
        return luck(self.form.game_banner, self.form.history)

    def figures(self, result: Luck) -> Context:
        form, contests = self.form, result.won + result.lost
        return {
            "words": form.words,
            "spent": form.words.pulls.of(result.pulls),
            "contests": contests,
            "to_win": form.game_banner.rules.featured,
            "mean_won": contests * form.game_banner.rules.featured,
            "per_featured": result.featured and Fraction(result.pulls, result.featured),
            "mean_per_featured": result.mean and result.mean / result.featured,
        }

    def detail_figures(self, result: Luck) -> Context:
        form = self.form
        return {
            "record": [
                (hit.pulls, outcome.name.lower(), OUTCOMES[outcome])
                for hit, outcome in zip(form.history, result.outcomes, strict=True)
            ],
            "legend": [
                (outcome.name.lower(), name) for outcome, name in OUTCOMES.items() if outcome in result.outcomes
            ],
            "spread": result.copies and self._chart(result.copies.wait, result.pulls),
        }

    def _chart(self, wait: BoundedWait, own: int) -> Chart:
        low, high = map(wait.pulls.quantile, CHARTED)
        points = curve(wait.chance_beyond, whole_steps(min(low, own), max(high, own), own, count=150))
        return Chart(
            _("Who needs more pulls for as many featured hits"),
            Axis.count(self.form.words.pulls.title),
            Axis.chance(_("Players who need more")),
            [Series("", points)],
            [Mark(own, wait.chance_beyond(own))],
        )

    def offered(self, result: Luck) -> Inputs:
        prize = self.form.banner
        standing: Inputs = {f"{prize}_guaranteed": str(int(result.guaranteed))}
        standing |= {} if result.radiance is None else {"radiance": str(result.radiance)}
        return {"game": self.form.game, "goal": write_goal(Goal(prize, 1))} | standing

    def more_links(self, offered: Inputs, from_example: Collection[str]) -> Context:
        return {"to_plan": link_to(TO_PLAN, offered, from_example)}
