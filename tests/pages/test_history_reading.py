import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from calculators.holdem.histories.positions import positions
from tests.pages.history_support import CASH, RUN_OUT, RUSSIAN, SECRET, TOURNAMENT, ask, changed, hand, result_of

BLINDS = "b: posts small blind 5; c: posts big blind 10"
NAMES = [
    ("a", "a: calls $5", "a: calls"),
    ("1", "10", "$1"),
    ("Seat 2", "Dealt to", "*** FLOP ***"),
    ("x [Ah Kh]", "(9 in chips)", "showed [2c 2d]"),
    ("Ah", "s", "pot"),
    ("игрок 😀", "a\\1(", 'b said, "x'),
    ("BB", "BTN", "SB"),
    ("a", "b", "a: shows [2c 2d] ("),
]


def prices(result):
    return [(each["street"], each["pot"], each["call"]) for each in result["decisions"]]


def test_a_cash_hand(client):
    result = result_of(client, CASH)

    assert (result["hero"], result["pot"], result["rake"], result["net"]) == ("BTN", 80.25, 2, -40)
    assert prices(result) == [("preflop", 0.75, 0.5), ("flop", 3.25, 0), ("flop", 43.75, 36.5)]
    assert result["all_in"]["ev"] == pytest.approx(536 / 990 * 80.25 - 40)
    assert result["decisions"][2]["required"] == pytest.approx(36.5 / 80.25)
    assert result["decisions"][2]["call_ev"] == pytest.approx(536 / 990 * 80.25 - 36.5)
    assert [(each["position"], each["big_blinds"]) for each in result["players"]] == [
        ("BTN", 80), ("SB", 102.5), ("BB", 146.2),
    ]  # fmt: skip


def test_a_tournament_hand_with_a_side_pot(client):
    result = result_of(client, TOURNAMENT)

    assert (result["pot"], result["net"], prices(result)) == (27200, -12000, [("preflop", 15900, 11300)])
    assert [pot["amount"] for pot in result["all_in"]["pots"]] == [9400, 17800]
    assert result["all_in"]["ev"] == pytest.approx(1327.967794853538)
    assert result["decisions"][0]["call_ev"] == pytest.approx(1327.967794853538 + 700)


def test_a_russian_hand(client):
    result = result_of(client, RUSSIAN)

    assert (result["hero"], result["net"], result["all_in"]) == ("SB", 0.05, None)
    assert prices(result) == [("preflop", 0.03, 0.01), ("flop", 0.12, 0)]


@pytest.mark.parametrize("names", NAMES)
def test_no_nickname_changes_the_reading(client, names):
    renamed = changed(
        CASH, *(word for pair in zip(("secret_a", "secret_b", "secret_c"), names, strict=True) for word in pair)
    )

    assert result_of(client, renamed) == result_of(client, CASH)


@pytest.mark.parametrize(
    "change",
    [
        ("\n", "\r\n"),
        ("\n", " \n\n    "),
        (" ", "\u00a0"),
        ("$", "€"),
        ("$", ""),
        (".25", ",25"),
        ("PokerStars Hand", "PokerStars Zoom Hand"),
        ("PokerStars Hand #200007654321:", "PokerStars Home Game Hand #1: {Stud Club}"),
        ("PokerStars Hand", "Look at this one:\nPokerStars Game"),
        (" in chips)", " in chips, $2.50 bounty)"),
        ("Uncalled bet ($33.10) returned to secret_c\n", ""),
        ("*** TURN *** [9h 6h 2s]", "*** TURN *** [2s 6h 9h]"),
        ("secret_c: shows [Qs Qd] (a pair of Queens)\n", "", "showed [Qs", "mucked [Qs"),
        ("secret_b: folds", "secret_b has timed out\nsecret_b: folds\nguest joins the table at seat #2"),
        ("| Rake $2", "| Rake $1 | Jackpot $0.5 | Bingo $0.25 | Fortune $0.15 | Tax $0.1"),
        ("| Rake $2", "| Rake $2 | Jackpot $0 | Tax $0.02"),
    ],
)
def test_other_spellings_of_the_same_hand(client, change):
    assert result_of(client, changed(CASH, *change)) == result_of(client, CASH)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_file_in_any_usual_encoding(client, encoding):
    file = SimpleUploadedFile("a.txt", RUSSIAN.replace("\n", "\r\n").encode(encoding))

    assert result_of(client, CASH, file=file) == result_of(client, RUSSIAN)


