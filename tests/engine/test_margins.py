import numpy as np
import pytest

from calculators.engine.margins import Z_95, batch_margin, effective_deals, seed_of, widest_margin

COIN = np.array([[1.0], [0.0]])


def test_equal_weights_give_the_binomial_margin():
    deals = np.array([300.0, 700.0])

    assert widest_margin(deals, deals, COIN) == pytest.approx(Z_95 * (0.3 * 0.7 / 1000) ** 0.5)


def test_the_sums_give_the_margin_that_the_deals_themselves_do():
    rng = np.random.default_rng(1)
    outcomes, weights, values = rng.integers(4, size=2000), rng.exponential(size=2000), rng.random((4, 3))
    errors = [weights * (each - np.average(each, weights=weights)) / weights.sum() for each in values[outcomes].T]

    found = widest_margin(np.bincount(outcomes, weights), np.bincount(outcomes, weights**2), values)

    assert found == pytest.approx(Z_95 * max(map(np.linalg.norm, errors)))


def test_equal_batches_give_students_margin_of_their_means():
    means = np.random.default_rng(1).random((25, 2)) * [0.5, 1]

    assert batch_margin(np.full(25, 7.0), 7 * means, 1e6) == pytest.approx(2.0639 * means[:, 1].std(ddof=1) / 5, 1e-4)


def test_batches_that_all_agree_still_leave_a_margin():
    assert batch_margin(np.arange(25.0), np.arange(25.0)[:, None], 1000) == pytest.approx(3 / 1000)


def test_an_outcome_that_never_came_still_leaves_a_margin():
    deals = np.array([1000.0, 0.0])

    assert widest_margin(deals, deals, COIN) == pytest.approx(3 / 1000)


@pytest.mark.parametrize(("weights", "deals"), [([0.5] * 8, 8), ([3, 1], 1.6), ([5, 0, 0], 1), ([0, 0], 0)])
def test_uneven_weights_count_for_fewer_deals(weights, deals):
    assert effective_deals(np.array(weights), np.square(weights)) == pytest.approx(deals)


def test_a_seed_depends_on_the_question_alone():
    assert seed_of(b"AsKs", b"random") == 0x622B9E9C07522E
    assert seed_of(b"AsKs", b"QdJd") != seed_of(b"AsKs", b"random")
