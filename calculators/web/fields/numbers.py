import re
from decimal import Decimal
from fractions import Fraction
from typing import Any, Unpack

from django.core.exceptions import ValidationError
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from calculators.web.fields.base import Field, Options, Text, Value
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Caution, Choice, Question
from calculators.web.text.formats import Figure, number, percent
from calculators.web.text.reading import (
    LONGEST_NUMBER,
    Odds,
    as_decimals,
    as_thousands,
    doubtful_numbers,
    fault,
    is_grouped_here,
    quoted,
    read_chance,
    read_number,
    thousands_question,
    write_chance,
    write_number,
)

Bound = int | Fraction
LARGEST = 10**12
SMALLEST = Fraction(1, 10**12)
_CURRENCY = re.compile(r"^[$€£₽]|[$€£₽]$|(?<=[0-9 ])(?:руб(?:лей|ля|ль)?|р|rub|usdt?|eur|евро)\.?$", re.IGNORECASE)
_ABBREVIATED = re.compile(r"([0-9][0-9., ]{0,20}?) ?(?:(k|к|тыс\.?)|m|м|млн)", re.IGNORECASE)
_SPLIT = re.compile(r"(?P<own>[1-9]?[05]) ?(?P<sign>[/:]|на) ?(?P<rest>[1-9]?[05])", re.IGNORECASE)
_SIDES = re.compile(r"[0-9]\s*(/|:|из|in|к|to)\s*[0-9]", re.IGNORECASE)  # of a fraction or of odds
_ONE_TO_MANY = re.compile(r"1 ?(?:к|k|to|:) ?[0-9.,]+", re.IGNORECASE)
_SIGNS = {"р": "₽", "r": "₽", "u": "$", "e": "€", "е": "€"}  # by the first letter of a currency's name


def currency_in(text: str) -> str:
    """Its sign, or nothing."""
    named = _CURRENCY.search(text.strip())
    return _SIGNS.get(named[0][0].lower(), named[0]) if named else ""


