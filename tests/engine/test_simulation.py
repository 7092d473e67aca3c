from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from calculators.engine.holdem.answers.equity import equity, summarise
from calculators.engine.holdem.sampling import simulation
from calculators.engine.holdem.sampling.dealer import deal_rest
from calculators.engine.holdem.sampling.simulation import ROUND, simulate
from calculators.engine.holdem.spots.spot import make_spot
from calculators.engine.winners import equity_of
from tests.support import spot_of

SAMPLES = 400


@pytest.mark.parametrize(
    ("seats", "board", "dead"),
    [
        ("AsKs random", "", ""),
        ("AsKs random random random", "QsJs2d", ""),
        ("AA,KK KK,QQ QQ,AA", "2c5d7h9sJc", ""),  # dealing seat by seat with no weights is far off here
        ("AA,AKs:0.2 KK+,AK:0.05 AA,AKo,76s:0.01 AK", "Kc7d2h9s3c", ""),
        ("AA QQ AKo", "", "AsTs"),
        ("AA,72s:0.001 AA,K9s:0.002 AA,54s:0.001 AA,33:0.003", "Kc7d2h9s3c", ""),  # two must hold what they seldom do
        ("AA,KK:0.01,T8s:0.0001 AA,KK:0.02,QQ:0.0001 AA,AKs:0.01,QQ:0.00001 AA,99:0.000001", "Kc7d2h9s3c", ""),
        ("AKs,QJs:0.3 AQs,JTs KQs,T8s:0.1 ATs,KJs:0.5 AJ,QQ:0.2 KQ,AT,88", "6c7d2h4s4c", ""),  # two teams of seats
    ],
)
@pytest.mark.slow
def test_the_margin_holds_as_often_as_it_claims(seats, board, dead):
    spot = spot_of(seats, board, dead)
    exact = equity(*spot)
    truth = np.array([player.equity for player in exact.players])
    tallies = [simulate(make_spot(*spot), ROUND, salt) for salt in range(SAMPLES)]
    errors = np.array([(equity_of(tally.seats) - truth) / tally.margin for tally in tallies])

    assert exact.method == "exact"
    assert 0.90 <= (np.abs(errors) <= 1).mean(axis=0).min() <= 0.99  # the margin is that of the least certain seat
    assert np.abs(errors.mean(axis=0)).max() < 3.5 / 1.96 / SAMPLES**0.5


def test_final_hands_and_next_cards_agree_with_the_exact_ones():
    spot = spot_of("Td9d,AhQh 22+,AsJs random", "Qd7d2c8h")
    exact, sampled = equity(*spot), summarise(simulate(make_spot(*spot), 25 * ROUND))

    assert exact.method == "exact"
    assert sampled.final_hands == pytest.approx(exact.final_hands, abs=0.002)
    assert sampled.next_cards == pytest.approx(exact.next_cards, abs=0.015)


def test_a_spot_always_gets_the_same_sample():
    spot = spot_of("AsKs" + " random" * 5, dead="2c")
    found = equity(*spot)

    assert found == equity(*spot)
    assert (found.method, found.deals) == ("simulation", 1_000_000)
    assert found.margin < 0.001


def test_ranges_are_dealt_until_the_margin_is_a_tenth_of_a_point():
    assert equity(*spot_of("15% 20% 25% 30%")).margin <= 0.001


def test_the_rest_of_the_deck_is_dealt_evenly_and_without_repeats():
    taken = np.tile(np.array([[30], [2], [51]], np.uint8), 49_000)
    cards = np.empty((9, 49_000), np.uint8)
    deal_rest(7, taken, cards)
    ordered = np.sort(np.vstack([taken, cards]), axis=0)

    assert (ordered[1:] > ordered[:-1]).all()
    for row in cards:
        counts = np.delete(np.bincount(row, minlength=52), [30, 2, 51])
        assert ((counts - 1000) ** 2 / 1000).sum() < 90  # chi-squared with 48 degrees of freedom


def test_simulations_in_threads_take_turns(monkeypatch):
    spots = [make_spot(*spot_of(f"AsKs {share}% random random")) for share in (10, 20, 30, 40)]
    alone = [summarise(simulate(spot, 8 * ROUND)) for spot in spots]
    play, running, crowds = simulation.play, [], []

    def watched(*arguments):
        running.append(None)
        found = play(*arguments)
        crowds.append(len(running))
        running.pop()
        return found

    monkeypatch.setattr(simulation, "play", watched)
    with ThreadPoolExecutor(len(spots)) as pool:
        together = [summarise(tally) for tally in pool.map(simulate, spots, [8 * ROUND] * len(spots))]

    assert together == alone
    assert set(crowds) == {1}


@pytest.mark.parametrize(("text", "seats"), [("AA,72o:0.001", 5), ("random:0.0001,AA", 10), ("10%", 10), ("QQ+,AK", 6)])
def test_crowded_ranges_come_near_the_target_margin(text, seats):
    assert equity(*spot_of(" ".join([text] * seats))).margin < 0.0012
