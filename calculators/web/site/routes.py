from collections.abc import Iterator

from django.urls import URLPattern, path

from calculators.web.core.registry import calculators, subjects
from calculators.web.site.pages import subject_index
from calculators.web.surfaces.api import Api
from calculators.web.surfaces.page import Page
from calculators.web.surfaces.preview import Preview
from calculators.web.transport.cors import open_to_all
from calculators.web.transport.framing import embeddable


def calculator_routes() -> Iterator[URLPattern]:
    for subject in subjects():
        yield path(f"{subject.slug}/", subject_index, {"subject": subject}, name=subject.slug)
        yield from subject.routes()
    for page, declared in calculators().items():
        yield path(f"{page}/", Page.as_view(declared=declared), name=f"page {page}")
        yield path(f"embed/{page}/", embeddable(Page.as_view(declared=declared, embedded=True)), name=f"embed {page}")
        yield path(f"preview/{page}/", Preview.as_view(declared=declared), name=f"preview {page}")
        yield path(f"api/{page}/", open_to_all(Api.as_view(declared=declared)), name=f"api {page}")
