"""What search engines read."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import sitemaps
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from calculators.web.core.registry import calculators, subjects
from calculators.web.transport.caching import cached
from calculators.web.transport.origins import origin_of


class Sitemap(sitemaps.Sitemap):  # type: ignore[type-arg]  # it is generic only in the stubs
    i18n = alternates = True

    def items(self) -> list[str]:
        """The names of routes."""
        return [
            "home",
            "api docs",
            *(subject.slug for subject in subjects()),
            *(f"page {page}" for page in calculators()),
            *(route.name for subject in subjects() for route in subject.routes() if route.name),
        ]

    def location(self, item: str) -> str:
        return reverse(item)

    def get_protocol(self, protocol: str | None = None) -> str:
        return urlsplit(settings.PUBLIC_URL).scheme or super().get_protocol(protocol)

    def get_domain(self, site: Any = None) -> str:
        return urlsplit(settings.PUBLIC_URL).netloc or super().get_domain(site)


@cached
def robots(request: HttpRequest) -> HttpResponse:
    rules = [line for start in ("", "/en") for line in (f"Allow: {start}/api/docs/", f"Disallow: {start}/api/")]
    lines = ["User-agent: *", *rules, f"Sitemap: {origin_of(request)}/sitemap.xml", ""]
    return HttpResponse("\n".join(lines), content_type="text/plain")
