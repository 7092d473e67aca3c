from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation

Handler = Callable[[HttpRequest], HttpResponse]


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
