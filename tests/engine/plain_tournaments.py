"""The result of several tournaments from the multinomial law, in exact fractions."""

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod


def law_of(buy_in, chance_of, count):
    law = Counter()
    for prizes in combinations_with_replacement(chance_of, count):
        times = Counter(prizes)
        orders = factorial(count) // prod(map(factorial, times.values()))
        law[sum(prizes) - count * buy_in] += orders * prod(chance_of[prize] ** n for prize, n in times.items())
    return law


def below(law, result):
    return sum((chance for each, chance in law.items() if each < result), Fraction(0))


def at_most(law, result):
    return below(law, result) + law[result]
