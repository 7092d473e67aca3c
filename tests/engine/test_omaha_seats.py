import random

import pytest

from calculators.engine.holdem.spots import spot as faults
from calculators.engine.omaha.notation import UnreadablePatternError, parse_seat, write_seat
from calculators.engine.omaha.patterns import RANDOM, SIZES, Pattern, Suiting, count_with_any_suits, list_hands
from calculators.engine.omaha.spot import CrowdedTableError, HandSizeError, fits_any, hand_size, most_seats
from calculators.engine.playing_cards.deck import DECK, mask_of
from calculators.engine.playing_cards.notation import parse_cards
from tests.engine.omaha_spots import Case
from tests.engine.plain_omaha import NAMES, cards_in, hands_of


@pytest.mark.parametrize("suffix", ["", "ds", "ss", "r"])
@pytest.mark.parametrize("seat", ["****", "AA**", "AAKK", "AK2*", "AcA**", "AcKc3*", "AAA**", "AcKK2**", "AAKK22"])
def test_a_pattern_lists_what_a_plain_filter_keeps(seat, suffix):
    unseen = cards_in("AsAhAdKsKhKd2s2h2d2c3c3h9d")
    pattern, plain = parse_seat(seat + suffix), hands_of(seat + suffix, unseen)
    assert sorted(list_hands(pattern, mask_of(unseen)).tolist()) == sorted(map(mask_of, plain))
    assert count_with_any_suits(pattern, mask_of(unseen)) == len(hands_of(seat, unseen))


def test_any_pattern_is_read_back_as_it_was_written():
    generator = random.Random(1)
    for _ in range(2000):
        size = generator.choice(SIZES)
        named = generator.randint(0, size)
        ranks = sorted(generator.choices(range(13), k=generator.randint(0, size - named)), reverse=True)
        cards, suiting = tuple(generator.sample(DECK, named)), generator.choice(list(Suiting))
        pattern = Pattern(cards, tuple(ranks), size - named - len(ranks), suiting)
        assert parse_seat(write_seat(pattern)) == pattern, write_seat(pattern)


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("random", "random"),
        ("Любая", "random"),
        ("aaxx", "AA**"),
        ("*A*A", "AA**"),
        ("JQKK ds", "KKQJds"),
        ("KKQJss", "KKQJss"),
        ("AKQJs", "JsAKQ"),
        ("A A 10 10 (ds)", "AATTds"),
        ("As Ks * *", "AsKs**"),
        ("A♠ A♦ K♠ K♦", "AsAdKsKd"),
        ("ККДВ дс", "KKQJds"),
    ],
)
def test_spellings(text, written):
    assert write_seat(parse_seat(text)) == written


@pytest.mark.parametrize(("text", "rest"), [("AA!*", "!*"), ("AAKZ", "Z"), ("ds", "ds"), ("", "")])
def test_an_unreadable_pattern_names_the_place(text, rest):
    with pytest.raises(UnreadablePatternError) as raised:
        parse_seat(text)
    assert raised.value.text == rest


def test_sizes():
    assert [most_seats(size) for size in SIZES] == [11, 9, 7]
    assert (hand_size([RANDOM, RANDOM]), hand_size([RANDOM, parse_seat("AA***")])) == (4, 5)


@pytest.mark.parametrize(
    ("seat", "out", "fits"),
    [
        ("AA**", "AsAh", True),
        ("AA**", "AsAhAd", False),
        ("AAAAds", "", False),
        ("*****r", "", False),
        ("AKQJT98", "", False),
    ],
)
def test_whether_any_hand_fits(seat, out, fits):
    assert fits_any(parse_seat(seat), parse_cards(out)) == fits


@pytest.mark.parametrize(
    ("case", "error"),
    [
        (Case(["AsAdKsKd", "9h8h7c6c5d"]), HandSizeError(1, 5, 4)),
        (Case(["random", "AsAdKs"]), HandSizeError(1, 3, 3)),
        (Case(["AA*****", "random"]), HandSizeError(0, 7, 7)),
        (Case(["AA**"]), faults.SeatCountError(1)),
        (Case(["random"] * 12), CrowdedTableError(12, 4, 11)),
        (Case(["AA****"] + ["random"] * 7), CrowdedTableError(8, 6, 7)),
        (Case(["random"] * 11, dead="".join(NAMES[:4])), faults.TooManyDeadError(4, 3)),
        (Case(["AA**", "random"], "2c3c"), faults.BoardSizeError(2)),
        (Case(["AsAdAhKd", "AA**"]), faults.BlockedRangeError(1)),
        (Case(["AAAKds", "random"]), faults.BlockedRangeError(0)),
        (Case(["AA**", "AA**"], "As2c3c"), faults.ShortageError(DECK[48:], 4, 3)),
    ],
)
def test_a_faulty_spot_names_its_cause(case, error):
    with pytest.raises(type(error)) as raised:
        case.answer()
    assert raised.value == error


@pytest.mark.parametrize("case", [Case(["AsAdKsKd", "As***"]), Case(["AsAdKsKd", "random"], "Kd2c3c")])
def test_a_repeated_card(case):
    with pytest.raises(faults.RepeatedCardError):
        case.answer()


@pytest.mark.parametrize("board", ["", "2c3c4c"])
def test_patterns_that_need_the_same_card(board):
    with pytest.raises(faults.NoLegalDealError):
        Case(["KsQhJhAds", "QsTh9hAds"], board).answer()
