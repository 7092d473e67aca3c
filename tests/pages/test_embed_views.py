"""The brief views of an embed, and the place of the sharing buttons."""

import html
import json
import re
from pathlib import Path

import pytest

from calculators.web.core.registry import calculators
from tests.support import HTMX, answer_of, headline_of, plain, text_of

POT_ODDS = "/embed/poker-math/pot-odds/"
VIEWS = ["compact", "answer"]
RELEASED = Path(__file__).with_name("released") / "embeds-1.jsonl"


def own_links(reply):
    """Those that load in the frame."""
    tags = [tag for tag in re.findall(r"<a [^>]*>", reply.text) if "_blank" not in tag]
    return [html.unescape(address) for tag in tags for address in re.findall(r'href="([^"]+)"', tag)]


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("page", calculators())
def test_a_view_has_the_pages_headline_and_works_out_no_details(client, monkeypatch, page, view):
    expected = headline_of(client.get(f"/{page}/"))
    for needless in "detail_figures", "slow_figures":
        monkeypatch.setattr(calculators()[page], needless, lambda *_: pytest.fail("worked out for nothing"))
    reply = client.get(f"/embed/{page}/", {"view": view, "more": "1"})

    assert headline_of(reply) == expected
    assert not re.search('id="details"|id="working"|class="chart|data-slow', reply.text)
    assert ('id="inputs"' in reply.text) == ("htmx" in reply.text) == (view == "compact")
    assert [address for address in own_links(reply) if f"view={view}" not in address] == []
    assert re.search(f'href="http://testserver/{page}/[^"]*" target="_blank"', reply.text)


@pytest.mark.parametrize("page", calculators())
def test_a_view_says_nothing_that_the_page_does_not(client, page):
    """A figure that only the details compute would leave a gap in a sentence."""
    whole = answer_of(client.get(f"/embed/{page}/"))
    for view in VIEWS:
        reply = client.get(f"/embed/{page}/", {"view": view})
        answer = re.search(r'<section id="answer".*?</section>', reply.text, re.S)[0]
        for paragraph in re.findall(r"<(?:p|dl|table)\b.*?</(?:p|dl|table)>", answer, re.S):
            said = plain(html.unescape(re.sub(r"<[^>]+>", " ", paragraph)))
            if said not in whole:
                assert page in ("poker-math/deal", "poker-math/push-fold")  # they restate what their details hold
                assert {*said.replace(":", " ").split()} <= {
                    *text_of(client.get(f"/embed/{page}/")).replace(":", " ").split()
                }


def test_compact_leaves_out_the_secondary_figures(client):
    assert "Частота" in text_of(client.get(f"{POT_ODDS}?view=answer"))
    assert "Частота" not in text_of(client.get(f"{POT_ODDS}?view=compact"))


def test_a_live_update_keeps_the_view_and_sends_no_details(client):
    reply = client.get(f"{POT_ODDS}?pot=30&call=10&view=compact&theme=dark&start=pot%3D9", headers=HTMX)

    assert reply["HX-Replace-Url"] == f"{POT_ODDS}?pot=30&call=10&theme=dark&view=compact"
    assert f"{POT_ODDS}?pot=9&theme=dark&view=compact" in own_links(reply)
    assert 'id="details"' not in reply.text


def test_a_posted_form_keeps_the_view(client):
    reply = client.post("/embed/holdem/equity/", {"p": ["AsKs", "QdQh"], "view": "compact", "then": "link"})

    assert reply["Location"] == "/embed/holdem/equity/?p=AsKs&p=QdQh&view=compact"
    assert '<input type="hidden" name="view" value="compact"' in client.get(reply["Location"]).text


def test_a_move_to_another_calculator_keeps_the_view(client):
    reply = client.get("/embed/holdem/equity/?p=AhKhTs9c&p=QsQd5c5d&view=compact")
    (address,) = {each for each in own_links(reply) if each.startswith("/embed/holdem/omaha/")}

    assert address.endswith("&view=compact")


def test_a_damaged_link_starts_afresh_in_the_same_view(client):
    assert own_links(client.get(f"{POT_ODDS}?z=1x&view=answer&theme=dark")) == [f"{POT_ODDS}?theme=dark&view=answer"]


@pytest.mark.parametrize("address", [f"{POT_ODDS}?view=tiny", f"{POT_ODDS}?view=", "/cards/draw/?view=answer"])
def test_an_unknown_view_is_ignored_and_so_is_any_on_a_page(client, address):
    assert client.get(address).text == client.get(address.split("?")[0]).text


@pytest.mark.parametrize("view", VIEWS)
def test_cautions_and_errors_are_seen(client, view):
    cautioned = client.get(f"{POT_ODDS}?pot=1,500&call=1&view={view}")
    other_reading = next(address for address in own_links(cautioned) if re.search(r"pot=1\+?500", address))

    assert "прочитано как дробное число 1,5" in text_of(cautioned)
    assert f"view={view}" in other_reading
    assert "«ой» — не число" in text_of(client.get(f"{POT_ODDS}?pot=ой&call=1&view={view}"))


def test_the_answer_alone_states_its_inputs(client):
    assert "Колл 10 в банк 30" in text_of(client.get(f"{POT_ODDS}?pot=30&call=10&view=answer"))


@pytest.mark.parametrize(("query", "height"), [("", 720), ("&view=compact", 720), ("&view=answer", 480)])
def test_oembed_follows_the_view(client, query, height):
    reply = client.get("/oembed/", {"url": f"http://testserver/cards/draw/?deck=60{query}"}).json()

    assert f'/embed/cards/draw/?deck=60{query}"' in html.unescape(reply["html"])
    assert reply["height"] == height


def test_the_code_offered_without_javascript_is_compact(client):
    code = re.search('id="plain-code"[^>]*>(.*?)</textarea>', client.get("/poker-math/akq/?pot=3").text)[1]

    assert 'src="http://testserver/embed/poker-math/akq/?pot=3&amp;view=compact"' in html.unescape(code)


@pytest.mark.parametrize(
    ("address", "order"), [("/cards/draw/", "answer share details"), ("/embed/cards/draw/", "answer details share")]
)
def test_sharing_follows_the_answer_except_in_a_full_embed(client, address, order):
    assert re.findall('id="(answer|share|details)"', client.get(address).text) == order.split()


@pytest.mark.parametrize("sample", [json.loads(line) for line in RELEASED.read_text("utf-8").splitlines()])
def test_released_embed_code_shows_what_it_did(client, sample):
    reply = client.get(html.unescape(re.search('src="https://rasklad.example([^"]*)"', sample["code"])[1]))

    assert headline_of(reply) == sample["headline"]
    assert re.findall('id="(inputs|answer|details)"', reply.text) == sample["parts"]
