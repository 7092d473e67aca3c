import html
import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given
from hypothesis import strategies as st

from calculators.cards.lists import choices_for, read_list
from calculators.engine.cards.mana import mana
from tests.support import plain, text_of

DECK = {"Spark": 4, "Hill Troll": 32}


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("About\nName Red\n\nCompanion\n1 Owl (AAA) 12\n\nDeck\n3 Spark (AAA) 101\n"
         "32 Hill Troll (AAA) 55\n1 spark (BBB) 7a *F*\n\nSideboard\n4 Smash", ["companion", "sideboard"]),
        ("Командир\n1 Сова\n\n4 Spark\n32 Hill Troll", ["commander"]),
        ("Колода\n4 Spark\n\n32 Hill Troll\nРезерв\n2 Smash", ["sideboard"]),
        ("\n4x Spark\r\n32 x Hill Troll\r\n\r\n4 Smash\r\n", ["after_blank_line"]),
        ("// red\nSpells (4)\n4\tSpark\n\nCreatures (32)\nHill Troll x32\nSB: 2 Smash", ["sideboard"]),
        ("Pokémon: 1\n4 Spark AAA 4\n\nTrainer: 1\n32 Hill Troll PR-SV 188 PH\n\nTotal Cards: 36", []),
        ("1x Owl (aaa) 1 [Commander{top}]\n4x Spark (aaa) 2 [Tokens,Maybeboard{noDeck}] ^Have^\n32x Hill Troll [Ramp]\n"
         "1x Smash [Sideboard]\n1x Fog [Cut{noDeck}{noPrice},Ramp]", ["commander", "sideboard", "other"]),
        ("1 Owl *CMDR*\n4 Spark\n32 Hill Troll", ["commander"]),
        ("****** Deck List ******\n\n##Pokémon - 4\n\n* 4 Spark AAA 4\n\n##Energy - 32\n\n* 32 Hill Troll BB 7", []),
        ('<?xml version="1.0" encoding="utf-8"?>\n<Deck><Cards Quantity="4" Sideboard="false" Name="Spark"/>\n'
         '<Cards Quantity="32" Sideboard="false" Name="Hill Troll"/>'
         '<Cards Quantity="1" Sideboard="true" Name="Smash"/></Deck>', ["sideboard"]),
    ],
)  # fmt: skip
def test_each_format(text, left_out):
    found = read_list(text)

    assert (found.deck, list(found.left_out)) == (DECK, left_out)


def test_a_ydk_counts_its_main_deck_alone():
    assert read_list("#created by x\n#main\n101\n202\n101\n#extra\n303\n!side\n101\n").deck == {"101": 2, "202": 1}


names = st.from_regex(r"[A-ZА-Я][a-zа-яé']{1,6}(,? [A-Z][a-z]{1,5})?", fullmatch=True)


@given(st.dictionaries(names, st.integers(1, 30), min_size=1, max_size=8), st.data())
def test_any_deck_is_read_back_however_it_is_written(deck, data):
    line = data.draw(st.sampled_from(["{1} {0}", "{1}x {0}", "  {1}\t{0} (M21) 187 ", "{0} x{1}"]))
    head, tail = data.draw(
        st.sampled_from([("", ""), ("Deck\n", "\n\nSideboard\n1 Other"), ("", "\n\n2 Other\n1 More")])
    )
    text = head + "\n".join(line.format(*card) for card in deck.items()) + tail

    found = read_list(text.replace("\n", data.draw(st.sampled_from(["\n", "\r\n", "\r"]))))
    is_sixty_in_two_groups = not head and sum(deck.values()) == 57 and tail
    if is_sixty_in_two_groups:
        found = read_list(choices_for(found.doubts[0], found)[0].inputs["list"])

    assert found.deck == deck


@given(
    st.lists(
        st.sampled_from(
            ["\n", "\n", " ", "4", "0", "x", "Deck", "Sideboard", "#main", "About", "(A1)", "<Deck", "Шок", "SB:"]
        ),
        max_size=12,
    ).map("".join)
)
def test_any_text_is_read_or_refused(client, text):
    assert client.post("/api/cards/decklist/", {"list": text, "drawn": "1"}).status_code in (200, 422)


@pytest.mark.parametrize(
    ("name", "encoding"), [("Шок", "cp1251"), ("Шок", "utf-16"), ("Шок", "utf-8-sig"), ("Poké Ball", "cp1252")]
)
def test_an_upload_in_the_usual_encodings(client, name, encoding):
    file = SimpleUploadedFile("deck.txt", f"4 {name}\r\n56 Land\r\n".encode(encoding))
    card = client.post("/api/cards/decklist/", {"file": file}).json()["result"]["cards"][0]

    assert (card["name"], card["at_least_one"]) == (name, pytest.approx(0.399499625745))


