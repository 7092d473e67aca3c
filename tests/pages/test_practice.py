import html
import json
import re
from fractions import Fraction
from math import comb, erf, exp, log, sqrt
from pathlib import Path

import pytest
from django.utils.html import strip_tags

from calculators.poker_math import practice
from calculators.poker_math.lessons.marking import AMOUNT, CHANCE, COUNT, EV, Amount, PotShare, Verdict
from calculators.poker_math.views import SECTIONS
from calculators.web.text.languages import speaking
from tests.support import meta, plain, text_of

TOPICS = [topic for section in SECTIONS for topic in section.topics]
BY_SLUG = {topic.slug: topic for topic in TOPICS}
each_topic = pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.slug)
RELEASED = json.loads((Path(__file__).with_name("released") / "practice-1.json").read_text("utf-8"))

# What a student would work out from the question's own numbers, where a formula gives it.
BY_HAND = {
    ("combinations", "count"): lambda n, k: comb(n, k),
    ("at-least-once", "at_least_once"): lambda chance, tries: 1 - (1 - chance / 100) ** tries,
    ("flop", "flush_draw"): lambda twos, others, **_: twos * others / comb(50, 3),
    ("pot-odds", "required"): lambda before, call, **_: call / (before + 2 * call),
    ("pot-odds", "extra"): lambda before, call, equity, **_: call * (100 - equity) / equity - before - call,
    ("fold-call-raise", "ev_raise"): lambda before, call, raise_to, equity, fold_chance, **_: (
        (fold_chance * (before + call) + (100 - fold_chance) * (equity / 100 * (before + 2 * raise_to) - raise_to))
        / 100
    ),
    ("outs", "next_card"): lambda outs, dirty: (outs - dirty) / 47,
    ("draws", "by_river"): lambda outs: 1 - comb(47 - outs, 2) / comb(47, 2),
    ("draws", "river"): lambda outs: outs / 46,
    ("protection", "bet"): lambda pot, outs: pot * outs / (46 - 2 * outs),
    ("protection", "free_card"): lambda pot, outs: pot * outs / 46,
    ("set-mining", "after_flop"): lambda call, others: max(7.5 * call - others, 0),
    ("call-ev", "ev"): lambda before, call, equity, **_: equity / 100 * (before + 2 * call) - call,
    ("value-and-bluff", "break_even"): lambda pot, bet, **_: bet / (pot + bet),
    ("bet-size", "caller_price"): lambda pot, bet: bet / (pot + 2 * bet),
    ("half-street", "defence"): lambda pot, bet: pot / (pot + bet),
    ("half-street", "bluff_combos"): lambda pot, bet, value_combos: value_combos * bet / (pot + bet),
    ("equilibrium", "bluffing.ev"): lambda pot, bet, call_rate: ((100 - call_rate) * pot - call_rate * bet) / 100,
    ("equilibrium", "calling.ev"): lambda pot, bet, bluff_rate: bluff_rate / 100 * (pot + 2 * bet) - bet,
    ("akq", "call"): lambda pot: (pot - 1) / (pot + 1),
    ("streets", "fraction"): lambda pot, stack, streets: ((1 + 2 * stack / pot) ** (1 / streets) - 1) / 2,
    ("push-fold", "nash.call_price"): lambda stack: (stack - 1) / (2 * stack),
    ("variance", "loss_chance"): lambda winrate, sd, hands: (1 - erf(winrate * sqrt(hands / 200) / sd)) / 2,
    ("risk-of-ruin", "risk"): lambda winrate, sd, bankroll: exp(-2 * winrate * bankroll / sd**2),
    ("risk-of-ruin", "bankroll_needed"): lambda winrate, sd, target, **_: -(sd**2) * log(target / 100) / (2 * winrate),
    ("kelly", "fraction"): lambda odds, chance: (chance - (100 - chance) / odds) / 100,
    ("bankroll", "buy_ins"): lambda bankroll, big_blind, **_: bankroll / big_blind / 100,
}


def verdict(problem, text):
    return practice.attempt(problem, text).verdict


