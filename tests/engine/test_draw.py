from fractions import Fraction
from itertools import combinations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.engine.cards.draw import at_least_by_draws, distribution, draw, draws_to_reach
from calculators.engine.chance import at_least_once, tries_to_reach, uncertain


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


@pytest.mark.parametrize(("deck", "wanted", "hits"), [(1601, 801, 401), (1700, 800, 790), (1700, 900, 1)])
def test_a_deck_too_large_to_keep_every_digit_equals_the_plain_sums(deck, wanted, hits):
    def exactly(drawn, found):
        return Fraction(comb(wanted, found) * comb(deck - wanted, drawn - found), comb(deck, drawn))

    def at_least(drawn):
        return sum(exactly(drawn, found) for found in range(hits, min(wanted, drawn) + 1))

    spread, growth = distribution(deck, wanted, 800), at_least_by_draws(deck, wanted, hits)
    [half] = draws_to_reach(deck, wanted, hits, [Fraction(1, 2)])

    assert all(spread[found] == uncertain(float(exactly(800, found))) for found in list(spread)[::20])
    assert all(growth[drawn] == float(at_least(drawn)) for drawn in (hits - 1, half, half + 1, deck))
    assert at_least(half - 1) < Fraction(1, 2) <= at_least(half)
    assert draws_to_reach(deck, wanted, hits, [at_least(half), at_least(half) + Fraction(1, 10**900)]) == [
        half,
        half + 1,
    ]
