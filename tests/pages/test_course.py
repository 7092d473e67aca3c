import re

import pytest

from tests.support import text_of


def test_the_index_lists_32_topics_in_five_sections_and_each_links_to_the_next(client):
    index, tools = client.get("/poker-math/").text.split('<h2 class="section-title" id="tools">')
    topics = re.findall(r'<a href="(/poker-math/(?!glossary)[a-z-]+/)"', index)

    assert (len(topics), index.count('class="section-title"')) == (32, 5)
    assert re.findall(r'<a href="/poker-math/([a-z-]+)/"', tools) == ["deal", "tournaments"]
    assert "32 из 32" in text_of(client.get(topics[-1]))
    assert [re.findall(r'href="([^"]+)" rel="next"', client.get(topic).text) for topic in topics] == [
        [topic] for topic in topics[1:]
    ] + [[]]


@pytest.mark.parametrize(
    ("address", "words", "nulls"),
    [
        ("pot-odds/?pot=0&call=10", "Банк пуст", []),
        ("pot-odds/?pot=50&call=10&equity=0", "никакие будущие выигрыши", ["extra"]),
        ("protection/?pot=20&outs=23", "любую ставку", ["bet"]),
        ("set-mining/?call=1&others=20", "Банк уже окупает", []),
        ("odds/?value=0", "не бывает никогда", ["against"]),
        ("bet-size/?pot=0&bet=0", "Нулевая ставка", ["fraction"]),
        ("streets/?pot=0&stack=10&streets=3", "Пустой банк", ["fraction"]),
        ("streets/?pot=10&stack=0&streets=3", "Стек пуст", []),
        ("icm/?stack=7&stack=3&prize=5&prize=3&prize=2", "Призов больше", ["required"]),
        ("icm/?stack=7&stack=0&prize=5&prize=3&hero=2&villain=1", "Пустой стек", ["required"]),
        ("variance/?winrate=-3&sd=0&hands=1000", "Винрейт отрицательный", []),
        ("risk-of-ruin/?winrate=-1&sd=100&bankroll=2000&target=5", "любой банкролл", ["bankroll_needed"]),
        ("kelly/?odds=1&chance=40", "Перевеса у вас нет", []),
        ("kelly/?odds=1&chance=100", "ставьте всё", ["double_growth"]),
    ],
)
def test_an_edge_value_gets_an_explanation(client, address, words, nulls):
    result = client.get(f"/api/poker-math/{address}").json()["result"]

    assert words in text_of(client.get(f"/poker-math/{address}"))
    assert [result[key] for key in nulls] == [None] * len(nulls)


@pytest.mark.parametrize("topic", ["variance", "risk-of-ruin", "kelly", "bankroll"])
def test_the_bankroll_pages_say_that_they_are_models(client, topic):
    assert "Это модель" in text_of(client.get(f"/poker-math/{topic}/"))


def test_an_equity_can_come_from_cards(client):
    result = client.get("/api/poker-math/call-ev/?pot=100&call=20&hand=QdJd&versus=AsKs&board=QsJsTc9d").json()[
        "result"
    ]

    assert (result["equity"], result["ev"]) == pytest.approx((1 / 11, -100 / 11))


@pytest.mark.parametrize(
    ("text", "stacks"),
    [
        ("5000 3000 2000", "5000 3000 2000"),
        ("500 300 200", "500 300 200"),
        ("500,300,200", "500 300 200"),
        ("5000,3000", "5000 3000"),
        ("12 500\r\n7 250,5\r\n", "12500 7250.5"),
        ("5 000; 3 000", "5000 3000"),
        ("50%, 30%, 20%", "50 30 20"),
        ("12,5\t7,5", "12.5 7.5"),
        ("1. $500\n2. 300 ₽", "500 300"),
        ("Иван\t12 500\nPlayer 2: 800\nОля 70", "12500 800 70"),
        ("50/30/20", "50 30 20"),
    ],
)
def test_a_pasted_list(client, text, stacks):
    assert client.get("/api/poker-math/icm/", {"stack": text, "prize": "1"}).json()["inputs"]["stack"] == stacks.split()


@pytest.mark.parametrize(
    ("address", "key", "value"),
    [("odds/?value=кф 2,5", "chance", 0.4), ("kelly/?odds=3:2&chance=50", "fraction", 1 / 6)],
)
def test_odds_are_read_each_way(client, address, key, value):
    assert client.get(f"/api/poker-math/{address}").json()["result"][key] == pytest.approx(value)


@pytest.mark.parametrize(
    ("text", "words"), [("12,500\n950", "дробь или тысячи"), ("7\t500\n2\t300", "несколько чисел")]
)
def test_an_unclear_list_gets_a_question(client, text, words):
    assert words in client.get("/api/poker-math/icm/", {"stack": text, "prize": "1"}).json()["errors"]["stack"][0]


def test_push_or_fold_takes_a_hand_as_its_grids_name_it(client):
    by_name, by_cards = (
        client.get(f"/api/poker-math/push-fold/?stack=10&hand={hand}").json() for hand in ("K5o", "Kh5d")
    )

    assert by_name["result"]["ev"] == pytest.approx(by_cards["result"]["ev"])
