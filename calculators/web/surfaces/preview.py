from typing import Any

from django.http import HttpResponse

from calculators.web.core.calculator import Calculator
from calculators.web.figures.previews import Glance, draw_preview
from calculators.web.surfaces.base import Surface
from calculators.web.surfaces.presenting import context_of, glance_at


class Preview(Surface):
    is_heavy = True  # drawing is

    def respond(self, calculator: Calculator[Any]) -> HttpResponse:
        return HttpResponse(picture_of(calculator), content_type="image/png")


def picture_of(calculator: Calculator[Any]) -> bytes:
    context = context_of(calculator, calculator.attempt(calculator.compute))
    if context["result"] is None:
        return draw_preview(str(calculator.title), Glance(str(calculator.summary), str(calculator.name)))
    return draw_preview(str(calculator.title), glance_at(calculator, context), *calculator.pictured(context["result"]))
