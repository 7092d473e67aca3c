from fractions import Fraction

from calculators.engine.shove.answer import shove
from calculators.engine.shove.table import Table


def warm_up() -> None:
    """Compile or load every kernel, and read the tables."""
    shove(Table((Fraction(5),) * 3, prizes=(Fraction(2), Fraction(1))))
