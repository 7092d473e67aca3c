"""Each formula against a value found another way: by hand, or by plain counting."""

import random
from collections import Counter
from fractions import Fraction as F  # noqa: N817
from itertools import combinations

import pytest

from calculators.engine.holdem.answers.breakdown import DrawKind, Made
from calculators.engine.holdem.answers.equity import equity
from calculators.engine.holdem.course import draws, hand_counts, matchups
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.holdem.ranges.parser import parse_range
from calculators.engine.playing_cards.deck import DECK
from calculators.engine.playing_cards.notation import parse_cards
from calculators.engine.poker import bankroll, bets, dealing, prices
from tests.support import spot_of


@pytest.mark.parametrize(
    ("cards", "counts"),
    [
        (5, [4, 36, 624, 3744, 5108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540]),
        (6, [188, 1656, 14_664, 165_984, 205_792, 361_620, 732_160, 2_532_816, 9_730_740, 6_612_900]),
        (7, [4324, 37_260, 224_848, 3_473_184, 4_047_644, 6_180_020, 6_461_620, 31_433_400, 58_627_800, 23_294_460]),
    ],
)
def test_hand_rankings(cards, counts):
    assert list(hand_counts.hand_rankings(cards).counts.values()) == counts


def test_flops_of_suited_connectors():
    found = hand_counts.flops(parse_cards("9h8h"))
    counts = {name: chance * 19_600 for name, chance in (found.made | found.draws).items()}

    assert sum(found.made.values()) == 1
    assert (counts[Made.STRAIGHT_FLUSH], counts[Made.FLUSH], counts[Made.STRAIGHT]) == (4, 165 - 4, 4 * 63)
    assert (counts[Made.FOUR_OF_A_KIND], counts[Made.TRIPS], counts[Made.TWO_PAIR]) == (2, 2 * 3 * 44, 9 * 44)
    assert counts[DrawKind.FLUSH_DRAW] + counts[DrawKind.NUT_FLUSH_DRAW] == 55 * 39


@pytest.mark.parametrize(
    ("hand", "seen", "combos", "ranks"), [("AK", "AsKsKd", 6, (3, 2)), ("77", "7h", 3, (3,)), ("AKs", "AsKd", 2, ())]
)
def test_blockers(hand, seen, combos, ranks):
    found = hand_counts.blockers(parse_range(hand).range, parse_cards(seen))

    assert (found.combos, found.unseen_of_rank) == (combos, ranks)


@pytest.mark.parametrize("outs", [0, 1, 9, 21, 46])
def test_a_draw_equals_dealing_every_turn_and_river(outs):
    hits = Counter(min(cards) < outs for cards in combinations(range(47), 2))

    assert draws.draw_chances(outs).by_river == F(hits[True], 1081)


def test_outs_from_cards_are_cleaned_against_a_known_hand():
    found = draws.outs_of_cards(parse_cards("AhKh"), parse_cards("Qh7h2c"), parse_cards("QsQd"))

    assert (found.clean, found.dirty, found.next_card) == (8, 7, F(8, 45))


def test_each_break_even_value_breaks_even():
    pot, call, share = F(30), F(10), F(1, 8)
    bet = prices.protection(pot, 9).bet

    assert prices.call_ev(pot, call, prices.price(pot, call)) == 0
    assert share * (pot + prices.implied_winnings(pot, call, share)) == (1 - share) * call
    assert F(9, 46) * (pot + bet) == F(37, 46) * bet
    assert prices.set_mining_ev(F(3), F(4), prices.set_mining(F(3), F(4)).after_flop) == 0
    assert bets.bet_or_check(pot, call, bets.bluff_break_even(pot, call)).ev_bet == 0


def test_values_worked_by_hand():
    semi_bluff = bets.bet_or_check(F(20), F(10), F(2, 5), F(1, 4))

    assert (semi_bluff.ev_bet, semi_bluff.ev_check) == (8, 5)
    assert prices.protection(F(46), 9).free_card == 9
    assert prices.set_mining(F(3), F(4), F(18)).stack_suffices is False
    assert prices.set_mining(F(1), F(0)).exact_odds == F(17_296, 2304)
    assert prices.fold_call_raise(F(10), F(0), F(0)).best == "call"
    assert [street.bet for street in bets.geometric_bets(F(10), F(130), 3).bets] == pytest.approx([10, 30, 90])
    assert dealing.at_least_once(F(1, 2), 3).at_least_once == pytest.approx(7 / 8)


@pytest.mark.parametrize("size", [0, 3, 4, 5])
def test_the_sum_over_a_range_is_the_equity_against_it(size):
    cards = tuple(random.Random(size).sample(DECK, 2 + size))
    versus = parse_range("55+,A9+:0.4,76s,Kh2h").range
    expected = equity([Range.of_hand(cards[:2]), versus], cards[2:]).players[0].equity

    assert matchups.hand_vs_range(cards[:2], versus, cards[2:]).equity == pytest.approx(expected)


def test_suitedness_and_kickers_agree_with_the_equity_page():
    found = matchups.suitedness((12, 3), parse_range("TT+,AQs+,AhKd").range)
    kickers = dict(matchups.equity_by_kicker(parse_cards("9sAc"), parse_cards("AhKd")))

    assert found.suited == pytest.approx(equity(*spot_of("A5s TT+,AQs+,AhKd")).players[0].equity)
    assert found.offsuit == pytest.approx(equity(*spot_of("A5o TT+,AQs+,AhKd")).players[0].equity)
    assert kickers[parse_cards("AcQs")] == pytest.approx(equity(*spot_of("AcQs AhKd")).players[0].equity)


def test_hand_reading():
    rows = matchups.hand_reading(parse_range("QQ+,AK").range, parse_cards("As")).hands

    assert [(row.hand, row.share_before, row.share) for row in rows if row.hand == "AA"] == [("AA", 6 / 34, 3 / 27)]


def test_the_kelly_stake_grows_fastest():
    odds, chance = F(5, 2), F(2, 5)
    best = max((F(step, 100) for step in range(100)), key=lambda stake: bankroll.growth_rate(odds, chance, stake))

    assert bankroll.kelly(odds, chance).fraction == best == F(16, 100)


def test_risk_of_ruin_is_near_the_gamblers_ruin_of_a_coin_with_the_same_edge():
    assert bankroll.ruin_risk(F(2, 100), F(1), F(50)) == pytest.approx((49 / 51) ** 50, rel=1e-3)


def test_the_ladder_marks_what_the_rule_allows():
    ladder = bankroll.bankroll_rule(F(750), F(1, 2), F(30)).ladder

    assert [stake.buy_in for stake in ladder if stake.allowed] == [5, 10, 25]
