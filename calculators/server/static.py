"""Hashed and compressed static files, kept beside the compiled kernels.

Each version of them has a folder of its own, so an old server and its upgrade can run side by side. A server holds a
shared lock on its folder for as long as it lives, and a folder that nobody holds is removed.
"""

import fcntl
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

from django.contrib.staticfiles.storage import ManifestFilesMixin
from django.core.management import call_command

from calculators.engine.kernel_cache import cache_folder, fingerprint

MANIFEST = ManifestFilesMixin.manifest_name


def own_folder() -> Path:
    package = Path(str(files("calculators")))
    sources = package / "static" if (package / "static").is_dir() else package.parent / "static"
    return cache_folder() / "static" / f"{fingerprint(sources)}-{version('django-htmx')}"


def collect() -> None:
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=["ext", "htm*x-4*"])


def collect_once(folder: Path) -> None:
    folder.parent.mkdir(exist_ok=True)
    with _locked(folder.parent):
        folder.mkdir(exist_ok=True)
        fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_SH)  # never closed; the workers inherit it
        if not (folder / MANIFEST).exists():
            collect()
        for other in folder.parent.iterdir():
            with suppress(BlockingIOError), _locked(other, fcntl.LOCK_NB):
                shutil.rmtree(other, ignore_errors=True)


@contextmanager
def _locked(folder: Path, options: int = 0) -> Iterator[None]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | options)
        yield
    finally:
        os.close(descriptor)
