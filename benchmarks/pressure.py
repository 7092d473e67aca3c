"""One worker under pressure: fast typing, a crowd of heavy requests, slow clients, and the worst inputs at once."""

import socket
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from statistics import median
from urllib.parse import urlencode

from benchmarks.cases import WORST, Case, special_cases
from benchmarks.measure import heading, ms, row
from benchmarks.requests import encoded
from benchmarks.serving import HEADERS, Reply, Server, serving
from calculators.engine.playing_cards.deck import DECK

KEYSTROKES, BETWEEN_KEYS = 20, 0.1
CROWD, CROWD_SECONDS = 100, 8
HALF_SENT = 200
LIGHT = ("/healthz", "/poker-math/pot-odds/?pot=50&call=10")
LIGHT_BUDGET, MEMORY_BUDGET = 0.25, 300
HALVES = (
    b"GET /healthz HTTP/1.1\r\nHost: local",
    b"POST /loot/table/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 5000\r\n\r\ntable=",
)


def _nine_tight_ranges(variant: int) -> str:
    """With dead cards that no range holds, so that each variant costs the same and no cache answers it."""
    dead = f"{DECK[variant % 16]!r}{DECK[16 + variant // 16 % 16]!r}"
    return "/holdem/equity/?" + urlencode({"p": ["TT+,AK"] * 9, "dead": dead}, doseq=True)


def _largest_draw(variant: int) -> str:
    """Its work is in Python's integers, so it holds the interpreter, and only the engine can tell that it is heavy."""
    return f"/cards/draw/?deck=20000&wanted=10000&drawn={9000 + variant}&hits=4500"


def _report(name: str, measured: str, budget: str, is_met: bool) -> None:
    row(name, measured, budget + " **missed**" * (not is_met))


def _typing(server: Server) -> None:
    """Each keystroke drops the request before it, as the page does."""
    alone = median(server.ask(_nine_tight_ranges(variant)).seconds for variant in range(3))
    for key in range(KEYSTROKES - 1):
        with closing(server.connect()) as connection:
            connection.request("GET", _nine_tight_ranges(3 + key), headers=HEADERS)
            time.sleep(BETWEEN_KEYS)
    last = server.ask(_nine_tight_ranges(3 + KEYSTROKES))
    measured = f"{ms(last.seconds)}, against {ms(alone)} alone"
    _report(
        f"The answer after {KEYSTROKES} keystrokes on nine tight ranges",
        measured,
        "twice its own",
        last.status == 200 and last.seconds <= 2 * alone,
    )


def _light_meanwhile(name: str, server: Server, goes_on: Callable[[], bool]) -> None:
    replies = []
    while goes_on():
        replies += [server.ask(address) for address in LIGHT]
        time.sleep(0.02)
    times = [reply.seconds for reply in replies]
    is_met = max(times) <= LIGHT_BUDGET and all(reply.status == 200 for reply in replies)
    _report(f"Light pages {name}", f"median {ms(median(times))}, slowest {ms(max(times))}", ms(LIGHT_BUDGET), is_met)


def _crowd(server: Server, name: str, address: Callable[[int], str]) -> None:
    """Each client asks once, and then again after the advised wait for as long as the time lasts."""
    end = time.monotonic() + CROWD_SECONDS

    def client(place: int) -> list[Reply]:
        replies = [server.ask(address(30 + place))]
        while time.monotonic() + 2 < end:
            time.sleep(2 + place / CROWD)
            replies.append(server.ask(address(30 + place + CROWD * len(replies))))
        return replies

    with ThreadPoolExecutor(CROWD) as pool:
        clients = [pool.submit(client, place) for place in range(CROWD)]
        _light_meanwhile(name, server, lambda: not all(each.done() for each in clients))
    replies = [reply for each in clients for reply in each.result()]
    statuses, refusals = (
        Counter(reply.status for reply in replies),
        [each.seconds for each in replies if each.status == 503],
    )
    measured = f"{statuses[200]} answered; {statuses[503]} got 503, the slowest in {ms(max(refusals, default=0))}"
    _report("The heavy requests themselves", measured, "no other status", statuses.keys() <= {200, 503})


def _slow_clients(server: Server) -> None:
    with ExitStack() as held:
        for place in range(HALF_SENT):
            held.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(HALVES[place % 2])
        end = time.monotonic() + 3
        _light_meanwhile(f"beside {HALF_SENT} half-sent requests", server, lambda: time.monotonic() < end)


def _until_let_in(server: Server, case: Case) -> int:
    body, content_type = encoded(case)
    for _ in range(300):
        try:
            if (status := server.ask(f"/{case.page}/", body, content_type).status) != 503:
                return status
        except ConnectionError:  # turned away while it was still sending a large body
            pass
        time.sleep(2)
    return 503


def _worst_inputs(server: Server) -> None:
    cases = [case for case in special_cases() if case.budget == WORST]
    banners = [Case("loot/banner", "", {"base": "1", "hard": "90", "featured": "0.12", "no_guarantee": "1"})] * 16
    with ThreadPoolExecutor(16) as pool:
        statuses = set(pool.map(lambda case: _until_let_in(server, case), banners + cases))
    peak = server.peak_megabytes()
    name = f"The worker's peak after 16 long banners and the {len(cases)} worst inputs, 16 at a time"
    _report(name, f"{peak:.0f} MB", f"{MEMORY_BUDGET} MB", peak <= MEMORY_BUDGET and statuses == {200})


def run() -> None:
    with serving(workers=1) as server:
        heading("On one worker", "Measured", "Budget")
        row("Memory when idle", f"{server.peak_megabytes():.0f} MB", "")
        _typing(server)
        _crowd(server, f"beside {CROWD} simulations that come at once and retry", _nine_tight_ranges)
        _crowd(server, f"beside {CROWD} of the largest draws", _largest_draw)
        _slow_clients(server)
        _worst_inputs(server)
