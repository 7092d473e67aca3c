import html
import json
import re

import pytest

from calculators.holdem.histories.example import EXAMPLE
from tests.support import answer_of, headline_of

PAGE = "/en/holdem/shove/"
THREE = ["10", "10", "10"]


def ask(client, stack=THREE, **inputs):
    return client.get("/en/api/holdem/shove/", {"stack": stack, **inputs}).json()


def show(client, stack=THREE, **inputs):
    return client.get(PAGE, {"stack": stack, **inputs})


def buttons(response):
    found = re.findall(r'class="choice[^>]*data-set="([^"]*)"[^>]*>([^<]*)<', response.text)
    return [(html.unescape(label), json.loads(html.unescape(inputs))) for inputs, label in found]


def button(response, label):
    return next(inputs for each, inputs in buttons(response) if each == label)


@pytest.mark.parametrize(
    ("inputs", "field", "words"),
    [
        ({"stack": ["10"]}, "stack", "one more stack"),
        ({"stack": ["10"] * 10}, "stack", "There are 10 stacks, and a table seats 9"),
        ({"stack": ["10", "0", "10"]}, "stack", "Stack 2 is zero"),
        ({"other": ["5", "0"], "prize": ["2", "1"]}, "other", "Stack 2 is zero"),
        ({"bounty": ["3", "4"]}, "bounty", "Stacks: 3, bounties: 2"),
        ({"stack": ["5000", "3000"]}, "blinds", "look like chips"),
        ({"blinds": "400/800"}, "blinds", "below the big blind"),
        ({"stack": ["30 bb", "25 bb"], "blinds": "10/20"}, "blinds", "marked as big blinds"),
        ({"stack": ["50000", "300"], "blinds": "10/20"}, "stack", "2,500 bb"),
        ({"blinds": "2/1"}, "blinds", "small blind goes first"),
        ({"blinds": "0"}, "blinds", "above 0"),
        ({"blinds": "turbo"}, "blinds", "400/800"),
        ({"ante": "100"}, "ante", "100 bb"),
        ({"prize": ["5", "5", "5"]}, "prize", "same prize"),
        ({"prize": ["0"]}, "prize", "same prize"),
        ({"prize": ["0.001"], "bounty": ["1000"] * 3}, "bounty", "over 100,000 big blinds"),
        ({"stack": ["0.1"] * 4 + ["9"], "ante": "0.2"}, "stack", "HJ, CO, BTN, SB all in"),
        ({"seat": "UTG"}, "seat", "It has BTN, SB, BB"),
        ({"seat": "SB", "facing": "BB"}, "facing", "BB does not act before SB"),
        ({"stack": ["10"] * 4, "seat": "BB", "facing": ["CO", "BTN", "SB"]}, "facing", "at most 3"),
        ({"stack": ["10", "10", "0.5"], "seat": "BB"}, "seat", "no decision"),
        ({"range": "AA"}, "lock", "needs the decision"),
        ({"lock": "BTN"}, "range", "Paint the range"),
        ({"lock": ["BTN", "0"], "range": ["AA", "KK"]}, "range", "locked twice"),
    ],
)
def test_what_does_not_fit_is_refused_with_the_cause(client, inputs, field, words):
    assert words in " ".join(ask(client, **inputs)["errors"][field])


@pytest.mark.parametrize(
    ("inputs", "code"),
    [
        ({"stack": "Anna 14\nBoris 9\nVera 5"}, "seat_order"),
        ({"stack": "Seat 1: a (9 in chips)\nSeat 2: b (12 in chips)"}, "seat_order"),
        ({"ante": "1"}, "large_ante"),
        ({"stack": ["5000", "6000"], "blinds": "800", "ante": "0.125"}, "ante_in_chips"),
        ({"other": ["5"]}, "others_unused"),
        ({"prize": ["50", "30", "15", "5"]}, "prizes_paid"),
        ({"bounty": ["$3", "$4", "$3"]}, "mixed_units"),
        ({"prize": ["65%", "35%"], "bounty": ["3", "4", "3"]}, "mixed_units"),
        ({"stack": ["40", "50"]}, "deep_stacks"),
        ({"lock": "UTG", "range": "AA"}, "lock_left_out"),
        ({"lock": "BTN", "range": "AsKs"}, "suits_left_out"),
    ],
)
def test_a_doubtful_table_gets_a_caution(client, inputs, code):
    assert [caution["code"] for caution in ask(client, **inputs)["cautions"]] == [code]


@pytest.mark.parametrize(
    "level",
    ["600/1200", "1200", "1 200", "600 1200", "600-1200", "600 / 1,200", "Level XII (600/1200)", "Ур. 7: 600/1,2k"],
)
def test_chips_and_a_level_give_the_answer_in_big_blinds(client, level):
    in_chips = ask(client, ["14 400", "7 200", "12k"], blinds=level, ante="120", bounty=["3600", "4800", "3600"])

    assert in_chips["result"] == ask(client, ["12", "6", "10"], ante="0.1", bounty=["3", "4", "3"])["result"]
    assert (in_chips["inputs"]["blinds"], in_chips["cautions"]) == ("600/1200", [])


