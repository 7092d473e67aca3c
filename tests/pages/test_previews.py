"""A link's preview states that link's own question and its deciding figure."""

import io
import re

import pytest
from django.utils import translation
from PIL import Image, ImageChops

from calculators.web.core.registry import calculators
from calculators.web.fields.numbers import NumericField
from calculators.web.text.phrases import listed, shortened
from tests.pages.history_support import CASH, SECRET
from tests.support import answer_of, headline_of, meta


def situation(reply):
    return re.sub(r"^.*?: .*? — ", "", meta(reply, "og:title"))


@pytest.mark.parametrize(
    ("address", "words"),
    [
        (
            "/holdem/equity/?p=AhKh&p=QQ%2B,AK&p=7s7d&board=Qh7h2c&pot=100&call=30&dead=2d",
            "A♥K♥ против (QQ+, AK) и 7♠7♦, борд Q♥7♥2♣, колл 30 в банк 100; вышедшие карты: 2♦",
        ),
        ("/holdem/versus/?a=AhKh&b=50%25&pot=12&bet=3/4", "A♥K♥ против 50%, ставка 75 % банка, банк 12"),
        ("/poker-math/flop/?hand=K5o", "Рука K5o"),
        ("/poker-math/outs/?outs=2&street=turn", "2 аута на тёрне"),
        ("/poker-math/at-least-once/?chance=1/17&tries=21", "21 попытка, шанс в каждой — 1/17"),
        ("/en/poker-math/at-least-once/?chance=5&tries=21", "21 tries, each with a chance of 5%"),
        ("/poker-math/akq/?pot=1.5", "В банке 1,5 ставки"),
        ("/poker-math/odds/?value=3:1", "Шанс 25 %"),
        ("/poker-math/icm/?stack=9 8 7 6 5 4 3 2&prize=7 3", "Стеки 9 / 8 / 7 / 6 / 5 / 4 и ещё 2, призы 7 / 3"),
        (
            "/cards/combo/?deck=40&drawn=5&group=A:3&group=B:4&need=A>=2&need=A>=1,B>=1",
            "Тянем 5 карт из 40 (A: 3; B: 4); нужно: A ≥ 2 или A ≥ 1, B ≥ 1",
        ),
        ("/loot/table/?table=Меч;1%0AЩит;7&tries=12", "В таблице 2 предмета, 12 попыток с шансом 12,5 %"),
        (
            "/loot/plan/?game=genshin&goal=character:2&pulls=91&character_guaranteed=1",
            "Genshin: персонаж +2, в запасе 91 крутка; персонаж: у меня гарант",
        ),
    ],
)
def test_the_inputs_in_words(client, address, words):
    reply = client.get(address)

    assert situation(reply) == words
    assert meta(reply, "og:description").startswith(f"{words}. ")


def test_an_input_that_is_not_in_use_goes_unsaid(client):
    both = "/poker-math/call-ev/?pot=80&call=20&equity=15&hand=AhKh&versus=QsQd"

    assert situation(client.get(both)) == "Колл 20 в банк 80, рука A♥K♥, у соперника Q♠Q♦"
    assert situation(client.get(f"{both}&use=typed")) == "Колл 20 в банк 80, эквити 15 %"


def test_a_calculator_with_no_pattern_lists_its_inputs(client, monkeypatch):
    monkeypatch.setattr(calculators()["poker-math/pot-odds"], "situation", "")

    assert situation(client.get("/poker-math/pot-odds/?pot=80&call=20")) == "Банк со ставкой: 80; сумма колла: 20"


def test_a_verdict_comes_straight_after_the_figure(client):
    reply = client.get("/poker-math/pot-odds/?pot=80&call=20&equity=30")

    assert "Нужное эквити: 20 %. Колл выгоден." in meta(reply, "og:description")


@pytest.mark.parametrize("prefix", ["", "/en"])
@pytest.mark.parametrize("page", calculators())
def test_every_preview_has_its_inputs_its_figure_and_its_advice(client, page, prefix):
    reply = client.get(f"{prefix}/{page}/")
    title, description = meta(reply, "og:title"), meta(reply, "og:description")
    advice = description.split(headline_of(reply), 1)[1] if title.count(headline_of(reply)) == 1 else description

    assert headline_of(reply) in title
    assert description.startswith(situation(reply))
    assert not re.search(r"[{}|\[\]]|None|Fraction|\.\.|[,;] ?[,;.]", title + description.replace("[0, 1]", ""))
    assert advice[-25:].lstrip(". ").replace(" ", "") in answer_of(reply).replace(" ", "")


@pytest.mark.parametrize("page", calculators())
def test_every_number_of_the_question_is_stated(client, page):
    """Each in turn is set to something else."""
    declared = calculators()[page]
    example, before = declared.example_inputs(), situation(client.get(f"/{page}/"))
    for name in (name for name, field in declared.fields().items() if isinstance(field, NumericField)):
        others = (text for text in ("3", "5", "77") if text not in (example.get(name), declared.fields()[name].default))
        replies = (client.get(f"/{page}/", example | {name: text}) for text in others)
        reply = next(
            (each for each in replies if "headline-value" in each.text and "note unused" not in each.text), None
        )

        assert reply is None or situation(reply) != before, name


@pytest.mark.parametrize("page", calculators())
def test_a_russian_pattern_has_three_forms_for_each_noun(page):
    with translation.override("ru"):
        nouns = re.findall(r"\{[\w.]+:([^}]*\|[^}]*)\}", str(calculators()[page].situation))

    assert all(forms.count("|") == 2 for forms in nouns)


def test_a_hand_history_names_nobody(client):
    reply = client.post("/holdem/history/", {"history": CASH})

    assert situation(reply).startswith("Рука A♥K♥, за столом 3 игрока, борд 9♥6♥2♠")
    assert not SECRET.search(reply.text.split("</head>")[0])


def test_the_picture_states_the_inputs(client):
    """The two have the same figure, so only the words under the title can differ above it."""
    first, second = (
        Image.open(io.BytesIO(client.get(f"/preview/poker-math/pot-odds/?{query}").content)).crop((0, 0, 1200, 400))
        for query in ("pot=30&call=10", "pot=60&call=20")
    )

    assert ImageChops.difference(first, second).getbbox()


def test_the_picture_has_room_for_six_card_hands(client):
    reply = client.get("/preview/holdem/omaha/?p=AhKhTs9c2d3d&p=QsQd5c5d4h4s&board=Qh7h8sJd")

    assert reply["Content-Type"] == "image/png"


def test_a_long_value_is_cut_between_numbers():
    assert shortened("стеки 1200 / 3400", 15) == "стеки 1200…"
    assert listed(["1", "2"]) == "1 / 2"


def test_the_title_leads_with_the_verdict_on_the_visitors_own_hand(client):
    assert meta(client.get("/holdem/shove/?stack=10 14 7&seat=SB&hand=7h2d"), "og:title").startswith("72o: фолд. ")
