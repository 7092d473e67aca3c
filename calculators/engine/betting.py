"""The price and expectation of a wager, in any poker game. Beside a call, the pot includes the bet being faced."""

from fractions import Fraction


def price(pot: Fraction, call: Fraction) -> Fraction:
    """The equity at which a call breaks even.

    >>> price(Fraction(50), Fraction(10))
    Fraction(1, 6)
    """
    return call / (pot + call) if call else Fraction(0)


def call_ev(pot: Fraction, call: Fraction, equity: Fraction) -> Fraction:
    return equity * (pot + call) - call


def bet_ev(pot: Fraction, stake: Fraction, final_pot: Fraction, fold_chance: Fraction, equity: Fraction) -> Fraction:
    """Of putting in `stake`: it takes the pot now, or plays for the final pot."""
    return fold_chance * pot + (1 - fold_chance) * (equity * final_pot - stake)
