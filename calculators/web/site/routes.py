from collections.abc import Iterator

from csp.decorators import csp_replace
from django.urls import URLPattern, path
from django.views.decorators.clickjacking import xframe_options_exempt

from calculators.web.core.registry import calculators, subjects
from calculators.web.site.pages import subject_index
from calculators.web.surfaces.api import Api
from calculators.web.surfaces.page import Page
from calculators.web.surfaces.preview import Preview
from calculators.web.transport.cors import open_to_all

# A wildcard would still shut out a host page opened from a file, so embeds have no frame-ancestors at all.
frameable = csp_replace({"frame-ancestors": None})


def calculator_routes() -> Iterator[URLPattern]:
    for subject in subjects():
        yield path(f"{subject.slug}/", subject_index, {"subject": subject}, name=subject.slug)
    for page, declared in calculators().items():
        embed = xframe_options_exempt(frameable(Page.as_view(declared=declared, embedded=True)))
        yield path(f"{page}/", Page.as_view(declared=declared), name=f"page {page}")
        yield path(f"embed/{page}/", open_to_all(embed), name=f"embed {page}")
        yield path(f"preview/{page}/", Preview.as_view(declared=declared), name=f"preview {page}")
        yield path(f"api/{page}/", open_to_all(Api.as_view(declared=declared)), name=f"api {page}")
