import math
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.engine.loot.lottery import Draw, draw, steps_to_draw


def plain_draw(weights, entrants):
    chances, nobody = [Fraction(0)] * len(weights), Fraction(0)
    for offers in product(*(entrant.items() for entrant in entrants)):
        chance = math.prod(share for _offer, share in offers)
        tickets = [ticket for offer, _share in offers for ticket in offer]
        if total := sum(weights[ticket] for ticket in tickets):
            for ticket in tickets:
                chances[ticket] += chance * Fraction(weights[ticket], total)
        else:
            nobody += chance
    return Draw(chances, nobody)


def present_by_chance(chances):
    return [{(ticket,): chance, (): 1 - chance} for ticket, chance in enumerate(chances)]


@st.composite
def small_entrants(data):
    entrants = []
    for first in range(0, 2 * data(st.integers(0, 3)), 2):
        offers = st.sampled_from([(), (first,), (first + 1,), (first, first + 1)])
        shares = data(st.dictionaries(offers, st.integers(1, 3), min_size=1))
        entrants.append({offer: Fraction(share, sum(shares.values())) for offer, share in shares.items()})
    return entrants


@given(st.lists(st.integers(0, 3), min_size=6, max_size=6), small_entrants())
def test_a_small_draw_equals_its_enumeration(weights, entrants):
    assert draw(weights, entrants) == plain_draw(weights, entrants)


def test_a_draw_with_long_denominators_is_right_to_forty_digits():
    weights, entrants = [3**power for power in range(8)], present_by_chance([Fraction(1, 10**n) for n in range(1, 9)])

    for found, exact in zip(draw(weights, entrants).chances, plain_draw(weights, entrants).chances, strict=True):
        assert abs(found / exact - 1) < Fraction(1, 10**40)


@pytest.mark.parametrize(("weights", "fits"), [([1] * 30, True), ([2**power for power in range(30)], False)])
def test_the_work_follows_the_number_of_different_totals(weights, fits):
    assert (steps_to_draw(weights, present_by_chance([Fraction(1, 2)] * 30), 1000) <= 1000) is fits
