"""Hold'em's methods under short deck's two sets of rules, each beside a plain enumeration."""

import random
from fractions import Fraction
from typing import NamedTuple

import numpy as np
import pytest

from calculators.engine.holdem.answers.analysis import analyse, equity_by_street
from calculators.engine.holdem.answers.equity import equity, summarise
from calculators.engine.holdem.answers.outs import find_outs
from calculators.engine.holdem.combos import COMBOS, SWAPPED_COMBOS
from calculators.engine.holdem.evaluator import strengths_of, tables_for
from calculators.engine.holdem.exact import postflop, preflop
from calculators.engine.holdem.exact.two_ranges import count_two_ranges
from calculators.engine.holdem.generate import short_deck_entry
from calculators.engine.holdem.ranges.model import HAND_NAMES, RANDOM, Range
from calculators.engine.holdem.ranges.parser import AbsentHandsError, parse_range
from calculators.engine.holdem.ranges.starting_hands import ranking, short_deck_equities
from calculators.engine.holdem.ranges.writer import write_range
from calculators.engine.holdem.sampling import samplers, simulation
from calculators.engine.holdem.sampling.simulation import ROUND, simulate
from calculators.engine.holdem.spots.spot import TooManyDeadError, make_spot
from calculators.engine.playing_cards.deck import DECK, SWAPPED_CARDS, write_cards
from calculators.engine.playing_cards.notation import parse_cards
from calculators.engine.playing_cards.ranking import SHORT_DECK, SHORT_DECK_TRIPS_HIGH, AbsentCardError, Kind, Rules
from tests.engine.plain_short_deck import LOW_CARDS, STRAIGHT_HIGH, TRIPS_HIGH, valuer
from tests.engine.test_exact_equity import assert_equals_enumeration, random_spot
from tests.engine.test_simulation import assert_covers


class Game(NamedTuple):
    rules: Rules
    order: list[str]
    value: object


GAMES = {
    "straight high": Game(SHORT_DECK, STRAIGHT_HIGH, valuer(STRAIGHT_HIGH)),
    "trips high": Game(SHORT_DECK_TRIPS_HIGH, TRIPS_HIGH, valuer(TRIPS_HIGH)),
}
DECKS = {
    "any": DECK[16:],
    "low straights": DECK[16:36] + DECK[48:],
    "flushes and full houses": tuple(card for card in DECK[16:] if card.suit == 0 or card.rank in (4, 5, 6, 7, 12)),
}


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


def hands(text):
    return parse_range(text, rules=SHORT_DECK).range


def spot_of(seats, board="", dead=""):
    return list(map(hands, seats.split())), parse_cards(board), parse_cards(dead)


def seeded_spot(*recipe):
    seats, board, dead = random_spot(*recipe, decks=DECKS)
    return seats, board, tuple(card for card in dead if card not in LOW_CARDS)


def assert_enumerated(game, seats, board, dead, tally=None):
    found = summarise(tally, game.rules) if tally else equity(seats, board, dead, rules=game.rules)

    assert [kind.name.lower() for kind in found.final_hands] == game.order
    assert_equals_enumeration(seats, board, dead + LOW_CARDS, found, game.value)


