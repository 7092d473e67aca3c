"""A request that gets no answer: a page for people, and JSON for programs."""

from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.core.exceptions import NON_FIELD_ERRORS, DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from calculators.web.text.codes import Code


def is_for_programs(request: HttpRequest) -> bool:
    path = request.path.removeprefix("/en")
    return path.startswith(("/api/", "/mcp")) and not path.startswith("/api/docs/")


def json_reply(content: dict[str, Any], status: int = 200) -> JsonResponse:
    return JsonResponse(content, status=status, json_dumps_params={"ensure_ascii": False, "allow_nan": False})


@dataclass
class RequestError(Exception):
    status: int
    title: str
    advice: str
    code: Code = Code.BAD_REQUEST
    field: str = NON_FIELD_ERRORS

    def reply(self, request: HttpRequest, **context: Any) -> HttpResponse:
        if is_for_programs(request):
            refusal = {"errors": {self.field: [f"{self.title}. {self.advice}"]}, "codes": {self.field: [self.code]}}
            return json_reply(refusal, 422 if self.code is Code.DAMAGED_LINK else self.status)
        return render(request, "error.html", vars(self) | context, status=self.status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        advice = _("If you run this site, set RASKLAD_PUBLIC_URL or RASKLAD_ALLOWED_HOSTS.")
        return RequestError(400, _("The site doesn't answer to this name"), advice).reply(request)
    advice = _("It is damaged, has more than %(fields)s fields, or is larger than %(size)s MB.")
    limits = {"fields": settings.DATA_UPLOAD_MAX_NUMBER_FIELDS, "size": settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20}
    return RequestError(400, _("The request could not be read"), advice % limits).reply(request)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("The address may have a typo. Every calculator is listed on the home page.")
    return RequestError(404, _("There is no such page"), advice, Code.NOT_FOUND).reply(request)


def server_error(request: HttpRequest) -> HttpResponse:
    advice = _("The fault is ours, not yours. Try again in a minute.")
    return RequestError(500, _("Something broke"), advice, Code.SERVER_ERROR).reply(request)
