"""Pot odds. Wherever the other amount is a call, the pot includes the bet being faced."""

from dataclasses import dataclass
from fractions import Fraction


def price(pot: Fraction, call: Fraction) -> Fraction:
    """The equity at which a call breaks even.

    >>> price(Fraction(50), Fraction(10))
    Fraction(1, 6)
    """
    return call / (pot + call) if call else Fraction(0)


def call_ev(pot: Fraction, call: Fraction, equity: Fraction) -> Fraction:
    return equity * (pot + call) - call


def implied_winnings(pot: Fraction, call: Fraction, equity: Fraction) -> Fraction | None:
    """What must be won later, on hitting, for a call to break even. None if no amount is enough."""
    if not equity:
        return None if call else Fraction(0)
    return max(call / equity - (pot + call), Fraction(0))


@dataclass(frozen=True)
class PotOdds:
    required: Fraction
    ev: Fraction | None
    extra: Fraction | None


def pot_odds(pot: Fraction, call: Fraction, equity: Fraction | None = None) -> PotOdds:
    if equity is None:
        return PotOdds(price(pot, call), None, None)
    return PotOdds(price(pot, call), call_ev(pot, call, equity), implied_winnings(pot, call, equity))
