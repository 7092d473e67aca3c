"""Deck lists as people bring them. Every sample is invented, in the shape of a real program's export."""

import base64
import struct

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given
from hypothesis import strategies as st

from calculators.cards.lists import choices_for, read_list
from calculators.cards.lists.model import Reading
from tests.support import plain

API = "/api/cards/decklist/"
SIXTY = {"Moss Bear": 4, "Glade Elf": 32, "Forest": 24}
BODY = "4 Moss Bear\n32 Glade Elf\n24 Forest"
SINGLES = "\n".join(f"1 {letter}{letter.lower()} Relic (AAA) 1" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX")


def sizes(found):
    return {part: sum(cards.values()) for part, cards in found.parts.items()}


def ydke(*parts):
    return "ydke://" + "".join(base64.b64encode(struct.pack(f"<{len(ids)}I", *ids)).decode() + "!" for ids in parts)


CLEAN = {
    "mtgtop8": (
        "24 LANDS (26)\n24 Forest\n4 CREATURES\n4 Moss Bear\n32 INSTANTS and SORC.\n32 Glade Elf\nSIDEBOARD\n3 Vine",
        {"sideboard": 3},
    ),
    "counted headings": (
        "24 Lands\n24 Forest\n\n36 Creatures\n4 Moss Bear\n32 Glade Elf\n\n3 Sideboard\n3 Vine",
        {"sideboard": 3},
    ),
    "sums below": ("24 Forest\n24 lands\n\n4 Moss Bear\n32 Glade Elf\n36 creatures", {}),
    "groups": ("4 Moss Bear\n\n30 Glade Elf\n2 Glade Elf\n\n24 Forest\n\n15 Vine", {"after_blank_line": 15}),
    "two groups": ("4 Moss Bear\n32 Glade Elf\n\n24 Forest", {}),
    "double spaced": ("4 Moss Bear\n\n32 Glade Elf\n\n24 Forest\n\n\n\n3 Vine\n\n2 Fog", {"after_blank_line": 5}),
    "cockatrice": (
        "// Bears\n\n// 60 Maindeck\n// 36 Creature\n4 Moss Bear\n32 Glade Elf\n\n// 24 Land\n24 Forest\n\n\n"
        "// 15 Sideboard\n// 10 Instant\nSB: 10 Vine\n\n// 5 Land\n5 Bog",
        {"sideboard": 15},
    ),
    "own groups in comments": (
        "// Creature (4)\n4 Moss Bear\n// New Cards (32)\n32 Glade Elf\n// Land (24)\n24 Forest",
        {},
    ),
    "cod": (
        '<?xml version="1.0"?>\n<cockatrice_deck version="1"><zone name="main"><card number="4" name="Moss Bear"/>'
        '<card number="32" name="Glade Elf"/>\n<card number="24" name="Forest"/>'
        '</zone><zone name="side"><card number="2" name="Vine"/>'
        '</zone><zone name="tokens"><card number="1" name="Cub"/></zone></cockatrice_deck>',
        {"sideboard": 2, "other": 1},
    ),
    "o8d": (
        '<deck game="x"><section name="Main"><card qty="4">Moss Bear</card><card qty="32">Glade Elf</card>'
        '<card qty="24">Forest</card></section></deck>',
        {},
    ),
    "moxfield": (
        "3 Moss Bear (PLST) AAA-12 #Beater #!Pet Cards\n1 Moss Bear (BBB) 40★ *F*\n32 Glade Elf (CCC) 7p *E*\n"
        "24 Forest () 1\n\nSIDEBOARD:\n2 Vine",
        {"sideboard": 2},
    ),
    "deckstats": (
        "//Main\n3 [AAA#12] Moss Bear # so good\n1 [BBB] Moss Bear\n\n//Ramp\n32 Glade Elf\n24 Forest\n\n"
        "//Sideboard\nSB: 2 Vine\n\n//Maybeboard\n1 Fog",
        {"sideboard": 2, "other": 1},
    ),
    "archidekt": (
        "Beaters\n4x Moss Bear (aaa) 1\n\nMaybeboard\n1x Fog\n\nRamp\n32x Glade Elf [Ramp] ^Have,#37d67a^\n\nLand\n"
        "24x Forest",
        {"other": 1},
    ),
    "tappedout": (
        "Creature (36)\n4x Moss Bear\n32x Glade Elf\nSideboard (2)\n2x Vine\nLand (24)\n24x Forest",
        {"sideboard": 2},
    ),
    "forum code": (
        '[DECK]\n4x\tMoss Bear\n32x\tGlade Elf\n24x\tForest\n\nSideboard\n2x\tVine\n[/DECK]\n[URL="x"]Link[/URL]',
        {"sideboard": 2},
    ),
    "goldfish": (
        "3 Moss Bear <showcase> [AAA] (F)\n1 Moss Bear [BBB]\n32 Glade Elf $ 3.20\n24 Forest <254> [AAA]\n\n"
        "15 Vine\n75 Cards Total",
        {"after_blank_line": 15},
    ),
    "mwdeck": (
        "// NAME : Bears\n    4 [AA] Moss Bear\n    32 [] Glade Elf\n    20 [AA] Forest (1)\n    4 [AA] Forest (3)\n"
        "SB:  2 [AA] Vine",
        {"sideboard": 2},
    ),
    "xmage": (
        "NAME:Bears\n4 [AAA:12] Moss Bear\n32 [AAA:7*] Glade Elf\n24 [AAA:270] Forest\nSB: 2 [AAA:1] Vine\n"
        "LAYOUT MAIN:(1,1)(NONE,false,50)|([AAA:12])",
        {"sideboard": 2},
    ),
    "forge": (
        "[metadata]\nName=Bears 2\nDeck Type=constructed\n[Main]\n3 Moss Bear|AAA|1\n1 Moss Bear+|BBB\n"
        "32 Glade Elf|AAA\n24 Forest\n[Sideboard]\n2 Vine|AAA",
        {"sideboard": 2},
    ),
    "russian": (
        "Название: Медведи\nОсновная колода (60):\nСущества: 36\n4 шт. Moss Bear\nGlade Elf х32\nЗемли - 24\n"
        "24 Forest\nСайдборд (2 карты)\n2 Vine\nВсего карт: 62",
        {"sideboard": 2},
    ),
    "french": (f"Compagnon\n1 Owl\n\nDeck\n{BODY}\n\nRéserve\n2 Vine", {"companion": 1, "sideboard": 2}),
    "spanish": (f"Compañero\n1 Owl\n\nMazo\n{BODY}\n\nBanquillo\n2 Vine", {"companion": 1, "sideboard": 2}),
    "german": (
        "Gefährte\n1 Owl\n\nKreaturen (36)\n4 Moss Bear\n32 Glade Elf\n\nLänder (24)\n24 Forest",
        {"companion": 1},
    ),
    "yu-gi-oh text": (
        "Main Deck:\nMonsters x36\nMoss Bear x4\nGlade Elf x32\nSpell Cards\nForest x24\n\nExtra Deck:\nWyrm x3\n\n"
        "Side Deck:\nVine x2",
        {"extra": 3, "sideboard": 2},
    ),
    "live": (
        "Pokémon: 2\n2 Moss Bear PR-SV 12 PH\n2 Moss Bear SWSHALT 127\n\nEntrenador: 1\n32 Glade Elf CRZ-GG 7\n\n"
        "Energía: 1\n24 Forest SVE 1\n\nCartas totales: 60",
        {},
    ),
    "live in german": (
        "Pokémon: 1\n4 Moss Bear AAA 1\n\nTrainer: 1\n32 Glade Elf AAA 2\n\nEnergie: 1\n24 Forest SVE 1\n\n"
        "Karten insgesamt: 60",
        {},
    ),
    "tabs": (
        "3\tMoss Bear\tFirst Age\t12\n1\tMoss Bear\tSecond Age\t7\n32\tGlade Elf\t\t8\n24\tForest\tFirst Age\t9\n"
        "Sideboard\t\t\n2\tVine\tFirst Age\t1",
        {"sideboard": 2},
    ),
    "numbered rows": ("1\tMoss Bear\t4\n2\tGlade Elf\t32\n3\tForest\t24\n\tTotal\t60", {}),
    "semicolons": ("Moss Bear;4\nGlade Elf;32\nForest;24\n;", {}),
    "counts last": ("Moss Bear - 4\nGlade Elf (32)\nForest 24\nSideboard 2\nVine 2", {"sideboard": 2}),
    "csv": (
        'Board,Qty,Name,Printing,Commander\nmain,4,"Moss Bear",AAA,\nmain,32,Glade Elf,,\nmain,24,Forest,,\n'
        'side,2,"Vine, Old",,\nmaybe,1,Fog,,\nmain,1,Queen,,True',
        {"sideboard": 2, "other": 1, "commander": 1},
    ),
    "cells of several lines": ('Qty,Name,Text\n4,Moss Bear,"Big.\n2, Roar."\n32,Glade Elf,\n24,Forest,', {}),
    "on one line": ("4 Moss Bear, 32 Glade Elf; 24 Forest", {}),
    "sets in front": ("3 (AAA) Moss Bear\n1 (BBB) Moss Bear\n32 Glade Elf (AAA:1)\n24 Forest (AAA) 1 #2", {}),
    "a heading with a price": (f"{BODY}\n// Sideboard - 2 cards - $12\n2 Vine", {"sideboard": 2}),
    "from a chat": (f"```text\n{BODY}```", {}),
    "mtgo csv": (
        "Card Name,Quantity,ID #,Sideboarded\nMoss Bear,4,1,No\nGlade Elf,32,2,No\nForest,24,3,No\nVine,2,4,Yes",
        {"sideboard": 2},
    ),
    "spreadsheet": ("Моя колода;;\n№;Название;Кол-во\n1;Moss Bear;4\n2;Glade Elf;32\n3;Forest;24\n;;\n;Итого;60", {}),
    "commander named in its line": (f"Commander: Queen, of Reeds\n{BODY}", {"commander": 1}),
}


@pytest.mark.parametrize(("text", "left_out"), CLEAN.values(), ids=CLEAN)
def test_a_clean_export_is_read_with_no_caution(text, left_out):
    found = read_list(text)

    assert (found.deck, sizes(found), found.doubts) == (SIXTY, {"deck": 60} | left_out, [])


HEARTHSTONE = "### Маг\n# Класс: Маг\n#\n" + "".join(f"# 2x ({n % 9}) Карта {n}\n" for n in range(14))
OTHER_GAMES = {
    "hearthstone": (
        HEARTHSTONE + "# 1x (4) Band\n#   1x (1) Guest\n# 1x (9) Last\n#\nAAECAf0EAA8BAgMEBQYHCAkKCwwNDg8A\n# Copy",
        ("Карта 0", 2),
        {"deck": 30, "sideboard": 1},
    ),
    "deck code": ("AAECAf0EAA8BAgMEBQYHCAkKCwwNDg8A", ("1", 2), {"deck": 30}),
    "ydke": (ydke([7, 7, 7, *range(100, 137)], [5], [7, 8]), ("7", 3), {"deck": 40, "extra": 1, "sideboard": 2}),
    "fabrary": (
        "Name: Pile\nHero: Brave, One\nFormat: Blitz\n\nArena cards\n1x Helm\n\nDeck cards\n2x Feint (red)\n"
        "38x Feint (blue)\n\nMade with ❤️ at the FaBrary\nSee the full deck @ https://example.org/1",
        ("Feint (red)", 2),
        {"leader": 1, "arena": 1, "deck": 40},
    ),
    "fab db": (
        "Deck build - via x\n\nMy Pile\n\nClass: Wizard\nHero: Brave\nWeapons: Staff\nEquipment: Helm, Robe\n\n"
        "(2) Feint (Red)\n[38] Feint (blue)",
        ("Feint (red)", 2),
        {"leader": 1, "arena": 3, "deck": 40},
    ),
    "one piece": ("1xOP01-001\n3xOP01-016\n1xOP01-016_p1\n46xST01-002", ("OP01-016", 4), {"leader": 1, "deck": 50}),
    "one piece on a line": ("1xOP01-001 4xOP01-016 46xP-002", ("OP01-016", 4), {"leader": 1, "deck": 50}),
    "one piece by name": (
        "Leader\n1 Cap (OP01-001)\n\nCharacter (50)\n4 Mate (OP01-016)\n46 Mate (ST01-007)",
        ("Mate (OP01-016)", 4),
        {"leader": 1, "deck": 50},
    ),
    "ids alone": ("10001\n" * 3 + "10002\n" * 37, ("10001", 3), {"deck": 40}),
    "short pitch": ("3 Feint (Blu)\n37 Feint (yel)", ("Feint (blue)", 3), {"deck": 40}),
    "lorcana": ("4 Mouse - Brave Tailor\n56 Mouse - True Friend", ("Mouse - Brave Tailor", 4), {"deck": 60}),
    "commander first": ("1 Queen\n\n1 Compass\n98 Island", ("Compass", 1), {"commander": 1, "deck": 99}),
    "partners first": (
        "1 Queen\n1 King\n\n1 Compass\n97 Island\n\n2 Fog",
        ("Compass", 1),
        {"commander": 2, "deck": 98, "after_blank_line": 2},
    ),
    "commander last": ("1 Compass\n98 Island\n\n1 Queen", ("Compass", 1), {"deck": 99, "after_blank_line": 1}),
    "commander tagged": (
        "//Main\n1 Queen #!Commander\n1 Compass\n98 Island",
        ("Compass", 1),
        {"commander": 1, "deck": 99},
    ),
    "commander out of order": (
        f"1 Queen (AAA) 1\n{SINGLES}\n75 Yew Wood",
        ("Aa Relic", 1),
        {"commander": 1, "deck": 99},
    ),
    "no counts": (
        "Commander\nQueen\n\nCompass (AAA) 12\n" + "Island\n" * 98,
        ("Compass", 1),
        {"commander": 1, "deck": 99},
    ),
    "kinds as cards": ("24 Lands\n12 Creatures\n24 Spells", ("Lands", 24), {"deck": 60}),
    "a kind among cards": ("30 Lands\n4 Spark\n26 Troll", ("Lands", 30), {"deck": 60}),
    "names that look decorated": (
        "3 Robot #7\n3 Robot #8\n3 Hex <P> Mouse\n31 Hex <P> Cat",
        ("Robot #7", 3),
        {"deck": 40},
    ),
}


@pytest.mark.parametrize(("text", "first", "parts"), OTHER_GAMES.values(), ids=OTHER_GAMES)
def test_what_starts_outside_the_deck_is_left_out(text, first, parts):
    found = read_list(text)

    assert (next(iter(found.deck.items())), sizes(found), found.doubts) == (first, parts, [])


DOUBTFUL = [
    ("blank_line", "4 A\n41 B\n\n15 C", 60, 45),
    ("blank_line", "4 A\n36 B\n\n20 C", 60, 40),
    ("blank_line", "4 A\n32 B\n\n4 C", 36, 40),
    ("blank_line", "4 A\n56 B\n\n40 C", 60, 100),
    ("blank_line", "4 A\n73 B\n\n3 C", 77, 80),
    ("sideboard_size", "4 A\n16 B\nSideboard\n40 C", 20, 60),
    ("deck_size", f"{BODY}\n{BODY}", 120, 60),
    ("deck_size", f"{BODY}\n15 Vine", 75, 60),
    ("several_decks", f"Deck\n{BODY}\n\nSideboard\n2 Vine\n\nDeck\n40 Island", 100, 60),
    ("stated_total", f"{BODY}\n2 Vine\nTotal: 60", 62, 60),
    ("commander_inside", "1 Compass\n1 Queen\n98 Island", 100, 99),
    ("commander_guessed", "1 Queen\n\n1 Compass\n58 Island", 59, 60),
    ("commander_guessed", "Commander\n1 Queen\n1 Compass\n98 Island", 99, 100),
    ("commander_guessed", "1xOP01-001\n4xOP01-016\n45xST01-002\n2xST01-003", 51, 52),
    ("lines_skipped", f"My Bears\n{BODY}", 60, 61),
    ("lines_skipped", "20 Lands\n20 Forest\nSpells\n4 Spark", 24, 44),
    ("heading_as_card", f"24 Lands\n{BODY}", 84, 60),
    ("heading_part", "4 A\n32 B\nSideboard\n2 C\nLands\n20 D", 56, 36),
    ("cards_left_out", "4 A\n32 B\n// Base\n24 C", 36, 60),
    ("cards_left_out", "4 A\n50 B\n// Tokens\n6 C", 54, 60),
    ("similar_names", "3 AAA Bear\n1 BBB Bear\n56 AAA Forest", 60, 60),
    ("similar_names", "3 Bear (First Age)\n1 Bear (Second Age)\n56 Forest", 60, 60),
]


@pytest.mark.parametrize(("code", "text", "size", "other_size"), DOUBTFUL)
def test_a_doubtful_reading_offers_the_other(code, text, size, other_size):
    found = read_list(text)
    doubt = next(doubt for doubt in found.doubts if doubt.code == code)
    other = read_list(choices_for(doubt, found)[0].inputs["list"])

    assert (sizes(found)["deck"], sizes(other)["deck"]) == (size, other_size)
    assert other.deck != found.deck
    assert code not in [doubt.code for doubt in other.doubts]


@pytest.mark.parametrize(
    ("text", "code"),
    [("Lands (24)\n20 Forest\nSpells (36)\n36 Fog", "heading_count"), ("A\nB\nC\nD\nE\nF\nG\nH", "no_counts")],
)
def test_a_caution_reaches_the_page_and_the_json(client, text, code):
    assert [(each["field"], each["code"]) for each in client.post(API, {"list": text}).json()["cautions"]] == [
        ("list", code)
    ]
    assert f'data-code="{code}"' in client.post("/cards/decklist/", {"list": text}).text


@pytest.mark.parametrize("field", ["list", "file"])
@pytest.mark.parametrize(
    ("text", "decks"), [("4 Bear\nCompass\n55 Forest", [60, 59]), ("Bear\t4\t2\nForest\t36\t7", [40, 9])]
)
def test_what_nothing_settles_is_asked(client, field, text, decks):
    sent = SimpleUploadedFile("deck.txt", text.encode()) if field == "file" else text
    (question,) = client.post(API, {field: sent}).json()["questions"]

    assert question["field"] == field
    assert [client.post(API, each["inputs"]).json()["result"]["deck"] for each in question["choices"]] == decks


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("https://example.org/decks/1", "это ссылка"),
        ('{\n"deck": [\n"Bear",\n"Elf"\n]}', "JSON"),
        (ydke(range(40), [], [])[:50], "обрезана"),
        ("AAECAf0EAA8BAgMEBQYH", "обрезана"),
        ("<cockatrice_deck><zone", "повреждён"),
        ("Name,Count\nBear,many", "строку 2"),
        ("Count,Name\n#N/A,Bear\n56,Forest", "строку 2"),
    ],
)
def test_what_is_no_list_is_refused(client, text, words):
    assert words in plain(client.post(API, {"list": text}).json()["errors"]["list"][0])


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        (CLEAN["live"][0], "Pokémon: 1\n1 Moss Bear SWSHALT 127\nMoss Bear AAA 1"),
        (CLEAN["moxfield"][0], "// hand\n1x moss bear (BBB) 40 *F* #Pet\nMoss Bear (AAA) 1"),
        (CLEAN["tabs"][0], "2\tMoss Bear\tFirst Age\t12"),
        (CLEAN["csv"][0], "main,1,Moss Bear,AAA,\n1 Moss Bear"),
        (CLEAN["forge"][0], "2 Moss Bear|AAA|1"),
        (CLEAN["counts last"][0], "Moss Bear - 2"),
        (OTHER_GAMES["hearthstone"][0], "# 1x (0) Карта 0\n1 Карта 0"),
        (OTHER_GAMES["ydke"][0], "#main\n007\n7"),
        (OTHER_GAMES["fabrary"][0], "2x Feint (Red)"),
        (OTHER_GAMES["one piece"][0], "1xOP01-016\nOP01-016"),
        ("4 Day // Night\n56 Forest", "Day\n1 Day / Night"),
        ("4x 7 Dwarves\n56 Forest", "7 Dwarves\n1 7 Dwarves"),
    ],
)
def test_seen_cards_are_read_like_their_list(client, text, seen):
    result = client.post(API, {"list": text, "seen": seen}).json()["result"]
    first = result["cards"][0]

    assert (result["deck"] - result["remaining"], first["copies"] - first["left"]) == (2, 2)


