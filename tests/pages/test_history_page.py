import html
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from calculators.engine.holdem.ranges.typical import typical_range
from tests.pages.history_support import CASH, RUSSIAN, SECRET, TOURNAMENT, changed, hand, result_of
from tests.support import HTMX, headline_of, text_of

PAGE = "/holdem/history/"
WATCHED = changed(CASH, "Dealt to secret_a [Ah Kh]\n", "")
PRIVATE = {
    "cash": CASH,
    "tournament": TOURNAMENT,
    "russian": RUSSIAN,
    "several": CASH + TOURNAMENT,
    "watched": WATCHED,
    "cut off": CASH[:500],
    "wrong total": changed(CASH, "pot $80.25", "pot $90"),
    "another room": changed(CASH, "PokerStars", "CoinPoker"),
}


def links_to(client, page, history):
    text = client.post(PAGE, {"history": history}, headers=HTMX).text
    return [html.unescape(address) for address in re.findall(rf'href="(/{page}/\?[^"]+)" data-waits="decision', text)]


def inputs_of(address):
    return {name: " ".join(texts) for name, texts in parse_qs(urlsplit(address).query).items()}


@pytest.mark.parametrize("text", PRIVATE.values(), ids=PRIVATE)
@pytest.mark.parametrize("prefix", ["", "/embed"])
def test_nothing_private_is_anywhere_but_in_the_field(client, text, prefix):
    whole = client.post(prefix + PAGE, {"history": text, "then": "link"})
    fragment = client.post(prefix + PAGE, {"history": text}, headers=HTMX)
    before, kept, after = re.split(r'(?s)<textarea id="id_history".*?>\n(.*?)</textarea>', whole.text)

    assert html.unescape(kept) == text
    assert not SECRET.search(before + after + fragment.text + str(fragment.headers) + str(whole.headers))
    assert not SECRET.search(client.post(f"/api{PAGE}", {"history": text}).text)


@pytest.mark.parametrize("case", ["watched", "cut off", "another room"])
def test_unread_text_has_no_link(client, case):
    fragment = client.post(PAGE, {"history": PRIVATE[case]}, headers=HTMX)

    assert fragment["HX-Replace-Url"] == PAGE
    assert "data-no-link" in fragment.text
    assert '<a class="choice"' not in fragment.text


def test_the_link_holds_the_chosen_hand_alone(client):
    address = client.post(PAGE, {"history": CASH + TOURNAMENT, "hand": "2"}, headers=HTMX)["HX-Replace-Url"]

    assert headline_of(client.get(address)) == "−12 000"
    assert list(inputs_of(address)) == ["history"]
    assert len(address) < 1000


def test_a_file_fills_the_field_and_the_list_of_hands(client):
    page = client.post(f"/en{PAGE}", {"file": SimpleUploadedFile("a.txt", (CASH + TOURNAMENT).encode())})

    assert "1. A♥ K♥ · pot 80.25 · 9♥ 6♥ 2♠ 3♣ 8♦ 2. J♣ J♦ · pot 27,200" in text_of(page)
    assert "secret3 collected 17,800" in text_of(page)


def test_an_archive_is_named(client):
    reply = client.post(f"/en/api{PAGE}", {"file": SimpleUploadedFile("a.zip", b"PK\x03\x04\x14\x00")})

    assert "archive" in reply.json()["errors"]["file"][0]


def test_the_equity_page_gets_the_price_unless_a_side_pot_would_make_it_wrong(client):
    opening, _bet, call = map(inputs_of, links_to(client, "holdem/equity", CASH))

    assert opening == {"p": "AhKh QsQd"}
    assert call == {"p": "AhKh QsQd", "board": "9h6h2s", "pot": "43.75", "call": "36.5"}
    assert inputs_of(links_to(client, "holdem/equity", TOURNAMENT)[0]) == {"p": "JcJd 8h8d AsQs"}


@pytest.mark.parametrize("text", [CASH, TOURNAMENT], ids=["cash", "tournament"])
def test_the_all_in_page_agrees_on_the_call(client, text):
    (address,) = links_to(client, "holdem/all-in", text)
    gain = client.get(f"/api{address}").json()["result"]["players"][0]["gain"]

    assert gain == pytest.approx(result_of(client, text)["decisions"][-1]["call_ev"])


def test_range_against_range_gets_the_rivals_range_and_only_the_heros_own_bet(client):
    addresses = links_to(client, "holdem/versus", CASH)
    bet, call = map(inputs_of, addresses)

    assert call == {"a": "AhKh", "b": typical_range("BB", "call"), "board": "9h6h2s"}
    assert bet == call | {"pot": "3.25", "bet": "2"}
    assert [client.get(f"/api{address}").json()["cautions"] for address in addresses] == [[], []]


def test_a_rival_who_shows_nothing_is_put_on_a_typical_range(client):
    play = "b: posts small blind 5; c: posts big blind 10; Dealt to c [As Td]; a: raises 15 to 25; b: folds; c: folds"
    text = hand([500] * 3, f"{play}; Uncalled bet (15) returned to a; a collected 25 from pot", 25)

    assert inputs_of(links_to(client, "holdem/equity", text)[0])["p"].startswith("AsTd 22+,A2s+,K2s+")
    assert "BTN: a typical opening range" in text_of(client.post(f"/en{PAGE}", {"history": text}))


@pytest.mark.parametrize(
    ("hero", "stack", "expected"),
    [
        ("b", 100, [{"stack": "10.5", "ante": "0.5", "hand": "AsTd"}]),
        ("c", 100, [{"stack": "10.5", "ante": "0.5"}]),
        ("b", 400, []),
        ("a", 100, []),
    ],
)
def test_a_short_blind_battle_opens_in_push_or_fold(client, hero, stack, expected):
    posts = "c: posts the ante 10; b: posts small blind 5; c: posts big blind 10"
    play = f"Dealt to {hero} [As Td]; a: folds; b: raises to {stack}; c: folds; b collected 30 from pot"
    addresses = links_to(client, "poker-math/push-fold", hand([500, stack, 500], f"{posts}; {play}", 30))

    assert list(map(inputs_of, addresses)) == expected
    assert all(client.get(f"/api{address}").status_code == 200 for address in addresses)
