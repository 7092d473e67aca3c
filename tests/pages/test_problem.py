import html
import re
from fractions import Fraction
from math import comb
from random import Random

import pytest

from calculators.cards.problem.terms import ALIKES, SETS
from calculators.cards.problem.words import term_groups
from calculators.cards.views.problem import ProblemCalculator
from tests.support import answer_of, plain, text_of

PAGE, API = "/cards/problem/", "/api/cards/problem/"


def ask(client, *ways, deck=36, drawn=6, address=API, **more):
    return client.get(address, {"deck": deck, "drawn": drawn, "need": ways, **more})


def solution_of(response):
    return html.unescape(re.search(r'id="solution-text".*?>(.*?)</textarea>', response.text, re.S)[1])


def worth(formula):
    python = formula.replace("\u00a0", "").replace("·", "*").replace("^", "**").replace("−", "-")
    return eval(re.sub(r"(\d+)/(\d+)", r"Fraction(\1, \2)", python), {"C": comb, "Fraction": Fraction})


def assert_printed_solution_holds(client, inputs):
    """Every equality is true, the cases add up to m, and m and n give the answer."""
    chance = Fraction(client.get(API, inputs).json()["result"]["fraction"])
    *lines, last = solution_of(client.get(PAGE, inputs)).strip().splitlines()[1:]
    cases, letters = [], {}
    for line in lines:
        if formula := line.rpartition(": ")[2] if re.search(r": (?:[mn] = |C\(|\d[^—]*$)", line) else "":
            sides = formula.split(" = ")
            (value,) = {worth(side) for side in sides if not side.isalpha()}
            (letters.__setitem__(sides[0], value) if sides[0].isalpha() else cases.append(value))
    assert not cases or sum(cases) == letters["m"]
    ratio, *sides = last.partition("P = ")[2].partition(" ≈ ")[0].split(" = ")
    assert worth(ratio.replace("m/n", "{m}/{n}".format(**letters))) == chance
    assert {worth(side.replace(",", ".")) for side in sides} <= {chance, float(chance)}


@pytest.mark.parametrize("seed", range(40))
def test_the_printed_cases_add_up_to_the_answer(client, seed):
    random = Random(seed)
    terms = ["A", "K", "7", "hearts", "spades", "red", "face", "Qs", "hearts+face", "same_suit", "same_rank"]
    ways = [
        ",".join(f"{term}{random.choice(['>=', '<=', '='])}{random.randint(1, 3)}" for term in random.sample(terms, 2))
        for _ in range(random.randint(1, 2))
    ]
    inputs = {"deck": random.choice([32, 36, 52, 54]), "drawn": random.randint(2, 13), "replace": int(seed % 4 == 0)}
    assert_printed_solution_holds(client, inputs | {"need": ways})


TEXTBOOK = ["109/357", "145/1309", "16/5525", "11/26", "729/6545", "4/85", "2053/4165", "153/385", "8/77", "135/512"]


@pytest.mark.parametrize(("preset", "fraction"), list(zip(ProblemCalculator.textbook, TEXTBOOK, strict=True)))
def test_each_textbook_problem_has_its_known_answer_and_a_short_solution(client, preset, fraction):
    assert client.get(API, preset.inputs).json()["result"]["fraction"] == fraction
    assert len(solution_of(client.get(PAGE, preset.inputs)).splitlines()) <= 8
    assert_printed_solution_holds(client, preset.inputs)


def test_the_piles_are_named(client):
    piles = "туз червей — 1; тузы ♣♦♠ — 3; черви без тузов — 8; остальные карты — 24."
    assert piles in plain(solution_of(client.get(PAGE)))


def test_joined_cases_name_the_pile_that_varies(client):
    solution = plain(solution_of(ask(client, "A>=2,hearts>=5", deck=52, drawn=13, address=PAGE)))
    assert "черви без тузов — 12; остальные карты — 36" in solution
    assert "«черви без тузов»" in solution


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("a >= 1, Hearts ≥ 2", "A>=1,hearts>=2"),
        ("тузов>0, ♥️>=2", "A>=1,hearts>=2"),
        ("T=1,10<3,десяток=1", "10=1,10<=2,10=1"),
        ("дама пик=1, Д♠=1, queen of spades=1, qs=1", "Qs=1,Qs=1,Qs=1,Qs=1"),
        ("черви + картинки >= 1, Одной масти<=3", "hearts+face>=1,same_suit<=3"),
        ("A+A>=1", "A>=1"),
    ],
)
def test_other_spellings(client, typed, canonical):
    assert ask(client, typed).json()["inputs"]["need"] == [canonical]


