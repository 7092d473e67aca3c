import html
import re

import pytest

THREE = {"stack": ["5000", "3000", "2000"], "prize": ["500", "300", "200"]}
LOBBY = {"stack": "1\tИван\t5 000\n2\t<b>Оля\t3 000\n3\tx_99\t2 000", "prize": "1st $500.00\n2nd $300.00\n3rd $200.00"}


def ask(client, **changes):
    return client.post("/api/poker-math/deal/", THREE | changes).json()


def test_a_pasted_lobby_gives_text_with_names_and_the_reserve(client):
    page = client.get("/poker-math/deal/", LOBBY | {"reserve": "100"}).text
    text = html.unescape(re.search(r'id="chip-chop-text"[^>]*>(.*?)</textarea>', page, re.S)[1])

    assert text == "Делёж по фишкам\nИван: 350\n<b>Оля: 290\nx_99: 260\nВсего: 900\nПобедителю сверху: 100"
    assert "<b>Оля" not in page


def test_icm_hands_its_lists_to_the_deal_and_offers_no_split_by_chips(client):
    page = client.get("/poker-math/icm/", LOBBY)
    address = html.unescape(re.search(r'href="([^"]+)" data-waits="deal"', page.text)[1])
    result = client.get(f"/api{address}").json()["result"]

    assert (result["names"], result["icm"]) == (["Иван", "<b>Оля", "x_99"], [384, 327, 289])
    assert "по фишкам" not in page.text.partition('id="related"')[0].lower()
    assert client.get("/api/poker-math/icm/", LOBBY).json()["result"]["chip_values"] == [500, 300, 200]


@pytest.mark.parametrize(
    ("changes", "code", "words"),
    [
        ({"stack": "Аня 8500\nБоря 1000\nВера 500"}, "above_first_prize", "Аня: по фишкам выходит больше"),
        ({"stack": "7700 1300 1000", "reserve": "10"}, "above_first_prize", "вместе с доигровкой"),
        ({"stack": "30 30 31", "reserve": "210", "step": "0.01"}, "reserve_above_gap", "(200)"),
        ({"reserve": "250"}, "reserve_above_gap", "(200)"),
        ({"prize": ["200", "300", "500"]}, "rising_prizes", "2-е место"),
        ({"stack": "Аня 50\nБоря 0\nВера 40"}, "empty_stack", "Нет фишек: Боря"),
        ({"prize": ["500", "300", "200", "100"]}, "prizes_left_out", "Призов (4) больше"),
        ({"prize": ["500", "300"]}, "unpaid_places", "Призов (2) меньше"),
        ({"step": "3"}, "odd_amount", "Остаток 1 "),
        ({"step": "100"}, "coarse_step", "крупноват"),
    ],
)
def test_a_caution_names_its_cause(client, changes, code, words):
    reply = ask(client, **changes)

    assert [(each["code"], words in each["message"]) for each in reply["cautions"]] == [(code, True)]
    assert sum(reply["result"]["icm"]) == pytest.approx(reply["result"]["pool"])


@pytest.mark.parametrize(
    ("field", "text", "words"),
    [
        ("reserve", "301", "лишь на 300"),
        ("step", "5000", "больше всей суммы"),
        ("step", "0", "больше 0"),
        ("stack", "5000", "хотя бы двое"),
        ("stack", "0\n0", "стеки"),
        ("prize", "0\n0\n0", "делить нечего"),
    ],
)
def test_a_refusal_names_its_cause(client, field, text, words):
    assert words in ask(client, **{field: text})["errors"][field][0]


def test_the_reserve_offered_leaves_first_prize_no_lower_than_second(client):
    page = client.get("/poker-math/deal/", THREE | {"reserve": "999"}).text
    address = html.unescape(re.search(r'class="choice" href="([^"]+)"', page)[1])

    assert client.get(f"/api/poker-math/deal/?{address.partition('?')[2]}").json()["result"]["pool"] == 800


def test_equal_prizes_leave_nothing_to_play_for(client):
    assert "Оставлять на доигровку нечего" in ask(client, prize="500 500 500", reserve="100")["errors"]["reserve"][0]
