"""The parts that calculators' templates are built from. docs/adding-a-calculator.md shows them in use."""

import html
import json
from collections.abc import Iterable, Sequence
from typing import Any
from urllib.parse import urlencode

from django import template
from django.template.base import FilterExpression, Node, NodeList, Parser, Token
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from calculators.web.fields import Choice, Note, Preset
from calculators.web.figures import svg
from calculators.web.figures.charts import Chart
from calculators.web.templatetags.figures import width
from calculators.web.text import formats
from calculators.web.text.doubts import Elsewhere, Inputs, Text
from calculators.web.text.languages import language, per_language
from calculators.web.text.markup import escaped, plain_text
from calculators.web.text.reading import quoted

register = template.Library()
Parts = dict[str, Any]
_as_json = json.JSONEncoder(ensure_ascii=False).encode


def _component(context: template.Context, name: str, **parts: Any) -> SafeString:
    """An inclusion tag would copy the context, which is slow and leaves the result in a reference cycle."""
    with context.push(parts):
        return context.template.engine.get_template(name).render(context)  # type: ignore[union-attr]


class Once(Node):
    def __init__(self, nodelist: NodeList, keys: list[FilterExpression]) -> None:
        self.nodelist, self.keys = nodelist, keys
        self.texts: dict[tuple[Any, ...], str] = {}

    def render(self, context: template.Context) -> str:
        key = language(), *[each.resolve(context) for each in self.keys]
        if key not in self.texts:
            self.texts[key] = self.nodelist.render(context)
        return self.texts[key]


@register.tag
def once(parser: Parser, token: Token) -> Once:
    """Markup that depends only on the language and the arguments, none of which may come from the visitor."""
    nodelist = parser.parse(["endonce"])
    parser.delete_first_token()
    return Once(nodelist, [parser.compile_filter(key) for key in token.split_contents()[1:]])


@register.simple_tag(takes_context=True)
def fields(context: template.Context, *names: str) -> SafeString:
    """These fields of the form, or all of them."""
    form = context["form"]
    rendered = (_component(context, form.fields[name].template_name, field=form[name]) for name in names or form.fields)
    return SafeString("".join(rendered))


@register.simple_tag(takes_context=True)
def folded(context: template.Context, summary: Text, *names: str, is_open: bool | None = None) -> SafeString:
    """Fields that most visitors can do without. They start open if any of them is filled in."""
    if is_open is None:
        is_open = any(context["form"][name].data for name in names)
    markup = '<details class="more"{}><summary>{}</summary><div class="fields">{}</div></details>'
    return format_html(markup, " open" if is_open else "", summary, fields(context, *names))


class Scrolling(Node):
    """A simple block tag would hide the blocks inside it from the templates that extend them."""

    def __init__(self, nodelist: NodeList, label: FilterExpression, kind: FilterExpression | None = None) -> None:
        self.nodelist, self.label, self.kind = nodelist, label, kind

    def render(self, context: template.Context) -> str:
        classes = f"scroll {self.kind.resolve(context)}" if self.kind else "scroll"
        label, content = escaped(self.label.resolve(context)), self.nodelist.render(context)
        return f'<div class="{classes}" tabindex="0" role="group" aria-label="{label}">{content}</div>'


@register.tag
def scrolling(parser: Parser, token: Token) -> Scrolling:
    """A table that may not fit. The keyboard can reach it, and so it needs a name."""
    nodelist = parser.parse(["endscrolling"])
    parser.delete_first_token()
    return Scrolling(nodelist, *map(parser.compile_filter, token.split_contents()[1:]))


@register.simple_tag(takes_context=True)
def note(context: template.Context, note: Note, out_of_band: bool = False) -> SafeString:
    data = f' data-read="{html.escape(_as_json(note.data))}"' if note.data else ""
    swap = ' hx-swap-oob="true"' * out_of_band
    content = escaped(note.text) + (choices(context, note.choices) if note.choices else "")
    return SafeString(f'<div id="{note.id}" class="note {note.kind}"{data}{swap}>{content}</div>')


