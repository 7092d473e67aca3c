import html
import re

import pytest

from tests.support import answer_of, headline_of, text_of

PAGE = "/en/holdem/all-in/"
HANDS = ["AsKs", "QhQd", "7c7h"]


def ask(client, p=HANDS, **inputs):
    return client.get("/en/api/holdem/all-in/", {"p": p, **inputs}).json()


@pytest.mark.parametrize(
    ("hands", "stacks", "field", "words"),
    [
        (HANDS, ["100", "100"], "stack", "Hands: 3, stacks: 2. Enter the stack of opponent 2."),
        (HANDS, ["100", "", "20", "100"], "stack", "Enter the stack of opponent 1."),
        (HANDS, ["", "100", "20"], "stack", "Enter your stack."),
        (HANDS, ["100"] * 4, "p", "Hands: 3, stacks: 4. Opponent 3 has a stack but no hand."),
        (["AsKs", "", "7c7h"], ["100", "20"], "p", "Opponent 1 has a stack but no hand."),
        (["", "AsKs", "7c7h"], ["", "100", "20"], "p", "Pick two cards"),
        (["AsKs"], ["100"], "p", "Add an opponent"),
        (HANDS, ["100", "100", "0"], "stack", "nothing to play for"),
        (HANDS, ["100", "100", "-5"], "stack", "less than 0"),
        (HANDS, ["100bb", "$100", "20bb"], "stack", "is money"),
        (HANDS, ["1"] * 11, "stack", "11 players"),
    ],
)
def test_stacks_that_do_not_fit_the_seats_are_refused_with_the_cause(client, hands, stacks, field, words):
    assert words in " ".join(ask(client, hands, stack=stacks)["errors"][field])


def test_a_missing_stack_is_asked_for_in_its_own_row(client):
    page = client.get(PAGE, {"p": HANDS, "stack": ["100", "100"]}).text

    assert 'id="id_stack-2"' in page
    assert re.findall(r'id="(note-[\w-]+)" class="note prompt"', page) == ["note-stack-2"]


def test_a_blank_row_counts_for_nothing(client):
    spaced = ask(client, ["AsKs", "", "QhQd", "7c7h", ""], stack=["100", "", "100", "20"])

    assert spaced == ask(client, stack=["100", "100", "20"])


@pytest.mark.parametrize(
    ("typed", "read"),
    [(["12k", "1 500", "$20.5"], ["12000", "1500", "20.5"]), (["40bb", "7,5 ББ", "20 BB"], ["40", "7.5", "20"])],
)
def test_stacks_take_the_usual_notation(client, typed, read):
    reply = ask(client, stack=typed)

    assert (reply["inputs"]["stack"], reply["cautions"]) == (read, [])


def test_blinds_beside_bare_numbers_get_a_caution(client):
    reply = ask(client, stack=["40bb", "30bb", "20bb"], pot="1500")

    assert [caution["code"] for caution in reply["cautions"]] == ["mixed_units"]


def test_a_seat_that_is_all_in_already_plays_for_the_pot_alone(client):
    pots = ask(client, stack=["100", "100", "0"], pot="60")["result"]["pots"]
    own = client.get(PAGE, {"p": HANDS, "stack": ["0", "100", "100"], "pot": "100"})

    assert [(pot["amount"], pot["equities"][2] is None) for pot in pots] == [(60, False), (200, True)]
    assert (headline_of(own), "nothing for you to call" in answer_of(own)) == ("38.98", True)


def test_the_page_says_what_calling_gains_and_what_comes_back(client):
    reply = client.get(PAGE, {"p": HANDS, "stack": ["130", "100", "20"]})

    assert headline_of(reply) == "−0.244"
    assert "The call loses money. After it your stack averages 129.76; a fold keeps 130." in answer_of(reply)
    assert "You: nobody can call 30 of the stack." in answer_of(reply)
    assert "Side pot 1: 160" in text_of(reply)


def test_a_simulated_answer_shows_its_margin_and_no_idle_digits(client):
    reply = client.get(PAGE, {"p": ["AsKs", "20%", "30%"], "stack": ["90000", "90000", "20000"]})

    assert re.fullmatch(r"≈ \+\d\d,\d\d\d", headline_of(reply))
    assert re.search(r"Simulation, ±\d\d\d ", answer_of(reply))


def test_the_equity_page_hands_on_its_seats_and_no_stacks(client):
    equity = client.get("/en/holdem/equity/", {"p": "AsKs", "opponents": "2", "pot": "50", "call": "10"})
    address = html.unescape(re.search(r'href="(/en/holdem/all-in/\?[^"]+)"', equity.text)[1])

    assert address == f"{PAGE}?p=AsKs&p=random&p=random"
    assert "Enter your stack." in text_of(client.get(address))


def test_pot_odds_get_the_same_verdict(client):
    page = client.get(PAGE, {"p": HANDS, "stack": ["130", "100", "20"]}).text

    assert "/en/poker-math/pot-odds/?call=100&amp;equity=45.34&amp;pot=120" in page
