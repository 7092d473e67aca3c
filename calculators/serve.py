"""The `rasklad` command: collect the static files, warm the kernels, and serve with gunicorn."""

import argparse
import os
import sys
from importlib import import_module
from typing import Any

import django
from gunicorn.app.base import Application

from calculators.web.transport.memory import share_one_heap

SWITCH_INTERVAL = 0.0003  # seconds; beside heavy work in Python, a cheap request waits this long after each system call
GUNICORN_DEFAULTS = {
    "bind": "127.0.0.1:8000",
    "workers": os.environ.get("WEB_CONCURRENCY", "2"),
    "worker_class": "asgi",  # the other classes give a thread or a process to a client that is slow to send
    "asgi_lifespan": "off",
    "preload_app": True,
    "control_socket_disable": True,
    "limit_request_line": 8190,  # gunicorn's most; links stop at 8,000 bytes
    "limit_request_field_size": 16380,
    "logger_class": "calculators.server.access_log.AccessLog",
    "accesslog": "-",
    "access_log_format": '%(t)s "%(m)s %(U)s" %(s)s %(b)s %(M)sms',  # the path alone: a query holds the inputs
}


def _prepare() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "calculators.settings")
    # These load NumPy and the apps, and so come after the settings above.
    from calculators.engine.kernel_cache import UnwritableCacheError
    from calculators.server import static

    try:
        folder = static.own_folder()
    except UnwritableCacheError as error:
        sys.exit(str(error))
    os.environ["_RASKLAD_STATIC_ROOT"] = str(folder)
    django.setup()
    if os.environ.get("RASKLAD_STATIC_ROOT"):
        static.collect()
    else:
        static.collect_once(folder)
    import_module("calculators.server.compiling").compile_kernels()
    import_module("calculators.wsgi")


def _restart_if_just_compiled() -> None:
    """The compiler keeps much memory that every worker would inherit. A fresh process loads the cache instead."""
    kernels = import_module("calculators.engine.jit").KERNELS
    if any(kernel.stats.cache_misses for kernel in kernels) and not os.environ.get("_RASKLAD_RESTARTED"):
        os.environ["_RASKLAD_RESTARTED"] = "1"
        os.execv(sys.executable, sys.orig_argv)


class Server(Application):  # type: ignore[misc]
    """Gunicorn, with defaults that its own options and files override."""

    def init(self, parser: argparse.ArgumentParser, options: argparse.Namespace, arguments: list[str]) -> Any:
        if arguments:
            parser.error(f"unrecognized arguments: {' '.join(arguments)}")
        return GUNICORN_DEFAULTS

    def load(self) -> Any:
        _prepare()
        if self.cfg.preload_app:
            _restart_if_just_compiled()
        sys.setswitchinterval(SWITCH_INTERVAL)
        if self.cfg.worker_class_str != "asgi":
            return import_module("calculators.wsgi").application
        front = import_module("calculators.server.front")
        return front.Front(max(self.cfg.threads, front.THREADS))


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Serve Rasklad. Gunicorn's options apply, such as --bind (127.0.0.1:8000) and --workers (2).",
        allow_abbrev=False,
    )
    parser.add_argument("--warm-up", action="store_true", help="compile the kernels and exit")
    options, _for_gunicorn = parser.parse_known_args()
    share_one_heap()
    if options.warm_up:
        _prepare()
    else:
        Server("%(prog)s [OPTIONS]").run()
