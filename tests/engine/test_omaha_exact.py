from itertools import permutations

import pytest

from calculators.engine.omaha import exact
from tests.engine.omaha_spots import Case, figures
from tests.engine.plain_omaha import enumerate_deals

both_games = pytest.mark.parametrize("has_low", [False, True], ids=["high", "hi-lo"])
# Each seat's places that aren't named, the cards on the board, and the spare cards in the deck.
PATHS = {
    "preflop, known": (("", "", ""), 0, 4),
    "preflop, patterns": (("R", "*"), 0, 1),
    "flop, known, two pools": (("", "", ""), 3, 11),
    "turn, known": (("", "", "", ""), 4, 3),
    "river, known": (("", "", "", ""), 5, 0),
    "flop, first seat swept": (("R**", ""), 3, 3),
    "flop, last seat swept": (("", "R**"), 3, 3),
    "turn, first swept and one listed": (("**", "", "R"), 4, 4),
    "turn, middle swept and two listed": (("R", "**", "R"), 4, 3),
    "river, first seat swept": (("****", ""), 5, 5),
    "river, last swept and one listed": (("*", "", "****"), 5, 3),
}


def assert_as_plain(case):
    found, (deals, plain) = case.answer(), enumerate_deals(*case)
    own = figures(found)
    assert (found.method, found.deals) == ("exact", deals)
    assert own == pytest.approx({name: plain.get(name, 0) for name in own}, abs=1e-11)
    assert {("card", card) for card in found.next_cards} == {name for name in plain if name[0] == "card"}
    assert (found.halves is not None) == case.has_low


@both_games
@pytest.mark.parametrize("size", [4, 5, 6])
@pytest.mark.parametrize("path", PATHS)
def test_each_path_equals_plain_enumeration(path, size, has_low):
    for seed in range(4):
        assert_as_plain(Case.seeded(seed, size, *PATHS[path], has_low))


@both_games
@pytest.mark.parametrize("on_board", [0, 3, 4])
@pytest.mark.parametrize(
    ("seats", "cards"),
    [
        pytest.param("AhKcQdJs 3h2h9c9d KhQh8s8c", "Th7h4h9h5h6hTc2d", id="four of a suit, one in hand"),
        pytest.param("AhAcQdJs KhKc3d2s 9s9d5c4c", "7c7d7h7s9cAdKd2c", id="quads on the board"),
        pytest.param("AhKh6h5h QhJh2c2d", "9h8h7hTh4h2s9c3h", id="a straight flush under the top two"),
        pytest.param("AsKsQdJd 9s8s9d9c", "QsJsTs7s9hKdAdTd", id="royal flushes"),
        pytest.param("As2sKdKc Ah3h4dQc", "2d7c8h3c5sAdKs4c", id="counterfeited lows"),
        pytest.param("As2sKdKc Ah2hQdQc Ad2d9s9c", "3d7c8h4c5sKsQs2c", id="shared lows"),
        pytest.param("8s7sKdKc 8h7hQdJc", "6d5c4h9cKsQs9d8c", id="the worst low"),
        pytest.param("As2s3d4d KhKcQhJc", "KsTd9c8h2c9dQdJs", id="no low"),
        pytest.param("AA**ds KsKd3c2c", "Qh7h4c5dAsAhAd2h2s3d3s", id="double-suited"),
        pytest.param("KsKd3c2c A2**ss", "Qh7h4c5dAsAhAd2h2s3d3s", id="single-suited"),
    ],
)
def test_awkward_boards(seats, cards, on_board, has_low, monkeypatch):
    monkeypatch.setattr(exact, "BUDGET", 10**9)
    assert_as_plain(Case.leaving(seats.split(), cards[: 2 * on_board], cards[2 * on_board :], has_low))


@both_games
@pytest.mark.parametrize("on_board", [0, 3])
def test_a_full_table(on_board, has_low):
    assert_as_plain(Case.seeded(0, 4, ("",) * 11, on_board, 3, has_low))


