import html
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pages.loot_support import API, PAGE, items
from tests.support import HTMX, text_of

TABLES = [
    ("", "Монета;600\nКольцо;11\nКристалл;{}", "10"),
    ("", "Монета;0,6\nКольцо;0,011\nКристалл;{}", "0,01"),
    ("weights", "Монета;1/3\nКольцо;2%\nКристалл;{}", "1%"),
    ("", "Монета;1/3\nКольцо;2%\nКристалл;{}", "1/4000"),
    ("chances", "Монета;97\nКольцо;2\nКристалл;{}", "1"),
    ("independent", "Монета;90\nКольцо;20\nКристалл;{}", "1"),
]


def buttons(page):
    return [json.loads(html.unescape(each)) for each in re.findall(r'class="choice[^>]*data-set="([^"]+)"', page.text)]


def meets_target(reply):
    result = reply.json()["result"]
    return (result["item"] == "Кристалл" and (result["pity"] or {}).get("within_tries") == 1) or not result["needed"][
        "pity"
    ]


@settings(max_examples=60)
@given(st.sampled_from(TABLES), st.sampled_from(["50", "75", "90", "99", "99.99"]), st.sampled_from([1, 2, 7, 30, 60]))
def test_advice_applied_or_typed_back_meets_the_target(client, table, target, tries):
    mode, text, value = table
    inputs = {"table": text.format(value), "mode": mode, "target": target, "tries": tries}
    before, page = client.get(API, inputs).json()["result"], client.get(PAGE, inputs, headers=HTMX)
    verdict = re.search(r'<p class="verdict">.*?</p>', page.text, re.S)[0]
    figure = re.findall(r"<b>([\d,.\s%]+)</b>", verdict)[1 if before["mode"] == "weights" else 0]
    typed_back = {"table": text.format(figure), "item": "Кристалл"}

    assert len(buttons(page)) == (2 if before["needed"]["pity"] else 0)
    for change in buttons(page) + [typed_back] * ("не помещается" not in verdict):
        after = client.get(API, inputs | change)
        assert (after.json()["result"]["item"], after.json()["result"]["mode"]) == ("Кристалл", before["mode"])
        assert meets_target(after)


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"table": "Монета;990\nКристалл;10", "target": "90"}, "2,28 %. Это вес 23,07"),  # 23,06 falls short
        ({"table": "Монета;3\nКристалл;1", "target": "75", "tries": "2"}, "50 %. Это вес 3"),
        ({"table": "Кристалл;1%", "target": "99,9995", "tries": "1"}, "99,9995 %"),
    ],
)
def test_advice_is_the_least_round_figure_that_is_enough(client, inputs, words):
    assert words in re.sub(r" (?=[.,])", "", text_of(client.get(PAGE, inputs)))


def test_room_on_a_full_roll_comes_from_the_nothing_row_and_an_items_rows_merge(client):
    inputs = {"table": "Ничего;70%\nМеч;28%\nРуна;1%\nРуна;1%", "target": "50", "tries": "1"}

    assert buttons(client.get(PAGE, inputs))[0]["table"] == "Ничего;22%\nМеч;28%\nРуна;50%"


@pytest.mark.parametrize(
    "table",
    [
        "A;99%\n" * 162,
        "A;99%\n" * 250 + "B;99,9999999999999%\n" * 250,
        "A;99%\n" * 400 + "B;1/400000000000000",
        "A;99,99999999999999999999999999999%",
        "A;400000000000000\nB;1",
    ],
    ids=range(5),
)
def test_a_chance_that_a_float_takes_for_certain_is_answered(client, table):
    inputs = {"table": table, "item": "A", "pity": "5", "target": "99.9"}
    reply = client.post(API, inputs)

    assert items(reply)[0] == ("A", 1)
    assert reply.json()["result"]["collection"]["mean"] >= 1
    assert "> 99,999999 %" in text_of(client.post(PAGE, inputs | {"pity": ""}))
