import random
from fractions import Fraction

import numpy as np
import pytest

from calculators.engine.holdem.course import push_fold
from calculators.engine.holdem.ranges.model import HAND_NAMES
from calculators.engine.holdem.ranges.parser import parse_range
from calculators.engine.poker.icm import icm
from calculators.engine.shove import solver
from calculators.engine.shove.answer import shove
from calculators.engine.shove.endings import endings, orders, payoffs
from calculators.engine.shove.table import Table, TooManyForcedError
from calculators.engine.shove.tree import Decision, tree_of
from tests.engine import plain_shove


def table(stacks, **rest):
    return Table(**vars(plain_shove.Table(stacks, **rest)))


def twin_of(own):
    return plain_shove.Table(own.stacks, own.ante, own.bb_ante, own.prizes, own.others, own.bounties, own.small_blind)


def random_table(seed):
    pick = random.Random(seed)
    seats = pick.randint(2, 5)
    prizes = sorted((pick.randint(1, 60) for _ in range(pick.choice([0, 1, 3, 7]))), reverse=True)
    try:
        return table(
            [pick.choice([0.05, 0.3, 0.8, 1.5, 4, 4, 10, 17.5]) for _ in range(seats)],
            ante=pick.choice([0, 0.1]),
            bb_ante=pick.choice([0, 1]),
            prizes=prizes,
            others=[pick.randint(1, 20) for _ in range(pick.randint(0, 2))] if prizes else [],
            bounties=[pick.randint(0, 9) for _ in range(seats)] if seed % 2 else [],
            small_blind=pick.choice([0.5, 0.4, 0]),
        )
    except TooManyForcedError:
        return random_table(seed + 1000)


def spot_of(result, seat, *facing):
    return next(spot for spot in result.spots if (spot.seat, spot.facing) == (seat, facing))


@pytest.mark.parametrize("seed", range(60))
def test_the_decisions_and_every_ending_are_the_plain_ones(seed):
    own = random_table(seed)
    twin, tree = twin_of(own), tree_of(len(own.stacks), own.forced)

    assert list(tree.decisions) == plain_shove.decisions(twin)
    for final, by_order in zip(tree.finals, payoffs(own, tree.finals), strict=True):
        plain = [plain_shove.ending(twin, final, order, float).payoffs for order in orders(len(final))]
        assert by_order == pytest.approx(np.array(plain, float), abs=1e-8)


@pytest.mark.parametrize("seed", range(60))
def test_chips_and_money_are_conserved_in_every_ending(seed):
    own = random_table(seed)
    alone = Table(own.stacks, own.ante, own.bb_ante, own.prizes, (), own.bounties, own.small_blind)
    finals = tree_of(len(own.stacks), own.forced).finals

    for final, by_order in zip(finals, payoffs(alone, finals), strict=True):
        chips, won = endings(alone, final)
        lost = (chips == 0) @ np.array(own.bounties or [0] * len(own.stacks), float)
        assert chips.min() >= 0
        assert chips.sum(axis=1) == pytest.approx(float(sum(own.stacks)))
        assert won.sum(axis=1) == pytest.approx(lost)
        assert by_order.sum(axis=1) == pytest.approx(float(sum(alone.paid or own.stacks)) + lost)


@pytest.mark.parametrize("seed", range(20))
def test_any_table_settles_and_every_figure_is_finite(seed):
    result = shove(random_table(seed))

    assert 0 <= result.exploitability < 0.001
    assert np.isfinite(result.values).all()
    assert all(np.isfinite(list(spot.gains.values())).all() for spot in result.spots)


@pytest.mark.slow
@pytest.mark.parametrize("kind", plain_shove.KINDS)
@pytest.mark.parametrize("seats", [2, 3, 6, 9])
def test_on_real_deals_no_best_reply_gains_more_than_stated(seats, kind):
    twin = plain_shove.usual_table(seats, kind)
    result = shove(Table(**vars(twin)))
    strategy = {(spot.seat, spot.facing): spot.frequencies for spot in result.spots}

    measured = plain_shove.measure(twin, strategy, 1_000_000, seed=seats)

    assert (measured.gain + 2 * measured.gain_errors).max() < (0.01 if twin.prizes else 0.003)
    room = 4 * measured.value_errors + 0.01 * float(twin.blind_worth)
    assert (abs(measured.values - result.values) < room).all()


