import html
import json
import re

import pytest

from tests.support import answer_of

BASE = {"buy_in": "5", "roi": "3", "count": "200"}
IN_MONEY = ["10;75%", "25;24.9249%", "500;0.075%", "60000;0.0001%"]
MULTIPLIERS = ["x2;75%", "x5;24.9249%", "x100;0.075%", "x12000;0.0001%"]


def ask(client, **changes):
    return client.post("/api/poker-math/tournaments/", BASE | changes).json()


def choices_on(client, **changes):
    page = client.post("/poker-math/tournaments/", BASE | changes).text
    return [json.loads(html.unescape(each)) for each in re.findall(r'class="choice[^>]*data-set="([^"]+)"', page)]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Приз\tЧастота\n10 $\t750 000 из 1 000 000\n25 $\t249 249 из 1 000 000\n"
         "500 $\t750 из 1 000 000\n60 000 $\t1 из 1 000 000", IN_MONEY),
        ("10 750 000 из 1 000 000\n25 249 249 из 1 000 000\n500 750 из 1 000 000\n60 000 1 из 1 000 000", IN_MONEY),
        ("$10 75,000 in 100,000\n$25 249,249 in 1,000,000\n$500 75 in 100,000\n$60,000 1 in 1,000,000", IN_MONEY),
        ("10 - 75%\n25 - 24,9249 %\n500 - 0,075%\n60k - 0,0001%\nИтого 100%", IN_MONEY),
        ("10;0.75\n25;0.249249\n500;0.00075\n60000;0.000001", IN_MONEY),
        ("10;750,000\n25;249,249\n500;750\n60000;1", IN_MONEY),
        ("75%\t$10\n24.9249%\t$25\n0.075%\t$500\n1/1000000\t$60000", IN_MONEY),
        ("$10\n3 in 4\n$25\n24.9249%\n$500\n75 in 100,000\n$60,000\n1 in 1,000,000", IN_MONEY),
        ("2x 75%\n×5 24.9249%\nх100 0.075%\n12,000x 1 из 1 000 000", MULTIPLIERS),
        ("Multiplier|Frequency\n2|75\n5|24.9249\n100|0.075\n12000|0.0001", MULTIPLIERS),
        ("x2;75,000,000\nx5;24,924,900\nx100;75,000\nx12000;100", MULTIPLIERS),
        ("Множитель\tЧастота\tСтек\tУровень\n2\t75%\t300\t1 мин\n5\t24,9249%\t500\t2 мин\n"
         "100\t0,075%\t500\t3 мин\n12 000\t0,0001%\t500\t5 мин", MULTIPLIERS),
    ],
)  # fmt: skip
def test_a_spin_table_is_read_as_rooms_write_it(client, text, rows):
    reply = ask(client, jackpot=text)

    assert (reply["inputs"]["jackpot"], reply["cautions"]) == (rows, [])
    assert reply["result"] == ask(client, jackpot=IN_MONEY)["result"]


def test_a_rare_row_groups_its_thousands_as_the_others_do(client):
    reply = ask(client, jackpot="x2;75,000,000\nx5;24,992,400\nx100;7,600")

    assert reply["inputs"]["jackpot"][-1] == "x100;0.0076%"


def test_a_lobby_list_pays_each_place_of_a_span(client):
    reply = ask(client, buy_in="$20+$2", prize="1 место 1 200,50 $\n2-9 место 300 $\n10-15 место 120 $")

    assert reply["result"]["paid_chance"] == pytest.approx(22 * 1.03 * 15 / 4320.5)


@pytest.mark.parametrize(
    ("changes", "field", "words"),
    [
        ({"prize": "45 27 18", "roi": "501"}, "roi", "лишь 500"),
        ({"prize": "45 27 18", "roi": "-101"}, "roi", "100"),
        ({"prize": "45 27 18", "count": "100001"}, "count", "100"),
        ({"prize": "1\t$100\n2\t$70\n3\t$50\n10-12\t$10"}, "prize", "№ 4"),
        ({"prize": "1 $100\n2 $70\n6 $20\n9 $15"}, "prize", "№ 3"),
        ({"prize": "0 0"}, "prize", "выигрывать нечего"),
        ({"prize": "50%\n30%\n20%"}, "prize", "в процентах"),
        ({"jackpot": "10;60%\n15;30%"}, "jackpot", "дают 90"),
        ({"jackpot": "10;60%\n15"}, "jackpot", "«15»"),
        ({"jackpot": "x2\t$10\t60%\nx4\t$20\t40%"}, "jackpot", "несколько столбцов"),
        ({"jackpot": "10;1%\n" * 51}, "jackpot", "50"),
        ({"prize": "45 27 18", "entrants": "9"}, "use", "несколькими способами"),
        ({}, "entrants", "число участников"),
    ],
)
def test_a_refusal_or_a_question_names_its_cause(client, changes, field, words):
    assert words in ask(client, **changes)["errors"][field][0]


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"prize": "1800 1200 850"}, "unusual_prizes"),
        ({"prize": "50 30 20"}, "money_or_percent"),
        ({"prize": "45 27 0"}, "zero_prizes"),
        ({"jackpot": "x2;60%\n20;40%"}, "mixed_units"),
        ({"jackpot": "2;60%\n4;40%", "buy_in": "0.5"}, "unusual_prizes"),
        ({"entrants": "90", "buy_in": "5+5+1"}, "bounty_left_out"),
        ({"entrants": "90", "buy_in": "4,60+0,40"}, "fee_differs"),
        ({"entrants": "9", "paid": "3"}, "places_or_percent"),
        ({"entrants": "180", "paid": "27"}, "places_or_percent"),
        ({"entrants": "1000", "paid": "72"}, "places_or_percent"),
        ({"entrants": "9"}, "winner_takes_all"),
        ({"jackpot": MULTIPLIERS, "roi": "20"}, "unusual_roi"),
        ({"entrants": "90", "bankroll": "100"}, "money_or_buy_ins"),
    ],
)
def test_a_doubtful_reading_gets_a_caution(client, changes, code):
    assert [each["code"] for each in ask(client, **changes)["cautions"]] == [code]


