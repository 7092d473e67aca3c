from django.utils.translation import gettext_lazy as _

from calculators.engine.errors import EngineError
from calculators.engine.loot import banner, drop
from calculators.loot import fields
from calculators.web.core.forms import CalculatorForm
from calculators.web.fields import Choice, CountField, NumberField, SwitchField, optional
from calculators.web.text.codes import Code
from calculators.web.text.formats import number


class DropForm(CalculatorForm):
    chance = fields.chance(_("Drop chance"), hint=_("1, 0.5%, 1/128 or 1 in 128."))
    tries = CountField(_("Number of tries"), 0, 10**15)
    copies = CountField(_("Copies wanted"), 1, drop.MAX_COPIES, default="1")
    target = optional(fields.chance(_("Chance to aim for")))
    pity = optional(CountField(_("Hard pity, on try"), 1, hint=_("Counted afresh after each drop.")))

    def explain(self, error: EngineError) -> None:
        message = _("For several copies, the pity times the copies can be at most %s.")
        self.refuse("pity", message % number(drop.LONGEST_PITIED_WAIT), code=Code.OVER_LIMIT)


class BannerForm(CalculatorForm):
    base = fields.chance(_("Base chance"))
    soft_start = optional(
        CountField(
            _("Soft pity from pull"),
            1,
            banner.MAX_PITY,
            about=_("The first pull whose chance the soft pity raises."),
        )
    )
    soft_step = optional(fields.chance(_("Added each pull"), unit=_("points")))
    hard = optional(CountField(_("Hard pity on pull"), 1, banner.MAX_PITY))
    featured = fields.chance(
        _("A hit is the featured one"),
        default="100",
        about=_("The chance that a hit is the featured one: 50 for a 50/50."),
    )
    no_guarantee = SwitchField(_("Losing the 50/50 guarantees nothing"))
    spark = optional(
        CountField(_("A free copy every, pulls"), 1, 10_000, about=_("The pulls that earn a free copy (a spark)."))
    )
    since = CountField(_("Pulls since the last hit"), default="0")
    towards_spark = optional(CountField(_("Pulls made towards the free copy")))
    guaranteed = SwitchField(_("My next hit is guaranteed featured"))
    copies = CountField(_("Copies wanted"), 1, banner.MAX_COPIES, default="1")
    budget = optional(CountField(_("Pulls that I have"), 0, banner.MAX_BUDGET))
    price = optional(NumberField(_("Price of a pull")))

    def cross_check(self) -> None:
        self.need_together("soft_start", "soft_step")
        self._check_pity(self.since, self.hard)
        self._check_spark(self.towards_spark, self.spark, self.since)

    def _check_pity(self, since: int, hard: int | None) -> None:
        if hard and since >= hard:
            message = _("A pity of %(hard)s can't leave %(since)s pulls without a hit. The next is taken as sure.")
            after_hit = Choice(_("The pity has hit: %s since") % (since % hard), str(since % hard))
            self.caution("since", "past_pity", message % {"hard": hard, "since": number(since)}, after_hit)

    def _check_spark(self, made: int | None, spark: int | None, since: int) -> None:
        if not spark and made:
            self.unused.add("towards_spark")
            self.remark("towards_spark", str(_("Not used: this banner has no free copy.")))
        elif spark and made is None and since:
            message = _("The free copy is counted from now. Did your %s pulls go towards it?") % number(since)
            counted = Choice(_("They did"), str(since % spark))
            self.caution("towards_spark", "spark_from_now", message, counted, Choice(_("They did not"), "0"))
        elif spark and made and made >= spark:
            message = _("%s pulls have earned a free copy already. Count only those since the last one.") % number(made)
            self.ask("towards_spark", message, Choice(_("Since the last one: %s") % (made % spark), str(made % spark)))

    def explain(self, error: EngineError) -> None:
        if not isinstance(error, banner.WaitTooLongError):
            raise error
        message = _(
            "The wait is too long to work out: with these rules the limit is about %s pulls. Raise the chance, add a "
            "pity, or lower the copies or the budget."
        )
        self.refuse("base", message % number(error.most), code=Code.OVER_LIMIT)
