import random

import numba
import numpy as np
import pytest

from calculators.engine.holdem.combos import COMBO_INDEX
from calculators.engine.holdem.evaluator import TABLES, read_boards, strength_on, strengths_of
from calculators.engine.playing_cards.deck import DECK
from calculators.engine.playing_cards.hands import best_hand, deciding_card
from calculators.engine.playing_cards.notation import parse_cards
from calculators.engine.playing_cards.ranking import Kind
from tests.engine.plain_poker import value


@numba.njit
def count_every_hand(tables, combo_index):
    """Each hand once: its five lowest cards as the board, and two higher ones as the hole."""
    cards, count = np.empty((5, 2_118_760), np.uint8), 0
    for a in range(50):
        for b in range(a):
            for c in range(b):
                for d in range(c):
                    for e in range(d):
                        for place, card in enumerate((a, b, c, d, e)):
                            cards[place, count] = card
                        count += 1
    rows, suits, suited = read_boards(tables.grow, cards)
    by_strength = np.zeros(7463, np.int64)
    for board in range(count):
        for high in range(cards[0, board] + 2, 52):
            for low in range(cards[0, board] + 1, high):
                by_strength[strength_on(tables, rows[board], suits[board], suited[board], combo_index[high, low])] += 1
    return by_strength


def test_all_seven_card_hands_fall_into_the_known_totals():
    by_strength = count_every_hand(TABLES, COMBO_INDEX)

    assert by_strength.sum() == 133_784_560
    assert np.count_nonzero(by_strength) == 4824
    assert np.bincount(TABLES.kinds, by_strength).tolist() == [
        23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184, 224_848, 37_260, 4_324,
    ]  # fmt: skip


@pytest.mark.parametrize("size", [5, 6, 7])
def test_strengths_order_hands_as_the_plain_evaluator_does(size):
    rng = random.Random(size)
    decks = [DECK, DECK[:20] + DECK[48:], DECK[::2], DECK[36:]]  # the short decks make the rare hands common
    hands = [tuple(rng.sample(deck, size)) for deck in decks for _ in range(500)]
    strengths, values = strengths_of(np.array(hands)).tolist(), [value(frozenset(hand)) for hand in hands]

    assert [sorted(set(strengths)).index(each) for each in strengths] == [
        sorted(set(values)).index(each) for each in values
    ]
    assert [value(frozenset(best_hand(hand).cards)) for hand in hands] == values


@pytest.mark.parametrize(
    ("cards", "kind", "five"),
    [
        ("As2c3c4d5hKsKd", Kind.STRAIGHT, "5h4d3c2cAs"),
        ("4h4dKcKd8h8sJc", Kind.TWO_PAIR, "KdKc8s8hJc"),
        ("9c9d9h2s2c2dAh", Kind.FULL_HOUSE, "9h9d9c2s2c"),
        ("AsKsQsJsTs9s2d", Kind.ROYAL_FLUSH, "AsKsQsJsTs"),
        ("7s7d", Kind.PAIR, "7s7d"),
    ],
)
def test_best_hand_lists_its_cards_in_the_order_that_they_count(cards, kind, five):
    hand = best_hand(parse_cards(cards))

    assert (hand.kind, hand.cards) == (kind, parse_cards(five))


@pytest.mark.parametrize(
    ("winner", "loser", "expected"),
    [
        ("AsAhKd7c2s", "AdAcQd7c2s", (2, True)),
        ("AsAhKdKc2s", "AdAcQdQcJs", (2, False)),
        ("Ah9h7h4h3h", "Ah9h7h4h2h", (4, False)),
        ("9c9d9h9s5c", "9c9d9h9s4c", (4, True)),
    ],
)
def test_deciding_card(winner, loser, expected):
    decision = deciding_card(best_hand(parse_cards(winner)), best_hand(parse_cards(loser)))

    assert (decision.place, decision.by_kicker) == expected
