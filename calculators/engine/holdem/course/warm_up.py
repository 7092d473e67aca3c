from calculators.engine.holdem.course.blind_game import matchups
from calculators.engine.holdem.course.hand_counts import hand_rankings


def warm_up() -> None:
    """Build the tables of the course's topics."""
    matchups()
    for cards in 5, 6, 7:
        hand_rankings(cards)
