"""The parts that calculators' templates are built from. docs/adding-a-calculator.md shows them in use."""

import html
import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from django import template
from django.template.base import FilterExpression, Parser
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from calculators.web import formats
from calculators.web.charts import Chart
from calculators.web.fields import Note, Preset
from calculators.web.fields.base import Text
from calculators.web.formulas import mathml
from calculators.web.templatetags.figures import width

register = template.Library()
Parts = dict[str, Any]


@register.simple_tag(takes_context=True)
def fields(context: template.Context, *names: str) -> SafeString:
    """These fields of the form, or all of them."""
    form, rendered = context["form"], SafeString()
    for name in names or form.fields:
        with context.push(field=form[name]):
            rendered += context.template.engine.get_template(form.fields[name].template_name).render(context)  # type: ignore[union-attr]
    return rendered


@register.simple_tag
def note(note: Note, out_of_band: bool = False) -> SafeString:
    data = format_html(' data-read="{}"', json.dumps(note.data, ensure_ascii=False)) if note.data else ""
    swap = SafeString(' hx-swap-oob="true"' * out_of_band)
    return format_html('<div id="{}" class="note {}"{}{}>{}</div>', note.id, note.kind, data, swap, note.text)


@register.inclusion_tag("components/presets.html", takes_context=True)
def presets(context: template.Context, presets: Sequence[Preset], whole: bool = False) -> Parts:
    """Links that also work in place with JavaScript. A `whole` preset clears the fields that it doesn't name."""
    view, chips = context["view"], []
    base = {name: field.default for name, field in view.fields().items()} if whole else {}
    for preset in presets:
        state = preset.inputs if whole else {**view.form.state, **preset.inputs}
        address = view.address(state) or view.path()
        in_place = all(isinstance(text, str) for text in preset.inputs.values())
        changes = json.dumps(view.localised(base | preset.inputs), ensure_ascii=False) if in_place else ""
        theme = f"&theme={context['theme']}" if context["theme"] else ""
        chips.append((preset.label, f"?{address.partition('?')[2]}{theme}", changes))
    return {"chips": chips}


@register.inclusion_tag("components/headline.html", takes_context=True)
def headline(context: template.Context, label: Text, value: str, unit: Text = "", method: Text = "") -> Parts:
    """The answer. `method` says how it was reached, if not exactly."""
    if glance := context.get("glance"):
        glance.label, glance.value, glance.method = (
            html.unescape(conditional_escape(label)),
            f"{value} {unit}".strip(),
            str(method or _("Exact")),
        )
    return {"label": label, "value": value, "unit": unit, "method": method, "long": len(value) + len(unit) > 11}


@register.inclusion_tag("components/chance_formats.html")
def chance_formats(chance: formats.Number, against: bool = False) -> Parts:
    return {"chance": chance, "against": against}


@register.simple_tag
def stat(label: Text, value: str, remark: Text = "") -> SafeString:
    """One entry of a <dl class="stats">."""
    small = format_html(" <small>{}</small>", remark) if remark else ""
    return format_html("<div><dt>{}</dt><dd>{}{}</dd></div>", label, value, small)


@register.simple_tag
def meter(share: formats.Number, second: formats.Number = 0) -> SafeString:
    """A bar beside a number, optionally continued by a paler one."""
    return format_html(
        '<svg class="meter" aria-hidden="true"><rect class="second" width="{}" height="100%"/>'
        '<rect width="{}" height="100%"/></svg>',
        width(share + second),
        width(share),
    )


@register.inclusion_tag("components/chart.html")
def chart(chart: Chart | None) -> Parts:
    return {"chart": chart}


@lru_cache(maxsize=1024)
def _expression(text: str, engine: template.Engine) -> FilterExpression:
    return Parser([], builtins=engine.template_builtins).compile_filter(text)


@register.simple_tag(takes_context=True)
def math(context: template.Context, latex: str) -> SafeString:
    engine = context.template.engine  # type: ignore[union-attr]
    return mathml(latex, lambda text: _expression(text, engine).resolve(context))


@register.inclusion_tag("components/step.html", takes_context=True)
def step(context: template.Context, caption: Text, formula: str, *with_numbers: str) -> Parts:
    """A formula, then the same with the visitor's numbers."""
    return {"caption": caption, "lines": [math(context, latex) for latex in (formula, *with_numbers)]}


@register.simple_tag
def cells(values: Iterable[str]) -> SafeString:
    """A row's figures at once. A long table spends most of its time in the template engine otherwise."""
    return SafeString("".join(f"<td>{html.escape(value)}</td>" for value in values))


def _parts(labels_and_amounts: tuple[Any, ...], grey: int | None = None) -> list[Parts]:
    """The first part stands out most. One is grey: the last, unless its place is given."""
    pairs = list(zip(labels_and_amounts[::2], labels_and_amounts[1::2], strict=True))
    tones = [str(tone) for tone in range(len(pairs) - 1)]
    tones.insert(len(tones) if grey is None else grey, "rest")
    return [
        {"label": label, "amount": amount, "tone": tone} for (label, amount), tone in zip(pairs, tones, strict=True)
    ]


@register.inclusion_tag("components/strip.html")
def strip(*labels_and_amounts: Any, grey: int | None = None) -> Parts:
    """A whole cut into parts: a label and an amount for each."""
    parts = _parts(labels_and_amounts, grey)
    total, start = sum(part["amount"] for part in parts), 0
    for part in parts if total else []:
        part |= {"share": part["amount"] / total, "start": start / total}
        start += part["amount"]
    return {"parts": parts if total else []}


@register.inclusion_tag("components/pips.html")
def pips(*labels_and_counts: Any) -> Parts:
    """A small card for each thing counted."""
    parts = _parts(labels_and_counts)
    return {"parts": parts, "tones": [part["tone"] for part in parts for _ in range(part["amount"])]}
