import re

import pytest
from django.test import Client

from calculators.web.core.registry import calculators, subjects
from tests.support import HTMX, text_of


def test_the_home_page_names_the_four_subjects(client):
    text = text_of(client.get("/"))

    for subject in ("Техасский холдем", "Математика покера", "Карты и колоды", "Лут и гача"):
        assert subject in text


def linked_pages(reply):
    shown = re.sub("<template.*?</template>", "", reply.text, flags=re.S)  # it holds every page, for the favourites
    return set(re.findall(r'href="/([\w-]+/[\w-]+)/"', shown))


def title_of(reply):
    return re.search("<title>(.*?)</title>", reply.text)[1]


def test_every_calculator_is_on_the_home_page_and_on_its_subjects(client):
    assert set(calculators()) <= linked_pages(client.get("/"))
    for subject in subjects():
        assert {each.page() for each in subject.calculators} <= linked_pages(client.get(f"/{subject.slug}/"))


def test_a_calculator_that_no_purpose_names_is_listed_all_the_same(client, monkeypatch):
    loot = next(subject for subject in subjects() if subject.slug == "loot")
    assert "Ещё калькуляторы" not in text_of(client.get("/"))
    monkeypatch.setattr(loot, "purposes", loot.purposes[:1])

    for reply in client.get("/"), client.get("/loot/"):
        assert "Ещё калькуляторы" in text_of(reply)
        assert "loot/luck" in linked_pages(reply)


def test_every_shortcut_leads_to_a_group_of_the_home_page(client):
    home = client.get("/").text
    anchors = re.findall(r'class="chip" href="/?#([\w-]+)"', home + client.get("/poker-math/").text)

    assert {"cash", "tournaments", "problems", "decks", "design", "gacha"} <= set(anchors)
    assert [anchor for anchor in anchors if home.count(f'id="{anchor}"') != 1] == []


@pytest.mark.parametrize(("prefix", "word"), [("", "калькулятор"), ("/en", "calculator")])
def test_each_title_is_unique_and_has_the_word_that_people_search_for(client, prefix, word):
    paths = ["", *(f"{subject.slug}/" for subject in subjects()), *(f"{page}/" for page in calculators())]
    titles = [title_of(client.get(f"{prefix}/{path}")).lower() for path in paths]

    assert len(set(titles)) == len(paths)
    assert [title for title in titles if word not in title] == []


def test_a_calculator_with_no_search_title_gets_one_from_its_name(client, monkeypatch):
    monkeypatch.setattr(calculators()["poker-math/blockers"], "search_title", "")

    assert title_of(client.get("/poker-math/blockers/")) == "Калькулятор: Блокеры — Расклад"


@pytest.mark.parametrize(("address", "words"), [("/nowhere/", "Такой страницы нет"), ("/en/nowhere/", "no such page")])
def test_not_found(client, address, words):
    reply = client.get(address)

    assert reply.status_code == 404
    assert words in text_of(reply)


def test_an_unknown_api_address_answers_in_json(client):
    assert client.get("/api/cards/nothing/").json()["errors"]


def test_a_crash_gets_a_russian_page(monkeypatch):
    monkeypatch.setattr(calculators()["cards/draw"], "compute", lambda self: 1 / 0)
    reply = Client(raise_request_exception=False).get("/cards/draw/")

    assert reply.status_code == 500
    assert "Что-то сломалось" in text_of(reply)


def test_an_oversized_request_is_refused_in_russian(client):
    reply = client.post("/cards/draw/", {"deck": "1" * 3_000_000})

    assert reply.status_code == 400
    assert "Не удалось прочитать запрос" in text_of(reply)


def test_a_missing_field_takes_its_default_and_never_the_example(client):
    assert set(client.get("/api/cards/draw/?wanted=4").json()["errors"]) == {"drawn", "hits"}
    assert client.get("/api/cards/draw/?wanted=4&drawn=5&hits=1").json()["inputs"]["deck"] == "52"


def test_a_field_given_twice_is_not_settled_in_silence(client):
    assert "дважды" in client.get("/api/poker-math/pot-odds/?pot=50&pot=60&call=1").json()["errors"]["pot"][0]


@pytest.mark.parametrize(
    ("page", "inputs", "query"),
    [
        ("poker-math/pot-odds", {"pot": "1 000,5", "call": "1/3", "equity": "4 к 1"}, "pot=1000.5&call=1/3&equity=20"),
        ("holdem/equity", {"p": ["Т♠️ К♠️", "дд+"], "board": "Д♠ В♠ 10♣"}, "p=AsKs&p=QQ%2B&board=QsJsTc"),
        ("cards/draw", {"deck": "", "wanted": "", "drawn": "", "hits": ""}, "deck=52"),
    ],
)
def test_the_canonical_address(client, page, inputs, query):
    assert client.get(f"/{page}/", inputs, headers=HTMX)["HX-Replace-Url"] == f"/{page}/?{query}"


def test_replies_can_be_cached_and_revalidated(client):
    reply = client.get("/cards/draw/")

    assert "max-age" in reply["Cache-Control"]
    assert client.get("/cards/draw/", headers={"If-None-Match": reply["ETag"]}).status_code == 304
