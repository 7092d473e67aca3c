from fractions import Fraction

from calculators.engine.poker.icm import place_chances


def warm_up() -> None:
    """Compile or load the ICM kernel."""
    place_chances([Fraction(1), Fraction(2)])
