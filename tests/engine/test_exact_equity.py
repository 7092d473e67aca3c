"""Each exact method against plain enumeration. Dead cards shrink the deck, so that enumeration stays quick."""

import random
from itertools import combinations

import numpy as np
import pytest

from calculators.engine.holdem.answers.equity import equity, summarise
from calculators.engine.holdem.combos import COMBO_INDEX, COMBOS, SWAPPED_COMBOS
from calculators.engine.holdem.exact import postflop, preflop
from calculators.engine.holdem.exact.preflop import MODELS, _by_holding, heads_up
from calculators.engine.holdem.exact.two_ranges import count_two_ranges
from calculators.engine.holdem.generate import against_random_entry, heads_up_entry
from calculators.engine.holdem.ranges.model import HAND_NAMES, RANDOM, Range
from calculators.engine.holdem.ranges.starting_hands import against_random
from calculators.engine.holdem.sampling.simulation import simulate
from calculators.engine.holdem.spots import spot as errors
from calculators.engine.holdem.spots.spot import make_spot
from calculators.engine.playing_cards.deck import DECK, SWAPPED_CARDS
from calculators.engine.winners import equity_of
from tests.engine.plain_poker import enumerate_deals, value
from tests.support import spot_of

DECKS = {
    "any": DECK,
    "paired": DECK[28:],
    "flush": DECK[::4] + DECK[41::2] + DECK[1:12:2],
    "straight": DECK[:20] + DECK[48:],
}


def random_spot(seed, deck, roles, board_size, live, decks=DECKS):
    """A role is k for a known hand, r for a range, w for a weighted one, and ? for a random hand."""
    rng = random.Random(f"{seed} {deck} {roles}")
    cards = rng.sample(decks[deck], board_size + 2 * roles.count("k") + live)
    dead = tuple(card for card in DECK if card not in cards)
    board = tuple(cards.pop() for _ in range(board_size))
    known = [Range.of_hand((cards.pop(), cards.pop())) for _ in range(roles.count("k"))]

    def some_range(weights):
        chosen = np.zeros(len(COMBOS))
        for hand in rng.sample(list(combinations(cards + list(board[:1]), 2)), 7):
            chosen[COMBO_INDEX[hand]] = rng.choice(weights)
        return Range(chosen)

    make = {"k": known.pop, "r": lambda: some_range([1]), "w": lambda: some_range([1, 0.3, 0.07]), "?": lambda: RANDOM}
    return [make[role]() for role in roles], board, dead


def assert_equals_enumeration(seats, board, dead, found=None, value=value):
    found = found or equity(seats, board, dead)
    players, deals, kinds, next_cards = enumerate_deals(seats, board, dead, value)
    exactly = {"rel": 1e-11, "abs": 0}

    assert (found.method, found.deals) == ("exact", deals)
    for player, expected in zip(found.players, players, strict=True):
        assert [player.win, player.tie, player.equity] == pytest.approx([float(each) for each in expected], **exactly)
        assert (player.win == 1, player.lose == 0) == (expected[0] == 1, expected[0] + expected[1] == 1)
    assert list(found.final_hands.values()) == pytest.approx([float(each) for each in kinds], **exactly)
    assert found.next_cards == pytest.approx({card: float(share) for card, share in next_cards.items()}, **exactly)


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("roles", "board_size", "live"),
    [
        ("kk", 0, 14), ("kkkk", 0, 12), ("kw", 0, 11), ("rwk", 0, 12),
        ("kk", 3, 14), ("kkkkk", 3, 9), ("rr", 3, 13), ("ww", 3, 13), ("wk", 4, 14), ("?w", 4, 10), ("??", 5, 9),
        ("kwr", 3, 11), ("wkkr", 4, 12), ("wrw", 4, 14), ("rwrw", 5, 16),
        ("k?", 3, 10), ("k??", 3, 7), ("k??", 4, 9), ("k???", 5, 8), ("?k??", 4, 7), ("kk???", 5, 8), ("w??", 5, 9),
    ],
)  # fmt: skip
@pytest.mark.slow
def test_exact_methods_equal_plain_enumeration(roles, board_size, live, deck, seed):
    assert_equals_enumeration(*random_spot(seed, deck, roles, board_size, live))


@pytest.mark.parametrize(
    ("seats", "board"),
    [("AA KQs:0.5", "Qs7s2s"), ("AKs 77", "7h7d2s"), ("AsKs JTs QdQc", "9s8s2d")],
)
def test_runouts_alike_by_suit_are_counted_once_and_rightly(seats, board):
    assert_equals_enumeration(*spot_of(seats, board))


