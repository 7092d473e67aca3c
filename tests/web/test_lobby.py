"""Stacks and prizes as lobbies give them."""

from fractions import Fraction

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators.web.lobby.listing import Listing, read_listing
from calculators.web.text.doubts import Question
from tests.support import plain

HISTORY = """PokerStars Hand #1: Tournament #2, $4.40+$0.60 USD Hold'em No Limit - Level IV (50/100) - 2026/01/02
Table '2 1' 9-max Seat #3 is the button
Seat 1: north (4200 in chips, $2.20 bounty)
Seat 3: 7 (up) (12,650 in chips) is sitting out
north: posts small blind 50
*** SUMMARY ***
Total pot 150 | Rake 0
Seat 1: north (small blind) collected (150)
"""
SUMMARY = """PokerStars Tournament #2, No Limit Hold'em
Buy-In: $10.00/$1.00 USD
6 players
Total Prize Pool: $60.00 USD
  1: north (Peru), $39.00 (65%)
  2: south77 (Chile), $21.00 (35%)
  3: west (Fiji),
You finished in 2nd place.
"""


def stacks(text):
    return read_listing(text, 200, by_place=False)


def prizes(text):
    return read_listing(text, 1000, by_place=True)


def numbers(text):
    return tuple(map(Fraction, text.split()))


def codes(listing):
    return [caution.code for caution in listing.cautions]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("65/35", "65 35"), ("65 / 35", "65 35"), ("50-30-20", "50 30 20"), ("50%/30%/20%", "50 30 20"),
        ("50 30 20%", "50 30 20"), ("0.5, 0.3, 0.2", "0.5 0.3 0.2"), ("500 300 200 100", "500 300 200 100"),
        ("1 2400\n2 850\n3 450", "2400 850 450"), ("1\t500\n2\t300", "500 300"), ("1 $500\n2 $300", "500 300"),
        ("1. 450\n2. 270\n3. 180\nИтого 900", "450 270 180"), ("Призовой фонд: 900 ₽\n1) 600\n2) 300", "600 300"),
        ("1st\t$520\n2nd\t$310\n3rd-4th\t$85", "520 310 85 85"), ("1\t90\n2\t50\n3–5\t10", "90 50 10 10 10"),
        ("1 место — 15 000 руб.\n2-е место: 9 000 руб.\n3-4 место 500 р.", "15000 9000 500 500"),
        ("Place\tPrize\n#1\t€1,250.50\n#2\t€750", "1250.5 750"), ("Место 1: 70\nМесто 2: 30", "70 30"),
        ("1: north (Peru), $60.00 (60%)\n2: south (Chile), $40.00 (40%)", "60 40"),
        ("1\t50%\t$500\n2\t30%\t$300", "500 300"), ("1 - 50%\n2 - 30%", "50 30"), ("3. 20\n2. 30\n1. 50", "50 30 20"),
        ("1 500 ₽ 900 ₽ 600 ₽", "1500 900 600"), ("$1,500 $900 $600", "1500 900 600"),
        ("1 500 900 600", "1500 900 600"),
        ("1\n$500\n2\n$300", "500 300"), ("1st\n500\n2nd\n300", "500 300"),
        ("70:30", "70 30"), ("65,35", "65 35"), ("12,5", "12.5"),
        ("1st 5\n2nd/3rd 1", "5 1 1"), ("1st 5\n2nd, 3rd 1", "5 1 1"), ("#1 5\n#2-#3 1", "5 1 1"),
        ("1 место 5\n2 и 3 места 1", "5 1 1"), ("1-е 5\n2-е и 3-е по 1 руб.", "5 1 1"),
        ("1st $500 2nd $300 3rd $200", "500 300 200"), ("1. 500, 2. 300", "500 300"), ("1 500", "1500"),
        ("1.250,50 €\n750,25 €", "1250.5 750.25"), ("1 12 500\n2 7 500", "12500 7500"), ("100/3\n10", "100/3 10"),
    ],
)  # fmt: skip
def test_prizes(text, values):
    assert (prizes(text).values, codes(prizes(text))) == (numbers(values), [])


@pytest.mark.parametrize(
    ("text", "values", "names"),
    [
        ("Игрок 1 12 500\nИгрок 2 7 500", "12500 7500", "Игрок 1|Игрок 2"),
        ("Игрок 1 500\nИгрок 2 700", "500 700", "Игрок 1|Игрок 2"),
        ("Иван 12 500\nОля 7 500", "12500 7500", "Иван|Оля"),
        ("Иван 5000, Оля 3000", "5000 3000", "Иван|Оля"),
        ("Игрок;Стек\nИван;5000\nsouth9;3000", "5000 3000", "Иван|south9"),
        ("1\tnorth\t1,204,500\n2\t888ace\t98,200", "1204500 98200", "north|888ace"),
        ("12 north 5000\n31 south 3000", "5000 3000", "north|south"),
        ("Иван\n5 000\nsouth9\n3 000", "5000 3000", "Иван|south9"),
        ("1\nИван\n5000\n2\nОля\n3000", "5000 3000", "Иван|Оля"),
        ("Иван,5000\nUTG+1 3000", "5000 3000", "Иван|UTG+1"),
        ("Место\tИгрок\tФишки\tБаунти\n1\tИван\t5000\t$5\n2\tОля\t3000\t$8", "5000 3000", "Иван|Оля"),
        ("Hero (4980)\nV1 (6000)", "4980 6000", "Hero|V1"),
        ("north 12 500 (25 бб)\nsouth 7 500 (15 бб)", "12500 7500", "north|south"),
        ("5000 Иван\n3000 Оля", "5000 3000", "Иван|Оля"),
        ("1.2M\n800k", "1200000 800000", "|"), ("1,25 млн; 950 тыс.", "1250000 950000", "|"),
        ("25 бб\n12,5бб\n8 BB", "25 12.5 8", "||"), ("25bb 12.5bb 8bb", "25 12.5 8", "||"),
        ("12,000\n9,250", "12000 9250", "|"), ("14\u00a0300 9\u00a0250", "14300 9250", "|"),
        ("12.125\n8", "12.125 8", "|"), ("10 000 5 000", "10000 5000", "|"),
        (HISTORY, "4200 12650", "north|7 (up)"),
        ("Seat 2: north ( $1,500 )\nSeat 5: south ( $980 )", "1500 980", "north|south"),
        ("Место 1: север (1500 фишек)\nМесто 2: юг (900 фишек)", "1500 900", "север|юг"),
    ],
)  # fmt: skip
def test_stacks_keep_their_names(text, values, names):
    found = stacks(text)

    assert (found.values, found.names, found.cautions) == (numbers(values), tuple(names.split("|")), ())


