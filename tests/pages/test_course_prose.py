"""The lessons, the glossary, and the figures that the explanations state."""

import html
import re

import pytest

from calculators.poker_math.lessons.prose import Worked
from calculators.web.core.glossary import link_first_uses
from calculators.web.core.registry import calculators
from calculators.web.poker.glossary import TERMS
from calculators.web.text.languages import speaking
from tests.pages.test_practice import TOPICS, each_topic
from tests.support import plain, text_of


def value(slug, path, **facts):
    return float(Worked(calculators()[f"poker-math/{slug}"], facts).value(path))


@each_topic
@pytest.mark.parametrize("language", ["ru", "en"])
def test_a_lesson_states_no_figure_of_its_own(topic, language):
    lesson = topic.lesson
    with speaking(language):
        for text in (
            lesson.hand,
            lesson.mistake,
            lesson.benchmarks,
            *(each.question + each.how for each in lesson.drills),
        ):
            assert not re.search(r"\d", re.sub(r"{.*?}|[34]-бет", "", str(text)))


@each_topic
def test_the_hand_and_each_benchmark_load_into_the_calculator(client, topic):
    lesson = re.search(r'<div class="lesson">.*?id="related"', client.get(topic.path()).text, re.S)[0]
    addresses = [html.unescape(each) for each in re.findall(r'href="([^"]*)" rel="nofollow"', lesson)]
    assert len(addresses) == 1 + len(topic.lesson.rows) > 3
    assert f'href="{topic.path()}practice/"' in lesson
    for address in addresses:
        reply = client.get(f"/api{address}").json()
        assert reply["result"]
        assert not reply["cautions"]


# What an explanation says, the engine's figure, and the figure as stated to within its rounding.
CLAIMS = [
    ("combinations", "1,326", lambda: value("combinations", "count", n=52, k=2), 1326, 0),
    ("dealt-hands", "about 40 combos", lambda: value("dealt-hands", "combos", range="JJ+,AK"), 40, 0),
    ("dealt-hands", "3% of the time", lambda: value("dealt-hands", "chance", range="JJ+,AK"), 0.03, 0.005),
    ("blockers", "from 6 combos to 3", lambda: value("blockers", "combos", hand="AA", seen="As"), 3, 0),
    ("odds", "one in five, or 20%", lambda: value("odds", "chance", value="4:1"), 0.2, 0),
    (
        "at-least-once",
        "about 63%",
        lambda: value("at-least-once", "at_least_once", chance="1/221", tries=221),
        0.63,
        0.005,
    ),
    ("flop", "about a third", lambda: value("flop", "hit", hand="AsKd"), 1 / 3, 0.01),
    ("flop", "one in eight and a half", lambda: 1 / value("flop", "hit", hand="7s7d"), 8.5, 0.05),
    ("draws", "the truth is 54%", lambda: value("draws", "by_river", outs=15), 0.54, 0.005),
    ("draws", "about 2% for each card", lambda: value("draws", "turn", outs=1), 0.02, 0.005),
    ("set-mining", "eight and a half", lambda: 1 + value("set-mining", "exact_odds", call=1, others=1), 8.5, 0.05),
    ("suitedness", "about 6% of the time", lambda: flush_by_river(suited=True), 0.06, 0.006),
    ("suitedness", "about 2%", lambda: flush_by_river(suited=False), 0.02, 0.005),
    ("hand-vs-range", "only 12 combos", lambda: value("dealt-hands", "combos", range="KK+"), 12, 0),
    ("hand-vs-range", "about 20%", lambda: value("hand-vs-range", "equity", hand="QhQs", range="KK+"), 0.2, 0.02),
    ("bet-size", "the caller for 25%", lambda: value("bet-size", "caller_price", pot=2, bet=1), 0.25, 0),
    ("bet-size", "pot for 33%", lambda: value("bet-size", "caller_price", pot=1, bet=1), 0.33, 0.005),
    ("bet-size", "pot for 40%", lambda: value("bet-size", "caller_price", pot=1, bet=2), 0.4, 0),
    (
        "risk-of-ruin",
        "40 carry 1%",
        lambda: value("risk-of-ruin", "risk", winrate=5.756, sd=100, bankroll=4000),
        0.01,
        1e-4,
    ),
    (
        "risk-of-ruin",
        "a 10% risk",
        lambda: value("risk-of-ruin", "risk", winrate=5.756, sd=100, bankroll=2000),
        0.1,
        1e-3,
    ),
    ("kelly", "twice Kelly it stops", lambda: value("kelly", "double_growth", odds=1, chance=55), 0, 0.001),
]


