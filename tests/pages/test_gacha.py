import html
import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support import HTMX, answer_of, headline_of, plain, text_of

PLAN = {"game": "genshin", "goal": ["character:1", "weapon:1"]}


def ask(client, page, **inputs):
    return client.post(f"/api/loot/{page}/", inputs).json()


def buttons(client, page, within, **inputs):
    """What each button in that part of the fragment sets."""
    fragment = client.post(f"/loot/{page}/", inputs, headers=HTMX).text
    part = re.search(rf'{within}.*?(?=<div id="|\Z)', fragment, re.S)[0]
    return [json.loads(html.unescape(found)) for found in re.findall('data-set="(.*?)"', part)]


def to_plan(client, address):
    link = re.search(r'href="(/loot/plan/[^"]*)" data-waits', client.get(address).text)[1]
    return {name: ",".join(texts) for name, texts in parse_qs(urlsplit(html.unescape(link)).query).items()}


@pytest.mark.parametrize(
    ("game", "typed", "read"),
    [
        ("genshin", "персонаж:2", "character:2"),
        ("genshin", " Оружие × 3", "weapon:3"),
        ("genshin", "weapon", "weapon:1"),
        ("genshin", "С0", "character:1"),
        ("star_rail", "S1", "weapon:1"),
        ("wuthering", "s0", "character:1"),
    ],
)
def test_a_typed_goal_is_read(client, game, typed, read):
    assert ask(client, "plan", game=game, goal=typed)["inputs"]["goal"] == [read]
    assert f'<option value="{read}" selected>' in client.get("/loot/plan/", {"game": game, "goal": typed}).text


@pytest.mark.parametrize(
    ("game", "typed", "readings"),
    [
        ("genshin", "C2", ["character:3", "character:2", "character:1"]),
        ("star_rail", "S2", ["weapon:2", "weapon:1"]),
        ("wuthering", "S1", ["character:2", "character:1"]),
    ],
)
def test_a_level_is_asked_about(client, game, typed, readings):
    offered = buttons(client, "plan", 'id="note-goal-1" class="note question"', game=game, goal=["weapon:1", typed])

    assert offered == [{"goal": ["weapon:1", reading]} for reading in readings]


@pytest.mark.parametrize("goal", ["C7", "R0", "S1", "C2R1", "2", "character:0", "character:-1", "character:1.5"])
def test_what_is_no_goal_is_refused_and_kept(client, goal):
    assert goal in ask(client, "plan", game="genshin", goal=goal)["errors"]["goal"][0]
    assert f'value="{goal}" selected' in client.get("/loot/plan/", {"game": "genshin", "goal": goal}).text


def test_a_cyrillic_letter_that_fits_both_banners_is_not_guessed(client):
    assert "errors" in ask(client, "plan", game="star_rail", goal="С0")


@pytest.mark.parametrize(
    ("game", "name", "hard"),
    [("genshin", "character_since", 90), ("genshin", "weapon_since", 77), ("wuthering", "character_since", 79)],
)
def test_an_impossible_pity_is_named_at_its_field_and_kept(client, game, name, hard):
    inputs = PLAN | {"game": game, "pulls": "12"}
    errors, page = (
        ask(client, "plan", **inputs, **{name: hard})["errors"],
        client.get("/loot/plan/", inputs | {name: hard}),
    )

    assert "result" in ask(client, "plan", **inputs, **{name: hard - 1})
    assert list(errors) == [name]
    assert f"не больше {hard - 1}" in errors[name][0]
    assert re.search(rf'name="{name}"[^>]*aria-invalid[^>]*value="{hard}"', page.text)


def test_the_limit_on_copies_is_named(client):
    assert "result" in ask(client, "plan", game="zenless", goal=["character:5"] * 10)
    assert "50" in ask(client, "plan", game="zenless", goal=["character:3"] * 17)["errors"]["goal"][0]