def test_a_levels_third_number_is_asked_about(client):
    asked = show(client, ["8000", "9000"], blinds="400/800 (100)")

    assert button(asked, "Every player") == {"blinds": "400/800", "ante": "100", "bb_ante": "0"}
    assert button(asked, "The big blind, for the table") == {"blinds": "400/800", "ante": "0", "bb_ante": "100"}


HISTORY = """PokerStars Hand #1: Tournament #2, $10+$1 USD Hold'em No Limit - Level V (50/100) - 2024/03/01 12:00:00 ET
Table '2 1' 9-max Seat #2 is the button
Seat 1: ann (900 in chips)
Seat 2: bob (1500 in chips)
Seat 3: cat (700 in chips)
Seat 5: dan (1200 in chips)
ann: posts the ante 10
bob: posts the ante 10
cat: posts the ante 10
dan: posts the ante 10
cat: posts small blind 50
dan: posts big blind 100
*** HOLE CARDS ***
Dealt to dan [Ah 9d]
ann: folds
bob: raises 1390 to 1490 and is all-in
cat: folds
dan: folds
Uncalled bet (1390) returned to bob
bob collected 290 from pot
*** SUMMARY ***
Total pot 290 | Rake 0
Seat 2: bob (button) collected (290)
"""


@pytest.mark.parametrize("button_seat", ["as dealt", "seats renumbered"])
def test_a_pasted_hand_history_fills_the_table_in_order_of_action(client, button_seat):
    text = HISTORY
    if button_seat != "as dealt":
        text = text.replace("Seat 1: ann (900 in chips)\n", "").replace(
            "ann: posts the", "Seat 8: ann (900 in chips)\nann: posts the"
        )

    inputs = button(show(client, text), "Take them")

    assert inputs == {
        "stack": ["900", "1500", "700", "1200"],
        "blinds": "50/100",
        "ante": "10",
        "bb_ante": "0",
        "seat": "BB",
        "facing": ["BTN"],
        "hand": "Ah9d",
    }
    assert "A9o: call." in answer_of(show(client, **inputs))


def test_a_cash_games_history_is_taken_too(client):
    inputs = button(show(client, EXAMPLE), "Take them")

    assert [caution["code"] for caution in ask(client, **inputs)["cautions"]] == ["deep_stacks"]


def test_moving_the_button_takes_names_and_bounties_along(client):
    page = show(client, "Anna 9\nBoris 14\nVera 5", bounty=["1", "2", "3"])

    assert "BTN Anna: 9 bb · SB Boris: 14 bb · BB Vera: 5 bb" in page.text
    assert button(page, "Move the button on") == {
        "stack": ["Boris: 14", "Vera: 5", "Anna: 9"],
        "bounty": ["2", "3", "1"],
    }


def test_a_seat_may_be_named_by_number_or_position(client):
    assert ask(client, seat="2", facing="0")["inputs"] == ask(client, seat="bb", facing="btn")["inputs"]
    assert ask(client, seat="2", facing="0")["inputs"]["facing"] == ["BTN"]


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"hand": "A5s"}, "A5s: push."),
        ({"hand": "7h2c"}, "72o: fold."),
        ({"seat": "BB", "facing": "SB", "hand": "K9o"}, "K9o: call."),
        ({"seat": "BB"}, "BB calls SB with"),
        ({"seat": "BB", "facing": "SB"}, "the call needs 45% equity"),
        ({"seat": "BB", "facing": ["SB", "BTN"], "hand": "22"}, "22: fold."),
        ({"stack": ["0.3", "0.5"]}, "nobody has a choice"),
    ],
)
def test_the_answer_is_for_the_chosen_decision(client, inputs, words):
    assert words in answer_of(show(client, **inputs))


def test_every_number_of_the_overview_opens_its_own_decision(client):
    page = show(client, ["10", "7", "12", "9"], prize=["50", "30", "20"])
    cells = [(label, inputs) for label, inputs in buttons(page) if "seat" in inputs]

    assert len(cells) == 3 + 6
    for label, inputs in cells:
        opened = show(client, ["10", "7", "12", "9"], prize=["50", "30", "20"], **inputs)
        assert float(re.match(r"[\d.]+", headline_of(opened))[0]) == pytest.approx(float(label), abs=0.5)


def test_locking_a_range_as_it_is_changes_next_to_nothing(client):
    locks = [inputs for label, inputs in buttons(show(client)) if label == "Lock and edit"]

    assert [inputs["lock"] for inputs in locks] == [["BTN"], ["SB/BTN"], ["BB/BTN"]]
    assert ask(client, **locks[2])["result"]["values"] == pytest.approx(ask(client)["result"]["values"], abs=0.003)


