from fractions import Fraction

from calculators.engine.loot.banner import Rules, banner
from calculators.engine.loot.collection import Collection


def warm_up() -> None:
    """Compile or load the loot kernels."""
    Collection([Fraction(1, 2)] * 2).done_by(3)
    banner(Rules(Fraction(1, 2)))
