"""The advice on reaching a target, as figures in the table's own units and as buttons that apply them."""

from dataclasses import dataclass, replace
from fractions import Fraction

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.loot.advice import MOST_PLACES, Needed
from calculators.engine.loot.table import LootTable, Mode, is_pity_advised, pity_meets_target, retuned, shortfall
from calculators.loot.forms.table import TableForm
from calculators.loot.reading.notation import PERCENT
from calculators.loot.reading.rows import are_all_chances, to_rows
from calculators.loot.reading.table import Reading
from calculators.loot.reading.values import Entry, check_sizes
from calculators.loot.writing import as_text
from calculators.web.text.doubts import Choice
from calculators.web.text.formats import number, ratio


@dataclass(frozen=True)
class Tuning:
    chance: str
    weight: str
    weight_now: str
    lacks_room: bool  # on one shared roll, so that other rows must shrink
    is_met_by_pity: bool
    advises_pity: bool
    choices: list[Choice]

    @property
    def changes_value(self) -> bool:
        return not self.weight or self.weight != self.weight_now


def tuning(form: TableForm, result: LootTable, needed: Needed) -> Tuning:
    reading, advice = form.reading, needed.advice
    in_percent = result.mode is not Mode.WEIGHTS or are_all_chances(reading.entries)

    def shown(value: Fraction) -> str:
        return ratio(value, MOST_PLACES) if in_percent else number(value, 4)

    value = advice.weight if result.mode is Mode.WEIGHTS else advice.chance
    choices = []
    if needed.pity and value and (entries := _retuned(reading, result.item, value, in_percent)):
        label = _("Set the weight to %s") if result.mode is Mode.WEIGHTS else _("Set the chance to %s")
        mode = str(result.mode) if in_percent or form.canonical.get("mode") else ""
        inputs = {"table": as_text(entries), "item": result.item, "mode": mode}
        choices.append(
            Choice(label % shown(value), **inputs | {name: "" for name in TableForm.settings if form[name].data})
        )
    if advises_pity := is_pity_advised(needed, form.pity, form.tries):
        label = _("Put a pity on try %s") % number(needed.pity)
        choices.append(Choice(label, pity=str(needed.pity), item=result.item))
    return Tuning(
        chance=ratio(advice.chance, MOST_PLACES),
        weight=shown(advice.weight) if advice.weight else "",
        weight_now=shown(result.chosen_weight),
        lacks_room=bool(needed.pity and shortfall(reading.rows, result.mode, result.item, advice.chance)),
        is_met_by_pity=pity_meets_target(form.pity, form.tries),
        advises_pity=advises_pity,
        choices=choices,
    )


def _retuned(reading: Reading, item: str, value: Fraction, in_percent: bool) -> list[Entry] | None:
    """None if the site couldn't take such a table."""
    tuned = retuned(reading.rows, reading.mode, item, value)
    scale, sign = (100, PERCENT) if in_percent else (1, "")
    entries = [
        replace(entry, sign=entry.sign or sign) if new == old else replace(entry, number=scale * new.value, sign=sign)
        for entry, old, new in zip(reading.entries, reading.rows, tuned, strict=True)
        if new
    ]
    try:
        check_sizes(entries)
        to_rows(entries, reading.mode)
    except ValidationError:
        return None
    return entries