SAMPLES = [sample[0] for sample in (*CLEAN.values(), *OTHER_GAMES.values())] + [sample[1] for sample in DOUBTFUL]


@pytest.mark.parametrize("text", [*SAMPLES, "\t4\tBear\n1\t36\tForest\n\t20\tElf"], ids=range(len(SAMPLES) + 1))
def test_a_link_and_a_rewritten_list_mean_the_same(client, text):
    found, reply = read_list(text), client.post(API, {"list": text}).json()

    assert client.post(API, reply["inputs"]).json() == reply
    assert read_list(found.written(Reading("", {}))).deck == found.deck


@given(st.lists(st.sampled_from(sorted({line for text in SAMPLES for line in text.split("\n")})), max_size=9))
def test_any_mixture_of_formats_is_read_asked_about_or_refused(client, lines):
    text = "\n".join(lines)

    assert client.post(API, {"list": text, "seen": text[:30], "drawn": "0"}).status_code in (200, 422)


def test_a_closing_count_after_the_sideboard_is_the_decks_total(client):
    text = "2 Fire // Ice\n2 Fire/Ice\n56 Mountain\n\nSideboard\n15 Smash\n\n60 Cards"
    reply = client.post("/api/cards/decklist/", {"list": text}).json()

    assert ([card["copies"] for card in reply["result"]["cards"]], reply["cautions"]) == ([4, 56], [])
