import re
from fractions import Fraction
from typing import Unpack

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.web.fields.base import Field, Options, Text
from calculators.web.fields.numbers import NumberField
from calculators.web.formats import number

MOST_SHOWN = 10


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
        lines = [line.strip().rstrip(",") for line in re.split(r"[\r\n;\t]|, ", text) if line.strip(" ,")]
        texts = [part for line in lines for part in self._split(line, alone=len(lines) == 1)]
        if len(texts) > self.most:
            message = _("There are %(count)s values here, and the limit is %(most)s.")
            raise ValidationError(message % {"count": len(texts), "most": self.most}, code="invalid")
        return tuple(Fraction(self.each.parse(part.removesuffix("%"))) for part in texts or [text])

    def _split(self, line: str, alone: bool) -> list[str]:
        """In a column «12 500» is one number. On a lone line spaces separate, unless there is a group like 000."""
        line = re.sub(r"\s+%", "%", line)
        if re.search(r"[ ,]0\d\d", line) or (not alone and self._is_number(line)):
            return [line]
        if " " in line:
            return line.split()
        return line.split(",") if line.count(",") > 1 or re.search(r",\d{4}", line) else [line]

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
