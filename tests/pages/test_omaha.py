import html
import re

import pytest

from tests.support import HTMX, headline_of, text_of

PAGE, API = "/holdem/omaha/", "/api/holdem/omaha/"


def result(client, **inputs):
    return client.get(API, inputs).json()["result"]


def offers(reply):
    return {html.unescape(address) for address in re.findall(r'<a class="choice" href="([^"]*)"', reply.text)}


@pytest.mark.parametrize(
    ("inputs", "field", "words"),
    [
        ({"p": ["AsAdKsKd", "9h8h7c6c5d"]}, "p", "в этой руке их 4, а в другой — 5"),
        ({"p": ["AA***", "", "9h8h7c6c"]}, "p", "в этой руке их 4, а в другой — 5"),
        ({"p": ["AsAdKsKd", "As8h7c6c"]}, "p", "A♠"),
        ({"p": ["AsAsKsKd", "random"]}, "p", "A♠"),
        ({"p": ["AsKs**", "random"], "board": "Ks7h2c"}, "board", "K♠"),
        ({"p": ["AAAAA", "random"]}, "p", "только четыре карты"),
        ({"p": ["AAAKds", "random"]}, "p", "по мастям нельзя"),
        ({"p": ["AsAdAc2d", "AA**"]}, "p", "нужные ему карты уже вышли"),
        ({"p": ["AA**"] * 3}, "p", "A♠ A♥ A♦ A♣"),
        ({"p": ["AsAdKsKd2c3c"], "opponents": "7"}, "opponents", "не больше чем на 7"),
        ({"p": ["random"] * 12}, "p", "11"),
        ({"p": ["AsAdKs", "random"]}, "p", "пока 3"),
        ({"p": ["AsAdKsKd2c3c4c", "random"]}, "p", "здесь их 7"),
        ({"p": ["AA**,KK**", "random"]}, "p", "один шаблон"),
        ({"p": ["15%", "random"]}, "p", "один шаблон"),
        ({"p": ["AAzz", "random"]}, "p", "«zz»"),
        ({"p": ["AA-KK", "random"]}, "p", "один шаблон"),
        ({"p": ["(AK)(QJ)", "random"]}, "p", "масти скобками"),
        ({"p": ["[AK]QJ", "random"]}, "p", "масти скобками"),
        ({"p": ["(AKQJ)", "random"]}, "p", "масти скобками"),
    ],
)
def test_a_refusal_names_its_cause_at_its_field(client, inputs, field, words):
    reply = client.get(API, inputs)

    assert reply.status_code == 422
    assert words in reply.json()["errors"][field][0]
    assert words in text_of(client.get(PAGE, inputs))


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("A♠ A♦ K♠ K♦", "AsAdKsKd"),
        ("[As Ad Ks Kd]", "AsAdKsKd"),
        ("Тп Тб Кп Дб", "AsAdKsQd"),
        ("aaxx", "AA**"),
        ("ААхх", "AA**"),
        ("KKQJ (ds)", "KKQJds"),
        ("[AAxx]", "AA**"),
        ("[K K Q J] ds", "KKQJds"),
        ("A-A-10-2 ds", "AAT2ds"),
        ("K, K, Q, J", "KKQJ"),
        ("KKQJ double-suited", "KKQJds"),
        ("KKQJ (двухмастная)", "KKQJds"),
        ("KKQJ одномастные", "KKQJss"),
        ("KKQJ радуга", "KKQJr"),
        ("KKQJ rainbow", "KKQJr"),
        ("AsAdKxKx", "AsAdKK"),
        ("Ax Kx Qx Jx ds", "AKQJds"),
        ("AsKsQx", "AsKsQ*"),
        ("AxKx", "AK**"),
    ],
)
def test_a_seat_is_read_as_people_write_it_and_its_canonical_text_means_the_same(client, typed, canonical):
    first, again = (
        client.get(API, {"p": [text, "9h8h7c6c"], "board": "2c3d4h5c"}).json() for text in (typed, canonical)
    )

    assert first["inputs"]["p"][0] == canonical
    assert first == again


@pytest.mark.parametrize(("seats", "offered"), [(["AA", "random"], "AA**"), (["AsAdKsKd", "9h8h7c6c5d"], "AsAdKsKd*")])
def test_a_short_hand_is_filled_with_any_cards_in_one_tap(client, seats, offered):
    (address,) = offers(client.get(PAGE, {"p": seats}))

    assert client.get(f"{API}{address}").json()["inputs"]["p"][0] == offered


