"""A calculator as HTML: the page or the embed, and the fragments that htmx swaps into them."""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.template.loader import render_to_string
from django_htmx.http import replace_url
from django_htmx.middleware import HtmxDetails

from calculators.engine.caches import cached_property
from calculators.web.core.answers import RefusedError, answer
from calculators.web.core.calculator import Calculator, Context
from calculators.web.core.carrying import link_to
from calculators.web.core.companions import ANSWER, START, Companions
from calculators.web.core.situations import situation_of
from calculators.web.surfaces.addresses import Addresses
from calculators.web.surfaces.api import as_file
from calculators.web.surfaces.base import Surface
from calculators.web.surfaces.embedding import FRAME_HEIGHTS
from calculators.web.surfaces.navigation import navigation
from calculators.web.surfaces.presenting import context_of, glance_at, template_of
from calculators.web.text.languages import language, speaking
from calculators.web.transport.compression import compress_quickly
from calculators.web.transport.origins import origin_of


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails


class Page(Surface):
    request: HtmxRequest

    def dispatch(self, request: HttpRequest, *arguments: Any, **options: Any) -> HttpResponseBase:
        with speaking(language()):
            return super().dispatch(request, *arguments, **options)

    def respond(self, calculator: Calculator[Any]) -> HttpResponse:
        if self.request.htmx and self.parameters.get("more") == "only":
            return self._slow_part(calculator)
        if "download" in self.parameters and not self.request.htmx:
            with suppress(RefusedError):  # the page says why
                return as_file(answer(calculator, self.wants_more))
        result = calculator.attempt(calculator.compute)
        addresses = Addresses(calculator, origin_of(self.request))
        if result is not None and self._goes_to_its_link(calculator) and addresses.query:
            more = {name: str(self.parameters[name]) for name in ("more", START) if name in self.parameters}
            return HttpResponseRedirect(addresses.here(more), status=303)
        return self._whole(calculator, result, addresses)

    @cached_property
    def _is_fragment(self) -> bool:
        return bool(self.request.htmx) and not self.request.htmx.history_restore_request

    def _goes_to_its_link(self, calculator: Calculator[Any]) -> bool:
        """Without JavaScript a long form is posted, and then goes to its link.

        An upload stays, to show how it was read, and so does a caution about text that the link would spell otherwise.
        Private text stays too, since the link holds less than was typed.
        """
        is_asked = self.request.POST.get("then") == "link" and not self._is_fragment
        form = calculator.form
        return is_asked and not (self.request.FILES or form.is_private or form.cautions)

    def _slow_part(self, calculator: Calculator[Any]) -> HttpResponse:
        slow = calculator.attempt(calculator.slow_figures)
        return self._render({"slow": slow, "form": calculator.form, "frame": "frames/slow.html"})

    def _whole(self, calculator: Calculator[Any], result: Any, addresses: Addresses) -> HttpResponse:
        view = calculator.companions.view
        slow = calculator.attempt(calculator.slow_figures) if self.wants_more and not view else None
        context = context_of(calculator, result, with_details=not view)
        result = context["result"]
        context |= addresses.as_context()
        context |= {} if self.embedded else _links_out(calculator, result)
        context |= {
            "request": self.request,
            "frame": self._frame(calculator.companions),
            "fragment": self._is_fragment,
            "tables_wait": self._is_fragment and "tables" not in self.parameters,  # see chart-tables.js
            "theme": calculator.companions.theme,
            "slow": slow,
            "frame_heights": FRAME_HEIGHTS,
        }
        if result is not None and not self._is_fragment:
            context["situation_in_words"] = situation_of(calculator, context)
            context["glance"] = None if view else glance_at(calculator, context)
        response = self._render(context)
        if self._is_fragment:
            compress_quickly(self.request, replace_url(response, addresses.here()))
        return response

    def _frame(self, companions: Companions) -> str:
        if self._is_fragment:
            return "frames/fragment.html"
        return "frames/result.html" if companions.view == ANSWER else f"frames/{companions.surface}.html"

    def _render(self, context: Context) -> HttpResponse:
        """The context processors would only repeat these, more slowly."""
        context |= navigation(self.request) | {"request": self.request, "LANGUAGE_CODE": language()}
        return HttpResponse(render_to_string(template_of(self.declared), context))


def _links_out(calculator: Calculator[Any], result: Any) -> Context:
    companions = calculator.companions
    offered = companions.kept | ({} if result is None else calculator.offered(result))
    restated = [name for name, field in calculator.derived.items() if field in companions.from_example]
    marked = offered.keys() - companions.kept if calculator.is_example else {*companions.from_example, *restated}
    offered = calculator.always_offered() | offered
    related = [link_to(each, offered, marked) for each in calculator.related]
    return {"related": related} | calculator.more_links(offered, marked)
