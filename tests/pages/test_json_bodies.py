import json
from fractions import Fraction

import pytest

from calculators.web.core.answers import RefusedError, calculate
from calculators.web.core.registry import calculators

POT_ODDS = "poker-math/pot-odds"


def post(client, page, body, query=""):
    text = body if isinstance(body, str | bytes) else json.dumps(body)
    return client.post(f"/en/api/{page}/{query}", text, content_type="application/json")


def as_numbers(value):
    if isinstance(value, list):
        return list(map(as_numbers, value))
    return json.loads(value) if value.replace(".", "", 1).isdecimal() else value


@pytest.mark.parametrize("page", calculators())
def test_json_with_numbers_gives_the_answer_of_the_form(client, page):
    example = calculators()[page].example_inputs()
    by_form = client.post(f"/en/api/{page}/", example).json()
    with_numbers = post(client, page, {name: as_numbers(text) for name, text in example.items()}).json()

    assert post(client, page, example).json() == by_form
    assert (with_numbers["inputs"], with_numbers["result"]) == (by_form["inputs"], by_form["result"])


@pytest.mark.parametrize(
    ("number", "read"),
    [("1.500", "1.5"), ("1.125", "1.125"), ("1500.0", "1500"), ("1e3", "1000"), ("2.5E-5", "0.000025"), ("0.1", "0.1")],
)
def test_a_number_is_read_exactly_and_never_as_thousands(client, number, read):
    reply = post(client, POT_ODDS, f'{{"pot": 5000, "call": {number}}}').json()

    assert (reply["inputs"]["call"], reply["cautions"]) == (read, [])


def test_a_fraction_of_a_try_is_not_a_thousand_tries(client):
    assert post(client, "loot/drop", {"chance": 1, "tries": 1.125}).json()["codes"] == {"tries": ["out_of_range"]}


def test_numbers_in_a_list_are_not_thousands_either(client):
    reply = post(client, "poker-math/icm", {"stack": [1.125, 2.375, 500], "prize": [70, 30]}).json()

    assert reply["inputs"]["stack"] == ["1.125", "2.375", "500"]


@pytest.mark.parametrize(("equity", "codes"), [(0.3, ["percent_scale"]), ("0.3%", []), (30, []), (0, [])])
def test_a_chance_under_one_is_a_percentage_with_a_caution(client, equity, codes):
    reply = post(client, POT_ODDS, {"pot": 50, "call": 10, "equity": equity}).json()

    assert reply["result"]["equity"] == float(str(equity).rstrip("%")) / 100
    assert [caution["code"] for caution in reply["cautions"]] == codes


@pytest.mark.parametrize(
    ("page", "values", "name", "read"),
    [
        ("holdem/range", {"range": ["AA", 22], "board": ["Qs", "Js", "2d"]}, "board", "QsJs2d"),
        ("holdem/range", {"range": ["AA", 22]}, "range", "AA,22"),
        ("holdem/equity", {"p": "AsKs", "opponents": 1, "board": None}, "p", ["AsKs"]),
        ("loot/table", {"table": ["A;1", "B;3"]}, "table", "A;1\nB;3"),
        ("cards/decklist", {"list": ["20 Shock", "40 Mountain"]}, "list", "20 Shock\n40 Mountain"),
        ("loot/banner", {"base": 1, "hard": 90, "guaranteed": True}, "guaranteed", "1"),
        ("loot/banner", {"base": 1, "hard": 90, "guaranteed": False}, "guaranteed", "0"),
    ],
)
def test_lists_switches_and_nulls(client, page, values, name, read):
    assert post(client, page, values).json()["inputs"][name] == read


@pytest.mark.parametrize(
    ("call", "code"),
    [
        ("true", "wrong_type"), ('{"a": 1}', "wrong_type"), ("[[1]]", "wrong_type"), ("[1, 2]", "wrong_type"),
        ("[null]", "wrong_type"), ("NaN", "unreadable"), ("1e999999999", "unreadable"), ('"\\ud800"', "unreadable"),
        ("-1", "out_of_range"), ("[]", "incomplete"), ("null", "incomplete"), ("9" * 5000, "over_limit"),
        (str([1] * 1001), "over_limit"),
    ],
    ids=lambda value: value[:12],
)  # fmt: skip
def test_a_bad_value_is_refused_at_its_field(client, call, code):
    reply = post(client, POT_ODDS, f'{{"pot": 50, "call": {call}}}')

    assert (reply.status_code, reply.json()["codes"]) == (422, {"call": [code]})


