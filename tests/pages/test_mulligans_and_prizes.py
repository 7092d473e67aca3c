import html
import re

import pytest

from calculators.cards.lists.games import basic_pokemon
from tests.support import answer_of, headline_of, text_of

COMBO = {"deck": "60", "drawn": "7", "group": ["Bolt:4", "Mountain:4", "Elf:20"], "need": ["Bolt>=1,Elf>=1"]}
POKEMON = """Pokémon: 5
4 Charmander MEW 4
3 Charizard ex OBF 125
1 Radiant Charizard CRZ 20
2 Pidgey OBF 162
1 Rotom V LOR 58

Trainer: 2
4 Rare Candy SVI 191
4 Rotom Phone CPA 64

Energy: 1
41 Basic {R} Energy SVE 2
"""


def test_the_headline_takes_in_the_mulligans_and_the_first_hand_stays(client):
    inputs = {"deck": "60", "drawn": "7", "group": ["A:4", "B:24"], "need": "A>=1,B>=2", "mulligans": "2"}
    page = client.get("/cards/combo/", inputs)
    assert headline_of(page) == "68,82 %"
    assert "В первой руке — 32,19 %" in answer_of(page)
    assert "1 6 32,19 % 54,01 %" in text_of(page)


def test_a_hand_that_only_a_mulligan_can_make_is_not_called_impossible(client):
    inputs = {"deck": "10", "drawn": "7", "group": "A:9", "need": "A<=5", "mulligans": "2"}
    assert headline_of(client.get("/cards/combo/", inputs)) == "100 %"


def test_a_copy_past_the_limit_is_not_advised_but_a_basic_land_is(client):
    assert "«Bolt»" in answer_of(client.get("/cards/combo/", COMBO))
    assert "«Elf»" in answer_of(client.get("/cards/combo/", COMBO | {"limit": "4"}))
    groups = client.get("/api/cards/combo/", COMBO | {"limit": "4"}).json()["result"]["groups"]
    assert [group["at_limit"] for group in groups] == [True, False, False]


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("4 Shock\n56 Mountain", ["4"]),
        ("5 Shock\n35 Mountain", []),
        ("#main\n" + "14558127\n" * 40, ["3"]),
        ("Main deck\n3 Ash Blossom\n37 Others\n\nExtra deck\n1 Linkuriboh", ["3"]),
        ("Commander\n1 Krenko\n\nDeck\n1 Shock\n1 Sol Ring\n97 Mountain", ["1"]),
        (POKEMON, ["4"]),
    ],
)
def test_a_list_sends_its_games_limit_to_the_combo(client, text, limit):
    assert re.findall(r'name="limit" value="(\d+)"', client.post("/cards/decklist/", {"list": text}).text) == limit


def prize_links(client, text):
    page = client.post("/cards/decklist/", {"list": text})
    return [html.unescape(each) for each in re.findall(r'class="choice" href="(/cards/prizes/.*?)"', page.text)]


def test_a_pokemon_list_opens_the_prizes_with_its_basics(client):
    (address,) = prize_links(client, POKEMON)
    assert client.get("/api" + address).json()["inputs"]["basics"] == "8"
    assert prize_links(client, "4 Gloom\n4 Onix\n52 Swamp") == []


def test_a_list_with_other_names_for_the_species_leaves_the_basics_to_be_typed(client):
    (address,) = prize_links(client, "Pokémon: 2\n4 Glumanda MEW 4\n1 Mew ex MEW 151\n55 Feuer-Energie SVE 2")
    assert client.get("/api" + address).status_code == 422


BASIC = """Teal Mask Ogerpon ex, Iron Hands ex, Mr. Mime, Mime Jr., Farfetch’d, Flabébé, Nidoran ♀, Hisuian Zorua,
Lillie's Clefairy ex, Charizard V, Charizard-EX, Radiant Greninja, Reshiram & Charizard-GX, Mega Kangaskhan ex, Ho-Oh,
Castform Sunny Form, Bloodmoon Ursaluna ex, Chien-Pao ex, Type: Null, Tapu Lele-GX, Pikachu, Fan Rotom, Lugia V"""
NOT_BASIC = """Charizard ex, Lugia VSTAR, Mew VMAX, M Rayquaza-EX, Mega Charizard X ex, Lucario, Aerodactyl, Ursaluna,
Rotom Phone, Snorlax Doll, Mewtwo V-UNION, Zoroark-GX, Antique Root Fossil, Porygon2, Porygon-Z, Xerneas BREAK"""


def test_basics_are_told_by_species_and_by_mark():
    basic, others = (re.split(r",\s", names) for names in (BASIC, NOT_BASIC))
    assert list(basic_pokemon(dict.fromkeys(basic + others, 1))) == basic


@pytest.mark.parametrize(
    ("inputs", "field", "words"),
    [
        ({"basics": 0, "copies": 1}, "basics", "игру не начать"),
        ({"basics": 61, "copies": 1}, "basics", "61"),
        ({"basics": 3, "copies": 4, "basic": 1}, "copies", "всех базовых покемонов (3)"),
        ({"basics": 58, "copies": 4}, "copies", "помимо базовых покемонов (2)"),
        ({"basics": 3, "copies": 1, "deck": 12}, "deck", "не хватит"),
    ],
)
def test_prizes_name_what_does_not_fit(client, inputs, field, words):
    assert words in str(client.get("/api/cards/prizes/", inputs).json()["errors"][field])


@pytest.mark.parametrize(
    ("drawn", "mulligans", "codes"), [(10, 1, ["mulligan_after_draws"]), (10, 0, []), (7, 1, []), (5, 1, [])]
)
def test_mulligans_of_more_than_an_opening_hand_get_a_caution(client, drawn, mulligans, codes):
    cautions = client.get("/api/cards/combo/", COMBO | {"drawn": drawn, "mulligans": mulligans}).json()["cautions"]
    assert [caution["code"] for caution in cautions] == codes


def test_the_answer_says_when_the_limit_leaves_nothing_to_add(client):
    inputs = COMBO | {"group": ["Bolt:4", "Elf:4"], "limit": "4"}
    assert "лимит копий" in answer_of(client.get("/cards/combo/", inputs))


def test_more_copies_than_prizes_cannot_all_be_prized(client):
    assert "не поместятся" in answer_of(client.get("/cards/prizes/", {"basics": 12, "copies": 7}))
    assert "не поместятся" not in answer_of(client.get("/cards/prizes/", {"basics": 12, "copies": 6}))
