import html
import io
import os
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image

from calculators.web.core.registry import calculators
from tests.support import meta, text_of

PUBLIC = "https://rasklad.example"


def test_a_link_shows_its_own_result(client):
    reply = client.get("/poker-math/pot-odds/?pot=30&call=10")

    assert meta(reply, "og:title") == "Нужное эквити: 25 % — Колл 10 в банк 30"
    assert "25 %. Вы рискуете 10, чтобы выиграть 30." in meta(reply, "og:description")
    assert client.get(meta(reply, "og:image")).content != client.get("/preview/poker-math/pot-odds/").content


@pytest.mark.parametrize("page", calculators())
def test_every_calculator_has_a_preview_and_an_oembed(client, page):
    reply = client.get(f"/{page}/")
    picture = Image.open(io.BytesIO(client.get(meta(reply, "og:image")).content))
    oembed = client.get(html.unescape(re.search(r'json\+oembed"[^>]*href="([^"]+)"', reply.text)[1])).json()

    assert (picture.format, picture.size) == ("PNG", (1200, 630))
    assert (oembed["version"], oembed["type"]) == ("1.0", "rich")
    assert f'src="http://testserver/embed/{page}/' in oembed["html"]


def test_bad_input_still_has_a_picture(client):
    assert client.get("/preview/cards/draw/?deck=x")["Content-Type"] == "image/png"


def test_absolute_addresses_come_from_the_public_address(client, settings):
    settings.PUBLIC_URL = PUBLIC
    for path in "/en/cards/draw/?wanted=4&drawn=5&hits=1", "/", "/sitemap.xml", "/robots.txt":
        text = client.get(path, headers={"X-Forwarded-Host": "elsewhere.example"}).text
        assert PUBLIC in text
        assert not re.search("testserver|elsewhere", text)

    text = client.get("/en/cards/draw/?wanted=4&drawn=5&hits=1&utm_source=x").text
    assert f'rel="canonical" href="{PUBLIC}/en/cards/draw/?wanted=4&amp;drawn=5&amp;hits=1"' in text
    assert f'hreflang="ru" href="{PUBLIC}/cards/draw/?wanted=4&amp;drawn=5&amp;hits=1"' in text


def test_the_sitemap_has_every_page_in_both_languages(client):
    found = [each.text for each in ElementTree.fromstring(client.get("/sitemap.xml").content).findall(".//{*}loc")]

    assert {f"http://testserver{prefix}/{page}/" for page in calculators() for prefix in ("", "/en")} < set(found)


@pytest.mark.parametrize(
    ("parameters", "status"),
    [
        ({"url": "http://elsewhere.example/cards/draw/"}, 404),
        ({"url": "http://testserver@elsewhere.example/cards/draw/"}, 404),
        ({"url": "javascript://testserver/cards/draw/"}, 404),
        ({"url": "http://testserver/healthz"}, 404),
        ({"url": "http://testserver/"}, 404),
        ({"url": "http://testserver/cards/draw/", "format": "xml"}, 501),
        ({"url": "http://testserver/cards/draw/", "maxwidth": "wide"}, 400),
        ({"url": "http://["}, 400),
        ({}, 400),
    ],
)
def test_oembed_answers_only_for_the_sites_calculators(client, parameters, status):
    assert client.get("/oembed/", parameters).status_code == status


def test_oembed_keeps_state_and_language_and_heeds_the_limits(client):
    reply = client.get(
        "/oembed/", {"url": 'http://testserver/en/cards/draw/?deck=60&x="><b>', "maxwidth": "400"}
    ).json()

    assert 'src="http://testserver/en/embed/cards/draw/?deck=60&amp;x=%22%3E%3Cb%3E"' in reply["html"]
    assert (reply["width"], reply["provider_name"]) == (400, "Rasklad")


@pytest.mark.parametrize(
    ("words", "page"),
    [
        ("пот-оддсы", "poker-math/pot-odds"), ("пот оддсы", "poker-math/pot-odds"), ("ICM", "poker-math/icm"),
        ("гарант", "loot/banner"), ("геншин", "loot/banner"), ("аутов", "poker-math/outs"), ("муллиган", "cards/mana"),
        ("пуш фолд", "poker-math/push-fold"), ("флопзилла", "holdem/range"), ("kelly", "poker-math/kelly"),
        ("вероятность сета", "poker-math/set-mining"), ("шансы банка", "poker-math/pot-odds"),
        ("как посчитать шансы банка", "poker-math/pot-odds"), ("покер", "holdem/equity"), ("мтт", "poker-math/icm"),
    ],
)  # fmt: skip
def test_search_knows_the_words_that_players_use(client, words, page):
    found = client.get("/", {"q": words}, headers={"HX-Request": "true"})

    assert page in re.findall(r'data-page="([^"]+)"', found.text)[:3]


def found_by(client, words):
    return re.findall(r'data-page="([^"]+)"', client.get("/", {"q": words}, headers={"HX-Request": "true"}).text)


def test_search_tells_abbreviations_apart(client):
    assert set(found_by(client, "мтг")) == {"cards/combo", "cards/decklist", "cards/mana"}
    assert {page.split("/")[0] for page in found_by(client, "МТТ")} == {"poker-math", "holdem"}


@pytest.mark.parametrize(
    ("form", "plain_word"), [("блокерами", "блокеры"), ("гарантом", "гарант"), ("bluffing", "bluffs")]
)
def test_search_finds_a_word_in_any_of_its_forms(client, form, plain_word):
    assert found_by(client, plain_word)[0] in found_by(client, form)[:2]


def test_search_says_when_it_finds_nothing(client):
    assert "ничего не нашлось" in text_of(client.get("/", {"q": "щщщ"}))


def test_a_huge_body_is_refused_unread(client):
    assert client.post("/loot/table/", CONTENT_LENGTH=str(10**9)).status_code == 413


def test_the_documented_production_settings_pass_the_deployment_check():
    environment = os.environ | {"RASKLAD_PUBLIC_URL": PUBLIC, "RASKLAD_HTTPS": "1"}
    command = [
        sys.executable,
        "-m",
        "django",
        "check",
        "--deploy",
        "--fail-level=WARNING",
        "--settings=calculators.settings",
    ]

    assert "no issues" in subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout
