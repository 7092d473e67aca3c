"""The law of a whole number: of a pool's rolls, or of the size of a stack."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise
from math import comb
from typing import NamedTuple

from calculators.engine.loot.tree import Span
from calculators.loot.chests.minecraft.budget import Budget, bounded

Spread = list[tuple[Span, Fraction]]  # spans in rising order, each with its chance
CERTAIN = Fraction(1)
_STEPS_A_SPAN = 3


class Trials(NamedTuple):
    times: int
    chance: Fraction


class Amount(NamedTuple):
    """A number from `spread`, plus the successes in `trials`. Those stay apart since they need only one row each."""

    spread: Spread
    trials: tuple[Trials, ...] = ()

    @property
    def least(self) -> int:
        return self.spread[0][0].low

    @property
    def most(self) -> int:
        return self.spread[-1][0].high + sum(each.times for each in self.trials)


def between(low: int, high: int) -> Amount:
    return Amount([(Span(low, high), CERTAIN)])


def successes(times: int, chance: Fraction) -> Amount:
    if times <= 0 or not chance:
        return between(0, 0)
    return between(times, times) if chance == 1 else Amount(between(0, 0).spread, (Trials(times, chance),))


def added(first: Amount, second: Amount, budget: Budget) -> Amount:
    budget.spend(len(first.trials) + len(second.trials))
    return Amount(_convolved(first.spread, second.spread, budget), first.trials + second.trials)


def mixed(cases: Iterable[tuple[Amount, Fraction]], budget: Budget) -> Amount:
    pieces = [(span, share * chance) for amount, share in cases for span, chance in _whole_spread(amount, budget)]
    return Amount(_tidied(pieces, budget))


def clamped(amount: Amount, low: int, high: int | None, budget: Budget) -> Amount:
    high = max(low, amount.most) if high is None else high
    if low <= amount.least and amount.most <= high:
        return amount
    pieces = []
    for span, chance in _whole_spread(amount, budget):
        inside = Span(max(span.low, low), min(span.high, high))
        below, above = Span(span.low, min(span.high, low - 1)), Span(max(span.low, high + 1), span.high)
        for source, target in ((below, Span(low, low)), (inside, inside), (above, Span(high, high))):
            if _size(source) > 0:
                pieces.append((target, chance * _size(source) / _size(span)))
    return Amount(_tidied(pieces, budget))


def each_value(amount: Amount, budget: Budget) -> list[tuple[int, Fraction]]:
    spread = _whole_spread(amount, budget)
    budget.spend(sum(_size(span) for span, _chance in spread))
    return [(value, chance / _size(span)) for span, chance in spread for value in range(span.low, span.high + 1)]


def _size(span: Span) -> int:
    return span.high - span.low + 1


def _whole_spread(amount: Amount, budget: Budget) -> Spread:
    budget.spend(len(amount.spread))
    spread = amount.spread
    for times, chance in amount.trials:
        budget.spend(times * times // 2)
        terms = (comb(times, hits) * chance**hits * (1 - chance) ** (times - hits) for hits in range(times + 1))
        spread = _convolved(spread, [(Span(hits, hits), bounded(term)) for hits, term in enumerate(terms)], budget)
    return spread


def _convolved(first: Spread, second: Spread, budget: Budget) -> Spread:
    pieces: Spread = []
    for one, chance in first:
        for other, other_chance in second:
            narrow, wide = sorted((one, other), key=_size)
            budget.spend(_size(narrow))
            share = chance * other_chance / _size(narrow)
            pieces += [(Span(wide.low + by, wide.high + by), share) for by in range(narrow.low, narrow.high + 1)]
    return _tidied(pieces, budget)


def _tidied(pieces: Spread, budget: Budget) -> Spread:
    """The same law in the fewest spans that don't overlap."""
    budget.spend(_STEPS_A_SPAN * len(pieces))
    changes: dict[int, Fraction] = defaultdict(Fraction)
    for span, chance in pieces:
        density = bounded(chance / _size(span))
        changes[span.low] += density
        changes[span.high + 1] -= density
    spread, density = [], Fraction(0)
    for start, end in pairwise(sorted(edge for edge, change in changes.items() if change)):
        density += changes[start]
        budget.spend(density.denominator.bit_length() // 1000)  # spans of many sizes make a long common denominator
        if density:
            spread.append((Span(start, end - 1), bounded(density * (end - start))))
    return spread
