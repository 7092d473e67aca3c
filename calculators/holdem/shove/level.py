"""The blind level and the antes, as a table or a lobby writes them."""

import re
from fractions import Fraction
from typing import NamedTuple

from django.utils.translation import gettext as _

from calculators.web.fields import Choice, Field, NumberField, Question
from calculators.web.lobby.amounts import AMOUNT, SINGLE_WORD_AMOUNT, Amount
from calculators.web.text.codes import Code
from calculators.web.text.formats import number
from calculators.web.text.reading import fault, quoted, write_number

_LEVEL_NUMBER = re.compile(r"(level|lvl|уровень|ур\.?) ?#?(\d{1,2}|[ivxl]+)\b(?! ?[/.,]\d)", re.IGNORECASE)
_BETWEEN = re.compile(r"(?<=\w) ?[-–—+\\] ?(?=\W?\d)")
_OF_BIG_BLIND = re.compile(r"(.*\d) ?(%|bb|бб)", re.IGNORECASE)


class Level(NamedTuple):
    small: Fraction
    big: Fraction


IN_BIG_BLINDS = Level(Fraction(1, 2), Fraction(1))


class LevelField(Field[Level | None]):
    def parse(self, text: str) -> Level:
        amounts = _amounts(_BETWEEN.sub("/", _LEVEL_NUMBER.sub("", " ".join(text.split()))))
        if not 1 <= len(amounts) <= 3:
            raise fault(_("%(text)s: give the blinds as in 400/800, or the big blind alone."), text)
        level = Level(*amounts[:2]) if len(amounts) > 1 else Level(amounts[0] / 2, amounts[0])
        NumberField("", above=True).check_limits(level.big, text)
        if level.small > level.big:
            raise fault(_("%(text)s: the small blind goes first, and is not above the big one."), text, Code.CONFLICT)
        if len(amounts) == 3:
            raise self._whose_ante(level, amounts[2], text)
        return level

    def _whose_ante(self, level: Level, amount: Fraction, text: str) -> Question:
        blinds, ante = self.write(level), write_number(amount)
        return Question(
            _("%(text)s: who posts the ante of %(ante)s?") % {"text": quoted(text), "ante": number(amount)},
            Choice(_("Every player"), blinds, ante=ante, bb_ante="0"),
            Choice(_("The big blind, for the table"), blinds, ante="0", bb_ante=ante),
        )

    def write(self, value: Level) -> str:
        return "/".join(map(write_number, value))

    def accepts(self) -> str:
        return _("The blinds, such as 400/800, or the big blind alone. With it, stacks and antes are in chips.")

    def reading(self, value: Level, text: str) -> str:
        facts = {"small": number(value.small), "big": number(value.big)}
        return _("Blinds of %(small)s and %(big)s. Stacks and antes are read as chips.") % facts


def _amounts(text: str) -> list[Fraction]:
    """«400 800» is a level, and «1 200» a big blind."""
    spaced, apart = (_values(list(map(Amount.of, each.finditer(text)))) for each in (AMOUNT, SINGLE_WORD_AMOUNT))
    return apart if len(apart) > 1 and apart[0] <= apart[1] <= 3 * apart[0] else spaced


def _values(amounts: list[Amount]) -> list[Fraction]:
    """In «1/2k» both blinds are thousands, and in «500/1k» only the big one."""
    values = [amount.value(thousands=not amount.digits.startswith("0")) for amount in amounts]
    if len(values) > 1 and not amounts[0].power and (small := values[0] * 10 ** amounts[1].power) <= values[1]:
        values[0] = small
    return values


class InBigBlinds(Fraction):
    pass


class AnteField(NumberField):
    """In the unit of the stacks, unless it is marked as a part of the big blind: 12.5% or 1 bb."""

    inputmode = "text"

    def read(self, text: str) -> Fraction:
        if not (marked := _OF_BIG_BLIND.fullmatch(text)):
            return super().read(text)
        return InBigBlinds(super().read(marked[1]) / (100 if marked[2] == "%" else 1))

    def write(self, value: int | Fraction) -> str:
        return super().write(value) + "bb" * isinstance(value, InBigBlinds)

    def reading(self, value: int | Fraction, text: str) -> str:
        return "= " + _("%s bb") % number(value, 4) if isinstance(value, InBigBlinds) else super().reading(value, text)

    def accepts(self) -> str:
        return _("In the unit of the stacks, or as a part of the big blind: 12.5% or 1bb.")

    def in_words(self, value: int | Fraction) -> str:
        return _("%s bb") % number(value, 4) if isinstance(value, InBigBlinds) else super().in_words(value)
