from itertools import permutations

import numpy as np
import pytest

from calculators.engine.holdem.sampling.simulation import TooTightError
from calculators.engine.margins import TARGET_MARGIN
from calculators.engine.omaha import dealer
from tests.engine.omaha_spots import Case, figures
from tests.engine.plain_omaha import enumerate_deals

FEW = "AsAhAdKsKhKd2s2h3d4h5c"
SMALL = {
    "known, preflop": Case.seeded(1, 4, ("", "", ""), 0, 5, True),
    "wild cards, preflop": Case.seeded(2, 5, ("*", "R*"), 0, 1, True),
    "six cards, flop": Case.seeded(1, 6, ("R*", "", "*"), 3, 3, True),
    "high only, turn": Case.seeded(1, 4, ("****", ""), 4, 6, False),
    "spare cards of a rank": Case.leaving(["A***", "QsQd6c6d"], "7s8hJd", FEW, True),
    "a named card of the rank": Case.leaving(["AcA**", "QsQd6c6d"], "7s8h3s", FEW, True),
    "overlapping ranks": Case.leaving(["AK2c*", "AQsQd*", "K6c6d3c"], "7s8h3sJd", FEW, True),
    "double-suited": Case.leaving(["AA**ds", "KQsQd*"], "7s8h3sJh", FEW, False),
    "two rules for suits": Case.leaving(["AK**ss", "A2c**ds"], "7s8h3sJh4c", FEW, True),
}


@pytest.mark.parametrize("longest_list", [dealer.LONGEST_LIST, 0], ids=["listed", "drawn"])
@pytest.mark.parametrize("name", SMALL)
def test_every_figure_is_near_plain_enumeration(name, longest_list, monkeypatch):
    monkeypatch.setattr(dealer, "LONGEST_LIST", longest_list)
    found, (_, plain) = SMALL[name].simulated(400_000), enumerate_deals(*SMALL[name])
    for figure, own in figures(found).items():
        within = {"equity": 2 * found.margin, "card": 0.015}.get(figure[0], 0.006)
        assert own == pytest.approx(plain.get(figure, 0), abs=within), figure


@pytest.mark.parametrize(
    "case",
    [
        Case(["AsAdKsKd", "9h8h7c6c"]),
        Case(["AA**", "8h7h6s5s"], "9h4h2c", has_low=True),
        Case(["AK**ds", "AsAdQQ"], "Ks4h2h9s"),
        Case(["AAK*", "AKQ*ss"], "Js4h2h9s3c", has_low=True),
    ],
)
def test_the_margin_holds_19_times_in_20_and_is_not_padded(case):
    counted, samples = case.answer(), [case.simulated(1, salt) for salt in range(40)]
    errors = np.array([(found.players[0].equity - counted.players[0].equity) / found.margin for found in samples])
    assert counted.method == "exact"
    assert (abs(errors) > 1).sum() <= 5
    assert 0.3 < errors.std() < 0.7
    assert abs(errors.mean()) < 0.25


def test_a_simulation_runs_to_the_target_margin():
    found = Case(["AsAdKsKd", "random", "random", "random"]).answer()
    assert found.method == "simulation"
    assert 0.8 * TARGET_MARGIN < found.margin <= TARGET_MARGIN
    assert found.players[0].equity == pytest.approx(0.4529, abs=0.0025)
    assert found.players[1] == found.players[2] == found.players[3]


@pytest.mark.parametrize("board", ["", "5s7h8d"])
def test_seat_order_and_suits_change_nothing(board):
    case = Case(["As2s**", "KK**ds", "QhJ**"], board, "3c", True)
    usual = case.simulated(1)
    for order, suits in zip(permutations(range(3)), ["dhsc", "cdsh", "shdc"] * 2, strict=True):
        found = case._replace(seats=[case.seats[seat] for seat in order]).with_suits(suits).simulated(1)
        assert found.players == tuple(usual.players[seat] for seat in order)
        assert found.halves == tuple(usual.halves[seat] for seat in order)
        assert (found.margin, found.low_chance) == (usual.margin, usual.low_chance)


def test_patterns_that_leave_no_deal_are_refused():
    """Each seat needs a pair in a suit other than spades, and there are three such pairs."""
    left = "AsKsQsJsTs9s8s7s6s5s4s3s2sAhKhAdAcKdKcQcQd"
    with pytest.raises(TooTightError):
        Case.leaving(["****ds"] * 4, "", left, False).simulated(1)
