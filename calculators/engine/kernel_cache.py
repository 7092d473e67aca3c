"""Where compiled kernels are kept, and when they are out of date.

Numba's own cache looks only at a kernel's file, and so misses a change in a helper or a constant from another. These
locators are its usual three, with one stamp for all the engine's sources.
"""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from numba.core import caching, config

ENGINE = Path(__file__).parent


class UnwritableCacheError(OSError):
    def __init__(self) -> None:
        super().__init__("There is nowhere to keep the compiled kernels. Set NUMBA_CACHE_DIR to a writable folder.")


def fingerprint(folder: Path, pattern: str = "*") -> str:
    """Of the names and contents of its files."""
    digest = hashlib.sha256()
    for file in sorted(filter(Path.is_file, folder.rglob(pattern))):
        digest.update(file.relative_to(folder).as_posix().encode() + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:20]


@cache
def engine_stamp() -> str:
    return fingerprint(ENGINE, "*.py")


class _WholeEngine:
    def get_source_stamp(self) -> str:
        return engine_stamp()


class InChosenFolder(_WholeEngine, caching.UserProvidedCacheLocator):  # type: ignore[misc]
    pass


class BesideTheSource(_WholeEngine, caching.InTreeCacheLocator):  # type: ignore[misc]
    pass


class InUsersCache(_WholeEngine, caching.UserWideCacheLocator):  # type: ignore[misc]
    pass


LOCATORS = (InChosenFolder, BesideTheSource, InUsersCache)


@cache
def cache_folder() -> Path:
    """The first of the three that can be written to."""
    for kind in LOCATORS:
        if locator := kind.from_function(fingerprint, __file__):
            return Path(locator.get_cache_path())
    raise UnwritableCacheError


@contextmanager
def own_locators() -> Iterator[None]:
    """For the kernels declared meanwhile, and not for other users of Numba in the process."""
    cache_folder()  # for its message, which Numba's own lacks
    usual = config.CACHE_LOCATOR_CLASSES
    config.CACHE_LOCATOR_CLASSES = ",".join(f"{__name__}.{kind.__name__}" for kind in LOCATORS)
    try:
        yield
    finally:
        config.CACHE_LOCATOR_CLASSES = usual
