from fractions import Fraction

from calculators.engine.holdem.deck import DECK
from calculators.engine.holdem.ranges import RANDOM
from calculators.engine.poker.dealing import hand_rankings
from calculators.engine.poker.icm import place_chances
from calculators.engine.poker.matchups import hand_vs_range


def warm_up() -> None:
    """Compile or load the course's kernels, and build its tables."""
    hand_vs_range(DECK[:2], RANDOM, DECK[2:5])
    place_chances([Fraction(1), Fraction(2)])
    for cards in 5, 6, 7:
        hand_rankings(cards)