def assert_valid_and_marked_rightly(topic, problem):
    marking, truth = problem.drill.marking, problem.truth
    assert not problem.worked.calculator.form.cautions
    assert not re.search("[{}|]|None", problem.question + problem.how)
    if by_hand := BY_HAND.get((topic.slug, problem.drill.answer)):
        assert float(truth) == pytest.approx(by_hand(**problem.worked.facts))
    if marking.options:
        assert [option for option in marking.options if verdict(problem, option) is Verdict.EXACT] == [truth]
        return
    assert truth != 0
    assert verdict(problem, problem.answer) is Verdict.EXACT
    assert [bound for bound in problem.good_enough or () if verdict(problem, bound) is Verdict.WRONG] == []
    room = marking.tolerance(truth) * Fraction(11, 10) or 1
    assert {verdict(problem, marking.show(each)) for each in (truth - room, truth + room, -truth)} == {Verdict.WRONG}


@each_topic
def test_over_200_seeds_the_problems_are_valid_distinct_and_marked_rightly(topic):
    with speaking("ru"):
        sets = [practice.problems(topic, topic.lesson, seed) for seed in range(200)]
        questions = [tuple(problem.question for problem in problems) for problems in sets]
        assert all(len(set(each)) == 3 for each in questions)
        assert len(set(questions)) > 50
        assert all(len({(id(each.drill), each.truth) for each in problems}) == 3 for problems in sets)
        for problem in {problem.question: problem for problems in sets for problem in problems}.values():
            assert_valid_and_marked_rightly(topic, problem)


def test_every_formula_by_hand_belongs_to_a_drill():
    assert BY_HAND.keys() <= {(topic.slug, drill.answer) for topic in TOPICS for drill in topic.lesson.drills}


@each_topic
def test_a_released_seed_keeps_its_problems(topic):
    assert [problem.worked.inputs for problem in practice.problems(topic, topic.lesson, 7)] == RELEASED[topic.slug]


@pytest.mark.parametrize(
    ("marking", "truth", "right", "wrong"),
    [
        (CHANCE, "1/4", "25; 25%; 25 %; 0,25; .25; 1/4; 1 из 4; 3:1; 3 к 1; 1 к 3", "33; 75; 1/3; 4:1; 0,25%"),
        (CHANCE, "1/4", "25/75; ~26; около 24 процентов", "75/25"),
        (CHANCE, "1/221", "0,45; 0,5%; 1 из 220; 220:1", "1; 2%"),
        (PotShare(), "3/2", "150; 150%; 1,5; 3/2", "15; 1; 2/3"),
        (AMOUNT, "1500", "1500; 1 500; 1,500; 1,5к; 1400 бб; $1600", "150; 1,5; 1700"),
        (EV, "-3/10", "-0,3; −0.5; -1/3", "0,1; +0,3; -1"),
        (COUNT, "12", "12; 12 комбо", "11; 13"),
        (Amount(to_one=True), "4", "4; 4 к 1; 8:2; 4 к одному; 1 к 4", "5; 1:5; 2:8"),
        (CHANCE, "1/4", "четверть; больше 25%; 25% эквити; раз из 4; один раз из 4; 25% банкролла", "треть"),
        (PotShare(), "2/3", "2/3 банка; 70% банка; две трети; 2:3", "полбанка; банк; 1:2"),
        (PotShare(), "1/2", "полбанка; пол-банка; половина банка; half pot; 1:2", "2:1"),
        (Amount(buy_in=100), "12500", "125 бай-инов; 125 БИ; ±12 500", "125"),
        (EV, "-18/5", "минус 3,6", "плюс 3,6"),
        (COUNT, "4", "4 карты", "5 карт"),
    ],
)  # fmt: skip
def test_the_usual_notations(marking, truth, right, wrong):
    with speaking("ru"):
        passed = [text for text in f"{right}; {wrong}".split("; ") if marking.mark(text, Fraction(truth))[1] != "wrong"]
    assert passed == right.split("; ")


def test_the_rule_of_2_and_4_is_close_enough():
    topic = BY_SLUG["draws"]
    for problem in (each for seed in range(30) for each in practice.problems(topic, topic.lesson, seed)):
        outs, is_flop = problem.worked.facts["outs"], problem.drill.answer == "by_river"
        by_rule = 2 * outs if not is_flop else 4 * outs - (outs - 8) * (outs > 12)
        assert verdict(problem, str(by_rule)) is not Verdict.WRONG


