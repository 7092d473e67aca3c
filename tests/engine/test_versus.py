from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations
from random import Random

import numpy as np
import pytest

from calculators.engine.holdem.answers.breakdown import Detail, DrawKind, Made, all_groups, groups_of
from calculators.engine.holdem.answers.equity import equity
from calculators.engine.holdem.answers.flopping import flopping
from calculators.engine.holdem.answers.narrowing import EmptyFilterError, FilterBlockedError, Threshold, narrow
from calculators.engine.holdem.answers.versus import versus
from calculators.engine.holdem.combos import COMBO_INDEX, COMBOS
from calculators.engine.holdem.ranges.model import CELL_OF, HAND_NAMES, Range
from calculators.engine.holdem.spots.spot import NoLegalDealError
from calculators.engine.playing_cards.deck import DECK
from calculators.engine.playing_cards.notation import parse_cards
from tests.engine.plain_poker import value
from tests.support import spot_of

NO_FILTERS = [{}, {}]


def plain_results(hand, rival, board, dead):
    """By next card: the weight won, with a tie as half, and the weight met."""
    results = defaultdict(lambda: [0, 0])
    for combo in rival.held:
        theirs, weight = COMBOS[combo], Fraction(rival.weights[combo])
        if len(used := {*hand, *theirs, *board, *dead}) < 4 + len(board) + len(dead):
            continue
        for runout in combinations(sorted(set(DECK) - used), 5 - len(board)):
            own, other = (value(frozenset(cards + board + runout)) for cards in (hand, theirs))
            for card in None, *runout:
                results[card][0] += weight * Fraction((own > other) + (own >= other), 2)
                results[card][1] += weight
    return results


def random_spot(seed):
    """Ranges from a few ranks, so that they share cards and often tie."""
    random = Random(seed)
    ranks = random.sample(range(13), 4)
    board = tuple(random.sample(DECK, random.choice([3, 4, 4, 5, 5])))
    dead = tuple(random.sample([card for card in DECK if card not in board], random.choice([0, 2, 20])))
    pool = [place for place, combo in enumerate(COMBOS) if all(card.rank in ranks for card in combo)]
    pool = [place for place in pool if not {*COMBOS[place]} & {*board, *dead}]
    ranges = [np.zeros(len(COMBOS)), np.zeros(len(COMBOS))]
    for weights in ranges:
        for combo in random.sample(pool, min(4 if len(board) == 3 else 12, len(pool))):
            weights[combo] = random.choice([1, 1, 0.5, 0.37])
    return [Range(weights) for weights in ranges], board, dead


@pytest.mark.parametrize("seed", range(24))
def test_each_combo_cell_and_next_card_equals_the_enumeration(seed):
    ranges, board, dead = random_spot(seed)
    found = versus(ranges, NO_FILTERS, board, dead)
    for side, own, rival in zip(found.players, ranges, ranges[::-1], strict=True):
        sums = defaultdict(lambda: np.zeros(2))
        for combo in own.held:
            results = plain_results(COMBOS[combo], rival, board, dead)
            won, met = results[None]
            assert side.standing.equities[combo] == pytest.approx(won / met if met else np.nan, abs=1e-12, nan_ok=True)
            for key, result in (HAND_NAMES[CELL_OF[combo]], results[None]), *results.items():
                sums[key] += own.weights[combo] * np.array(result, float)
        shares = {key: pytest.approx(won / met, abs=1e-12) for key, (won, met) in sums.items() if met}
        assert side.equity == shares[None]
        assert side.cells == {name: shares.get(name) for name in HAND_NAMES}
        assert side.standing.next_cards == {card: shares[card] for card in DECK if card in shares}


@pytest.mark.parametrize(
    ("seats", "board", "dead"),
    [
        ("40% 25%:0.3,8%", "Qh7h2c", ""),
        ("random random", "AhKhQhJh", "2c"),
        ("15% 30%:0.5,QQ+", "", ""),
        ("TT+,AKs,7h6h:0.5 JJ-99,AQ", "", "As"),
        ("AA,KQs KK,AK", "", "2c2d"),
    ],
)
def test_the_equities_are_those_of_the_equity_page(seats, board, dead):
    ranges, board, dead = spot_of(seats, board, dead)
    found, whole = versus(ranges, NO_FILTERS, board, dead), equity(ranges, board, dead)

    assert [side.equity for side in found.players] == pytest.approx([each.equity for each in whole.players], abs=1e-12)
    assert found.next_cards == pytest.approx(whole.next_cards, abs=1e-12)
    for seat, side in enumerate(found.players):
        for combo in Random(1).sample(side.hands.held.tolist(), 4):
            alone = equity([Range.of_hand(COMBOS[combo]), ranges[1 - seat]], board, dead).players[0].equity
            assert side.standing.equities[combo] == pytest.approx(alone, abs=1e-12)


