import numpy as np
import pytest

from calculators.engine.margins import DealWeights, batch_margin, seed_of


def test_equal_batches_give_students_margin_of_their_means():
    means = np.random.default_rng(1).random((25, 2)) * [0.5, 1]

    assert batch_margin(np.full(25, 7.0), 7 * means, 1e6) == pytest.approx(2.0639 * means[:, 1].std(ddof=1) / 5, 1e-4)


def test_batches_that_all_agree_still_leave_a_margin():
    assert batch_margin(np.arange(25.0), np.arange(25.0)[:, None], 1000) == pytest.approx(3 / 1000)


@pytest.mark.parametrize(("weights", "deals"), [([0.5] * 8, 8), ([3, 1], 1.6), ([5, 0, 0], 1), ([0, 0], 0)])
def test_uneven_weights_count_for_fewer_deals(weights, deals):
    dealt = DealWeights()
    for weight in weights:
        dealt.add(weight, weight**2)

    assert dealt.effective_deals == pytest.approx(deals)


def test_a_seed_depends_on_the_question_alone():
    assert seed_of(b"AsKs", b"random") == 0x622B9E9C07522E
    assert seed_of(b"AsKs", b"QdJd") != seed_of(b"AsKs", b"random")
