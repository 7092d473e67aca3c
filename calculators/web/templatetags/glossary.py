from typing import Any

from django import template
from django.utils.safestring import SafeString

from calculators.web.core.glossary import link_first_uses

register = template.Library()


@register.simple_block_tag(takes_context=True)
def glossed(context: template.Context, content: SafeString) -> SafeString:
    """The site's own prose, with each of the subject's terms linked where the page first uses it."""
    if not (terms := context["subject"].glossary):
        return content
    whole_page: dict[Any, Any] = context.render_context.dicts[0]  # each included template has a scope of its own
    linked = whole_page.setdefault("linked terms", set())
    return SafeString(link_first_uses(content, terms, linked))