@pytest.mark.parametrize(
    ("inputs", "code"),
    [
        ({"pulls": 16000}, "pulls_or_currency"),
        ({"daily": 1}, "pulls_or_currency"),
        ({"goal": "weapon:6"}, "past_last_level"),
    ],
)
def test_an_implausible_plan_gets_a_caution(client, inputs, code):
    assert [caution["code"] for caution in ask(client, "plan", **PLAN | inputs)["cautions"]] == [code]


@pytest.mark.parametrize("income", [{}, {"currency": "1234", "daily": "112,5", "days": "10"}])
def test_the_advice_typed_back_just_reaches_its_aim(client, income):
    inputs = PLAN | {"pulls": "20"} | income
    advice = buttons(client, "plan", 'class="dense aims"', **inputs)

    for share, change in zip((0.5, 0.9, 1), advice, strict=True):
        less = {name: int(text) - 1 for name, text in change.items()}
        chances = [ask(client, "plan", **inputs | each)["result"]["goals"][-1]["chance"] for each in (less, change)]
        assert chances[0] < share <= chances[1]


def test_a_chance_short_of_an_aim_does_not_round_up_to_it(client):
    inputs = {"game": "genshin", "goal": ["character:2", "weapon:1"], "character_since": 62, "pulls": 227}

    assert 0.49995 < ask(client, "plan", **inputs)["result"]["goals"][-1]["chance"] < 0.5
    assert headline_of(client.get("/loot/plan/", inputs)) == "49,99 %"


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("genshin", ["21 молитва", "Примогемы в день", "(созвездие), а вместе с целями выше — C2", "R1 (пробуждение)"]),
        ("star_rail", ["21 прыжок", "Звёздный нефрит в день", "E1 (эйдолон)", "S1 (наложение)"]),
        ("zenless", ["21 поиск сигнала", "Полихромы в день", "M1 (ментальная картина)", "Амплификатор +1"]),
        ("wuthering", ["21 призыв", "Астриты в день", "S1 (цепь резонанса)", "Резонатор +2"]),
    ],
)
def test_the_plan_speaks_its_games_words(client, game, words):
    page = client.get("/loot/plan/", {"game": game, "goal": ["character:1", "weapon:1", "character:2"], "pulls": 21})

    assert [word for word in words if word not in text_of(page)] == []


@pytest.mark.parametrize(
    "typed",
    [
        "78, 81п, 34", "78,81п,34", "78 81 п 34", "78\r\n81 (L)\r\n34\r\n", "78; 81-П; 34.", "78\t81l\t34", "78 81n 34",
        "78 81Л 34", "78в, 81 проигрыш, 34 (гарант)", "78W 81L 34G", "1. 78\n2. 81п\n3. 34", "1) 78 2) 81п 3) 34",
        "78 → 81п → 34", "78 - 81п - 34", "\ufeff78\u00a081п34", ", 78, 81п, 34,",
    ],
)  # fmt: skip
def test_a_history_is_read_as_people_type_it(client, typed):
    reply = ask(client, "luck", game="genshin", history=typed)

    assert (reply["inputs"]["history"], reply["cautions"]) == ("78, 81п, 34", [])


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("78 L81 34", ["78, 81п, 34", "78п, 81, 34"]),
        ("78, п 81, 34", ["78, 81п, 34", "78п, 81, 34"]),
        ("L78, 81", ["78п, 81"]),
        ("78, 81p, 34", ["78, 81, 34", "78, 81п, 34"]),
        ("78, 81*, 34", ["78, 81, 34", "78, 81п, 34"]),
        ("78, 81g, 34", ["78, 81, 34", "78, 81п, 34"]),
        ("78 Фурина\n81 Ци Ци\n34 Нёвиллет", ["78, 81п, 34", "78, 81, 34"]),
        ("Qiqi 78, Furina 81", ["78п, 81", "78, 81"]),
        ("Нахида 78, Цици 81п, Фурина 34", ["78, 81п, 34"]),
        ("78W, 81, 34, 5W", ["78, 81, 34, 5", "78, 81п, 34, 5"]),
        ("78.5, 34", ["78, 5, 34"]),
        ("78-81-34", ["78, 81, 34"]),
        ("78, -5", ["78, 5"]),
        ("1\t78\n2\t81п", ["78, 81п", "1, 78, 2, 81п"]),
        ("1,78\n2,81п\n3,34", ["78, 81п, 34", "1, 78, 2, 81п, 3, 34"]),
        ("2. 81\n1. 78", ["81, 78", "2, 81, 1, 78"]),
    ],
)
def test_a_history_that_could_be_misread_is_asked_about(client, typed, readings):
    offered = buttons(client, "luck", 'id="note-history" class="note question"', game="zenless", history=typed)

    assert offered == [{"history": reading} for reading in readings]
    assert [ask(client, "luck", game="zenless", **each)["inputs"]["history"] for each in offered] == readings