def flush_by_river(suited):
    def ways(n, k):
        return value("combinations", "count", n=n, k=k)

    left, needed, suits = (11, 3, 1) if suited else (12, 4, 2)
    return suits * sum(ways(left, hits) * ways(50 - left, 5 - hits) for hits in range(needed, 6)) / ways(50, 5)


@pytest.mark.parametrize(("slug", "words", "figure", "stated", "rounding"), CLAIMS)
def test_an_explanations_figure_is_the_engines(client, slug, words, figure, stated, rounding):
    page = client.get(f"/en/poker-math/{slug}/")
    assert words in plain(re.sub("<.*?>", "", page.text))
    assert figure() == pytest.approx(stated, abs=rounding + 1e-12)


@pytest.mark.parametrize(
    ("word", "anchor"),
    [
        ("фолд-эквити", "fold-equity"),
        ("MDF", "mdf"),
        ("пот-оддсы", "pot-odds"),
        ("имплайды", "implied-odds"),
        ("GTO", "gto"),
        ("даунстрик", "downswing"),
    ],
)
def test_the_course_uses_a_players_word_the_glossary_defines_it_and_search_knows_it(client, word, anchor):
    with speaking("ru"):
        topic = next(each for each in TOPICS if word.lower() in each.told().hand.lower())
    address = f'href="/poker-math/glossary/#{anchor}"'

    assert client.get(topic.path()).text.count(address) == 1
    assert f'id="{anchor}"' in client.get("/poker-math/glossary/").text
    assert re.search(f'class="definition"><a {address}', client.get("/", {"q": f"что такое {word}"}).text)


def test_cards_in_a_lesson_have_their_suits_colours(client):
    assert '<b class="suit-s">10♠</b>\u00a0<b class="suit-d">7♦</b>' in client.get("/poker-math/fold-call-raise/").text


def test_only_the_first_use_in_running_text_is_linked():
    markup = '<h2>Эквити</h2><p title="эквити"><a href="/">эквити</a> Фолд-эквити, эквити и эквити; сетка, сет</p>'
    with speaking("ru"):
        linked = link_first_uses(markup, TERMS, set())
    assert re.findall(r'#([\w-]+)"[^>]*>(.*?)</a>', linked) == [
        ("fold-equity", "Фолд-эквити"),
        ("equity", "эквити"),
        ("set", "сет"),
    ]
    assert re.sub(r'<a class="term".*?>(.*?)</a>', r"\1", linked) == markup


def test_every_term_is_in_the_glossary_in_both_languages_and_in_the_sitemap(client):
    assert len({term.anchor for term in TERMS}) == len(TERMS)
    assert "Блеф-кетчер" in text_of(client.get("/poker-math/glossary/"))
    assert client.get("/en/poker-math/glossary/").text.count("<dt>") == len(TERMS)
    sitemap = client.get("/sitemap.xml").text
    assert "/poker-math/glossary/" in sitemap
    assert "/poker-math/kelly/practice/" in sitemap


def test_the_draw_in_the_pot_odds_hand_has_no_outs_but_the_flush():
    facts = calculators()["poker-math/pot-odds"].lesson.facts

    assert f"{value('outs', 'clean', hand=facts['own'], board=facts['turn'], versus='KsQd'):.0f}/46" == facts["equity"]


@pytest.mark.parametrize(
    ("words", "address"),
    [("словарь", "/poker-math/glossary/"), ("курс", "/poker-math/"), ("бб", "/poker-math/glossary/#blinds")],
)
def test_search_finds_the_course_and_a_beginners_words(client, words, address):
    assert f'<p class="definition"><a href="{address}">' in client.get("/", {"q": words}).text