@pytest.mark.parametrize(
    ("posts", "pot", "call"),
    [
        ("c: posts the ante 10", 25, 10),
        ("d: straddle 20", 35, 20),
        ("d: posts straddle 20; d: straddle 40", 55, 40),
        ("d: posts missed blind 5", 20, 10),
        ("d: posts small & big blinds 15", 30, 10),
        ("a: posts small blind 5", 20, 10),
        ("a: posts small & big blinds 15", 30, 0),
        ("Cash Drop to Pot : total 100", 115, 10),
    ],
)
def test_forced_bets_count_as_live_or_dead(client, posts, pot, call):
    total = pot + call + 50
    play = f"Dealt to a [As Ks]; a: raises 50 to {max(call, 10) + 50}; b: folds; c: folds; d: folds"
    text = hand([500] * 4, f"{BLINDS}; {posts}; {play}; a collected {total} from pot", total)

    assert prices(result_of(client, text)) == [("preflop", pot, call)]


def test_a_short_big_blind_is_called_in_full_and_wins_only_its_part(client):
    play = "Dealt to c [As Ad]; a: calls 10; b: folds; Uncalled bet (5) returned to a; a: shows [Ks Kd]"
    posts = "b: posts small blind 5; c: posts big blind 3 and is all-in"
    result = result_of(
        client, hand([500, 500, 3], f"{posts}; {play}; {RUN_OUT}; c collected 9 from pot; a collected 4 from pot", 13)
    )

    assert (result["big_blind"], result["decisions"], result["net"]) == (10, [], 6)
    assert [pot["amount"] for pot in result["all_in"]["pots"]] == [9]


@pytest.mark.parametrize(
    ("antes", "main_pot", "total"),
    [
        ("a: posts the ante 2; b: posts the ante 4; c: posts the ante 4", 6, 20),
        ("c: posts the ante 10; a: posts the ante 2", 12, 22),
    ],
)
def test_an_ante_that_all_pay_is_layered_and_any_other_is_dead(client, antes, main_pot, total):
    play = "Dealt to a [As Ad]; b: folds; Uncalled bet (5) returned to c; c: shows [Ks Kd]"
    result = result_of(
        client, hand([2, 500, 500], f"{antes}; {BLINDS}; {play}; {RUN_OUT}; c collected {total} from pot", total)
    )

    assert [pot["amount"] for pot in result["all_in"]["pots"]] == [main_pot]


def test_a_call_is_no_dearer_than_the_rival_can_match(client):
    play = "b: posts small blind 5; c: posts big blind 7; Dealt to b [As Ad]; a: folds; b: folds"
    text = hand([500, 500, 7], f"{play}; Uncalled bet (2) returned to c; c collected 10 from pot", 10)

    assert prices(result_of(client, text)) == [("preflop", 12, 2)]


def test_running_it_again_changes_the_result_and_not_the_ev(client):
    more = "*** SECOND TURN *** [9h 6h 2s] [3h]\n*** SECOND RIVER *** [9h 6h 2s 3h] [4d]\n*** THIRD TURN *** [Jc]\n"
    text = changed(
        CASH,
        "*** TURN", "*** FIRST TURN", "*** RIVER", "*** FIRST RIVER",
        "*** SHOW DOWN", more + "*** THIRD RIVER *** [Jd]\n*** FIRST SHOWDOWN",
        "secret_c collected $78.25", "secret_a collected $26 from pot\nsecret_c collected $52.25",
    )  # fmt: skip
    result = result_of(client, text)

    assert (result["net"], [board[3:] for board in result["boards"]]) == (
        -14,
        [["3c", "8d"], ["3h", "4d"], ["Jc", "Jd"]],
    )
    assert result["all_in"]["ev"] == result_of(client, CASH)["all_in"]["ev"]


