"""The code that puts a calculator on another site: an iframe, the script that fits it, and oEmbed."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import Resolver404, resolve
from django.utils import translation
from django.utils.translation import gettext as _

from calculators.web.core.companions import ANSWER, COMPACT
from calculators.web.figures.previews import HEIGHT, WIDTH
from calculators.web.text.doubts import Text
from calculators.web.text.markup import escaped
from calculators.web.transport.caching import cached
from calculators.web.transport.cors import open_to_all
from calculators.web.transport.errors import json_reply
from calculators.web.transport.languages import language_of
from calculators.web.transport.origins import origin_of

FRAME_WIDTH, FRAME_HEIGHT = 900, 720
FRAME_HEIGHTS = {"full": FRAME_HEIGHT, COMPACT: FRAME_HEIGHT, ANSWER: 480}  # by view


def iframe(address: str, title: Text, width: int | str = "100%", height: int = FRAME_HEIGHT) -> str:
    """Code to be copied, so a template that shows it escapes it again."""
    return (
        f'<iframe src="{escaped(address)}" title="{escaped(title)}" width="{width}" height="{height}"'
        ' style="border:0;max-width:100%" loading="lazy"></iframe>'
    )


@cached
def host_script(request: HttpRequest) -> HttpResponse:
    """At an address of its own, with no hash: other people's pages refer to it for good."""
    script = (settings.BASE_DIR / "static" / "js" / "host.js").read_bytes()
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


@open_to_all
@cached
def oembed(request: HttpRequest) -> HttpResponse:
    """It looks the address up among the site's own routes, and never fetches it."""
    if request.GET.get("format", "json") != "json":
        return json_reply({"error": "Only the json format is offered."}, 501)
    try:
        asked = urlsplit(request.GET["url"])
        parameters = QueryDict(asked.query)
        tallest = FRAME_HEIGHTS.get(parameters.get("view", ""), FRAME_HEIGHT)
        width, height = (
            min(int(request.GET.get(name) or most), most)
            for name, most in (("maxwidth", FRAME_WIDTH), ("maxheight", tallest))
        )
    except (KeyError, ValueError):
        return json_reply({"error": "Give a url, and whole numbers for maxwidth and maxheight."}, 400)
    origin = origin_of(request)
    with translation.override(language_of(asked.path)):
        try:
            route = resolve(asked.path.rstrip("/") + "/").func
            declared = getattr(route, "view_initkwargs", {}).get("declared")
        except Resolver404:
            declared = None
        is_own = asked.scheme in ("http", "https") and asked.netloc.lower() == urlsplit(origin).netloc.lower()
        if not (declared and is_own and min(width, height) > 0):
            return json_reply({"error": "This is not the address of one of this site's calculators."}, 404)
        query = f"?{parameters.urlencode(safe=',:/')}".rstrip("?")
        thumbnail = {
            "thumbnail_url": origin + declared.path("preview") + query,
            "thumbnail_width": WIDTH,
            "thumbnail_height": HEIGHT,
        }
        reply = {
            "version": "1.0",
            "type": "rich",
            "title": str(declared.title),
            "provider_name": _("Rasklad"),
            "provider_url": f"{origin}/",
            "html": iframe(origin + declared.path("embed") + query, declared.title, width, height),
            "width": width,
            "height": height,
        }
        is_limited = "maxwidth" in request.GET or "maxheight" in request.GET  # the limits bind a thumbnail too
        return json_reply(reply if is_limited else reply | thumbnail)
