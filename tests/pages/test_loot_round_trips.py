"""What the site writes, it reads back as the same table, whatever is then typed beside it."""

from fractions import Fraction

import pytest
from django.urls import reverse
from django.utils import translation
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators.web.text.formats import one_in, percent
from tests.pages.loot_support import API, PAGE, codes, items, typed, upload
from tests.support import HTMX, plain

WEIGHTS = {
    "7": Fraction(7),
    "2,5": Fraction(5, 2),
    "89.5": Fraction(179, 2),
    "1,1250": Fraction(9, 8),
    "39.1030": Fraction(39103, 1000),
    "0,001": Fraction(1, 1000),
    "0,0000001": Fraction(1, 10**7),
    "12 000": Fraction(12000),
}
SIGNED = {
    "1/52": Fraction(1, 52),
    "1 из 4 000": Fraction(1, 4000),
    "~1/85": Fraction(1, 85),
    "3%": Fraction(3, 100),
    "2,125 %": Fraction(17, 800),
    "1,2·10⁻⁹ %": Fraction(12, 10**12),
}
PERCENTAGES = {"7": Fraction(7, 100), "2,5": Fraction(1, 40), "1,1250": Fraction(9, 800)}
KINDS = [
    ("", WEIGHTS),
    ("weights", WEIGHTS),
    ("weights", SIGNED),
    ("", SIGNED),
    ("chances", SIGNED | PERCENTAGES),
    ("independent", SIGNED | PERCENTAGES | {"Always": Fraction(1)}),
]
odd_names = st.text("Меч aZ7;,|\"'=+-@<&%/:.", min_size=1, max_size=8).map(plain).filter(bool)
names = odd_names | st.sampled_from(["Предмет", "Вес", "Always", "# 1", "Rare", "Total eclipse", "1/128", "Монстр"])


@st.composite
def tables(draw):
    """The mode, the rows as typed, and each spelling's true value. Every one of them is a valid table."""
    mode, values = draw(st.sampled_from(KINDS))
    return (
        mode,
        list(draw(st.dictionaries(names, st.sampled_from(list(values)), min_size=1, max_size=5)).items()),
        values,
    )


def expected(mode, rows, values):
    whole = sum(values[text] for _, text in rows) if mode == "weights" or values is WEIGHTS else 1
    return [(name, float(values[text] / whole)) for name, text in rows]


def chances(reply):
    assert reply.status_code == 200, reply.json()
    return [(item["name"], item["chance"]) for item in reply.json()["result"]["items"]]


@settings(max_examples=150)
@given(tables())
def test_a_table_comes_back_unchanged_from_its_link_and_its_csv(client, table):
    mode, rows, _ = table
    inputs = {"table": typed(rows), "mode": mode}
    first = client.post(API, inputs)
    link = client.post(PAGE, inputs, headers=HTMX)["HX-Replace-Url"]
    csv = client.post(PAGE, inputs | {"download": "1"}).content
    imported = upload(client, csv)

    assert chances(first) == expected(*table)
    assert client.get(f"/api{link}").json() == first.json()
    assert (imported.json()["result"], codes(imported)) == (first.json()["result"], [])
    assert not [line for line in csv.decode("utf-8-sig").splitlines() if line.lstrip('"')[0] in "=+-@"]


@settings(max_examples=200)
@given(tables(), st.data())
def test_canonical_text_keeps_its_meaning_beside_any_edit(client, table, data):
    mode, rows, values = table
    lines = client.post(API, {"table": typed(rows), "mode": mode}).json()["inputs"]["table"].split("\n")
    start = data.draw(st.integers(0, len(rows)))
    end = data.draw(st.integers(start, len(rows)))
    added = [("Новое", data.draw(st.sampled_from(list(values))))]
    edited = client.post(API, {"table": "\n".join([*lines[:start], typed(added), *lines[end:]]), "mode": mode})

    assert chances(edited) == expected(mode, rows[:start] + added + rows[end:], values)
    assert codes(edited) == []


def test_an_item_named_like_a_total_survives_its_link_and_its_csv(client):
    first = upload(client, "Меч;1\nЩит;1\nВсего;6", odd_rows="keep")
    inputs = first.json()["inputs"]
    csv = client.post(PAGE, inputs | {"download": "1"}).content

    for reply in first, client.get(API, inputs), upload(client, csv):
        assert items(reply) == [("Меч", 0.125), ("Щит", 0.125), ("Всего", 0.75)]


def test_small_percentages_from_the_sites_csv_need_no_question_in_their_link(client):
    inputs = upload(client, "Название;Шанс (свой бросок)\nМеч;0,5\nЩит;0,25").json()["inputs"]

    assert items(client.get(API, inputs)) == [("Меч", 0.005), ("Щит", 0.0025)]


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("chance", [Fraction(12, 10**12), Fraction(1, 4000), Fraction(1, 1024), Fraction(2, 5)])
@pytest.mark.parametrize("show", [percent, one_in])
def test_a_shown_figure_can_be_typed_back(client, language, chance, show):
    with translation.override(language):
        address, figure = reverse("api loot/table"), show(chance)
    reply = client.get(address, {"table": f"Меч;{figure}\nЩит;2.5%"})

    assert (chances(reply)[0][1], codes(reply)) == (pytest.approx(chance, rel=0.005, abs=0), [])