def test_a_holdem_players_s_gets_a_caution_that_its_other_reading_ends(client):
    inputs = {"p": ["AKQJs", "9h8h7c6c"]}
    (address,) = offers(client.get(PAGE, inputs))
    other = client.get(f"{API}{address}").json()

    assert [each["code"] for each in client.get(API, inputs).json()["cautions"]] == ["s_as_spades"]
    assert (other["inputs"]["p"][0], other["cautions"]) == ("AKQJss", [])


def test_programs_get_the_two_cards_that_play_the_nuts_and_the_nut_outs(client):
    found = result(client, p=["AhKhTs9c", "QsQd5c5d"], board="Qh7h8s")

    assert found["players"][1]["playing"] == ["Qs", "Qd"]
    assert (found["nuts"]["hand"], found["nuts"]["held"]) == ("three_of_a_kind", False)
    assert {"Jc", "6c", "2h"} <= set(found["nut_outs"]["cards"])
    assert "8h" in found["out_cards"]["flush"]
    assert "8h" not in found["nut_outs"]["cards"]


def test_a_shared_low_is_a_quarter(client):
    inputs = {"p": ["As2s9dKd", "Ah2cQhQc"], "board": "7h5c4dQsJc", "low": "1"}
    first, second = result(client, **inputs)["players"]
    text = text_of(client.get(PAGE, inputs))

    assert (first["equity"], first["halves"]) == (0.25, {"scoop": 0, "high": 0, "low": 1, "quartered": 1})
    assert second["low_cards"] == ["7h", "5c", "4d", "2c", "Ah"]
    assert (text.count("лучшее лоу из открытых"), text.count("лучший хай из открытых")) == (2, 1)


def test_the_streets_follow_the_game(client):
    seats = ["As2s3dKd", "AhAc9h8c"]
    streets = result(client, p=seats, board="7s5cKc", low="1", more="1")["streets"]

    assert streets["preflop"]["equities"][0] == pytest.approx(0.5011961237854602)


@pytest.mark.parametrize("typed", ["AsAdKsKd", "As, Ad, Ks, Kd", "[As Ad Ks Kd]", "As Ad Ks Kd", "AsAd KsKd"])
@pytest.mark.parametrize("surface", ["", "/embed"])
def test_holdems_page_offers_four_cards_to_omaha(client, typed, surface):
    reply = client.get(f"{surface}/holdem/equity/", {"p": [typed, "QQ+"], "board": "2c3d4h"}, headers=HTMX)
    address = f"{surface}{PAGE}?p=AsAdKsKd&p=random&board=2c3d4h"

    assert address in offers(reply)
    assert headline_of(client.get(address))


@pytest.mark.parametrize(
    ("typed", "codes"),
    [("AsAd KsKd", ["omaha_hand"]), ("AsAd,KsKd", []), ("AA KK", []), ("AKs AQs", []), ("AKs QQ", [])],
)
def test_a_range_on_holdems_page_keeps_its_answer(client, typed, codes):
    reply = client.get("/api/holdem/equity/", {"p": [typed, "7c7h"]}).json()

    assert [each["code"] for each in reply["cautions"]] == codes


@pytest.mark.parametrize("seats", [["9876r", "AsAdKsKdQc"], ["AAAds", "random"]])
def test_no_filling_is_offered_that_nothing_would_fit(client, seats):
    assert not offers(client.get(PAGE, {"p": seats}))


def test_a_pattern_is_described_in_russian(client):
    assert "Шаблон: A A любых мастей; 2 любые карты." in text_of(client.get(PAGE, {"p": ["AA**", "9h8h7c6c"]}))


def test_the_offer_leaves_the_worked_examples_board_behind(client):
    inputs = {"p": ["AsAdKsKd", "QdJd"], "board": "QsJsTc9d", "dead": "2c", "example": "p,board"}

    assert offers(client.get("/holdem/equity/", inputs, headers=HTMX)) == {f"{PAGE}?p=AsAdKsKd&p=random&dead=2c"}


def test_hi_lo_says_which_half_each_verdict_is_about(client):
    inputs = {"p": ["As2s3dKd", "Ah2h9c9d", "KK**"], "board": "4s7s8dKs"}
    high, both = (text_of(client.get(PAGE, inputs | {"low": low})) for low in "01")

    for words in "Часть банка", "Натс по хаю", "только о хае":
        assert (words in high, words in both) == (False, True)
    assert ("Ничья" in high, "Ничья" in both) == (True, False)
    assert "Шаблоны и неизвестные руки" in high
