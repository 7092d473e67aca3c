"""Small inputs that once cost much. Work is counted in calls and bytes, never timed."""

import gc
import random
import re
import tracemalloc
import zipfile
from collections import Counter
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest
from django.http import QueryDict

from benchmarks import workbooks
from benchmarks.cases import packed
from benchmarks.fuzzing import READERS, send
from calculators.engine.holdem.ranges import parser
from calculators.loot.reading import archive
from calculators.loot.views.gacha import BannerCalculator
from calculators.web.core.answers import calculate
from calculators.web.fields import lists
from calculators.web.poker import range_fields
from calculators.web.text.codes import Code
from calculators.web.transport.bodies import URL_ENCODED
from calculators.web.transport.long_forms import LONG_FORM, read_long_form
from tests.pages.loot_support import items, upload
from tests.support import HTMX, plain

MB = 2**20
LONG_RANGE = ",".join(["22-AA"] * 1000)


def count_calls(monkeypatch, module, name):
    calls, original = Counter(), getattr(module, name)

    def counted(first, *rest):
        calls[first] += 1
        return original(first, *rest)

    monkeypatch.setattr(module, name, counted)
    return calls


@contextmanager
def memory():
    """With no collection, so that what is left includes reference cycles."""
    used = SimpleNamespace()
    gc.disable()
    tracemalloc.start()
    try:
        yield used
        used.left, used.peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()


@pytest.mark.parametrize("reader", READERS, ids=lambda reader: reader.name)
def test_random_text_is_answered_or_clearly_refused(reader):
    rng = random.Random(reader.name)
    for attempt in range(25):
        case = reader.random_case(rng, min(reader.limit, 600))
        reply = send(case, "/api")

        assert reply.status_code in (200, 422), case.name
        for messages in reply.json().get("errors", {}).values():
            assert all(re.search("[а-я]{3}", message) and len(message) < 600 for message in messages), case.name
        assert attempt % 8 or send(case, **HTMX).status_code == 200, case.name


@pytest.mark.parametrize("text", [LONG_RANGE, LONG_RANGE.lower(), f"{LONG_RANGE},?", "QQ:0,55"], ids=range(4))
def test_a_range_is_read_once_whatever_comes_of_it(client, monkeypatch, text):
    calls = count_calls(monkeypatch, parser, "parse_range")
    client.post("/holdem/equity/", {"p": [text, "AsKs"], "board": "2c3d7h8s9s"})

    assert calls == {text: 1}


def test_a_refused_list_is_read_once(client, monkeypatch):
    calls = count_calls(monkeypatch, lists, "read_listing")
    client.post("/poker-math/icm/", {"stack": "1\nx\n2", "prize": "5"})

    assert calls == {"1\nx\n2": 1, "5": 1}


def test_too_many_seats_are_refused_unread_and_stay_as_typed(client, monkeypatch):
    calls, seats = count_calls(monkeypatch, parser, "parse_range"), [f"{LONG_RANGE}:0.{seat}" for seat in range(11)]
    page = client.post("/holdem/equity/", {"p": seats})

    assert not calls
    assert all(seat in page.text for seat in seats)


def test_a_link_is_not_expanded_far_past_the_limit_on_seats(client, monkeypatch):
    calls = count_calls(monkeypatch, range_fields, "write_range")
    reply = client.get("/api/holdem/equity/", packed({"p": ["~" + ".5" * 1326] * 100}))

    assert "100" in reply.json()["errors"]["p"][0]
    assert calls.total() == 20


def test_the_buttons_of_long_rows_do_not_multiply_the_page(client):
    seats = [f"JJ@0.5,{' ' * 40_000}{rank}{rank}" for rank in "AKQT987654"]
    page = client.post("/holdem/equity/", {"p": seats, "board": "2c2d2h3c3d"}, headers=HTMX)

    assert "Ваше эквити" in page.text
    assert len(page.content) < 2 * MB


def test_spans_of_places_do_not_multiply_a_question(client):
    reply = client.post("/api/poker-math/icm/", {"stack": "1\n2", "prize": "1-9999 5 6\n" * 20})

    assert reply.json()["questions"]
    assert len(reply.content) < 50_000


