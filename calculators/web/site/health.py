from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.storage import ManifestFilesMixin
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    """Without its collected files the site has no styles or scripts, and only a restart brings them back."""
    if settings.STATIC_ROOT and not Path(settings.STATIC_ROOT, ManifestFilesMixin.manifest_name).exists():
        return HttpResponse("the static files are gone\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")