@pytest.mark.parametrize(
    ("case", "first"),
    [
        (Case(["AsAdKsKd", "9h8h7c6c"]), 0.6005351710116316),
        (Case(["AsAdKsKd2c", "9h8h7c6c5d"]), 0.5276018376146746),
        (Case(["As2s3dKd", "AhAc9h8c"], has_low=True), 0.5011961237854602),
        (Case(["AhKhTs9c", "random"], "Qh7h8s2c"), 0.4870506478773637),
        (Case(["8h7h6s5s", "AA**"], "9h4h2cKd"), 0.23812228878330924),
        (Case(["AsAdKsKd2c3h", "9h8h7c6c5dTs"], "Js7s4d"), 0.5615615615615616),
        (Case(["As2s9dKd", "Ah2cQhQc", "7s7dJcTc"], "7h5c4dKs", has_low=True), 10 / 36),
    ],
)
def test_known_answers_with_a_whole_deck(case, first):
    assert case.answer().players[0].equity == pytest.approx(first, abs=1e-12)


@both_games
@pytest.mark.parametrize(
    "case",
    [
        Case(["As2s3dKd", "AhAc9h8c", "QsJs4h2"]),
        Case(["As2s3dKd", "AhA**", "QsJs4h2"], "5s7h8d"),
        Case(["As2s3dKd", "****", "QsJs4h2c"], "5s7h8dKs"),
    ],
)
def test_seat_order_and_suits_change_nothing(case, has_low):
    case = case._replace(has_low=has_low)
    usual = case.answer()
    for order, suits in zip(permutations(range(3)), ["dhsc", "cdsh", "shdc"] * 2, strict=True):
        found = case._replace(seats=[case.seats[seat] for seat in order]).with_suits(suits).answer()
        assert (found.method, found.deals) == ("exact", usual.deals)
        assert found.players == tuple(usual.players[seat] for seat in order)
        assert not has_low or found.halves == tuple(usual.halves[seat] for seat in order)


@pytest.mark.parametrize(
    "case",
    [
        Case(["****", "As2s3dKd"], "5s7h8d"),
        Case(["AA**ds", "KK**", "2s2d2c3"], "5s7h8d9c9d"),
        Case(["AAKKds", "QQJJss", "TT99ds"]),
    ],
)
def test_seat_order_does_not_change_the_estimate_of_work(case, monkeypatch):
    """Or else one order might be counted and another simulated."""

    class EstimatedError(Exception):
        pass

    def stop(work):
        raise EstimatedError(work)

    monkeypatch.setattr(exact, "_announce", stop)
    monkeypatch.setattr(exact, "BUDGET", 10**15)
    monkeypatch.setattr(exact, "MOST_TRIED", 10**7)
    estimates = set()
    for seats in permutations(case.seats):
        with pytest.raises(EstimatedError) as stopped:
            case._replace(seats=seats).answer()
        estimates.add(stopped.value.args)
    assert len(estimates) == 1


@both_games
@pytest.mark.parametrize("board", ["Qh7h8s2c", "Qh7h8s2c3d"])
@pytest.mark.parametrize("seats", ["**** AhKhTs9c", "AhKhTs9c ****", "****ss AhKhTs9c", "A*** 5s5d4c3c AhKhTs9c"])
def test_one_four_card_pattern_is_exact_from_the_turn_on(seats, board, has_low):
    assert Case(seats.split(), board, has_low=has_low).answer().method == "exact"


@both_games
@pytest.mark.parametrize("seats", ["**** As2s3dKd", "As2s3dKd ****"])
def test_a_flop_against_a_random_hand_agrees_with_its_turns(seats, has_low):
    """A whole deck is beyond plain enumeration."""
    on_flop = Case(seats.split(), "5s7hQd", has_low=has_low).answer()
    on_turns = {card: Case(seats.split(), f"5s7hQd{card}", has_low=has_low).answer() for card in on_flop.next_cards}
    assert on_flop.method == "exact"
    assert on_flop.next_cards == pytest.approx({card: found.players[0].equity for card, found in on_turns.items()})
    assert sum(found.deals for found in on_turns.values()) == 2 * on_flop.deals
