import re
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from calculators.web.core.answers import Answer, RefusedError, answer
from calculators.web.core.calculator import Calculator
from calculators.web.core.links import PACKED
from calculators.web.core.registry import calculators
from calculators.web.core.values import read_values
from calculators.web.surfaces.base import Surface
from calculators.web.text.reading import quoted
from calculators.web.transport.bodies import JSON, body_length, read_json_object
from calculators.web.transport.caching import cached
from calculators.web.transport.cors import open_to_all
from calculators.web.transport.errors import json_reply

LOST_PLUS = re.compile(r"\w (,|\Z)")
SWITCHES = ("more", "download")


class Api(Surface):
    body_types = (*Surface.body_types, JSON)

    def read(self) -> Calculator[Any]:
        if self.request.content_type != JSON or not body_length(self.request):
            return super().read()
        values = read_json_object(self.request.body)
        self._take_parameters(values)
        given = read_values(self.declared.fields(), values)
        calculator = self.bind(self.sent_inputs() | given.inputs, has_content=bool(given.unknown))
        given.tell(calculator.form)
        return calculator

    def _take_parameters(self, values: dict[str, Any]) -> None:
        """A body may also hold what is no field, but means something in a query."""
        for name in SWITCHES:
            if values.pop(name, None) not in (None, 0, "0", ""):
                self.parameters[name] = "1"
        if packed := values.pop(PACKED, None):
            self.parameters[PACKED] = str(packed)

    def respond(self, calculator: Calculator[Any]) -> HttpResponse:
        self._check_pluses(calculator)
        try:
            found = answer(calculator, self.wants_more)
        except RefusedError as refusal:
            return json_reply(refusal.as_json(), 422)
        return as_file(found) if "download" in self.parameters else json_reply(found.as_json())

    def _check_pluses(self, calculator: Calculator[Any]) -> None:
        """In a query written by hand, QQ+ arrives as QQ and a space."""
        for name in calculator.fields():
            if text := next(filter(LOST_PLUS.search, self.parameters.getlist(name)), None):
                message = _("%(text)s has a stray space. In an address a + stands for a space: write it as %%2B.")
                calculator.form.caution(name, "plus_as_space", message % {"text": quoted(text)})


def as_file(found: Answer[Any]) -> HttpResponse:
    own = found.calculator.download(found.result)
    response = HttpResponse(own.content, own.content_type) if own else json_reply(found.as_json())
    name = own.name if own else f"{found.calculator.slug}.json"
    response["Content-Disposition"] = str(content_disposition_header(True, name))
    return response


@open_to_all
@cached
def index(request: HttpRequest) -> HttpResponse:
    entries = [
        {"page": page, "title": declared.title, "example": declared.example_inputs()}
        for page, declared in calculators().items()
    ]
    return json_reply({"calculators": entries})
