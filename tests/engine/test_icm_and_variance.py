from fractions import Fraction as F  # noqa: N817
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.engine.poker.icm import icm, place_chances
from calculators.engine.poker.variance import downswing_chance, sample_paths, variance


def plain_places(stacks):
    chances = [[F(0)] * len(stacks) for _ in stacks]
    for order in permutations(range(len(stacks))):
        chance = F(1)
        for place, player in enumerate(order):
            chance *= F(stacks[player], sum(stacks[other] for other in order[place:]))
        for place, player in enumerate(order):
            chances[player][place] += chance
    return np.array(chances, float)


@given(st.lists(st.integers(1, 50) | st.integers(1, 10**9), min_size=1, max_size=5))
def test_icm_equals_the_plain_recursion(stacks):
    assert place_chances(stacks) == pytest.approx(plain_places(stacks), abs=1e-12)


def test_in_a_large_field_every_place_goes_to_somebody():
    stacks = [int(1.06**player) + 1 for player in range(200)]
    chances = place_chances(stacks)

    assert chances.sum(axis=0) == pytest.approx(np.ones(200), abs=1e-10)
    assert chances[:, 0] == pytest.approx(np.array(stacks) / sum(stacks), abs=1e-12)


def test_whoever_busts_now_outlasts_an_empty_stack():
    assert icm([F(60), F(40), F(0)], [F(50), F(30), F(20)], 2, 1).all_in.if_lost == pytest.approx(30)


def test_winner_takes_all_is_the_chip_price_and_equal_prizes_have_none():
    assert icm([F(5), F(3), F(2)], [F(100)], 2, 1).required == pytest.approx(0.5)
    assert icm([F(5), F(3), F(2)], [F(10)] * 3, 2, 1).required is None


@pytest.mark.parametrize(("winrate", "depth"), [(0, 3000), (5, 2000), (10, 3000), (-8, 9000)])
def test_downswings_agree_with_a_simulation(winrate, depth):
    steps, blocks = 1000, 1000
    paths = (
        np.random.default_rng(1)
        .normal(winrate * blocks / steps, 100 * (blocks / steps) ** 0.5, (4000, steps))
        .cumsum(axis=1)
    )
    deepest = (np.maximum.accumulate(np.maximum(paths, 0), axis=1) - paths).max(axis=1)
    missed_between_steps = 2 * 0.5826 * 100 * (blocks / steps) ** 0.5

    expected = (deepest + missed_between_steps >= depth).mean()
    assert downswing_chance(F(winrate), F(100), 100 * blocks, F(depth)) == pytest.approx(expected, abs=0.025)


def test_with_no_drift_a_downswing_has_the_known_series():
    expected = 1 - 4 / np.pi * sum(
        (-1) ** k / (2 * k + 1) * np.exp(-(((2 * k + 1) * np.pi) ** 2) / 8) for k in range(9)
    )

    assert downswing_chance(F(0), F(100), 100, F(100)) == pytest.approx(expected, abs=1e-7)


def test_sample_paths_are_seeded_and_keep_to_the_band():
    found, paths = variance(F(5, 2), F(100), 100_000), sample_paths(F(5, 2), F(100), 100_000, 1000, 10)

    assert paths == sample_paths(F(5, 2), F(100), 100_000, 1000, 10)
    assert np.mean([found.low <= path[-1] <= found.high for path in paths]) == pytest.approx(0.95, abs=0.02)
