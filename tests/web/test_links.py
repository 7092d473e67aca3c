import base64
import random
import zlib

import pytest

from calculators.engine.holdem.combos import COMBOS
from calculators.engine.playing_cards.deck import write_cards
from calculators.web.core.links import LARGEST_UNPACKED
from tests.support import HTMX, text_of


def weighted_export(seed, digits):
    rng = random.Random(seed)
    return ",".join(f"{write_cards(combo)}: {rng.random():.{digits}f}" for combo in rng.sample(COMBOS, len(COMBOS)))


def packed(text):
    return "1" + base64.urlsafe_b64encode(zlib.compress(text)).decode()


@pytest.mark.parametrize(
    ("page", "inputs"),
    [
        ("loot/table", {"table": "\n".join(f"Древний меч закалки №{row};{row % 17 + 1}" for row in range(200))}),
        ("holdem/equity", {"p": ["AsKs", weighted_export(1, 6)], "board": "QsJs2d"}),
        ("holdem/equity", {"p": [weighted_export(2, 3), weighted_export(3, 3)]}),
    ],
    ids=["table", "one export", "two exports"],
)
def test_long_state_travels_packed(client, page, inputs):
    address = client.post(f"/{page}/", inputs, headers=HTMX)["HX-Replace-Url"]

    assert address.startswith(f"/{page}/?z=1")
    assert len(address) <= 8000
    assert client.get(f"/api{address}").json()["result"] == client.post(f"/api/{page}/", inputs).json()["result"]


def test_state_too_large_for_a_link_is_still_answered_and_can_be_downloaded(client):
    inputs = {"p": [weighted_export(seed, 9) for seed in (1, 2)]}
    reply = client.post("/holdem/equity/", inputs, headers=HTMX)
    download = client.post("/holdem/equity/", inputs | {"download": "1"})

    assert reply["HX-Replace-Url"] == "/holdem/equity/"
    assert "в ссылку они не помещаются" in text_of(reply)
    assert "Ваше эквити" in text_of(reply)
    assert "attachment" in download["Content-Disposition"]
    assert len(download.json()["inputs"]["p"]) == 2


@pytest.mark.parametrize(
    "value",
    [
        packed(b'{"pot":["50"],"call":["10"]}')[:-6],
        "9" + packed(b'{"pot":["50"],"call":["10"]}')[1:],
        packed(b'{"pot":50}'),
        packed(b'{"pot":["\\ud800"]}'),
        packed(b"[" * 100_000),
        packed(b'{"pot":["' + b"1" * LARGEST_UNPACKED + b'"]}'),
        "привет",
    ],
    ids=["cut off", "unknown version", "wrong shape", "half a character", "deep", "too large", "not base64"],
)
def test_a_damaged_link_gets_a_helpful_page(client, value):
    page = client.get("/poker-math/pot-odds/", {"z": value})

    assert page.status_code == 400
    assert "Ссылка повреждена" in text_of(page)
    assert "z" in client.get("/api/poker-math/pot-odds/", {"z": value}).json()["errors"]
