import random
from fractions import Fraction

import numpy as np
import pytest

from calculators.engine.holdem.answers.all_in import all_in
from calculators.engine.holdem.answers.equity import equity
from calculators.engine.holdem.exact.nested_pots import count_nested
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.holdem.ranges.parser import parse_range
from calculators.engine.holdem.ranges.typical import POSITIONS, typical_range
from calculators.engine.holdem.ranges.writer import write_range
from calculators.engine.holdem.sampling.nested_pots import simulate_nested
from calculators.engine.holdem.spots.spot import BlockedRangeError, make_spot
from calculators.engine.playing_cards.deck import DECK
from calculators.engine.side_pots import side_pots
from calculators.engine.winners import equity_of
from tests.engine.plain_side_pots import chips_by_claimants, expected_chips
from tests.support import spot_of


def answer(seats, stacks, board="", dead="", pot=0):
    hands, board, dead = spot_of(seats, board, dead)
    return all_in(hands, list(map(Fraction, stacks)), board, dead, Fraction(pot))


def chips(found):
    return [player.chips for player in found.players]


def assert_as_dealt(seats, stacks, board, dead, pot, folded=()):
    found = all_in(seats, list(map(Fraction, stacks)), board, dead, Fraction(pot), folded=list(map(Fraction, folded)))
    expected, has_tie = expected_chips(seats, stacks, board, dead, pot, folded)

    assert found.method == "exact"
    assert chips(found) == pytest.approx(expected, abs=1e-10)
    return has_tie


def test_pots_are_those_of_a_count_chip_by_chip():
    rng = random.Random(1)
    for _ in range(2000):
        stakes, dead_money = [rng.randint(0, 7) for _ in range(rng.randint(1, 7))], rng.choice([0, 3])
        live = [rng.random() < 0.6 for _ in stakes]
        live[rng.randrange(len(live))] = True
        found = side_pots(list(map(Fraction, stakes)), live, Fraction(dead_money))
        pots, returned = chips_by_claimants(stakes, live, dead_money)

        assert [(pot.seats, pot.amount) for pot in found.pots] == list(pots.items())
        assert list(found.returned) == returned


