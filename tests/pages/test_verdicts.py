"""An answer says what it takes for granted, and offers the other reading."""

import html
import re
from urllib.parse import urljoin

import pytest

from calculators.engine.holdem.ranges.typical import typical_range
from tests.pages.history_support import TOURNAMENT
from tests.support import answer_of, headline_of, text_of

CALL = "/poker-math/pot-odds/?pot=60&call=20&hand=Ah5h"


@pytest.mark.parametrize(
    ("more", "is_random", "has_cards_to_buy"),
    [("&board=Kh9h4c2s", True, False), ("&board=Kh9h4c&versus=KsQd", False, True), ("&versus=KsQd", False, True)],
)
def test_equity_from_cards_names_a_random_opponent_and_the_cards_not_yet_paid_for(
    client, more, is_random, has_cards_to_buy
):
    said = answer_of(client.get(CALL + more))

    assert ("против случайной руки" in said, "платить ещё раз" in said) == (is_random, has_cards_to_buy)


def test_outs_are_not_called_clean_with_no_opponent_to_beat(client):
    alone, against = (client.get(f"/poker-math/outs/?hand=7h6h&board=Kh9h2c{more}") for more in ("", "&versus=KsQd"))

    assert "истых" not in answer_of(alone)
    assert "Флеш 9" in answer_of(alone)
    assert "Чистых аутов — 9" in answer_of(against)


def test_outs_typed_as_an_equity_get_a_question_whose_answers_work(client):
    asked = client.get("/poker-math/pot-odds/", {"pot": 60, "call": 20, "equity": "9 аутов"})

    assert "equity=9/47" in asked.text
    assert "equity=9/46" in asked.text
    assert headline_of(client.get("/poker-math/pot-odds/?pot=60&call=20&equity=9/46")) == "25 %"


def follow(client, page, words):
    """The link whose text starts so."""
    links = re.findall(r'<a [^>]*?href="([^"]*)"[^>]*>([^<]*)', page.text)
    address = next(address for address, text in links if text.strip().startswith(words))
    return client.get(urljoin(page.request["PATH_INFO"], html.unescape(address)))


def cautions(client, page, inputs):
    return [each["code"] for each in client.get(f"/api/{page}/", inputs).json()["cautions"]]


@pytest.mark.parametrize(
    ("page", "inputs", "choice", "figure"),
    [
        ("poker-math/pot-odds", {"pot": 90, "call": "1/2"}, "Ставка 30 в банк 60", "25 %"),
        ("poker-math/pot-odds", {"pot": 90, "call": "2/3"}, "Ставка 60 в банк 90", "28,57 %"),
        ("poker-math/bet-size", {"pot": 60, "bet": "1/2"}, "Ставка 30 в банк 60", "25 %"),
    ],
)
def test_a_bet_typed_as_a_fraction_may_be_a_part_of_the_pot(client, page, inputs, choice, figure):
    assert cautions(client, page, inputs) == ["fraction_as_chips"]
    assert headline_of(follow(client, client.get(f"/{page}/", inputs), choice)) == figure


def test_a_fraction_of_a_small_pot_is_chips(client):
    assert cautions(client, "poker-math/bet-size", {"pot": 1, "bet": "1/2"}) == []


@pytest.mark.parametrize(
    ("typed", "blind"),
    [
        ("1/2", 2),
        ("1/3", 3),
        ("0,10/0,25", 0.25),
        ("$0.25/$0.50", 0.5),
        ("NL25", 0.25),
        ("nl 1k", 10),
        ("0.0078125", 1 / 128),
    ],
)
def test_a_stake_gives_its_big_blind_and_its_link_keeps_it(client, typed, blind):
    reply = client.get("/api/poker-math/bankroll/", {"bankroll": 3000, "big_blind": typed, "rule": 30}).json()

    assert reply["result"]["buy_ins"] == pytest.approx(30 / blind)
    assert client.get("/api/poker-math/bankroll/", reply["inputs"]).json()["result"] == reply["result"]


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("/poker-math/bankroll/?bankroll=1000&big_blind=0.5&rule=30", "банкролла — NL25"),
        ("/poker-math/variance/?winrate=3&sd=90&hands=50000&depth=25 БИ", "Шанс даунстрика в 2 500 бб — 21,6 %"),
        ("/poker-math/pot-odds/?hand=AdJd&versus=KK,JJ,88,AK,QTs&board=Jc8d3dKs2c&pot=34.1&call=17", "Колл невыгоден"),
        ("/holdem/equity/?p=Ad5d&p=KsKc&board=Jc8d3d&pot=20&call=10", "платить ещё раз"),
        ("/holdem/range/?range=AA,KK&board=Ah7d2c", "33,3 % диапазона"),
        ("/loot/banner/?base=1&hard=90&budget=120", "Вам хватит наверняка"),
        ("/loot/luck/?game=star_rail&banner=weapon&history=65п 40 66", "при шансе 78,1 %"),
    ],
)
def test_the_answer_speaks_to_what_was_asked(client, address, words):
    assert words in answer_of(client.get(address))