def test_two_seats_agree_with_the_course():
    result, nash = shove(table([14, 10], ante=0.125)), push_fold.solve(Fraction(10), Fraction(1, 8))

    assert [spot.range for spot in result.spots] == [nash.push_range, nash.call_range]
    assert result.values[0] == pytest.approx(14 + nash.value, abs=1e-4)


def test_regret_matching_finds_the_linear_programmes_equilibrium():
    """Heads-up, prizes are linear in chips, so they change nothing but the method."""
    result, nash = shove(table([10, 10], prizes=[65, 35])), push_fold.solve(Fraction(10), Fraction(0))

    assert [spot.share for spot in result.spots] == pytest.approx([nash.push, nash.call], abs=0.003)
    assert result.values[0] == pytest.approx(50 + 1.5 * nash.value, abs=0.001)


def test_a_locked_range_is_kept_and_exploited():
    aces = parse_range("AA").range
    result = shove(table([10, 10]), ((Decision(1, (0,)), aces),))

    assert (result.spots[1].range, result.spots[1].locked) == ("AA", True)
    assert result.spots[0].share == 1
    assert result.exploitability < 1e-6


def test_a_locked_decision_still_shows_what_each_hand_would_gain():
    result = shove(table([10, 10]), ((Decision(0, ()), parse_range("AA").range),))

    assert result.spots[1].range == "AA"
    assert result.spots[0].gains["72o"] == pytest.approx(1.5 - 6 / 1225 * (11 - 20 * 0.118), abs=0.002)


def test_the_blinds_lower_the_price_of_a_call_on_the_bubble():
    result = shove(table([10] * 4, bb_ante=1, prizes=[50, 30, 20]))
    without_blinds = icm([Fraction(10)] * 4, list(map(Fraction, (50, 30, 20))), 1, 2).required
    factor = result.bubble_factors[3][2]

    assert factor / (1 + factor) == pytest.approx(without_blinds)
    folded, won = (
        icm(list(map(Fraction, each)), [50, 30, 20]).equities[3] for each in ([10, 10, 12, 8], [10, 10, 1, 19])
    )
    assert spot_of(result, 3, 2).price.required == pytest.approx(folded / won)


def test_a_bounty_counts_only_for_a_seat_that_covers_its_owner():
    factors = shove(table([20, 5], bounties=[5, 5])).bubble_factors

    assert factors == [[None, 0.5], [1, None]]


def test_on_a_satellites_bubble_a_safe_stack_folds_aces():
    result = shove(table([2, 30, 30, 25], prizes=[1, 1, 1]))

    assert spot_of(result, 3, 2).gains["AA"] < 0
    assert spot_of(result, 2).share == 1


def test_a_seat_that_the_blinds_put_all_in_has_no_decision():
    assert [(spot.seat, spot.facing) for spot in shove(table([10, 10, 0.8])).spots] == [
        (0, (2,)),
        (1, (2,)),
        (1, (0, 2)),
    ]
    assert shove(table([0.3, 0.5])).spots == []


def test_no_gain_passes_the_stakes_where_only_aces_are_played():
    result = shove(table([1000] * 3))

    assert max(abs(gain) for spot in result.spots for gain in spot.gains.values()) <= 2001


def test_the_stated_error_of_an_unfinished_solution_is_what_a_best_reply_gains_on_real_deals(monkeypatch):
    monkeypatch.setattr(solver, "ROUNDS", (2,))
    own = table([10, 7, 12])
    solution = solver.solve.__wrapped__(own)
    by_hand = (dict(zip(HAND_NAMES, rates, strict=True)) for rates in solution.strategy)

    measured = plain_shove.measure(twin_of(own), dict(zip(tree_of(3, ()).decisions, by_hand, strict=True)), 10**6, 1)

    assert solution.exploitability > 0.01
    assert solution.exploitability == pytest.approx(measured.gain.max(), rel=0.15)
