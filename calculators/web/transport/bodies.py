"""Django takes a body that it can't read for an empty form, which would get the worked example. So refuse it."""

import json
from collections.abc import Collection
from decimal import Decimal
from itertools import count
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from calculators.web.text.codes import Code
from calculators.web.text.formats import number
from calculators.web.text.reading import quoted
from calculators.web.transport.errors import RequestError
from calculators.web.transport.languages import Handler

URL_ENCODED, MULTIPART, JSON = "application/x-www-form-urlencoded", "multipart/form-data", "application/json"
LARGEST_LIGHT_BODY = 32 * 2**10
LARGEST_BODY = 16 * 2**20  # well above the limit on files, so that a file too large gets its message at its field
MOST_NUMBERS = 20_000  # in JSON, where two bytes can make a hundred in memory


def body_length(request: HttpRequest) -> int:
    length = request.headers.get("Content-Length", "")
    return int(length[:20]) if length.isdecimal() else 0


def is_large(request: HttpRequest) -> bool:
    """Whether merely taking its body apart is heavy work."""
    return body_length(request) > LARGEST_LIGHT_BODY


def _unread(status: int, advice: str) -> RequestError:
    return RequestError(status, _("The request's body could not be read"), advice)


def refuse_unread_bodies(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        length = body_length(request)
        if "Transfer-Encoding" in request.headers and not length:
            return _unread(411, _("Send it with a Content-Length header, not in chunks.")).reply(request)
        if length > LARGEST_BODY:
            too_large = RequestError(413, _("That is too much data"), _("A file can be 1 MB at most."), Code.OVER_LIMIT)
            return too_large.reply(request)
        response = get_response(request)
        if length and response.status_code == 301:  # to the address with its slash; a client would drop the body
            response.status_code = 308
        return response

    return middleware


def check_body_type(request: HttpRequest, accepted: Collection[str]) -> None:
    if not body_length(request):
        return
    is_plain = request.headers.get("Content-Encoding", "identity") == "identity"
    if request.method != "POST" or request.content_type not in accepted or not is_plain:
        raise _unread(415, _("Send the fields by POST, uncompressed, as one of: %s.") % ", ".join(accepted))
    # curl calls any body a form unless told otherwise.
    if request.content_type == URL_ENCODED and request.body.lstrip().startswith((b"{", b"[")):
        raise _unread(
            415, _("It looks like JSON. Send that to the API, with the header Content-Type: application/json.")
        )


def read_json_object(body: bytes) -> dict[str, Any]:
    """Its numbers are Decimals, with the very digits that were sent."""
    seen = count(1)

    def exact(digits: str) -> Decimal:
        if next(seen) > MOST_NUMBERS:
            advice = _("A request can hold %s numbers at most.") % number(MOST_NUMBERS)
            raise RequestError(413, _("That is too much data"), advice, Code.OVER_LIMIT)
        return Decimal(digits)

    try:
        content = json.loads(body, parse_float=exact, parse_int=exact, object_pairs_hook=_with_distinct_keys)
    except json.JSONDecodeError as error:
        raise _unread(400, _("The JSON is damaged at line %(lineno)s, column %(colno)s.") % vars(error)) from error
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise _unread(400, _("It is not JSON in UTF-8, or is nested too deeply.")) from error
    if not isinstance(content, dict):
        raise _unread(400, _('Send one object with a key for each field, such as {"pot": 50, "call": 10}.'))
    return content


def _with_distinct_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    content: dict[str, Any] = {}
    for key, value in pairs:
        if key in content:
            raise _unread(400, _("The key %s is given twice.") % quoted(key))
        content[key] = value
    return content
