"""The active language, for code that asks for it hundreds of times a page.

Django's `get_language` takes a lock and several calls, and costs as much as formatting the number that needs it.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from django.conf import settings
from django.utils import translation

Function = TypeVar("Function", bound=Callable[..., Any])
_spoken: ContextVar[str | None] = ContextVar("spoken", default=None)


def language() -> str:
    return _spoken.get() or translation.get_language() or settings.LANGUAGE_CODE


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Like `translation.override`, and makes `language` quick. Inside it, change the language only with this."""
    token = _spoken.set(code)
    try:
        if code == translation.get_language():
            yield
        else:
            with translation.override(code):
                yield
    finally:
        _spoken.reset(token)


def per_language(function: Function) -> Function:
    """Remembers the site's own wording, which depends on nothing but the arguments and the language."""

    @lru_cache(maxsize=1024)
    def worded(_language: str, *arguments: Any) -> Any:
        return function(*arguments)

    return cast(Function, wraps(function)(lambda *arguments: worded(language(), *arguments)))