@pytest.mark.parametrize("size", [5, 6, 7])
def test_the_evaluator_orders_hands_and_names_their_kinds(game, size):
    rng = random.Random(size)
    dealt = [rng.sample(deck, size) for deck in DECKS.values() for _ in range(1500)]
    strengths, values = strengths_of(np.array(dealt), game.rules), [game.value(frozenset(each)) for each in dealt]
    pairs = sorted(set(zip(strengths.tolist(), values, strict=True)))
    kinds = tables_for(game.rules).kinds[strengths]

    assert [value for _, value in pairs] == sorted(set(values))
    assert len(pairs) == len(set(strengths.tolist()))
    assert [Kind(kind).name.lower() for kind in kinds] == [game.order[value[0]] for value in values]


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize(
    ("roles", "board", "live"),
    [
        ("kk", 0, 14), ("kkkk", 0, 12), ("wk", 0, 10), ("rwk", 0, 10),
        ("kkk", 3, 14), ("ww", 3, 12), ("?k", 3, 9), ("kwr", 4, 12), ("wrw", 4, 14),
        ("k??", 4, 8), ("?k??", 5, 8), ("rkww", 5, 14),
    ],
)  # fmt: skip
def test_a_seeded_spot_equals_enumeration(game, deck, roles, board, live):
    assert_enumerated(game, *seeded_spot(0, deck, roles, board, live))


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("seed", range(3))
def test_two_ranges_before_the_flop_equal_enumeration(game, deck, seed):
    spot = seeded_spot(seed, deck, "wr", 0, 12)

    assert_enumerated(game, *spot, count_two_ranges(make_spot(*spot, game.rules)))


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize(("roles", "board"), [("wrw", 3), ("rkww", 4)])
def test_three_counted_ranges_equal_enumeration(game, deck, roles, board, monkeypatch):
    plans = postflop._plans
    monkeypatch.setattr(postflop, "_plans", lambda spot: list(plans(spot))[-1:])

    assert_enumerated(game, *seeded_spot(1, deck, roles, board, 12))


@pytest.mark.parametrize(
    ("seats", "board"),
    [
        ("Ah7d TcJd 9c9d", "9s8h6s"),  # A-6-7-8-9
        ("As7s Ts7h 9c9d", "9s8s6s"),  # the same as a straight flush
        ("AsKs QhQd 7c6c", "Qs7s7d"),  # a flush against full houses
        ("AsKd KsKh QdQc", "Qs9s7s6s"),  # four of a suit, and one in the hand
        ("AsKd KsQh random", "7s7h7d7c"),
        ("AsKs QQ,JTs", "6c7d8h9s"),
    ],
)
def test_a_telling_board_equals_enumeration_with_the_whole_deck(game, seats, board):
    assert_enumerated(game, *spot_of(seats, board))


@pytest.mark.parametrize("seats", ["AA,JTs KK,A6s:0.5", "AsKs 99+,T9s"])
def test_two_ranges_with_no_dead_cards_are_counted_and_not_read_from_holdems_table(game, seats):
    spot = make_spot(*spot_of(seats), game.rules)
    found = equity(*spot_of(seats), rules=game.rules)

    for tally in count_two_ranges(spot), preflop._by_holding(spot):
        counted = summarise(tally, game.rules)
        assert counted.deals == found.deals
        assert vars(counted.players[0]) == pytest.approx(vars(found.players[0]), rel=1e-11)
        assert counted.final_hands == pytest.approx(found.final_hands, rel=1e-11)


def test_a_royal_flush_among_any_number_of_random_hands_is_exact(game):
    found = equity(*spot_of("AsKs" + " random" * 9, "QsJsTs"), rules=game.rules)

    assert (found.method, found.players[0].win, len(found.next_cards)) == ("exact", 1, 31)


@pytest.mark.parametrize(
    ("seats", "board", "dead"),
    [
        ("AsKs JhTh 9c9d", "", "6s"),
        ("20% AhKh,77", "", "Qd"),
        ("As7s 30% 9h8h,QQ", "9s8d6s", ""),
        ("AsKs 20% JhTh,99 random", "", "7c"),
        ("AsKs 40% 50% random 60%", "Qs7h6d", ""),
    ],
)
def test_neither_the_order_of_seats_nor_the_names_of_suits_matter(game, seats, board, dead):
    seats, board, dead = spot_of(seats, board, dead)
    renamed = [Range(each.weights[np.argsort(SWAPPED_COMBOS[17])]) for each in reversed(seats)]
    table = [tuple(DECK[SWAPPED_CARDS[17, card]] for card in cards) for cards in (board, dead)]
    one, other = equity(seats, board, dead, rules=game.rules), equity(renamed, *table, rules=game.rules)

    assert [vars(each) for each in other.players[::-1]] == [pytest.approx(vars(each)) for each in one.players]
    assert one.margin is None or one.margin <= 0.001


SIMULATED = [
    (samplers.OwnBoards, "AsKs random random random", "QsJs6d"),
    (samplers.OwnBoards, "Ah7d 99,JTs:0.3 20%", "9s8h6s"),
    (samplers.OwnBoards, "9s8s random", ""),
    (samplers.SharedBoards, "15% 30%:0.5,8%", ""),
    (samplers.SharedBoards, "A6s,76s 99-77 JsTs", ""),
]


