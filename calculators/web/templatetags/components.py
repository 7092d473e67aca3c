"""The parts that calculators' templates are built from. docs/adding-a-calculator.md shows them in use."""

import html
import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from django import template
from django.template.base import FilterExpression, Parser
from django.utils.html import conditional_escape, format_html, strip_tags
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from calculators.web.fields import Choice, Note, Preset
from calculators.web.figures.charts import Chart
from calculators.web.figures.formulas import mathml
from calculators.web.templatetags.figures import width
from calculators.web.text import formats
from calculators.web.text.doubts import Inputs, Text
from calculators.web.text.reading import quoted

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


@register.simple_tag(takes_context=True)
def note(context: template.Context, note: Note, out_of_band: bool = False) -> SafeString:
    data = format_html(' data-read="{}"', json.dumps(note.data, ensure_ascii=False)) if note.data else ""
    swap = SafeString(' hx-swap-oob="true"' * out_of_band)
    content = format_html("{}{}", note.text, choices(context, note.choices))
    return format_html('<div id="{}" class="note {}"{}{}>{}</div>', note.id, note.kind, data, swap, content)


def _address_with(context: template.Context, changes: Inputs) -> str | None:
    addresses = context.get("addresses")  # a preview has none
    return addresses.with_changes(changes) if addresses else None


@register.simple_tag(takes_context=True)
def choices(context: template.Context, choices: Sequence[Choice]) -> SafeString:
    """Buttons that change the inputs in place. Each is a link too, where the new inputs fit in one."""
    buttons = []
    for choice in choices:
        address, changes = _address_with(context, choice.inputs), json.dumps(choice.inputs, ensure_ascii=False)
        shared = format_html('data-set="{}" data-waits="{}"', changes, choice.label)
        if address:
            button = format_html('<a class="choice" href="{}" rel="nofollow" {}>{}</a>', address, shared, choice.label)
        else:
            button = format_html('<button class="choice js" type="button" {}>{}</button>', shared, choice.label)
        buttons.append(button)
    return SafeString(f'<span class="readings">{" ".join(buttons)}</span>' if buttons else "")


@register.inclusion_tag("components/presets.html", takes_context=True)
def presets(context: template.Context, presets: Sequence[Preset]) -> Parts:
    """Links that also work in place with JavaScript. A preset changes only the fields that it names."""
    calculator, chips = context["calculator"], []
    for preset in presets:
        changes = json.dumps(calculator.localised(preset.inputs), ensure_ascii=False)
        address = _address_with(context, preset.inputs) or "?" + urlencode(preset.inputs, doseq=True)
        chips.append((preset.label, address, changes))
    return {"chips": chips}


@register.inclusion_tag("components/headline.html", takes_context=True)
def headline(context: template.Context, label: Text, value: str, unit: Text = "", method: Text = "") -> Parts:
    """The answer, and the cautions about it. `method` says how it was reached, if not exactly."""
    glance, cautions = context.get("glance"), context["form"].cautions
    badge = method or (_("Exact for this reading") if cautions else _("Exact"))
    if getattr(value, "is_estimate", False):
        value = f"≈\u00a0{value}"
    if glance:
        glance.label, glance.value = html.unescape(conditional_escape(label)), f"{value} {unit}".strip()
        glance.method = str(badge)
    return {
        "addresses": context.get("addresses"),
        "label": label,
        "value": value,
        "unit": unit,
        "badge": badge,
        "is_plain": not (method or cautions),
        "long": len(value) + len(unit) > 11,
        "cautions": cautions,
    }


@register.simple_block_tag(takes_context=True)
def sentence(context: template.Context, content: SafeString) -> SafeString:
    """Marks the words that say what to do with the headline. A link's preview repeats them."""
    if glance := context.get("glance"):
        glance.sentence = " ".join(html.unescape(strip_tags(content)).split())
    return content


@register.simple_tag(takes_context=True)
def example_note(context: template.Context) -> str:
    """Names the fields that still hold the worked example's values."""
    form = context["form"]
    labels = [quoted(str(form[name].label)) for name in context["companions"].from_example if name in form.fields]
    if context["calculator"].is_example:
        return _("This is a worked example. Put in your own values.")
    return _("Still from the example: %s.") % ", ".join(labels) if labels else ""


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
