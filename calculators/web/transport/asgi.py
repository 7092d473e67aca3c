"""One request and one whole reply between Django and an ASGI application."""

import asyncio
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

from django.http import HttpRequest, HttpResponse

Message = MutableMapping[str, Any]


async def exchange(application: Callable[..., Awaitable[None]], request: HttpRequest, body: bytes) -> HttpResponse:
    incoming: asyncio.Queue[Message] = asyncio.Queue()  # once it is empty, the client seems to stay connected
    incoming.put_nowait({"type": "http.request", "body": body})
    response = HttpResponse()
    del response["Content-Type"]

    async def send(message: Message) -> None:
        response.status_code = message.get("status", response.status_code)
        for name, value in message.get("headers", ()):
            response[name.decode("latin-1")] = value.decode("latin-1")
        response.write(message.get("body", b""))

    headers = [(name.lower().encode("latin-1"), value.encode("latin-1")) for name, value in request.headers.items()]
    scope = {"type": "http", "method": request.method, "path": request.path, "query_string": b"", "headers": headers}
    await application(scope, incoming.get, send)
    return response
