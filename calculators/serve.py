"""The `rasklad` command: collect the static files, warm the kernels, and serve with gunicorn."""

import argparse
import atexit
import ctypes
import os
import platform
import shutil
import sys
import tempfile
from importlib import import_module

import django
from django.core.management import call_command
from gunicorn.app.wsgiapp import WSGIApplication

M_ARENA_MAX = -8  # from malloc.h
GUNICORN_OPTIONS = {
    "worker-class": "gthread",  # an idle browser connection would hold a sync worker
    "threads": "48",  # simulations wait for their turn, each in a thread, and cheap pages need one too
    "limit-request-line": "8190",  # gunicorn's most; links stop at 8,000 bytes
    "limit-request-field_size": "16380",
    "access-logfile": "-",
    "access-logformat": '%(t)s "%(m)s %(U)s" %(s)s %(b)s %(M)sms',  # the path alone: a query holds the inputs
}


def _remove_at_exit(folder: str) -> None:
    owner = os.getpid()  # workers inherit the handler, and one that exits must not take the files from the others
    atexit.register(lambda: shutil.rmtree(folder, ignore_errors=True) if os.getpid() == owner else None)


def _share_one_heap() -> None:
    """glibc gives threads heaps of their own, and each stays as large as the largest request that it has served."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)


def _load_site() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "calculators.settings")
    if not os.environ.get("RASKLAD_STATIC_ROOT"):
        os.environ["RASKLAD_STATIC_ROOT"] = os.environ["_RASKLAD_TEMPORARY"] = tempfile.mkdtemp(prefix="rasklad-")
    if temporary := os.environ.get("_RASKLAD_TEMPORARY"):
        _remove_at_exit(temporary)
    django.setup()
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=["ext", "htm*x-4*"])
    if not os.environ.get("_RASKLAD_RESTARTED"):
        print("Warming up. The first start compiles the kernels, which takes about a minute.", file=sys.stderr)
    import_module("calculators.wsgi")


def _restart_if_just_compiled() -> None:
    """The compiler keeps much memory that every worker would inherit. A fresh process loads the cache instead."""
    kernels = import_module("calculators.engine.jit").KERNELS
    if any(kernel.stats.cache_misses for kernel in kernels) and not os.environ.get("_RASKLAD_RESTARTED"):
        os.environ["_RASKLAD_RESTARTED"] = "1"
        os.execv(sys.executable, sys.orig_argv)


def main() -> None:
    parser = argparse.ArgumentParser(description="Serve Rasklad.", epilog="Other options are passed to gunicorn.")
    parser.add_argument("--bind", default="127.0.0.1:8000", help="address and port (default: %(default)s)")
    parser.add_argument("--workers", default=os.environ.get("WEB_CONCURRENCY", "2"), help="default: %(default)s")
    parser.add_argument("--warm-up", action="store_true", help="compile the kernels and exit")
    options, others = parser.parse_known_args()
    _share_one_heap()
    _load_site()
    if not options.warm_up:
        _restart_if_just_compiled()
        chosen = GUNICORN_OPTIONS | {"bind": options.bind, "workers": options.workers}
        flags = [f"--{name}={value}" for name, value in chosen.items()]
        sys.argv[1:] = [*flags, "--preload", "--no-control-socket", *others, "calculators.wsgi:application"]
        WSGIApplication().run()