def test_seen_cards_leave_the_deck(client):
    result = client.get("/api/cards/decklist/", {"list": "4 A\n6 B", "seen": "1 a\nB", "drawn": "1"}).json()["result"]

    assert (result["deck"], result["remaining"], result["cards"][0]["at_least_one"]) == (10, 8, 3 / 8)


@pytest.mark.parametrize(
    ("page", "inputs", "field", "words"),
    [
        ("decklist", {"list": "4 Шок\nпросто слова"}, "list", "строку 2: «просто слова»"),
        ("decklist", {"list": "1 A\n" * 1001}, "list", "больше 1000 строк"),
        ("decklist", {"list": "9 A", "seen": "10 A"}, "seen", "в колоде их 9"),
        (
            "combo",
            {"deck": "10", "drawn": "5", "group": ["A:6", "B:6"], "need": "A>=1"},
            "group",
            "Карт в группах — 12",
        ),
        ("combo", {"deck": "10", "drawn": "5", "group": "A:6", "need": "A+Икс>=1"}, "need", "Группы «Икс» нет"),
        ("combo", {"deck": "10", "drawn": "5", "group": ["A:1", "A:2"], "need": "A>=1"}, "group", "Две группы"),
        (
            "combo",
            {"deck": "60", "drawn": "5", "group": [f"g{n}:1" for n in range(17)], "need": "g1>=1"},
            "group",
            "предел — 16",
        ),
        (
            "mana",
            {"deck": "60", "lands": "20", "sources": "21", "need": "1", "turn": "1"},
            "sources",
            "земель всего 20",
        ),
    ],
)
def test_a_refusal_names_its_cause(client, page, inputs, field, words):
    assert words in plain(client.post(f"/api/cards/{page}/", inputs).json()["errors"][field][0])


@pytest.mark.parametrize("need", ['"Urza, Lord: +2">=1,"A+B"+A>=1', 'Urza, Lord: +2 ≥ 1, "A+B" + A > 0'])
def test_groups_may_be_named_in_any_words(client, need):
    inputs = {"deck": "40", "drawn": "5", "group": ["Urza, Lord: +2:3", "A+B:1", "A:2", "B:5"], "need": need}
    reply = client.get("/api/cards/combo/", inputs).json()

    assert reply["result"]["chance"] == pytest.approx(0.0979775321881)
    assert reply["inputs"]["need"] == ['"Urza, Lord: +2">=1,"A+B"+A>=1']


def test_an_impossible_combo_says_why(client):
    assert "меньше копий" in text_of(client.get("/cards/combo/?deck=40&drawn=5&group=A:1&need=A>=2"))


def test_a_groups_name_stays_text(client):
    reply = client.get("/cards/combo/", {"deck": "40", "drawn": "5", "group": '"><b x>:4', "need": "*"})

    assert "headline-value" in reply.text
    assert "<b x>" not in reply.text


MANA = {"lands": "41", "sources": "28", "need": "2", "turn": "3"}
NEAR_MISS = {"deck": 62, "lands": 27, "sources": 12, "need": 1, "turn": 3}


@pytest.mark.parametrize(
    ("deck", "rules", "is_commander", "codes"),
    [
        ("60", "auto", False, []),
        ("60", "commander", True, []),
        ("98", "auto", True, ["commander_partners"]),
        ("98", "commander", True, []),
        ("99", "auto", True, []),
        ("99", "ordinary", False, []),
        ("100", "auto", True, ["commander_inside"]),
        ("100", "ordinary", False, []),
        ("101", "auto", False, ["near_commander"]),
    ],
)
def test_manas_rules_follow_the_format(client, deck, rules, is_commander, codes):
    reply = client.get("/api/cards/mana/", MANA | {"deck": deck, "format": rules}).json()

    assert reply["result"]["chance"] == float(mana(int(deck), 41, 28, 2, 3, is_commander).chance)
    assert [caution["code"] for caution in reply["cautions"]] == codes


def test_a_chance_short_of_the_target_is_not_shown_as_the_target(client):
    found = mana(**NEAR_MISS)
    text = text_of(client.get("/cards/mana/", NEAR_MISS))

    assert 0 < found.target - found.chance < 0.00005
    assert f"{100 * found.target - 1},99 %" in text.partition("Точный расчёт")[0]


@pytest.mark.parametrize(
    ("deck", "hearts"),
    [("36", {"wanted": "9"}), ("54", {"wanted": "13"}), ("", {"wanted": "13"}), ("60", {"deck": "52", "wanted": "13"})],
)
def test_a_preset_of_cards_suits_the_deck(client, deck, hearts):
    page = client.get("/cards/draw/", {"deck": deck, "wanted": "1", "drawn": "6", "hits": "1"}).text
    presets = [json.loads(html.unescape(text)) for text in re.findall(r'data-set="([^"]*wanted[^"]*)"', page)]

    assert presets == [{"wanted": "4"}, hearts, {"wanted": "12"}]
