import pytest

PAGE = "/en/poker-math/push-fold/"


@pytest.mark.parametrize(("hand", "verdict"), [("A2o", "call a push"), ("76s", "fold to a push")])
def test_a_hand_gets_a_verdict_for_calling_whatever_the_calling_range(client, hand, verdict):
    assert f"In the big blind, {verdict}." in client.get(PAGE, {"stack": 10, "hand": hand, "range": "AA"}).text


def test_a_mixed_call_is_said_to_be_mixed(client):
    gains = client.get("/api/poker-math/push-fold/?stack=10").json()["result"]["call_gains"]

    page = client.get(PAGE, {"stack": 10, "hand": next(name for name in gains if not gains[name])}).text

    assert "a call and a fold are worth the same" in page
    assert "and calls with it" in page


def test_typed_figures_get_no_verdict_for_calling(client):
    inputs = {"stack": 10, "fold_chance": 60, "equity": 40, "hand": "AA", "range": "KK", "use": "typed"}

    page = client.get(PAGE, inputs).text

    assert "In the big blind" not in page
    assert "EV of a push against Nash" in page


def test_the_grid_of_pushes_follows_a_calling_range(client):
    page = client.get(PAGE, {"stack": 10, "hand": "AA", "range": "KK"}).text

    assert "EV of a push against the range" in page
    assert "32o <small>+1.5<" in page  # the blinds, less a call by kings 6 times in 1,225


def test_the_chart_is_the_slow_part_and_follows_the_ante(client):
    page = client.get(PAGE, {"stack": 10, "more": 1}).text
    with_ante = client.get("/api/poker-math/push-fold/?stack=10&ante=0.125&more=1").json()["result"]

    assert "20+" not in client.get(PAGE, {"stack": 10}).text
    assert "AA <small>20+<" in page
    assert "<b>63s</b>: a fold between 2.3 and 5.1 bb" in page
    assert with_ante["call_chart"]["deepest"]["K2o"] > 8.1