@each_topic
@pytest.mark.parametrize("language", ["", "/en"])
def test_the_working_waits_for_an_answer(client, topic, language):
    address = f"{language}/poker-math/{topic.slug}/practice/?seed=3"
    before, after = client.get(address), client.get(f"{address}&show=1&show=2&show=3")
    assert (before.text.count('class="question"'), before.text.count("<math")) == (3, 0)
    assert after.text.count('data-verdict="shown"') == 3
    for link in re.findall(r'<p><a href="(.*?)" rel="nofollow">', after.text):
        assert "headline-value" in client.get(html.unescape(link)).text


def test_each_answer_gets_its_own_verdict_and_nothing_typed_is_lost(client):
    topic = BY_SLUG["bet-size"]
    first = practice.problems(topic, topic.lesson, 5)[0]
    answers = {"answer1": f"{100 * float(first.truth) + 1:.1f}", "answer2": "99", "answer3": "<b>много"}
    page = client.get("/poker-math/bet-size/practice/", {"seed": 5, **answers})

    assert re.findall(r'data-verdict="(\w+)"', page.text) == ["close", "wrong"]
    assert "«<b>много» — не число" in text_of(page)
    assert re.findall(r'name="answer\d" value="(.*?)"', page.text) == [html.escape(each) for each in answers.values()]
    assert 'value="http://testserver/poker-math/bet-size/practice/?seed=5"' in page.text


@pytest.mark.parametrize("seed", ["x", "-1", "1.5", "9" * 300])
def test_a_bad_seed_is_named(client, seed):
    page = client.get("/poker-math/odds/practice/", {"seed": seed})
    assert "номер варианта" in plain(page.text)
    assert 'class="question"' not in page.text


def test_a_link_to_homework_shows_its_first_problem_and_no_answer(client):
    page = client.get("/poker-math/pot-odds/practice/?seed=5&show=1")
    first_question = re.search(r'id="question-1">(.*?)</p>', page.text)[1]

    assert meta(page, "og:title") == "Шансы банка: задачи"
    assert meta(page, "og:description") == plain(strip_tags(first_question))
    assert meta(page, "og:url").endswith("/practice/?seed=5")


def solutions(client, topic, seed):
    """Each problem, and the figures of its solution."""
    page = client.get(f"/{topic.page()}/practice/?seed={seed}&show=1&show=2&show=3").text
    shown = re.findall(r'<div class="solution".*?rel="nofollow">', page, re.S)
    figures = [re.sub(r"<(h\d|ul)\b.*?</\1>", "", each, flags=re.S) for each in shown]
    with speaking("ru"):
        problems = practice.problems(topic, topic.lesson, seed)
    return zip(problems, [re.sub(r"\s|[+]", "", html.unescape(strip_tags(each))) for each in figures], strict=True)


@each_topic
def test_a_solution_arrives_at_the_answer_that_was_asked_for(client, topic):
    for problem, figures in (each for seed in range(3) for each in solutions(client, topic, seed)):
        if not problem.drill.marking.options:
            assert re.sub(r"\s", "", problem.answer) in figures, problem.question


@pytest.mark.parametrize(
    ("slug", "answer", "unasked"),
    [
        ("risk-of-ruin", "bankroll_needed", "exp"),
        ("open-cards", "equity", "EV"),
        ("value-and-bluff", "break_even", "EV"),
    ],
)
def test_a_solution_has_no_step_on_numbers_that_the_question_lacks(client, slug, answer, unasked):
    found = [figures for problem, figures in solutions(client, BY_SLUG[slug], 1) if problem.drill.answer == answer]

    assert [unasked in figures for figures in found] == [False, False]


@pytest.mark.parametrize("slug", ["odds", "at-least-once", "pot-odds"])
def test_the_typical_mistake_never_passes_and_is_named(slug):
    topic = BY_SLUG[slug]
    with speaking("ru"):
        for problem in (practice.problems(topic, topic.lesson, seed)[0] for seed in range(40)):
            tried = practice.attempt(problem, f"{100 * float(problem.drill.trap.answer(problem.worked.value)):.1f}%")
            assert (tried.verdict, tried.warning) == (Verdict.WRONG, problem.drill.trap.warning)
            assert not practice.attempt(problem, "1%").warning


@pytest.mark.parametrize(
    ("slug", "typed", "words"), [("odds", "2,5 к 1", "Переведите их в проценты"), ("call-ev", "36%", "а не проценты")]
)
def test_an_answer_of_the_wrong_kind_is_sent_back(client, slug, typed, words):
    page = client.get(f"/poker-math/{slug}/practice/", {"answer1": typed})

    assert words in text_of(page)
    assert "data-verdict" not in page.text
