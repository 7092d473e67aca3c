"""The one settings module. docs/deployment.md lists the environment variables."""

import os
import secrets
from pathlib import Path
from urllib.parse import urlsplit

from csp.constants import NONE, SELF

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates, static and locale inside the package; a checkout has them beside it.
BASE_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent

DEBUG = os.environ.get("RASKLAD_DEBUG") == "1"
PUBLIC_URL = os.environ.get("RASKLAD_PUBLIC_URL", "").rstrip("/")
ALLOWED_HOSTS = [
    host.strip()
    for host in (
        "localhost",
        "127.0.0.1",
        "[::1]",
        urlsplit(PUBLIC_URL).hostname or "",
        *os.environ.get("RASKLAD_ALLOWED_HOSTS", "").split(","),
    )
    if host.strip()
]
SECRET_KEY = secrets.token_urlsafe(50)  # Django wants one; the site signs nothing

INSTALLED_APPS = [
    "whitenoise.runserver_nostatic",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "django_htmx",
    "calculators.web",
    "calculators.holdem",
    "calculators.poker_math",
    "calculators.cards",
    "calculators.loot",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "calculators.web.transport.gate.GateMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.http.ConditionalGetMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "calculators.web.transport.languages.language_from_address",
    "calculators.web.transport.bodies.refuse_unread_bodies",
    "django.middleware.common.CommonMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]
ROOT_URLCONF = "calculators.urls"
WSGI_APPLICATION = "calculators.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "OPTIONS": {
            "loaders": [
                (
                    "calculators.web.surfaces.loader.Loader",
                    [
                        "django.template.loaders.filesystem.Loader",
                        "django.template.loaders.app_directories.Loader",  # for the sitemap's template
                    ],
                )
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "calculators.web.surfaces.navigation.navigation",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "calculators.web.templatetags.components",
                "calculators.web.templatetags.figures",
                "calculators.web.templatetags.formulas",
                "calculators.web.templatetags.glossary",
                "calculators.web.templatetags.poker",
            ],
        },
    }
]

LANGUAGE_CODE = "ru"
LANGUAGES = [("ru", "Русский"), ("en", "English")]
LOCALE_PATHS = [BASE_DIR / "locale"]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [BASE_DIR / "static"]
# The rasklad command collects hashed, compressed files here. Without it they are served as they lie.
STATIC_ROOT = os.environ.get("RASKLAD_STATIC_ROOT") or os.environ.get("_RASKLAD_STATIC_ROOT")
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = not STATIC_ROOT
if STATIC_ROOT:
    STORAGES = {"staticfiles": {"BACKEND": "calculators.web.transport.storage.HashedStaticFiles"}}

FILE_UPLOAD_HANDLERS = ["calculators.web.text.uploads.CappedUpload"]
DATA_UPLOAD_MAX_MEMORY_SIZE = 2 * 2**20
DATA_UPLOAD_MAX_NUMBER_FILES = 1

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [NONE],
        "script-src": [SELF],
        "style-src": [SELF],
        "img-src": [SELF],
        "font-src": [SELF],
        "connect-src": [SELF],
        "frame-src": [SELF],
        "form-action": [SELF],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
    }
}
SECURE_REFERRER_POLICY = "strict-origin"  # an address holds the visitor's inputs
if os.environ.get("RASKLAD_HTTPS") == "1":  # behind a proxy that ends TLS and says so
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT, SECURE_SSL_HOST = True, urlsplit(PUBLIC_URL).netloc or None
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
SILENCED_SYSTEM_CHECKS = [
    "security.W003",  # CSRF: with no cookies and no stored state, no request is worth forging
    "security.W005",  # HSTS for subdomains, and preloading: they bind the whole domain, so they are its owner's choice
    "security.W021",
]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler", "level": "ERROR"}},
    "loggers": {"django": {"handlers": ["stderr"], "level": "ERROR", "propagate": False}},
}
