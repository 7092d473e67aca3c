from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.engine.cards.draw import at_least_by_draws, distribution, draw
from calculators.engine.chance import at_least_once, tries_to_reach


def plain_chance(deck, wanted, drawn, accept):
    found = [sum(card < wanted for card in hand) for hand in combinations(range(deck), drawn)]
    return Fraction(sum(map(accept, found)), len(found))


@given(st.data())
def test_draw_equals_listing_every_hand(data):
    deck = data.draw(st.integers(1, 9))
    wanted, drawn, hits = (data.draw(st.integers(0, most)) for most in (deck, deck, deck + 1))
    found = draw(deck, wanted, drawn, hits)
    growth = [plain_chance(deck, wanted, cards, lambda count: count >= hits) for cards in range(deck + 1)]

    assert found.exactly == plain_chance(deck, wanted, drawn, lambda count: count == hits)
    assert found.at_most == plain_chance(deck, wanted, drawn, lambda count: count <= hits)
    assert found.mean == plain_chance(deck, wanted, drawn, lambda count: count)
    assert (found.at_least, found.more, found.fewer) == (growth[drawn], 1 - found.at_most, 1 - growth[drawn])
    assert distribution(deck, wanted, drawn).get(hits, 0) == float(found.exactly)
    assert at_least_by_draws(deck, wanted, hits) == [float(chance) for chance in growth]
    for needed, share in (found.draws_for_50, 50), (found.draws_for_90, 90), (found.draws_for_99, 99):
        assert needed == next((cards for cards, chance in enumerate(growth) if 100 * chance >= share), None)


@given(st.fractions(Fraction(1, 50), Fraction(49, 50), max_denominator=50), st.integers(1, 40))
def test_a_share_reached_exactly_counts_as_reached(chance, tries):
    share = 1 - (1 - chance) ** tries

    assert tries_to_reach(chance, share) == tries
    assert tries_to_reach(chance, share + (1 - share) / 10**30) == tries + 1


def test_tiny_chances_keep_their_digits():
    assert at_least_once(Fraction(1, 10**12), 1000) == pytest.approx(9.999999995005e-10, rel=1e-12, abs=0)
    assert tries_to_reach(Fraction(1, 10**12), Fraction(1, 2)) == 693_147_180_560


def test_only_the_certain_is_one():
    assert at_least_once(Fraction(1, 2), 10_000) < 1 == at_least_once(Fraction(1), 1)
