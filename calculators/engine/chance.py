"""Chances over independent tries, right on exact boundaries and for very small values."""

import math
from bisect import bisect_left
from collections.abc import Callable
from decimal import Decimal, getcontext, localcontext
from fractions import Fraction

Real = Fraction | float
MEDIAN, P90, P99 = QUANTILES = Fraction(1, 2), Fraction(9, 10), Fraction(99, 100)
ROUNDING = 1e-12  # a chance in floats that is this close to a share has landed on it
_BELOW_ONE = math.nextafter(1, 0)
_ABOVE_ZERO = math.ulp(0)


def uncertain(chance: float) -> float:
    """For an event that is neither certain nor impossible: keep rounding from making it look so."""
    return min(max(chance, _ABOVE_ZERO), _BELOW_ONE)


def log_miss(chance: Fraction) -> float:
    """ln(1 − chance), without cancellation at either end."""
    hits, whole = chance.as_integer_ratio()  # far quicker to work with than the fraction
    return math.log1p(-roughly) if (roughly := hits / whole) < 0.5 else math.log((whole - hits) / whole)


def at_least_once(chance: Fraction, tries: int) -> float:
    """
    >>> round(at_least_once(Fraction(1, 100), 100), 4)
    0.634
    """
    hits, whole = chance.as_integer_ratio()
    if hits == 0 or tries == 0:
        return 0.0
    return 1.0 if hits == whole else uncertain(-math.expm1(tries * log_miss(chance)))


def tries_to_reach(chance: Fraction, share: Fraction) -> int | None:
    """The first try by which this share of players have succeeded, or None if they never do.

    >>> tries_to_reach(Fraction(7, 10), Fraction(91, 100))
    2
    """
    if not share:
        return 0
    if chance == 1:
        return 1
    if not chance or share == 1:
        return None
    estimate = log_miss(share) / log_miss(chance)
    if abs(estimate - round(estimate)) > 1e-12 * estimate:
        return math.ceil(estimate)
    return _settle_boundary(1 - chance, 1 - share, round(estimate))


def _settle_boundary(miss: Fraction, allowed: Fraction, nearest: int) -> int:
    if nearest <= allowed.denominator.bit_length():  # a higher power has too large a denominator to be equal
        return nearest if miss**nearest <= allowed else nearest + 1
    with localcontext(prec=60 + 2 * len(str(nearest))):
        return math.ceil(_ln(allowed) / _ln(miss))


def _ln(value: Fraction) -> Decimal:
    """A very long integer is slow to make a Decimal of, and its last digits don't count."""
    idle_bits = max(value.numerator.bit_length() - 4 * getcontext().prec - 64, 0)
    return (Decimal(value.numerator >> idle_bits) / (value.denominator >> idle_bits)).ln()


def first_reaching(is_reached: Callable[[int], bool], guess: int) -> int:
    """The least count at which a condition holds, given that it then keeps holding."""
    high = max(guess, 1)
    while not is_reached(high):
        high *= 2
    low = 0
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if is_reached(middle) else (middle + 1, high)
    return low


def first_reaching_near(is_reached: Callable[[int], bool], guess: int) -> int:
    """The same in fewer steps, from a guess that is close."""
    low, high, step = guess - 1, guess, 1
    while not is_reached(high):
        low, high, step = high, high + step, 2 * step
    if high == guess:
        while low >= 0 and is_reached(low):
            low, high, step = max(low - step, -1), low, 2 * step
    return bisect_left(range(high), True, low + 1, key=is_reached)


def reaches(chance: float, share: Fraction, tries: int) -> bool:
    """Whether a chance worked out in floats reaches a share. Only over few tries can it land exactly on one."""
    return chance >= (float(share) - ROUNDING if tries <= 10_000 else share)
