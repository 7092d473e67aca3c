from fractions import Fraction
from math import comb, prod
from random import Random

import pytest

from calculators.engine.cards.combo import Obstacle, TooIntricateError
from calculators.engine.cards.draw import MoreThanTheDeckError
from calculators.engine.cards.problem import cases, statement
from calculators.engine.cards.problem.answer import solve
from calculators.engine.cards.problem.cases import Factor
from calculators.engine.cards.problem.statement import BLACK, FACES, HEARTS, JOKERS, OF_RANK, RED, Alike, Count
from tests.engine.plain_problem import good_hands, hands_of, random_ways, value_of

ACES = OF_RANK[-1]
SMALL_PACKS = {12: sum(OF_RANK[-3:]), 14: sum(OF_RANK[-3:]) | JOKERS, 16: sum(OF_RANK[-5:-1])}


@pytest.fixture(autouse=True)
def small_packs(monkeypatch):
    monkeypatch.setattr(statement, "PACKS", statement.PACKS | SMALL_PACKS)


def is_of_case(hand, case, alike):
    blocks = sorted((value_of(block, hand) for block in alike.blocks), reverse=True) if alike else []
    has_takes = all(value_of(pile, hand) == cards for pile, cards in case.takes)
    is_whole_shape = case.others is None or not case.shape or sum(blocks) == sum(case.shape)
    return has_takes and is_whole_shape and tuple(blocks[: len(case.shape)]) == case.shape


def assert_adds_up(answer):
    solution = answer.solution
    for case in solution.cases:
        assert case.outcomes > 0
        assert not case.terms or case.outcomes == sum(prod(factor.value for factor in term) for term in case.terms)
    assert answer.good == (answer.statement.outcomes - solution.total if solution.is_complement else solution.total)


@pytest.mark.parametrize("written", ["in full", "grouped", "as totals"])
@pytest.mark.parametrize("seed", range(120))
def test_random_conditions_equal_plain_enumeration_and_so_does_each_case(seed, written, monkeypatch):
    limits = {"in full": {}, "grouped": {"MOST_CASES": 3}, "as totals": {"MOST_STEPS": 0}}[written]
    for name, value in limits.items():
        monkeypatch.setattr(cases, name, value)
    random = Random(f"{seed} {written}")
    deck, replace = random.choice(list(SMALL_PACKS)), seed % 3 == 0
    drawn = random.randint(0, 3) if replace else random.choice([0, 1, 2, 3, 4, 4, 5, deck - 2, deck])
    ways, hands = random_ways(random, SMALL_PACKS[deck], drawn), hands_of(SMALL_PACKS[deck], drawn, replace)

    answer, good = solve(deck, drawn, ways, replace), good_hands(hands, ways)

    assert answer.chance == Fraction(len(good), len(hands))
    assert [way.chance for way in answer.ways] == [len(good_hands(hands, [way])) / len(hands) for way in ways]
    assert_adds_up(answer)
    solution = answer.solution
    counted = set(hands) - set(good) if solution.is_complement else good
    for case in solution.cases:
        assert case.outcomes == sum(is_of_case(hand, case, solution.alike) for hand in counted)


@pytest.mark.parametrize("seed", range(80))
def test_on_whole_decks_the_cases_add_up_to_the_answer(seed):
    random = Random(seed)
    deck, drawn = random.choice([32, 36, 52, 54]), random.randint(3, 13)
    answer = solve(deck, drawn, random_ways(random, statement.PACKS[deck], drawn, 2, 2), seed % 4 == 0)

    assert_adds_up(answer)
    assert len(answer.solution.cases) <= cases.MOST_CASES


@pytest.mark.parametrize(
    ("drawn", "way", "hands"),
    [
        pytest.param(5, [Count(Alike.SUIT, 5, None)], 5148, id="any flush"),
        pytest.param(5, [Count(Alike.RANK, 3, 3)], 54912 + 3744, id="trips or a full house"),
        pytest.param(5, [Count(Alike.RANK, 0, 1), Count(Alike.SUIT, 0, 4)], 1302540 + 10200, id="no pair, no flush"),
        pytest.param(13, [Count(Alike.SUIT, 0, 4)], 136852887600 + 66905856160 + 19007345500, id="no five-card suit"),
    ],
)
def test_known_counts_of_poker_and_bridge(drawn, way, hands):
    assert solve(52, drawn, [way]).good == hands


def test_long_sequences_with_replacement_stay_exact():
    assert solve(36, 60, [[Count(ACES, 7, 7)]], True).chance == comb(60, 7) * Fraction(8**53, 9**60)


def test_at_least_one_is_solved_by_its_opposite():
    solution = solve(36, 3, [[Count(ACES, 1, None)]]).solution
    assert solution.is_complement
    assert [case.terms for case in solution.cases] == [((Factor(32, 3),),)]


def test_different_suits_are_chosen_as_in_a_textbook():
    (case,) = solve(36, 3, [[Count(Alike.SUIT, 0, 1)]]).solution.cases
    assert case.terms == ((Factor(4, 3), Factor(9, 1, power=3)),)


@pytest.mark.parametrize(
    ("drawn", "way", "obstacle"),
    [
        (6, [Count(ACES, 5, None)], Obstacle.TOO_FEW_COPIES),
        (12, [Count(Alike.SUIT, 10, None)], Obstacle.TOO_FEW_COPIES),
        (3, [Count(RED, 2, None), Count(BLACK, 2, None)], Obstacle.TOO_FEW_DRAWN),
        (5, [Count(Alike.SUIT, 0, 1)], Obstacle.TOO_FEW_OTHERS),
        (5, [Count(HEARTS, 2, None), Count(RED, 0, 1)], Obstacle.CONTRADICTION),
    ],
)
def test_an_impossible_event_has_its_reason(drawn, way, obstacle):
    answer = solve(36, drawn, [way])
    assert (answer.fraction, answer.ways[0].obstacle) == ("0/1", obstacle)


def test_only_replacement_lets_the_draws_outnumber_the_deck():
    assert solve(36, 37, [[Count(ACES, 5, None)]], True).chance > 0
    with pytest.raises(MoreThanTheDeckError):
        solve(36, 37, [[Count(ACES, 5, None)]])


def test_too_many_kinds_of_hand_are_refused():
    wide = [Count(cards, 12, 20) for cards in (RED, FACES | HEARTS, sum(OF_RANK[::2]), sum(OF_RANK[3:9]))]
    with pytest.raises(TooIntricateError):
        solve(52, 40, [[*wide, Count(Alike.SUIT, 14, 14), Count(Alike.RANK, 6, 6)]], True)
