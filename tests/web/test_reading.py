from fractions import Fraction

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given
from hypothesis import strategies as st

from calculators.web.fields import CountField, NumberField
from calculators.web.text.reading import Odds, read_chance, read_number, write_chance, write_number


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1,5", "3/2"), ("1.5", "3/2"), (",5", "1/2"), ("1,", "1"), ("1 000", "1000"),
        ("1\u00a0000\u202f000,5", "1000000.5"),
        ("−2", "-2"), ("+2", "2"), ("1/3", "1/3"), ("1,5 / 3", "1/2"), ("1,000,000", "1000000"), ("1,234.5", "1234.5"),
        ("1.234,5", "1234.5"),
    ],
)  # fmt: skip
def test_numbers(text, value):
    assert read_number(text) == Fraction(value)


@pytest.mark.parametrize(
    "text", ["nan", "inf", "1e5", "1/0", "1/2/3", "1 0", "12 34", "--1", "1,2,3", "²", "٣", "1_000", "-", "9" * 41]
)
def test_what_is_not_a_number_is_named(text):
    with pytest.raises(ValidationError, match=f"«{text[:20]}"):
        read_number(text)


@pytest.mark.parametrize(
    ("text", "odds", "value"),
    [
        ("0,25", Odds.SHARE, "1/400"), ("25 %", Odds.SHARE, "1/4"), ("1/128", Odds.AGAINST, "1/128"),
        ("1 из 128", Odds.AGAINST, "1/128"), ("1 in 1 000", Odds.SHARE, "1/1000"), ("1 к 128", Odds.SHARE, "1/128"),
        ("4 к 1", Odds.AGAINST, "1/5"), ("4:1", Odds.AGAINST, "1/5"), ("2,5 to 1", Odds.AGAINST, "2/7"),
    ],
)  # fmt: skip
def test_chances(text, odds, value):
    assert read_chance(text, odds) == Fraction(value)


@given(st.fractions(-(10**9), 10**9, max_denominator=10**6))
def test_what_is_written_for_an_address_reads_back(value):
    assert read_number(write_number(value)) == value
    assert read_chance(write_chance(value % 1)) == value % 1


def test_a_comma_before_three_digits_is_never_taken_in_silence():
    (caution,) = NumberField("").cautions(Fraction(3, 2), "1,500")

    assert (NumberField("").clean("1,500"), caution.choices[0].text) == (Fraction(3, 2), "1 500")
    with pytest.raises(ValidationError, match="дробь или тысячи"):
        CountField("").clean("100,000")
