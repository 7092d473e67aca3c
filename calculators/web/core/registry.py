"""The calculators of the site, found through the installed apps."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from importlib import import_module
from typing import cast

from django.apps import AppConfig, apps
from django.urls import URLPattern

from calculators.engine.caches import cached_property
from calculators.web.core.calculator import Declared
from calculators.web.core.glossary import Term
from calculators.web.core.tools import Tool
from calculators.web.text.doubts import Text


class Subject(AppConfig):
    """An app whose `views` module lists its calculators in CALCULATORS, and perhaps tools for agents in TOOLS."""

    index_template = "subject.html"
    slug: str
    short_name: Text
    summary: Text
    featured: tuple[str, ...] = ()  # the slugs that the home page shows, if not all
    glossary: Sequence[Term] = ()  # the words that its pages link to

    @cached_property
    def calculators(self) -> list[Declared]:
        return list(import_module(f"{self.name}.views").CALCULATORS)

    @property
    def tools(self) -> Sequence[Tool]:
        return getattr(import_module(f"{self.name}.views"), "TOOLS", ())

    @property
    def highlights(self) -> list[Declared]:
        return [each for each in self.calculators if each.slug in self.featured or not self.featured]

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
