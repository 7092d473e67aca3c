from fractions import Fraction

from calculators.engine.poker.icm import place_chances
from calculators.engine.poker.tournaments.careers import simulate
from calculators.engine.poker.tournaments.payouts import Outcomes


def warm_up() -> None:
    """Compile or load the kernels of ICM and of sample careers."""
    place_chances([Fraction(1), Fraction(2)])
    simulate(Outcomes(Fraction(1), {Fraction(2): Fraction(1)}), 1)