@pytest.mark.parametrize("seats", ["AA,KQs:0.25 AKo:0.6,7h6h", "AsKd QQ+,AKs", "Td9d 9s8s,2c2d:0.1,AhTh"])
def test_the_heads_up_table_gives_what_counting_each_holding_does(seats):
    spot = errors.make_spot(*spot_of(seats))
    from_table, counted = equity(spot.seats), summarise(_by_holding(spot))

    assert from_table.deals == counted.deals
    assert [vars(each) for each in from_table.players] == [pytest.approx(vars(each)) for each in counted.players]
    assert from_table.final_hands == pytest.approx(counted.final_hands)


def assert_same(found, expected):
    closely = {"rel": 1e-10, "abs": 0}

    assert (found.deals, found.margin) == (expected.deals, None)
    assert [vars(each) for each in found.players] == [pytest.approx(vars(each), **closely) for each in expected.players]
    assert found.final_hands == pytest.approx(expected.final_hands, **closely)
    assert found.next_cards == pytest.approx(expected.next_cards, **closely)


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize(("roles", "live"), [("ww", 12), ("rw", 11), ("wk", 11), ("?w", 9)])
def test_two_ranges_before_the_flop_equal_plain_enumeration(roles, live, deck):
    spot = random_spot(0, deck, roles, 0, live)

    assert_equals_enumeration(*spot, summarise(count_two_ranges(make_spot(*spot))))


def test_two_wide_ranges_with_no_dead_cards_give_what_the_heads_up_table_does():
    spot = spot_of("80%:0.3,20%,AsKd:0.1 random")

    assert_same(summarise(count_two_ranges(make_spot(*spot))), equity(*spot))


@pytest.mark.parametrize(
    ("seats", "dead"),
    [
        ("AsKs random", "2c"),
        ("TT+,AK:0.3,65s 55,A5s:0.07,87,KhQh", "AsAh7s6d5c5s"),
        ("QQ+,AKs JJ+,AQ:0.5", "2c2d"),  # two pairs of suits are alike
        ("AsKs,72:0.000000001 AsQs,83:0.000000001", "2c"),
    ],
)
def test_two_ranges_with_dead_cards_give_what_counting_each_holding_does(seats, dead, monkeypatch):
    found = equity(*spot_of(seats, dead=dead))
    monkeypatch.setattr(preflop, "MAX_COUNTED", preflop.MAX_HOLDINGS)

    assert_same(found, summarise(_by_holding(make_spot(*spot_of(seats, dead=dead)))))


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize(
    ("roles", "board_size", "live"), [("wrw", 3, 12), ("rkww", 4, 13), ("wwrwk", 5, 16), ("w?r", 4, 10)]
)
def test_three_ranges_equal_plain_enumeration(roles, board_size, live, deck, monkeypatch):
    plans = postflop._plans
    monkeypatch.setattr(postflop, "_plans", lambda spot: [plan for plan in plans(spot) if len(plan.counted) == 3])

    assert_equals_enumeration(*random_spot(0, deck, roles, board_size, live))


@pytest.mark.parametrize(
    ("seats", "board"), [("15%:0.3,5% 15% 16%:0.123456,AA", "Qs7h2d"), ("12% Td9d 15% 10%", "QdJd2d")]
)
def test_three_ranges_on_a_flop_give_what_listing_one_of_them_does(seats, board, monkeypatch):
    found = equity(*spot_of(seats, board))
    monkeypatch.setattr(postflop, "BUDGET", 10**10)

    assert_same(found, equity(*spot_of(seats, board)))


def test_three_ranges_whose_weights_have_too_many_digits_are_simulated():
    assert equity(*spot_of("15%:0.123456789,5% 15% 15%", "Qs7h2d"), deals=1).method == "simulation"


def test_a_sample_of_the_heads_up_table_is_what_the_generator_makes():
    rng = random.Random(1)
    for _ in range(300):
        cell, rival = rng.randrange(169), rng.randrange(1326)
        assert heads_up()[cell, rival].tolist() == heads_up_entry(MODELS[cell], rival).tolist()


@pytest.mark.parametrize(("hand", "opponents"), [("76s", 3), ("KJo", 2)])
@pytest.mark.slow
def test_a_sample_of_the_exact_starting_hands_is_what_the_generator_makes(hand, opponents):
    cell = HAND_NAMES.index(hand)

    assert against_random()[0][opponents - 1, cell] == pytest.approx(against_random_entry(MODELS[cell], opponents)[0])


