"""The shortcuts that make pages cheap change nothing that the visitor gets."""

import copy
import gc
import gzip

import pytest
from django.template import Context, engines
from django.urls import resolve
from django.utils import translation
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy
from django_htmx.middleware import HtmxDetails

from calculators.engine.holdem.ranges.parser import parse_range
from calculators.web.core.calculator import Calculator
from calculators.web.core.forms import CalculatorForm
from calculators.web.core.registry import calculators
from calculators.web.poker.range_fields import SeatField
from calculators.web.surfaces.base import Surface
from calculators.web.surfaces.loader import Loader
from calculators.web.text.languages import language, speaking
from tests.support import HTMX

POT_ODDS = "/poker-math/pot-odds/"


def use_djangos_loader(settings):
    templates = copy.deepcopy(settings.TEMPLATES)
    ((_own, inner),) = templates[0]["OPTIONS"]["loaders"]
    templates[0]["OPTIONS"]["loaders"] = [("django.template.loaders.cached.Loader", inner)]
    settings.TEMPLATES = templates


@pytest.mark.slow
def test_pages_are_the_same_with_djangos_own_loader(client, settings):
    addresses = [f"{prefix}/{page}/" for page in calculators() for prefix in ("", "/en")]
    quick = [client.get(address).text for address in addresses]
    use_djangos_loader(settings)

    assert [address for address, text in zip(addresses, quick, strict=True) if client.get(address).text != text] == []


class Thing:
    text, whole, part, nothing = "<b>", 12345, 0.5, None
    lazy, safe, listed = gettext_lazy("Answer"), SafeString("<i>"), ["<u>"]

    def method(self):
        return {"items": "key", "key": self}


@pytest.mark.parametrize(
    "source",
    [
        *(
            f"{{{{ thing.{name} }}}}"
            for name in ("text", "whole", "part", "nothing", "lazy", "safe", "listed.0", "lost")
        ),
        "{{ thing.method.items }} {{ thing.method.key.text }} {{ plain.items }} {{ plain.lost }} {{ lost.lost }}",
        "{% autoescape off %}{{ thing.text }}{% endautoescape %}",
        '{% translate plain.phrase %} {% translate "Answer" as word %}{{ word }} {{ _("Answer")|upper }}',
        "{% blocktranslate count n=thing.whole %}{{ n }}%{% plural %}{{ n }}%%{% endblocktranslate %}",
    ],
)
def test_each_kind_of_value_prints_as_django_prints_it(source):
    engine, values = engines["django"].engine, {"thing": Thing(), "plain": {"phrase": "Answer"}}
    quick = Loader(engine, [("django.template.loaders.locmem.Loader", {"name": source})]).get_template("name")

    for code in "ru", "en":
        with translation.override(code):
            assert quick.render(Context(values)) == engine.from_string(source).render(Context(values))


def test_speaking_changes_the_language_for_django_too():
    with speaking("ru"):
        with speaking("en"):
            assert (language(), translation.get_language()) == ("en", "en")
        assert (language(), translation.get_language()) == ("ru", "ru")


def test_a_charts_table_waits_only_in_a_fragment_that_does_not_ask_for_it(client):
    replies = client.get(POT_ODDS), client.get(f"{POT_ODDS}?tables=1", headers=HTMX), client.get(POT_ODDS, headers=HTMX)

    assert ["<th>2,5</th>" in reply.text for reply in replies] == [True, True, False]
    assert "tables" not in replies[1]["HX-Replace-Url"]


def test_a_fragment_is_compressed_once_and_only_on_request(client):
    packed, unpacked = (client.get(POT_ODDS, headers=HTMX | more) for more in ({"Accept-Encoding": "gzip"}, {}))

    assert gzip.decompress(packed.content) == unpacked.content
    assert packed["Content-Encoding"] == "gzip"
    assert all("Accept-Encoding" in reply["Vary"] for reply in (packed, unpacked))


@pytest.mark.parametrize("text", ["AsKs", "2c7h", "TdTh", "random"])
def test_a_usual_seat_is_what_the_parser_reads(text):
    holding, parsed = SeatField("").parse(text), parse_range(text)

    assert (holding.range, holding.text) == (parsed.range, parsed.text)
    assert "".join(map(repr, holding.cards)) == text.removeprefix("random")


def _visit(rf, addresses):
    for request in map(rf.get, addresses):
        request.htmx = HtmxDetails(request)
        resolve(request.path).func(request)


@pytest.mark.parametrize("page", calculators())
def test_a_request_leaves_no_calculation_in_a_reference_cycle(rf, page):
    """With no test client, which keeps every template's context."""
    first_field = next(iter(calculators()[page].fields()))
    addresses = [f"/{page}/", f"/api/{page}/", f"/{page}/?{first_field}=?"]
    _visit(rf, addresses)  # loading templates and kernels makes cycles, once
    gc.freeze()  # so that only new objects are listed
    gc.disable()
    try:
        _visit(rf, addresses)
        left = [
            type(each) for each in gc.get_objects() if issubclass(type(each), (Calculator, CalculatorForm, Surface))
        ]
    finally:
        gc.enable()
        gc.unfreeze()

    assert left == []