@pytest.mark.parametrize(
    ("build", "words"),
    [
        (lambda: workbooks.understated(30), "повреждён"),
        (lambda: workbooks.understated(20, zipfile.ZIP_BZIP2), "повреждён"),
        (lambda: workbooks.one_shared_string(60_000, 1000, 100), "1 048 576 символов"),
        (lambda: workbooks.many_formats(1100), "1 000 числовых форматов"),
        (lambda: workbooks.grid(2, 2, sheets=1001), "1 000 листов"),
        (lambda: workbooks.blank_cells(210_000), "200 000 тегов"),
        (lambda: workbooks.one_tag(100_000), "повреждён"),
        (lambda: workbooks.nested(1000), "повреждён"),
    ],
    ids=["understated", "bzip2", "one string", "formats", "sheets", "blank cells", "one tag", "nested"],
)
def test_a_costly_workbook_is_refused_in_little_memory(client, build, words):
    data = build()
    upload(client, workbooks.grid(2, 2))
    with memory() as used:
        reply = upload(client, data)

    assert words in plain(reply.json()["errors"]["file"][0])
    assert used.peak < 10 * MB


def test_a_workbook_may_declare_no_entities(client):
    parts = workbooks.parts()
    parts[workbooks.SHEET] = '<!DOCTYPE worksheet [<!ENTITY a "b">]>' + parts[workbooks.SHEET]

    assert "повреждён" in upload(client, workbooks.packed(parts)).json()["errors"]["file"][0]


def test_sheets_that_share_a_part_unpack_it_once(client, monkeypatch):
    opened = count_calls(monkeypatch, archive, "_parser")

    assert len(items(upload(client, workbooks.grid(80, 2, sheets=10)))) == 80
    assert len(opened) == 6  # two lists of relations, the workbook, its strings, its styles and the sheet


@pytest.mark.parametrize("data", [workbooks.many_styles(5000), workbooks.far_corner(2000)], ids=["styles", "corner"])
def test_idle_styles_and_far_blank_cells_are_no_obstacle(client, data):
    assert items(upload(client, data)) == [("Меч", 0.25), ("Щит", 0.75)]


def test_strings_in_runs_and_prefixed_tags_are_read(client):
    runs = "<si><r><t>Ме</t></r><r><t>ч</t></r><rPh><t>けん</t></rPh></si>"
    parts = workbooks.parts('<row r="3"><c r="B3" t="s"><v>0</v></c><c r="C3"><v>2</v></c></row>', strings=runs)
    parts[workbooks.SHEET] = re.sub("<(/?)", r"<\1x:", parts[workbooks.SHEET]).replace("xmlns", "xmlns:x")

    assert items(upload(client, workbooks.packed(parts))) == [("Меч", 1)]


def test_a_long_wait_takes_little_memory_and_leaves_none(client):
    client.get("/loot/banner/")
    with memory() as used:
        client.get("/loot/banner/?base=1&hard=90&featured=0.12&no_guarantee=1")

    assert used.peak < 25 * MB
    assert used.left < 4 * MB


def test_a_banner_calculated_without_a_page_keeps_its_chance_by_each_pull():
    found = calculate(BannerCalculator, {"base": "50", "featured": "100"})

    assert found.result.chance_within(2) == pytest.approx(0.75)


def test_a_long_form_takes_little_memory(client):
    body = urlencode({"other": "я" * 300_000})
    with memory() as used:
        client.post("/api/poker-math/pot-odds/", body, URL_ENCODED)

    assert used.peak < 20 * MB


@pytest.mark.parametrize("seed", range(5))
def test_a_long_form_means_what_django_would_make_of_it(rf, seed):
    pieces = ["%D1%8F", "%", "%2", "%2B", "%26", "%ff", "+", "=", "a", "я"] * 100 + ["&", "&a=", "&&b"]
    body = "".join(random.Random(seed).choices(pieces, k=LONG_FORM)).encode()
    request = rf.post("/", body, URL_ENCODED)
    read_long_form(request)

    assert hasattr(request, "_post")
    assert QueryDict(body) == request.POST


def test_json_with_too_many_numbers_is_refused(client):
    reply = client.post("/api/poker-math/icm/", {"stack": [1] * 20_001}, "application/json")

    assert reply.status_code == 413
    assert Code.OVER_LIMIT in reply.text


def test_a_wikis_source_of_endless_headings_is_refused(client):
    reply = client.post("/en/api/loot/chest/", {"table": "{{DropsLine|name=a|rarity=1/2}}" + "\n==a==" * 10_001})

    assert reply.json()["errors"] == {"table": ["The text has more than 10,000 headings, which is the limit."]}
