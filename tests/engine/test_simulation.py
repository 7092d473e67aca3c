import numpy as np
import pytest

from calculators.engine.holdem.answers.equity import equity, summarise
from calculators.engine.holdem.evaluator import TABLES, joined, read_boards, strengths_of
from calculators.engine.holdem.exact import preflop
from calculators.engine.holdem.lanes import LANES
from calculators.engine.holdem.sampling import samplers, simulation
from calculators.engine.holdem.sampling.compact import SCALE, compact_tables
from calculators.engine.holdem.sampling.dealer import deal_cards, deal_rest
from calculators.engine.holdem.sampling.shared_boards import CLASH, Pools, _evaluate, make_roster
from calculators.engine.holdem.sampling.simulation import ROUND, simulate
from calculators.engine.holdem.spots.spot import make_spot
from calculators.engine.winners import equity_of
from tests.support import spot_of

SAMPLES = 400


def assert_covers(tallies, exact):
    truth = np.array([player.equity for player in exact.players])
    errors = np.array([(equity_of(tally.seats) - truth) / tally.margin for tally in tallies])

    assert 0.90 <= (np.abs(errors) <= 1).mean(axis=0).min() <= 0.99  # the margin is that of the least certain seat
    assert np.abs(errors.mean(axis=0)).max() < 3.5 / 1.96 / len(tallies) ** 0.5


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

    assert exact.method == "exact"
    assert_covers([simulate(make_spot(*spot), ROUND, salt) for salt in range(SAMPLES)], exact)


def counted_by_holding(spot, monkeypatch):
    monkeypatch.setattr(preflop, "MAX_HOLDINGS", 30_000)
    monkeypatch.setattr(preflop, "MAX_COUNTED", 30_000)
    return summarise(preflop._by_holding(spot))


SHARING = [
    ("TT+,AK 77-99,AQs:0.3 JTs,KQs:0.6,66", "2c7d"),
    ("AA,KQs:0.2 JJ,AKs QJs,T9s:0.5 8s8h,8d8c,As5s 7s6s,7h6h:0.1,KdJd 5c5d,Ah4h", "2c"),
    ("KK+,AK KK+,AK:0.1 QQ+ QQ+,AKs", ""),  # crowded
    ("AA,72s:0.001 AA,K9s:0.002 AA,54s:0.001", "3c"),
    ("AsKs JJ+,AQs 55-77", ""),
]


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "dead"), SHARING)
def test_the_margin_holds_on_shared_boards(seats, dead, monkeypatch):
    spot = make_spot(*spot_of(seats, dead=dead))
    monkeypatch.setattr(simulation, "choose_sampler", samplers.SharedBoards)
    monkeypatch.setattr(samplers, "_boards_per_deal", lambda seats: 0.25)  # fewer than is best, which is quicker

    assert_covers([simulate(spot, ROUND, salt) for salt in range(SAMPLES // 2)], counted_by_holding(spot, monkeypatch))


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "dead"), [("15% 30%:0.5,8%", "2c7d"), ("20% random", "")])
def test_stopping_at_the_target_leaves_the_margin_honest(seats, dead):
    spot = spot_of(seats, dead=dead)

    assert_covers([simulate(make_spot(*spot), salt=salt) for salt in range(SAMPLES // 2)], equity(*spot))


@pytest.mark.slow
def test_the_margin_holds_when_one_dealing_serves_three_boards():
    spot = spot_of("AKs" + " random" * 5)
    known = make_spot(*spot_of("AsKs" + " random" * 5))

    assert_covers([simulate(known, 3 * ROUND, salt) for salt in range(SAMPLES // 2)], equity(*spot))


@pytest.mark.parametrize(("seats", "dead"), SHARING[:3])
def test_shared_boards_give_the_exact_ties_and_final_hands(seats, dead, monkeypatch):
    spot = make_spot(*spot_of(seats, dead=dead))
    monkeypatch.setattr(simulation, "choose_sampler", samplers.SharedBoards)
    sampled, exact = summarise(simulate(spot, 25 * ROUND)), counted_by_holding(spot, monkeypatch)

    assert [vars(each) for each in sampled.players] == [pytest.approx(vars(each), abs=0.001) for each in exact.players]
    assert sampled.final_hands == pytest.approx(exact.final_hands, abs=0.002)


def test_a_pool_holds_each_combos_strength_on_each_board():
    rng = np.random.default_rng(1)
    decks = [rng.permutation(52 if lane % 2 else [*range(0, 52, 4), 1, 6, 51]) for lane in range(LANES)]
    cards = np.array([deck[:5] for deck in decks], np.uint8).T.copy()
    roster = make_roster(np.arange(1326))
    _evaluate(roster, Pools(cards, *read_boards(TABLES.grow, cards), 1), 0)

    for board, found in zip(cards.T, roster.strengths.T, strict=True):
        hands = np.stack([roster.high, roster.low], axis=1)
        is_live = ~np.isin(hands, board).any(axis=1)
        assert (found[~is_live] == CLASH).all()
        assert (found[is_live] == strengths_of(joined(board, hands[is_live]))).all()


def test_the_compact_tables_keep_the_order_and_the_kinds():
    compact = compact_tables()
    order = np.argsort(TABLES.plain)
    before, after = (np.take_along_axis(each.plain, order, axis=1).astype(int) for each in (TABLES, compact))
    flushes = np.argsort(TABLES.flush)

    assert (np.sign(np.diff(after)) == np.sign(np.diff(before))).all()
    assert (np.sign(np.diff(compact.flush[flushes].astype(int))) == np.sign(np.diff(TABLES.flush[flushes]))).all()
    assert (compact.kinds[SCALE * after] == TABLES.kinds[before]).all()
    assert (compact.kinds[compact.flush] == TABLES.kinds[TABLES.flush]).all()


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
    assert found.method == "simulation"
    assert found.margin < 0.001


def test_ranges_are_dealt_until_the_margin_is_a_tenth_of_a_point():
    assert equity(*spot_of("15% 20% 25% 30%")).margin <= 0.001


@pytest.mark.parametrize("deal", [deal_rest, lambda counter, *arrays: deal_cards(counter, 5, *arrays)])
def test_the_rest_of_the_deck_is_dealt_evenly_and_without_repeats(deal):
    taken = np.tile(np.array([[30], [2], [51]], np.uint8), 49_000)
    cards = np.empty((9, 49_000), np.uint8)
    deal(7, taken, cards)
    ordered = np.sort(np.vstack([taken, cards]), axis=0)

    assert (ordered[1:] > ordered[:-1]).all()
    for row in cards:
        counts = np.delete(np.bincount(row, minlength=52), [30, 2, 51])
        assert ((counts - 1000) ** 2 / 1000).sum() < 90  # chi-squared with 48 degrees of freedom


@pytest.mark.parametrize(("text", "seats"), [("AA,72o:0.001", 5), ("random:0.0001,AA", 10), ("10%", 10), ("QQ+,AK", 6)])
def test_crowded_ranges_come_near_the_target_margin(text, seats):
    assert equity(*spot_of(" ".join([text] * seats))).margin < 0.0012
