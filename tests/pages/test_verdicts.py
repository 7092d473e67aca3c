"""A verdict says what it takes for granted."""

import pytest

from tests.support import answer_of, headline_of

CALL = "/poker-math/pot-odds/?pot=60&call=20&hand=Ah5h"


@pytest.mark.parametrize(
    ("more", "is_random", "has_cards_to_buy"),
    [("&board=Kh9h4c2s", True, False), ("&board=Kh9h4c&versus=KsQd", False, True), ("&versus=KsQd", False, True)],
)
def test_equity_from_cards_names_a_random_opponent_and_the_cards_not_yet_paid_for(
    client, more, is_random, has_cards_to_buy
):
    said = answer_of(client.get(CALL + more))

    assert ("против случайной руки" in said, "платить ещё раз" in said) == (is_random, has_cards_to_buy)


def test_outs_are_not_called_clean_with_no_opponent_to_beat(client):
    alone, against = (client.get(f"/poker-math/outs/?hand=7h6h&board=Kh9h2c{more}") for more in ("", "&versus=KsQd"))

    assert "истых" not in answer_of(alone)
    assert "Флеш 9" in answer_of(alone)
    assert "Чистых аутов — 9" in answer_of(against)


def test_outs_typed_as_an_equity_get_a_question_whose_answers_work(client):
    asked = client.get("/poker-math/pot-odds/", {"pot": 60, "call": 20, "equity": "9 аутов"})

    assert "equity=9/47" in asked.text
    assert "equity=9/46" in asked.text
    assert headline_of(client.get("/poker-math/pot-odds/?pot=60&call=20&equity=9/46")) == "25 %"
