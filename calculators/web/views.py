"""The base view. From a form, a `compute` and a template it makes the page, the fragment, the embed and the JSON."""

import html
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar, cast
from urllib.parse import urlencode

from django.apps import apps
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils import translation
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.html import strip_tags
from django.utils.translation import gettext as _
from django.views import View
from django_htmx.http import replace_url
from django_htmx.middleware import HtmxDetails

from calculators.engine.errors import EngineError
from calculators.engine.playing_cards.deck import Cards
from calculators.web import replies
from calculators.web.core import links
from calculators.web.core.companions import START, Companions
from calculators.web.core.forms import CalculatorForm
from calculators.web.core.registry import Subject
from calculators.web.core.related import Related
from calculators.web.fields import Field, Preset
from calculators.web.fields.base import Inputs, Text
from calculators.web.figures.previews import Bar, Glance, draw_preview
from calculators.web.serialise import to_json
from calculators.web.site import pages as site
from calculators.web.site.middleware import body_length
from calculators.web.surfaces.embedding import iframe

Result = TypeVar("Result")
Context = dict[str, Any]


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
    keeps: ClassVar[Sequence[str]] = ()  # neighbours' values that it has no field for, and hands on to them
    derived: ClassVar[Mapping[str, str]] = {}  # offered values that restate a field, and so share its example mark
    engine: Callable[..., Result]  # called with the form's values by name

    surface = "page"
    request: HtmxRequest
    form: CalculatorForm
    inputs: dict[str, Any]
    companions: Companions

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

    def links_out(self, offered: Inputs, from_example: Collection[str]) -> Context:
        """The page's links to other calculators."""
        return {"related": [each.link(offered, from_example) for each in self.related]}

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

    def address_with(self, changes: Inputs) -> str | None:
        """Of this page, with some inputs changed. None if they fit in no link."""
        if self.request.FILES:
            return None
        query = links.query_for(self.form.state | changes, self.form.own_fields)
        start = {} if self.surface != "embed" else {START: self._start}
        return query and self._here(query, start)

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
            given = self._read_inputs()
        except links.DamagedLinkError:
            return self._damaged_link()
        self.is_example = not (given or self.request.FILES or body_length(self.request))
        example = self.localised(self.example_inputs()) if self.is_example else {}
        self.companions = Companions.read(parameters, self.surface == "embed", self.fields(), self.keeps, example)
        self.form = self.form_class(given or example, self.request.FILES)
        if self.request.POST and not (given or self.request.FILES) and self.form.is_valid():
            self.form.refuse(None, _("The request has none of this calculator's fields."))
        self.inputs = dict(self.form.cleaned_data) if self.form.is_valid() else {}
        if self.request.htmx and parameters.get("more") == "only":
            return self._render({"slow": self._attempt(self.slow_figures), "frame": "frames/slow.html"})
        result = self._attempt(self.compute)
        if result is not None and "download" in parameters and not self.request.htmx:
            return self.download(result)
        return {"api": self._json, "preview": self._preview}.get(self.surface, self._html)(result)

    def _read_inputs(self) -> Inputs:
        fields, sent = self.fields(), self.parameters
        inputs = links.unpack(sent[links.PACKED], fields) if links.PACKED in sent else {}  # type: ignore[arg-type]
        return inputs | {name: sent.getlist(name) for name in fields if name in sent}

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
            return site.json_reply(replies.refusal(self.form), 422)
        if self.is_example:
            self.form.caution("__all__", "example", _("No inputs were given, so this is the worked example."))
        more = to_json(self.slow_figures()) if "more" in self.parameters else {}
        return site.json_reply(replies.answer(self.form, self.report(result) | more))

    @cached_property
    def _query(self) -> str | None:
        return links.query_for(self.form.state, self.form.own_fields)

    @property
    def _start(self) -> str:
        """The query that Reset leads to: in an embed, its author's."""
        if self.surface != "embed" or self.is_example:
            return ""
        return (self._query or "") if self.companions.start is None else self.companions.start

    def _here(self, query: str | None, more: Mapping[str, str] | None = None) -> str:
        """The query of this page's own address, with its question mark."""
        beside = urlencode(self.companions.lasting | dict(more or {}), safe=",:/")
        return ("?" + "&".join(filter(None, [query, beside]))).rstrip("?")

    def _html(self, result: Result | None) -> HttpResponse:
        here = self.request.path + self._here(self._query)
        fragment = bool(self.request.htmx) and not self.request.htmx.history_restore_request
        # Without JavaScript a long form is posted, and then goes to its link. An upload stays, to show how it was
        # read, and so does a caution about text that the link would spell otherwise.
        wants_link = self.request.POST.get("then") == "link" and not (fragment or self.request.FILES)
        if wants_link and self._query and result is not None and not self.form.cautions:
            more = {name: str(self.parameters[name]) for name in ("more", START) if name in self.parameters}
            return HttpResponseRedirect(self.request.path + self._here(self._query, more), status=303)

        context = self._context(result) | self._addresses()
        context["frame"] = f"frames/{'fragment' if fragment else self.surface}.html"
        context["fragment"], context["theme"] = fragment, self.companions.theme
        if self.surface == "page":
            offered = self.companions.kept | ({} if result is None else self.offered(result))
            marked = self.companions.from_example
            marked += tuple(name for name, field in self.derived.items() if field in marked)
            context |= self.links_out(offered, offered.keys() - self.companions.kept if self.is_example else marked)
        if result is not None:
            context["slow"] = self.slow_figures() if "more" in self.parameters else None
            context["glance"] = None if fragment else self._glance(context)
        response = self._render(context)
        return replace_url(response, here) if fragment else response

    def _context(self, result: Result | None) -> Context:
        """The site's own names come last, so that no input or figure can hide one."""
        figures = {} if result is None else self.figures(result)
        own = {"view": self, "form": self.form, "subject": self.subject(), "embedded": self.surface == "embed"}
        frame = site.navigation(self.request) | {"request": self.request, "companions": self.companions}
        return self.inputs | figures | own | frame | {"result": result}

    def _addresses(self) -> Context:
        query = self._query
        own_query = f"?{query}" if query and not self.is_example else ""
        oembed = urlencode({"url": links.absolute(self.request, self.path() + own_query), "format": "json"}, safe="=/:")
        theme = self.companions.theme and f"theme={self.companions.theme}"
        return {
            "query": query,
            "own_query": own_query,
            "own_address_query": self._here(own_query[1:]),
            "start_query": self._start,
            "reset_address": f"{self.request.path}?{'&'.join(filter(None, [self._start, theme]))}".rstrip("?"),
            "link": query and links.absolute(self.request, f"{self.path()}?{query}"),
            "embed_codes": {language: self._embed_code(language) for language, _name in settings.LANGUAGES}
            if query and self.surface == "page"
            else None,
            "oembed_link": links.absolute(self.request, f"/oembed/?{oembed}"),
        }

    def _embed_code(self, language: str) -> str:
        """An untouched example is embedded in the words of that language too."""
        query, is_foreign = self._query, language != translation.get_language()
        with translation.override(language):
            if self.is_example and is_foreign:
                query = links.query_for(self.example_inputs(), self.fields())
            return iframe(links.absolute(self.request, f"{self.path('embed')}?{query}"), self.title)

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
        embedded = self.surface == "embed"
        theme = Companions.read(self.parameters, embedded, (), (), ()).theme
        return site.error_page(self.request, 400, title, advice, retry=self, embedded=embedded, theme=theme)
