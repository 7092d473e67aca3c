"""The reply to heavy work that can't be taken on now. It is cheap, since there may be a crowd of them."""

from functools import cache

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from calculators.web.text.codes import Code
from calculators.web.transport.errors import RequestError, is_for_programs
from calculators.web.transport.framing import embeddable

RETRY_AFTER = 2  # seconds


class BusyError(Exception):
    def __str__(self) -> str:
        return _("Many heavy calculations are running just now. Try again in %s seconds.") % RETRY_AFTER


@cache
def _page(language: str, retries: bool) -> str:
    return render_to_string("busy.html", {"LANGUAGE_CODE": language, "retries": retries})


@embeddable
def busy(request: HttpRequest) -> HttpResponse:
    if is_for_programs(request):
        response = RequestError(503, _("The site is busy"), str(BusyError()), Code.BUSY).reply(request)
    else:
        retries = request.method == "GET"  # a refresh would drop a posted form
        response = HttpResponse(_page(get_language(), retries), status=503)
        if retries:
            response["Refresh"] = str(RETRY_AFTER)
    response["Retry-After"], response["Cache-Control"] = str(RETRY_AFTER), "no-store"
    return response
