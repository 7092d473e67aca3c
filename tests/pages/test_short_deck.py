import html
import json
import re

import pytest

from calculators.engine.holdem.combos import COMBOS
from calculators.engine.playing_cards.deck import DECK, write_cards
from tests.support import HTMX, call_tool, headline_of, text_of

PAGE, API = "/holdem/short-deck/", "/api/holdem/short-deck/"
SET_OR_STRAIGHT = {"p": ["Ah7d", "9c9d"], "board": "9s8h6sKdQc"}


def choices(reply):
    found = re.findall(r'<[^>]*class="[^"]*\bchoice\b[^>]*>', reply.text)
    return list({tag: json.loads(html.unescape(re.search('data-set="([^"]*)"', tag)[1])) for tag in found}.values())


def link_to(reply, page):
    related = re.search(r'id="related".*?</ul>', reply.text, re.S)[0]
    return html.unescape(re.search(rf'href="({page}[^"]*)"', related)[1])


@pytest.mark.parametrize(
    ("inputs", "field", "words"),
    [
        ({"p": ["As5s", "QhQd"]}, "p", "нет карты 5♠: в него играют без двоек"),
        ({"p": ["QhQd", "Д♠ 2♥"]}, "p", "нет карты 2♥"),
        ({"p": ["Дч Дб", "Тп 5п"], "board": "Дп Вч 10б"}, "p", "нет карты 5♠"),
        ({"p": ["QhQd", "4c"]}, "p", "нет карты 4♣"),
        ({"p": ["QhQd", "22+"]}, "p", "Для «22+» нужны карты младше шестёрки"),
        ({"p": ["QhQd", "KK,А2с+"]}, "p", "«A2s+»"),
        ({"p": ["QhQd", "54s"]}, "p", "«54s»"),
        ({"p": ["QhQd", "AK"], "board": "Qs7h2c"}, "board", "нет карты 2♣"),
        ({"p": ["QhQd", "AK"], "dead": "3б"}, "dead", "нет карты 3♦"),
        ({"p": ["QhQd", "QhJd"]}, "p", "Q♥"),
        ({"p": "AsKs", "opponents": "9", "dead": write_cards(DECK[16:28])}, "dead", "11"),
        ({"p": ["AA"] * 3}, "p", "A♠ A♥ A♦ A♣"),
        ({"p": ["AsKs,QsJs,Ts9s,8s7s,As6s,Ks7s,Qs8s"] * 5}, "p", "♠"),
        ({"p": ["AsKs"] * 1 + ["random"] * 10}, "p", "10"),
        ({"p": ["QhQd", "AK"], "trips_beat_straight": "2"}, "trips_beat_straight", "«2»"),
    ],
)
def test_a_refusal_names_its_cause_at_its_field(client, inputs, field, words):
    reply = client.get(API, inputs)

    assert reply.status_code == 422
    assert words in reply.json()["errors"][field][0]
    assert words in text_of(client.get(PAGE, inputs))


@pytest.mark.parametrize(
    ("typed", "left"),
    [("22+, A2s+:0.5", "66+,A6s+:0.5"), ("5s5h,AhKh,AdKd", "AhKh,AdKd"), ("54s", None), ("Ah5h", None)],
)
def test_one_tap_drops_the_low_hands_if_any_others_are_left(client, typed, left):
    offered = choices(client.get(PAGE, {"p": ["QhQd", typed]}))

    assert offered == ([{"p": ["QhQd", left]}] if left else [])
    assert all(client.get(API, inputs).status_code == 200 for inputs in offered)


def test_the_switch_decides_between_a_set_and_the_lowest_straight(client):
    usual, other = client.get(PAGE, SET_OR_STRAIGHT), client.get(PAGE, SET_OR_STRAIGHT | {"trips_beat_straight": "1"})

    assert (headline_of(usual), headline_of(other)) == ("100 %", "0 %")
    assert "стрит до девятки" in text_of(usual)
    assert "стрит старше тройки." in text_of(usual)
    assert "тройка старше стрита." in text_of(other)


@pytest.mark.parametrize(("switch", "lower"), [("0", "Стрит Тройка"), ("1", "Тройка Стрит")])
def test_the_final_hands_come_in_the_games_order(client, switch, lower):
    text = text_of(client.get(PAGE, {"p": ["JsTs", "QhQd"], "trips_beat_straight": switch}, headers=HTMX))
    names = re.findall(r"(Каре|Флеш|Фулл-хаус|Стрит|Тройка) \d", text)

    assert names == ["Каре", "Флеш", "Фулл-хаус", *lower.split()]


def test_a_range_is_a_share_of_630_combos(client):
    text = text_of(client.get(PAGE, {"p": ["66+", "100%"]}))

    assert re.search(r"66\+ — \D*54\D+8,6 %", text)
    assert "Любые две карты" in text


@pytest.mark.parametrize(("page", "ranks", "rule"), [("equity", 13, "двух"), ("short-deck", 9, "трёх")] * 2)
def test_each_game_keeps_its_own_deck_grid_library_and_rule_of_thumb(client, page, ranks, rule):
    text = client.get(f"/holdem/{page}/", {"p": "AsKs", "opponents": "1", "board": "Qs7s6d"}).text
    header = re.search(r'class="next-cards">.*?</thead>', text, re.S)[0]
    ranking = json.loads(html.unescape(re.search('data-ranking="([^"]*)"', text)[1]))

    assert (header.count("<th>"), text.count("data-card="), len(ranking)) == (ranks, 4 * ranks, ranks**2)
    assert ("UTG" in text) == (page == "equity")
    assert f"По правилу {rule}" in text


def test_a_solvers_export_comes_back_from_its_packed_link(client):
    export = ",".join(
        f"{write_cards(combo)}:0.{100 + place}" for place, combo in enumerate(COMBOS[:800]) if combo[1] >= 16
    )
    inputs = {"p": ["7s6s", export], "board": "9s8h6d", "trips_beat_straight": "1"}
    address = client.post(PAGE, inputs, headers=HTMX)["HX-Replace-Url"]

    assert "?z=" in address
    assert client.get(f"/api{address}").json()["result"] == client.post(API, inputs).json()["result"]


def test_programs_get_the_equity_pages_keys(client):
    inputs = {"p": ["AsKs", "JhTh"], "board": "9s8h6s"}
    own, holdem = (client.get(page, inputs | {"more": "1"}).json()["result"] for page in (API, "/api/holdem/equity/"))
    by_tool = call_tool(client, "calculate", page="holdem/short-deck", inputs=inputs)

    assert list(own) == list(holdem)
    assert by_tool["result"]["players"] == own["players"]


@pytest.mark.parametrize(
    ("query", "is_carried"),
    [
        ("p=AsKs&p=QQ,JTs&p=random&opponents=1&board=Qs7h6d", True),
        ("p=As5s&p=QQ", False),
        ("p=AsKs&p=22%2B", False),
        ("p=AsKs&p=QQ&board=Qs7h2d", False),
        ("p=AsKs&p=QQ&dead=2d", False),
    ],
)
def test_holdem_hands_on_a_spot_whole_or_not_at_all(client, query, is_carried):
    assert link_to(client.get(f"/holdem/equity/?{query}"), PAGE) == (f"{PAGE}?{query}" if is_carried else PAGE)


def test_the_same_cards_open_in_holdem(client):
    reply = client.get(f"{PAGE}?p=AsKs&p=QQ&board=Qs7h6d&trips_beat_straight=1")

    assert link_to(reply, "/holdem/equity/") == "/holdem/equity/?p=AsKs&p=QQ&board=Qs7h6d"
