"""Numbers, chances and odds as people type them. Every fault is a ValidationError that names the text."""

import re
from enum import Enum
from fractions import Fraction

from django.core.exceptions import ValidationError
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from calculators.web.text.codes import Code
from calculators.web.text.doubts import Choice, InputError, Question

LONGEST_NUMBER = 40
_DIGITS = "[0-9]"
_PLAIN = re.compile(rf"{_DIGITS}+[.,]?{_DIGITS}*|[.,]{_DIGITS}+")
_GROUPED = [
    re.compile(rf"[1-9]{_DIGITS}{{0,2}}(?:(?P<mark>{mark}){_DIGITS}{{3}}){{{least},}}(?:{point}{_DIGITS}{{{after},}})?")
    for mark, least, point, after in [
        ("[ '’]", 1, "[.,]", 0),
        (",", 2, r"\.", 0),
        (",", 1, r"\.", 1),
        (r"\.", 2, ",", 0),
        (r"\.", 1, ",", 1),
    ]
]
BARE_NUMBER = re.compile(r"([0-9]{1,12})(?:[.,]([0-9]{1,12}))?")  # most are, and need no further look
MAYBE_THOUSANDS = re.compile(rf"[1-9]{_DIGITS}{{0,2}}[.,]{_DIGITS}{{3}}")
_DOUBTFUL = re.compile(rf"(?<![0-9.,'’])(?<![0-9]\s){MAYBE_THOUSANDS.pattern}(?![0-9.,'’·])")
_POWER_OF_TEN = re.compile(r"(.+?) ?· ?10([⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,2})")  # as the site shows very small and large numbers
_FROM_SUPERSCRIPT = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_ONE_IN = re.compile(r"(.+?) ?(?:из|in) ?(.+)", re.IGNORECASE)
_ODDS = re.compile(r"(.+?) ?(?:к|k|to|:) ?(.+)", re.IGNORECASE)


class Odds(Enum):
    """What «a к b» means on a page."""

    AGAINST = "against"  # poker: 4 к 1 is 20%
    SHARE = "share"  # loot: 1 к 128 is 1/128


def quoted(text: str) -> str:
    """The visitor's text as a message shows it."""
    text = "".join(sign if sign.isprintable() else " " for sign in text[:60])
    return _("“%s”") % (text if len(text) <= 40 else text[:39] + "…")


def refusal(message: str, code: Code = Code.UNREADABLE) -> ValidationError:
    return InputError(message, code=code)


def fault(message: str, text: str, code: Code = Code.UNREADABLE, **facts: object) -> ValidationError:
    return refusal(message % {"text": quoted(text), **facts}, code)


def doubtful_numbers(text: str) -> list[str]:
    """Those like 1,500 or 1.500, where a wrong guess between a decimal and thousands is a thousandfold."""
    return _DOUBTFUL.findall(text)


def as_thousands(text: str) -> str:
    """With every doubtful number respelled so that it can only be thousands: 1 500."""
    return _DOUBTFUL.sub(lambda match: f"{match[0][:-4]} {match[0][-3:]}", text)


def as_decimals(text: str) -> str:
    """With every doubtful number respelled so that it can only be a decimal: 1,5 or 39,1030."""
    return _DOUBTFUL.sub(lambda match: _as_decimal(match[0]), text)


def _as_decimal(doubtful: str) -> str:
    return doubtful.rstrip("0").rstrip(".,") if doubtful.endswith("0") else f"{doubtful}0"


def is_grouped_here(doubtful: str) -> bool:
    """Whether the page's own language writes thousands so, as English does 1,500."""
    return "," in doubtful and get_language() == "en"


def thousands_question(doubtful: str, if_thousands: str, if_decimal: str) -> Question:
    """Each answer gives the field that new text."""
    return Question(
        _("%(text)s: is it a decimal or thousands?") % {"text": quoted(doubtful)},
        Choice(_("Thousands: %s") % as_thousands(doubtful), if_thousands),
        Choice(_("A decimal: %s") % as_decimals(doubtful), if_decimal),
    )


