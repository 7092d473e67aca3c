import zlib

from django.http import HttpRequest, HttpResponse
from django.middleware.gzip import re_accepts_gzip
from django.utils.cache import patch_vary_headers

LEVEL = 3  # half the time of the middleware's 6, for a tenth more bytes
GZIP_FRAME = 31


def compress_quickly(request: HttpRequest, response: HttpResponse) -> None:
    """For replies that are made at every keystroke and seldom reused. They hold no secret, so they need no padding."""
    if re_accepts_gzip.search(request.META.get("HTTP_ACCEPT_ENCODING", "")):
        response.content = zlib.compress(response.content, LEVEL, GZIP_FRAME)
        response.headers["Content-Encoding"] = "gzip"
        patch_vary_headers(response, ["Accept-Encoding"])
