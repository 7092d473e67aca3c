"""The answer is for the question that was asked, or the page says what it doubts."""

import html
import json
import re
from itertools import permutations

import pytest

from calculators.web.core.registry import calculators
from calculators.web.fields import RepeatedField
from calculators.web.poker.card_fields import PokerField
from tests.support import HTMX, answer_of, headline_of, plain, text_of

POT_ODDS = "/api/poker-math/pot-odds/"


def api(client, address):
    return client.get(f"/api/{address}").json()


def codes(reply):
    return [caution["code"] for caution in reply["cautions"]]


def link_of(reply, key):
    return html.unescape(re.search(rf'href="([^"]+)"[^>]*data-waits="{key}"', reply.text)[1])


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        ({"data": '{"pot": 30, "call": 10}', "content_type": "application/xml"}, 415),
        ({"data": '{"pot": 30, "call": 10}', "content_type": "application/x-www-form-urlencoded"}, 415),
        ({"data": "pot=30&call=10", "content_type": "text/plain"}, 415),
        ({"data": {"pot": "30"}, "headers": {"Content-Encoding": "gzip"}}, 415),
        ({"CONTENT_LENGTH": "", "headers": {"Transfer-Encoding": "chunked"}}, 411),
        ({"data": {"pott": "30"}}, 422),
    ],
)
@pytest.mark.parametrize("address", [POT_ODDS, "/api/holdem/starting-hands/"])
def test_a_body_never_gets_the_example(client, address, sent, status):
    reply = client.post(address, **sent)

    assert (reply.status_code, list(reply.json())) == (status, ["errors", "codes"])


def test_the_example_says_that_it_is_one(client):
    assert codes(client.get(POT_ODDS).json()) == ["example"]
    assert "Это пример" in text_of(client.get("/poker-math/pot-odds/"))
    assert "Осталось из примера: «Сумма колла»" in text_of(
        client.get("/poker-math/pot-odds/?pot=9&call=3&example=call")
    )


def test_a_live_request_never_gets_a_file(client):
    assert client.get("/loot/table/?table=A;1&download=1", headers=HTMX)["Content-Type"].startswith("text/html")


@pytest.mark.parametrize(
    ("address", "code"),
    [
        ("holdem/range/?range=JJ@0.5,TT", "tiny_weight"),
        ("holdem/equity/?p=AsKs&p=QQ&p=JJ@0.5,TT", "tiny_weight"),
        ("holdem/equity/?p=AsKs&p=QQ&pot=10&call=30", "call_above_pot"),
        ("poker-math/open-cards/?hand=AsKs&versus=2c2d&pot=10&call=30", "call_above_pot"),
        ("poker-math/pot-odds/?pot=10&call=30", "call_above_pot"),
        ("poker-math/pot-odds/?pot=1,500&call=1", "decimal_or_thousands"),
        ("poker-math/call-ev/?pot=30&call=10&equity=30&hand=AsKs", "typed_unused"),
        ("poker-math/outs/?dirty=1&hand=5s5d&board=AhKc9d", "dirty_subtracted"),
        ("poker-math/icm/?stack=5&stack=3&prize=30&prize=70", "rising_prizes"),
        ("loot/banner/?base=1&hard=90&since=120", "past_pity"),
        ("loot/banner/?base=1&spark=200&since=120", "spark_from_now"),
    ],
)
def test_a_caution_is_beside_the_headline_and_its_button_settles_it(client, address, code):
    (caution,) = api(client, address)["cautions"]
    beside = re.search(r'class="cautions".*?</ul>', client.get(f"/{address}").text, re.S)[0]
    other = html.unescape(re.search(r'class="choice" href="([^"]+)"', beside)[1])

    assert (set(caution), caution["code"]) == ({"field", "code", "message"}, code)
    assert caution["message"] in html.unescape(beside)
    assert api(client, address.partition("?")[0] + other)["cautions"] == []


