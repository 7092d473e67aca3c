import random
from collections import defaultdict
from fractions import Fraction as F  # noqa: N817
from itertools import combinations
from math import prod

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.engine.chance import QUANTILES, at_least_once
from calculators.engine.loot.banner import Rules, banner
from calculators.engine.loot.collection import Collection
from calculators.engine.loot.drop import Drops, drop
from calculators.engine.loot.table import Mode, Row, loot_table

weights = st.lists(st.integers(1, 9) | st.integers(1, 10**6), min_size=2, max_size=6)


def misses(chances, independent):
    """Inclusion and exclusion: each non-empty set of items, with its sign and its chance of missing on a try."""
    for size in range(1, len(chances) + 1):
        for chosen in combinations(chances, size):
            yield (-1) ** (size + 1), prod(1 - each for each in chosen) if independent else 1 - sum(chosen)


@given(weights, st.integers(0, 20), st.booleans(), st.integers(0, 300))
def test_the_collection_equals_inclusion_and_exclusion(values, nothing, independent, tries):
    chances = [F(value, (max if independent else sum)(values) + nothing) for value in values]
    model, terms = Collection(chances, independent), list(misses(chances, independent))

    assert model.done_by(tries) == pytest.approx(
        float(1 - sum(sign * miss**tries for sign, miss in terms)), rel=1e-9, abs=0
    )
    assert model.mean() == pytest.approx(float(sum(sign / (1 - miss) for sign, miss in terms)), rel=1e-9)


@pytest.mark.parametrize("values", [[1, 10**6], [1, 3, 10**6, 10**6], [1, 1, 10**9], [5, 1, 1]])
def test_quantiles_of_very_unequal_tables(values):
    chances = [F(value, sum(values)) for value in values]
    wait = Collection(chances).wait()

    def done_by(tries):
        return 1 - sum(sign * (1 - at_least_once(1 - miss, tries)) for sign, miss in misses(chances, False))

    for tries, share in zip((wait.median, wait.p90, wait.p99), QUANTILES, strict=True):
        assert done_by(tries - 1) < share <= done_by(tries)


def test_five_hundred_equal_items_follow_the_plain_chain():
    model, owned = Collection([F(1, 500)] * 500), np.eye(501)[0]
    new = (500 - np.arange(501)) / 500
    for tries in range(1, 4001):
        owned = owned * (1 - new) + np.roll(owned * new, 1)
        if tries in (700, 2000, 3300, 4000):
            assert model.done_by(tries) == pytest.approx(owned[500], rel=1e-9, abs=0)
    assert model.mean() == pytest.approx(500 * sum(1 / count for count in range(1, 501)))


def test_a_chance_that_lands_on_the_share_reaches_it():
    assert Collection([F(1, 2)] * 2).wait().median == 2
    assert Drops(F(1, 2), 2).tries_for(F(1, 2)) == 3
    assert Drops(F(7, 10), 2).tries_for(F(49, 100)) == 2
    assert banner(Rules(F(9, 10))).p99 == 2


def test_nothing_and_zero_rows_stay_out_of_the_collection_and_rows_of_one_name_join():
    rows = [Row("a", F(1)), Row("-", F(6), is_nothing=True), Row("zero", F(0)), Row("a", F(3))]
    twice = loot_table([Row("a", F(1, 2))] * 2, Mode.INDEPENDENT)

    assert (loot_table(rows).collection.items, loot_table(rows).collection.mean) == (1, 2.5)
    assert twice.items[0].chance == F(3, 4)


def test_the_needed_weight_gives_the_target():
    rows = [Row("common", F(990)), Row("rare", F(10))]
    needed = loot_table(rows, tries=50, target=F(9, 10)).needed

    assert loot_table([rows[0], Row("rare", F(needed.weight))]).items[1].within_50 == pytest.approx(0.9)
    assert (needed.pity, loot_table(rows, tries=230, target=F(9, 10)).needed.pity) == (50, None)


@given(st.fractions(0, 1, max_denominator=12), st.integers(1, 4), st.none() | st.integers(1, 6), st.integers(0, 25))
def test_drops_equal_a_walk_over_every_state(chance, copies, pity, tries):
    states = {(0, 0): F(1)}
    for _ in range(tries):
        before, states = states, defaultdict(F)
        for (owned, dry), weight in before.items():
            hit = 1 if dry + 1 == pity else chance
            states[owned + 1, 0] += weight * hit
            states[owned, dry + 1 if pity else 0] += weight * (1 - hit)
    expected = [
        sum(weight for (owned, _), weight in states.items() if np.sign(owned - copies) == side) for side in (-1, 0, 1)
    ]
    found = drop(Drops(chance, copies, pity), tries)

    assert [found.fewer, found.exactly, found.more] == pytest.approx(
        [float(each) for each in expected], rel=1e-9, abs=0
    )
    assert found.at_least == pytest.approx(float(1 - expected[0]), rel=1e-9, abs=0)
    assert (found.at_least == 1) == (expected[0] == 0)


