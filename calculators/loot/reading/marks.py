"""Whether 1,500 is a decimal or thousands, by what its column and its file show."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from calculators.loot.reading.cells import Sheet
from calculators.loot.reading.notation import FRACTION, PERCENT, Written
from calculators.loot.reading.settings import Marks
from calculators.web.text.doubts import Caution, Choice, Question
from calculators.web.text.reading import (
    MAYBE_THOUSANDS,
    as_decimals,
    as_thousands,
    doubtful_numbers,
    is_grouped_here,
    quoted,
)

_OTHER = {",": ".", ".": ","}
_DIGITS_AND_MARKS = re.compile(r"[0-9.,]*[0-9]")


@dataclass(frozen=True)
class Verdict:
    marks: Marks | None  # None if nothing settles it
    is_sure: bool = True


def beyond_doubt(number: str) -> str:
    """A decimal with three places gets a fourth, so that it can't be taken for thousands."""
    return f"{number}0" if MAYBE_THOUSANDS.fullmatch(number) else number


def doubts_in(value: Written) -> list[str]:
    return [] if value.sign == PERCENT else doubtful_numbers(value.figure)


class Column:
    """The evidence of a whole column, gathered once."""

    def __init__(self, values: Iterable[Written], sheet: Sheet, *, are_odds: bool, is_english: bool) -> None:
        self.sheet, self.is_english = sheet, is_english
        self.plain: list[str] = []  # numbers that can be read in only one way
        self.doubtful: list[str] = []
        self.in_odds: list[str] = []  # those of the doubtful that are a side of a fraction
        for value in values:
            doubts = doubts_in(value)
            self.doubtful += doubts
            self.in_odds += doubts if are_odds or value.sign == FRACTION else []
            self.plain += [each for each in _DIGITS_AND_MARKS.findall(value.figure) if each not in doubts]

    def verdicts(self, chosen: Marks | None) -> dict[str, Verdict]:
        """For each mark that is in doubt."""
        marks = {number[-4] for number in self.doubtful}
        return {mark: Verdict(chosen) if chosen else self._by_numbers(mark) or self._by_habit(mark) for mark in marks}

    def _by_numbers(self, mark: str) -> Verdict | None:
        if any(re.fullmatch(rf"[0-9]*[{mark}][0-9]+", number) for number in self.plain):
            return Verdict(Marks.DECIMAL)
        if any(number.count(mark) > 1 or re.search(rf"[{mark}].*[{_OTHER[mark]}]", number) for number in self.plain):
            return Verdict(Marks.THOUSANDS)
        if any(mark in number and number.endswith("00") for number in self.in_odds):  # nobody means 1/4 by 1/4,000
            return Verdict(Marks.THOUSANDS)
        if not any(_OTHER[mark] in number for number in self.plain):
            return None
        # The site writes points, so in its own text, and among a workbook's numbers, the two marks can both be decimal.
        is_mixed = self.sheet.is_as_the_editor_writes or not self.sheet.separator
        return None if is_mixed and self._is_pages_own(mark) else Verdict(None if is_mixed else Marks.THOUSANDS)

    def _by_habit(self, mark: str) -> Verdict:
        separator = self.sheet.separator
        is_round = any(mark in number and number.endswith("0") for number in self.doubtful)
        if separator == ",":
            return Verdict(Marks.THOUSANDS, is_round) if mark == "," else Verdict(Marks.DECIMAL)
        if self._is_pages_own(mark):
            return Verdict(Marks.THOUSANDS)
        if self.in_odds:
            return Verdict(Marks.THOUSANDS if mark == "," and self.is_english else None, is_sure=False)
        if separator == ";" and not is_round:
            is_from_a_link = mark == "." and self.sheet.is_as_the_editor_writes
            return Verdict(Marks.DECIMAL, is_from_a_link)
        are_all_alike = not any(number.strip("0") for number in self.plain)  # so the shares are the same either way
        return Verdict(Marks.DECIMAL if are_all_alike else None, is_sure=False)

    def _is_pages_own(self, mark: str) -> bool:
        return self.sheet.is_as_the_editor_writes and is_grouped_here(mark)


def settled(value: Written, verdicts: dict[str, Verdict]) -> str:
    """The figure, respelled so that it can be read in only one way."""
    readings = {number: verdicts[number[-4]].marks for number in doubts_in(value)}
    figure = value.figure
    for number, marks in readings.items():
        if marks is None:
            message = _("%(text)s: is it a decimal or thousands?") % {"text": quoted(number)}
            raise Question(message, *(_choice(number, each) for each in Marks))
        if marks is Marks.THOUSANDS:
            figure = figure.replace(number, as_thousands(number))
    return figure


def cautions(values: Iterable[Written], verdicts: dict[str, Verdict]) -> list[Caution]:
    unsure = (number for value in values for number in doubts_in(value) if not verdicts[number[-4]].is_sure)
    if (number := next(unsure, None)) is None:
        return []
    if verdicts[number[-4]].marks is Marks.DECIMAL:
        message, other = _("%s is read as a decimal."), Marks.THOUSANDS
    else:
        message, other = _("%s is read as thousands."), Marks.DECIMAL
    return [Caution("decimal_or_thousands", message % quoted(number), [_choice(number, other)])]


def _choice(number: str, marks: Marks) -> Choice:
    if marks is Marks.THOUSANDS:
        return Choice(_("Thousands: %s") % as_thousands(number), marks=marks)
    return Choice(_("A decimal: %s") % as_decimals(number), marks=marks)