@pytest.mark.parametrize(
    ("read", "text", "values", "code", "otherwise"),
    [
        (stacks, "14 300 9 250 6 450", "14300 9250 6450", "spaces_as_thousands", "14 300 9 250 6 450"),
        (prizes, "1 500\n2 300", "500 300", "places_or_thousands", "1500 2300"),
        (prizes, "50\n30\n20\n100", "50 30 20 100", "rising_prizes", "50 30 20"),
        (prizes, "20\n30\n60", "20 30 60", "rising_prizes", "60 30 20"),
        (stacks, HISTORY + HISTORY.replace("4200", "10"), "4200 12650", "several_hands", "10 12650"),
        (prizes, "1. 450\n2. 270\nИтого 900", "450 270", "total_differs", None),
        (stacks, "12500\n25 бб", "12500 25", "mixed_units", None),
        (prizes, "Обещано 1000\n500\n300", "500 300", "lines_left_out", "1000 500 300"),
        (prizes, "GTD $1,000\n1st $500\n2nd $300", "500 300", "lines_left_out", "1000 500 300"),
        (stacks, "Иван 5000\nОля 3000\nСредний стек 4000", "5000 3000", "lines_left_out", "5000 3000 4000"),
        (prizes, SUMMARY, "39 21", "lines_left_out", None),
    ],
)
def test_a_likely_reading_comes_with_the_other_one_tap_away(read, text, values, code, otherwise):
    (caution,) = read(text).cautions

    assert (read(text).values, caution.code) == (numbers(values), code)
    assert [read(choice.text).values for choice in caution.choices] == ([numbers(otherwise)] if otherwise else [])


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("12,500\n950", ["12500 950", "12.5 950"]),
        ("1 500\n2 300", ["500 300", "1500 2300"]),
        ("25 100 40", ["25100 40", "25 100 40"]),
        ("north\t5000\t12\nsouth\t3000\t7", ["5000 3000", "12 7"]),
        ("5000 3000\n2000 1000", ["5000 2000", "3000 1000", "5000 3000 2000 1000"]),
    ],
)
def test_what_nothing_settles_is_asked_and_each_answer_settles_it(text, readings):
    with pytest.raises(Question) as asked:
        stacks(text)

    answers = [stacks(choice.text) for choice in asked.value.choices]
    assert [(each.values, codes(each)) for each in answers] == [(numbers(values), []) for values in readings]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1. 50\n2. 30\n4. 10", "место № 3"),
        ("50\nмного\n10", "строке 2 не удалось прочитать сумму: «много»"),
        ("50\n-30", "строке 2"),
        ("100 x5", "«100 x5»"),
        ("-50 30", "«-50 30»"),
        ("1\t9\n2-9999\t1", "предел — 1000"),
    ],
)
def test_a_refusal_names_the_place(text, words):
    with pytest.raises(ValidationError) as refused:
        prizes(text)

    assert words in plain(refused.value.messages[0])


names = st.lists(
    st.sampled_from([*"a1 :.-(«»;$%", "Итого", "Стол", "Seat ", "Место ", "1st", "bb", "Иван"]), max_size=4
)
rows = st.tuples(names.map("".join).map(plain), st.fractions(0, 10**6, max_denominator=1000))


@settings(max_examples=400)
@given(st.lists(rows, min_size=2, max_size=4), st.sampled_from(["", "\n7", "\nОля: 12,5", "\n12 500"]))
def test_canonical_text_reads_back_as_itself_beside_any_edit(rows, added):
    listing = Listing(*(tuple(column) for column in reversed(list(zip(*rows, strict=True)))))
    again = stacks(listing.text + added)

    assert (again.values[: len(rows)], again.names[: len(rows)], codes(again)) == (listing.values, listing.names, [])


@settings(max_examples=500)
@given(st.lists(st.sampled_from([*" \n\t,./-:;$%()0159«»", "000", "st", "k", "Итого", "Seat 1: ", "x"]), max_size=9))
def test_any_text_is_read_or_refused(parts):
    for read in stacks, prizes:
        try:
            listing = read("".join(parts))
        except ValidationError as error:
            assert error.messages[0]  # noqa: PT017
        else:
            assert len(listing.values) == len(listing.names) > 0