def test_known_hands_equal_a_plain_enumeration_on_every_street_ties_included():
    rng, tied = random.Random(2), 0
    for case in range(48):
        size, count = (0, 3, 4, 5)[case % 4], rng.randint(2, 10)
        cards = tuple(rng.sample(DECK, 52) if case % 3 else rng.sample(DECK[24:], 28) + list(DECK[:24]))
        seats = [Range.of_hand(cards[2 * seat : 2 * seat + 2]) for seat in range(count)]
        board, rest = cards[2 * count :][:size], cards[2 * count + size :]
        dead = rest[9 if not size else 16 :]  # few cards to come keep the plain count short
        stacks, folded = [rng.randint(1, 12) for _ in seats], [rng.randint(1, 12) for _ in range(case % 5 // 2)]
        tied += assert_as_dealt(seats, stacks, board, dead, rng.randint(0, 5), folded)

    assert tied > 15


@pytest.mark.parametrize(
    ("seats", "stacks", "board"),
    [
        ("AK QQ AA:0.3,KK,87s", [9, 9, 2], "Kd7h2c3s"),
        ("AKs,QQ:0.5 AKo KK+ AhQh,JJ", [3, 9, 5, 7], "Kd7h2cQs3h"),
        ("AK AQs,77 AcJc", [9, 8, 2], "Kd7h2c3s"),
        ("AsKs QhQd AQs,KK", [9, 9, 0], "Js7s2c"),
        ("AKs JJ random", [9, 7, 2], "Kd7h2cJs3s"),
        ("AKs random JJ 4c4d", [9, 2, 3, 8], "Kd7h2cJs3s"),
    ],
)
def test_ranges_equal_a_plain_enumeration(seats, stacks, board):
    hands, board, dead = spot_of(seats, board)
    assert_as_dealt(hands, stacks, board, dead, 3)


def test_a_short_range_before_the_flop_equals_a_plain_enumeration():
    seats, _, _ = spot_of("AsKs QhQd AA,KQs:0.25")
    left = {*DECK[40:], *DECK[:8:3], *DECK[28:40:4]}
    assert_as_dealt(seats, [9, 9, 2], (), tuple(card for card in DECK if card not in left), 1)


def test_a_short_range_takes_its_cards_from_the_side_pot():
    with_aces, alone = answer("AsKs QhQd AA", [100, 100, 1]), answer("AsKs QhQd", [100, 100])

    assert with_aces.pots[1].equities[0] < alone.pots[0].equities[0] - 0.05


def test_ten_known_hands_are_exact_before_the_flop_and_each_pot_has_the_others_cards_dead():
    hands = ["AsKs", "QhQd", "7c7h", "2c2d", "9s8s", "JcTc", "AhKh", "5h5d", "6s6c", "KdJd"]
    found = answer(" ".join(hands), range(100, 0, -10))

    assert (found.method, found.players[0].returned, len(found.pots)) == ("exact", 10, 9)
    for size, pot in zip(range(10, 1, -1), found.pots, strict=True):
        alone = equity(*spot_of(" ".join(hands[:size]), dead="".join(hands[size:])))
        assert pot.equities == pytest.approx([player.equity for player in alone.players] + [None] * (10 - size))


@pytest.mark.parametrize(
    ("seats", "sizes", "board", "dead"),
    [("AKs QQ,JJ:0.4 AsAh,KK,7c6c", [2], "", "2c"), ("AK 99+ AQs,KK:0.2 AA,KQs", [2, 3], "Kd7h2c3s", "Qh")],
)
def test_the_simulations_margin_covers_the_exact_answer(seats, sizes, board, dead, monkeypatch):
    monkeypatch.setattr("calculators.engine.holdem.sampling.nested_pots.USUAL_WORK", 0)
    spot = make_spot(*spot_of(seats, board, dead))
    exact = count_nested(spot, sizes)
    errors = [
        np.abs(equity_of(sample.seats) - equity_of(truth.seats)).max() / sample.margin
        for salt in range(30)
        for sample, truth in zip(simulate_nested(spot, sizes, salt), exact, strict=True)
    ]

    assert np.mean(np.array(errors) <= 1) >= 0.8
    assert 0.15 < np.mean(errors) < 0.75


def test_a_simulation_keeps_the_chips_and_agrees_with_the_equity_page_on_the_main_pot():
    seats = "AsKs 20% 30%:0.5,10% 20% 7c7h"
    found = answer(seats, [100, 80, 20, 80, 50], pot=7)

    assert found.method == "simulation"
    assert sum(chips(found)) == pytest.approx(337, abs=1e-9)
    assert list(found.pots[0].equities) == [player.equity for player in equity(*spot_of(seats)).players]
    assert found.players[1].chips == pytest.approx(found.players[3].chips, abs=1e-9)
    assert found.players[0].margin == pytest.approx(sum(pot.amount * pot.margin for pot in found.pots))


def test_neither_suits_nor_the_order_of_seats_move_a_simulation():
    one, other = answer("AsKs 20% 30% 9%", [90, 90, 20, 50]), answer("9% 30% 20% AhKh", [50, 20, 90, 90])

    assert one.pots[1].margin
    assert chips(one) == pytest.approx(chips(other)[::-1], abs=1e-9)


def test_the_call_is_judged_against_the_stack_that_a_fold_keeps():
    found = answer("AsKs QdJd 2c2d", [150, 100, 10], "QsJsTc9d", pot=30)

    assert (found.call.risked, found.call.contested, found.call.required) == (100, 240, Fraction(5, 12))
    assert found.players[0].gain == pytest.approx(240 * 38 / 42 - 100)
    assert (found.call.equity, found.call.pays) == (pytest.approx(38 / 42), True)


def test_an_even_call_gains_exactly_nothing_and_a_simulated_one_is_too_close_to_tell():
    even, close = answer("AsKs AhKh AdKd", ["0.1"] * 3), answer("20% 20% 20%", [50] * 3, pot="0.01")

    assert (even.players[0].gain, even.call.pays, close.call.pays) == (0, False, None)


def test_an_error_names_the_seat_by_its_place_as_given():
    with pytest.raises(BlockedRangeError) as raised:
        answer("AA AsAh AdKc", [1, 5, 9])

    assert raised.value.seat == 0


def test_typical_ranges_are_canonical_and_of_sensible_widths():
    texts = {(seat, play): typical_range(seat, play) for seat in POSITIONS for play in ("open", "call", "3bet")}
    ranges = {key: parse_range(text).range for key, text in texts.items() if text}
    opens = [ranges[seat, "open"] for seat in POSITIONS[:4]]

    assert texts.keys() - ranges.keys() == {("UTG", "call"), ("UTG", "3bet"), ("BB", "open")}
    assert all(write_range(hands) == texts[key] for key, hands in ranges.items())
    assert 0.14 < opens[0].share < opens[-1].share < 0.5
    assert (np.diff([hands.weights for hands in opens], axis=0) >= 0).all()
    assert not any((ranges[seat, "call"].weights * ranges[seat, "3bet"].weights).any() for seat in POSITIONS[1:])
