"""Numbers as the visitor sees them, in the active language."""

import math
from decimal import MAX_EMAX, MIN_EMIN, ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cache

from babel.numbers import get_decimal_symbol, get_group_symbol
from django.utils.translation import gettext as _

from calculators.web.text.languages import language

Number = int | float | Fraction
NOTHING = "—"
LONGEST_WHOLE = 21  # digits; longer numbers are written with a power of ten
MOST_PLACES = 6
_CONTEXT = Context(prec=60, rounding=ROUND_HALF_UP, Emax=MAX_EMAX, Emin=MIN_EMIN)
_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_NOISE = Decimal("1e-14")  # of a float that stands for a round number
_PERCENT_SIGNS = {"ru": "\u00a0%", "en": "%"}
_FLOAT_FLOOR = 1e-300
_SMALLEST_EVERYDAY = 1e-4
_LONGEST_FLOAT_ODDS = 10**6


class Figure(str):
    """A formatted number that remembers whether it was rounded, so that a formula can write ≈."""

    rounded = False
    is_estimate = False  # from a simulation

    def __new__(cls, text: str, rounded: bool = False) -> "Figure":
        return str.__new__(_Rounded if rounded else cls, text)


class _Rounded(Figure):
    """A class of its own spares each figure a dictionary."""

    rounded = True


@cache
def _symbols(code: str) -> tuple[str, str]:
    return get_decimal_symbol(code), get_group_symbol(code)


def _localised(digits: str, code: str) -> str:
    point, group = _symbols(code)
    return digits.replace(",", group).replace(".", point).replace("-", "−")


def _decimal(value: Number) -> Decimal:
    if isinstance(value, float):
        return Decimal(repr(float(value)))
    top, bottom = int(value.numerator), int(value.denominator)
    idle_bits = max(min(top.bit_length(), bottom.bit_length()) - 1000, 0)  # slow to convert, and far past the precision
    return _CONTEXT.divide(Decimal(top >> idle_bits), Decimal(bottom >> idle_bits))


def _fixed(value: Decimal, places: int) -> Figure:
    shown = _CONTEXT.quantize(value, Decimal(1).scaleb(-places))
    text = f"{shown:,f}".rstrip("0").rstrip(".") if places else f"{shown:,f}"
    rounded = abs(shown - value) > abs(value) * _NOISE
    return Figure(_localised(text, language()), rounded)


def _scientific(value: Decimal) -> Figure:
    mantissa, exponent = f"{value:.2e}".split("e")
    power = str(int(exponent)).translate(_SUPERSCRIPT)
    return Figure(f"{_fixed(Decimal(mantissa), 2)}·10{power}", Decimal(f"{mantissa}e{exponent}") != value)


def _shown(value: Decimal, places: int) -> Figure:
    if not value:
        return Figure("0")
    if not -MOST_PLACES <= value.adjusted() < LONGEST_WHOLE:
        return _scientific(value)
    return _fixed(value, max(places, min(places, 2) - value.adjusted()) if abs(value) < 1 else places)


def _everyday(value: float, places: int, is_percent: bool = False) -> Figure:
    """What `_shown` gives, several times faster, for the sizes that fill most tables."""
    if value < 1:
        places = max(places, min(places, 2) - math.floor(math.log10(value)))
    unit, code = 10**places, language()
    scaled = value * unit
    units = int(scaled + 0.5 + scaled * 1e-15)  # a half that a float holds as a hair less still rounds up
    text = f"{units / unit:,.{places}f}".rstrip("0") if units % unit else f"{units // unit:,}"
    suffix = _PERCENT_SIGNS[code] if is_percent else ""
    return Figure(_localised(text, code) + suffix, abs(units - scaled) > scaled * 1e-14)


def number(value: Number | None, places: int = 2) -> Figure:
    """At most this many decimals, but a value under 1 keeps its significant digits."""
    if value is None:
        return Figure(NOTHING)
    if type(value) is int and 0 <= value < 1000:
        return Figure(str(value))
    if _SMALLEST_EVERYDAY < (near := roughly(value)) < 10**7:
        return _everyday(near, places)
    return _shown(_decimal(value), places)


def ungrouped(value: Number) -> str:
    """With no mark between the thousands, as in the name NL1000."""
    _point, group = _symbols(language())
    return number(value).replace(group, "")


def whole(value: int) -> str:
    """With every digit, however many."""
    return _localised(f"{value:,}", language())


def roughly(value: Number) -> float:
    """As `float`, which is slow for a Fraction."""
    try:
        return value.numerator / value.denominator if type(value) is Fraction else float(value)
    except OverflowError:
        return math.inf if value > 0 else -math.inf


def rounded_towards(value: Number | None, up: bool, places: int = 2) -> Figure:
    """For advice: typed back in, the figure is on the safe side of the value."""
    if not value:
        return number(value, places)
    exact = _decimal(value)
    if abs(exact) < 1:
        places = max(places, min(places, 2) - exact.adjusted())
    last = exact.adjusted() - 2 if not -MOST_PLACES <= exact.adjusted() < LONGEST_WHOLE else -places
    noise = abs(exact) * _NOISE if isinstance(value, float) else 0
    safe = _CONTEXT.subtract(exact, noise) if up else _CONTEXT.add(exact, noise)
    shown = safe.quantize(Decimal(1).scaleb(last), ROUND_CEILING if up else ROUND_FLOOR, _CONTEXT)
    return Figure(_shown(shown, places), abs(shown - exact) > abs(exact) * _NOISE)


def signed(value: Number | None, places: int = 2) -> Figure:
    shown = number(value, places)
    return Figure(f"+{shown}", shown.rounded) if value and value > 0 else shown


