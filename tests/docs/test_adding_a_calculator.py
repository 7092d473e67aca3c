"""The docs' example, today's and the first release's, as an app of its own in a process of its own."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
# The first release's page left its imports out.
RELEASED_IMPORTS = """
from dataclasses import dataclass, field
from fractions import Fraction
from django.utils.translation import gettext_lazy as _
from calculators.engine.poker.prices import price
from calculators.web.charts import Axis, Chart, Series
from calculators.web.fields import ChanceField, NumberField
from calculators.web.forms import CalculatorForm
from calculators.web.poker.fields import HandField, RangeField
from calculators.web.poker.forms import PokerForm
from calculators.web.poker.grids import HandGrid
from calculators.web.previews import Bar
from calculators.web.reading import Odds
from calculators.web.related import Related
from calculators.web.views import CalculatorView
"""
# What its table of other needs offers.
RELEASED_EXTRAS = """
@dataclass(frozen=True)
class Held:
    combos: float
    hands: object = field(repr=False)

class HeldForm(PokerForm):
    range = RangeField("Range")
    hand = HandField("Hand", optional=True)
    pot = NumberField("Pot", optional=True)

    def check(self, inputs):
        if inputs["pot"] == 13:
            self.refuse("pot", "Unlucky.")

class HeldView(CalculatorView[Held]):
    slug = name = title = summary = "held"
    form_class = HeldForm
    example = {"range": "AA"}

    def compute(self):
        return Held(self.inputs["range"].range.combos, self.inputs["range"].range)

    def figures(self, result):
        return {"grid": HandGrid.of_range("Grid", result.hands)}

    def slow_figures(self):
        return {"third": Fraction(1, 4)}

    def pictured(self, result):
        return (), [Bar("Share", 0.5, "50")]
"""
HELD_TEMPLATE = """{% extends "calculator.html" %}
{% block answer %}{% headline view.title result.combos|number %}{% endblock %}
{% block details %}{% hand_grid grid %}{% block slow %}{{ slow.third|percent }}{% endblock %}{% endblock %}
"""
APP = """
from calculators.web.registry import Subject as Base

class Extra(Base):
    name = slug = short_name = summary = "extra"
    default = True
"""
SETTINGS = """
from calculators.settings import *
INSTALLED_APPS += ["extra"]
"""


def make_app(folder, page, before, after):
    text = page.read_text("utf-8")
    code = "\n".join(re.findall(r"```python\n(.*?)```", text, re.S))
    files = {
        "extra_settings.py": SETTINGS,
        "extra/__init__.py": "",
        "extra/apps.py": APP,
        "extra/views.py": before + code + after,
        "extra/templates/extra/rake.html": re.search(r"```django\n(.*?)```", text, re.S)[1],
        "extra/templates/extra/held.html": HELD_TEMPLATE,
        "extra/templates/extra/emblem.html": "",
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content, "utf-8")


@pytest.mark.parametrize(
    ("page", "before", "after"),
    [
        ("docs/adding-a-calculator.md", "", "\nCALCULATORS = [Rake]"),
        (
            "tests/pages/released/adding-a-calculator-1.md",
            RELEASED_IMPORTS,
            RELEASED_EXTRAS + "\nCALCULATORS = [RakeView, HeldView]",
        ),
    ],
    ids=["today", "released"],
)
def test_the_example_gets_every_surface(tmp_path, page, before, after):
    make_app(tmp_path, ROOT / page, before, after)
    paths = os.pathsep.join(map(str, (tmp_path, ROOT)))
    environment = os.environ | {"PYTHONPATH": paths, "DJANGO_SETTINGS_MODULE": "extra_settings"}
    checks = ["check_rake", "check_held"] if before else ["check_rake"]

    subprocess.run([sys.executable, __file__, *checks], env=environment, check=True)


def check_rake(client):
    from tests.support import call_tool, headline_of

    query, result = "?pot=30&call=10&rake=20", {"required": 0.3125}
    for start in "/en", "/en/embed":
        assert headline_of(client.get(f"{start}/extra/rake/{query}")) == "31.25%"
    legend = re.search(r'class="symbols">(.*?)</ul>', client.get("/en/extra/rake/").text)[1]
    assert re.search(r"<mi>C</mi>.*— (to|the) call.*<mi>P</mi>.*pot.*<mi>r</mi>", legend)
    assert client.get("/preview/extra/rake/").content.startswith(b"\x89PNG")
    assert client.get(f"/api/extra/rake/{query}").json()["result"] == result
    for listing in "/", "/extra/":
        assert 'href="/extra/rake/"' in re.sub("<template.*?</template>", "", client.get(listing).text, flags=re.S)
    assert "required" in client.get("/api/docs/extra/rake/").text

    document = client.get("/api/openapi.json").json()
    keys = document["components"]["schemas"]["ExtraRakeAnswer"]["properties"]["result"]["properties"]
    assert "/api/extra/rake/" in document["paths"]
    assert keys["required"]["type"] == "number"

    found = call_tool(client, "calculate", page="extra/rake", inputs={"pot": 30, "call": 10, "rake": 20})
    assert (found["result"], found["link"]) == (result, f"http://localhost/extra/rake/{query}")


def check_held(client):
    assert client.get("/api/extra/held/?more=1").json()["result"] == {"combos": 6, "third": 0.25}
    assert client.get("/api/extra/held/?range=AA&pot=13").json()["errors"] == {"pot": ["Unlucky."]}
    assert re.search(r'label">held<.*hand-grid.*25%', client.get("/en/extra/held/?more=1").text, re.S)
    assert client.get("/preview/extra/held/").status_code == 200
    schema = client.get("/api/openapi.json").json()["components"]["schemas"]["ExtraHeldAnswer"]
    assert list(schema["properties"]["result"]["properties"]) == ["combos"]


if __name__ == "__main__":
    import django
    from django.test import Client

    django.setup()
    for name in sys.argv[1:]:
        globals()[name](Client(SERVER_NAME="localhost"))
