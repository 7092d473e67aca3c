import pytest

from calculators.engine.holdem.sampling.simulation import TooTightError
from calculators.holdem.views import two_card_page
from tests.support import HTMX, text_of

SPOT = "holdem/equity/?p=AsKs&p=QdJd&board=QsJsTc"
WORDS = "These ranges overlap so much"


@pytest.fixture(autouse=True)
def failing_slow_part(monkeypatch):
    def fail(*arguments):
        raise TooTightError

    monkeypatch.setattr(two_card_page, "equity_by_street", fail)


def test_json_refuses_as_for_any_engine_error(client):
    reply = client.get(f"/en/api/{SPOT}&more=1")

    assert (reply.status_code, reply.json()["codes"]) == (422, {"p": ["impossible"]})
    assert client.get(f"/en/api/{SPOT}").status_code == 200


@pytest.mark.parametrize(("more", "headers"), [("1", {}), ("1", HTMX), ("only", HTMX), ("1&download=1", {})])
def test_the_page_words_it(client, more, headers):
    reply = client.get(f"/en/{SPOT}&more={more}", headers=headers)

    assert reply.status_code == 200
    assert WORDS in text_of(reply)