@pytest.mark.parametrize(
    "address",
    [
        "loot/drop/?chance=1/1,024&tries=10",
        "loot/drop/?chance=1&tries=1,000",
        "holdem/range/?range=AA:50,KK:100",
        "loot/banner/?base=1&spark=200&towards_spark=250",
        "poker-math/icm/?stack=12,500&stack=950&prize=1",
        "poker-math/fold-call-raise/?pot=30&call=10&equity=30&raise_to=11&fold_chance=50",
    ],
)
def test_each_reading_of_a_question_gives_an_answer(client, address):
    page, _, query = address.partition("?")
    (question,) = api(client, address)["questions"]
    given = client.get(f"/{address}").wsgi_request.GET

    assert 'class="note question"' in client.get(f"/{page}?{query}", headers=HTMX).text
    assert question["choices"]
    for choice in question["choices"]:
        assert client.get(f"/api/{page}", dict(given.lists()) | choice["inputs"]).json()["cautions"] == []


@pytest.mark.parametrize(
    ("prefix", "text", "chance"),
    [("", "1/4,000", 1 / 4000), ("", "1 из 2.500", 1 / 2500), ("", "~1/85", 1 / 85), ("/en", "1 in 1,024", 1 / 1024)],
)
def test_thousands_in_a_fraction(client, prefix, text, chance):
    reply = client.get(f"{prefix}/api/loot/drop/", {"chance": text, "tries": "1"}).json()

    assert (reply["result"]["at_least"], reply["cautions"]) == (pytest.approx(chance), [])


def card_fields(view):
    fields = view.fields().items()
    return [
        name for name, each in fields if isinstance(each.child if isinstance(each, RepeatedField) else each, PokerField)
    ]


@pytest.mark.parametrize("page", [page for page, view in calculators().items() if len(card_fields(view)) > 1])
def test_two_fields_that_share_a_card_never_break_the_page(client, page):
    view = calculators()[page]
    for first, second in permutations(card_fields(view), 2):
        for texts in permutations(["As", "AsKs", "AsAh", "AsAh:0.5", "AsAh,AsAd", "AsQd2c"], 2):
            inputs = view.example_inputs() | {first: texts[0], second: texts[1]}
            assert client.get(f"/api/{page}/", inputs).status_code in (200, 422), inputs


@pytest.mark.parametrize("page", ["hand-vs-range", "push-fold"])
def test_a_range_of_one_hand_that_shares_a_card_names_it(client, page):
    assert "A♠ указана дважды" in api(client, f"poker-math/{page}/?stack=10&hand=AsKs&range=AsAh")["errors"]["range"][0]


@pytest.mark.parametrize(
    ("query", "clean", "headline"),
    [
        ("outs=11&dirty=2&hand=5s5d&board=AhKc9d", 2, "4,26 %"),
        ("outs=11&dirty=2&hand=5s5d&board=AhKc9d&use=typed", 9, "19,15 %"),
        ("hand=AsKd&versus=5d5c&board=QhQc9d2s", 9, "20,45 %"),
        ("hand=As2d&versus=Ad9c&board=KhQcJd", 3, "6,67 %"),
        ("hand=AsKs&versus=QdJd&board=QsJsTc9d", 9, "9,09 %"),
    ],
)
def test_outs_from_cards(client, query, clean, headline):
    assert api(client, f"poker-math/outs/?{query}")["result"]["clean"] == clean
    assert headline_of(client.get(f"/poker-math/outs/?{query}")) == headline


@pytest.mark.parametrize("page", ["pot-odds", "call-ev", "fold-call-raise", "value-and-bluff"])
@pytest.mark.parametrize(
    ("cards", "equity"),
    [
        ("hand=QdJd&versus=AsKs&board=QsJsTc9d", 1 / 11),
        ("hand=QdJd&versus=AsKs&board=QsJsTc9d&use=typed", 0.3),
        ("hand=Qd&use=typed", 0.3),
        ("versus=AsKs&board=QsJs", 0.3),
    ],
)
def test_of_a_typed_equity_and_cards_one_counts_and_the_other_is_marked(client, page, cards, equity):
    address = f"poker-math/{page}/?pot=30&call=10&bet=10&equity=30&{cards}"
    reply, unused = api(client, address), "hand" if equity == 0.3 else "equity"

    assert reply["result"]["equity"] == pytest.approx(equity)
    assert f'id="note-{unused}" class="note unused"' in client.get(f"/{address}").text
    assert client.get(f"/api/poker-math/{page}/", reply["inputs"]).json()["result"] == reply["result"]


