"""A table's shares as numbers short enough for the editor and the link."""

import math
from decimal import Context
from fractions import Fraction

from calculators.engine.loot.table import Mode
from calculators.loot.chests.minecraft.shapes import Table, shares_of_one
from calculators.loot.reading.notation import FRACTION

Numeral = tuple[Fraction | None, str]  # a row's number and sign

LARGEST_DENOMINATOR = 10**14
LARGEST_WEIGHT = 10**12
_FINEST = Fraction(1, 10**27)
_SIGNIFICANT = Context(prec=15)


def as_chance(chance: Fraction) -> Numeral:
    if chance == 1:
        return None, ""
    short = _shortened(chance)
    return (100 * short, "%") if 10**12 % short.denominator == 0 else (short, FRACTION)


def as_pick(table: Table) -> tuple[Mode, list[Numeral]]:
    """Chances that need rounding become weights, which still add up to a whole after it."""
    if table.mode is Mode.WEIGHTS and (weights := _whole_weights([drop.share for drop in table.drops])):
        return Mode.WEIGHTS, [(weight, "") for weight in weights]
    shares = shares_of_one(table)
    if all(share.denominator <= LARGEST_DENOMINATOR for share in shares):
        return Mode.CHANCES, [as_chance(share) for share in shares]
    return Mode.WEIGHTS, [(_as_decimal(100 * share), "") for share in shares]


def _whole_weights(weights: list[Fraction]) -> list[Fraction] | None:
    scale = math.lcm(*(weight.denominator for weight in weights))
    return [weight * scale for weight in weights] if max(weights) * scale <= LARGEST_WEIGHT else None


def _shortened(chance: Fraction) -> Fraction:
    """The inverse is off by less than 1 over its largest denominator, which is 10⁻¹⁴ of itself."""
    if chance.denominator <= LARGEST_DENOMINATOR:
        return chance
    chance = min(max(chance, _FINEST), 1 - Fraction(1, LARGEST_DENOMINATOR))
    return 1 / (1 / chance).limit_denominator(math.ceil(LARGEST_DENOMINATOR * chance))


def _as_decimal(value: Fraction) -> Fraction:
    return max(round(Fraction(_SIGNIFICANT.divide(value.numerator, value.denominator)), 27), _FINEST)
