"""The functions of an entry, a pool or a table, as changes to the size of each stack."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from calculators.engine.loot.tree import MAX_AMOUNT
from calculators.loot.chests.minecraft.amounts import Amount, added, between, clamped, mixed, successes
from calculators.loot.chests.minecraft.budget import Budget
from calculators.loot.chests.minecraft.conditions import CONDITION_KEYS, chance_to_apply
from calculators.loot.chests.minecraft.nodes import NAMESPACE, Node
from calculators.loot.chests.minecraft.notes import Topic
from calculators.loot.chests.minecraft.providers import check_order, read_amount, read_chance, read_whole

FUNCTION_KEYS = {"functions", "modifier"}
_COMMON_KEYS = {"function", "type", *CONDITION_KEYS}
_BONUSES = {"looting_enchant", "enchanted_count_increase", "explosion_decay"}

Rule = Callable[[Amount], Amount]


class Change(NamedTuple):
    name: str
    chance: Fraction
    rule: Rule


Changes = tuple[Change, ...]


def read_changes(node: Node) -> Changes:
    changes = []
    for function in (each for key in ("functions", "modifier") if key in node for each in node.parts(key, "function")):
        kind, chance = function.kind("function"), chance_to_apply(function, is_function=True)
        if (rule := _rule(function, kind)) and chance:
            changes.append(Change(kind, chance, rule))
    return tuple(changes)


def changed(changes: Iterable[Change], budget: Budget, amount: Amount) -> Amount:
    for _name, chance, rule in changes:
        budget.spend(1)
        amount = rule(amount) if chance == 1 else mixed([(rule(amount), chance), (amount, 1 - chance)], budget)
    return amount


def _rule(function: Node, kind: str) -> Rule | None:
    match kind:
        case "set_count":
            function.only({*_COMMON_KEYS, "count", "add"})
            count = read_amount(function, "count")
            return _adding(count, function) if function.flag("add") else _setting(count, function)
        case "limit_count":
            function.only({*_COMMON_KEYS, "limit"})
            return _limiting(function)
        case "discard":
            return _setting(between(0, 0), function)
        case "sequence":
            return partial(changed, read_changes(function), function.reading.budget)
        case "apply_bonus":
            function.note(Topic.BONUSES_LEFT_OUT, kind)
            return _bonus_without_fortune(function)
        case "reference":
            kind = function.text("name").removeprefix(NAMESPACE)
    function.note(Topic.BONUSES_LEFT_OUT if kind in _BONUSES else Topic.FUNCTIONS_LEFT_OUT, kind)
    return None


def _setting(count: Amount, function: Node) -> Rule:
    stack = clamped(count, 0, None, function.reading.budget)
    return lambda _before: stack


def _adding(count: Amount, function: Node) -> Rule:
    budget = function.reading.budget
    return lambda before: clamped(added(before, count, budget), 0, None, budget)


def _limiting(function: Node) -> Rule:
    if isinstance(function.value("limit"), dict):
        limit = function.child("limit")
        limit.only({"min", "max"})
        low, high = _bound(limit, "min", 0), _bound(limit, "max", MAX_AMOUNT)
        if "min" in limit:
            check_order(limit, "limit", low, high)
    else:
        low = high = _bound(function, "limit", 0)
    return lambda before: clamped(before, max(low, 0), max(high, 0), function.reading.budget)


def _bound(limit: Node, key: str, default: int) -> int:
    bound = read_amount(limit, key, float(default))
    widest = bound.most if key == "max" else bound.least
    if bound.least != bound.most:
        limit.note(Topic.NUMBERS_ASSUMED, f"limit_count {key}: {bound.least}–{bound.most} → {widest}")
    return widest


def _bonus_without_fortune(function: Node) -> Rule | None:
    """Only one formula gives anything at level 0: that of seeds and carrots."""
    if function.text("formula").removeprefix(NAMESPACE) != "binomial_with_bonus_count":
        return None
    parameters = function.child("parameters")
    return _adding(successes(read_whole(parameters, "extra"), read_chance(parameters, "probability")), function)
