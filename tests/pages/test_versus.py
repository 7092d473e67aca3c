import html
import re
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support import answer_of, text_of

A, B = "AA,KK,QQ,77,AKs,AQs,AQo,KQs,JTs,A5s", "JJ,TT,77,22,AQs,AJs,KQs,KQo,QJs,98s,65s"
FLOP = {"a": A, "b": B, "board": "Qh7h2c"}


def ask(client, **inputs):
    return client.post("/api/holdem/versus/", FLOP | inputs).json()


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Set, top-pair ; flush_draw : 0,5", "set,top_pair,flush_draw:0.5"),
        ("set:50% top_pair@25,set:0.75,", "set:0.75,top_pair:0.25"),
        ("эквити ≥ 40,5 %, equity<20:.5", "equity>=40.5,equity<20:0.5"),
        ("set:0,top_pair:1", "set:0,top_pair"),
    ],
)
def test_a_filter_as_typed_and_as_written_means_the_same(client, typed, read):
    reply = ask(client, b_flop=typed)

    assert reply["inputs"]["b_flop"] == read
    assert ask(client, b_flop=read) == reply


@pytest.mark.parametrize(
    ("inputs", "field", "code", "words"),
    [
        ({"b_flop": "sets"}, "b_flop", "unknown_name", "«sets» нет. Подойдёт: set"),
        ({"b_flop": "set,сет"}, "b_flop", "unreadable", "«сет»"),
        ({"b_flop": "set:50"}, "b_flop", "ambiguous", "«set:50»"),
        ({"b_flop": "equity>=140"}, "b_flop", "out_of_range", "«140»"),
        ({"a_flop": "flush"}, "a_flop", "impossible", "«flush» не оставляет"),
        ({"board": "Qh7h2c3d3s", "b_river": "gutshot"}, "b_river", "impossible", "«gutshot»"),
        ({"b": "7s7d,JJ", "board": "Qh7h2c7s", "b_flop": "set"}, "b_flop", "impossible", "на следующих улицах"),
        ({"a": "QhJh"}, "board", "conflict", "Q♥"),
    ],
)
def test_a_fault_is_named_at_its_filter(client, inputs, field, code, words):
    reply = ask(client, **inputs)

    assert reply["codes"] == {field: [code]}
    assert words in reply["errors"][field][0]


@pytest.mark.parametrize(
    ("inputs", "code"), [({"b_turn": "set"}, "street_not_dealt"), ({"b_flop": "equity>=0.4"}, "percent_scale")]
)
def test_a_filter_that_may_not_do_what_was_meant_gets_a_caution(client, inputs, code):
    assert [caution["code"] for caution in ask(client, **inputs)["cautions"]] == [code]


def test_the_folds_stand_beside_what_a_bluff_needs(client):
    inputs = {"a": "Ah3c", "b": "AhJh,JhTh,99", "board": "Kh8h2h6cQd", "b_river": "flush", "pot": "100", "bet": "400"}

    answer = answer_of(client.post("/holdem/versus/", inputs))

    assert "75 % диапазона, а с учётом ваших карт — 85,71 % . Чистому блефу нужно 80 % . Он окупается сразу" in answer


def test_a_known_hands_cards_are_out_of_the_other_breakdown(client):
    rival = ask(client, a="AhKd")["result"]["players"][1]

    assert (rival["combos"], rival["unblocked"]) == (48, 44)
    assert "nut_flush_draw" not in rival["groups"]
    assert "set" not in ask(client, a="7s7d", b="77,AK", board="")["result"]["players"][1]["groups"]


def test_with_no_board_the_page_says_what_each_range_flops(client):
    assert "Сет 10,8 %" in text_of(client.get("/holdem/versus/?a=77&b=AKs"))


def link_to(page, path):
    return parse_qs(urlsplit(html.unescape(re.search(f'href="({path}\\?[^"]*)"', page.text)[1])).query)


def test_links_carry_what_the_filters_leave(client):
    inputs = {"range": B, "board": "Qh7h2cKd", "dead": "AsAd", "flop": "set,top_pair", "turn": "two_pair"}
    alone, page = client.post("/api/holdem/range/", inputs).json()["result"], client.post("/holdem/range/", inputs)
    carried = link_to(page, "/holdem/versus/")
    rival = client.post("/api/holdem/versus/", carried).json()["result"]["players"][1]

    assert (alone["combos"], alone["ticked"]["combos"], alone["ticked"]["text"]) == (19, 9, "KQs,KQo")
    assert (carried["a"], rival["combos"], rival["continues"]["turn"]) == (["AsAd"], 9, pytest.approx(9 / 21))
    assert link_to(page, "/holdem/equity/")["p"] == ["KQs,KQo", "random"]
    assert link_to(client.post("/holdem/versus/", carried), "/holdem/equity/")["p"] == ["AsAd", "KQs,KQo"]


def test_one_range_has_no_equity_to_filter_by(client):
    reply = client.post("/api/holdem/range/", {"range": B, "board": "Qh7h2c", "flop": "equity>=40"})

    assert reply.json()["codes"] == {"flop": ["conflict"]}
