from fractions import Fraction
from typing import Unpack

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from calculators.web.fields.base import Field, Options, Text
from calculators.web.formats import Figure, number, percent
from calculators.web.reading import (
    LONGEST_NUMBER,
    MAYBE_THOUSANDS,
    Odds,
    fault,
    read_chance,
    read_number,
    write_chance,
    write_number,
)

Bound = int | Fraction
LARGEST = 10**12
SMALLEST = Fraction(1, 10**12)


class NumberField(Field):
    """A Fraction from `least` to `most`. With `above` or `below`, that end is left out."""

    inputmode = "decimal"

    def __init__(
        self,
        label: Text,
        least: Bound = 0,
        most: Bound = LARGEST,
        *,
        above: bool = False,
        below: bool = False,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(label, **options)
        self.least, self.most, self.above, self.below = least, most, above, below
        if least < 0:
            self.inputmode = "text"  # a phone's decimal keypad has no minus

    def read(self, text: str) -> Fraction:
        return read_number(text)

    def show(self, value: Bound) -> Figure:
        return number(value, 6)

    def parse(self, text: str) -> Bound:
        value = self.read(text)
        if value < self.least or (self.above and value == self.least):
            message = (
                _("%(text)s: the value must be above %(limit)s.")
                if self.above
                else _("%(text)s: the value can't be less than %(limit)s.")
            )
            raise fault(message, text, limit=self.show(self.least))
        if value > self.most or (self.below and value == self.most):
            message = (
                _("%(text)s: the value must be below %(limit)s.")
                if self.below
                else _("%(text)s: the value can't be more than %(limit)s.")
            )
            raise fault(message, text, limit=self.show(self.most))
        if 0 < abs(value) < SMALLEST:
            message = _("%(text)s is too close to zero: the limit is %(limit)s.")
            raise fault(message, text, limit=self.show(SMALLEST))
        if len(self.write(value)) > LONGEST_NUMBER:
            raise fault(_("%(text)s has too many digits."), text)
        return value

    def write(self, value: Bound) -> str:
        return write_number(Fraction(value))

    def localise(self, text: str) -> str:
        return text.replace(".", ",") if get_language() == "ru" else text

    def reading(self, value: Bound, text: str) -> str:
        if text.isdecimal() and text[0] != "0":
            return ""
        shown = self.show(value)
        plain = "".join(text.replace("-", "−").split()).rstrip("%")
        if "".join(shown.split()).rstrip("%") in (plain, self.localise(plain)) and not MAYBE_THOUSANDS.fullmatch(text):
            return ""
        if MAYBE_THOUSANDS.fullmatch(text):
            return _("Read as the decimal %s. Separate thousands with a space.") % shown
        return f"{'≈' if shown.rounded else '='} {shown}"


class CountField(NumberField):
    inputmode = "numeric"

    def parse(self, text: str) -> int:
        if MAYBE_THOUSANDS.fullmatch(text):
            message = _("%(text)s may be a fraction or thousands. Write a whole number, as in 1000 or 1 000.")
            raise fault(message, text)
        value = super().parse(text)
        if value.denominator != 1:
            raise fault(_("%(text)s is not a whole number."), text)
        return int(value)


class SmallCountField(CountField):
    """A count with so few values that each gets a button."""

    template_name = "fields/buttons.html"

    @property
    def choices(self) -> list[tuple[str, str]]:
        return [(str(count), str(count)) for count in range(int(self.least), int(self.most) + 1)]


class ChanceField(NumberField):
    inputmode = "text"  # «1/128» and «1 из 128» need more than a keypad

    def __init__(
        self, label: Text, odds: Odds, *, above: bool = False, below: bool = False, **options: Unpack[Options]
    ) -> None:
        options.setdefault("unit", "%")
        super().__init__(label, 0, 1, above=above, below=below, **options)
        self.odds = odds

    def read(self, text: str) -> Fraction:
        return read_chance(text, self.odds)

    def show(self, value: Bound) -> Figure:
        return percent(value, 4)

    def write(self, value: Bound) -> str:
        return write_chance(Fraction(value))

    def reading(self, value: Bound, text: str) -> str:
        if 0 < value < Fraction(1, 100) and set(text) <= set("0123456789.,"):
            return _("A bare number is a percentage: %s.") % self.show(value)
        return "" if MAYBE_THOUSANDS.fullmatch(text) else super().reading(value, text)
