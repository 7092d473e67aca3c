from collections.abc import Iterator

import numpy as np
from django.utils.translation import gettext_lazy as _

from calculators.engine.holdem.combos import COMBO_INDEX
from calculators.engine.holdem.ranges.model import CELL_OF, HAND_NAMES
from calculators.engine.shove.answer import Shove, Spot, shove
from calculators.engine.shove.table import MOST_ALL_IN
from calculators.engine.shove.tree import Decision
from calculators.holdem.shove.form import MOST_LOCKS, ShoveForm
from calculators.web.core.calculator import Calculator, Context
from calculators.web.core.related import Related
from calculators.web.fields import Choice, Preset
from calculators.web.figures.previews import Bar, Picture
from calculators.web.poker.grids import gain_grid, is_mixed, thumbnail
from calculators.web.text.doubts import Inputs, Text
from calculators.web.text.formats import NOTHING, number, percent, rounded_towards, signed

DEEP = 25  # big blinds
CLOSE = 0.01  # big blinds' worth: a smaller gain is within the model's error for one hand
UNSETTLED = 0.003  # big blinds' worth a hand
RARE = 1e-5
_LISTS = ("prize", "other", "bounty", "facing", "lock", "range")


def _preset(label: Text, stacks: str, **inputs: str | list[str]) -> Preset:
    """A whole table: nothing is left over from the one before."""
    blank: Inputs = {"blinds": "", "ante": "0", "bb_ante": "0"} | {name: [] for name in _LISTS}
    return Preset(label, **{"stack": stacks.split()} | blank | inputs)


