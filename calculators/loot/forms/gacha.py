from typing import Any

from django.utils.translation import gettext_lazy as _

from calculators.engine.errors import EngineError
from calculators.engine.loot import banner, drop
from calculators.loot import fields
from calculators.web.core.forms import CalculatorForm
from calculators.web.fields import Choice, CountField, NumberField, SwitchField
from calculators.web.text.formats import number


class DropForm(CalculatorForm):
    chance = fields.chance(_("Drop chance"), symbol="p", hint=_("1, 0.5%, 1/128 or 1 in 128."))
    tries = CountField(_("Number of tries"), 0, 10**15, symbol="n")
    copies = CountField(_("Copies wanted"), 1, drop.MAX_COPIES, default="1", symbol="k")
    target = fields.chance(_("Chance to aim for"), optional=True)
    pity = CountField(_("Hard pity, on try"), 1, optional=True, symbol="N", hint=_("Counted afresh after each drop."))

    def explain(self, error: EngineError) -> None:
        message = _("For several copies, the pity times the copies can be at most %s.")
        self.refuse("pity", message % number(drop.LONGEST_PITIED_WAIT))


class BannerForm(CalculatorForm):
    base = fields.chance(_("Base chance"), symbol="p")
    soft_start = CountField(_("Soft pity from pull"), 1, banner.MAX_PITY, optional=True, symbol="s")
    soft_step = fields.chance(_("Added each pull"), optional=True, symbol="d", unit=_("points"))
    hard = CountField(_("Hard pity on pull"), 1, banner.MAX_PITY, optional=True)
    featured = fields.chance(_("A hit is the featured one"), default="100", symbol="f")
    no_guarantee = SwitchField(_("Losing the 50/50 guarantees nothing"))
    spark = CountField(_("A free copy every, pulls"), 1, 10_000, optional=True)
    since = CountField(_("Pulls since the last hit"), default="0")
    towards_spark = CountField(_("Pulls made towards the free copy"), optional=True)
    guaranteed = SwitchField(_("My next hit is guaranteed featured"))
    copies = CountField(_("Copies wanted"), 1, banner.MAX_COPIES, default="1")
    budget = CountField(_("Pulls that I have"), 0, banner.MAX_BUDGET, optional=True)
    price = NumberField(_("Price of a pull"), optional=True)

    def check(self, inputs: dict[str, Any]) -> None:
        self.need_together("soft_start", "soft_step")
        self._check_pity(inputs["since"], inputs["hard"])
        self._check_spark(inputs["towards_spark"], inputs["spark"], inputs["since"])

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
        self.refuse("base", message % number(error.most))
