"""The real server on loopback, and a client for it. It reads /proc, so it needs Linux."""

import http.client
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("rasklad"))
HEADERS = {"Accept-Encoding": "gzip", "HX-Request": "true"}


@dataclass(frozen=True)
class Reply:
    status: int
    seconds: float


@dataclass(frozen=True)
class Server:
    port: int
    master: int

    def connect(self, timeout: float = 60) -> http.client.HTTPConnection:
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=timeout)

    def ask(self, address: str, body: bytes | None = None, content_type: str = "", timeout: float = 60) -> Reply:
        connection, start = self.connect(timeout), time.monotonic()
        try:
            headers = HEADERS | ({"Content-Type": content_type} if body else {})
            connection.request("POST" if body else "GET", address, body, headers)
            reply = connection.getresponse()
            reply.read()
            return Reply(reply.status, time.monotonic() - start)
        finally:
            connection.close()

    @property
    def workers(self) -> list[int]:
        return [int(pid) for pid in Path(f"/proc/{self.master}/task/{self.master}/children").read_text().split()]

    def peak_megabytes(self) -> float:
        """The most that any worker has held, with the pages that it shares."""
        statuses = [Path(f"/proc/{pid}/status").read_text() for pid in self.workers]
        return max(int(status.partition("VmHWM:")[2].split()[0]) for status in statuses) / 1024


@contextmanager
def serving(workers: int) -> Iterator[Server]:
    with socket.create_server(("127.0.0.1", 0), backlog=2048) as listener:
        command = [COMMAND, f"--bind=fd://{listener.fileno()}", f"--workers={workers}", "--graceful-timeout=1"]
        process = subprocess.Popen(
            command, pass_fds=[listener.fileno()], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        server = Server(listener.getsockname()[1], process.pid)
    with process:
        try:
            server.ask("/healthz", timeout=600)
            yield server
        finally:
            process.terminate()
