"""One cell as a value: a weight, a percentage or a fraction, with whatever wikis and spreadsheets put round it."""

import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.web.text.reading import BARE_NUMBER, fault, read_chance, read_number

LONGEST_CELL = 80
PERCENT, FRACTION = "%", "/"
_NUMBER = r"[-+−]?[.,]?\d[\d.,'’ ]*+(?:[eE][-+]?\d+|· ?10⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)?"
_ABOUT = r"около|примерно|about|approx\.?"
_SIDES = r"/|:|из|in|к|to"
_FIGURE = re.compile(rf"% ?{_NUMBER}|{_NUMBER}(?: ?(?:{_SIDES}) ?{_NUMBER})?(?: ?%)?", re.IGNORECASE)
_HAS_SIDES = re.compile(_SIDES, re.IGNORECASE)
_EXPONENT = re.compile(r"([0-9]+(?:[.,][0-9]+)?[eE][-+]?[0-9]{1,2})( ?%)?")  # as spreadsheets save tiny values
_ALWAYS = re.compile(r"always|guaranteed|всегда|гарантированн?о", re.IGNORECASE)
_NEVER = re.compile(r"never|никогда", re.IGNORECASE)
_RARITY_WORD = re.compile(
    r"((very|ultra|super|extremely|очень|крайне)[ -]?)?((un)?common|rare|epic|legendary|mythic|"
    r"((не)?обычн|редк|част|эпическ|легендарн|мифическ)(о|ый|ий|ая|ое|ые|ие))",
    re.IGNORECASE,
)
_OPENS_LIKE_A_VALUE = re.compile(
    rf"[\W_]*+(?:\d|{_ALWAYS.pattern}|{_NEVER.pattern}|{_ABOUT}|(?:{_RARITY_WORD.pattern}) ?\()", re.IGNORECASE
)
_EMPHASIS = re.compile(r"(\*\*|__|`)(.+)\1")
_FOOTNOTE = re.compile(r" ?\[[^\[\]]{1,20}\]| ?[*†‡]+$|(?:(?<=%)|(?<=\d)(?<!10))[¹²³⁴⁵⁶⁷⁸⁹]$")
_FOOTNOTE_SIGN = re.compile(r"[\[*†‡¹²³⁴⁵⁶⁷⁸⁹]")
_ROUGHLY = re.compile(rf"^(?:[~≈∼]|{_ABOUT}) ?", re.IGNORECASE)
_BOUND = re.compile(r"^[<>≤≥] ?")
_BRACKETS = re.compile(r"([^()]+?) ?\(([^()]+)\)")
_TIMES = re.compile("[×xх*]")
_ROLLS = [
    re.compile(r"(?P<rolls>[1-9]\d?) ?[×xх*] ?(?P<figure>.+)"),
    re.compile(r"(?P<figure>.+?) ?[×xх*] ?(?P<rolls>[1-9]\d?)"),
]
_MONTH = "(янв|фев|мар|апр|май|июн|июл|авг|сен|окт|ноя|дек|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(
    rf"\d{{4}}-\d\d-\d\d( 00:00:00)?|\d\d\.\d\d\.\d{{4}}|\d\d?[-.]{_MONTH}|{_MONTH}[-.]\d\d", re.IGNORECASE
)


@dataclass(frozen=True)
class Written:
    figure: str
    rolls: int = 1
    has_aside: bool = False  # a footnote, a condition in brackets or a «less than», which the figure leaves out
    is_always: bool = False  # in words

    @property
    def sign(self) -> str:
        return _sign(self.figure)


def written(cell: str) -> Written | None:
    """The figure in a cell, if it has one."""
    if len(cell) > LONGEST_CELL or not _OPENS_LIKE_A_VALUE.match(cell):
        return None
    if _FIGURE.fullmatch(cell):
        return Written(cell)
    plain = emphasised[2] if cell[0] in "*_`" and (emphasised := _EMPHASIS.fullmatch(cell)) else cell
    unmarked = _BOUND.sub("", without_footnote(plain)).strip()
    text, has_condition = _without_brackets(unmarked)
    text, rolls = _without_rolls(_ROUGHLY.sub("", text))
    is_always, has_aside = bool(_ALWAYS.fullmatch(text)), has_condition or unmarked != plain
    figure = "100%" if is_always else "0" if _NEVER.fullmatch(text) else _ROUGHLY.sub("", text)
    return Written(figure, rolls, has_aside, is_always) if _FIGURE.fullmatch(figure) else None


def is_value(cell: str) -> bool:
    return bool(cell) and written(cell) is not None


def without_footnote(cell: str) -> str:
    return _FOOTNOTE.sub("", cell) if _FOOTNOTE_SIGN.search(cell) else cell


def is_date(cell: str) -> bool:
    return _DATE.fullmatch(cell) is not None


def is_rarity_word(cell: str) -> bool:
    return _RARITY_WORD.fullmatch(cell) is not None


def _sign(figure: str) -> str:
    if BARE_NUMBER.fullmatch(figure):
        return ""
    return PERCENT if "%" in figure else FRACTION if _HAS_SIDES.search(figure) else ""


def _without_brackets(text: str) -> tuple[str, bool]:
    """«Rare (1/128)» is its fraction, «1/128 (0,78%)» says one thing twice, and «1/128 (on task)» has a condition."""
    if not (match := text.endswith(")") and _BRACKETS.fullmatch(text)):
        return text, False
    outside, inside = match[1], _ROUGHLY.sub("", match[2])
    if is_rarity_word(outside) and _sign(inside):
        return inside, False
    is_restated = _FIGURE.fullmatch(inside) and _sign(inside) not in ("", _sign(outside))
    return outside, not is_restated


def _without_rolls(text: str) -> tuple[str, int]:
    for pattern in _ROLLS if _TIMES.search(text) else ():
        if (match := pattern.fullmatch(text)) and (_sign(match["figure"]) or _ALWAYS.fullmatch(match["figure"])):
            return match["figure"], int(match["rolls"])
    return text, 1


def number_in(figure: str) -> Fraction:
    """A percentage gives its number of percent, and a fraction its value."""
    if BARE_NUMBER.fullmatch(figure):
        return read_number(figure)
    if exponent := _EXPONENT.fullmatch(figure):
        return Fraction(Decimal(exponent[1].replace(",", ".")))
    if _DATE.fullmatch(figure):
        raise not_a_value(figure)
    sign = _sign(figure)
    return 100 * read_chance(figure) if sign == PERCENT else read_chance(figure) if sign else read_number(figure)


def roughly(cell: str) -> float | None:
    """Good enough to see whether a column adds up."""
    if BARE_NUMBER.fullmatch(cell):
        return float(cell.replace(",", "."))
    try:
        found = written(cell)
        return None if found is None else float(number_in(found.figure))
    except ValidationError:
        return None


def not_a_value(cell: str) -> ValidationError:
    if _DATE.fullmatch(cell):
        return fault(_("%(text)s is a date. Spreadsheets turn 1/8 into one: format the column as text."), cell)
    if cell.startswith("="):
        return uncalculated(cell)
    return fault(_("%(text)s is not a number."), cell)


def uncalculated(formula: str) -> ValidationError:
    message = _("%(text)s is a formula with no saved result. Open the file in a spreadsheet and save it again.")
    return fault(message, formula)
