from fractions import Fraction

from calculators.engine.poker.dealing import hand_rankings
from calculators.engine.poker.icm import place_chances
from calculators.engine.poker.push_fold import matchups


def warm_up() -> None:
    """Compile or load the course's kernels, and build its tables."""
    matchups()
    place_chances([Fraction(1), Fraction(2)])
    for cards in 5, 6, 7:
        hand_rankings(cards)
