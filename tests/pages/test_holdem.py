import pytest

from calculators.engine.playing_cards.deck import DECK, write_cards
from tests.support import HTMX, text_of


@pytest.mark.parametrize(
    ("inputs", "field", "words"),
    [
        ({"p": ["AsQs", "QdJd"], "board": "QsJs2c"}, "board", "Q♠ указана дважды"),
        ({"p": ["AsAs", "QdJd"]}, "p", "A♠ указана дважды"),
        ({"p": ["AsKs", "QdJd"], "board": "2c3c"}, "board", "На флопе три карты"),
        ({"p": ["AsKs", "QdJd"], "board": "2c3c4c5c6c7c"}, "board", "не больше пяти"),
        ({"p": ["AsKs", "QQ+,ZZ"]}, "p", "«ZZ»"),
        ({"p": ["AsKs", "5%," * 4001]}, "p", "больше 4000 частей"),
        ({"p": ["AsKs", "QQ:0"]}, "p", "Диапазон пуст"),
        ({"p": ["AsAh", "AA"], "dead": "Ad"}, "p", "нужные карты уже заняты"),
        ({"p": ["AA", "AA", "AA"]}, "p", "не меньше 6, а в колоде их 4"),
        ({"p": ["random"] * 11}, "p", "Игроков получается 11"),
        ({"p": ["AsKs", "QdJd"], "opponents": "9"}, "opponents", "Игроков получается 11"),
        ({"p": "AsKs", "opponents": "9", "dead": write_cards(DECK[:28])}, "dead", "предел — 27"),
        ({"p": ["Тп Кп", "2ч2б"]}, "p", "туз или десятка"),
        ({"p": "AsKs"}, "opponents", "Добавьте соперника"),
    ],
)
def test_a_refusal_names_its_cause(client, inputs, field, words):
    assert words in client.get("/api/holdem/equity/", inputs).json()["errors"][field][0].replace("\u00a0", " ")


@pytest.mark.parametrize("inputs", [{"p": "As"}, {"p": "AsK"}, {"p": "AsKs", "board": "2c"}, {"p": ["", "QdJd"]}])
def test_a_half_picked_hand_gets_a_prompt_and_no_error(client, inputs):
    text = client.get("/holdem/equity/", inputs | {"opponents": "1"}, headers=HTMX).text

    assert "note prompt" in text
    assert "note error" not in text


@pytest.mark.parametrize(
    ("query", "phrases"),
    [
        (
            "p=AsKs&p=QdJd&board=QsJsTc9d",
            ["40 из 44", "стрит до туза", "· 4 Q ♥ Q ♣ J ♥ J ♣", "Точный расчёт"],
        ),
        ("p=AhKh&opponents=1&board=Qh7h2c", ["15 аутов", "По правилу четырёх 60 %", "Шанс доехать к риверу 54,12 %"]),
        ("p=AsKs&opponents=5&dead=2c", ["≈ 31", "Симуляция, ±0,1 п. п."]),
        ("p=As2d&p=Ad9c&board=KhQcJd", ["Раздач с дележом банка", "вы впереди · 3", "выше нынешних"]),
        ("p=AhKd&p=AcQd&board=As7h2c9d4s", ["Ваша рука старше", "Решает кикер: K ♦ против Q ♦"]),
        ("p=QdJd&p=AsKs&board=QsJsTc9d&pot=100&call=20", ["Колл невыгоден", "16,67 %", "−9,09"]),
        ("p=AsKs&p=76s%2B", ["все коннекторы выше"]),
        ("p=AsKs&p=QdJd&board=QsJsTc9d&more=1", ["Вы 62,72 %"]),
    ],
)
def test_what_the_page_says(client, query, phrases):
    text = text_of(client.get(f"/holdem/equity/?{query}"))

    assert [phrase for phrase in phrases if phrase not in text] == []


def test_the_api_gives_the_streets_on_request(client):
    streets = client.get("/api/holdem/equity/?p=AsKs&p=QdJd&board=QsJsTc&more=1").json()["result"]["streets"]

    assert list(streets) == ["preflop", "flop"]
    assert streets["preflop"]["equities"][0] == pytest.approx(0.62719236771)


def test_the_worst_start_heads_up_is_three_two_offsuit(client):
    worst = client.get("/api/holdem/starting-hands/?opponents=1").json()["result"]["hands"][-1]

    assert (worst["hand"], worst["equity"]) == ("32o", pytest.approx(0.32303228127))
