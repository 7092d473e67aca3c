from django.conf import settings
from django.http import HttpRequest


def origin_of(request: HttpRequest) -> str:
    """The scheme and host that absolute addresses start with."""
    return settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"
