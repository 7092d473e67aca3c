from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation

Handler = Callable[[HttpRequest], HttpResponse]


def language_from_address(get_response: Handler) -> Handler:
    """The address alone picks the language. LocaleMiddleware would make replies vary by Accept-Language."""

    def middleware(request: HttpRequest) -> HttpResponse:
        language = "en" if request.path_info.split("/")[1:2] == ["en"] else settings.LANGUAGE_CODE
        with translation.override(language):
            response = get_response(request)
        response.headers.setdefault("Content-Language", language)
        return response

    return middleware
