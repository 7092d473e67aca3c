"""Bounded caches of whole results, which a benchmark must be able to empty; and a property that is cached."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Generic, Self, TypeVar, cast, overload

Function = TypeVar("Function", bound=Callable[..., Any])
Value = TypeVar("Value")
_CLEARERS: list[Callable[[], None]] = []


def remembered(function: Function, size: int = 64) -> Function:
    cached = lru_cache(maxsize=size)(function)
    _CLEARERS.append(cached.cache_clear)
    return cast(Function, cached)


def forget_results() -> None:
    for clear in _CLEARERS:
        clear()


class cached_property(Generic[Value]):  # noqa: N801 - it stands in for the standard one
    """Python 3.11's holds one lock for all instances, so a request that waits for the gate inside it would block the
    request that is in the gate, for good. Django's has no lock, but the engine knows no Django."""

    def __init__(self, function: Callable[[Any], Value]) -> None:
        self._function, self.__doc__ = function, function.__doc__

    @overload
    def __get__(self, holder: None, owner: Any = None) -> Self: ...
    @overload
    def __get__(self, holder: object, owner: Any = None) -> Value: ...
    def __get__(self, holder: object, owner: Any = None) -> Any:
        return self if holder is None else vars(holder).setdefault(self._function.__name__, self._function(holder))
