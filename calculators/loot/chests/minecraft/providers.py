"""The game's number providers: a constant, a uniform range or a binomial."""

import math
from fractions import Fraction

from django.utils.translation import gettext as _

from calculators.engine.loot.tree import MAX_AMOUNT
from calculators.loot.chests.minecraft.amounts import Amount, between, each_value, mixed, successes
from calculators.loot.chests.minecraft.nodes import Node
from calculators.loot.chests.minecraft.notes import Topic
from calculators.web.text.codes import Code

_HALF = Fraction(1, 2)


def read_amount(node: Node, key: str, default: float | None = None) -> Amount:
    if not isinstance(node.value(key, default), dict):
        whole = _rounded(node, key, default, _HALF)
        return between(whole, whole)
    provider = node.child(key)
    match kind := provider.kind(default="uniform"):
        case "constant":
            provider.only({"type", "value"})
            return read_amount(provider, "value")
        case "uniform":
            return _uniform(provider, key)
        case "binomial":
            return _binomial(provider)
    node.note(Topic.NUMBERS_ASSUMED, f"{key}: {kind} → 1")
    return between(1, 1)


def read_whole(node: Node, key: str, default: float | None = None) -> int:
    """A plain number from 0 up, of which the game drops any fraction."""
    if (whole := _rounded(node, key, default, Fraction(0))) < 0:
        raise node.out_of_range(key, 0, MAX_AMOUNT)
    return whole


def read_chance(node: Node, key: str, default: float | None = None) -> Fraction:
    if isinstance(node.value(key, default), dict):
        return _provided_chance(node.child(key), key)
    number = node.number(key, default)
    if 0 <= number <= 1:
        return number
    node.note(Topic.NUMBERS_ASSUMED, f"{key}: {float(number):g} → {int(number > 1)}")
    return Fraction(number > 1)


def check_order(node: Node, key: str, low: Fraction | int, high: Fraction | int) -> None:
    if low > high:
        message = _("%(place)s: the range of %(text)s runs backwards, from %(low)s to %(high)s.")
        raise node.fault(message, key, Code.OUT_OF_RANGE, low=f"{float(low):.10g}", high=f"{float(high):.10g}")


def _rounded(node: Node, key: str, default: float | None, shift: Fraction) -> int:
    number = node.number(key, default)
    if number.denominator == 1:
        return number.numerator
    whole = math.floor(number + shift)
    node.note(Topic.NUMBERS_ROUNDED, f"{key}: {float(number):.10g} → {whole}")
    return whole


def _uniform(provider: Node, key: str) -> Amount:
    provider.only({"type", "min", "max"})
    low, high, budget = read_amount(provider, "min"), read_amount(provider, "max"), provider.reading.budget
    check_order(provider, key, low.least, high.most)
    if low.least == low.most and high.least == high.most:
        return between(low.least, high.most)
    starts, ends = each_value(low, budget), each_value(high, budget)
    cases = ((between(start, max(start, end)), chance * other) for start, chance in starts for end, other in ends)
    return mixed(cases, budget)


def _binomial(provider: Node) -> Amount:
    provider.only({"type", "n", "p"})
    times, chance, budget = read_amount(provider, "n"), read_chance(provider, "p"), provider.reading.budget
    if isinstance(provider.value("p"), dict) and provider.child("p").kind(default="uniform") == "uniform":
        provider.note(Topic.NUMBERS_ASSUMED, f"p: uniform → {float(chance):g}")  # the game draws it once for all trials
    if times.least == times.most:
        return successes(times.least, chance)
    return mixed(((successes(value, chance), share) for value, share in each_value(times, budget)), budget)


def _provided_chance(provider: Node, key: str) -> Fraction:
    match kind := provider.kind(default="uniform"):
        case "constant":
            provider.only({"type", "value"})
            return read_chance(provider, "value")
        case "uniform":
            provider.only({"type", "min", "max"})
            low, high = read_chance(provider, "min"), read_chance(provider, "max")
            check_order(provider, key, low, high)
            return (low + high) / 2
    provider.note(Topic.NUMBERS_ASSUMED, f"{key}: {kind} → 0")
    return Fraction(0)
