"""One cell as an amount or a price, as people and wikis write them."""

import re
from fractions import Fraction

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.loot.tree import ONE, Span
from calculators.loot.reading.notation import LONGEST_CELL, is_date, not_a_value, number_in, without_footnote
from calculators.loot.reading.values import not_negative
from calculators.web.text.codes import Code
from calculators.web.text.reading import BARE_NUMBER, as_thousands, fault

_NUMBER = r"[.,]?\d[\d.,'’ ]*+(?:e[-+]?\d\d?)?(?: ?(?:k|к|тыс\.?|m|м|млн))?"
_SPAN = re.compile(rf"(?:от |from )?({_NUMBER})(?: ?(?:[-‐‑‒–—―−~…]|\.\.|to|до) ?({_NUMBER}))?")
_DOTS = re.compile(r" ?\.{2,3} ?")
_MULTIPLE = re.compile(r"(.+?) ?(?:(k|к|тыс\.?)|m|м|млн)")
_AROUND_AMOUNT = re.compile(r"^[×xх] ?| ?(?:\(?noted\)?|шт\.?|pcs\.?|раза?|брос(?:ок|ка|ков)|rolls?|[×xх])$")
_AROUND_PRICE = re.compile(r"^[$€£₽~≈] ?| ?(?:[$€£₽]|gp|g|coins?|gold|з\.?|зм|зол\.?|золот\w+|монет\w?|руб\.?|р\.?)$")
_NO_PRICE = re.compile(r"not sold|n/?a|none|null|untrade?able|не прода[её]тся|нет|[-–—?]|")
_PER = re.compile(r" ?(?:за|per) ?")
_DIE = re.compile(r"(\d*)[dкд](\d{1,9})(?: ?([-+]) ?(\d{1,9}))?")
_BETWEEN_OPTIONS = re.compile(r";|,(?!\d{3}(?!\d))| or | или ")
MOST_OPTIONS = 12


def _bare(cell: str, around: re.Pattern[str]) -> str:
    return _DOTS.sub("-", around.sub("", without_footnote(cell[: LONGEST_CELL + 1]).lower()))


def _number(text: str) -> Fraction:
    short = _MULTIPLE.fullmatch(text := text.strip())
    return number_in(short[1]) * (10**3 if short[2] else 10**6) if short else number_in(text)


def read_amount(cell: str) -> Span:
    """An amount is whole, so 1,500 can only be thousands."""
    if not (text := _bare(cell, _AROUND_AMOUNT)):
        return ONE
    if is_date(cell):
        raise fault(_("%(text)s is a date. Spreadsheets turn 2-4 into one: format the column as text."), cell)
    if die := _DIE.fullmatch(text):
        return _rolled(cell, die)
    if not (ends := _SPAN.fullmatch(text)):
        if cell.startswith("="):
            raise not_a_value(cell)
        raise fault(_("%(text)s is not an amount. Write a whole number from 0, or a span such as 5–15."), cell)
    low, high = (
        _number(end if _MULTIPLE.fullmatch(end) else as_thousands(end)) for end in (ends[1], ends[2] or ends[1])
    )
    if low.denominator > 1 or high.denominator > 1:
        raise fault(_("%(text)s: an amount must be a whole number."), cell)
    if ends[2] and _MULTIPLE.fullmatch(ends[2]) and not _MULTIPLE.fullmatch(ends[1].strip()) and 0 < low < 1000:
        raise fault(_("%(text)s: write both ends of the span in full."), cell)
    if low > high:
        raise fault(_("%(text)s: the span runs backwards. Put the smaller number first."), cell, Code.CONFLICT)
    return Span(int(low), int(high))


def _rolled(cell: str, die: re.Match[str]) -> Span:
    added = int(f"{die[3]}{die[4]}") if die[3] else 0
    if die[1] not in ("", "1") or added < -1 or not int(die[2]):
        message = _("%(text)s is not an even span. For several dice, put one die in a table and roll that table.")
        raise fault(message, cell)
    return Span(1 + added, int(die[2]) + added)


def read_listed_amounts(cell: str) -> list[Span]:
    """A wiki lists amounts of which one drops: «5; 10; 20–30»."""
    options = [option.strip() for option in _BETWEEN_OPTIONS.split(cell, MOST_OPTIONS)]
    return [read_amount(option) for option in options if option] or [ONE]


def is_amount(cell: str) -> bool:
    return _SPAN.fullmatch(_bare(cell, _AROUND_AMOUNT)) is not None


def price_figure(cell: str) -> str:
    """Without its currency. Empty if the cell says that there is no price."""
    if cell.isdecimal():
        return cell
    text = _PER.sub("/", _bare(cell, _AROUND_PRICE))
    return "" if _NO_PRICE.fullmatch(text) else text


def read_prices(cell: str, figure: str) -> tuple[Fraction, Fraction]:
    """The ends of a span of prices. `figure` is the cell's own, with its commas settled."""
    if BARE_NUMBER.fullmatch(figure):
        return (number_in(figure),) * 2
    if is_date(cell) or cell.startswith("="):
        raise not_a_value(cell)
    ends = _SPAN.fullmatch(figure)
    try:
        low, high = (_number(ends[1]), _number(ends[2] or ends[1])) if ends else (number_in(figure),) * 2
    except ValidationError as error:
        raise fault(_("%(text)s is not a price."), cell) from error
    if "%" in figure:
        raise fault(_("%(text)s is not a price."), cell)
    return not_negative(low, cell), high