def read_number(text: str) -> Fraction:
    if bare := BARE_NUMBER.fullmatch(text):
        whole, decimals = bare.groups("")
        return Fraction(int(whole + decimals), 10 ** len(decimals))
    return _within(text, _tidy(text))


def read_chance(text: str, odds: Odds = Odds.SHARE) -> Fraction:
    """A bare number is a percentage. The result may lie outside 0 to 1."""
    tidy = _tidy(text)
    if "%" in (tidy[:1], tidy[-1:]):
        return _within(text, tidy.removesuffix("%") if tidy.endswith("%") else tidy[1:]) / 100
    if match := _ONE_IN.fullmatch(tidy):
        return _divide(text, _within(text, match[1]), _within(text, match[2]))
    if match := _ODDS.fullmatch(tidy):
        first, second = _within(text, match[1]), _within(text, match[2])
        if min(first, second) < 0:
            raise fault(_("%(text)s: odds can't be negative."), text)
        return _divide(text, second, first + second) if odds is Odds.AGAINST else _divide(text, first, second)
    return read_number(text) if "/" in tidy else read_number(text) / 100


def write_number(value: Fraction) -> str:
    """Text for an address: a decimal with a point where that is exact and short, else a fraction."""
    decimal = value.denominator > 1 and _exact_decimal(value)
    return decimal if decimal and (10**6 % value.denominator == 0 or len(decimal) <= len(str(value))) else str(value)


def write_chance(chance: Fraction) -> str:
    decimal, fraction = _exact_decimal(100 * chance), f"{chance.numerator}/{chance.denominator}"
    return decimal if decimal and (10**6 % chance.denominator == 0 or len(decimal) <= len(fraction)) else fraction


def _exact_decimal(value: Fraction) -> str | None:
    places = value.denominator.bit_length()
    if 10**places % value.denominator:
        return None
    whole, part = divmod(abs(value.numerator) * 10**places // value.denominator, 10**places)
    return f"{'-' * (value < 0)}{whole}.{part:0{places}}".rstrip("0").rstrip(".")


def _tidy(text: str) -> str:
    tidy = " ".join(re.sub("[\u200b\u2060\ufeff]", "", text).split())
    if len(tidy) > LONGEST_NUMBER:
        message = _("%(text)s is too long: a number has at most %(most)s characters.")
        raise fault(message, text, Code.OVER_LIMIT, most=LONGEST_NUMBER)
    return re.sub("[−–—]", "-", tidy).lstrip("≈~ ")


def _within(text: str, part: str) -> Fraction:
    top, slash, bottom = part.partition("/")
    return _divide(text, _decimal(text, top), _decimal(text, bottom)) if slash else _decimal(text, top)


def _decimal(text: str, part: str) -> Fraction:
    part = part.strip()
    if power := _POWER_OF_TEN.fullmatch(part):
        return _decimal(text, power[1]) * Fraction(10) ** int(power[2].translate(_FROM_SUPERSCRIPT))
    sign, digits = (-1 if part[0] == "-" else 1, part[1:].strip()) if part[:1] in ("-", "+") else (1, part)
    if not _PLAIN.fullmatch(digits):
        grouped = next(filter(None, (pattern.fullmatch(digits) for pattern in _GROUPED)), None)
        if grouped:
            digits = re.sub("[ '’]", "", digits.replace(grouped["mark"], ""))
        elif re.fullmatch(r"[0-9.,]+[eеEЕ][-+]?[0-9]+", digits):
            raise fault(_("%(text)s: write the number in full, with no exponent."), text)
        else:
            raise fault(_("%(text)s is not a number."), text)
    return sign * Fraction(digits.replace(",", "."))


def _divide(text: str, top: Fraction, bottom: Fraction) -> Fraction:
    if not bottom:
        raise fault(_("%(text)s divides by zero."), text)
    return top / bottom