@pytest.mark.parametrize(
    ("changes", "mean_prize"),
    [
        ({"jackpot": "2;60%\n4;40%"}, 14),
        ({"jackpot": "10;60%\n16;30%"}, 12),
        ({"jackpot": "x2\t$10\t60%\nx4\t$20\t40%"}, 14),
        ({"use": "prize", "prize": "50% 30% 20%", "entrants": "10"}, 15),
        ({"prize": "45 27 18", "entrants": "9"}, 40.5),
        ({"entrants": "1000"}, 30),
        ({"entrants": "9", "paid": "3"}, 13.5),
        ({"entrants": "6"}, 13.5),
        ({"entrants": "1000", "paid": "100"}, 45),
        ({"entrants": "100", "buy_in": "9+3", "fee": "10"}, 60),
        ({"jackpot": "Prize\t1st\t2nd\tChance\n$20\t$16\t$4\t40%\n$10\t$10\t-\t60%"}, 14),
        ({"jackpot": "Множитель\tФонд\tЧастота\n4\t20 $\t40%\n2\t10 $\t60%"}, 14),
        ({"jackpot": "x4\n$20\n40%\nx2\n$10\n60%"}, 14),
    ],
)
def test_the_first_button_offered_leads_to_its_answer(client, changes, mean_prize):
    reply = ask(client, **changes | choices_on(client, **changes)[0])

    assert reply["result"]["mean_prize"] == pytest.approx(mean_prize)


def test_a_fault_on_a_closed_tab_does_not_hold_up_the_answer(client):
    assert ask(client, use="prize", prize="45 27 18", jackpot="ерунда")["result"]["mean_prize"] == 30


def test_the_bankroll_advised_meets_the_target_when_typed_back(client):
    advice = answer_of(client.get("/poker-math/tournaments/", BASE | {"entrants": "45"}))
    bankroll = re.search(r"держите ([\d ,]+) \(", advice)[1]

    assert 0.0499 < ask(client, entrants="45", bankroll=bankroll)["result"]["risk"] <= 0.05


@pytest.mark.parametrize("text", ["100 би", "100BI", "100 бай-инов", "100 buy-ins", "500 руб.", "500 USD"])
def test_a_bankroll_may_name_its_unit(client, text):
    reply = ask(client, entrants="45", bankroll=text)

    assert (reply["inputs"]["bankroll"], reply["cautions"]) == ("500", [])


@pytest.mark.parametrize(
    "changes",
    [{"entrants": "9", "paid": "1/3"}, {"entrants": "3"}, {"entrants": "100", "paid": "25"}, {"buy_in": "9+1"}],
)
def test_a_usual_field_gets_no_caution(client, changes):
    assert ask(client, **{"entrants": "90"} | changes)["cautions"] == []


def test_the_longest_list_may_be_pasted_with_its_places_spelled_out(client):
    lines = [f"{place}-е место\t{12 + 20_000 / place:,.2f} $" for place in range(1, 1001)]

    assert len(ask(client, buy_in="11", prize="\r\n".join(lines))["inputs"]["prize"]) == 1000


@pytest.mark.parametrize("page", ["deal", "tournaments", "variance"])
def test_a_downswing_has_one_name(client, page):
    assert "даунсвинг" not in client.get(f"/poker-math/{page}/").text.lower()


def test_without_an_edge_no_bankroll_is_enough(client):
    inputs = BASE | {"roi": "-5%", "entrants": "45", "bankroll": "1000"}
    result = ask(client, **inputs)["result"]

    assert (result["risk"], result["bankroll_needed"]) == (1, None)
    assert "никакого банкролла" in answer_of(client.get("/poker-math/tournaments/", inputs))


@pytest.mark.parametrize(("words", "page"), [("делёжка", "deal"), ("спины", "tournaments")])
def test_search_finds_the_tools_first(client, words, page):
    found = client.get("/", {"q": words}, headers={"HX-Request": "true"}).text

    assert re.search(r'href="/poker-math/([a-z-]+)/"', found)[1] == page


def test_the_variance_topic_links_here(client):
    explanation = re.search(r'class="explanation">.*?</section>', client.get("/poker-math/variance/").text, re.S)[0]

    assert 'href="/poker-math/tournaments/"' in explanation