@pytest.mark.parametrize(
    ("address", "said", "not_said"),
    [
        ("holdem/equity/?p=AsKs&p=QdJd&p=77&board=Ah7c8c2cTh", "Вы проигрываете при любых", "Ваша рука старше"),
        ("holdem/equity/?p=AsKs&p=QdJd&opponents=1&board=Ah7c8c2cTh", "ещё могут забрать банк", "Ваша рука старше"),
        ("poker-math/push-fold/", "Выберите свою руку", "Ваш пуш"),
        ("poker-math/bankroll/?bankroll=1498&big_blind=0,5&rule=30", "29,9", "лимите 30 "),
        ("poker-math/hand-reading/?range=QQ%2B", "AA, KK, QQ", "Самая вероятная"),
        ("poker-math/pot-odds/?pot=20&call=10&equity=33,33", "на грани", "не окупает"),
        ("loot/drop/?chance=50&tries=100", "> 1 000 000 к 1", "9 007"),
        ("poker-math/at-least-once/?chance=50&tries=100", "1 к > 1 000 000", "9 007"),
        ("poker-math/odds/?value=3 к 1", "при шансах 3 к 1", "4 к 1 в процентах"),
    ],
)
def test_the_words_fit_the_figures(client, address, said, not_said):
    text = text_of(client.get(f"/{address}", headers=HTMX))

    assert said in text
    assert not_said not in text


def test_the_preview_of_odds_asks_about_its_own(client):
    assert "4 к 1" not in plain(
        re.search('og:description" content="([^"]*)', client.get("/poker-math/odds/?value=3:1").text)[1]
    )


@pytest.mark.parametrize("stack", ["7", "10", "13.5", "20"])
def test_a_hand_that_the_equilibrium_mixes_is_indifferent(client, stack):
    pushed = api(client, f"poker-math/push-fold/?stack={stack}")["result"]["nash"]["push_range"]
    mixed = re.findall(r"(\w+):0\.", pushed)

    assert {api(client, f"poker-math/push-fold/?stack={stack}&hand={hand}")["result"]["ev"] for hand in mixed} == {0}


@pytest.mark.parametrize("opponents", range(1, 10))
def test_the_table_of_starting_hands_and_the_equity_page_agree(client, opponents):
    table = {
        each["hand"]: each for each in api(client, f"holdem/starting-hands/?opponents={opponents}")["result"]["hands"]
    }
    for name, cards in ("AKs", "AhKh"), ("72o", "7s2d"):
        own = api(client, f"holdem/equity/?p={cards}&opponents={opponents}")["result"]["players"][0]
        assert own["equity"] == pytest.approx(table[name]["equity"], rel=1e-12)


def test_pulls_already_made_bring_the_spark_nearer(client):
    assert api(client, "loot/banner/?base=0.7&spark=200&towards_spark=150")["result"]["worst"] == 50


def test_names_stay_with_their_stacks_through_a_link(client):
    pasted = {"stack": "Seat 1: north (4200 in chips)\nSeat 3: <b>7 (2650 in chips)", "prize": "1", "hero": "2"}
    link = client.post("/poker-math/icm/", pasted, headers=HTMX)["HX-Replace-Url"]
    page, reply = client.get(link), client.get(f"/api{link}").json()

    assert (reply["inputs"]["stack"], reply["result"]["names"]) == (["4200", "2650"], ["north", "<b>7"])
    assert "north: 4200\n«&lt;b&gt;7»: 2650</textarea>" in page.text
    assert "2) <b>7: 2 650 Всего: 6 850" in text_of(page)
    assert "<b>7: стек стоит" in answer_of(page)


