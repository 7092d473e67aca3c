"""The heads-up gains by hand against real deals, and the Nash chart against known values and the whole programme."""

from fractions import Fraction as F  # noqa: N817

import numpy as np
import pytest

from calculators.engine.holdem.course.blind_game import Game
from calculators.engine.holdem.course.nash_chart import SLIGHT_LOSS, STEP, Gap, nash_chart
from calculators.engine.holdem.course.push_fold import push_fold
from calculators.engine.holdem.ranges.model import HAND_NAMES, Range
from calculators.engine.playing_cards.notation import parse_cards
from tests.engine.plain_shove import Table, measure


def test_the_gains_are_those_of_real_deals():
    found = push_fold(F(8), F(1, 4))
    rates = {(0, ()): found.nash.pushes.fill, (1, (0,)): found.nash.calls.fill}
    strategy = {spot: dict(zip(HAND_NAMES, each, strict=True)) for spot, each in rates.items()}

    spots = measure(Table([8, 8], ante=0.25), strategy, 500_000, seed=1).spots

    for spot, gains in (spots[0, ()], found.push_gains), (spots[1, (0,)], found.call_gains):
        misses = np.array([(spot.gains[name] - gains[name]) / spot.errors[name] for name in HAND_NAMES])
        assert abs(misses).max() < 4
        assert abs(misses.mean()) < 0.3


@pytest.mark.parametrize("calling", [None, Range.of_cells(range(15))])
def test_a_hand_and_its_cell_have_one_answer(calling):
    found = push_fold(F(12), F(1, 8), hand=parse_cards("Qh7h"), calling_range=calling)

    assert found.push_gains["Q7s"] == pytest.approx(found.ev)
    assert found.call_gains["Q7s"] == found.call_ev == pytest.approx(24 * found.call_equity - 10.875)


def test_a_hand_is_played_if_it_gains_and_mixed_only_if_it_is_indifferent():
    found = push_fold(F(10))

    for hands, gains in (found.nash.pushes, found.push_gains), (found.nash.calls, found.call_gains):
        assert [np.sign(gains[name]) for name in HAND_NAMES] == [
            (rate == 1) - (rate == 0) for rate in hands.fill.tolist()
        ]


def test_the_chart_with_no_ante_is_the_familiar_one():
    chart = nash_chart(F(0))
    pushes = {"AA": "20", "J8o": "13.3", "K2o": "11.6", "Q7o": "10.3", "63s": "7.1", "72o": "1.6", "32o": "1.4"}
    calls = {"AA": "20", "K2o": "8.1", "J8o": "7.6", "T7o": "5.5", "32o": "2.6"}

    assert {name: chart.push_chart.deepest[name] for name in pushes} == {name: F(at) for name, at in pushes.items()}
    assert {name: chart.call_chart.deepest[name] for name in calls} == {name: F(at) for name, at in calls.items()}
    assert chart.push_chart.gaps == {
        "63s": [Gap(F("2.3"), F("5.1"))],
        "53s": [Gap(F("2.4"), F("3.8"))],
        "43s": [Gap(F("2.2"), F("4.9"))],
    }
    assert chart.call_chart.gaps == {}


@pytest.mark.parametrize("ante", [F(1, 8), F(2)])
def test_the_chart_agrees_with_each_stack_solved_alone(ante):
    chart = nash_chart(ante)
    for stack in (steps * STEP for steps in range(32, 201, 14)):
        found = push_fold(stack, ante)
        seats = (
            (chart.push_chart, found.nash.pushes, found.push_gains),
            (chart.call_chart, found.nash.calls, found.call_gains),
        )
        for depths, hands, gains in seats:
            for name, rate in zip(HAND_NAMES, hands.fill, strict=True):
                in_gap = any(gap.above < stack < gap.below for gap in depths.gaps.get(name, []))
                if stack > depths.deepest[name] or in_gap:
                    assert rate < 0.5
                else:
                    assert rate >= 0.5 if stack == depths.deepest[name] else gains[name] >= -SLIGHT_LOSS


def test_a_poor_start_still_leads_to_the_equilibrium():
    game = Game.at(F(15), F(0))

    found = game.equilibrium_near(Game.at(F(3), F(0)).equilibrium())

    assert np.array(found) == pytest.approx(np.array(game.equilibrium()), abs=1e-6)