def test_the_icm_topic_and_the_solver_hand_each_other_their_stacks_and_prizes(client):
    topic = client.get("/en/poker-math/icm/", {"stack": ["9", "12", "7"], "prize": ["65", "35"]}).text
    solver = show(client, prize=["65", "35"], other=["4"]).text

    assert "/en/holdem/shove/?stack=9&stack=12&stack=7&prize=65&prize=35" in html.unescape(topic)
    assert "/en/poker-math/icm/?stack=10&stack=10&stack=10&stack=4&prize=65&prize=35" in html.unescape(solver)


def codes(answer):
    return [caution["code"] for caution in answer["cautions"]]


def test_stacks_named_by_position_are_offered_in_order_of_action(client):
    inputs = {"stack": "SB 10\nBB 12\nBU 8", "bounty": ["1", "2", "3"]}
    ordered = button(show(client, **inputs), "Order them by position")

    assert codes(ask(client, **inputs)) == ["seat_order"]
    assert ordered == {"stack": ["BU: 8", "SB: 10", "BB: 12"], "bounty": ["3", "1", "2"]}
    assert codes(ask(client, **ordered)) == []


@pytest.mark.parametrize("bounty", ["Vera 5\nAnna 1\nBoris 2", "BB 5\nBTN 1\nSB 2"])
def test_named_bounties_go_to_their_owners(client, bounty):
    assert ask(client, "Anna 9\nBoris 14\nVera 5", bounty=bounty)["inputs"]["bounty"] == ["1", "2", "5"]


@pytest.mark.parametrize(
    ("level", "read"),
    [("1/2k", "1000/2000"), ("1,5/3к", "1500/3000"), ("500/1k", "500/1000"), ("400+800", "400/800")],
)
def test_a_level_is_read_as_players_shorten_it(client, level, read):
    assert ask(client, ["8000", "9000"], blinds=level)["inputs"]["blinds"] == read


@pytest.mark.parametrize("level", ["400/8000", "40/800"])
def test_a_level_with_a_slipped_zero_gets_a_caution(client, level):
    assert codes(ask(client, ["18000", "19000"], blinds=level)) == ["odd_blinds"]


def test_a_history_says_what_the_table_will_not_hold(client):
    limped = HISTORY.replace("ann: folds", "ann: calls 100").replace("dan: folds", "dan: folds\nann: folds")
    limped = limped.replace("290", "390")
    knockout = HISTORY.replace(" in chips)", " in chips, $5 bounty)")

    assert "limp or a small raise from CO" in ask(client, limped)["errors"]["stack"][0]
    assert "Bounties are not read" in ask(client, knockout)["errors"]["stack"][0]
    assert not re.search("limp|Bounties", ask(client, HISTORY)["errors"]["stack"][0])


def test_a_range_of_every_hand_is_said_in_words(client):
    page = show(client, ["10", "1.5"], seat="BB", facing="SB")

    assert "Any two cards." in answer_of(page)
    assert 'range-text">random' not in page.text


def test_the_satellite_preset_opens_a_spot_that_comes_up(client):
    address = re.search(r'href="([^"]*)"[^>]*>Satellite<', show(client).text)[1]
    answer = answer_of(client.get(PAGE + "?" + html.unescape(address).partition("?")[2]))

    assert "BB calls" in answer
    assert "hardly ever" not in answer


def test_a_history_says_that_the_prizes_are_not_its_own(client):
    assert "prizes stay as they are" in ask(client, HISTORY)["errors"]["stack"][0]


def test_a_row_named_by_its_position_says_it_once(client):
    page = show(client, "BTN 8\nSB 10\nBB 12")

    assert "BTN: 8 bb · SB: 10 bb" in page.text
    assert "BTN BTN" not in page.text


def test_a_cleared_lock_can_be_removed_without_scripts(client):
    page = show(client, lock=["BTN", "SB"], range=["", "AA"])

    assert button(page, "Remove the lock") == {"lock": ["SB"], "range": ["AA"]}


@pytest.mark.parametrize("ante", ["62.5", "12.5%", "12,5 %", "0.125bb", "0,125 бб"])
def test_an_ante_may_be_a_part_of_the_big_blind(client, ante):
    reply = ask(client, ["5000", "4000"], blinds="300 500", ante=ante)

    assert reply["result"] == ask(client, ["10", "8"], blinds="0.6/1", ante="0.125")["result"]
    assert ask(client, **reply["inputs"])["result"] == reply["result"]


def test_the_heads_up_topic_hands_its_game_to_the_solver(client):
    topic = client.get("/en/poker-math/push-fold/", {"stack": "8", "ante": "0.1"}).text

    assert "/en/holdem/shove/?ante=0.1&stack=8&stack=8" in html.unescape(topic)
