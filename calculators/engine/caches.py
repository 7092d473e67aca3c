"""Bounded caches of whole results, which a benchmark must be able to empty."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])
_CLEARERS: list[Callable[[], None]] = []


def remembered(function: Function, size: int = 64) -> Function:
    cached = lru_cache(maxsize=size)(function)
    _CLEARERS.append(cached.cache_clear)
    return cast(Function, cached)


def forget_results() -> None:
    for clear in _CLEARERS:
        clear()
