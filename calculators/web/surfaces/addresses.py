"""The addresses that a calculator's page shows, all of which follow the form."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.urls import get_script_prefix

from calculators.engine.caches import cached_property
from calculators.web.core import links
from calculators.web.core.calculator import Calculator, Context, Declared
from calculators.web.core.companions import COMPACT, START
from calculators.web.core.registry import calculators
from calculators.web.surfaces.embedding import iframe
from calculators.web.text.doubts import Inputs
from calculators.web.text.languages import language, speaking


@dataclass
class Addresses:
    calculator: Calculator[Any]
    origin: str

    @cached_property
    def query(self) -> str | None:
        """None if the inputs fit in no link, or may not go in one."""
        form = self.calculator.form
        return None if form.is_private and form.errors else links.query_for(form.state, form.own_fields)

    @cached_property
    def path(self) -> str:
        return self.calculator.path(self.calculator.companions.surface)

    def here(self, more: Mapping[str, str] | None = None) -> str:
        return self.path + self._with_companions(self.query, more)

    def with_changes(self, changes: Inputs) -> str | None:
        """The query of this page with some inputs changed. None if they fit in no link."""
        form = self.calculator.form
        if form.files or form.is_private:
            return None
        query = links.query_for(form.state_with(changes), form.own_fields)
        return query and self._with_companions(query, {START: self._start} if self._embedded else {})

    def of_page(self, page: str, inputs: Inputs) -> str:
        """Of another calculator, on this surface."""
        target, companions = calculators()[page], self.calculator.companions
        return target.path(companions.surface) + _joined(
            links.query_for(inputs, target.fields()), companions.look_query
        )

    def as_context(self) -> Context:
        own_query = f"?{self.query}" if self.query and not self.calculator.is_example else ""
        page = self.origin + self.calculator.path()
        return {
            "addresses": self,
            "query": self.query,
            "own_query": own_query,
            "own_address_query": self._with_companions(own_query[1:]),
            "start_query": self._start,
            "reset_address": self._reset,
            "link": self.query and f"{page}?{self.query}",
            "embed_codes": self._embed_codes if self.query and not self._embedded else None,
            "compact_code": partial(self._embed_code, language(), f"view={COMPACT}"),
            "oembed_link": partial(self._oembed_link, page + own_query),  # only a whole page asks
        }

    def _oembed_link(self, address: str) -> str:
        return f"{self.origin}/oembed/?" + urlencode({"url": address, "format": "json"}, safe="=/:")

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
        return self.path + _joined(self._start, self.calculator.companions.look_query)

    def _with_companions(self, query: str | None, more: Mapping[str, str] | None = None) -> str:
        companions = self.calculator.companions.lasting | dict(more or {})
        return _joined(query, urlencode(companions, safe=",:/") if companions else "")

    @property
    def _embed_codes(self) -> dict[str, str]:
        return {code: self._embed_code(code) for code, _name in settings.LANGUAGES}

    def _embed_code(self, code: str, look: str = "") -> str:
        """An untouched example is embedded in the words of that language too."""
        path, title, example = _embed_in(code, type(self.calculator), get_script_prefix())  # type: ignore[arg-type]
        query = example if self.calculator.is_example and code != language() else self.query
        return iframe(self.origin + path + _joined(query, look), title)


@lru_cache(maxsize=1024)
def _embed_in(code: str, declared: Declared, _script_prefix: str) -> tuple[str, str, str | None]:
    """The embed's path, its title and its example's query in this language."""
    with speaking(code):
        return (
            declared.path("embed"),
            str(declared.title),
            links.query_for(declared.example_inputs(), declared.fields()),
        )


def _joined(*queries: str | None) -> str:
    """With its question mark, unless it is empty."""
    return ("?" + "&".join(filter(None, queries))).rstrip("?")
