"""Wording with a calculator's figures in it: `{pot}` is an input, and `{required:percent}` is from the result."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from numbers import Real
from string import Formatter
from typing import Any

from calculators.engine.holdem.course.matchups import Term
from calculators.engine.holdem.ranges.model import HAND_NAMES, Range
from calculators.engine.holdem.ranges.parser import parse_range
from calculators.engine.playing_cards.deck import Cards
from calculators.engine.playing_cards.notation import parse_cards
from calculators.poker_math.lessons.lesson import Facts
from calculators.web.core.calculator import Declared
from calculators.web.text import formats
from calculators.web.text.card_names import card_signs
from calculators.web.text.doubts import Inputs, Text
from calculators.web.text.phrases import with_noun

FORMATS: dict[str, Callable[[Any], str]] = {
    "": partial(formats.number, places=1),
    "fine": formats.number,
    "whole": partial(formats.number, places=0),
    "up": partial(formats.rounded_towards, up=True),
    "whole_up": partial(formats.rounded_towards, up=True, places=0),
    "signed": partial(formats.signed, places=1),
    "percent": partial(formats.percent, places=1),
    "exact": formats.percent,
    "ratio": partial(formats.ratio, places=0),
    "points": lambda share: formats.number(100 * share, 1),
    "odds": partial(formats.odds, against=True),
    "one_in": lambda chance: formats.one_in(Fraction(1, round(1 / chance))),
}


def _cards(cards: str | Cards) -> str:
    return card_signs(parse_cards(cards) if isinstance(cards, str) else cards).replace(" ", "\u00a0")


def _sum_of_combos(hands: str | Range) -> str:
    """Pairs first: 3 (AA) + 6 (KK) + 3 (AKs)."""
    by_cell = (parse_range(hands).range if isinstance(hands, str) else hands).by_cell.tolist()
    held = sorted(zip(HAND_NAMES, by_cell, strict=True), key=lambda each: len(each[0]))
    return " + ".join(f"{formats.number(combos)}\u00a0({name})" for name, combos in held if combos)


def _products(terms: Sequence[Term]) -> str:
    return "; ".join(
        f"{each.hand}: {formats.number(each.combos)} × {formats.percent(each.equity, 1)}" for each in terms
    )


WORDS: dict[str, Callable[[Any], str]] = {
    "cards": _cards,
    "combos": _sum_of_combos,
    "products": _products,
    "lower": lambda name: str(name).lower(),
}


class Worked(Formatter):
    """A calculation from facts that the course itself declares."""

    def __init__(self, topic: Declared, facts: Facts, other: "Worked | None" = None) -> None:
        self.facts, self.other = facts, other
        self.inputs: Inputs = {name: _as_text(value) for name, value in facts.items() if name in topic.fields()}
        self.calculator = topic(self.inputs)
        self.result = self.calculator.attempt(self.calculator.compute)
        if self.result is None:
            raise ValueError(f"{topic.slug} refuses {self.inputs}: {self.calculator.form.errors.as_text()}")

    @property
    def address(self) -> str | None:
        return self.calculator.address(self.inputs)

    def tell(self, wording: Text) -> str:
        return self.format(str(wording))

    def value(self, path: str) -> Any:
        """From the result if it has the name, or else from the facts. A fact may stand for a mapping's key."""
        name, *steps = path.split(".")
        if name == "other" and self.other:
            return self.other.value(".".join(steps))
        found = getattr(self.result, name) if hasattr(self.result, name) else self._fact(name)
        for step in steps:
            key = self.facts.get(step, step) if isinstance(found, Mapping) else step
            found = found[int(key)] if str(key).isdigit() else getattr(found, key)
        return found

    def _fact(self, name: str) -> Any:
        """A number as the form read it, and cards or a range as they were written."""
        read = self.calculator.form.cleaned_data.get(name)
        return read if isinstance(read, Real) else self.facts[name]

    def get_field(self, field_name: str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> tuple[Any, str]:
        return self.value(field_name), field_name

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec in WORDS:
            return WORDS[format_spec](value)
        if "|" in format_spec:
            return with_noun(FORMATS[""](value), value, format_spec)
        if isinstance(value, list):
            return ", ".join(self.format_field(each, format_spec) for each in value)
        return FORMATS[format_spec](value) if isinstance(value, Real) else str(value).replace(",", ", ")


def _as_text(value: Any) -> str | list[str]:
    return list(map(str, value)) if isinstance(value, list) else str(value)
