"""The plain twin of a table's push or fold is itself held to worked cases and to the heads-up equilibrium."""

from fractions import Fraction as F  # noqa: N817
from itertools import product

import numpy as np
import pytest

from calculators.engine.holdem.course.blind_game import matchups
from calculators.engine.holdem.course.push_fold import solve
from calculators.engine.holdem.ranges.model import HAND_NAMES
from tests.engine import plain_poker
from tests.engine.plain_shove import CARD_BITS, NAMES, Table, decisions, ending, icm, measure, strength


def heads_up(pushes, calls):
    return {(0, ()): dict(zip(HAND_NAMES, pushes, strict=True)), (1, (0,)): dict(zip(HAND_NAMES, calls, strict=True))}


@pytest.mark.parametrize("deck", [range(52), [*range(16), *range(48, 52)], range(0, 52, 2)])
def test_hands_are_ordered_as_the_other_plain_evaluator_orders_them(deck):
    generator = np.random.default_rng(1)
    hands = [generator.choice(deck, 7, replace=False) for _ in range(4000)]

    pairs = sorted({(plain_poker.value(frozenset(hand.tolist())), strength(CARD_BITS[hand].sum())) for hand in hands})

    assert [own for _, own in pairs] == sorted({own for _, own in pairs})
    assert len({value for value, _ in pairs}) == len(pairs)


def test_who_has_a_decision():
    assert decisions(Table([9] * 3)) == [(0, ()), (1, ()), (1, (0,)), (2, (0,)), (2, (1,)), (2, (0, 1))]
    assert len(decisions(Table([9] * 9))) == 9 + 36 + 84 - 1
    assert decisions(Table([9, 9, 9, 1.5], bb_ante=1)) == [
        *[(0, (3,)), (1, (3,)), (1, (0, 3))],
        *[(2, (3,)), (2, (0, 3)), (2, (1, 3))],
    ]


def test_a_side_pot_with_antes_and_bounties():
    table = Table([3, 6, 10, 12], ante=0.1, bb_ante=1, bounties=[1, 2, 4, 8])

    chips, payoffs = ending(table, (0, 1, 3), (3, 1, 2))

    assert chips == [9 + F("0.6") + 1, 0, F("9.4"), 6 + 5]
    assert payoffs == [chips[0], 0, chips[2], chips[3] + 2]


def test_a_folded_blind_takes_back_what_nobody_could_win():
    assert ending(Table([5, 0.2]), (1,), (0,)).chips == [F("4.8"), F("0.4")]


def test_the_larger_stack_finishes_higher_and_equal_ones_share():
    assert ending(Table([2, 3, 9], prizes=[50, 30, 20, 10]), (0, 1, 2), (1, 0, 2)).payoffs == [20, 30, 50]
    assert ending(Table([3, 3, 9], prizes=[50, 30]), (0, 1, 2), (1, 0, 2)).payoffs == [15, 15, 50]


def test_icm_of_a_known_case():
    assert icm([F(50), F(30), F(20)], [50, 30, 20]) == [F(1075, 28), F(131, 4), F(202, 7)]


def test_chips_and_money_are_conserved():
    table = Table([4, 0.05, 7, 4], 0.1, 1, prizes=[5, 3, 2, 1], others=[6], bounties=[1, 2, 3, 4])
    for all_in, strengths in product([(0, 1, 2), (0, 1, 3), (1, 2, 3)], product(range(3), repeat=3)):
        chips, _ = ending(table, all_in, strengths)
        _, payoffs = ending(Table(table.stacks, 0.1, 1, table.prizes, (), table.bounties), all_in, strengths)

        assert sum(chips) == sum(table.stacks)
        assert sum(payoffs) == 11 + sum(bounty for bounty, left in zip(table.bounties, chips, strict=True) if not left)


def test_the_heads_up_equilibrium_cannot_be_exploited():
    nash = solve(F(10), F(0))

    found = measure(Table([10, 10]), heads_up(nash.pushes.fill, nash.calls.fill), 1_000_000, seed=1)

    assert found.values[0] == pytest.approx(10 + nash.value, abs=4 * found.value_errors[0])
    assert abs(found.gain).max() < 0.001
    assert found.ceiling.max() < 0.002


def test_calling_too_tightly_is_exploited_by_the_known_amount():
    pushes, calls = solve(F(10), F(0)).pushes.fill, solve(F(12), F(0)).calls.fill
    meetings, won = (table / (1326 * 1225) for table in matchups())
    calling = pushes @ (20 * (meetings - won) - 9 * meetings)
    known = (np.maximum(calling, 0) - calls * calling).sum()

    found = measure(Table([10, 10], prizes=[70, 30]), heads_up(pushes, calls), 1_000_000, seed=2)

    assert found.gain[1] * 100 / 40 == pytest.approx(known, rel=0.3)  # only 40 of the 100 is played for


def test_the_chips_of_a_full_table_are_conserved_and_aces_gain():
    table = Table([5, 8, 3, 12, 6, 9, 2, 7, 10], bb_ante=1)
    pairs = {name: float(len(name) == 2) for name in NAMES}

    found = measure(table, dict.fromkeys(decisions(table), pairs), 200_000, seed=3)

    assert found.values.sum() == pytest.approx(62)
    assert found.spots[0, ()].gains["AA"] > 2.5 > found.spots[0, ()].gains["72o"]
    assert found.spots[0, ()].counts["AKo"] == pytest.approx(400_000 * 12 / 1326, rel=0.06)
