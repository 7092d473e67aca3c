"""The base view. From a form, a `compute` and a template it makes the page, the fragment, the embed and the JSON."""

import html
import re
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, TypeVar, cast
from urllib.parse import urlencode

from django.apps import apps
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.html import strip_tags
from django.utils.translation import gettext as _
from django.views import View
from django_htmx.http import replace_url
from django_htmx.middleware import HtmxDetails

from calculators.engine.errors import EngineError
from calculators.engine.holdem.deck import Cards
from calculators.web import links, site
from calculators.web.embedding import iframe
from calculators.web.fields import Field, Preset
from calculators.web.fields.base import Inputs, Text
from calculators.web.forms import CalculatorForm
from calculators.web.previews import Bar, Glance, draw_preview
from calculators.web.registry import Subject
from calculators.web.related import Related
from calculators.web.serialise import to_json

Result = TypeVar("Result")
Context = dict[str, Any]
THEMES = ("light", "dark")


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails


class CalculatorView(View, Generic[Result]):
    slug: ClassVar[str]
    name: ClassVar[Text]  # in lists
    title: ClassVar[Text]  # the question that it answers
    summary: ClassVar[Text]
    keywords: ClassVar[Text] = ""  # other words that people search by
    form_class: ClassVar[type[CalculatorForm]]
    example: ClassVar[Inputs]
    presets: ClassVar[Sequence[Preset]] = ()
    related: ClassVar[Sequence[Related]] = ()
    engine: Callable[..., Result]  # called with the form's values by name

    surface = "page"
    request: HtmxRequest
    form: CalculatorForm
    inputs: dict[str, Any]

    def compute(self) -> Result:
        return type(self).engine(**self.inputs)

    def figures(self, result: Result) -> Context:
        """Charts and whatever else only the template needs."""
        return {}

    def slow_figures(self) -> Context:
        """For the template's `slow` block, which a second request fills so that the headline isn't held up."""
        return {}

    def report(self, result: Result) -> Any:
        return to_json(result)

    def offered(self, result: Result) -> Inputs:
        """What related calculators may carry over, by name."""
        return self.form.canonical

    def pictured(self, result: Result) -> tuple[Cards, Sequence[Bar]]:
        """The cards and the bars that go beside the headline in a link's preview."""
        return self.form.named_cards, ()

    def download(self, result: Result) -> HttpResponse:
        response = self._json(result)
        response["Content-Disposition"] = f'attachment; filename="{self.slug}.json"'
        return response

    @classmethod
    def subject(cls) -> Subject:
        return cast(Subject, apps.get_containing_app_config(cls.__module__))

    @classmethod
    def page(cls) -> str:
        return f"{cls.subject().slug}/{cls.slug}"

    @classmethod
    def fields(cls) -> dict[str, Field]:
        return cast(dict[str, Field], cls.form_class.base_fields)

    @classmethod
    def example_inputs(cls) -> Inputs:
        return cls.example

    @classmethod
    def path(cls, surface: str = "page") -> str:
        return reverse(f"{surface} {cls.page()}")

    @classmethod
    def address(cls, inputs: Inputs) -> str | None:
        query = links.query_for(inputs, cls.fields())
        return None if query is None else f"{cls.path()}?{query}".rstrip("?")

    @property
    def preview_path(self) -> str:
        return self.path("preview")

    def get(self, request: HtmxRequest) -> HttpResponse:
        response = self._respond(request.GET)
        patch_cache_control(response, public=True, max_age=site.MAX_AGE)
        patch_vary_headers(response, ["HX-Request"])
        return response

    def post(self, request: HtmxRequest) -> HttpResponse:
        parameters = request.GET.copy()
        for name, texts in request.POST.lists():
            parameters.setlist(name, texts)
        response = self._respond(parameters)
        patch_cache_control(response, no_store=True)
        return response

    def _respond(self, parameters: QueryDict) -> HttpResponse:
        self.parameters = parameters
        try:
            self.form = self.form_class(self._read_inputs(), self.request.FILES)
        except links.DamagedLinkError:
            return self._damaged_link()
        self.inputs = dict(self.form.cleaned_data) if self.form.is_valid() else {}
        if self.request.htmx and parameters.get("more") == "only":
            return self._render({"slow": self._attempt(self.slow_figures), "frame": "frames/slow.html"})
        result = self._attempt(self.compute)
        if result is not None and "download" in parameters:
            return self.download(result)
        return {"api": self._json, "preview": self._preview}.get(self.surface, self._html)(result)

    def _read_inputs(self) -> Inputs:
        fields, sent = self.fields(), self.parameters
        inputs = links.unpack(sent[links.PACKED], fields) if links.PACKED in sent else {}  # type: ignore[arg-type]
        inputs |= {name: sent.getlist(name) for name in fields if name in sent}
        self.is_example = not (inputs or self.request.FILES)
        return self.localised(self.example_inputs()) if self.is_example else inputs

    @classmethod
    def localised(cls, inputs: Inputs) -> Inputs:
        return {
            name: cls.fields()[name].localise(text) if isinstance(text, str) else text for name, text in inputs.items()
        }

    def _attempt(self, work: Callable[[], Any]) -> Any:
        try:
            return None if self.form.errors else work()
        except EngineError as error:
            self.form.explain(error)
            return None

    def _json(self, result: Result | None) -> HttpResponse:
        if result is None:
            return site.json_reply({"errors": {name: list(texts) for name, texts in self.form.errors.items()}}, 422)
        more = to_json(self.slow_figures()) if "more" in self.parameters else {}
        return site.json_reply({"inputs": self.form.canonical, "result": self.report(result) | more})

    def _html(self, result: Result | None) -> HttpResponse:
        query = links.query_for(self.form.state, self.form.own_fields)
        theme = next((each for each in THEMES if self.surface == "embed" and self.parameters.get("theme") == each), "")
        here = f"{self.request.path}?" + "&".join(filter(None, [query, theme and f"theme={theme}"]))
        fragment = bool(self.request.htmx) and not self.request.htmx.history_restore_request
        # Without JavaScript a long form is posted, and then goes to its link. An upload stays, to show how it was read.
        wants_link = self.request.POST.get("then") == "link" and not (fragment or self.request.FILES)
        if wants_link and query and result is not None:
            return HttpResponseRedirect(here + "&more=1" * ("more" in self.parameters), status=303)

        context = self._context(result) | self._addresses(query)
        context["frame"] = f"frames/{'fragment' if fragment else self.surface}.html"
        context["fragment"], context["theme"] = fragment, theme
        offered = {} if result is None else self.offered(result)
        context["related"] = [each.link(offered) for each in self.related if self.surface == "page"]
        if result is not None:
            context["slow"] = self.slow_figures() if "more" in self.parameters else None
            context["glance"] = None if fragment else self._glance(context)
        response = self._render(context)
        return replace_url(response, here.rstrip("?")) if fragment else response

    def _context(self, result: Result | None) -> Context:
        own = {"view": self, "form": self.form, "subject": self.subject(), "embedded": self.surface == "embed"}
        return self.inputs | own | {"result": result} | ({} if result is None else self.figures(result))

    def _addresses(self, query: str | None) -> Context:
        own_query = f"?{query}" if query and not self.is_example else ""
        oembed = urlencode({"url": links.absolute(self.request, self.path() + own_query), "format": "json"}, safe="=/:")
        return {
            "query": query,
            "own_query": own_query,
            "link": query and links.absolute(self.request, f"{self.path()}?{query}"),
            "embed_code": query and iframe(links.absolute(self.request, f"{self.path('embed')}?{query}"), self.title),
            "oembed_link": links.absolute(self.request, f"/oembed/?{oembed}"),
        }

    def _glance(self, context: Context) -> Glance:
        """The headline and its sentence, as the template words them."""
        glance = Glance()
        answer = self._render(context | {"frame": "frames/answer.html", "glance": glance}).content.decode()
        sentence = re.search(r"</div>\s*<p[^>]*>(.*?)</p>", answer, re.DOTALL)
        glance.sentence = " ".join(html.unescape(strip_tags(sentence[1])).split()) if sentence else ""
        return glance

    def _preview(self, result: Result | None) -> HttpResponse:
        if result is None:
            picture = draw_preview(str(self.title), Glance(str(self.summary), str(self.name)))
        else:
            picture = draw_preview(str(self.title), self._glance(self._context(result)), *self.pictured(result))
        return HttpResponse(picture, content_type="image/png")

    def _render(self, context: Context) -> HttpResponse:
        template = f"{self.subject().label}/{self.slug.replace('-', '_')}.html"
        return render(self.request, template, context)

    def _damaged_link(self) -> HttpResponse:
        title = _("This link is damaged")
        advice = _("It was probably cut off when it was copied or sent. Ask for the whole link, or start afresh.")
        if self.surface == "api":
            return site.json_reply({"errors": {links.PACKED: [f"{title}. {advice}"]}}, 422)
        return site.error_page(self.request, 400, title, advice, retry=self, embedded=self.surface == "embed")
