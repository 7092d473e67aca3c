"""How long work tells its caller about itself, so that a server can queue it or call it off.

With no supervisor, as in a script, both calls do nothing.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol


class Supervisor(Protocol):
    def heavy(self) -> None: ...

    def checkpoint(self) -> None: ...


_supervisor: ContextVar[Supervisor | None] = ContextVar("supervisor", default=None)


@contextmanager
def supervised(supervisor: Supervisor) -> Iterator[None]:
    token = _supervisor.set(supervisor)
    try:
        yield
    finally:
        _supervisor.reset(token)


def heavy() -> None:
    """Call before work that may take over some 50 ms or 10 MB. It may wait for a turn, or raise."""
    if supervisor := _supervisor.get():
        supervisor.heavy()


def checkpoint() -> None:
    """Call between the steps of long work. It raises if nobody wants the result any more."""
    if supervisor := _supervisor.get():
        supervisor.checkpoint()
