from django.conf.urls.i18n import i18n_patterns
from django.contrib.sitemaps.views import sitemap
from django.urls import path, re_path

from calculators.web.site import api_docs, crawlers, health, pages
from calculators.web.site.routes import calculator_routes
from calculators.web.surfaces import api, embedding, mcp, openapi
from calculators.web.transport import errors
from calculators.web.transport.caching import cached

urlpatterns = [
    path("healthz", health.health),
    path("robots.txt", crawlers.robots),
    path("sitemap.xml", cached(sitemap), {"sitemaps": {"pages": crawlers.Sitemap}}),
    path("oembed/", embedding.oembed),
    path("embed.js", embedding.host_script),
    re_path(r"^mcp/?$", mcp.endpoint),
    *i18n_patterns(
        path("", pages.home, name="home"),
        path("api/", api.index, name="api"),
        path("api/openapi.json", openapi.openapi, name="openapi"),
        path("api/docs/", api_docs.overview, name="api docs"),
        path("api/docs/<path:page>/", api_docs.reference, name="api reference"),
        *calculator_routes(),
        prefix_default_language=False,
    ),
]

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error