class ShoveCalculator(Calculator[Shove]):
    slug = "shove"
    name = _("Push or fold, with ICM")
    title = _("Push or fold: a Nash calculator for the whole table")
    restated = ("facing",)
    search_title = _("Push or fold calculator with ICM for tournaments")
    situation = _("[hand {hand}], stacks {stack}[, blinds {blinds}][, prizes {prize}]")
    summary = _("Ranges to push and to call for 2 to 9 players: in chips, with prizes, and with bounties.")
    keywords = _("Nash equilibrium, ICM, shove, jam, MTT, Spin, SNG, bubble factor, satellite, knockout, PKO, solver")
    form: ShoveForm
    example = {
        "stack": ["12", "18", "9", "11"],
        "bb_ante": "1bb",
        "prize": ["50", "30", "20"],
        "hand": "Ks9s",
    }
    presets = [
        _preset(_("Three-handed Spin"), "260 700 540", blinds="30/60", seat="BTN"),
        _preset(_("Bubble"), "8 20 15 12", bb_ante="1bb", prize=["50", "30", "20"], seat="BB", facing=["BTN"]),
        _preset(_("Satellite"), "22 9 14 4 16 12", bb_ante="1bb", prize=["100"] * 5, seat="BB", facing=["UTG"]),
        _preset(
            _("Knockout final table"),
            "14 8 21 11 6 17 12 9 19",
            ante="0.125bb",
            prize=["1000", "1000", "720", "520", "370", "270", "190", "140", "100"],
            bounty=["120", "85", "260", "95", "150", "180", "70", "110", "210"],
            seat="BB",
            facing=["HJ"],
        ),
    ]
    related = [
        Related("poker-math/icm", "stack", "prize"),
        Related("poker-math/push-fold"),
        Related("holdem/all-in"),
    ]

    def compute(self) -> Shove:
        result = shove(self.form.table, self.form.locks)
        self._doubt(result)
        return result

    def offered(self, result: Shove) -> Inputs:
        """To ICM, the other tables are players like the rest."""
        canonical = self.form.canonical
        return canonical | {"stack": [*canonical["stack"], *canonical.get("other", ())]}

    def pictured(self, result: Shove) -> Picture:
        form = self.form
        first_in = [spot for spot in result.spots if spot.facing == form.table.forced]
        label = _("%s pushes")
        bars = [Bar(label % form.positions[each.seat], each.share, percent(each.share, 1)) for each in first_in]
        return Picture(form.hand, bars)

    def _doubt(self, result: Shove) -> None:
        form = self.form
        if result.exploitability > UNSETTLED:
            message = _("The solver has not settled: one seat could gain %s bb a hand by playing otherwise.")
            form.caution("stack", "unsettled", message % number(result.exploitability))
        if form.decision and (stack := form.table.effective_stack(*form.decision)) > DEEP:
            message = _("The effective stack is %s bb. That deep, a small raise usually beats both a push and a fold.")
            form.caution("stack", "deep_stacks", message % number(stack))

    def figures(self, result: Shove) -> Context:
        error = rounded_towards(max(round(result.exploitability, 4), 0.0001), True, 4)
        return {"error": error} | (
            self._chosen(result, _spots(result)[self.form.decision]) if self.form.decision else {}
        )

    def detail_figures(self, result: Shove) -> Context:
        form, spots = self.form, _spots(result)
        shared = {
            "seats": self._seats(result),
            "pushers": [form.positions[seat] for seat in self._pushers(spots)],
            "overview": list(self._overview(spots)),
            "has_factors": bool(form.prize or any(form.bounty)),
            "pool": sum(form.table.paid),
            "chips": sum(form.table.stacks + form.table.others),
        }
        return shared | (self._grids(result, spots, form.decision) if form.decision else {})

    @property
    def _own_cell(self) -> int | None:
        hand = self.form.hand
        return int(CELL_OF[COMBO_INDEX[hand[0], hand[1]]]) if hand else None

    def _chosen(self, result: Shove, spot: Spot) -> Context:
        form, own = self.form, self._own_cell
        return {
            "spot": spot,
            "position": form.positions[spot.seat],
            "rivals": ", ".join(form.positions[seat] for seat in spot.facing),
            "is_call": spot.facing != form.table.forced,
            "is_rare": spot.chance < RARE,
            "own": None if own is None else _verdict(spot, own, float(result.big_blind_worth)),
        }

    def _grids(self, result: Shove, spots: dict[Decision, Spot], decision: Decision) -> Context:
        spot, title = spots[decision], _("What each hand gains over a fold, in big blinds")
        gains, rates = (np.array(list(by_hand.values())) for by_hand in (spot.gains, spot.frequencies))
        return {
            "grid": gain_grid(title, gains / float(result.big_blind_worth), rates, self._own_cell),
            "ranges": [self._range(spots[each], each) for each in self._around(decision) if each in spots],
        }

    def _around(self, decision: Decision) -> Iterator[Decision]:
        """The decisions of the seats that are all in, this one, and the replies to it."""
        seat, facing = decision
        forced = self.form.table.forced
        for rival in facing:
            yield Decision(rival, tuple(each for each in facing if each < rival or each in forced))
        yield decision
        if len(facing) + 1 < MOST_ALL_IN:
            yield from (Decision(later, tuple(sorted((*facing, seat)))) for later in self.form.table.seats[seat + 1 :])

    def _range(self, spot: Spot, decision: Decision) -> Context:
        form = self.form
        locked = {"lock": [*form.sent("lock"), form.lock_for(decision)], "range": [*form.sent("range"), spot.range]}
        can_lock = not spot.locked and len(form.lock) < MOST_LOCKS
        return {
            "name": form.name_of(decision),
            "spot": spot,
            "is_own": decision == form.decision,
            "shape": thumbnail(np.array(list(spot.frequencies.values()))),
            "lock": [Choice(_("Lock and edit"), **locked)] if can_lock else [],
        }

    def _pushers(self, spots: dict[Decision, Spot]) -> list[int]:
        forced = self.form.table.forced
        return sorted({rival for _seat, facing in spots for rival in facing if rival not in forced})

    def _overview(self, spots: dict[Decision, Spot]) -> Iterator[Context]:
        """A row for each seat: its share first in, and then against each single push."""
        form, forced = self.form, self.form.table.forced
        situations = [forced, *(tuple(sorted((*forced, rival))) for rival in self._pushers(spots))]
        for seat in sorted({seat for seat, _facing in spots}):
            decisions = [Decision(seat, facing) for facing in situations]
            cells = [self._cell(spots[each], each) if each in spots else None for each in decisions]
            yield {"position": form.positions[seat], "cells": cells}

    def _cell(self, spot: Spot, decision: Decision) -> Context:
        label = number(round(100 * spot.share, 1 if spot.share < 0.095 or spot.share > 0.995 else None), 1)
        return {"pick": [Choice(label, **self.form.inputs_for(decision))], "is_own": decision == self.form.decision}

    def _seats(self, result: Shove) -> list[Context]:
        form, seated = self.form, self.form.seated
        return [
            {
                "position": form.positions[seat],
                "name": seated[seat],
                "stack": form.table.stacks[seat],
                "value": result.values[seat],
                "factors": [
                    NOTHING if each is None else number(round(each, 2)) for each in result.bubble_factors[seat]
                ],
            }
            for seat in form.table.seats
        ]


def _verdict(spot: Spot, cell: int, worth: float) -> Context:
    name, folded = HAND_NAMES[cell], float(spot.if_folded[cell])
    gain, rate = spot.gains[name], spot.frequencies[name]
    return {
        "name": name,
        "gain": signed(gain),
        "blinds": signed(round(gain / worth, 3)),
        "is_close": abs(gain) < CLOSE * worth,
        "pays": gain > 0,
        "rate": rate if is_mixed(rate) and not spot.locked else None,
        "if_folded": number(folded, 3),
        "if_in": number(folded + gain, 3),
    }


def _spots(result: Shove) -> dict[Decision, Spot]:
    return {Decision(spot.seat, spot.facing): spot for spot in result.spots}