@pytest.mark.parametrize(
    "body",
    ['{"pot": 50,', "[1]", "5", '{"pot": 1, "pot": 2}', "[" * 10**5, b"\xff{}", '{"pot": 1e' + "9" * 30 + "}"],
    ids=range(7),
)
def test_a_body_that_is_not_one_json_object_gets_400(client, body):
    reply = post(client, POT_ODDS, body)

    assert (reply.status_code, reply.json()["codes"]) == (400, {"__all__": ["bad_request"]})


def test_json_is_held_to_the_size_of_a_form(client):
    assert post(client, POT_ODDS, {"pot": "1" * 3_000_000}).status_code == 400


def test_an_unknown_key_is_pointed_out(client):
    (caution,) = post(client, POT_ODDS, {"pot": 50, "call": 10, "equty": 30}).json()["cautions"]

    assert caution["code"] == "unknown_field"
    assert "equty" in caution["message"]


def test_a_body_never_gets_the_example(client):
    assert post(client, POT_ODDS, {}).json()["codes"] == {"pot": ["incomplete"], "call": ["incomplete"]}
    assert post(client, "holdem/starting-hands", {"rivals": 3}).json()["codes"] == {"__all__": ["unknown_field"]}


def test_the_body_overrides_the_query_and_may_ask_for_more(client):
    reply = post(client, "holdem/equity", {"board": "QsJsTc", "more": True}, "?p=AsKs&p=QdJd&board=2c2d2h").json()

    assert reply["inputs"]["board"] == "QsJsTc"
    assert list(reply["result"]["streets"]) == ["preflop", "flop"]


@pytest.mark.parametrize(
    ("address", "codes"),
    [
        (
            "cards/draw/?wanted=x&drawn=-1",
            {"wanted": ["unreadable"], "drawn": ["out_of_range"], "hits": ["incomplete"]},
        ),
        ("cards/draw/?wanted=60&drawn=1&hits=1", {"wanted": ["conflict"]}),
        ("loot/drop/?chance=1&tries=1,000", {"tries": ["ambiguous"]}),
        ("loot/drop/?chance=1&tries=900000&copies=900&pity=900", {"pity": ["over_limit"]}),
        ("loot/table/?table=A;1&item=B", {"item": ["unknown_name"]}),
        ("loot/table/?table=A;1%0AB;-1", {"table": ["out_of_range"]}),
        ("holdem/equity/?p=AA&p=AA&p=AA", {"p": ["impossible"]}),
        ("holdem/equity/?p=As&p=zz", {"p": ["incomplete", "unreadable"]}),
        ("holdem/equity/?z=1abc", {"z": ["damaged_link"]}),
        ("holdem/nothing/", {"__all__": ["not_found"]}),
    ],
)
def test_each_message_has_a_code(client, address, codes):
    reply = client.get(f"/api/{address}").json()

    assert reply["codes"] == codes
    assert {name: len(messages) for name, messages in reply["errors"].items()} == {
        name: len(each) for name, each in codes.items()
    }


def test_a_calculator_runs_without_a_request():
    found = calculate(calculators()[POT_ODDS], {"pot": 5, "call": Fraction(20, 3), "equity": "4:1"})

    assert (found.result.required, found.result.equity) == (Fraction(4, 7), Fraction(1, 5))
    assert [caution.code for caution in found.cautions] == ["call_above_pot"]
    with pytest.raises(RefusedError, match="call: "):
        calculate(calculators()[POT_ODDS], {"pot": 5})


def test_inputs_are_read_only():
    form = calculators()[POT_ODDS]().form

    assert form.is_valid()
    with pytest.raises(AttributeError):
        form.pot = 1


def test_an_unknown_key_is_named_beside_what_is_missing(client):
    assert post(client, POT_ODDS, {"pot": 50, "bet": 10}).json()["codes"] == {
        "call": ["incomplete"],
        "__all__": ["unknown_field"],
    }


def test_a_body_survives_a_missing_slash(client):
    reply = client.post(f"/api/{POT_ODDS}", {"pot": 30, "call": 10}, "application/json", follow=True)

    assert reply.json()["result"]["required"] == 0.25


@pytest.mark.parametrize(
    ("rival", "codes"), [("QQ+", ["plus_as_space"]), ("QQ+,AK", ["plus_as_space"]), ("QQ%2B,+AK", [])]
)
def test_a_plus_lost_in_a_query_gets_a_caution(client, rival, codes):
    assert [each["code"] for each in client.get(f"/api/holdem/equity/?p=AsKs&p={rival}").json()["cautions"]] == codes


def test_names_that_dont_match_the_stacks_get_a_caution(client):
    reply = post(client, "poker-math/icm", {"stack": [5, 3, 2], "prize": [7, 3], "name": ["a", "b"]}).json()

    assert [caution["code"] for caution in reply["cautions"]] == ["names_left_out"]