@register.simple_tag(takes_context=True)
def fresh_notes(context: template.Context) -> SafeString:
    """Every field's note, to be swapped in under it."""
    return SafeString("".join([note(context, each, out_of_band=True) for each in context["form"].notes]))


def _address_with(context: template.Context, changes: Inputs) -> str | None:
    addresses = context.get("addresses")  # a preview has none
    return addresses.with_changes(changes) if addresses else None


def _choice(context: template.Context, choice: Choice) -> SafeString:
    if isinstance(choice, Elsewhere):
        address = context["addresses"].of_page(choice.page, choice.inputs) if "addresses" in context else ""
        return format_html('<a class="choice" href="{}" data-waits="{label}">{label}</a>', address, label=choice.label)
    shared = format_html('data-set="{}" data-waits="{}"', _as_json(choice.inputs), choice.label)
    if address := _address_with(context, choice.inputs):
        return format_html('<a class="choice" href="{}" rel="nofollow" {}>{}</a>', address, shared, choice.label)
    if context.get("answer_only"):  # there is no form to change
        return SafeString()
    return format_html('<button class="choice js" type="button" {}>{}</button>', shared, choice.label)


@register.simple_tag(takes_context=True)
def choices(context: template.Context, choices: Sequence[Choice]) -> SafeString:
    """Buttons that change the inputs in place. Each is a link too, where the new inputs fit in one."""
    buttons = " ".join(_choice(context, choice) for choice in choices).strip()
    return SafeString(f'<span class="readings">{buttons}</span>' if buttons else "")


@register.simple_tag(takes_context=True)
def presets(context: template.Context, presets: Sequence[Preset]) -> SafeString:
    """Links that also work in place with JavaScript. A preset changes only the fields that it names."""
    calculator, chips = context["calculator"], []
    look = calculator.companions.look
    for preset in presets:
        changes = _as_json(calculator.localised(preset.inputs))
        address = _address_with(context, preset.inputs) or "?" + urlencode(preset.inputs | look, doseq=True)
        chips.append((preset.label, address, changes))
    return _component(context, "components/presets.html", chips=chips)


@register.simple_tag(takes_context=True)
def headline(context: template.Context, label: Text, value: str, unit: Text = "", method: Text = "") -> SafeString:
    """The answer, and the cautions about it. `method` says how it was reached, if not exactly."""
    glance, cautions = context.get("glance"), context["form"].cautions
    badge = method or (_("Exact for this reading") if cautions else _("Exact"))
    if getattr(value, "is_estimate", False):
        value = f"≈\u00a0{value}"
    if glance:
        glance.label, glance.value = html.unescape(conditional_escape(label)), f"{value} {unit}".strip()
        glance.method = str(badge)
    parts = {"label": label, "value": value, "unit": unit, "badge": badge, "cautions": cautions}
    looks = {"is_plain": not (method or cautions), "long": len(value) + len(unit) > 11}
    return _component(context, "components/headline.html", **parts, **looks)


@register.simple_block_tag(takes_context=True)
def sentence(context: template.Context, content: SafeString) -> SafeString:
    """Marks the words that say what to do with the headline. A link's preview repeats them."""
    if glance := context.get("glance"):
        glance.sentence = plain_text(content)
    return content


@register.simple_tag(takes_context=True)
def example_note(context: template.Context) -> str:
    """Names the fields that still hold the worked example's values."""
    if context["calculator"].is_example:
        return _("This is a worked example. Put in your own values.")
    form = context["form"]
    marked = [name for name in context["companions"].from_example if name not in {*form.filled, *form.unused}]
    labels = [quoted(str(form[name].label)) for name in marked if name in form.fields]
    return _("Still from the example: %s.") % ", ".join(labels) if labels else ""


@register.simple_tag(takes_context=True)
def chance_formats(context: template.Context, chance: formats.Number, against: bool = False) -> SafeString:
    """The headline's chance in four notations, which a compact embed does without."""
    if context.get("compact"):
        return SafeString()
    figures = formats.percent(chance), formats.decimal(chance), formats.one_in(chance), formats.odds(chance, against)
    return SafeString(f'<dl class="stats formats">{"".join(map(stat, _format_names(against), figures))}</dl>')


