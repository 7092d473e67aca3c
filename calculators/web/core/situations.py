"""A calculation's inputs in words, for a link's preview and for an embed with no form.

A calculator's `situation` is a pattern, such as "Pot {pot}, call {call}[, equity {equity}]":

- `{name}` is a field's value in words, one of `situation_facts`, or a number or text of the result or the figures;
- `{tries:try|tries}` adds a noun in the plural form that the number takes, of which Russian has three;
- `{street:lower}` starts a name with a small letter, and `{need:any}` joins a field's rows with "or";
- a part in brackets is left out unless the first name in it was given: it is filled in, in use, and not the default.

Whatever else was given follows under its label, so a pattern may be short, or absent, and still hide no input.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from typing import Any

from django.utils.translation import gettext as _

from calculators.web.core.calculator import Calculator, Context
from calculators.web.core.forms import CalculatorForm
from calculators.web.fields import SwitchField
from calculators.web.text.formats import number
from calculators.web.text.phrases import shortened, with_noun

_NAME = re.compile(r"\{([\w.]+)(?::([^}]+))?\}")
_OPTIONAL = re.compile(r"\[([^\]]*)\]")
LONGEST_VALUE, LONGEST_SITUATION = 110, 300


@dataclass(frozen=True)
class Fact:
    words: str
    value: Any = None
    is_given: bool = True


def situation_of(calculator: Calculator[Any], context: Context) -> str:
    """Of a calculation that has its answer in `context`."""
    form, pattern = calculator.form, str(calculator.situation)
    own = calculator.situation_facts(context["result"])
    facts = _of_fields(form) | {name: _of_value(value) for name, value in own.items()}
    named = [name for name, _forms in _NAME.findall(pattern)]
    facts |= {name: _of_value(_look_up(name, context)) for name in named if name not in facts}

    kept = _OPTIONAL.sub(lambda part: part[1] if facts[_NAME.findall(part[1])[0][0]].is_given else "", pattern)
    said = _NAME.sub(lambda found: _worded(facts[found[1]], found[2]), kept).lstrip(",;:. ")
    rest = _labelled(form, facts, {*calculator.restated, *dict(_NAME.findall(kept))})
    whole = "; ".join(filter(None, [said, *rest]))
    return shortened(whole[:1].upper() + whole[1:], LONGEST_SITUATION)


def _of_fields(form: CalculatorForm) -> dict[str, Fact]:
    """A private form's fields say nothing."""
    facts = {}
    for name, field in form.own_fields.items():
        value = form.cleaned_data.get(name)
        words = "" if form.is_private or value in (None, (), "") else field.in_words(value)
        is_given = bool(words) and name not in form.unused and form.canonical.get(name) != field.default
        facts[name] = Fact(words, value, is_given)
    return facts


def _look_up(path: str, context: Context) -> Any:
    first, *attributes = path.split(".")
    return reduce(getattr, attributes, context[first])


def _of_value(value: Any) -> Fact:
    return Fact(number(value) if isinstance(value, (int, float, Fraction)) else str(value), value, bool(value))


def _worded(fact: Fact, forms: str | None) -> str:
    words = shortened(fact.words, LONGEST_VALUE)
    if forms == "any":
        return words.replace("; ", " {} ".format(_("or")))
    if forms == "lower":
        return _in_lower_case(words)
    return with_noun(words, fact.value, forms) if forms else words


def _labelled(form: CalculatorForm, facts: Mapping[str, Fact], said: set[str]) -> Iterator[str]:
    for name, field in form.own_fields.items():
        if facts[name].is_given and name not in said:
            label = _in_lower_case(str(field.label))
            yield label if isinstance(field, SwitchField) else f"{label}: {_worded(facts[name], None)}"


def _in_lower_case(label: str) -> str:
    """An abbreviation keeps its capitals."""
    return label[:1].lower() + label[1:] if label[1:2].islower() or label[1:2] == " " else label
