"""What plain numbers are: weights, percentages, chances from 0 to 1, or the N of «1 из N»."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from django.utils.translation import gettext as _

from calculators.engine.loot.table import Mode, fits_one_roll
from calculators.loot.reading.headings import Heading
from calculators.loot.reading.notation import FRACTION, PERCENT
from calculators.loot.reading.settings import Scale
from calculators.loot.reading.values import Entry
from calculators.web.text.doubts import Caution, Choice, Question
from calculators.web.text.formats import number, ratio
from calculators.web.text.reading import quoted

Entries = Sequence[Entry]


def scaled(
    entries: Entries, heading: Heading, mode: Mode | None, scale: Scale | None, largest: float, is_link: bool
) -> tuple[list[Entry], list[Caution]]:
    """Plain numbers that are chances get their sign. `largest` is of the plain numbers in the whole column.

    `is_link` is for text spelled as links are. Stored links hold percentages as plain numbers, and must still answer.
    """
    plain = plain_numbers(entries)
    if scale is Scale.ONE_IN or (not scale and heading.is_one_in):
        return [_one_in(entry) for entry in entries], []
    if whole := {Scale.PERCENT: 100, Scale.UNIT: 1, None: heading.whole}[scale]:
        return [_out_of(entry, whole) for entry in entries], []
    if not plain or mode is Mode.WEIGHTS or (mode is None and _are_weights(entries, plain, heading)):
        return list(entries), []
    if heading.mode:
        return _as_percentages(entries, plain), []
    may_be_unit = largest <= 1 and not any(entry.sign == PERCENT and entry.chance < 1 for entry in entries)
    if may_be_unit and heading.is_probability:
        message = _("The values are taken as chances from 0 to 1, so %(text)s is %(chance)s.")
        facts = {"text": quoted(number(plain[0].number, 6)), "chance": ratio(plain[0].number, 6)}
        other = _choice(plain[0], Scale.PERCENT)
        return [_out_of(entry, 1) for entry in entries], [Caution("unit_scale", message % facts, [other])]
    is_doubtful = mode is not None and may_be_unit and _could_be_unit(plain, mode)
    if mode is None or (is_doubtful and not is_link) or heading.is_rarity:
        raise scale_question(entries, plain, mode)
    return _as_percentages(entries, plain), [_percent_caution(plain[0])] if is_doubtful else []


def _percent_caution(sample: Entry) -> Caution:
    message = _("Plain numbers are taken as percentages, so %(text)s is %(chance)s.")
    facts = {"text": quoted(number(sample.number, 6)), "chance": ratio(sample.number / 100, 6)}
    return Caution("percent_scale", message % facts, [_choice(sample, Scale.UNIT)])


def plain_numbers(entries: Entries) -> list[Entry]:
    return [entry for entry in entries if entry.number and not entry.sign]


def scale_choices(plain: Entries) -> list[Choice]:
    """Those that these plain numbers allow."""
    most = max(entry.number for entry in plain)
    may_be_odds = most > 1 and not any(entry.number < 1 for entry in plain)
    allowed = {Scale.UNIT: most <= 1, Scale.PERCENT: most <= 100, Scale.ONE_IN: may_be_odds}
    return [_choice(plain[0], scale) for scale in Scale if allowed[scale]]


def _are_weights(entries: Entries, plain: Entries, heading: Heading) -> bool:
    """Chances that add up to 1 or 100 are the same as weights."""
    if any(entry.number and entry.sign for entry in entries):
        return False
    total = sum((entry.number for entry in plain), Fraction(0))
    is_whole = any(abs(total - whole) <= Fraction(whole, 1000) for whole in (1, 100))
    return not heading.is_chance or (is_whole and not heading.is_rarity)


def _as_percentages(entries: Entries, plain: Entries) -> list[Entry]:
    """Plain chances are percentages. Where none is above 1 they say so, since a link has no header to tell."""
    return [_out_of(entry, 100) for entry in entries] if all(entry.number <= 1 for entry in plain) else list(entries)


def _could_be_unit(plain: Entries, mode: Mode) -> bool:
    numbers = [entry.number for entry in plain]
    return min(numbers) < 1 and (mode is Mode.INDEPENDENT or fits_one_roll(numbers))


def scale_question(entries: Entries, plain: Entries, mode: Mode | None) -> Question:
    choices = scale_choices(plain)
    if mode is None:
        choices.append(Choice(_("Weights: shares of the sum"), mode=str(Mode.WEIGHTS)))
    if signed := next((entry for entry in entries if entry.number and entry.sign), None):
        message = _("Row %(signed)s is written as a chance, and row %(bare)s as a plain number. What does it mean?")
        return Question(message % {"signed": signed.line, "bare": plain[0].line}, *choices)
    if mode is None:
        message = _("The column is headed as chances, but they add up to neither 1 nor 100. What do the numbers mean?")
        return Question(message, *choices)
    return Question(_("The chances are written as plain numbers. What do they mean?"), *choices)


def _choice(sample: Entry, scale: Scale) -> Choice:
    label = {
        Scale.PERCENT: _("Percentages: %(number)s is %(percent)s"),
        Scale.UNIT: _("From 0 to 1: %(number)s is %(unit)s"),
        Scale.ONE_IN: _("1 in N: %(number)s is 1 in %(number)s"),
    }[scale]
    value = sample.number
    facts = {"number": number(value, 6), "percent": ratio(value / 100, 6), "unit": ratio(value, 6)}
    return Choice(label % facts, scale=scale)


def _one_in(entry: Entry) -> Entry:
    return entry if entry.sign or not entry.number else replace(entry, number=1 / entry.number, sign=FRACTION)


def _out_of(entry: Entry, whole: int) -> Entry:
    if entry.sign:
        return entry
    if str(whole).rstrip("0") == "1":
        return replace(entry, number=100 * entry.number / whole, sign=PERCENT)
    return replace(entry, number=entry.number / whole, sign=FRACTION)
