import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from fractions import Fraction

import pytest

from calculators.engine import effort
from calculators.engine.caches import forget_results
from calculators.engine.holdem.answers.equity import equity
from calculators.engine.loot.drop import Drops
from calculators.web.core.registry import calculators
from calculators.web.transport import gate
from calculators.web.transport.busy import BusyError
from calculators.web.transport.gate import AbandonedError, Client, Gate, Turn
from tests.support import HTMX, call_tool, spot_of, text_of

HEAVY = "holdem/equity/?p=AsKs&p=15%25&opponents=4"


def until(condition):
    for _ in range(2000):
        if condition():
            return
        time.sleep(0.005)
    pytest.fail("It never happened.")


@contextmanager
def line_of(count, own):
    """One client through the gate, and so many waiting behind it. Yields them all, and those let in so far."""
    clients, entered = [Client() for _ in range(count + 1)], []

    def wait(place):
        own.enter(clients[place])
        entered.append(place)

    with ThreadPoolExecutor(len(clients)) as pool:
        try:
            for place in range(len(clients)):
                pool.submit(wait, place)
                until(lambda: len(own._line) > place)  # noqa: B023
            yield clients, entered
        finally:
            for client in clients:
                client.gone.set()


@pytest.fixture
def full_gate(monkeypatch):
    monkeypatch.setattr(gate, "GATE", Gate())
    forget_results()
    with line_of(gate.MOST_WAITING, gate.GATE):
        yield


def test_one_runs_and_the_rest_follow_in_order():
    own = Gate()
    with line_of(3, own) as (clients, entered):
        for place, client in enumerate(clients):
            until(lambda: len(entered) > place)  # noqa: B023
            assert entered == list(range(place + 1))
            own.leave(client)


def test_a_client_that_has_gone_frees_its_place():
    own = Gate()
    with line_of(gate.MOST_WAITING, own) as (clients, entered):
        late = Client()
        late.gone.set()  # so that it doesn't wait once it is let into the line
        with pytest.raises(BusyError):
            own.enter(late)
        clients[3].gone.set()
        own.enter(late)
        until(lambda: entered == [0, 3])


def test_a_simulation_stops_when_its_client_goes():
    class Leaving(Turn):
        checkpoints = 0

        def heavy(self):
            pass

        def checkpoint(self):
            self.checkpoints += 1
            if self.checkpoints == 2:
                self.client.gone.set()
            super().checkpoint()

    with effort.supervised(Leaving(Client())), pytest.raises(AbandonedError):
        equity(*spot_of("TT+,AK " * 9))


@pytest.mark.usefixtures("full_gate")
class TestWhenTheGateIsFull:
    @pytest.mark.parametrize(
        "address",
        [
            f"/api/{HEAVY}",
            f"/{HEAVY}",
            f"/embed/{HEAVY}",
            "/preview/cards/draw/",
            "/poker-math/push-fold/?stack=11",
            "/loot/table/?table=" + "A;1%0A" * 600,
            "/loot/table/?z=1abc",
            "/loot/table/?table=" + "A;1%0A" * 100,
            "/loot/banner/?base=1&hard=90&featured=0.12&no_guarantee=1",
            "/loot/drop/?chance=1&tries=25000&copies=1000&pity=30",
            "/cards/draw/?deck=20000&wanted=9000&drawn=9000&hits=5",
            "/poker-math/icm/?prize=1&stack=" + "17+" * 60,
        ],
        ids=lambda address: address[:32],
    )
    def test_heavy_work_gets_503(self, client, address):
        reply = client.get(address)

        assert (reply.status_code, reply["Retry-After"], reply["Cache-Control"]) == (503, "2", "no-store")

    def test_so_does_a_file(self, client, tmp_path):
        (tmp_path / "loot.csv").write_text("A;1")
        with (tmp_path / "loot.csv").open() as file:
            assert client.post("/api/loot/table/", {"file": file}).json()["codes"] == {"__all__": ["busy"]}

    def test_the_engine_catches_what_the_text_does_not_show(self, client, monkeypatch):
        monkeypatch.setattr(calculators()["holdem/equity"], "looks_heavy", lambda *_: False)

        assert client.get(f"/{HEAVY}", headers=HTMX).status_code == 503

    def test_a_page_says_so_and_tries_again(self, client):
        reply = client.get(f"/{HEAVY}")

        assert "Страница обновится сама" in text_of(reply)
        assert reply["Refresh"] == "2"

    def test_an_embed_may_show_that_page(self, client):
        reply = client.get(f"/embed/{HEAVY}")

        assert "frame-ancestors" not in reply["Content-Security-Policy"]
        assert "X-Frame-Options" not in reply

    def test_a_posted_form_is_not_dropped_by_a_refresh(self, client):
        assert "Refresh" not in client.post("/poker-math/push-fold/", {"stack": 13})

    def test_an_agent_is_told(self, client):
        found = call_tool(client, "calculate", page="poker-math/push-fold", inputs={"stack": 12})

        assert found["codes"] == {"__all__": ["busy"]}

    @pytest.mark.parametrize("page", sorted(set(calculators()) - {"poker-math/push-fold", "holdem/shove"}))
    def test_the_examples_are_still_answered_except_by_the_solvers(self, client, page):
        assert client.get(f"/api/{page}/", calculators()[page].example_inputs()).status_code == 200


def test_the_gate_is_left_after_a_crash(client, monkeypatch):
    monkeypatch.setattr(calculators()["holdem/equity"], "compute", lambda self: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        client.get(f"/{HEAVY}")

    assert gate.GATE._line == []


def test_a_request_that_waits_for_its_turn_holds_nothing_that_the_one_in_the_gate_needs(monkeypatch):
    monkeypatch.setattr(gate, "GATE", Gate())
    first, second = Turn(Client()), Turn(Client())

    def work(turn):
        with effort.supervised(turn):
            return Drops(Fraction(1, 100), 200, 90).at_least(9000)

    first.heavy()
    with ThreadPoolExecutor(2) as pool:
        pool.submit(work, second)
        until(lambda: len(gate.GATE._line) == 2)
        try:
            until(pool.submit(work, first).done)
        finally:
            second.client.gone.set()
