"""Realistic numbers for problems. A link to problems lives for years, so these lists and their order don't change."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import product
from typing import Any

from django.utils.translation import gettext_lazy as _

from calculators.poker_math.lessons.lesson import Facts
from calculators.web.text.doubts import Text

_POTS = (12, 18, 24, 36, 48, 60, 90, 120)
_SIZES = [Fraction(size) for size in ("1/4", "1/3", "1/2", "2/3", "3/4", "1", "3/2")]
BETS: list[Facts] = [{"pot": pot, "bet": int(pot * size)} for pot in _POTS for size in _SIZES if pot * size % 1 == 0]
CALLS: list[Facts] = [{"before": each["pot"], "pot": each["pot"] + each["bet"], "call": each["bet"]} for each in BETS]


def every(*spots: Iterable[Facts], **choices: Iterable[Any]) -> list[Facts]:
    """Each way to take one from each list of spots, and one value for each name."""
    lists = [*spots, *([{name: value} for value in values] for name, values in choices.items())]
    return [{name: value for part in parts for name, value in part.items()} for parts in product(*lists)]


def table(names: str, *rows: str) -> list[Facts]:
    """Cards and ranges, with a space between the columns."""
    return [dict(zip(names.split(), row.split(), strict=True)) for row in rows]


def pot_sized(*percents: int, facing: bool = False, **more: Any) -> list[tuple[Text, Facts]]:
    """Benchmarks for bets of these percentages of the pot. `facing` is for a topic that takes the call."""
    label = _("A bet of {size:ratio} of the pot")
    amounts = [{"pot": 100 + bet, "call": bet} if facing else {"pot": 100, "bet": bet} for bet in percents]
    return [(label, {"size": Fraction(bet, 100), **own, **more}) for bet, own in zip(percents, amounts, strict=True)]
