from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from django.utils.translation import gettext_lazy as _

from calculators.engine.poker import deal
from calculators.poker_math.forms.deal import DealForm, money
from calculators.poker_math.views.base import sum_of_prizes
from calculators.web.core.calculator import Calculator, Context
from calculators.web.core.related import Related
from calculators.web.fields import Preset
from calculators.web.figures.previews import Bar, Picture
from calculators.web.text.doubts import Text


@dataclass(frozen=True)
class NamedDeal(deal.Deal):
    names: Annotated[tuple[str, ...], "Each player's name; empty if the list has none."]


class Deal(Calculator[NamedDeal]):
    slug = "deal"
    name = _("Final-table deal")
    title = _("How should we split the prizes?")
    search_title = _("Final table deal calculator: ICM and chip chop")
    situation = _("stacks {stack}, prizes {prize}")
    summary = _("A deal by ICM and by chips, in round amounts that add up, with text for the chat.")
    keywords = _("deal, chop, chip chop, ICM, split the prize pool, final table")
    form: DealForm
    example = {"stack": ["12450", "6100", "4300", "2150"], "prize": ["18400", "12900", "9300", "6700"]}
    presets = [
        Preset(_("Heads-up"), stack=["6500", "3500"], prize=["650", "350"], reserve="0"),
        Preset(_("Three players left"), stack=["5000", "3000", "2000"], prize=["500", "300", "200"], reserve="0"),
        Preset(_("A runaway leader"), stack=["8500", "1000", "500"], prize=["500", "300", "200"], reserve="0"),
    ]
    related = [Related("poker-math/icm", "stack", "prize", "name"), Related("poker-math/tournaments")]

    def compute(self) -> NamedDeal:
        form = self.form
        result = deal.deal(form.stack, form.prize, form.reserve, form.step)
        form.check_result(result)
        return NamedDeal(**vars(result), names=form.name)

    def pictured(self, result: NamedDeal) -> Picture:
        shares = zip(self.form.players, result.icm, strict=True)
        return Picture(bars=[Bar(name, float(share / (result.pool or 1)), money(share)) for name, share in shares])

    def figures(self, result: NamedDeal) -> Context:
        form = self.form
        columns = zip(form.players, form.stack, result.icm, result.chip_chop, result.chop_gains, strict=True)
        players = [
            {
                "name": name,
                "stack": stack,
                "icm": money(by_icm),
                "chip_chop": money(by_chips),
                "gain": "+" * (gain > 0) + money(gain),
            }
            for name, stack, by_icm, by_chips, gain in columns
        ]
        for player in result.above_first:
            players[player]["is_above_first"] = True
        leader = form.stack.index(max(form.stack))
        exact = {"equity": result.exact_icm[leader], "by_chips": result.exact_chip_chop[leader]}
        return {
            "players": players,
            "you": players[leader] | exact | {"places": result.places[leader]},
            "chips": sum(form.stack),
            "shown": {"pool": money(result.pool), "reserve": money(form.reserve)},
            "icm_text": self._text(_("A deal by ICM"), result.icm, result.pool),
            "chip_chop_text": self._text(_("A deal by chips"), result.chip_chop, result.pool),
            "sum_of_prizes": sum_of_prizes(len(players), "result.prizes"),
        }

    def _text(self, title: Text, shares: Sequence[Fraction], pool: Fraction) -> str:
        lines = [
            str(title),
            *(f"{name}: {money(share)}" for name, share in zip(self.form.players, shares, strict=True)),
        ]
        lines.append(_("Total: %s") % money(pool))
        if self.form.reserve:
            lines.append(_("The winner also gets: %s") % money(self.form.reserve))
        return "\n".join(lines).replace("\N{NO-BREAK SPACE}", " ")
