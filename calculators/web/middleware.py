from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.translation import gettext as _

from calculators.web.site import error_page

Handler = Callable[[HttpRequest], HttpResponse]
LARGEST_BODY = 16 * 2**20  # well above the limit on files, so that a file too large gets its message at its field


def language_of(path: str) -> str:
    return "en" if path.split("/")[1:2] == ["en"] else settings.LANGUAGE_CODE


def language_from_address(get_response: Handler) -> Handler:
    """The address alone picks the language. LocaleMiddleware would make replies vary by Accept-Language."""

    def middleware(request: HttpRequest) -> HttpResponse:
        with translation.override(language := language_of(request.path_info)):
            response = get_response(request)
        response.headers.setdefault("Content-Language", language)
        return response

    return middleware


def cap_bodies(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.headers.get("Content-Length", "")
        if length.isdecimal() and int(length[:20]) > LARGEST_BODY:
            return error_page(request, 413, _("That is too much data"), _("A file can be 1 MB at most."))
        return get_response(request)

    return middleware
