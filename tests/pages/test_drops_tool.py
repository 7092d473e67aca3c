from urllib.parse import urlsplit

import pytest

from tests.support import call_tool


def analyze(client, table, **arguments):
    return call_tool(client, "analyze_drops", table=table, language="en", **arguments)


def chances(reply):
    return {item["name"]: item["chance"] for item in reply["result"]["items"]}


def test_it_gives_the_loot_tables_answer(client):
    asked = {"table": "Coin;90\nSword;9\nCrown;1", "item": "Sword", "pity": 20, "tries": 10, "target": 90}
    reply = analyze(client, **asked)

    assert reply == client.post("/en/api/loot/table/", asked).json() | {"link": reply["link"]}


@pytest.mark.parametrize(
    ("table", "changes", "expected"),
    [
        ("A;3\nB;1", {"B": 7}, {"A": 0.3, "B": 0.7}),
        ("A;3\nB;1", {" B ": "0"}, {"A": 1, "B": 0}),
        ("A;1.5\nB;1", {"B": 1.125}, {"A": 4 / 7, "B": 3 / 7}),
        ("A;1\nB;1\nA;5", {"A": 3}, {"A": 0.75, "B": 0.25}),
        ("A;10%\nB;1%", {"B": 5}, {"A": 0.1, "B": 0.05}),
        ("A;10%\nB;0", {"B": 0.5}, {"A": 0.1, "B": 0.005}),
        ("A;1/10\nB;1/128", {"B": "1/64", "A": "2%"}, {"A": 0.02, "B": 1 / 64}),
        ("Item,Drop chance (%)\nA,40\nB,5", {"B": 10}, {"A": 0.4, "B": 0.1}),
        ("A;90%\nB;80%", {"A": "5%"}, {"A": 0.05, "B": 0.8}),
    ],
)
def test_changes_are_in_the_tables_own_terms_and_in_the_link(client, table, changes, expected):
    before, after = analyze(client, table), analyze(client, table, changes=changes)

    assert chances(after) == pytest.approx(expected)
    assert after["result"]["mode"] == before["result"]["mode"]
    assert client.get(f"/api/loot/table/?{urlsplit(after['link']).query}").json()["result"] == after["result"]


@pytest.mark.parametrize(
    ("table", "changes", "code", "words"),
    [
        ("A;3\nB;1", {"C": 7}, "unknown_name", "“C”"),
        ("A;3\nB;1", {"B": "5%"}, "conflict", "has weights"),
        ("A;3\nB;1", {"B": "lots"}, "unreadable", "lots"),
        ("A;3\nB;1", {"B": -1}, "out_of_range", "-1"),
        ("A;3\nB;1", {"B": "1,500"}, "ambiguous", "thousands"),
        ("A;3\nB;1", {"B": "+5"}, "unreadable", "an increase"),
        ("A;3\nB;1", {"A": 0, "B": 0}, "impossible", "zero"),
        ("A;60%\nB;10%", {"B": 70}, "conflict", "130%"),
        ("A;1/10\nB;1/128", {"B": 64}, "ambiguous", "any scale"),
        ("A;1/10\nB;0", {"B": 64}, "ambiguous", "any scale"),
        ("Item,Probability\nA,0.4\nB,0.05", {"B": 0.1}, "ambiguous", "any scale"),
    ],
)
def test_a_doubtful_or_impossible_change_is_refused(client, table, changes, code, words):
    reply = analyze(client, table, changes=changes)

    assert reply["codes"] == {"changes": [code]}
    assert words in reply["errors"]["changes"][0]


@pytest.mark.parametrize(
    ("table", "changes", "codes"),
    [
        ("Item,Probability\nA,0.4\nB,0.05", {"B": "10%"}, ["unit_scale"]),
        ("A;40%\nB;5%", {"B": 0.02}, ["percent_scale"]),
        ("A;40\nB;5", {"B": 0.02}, []),
        ("A;40\nB;5", {"B": 50}, ["item_changed"]),
    ],
)
def test_the_cautions_of_a_rebalance(client, table, changes, codes):
    assert [caution["code"] for caution in analyze(client, table, changes=changes)["cautions"]] == codes


@pytest.mark.parametrize(
    ("more", "field"), [({"pity": 0}, "pity"), ({"pitty": 5}, "pitty"), ({"changes": [1]}, "changes")]
)
def test_a_bad_argument_is_named(client, more, field):
    assert list(analyze(client, "A;3\nB;1", **more)["errors"]) == [field]


def test_a_table_past_the_limit_is_refused(client):
    assert analyze(client, [f"Item {row};1" for row in range(501)])["codes"] == {"table": ["over_limit"]}
