"""The calculators of the site, found through the installed apps."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import cast

from django.apps import AppConfig, apps
from django.urls import URLPattern
from django.utils.translation import gettext as _

from calculators.engine.caches import cached_property
from calculators.web.core.calculator import Declared
from calculators.web.core.glossary import Landmark, Term
from calculators.web.core.tools import Tool
from calculators.web.text.doubts import Text


@dataclass(frozen=True)
class Purpose:
    """What somebody came to do, and the pages that do it. A page may be of any subject, and serve several purposes."""

    slug: str  # its anchor
    name: Text  # one word, for a shortcut
    audience: Text
    title: Text
    pages: Sequence[str]

    @property
    def calculators(self) -> list[Declared]:
        return [calculators()[page] for page in self.pages]


class Subject(AppConfig):
    """An app whose `views` module lists its calculators in CALCULATORS, and perhaps tools for agents in TOOLS."""

    index_template = "subject.html"
    slug: str
    short_name: Text
    summary: Text
    search_title: Text = ""  # for the title tag
    purposes: Sequence[Purpose] = ()
    glossary: Sequence[Term] = ()  # the words that its pages link to
    landmarks: Sequence[Landmark] = ()

    @cached_property
    def calculators(self) -> list[Declared]:
        return list(import_module(f"{self.name}.views").CALCULATORS)

    @property
    def tools(self) -> Sequence[Tool]:
        return getattr(import_module(f"{self.name}.views"), "TOOLS", ())

    @property
    def listed_apart(self) -> Sequence[Declared]:
        """Those that have a list of their own on the home page, and so need no purpose."""
        return ()

    @property
    def _purposes_shown(self) -> Sequence[Purpose]:
        """A subject with a page of its own design lists all its calculators there, so any subject's purpose will do."""
        has_own_page = self.index_template != Subject.index_template
        return [each for subject in subjects() for each in subject.purposes] if has_own_page else self.purposes

    @property
    def groups(self) -> list[Purpose]:
        """The subject's purposes, and then whichever of its calculators none of them names."""
        placed = {page for purpose in self._purposes_shown for page in purpose.pages}
        placed |= {each.page() for each in self.listed_apart}
        rest = [each.page() for each in self.calculators if each.page() not in placed]
        title = _("More calculators") if self.purposes else _("Calculators")
        others = Purpose(f"more-{self.slug}", self.short_name, self.verbose_name, title, rest)
        return [*self.purposes, others] if rest else list(self.purposes)

    def routes(self) -> Iterable[URLPattern]:
        """Of its pages that are neither a calculator nor its index."""
        return ()

    def warm_up(self) -> None:
        """Compile or load the subject's kernels, and build its tables."""

    def warm_up_steps(self) -> Sequence[Callable[[], object]]:
        """The same in parts, longest first, which the first start compiles side by side."""
        return [self.warm_up]


@cache
def subjects() -> tuple[Subject, ...]:
    return tuple(config for config in apps.get_app_configs() if isinstance(config, Subject))


@cache
def calculators() -> dict[str, Declared]:
    return {each.page(): each for subject in subjects() for each in subject.calculators}


def subject_of(declared: Declared) -> Subject:
    return _subject_with(declared.__module__)


@cache
def _subject_with(module: str) -> Subject:
    return cast(Subject, apps.get_containing_app_config(module))
