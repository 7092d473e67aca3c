"""Nobody gains by deviating from what the course calls an equilibrium."""

from fractions import Fraction as F  # noqa: N817
from itertools import permutations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.engine.holdem.combos import COMBO_MASKS
from calculators.engine.holdem.course.push_fold import push_fold, solve
from calculators.engine.holdem.exact.by_combo import preflop_against, preflop_equities
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.playing_cards.notation import parse_cards
from calculators.engine.poker import games

amounts = st.fractions(F(1, 10), 20, max_denominator=10)


@given(amounts, amounts)
def test_bluffs_and_bluff_catchers_are_indifferent(pot, bet):
    found, same = games.half_street(pot, bet), games.equilibrium(pot, bet)

    assert (1 - found.defence) * pot == found.defence * bet
    assert found.bluff_share * (pot + bet) == (1 - found.bluff_share) * bet
    assert (same.bluff_share, same.call_share) == (found.bluff_share, found.defence)


def test_the_best_reply_and_its_gain():
    found = games.equilibrium(F(100), F(100), call_rate=F(35, 100), bluff_rate=F(1, 5))

    assert (found.bluffing.best, found.bluffing.ev, found.bluffing.gain) == ("always", 30, 15)
    assert (found.calling.best, found.calling.ev, found.calling.gain) == ("never", -40, 20)


def akq_value(pot, bets, calls):
    """What betting adds for the first player, by walking the six deals."""
    total = 0
    for first, second in permutations(range(3), 2):
        checked, called = (pot, pot + 1) if first > second else (0, -1)
        total += bets[first] * (calls[second] * called + (1 - calls[second]) * pot - checked)
    return total / F(6)


@given(amounts)
def test_no_pure_strategy_beats_the_akq_solution(extra):
    found = games.akq(pot := 1 + extra)
    pure = list(product((0, 1), repeat=3))

    assert max(akq_value(pot, bets, (0, found.call, 1)) for bets in pure) == found.value
    assert min(akq_value(pot, (found.bluff, 0, 1), calls) for calls in pure) == found.value


@given(amounts)
def test_the_zero_one_thresholds_are_points_of_indifference(pot):
    found = games.zero_one(pot)

    def gain_by_betting(hand):
        beaten_calls = min(hand, found.call)
        return -beaten_calls + (found.call - beaten_calls) * (pot + 1) + (1 - found.call) * pot - (1 - hand) * pot

    assert gain_by_betting(found.value_bet) == gain_by_betting(1 - found.bluff) == 0
    assert found.bluff * (pot + 1) == found.value_bet


@pytest.mark.parametrize(("stack", "ante"), [(1, 0), (2.5, 0), (10, 0), (10, 0.125), (17.3, 1), (50, 0)])
def test_neither_side_gains_by_leaving_the_push_fold_equilibrium(stack, ante):
    nash = solve(F(stack), F(ante))
    meets = (COMBO_MASKS[:, None] & COMBO_MASKS == 0) / (1326 * 1225)
    folded, stolen, shown = -(0.5 + ante) * meets, (1 + ante) * meets, (2 * preflop_equities() - 1) * stack * meets
    pushes, calls = nash.pushes.weights, nash.calls.weights

    best_pushing = np.maximum(folded.sum(axis=1), shown @ calls + stolen @ (1 - calls)).sum()
    best_calling = (1 - pushes) @ folded.sum(axis=1) + np.minimum(pushes @ shown, pushes @ stolen).sum()

    assert best_pushing == pytest.approx(nash.value, abs=1e-7)
    assert best_calling == pytest.approx(nash.value, abs=1e-7)


def test_at_ten_blinds():
    nash = solve(F(10), F(0))

    assert (round(nash.push, 3), round(nash.call, 3)) == (0.583, 0.374)
    assert push_fold(F(10), hand=parse_cards("Ks2s")).ev > 0 > push_fold(F(10), hand=parse_cards("7s2h")).ev


def test_a_ranges_preflop_winnings_are_the_whole_tables():
    weights = np.random.default_rng(1).random(1326)

    assert preflop_against(Range(weights))[0] == pytest.approx(preflop_equities() @ weights)
