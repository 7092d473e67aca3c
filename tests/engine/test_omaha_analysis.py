import random
from itertools import combinations

import pytest

from calculators.engine.omaha.hands import best_high, best_low, find_nuts
from calculators.engine.omaha.outs import find_low_outs, find_outs, has_nut_low
from calculators.engine.playing_cards.deck import DECK, write_cards
from calculators.engine.playing_cards.hands import score_of
from calculators.engine.playing_cards.notation import parse_cards as cards
from calculators.engine.playing_cards.ranking import Kind


def high(hand, board):
    return max(score_of(two + three) for two in combinations(hand, 2) for three in combinations(board, 3))


def low(hand, board):
    """The lesser is better, and (9,) is none."""
    fives = (two + three for two in combinations(hand, 2) for three in combinations(board, 3))
    ranks = ({(card.rank + 1) % 13 + 1 for card in five} for five in fives)
    return min((tuple(sorted(five, reverse=True)) for five in ranks if len(five) == 5 and max(five) <= 8), default=(9,))


def without(deck, *taken):
    return tuple(card for card in deck if card not in sum(taken, ()))


def dealt(seed):
    """Most of the deck is dead, which keeps the plain search short and makes blockers matter."""
    rng = random.Random(seed)
    pool = [DECK, DECK[:28] + DECK[48:], DECK[::2], DECK[24:]][seed % 4]
    deck, size = tuple(rng.sample(pool, 24)), 4 + seed % 3
    return deck[:size], deck[size : 2 * size], deck[12 : 15 + seed // 4 % 2], without(DECK, deck), deck


@pytest.mark.parametrize("seed", range(24))
def test_the_nuts_and_the_outs_to_them_equal_a_plain_search(seed):
    hand, rival, board, dead, deck = dealt(seed)
    unseen = without(deck, hand, rival, board)

    def is_nuts(board):
        return high(hand, board) >= high(without(deck, hand, board), board)

    nuts, (outs, nut_outs) = find_nuts(hand, board, dead), find_outs(hand, board, dead, [rival])
    to_nuts = {card for card in unseen if is_nuts((*board, card))}

    assert nuts.hand.value == high(without(deck, board), board)
    assert nuts.is_held == is_nuts(board)
    assert set(nut_outs.cards) == (to_nuts & set(outs.cards) if nuts.is_held else to_nuts)
    assert set(nut_outs.lost) == (set(unseen) - to_nuts if nuts.is_held else set())
    assert set(outs.rivals.ahead) == {
        card for card in unseen if high(hand, (*board, card)) > high(rival, (*board, card))
    }
    assert all(high(hand, (*board, card))[0] == kind for kind, made in outs.by_kind.items() for card in made)


@pytest.mark.parametrize("seed", range(1, 80, 4))
def test_lows_and_their_outs_equal_a_plain_search(seed):
    hand, rival, board, dead, deck = dealt(seed)
    unseen = without(deck, hand, rival, board)

    def is_nuts(board):
        return (9,) != low(hand, board) <= low(without(deck, hand, board), board)

    outs, made = find_low_outs(hand, board, dead, [rival]), best_low(hand, board)
    to_nuts = {card for card in unseen if is_nuts((*board, card))}
    to_low = {card for card in unseen if low(hand, (*board, card)) != (9,)}

    assert low(hand, board) == (tuple((card.rank + 1) % 13 + 1 for card in made) if made else (9,))
    assert has_nut_low(hand, board, dead) == is_nuts(board)
    assert (set(outs.to_nuts), set(outs.lost)) == (
        (set(), set(unseen) - to_nuts) if is_nuts(board) else (to_nuts, set())
    )
    assert set(outs.cards) == (set(outs.to_nuts) if made else to_low)


@pytest.mark.parametrize(
    ("hand", "board", "outs", "nut_outs"),
    [("JcTd7h6s", "9h8c2d", 20, 14), ("QcJdTh3s", "9h8c2d", 13, 13), ("AhKh3c3d", "Qh8h2c", 10, 5)],
)
def test_wraps_and_draws_have_their_textbook_outs(hand, board, outs, nut_outs):
    found, to_nuts = find_outs(cards(hand), cards(board))

    assert (len(found.cards), len(to_nuts.cards)) == (outs, nut_outs)


def test_exactly_two_hole_cards_play():
    assert best_high(cards("AhKcQdJs"), cards("2h7h4h9h3c")).kind == Kind.HIGH_CARD
    assert best_high(cards("AsAdAcAh"), cards("Kd7h3c")).kind == Kind.PAIR
    assert best_high(cards("AsKd3c2h"), cards("9s9d9h9c4d")).kind == Kind.THREE_OF_A_KIND


def test_a_blocker_leaves_a_lesser_hand_unbeaten():
    nuts = find_nuts(cards("KsKd7c2d"), cards("KhKc7h"), ())
    blocked = find_nuts(cards("KsQc7c2d"), cards("KhKcQh"), ())

    assert (write_cards(nuts.playing), nuts.is_held) == ("KsKd", True)
    assert (blocked.hand.kind, blocked.is_held) == (Kind.FOUR_OF_A_KIND, True)


def test_an_ace_or_a_deuce_counterfeits_the_bare_nut_low():
    assert {card.rank for card in find_low_outs(cards("As2sKdKh"), cards("8c7d4h")).lost} == {0, 12}
    assert find_low_outs(cards("As2s3dKh"), cards("8c7d4h")).lost == ()
