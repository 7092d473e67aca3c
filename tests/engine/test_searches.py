import math
from fractions import Fraction

import pytest

from calculators.engine.chance import QUANTILES, first_reaching, first_reaching_near, reaches
from calculators.engine.loot.collection import Collection


def test_a_search_finds_the_first_count_from_any_guess():
    for first in range(20):
        assert {first_reaching_near(first.__le__, guess) for guess in range(1, 40)} == {first}


@pytest.mark.parametrize("independent", [False, True])
@pytest.mark.parametrize("weights", [[1, 1], [1, 999], [600, 250, 100, 40, 10], range(1, 30), [1, 1, 10**6]])
def test_a_collections_waits_are_those_of_plain_bisection(weights, independent):
    collection = Collection([Fraction(weight, sum(weights)) for weight in weights], independent)
    wait = collection.wait()

    def bisected(share):
        return first_reaching(lambda tries: reaches(collection.done_by(tries), share, tries), math.ceil(wait.mean))

    assert [wait.median, wait.p90, wait.p99] == list(map(bisected, QUANTILES))


@pytest.mark.parametrize("independent", [False, True])
def test_the_mean_without_an_item_is_that_of_the_others(independent):
    chances = [Fraction(weight, 1000) for weight in (1, 30, 30, 400)]

    for place, chance in enumerate(chances):
        others = Collection(chances[:place] + chances[place + 1 :], independent)
        assert Collection(chances, independent).mean_without(chance) == pytest.approx(others.mean(), rel=1e-14)