@pytest.mark.parametrize(
    ("lines", "net"),
    [
        ("secret_c collected $78.25 from pot\nsecret_a cashed out the hand for $41.90 | Cash Out Fee $0.42", 1.9),
        ("secret_c cashed out the hand for $35 | Cash Out Fee $0.35", -40),
        (
            "secret_a: Chooses to EV Cashout\nsecret_a: Receives Cashout ($41.9)\nsecret_c collected $78.25 from pot",
            1.9,
        ),
        ("secret_a: Pays Cashout Risk ($36.35)\nsecret_a collected $78.25 from pot", 1.9),
    ],
)
def test_cash_outs(client, lines, net):
    text = changed(CASH, "secret_c collected $78.25 from pot", lines, "SHOW DOWN", "SHOWDOWN")

    assert result_of(client, text)["net"] == net


@pytest.mark.parametrize(
    ("seats", "button", "small", "big", "expected"),
    [
        ([1, 2], 2, 2, 1, "2 SB 1 BB"),
        ([1, 2], 2, None, None, "2 SB 1 BB"),
        ([1, 2, 3, 4, 5, 6], 5, 6, 1, "2 UTG 3 HJ 4 CO 5 BTN 6 SB 1 BB"),
        (range(1, 10), 7, 8, 9, "1 UTG 2 UTG+1 3 UTG+2 4 LJ 5 HJ 6 CO 7 BTN 8 SB 9 BB"),
        ([1, 2, 4, 5], 3, 4, 5, "1 HJ 2 CO 4 SB 5 BB"),
        ([1, 2, 4], 2, None, 4, "1 CO 2 BTN 4 BB"),
        ([1, 2, 3], 1, None, 3, "1 BTN 2 SB 3 BB"),
        ([1, 2, 3], 1, 2, None, "1 BTN 2 SB 3 BB"),
    ],
)
def test_positions(seats, button, small, big, expected):
    assert " ".join(f"{seat} {name}" for seat, name in positions(seats, button, small, big).items()) == expected


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            ("Total pot $80.25", "Total pot $81.25"),
            "Line 28: the total pot is given as 81.25, but the bets add up to 80.25",
        ),
        (("Rake $2", "Rake $1"), "Line 28: the total pot is 80.25, but the winnings and the rake add up to 79.25"),
        (("calls $1\n", "calls $2\n"), "Line 13: BB calls 2, but the bets above make the call 1"),
        (("secret_c: calls $1\n", ""), "BB has not answered a bet of 1"),
        (("secret_c: calls $1\n", "secret_c: limps $1\n"), "The cause may be line 13"),
        (("secret_c: calls $1\n", "secret_c: checks\n"), "Line 13: BB has a bet of 1 to answer"),
        (("to $71.60", "to $81.60"), "Line 18: BB puts in 81.6, but has only 71.6"),
        (("to $71.60", "to $1"), "Line 18: BB raises to 1, but the bet is already 2"),
        (("($33.10)", "($34.10)"), "Line 20: BB gets back 34.1"),
        (("secret_c: checks", "secret_b: checks"), "Line 15: SB acts, but has folded"),
        (("secret_c collected", "secret_b collected"), "the pot goes to SB"),
        (("[3c]", "[Ah]"), "Line 21: the card A♥ is dealt twice"),
        (("[9h 6h 2s] [3c]", "[9h 6h 2d] [3c]"), "Line 21: this board doesn't follow"),
        (("Board [9h", "Board [9c"), "Line 29: this is not the board"),
        (("*** RIVER *** [9h 6h 2s 3c] [8d]\n", "", "Board", "B"), "its board is not complete"),
        (("a: shows [Ah Kh]", "a: shows [Ac Kh]"), "Line 25: these are not the cards"),
        (("Seat 3: secret_b", "Seat 3: secret_a"), "Line 4: this seat or its nickname"),
        (("secret_b: folds", "Hand cancelled"), "Line 12: the room cancelled"),
        (("secret_b: folds", "secret_b: foPokerStars Hand #2"), "Line 12: the hand is cut off here"),
        (("Hold'em No", "Omaha Pot"), "Line 1: this hand is a game of Omaha"),
        (("Hold'em", "6+ Hold'em"), "short deck"),
        (("Hold'em", "HORSE (7 Card Stud"), "stud"),
        (("to secret_a [Ah Kh]", "to secret_a [Ah Kh 2c 2d]"), "Line 10: a player has more than two cards"),
        (("PokerStars Hand", "Winamax Poker - "), "Line 1: this is a history from Winamax"),
        (("PokerStars Hand", "\n***** Hand History for Game"), "Line 2: this is a history from partypoker"),
        (("PokerStars Hand", "Main PokerStars n°"), "in English"),
        ((CASH[: CASH.index("Seat 3")], ""), "Line 1: no PokerStars or GGPoker header"),
        (("secret_b: folds", 'secret_b said, "a"\n' * 400), "limit of 400 lines"),
        ((CASH, "secret_a folds"), "not a hand history"),
        ((CASH, "Poker Hand #1\n" * 3001), "more than 3,000 hands"),
        ((CASH, CASH + " " * 1_200_000), "longer than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause_and_nobody(client, change, message):
    reply = ask(client, changed(CASH, *change))

    assert message in reply["errors"]["history"][0]
    assert not SECRET.search(str(reply))


def test_a_hand_cut_anywhere_before_the_end_of_its_total_is_refused(client):
    for end in range(CASH.index("Table"), CASH.index("Rake $2") + 7, 3):
        assert ask(client, CASH[:end])["errors"]["history"][0].startswith("Line "), end
    assert "Line 19: the history is cut off" in ask(client, CASH[: CASH.index("Uncalled")])["errors"]["history"][0]


def test_one_of_several_hands(client):
    session = f"{CASH}\n\n{TOURNAMENT}\n\n{CASH[:400]}"

    assert result_of(client, session, ["several_hands"])["pot"] == 80.25
    assert result_of(client, session, hand="2")["pot"] == 27200
    assert f"Line {len(session.splitlines())}: " in ask(client, session, hand="3")["errors"]["history"][0]
    assert all(ask(client, session, hand=text)["codes"] == {"hand": ["out_of_range"]} for text in ("0", "4", "²"))


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (("secret_b: folds", "secret_b: folds\nsecret_b: waves"), "lines_left_out"),
        ((CASH, CASH + changed(TOURNAMENT, "Poker Hand", "Other Hand")), "lines_left_out"),
        ((CASH, CASH[300:] + CASH), "fragment_left_out"),
        ((" is sitting out", ""), "idle_seats"),
        (("secret_c: shows [Qs Qd] (a pair of Queens)\n", "", "showed [Qs Qd] and ", ""), "cards_not_shown"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_left_out_is_said(client, change, code):
    assert result_of(client, changed(CASH, *change), [code])["net"] == -40


def test_a_fold_after_the_all_in_is_said(client):
    preflop = f"{BLINDS}; Dealt to a [As Ad]; a: raises 40 to 50; b: calls 45; c: calls 40"
    later = RUN_OUT.replace("9h]", "9h]; b: bets 20; c: folds; Uncalled bet (20) returned to b; b: shows [Ks Kd]")
    text = hand([50, 500, 500], f"{preflop}; {later}; a collected 150 from pot", 150)

    assert result_of(client, text, ["folds_after_all_in"])["all_in"]["street"] == "preflop"


def test_a_watched_hand_asks_for_its_hero(client):
    watched = changed(CASH, "Dealt to secret_a [Ah Kh]\n", "")
    (question,) = ask(client, watched)["questions"]

    assert [choice["inputs"] for choice in question["choices"]] == [{"hero": name} for name in ("BTN", "SB", "BB")]
    assert result_of(client, watched, hero="bb")["net"] == 38.25
    assert result_of(client, watched, hero="SB")["decisions"][0]["equity"] is None
    assert result_of(client, CASH, ["own_hero"], hero="BB")["hero"] == "BTN"
