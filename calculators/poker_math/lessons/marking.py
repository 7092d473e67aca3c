"""Reading a student's answer, and saying whether it is close enough for the table."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction
from functools import partial
from typing import Any

from django.utils.translation import gettext as _

from calculators.poker_math.fields import BUY_INS
from calculators.poker_math.lessons.spoken import as_figures
from calculators.web.fields import ChoiceField, NumberField
from calculators.web.fields.numbers import LARGEST
from calculators.web.text import formats
from calculators.web.text.doubts import Text
from calculators.web.text.reading import (
    BARE_NUMBER,
    Odds,
    as_thousands,
    doubtful_numbers,
    fault,
    read_chance,
    read_number,
)

EXACT_SHARE = Fraction(1, 10)  # of the tolerance
_SPLIT = re.compile(r"([1-9][05]) ?(?:/|на) ?([1-9][05])")
_SIDES = re.compile(r"(.+?) ?(?:к|to|:) ?(.+)", re.IGNORECASE)
_AMOUNT = NumberField("", -LARGEST)


class Verdict(StrEnum):
    EXACT = auto()
    CLOSE = auto()
    WRONG = auto()


class Marking:
    options: Mapping[str, Text] = {}  # if the student chooses rather than types

    @property
    def hint(self) -> str:
        return ""

    def readings(self, text: str) -> list[Any]:
        """What the text may mean. Raises a ValidationError if it means nothing."""
        raise NotImplementedError

    def tolerance(self, truth: Any) -> Fraction:
        return Fraction(0)

    def show(self, value: Any) -> str:
        raise NotImplementedError

    def show_bound(self, value: Any, up: bool) -> str:
        """Rounded so that it passes when it is typed back."""
        return formats.rounded_towards(value, up, 1)

    def mark(self, text: str, truth: Any) -> tuple[Any, Verdict]:
        """With the reading that was marked. A notation with two usual meanings gets the one nearer the truth."""
        given = min(self.readings(as_figures(text)), key=lambda each: abs(each - truth))
        error, allowed = abs(given - truth), self.tolerance(truth)
        if error > allowed or given * truth < 0:
            return given, Verdict.WRONG
        return given, Verdict.EXACT if error <= EXACT_SHARE * allowed else Verdict.CLOSE


@dataclass(frozen=True)
class Amount(Marking):
    """Within a percentage of the truth, or within `slack` if that is more. The sign must be right."""

    within: int = 10
    slack: float = 0
    to_one: bool = False  # the answer is the first side of odds
    buy_in: int = 0  # in the answer's unit, if it may be given in buy-ins
    shown: Callable[[formats.Number], str] = formats.number  # as the calculator rounds it

    def readings(self, text: str) -> list[Fraction]:
        if "%" in text:
            raise fault(_("%(text)s: the answer here is a number, not a percentage."), text)
        if self.buy_in and (count := BUY_INS.sub("", text)) not in (text, ""):
            return [self.buy_in * each for each in self.readings(count)]
        if self.to_one and (sides := _SIDES.fullmatch(text)) and read_number(sides[2]):
            first, second = read_number(sides[1]), read_number(sides[2])
            return [first / second, second] if first == 1 else [first / second]
        if doubtful_numbers(text) and BARE_NUMBER.fullmatch(text):
            return [read_number(text), read_number(as_thousands(text))]
        return [_AMOUNT.clean(text)]

    def tolerance(self, truth: formats.Number) -> Fraction:
        return max(abs(Fraction(truth)) * self.within / 100, Fraction(self.slack))

    def show(self, value: formats.Number) -> str:
        return self.shown(value)


@dataclass(frozen=True)
class Chance(Marking):
    """Within so many percentage points, and near the ends within a part of the chance or of its complement."""

    points: float = 2
    part: Fraction = Fraction(1, 5)

    @property
    def hint(self) -> str:
        return _("As you like: 40%, 0.4, 2/5, 2 in 5, or 3 to 2 against.")

    def readings(self, text: str) -> list[Fraction]:
        if (split := _SPLIT.fullmatch(text)) and int(split[1]) + int(split[2]) == 100:
            return [Fraction(int(split[1]), 100)]
        chance = read_chance(text, Odds.AGAINST)
        if BARE_NUMBER.fullmatch(f"0{text}"):
            return [chance, 100 * chance] if 100 * chance < 2 else [chance]
        is_odds_for = re.match(r"1 ?(?:к|k|to|:)", text, re.IGNORECASE)  # «1 к 3» is said for either side
        return [chance, 1 - chance] if is_odds_for else [chance]

    def tolerance(self, truth: formats.Number) -> Fraction:
        return min(Fraction(self.points) / 100, self.part * Fraction(min(truth, 1 - truth)))

    def show(self, value: formats.Number) -> str:
        return formats.percent(value)

    def show_bound(self, value: formats.Number, up: bool) -> str:
        return formats.with_percent_sign(formats.rounded_towards(100 * value, up, 1))


class InPercent(Chance):
    """For a question that gives the odds, which are then no answer."""

    @property
    def hint(self) -> str:
        return ""

    def readings(self, text: str) -> list[Fraction]:
        readings = super().readings(text)
        if _SIDES.fullmatch(text):
            raise fault(_("%(text)s is odds. Turn them into a percentage."), text)
        return readings


class PotShare(Chance):
    """A bet's size, which may be more than the pot."""

    @property
    def hint(self) -> str:
        return _("A share of the pot: 75%, 0.75 or 3/4.")

    def readings(self, text: str) -> list[Fraction]:
        """«1:2» is half the pot, and no odds."""
        return [read_chance(text, Odds.SHARE)] if _SIDES.fullmatch(text) else super().readings(text)

    def tolerance(self, truth: formats.Number) -> Fraction:
        return Fraction(truth) / 10

    def show(self, value: formats.Number) -> str:
        return formats.ratio(value)


class OneOf(Marking):
    def __init__(self, options: Mapping[str, Text]) -> None:
        self.options = options

    def mark(self, text: str, truth: str) -> tuple[str, Verdict]:
        given = ChoiceField("", self.options).clean(text)
        return given, Verdict.EXACT if given == truth else Verdict.WRONG

    def show(self, value: str) -> str:
        return str(self.options[value])


COUNT, AMOUNT, CHANCE = Amount(within=0), Amount(), Chance()
EV = Amount(slack=0.5)
UP = partial(formats.rounded_towards, up=True)
BY_THE_RULE = Chance(points=3.5)  # what the rule of 2 and 4 can be out by, up to twelve outs
BY_FEEL = Chance(points=5, part=Fraction(1, 3))