def test_a_combo_goes_on_with_the_largest_weight_that_it_fits_and_earlier_filters_stay():
    (hands,), board, _ = spot_of("AhQh,AsQs,KhJh,77:0.5,33", "Qc7h2h3d")
    flop = (Made.TOP_PAIR, Fraction(1, 4)), (DrawKind.NUT_FLUSH_DRAW, Fraction(1, 2)), (Made.SET, Fraction(1))
    on_flop, on_turn = narrow(hands, {3: flop, 4: ((Made.SET, Fraction(1, 2)),)}, board)

    assert on_flop.after == spot_of("AhQh:0.5,AsQs:0.25,77:0.5")[0][0].without(board)
    assert on_flop.continues == 2.25 / 10.5
    assert on_turn.after == spot_of("77:0.25")[0][0].without(board)


def test_a_threshold_is_judged_against_the_other_range_before_its_filter():
    ranges, board, _ = spot_of("AA,33 KK,22", "Kc9d4h7s8c")
    at_least_half = {5: ((Threshold(">=", Fraction(2, 3)), Fraction(1)),)}
    found = versus(ranges, [at_least_half, {5: ((Made.SET, Fraction(1)),)}], board)

    assert (found.players[0].combos, found.players[0].equity) == (12, 0)
    with pytest.raises(EmptyFilterError):
        versus(ranges, [{5: ((Threshold(">", Fraction(2, 3)), Fraction(1)),)}, {}], board)


def test_ranges_that_are_left_with_nothing_or_never_meet_are_refused():
    sets, ranges = {3: ((Made.SET, Fraction(1)),)}, spot_of("7s7d,AA 7s7c,KK")[0]
    with pytest.raises(FilterBlockedError) as raised:
        versus(ranges, [{}, sets], parse_cards("Qh7h2c7c"))
    assert vars(raised.value) == {"seat": 1, "street": 3}
    with pytest.raises(NoLegalDealError):
        versus(ranges, [sets, sets], parse_cards("Qh7h2c"))


def test_a_blocker_makes_a_bluff_pay():
    ranges, board, _ = spot_of("Ah3c,4s3s AhJh,AhTh,99", "Kh8h2h6cQd")
    found = versus(ranges, [{}, {5: ((Made.FLUSH, Fraction(1)),)}], board, (), Fraction(100), Fraction(400)).bluff

    assert (found.needed, found.folds, found.folds_with_blockers) == (Fraction(4, 5), 0.75, pytest.approx(12 / 14))
    assert (found.cells["A3o"], found.cells["43s"], found.cells["AA"]) == (100, 0.75 * 100 - 0.25 * 400, None)
    assert (found.ev, found.pays) == (pytest.approx((12 * 100 - 2 * 400) / 14), True)


def test_the_distribution_runs_from_the_best_combo_to_the_worst():
    ranges, board, _ = spot_of("AA,33:0.25 JJ", "Kc9d4h7s8c")

    assert versus(ranges, NO_FILTERS, board).players[0].distribution == [1] * 41 + [0] * 10


@pytest.mark.parametrize(
    ("hand", "board", "details"),
    [
        ("AsQd", "Qh7h2c", {Detail.TOP_PAIR_TOP_KICKER}),
        ("AsKd", "Ah7h2c", {Detail.TOP_PAIR_TOP_KICKER}),
        ("AsQd", "AhKh2c", {Detail.TOP_PAIR_TOP_KICKER}),
        ("QsTd", "Qh7h2c", {Detail.TOP_PAIR_GOOD_KICKER}),
        ("Qs9d", "Qh7h2c", {Detail.TOP_PAIR_WEAK_KICKER}),
        ("Qc9c", "Qh7c2c", {Detail.TOP_PAIR_WEAK_KICKER, Detail.PAIR_PLUS_DRAW}),
        ("9s9d", "Th8h7c", {Detail.PAIR_PLUS_DRAW}),
        ("9s9d", "Th8h7c2c2d", set()),
        ("Ts9d", "Th9h8c", set()),
    ],
)
def test_the_finer_groups(hand, board, details):
    cards = parse_cards(hand)
    groups = groups_of(Range.of_hand(cards), parse_cards(board))

    assert {each for each in Detail if groups[each][COMBO_INDEX[cards]]} == details


@pytest.mark.parametrize(("text", "dead"), [("AhKh,7s7d:0.5,5c4d,Qd2d", ""), ("AhKh,Kc9c:0.3,8h8d,JsTh", "AcQh8s")])
def test_the_flops_equal_a_list_of_all_of_them(text, dead):
    (hands,), _, dead = spot_of(text, "", dead)
    weights = Counter()
    for combo in hands.held:
        flops = np.array(list(combinations(sorted(set(DECK) - {*COMBOS[combo], *dead}), 3)))
        for group, flags in all_groups(np.tile(COMBOS[combo], (len(flops), 1)), flops).items():
            weights[group] += hands.weights[combo] * flags.mean() / hands.combos

    assert flopping(hands, dead) == pytest.approx(+weights)