def test_the_controls_offer_every_term_and_their_names_can_be_typed_back(client):
    names = {term: name for group in term_groups().values() for term, name in group.items()}
    assert names.keys() == SETS.keys() | ALIKES.keys()
    for term, name in names.items():
        assert ask(client, f"{name}>=1", deck=54, drawn=1).json()["inputs"]["need"] == [f"{term}>=1"]


@pytest.mark.parametrize(
    ("way", "more", "words"),
    [
        ("5>=1", {}, "В колоде из 36 карт нет пятёрок. Взять колоду из 52 карт"),
        ("A+6h>=1", {"deck": 32}, "нет карты «шестёрка червей». Взять колоду из 36 карт"),
        ("joker=0", {"deck": 52}, "нет джокеров. Взять колоду из 54 карт"),
        ("A>=1", {"drawn": 37}, "37"),
        ("Т>=1", {}, "и туза, и десятку"),
        ("козырей>=1", {}, "«козырей» — не достоинство"),
        ("same_suit+A>=1", {}, "отдельное условие"),
        ("A", {}, "Не получается прочитать"),
    ],
)
def test_a_refusal_names_its_cause(client, way, more, words):
    assert ask(client, way, **more).status_code == 422
    assert words in text_of(ask(client, way, address=PAGE, **more))


@pytest.mark.parametrize(
    ("way", "words"), [("A>=5", "тузов в колоде всего 4"), ("red>=4,black>=3", "больше карт"), ("A=1,A=2", "исключают")]
)
def test_an_impossible_event_has_chance_zero_and_a_reason(client, way, words):
    assert ask(client, way).json()["result"]["chance"] == 0
    assert words in answer_of(ask(client, way, address=PAGE))


def test_a_draw_from_an_ordinary_pack_leads_here_with_its_inputs(client):
    def link_from(deck):
        page = client.get("/cards/draw/", {"deck": deck, "wanted": 4, "drawn": 7, "hits": 1})
        return html.unescape(re.search(r'href="(/cards/problem/.*?)"', page.text)[1])

    assert {"deck=52", "drawn=7"} <= set(link_from(52).partition("?")[2].split("&"))
    assert link_from(60) == PAGE


@pytest.mark.parametrize(
    ("ways", "more", "words"),
    [
        (["A=2"], {}, "тузы — 2; ещё 4 из остальных 32: m"),
        (["A=2"], {}, "по правилу произведения"),
        (["A=1,K=1,Q=1"], {}, "тузов — ровно 1, королей — ровно 1 и дам — ровно 1."),
        (["red=6", "black=6"], {}, "группы: чёрные карты — 18; красные карты — 18."),
        (["red=6", "black=6"], {}, "красные карты — 6: C(18, 6)"),
        (["same_suit=3"], {"drawn": 3}, "карты одной масти: m"),
        (["same_suit<=1"], {"drawn": 4}, "карты разных мастей: m"),
        (["same_rank>=2"], {}, "карты разных достоинств: m"),
        (["same_rank=3"], {"drawn": 3}, "Сначала выбираем достоинства"),
        (["same_suit=3"], {"drawn": 4}, "Запись вида 3 + 1"),
        (["hearts=2"], {"replace": 1}, "какими по счёту"),
        (["A>=5"], {}, "тузов в колоде всего 4"),
        (["A+K=2"], {}, "тузов и королей вместе — ровно 2"),
        (["A+K>=1"], {}, "тузов или королей — хотя бы 1"),
    ],
)
def test_the_copied_solution_explains_itself(client, ways, more, words):
    assert words in plain(solution_of(ask(client, *ways, address=PAGE, **more)))


def test_a_fraction_too_long_to_read_is_left_to_the_solution(client):
    assert "/" not in answer_of(ask(client, "A>=1", drawn=30, replace=1, address=PAGE)).partition("Событие")[2][:60]
