from typing import Any, cast

from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext_lazy as _

from calculators.engine.loot.featured import Standing
from calculators.engine.loot.games import FIRST_RADIANCE, FULL_RADIANCE, GAMES, PULL_PRICE, Game, Prize
from calculators.engine.loot.plan import MAX_COPIES, Savings
from calculators.loot.forms.game import GameForm, Wording
from calculators.loot.gacha.goals import GoalsField, goal_options
from calculators.loot.gacha.words import Words
from calculators.web.fields import Choice, CountField, SmallCountField, SwitchField
from calculators.web.fields.numbers import MeasureField
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Inputs
from calculators.web.text.formats import number
from calculators.web.text.reading import write_number

MOST_LIKELY_PULLS, LEAST_LIKELY_DAILY = 5000, 10  # past these, pulls and currency have probably changed places


class PlanForm(GameForm):
    goal = GoalsField(_("Goals, in the order wanted"), _("Count only the copies that you don't have yet."))
    character_since = CountField(_("Pulls since the last hit on the character banner"), default="0")
    character_guaranteed = SwitchField(_("The next hit on the character banner is guaranteed"))
    weapon_since = CountField(_("Pulls since the last hit on the weapon banner"), default="0")
    weapon_guaranteed = SwitchField(_("The next hit on the weapon banner is guaranteed"))
    radiance = SmallCountField(
        _("Capturing Radiance counter"),
        0,
        FULL_RADIANCE,
        default=str(FIRST_RADIANCE),
        hint=_("It starts at 1. A lost 50/50 adds one, and a won one takes one away. At 3 you win for certain."),
        about=_("The Capturing Radiance counter. Only Genshin's character banner has one; it starts at 1."),
    )
    pulls = CountField(_("Pulls that I have"), default="0")
    currency = CountField(_("Currency saved, at 160 a pull"), default="0")
    daily = MeasureField(_("Currency earned each day"), default="0")
    days = CountField(_("Days to save"), default="0")

    def __init__(self, inputs: Inputs, files: MultiValueDict[str, Any] | None = None) -> None:
        super().__init__(inputs, files)
        cast(GoalsField, self.fields["goal"]).child.words = self.words

    @classmethod
    def wording_for(cls, game: Game, words: Words) -> Wording:
        labels = {
            "pulls": _("%s saved") % words.pulls.title,
            "currency": _("%s saved") % words.currency.title,
            "daily": _("%s a day") % words.currency.title,
        }
        for prize in Prize:
            facts = {"prize": words.ladder(prize).name, "pulls": words.pulls.name, "top": words.top_rarity}
            labels[f"{prize}_since"] = _("%(prize)s: %(pulls)s since the last %(top)s") % facts
            labels[f"{prize}_guaranteed"] = _("%(prize)s: I have the guarantee") % facts
        idle = [f"{prize}_guaranteed" for prize in Prize if not game[prize].can_miss]
        idle += [] if game[Prize.CHARACTER].has_radiance else ["radiance"]
        return Wording(labels, words.prizes | goal_options(words), idle)

    @property
    def standings(self) -> dict[Prize, Standing]:
        return {
            Prize.CHARACTER: Standing(self.character_since, self.character_guaranteed, self.radiance),
            Prize.WEAPON: Standing(self.weapon_since, self.weapon_guaranteed),
        }

    @property
    def savings(self) -> Savings:
        return Savings(self.pulls, self.currency, self.daily, self.days)

    def cross_check(self) -> None:
        self._check_savings()
        standings, copies = self.standings, sum(goal.copies for goal in self.goal)
        for prize, banner in GAMES[self.game].items():
            self._check_pity(f"{prize}_since", standings[prize].since, banner.hard)
        if copies > MAX_COPIES:
            message = _("The goals come to %(count)s copies, and the limit is %(most)s.")
            self.refuse("goal", message % {"count": copies, "most": MAX_COPIES}, code=Code.OVER_LIMIT)

    def _check_pity(self, name: str, since: int, hard: int) -> None:
        if since >= hard:
            message = _(
                "%(since)s can't be: on this banner pull %(hard)s always hits, so the most is %(most)s. Count from "
                "the last %(top)s, featured or not."
            )
            facts = {"since": number(since), "hard": hard, "most": hard - 1, "top": self.words.top_rarity}
            self.refuse(name, message % facts, code=Code.IMPOSSIBLE)

    def _check_savings(self) -> None:
        words = self.words
        if self.pulls > MOST_LIKELY_PULLS and not self.currency:
            message = _("%s is a great many. Did you mean the currency?") % words.pulls.of(self.pulls)
            moved = Choice(words.currency.of(self.pulls), "0", currency=str(self.pulls))
            self.caution("pulls", "pulls_or_currency", message, moved)
        if 0 < self.daily < LEAST_LIKELY_DAILY:
            message = _("%s a day is very little. Did you mean pulls?") % words.currency.of(self.daily)
            as_pulls = Choice(_("%s a day") % words.pulls.of(self.daily), write_number(self.daily * PULL_PRICE))
            self.caution("daily", "pulls_or_currency", message, as_pulls)
        if self.days and not self.daily:
            self.remark("days", str(_("The days add nothing until you enter what you earn in one.")))
