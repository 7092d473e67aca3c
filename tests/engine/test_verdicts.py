"""The figures and decisions that pages draw from a result."""

from fractions import Fraction as F  # noqa: N817
from math import comb

import pytest

from calculators.engine.cards.combo import Condition, Group, combo
from calculators.engine.cards.decklist import deck_odds
from calculators.engine.cards.mana import mana
from calculators.engine.loot.banner import Rules, banner
from calculators.engine.loot.drop import Drops, Luck, drop
from calculators.engine.loot.table import Mode, Row, is_pity_advised, loot_table, pity_meets_target
from calculators.engine.poker import bankroll, bets, prices

ONE_OF_EACH = [[Condition((0,), 1, None), Condition((1,), 1, None)]]


def table(mode, *values, **asked):
    return loot_table([Row(name, F(value)) for name, value in zip("abc", values, strict=False)], mode, **asked)


def test_good_hands_are_whole_only_while_they_are_exact():
    few, many = (combo(deck, 7, [Group("a", 4)], [[Condition((0,), 1, None)]]).good_hands for deck in (60, 1000))

    assert (few, type(few)) == (comb(60, 7) - comb(56, 7), int)
    assert (many, type(many)) == (pytest.approx(comb(1000, 7) - comb(996, 7)), float)


def test_the_best_addition_is_the_scarcer_half_of_a_combo():
    assert combo(40, 5, [Group("many", 8), Group("few", 3)], ONE_OF_EACH).best_addition.name == "few"


def test_no_addition_is_best_when_it_harms_or_has_no_room():
    assert combo(40, 5, [Group("brick", 3)], [[Condition((0,), 0, 0)]]).best_addition is None
    assert combo(11, 5, [Group("many", 8), Group("few", 3)], ONE_OF_EACH).best_addition is None


@pytest.mark.parametrize(("seen", "first"), [({"a": 1}, "a"), ({"a": 2}, "b"), ({"a": 2, "b": 1}, "a")])
def test_the_first_card_left(seen, first):
    assert deck_odds({"a": 2, "b": 1}, 0, seen).first_left.name == first


def test_the_sources_needed_are_the_first_to_meet_the_target():
    needed = mana(60, 25, 14, 2, 3).sources_needed

    assert [mana(60, 25, sources, 2, 3).meets_target for sources in (needed - 1, needed)] == [False, True]
    assert not mana(60, 2, 2, 1, 3).meets_target


@pytest.mark.parametrize(("equity", "raised", "ev"), [("1/10", (), 0), ("1/2", (), 10), ("1/2", (40, "1/2"), 20)])
def test_the_best_ev_is_that_of_the_best_play(equity, raised, ev):
    assert prices.fold_call_raise(F(30), F(10), F(equity), *map(F, raised)).best_ev == ev


def test_the_price_of_a_bet_in_pots():
    assert [prices.price_of_bet(bet) for bet in (F(1, 2), F(1), F(2))] == [F(1, 4), F(1, 3), F(2, 5)]


def test_shares_of_a_stack():
    assert [prices.share_of_stack(F(18), stack) for stack in (F(90), F(0), None)] == [F(1, 5), None, None]
    assert [bets.share_of_stack(10.0, stack) for stack in (F(40), F(0))] == [0.25, 0]


def test_stack_to_pot():
    assert bets.stack_to_pot(F(130), F(10)) == 13


@pytest.mark.parametrize(("folds", "best"), [(None, None), (F(1, 4), "check"), (F(1, 3), "either"), (F(1, 2), "bet")])
def test_a_bluff_is_best_above_its_break_even(folds, best):
    assert bets.bet_or_check(F(20), F(10), folds).best == best


def test_a_check_has_the_equity_of_a_called_bet_unless_given_its_own():
    assert bets.showdown_equities(None, None) == (0, 0)
    assert bets.showdown_equities(F(1, 5), None) == (F(1, 5), F(1, 5))
    assert bets.showdown_equities(F(1, 5), F(0)) == (F(1, 5), 0)


def test_a_buy_in_is_a_hundred_big_blinds():
    assert (bankroll.in_buy_ins(F(250)), bankroll.in_big_blinds(F(5, 2))) == (F(5, 2), 250)


def test_half_and_double_kelly():
    found = bankroll.kelly(F(1), F(3, 5))

    assert (found.half_fraction, found.double_fraction) == (F(1, 10), F(2, 5))


def test_the_chosen_weight_adds_up_the_rows_of_one_name():
    assert loot_table([Row("a", F(2)), Row("b", F(90)), Row("a", F(3))]).chosen_weight == 5


@pytest.mark.parametrize(("pity", "chance"), [(None, 7 / 16), (2, 1), (3, 7 / 16)])
def test_the_chance_within_the_tries_counts_the_pity(pity, chance):
    assert table(Mode.WEIGHTS, 1, 3, tries=2, pity=pity).within_tries == pytest.approx(chance)


@pytest.mark.parametrize(
    ("mode", "last", "is_rescaled", "has_one_roll"),
    [
        (Mode.CHANCES, "0.334", True, True),
        (Mode.CHANCES, "0.333", False, True),
        (Mode.WEIGHTS, "0.334", False, True),
        (Mode.INDEPENDENT, "0.334", False, False),
    ],
)
def test_only_chances_on_one_roll_are_rescaled(mode, last, is_rescaled, has_one_roll):
    found = table(mode, "0.333", "0.334", last)

    assert (found.is_rescaled, found.has_one_roll) == (is_rescaled, has_one_roll)


@pytest.mark.parametrize(("pity", "meets"), [(None, False), (100, True), (101, False)])
def test_a_pity_is_advised_when_nothing_meets_the_target(pity, meets):
    short, enough = (table(Mode.WEIGHTS, 1, others, target=F(9, 10)).needed for others in (99, 9))

    assert pity_meets_target(pity, 100) is meets
    assert is_pity_advised(short, pity, 100) is not meets
    assert not is_pity_advised(enough, pity, 100)
    assert not is_pity_advised(None, pity, 100)


@pytest.mark.parametrize(
    ("chance", "luck", "is_unlucky"),
    [
        ("0", Luck.IMPOSSIBLE, False),
        ("0.099", Luck.VERY_LUCKY, False),
        ("0.101", Luck.LUCKY, False),
        ("0.499", Luck.LUCKY, False),
        ("0.5", Luck.USUAL, False),
        ("0.899", Luck.USUAL, False),
        ("0.901", Luck.USUAL, True),
        ("1", Luck.CERTAIN, True),
    ],
)
def test_luck(chance, luck, is_unlucky):
    found = drop(Drops(F(chance)), 1)

    assert (found.luck_if_had, found.is_unlucky_if_not) == (luck, is_unlucky)


@pytest.mark.parametrize(
    ("step", "hard", "relies"), [(F(1, 10), 90, True), (F(6, 100), 90, False), (None, None, False)]
)
def test_a_worst_case_relies_on_a_soft_pity_that_ends_before_the_hard_one(step, hard, relies):
    assert banner(Rules(F(6, 1000), 74, step, hard)).relies_on_soft_pity is relies
