"""The ASGI front with clients that are slow, that leave, or that send too much."""

import asyncio
import socket
import threading
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from calculators.engine import effort
from calculators.server import front
from calculators.web.core.registry import calculators
from calculators.web.transport.gate import AbandonedError

FORM = {"Content-Type": "application/x-www-form-urlencoded"}


@pytest.fixture
def connection(site):
    with closing(HTTPConnection(urlsplit(site).netloc, timeout=60)) as opened:
        yield opened


def ask(connection, *request, **options):
    connection.request(*request, **options)
    reply = connection.getresponse()
    return reply.status, reply.read()


def test_half_sent_requests_hold_no_thread(connection):
    halves = b"GET / HTTP/1.1\r\nHo", b"POST /loot/table/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\nt"
    with ExitStack() as held:
        for place in range(10 * front.THREADS):
            held.enter_context(socket.create_connection((connection.host, connection.port))).sendall(halves[place % 2])

        assert ask(connection, "GET", "/healthz") == (200, b"ok\n")


def test_a_long_body_arrives_whole_and_the_connection_goes_on(connection):
    status, content = ask(connection, "POST", "/api/poker-math/pot-odds/", f"x={'y' * 10**6}&pot=30&call=10", FORM)

    assert (status, b'"required": 0.25' in content) == (200, True)
    assert ask(connection, "HEAD", "/healthz") == (200, b"")


def test_bodies_that_are_not_read(connection):
    assert ask(connection, "POST", "/api/loot/table/", headers={"Content-Length": str(10**9)})[0] == 413
    connection.close()
    assert ask(connection, "POST", "/api/loot/table/", iter([b"table=A;1"]), FORM)[0] == 411


def test_a_websocket_is_declined(connection):
    asks = {
        "Upgrade": "websocket",
        "Connection": "Upgrade",
        "Sec-WebSocket-Key": "A" * 22 + "==",
        "Sec-WebSocket-Version": "13",
    }

    assert ask(connection, "GET", "/", headers=asks)[0] == 403


def scope_of(path, length=0):
    headers = [
        (b"host", b"localhost"),
        (b"content-length", b"%d" % length),
        (b"content-type", FORM["Content-Type"].encode()),
    ]
    return {
        "type": "http",
        "method": "POST" if length else "GET",
        "path": path,
        "query_string": b"",
        "headers": headers,
    }


async def exchange(application, scope, incoming):
    sent = []

    async def send(message):
        sent.append(message)

    await application(scope, incoming.get, send)
    return sent[0]["status"] if sent else None


def test_work_is_called_off_when_its_client_leaves(monkeypatch):
    started, outcomes = threading.Event(), []

    def endless(self):
        started.set()
        try:
            for _ in range(6000):
                effort.checkpoint()
                threading.Event().wait(0.005)
        except AbandonedError:
            outcomes.append("called off")
            raise

    async def leave_midway():
        incoming = asyncio.Queue()
        request = asyncio.create_task(exchange(front.Front(), scope_of("/cards/draw/"), incoming))
        await asyncio.to_thread(started.wait, 30)
        incoming.put_nowait({"type": "http.disconnect"})
        return await request

    monkeypatch.setattr(calculators()["cards/draw"], "compute", endless)

    assert (asyncio.run(leave_midway()), outcomes) == (499, ["called off"])


def test_a_crowd_on_one_page_leaves_threads_for_the_others(monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(calculators()["cards/draw"], "compute", lambda self: release.wait(30) and None)

    async def ask_behind_a_crowd():
        application = front.Front()
        paths = ["/api/cards/draw/"] * 3 * front.THREADS + ["/healthz"]
        *crowd, last = (asyncio.create_task(exchange(application, scope_of(path), asyncio.Queue())) for path in paths)
        status, answered_before = await last, sum(each.done() for each in crowd)
        release.set()
        await asyncio.wait(crowd)
        return status, answered_before

    assert asyncio.run(ask_behind_a_crowd()) == (200, 0)


def test_bodies_share_a_bounded_room(monkeypatch):
    monkeypatch.setattr(front, "ROOM_FOR_BODIES", 50_000)
    application, form = front.Front(), b"pot=30&call=10&x="

    async def post(length, sent):
        incoming = asyncio.Queue()
        incoming.put_nowait({"type": "http.request", "body": form.ljust(sent - 1, b"y"), "more_body": True})
        incoming.put_nowait({"type": "http.request", "body": b"y", "more_body": sent < length})
        request = asyncio.create_task(exchange(application, scope_of("/api/poker-math/pot-odds/", length), incoming))
        await asyncio.sleep(0)
        return request, incoming

    async def statuses():
        stalled, to_stalled = await post(100_000, 45_000)
        meanwhile = [await (await post(length, length))[0] for length in (40_000, 100)]
        to_stalled.put_nowait({"type": "http.disconnect"})
        return [*meanwhile, await stalled, await (await post(40_000, 40_000))[0]]

    assert asyncio.run(statuses()) == [503, 200, None, 200]
