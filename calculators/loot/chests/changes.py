"""A chest that has been read, with new values for some of its rows."""

from collections.abc import Mapping
from dataclasses import replace

from django.utils.translation import gettext as _

from calculators.engine.loot.table import Mode
from calculators.loot.chests.draft import DraftRow
from calculators.loot.chests.reader import ChestReading
from calculators.loot.reading.changes import new_value
from calculators.loot.reading.notation import FRACTION, PERCENT
from calculators.loot.reading.rows import are_all_chances
from calculators.web.fields.options import tidy_name
from calculators.web.text.codes import Code
from calculators.web.text.reading import fault, quoted


def changed_chest(reading: ChestReading, changes: Mapping[str, str]) -> list[DraftRow]:
    """A row is named as «item» or «table;item»."""
    rows, places = list(reading.rows), dict[str, list[int]]()
    for place, row in enumerate(rows):
        for key in row.name, f"{row.table};{row.name}":
            places.setdefault(key, []).append(place)
    for key, text in changes.items():
        if not (own := places.get(tidy_name(key))):
            raise fault(_("The table has no item %(text)s."), key, Code.UNKNOWN_NAME)
        if len(own) > 1:
            message = _('%(text)s is in several rows. Name one as "table;item", or send the changed table.')
            raise fault(message, key, Code.AMBIGUOUS)
        rows[own[0]] = _with_value(reading, rows[own[0]], text.strip())
    return rows


def _with_value(reading: ChestReading, row: DraftRow, text: str) -> DraftRow:
    found, number = new_value(text)
    if found.rolls > 1:
        raise fault(_("%(text)s has several rolls. Send the changed table."), text)
    if found.is_always or not number:
        return replace(row, number=None if found.is_always else number)
    entries, name = [each.entry for each in reading.rows if each.table == row.table], quoted(row.name)
    has_weights = reading.modes[row.table] is Mode.WEIGHTS and not are_all_chances(entries)
    if has_weights and found.sign:
        raise fault(
            _("%(text)s is a chance, and the table has weights. Give %(name)s a weight."),
            text,
            Code.CONFLICT,
            name=name,
        )
    if not (has_weights or found.sign) and (row.sign == FRACTION or row.number is None or number <= 1):
        message = _('%(text)s could be on any scale. Write the chance of %(name)s as "5%%" or "1/20".')
        raise fault(message, text, Code.AMBIGUOUS, name=name)
    return replace(row, number=number, sign="" if has_weights else found.sign or PERCENT)