def test_tiny_chances_of_several_copies_keep_their_digits():
    found = drop(Drops(F(1, 10**12), 2), 1000)

    assert (found.exactly, found.at_least) == pytest.approx((499_500e-24, 499_500e-24), rel=1e-8, abs=0)


@pytest.mark.parametrize("chance", [F(1, 10**9), F(1, 10**12)])
def test_a_second_copy_beside_a_pity_keeps_its_digits(chance):
    """Over ten tries with a pity on the tenth, a second copy takes two lucky drops."""
    expected = 1 - (1 - chance) ** 9 * (1 + 9 * chance)

    assert drop(Drops(chance, 1, 10), 10).more == pytest.approx(float(expected), rel=1e-12, abs=0)


def pulls_by_playing(rules, since, guaranteed, copies, rng):
    pulls = owned = 0
    while owned + ((pulls + rules.towards_spark) // rules.spark if rules.spark else 0) < copies:
        pulls, since = pulls + 1, since + 1
        ramp = float(rules.soft_step) * max(0, since - rules.soft_start + 1) if rules.soft_start else 0
        if (rules.hard and since >= rules.hard) or rng.random() < float(rules.base) + ramp:
            won = guaranteed or rng.random() < float(rules.featured)
            owned, since, guaranteed = owned + won, 0, not won and rules.guarantees
    return pulls


@pytest.mark.parametrize(
    ("rules", "since", "guaranteed", "copies"),
    [
        (Rules(F(3, 100), 10, F(1, 10), 15, F(1, 2)), 7, False, 3),
        (Rules(F(3, 100), 10, F(1, 4), None, F(1, 3), guarantees=False), 50, True, 2),
        (Rules(F(5, 100), featured=F(1, 2), spark=25), 0, False, 3),
        (Rules(F(2, 100), featured=F(1, 2), spark=25, towards_spark=18), 0, False, 3),
        (Rules(F(0), hard=10, featured=F(3, 4), spark=12), 4, True, 4),
        (Rules(F(1, 10), featured=F(1, 2), guarantees=False), 0, False, 1),
    ],
)
def test_the_banner_agrees_with_playing_it(rules, since, guaranteed, copies):
    rng = random.Random(5)
    played = np.array([pulls_by_playing(rules, since, guaranteed, copies, rng) for _ in range(4000)])
    budget = int(np.median(played))
    found = banner(rules, since=since, guaranteed=guaranteed, copies=copies, budget=budget)

    assert found.mean == pytest.approx(played.mean(), abs=4 * played.std() / 4000**0.5)
    assert found.chance == pytest.approx((played <= budget).mean(), abs=0.03)
    assert found.copies_within_budget[copies - 1] == found.chance
    assert found.worst is None or found.worst >= played.max()
    assert found.worst is None or found.chance_within(found.worst - 1) < 1


def test_sparks_alone_can_buy_every_copy():
    assert banner(Rules(F(1, 100), spark=1), budget=10_000).copies_within_budget == [1.0] * 20


@pytest.mark.parametrize("hard", [None, 30])
@pytest.mark.parametrize("guarantees", [True, False])
def test_a_banner_is_the_same_in_stretches_as_in_one_piece(monkeypatch, hard, guarantees):
    rules = Rules(F(1, 20), hard=hard, featured=F(1, 3), guarantees=guarantees, spark=150)
    whole = banner(rules, since=4, copies=3, budget=40)
    monkeypatch.setattr("calculators.engine.loot.banner.STRETCH", 7)
    pieced = banner(rules, since=4, copies=3, budget=40)

    assert np.array_equal(pieced.done_by, whole.done_by)
    assert (pieced.mean, pieced.p99) == (pytest.approx(whole.mean, rel=1e-14), whole.p99)


def test_a_far_tail_beside_a_pity_keeps_its_digits():
    chance, pity, tries = F(9999, 10000), 30, 39
    wait = {length: (1 - chance) ** (length - 1) * (chance if length < pity else 1) for length in range(1, pity + 1)}
    pairs = ((first, second) for first in wait for second in wait if 0 <= tries - first - second < pity)
    exactly = sum(wait[first] * wait[second] * (1 - chance) ** (tries - first - second) for first, second in pairs)

    assert drop(Drops(chance, 2, pity), tries).exactly == pytest.approx(float(exactly), rel=1e-12, abs=0)