def test_a_river_call_against_a_whole_opening_range_is_questioned(client):
    spot = {"board": "Jc8d3dKs2c", "pot": 30, "call": 10}
    whole, narrowed = (
        client.get("/holdem/equity/", spot | {"p": ["AdJd", hands]}) for hands in (typical_range("BTN", "open"), "KK")
    )

    assert ["весь префлоп-диапазон" in answer_of(each) for each in (whole, narrowed)] == [True, False]


def test_a_short_stacks_hand_leads_to_the_solver(client):
    solved = follow(client, client.post("/holdem/history/", {"history": TOURNAMENT}), "Пуш-фолд с ICM")

    assert "BB коллирует" in answer_of(solved)
    assert "JJ:" in answer_of(solved)


def test_a_yugioh_deck_is_offered_its_own_opening_hand(client):
    deck = "#main\n" + "\n".join(str(10000 + card // 3) for card in range(40))

    assert cautions(client, "cards/decklist", {"list": deck}) == ["other_opening_hand"]
    assert headline_of(follow(client, client.get("/cards/decklist/", {"list": deck}), "Считать")) == "33,76 %"


def test_any_one_of_the_ticked_cards(client):
    reply = client.get("/api/cards/combo/", {"deck": 40, "drawn": 1, "group": ["A:3", "B:5"], "need": "+"}).json()

    assert reply["result"]["chance"] == 8 / 40


@pytest.mark.parametrize("wanted", [1, 4, 9, 12, 18])
def test_a_draw_goes_on_to_the_same_problem(client, wanted):
    draw = client.get("/cards/draw/", {"deck": 36, "wanted": wanted, "drawn": 3, "hits": 1})

    assert headline_of(follow(client, draw, "То же самое")) == headline_of(draw)


def test_a_draw_that_is_no_rank_or_suit_promises_no_solution(client):
    assert "То же самое" not in text_of(client.get("/cards/draw/?deck=36&wanted=5&drawn=3&hits=1"))


def test_more_symbols_than_land_drops_is_cautioned(client):
    inputs = {"deck": 60, "lands": 25, "sources": 14, "need": 4}

    assert [cautions(client, "cards/mana", inputs | {"turn": turn}) for turn in (3, 4)] == [["too_early"], []]


TWO_STAGES = (
    "Редкость\tШанс редкости\tПредмет\tВес\n"
    "Обычный\t90%\tПалка\t50\n{0}\tКамень\t50\nЛега\t10%\tМеч\t80\n{1}\tКорона\t20"
)


@pytest.mark.parametrize("page", ["loot/table", "loot/chest"])
@pytest.mark.parametrize("repeated", [("Обычный\t90%", "Лега\t10%"), ("\t", "\t")])
@pytest.mark.parametrize("settings", [{}, {"value_column": 4, "part": "*"}])
def test_a_rarity_with_its_own_chance_is_offered_as_a_first_roll(client, page, repeated, settings):
    asked = client.get(f"/{page}/", {"table": TWO_STAGES.format(*repeated), **settings})
    chest = follow(client, asked, "Сначала «Редкость»")

    assert "Корона" in answer_of(chest)
    assert headline_of(chest) == "2 %"


def test_a_rarity_whose_chance_only_sums_its_items_is_no_first_roll(client):
    table = TWO_STAGES.format("\t", "\t").replace("\t50", "\t450")

    assert "Сначала" not in text_of(client.get("/loot/table/", {"table": table}))


@pytest.mark.parametrize("table", ["Золото\tМеч\tКорона\n70\t29\t1", "Предмет\tЗолото\tКорона\nВес\t99\t1"])
def test_items_in_a_row_are_offered_as_a_table(client, table):
    read = follow(client, client.get("/loot/table/", {"table": table}), "Предметы записаны в строку")

    assert "Корона" in answer_of(read)
    assert headline_of(read) == "63,4 %"


def test_a_download_says_that_its_waits_leave_out_the_pity(client):
    header = client.post("/loot/table/", {"table": "Меч;1\nЩит;9", "pity": 5, "download": 1}).content.decode()

    assert header.count("без гаранта") == 3


def test_a_history_older_than_the_rules_is_offered_its_recent_end(client):
    asked = client.get("/loot/luck/", {"game": "genshin", "history": "76п 80 75п 79 77п 81 30"})

    assert "342 молитвы" in answer_of(follow(client, asked, "Оставить последние: 5"))


@pytest.mark.parametrize("table", ["Предмет\tЦена\tВес\nМеч\t100\t8", "id\tВес\n7\t8"])
def test_a_header_over_one_item_is_no_row_of_items(client, table):
    assert "Предметы записаны в строку" not in text_of(client.get("/loot/table/", {"table": table}))
