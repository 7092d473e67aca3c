"""What people have stored must open for good. Add samples to `released`; never change or remove one."""

import json
from pathlib import Path

import pytest

from calculators.web.core.registry import calculators
from tests.pages.test_known_answers import pick

RELEASED = Path(__file__).with_name("released")
SAMPLES = [json.loads(line) for line in (RELEASED / "links-1.jsonl").read_text("utf-8").splitlines()]


def test_every_calculator_has_a_sample():
    assert {sample["page"] for sample in SAMPLES} == set(calculators())


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["page"])
def test_a_released_link_opens_with_the_same_meaning(client, sample):
    fields = calculators()[sample["page"]].fields()

    assert {name: fields[name].default for name in sample["defaults"]} == sample["defaults"]
    for query in sample["readable"], sample["packed"]:
        result = client.get(f"/api/{sample['page']}/?{query}").json()["result"]
        assert "headline-value" in client.get(f"/{sample['page']}/?{query}").text
        for path, value in sample["result"].items():
            assert pick(result, path) == (pytest.approx(value, rel=1e-6) if isinstance(value, float) else value), path


@pytest.mark.parametrize("name", ["table-1-ru.csv", "table-1-en.csv"])
def test_a_released_csv_opens_whole(client, name):
    with (RELEASED / name).open("rb") as file:
        inputs = client.post("/api/loot/table/", {"file": file}).json()["inputs"]

    assert (inputs["table"], inputs["mode"]) == ('=Меч;1/52\n"Щит; малый";2.125%\nЛук;7', "independent")


def test_a_released_link_with_small_plain_percentages_keeps_its_answer(client):
    reply = client.get("/api/loot/table/?table=A%3B0.5%0AB%3B0.25&mode=independent").json()

    assert [item["chance"] for item in reply["result"]["items"]] == [0.005, 0.0025]
    assert [caution["code"] for caution in reply["cautions"]] == ["percent_scale"]


def test_a_released_link_to_a_term_still_finds_it(client):
    page = client.get("/poker-math/glossary/").text

    assert [
        anchor for anchor in (RELEASED / "glossary-1.txt").read_text().split() if f'id="{anchor}"' not in page
    ] == []
