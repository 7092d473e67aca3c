"""Bounds on the work that one file may ask for."""

from fractions import Fraction

from django.utils.translation import gettext as _

from calculators.web.text.codes import Code
from calculators.web.text.reading import refusal

MOST_STEPS = 20_000
_FINEST = 10**60


class Budget:
    """A step is about the work of reading one JSON object. Steps are paid for before they are taken."""

    def __init__(self) -> None:
        self.left = MOST_STEPS

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            message = _(
                "The table has too many entries, functions or random conditions: reading it takes over %s steps. "
                "Split it into parts."
            )
            raise refusal(message % MOST_STEPS, Code.OVER_LIMIT)


def bounded(chance: Fraction) -> Fraction:
    """To 60 places if it is any longer, so that products stay cheap. It never becomes impossible or certain."""
    if chance.denominator <= _FINEST:
        return chance
    return Fraction(min(max(chance.numerator * _FINEST // chance.denominator, 1), _FINEST - 1), _FINEST)
