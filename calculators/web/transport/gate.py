"""One bounded gate for all the heavy work of a process.

A process has one core, so heavy requests that ran side by side would end no sooner. They would only add up their
memory, and crowd out the cheap ones. So one runs, a few wait in order, and the rest are turned away at once.
"""

import threading
from dataclasses import dataclass, field

from django.http import HttpRequest, HttpResponse, HttpResponseBase

from calculators.engine import effort
from calculators.web.transport.busy import BusyError, busy
from calculators.web.transport.languages import Handler
from calculators.web.transport.memory import give_back_memory

MOST_WAITING = 8
GLANCE = 0.05  # seconds between a waiting request's looks at whether its client is still there
CLIENT = "rasklad.client"  # the key of a Client in the ASGI scope


class AbandonedError(Exception):
    pass


@dataclass
class Client:
    """What the server's front knows of a request's sender."""

    gone: threading.Event = field(default_factory=threading.Event)
    is_turned_away: bool = False  # there was no room for its body


class Gate:
    def __init__(self) -> None:
        self._line: list[Client] = []  # the first has its turn
        self._moved = threading.Condition()

    def enter(self, client: Client) -> None:
        with self._moved:
            if sum(not each.gone.is_set() for each in self._line[1:]) >= MOST_WAITING:
                raise BusyError
            self._line.append(client)
            while self._line[0] is not client and not client.gone.is_set():
                self._moved.wait(GLANCE)

    def leave(self, client: Client) -> None:
        with self._moved:
            self._line = [each for each in self._line if each is not client]
            self._moved.notify_all()


GATE = Gate()


@dataclass
class Turn:
    """One request's supervisor. Once through the gate, a request stays there until its reply is made."""

    client: Client
    has_entered: bool = False

    def heavy(self) -> None:
        if not self.has_entered:
            GATE.enter(self.client)
            self.has_entered = True
        self.checkpoint()

    def checkpoint(self) -> None:
        if self.client.gone.is_set():
            raise AbandonedError


def client_of(request: HttpRequest) -> Client:
    """Under WSGI nothing is known of it."""
    return getattr(request, "scope", {}).get(CLIENT) or Client()


class GateMiddleware:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        turn = Turn(client_of(request))
        try:
            with effort.supervised(turn):
                return self.get_response(request)
        finally:
            if turn.has_entered:
                give_back_memory()
                GATE.leave(turn.client)

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponseBase | None:
        client = client_of(request)
        if client.gone.is_set():
            return self.process_exception(request, AbandonedError())
        return self.process_exception(request, BusyError()) if client.is_turned_away else None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponseBase | None:
        if not isinstance(error, AbandonedError | BusyError):
            return None
        response = busy(request) if isinstance(error, BusyError) else HttpResponse(status=499)
        response._has_been_logged = True  # type: ignore[attr-defined]  # or Django would log it as a fault
        return response
