"""Loads Django templates with shortcuts for their commonest nodes. The output is the same as without them.

Django tries every value as a time and as a number before it prints it, and translates every fixed phrase afresh.
"""

import html
from typing import Any

from django.template import Context, Origin, Template, base
from django.template.loaders import base as loaders
from django.template.loaders import cached
from django.templatetags.i18n import BlockTranslateNode, TranslateNode
from django.utils.functional import Promise

from calculators.web.text.languages import language
from calculators.web.text.markup import escaped

_UNUSUAL: Any = object  # callable, so that whatever is missing is left to Django, as calls are


class Printed(base.VariableNode):
    """{{ value }}"""

    def render(self, context: Context) -> str:
        value = self.filter_expression.resolve(context)
        if context.autoescape:
            if type(value) is str:
                return html.escape(value)
            if isinstance(value, (str, Promise)) or type(value) is int:
                return escaped(value)
        return base.render_value_in_context(value, context)


class Phrase(base.Node):
    """{% translate "A fixed phrase" %}, with the markup and the other such phrases that follow it."""

    child_nodelists = ()

    def __init__(self, node: base.Node) -> None:
        self.nodes = base.NodeList([node])
        self.texts: dict[str, str] = {}

    def render(self, context: Context) -> str:
        if (code := language()) not in self.texts:
            self.texts[code] = self.nodes.render(context)
        return self.texts[code]


class PhraseArgument(base.FilterExpression):
    """_("A fixed phrase")"""

    def __init__(self, token: str, parser: base.Parser) -> None:
        super().__init__(token, parser)
        self.texts: dict[str, str] = {}

    def resolve(self, context: Any, ignore_failures: bool = False) -> str:
        if (code := language()) not in self.texts:
            self.texts[code] = str(self.var)
        return self.texts[code]


class Sentence(BlockTranslateNode):
    """{% blocktranslate %}, with its message put together once."""

    def __init__(self, node: BlockTranslateNode) -> None:
        vars(self).update(vars(node))
        self.messages = {id(tokens): node.render_token_list(tokens) for tokens in (node.singular, node.plural)}

    def render_token_list(self, tokens: list[base.Token]) -> tuple[str, list[str]]:
        message, names = self.messages[id(tokens)]
        return message, names.copy()


class Name(base.Variable):
    """`seat.player.equity`. Django tries each part as a key first, and pays for an exception if it is not one."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.first, *self.rest = name.split(".")

    def resolve(self, context: Any) -> Any:
        value, first = _UNUSUAL, self.first
        for names in reversed(context.dicts):
            if first in names:
                value = names[first]
                break
        for part in self.rest:
            if type(value) is dict:
                value = value.get(part, _UNUSUAL)
            elif callable(value) or hasattr(value, "__getitem__"):
                return super().resolve(context)
            else:
                value = getattr(value, part, _UNUSUAL)
        return super().resolve(context) if callable(value) or self.translate else value


class Parser(base.Parser):
    def compile_filter(self, token: str) -> base.FilterExpression:
        expression = super().compile_filter(token)
        if isinstance(name := expression.var, base.Variable) and name.lookups and not name.translate:
            expression.var = Name(str(name))
        is_phrase = isinstance(expression.var, Promise) and not expression.filters
        return PhraseArgument(token, self) if is_phrase else expression

    def extend_nodelist(self, nodelist: base.NodeList, node: base.Node, token: base.Token) -> None:
        if nodelist and isinstance(last := nodelist[-1], Phrase) and _is_fixed(node):
            super().extend_nodelist(last.nodes, node, token)
            return
        if type(node) is base.VariableNode:
            node = Printed(node.filter_expression)
        elif type(node) is TranslateNode and _is_fixed(node):
            node = Phrase(node)
        elif type(node) is BlockTranslateNode:
            node = Sentence(node)
        super().extend_nodelist(nodelist, node, token)


def _is_fixed(node: base.Node) -> bool:
    if type(node) is not TranslateNode:
        return type(node) is base.TextNode
    phrase = node.filter_expression
    return phrase.token[0] in "\"'" and not (phrase.filters or node.asvar or node.message_context)


class _WithShortcuts(loaders.Loader):
    def get_template(self, template_name: str, skip: list[Origin] | None = None) -> Template:
        """Django has parsed it already, and so reported any fault. When debugging, its own nodes stay."""
        template, engine = super().get_template(template_name, skip), self.engine
        if not engine.debug:
            tokens = base.Lexer(template.source).tokenize()
            parser = Parser(tokens, engine.template_libraries, engine.template_builtins, template.origin)
            template.nodelist = parser.parse()
        return template


class Loader(cached.Loader, _WithShortcuts):
    pass
