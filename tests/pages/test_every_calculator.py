"""Every registered calculator in all its forms. A new one is covered as soon as it is listed."""

import html
import re
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators.web.core.registry import calculators
from tests.support import HTMX, headline_of, text_of

pytestmark = pytest.mark.parametrize("page", calculators())

MARKUP = '"><script>x</script>'
ODD = [
    "", " ", "0", "1", "2", "3", "-1", "0,5", "1/3", "23", "46", "50", "99,9999999999", "100", "101", "1000", "20000",
    "1000000000000", "0.000000000001", "9" * 40, "1/0", "nan", "inf", "1e9", "1 к 0", "0:1", "%", "%s",
    "%(text)s", "{0}", "AA", "72o", "random", "Тп Кп", f"9 {MARKUP}", f"9 a\n\n1 {MARKUP}", f"{MARKUP}:1",
    "\x00", "ſ", "😀", "я" * 300, MARKUP, f"{MARKUP};1", "As", "AsAs", "AsKs", "AsAhAd", "AsAhAdAc2c",
]  # fmt: skip


def example_query(page):
    return urlencode(calculators()[page].example_inputs(), doseq=True)


def test_page_fragment_and_embed_give_one_answer(client, page):
    query = example_query(page)
    whole, fragment = client.get(f"/{page}/?{query}"), client.get(f"/{page}/?{query}", headers=HTMX)
    others = [client.get(f"/{page}/"), client.get(f"/{page}/?utm_source=chat"), client.get(f"/embed/{page}/?{query}")]
    others += [
        fragment,
        client.get(fragment["HX-Replace-Url"]),
        client.post(f"/{page}/", calculators()[page].example_inputs()),
    ]

    assert [headline_of(other) for other in others] == [headline_of(whole)] * len(others)
    assert "<form" in whole.text
    assert not re.search("<(form|html|h1|noscript)", fragment.text)  # a swap brings a noscript's inputs to life
    assert "HX-Request" in whole["Vary"]
    assert "HX-Request" in fragment["Vary"]


def test_the_page_has_all_its_parts(client, page):
    reply = client.get(f"/{page}/")
    ids = re.findall(r' id="([^"]+)"', reply.text)

    for part in (
        "<h1",
        "<math",
        'class="yours"',
        'class="badge',
        "Скопировать ссылку",
        "Встроить",
        "Сбросить",
        'class="tiles"',
    ):
        assert part in reply.text
    assert re.search(r'class="explanation">\s*<h2', reply.text)
    assert len(ids) == len(set(ids))
    assert not re.search(r' style="|<script>|(src|href)="(https?:)?//(?!testserver)', reply.text)
    assert not re.search(r"\bNone\b|%\(|%%|\{[{%]|\\[a-z]{2}|@[a-z_]", text_of(reply))
    assert not reply.cookies


def test_no_figure_hides_a_name_that_the_frame_needs(client, page, monkeypatch):
    view, before = calculators()[page], client.get(f"/{page}/").text
    figures = view.figures
    clashing = dict.fromkeys(["site", "request", "link", "query", "calculator", "form", "companions", "theme"], "clash")
    monkeypatch.setattr(view, "figures", lambda self, result: figures(self, result) | clashing)

    assert f'class="language" href="/en/{page}/"' in before
    assert client.get(f"/{page}/").text == before


def test_only_the_embed_can_be_framed(client, page):
    whole, embed = client.get(f"/{page}/"), client.get(f"/embed/{page}/")

    assert "frame-ancestors 'none'" in whole["Content-Security-Policy"]
    assert "frame-ancestors" not in embed["Content-Security-Policy"]
    assert "X-Frame-Options" not in embed
    assert "site-header" not in embed.text
    assert client.options(f"/embed/{page}/")["Access-Control-Allow-Origin"] == "*"
    assert client.get(f"/embed/{page}/", headers=HTMX)["HX-Replace-Url"].startswith(f"/embed/{page}/?")


