"""The addresses that a calculator's page shows, all of which follow the form."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.utils import translation

from calculators.web.core import links
from calculators.web.core.calculator import Calculator, Context
from calculators.web.core.companions import START
from calculators.web.surfaces.embedding import iframe
from calculators.web.text.doubts import Inputs


@dataclass
class Addresses:
    calculator: Calculator[Any]
    origin: str

    @cached_property
    def query(self) -> str | None:
        """None if the inputs fit in no link."""
        form = self.calculator.form
        return links.query_for(form.state, form.own_fields)

    @cached_property
    def path(self) -> str:
        return self.calculator.path(self.calculator.companions.surface)

    def here(self, more: Mapping[str, str] | None = None) -> str:
        return self.path + self._with_companions(self.query, more)

    def with_changes(self, changes: Inputs) -> str | None:
        """The query of this page with some inputs changed. None if they fit in no link."""
        form = self.calculator.form
        if form.files:
            return None
        query = links.query_for(form.state_with(changes), form.own_fields)
        return query and self._with_companions(query, {START: self._start} if self._embedded else {})

    def as_context(self) -> Context:
        own_query = f"?{self.query}" if self.query and not self.calculator.is_example else ""
        page = self.origin + self.calculator.path()
        oembed = urlencode({"url": page + own_query, "format": "json"}, safe="=/:")
        return {
            "addresses": self,
            "query": self.query,
            "own_query": own_query,
            "own_address_query": self._with_companions(own_query[1:]),
            "start_query": self._start,
            "reset_address": self._reset,
            "link": self.query and f"{page}?{self.query}",
            "embed_codes": self._embed_codes if self.query and not self._embedded else None,
            "oembed_link": f"{self.origin}/oembed/?{oembed}",
        }

    @property
    def preview_path(self) -> str:
        return self.calculator.path("preview")

    @property
    def _embedded(self) -> bool:
        return self.calculator.companions.embedded

    @property
    def _start(self) -> str:
        """The query that Reset leads to: in an embed, its author's."""
        if not self._embedded or self.calculator.is_example:
            return ""
        start = self.calculator.companions.start
        return (self.query or "") if start is None else start

    @property
    def _reset(self) -> str:
        theme = self.calculator.companions.theme
        return self.path + _joined(self._start, theme and f"theme={theme}")

    def _with_companions(self, query: str | None, more: Mapping[str, str] | None = None) -> str:
        return _joined(query, urlencode(self.calculator.companions.lasting | dict(more or {}), safe=",:/"))

    @property
    def _embed_codes(self) -> dict[str, str]:
        return {language: self._embed_code(language) for language, _name in settings.LANGUAGES}

    def _embed_code(self, language: str) -> str:
        """An untouched example is embedded in the words of that language too."""
        calculator, query, is_foreign = self.calculator, self.query, language != translation.get_language()
        with translation.override(language):
            if calculator.is_example and is_foreign:
                query = links.query_for(calculator.example_inputs(), calculator.fields())
            return iframe(f"{self.origin}{calculator.path('embed')}?{query}", calculator.title)


def _joined(*queries: str | None) -> str:
    """With its question mark, unless it is empty."""
    return ("?" + "&".join(filter(None, queries))).rstrip("?")
