"""Formulas and their legends. docs/adding-a-calculator.md shows the tags in use."""

from functools import lru_cache

from django import template
from django.template.base import FilterExpression, Node, NodeList, Parser, Token
from django.template.loader import get_template
from django.utils.safestring import SafeString

from calculators.web.core.calculator import Declared
from calculators.web.figures.formulas import mathml
from calculators.web.figures.legends import Definition, Glossary, Legend, symbols_in
from calculators.web.surfaces.presenting import template_of
from calculators.web.text.doubts import Text
from calculators.web.text.languages import per_language
from calculators.web.text.markup import escaped

register = template.Library()
SIGNS = "components/symbols.html"
_LEGEND = "_legend"  # in the context, where no template can name it


class Symbols(Node):
    def __init__(self, nodelist: NodeList) -> None:
        self.nodelist = nodelist

    def definitions(self) -> list[Definition]:
        """They see no context, because they are shared between visitors."""
        lines = self.nodelist.render(template.Context()).strip().splitlines()
        return [_definition(line) for line in lines]

    def render(self, context: template.Context) -> str:
        context[_LEGEND] = Legend(_glossary(self))
        return ""


@register.tag
def symbols(parser: Parser, token: Token) -> Symbols:
    """Lines of `symbol: meaning`, for the steps that follow in the same block."""
    nodelist = parser.parse(["endsymbols"])
    parser.delete_first_token()
    return Symbols(nodelist)


def _definition(line: str) -> Definition:
    label, colon, meaning = line.strip().partition(": ")
    if not colon:
        raise template.TemplateSyntaxError(f"A line of symbols must read 'symbol: meaning', not {line.strip()!r}.")
    return Definition(label, meaning)


def symbols_of(template_name: str) -> Symbols:
    nodes = get_template(template_name).template.nodelist.get_nodes_by_type(Symbols)  # type: ignore[attr-defined]
    return nodes[0] if nodes else Symbols(NodeList())


@per_language
def _glossary(declared: Symbols) -> Glossary:
    return Glossary([*symbols_of(SIGNS).definitions(), *declared.definitions()])


@per_language
def _glossary_of_fields(declared: Declared) -> Glossary:
    """The first release named a symbol at its field."""
    named = [field for field in declared.fields().values() if field.symbol]
    labelled = [Definition(field.symbol, escaped(str(field.label).lower())) for field in named]
    return Glossary([*symbols_of(SIGNS).definitions(), *labelled])


@lru_cache(maxsize=1024)
def _expression(text: str, engine: template.Engine) -> FilterExpression:
    return Parser([], builtins=engine.template_builtins).compile_filter(text)


@register.simple_tag(takes_context=True)
def math(context: template.Context, latex: str) -> SafeString:
    """A formula alone, with no legend."""
    engine = context.template.engine  # type: ignore[union-attr]
    return mathml(latex, lambda text: _expression(text, engine).resolve(context))


@register.simple_tag
def legend(latex: str, declared: Declared) -> SafeString:
    """For a formula shown away from its calculator, whose template defines the symbols."""
    return _legend_from(latex, template_of(declared))


@per_language
def _legend_from(latex: str, template_name: str) -> SafeString:
    return Legend(_glossary(symbols_of(template_name))).under(latex)


@register.simple_tag(takes_context=True)
def step(context: template.Context, caption: Text, formula: str, *with_numbers: str) -> SafeString:
    """A formula, then the same with the visitor's numbers, then the symbols that are new in it."""
    if (wanted := context.get("only_steps")) and symbols_in(formula)[0] not in wanted:
        return SafeString()
    if _LEGEND not in context:
        context[_LEGEND] = Legend(_glossary_of_fields(type(context["calculator"])))
    words = escaped(caption)
    lines = "".join(
        f'<div class="formula" tabindex="0" role="group" aria-label="{words}">{math(context, latex)}</div>'
        for latex in (formula, *with_numbers)
    )
    return SafeString(
        f'<div class="step"><h3>{words}</h3>{lines}{context[_LEGEND].under(formula, *with_numbers)}</div>'
    )
