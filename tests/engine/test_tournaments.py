import math
import random
import tracemalloc
from fractions import Fraction
from itertools import accumulate, pairwise, product

import numpy as np
import pytest
from scipy.stats import binom

from calculators.engine.poker.tournaments import payouts, ruin
from calculators.engine.poker.tournaments.careers import simulate
from calculators.engine.poker.tournaments.distance import distance
from calculators.engine.poker.tournaments.totals import Totals
from tests.engine.plain_tournaments import at_most, below, law_of

TARGET = Fraction(1, 20)


def forecast(buy_in, roi, count, table, bankroll=None):
    return distance(Fraction(buy_in), Fraction(roi), count, table, bankroll, TARGET)


def listed(*prizes):
    return payouts.equally_likely(map(Fraction, prizes))


def one_tournament(buy_in, roi, table):
    return payouts.outcomes(Fraction(buy_in), payouts.paid_chance(Fraction(buy_in), Fraction(roi), table), table)


@pytest.mark.parametrize("seed", range(40))
def test_small_cases_agree_with_the_multinomial_law(seed):
    rng = random.Random(seed)
    buy_in, coin = Fraction(rng.choice([1, 11, 109, 5200])), Fraction(1, rng.choice([1, 100]))
    prizes = [buy_in * rng.randint(2, 9) + coin * rng.choice([0, 1, rng.randint(0, 999)]) for _ in range(3)]
    jackpot = [(buy_in * 10_000, Fraction(1, rng.choice([30, 10**6])))] * rng.randint(0, 1)
    table = payouts.weighted([(prize, rng.randint(1, 5)) for prize in prizes] + jackpot)
    roi, count = Fraction(rng.choice([-30, 0, 10, 60]), 100), rng.randint(1, 10)
    law = law_of(buy_in, one_tournament(buy_in, roi, table).chance_of, count)
    result = forecast(buy_in, roi, count, table)

    assert result.loss_chance == pytest.approx(float(below(law, 0)), abs=1e-4)
    assert result.mean == sum(each * chance for each, chance in law.items())
    assert result.sd**2 == pytest.approx(sum((each - result.mean) ** 2 * chance for each, chance in law.items()))
    slack = max(law) / 10**6 if coin < 1 else 0  # totals this close may share a cell
    edges = {0.025: result.band_95.low, 0.15: result.band_70.low, 0.5: result.median, 0.85: result.band_70.high}
    for share, edge in (edges | {0.975: result.band_95.high}).items():
        assert below(law, edge - slack) - 0.001 <= share <= at_most(law, edge + slack) + 0.001
    for each, chance in zip(
        result.distribution[:-1], accumulate(each.chance for each in result.distribution), strict=False
    ):
        assert chance == pytest.approx(float(below(law, each.high)), abs=0.001)


@pytest.mark.parametrize(
    ("buy_in", "prizes", "count"),
    [(1000, ["10000", "10000.01", "10000.02"], 10), (109, ["545", "545.01", "544.99"], 20), (11, ["44.99", "65"], 40)],
)
def test_a_cent_decides_a_tie_with_zero(buy_in, prizes, count):
    one = one_tournament(buy_in, 0, listed(*prizes))
    law = law_of(buy_in, one.chance_of, count)

    assert Totals(one, count).below(Fraction(0)) == pytest.approx(float(below(law, 0)), abs=1e-5)


@pytest.mark.parametrize(("jackpot", "roi"), [("60000.37", "0.003"), ("1000000", "0.07"), ("1000000000", "71.6")])
def test_a_long_run_of_spins_agrees_with_a_sum_of_binomials(jackpot, roi):
    count, usual, jackpot = 100_000, Fraction("13.97"), Fraction(jackpot)
    table = payouts.weighted([(usual, 999_999), (jackpot, 1)])
    chance_of = one_tournament(5, roi, table).chance_of
    result = forecast(5, roi, count, table)

    def less_than(amount):
        hits = np.arange(12)
        most_wins = [math.ceil((amount + 5 * count - int(hit) * jackpot) / usual) - 1 for hit in hits]
        wins = binom.cdf(most_wins, count - hits, float(chance_of[usual] / (1 - chance_of[jackpot])))
        return binom.pmf(hits, count, float(chance_of[jackpot])) @ wins

    assert 0.01 < result.loss_chance == pytest.approx(less_than(0), abs=0.001)
    for share, edge in (0.025, result.band_95.low), (0.5, result.median), (0.85, result.band_70.high):
        assert less_than(edge) - 0.001 <= share <= less_than(edge + Fraction(1, 100)) + 0.001


@pytest.mark.parametrize(("roi", "loss_chance", "needed"), [(-1, 1, None), (1, 0, 0)])
def test_a_certain_result(roi, loss_chance, needed):
    result = forecast(10, roi, 50, listed(20))

    assert (result.loss_chance, result.bankroll_needed, result.sd) == (loss_chance, needed, 0)
    assert result.band_95.low == result.band_95.high == 500 * roi


def test_the_largest_case_stays_under_30_megabytes():
    tiers = payouts.typical_payouts(Fraction(109), 100_000, Fraction(15, 100), Fraction(1, 10))
    table = payouts.weighted((tier.prize, tier.places) for tier in tiers)
    forecast(109, "0.1", 1, table)
    tracemalloc.start()
    forecast(109, "0.1", 100_000, table)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()

    assert peak < 30e6


@pytest.mark.parametrize("roi", [Fraction(1, 5), Fraction(1, 10**10), Fraction(99, 100)])
def test_the_bound_is_the_gamblers_ruin_for_an_even_money_game(roi):
    rate = ruin.ruin_rate(one_tournament(1, roi, listed(2)), roi)

    assert rate == pytest.approx(2 * math.atanh(roi), rel=1e-7, abs=0)
    assert ruin.ruin_risk(rate, Fraction(ruin.bankroll_for(rate, TARGET))) == pytest.approx(0.05)


def test_downswings_agree_with_every_order_of_results():
    one = one_tournament(1, "0.2", listed(2, 5))
    exact = {}
    for prizes in product(one.prizes, repeat=7):
        graph = list(accumulate((prize - 1 for prize in prizes), initial=0))
        fall = max(peak - total for peak, total in zip(accumulate(graph, max), graph, strict=True))
        exact[fall] = exact.get(fall, 0) + math.prod(one.chance_of[prize] for prize in prizes)
    careers = simulate(one, 7)

    assert careers == simulate(one, 7)
    assert [each.buy_ins for each in careers.downswings] == [1, 2, 3, 5, 7]
    for each in careers.downswings:
        chance = sum(chance for fall, chance in exact.items() if fall >= each.depth)
        assert each.chance == pytest.approx(float(chance), abs=1.5 * each.margin)


@pytest.mark.parametrize(
    ("entrants", "paid", "places"), [(2, "0.15", 1), (9, "1/3", 3), (180, 1, 180), (10**5, "0.15", 15_000)]
)
def test_typical_payouts_fall_and_add_up_to_the_pool(entrants, paid, places):
    tiers = payouts.typical_payouts(Fraction(11), entrants, Fraction(paid), Fraction(1, 11))

    assert sum(tier.prize * tier.places for tier in tiers) == 10 * entrants
    assert sum(tier.places for tier in tiers) == tiers[-1].last == places
    assert all(upper.prize >= lower.prize > 0 for upper, lower in pairwise(tiers))
