"""A table that has been read, with new values for some of its items."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from django.utils.translation import gettext as _

from calculators.engine.loot.table import Mode
from calculators.loot.reading.notation import FRACTION, PERCENT, Written, not_a_value, number_in, written
from calculators.loot.reading.rows import are_all_chances, as_one_roll, to_rows
from calculators.loot.reading.table import Reading
from calculators.loot.reading.values import Entry, check_sizes, not_negative
from calculators.web.fields.options import tidy_name
from calculators.web.text.codes import Code
from calculators.web.text.reading import doubtful_numbers, fault, quoted


def changed(reading: Reading, changes: Mapping[str, str]) -> list[Entry]:
    """An item's first row takes its new value, and its other rows go. The table keeps its mode."""
    entries = list(reading.entries)
    for given_name, text in changes.items():
        name = tidy_name(given_name)
        if not (own := [entry for entry in entries if entry.name == name]):
            raise fault(_("The table has no item %(text)s."), given_name, Code.UNKNOWN_NAME)
        new = _with_value(reading, own[0], text.strip())
        entries = [new if entry is own[0] else entry for entry in entries if entry.name != name or entry is own[0]]
    check_sizes(entries)
    to_rows(entries, reading.mode)
    return entries


def new_value(text: str) -> tuple[Written, Fraction]:
    if (found := written(text)) is None or found.has_aside:
        raise not_a_value(text)
    if text.startswith("+"):
        raise fault(_("%(text)s reads as an increase. Give the new value itself."), text)
    if doubtful_numbers(text):
        raise fault(_("%(text)s may be a decimal or thousands. Send it as a number."), text, Code.AMBIGUOUS)
    return found, not_negative(number_in(found.figure), text)


def _with_value(reading: Reading, entry: Entry, text: str) -> Entry:
    found, number = new_value(text)
    sign = _sign(reading, entry, text, found.sign) if number else entry.sign
    return as_one_roll(replace(entry, number=number, sign=sign, rolls=found.rolls), None)


def _sign(reading: Reading, entry: Entry, text: str, sign: str) -> str:
    """A plain number means what the row's own number does, if that is a weight or a percentage as it stands."""
    name = quoted(entry.name)
    if reading.mode is Mode.WEIGHTS and not are_all_chances(reading.entries):
        if sign:
            raise fault(
                _("%(text)s is a chance, and the table has weights. Give %(name)s a weight."),
                text,
                Code.CONFLICT,
                name=name,
            )
        return ""
    sample = entry if entry.number else next(each for each in reading.entries if each.number)  # a zero has no scale
    if not sign and not _was_typed_in_percent(reading, sample):
        message = _('%(text)s could be on any scale. Write the chance of %(name)s as "5%%" or "1/20".')
        raise fault(message, text, Code.AMBIGUOUS, name=name)
    return sign or PERCENT


def _was_typed_in_percent(reading: Reading, entry: Entry) -> bool:
    """Rather than from 0 to 1, say, and converted since."""
    line = next(line for line in reading.sheet.lines if line.number == entry.line)
    found = written(line[reading.columns[1]]) if reading.columns else None
    if found is None or entry.sign == FRACTION:
        return False
    return found.sign == PERCENT or number_in(found.figure) == entry.number