class NumericField(Field[Value]):
    """A number from `least` to `most`. With `above` or `below`, that end is left out."""

    inputmode = "decimal"
    json_types: tuple[str, ...] = ("number", "string")
    scale = 1  # what a plain number is divided by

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
        short = _ABBREVIATED.fullmatch(text)
        return read_number(short[1]) * (10**3 if short[2] else 10**6) if short else read_number(text)

    def show(self, value: Bound) -> Figure:
        return number(value, 6)

    def settled(self, text: str) -> str:
        """Without the field's unit, and with 1,500 respelled where it is plainly thousands."""
        is_money, text = bool(_CURRENCY.search(text.strip())), self._without_unit(text.strip())
        if is_money and not _SIDES.search(text):
            return as_thousands(text)  # money has two decimals
        doubtful = doubtful_numbers(text)
        if doubtful and all(map(is_grouped_here, doubtful)):
            return as_thousands(text)
        if doubtful and _SIDES.search(text):
            if all(each.endswith("00") for each in doubtful):  # nobody means 1/4 by 1/4,000
                return as_thousands(text)
            raise thousands_question(doubtful[0], as_thousands(text), as_decimals(text))
        return text

    def _without_unit(self, text: str) -> str:
        """A field with no unit takes money. One with a unit takes that alone, in either language."""
        if not self.unit:
            return _CURRENCY.sub("", text).strip()
        if _CURRENCY.search(text):
            raise fault(_("%(text)s is money, and this field counts in %(unit)s."), text, unit=self.unit)
        unit = str(self.unit).replace("бб", "bb")
        start = text.lower().replace("бб", "bb").removesuffix(unit)
        return text if unit == "%" or not start else text[: len(start)].strip()

    def checked(self, text: str) -> Fraction:
        value = self.read(self.settled(text))
        self.check_limits(value, text)
        return value

    def check_limits(self, value: Fraction, text: str) -> None:
        if value < self.least or (self.above and value == self.least):
            message = (
                _("%(text)s: the value must be above %(limit)s.")
                if self.above
                else _("%(text)s: the value can't be less than %(limit)s.")
            )
            raise fault(message, text, Code.OUT_OF_RANGE, limit=self.show(self.least))
        if value > self.most or (self.below and value == self.most):
            message = (
                _("%(text)s: the value must be below %(limit)s.")
                if self.below
                else _("%(text)s: the value can't be more than %(limit)s.")
            )
            raise fault(message, text, Code.OUT_OF_RANGE, limit=self.show(self.most))
        if 0 < abs(value) < SMALLEST:
            message = _("%(text)s is too close to zero: the limit is %(limit)s.")
            raise fault(message, text, Code.OUT_OF_RANGE, limit=self.show(SMALLEST))
        if len(self.write(value)) > LONGEST_NUMBER:
            raise fault(_("%(text)s has too many digits."), text, Code.OVER_LIMIT)

    def write(self, value: Bound) -> str:
        return write_number(Fraction(value))

    def accepts(self) -> str:
        if self.unit:
            return _("A number (%s).") % self.unit
        return _("In chips, money or blinds, as long as all amounts are alike.")

    def schema(self) -> dict[str, Any]:
        least, most = (self.scale * bound for bound in (self.least, self.most))
        return super().schema() | {
            "exclusiveMinimum" if self.above else "minimum": int(least) if least == int(least) else float(least),
            "exclusiveMaximum" if self.below else "maximum": int(most) if most == int(most) else float(most),
        }

    def localise(self, text: str) -> str:
        return text.replace(".", ",") if get_language() == "ru" else text

    def reading(self, value: Bound, text: str) -> str:
        if text.isdecimal() and text[0] != "0":
            return ""
        shown = self.show(value)
        plain = "".join(text.replace("-", "−").split()).rstrip("%")
        is_as_shown = "".join(shown.split()).rstrip("%") in (plain, self.localise(plain))
        return "" if is_as_shown and not doubtful_numbers(text) else f"{'≈' if shown.rounded else '='} {shown}"

    def cautions(self, value: Bound, text: str) -> list[Caution]:
        """A lone 1,500 is a decimal. 1.125 is how links spell one, so that needs no word."""
        text = self.settled(text)
        if not doubtful_numbers(text) or text == self.write(value) or not self._accepts(as_thousands(text)):
            return []
        facts = {"label": self.label, "text": quoted(text), "value": self.show(value)}
        message = _("%(label)s: %(text)s is read as the decimal %(value)s.") % facts
        thousands = Choice(_("Thousands: %s") % as_thousands(text), as_thousands(text))
        return [Caution("decimal_or_thousands", message, [thousands])]

    def _accepts(self, text: str) -> bool:
        try:
            self.parse(text)
        except ValidationError:
            return False
        return True

    def in_words(self, value: Bound) -> str:
        shown = self.show(value)
        return f"{shown}\u00a0{self.unit}" if self.unit else shown


class NumberField(NumericField[Fraction]):
    def parse(self, text: str) -> Fraction:
        return self.checked(text)


class MeasureField(NumberField):
    """A number that is no amount of chips or money. Its label names its unit."""

    def accepts(self) -> str:
        return _("A number.")


class CountField(NumericField[int]):
    inputmode = "numeric"
    json_types = ("integer", "string")

    def accepts(self) -> str:
        return _("A whole number.")

    def parse(self, text: str) -> int:
        value = self.checked(text)
        if value.denominator != 1:
            raise fault(_("%(text)s is not a whole number."), text, Code.OUT_OF_RANGE)
        return int(value)

    def settled(self, text: str) -> str:
        """A count has no decimals, so 1,500 is thousands. 1,000 could still be a spreadsheet's 1."""
        text = super().settled(text)
        doubtful = doubtful_numbers(text)
        if doubtful and doubtful[0].endswith("000") and self._accepts(as_thousands(text)):
            raise thousands_question(doubtful[0], as_thousands(text), as_decimals(text))
        return as_thousands(text)


