"""A calculator and its template, with no request."""

import re
from typing import Any

from django.template.loader import render_to_string

from calculators.web.core.calculator import Calculator, Context, Declared
from calculators.web.core.companions import ANSWER, COMPACT
from calculators.web.core.registry import subject_of
from calculators.web.figures.previews import Glance
from calculators.web.text.markup import plain_text

_VERDICT = re.compile(r'<p class="verdict[^>]*>(.*?)</p>', re.DOTALL)
_RULING = re.compile(r'<p class="verdict[^>]*>\s*<b>(.*?)</b>', re.DOTALL)
_BUTTONS = re.compile(r'<span class="readings">.*?</span>', re.DOTALL)


def template_of(declared: Declared) -> str:
    return f"{subject_of(declared).label}/{declared.slug.replace('-', '_')}.html"


def context_of(calculator: Calculator[Any], result: Any, with_details: bool = True) -> Context:
    """Each input by name, then the figures. The site's own names come last, so that neither can hide one."""
    figures = None if result is None else calculator.attempt(_figures, calculator, result, with_details)
    inputs = {} if calculator.form.errors else calculator.form.cleaned_data
    own = {
        "calculator": calculator,
        "view": calculator,  # as the first release's templates call it
        "form": calculator.form,
        "subject": subject_of(type(calculator)),
        "companions": calculator.companions,
        "embedded": calculator.companions.embedded,
        "compact": calculator.companions.view == COMPACT,
        "answer_only": calculator.companions.view == ANSWER,
        "with_details": with_details,
        "result": None if figures is None else result,
    }
    return inputs | (figures or {}) | own


def _figures(calculator: Calculator[Any], result: Any, with_details: bool) -> Context:
    return calculator.figures(result) | (calculator.detail_figures(result) if with_details else {})


def glance_at(calculator: Calculator[Any], context: Context) -> Glance:
    """The headline, its sentence and its verdicts, from the `answer` block at its briefest."""
    glance = Glance(sentence=str(calculator.summary))
    briefly = {"frame": "frames/answer.html", "glance": glance, "compact": True, "with_details": False}
    markup = render_to_string(template_of(type(calculator)), context | briefly)
    verdicts = [plain_text(_BUTTONS.sub("", each)) for each in _VERDICT.findall(markup)]
    glance.verdict = " ".join(verdicts)
    glance.ruling = plain_text(ruling[1]) if (ruling := _RULING.search(markup)) else ""
    return glance
