import re
from fractions import Fraction
from typing import Unpack

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.web.fields.base import Field, Options, Text
from calculators.web.fields.numbers import NumberField
from calculators.web.formats import number
from calculators.web.reading import MAYBE_THOUSANDS, fault, refusal, thousands_question

MOST_SHOWN = 10
_CURRENCY = re.compile(r"[$€£₽]|(?<=[\d ])руб\b\.?")
_NAMED = re.compile(r"[^\W\d][^\t:]*[\t:]\s*(\d[\d .,\u00a0]*)|[^\W\d]\D* (\d[\d.,]*)")


class NumberListField(Field):
    """Numbers as a repeated parameter, or pasted as a column or a line."""

    template_name = "fields/textarea.html"
    longest = 20_000
    absent = ()

    def __init__(self, label: Text, most: int, **options: Unpack[Options]) -> None:
        super().__init__(label, **options)
        self.most, self.each = most, NumberField("")

    def typed(self, texts: list[str]) -> str:
        return "\n".join(texts)

    def check_once(self, texts: list[str]) -> None:
        pass

    def parse(self, text: str) -> tuple[Fraction, ...]:
        rows = [row.strip() for row in _CURRENCY.sub("", text).splitlines() if row.strip()]
        rows = [self._without_label(row) for row in rows] if len(rows) > 1 else rows
        lines = [line.strip(" ,") for row in rows for line in re.split(r"[;\t]|, ", row) if line.strip(" ,")]
        texts = [part for line in lines for part in self._split(line, alone=len(lines) == 1)]
        if len(texts) > self.most:
            message = _("There are %(count)s values here, and the limit is %(most)s.")
            raise refusal(message % {"count": len(texts), "most": self.most})
        return tuple(map(self._number, texts or [text]))

    def _without_label(self, row: str) -> str:
        """A row of a lobby's table, such as «1. 500» or a name and a stack."""
        row = re.sub(r"^\d+[.)]\s+", "", row)
        if named := _NAMED.fullmatch(row[:200]):
            return named[1] or named[2]
        if "\t" in row:
            raise fault(_("%(text)s has several columns. Paste just the one with the numbers."), row)
        return row

    def _number(self, text: str) -> Fraction:
        if MAYBE_THOUSANDS.fullmatch(text) and ("," in text or text.endswith("0")):
            raise thousands_question(text)
        return Fraction(self.each.parse(text.removesuffix("%")))

    def _split(self, line: str, alone: bool) -> list[str]:
        """In a column «12 500» is one number. On a lone line spaces separate, unless there is a group like 000."""
        line = re.sub(r"\s+%", "%", line)
        if re.search(r"[ ,]0\d\d", line) or (not alone and self._is_number(line)):
            return [line]
        if line.count("/") > 1:
            return line.split("/")
        if " " in line:
            return line.split()
        return line.split(",") if line.count(",") > 1 or re.search(r"\d{3},\d{4}", line) else [line]

    def _is_number(self, text: str) -> bool:
        try:
            self.each.read(text.removesuffix("%"))
        except ValidationError:
            return False
        return True

    def write(self, value: tuple[Fraction, ...]) -> list[str]:
        return [self.each.write(each) for each in value]

    def reading(self, value: tuple[Fraction, ...], text: str) -> str:
        shown = "; ".join([*(number(each, 4) for each in value[:MOST_SHOWN]), *["…"] * (len(value) > MOST_SHOWN)])
        facts = {"values": shown, "count": len(value), "sum": number(sum(value))}
        return _("%(values)s — values: %(count)s, sum %(sum)s.") % facts
