"""One amount of chips or money as a lobby writes it: $1,250.50, 12 500 ₽, 1.2M, 25 бб."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from calculators.web.text.reading import MAYBE_THOUSANDS, as_thousands, is_grouped_here, read_number

_CURRENCY = r"[$€£₽¥₴₸]"
_MULTIPLIERS = {"k": 3, "к": 3, "тыс": 3, "m": 6, "м": 6, "млн": 6, "kk": 6, "кк": 6, "млрд": 9}
_BLINDS = ("bb", "бб", "bbs")
_WORDS = "руб(?:лей|ля|ль)?|р|usdt?|eur|rub|долл(?:аров|ара|ар)?|евро|chips|фиш(?:ек|ки|ка)|" + "|".join(_BLINDS)
_SUFFIX = rf"(?: ?(?P<times>{'|'.join(_MULTIPLIERS)})\b\.?)?(?: ?(?P<unit>%|(?:{_WORDS})\b\.?|{_CURRENCY}(?!\d)))?"
_UNGROUPED = r"\d+(?:[.,'’]\d+){0,6}|[.,]\d+"
_SPACED = r"[1-9]\d{0,2}(?: \d{3}){1,5}(?:[.,]\d+)?"


def _pattern(digits: str) -> re.Pattern[str]:
    sign = rf"(?P<sign>[a-z]{{0,2}}{_CURRENCY} ?)?"
    return re.compile(
        rf"(?<![\w.,'’#-])(?<!\w\+){sign}(?P<digits>{digits}){_SUFFIX}(?![\w'’]|[.,]\d|-\w)", re.IGNORECASE
    )


AMOUNT = _pattern(f"{_SPACED}|{_UNGROUPED}")
SINGLE_WORD_AMOUNT = _pattern(_UNGROUPED)  # where a space may separate two amounts


@dataclass(frozen=True)
class Amount:
    digits: str
    power: int = 0  # of ten, from a k or an M
    unit: str = ""  # "%", "bb", "money" or nothing
    is_english: bool = False  # its commas are known to group thousands

    @classmethod
    def of(cls, match: re.Match[str]) -> "Amount":
        word = (match["unit"] or "").lower().rstrip(".")
        unit = "%" if word == "%" else "bb" if word in _BLINDS else "money" if word or match["sign"] else ""
        power = _MULTIPLIERS.get((match["times"] or "").lower(), 0)
        return cls(match["digits"], power, unit, is_english=bool(match["sign"]) and "," in match["digits"])

    @property
    def text(self) -> str:
        """Reads back as the same amount."""
        digits = self.digits.replace(",", "") if self.is_english else self.digits
        return digits.replace(" ", "") + {0: "", 3: "k", 6: "M", 9: "млрд"}[self.power]

    @property
    def is_doubtful(self) -> bool:
        """1,500 alone could be a decimal or thousands; 1,250M and 12,125% could not."""
        return bool(MAYBE_THOUSANDS.fullmatch(self.digits)) and not self.power and self.unit != "%"

    def value(self, thousands: bool = False) -> Fraction:
        digits = as_thousands(self.digits) if self.is_doubtful and (thousands or self.is_english) else self.digits
        return read_number(digits) * Fraction(10) ** self.power


def groups_thousands(amounts: Sequence[Amount]) -> bool | None:
    """Whether the doubtful amounts are thousands, by what the whole list shows. None if it shows nothing."""
    doubtful = [each.digits for each in amounts if each.is_doubtful and not each.is_english]
    if not doubtful:
        return False
    mark, plain = doubtful[0][-4], [each.digits for each in amounts if not each.is_doubtful]
    if any(each.count(mark) > 1 or (mark in each and each.rstrip("0123456789")[-1] != mark) for each in plain):
        return True
    if any(mark in each for each in plain):
        return False
    if mark == "," and (is_grouped_here(mark) or any(each.is_english for each in amounts)):
        return True
    if any(each.endswith("000") for each in doubtful):
        return True
    is_as_links_spell = mark == "." and not any(each.endswith("0") for each in doubtful)
    return False if is_as_links_spell else None
