"""The real server on loopback: its start, a bounded load of light and heavy pages, and the loss of a worker.

It reads /proc, so it needs Linux.
"""

import http.client
import os
import random
import signal
import socket
import subprocess
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlencode

from benchmarks.cases import WORST, special_cases
from benchmarks.measure import heading, ms, percentile, row

CLIENTS = 32
PHASE_SECONDS, MOST_REQUESTS = 15, 1000  # a client stops at whichever comes first
HEADERS = {"Accept-Encoding": "gzip", "HX-Request": "true", "Content-Type": "application/x-www-form-urlencoded"}
KINDS = ("light", "exact equity", "simulation")


@dataclass(frozen=True)
class Habit:
    mix: tuple[int, int, int]  # how often a client asks for each kind of page
    pause: float = 0  # its mean wait between requests, in seconds


BROWSING, HURRYING = Habit((7, 2, 1), pause=1), Habit((7, 2, 1))
SIMULATING, READING = Habit((0, 0, 1)), Habit((7, 2, 0), pause=0.25)


def _address(kind: str, rng: random.Random) -> str:
    """Fresh inputs each time, so that no cache answers."""
    cards = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
    rng.shuffle(cards)
    if kind == "simulation":
        return f"/holdem/equity/?p={''.join(cards[:2])}&p={rng.randint(5, 40)}%25&opponents=4"
    if kind == "exact equity":
        return f"/holdem/equity/?p={''.join(cards[:2])}&p={rng.randint(20, 60)}%25&board={''.join(cards[2:5])}"
    return rng.choice(
        [
            f"/poker-math/pot-odds/?pot={rng.randint(10, 900)}&call=10",
            f"/cards/draw/?deck={rng.randint(40, 99)}&wanted=4&drawn=7&hits=1",
            f"/loot/table/?table=A%3B{rng.randint(1, 999)}%0AB%3B10",
        ]
    )


@dataclass
class Results:
    times: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    errors: list[str] = field(default_factory=list)


def _ask(port: int, address: str, body: str | None = None, timeout: float = 30) -> int:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=timeout)
    try:
        connection.request("GET" if body is None else "POST", address, body, HEADERS)
        reply = connection.getresponse()
        reply.read()
        return reply.status
    finally:
        connection.close()


def _client(port: int, seed: str, habit: Habit, results: Results) -> None:
    rng, end = random.Random(seed), time.monotonic() + PHASE_SECONDS
    for _ in range(MOST_REQUESTS):
        time.sleep(rng.uniform(0, 2 * habit.pause))
        if (start := time.monotonic()) > end:
            return
        kind = rng.choices(KINDS, habit.mix)[0]
        try:
            status = _ask(port, _address(kind, rng))
        except (OSError, http.client.HTTPException) as error:
            results.errors.append(repr(error))
        else:
            if status == 200:
                results.times[kind].append(time.monotonic() - start)
            else:
                results.errors.append(str(status))


def _workers(master: int) -> list[int]:
    return [int(pid) for pid in Path(f"/proc/{master}/task/{master}/children").read_text().split()]


def _memory(master: int, measure: str = "VmRSS") -> str:
    """Of the largest worker, with the pages that it shares."""
    statuses = [Path(f"/proc/{pid}/status").read_text() for pid in _workers(master)]
    return f"{max(int(status.partition(f'{measure}:')[2].split()[0]) for status in statuses) / 1024:.0f} MB"


def _phase(name: str, port: int, master: int, habits: list[Habit], kill: bool = False) -> None:
    results = Results()
    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(_client, port, f"{name} {place}", habit, results) for place, habit in enumerate(habits)]
        if kill:
            time.sleep(PHASE_SECONDS / 3)
            os.kill(_workers(master)[0], signal.SIGKILL)
    for client in clients:
        client.result()
    spreads = [
        " / ".join(ms(percentile(results.times[kind], share)).removesuffix(" ms") for share in (0.5, 0.95, 0.99))
        for kind in KINDS
    ]
    row(name, sum(map(len, results.times.values())), len(results.errors), *spreads, _memory(master))


def _worst_inputs(port: int, master: int) -> None:
    cases = [case for case in special_cases() if case.budget == WORST] * 4
    with ThreadPoolExecutor(CLIENTS) as pool:
        statuses = pool.map(lambda case: _ask(port, f"/{case.page}/", urlencode(case.inputs, doseq=True)), cases)
    errors = sum(status != 200 for status in statuses)
    print(f"\nThen {len(cases)} of the worst accepted inputs, {CLIENTS} at a time: {errors} errors.")
    print(f"The most that a worker has held: {_memory(master, 'VmHWM')}.")


def run() -> None:
    command = [str(Path(sys.executable).with_name("rasklad"))]
    subprocess.run([*command, "--warm-up"], check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port, start = listener.getsockname()[1], time.monotonic()
        command += ["--bind", f"fd://{listener.fileno()}"]
        server = subprocess.Popen(
            command, pass_fds=[listener.fileno()], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
    with server:
        try:
            _ask(port, "/healthz", timeout=120)
            print(f"First reply {time.monotonic() - start:.1f} s after the start, with the kernels compiled.\n")
            print(f"{CLIENTS} clients, {PHASE_SECONDS} s a phase; times are the 50th / 95th / 99th percentile in ms.\n")
            heading("Phase", "Replies", "Errors", "Light", "Exact equity", "Simulation", "Largest worker")
            _phase("a request a second each", port, server.pid, [BROWSING] * CLIENTS)
            for number in 1, 2, 3:
                _phase(f"no pauses, {number}", port, server.pid, [HURRYING] * CLIENTS)
            _phase("28 ask only for simulations, without pause", port, server.pid, [SIMULATING] * 28 + [READING] * 4)
            _phase("a request a second each, one worker killed", port, server.pid, [BROWSING] * CLIENTS, kill=True)
            _worst_inputs(port, server.pid)
        finally:
            server.terminate()
