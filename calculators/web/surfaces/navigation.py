from functools import partial
from typing import Any

from django.http import HttpRequest

from calculators.web.core.registry import subjects
from calculators.web.text.languages import language
from calculators.web.transport.origins import origin_of


def navigation(request: HttpRequest) -> dict[str, Any]:
    """What the frame of every page needs."""
    russian_path = request.path.removeprefix("/en") if language() == "en" else request.path
    russian_path = "/" + russian_path.lstrip("/")
    origin = partial(origin_of, request)  # only when asked: a refused host has none
    paths = {"ru": russian_path, "en": f"/en{russian_path}"}
    return {"site": {"subjects": subjects(), "origin": origin, "paths": paths}}
