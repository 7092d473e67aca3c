from typing import Any

from django.http import HttpResponse

from calculators.web.core.calculator import Calculator
from calculators.web.core.situations import situation_of
from calculators.web.figures.previews import Glance, draw_preview
from calculators.web.surfaces.base import Surface
from calculators.web.surfaces.presenting import context_of, glance_at


class Preview(Surface):
    is_heavy = True  # drawing is

    def respond(self, calculator: Calculator[Any]) -> HttpResponse:
        return HttpResponse(picture_of(calculator), content_type="image/png")


def picture_of(calculator: Calculator[Any]) -> bytes:
    context = context_of(calculator, calculator.attempt(calculator.compute), with_details=False)
    title, result = str(calculator.title), context["result"]
    if result is None:
        return draw_preview(title, "", Glance(str(calculator.summary), str(calculator.name)))
    situation = situation_of(calculator, context)
    return draw_preview(title, situation, glance_at(calculator, context), *calculator.pictured(result))
