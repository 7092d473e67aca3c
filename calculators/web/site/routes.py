from collections.abc import Iterator

from csp.decorators import csp_replace
from django.urls import URLPattern, path
from django.views.decorators.clickjacking import xframe_options_exempt

from calculators.web.core.registry import calculators, subjects
from calculators.web.site import pages as site
from calculators.web.transport.cors import open_to_all

# A wildcard would still shut out a host page opened from a file, so embeds have no frame-ancestors at all.
frameable = csp_replace({"frame-ancestors": None})


def calculator_routes() -> Iterator[URLPattern]:
    for subject in subjects():
        yield path(f"{subject.slug}/", site.subject_index, {"subject": subject}, name=subject.slug)
    for page, view in calculators().items():
        embed = xframe_options_exempt(frameable(view.as_view(surface="embed")))
        yield path(f"{page}/", view.as_view(), name=f"page {page}")
        yield path(f"embed/{page}/", open_to_all(embed), name=f"embed {page}")
        yield path(f"preview/{page}/", view.as_view(surface="preview"), name=f"preview {page}")
        yield path(f"api/{page}/", open_to_all(view.as_view(surface="api")), name=f"api {page}")
