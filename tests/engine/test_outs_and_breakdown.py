import random
from fractions import Fraction

import numpy as np
import pytest

from calculators.engine.holdem.answers.breakdown import DrawKind, Made, break_down, draws
from calculators.engine.holdem.answers.outs import find_outs
from calculators.engine.holdem.ranges.model import RANDOM
from calculators.engine.holdem.ranges.parser import parse_range
from calculators.engine.playing_cards.deck import DECK
from calculators.engine.playing_cards.notation import parse_cards
from calculators.engine.playing_cards.ranking import Kind
from tests.engine.plain_poker import straight_top, value


def outs_of(hand, board, *rivals):
    return find_outs(parse_cards(hand), parse_cards(board), (), [parse_cards(rival) for rival in rivals])


@pytest.mark.parametrize(
    ("hand", "board", "by_kind"),
    [
        ("AhKh", "Qh7h2c", {Kind.FLUSH: 9, Kind.PAIR: 6}),
        ("7s7d", "Qh7h2c", {Kind.FOUR_OF_A_KIND: 1, Kind.FULL_HOUSE: 6}),
        ("9s9d", "Qh7h2c", {Kind.THREE_OF_A_KIND: 2}),
        ("AsKd", "Ah7h2c", {Kind.THREE_OF_A_KIND: 2, Kind.TWO_PAIR: 3}),
        ("AsKd", "7s7h2c", {Kind.TWO_PAIR: 6}),
        ("2c2d", "9h8h7h6h", {Kind.THREE_OF_A_KIND: 1}),
    ],
)
def test_outs_by_what_they_make(hand, board, by_kind):
    assert {kind: len(cards) for kind, cards in outs_of(hand, board).by_kind.items()} == by_kind


def test_outs_against_a_set_are_dirty_when_they_pair_the_board_or_only_pair_the_hand():
    rivals = outs_of("AhKh", "Qh7h2c", "QsQd").rivals

    assert rivals.behind_now
    assert rivals.clean == parse_cards("JhTh9h8h6h5h4h3h")
    assert rivals.dirty == parse_cards("AsAdAcKsKdKc2h")


def test_cards_that_put_a_rival_ahead():
    outs = outs_of("AsKs", "QsJsTc9d", "QdJd")

    assert outs.rivals.rival_ahead == parse_cards("QhQcJhJc")
    assert (outs.chances.next_card, outs.chances.rule_of_4) == (Fraction(9, 44), None)


def test_a_better_kicker_is_listed_apart():
    assert set(parse_cards("KsKh")) <= set(outs_of("As4d", "Ah7h2c").other_improvements)


@pytest.mark.parametrize(
    ("hand", "board", "made", "drawing"),
    [
        ("QhQd", "QsJs2d", Made.SET, set()),
        ("AsQd", "QsQh2d", Made.TRIPS, set()),
        ("KhKd", "QsJs2d", Made.OVERPAIR, set()),
        ("7h6h", "KsKd7c", Made.SECOND_PAIR, set()),
        ("9h9d", "Ks7d2c", Made.POCKET_PAIR_BELOW_TOP, set()),
        (
            "AsKs",
            "QsJs2d",
            Made.ACE_HIGH,
            {DrawKind.NUT_FLUSH_DRAW, DrawKind.GUTSHOT, DrawKind.COMBO_DRAW, DrawKind.OVERCARDS},
        ),
        ("Ks3s", "As8s2d", Made.NOTHING, {DrawKind.NUT_FLUSH_DRAW}),
        ("Td9d", "QsJs2d", Made.NOTHING, {DrawKind.OPEN_ENDED, DrawKind.BACKDOOR_FLUSH_DRAW}),
        ("Jc7d", "Ks9hTd", Made.NOTHING, {DrawKind.OPEN_ENDED}),
        ("3c2d", "9h8h7s6d", Made.NOTHING, set()),
        ("2c2d", "9h8h7s6d5c", Made.PLAYS_THE_BOARD, set()),
        ("Tc2d", "9h8h7s6d5c", Made.STRAIGHT, set()),
    ],
)
def test_hands_are_named_as_players_name_them(hand, board, made, drawing):
    found = break_down(parse_range(hand).range, parse_cards(board))

    assert (list(found.made), set(found.draws)) == ([made], drawing)


def test_made_hands_share_out_the_whole_range():
    found = break_down(RANDOM, parse_cards("Ks7d2c"))
    combos = {name: part.combos for name, part in found.made.items()}

    assert sum(combos.values()) == found.combos == 1176
    assert (combos[Made.SET], combos[Made.TWO_PAIR], combos[Made.OVERPAIR], combos[Made.TOP_PAIR]) == (9, 27, 6, 120)


def test_draws_equal_trying_each_next_card():
    rng = random.Random(3)
    deals = [rng.sample(DECK[12:], 6) for _ in range(400)]
    found = draws(np.array([sorted(deal[:2], reverse=True) for deal in deals]), np.array([deal[2:] for deal in deals]))
    for place, deal in enumerate(deals):
        kind, ranks = value(frozenset(deal))[0], [card.rank for card in deal]
        completing = sum(
            (straight_top([*ranks, rank]) or 0) > (straight_top([*ranks[2:], rank]) or 0) for rank in range(13)
        )
        four = any(sum(card.suit == own.suit for card in deal) == 4 for own in deal[:2])

        assert found[DrawKind.GUTSHOT][place] == (completing == 1 and kind < 4)
        assert found[DrawKind.OPEN_ENDED][place] == (completing > 1 and kind < 4)
        assert (found[DrawKind.FLUSH_DRAW] | found[DrawKind.NUT_FLUSH_DRAW])[place] == (four and kind < 5)


def test_the_text_stays_short_after_card_removal():
    found = break_down(parse_range("TT+,AQs+,AhJh,AsJs,KQo:0.5").range, parse_cards("QsJs2d"))

    assert found.text == "TT+,AQs+,KQo:0.5,AhJh"
    assert found.or_better(Made.TWO_PAIR) == 6 / found.combos


@pytest.mark.parametrize("seed", range(40))
def test_the_next_card_is_sorted_as_playing_it_out_does(seed):
    rng = random.Random(seed)
    cards = rng.sample(DECK[28:] if seed % 2 else DECK, 8)  # few ranks make splits and spoiled pairs common
    hand, rival, board = tuple(cards[:2]), tuple(cards[2:4]), tuple(cards[4 : 7 + seed % 3 // 2])
    found = find_outs(hand, board, (), [rival]).rivals
    by_lead = {1: set(), 0: set(), -1: set()}
    for card in set(DECK) - {*hand, *rival, *board}:
        own, theirs = value((*hand, *board, card)), value((*rival, *board, card))
        by_lead[(own > theirs) - (own < theirs)].add(card)

    assert found.ahead_now == (value(hand + board) > value(rival + board))
    assert [set(found.ahead), set(found.level), set(found.rival_ahead)] == list(by_lead.values())
    assert found.ahead_now or (set(found.clean), set(found.split)) == (by_lead[1], by_lead[0])
