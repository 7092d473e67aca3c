"""An answer says what it takes for granted, and offers the other reading."""

import html
import re
from itertools import permutations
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


def test_a_fraction_of_a_pot_of_one_needs_no_caution(client):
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
        ("/poker-math/bankroll/?bankroll=40000&big_blind=0.5&rule=30", "банкролла — NL1000"),
        ("/holdem/shove/?stack=10&stack=10", "считаем в фишках"),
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


@pytest.mark.parametrize("page", ["loot/table", "loot/chest"])
@pytest.mark.parametrize("order", list(permutations(range(4))))
def test_two_stages_are_found_in_any_order_of_columns(client, page, order):
    rows = [line.split("\t") for line in TWO_STAGES.format("Обычный\t90%", "Лега\t10%").splitlines()]
    table = "\n".join("\t".join(row[column] for column in order) for row in rows)

    assert headline_of(follow(client, client.get(f"/{page}/", {"table": table}), "Сначала «Редкость»")) == "2 %"


def test_two_stages_keep_their_amounts_and_prices(client):
    table = (
        "Редкость;Шанс редкости;Предмет;Количество;Вес;Цена\n"
        "Обычный;90%;Палка;2-4;50;1\nОбычный;90%;Камень;1;50;2\nЛега;10%;Меч;1;80;100\nЛега;10%;Корона;1;20;1000"
    )
    chest = follow(client, client.get("/loot/table/", {"table": table}), "Сначала")
    reply = client.get(f"/api/loot/chest/?{chest.request['QUERY_STRING']}").json()

    assert reply["result"]["value"]["mean"] == pytest.approx(0.45 * 3 + 0.45 * 2 + 8 + 20)
    assert reply["cautions"] == []


def test_a_rarity_with_no_weights_is_shared_equally(client):
    table = "Редкость;Шанс редкости;Предмет\nОбычный;90%;Палка\nЛега;10%;Меч\nЛега;10%;Корона"

    assert headline_of(follow(client, client.get("/loot/table/", {"table": table}), "Сначала")) == "5 %"


def test_monsters_with_even_tables_of_their_own_are_no_first_roll(client):
    table = "Монстр;Предмет;Шанс\nГоблин;Меч;50%\nГоблин;Щит;50%\nОрк;Лук;50%\nОрк;Топор;50%"

    assert "Сначала" not in text_of(client.get("/loot/table/", {"table": table}))


@pytest.mark.parametrize("corner", ["Предмет", ""])
def test_items_in_a_row_keep_the_rows_under_their_weights(client, corner):
    table = f"{corner}\tЗолото\tКорона\nЦена\t1\t1000\nВес\t99\t1"

    assert "10,99" in text_of(follow(client, client.get("/loot/chest/", {"table": table}), "Предметы записаны"))


@pytest.mark.parametrize(
    ("said", "chips"),
    [("2/3 банка", 40), ("50%", 30), ("75 % пота", 45), ("полбанка", 30), ("Пот", 60), ("1,5x pot", 90), ("45", 45)],
)
def test_a_bet_may_be_named_as_a_part_of_the_pot(client, said, chips):
    reply, plain = (client.get("/api/poker-math/bet-size/", {"pot": 60, "bet": bet}).json() for bet in (said, chips))

    assert reply == plain


@pytest.mark.parametrize(("choice", "figure"), [("Ставка 30 в банк 60", "30"), ("Ставка 45 в банк 90", "45")])
@pytest.mark.parametrize("page", ["/poker-math/pot-odds/?", "/holdem/equity/?p=AsKs&p=QdQc&"])
def test_a_call_named_as_a_part_of_the_pot_asks_which_pot(client, page, choice, figure):
    answered = follow(client, client.get(page + "pot=90&call=полбанка"), choice)

    assert f"call={figure}" in answered.request["QUERY_STRING"]


@pytest.mark.parametrize("pot", ["0.65", "1.5", "2"])
def test_a_fraction_is_questioned_in_a_small_pot_and_only_once(client, pot):
    page = follow(client, client.get("/poker-math/bet-size/", {"pot": pot, "bet": "1/3"}), "Ставка 0,")

    assert headline_of(page) == "20 %"
    assert "Вы имели в виду" not in text_of(page)


def test_one_to_two_may_be_the_smaller_share(client):
    inputs = {"pot": 60, "bet": 30}
    asked = [cautions(client, "poker-math/equilibrium", inputs | {"bluff_rate": rate}) for rate in ("1 к 2", "2:1")]
    meant = follow(client, client.get("/poker-math/equilibrium/", inputs | {"bluff_rate": "1:2"}), "Имелось в виду")

    assert asked == [["odds_against"], []]
    assert meant.wsgi_request.GET["bluff_rate"] == "1/3"


@pytest.mark.parametrize(
    ("bankroll", "blind", "differ"),
    [("90 000 руб", "$0.25", True), ("90000₽", "NL25", True), ("900 USD", "NL25", False), ("900", "€0.25", False)],
)
def test_a_bankroll_in_another_currency_is_cautioned(client, bankroll, blind, differ):
    inputs = {"bankroll": bankroll, "big_blind": blind, "rule": "40 БИ"}

    assert cautions(client, "poker-math/bankroll", inputs) == ["currencies_differ"] * differ


@pytest.mark.parametrize(
    ("history", "choice"),
    [
        ("76 проиграл 50/50, 80, 34 (50/50 выиграл)", None),
        ("76 Мона С1, 80 Нахида C0, 34 Нахида с1", "Стандартные"),
        ("76 Мона проиграл, 80 Нахида, 34 Фурина", "Пометки стоят после"),
    ],
)
def test_a_coin_flip_and_a_constellation_are_no_counts_of_pulls(client, history, choice):
    page = client.get("/loot/luck/", {"game": "genshin", "history": history})
    plain = client.get("/loot/luck/", {"game": "genshin", "history": "76п 80 34"})

    assert answer_of(follow(client, page, choice) if choice else page) == answer_of(plain)


def test_two_antes_at_once_are_questioned(client):
    table = {"stack": [10, 10], "bb_ante": 1}

    assert [cautions(client, "holdem/shove", table | {"ante": ante}) for ante in (0.1, 0)] == [["two_antes"], []]


@pytest.mark.parametrize("corner", ["Предмет", ""])
@pytest.mark.parametrize("prices", ["", "\n;Цена;1;1000"])
def test_items_in_a_row_may_start_after_a_blank_column(client, corner, prices):
    asked = client.get("/loot/chest/", {"table": f";{corner};Золото;Корона\n;Вес;99;1{prices}"})
    read = follow(client, asked, "Предметы записаны")

    assert headline_of(read) == "1 %"
    assert ("10,99" in text_of(read)) == bool(prices)
