"""A workbook's number as its cell's format shows it."""

import re
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from fractions import Fraction

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

from calculators.engine.caches import cached_property
from calculators.loot.reading.marks import beyond_doubt

LONGEST_FORMAT = 255  # as in Excel
_NEVER_SHOWN = re.compile(r'("[^"]*"|\\.)|[_*].|\[[^\]]*\]')  # padding, fills, colours and locales
_SHORT_WHOLE = re.compile("[1-9][0-9]{0,14}")
_LITERAL = re.compile(r'"[^"]*"|\\.')
_ONE_IN_FORMAT = re.compile(r"[~≈]? ?([1-9]\d* ?(?:/|:|из|in|к|to)) ?[#0?]", re.IGNORECASE)
_FRACTION_FORMAT = re.compile(r"[#0?] ?/ ?[#?\d]")


@dataclass(frozen=True)
class NumberFormat:
    epoch: datetime | None = None  # if it shows a date or a time
    is_duration: bool = False
    one_in: str = ""  # what stands before the number, as in «1 из 128»
    percent_power: int | None = None  # 2 for a percentage, and 0 where the sign is only printed
    is_fraction: bool = False

    @cached_property
    def is_plain(self) -> bool:
        return self == NumberFormat()

    @classmethod
    def of(cls, number: int, own_code: str | None, counts_from_1904: bool) -> "NumberFormat":
        code = (BUILTIN_FORMATS.get(number, "") if own_code is None else own_code)[:LONGEST_FORMAT]
        if is_date_format(code):
            return cls(MAC_EPOCH if counts_from_1904 else WINDOWS_EPOCH, is_timedelta_format(code))
        style = _NEVER_SHOWN.sub(r"\1", code)
        codes, shown = _LITERAL.sub("", style), re.sub(r'["\\]', "", style)
        if one_in := _ONE_IN_FORMAT.match(shown):
            return cls(one_in=one_in[1])
        if "%" in shown:
            return cls(percent_power=2 if "%" in codes else 0)
        return cls(is_fraction=bool(_FRACTION_FORMAT.search(codes)))

    def show(self, stored: str) -> str:
        if self.is_plain and _SHORT_WHOLE.fullmatch(stored):
            return stored
        value = float(stored)
        if self.epoch:
            return self._date(value, self.epoch)
        if self.percent_power is not None:
            return f"{Decimal(f'{value:.15g}').scaleb(self.percent_power):f}%"
        digits = f"{value:.15g}"
        if self.is_fraction and 0 < float(digits) <= 1:
            fraction = Fraction(value).limit_denominator(10**12)
            return f"{fraction.numerator}/{fraction.denominator}"
        plain = beyond_doubt(f"{Decimal(digits):f}" if "e" in digits else digits)
        return f"{self.one_in} {plain}" if self.one_in else plain

    def _date(self, value: float, epoch: datetime) -> str:
        try:
            return str(from_excel(value, epoch, self.is_duration))
        except (OverflowError, ValueError):
            return "#VALUE!"
