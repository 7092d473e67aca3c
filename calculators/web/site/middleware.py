from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.translation import gettext as _

from calculators.web.site.pages import error_page

Handler = Callable[[HttpRequest], HttpResponse]
FORM_TYPES = ("application/x-www-form-urlencoded", "multipart/form-data")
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


def body_length(request: HttpRequest) -> int:
    length = request.headers.get("Content-Length", "")
    return int(length[:20]) if length.isdecimal() else 0


def refuse_unread_bodies(get_response: Handler) -> Handler:
    """Django takes a body that it can't read for an empty form, which would get the worked example."""

    def middleware(request: HttpRequest) -> HttpResponse:
        length = body_length(request)
        if "Transfer-Encoding" in request.headers and not length:
            advice = _("Send it with a Content-Length header, not in chunks.")
            return error_page(request, 411, _("The request's body could not be read"), advice)
        if length > LARGEST_BODY:
            return error_page(request, 413, _("That is too much data"), _("A file can be 1 MB at most."))
        if length and not _is_form(request):
            advice = _("Send the fields by POST, uncompressed, as one of: %s.") % ", ".join(FORM_TYPES)
            return error_page(request, 415, _("The request's body could not be read"), advice)
        return get_response(request)

    return middleware


def _is_form(request: HttpRequest) -> bool:
    is_plain = request.headers.get("Content-Encoding", "identity") == "identity"
    if request.method != "POST" or request.content_type not in FORM_TYPES or not is_plain:
        return False
    # curl calls any body a form unless told otherwise, JSON included.
    return request.content_type != FORM_TYPES[0] or not request.body.lstrip().startswith((b"{", b"["))
