"""Hand ranking follows the rules that it is given. Short deck differs from the standard in each of them."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise, product

import pytest

from calculators.engine.playing_cards.deck import ACE
from calculators.engine.playing_cards.hands import Decision, best_hand, best_of, deciding_card, score_of
from calculators.engine.playing_cards.notation import parse_cards
from calculators.engine.playing_cards.ranking import STANDARD, Kind, Rules


def swapped(kinds, one, other):
    return tuple({one: other, other: one}.get(kind, kind) for kind in kinds)


SIX, SEVEN, EIGHT, NINE = range(4, 8)
SHORT_DECK = Rules(
    ranks=tuple(range(SIX, ACE + 1)),
    kinds=swapped(Kind, Kind.FLUSH, Kind.FULL_HOUSE),
    low_straight=(ACE, NINE, EIGHT, SEVEN, SIX),
)
TRIPS_BEAT_STRAIGHT = replace(SHORT_DECK, kinds=swapped(SHORT_DECK.kinds, Kind.STRAIGHT, Kind.THREE_OF_A_KIND))
HANDS = {
    "high": "AsKdQc9h8s",
    "pair": "6s6d7c8h9s",
    "two-pair": "6s6d7c7h8s",
    "trips": "AsAdAcKhQs",
    "A6789": "As6d7c8h9s",
    "6789T": "6d7c8h9sTs",
    "flush": "6s7s8s9sJs",
    "full-house": "AsAdAcKhKs",
    "quads": "6s6d6c6h7s",
    "A6789-suited": "As6s7s8s9s",
    "royal": "AsKsQsJsTs",
}


def test_short_decks_five_card_hands_fall_into_the_known_totals():
    counts = Counter(score_of(five, SHORT_DECK)[0] for five in combinations(SHORT_DECK.deck, 5))

    assert [counts[kind] for kind in SHORT_DECK.kinds] == [
        122_400, 193_536, 36_288, 16_128, 6_120, 1_728, 480, 288, 20, 4,
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("rules", "rising"),
    [
        (STANDARD, "A6789 high pair two-pair trips 6789T flush A6789-suited full-house quads royal"),
        (SHORT_DECK, "high pair two-pair trips A6789 6789T full-house flush quads A6789-suited royal"),
        (TRIPS_BEAT_STRAIGHT, "high pair two-pair A6789 6789T trips full-house flush quads A6789-suited royal"),
    ],
)
def test_hands_rank_in_the_games_order(rules, rising):
    values = [best_hand(parse_cards(HANDS[name]), rules).value for name in rising.split()]

    assert all(weaker < stronger for weaker, stronger in pairwise(values))


@pytest.mark.parametrize(
    ("rules", "cards", "kind", "five"),
    [
        (SHORT_DECK, "As6d7c8h9s9d9c", Kind.STRAIGHT, "9s8h7c6dAs"),
        (TRIPS_BEAT_STRAIGHT, "As6d7c8h9s9d9c", Kind.THREE_OF_A_KIND, "9s9d9cAs8h"),
        (Rules(low_straight=()), "As2d3c4h5s", Kind.HIGH_CARD, "As5s4h3c2d"),
        (Rules(ranks=(0, 1, 2, 3, 4, 5, 9, 10, 11, 12)), "4s5d6c7hJs", Kind.STRAIGHT, "Js7h6c5d4s"),  # no 8, 9 or ten
    ],
)
def test_the_best_five_depend_on_the_rules(rules, cards, kind, five):
    hand = best_hand(parse_cards(cards), rules)

    assert (hand.kind, hand.cards) == (kind, parse_cards(five))


def test_the_low_straight_loses_by_its_top_card():
    higher, lower = (best_hand(parse_cards(HANDS[name]), SHORT_DECK) for name in ("6789T", "A6789"))

    assert deciding_card(higher, lower) == Decision(0, by_kicker=False)


def test_a_standard_hands_value_is_its_kind_and_ranks():
    kind, ranks = best_hand(parse_cards("As2d3c4h5s")).value

    assert kind is Kind.STRAIGHT
    assert ranks == (3, 2, 1, 0, -1)


def test_a_game_may_limit_which_five_cards_play():
    hole, board = parse_cards("AsAd7c2h"), parse_cards("KsQs9s4s3d")
    two_and_three = (two + three for two, three in product(combinations(hole, 2), combinations(board, 3)))

    assert best_of(two_and_three).cards == parse_cards("AsAdKsQs9s")
