from django.utils.translation import gettext_lazy as _

from calculators.engine.caches import cached_property
from calculators.engine.loot.banner import Banner, Rules, banner
from calculators.engine.loot.drop import Drop, Drops, drop
from calculators.engine.loot.games import banners_with
from calculators.engine.loot.plan import Goal
from calculators.loot.forms.gacha import BannerForm, DropForm
from calculators.loot.gacha.goals import write_goal
from calculators.web.core.calculator import Calculator, Context
from calculators.web.core.related import Related
from calculators.web.fields import Preset
from calculators.web.figures.charts import CHANCE, TRIES, Axis, Chart, Mark, Series, curve, whole_steps
from calculators.web.text.doubts import Inputs, Text

RULES = ("base", "soft_start", "soft_step", "hard", "featured", "spark")
PLANNED = {
    "goal": "copies",
    "pulls": "budget",
    "character_since": "since",
    "character_guaranteed": "guaranteed",
    "weapon_since": "since",
    "weapon_guaranteed": "guaranteed",
}  # the plan's fields, and the banner's that they restate


class DropCalculator(Calculator[Drop]):
    slug = "drop"
    name = _("One item")
    title = _("How many tries will this drop take?")
    search_title = _("Drop chance calculator: how many tries it takes")
    situation = _(
        "{tries:try|tries} at a drop chance of {chance}[, {copies:copy|copies} needed][, pity on try {pity}][, aiming"
        " for {target}]"
    )
    summary = _("The chance of a drop within so many tries, and how lucky you have been.")
    keywords = _("drop rate, dry streak, farm, luck, binomial, pity")
    form: DropForm
    example = {"chance": "1", "tries": "100", "target": "95"}
    related = [Related("loot/banner", base="chance"), Related("loot/table")]

    @cached_property
    def drops(self) -> Drops:
        return Drops(self.form.chance, self.form.copies, self.form.pity)

    def compute(self) -> Drop:
        return drop(self.drops, self.form.tries, self.form.target)

    def figures(self, result: Drop) -> Context:
        return {"luck": result.luck_if_had.name.lower()}

    def detail_figures(self, result: Drop) -> Context:
        own, pity = self.form.tries, self.form.pity
        jump = (pity - 1, pity) if pity and pity <= (result.p99 or 0) else ()
        points = curve(
            self.drops.at_least, whole_steps(0, max((result.p99 or 0) * 11 // 10, own, 10), own, *jump, count=60)
        )
        growth = Chart(_("The chance by each try"), TRIES, CHANCE, [Series("", points)], [Mark(own, result.at_least)])
        return {"growth": growth}


def _game(label: Text, *rules: str) -> Preset:
    return Preset(label, **dict(zip(RULES, rules, strict=True)), no_guarantee="0")


class BannerCalculator(Calculator[Banner]):
    slug = "banner"
    name = _("Gacha banner")
    title = _("How many pulls will this banner take?")
    search_title = _("Gacha pity calculator: the odds of a banner")
    situation = _(
        "[{budget:pull|pulls} in hand][, {copies:copy|copies} needed][, {since} since the last hit], base chance "
        "{base}[, soft pity from pull {soft_start} (+{soft_step})][, hard pity on pull {hard}][, the featured one in "
        "{featured}][, a spark at {spark}]"
    )
    summary = _("Soft and hard pity, the 50/50, a spark and your present count, with the cost.")
    keywords = _("gacha, pity, wishes, Genshin Impact, Honkai Star Rail, Arknights, Blue Archive")
    form: BannerForm
    example = {"base": "0.6", "soft_start": "74", "soft_step": "6", "hard": "90", "featured": "50", "budget": "90"}
    games = [
        _game(_("Genshin: character"), "0.6", "74", "6", "90", "50", ""),
        _game(_("Genshin: weapon"), "0.7", "63", "7", "80", "37.5", ""),
        _game(_("Star Rail: character"), "0.6", "74", "6", "90", "56.25", ""),
        _game(_("Star Rail: light cone"), "0.8", "66", "7", "80", "78.125", ""),
        _game(_("Zenless: agent"), "0.6", "74", "6", "90", "50", ""),
        _game(_("Zenless: W-Engine"), "1", "65", "6", "80", "75", ""),
        _game(_("Arknights: any 6★"), "2", "51", "2", "99", "100", ""),
        _game("Blue Archive", "0.7", "", "", "", "100", "200"),
    ]
    related = [Related("loot/plan", "game", *PLANNED), Related("loot/drop", chance="base"), Related("loot/table")]
    derived = PLANNED

    @cached_property
    def rules(self) -> Rules:
        form = self.form
        return Rules(
            base=form.base,
            soft_start=form.soft_start,
            soft_step=form.soft_step,
            hard=form.hard,
            featured=form.featured,
            guarantees=not form.no_guarantee,
            spark=form.spark,
            towards_spark=form.towards_spark or 0,
        )

    def compute(self) -> Banner:
        form = self.form
        return banner(
            self.rules,
            since=form.since,
            guaranteed=form.guaranteed,
            copies=form.copies,
            budget=form.budget,
            price=form.price,
        )

    def offered(self, result: Banner) -> Inputs:
        """The plan gets the inputs only from a banner that it knows, and the game only if one alone has that banner."""
        own, known = self.form.canonical, banners_with(self.rules)
        if not known:
            return own
        game, prize = known[0]
        restated = {"pulls": "budget", f"{prize}_since": "since", f"{prize}_guaranteed": "guaranteed"}
        planned = {theirs: own[ours] for theirs, ours in restated.items() if ours in own}
        planned["goal"] = write_goal(Goal(prize, self.form.copies))
        return own | planned | ({"game": game} if len(known) == 1 else {})

    def figures(self, result: Banner) -> Context:
        return {"next_chance": self.rules.chance_on(self.form.since + 1)}

    def detail_figures(self, result: Banner) -> Context:
        budget, last = self.form.budget, min(result.worst or 10**9, (result.p99 or 10) * 5 // 4)
        pulls = whole_steps(0, max(last, budget or 0, 1), budget, result.median, count=200)
        marks = [Mark(own, result.chance_within(own)) for own in (budget or result.median,) if own]
        title, across = _("The chance by each pull"), Axis.count(_("Pulls"))
        return {
            "growth": Chart(title, across, CHANCE, [Series("", curve(result.chance_within, pulls))], marks),
            "next_pull": self.form.since + 1,
            "rules": self.rules,
        }
