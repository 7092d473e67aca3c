from collections.abc import Mapping

import numpy as np
from django.utils.translation import gettext_lazy as _

from calculators.engine.arrays import Floats
from calculators.engine.holdem.combos import COMBO_INDEX
from calculators.engine.holdem.course import push_fold
from calculators.engine.holdem.course.nash_chart import DEEPEST, SLIGHT_LOSS, STEP, Depths, Gap, NashChart, nash_chart
from calculators.engine.holdem.ranges.model import CELL_OF, HAND_NAMES, Range
from calculators.poker_math.forms import stakes as forms
from calculators.poker_math.lessons import stakes as lessons
from calculators.poker_math.views.base import Topic
from calculators.web.core.calculator import Context
from calculators.web.core.related import Related
from calculators.web.poker.grids import HandGrid, gain_grid, is_mixed
from calculators.web.text.doubts import Inputs, Text
from calculators.web.text.formats import number


class PushFold(Topic[push_fold.PushFold]):
    slug = "push-fold"
    name = _("Push or fold")
    title = _("Which hands should a short stack push?")
    search_title = _("Heads-up push or fold calculator: Nash charts")
    situation = _("stack {stack}[, ante {ante}][, hand {hand}][, {fold_chance} folds][, equity when called {equity}]")
    summary = _("The heads-up equilibrium, solved for your stack and ante, and the EV of any push.")
    keywords = _("Nash chart, shove, jam, heads-up, sit and go")
    formula = r"EV_p = f \cdot (1.5 + 2a) + (1 - f) \cdot (e \cdot 2S - (S - 0.5 - a))"
    form: forms.PushFoldForm
    lesson = lessons.PUSH_FOLD
    example = {"stack": "10"}
    related = [
        Related("holdem/shove", "ante", "hand", stack="stack stack"),
        Related("poker-math/icm"),
        Related("holdem/equity", p="push call"),
    ]

    def compute(self) -> push_fold.PushFold:
        form = self.form
        if not form.uses_cards:
            return push_fold.push_fold(form.stack, form.ante, form.fold_chance, form.equity)
        calling = form.range.range if form.range else None
        return push_fold.push_fold(form.stack, form.ante, hand=form.hand, calling_range=calling)

    def offered(self, result: push_fold.PushFold) -> Inputs:
        return self.form.canonical | {"push": result.nash.push_range, "call": result.nash.call_range}

    @property
    def own(self) -> int | None:
        """The cell of the visitor's hand."""
        return int(CELL_OF[COMBO_INDEX[self.form.hand]]) if self.form.uses_cards else None

    def figures(self, result: push_fold.PushFold) -> Context:
        own, pushes, calls = self.own, result.nash.pushes, result.nash.calls
        return {
            "own_rate": None if own is None else float(pushes.fill[own]),
            "own_call_rate": None if own is None else float(calls.fill[own]),
        }

    def detail_figures(self, result: push_fold.PushFold) -> Context:
        own, pushes, calls = self.own, result.nash.pushes, result.nash.calls
        has_range = bool(self.form.uses_cards and self.form.range)
        title = _("EV of a push against the range") if has_range else _("EV of a push against Nash")
        return {
            "pushes": _range_grid(_("The small blind pushes"), pushes, own),
            "calls": _range_grid(_("The big blind calls"), calls, own),
            "gain_grids": [
                gain_grid(title, _by_cell(result.push_gains), np.zeros(169) if has_range else pushes.fill, own),
                gain_grid(_("EV of a call against Nash"), _by_cell(result.call_gains), calls.fill, own),
            ],
        }

    def slow_report(self) -> NashChart:
        return nash_chart(self.form.ante)

    def slow_figures(self) -> Context:
        chart = nash_chart(self.form.ante)
        return {
            "charts": [
                _depth_chart(_("Push up to, bb"), chart.push_chart, self.own),
                _depth_chart(_("Call up to, bb"), chart.call_chart, self.own),
            ],
            "step": STEP,
            "deepest": DEEPEST,
            "slight_loss": SLIGHT_LOSS,
        }


def _by_cell(by_name: Mapping[str, float]) -> Floats:
    return np.array([by_name[name] for name in HAND_NAMES])


def _range_grid(title: Text, hands: Range, own: int | None) -> HandGrid:
    captions = [number(round(100 * rate)) if is_mixed(rate) else "" for rate in hands.fill.tolist()]
    return HandGrid(title, hands.fill, captions=captions, own=own)


def _depth_chart(title: Text, depths: Depths, own: int | None) -> Context:
    stacks = [depths.deepest[name] for name in HAND_NAMES]
    captions = [number(stack) + "+" * (stack == DEEPEST) for stack in stacks]
    gaps = {name: ", ".join(map(_folded_stacks, found)) for name, found in depths.gaps.items()}
    notes = [gaps.get(name, "") for name in HAND_NAMES]
    grid = HandGrid(title, np.array(stacks, float) / DEEPEST, "heat", captions, own=own, notes=notes)
    return {"grid": grid, "gaps": list(gaps.items())}


def _folded_stacks(gap: Gap) -> str:
    return _("a fold between %(above)s and %(below)s bb") % {"above": number(gap.above), "below": number(gap.below)}
