"""The pages that are not calculators."""

from functools import partial
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.vary import vary_on_headers

from calculators.web.core.links import absolute
from calculators.web.core.registry import Subject, calculators, subjects
from calculators.web.site.search import search
from calculators.web.transport.cors import open_to_all

MAX_AGE = 300
cached = cache_control(public=True, max_age=MAX_AGE)


def navigation(request: HttpRequest) -> dict[str, Any]:
    russian_path = request.path.removeprefix("/en") if get_language() == "en" else request.path
    russian_path = "/" + russian_path.lstrip("/")
    origin = partial(absolute, request, "")  # only when asked: a refused host has none
    paths = {"ru": russian_path, "en": f"/en{russian_path}"}
    return {"site": {"subjects": subjects(), "origin": origin, "paths": paths}}


def json_reply(content: dict[str, Any], status: int = 200) -> JsonResponse:
    return JsonResponse(content, status=status, json_dumps_params={"ensure_ascii": False, "allow_nan": False})


@cached
@vary_on_headers("HX-Request")
def home(request: HttpRequest) -> HttpResponse:
    asked = request.GET.get("q", "").strip()
    context = {"asked": asked, "found": search(asked), "every": [view() for view in calculators().values()]}
    return render(request, "components/found.html" if "HX-Request" in request.headers else "home.html", context)


@cached
def subject_index(request: HttpRequest, subject: Subject) -> HttpResponse:
    return render(request, subject.index_template, {"subject": subject})


@open_to_all
@cached
def api_index(request: HttpRequest) -> HttpResponse:
    entries = [
        {"page": page, "title": view.title, "example": view.example_inputs()} for page, view in calculators().items()
    ]
    return json_reply({"calculators": entries})


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok\n", content_type="text/plain")


def error_page(request: HttpRequest, status: int, title: str, advice: str, **context: Any) -> HttpResponse:
    if request.path.removeprefix("/en").startswith("/api/"):
        return json_reply({"errors": {"__all__": [f"{title}. {advice}"]}}, status)
    return render(request, "error.html", {"status": status, "title": title, "advice": advice, **context}, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        advice = _("If you run this site, set RASKLAD_PUBLIC_URL or RASKLAD_ALLOWED_HOSTS.")
        return error_page(request, 400, _("The site doesn't answer to this name"), advice)
    advice = _("It is damaged, has more than %(fields)s fields, or is larger than %(size)s MB.")
    limits = {"fields": settings.DATA_UPLOAD_MAX_NUMBER_FIELDS, "size": settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20}
    return error_page(request, 400, _("The request could not be read"), advice % limits)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("The address may have a typo. Every calculator is listed on the home page.")
    return error_page(request, 404, _("There is no such page"), advice)


def server_error(request: HttpRequest) -> HttpResponse:
    advice = _("The fault is ours, not yours. Try again in a minute.")
    return error_page(request, 500, _("Something broke"), advice)


@cached
def sitemap(request: HttpRequest) -> HttpResponse:
    paths = ["/", *(f"/{subject.slug}/" for subject in subjects()), *(f"/{page}/" for page in calculators())]
    pages = [{"ru": absolute(request, path), "en": absolute(request, f"/en{path}")} for path in paths]
    return render(request, "sitemap.xml", {"pages": pages}, content_type="application/xml")


@cached
def robots(request: HttpRequest) -> HttpResponse:
    lines = [
        "User-agent: *",
        "Disallow: /api/",
        "Disallow: /en/api/",
        f"Sitemap: {absolute(request, '/sitemap.xml')}",
        "",
    ]
    return HttpResponse("\n".join(lines), content_type="text/plain")