@pytest.mark.parametrize("typed", ["78 79 79 80", "75\n80\n76\n12", "1, 78, 2, 81, 3, 34", "76, 77 77, 12"])
def test_counts_that_only_happen_to_step_by_one_are_hits(client, typed):
    assert ask(client, "luck", game="zenless", history=typed)["result"]["featured"] == len(typed.split())


@pytest.mark.parametrize(
    ("game", "banner", "history", "message"),
    [
        ("star_rail", "character", "10, 78п, 81п", "№ 3 (81п): двух проигрышей подряд"),
        ("wuthering", "weapon", "10, 78L", "№ 2 (78п): на этом баннере нет 50 на 50"),
        ("genshin", "character", "1п 2 3п 4 5п", "№ 5 (5п): счётчик"),
        ("genshin", "weapon", "77, 78", "№ 2 (78): на этом баннере лега выпадает не позже 77-й"),
        ("genshin", "character", "78, 0", "№ 2 (0)"),
        ("genshin", "character", "78 2024-08-28", "№ 2 (2024)"),
        ("genshin", "character", "50, " * 301, "не больше 300"),
    ],
    ids=range(7),
)
def test_a_forbidden_history_names_the_place(client, game, banner, history, message):
    assert message in plain(ask(client, "luck", game=game, banner=banner, history=history)["errors"]["history"][0])


def test_the_order_can_be_reversed_and_running_totals_undone(client):
    offered = buttons(client, "luck", 'id="note-history"', game="genshin", history="78, 159п, 193")

    assert offered == [{"history": "78, 81п, 34"}]


def test_a_long_history_with_no_marks_gets_a_caution(client):
    def codes(game, banner):
        reply = ask(client, "luck", game=game, banner=banner, history="70, 12, 75, 76, 30, 74")
        return [caution["code"] for caution in reply["cautions"]]

    assert (codes("genshin", "character"), codes("wuthering", "weapon")) == (["no_misses_marked"], [])


def test_a_lone_miss_has_no_comparison_but_a_guarantee(client):
    result = ask(client, "luck", game="genshin", history="81п")["result"]

    assert (result["featured"], result["luckier_than"], result["guaranteed"]) == (0, None, True)
    assert "у вас гарант" in answer_of(client.get("/loot/luck/?game=genshin&history=81L"))


@pytest.mark.parametrize(
    ("address", "carried"),
    [
        (
            "/loot/luck/?game=genshin&history=70L,5,70L",
            {"game": "genshin", "goal": "character:1", "character_guaranteed": "1", "radiance": "3"},
        ),
        (
            "/loot/luck/?game=zenless&banner=weapon&history=70L",
            {"game": "zenless", "goal": "weapon:1", "weapon_guaranteed": "1"},
        ),
        (
            "/loot/banner/?base=1&soft_start=65&soft_step=6&hard=80&featured=75&since=9&copies=2&budget=90",
            {"game": "zenless", "goal": "weapon:2", "weapon_since": "9", "pulls": "90"},
        ),
        (
            "/loot/banner/?base=0.6&soft_start=74&soft_step=6&hard=90&featured=50&guaranteed=1",
            {"game": "genshin", "goal": "character:1", "character_guaranteed": "1", "example": "game"},
        ),
        ("/loot/banner/?base=2&soft_start=51&soft_step=2&hard=99&budget=90", {}),
    ],
)
def test_the_link_to_the_plan_carries_what_is_known(client, address, carried):
    assert to_plan(client, address) == carried
