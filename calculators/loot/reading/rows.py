"""Named values as the engine's rows."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.loot import table as engine
from calculators.engine.loot.table import Mode, Row
from calculators.loot.reading.notation import FRACTION
from calculators.loot.reading.scales import plain_numbers, scale_choices
from calculators.loot.reading.settings import Rolls
from calculators.loot.reading.values import LARGEST_VALUE, Entry, naming
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Caution, Choice, offering
from calculators.web.text.formats import percent, ratio
from calculators.web.text.reading import fault, quoted, refusal

_NOTHING = re.compile(
    r"[(<\[]?(ничего( не выпало)?|пусто|пустышка|нет( дропа| лута)?|без дропа|"
    r"nothing|none|empty|no ?drop|no loot|[-–—])[)>\]]?",
    re.IGNORECASE,
)


def is_nothing(name: str) -> bool:
    return _NOTHING.fullmatch(name) is not None


def as_one_roll(entry: Entry, rolls: Rolls | None) -> Entry:
    """«2 × 1/128» as a single chance."""
    if entry.rolls == 1 or entry.chance > 1:
        return entry
    chance = entry.rolls * entry.chance if rolls is Rolls.SUM else engine.in_any_roll(entry.chance, entry.rolls)
    return replace(entry, number=_shortened(chance).limit_denominator(LARGEST_VALUE), sign=FRACTION, rolls=1)


def _shortened(chance: Fraction) -> Fraction:
    """Many rolls give thousands of digits, of which the first hundred settle the nearest short fraction."""
    idle_bits = max(chance.denominator.bit_length() - 400, 0)
    return Fraction(chance.numerator >> idle_bits, chance.denominator >> idle_bits)


def rolls_caution(entry: Entry) -> Caution:
    facts = {"name": quoted(entry.name), "rolls": entry.rolls, "chance": percent(as_one_roll(entry, None).chance, 4)}
    message = _("%(name)s is rolled more than once (×%(rolls)s). The chance of at least one drop is taken: %(chance)s.")
    return Caution("several_rolls", message % facts, [Choice(_("Add the chances up"), rolls=Rolls.SUM)])


def are_all_chances(entries: Sequence[Entry]) -> bool:
    return not plain_numbers(entries)


def infer_mode(entries: Sequence[Entry]) -> Mode | None:
    """Values written as chances are never rescaled in silence. None for a mix of chances and plain numbers."""
    if not any(entry.number and entry.sign for entry in entries):
        return Mode.WEIGHTS
    if not are_all_chances(entries):
        return None
    return Mode.CHANCES if engine.fits_one_roll([entry.chance for entry in entries]) else Mode.INDEPENDENT


def to_rows(entries: Sequence[Entry], mode: Mode) -> list[Row]:
    for entry in entries:
        if mode is not Mode.WEIGHTS and entry.chance > 1:
            ways_out = [] if entry.sign else scale_choices(plain_numbers(entries))
            with naming(entry.line):
                raise offering(
                    fault(_("%(text)s: a chance can't be above 100%%."), entry.text, Code.OUT_OF_RANGE), *ways_out
                )
    as_chances = mode is not Mode.WEIGHTS or are_all_chances(entries)
    rows = [Row(entry.name, entry.chance if as_chances else entry.number, is_nothing(entry.name)) for entry in entries]
    _check(rows, mode)
    return rows


def _check(rows: list[Row], mode: Mode) -> None:
    try:
        engine.item_chances(rows, mode)
    except engine.AllZeroError as error:
        raise refusal(_("Every value is zero, so nothing can drop."), Code.IMPOSSIBLE) from error
    except engine.ChancesExceedError as error:
        message = _(
            "The chances add up to %s, and one roll has only 100%%. If several items can drop at once, give each "
            "its own roll."
        )
        own_rolls = Choice(_("Chances, each on its own roll"), mode=str(Mode.INDEPENDENT))
        raise offering(refusal(message % ratio(error.total, 4), Code.CONFLICT), own_rolls) from error
    except engine.TooRareError as error:
        raise too_rare(error.name) from error


def too_rare(name: str) -> ValidationError:
    return fault(_("%(text)s is too rare to work out: the limit is 1 in 5·10¹⁴."), name, Code.OUT_OF_RANGE)