def signed_briefly(value: float) -> str:
    """Five characters at most, for a small cell. A value too small to show still has its sign."""
    if not value:
        return "0"
    size, suffix = abs(value), ""
    for larger in "kMBT":
        if size >= 999.5:
            size, suffix = size / 1000, larger
    places = 2 if size < 0.995 and not suffix else 1 if size < 9.95 else 0
    return _localised(f"{math.copysign(size, value):+.{places}f}", language()) + suffix


def _chance(chance: Number, scale: int, places: int) -> Figure:
    """Only the certain reads as the whole, and only the impossible as zero."""
    if isinstance(chance, float) and 0 < chance < _FLOAT_FLOOR:
        return Figure("<\u00a010⁻²⁹⁰", True)
    value = _CONTEXT.multiply(_decimal(chance), scale)
    gap = _CONTEXT.multiply(_decimal(1 - chance), scale) if 2 * value > scale else Decimal(0)
    if not 0 < gap <= Decimal("0.5").scaleb(-places):
        return _shown(value, places)
    if -gap.adjusted() <= MOST_PLACES:
        return _fixed(value, 1 - gap.adjusted())
    return Figure(f">\u00a0{_fixed(scale - Decimal(1).scaleb(-MOST_PLACES), MOST_PLACES)}", True)


def percent(chance: Number | None, places: int = 2) -> Figure:
    if chance is None:
        return Figure(NOTHING)
    if _SMALLEST_EVERYDAY < (near := 100 * roughly(chance)) < 100 - max(10**-places, _SMALLEST_EVERYDAY):
        return _everyday(near, places, is_percent=True)
    if chance in (0, 1):
        return with_percent_sign(Figure("100" if chance else "0"))
    return with_percent_sign(_chance(chance, 100, places))


def is_rounding(typed: Fraction, exact: Fraction) -> bool:
    """Whether a typed chance is the exact one as the site shows it, or as it would with other decimals."""
    places = (1, 2, 3, 4) if (100 * typed).denominator > 1 else (2,)
    return any(percent(exact, each) == percent(typed, 12) for each in places)


def ratio(value: Number | None, places: int = 1) -> Figure:
    """A percentage that is not a chance, and may pass 100."""
    return Figure(NOTHING) if value is None else with_percent_sign(number(100 * value, places))


def with_percent_sign(shown: Figure) -> Figure:
    return Figure(shown + _PERCENT_SIGNS[language()], shown.rounded)


def estimate(chance: float, margin: float | None, places: int = 2) -> Figure:
    """A percentage that may come from a simulation, which can't show that anything is certain or impossible."""
    if margin is None:
        return percent(chance, places)
    if not 0.001 <= chance <= 0.999:
        return Figure(f"<\u00a0{percent(0.001)}" if chance < 0.5 else f">\u00a0{percent(0.999)}", True)
    shown = Figure(percent(round(chance, 3), 1), True)
    shown.is_estimate = True
    return shown


def decimal(chance: Number | None) -> Figure:
    if chance is None:
        return Figure(NOTHING)
    return _everyday(near, 4) if 0.001 < (near := roughly(chance)) < 0.999 else _chance(chance, 1, 4)


def _ratio(value: Number) -> Figure:
    """Past twelve digits, those of a float are noise."""
    near = roughly(value)
    return _scientific(_decimal(value)) if near > 10**12 else number(value, 2 if near < 100 else 0)


def one_in(chance: Number | None) -> Figure:
    """«1 из 3,34». Near certainty that would read «1 из 1»."""
    if not chance or (isinstance(chance, float) and chance < _FLOAT_FLOOR):
        return Figure(NOTHING)
    hits, total = chance.as_integer_ratio()
    if 0 < 200 * (total - hits) < hits:
        return Figure(_("nearly always"), True)
    shown = _ratio(Fraction(total, hits))
    return Figure(_("1 in %s") % shown, shown.rounded)


def odds(chance: Number | None, against: bool = False) -> Figure:
    """«1 к 2,34» in favour, or «2,34 к 1» against, with the smaller side as 1."""
    if not chance or chance == 1 or (isinstance(chance, float) and chance < _FLOAT_FLOOR):
        return Figure(NOTHING)
    hits, total = chance.as_integer_ratio()
    sides = hits, total - hits
    figures = [_ratio(Fraction(side, min(sides))) for side in sides]
    if isinstance(chance, float) and sides[1] * _LONGEST_FLOAT_ODDS < total:  # what it lacks of 1 is mostly rounding
        figures[0] = Figure(f">\u00a0{number(_LONGEST_FLOAT_ODDS)}", True)
    first, second = figures[::-1] if against else figures
    text = _("%(first)s to %(second)s") % {"first": first, "second": second}
    return Figure(text, first.rounded or second.rounded)


def plural(value: Number, places: int = 2) -> int:
    """The count to give ngettext for a number as shown. A fraction takes the form of 2: «1,5 карты»."""
    if type(value) is int and 0 <= value < 10**LONGEST_WHOLE:
        return value
    shown = abs(_decimal(value))
    if shown.adjusted() >= LONGEST_WHOLE:
        return 5
    shown = _CONTEXT.quantize(shown, Decimal(1).scaleb(-places)) if shown >= 1 else shown
    return int(shown) if shown == int(shown) else 2


def clear_of(target: Fraction, chance: Fraction) -> Fraction:
    """For showing as a percentage: a chance short of the target must not round up to it."""
    last_shown_place = Fraction(1, 10_000)
    return min(chance, target - last_shown_place) if chance < target else chance
