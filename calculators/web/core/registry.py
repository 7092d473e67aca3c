"""The calculators of the site, found through the installed apps."""

from functools import cache, cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

from django.apps import AppConfig, apps
from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails

from calculators.web.fields.base import Text

if TYPE_CHECKING:
    from calculators.web.views import CalculatorView


class Subject(AppConfig):
    """An app whose `views` module lists its calculators in CALCULATORS."""

    index_template = "subject.html"
    slug: str
    short_name: Text
    summary: Text
    featured: tuple[str, ...] = ()  # the slugs that the home page shows, if not all

    @cached_property
    def calculators(self) -> list[type["CalculatorView[Any]"]]:
        return list(import_module(f"{self.name}.views").CALCULATORS)

    @property
    def entries(self) -> list["CalculatorView[Any]"]:
        """The calculators for a template, which would call a class."""
        return [view() for view in self.calculators]

    @property
    def highlights(self) -> list["CalculatorView[Any]"]:
        return [view for view in self.entries if view.slug in self.featured or not self.featured]

    def warm_up(self) -> None:
        """Compile or load the subject's kernels, and build its tables."""


@cache
def subjects() -> tuple[Subject, ...]:
    return tuple(config for config in apps.get_app_configs() if isinstance(config, Subject))


@cache
def calculators() -> dict[str, type["CalculatorView[Any]"]]:
    return {view.page(): view for subject in subjects() for view in subject.calculators}


def warm_up() -> None:
    """Do each one-time job now, before the workers fork, so that no visitor waits for it."""
    for subject in subjects():
        subject.warm_up()
        request = HttpRequest()
        request.method, request.META["HTTP_HOST"] = "GET", "localhost"
        request.htmx = HtmxDetails(request)  # type: ignore[attr-defined]
        subject.calculators[0].as_view()(request)  # for the templates that all pages share
