"""Number formats as template filters."""

import math
from fractions import Fraction

from django import template
from django.utils.translation import gettext as _

from calculators.web.text import formats

register = template.Library()
for format_ in formats.number, formats.signed, formats.percent, formats.decimal, formats.one_in, formats.plural:
    register.filter(format_.__name__, format_)
register.filter("ratio", formats.ratio)
register.filter("ungrouped", formats.ungrouped)
register.filter("estimate", formats.estimate)
register.filter("odds_for", formats.odds)


@register.filter
def odds_against(chance: formats.Number | None) -> str:
    return formats.odds(chance, against=True)


@register.filter
def round_up(value: formats.Number | None, places: int = 2) -> str:
    return formats.rounded_towards(value, True, places)


@register.filter
def round_down(value: formats.Number | None, places: int = 2) -> str:
    return formats.rounded_towards(value, False, places)


@register.filter
def shown_as(chance: formats.Number | None, other: formats.Number | None) -> bool:
    """Whether two chances read alike, so that a verdict between them would contradict the figures."""
    return formats.percent(chance) == formats.percent(other)


@register.filter
def width(share: formats.Number) -> str:
    """A share as an SVG length, which no language may localise."""
    return f"{100 * min(max(float(share), 0), 1):.2f}%"


@register.filter
def points(share: formats.Number) -> str:
    """A margin in percentage points, rounded up."""
    return formats.number(Fraction(math.ceil(10_000 * share), 100))


@register.filter
def simulated(margin: float | None) -> str:
    """For a headline's `method`."""
    return "" if margin is None else _("Simulation, ±%s pp") % points(margin)


@register.filter
def coarse(chance: float) -> str:
    """To a tenth of a percent, for tables where the far tails would be noise."""
    return formats.percent(chance) if chance in (0, 1) else formats.Figure(formats.estimate(chance, 0), True)


@register.filter
def complement(chance: formats.Number) -> formats.Number:
    return 1 - chance


@register.filter
def signed_points(difference: formats.Number) -> str:
    return formats.signed(100 * difference, 1)


@register.filter
def plus_minus(shown: str) -> str:
    return f"±{shown}"


@register.filter
def in_hours(hours: float | str | None) -> str:
    """Empty if there are none. A short time is in minutes."""
    if not hours or isinstance(hours, str):
        return ""
    return _("%s h") % formats.number(hours, 1) if hours >= 1 else _("%s min") % formats.number(60 * hours, 1)


@register.filter
def as_sentence(text: object) -> str:
    """With a full stop, unless it ends in one already, as «+3 п. п.» does."""
    words = str(text)
    return words if not words or words.endswith((".", "?", "…")) else f"{words}."