def test_the_two_tables_agree_on_every_hand_against_one_random_hand():
    won, tied = heads_up()[..., :2].sum(axis=1).T / (1225 * 1_712_304)

    assert against_random()[0][0, :, 0, :2] == pytest.approx(np.stack([won, tied], axis=1))


@pytest.mark.parametrize(("hand", "opponents"), [("AA", 9), ("T9s", 6), ("72o", 4), ("55", 3)])
def test_a_sample_of_the_starting_hands_agrees_with_a_fresh_simulation(hand, opponents):
    tally = simulate(errors.make_spot(*spot_of(hand + " random" * opponents)), 1_000_000)
    stored = equity_of(against_random()[0][opponents - 1, HAND_NAMES.index(hand)])

    assert equity_of(tally.seats)[:2] == pytest.approx(stored, abs=2 * tally.margin)


@pytest.mark.parametrize(
    ("seats", "board", "dead"),
    [
        ("AsKs QdJd 7c7h", "", "2s"),
        ("AhKh,QQ:0.5 99+,As2s", "", ""),
        ("AhKh TT+,AQs 22+,KsQs:0.3", "Qh7h2c", "3d"),
        ("AsKs random random", "QsJs2d", ""),
        ("15%,7h6h 20%:0.5,AsKd 22+ random", "", "2c"),
        ("AsKs AhKh 22+,Ad5d random random", "", "2c"),
        ("15% 30% random Td9d random", "Qh7h2c", ""),
    ],
)
def test_results_do_not_change_with_seat_order_or_a_swap_of_suits(seats, board, dead):
    seats, board, dead = spot_of(seats, board, dead)
    before = equity(seats, board, dead, deals=40_000).players
    for swap in 5, 14, 23:
        order = random.Random(swap).sample(range(len(seats)), len(seats))
        moved = [Range(seats[seat].weights[np.argsort(SWAPPED_COMBOS[swap])]) for seat in order]
        cards = (tuple(DECK[SWAPPED_CARDS[swap, card]] for card in each[::-1]) for each in (board, dead))
        after = equity(moved, *cards, deals=40_000).players

        assert [vars(each) for each in after] == [pytest.approx(vars(before[seat]), rel=1e-11) for seat in order]


@pytest.mark.parametrize(
    ("seats", "board", "dead", "error"),
    [
        ("AsQs QdJd", "QsJs2c", "", errors.RepeatedCardError),
        ("AsKs QdJd", "2c3c", "", errors.BoardSizeError),
        ("AsKs", "", "", errors.SeatCountError),
        ("random " * 11, "", "", errors.SeatCountError),
        ("AsAh AA", "Ad2c3c", "", errors.BlockedRangeError),
        ("AA AA AA", "", "", errors.ShortageError),
        ("Ax Ax Ax Ax Ax random random", "", "", errors.ShortageError),
        ("JJ+ " * 9, "", "", errors.ShortageError),
        ("As2c,As3d As4h,As5h", "", "", errors.NoLegalDealError),
        ("As2c,As3d As4h,As5h", "KdKc7h", "", errors.NoLegalDealError),
        ("As2c,As3d As4h,As5h" + " 30%" * 6, "KdKc7h", "", errors.NoLegalDealError),
        ("random " * 10, "", "".join(map(repr, DECK[:28])), errors.TooManyDeadError),
    ],
)
def test_impossible_spots_are_refused(seats, board, dead, error):
    with pytest.raises(error):
        equity(*spot_of(seats, board, dead))


@pytest.mark.parametrize(
    ("seats", "board", "equities"),
    [
        ("AsKs" + " random" * 9, "QsJsTs", [1] + [0] * 9),
        ("random random AsKs random random", "QsJsTs2d", [0, 0, 1, 0, 0]),
        ("2c3d" + " random" * 4, "AsKsQsJsTs", [0.2] * 5),
    ],
)
def test_a_foregone_result_is_exact_at_any_table(seats, board, equities):
    found = equity(*spot_of(seats, board))
    sampled = summarise(simulate(make_spot(*spot_of(seats, board))))

    assert (found.method, [player.equity for player in found.players]) == ("exact", equities)
    assert found.next_cards == pytest.approx(sampled.next_cards)
    assert found.final_hands == pytest.approx(sampled.final_hands, abs=0.002)


def test_the_nuts_that_can_be_tied_are_not_foregone():
    assert equity(*spot_of("AsKd" + " random" * 5, "QhJcTs2d3h")).method == "simulation"
