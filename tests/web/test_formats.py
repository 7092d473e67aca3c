from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.web.figures.charts import Axis, Chart, Mark, Series, steps
from calculators.web.figures.formulas import mathml
from calculators.web.text import formats
from tests.support import plain


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (Fraction(778_320, 2_598_960), "29,95 %"),
        (0.633967658727, "63,4 %"),
        (1, "100 %"),
        (0, "0 %"),
        (Fraction(1, 800), "0,125 %"),
        (0.000495198, "0,0495 %"),
        (5.62648963465e-12, "5,63·10⁻¹⁰ %"),
        (Fraction(1, 10**5000), "1·10⁻⁴⁹⁹⁸ %"),
        (0.99995, "99,995 %"),
        (0.999999, "99,9999 %"),
        (1 - Fraction(1, 10**5000), "> 99,999999 %"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_percent(chance, shown):
    assert plain(formats.percent(chance)) == shown


@pytest.mark.parametrize("places", [0, 1, 2])
@pytest.mark.parametrize("power", [2, 3, 4, 5, 8, 9, 15])
def test_only_the_certain_and_the_impossible_read_as_such(power, places):
    for gap in (Fraction(digit, 10**power) for digit in (1, 4, 5, 6)):
        assert plain(formats.percent(1 - gap, places)) != "100 %"
        assert plain(formats.percent(gap, places)) != "0 %"
        assert formats.decimal(1 - gap) != "1"
        assert plain(formats.one_in(1 - gap)) != "1 из 1"


def test_a_simulation_never_claims_certainty():
    assert [plain(formats.estimate(chance, 0.001)) for chance in (0.0, 0.31074, 1.0)] == [
        "< 0,1 %",
        "31,1 %",
        "> 99,9 %",
    ]


def test_the_other_forms_of_a_chance():
    chance = Fraction(778_320, 2_598_960)

    assert [formats.decimal(chance), formats.one_in(chance), formats.odds(chance)] == [
        "0,2995",
        "1 из 3,34",
        "1 к 2,34",
    ]
    assert formats.odds(Fraction(1, 5), against=True) == "4 к 1"


def test_numbers_are_grouped_and_huge_ones_abbreviated():
    assert [plain(formats.number(value)) for value in (2_598_960, -1.5, 7 * 10**6000)] == [
        "2 598 960",
        "−1,5",
        "7·10⁶⁰⁰⁰",
    ]


def test_english_numbers(english):
    assert (formats.number(1234.5), formats.percent(0.2995), formats.one_in(0.25)) == ("1,234.5", "29.95%", "1 in 4")


@pytest.mark.parametrize(("value", "count"), [(1, 1), (5, 5), (Fraction(3, 2), 2), (21.001, 21), (0.001, 2)])
def test_the_plural_follows_the_number_as_shown(value, count):
    assert formats.plural(value) == count


def test_a_formula_takes_the_visitors_numbers_and_marks_rounding():
    values = {"a": Fraction(5, 2), "b": -3, "c": formats.percent(Fraction(1, 6)), "d": "<b>"}
    markup = mathml(r"q = \frac{@a}{1.5 + @b} = @c \quad @d", values.get)

    assert markup.count("<math") == 4
    for part in (">2,5</mn>", "<mn>1,5</mn>", '(</mo><mn class="yours">−3', ">≈</mo>", "&lt;b&gt;"):
        assert part in markup


def test_chart_geometry_is_not_localised():
    chart = Chart("", Axis(""), Axis.chance(""), [Series("", [(0, 0), (8, 1)])], [Mark(1, 0.125)])

    assert chart.shapes[0]["path"] == "M0.00 100.00L100.00 0.00"
    assert (chart.pins[0]["x"], chart.pins[0]["y"], plain(chart.pins[0]["label"])) == ("12.50", "87.50", "12,5 %")


@given(st.fractions(1, 10**7 - 1, max_denominator=4000), st.integers(0, 4))
def test_the_quick_path_gives_what_exact_decimals_do(value, places):
    quick, exact = formats.number(value, places), formats._shown(formats._decimal(value), places)
    share = Fraction(1, 50) + value % Fraction(24, 25)

    assert (quick, quick.rounded) == (exact, exact.rounded)
    assert plain(formats.percent(share, places)) == f"{formats._chance(share, 100, places)} %"


@given(st.fractions(0, 1, max_denominator=10**4), st.integers(0, 7), st.integers(0, 6), st.booleans())
def test_the_quick_path_near_zero_and_near_certainty(share, zeros, places, is_float):
    small, large = map(float if is_float else Fraction, (share / 10**zeros, 1 - share / 10**zeros))
    pairs = [(formats.number(small, places), formats._shown(formats._decimal(small), places))]
    for chance in small, large:
        pairs.append((formats.percent(chance, places), formats.with_percent_sign(formats._chance(chance, 100, places))))
        pairs.append((formats.decimal(chance), formats._chance(chance, 1, 4)))

    for quick, exact in pairs:
        assert (quick, quick.rounded) == (exact, exact.rounded)


@given(*[st.fractions(-5, 5, max_denominator=6)] * 3, st.integers(1, 12))
def test_steps_are_even_and_hold_the_own_value_once(low, high, own, count):
    even = {low + (high - low) * place / count for place in range(count + 1)}

    assert steps(low, high, own, None, own, count=count) == sorted(even | {own})