def test_json_is_the_same_by_get_by_post_and_from_its_own_inputs(client, page):
    reply = client.get(f"/api/{page}/?{example_query(page)}").json()

    assert set(reply) == {"inputs", "result", "cautions"}
    assert client.post(f"/api/{page}/", reply["inputs"]).json() == reply
    assert client.get(f"/en/api/{page}/", reply["inputs"]).json()["result"] == reply["result"]


def test_the_address_alone_picks_the_language(client, page):
    russian = client.get(f"/{page}/", headers={"Accept-Language": "en"})
    english = client.get(f"/en/{page}/", headers={"Accept-Language": "ru"})

    assert re.search("[а-я]", re.search("<h1>(.*)</h1>", russian.text)[1])
    assert re.findall("[а-яА-Я]{2,}", text_of(english)) == ["Русский"]
    assert client.get(f"/en/embed/{page}/").status_code == 200


def test_it_is_in_the_catalogues(client, page):
    assert f'href="/{page}/"' in client.get("/").text
    assert f'href="/{page}/"' in client.get(f"/{page.split('/')[0]}/").text
    assert page in [entry["page"] for entry in client.get("/api/").json()["calculators"]]


def test_presets_and_related_links_lead_to_no_error(client, page):
    text = client.get(f"/{page}/").text
    presets = [f"/{page}/{query}" for query in re.findall(r'<a class="chip" href="([^"]+)"', text)]
    related = re.findall(r'href="([^"]+)"', re.search(r'id="related">.*?</ul>', text, re.S)[0])

    assert related
    for address in presets + related:
        reply = client.get(html.unescape(address))
        assert reply.status_code == 200
        assert "problems error" not in reply.text, address


def test_bad_input_is_named_at_its_field_and_kept(client, page):
    view = calculators()[page]
    name = next(
        name
        for name, field in view.fields().items()
        if field.required or field.default or name in view.form_class.has_stand_in
    )
    inputs = view.example_inputs() | {name: "ерунда!"}
    whole, fragment = client.get(f"/{page}/", inputs), client.get(f"/{page}/", inputs, headers=HTMX)
    refusal = client.get(f"/api/{page}/", inputs)

    assert (whole.status_code, fragment.status_code, refusal.status_code) == (200, 200, 422)
    assert "ерунда" in refusal.json()["errors"][name][0]
    form = re.search(r'<form id="inputs".*?</form>', whole.text, re.S)[0]
    kept = rf'name="{name}"[^>]*(value="ерунда!"|>\s*ерунда!</textarea>)'
    assert bool(re.search(kept, form)) != (f'type="radio" name="{name}"' in form)  # buttons have nowhere to keep it
    assert re.search(rf'id="note-{name}(-0)?" class="note error"[^>]*>[^<]*ерунда', fragment.text)
    assert "headline" not in fragment.text


def assert_survives(client, page, inputs):
    """An answer with no NaN in it, or a refusal in words. Only markup needs the whole page, for its fields."""
    reply = client.post(f"/{page}/", inputs, headers={} if MARKUP in str(inputs) else HTMX)

    assert reply.status_code == 200
    assert "<script>x" not in reply.text
    assert ("headline-value" in reply.text) != bool(re.search(r'class="problems .*?<li>', reply.text, re.S))
    if "headline-value" in reply.text:
        shown = re.sub(r'data-read="[^"]*"', "", reply.text)
        assert not re.search(r"\b(NaN|Infinity|None)\b|[ML ]-?(nan|inf)[ L\"]", shown)
        assert client.post(f"/api/{page}/", inputs).status_code == 200  # the encoder refuses NaN


@pytest.mark.slow
def test_each_odd_value_in_each_field(client, page):
    view = calculators()[page]
    for name in view.fields():
        for text in ODD:
            assert_survives(client, page, view.example_inputs() | {name: text})


@settings(max_examples=25)
@given(data=st.data())
def test_odd_values_together(client, page, data):
    view = calculators()[page]
    inputs = dict(view.example_inputs())
    for name in view.fields():
        tries = data.draw(st.lists(st.sampled_from(ODD) | st.text(max_size=8), max_size=6))
        valid = (text for text in tries if name not in view.form_class(inputs | {name: text}).errors)
        if (text := next(valid, None)) is not None:
            inputs[name] = text

    assert_survives(client, page, inputs)