def test_a_players_figures_follow_round_the_bankroll_pages_in_each_ones_units(client):
    page = client.get("/poker-math/variance/?winrate=7&sd=83&hands=5000")
    risk = client.get(link_of(page, "after"))
    assert "Осталось из примера: «Банкролл»" in text_of(risk)

    kelly = client.get(
        link_of(client.get("/poker-math/risk-of-ruin/?winrate=7&sd=83&bankroll=3000&hands=5000"), "after")
    )
    bankroll = client.get(link_of(kelly, "after"))
    assert (bankroll.wsgi_request.GET["bankroll"], headline_of(bankroll)) == ("1500", "30")

    edited = client.get("/poker-math/bankroll/", bankroll.wsgi_request.GET.dict() | {"big_blind": "0.25"})
    back = client.get(link_of(edited, "related /poker-math/risk-of-ruin/")).wsgi_request.GET
    assert [back[name] for name in ("winrate", "sd", "bankroll")] == ["7", "83", "6000"]
    assert "winrate=7&sd=83&hands=5000" in link_of(edited, "related /poker-math/variance/")


def test_the_next_topic_takes_only_the_fields_that_mean_the_same(client):
    assert link_of(client.get("/poker-math/bet-size/?pot=7&bet=3"), "after") == "/poker-math/half-street/?pot=7&bet=3"
    assert link_of(client.get("/poker-math/equilibrium/?pot=7&bet=3"), "after") == "/poker-math/akq/"


@pytest.mark.parametrize("page", calculators())
def test_a_preset_changes_only_what_it_names(client, page):
    view = calculators()[page]
    changes = re.findall(r'class="chip" href[^>]* data-set="([^"]+)"', client.get(f"/{page}/").text)

    assert [set(json.loads(html.unescape(each))) for each in changes[: len(view.presets)]] == [
        set(preset.inputs) for preset in view.presets
    ]


def test_an_embed_resets_to_its_authors_inputs_and_keeps_its_theme_in_every_link(client):
    moved_on = "/embed/holdem/starting-hands/?opponents=2&theme=dark&start=opponents%3D5"
    links = [html.unescape(each) for each in re.findall(r'<a [^>]*href="(/embed[^"]+)"', client.get(moved_on).text)]

    assert links[-1] == "/embed/holdem/starting-hands/?opponents=5&theme=dark"
    assert [each for each in links if "theme=dark" not in each] == []


def test_a_unit_is_taken_only_where_it_is_the_fields_own(client):
    spelled = api(client, "poker-math/variance/?winrate=5 BB/100&sd=80 бб/100&hands=250k")["inputs"]
    money = api(client, "poker-math/bankroll/?bankroll=$1,500&big_blind=$0.50&rule=30")

    assert list(spelled.values()) == ["5", "80", "250000"]
    assert (money["result"]["buy_ins"], money["cautions"]) == (30, [])
    assert "деньги" in api(client, "poker-math/risk-of-ruin/?winrate=5&sd=80&bankroll=$1500")["errors"]["bankroll"][0]


def test_readable_fields_go_along_beside_one_that_is_not(client):
    page = client.get("/poker-math/variance/?winrate=7&sd=83&hands=много")

    assert "winrate=7&sd=83" in link_of(page, "related /poker-math/risk-of-ruin/")


@pytest.mark.parametrize(
    ("text", "read"),
    [("50/50", "50"), ("50:50", "50"), ("50 на 50", "50"), ("75 на 25", "75"), ("1/99", "1/99"), ("25/100", "25")],
)
def test_a_split_of_a_hundred_is_not_a_division(client, text, read):
    assert client.get("/api/loot/banner/", {"base": 1, "featured": text}).json()["inputs"]["featured"] == read


@pytest.mark.parametrize(("text", "offered"), [("25/75", ["25", "1/3"]), ("60/40", ["60"])])
def test_an_uneven_split_is_asked_about(client, text, offered):
    (question,) = client.get(POT_ODDS, {"pot": 5, "call": 1, "equity": text}).json()["questions"]

    assert [choice["inputs"]["equity"] for choice in question["choices"]] == offered