class SmallCountField(CountField):
    """A count with so few values that each gets a button."""

    template_name = "fields/buttons.html"

    @property
    def choices(self) -> list[tuple[str, str]]:
        return [(str(count), str(count)) for count in range(int(self.least), int(self.most) + 1)]


class ChanceField(NumberField):
    inputmode = "text"  # «1/128» and «1 из 128» need more than a keypad
    scale = 100

    def __init__(
        self, label: Text, odds: Odds, *, above: bool = False, below: bool = False, **options: Unpack[Options]
    ) -> None:
        options.setdefault("unit", "%")
        super().__init__(label, 0, 1, above=above, below=below, **options)
        self.odds = odds

    def read(self, text: str) -> Fraction:
        split = _SPLIT.fullmatch(text)
        if split and int(split["own"]) + int(split["rest"]) == 100:
            return self._read_split(text, split)
        return read_chance(text, self.odds)

    def _read_split(self, text: str, split: re.Match[str]) -> Fraction:
        """«60/40» is how people say 60%. A link spells a fraction in its lowest terms, so it is never one of these."""
        own, rest = int(split["own"]), int(split["rest"])
        if own == rest or split["sign"].lower() == "на":
            return Fraction(own, 100)
        as_written = read_chance(text, self.odds)
        if split["sign"] == ":" and self.odds is Odds.AGAINST:
            return as_written
        readings = [chance for chance in (Fraction(own, 100), as_written) if chance <= 1]
        message = _("%s: is it one side's chance against the other's, or a fraction?") % quoted(text)
        raise Question(message, *(Choice(percent(chance), write_chance(chance)) for chance in readings))

    def show(self, value: Bound) -> Figure:
        return percent(value, 4)

    def write(self, value: Bound) -> str:
        return write_chance(Fraction(value))

    def accepts(self) -> str:
        usual = _('A plain number is a percentage: 30 is 30%. A string may also be "30%", "3/10" or "3 in 10".')
        return usual + " " + _('"4:1" is odds against: 20%.') if self.odds is Odds.AGAINST else usual

    def cautions(self, value: Bound, text: str) -> list[Caution]:
        """People say «1 к 3» of either side, and odds against make it 75%."""
        if self.odds is not Odds.AGAINST or 2 * value <= 1 or not _ONE_TO_MANY.fullmatch(text.strip()):
            return super().cautions(value, text)
        facts = {"label": self.label, "text": quoted(text), "value": percent(value)}
        message = _("%(label)s: %(text)s is read as odds against, which is %(value)s.") % facts
        return [Caution("odds_against", message, [Choice(_("I meant %s") % percent(1 - value), self.write(1 - value))])]

    def number_cautions(self, number: Decimal) -> list[Caution]:
        """A result's probabilities run from 0 to 1, so a program may well send one back."""
        if not (number.is_finite() and 0 < number < 1 and number.adjusted() > -LONGEST_NUMBER):
            return []
        message = _("%(label)s: a plain number is a percentage, so this is %(read)s%%. For %(other)s%% send %(other)s.")
        facts = {"label": self.label, "read": f"{number.normalize():f}", "other": f"{(100 * number).normalize():f}"}
        return [Caution("percent_scale", message % facts)]

    def reading(self, value: Bound, text: str) -> str:
        if 0 < value < Fraction(1, 100) and set(text) <= set("0123456789.,"):
            return _("A bare number is a percentage: %s.") % self.show(value)
        return super().reading(value, text)

    def in_words(self, value: Bound) -> str:
        """A chance with no exact percentage stays the fraction that it is."""
        shown = self.show(value)
        if shown.rounded and "/" in (written := self.write(value)):
            return written
        return shown if self.unit in ("%", "") else f"{number(100 * value, 4)}\u00a0{self.unit}"
