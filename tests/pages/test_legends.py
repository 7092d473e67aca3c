"""Every symbol of every formula is defined beside it, once, and nothing else is."""

import html
import re
from collections import Counter
from pathlib import Path

import pytest
from django.template import Context, Template, TemplateSyntaxError
from django.template.library import SimpleNode
from django.template.loader import get_template
from django.template.loader_tags import BlockNode

from calculators.poker_math.views.base import Topic
from calculators.web.core.registry import calculators
from calculators.web.figures.legends import symbols_in
from calculators.web.surfaces.presenting import template_of
from calculators.web.templatetags import formulas
from tests.support import HTMX, plain

FOLDER = Path(__file__).parents[2] / "templates"
COURSE = "poker_math/course.html"  # its formulas are checked with their topics' templates
DECLARED = {template_of(declared): declared for declared in calculators().values()}
WITH_FORMULAS = sorted(
    str(path.relative_to(FOLDER))
    for path in FOLDER.rglob("*.html")
    if re.search(r"\{% (step|math|symbols) ", path.read_text("utf-8"))
)
OF_PAGES = [name for name in WITH_FORMULAS if name not in (COURSE, formulas.SIGNS)]


def tags(nodes, function):
    return [node for node in nodes.get_nodes_by_type(SimpleNode) if node.func is function]


def latex_of(argument, name):
    """A formula that the view makes is taken from its example."""
    if isinstance(argument.var, str):
        return argument.var
    calculator = DECLARED[name]()
    if argument.token == "calculator.formula":
        return calculator.formula
    assert calculator.form.is_valid()
    return calculator.figures(calculator.compute())[argument.token]


def used_in(name):
    """In all the branches, and on the course's index."""
    nodes = get_template(name).template.nodelist
    arguments = [each for step in tags(nodes, formulas.step) for each in step.args[1:]]
    shown = [latex_of(argument, name) for argument in arguments]
    shown += [DECLARED[name].formula] if issubclass(DECLARED.get(name, object), Topic) else []
    return {symbol for latex in shown for symbol in symbols_in(latex)}


def defined_in(name):
    return [symbol for each in formulas.symbols_of(name).definitions() for symbol in each.symbols]


def without_numbers(symbols):
    return {symbol for symbol in symbols if not symbol[0].isdigit()}


@pytest.mark.parametrize("name", OF_PAGES)
def test_a_template_defines_just_the_symbols_of_its_formulas(name):
    used, own, signs = used_in(name), defined_in(name), defined_in(formulas.SIGNS)

    assert without_numbers(used) - {*own, *signs} == set(), "not defined"
    assert set(own) - used == set(), "not used"
    assert [symbol for symbol, times in Counter(own + signs).items() if times > 1] == [], "defined twice"


@pytest.mark.parametrize("name", OF_PAGES)
def test_no_formula_is_out_of_its_definitions_reach(name):
    nodes = get_template(name).template.nodelist
    working = [block.nodelist for block in nodes.get_nodes_by_type(BlockNode) if block.name == "working"]
    bare = [symbol for tag in tags(nodes, formulas.math) for symbol in symbols_in(latex_of(tag.args[0], name))]

    assert tags(nodes, formulas.step) == [step for block in working for step in tags(block, formulas.step)]
    assert all(isinstance(block[1], formulas.Symbols) for block in working), "symbols must open the block"
    assert without_numbers(bare) == set(), "math has no legend"


def test_every_common_sign_is_in_use():
    assert set(defined_in(formulas.SIGNS)) <= {symbol for name in OF_PAGES for symbol in used_in(name)}


def letters(markup):
    """From the MathML, so that a symbol which `symbols_in` overlooks is still seen."""
    names = re.findall(r"<mi(?: [^>]*)?>([^<]+)</mi>", html.unescape(markup))
    return {letter for name in names for letter in name if letter.isalpha()}


def assert_defined_in_order(parts):
    defined = set()
    for part in parts:
        shown, _, legend = part.partition('<ul class="symbols">')
        defined |= letters(legend)
        assert letters(shown) <= defined, plain(part)
        assert all(re.search("[а-яё]{3}", item) for item in legend.split("<li>")[1:]), plain(legend)


@pytest.mark.parametrize("page", calculators())
def test_a_live_answer_defines_each_letter_where_it_first_shows(client, page):
    working = client.get(f"/{page}/", headers=HTMX).text.partition('class="panel working"')[2]
    steps = working.partition("</section>")[0].split('<div class="step">')[1:]

    assert steps
    assert_defined_in_order(steps)


def test_each_tile_of_the_course_has_its_own_legend(client):
    tiles = re.findall(r'class="one-line">(.*?)</a>', client.get("/poker-math/").text, re.S)

    assert len(tiles) == sum(issubclass(declared, Topic) for declared in calculators().values())
    for tile in tiles:
        assert_defined_in_order([tile])


def test_a_legend_has_only_the_symbols_of_the_branches_shown(client):
    def listed(query):
        legends = re.findall(r'<ul class="symbols">(.*?)</ul>', client.get(f"/poker-math/pot-odds/?{query}").text)
        return [re.findall(r"<li><math><mrow><mi>(\w)</mi>", legend) for legend in legends]

    assert listed("pot=150&call=50") == [["q", "C", "P"]]
    assert listed("pot=150&call=50&equity=20") == [["q", "C", "P"], ["X", "e"]]


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"EV_c = 2eS \cdot @result.ev|signed", "EV_c 2 e S"),
        (r"c^* \le \frac{\sigma_1}{\text{ROI}}", r"c^* \sigma_1 \text{ROI}"),
        (r"\sum_k \left\lfloor e_{ab}^n \right\rfloor \cdots", r"\sum k \lfloor e_{ab} n"),
        (r"C_N^k = N! \quad \lambda \ln(1.96) \mathrm{d} t", r"C N k ! \lambda \ln 1.96 t"),
    ],
)
def test_symbols_are_read_from_latex(latex, expected):
    assert symbols_in(latex) == expected.split()


def test_a_line_without_a_meaning_is_refused():
    with pytest.raises(TemplateSyntaxError, match="q the price"):
        Template("{% symbols %}q the price{% endsymbols %}").render(Context())
