import math
import random
from dataclasses import replace
from fractions import Fraction as F  # noqa: N817
from itertools import accumulate

import numpy as np
import pytest

from calculators.engine.loot.distribution import Distribution
from calculators.engine.loot.featured import PastPityError, Standing
from calculators.engine.loot.games import GAMES, Prize
from calculators.engine.loot.luck import Hit, Outcome, luck
from calculators.engine.loot.plan import Goal, Savings, plan
from tests.engine.plain_gacha import BANNERS, chances_by_pull, finishes

CHARACTER, WEAPON = Prize
GENSHIN = GAMES["genshin"]


def close(value):
    return pytest.approx(value, rel=1e-9, abs=0)


@pytest.mark.parametrize("prize", Prize)
@pytest.mark.parametrize("game", GAMES)
def test_a_games_rules_are_the_twins(game, prize):
    banner, expected = GAMES[game][prize], chances_by_pull(*BANNERS[game][prize][:3])

    assert [float(banner.rules.chance_on(pull + 1)) for pull in range(banner.hard)] == expected


def test_the_last_of_several_slopes_ends_the_ramp():
    assert replace(GAMES["wuthering"][WEAPON].rules, hard=None).certain_on == 79


@pytest.mark.parametrize("radiance", range(4))
@pytest.mark.parametrize("game", GAMES)
def test_a_plan_equals_a_chain_over_pulls(game, radiance):
    rng = random.Random(f"{game} {radiance}")
    goals = [Goal(CHARACTER, rng.randint(1, 2)), Goal(WEAPON, rng.randint(1, 2)), Goal(CHARACTER, rng.randint(1, 2))]
    rng.shuffle(goals)
    starts = {prize: (rng.randrange(each.hard), rng.random() < 0.5) for prize, each in GAMES[game].items()}
    standings = {prize: Standing(*start, radiance) for prize, start in starts.items()}
    budget, wanted = rng.randrange(50, 300), []

    for goal, found in zip(goals, plan(GAMES[game], goals, standings, Savings(budget)).goals, strict=True):
        wanted += [goal.prize] * goal.copies
        chain = finishes(game, wanted, *starts.values(), radiance)
        done_by = list(accumulate(chain))

        assert found.chance == close(sum(chain[: budget + 1]))
        assert [found.wait.chance_within(pulls) for pulls in range(len(chain))] == close(done_by)
        assert found.mean == close(sum(pulls * chance for pulls, chance in enumerate(chain)))
        assert [found.median, found.p90] == [sum(done < share for done in done_by) for share in (0.5, 0.9)]
        assert found.worst == len(chain) - 1


def test_the_counter_starts_again_after_a_certain_win_and_carries_over_between_goals():
    goals, standings = [Goal(CHARACTER, 1), Goal(WEAPON, 1), Goal(CHARACTER, 3)], {CHARACTER: Standing(radiance=3)}
    found = plan(GENSHIN, goals, standings, Savings(400)).goals[-1]
    chain = finishes("genshin", [CHARACTER, WEAPON, *[CHARACTER] * 3], radiance=3)

    assert (found.chance, found.worst) == (close(sum(chain[:401])), len(chain) - 1)


@pytest.mark.parametrize(("radiance", "copies", "hits"), [(1, 1, 2), (3, 1, 1), (1, 3, 5), (0, 3, 6), (1, 7, 12)])
def test_only_the_true_worst_case_is_certain(radiance, copies, hits):
    def chance(pulls):
        standings = {CHARACTER: Standing(radiance=radiance)}
        return plan(GENSHIN, [Goal(CHARACTER, copies)], standings, Savings(pulls)).goals[0].chance

    assert chance(copies - 1) == 0 < chance(copies)
    assert chance(90 * hits - 1) < 1 == chance(90 * hits)


def test_landing_exactly_on_a_half_counts():
    assert plan(GAMES["zenless"], [Goal(CHARACTER, 1)], {CHARACTER: Standing(89)}, Savings()).goals[0].median == 1


def test_a_count_at_the_hard_pity_is_refused():
    with pytest.raises(PastPityError):
        plan(GENSHIN, [Goal(WEAPON, 1)], {WEAPON: Standing(77)}, Savings())


@pytest.mark.parametrize("daily", [F(60), F(225, 2), F(160), F(1000, 3)])
def test_the_days_and_the_currency_advised_are_the_least_that_do(daily):
    savings = Savings(7, 1234, daily, 3)
    for needed in range(25, 200):
        days, more = savings.days_until(needed), savings.currency_short_of(needed)

        assert Savings(7, 1234, daily, days - 1).budget < needed <= Savings(7, 1234, daily, days).budget
        assert Savings(7, 1233 + more, daily, 3).budget < needed <= Savings(7, 1234 + more, daily, 3).budget
    assert (Savings(7, 160).days_until(8), Savings(7, 160).days_until(9)) == (0, None)


@pytest.mark.parametrize("prize", Prize)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("each", [1, 40, 76])
def test_luck_equals_a_chain_over_pulls(game, prize, each):
    found, chain = luck(GAMES[game][prize], [Hit(each)] * 3), finishes(game, [prize] * 3)

    assert found.luckier_than == close(math.fsum(chain[3 * each + 1 :]))
    assert found.as_lucky == close(math.fsum(chain[: 3 * each + 1]))


def test_the_tails_of_a_long_history_keep_their_digits():
    banner = GAMES["zenless"][CHARACTER]
    at_the_pity = math.prod(1 - chance for chance in chances_by_pull(6, {74: 60}, 90)[:-1])
    worst = [Hit(90, missed=True), Hit(90)] * 10

    assert luck(banner, [Hit(1)] * 100).as_lucky == close(0.003**100)
    assert luck(banner, [*worst[:-1], Hit(89)]).luckier_than == close((at_the_pity**2 / 2) ** 10)
    assert luck(banner, worst).luckier_than == 0
    assert 0 < luck(banner, [Hit(1)] * 300).as_lucky < 1e-300


def test_a_history_moves_the_counter_and_the_guarantee():
    miss, hit = Hit(70, missed=True), Hit(10)
    found = luck(GENSHIN[CHARACTER], [miss, hit, miss, hit, hit, hit, hit, miss, hit, miss])

    assert [outcome.name[0] for outcome in found.outcomes] == list("LGLGRWWLGL")
    assert (found.pulls, found.featured, found.won, found.lost) == (270, 6, 2, 4)
    assert (found.guaranteed, found.radiance) == (True, 2)
    assert luck(GENSHIN[CHARACTER], [miss, hit, miss, hit, hit]).radiance == 1
    assert luck(GAMES["wuthering"][WEAPON], [hit]).outcomes == [Outcome.GUARANTEED]


@pytest.mark.parametrize("copies", [[1], [0, 0, 1], [0.1, 0, 0, 0, 0.2, 0, 0.7, 0], [1 / 11] * 11])
def test_a_random_number_of_copies_is_the_mixture_of_their_sums(copies):
    each = Distribution(np.array([0.2, 0.5, 0, 0.3]))
    sums = [(chance, each.times(count) if count else Distribution.sure(0)) for count, chance in enumerate(copies)]
    found = each.random_times(Distribution(np.array(copies, dtype=float))).chances

    assert np.trim_zeros(found, "b") == close(np.trim_zeros(Distribution.mixture(sums).chances, "b"))
