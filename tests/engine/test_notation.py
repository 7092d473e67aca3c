import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.engine.errors import EngineError
from calculators.engine.holdem.combos import COMBOS
from calculators.engine.holdem.ranges import parser as range_parser
from calculators.engine.holdem.ranges.model import CELL_OF, CELL_SIZES, Range
from calculators.engine.holdem.ranges.parser import parse_range
from calculators.engine.holdem.ranges.starting_hands import ranking, top_combos
from calculators.engine.holdem.ranges.writer import write_range
from calculators.engine.playing_cards import notation
from calculators.engine.playing_cards.deck import write_cards
from calculators.engine.playing_cards.notation import parse_cards


@pytest.mark.parametrize(
    ("text", "beside", "cards"),
    [
        ("as kD", "", "AsKd"),
        ("A♠,♥K;10c", "", "AsKhTc"),
        ("A♠️K❤️ Q♢J♧", "", "AsKhQdJc"),
        ("Ап Кч Дб Вт", "", "AsKhQdJc"),
        ("[Ah Kс]", "", "AhKc"),
        ("Тп Дч", "Qs", "AsQh"),
        ("Тт 10ч", "", "AcTh"),
        ("Тп Ач", "Дп", "TsAh"),
        ("Тп Кп", "Дб Вб", "AsKs"),
        ("Тп Кп", "QdJd", "TsKs"),
        ("Ts Дч", "", "TsQh"),
    ],
)
def test_cards_are_read_as_people_write_them(text, beside, cards):
    assert write_cards(parse_cards(text, beside)) == cards


@pytest.mark.parametrize(
    ("text", "beside"), [("Тп Кп", ""), ("Тп Кп", "Дб Qs"), ("Тп Дп Jп", ""), ("Тп 2п", "random 10% 22@10")]
)
def test_a_cyrillic_te_that_nothing_settles_is_a_question(text, beside):
    with pytest.raises(notation.AmbiguousTeError):
        parse_cards(text, beside)


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("ak", "AKs,AKo"),
        ("KA", "AKs,AKo"),
        ("77+", "77+"),
        ("99-22", "99-22"),
        ("22 – 55", "55-22"),
        ("A2s-A5s", "A5s-A2s"),
        ("T9s-65s", "T9s,98s,87s,76s,65s"),
        ("86s+", "86s+"),
        ("JTs+", "AKs,KQs,QJs,JTs"),
        ("A10о+", "ATo+"),
        ("АКс;\nаа", "AA,AKs"),
        ("ТТ, ДД", "AA,QQ"),
        ("ТТ+, AQs", "TT+,AQs"),
        ("15%", "77+,A7s+,K9s+,QTs+,JTs,ATo+,KTo+,QJo"),
        ("{ 99, 8d8h }", "99,8h8d"),
        ("A♠ K♠, Q♦ J♦", "AsKs,QdJd"),
        ("AhKs: 0.5,2d2c: 1", "AhKs:0.5,2d2c"),
        ("[50]AQo,KQs[/50] AA", "AA,KQs:0.5,AQo:0.5"),
        ("[12.5] QQ [/12.5]", "QQ:0.125"),
        ("AK@50", "AKs:0.5,AKo:0.5"),
        ("QQ+,KK:0.25", "AA,KK:0.25,QQ"),
        ("QQ+,KK:0", "AA,QQ"),
        ("Axs", "A2s+"),
        ("100%", "random"),
    ],
)
def test_range_dialects(text, canonical):
    parsed = parse_range(text)

    assert write_range(parsed.range) == canonical
    assert parsed.text.isascii()
    assert parse_range(parsed.text).range == parsed.range


def test_a_band_of_percentages_is_the_difference_of_its_ends():
    band, wide, narrow = (parse_range(text).range.weights for text in ("5%-10%", "10%", "5%"))

    assert np.array_equal(band, wide - narrow)


def test_only_connectors_are_reported_as_climbing():
    assert parse_range("76s+,86s+,22+,AKs+").climbing == ("76s+",)


@pytest.mark.parametrize(
    ("text", "token"),
    [
        ("QQ+,ZZ", "ZZ"), ("AAs", "AAs"), ("AsAs", "AsAs"), ("A5s-K2s", "A5s-K2s"), ("A5s-A2o", "A5s-A2o"),
        ("AKs,5", "5"), ("AKs:50", "AKs:50"), ("AK@101", "AK@101"), ("101%", "101%"), ("AK:", "AK:"),
        ("[50]AA", "[50]"), ("AA[/50]", "[/50]"), ("[50]AA[/25]", "[/25]"), ("AA-AKs", "AA-AKs"), ("AA-A2", "AA-A2"),
    ],
)  # fmt: skip
def test_an_unreadable_token_is_named(text, token):
    with pytest.raises(range_parser.UnreadableTokenError) as caught:
        parse_range(text)

    assert caught.value.token == token


@given(
    st.lists(
        st.tuples(st.integers(0, 1325), st.booleans(), st.sampled_from([1, 1, 0.5, 1 / 3, 1e-7])),
        min_size=1,
        max_size=200,
    )
)
def test_any_range_is_read_back_from_its_text(strokes):
    weights = np.zeros(len(COMBOS))
    for combo, whole_cell, weight in strokes:
        weights[CELL_OF[combo] == CELL_OF if whole_cell else combo] = weight

    assert parse_range(write_range(Range(weights))).range == Range(weights)


@given(st.lists(st.sampled_from([*"AKT92soh+-:@[]/%., {Т♠ſİ", "10", "0.5", "random"]), max_size=12).map("".join))
def test_any_text_is_a_range_or_a_typed_error(text):
    try:
        parsed = parse_range(text)
    except EngineError:
        return
    assert parse_range(parsed.text).range == parsed.range


def test_the_best_hands_are_as_many_as_come_nearest_to_the_share():
    ends = np.cumsum(CELL_SIZES[list(ranking())])

    for percent in [*np.arange(0.05, 101, 0.05), *(100 * np.arange(1, 1327) / 1326)]:
        assert len(top_combos(percent)) == ends[np.abs(ends - percent * 1326 / 100).argmin()]
