import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators.engine.errors import EngineError
from calculators.engine.holdem.ranges.parser import parse_range
from calculators.engine.holdem.ranges.spelling import Doubted


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("7.4%, 22+ AQs+ AKo", "22+,AQs+,AKo"), ("7,4% 22+ AQs+ AKo", "22+,AQs+,AKo"),
        ("7.4%: 22+, AQs+, AKo", "22+,AQs+,AKo"), ("22+, AQs+, AKo (7.4%)", "22+,AQs+,AKo"),
        ("22,5 %", "22.5%"), ("5%, 76s", "76s, 5%"), ("5% - 10%", "5%-10%"),
        ("QQ 100%", "QQ"), ("QQ 100%, JJ 50%", "QQ,JJ:0.5"), ("QQ 100%\nAKs 12,5 %", "QQ,AKs:0.125"),
        ("QQ (50%)", "QQ:0.5"), ("QQ - 50%", "QQ:0.5"), ("QQ=0.5", "QQ:0.5"), ("QQ\t0,55\nJJ\t1", "QQ:0.55,JJ"),
        ("QQ\n5%", "QQ, 5%"), ("QQ:0,5", "QQ:0.5"), ("QQ:0,55,JJ:0,125", "QQ:0.55,JJ:0.125"), ("QQ:1,0", "QQ"),
        ("AK@33,3", "AK:0.333"), ("AK:33,5%", "AK:0.335"), ("QQ:0,55,AK:0.5", "55,AK:0.5"), ("QQ:1,55", "QQ,55"),
        ("QQ:0,55:1", "55"), ("7,5%", "7.5%"), ("37,5%", "37.5%"),
        ("50% QQ, 25% JJ", "QQ:0.5,JJ:0.25"), ("50% QQ 25% JJ", "QQ:0.5,JJ:0.25"), ("UTG 15%: 77+, ATs+", "77+,ATs+"),
        ("22+ Ax+ KTs+", "22+,A2+,KTs+"), ("Qx+", "Q2+,K2+,A2+"), ("Kxs+", "K2s+,A2s+"),
    ],
)  # fmt: skip
def test_habits_that_have_one_meaning(text, plain):
    parsed = parse_range(text)

    assert (parsed.range, parsed.doubts) == (parse_range(plain).range, ())


@pytest.mark.parametrize(
    ("text", "kind", "taken", "otherwise"),
    [
        ("JJ@0.5,TT", Doubted.TINY_WEIGHT, "JJ:0.005,TT", "JJ:0.5,TT"),
        ("QQ:0,55,JJ:0,33", Doubted.DECIMAL_COMMA, "QQ:0.55,JJ:0.33", "55,33"),
        ("TT+,QQ:0,55", Doubted.SEPARATING_COMMA, "KK+,JJ,TT,55", "TT+,QQ:0.55"),
        ("AA, KK, 50% QQ", Doubted.SPACED_WEIGHT, "KK+,QQ:0.5", "50%"),
        ("76s 5%", Doubted.SPACED_WEIGHT, "76s:0.05", "76s, 5%"),
        ("1%,AK", Doubted.SHARE_AS_LABEL, "AK", "AK, 1%"),
        ("8.5%, 22+ AQs+ AKo", Doubted.SHARE_AS_HANDS, "22+,AQs+,AKo, 8.5%", "22+,AQs+,AKo"),
        ("73,5%", Doubted.DECIMAL_COMMA, "73.5%", "73, 5%"),
        ("55,5%,QQ", Doubted.SEPARATING_COMMA, "55,QQ, 5%", "55.5%,QQ"),
        ("76s,22,5%", Doubted.SEPARATING_COMMA, "76s,22, 5%", "76s, 22.5%"),
    ],
)
def test_a_doubt_gives_the_other_reading_in_words_that_raise_none(text, kind, taken, otherwise):
    (doubt,) = parse_range(text).doubts
    other = parse_range(doubt.otherwise)

    assert (parse_range(text).range, doubt.kind) == (parse_range(taken).range, kind)
    assert (other.range, other.doubts) == (parse_range(otherwise).range, ())


PARTS = ["QQ", "55", "22", "22+", "73", "AK", "Ax+", ":0", ":0.5", "@50", ":1", ",", ",", ", ", " ", "\n", "5%", "1.2%"]


@settings(max_examples=1500)
@given(
    st.lists(st.sampled_from(PARTS), min_size=1, max_size=7).map("".join), st.sampled_from(["", ",JJ:0,5", ",JJ:0.5"])
)
def test_canonical_text_reads_back_as_itself_beside_any_edit(text, added):
    try:
        parsed = parse_range(text)
    except EngineError:
        return
    meant = parse_range(parsed.text.replace(",", ";") + added.replace("0,5", "0.5")) if added else parsed

    assert parse_range(parsed.text + added).range == meant.range
