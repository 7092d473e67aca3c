"""Django decodes a URL-encoded value all at once, at some 200 bytes of memory for each escape in it.

Every Cyrillic letter is two escapes, so a long table would take over 100 MB. This decodes it a slice at a time.
"""

import re
from urllib.parse import unquote_to_bytes

from django.conf import settings
from django.http import HttpRequest, QueryDict
from django.utils.datastructures import MultiValueDict

from calculators.web.transport.bodies import URL_ENCODED, body_length

LONG_FORM = 2**16  # bytes
_SLICE = re.compile(rb".{1,8192}[^%]*", re.DOTALL)  # it never ends inside an escape


def read_long_form(request: HttpRequest) -> None:
    """Short forms, and those with more fields than Django allows, are left to Django."""
    if request.content_type != URL_ENCODED or body_length(request) < LONG_FORM:
        return
    if request.body.count(b"&") >= settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:
        return
    form = QueryDict(mutable=True)
    for pair in filter(None, request.body.split(b"&")):
        name, _equals, text = pair.partition(b"=")
        form.appendlist(_decoded(name), _decoded(text))
    request.POST, request._files = form, MultiValueDict()  # type: ignore[assignment, attr-defined]


def _decoded(text: bytes) -> str:
    return b"".join(map(unquote_to_bytes, _SLICE.findall(text.replace(b"+", b" ")))).decode(errors="replace")
