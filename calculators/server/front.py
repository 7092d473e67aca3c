"""The ASGI application: an event loop waits for the clients, and a few threads run Django.

A client that is slow to send or to read so holds no thread, and one that leaves is noticed at once. Django's own ASGI
handler would start a thread for each request, with no bound on them or on the bodies that it reads.
"""

import asyncio
import io
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from weakref import WeakValueDictionary

from django.core.handlers.asgi import ASGIHandler
from django.http import HttpResponseBase

from calculators.web.transport.bodies import LARGEST_BODY, LARGEST_LIGHT_BODY
from calculators.web.transport.gate import CLIENT, MOST_WAITING, Client

Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]
THREADS = MOST_WAITING + 8  # so that the line at the gate leaves threads for cheap requests
THREADS_PER_PATH = MOST_WAITING + 2  # the whole line, and one to refuse the rest; other pages don't wait behind a crowd
ROOM_FOR_BODIES = LARGEST_BODY + 4 * 2**20  # in all; a light one is taken regardless


class Front(ASGIHandler):
    def __init__(self, threads: int = THREADS) -> None:
        self.load_middleware(is_async=False)
        self._threads = ThreadPoolExecutor(threads)  # it starts none until it is used, which is after the fork
        self._held = 0
        self._shares: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self.handle(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})

    async def handle(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        client, body = Client(), bytearray()
        try:
            async for chunk in self._body(scope, receive, client):
                body += chunk
                self._held += len(chunk)
            if not client.gone.is_set():
                await self._answer(scope | {CLIENT: client}, body, receive, send)
        finally:
            client.gone.set()  # the server may have cancelled this task
            self._held -= len(body)

    async def _body(self, scope: dict[str, Any], receive: Receive, client: Client) -> AsyncIterator[bytes]:
        """One of no stated length, or too long, stays unread: Django refuses it by its headers."""
        stated = dict(scope["headers"]).get(b"content-length", b"")
        length = int(stated[:20]) if stated.isdigit() else 0
        has_more = 0 < length <= LARGEST_BODY
        while has_more:
            if length > LARGEST_LIGHT_BODY and self._held > ROOM_FOR_BODIES:
                client.is_turned_away = True
                return
            message = await receive()
            if message["type"] == "http.disconnect":
                client.gone.set()
            has_more = message.get("more_body", False)
            yield message.get("body", b"")

    async def _answer(self, scope: dict[str, Any], body: bytearray, receive: Receive, send: Send) -> None:
        watcher = asyncio.create_task(_notice_leaving(receive, scope[CLIENT]))
        try:
            async with self._shares.setdefault(scope["path"], asyncio.Semaphore(THREADS_PER_PATH)):
                loop = asyncio.get_running_loop()
                start, content = await loop.run_in_executor(self._threads, self._respond, scope, body)
        finally:
            watcher.cancel()
        await send(start)
        await send({"type": "http.response.body", "body": content})

    def _respond(self, scope: dict[str, Any], body: bytearray) -> tuple[dict[str, Any], bytes]:
        """Even a static file is small enough to be sent whole."""
        request, refusal = self.create_request(scope, io.BytesIO(body))
        response: Any = refusal if request is None else self.get_response(request)
        try:
            return _start_of(response), b"".join(response)
        finally:
            response.close()


async def _notice_leaving(receive: Receive, client: Client) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    client.gone.set()


def _start_of(response: HttpResponseBase) -> dict[str, Any]:
    headers = [(name.encode("ascii"), value.encode("latin-1")) for name, value in response.items()]
    return {"type": "http.response.start", "status": response.status_code, "headers": headers}
