"""From an HTTP request to a calculator with its inputs."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.translation import gettext as _
from django.views import View

from calculators.engine import effort
from calculators.web.core import links
from calculators.web.core.calculator import Calculator, Declared
from calculators.web.core.companions import Companions
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Inputs
from calculators.web.transport.bodies import MULTIPART, URL_ENCODED, body_length, check_body_type, is_large
from calculators.web.transport.caching import MAX_AGE
from calculators.web.transport.errors import RequestError
from calculators.web.transport.long_forms import read_long_form


class Surface(View):
    declared: Declared = Calculator  # the route sets it
    embedded = False
    body_types: tuple[str, ...] = (URL_ENCODED, MULTIPART)

    parameters: QueryDict  # of the query and the form together

    def respond(self, calculator: Calculator[Any]) -> HttpResponse:
        raise NotImplementedError

    def get(self, request: HttpRequest) -> HttpResponse:
        response = self._handle()
        patch_cache_control(response, public=True, max_age=MAX_AGE)
        patch_vary_headers(response, ["HX-Request"])
        return response

    def head(self, request: HttpRequest) -> HttpResponse:
        """Django's own is a bound method kept on the view: a reference cycle, which would hold the request's body."""
        return self.get(request)

    def post(self, request: HttpRequest) -> HttpResponse:
        response = self._handle()
        patch_cache_control(response, no_store=True)
        return response

    def _handle(self) -> HttpResponse:
        self.parameters = self.request.GET.copy()
        try:
            if self.is_heavy:
                effort.heavy()
            check_body_type(self.request, self.body_types)
            calculator = self.read()
        except RequestError as error:
            companions = Companions.read(self.parameters, self.embedded)
            look = {"theme": companions.theme, "look_query": companions.look_query}
            return error.reply(self.request, retry=self.declared, embedded=self.embedded, **look)
        response = self.respond(calculator)
        calculator.form.release()
        return response

    def read(self) -> Calculator[Any]:
        read_long_form(self.request)
        for name, texts in self.request.POST.lists():
            self.parameters.setlist(name, texts)
        return self.bind(self.sent_inputs(), has_content=bool(self.request.POST))

    def sent_inputs(self) -> Inputs:
        """Those of a packed link, overridden by plain parameters."""
        fields, sent = self.declared.fields(), self.parameters
        try:
            packed = links.unpack(str(sent[links.PACKED]), fields) if links.PACKED in sent else {}
        except links.DamagedLinkError as error:
            advice = _("It was probably cut off when it was copied or sent. Ask for the whole link, or start afresh.")
            raise RequestError(400, _("This link is damaged"), advice, Code.DAMAGED_LINK, links.PACKED) from error
        return packed | {name: sent.getlist(name) for name in fields if name in sent}

    def bind(self, inputs: Inputs, has_content: bool) -> Calculator[Any]:
        """The worked example answers only a request with no inputs and no body."""
        declared, files = self.declared, self.request.FILES
        is_example = not (inputs or files or body_length(self.request))
        example = declared.example_inputs() if is_example else {}
        companions = Companions.read(self.parameters, self.embedded, declared.fields(), declared.keeps, example)
        calculator = declared(None if is_example else inputs, files, companions)
        if has_content and not (inputs or files) and calculator.form.is_valid():
            message = _("The request has none of this calculator's fields.")
            calculator.form.refuse(None, message, code=Code.UNKNOWN_FIELD)
        return calculator

    @property
    def is_heavy(self) -> bool:
        """Before anything is parsed. A link is packed only when its inputs are long."""
        return is_large(self.request) or links.PACKED in self.request.GET

    @property
    def wants_more(self) -> bool:
        return "more" in self.parameters
