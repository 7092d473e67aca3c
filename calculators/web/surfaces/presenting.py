"""A calculator and its template, with no request."""

from typing import Any

from django.template.loader import render_to_string

from calculators.web.core.calculator import Calculator, Context, Declared
from calculators.web.core.registry import subject_of
from calculators.web.figures.previews import Glance


def template_of(declared: Declared) -> str:
    return f"{subject_of(declared).label}/{declared.slug.replace('-', '_')}.html"


def context_of(calculator: Calculator[Any], result: Any) -> Context:
    """Each input by name, then the figures. The site's own names come last, so that neither can hide one."""
    figures = None if result is None else calculator.attempt(calculator.figures, result)
    inputs = {} if calculator.form.errors else calculator.form.cleaned_data
    own = {
        "calculator": calculator,
        "view": calculator,  # as the first release's templates call it
        "form": calculator.form,
        "subject": subject_of(type(calculator)),
        "companions": calculator.companions,
        "embedded": calculator.companions.embedded,
        "result": None if figures is None else result,
    }
    return inputs | (figures or {}) | own


def glance_at(calculator: Calculator[Any], context: Context) -> Glance:
    """The headline and its sentence. The `answer` block's tags fill them in, and its markup is thrown away."""
    glance = Glance(sentence=str(calculator.summary))
    render_to_string(template_of(type(calculator)), context | {"frame": "frames/answer.html", "glance": glance})
    return glance
