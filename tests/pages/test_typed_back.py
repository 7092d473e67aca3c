"""Whatever figure a page shows or advises can be typed back in, and then means the same."""

import re
from fractions import Fraction

import pytest
from django.utils import translation
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators.web.fields import ChanceField, CountField, NumberField
from calculators.web.text import formats
from calculators.web.text.reading import Odds
from tests.support import HTMX, answer_of, headline_of

languages = st.sampled_from(["ru", "en"])
sizes = st.builds(lambda digits, power: digits * Fraction(10) ** power, st.integers(1, 10**6), st.integers(-11, 5))
chances = sizes.filter(lambda size: size < Fraction(99, 100))
amounts = st.fractions(1, 5000, max_denominator=100).map(lambda amount: f"{float(amount):.2f}")
few = settings(max_examples=25)


@given(sizes, st.integers(0, 4), languages)
def test_a_shown_number_reads_back_within_its_last_digit(value, places, language):
    with translation.override(language):
        again = NumberField("").clean(formats.number(value, places))
        whole = CountField("").clean(formats.number(int(value) + 1001))

    assert abs(again - value) <= Fraction(1, 2 * 10**places)
    assert whole == int(value) + 1001


@given(chances, languages, st.sampled_from([formats.percent, formats.one_in, lambda each: formats.odds(each, True)]))
def test_a_shown_chance_reads_back_in_every_form(chance, language, show):
    with translation.override(language):
        again = ChanceField("", Odds.AGAINST).clean(show(chance))

    assert again == pytest.approx(chance, rel=0.01, abs=0)


@given(sizes, st.integers(0, 4), st.booleans(), languages)
def test_advice_is_rounded_to_the_safe_side(value, places, up, language):
    with translation.override(language):
        again = NumberField("").clean(formats.rounded_towards(value, up, places))

    assert 0 <= (again - value) * (1 if up else -1) < Fraction(1, 10**places)


def page(client, topic, **inputs):
    return client.get(f"/poker-math/{topic}/", inputs, headers=HTMX)


def result(client, topic, **inputs):
    return client.get(f"/api/poker-math/{topic}/", inputs).json()["result"]


def advised(reply, before):
    return re.search(rf"{before} ([\d ,]*\d)", answer_of(reply))[1]


@few
@given(amounts, amounts)
def test_the_equilibriums_rates_are_balanced(client, pot, bet):
    shown = page(client, "equilibrium", pot=pot, bet=bet)
    rates = {"call_rate": headline_of(shown), "bluff_rate": re.findall(r"[\d,]+ %", answer_of(shown))[1]}
    again = result(client, "equilibrium", pot=pot, bet=bet, **rates)

    assert (again["bluffing"]["best"], again["calling"]["best"]) == ("either", "either")


@few
@given(amounts, amounts, st.sampled_from(["pot-odds", "call-ev", "fold-call-raise"]))
def test_the_equity_needed_gets_no_verdict_either_way(client, pot, call, topic):
    needed = headline_of(page(client, "pot-odds", pot=pot, call=call))
    again = {"pot": pot, "call": call, "equity": needed}

    assert "на грани" in answer_of(page(client, topic, **again)) or not result(client, "call-ev", **again)["ev"]


@few
@given(amounts, st.integers(1, 30), st.integers(40, 150))
def test_the_advised_bankroll_meets_the_risk(client, winrate, target, sd):
    inputs = {"winrate": winrate, "sd": sd, "target": target}
    bankroll = re.search(r"([\d ]+\d|\d) бб", answer_of(page(client, "risk-of-ruin", bankroll="1", **inputs)))[0]

    assert result(client, "risk-of-ruin", bankroll=bankroll, **inputs)["risk"] <= target / 100


@few
@given(amounts, st.sampled_from(["20", "30", "33,33"]))
def test_the_buy_ins_agree_with_the_verdict_and_the_advised_blind_is_allowed(client, bankroll, rule):
    inputs = {"bankroll": bankroll, "rule": rule}
    shown = page(client, "bankroll", big_blind="3", **inputs)
    blind = advised(shown, "блайнд до")

    assert result(client, "bankroll", big_blind=blind, **inputs)["allowed"]
    for each in blind, "0,5":
        buy_ins, least = map(
            NumberField("").clean, (headline_of(page(client, "bankroll", big_blind=each, **inputs)), rule)
        )
        assert (buy_ins >= least) == result(client, "bankroll", big_blind=each, **inputs)["allowed"]


@few
@given(amounts, st.integers(1, 22))
def test_the_advised_bet_takes_away_the_draws_odds(client, pot, outs):
    bet = headline_of(page(client, "protection", pot=pot, outs=outs))

    assert result(client, "bet-size", pot=pot, bet=bet)["caller_price"] >= outs / 46 - 1e-15
