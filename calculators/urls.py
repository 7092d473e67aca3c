from django.conf.urls.i18n import i18n_patterns
from django.urls import path

from calculators.web.site import pages as site
from calculators.web.site.routes import calculator_routes
from calculators.web.surfaces import embedding

urlpatterns = [
    path("healthz", site.health),
    path("robots.txt", site.robots),
    path("sitemap.xml", site.sitemap),
    path("oembed/", embedding.oembed),
    path("embed.js", embedding.host_script),
    *i18n_patterns(
        path("", site.home, name="home"),
        path("api/", site.api_index, name="api"),
        *calculator_routes(),
        prefix_default_language=False,
    ),
]

handler400 = site.bad_request
handler404 = site.not_found
handler500 = site.server_error
