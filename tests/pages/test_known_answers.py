"""Inputs with answers found elsewhere: closed forms, OMPEval, a linear programme, quadrature, Karsten's 2022 table."""

import json
from functools import reduce
from pathlib import Path

import pytest

from tests.support import HTMX, text_of

FILES = sorted(Path(__file__).with_name("known_answers").glob("*.jsonl"))
CASES = [json.loads(line) for file in FILES for line in file.read_text("utf-8").splitlines()]


def pick(result, path):
    return reduce(lambda part, key: part[int(key) if isinstance(part, list) else key], path.split("."), result)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["page"])
def test_known_answer(client, case):
    reply = client.post(f"/api/{case['page']}/", case["inputs"])

    assert client.post(f"/{case['page']}/", case["inputs"]).status_code == 200
    assert reply.status_code == (422 if case.get("refuse") else 200)
    for path, expected in case.get("expect", {}).items():
        if isinstance(expected, float):
            expected = pytest.approx(expected, rel=1e-8, abs=case.get("within", 1e-20))
        assert pick(reply.json()["result"], path) == expected


@pytest.mark.parametrize(
    ("address", "shown", "path", "value"),
    [
        ("/cards/draw/?wanted=4&drawn=5&hits=1", "29,95 %", "exactly", 778_320 / 2_598_960),
        ("/holdem/equity/?p=AsKs&p=QdJd&board=QsJsTc9d", "90,91 %", "players.0.equity", 40 / 44),
        ("/poker-math/pot-odds/?pot=50&call=10", "16,67 %", "required", 1 / 6),
        ("/loot/table/?table=A%3B990%0AB%3B10", "63,4 %", "items.1.within_100", 1 - 0.99**100),
    ],
)
def test_one_answer_in_every_form(client, address, shown, path, value):
    fragment = client.get(address, headers=HTMX)

    for reply in client.get(address), fragment, client.get(f"/embed{address}"):
        assert shown in text_of(reply)
    assert fragment["HX-Replace-Url"] == address
    assert pick(client.get(f"/api{address}").json()["result"], path) == pytest.approx(value)