@pytest.mark.slow
@pytest.mark.parametrize(("sampler", "seats", "board"), SIMULATED)
def test_a_simulation_keeps_its_margin(game, sampler, seats, board, monkeypatch):
    monkeypatch.setattr(simulation, "choose_sampler", sampler)
    spot, exact = make_spot(*spot_of(seats, board), game.rules), equity(*spot_of(seats, board), rules=game.rules)

    assert exact.method == "exact"
    assert_covers([simulate(spot, ROUND, salt) for salt in range(300)], exact)


@pytest.mark.parametrize(("sampler", "seats", "board"), SIMULATED)
def test_a_simulation_gives_the_exact_final_hands_and_next_cards(game, sampler, seats, board, monkeypatch):
    monkeypatch.setattr(simulation, "choose_sampler", sampler)
    spot, exact = make_spot(*spot_of(seats, board), game.rules), equity(*spot_of(seats, board), rules=game.rules)
    sampled = summarise(simulate(spot, 25 * ROUND), game.rules)

    assert sampled.final_hands == pytest.approx(exact.final_hands, abs=0.003)
    assert sampled.next_cards == pytest.approx(exact.next_cards, abs=0.01)


def test_every_street_follows_the_rules(game):
    seats, board, _ = spot_of("Ah7d 9c9d", "9s8h6sKd")

    assert equity_by_street(seats, board, rules=game.rules) == {
        size: equity(seats, board[:size], rules=game.rules) for size in (0, 3, 4)
    }


@pytest.mark.parametrize("deck", DECKS)
def test_outs_on_the_turn_are_those_of_a_plain_comparison(game, deck):
    rng = random.Random(deck)
    for _ in range(60):
        cards = tuple(rng.sample(DECKS[deck], 8))
        hand, rival, board = cards[:2], cards[2:4], cards[4:]
        unseen = [card for card in DECK[16:] if card not in cards]
        own, theirs = ({card: game.value((*hole, *board, card)) for card in unseen} for hole in (hand, rival))
        board_only = {card.rank for card in board} - {card.rank for card in hand}
        outs = {
            card
            for card in unseen
            if own[card][0] > max(game.value(hand + board)[0], game.value((*board, card))[0])
            and not (card.rank in board_only and game.order[own[card][0]] == "two_pair")
        }
        found = find_outs(hand, board, (), [rival], game.rules)

        assert (set(found.cards), found.unseen) == (outs, 28)
        assert set(found.rivals.rival_ahead) == {card for card in unseen if theirs[card] > own[card]}


@pytest.mark.parametrize(
    ("rules", "hand", "board", "outs"),
    [
        (SHORT_DECK, "7sTh", "7d7c8s9h", "four_of_a_kind full_house straight"),
        (SHORT_DECK_TRIPS_HIGH, "7sTh", "7d7c8s9h", "four_of_a_kind full_house"),
        (SHORT_DECK, "Ts7h", "7d8s9h6c", ""),
        (SHORT_DECK_TRIPS_HIGH, "Ts7h", "7d8s9h6c", "three_of_a_kind"),
        (SHORT_DECK, "AsKs", "Ad7sKd6s", "flush full_house"),
        (SHORT_DECK, "As7d", "8h9cKd", "straight pair"),
    ],
)
def test_the_kinds_of_outs_come_strongest_first(rules, hand, board, outs):
    found = find_outs(parse_cards(hand), parse_cards(board), rules=rules)

    assert [kind.name.lower() for kind in found.by_kind] == outs.split()


def test_the_quick_estimates_are_three_and_six_percent_an_out():
    chances = find_outs(parse_cards("As7s"), parse_cards("KsQs6s"), rules=SHORT_DECK).chances
    drawing = find_outs(parse_cards("9s9h"), parse_cards("AdKc6h"), rules=SHORT_DECK).chances

    assert chances.rule_of_2 == 0
    assert (drawing.next_card, drawing.rule_of_2, drawing.rule_of_4) == (
        Fraction(2, 31),
        Fraction(6, 100),
        Fraction(12, 100),
    )


