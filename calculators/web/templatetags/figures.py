"""Number formats as template filters."""

from django import template
from django.utils.translation import gettext as _

from calculators.web import formats

register = template.Library()
for format_ in formats.number, formats.signed, formats.percent, formats.decimal, formats.one_in, formats.plural:
    register.filter(format_.__name__, format_)
register.filter("estimate", formats.estimate)
register.filter("odds_for", formats.odds)


@register.filter
def odds_against(chance: formats.Number | None) -> str:
    return formats.odds(chance, against=True)


@register.filter
def magnitude(value: formats.Number) -> formats.Number:
    return -value if value < 0 else value


@register.filter
def width(share: formats.Number) -> str:
    """A share as an SVG length, which no language may localise."""
    return f"{100 * min(max(float(share), 0), 1):.2f}%"


@register.filter
def points(share: formats.Number) -> str:
    """A difference of percentages, with no sign after it."""
    return formats.number(100 * share, 1)


@register.filter
def simulated(margin: float | None) -> str:
    """For a headline's `method`."""
    return "" if margin is None else _("Simulation, ±%s pp") % points(margin)