@per_language
def _format_names(against: bool) -> list[str]:
    return [_("Percent"), _("Decimal"), _("Frequency"), _("Odds against") if against else _("Odds for")]


@register.simple_tag
def stat(label: Text, value: str, remark: Text = "") -> SafeString:
    """One entry of a <dl class="stats">."""
    small = f" <small>{escaped(remark)}</small>" if remark else ""
    return SafeString(f"<div><dt>{escaped(label)}</dt><dd>{escaped(value)}{small}</dd></div>")


@register.simple_tag
def meter(share: formats.Number, second: formats.Number = 0) -> SafeString:
    """A bar beside a number, optionally continued by a paler one."""
    first = width(share)
    both = width(share + second) if second else first
    return SafeString(
        f'<svg class="meter" aria-hidden="true"><rect class="second" width="{both}" height="100%"/>'
        f'<rect width="{first}" height="100%"/></svg>'
    )


@register.simple_tag
def metered_rows(table: Iterable[tuple[Text, formats.Number, str]]) -> SafeString:
    """A table's body, where a row is its head, a share for the bar, and the figure."""
    return SafeString(
        "".join(
            f"<tr><th>{escaped(head)}</th><td>{meter(share)}</td><td>{escaped(figure)}</td></tr>"
            for head, share, figure in table
        )
    )


@register.simple_tag(takes_context=True)
def chart(context: template.Context, chart: Chart | None) -> SafeString:
    if not chart:
        return SafeString()
    words = {"title": str(chart.title), "up": str(chart.y.label), "across": str(chart.x.label)}
    drawn = {"plot": svg.plot(chart), "legend": svg.legend(chart)}
    return _component(context, "components/chart.html", chart=chart, **words, **drawn)


@register.simple_tag
def cells(values: Iterable[str]) -> SafeString:
    """A row's figures at once. A long table spends most of its time in the template engine otherwise."""
    return SafeString("".join([f"<td>{html.escape(value)}</td>" for value in values]))


@register.simple_tag
def rows(table: Iterable[tuple[str, Iterable[str], bool]], head_class: str = "") -> SafeString:
    """A table's body at once. A row is its head, its figures, and whether it is the visitor's own."""
    head_tag = f'<th class="{head_class}">' if head_class else "<th>"
    row_tags = {True: '<tr class="own">', False: "<tr>"}
    return SafeString(
        "".join([f"{row_tags[own]}{head_tag}{escaped(head)}</th>{cells(values)}</tr>" for head, values, own in table])
    )


def _parts(labels_and_amounts: tuple[Any, ...], grey: int | None = None) -> list[Parts]:
    """The first part stands out most. One is grey: the last, unless its place is given."""
    pairs = list(zip(labels_and_amounts[::2], labels_and_amounts[1::2], strict=True))
    tones = [str(tone) for tone in range(len(pairs) - 1)]
    tones.insert(len(tones) if grey is None else grey, "rest")
    return [
        {"label": label, "amount": amount, "tone": tone} for (label, amount), tone in zip(pairs, tones, strict=True)
    ]


@register.simple_tag(takes_context=True)
def strip(context: template.Context, *labels_and_amounts: Any, grey: int | None = None) -> SafeString:
    """A whole cut into parts: a label and an amount for each."""
    parts = _parts(labels_and_amounts, grey)
    total, start = sum(part["amount"] for part in parts), 0
    for part in parts if total else []:
        part |= {"share": part["amount"] / total, "start": start / total}
        start += part["amount"]
    return _component(context, "components/strip.html", parts=parts if total else [])


@register.simple_tag(takes_context=True)
def pips(context: template.Context, *labels_and_counts: Any) -> SafeString:
    """A small card for each thing counted."""
    parts = _parts(labels_and_counts)
    tones = [part["tone"] for part in parts for _ in range(part["amount"])]
    return _component(context, "components/pips.html", parts=parts, tones=tones)