def test_the_showdown_takes_the_best_rival_by_the_games_order():
    found = analyse(*spot_of("JsTs QhQd AsKs", "Qs7s7d6sTc"), rules=SHORT_DECK)

    assert (found.showdown.rival, found.showdown.outcome) == (2, -1)


@pytest.mark.parametrize(("seat", "board", "dead"), [("As5s", "", ""), ("AsKs", "5s7h8h", ""), ("AsKs", "", "5s")])
def test_a_low_card_is_refused(seat, board, dead):
    with pytest.raises(AbsentCardError, match="5s"):
        make_spot([Range.of_hand(parse_cards(seat)), RANDOM], parse_cards(board), parse_cards(dead), SHORT_DECK)


def test_dead_cards_must_leave_a_deal_in_thirty_six():
    assert equity([RANDOM] * 10, (), DECK[16:27], 1, SHORT_DECK).players[0].equity == pytest.approx(0.1)
    with pytest.raises(TooManyDeadError) as error:
        make_spot([RANDOM] * 10, (), DECK[16:28], SHORT_DECK)
    assert error.value.most == 11


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("66+ A6s+ K9s-K6s", "66+,A6s+,K9s-K6s"),
        ("T9s+", "AKs,KQs,QJs,JTs,T9s"),
        ("Axs 7x", "A6s+,76s,76o"),
        ("100%", "random"),
        ("любые", "random"),
        ("3%", "QQ+"),
        ("QQ:0,55", "QQ:0.55"),
        ("AA,22:0", "AA"),
        ("7.3%, TT+ AK", "TT+,AKs,AKo"),
    ],
)
def test_a_range_means_the_short_decks_hands(text, written):
    parsed = parse_range(text, rules=SHORT_DECK)

    assert (write_range(parsed.range, rules=SHORT_DECK), parsed.doubts) == (written, ())
    assert hands(parsed.text) == parsed.range


def test_deuces_are_no_reading_of_a_decimal_comma():
    assert hands("22,5%") == hands("22.5%")


def test_a_share_of_fifty_two_cards_is_a_label_with_a_doubt():
    parsed = parse_range("3.5%, TT+ AK", rules=SHORT_DECK)

    assert (parsed.range.combos, len(parsed.doubts)) == (46, 1)


@pytest.mark.parametrize(
    ("text", "token", "rest"),
    [
        ("AK, 22+", "22+", "66+,AKs,AKo"),
        ("A2s+:0.5", "A2s+", "A6s+:0.5"),
        ("7.4%, 22+ AQs+ AKo", "22+", "66+,AQs+,AKo"),
        ("AA@50,55", "55", "AA:0.5"),
        ("5x", "5x", ""),
        ("Ah5h", "Ah5h", ""),
    ],
)
def test_low_hands_are_refused_with_what_would_be_left(text, token, rest):
    with pytest.raises(AbsentHandsError) as error:
        hands(text)

    assert (error.value.token, write_range(error.value.rest)) == (token, rest)


def test_the_ranking_has_the_decks_hands_in_an_order_of_its_own():
    names = [HAND_NAMES[place] for place in ranking(SHORT_DECK)]

    assert sorted(names) == sorted(name for name in HAND_NAMES if not set(name) & set("2345"))
    assert names[0] == "AA"
    assert names.index("JTs") < names.index("TT") < names.index("T9s") < names.index("99")
    assert np.average(short_deck_equities(), weights=hands("random").by_cell) == pytest.approx(1 / 4, rel=1e-12)


@pytest.mark.parametrize("name", ["AA", "JTs", "A6o", "76s"])
def test_the_rankings_table_is_what_the_generator_and_a_simulation_give(name):
    place = HAND_NAMES.index(name)
    model, stored = preflop.MODELS[place], short_deck_equities()[place]
    simulated = equity(*spot_of(write_cards(COMBOS[model]) + " random" * 3), rules=SHORT_DECK)

    assert stored == pytest.approx(short_deck_entry(model), rel=1e-12)
    assert stored == pytest.approx(simulated.players[0].equity, abs=2 * simulated.margin)
