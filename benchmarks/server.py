"""Two workers under a bounded mix of light and heavy pages, and the loss of one of them."""

import http.client
import os
import random
import signal
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from benchmarks.measure import heading, ms, percentile, row
from benchmarks.serving import Server, serving

CLIENTS = 32
PHASE_SECONDS, MOST_REQUESTS = 15, 1000  # a client stops at whichever comes first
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
    refusals: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


def _client(server: Server, seed: str, habit: Habit, results: Results) -> None:
    rng, end = random.Random(seed), time.monotonic() + PHASE_SECONDS
    for _ in range(MOST_REQUESTS):
        time.sleep(rng.uniform(0, 2 * habit.pause))
        if (start := time.monotonic()) > end:
            return
        kind = rng.choices(KINDS, habit.mix)[0]
        try:
            status = server.ask(_address(kind, rng)).status
        except (OSError, http.client.HTTPException) as error:
            results.errors.append(repr(error))
        else:
            if status == 200:
                results.times[kind].append(time.monotonic() - start)
            elif status == 503:
                results.refusals.append(kind)
                time.sleep(2)
            else:
                results.errors.append(str(status))


def _phase(name: str, server: Server, habits: list[Habit], kill: bool = False) -> None:
    results = Results()
    with ThreadPoolExecutor(CLIENTS) as pool:
        clients = [
            pool.submit(_client, server, f"{name} {place}", habit, results) for place, habit in enumerate(habits)
        ]
        if kill:
            time.sleep(PHASE_SECONDS / 3)
            os.kill(server.workers[0], signal.SIGKILL)
    for client in clients:
        client.result()
    spreads = [
        " / ".join(ms(percentile(results.times[kind], share)).removesuffix(" ms") for share in (0.5, 0.95, 0.99))
        for kind in KINDS
    ]
    row(name, sum(map(len, results.times.values())), len(results.refusals), len(results.errors), *spreads)


def run() -> None:
    with serving(workers=2) as server:
        print(f"{CLIENTS} clients, {PHASE_SECONDS} s a phase; times are the 50th / 95th / 99th percentile in ms.\n")
        heading("Phase", "Answers", "Told to retry", "Errors", "Light", "Exact equity", "Simulation")
        _phase("a request a second each", server, [BROWSING] * CLIENTS)
        _phase("no pauses", server, [HURRYING] * CLIENTS)
        _phase("28 ask only for simulations, without pause", server, [SIMULATING] * 28 + [READING] * 4)
        _phase("a request a second each, one worker killed", server, [BROWSING] * CLIENTS, kill=True)
