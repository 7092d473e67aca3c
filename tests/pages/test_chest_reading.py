"""A chest as people type, save and paste it."""

import json

import pytest

from tests.pages.chest_support import API, BOSS, ask, drops, read_as, refusal
from tests.pages.loot_support import codes, upload, workbook

HEADER = ["Таблица", "Предмет", "Вес", "Количество", "Цена"]
ROWS = [[*line.split(";"), "", ""][:5] for line in BOSS.split("\n")]


def joined(rows, separator):
    return "\n".join(separator.join(row) for row in rows)


def with_ends(row):
    low, _, high = (row[3] or "1").partition("-")
    return [row[1], row[0], low, high or low, row[4], row[2]]


MERGED = [[row[0] * (not place or row[0] != ROWS[place - 1][0]), *row[1:]] for place, row in enumerate(ROWS)]
TITLED = [
    line
    for table in ("Босс", "Добыча", "Редкое")
    for line in [[table], HEADER[1:], *(row[1:] for row in ROWS if row[0] == table), []]
]
CALLS_APART = [[row[0], *(["", row[1]] if row[1] in ("Добыча", "Редкое") else [row[1], ""]), *row[2:]] for row in ROWS]
THE_BOSS = {
    "header": joined([HEADER, *ROWS], ";"),
    "tabs": joined(ROWS, "\t"),
    "commas": joined(ROWS, ","),
    "a title and a total": joined([["Лут босса, версия 2"], [], HEADER, *ROWS, ["Итого", "", "110"]], "\t"),
    "least and most": joined(
        [["Item", "Table", "MinCount", "MaxCount", "Price", "Weight"], *map(with_ends, ROWS)], ","
    ),
    "merged cells": joined([HEADER, *MERGED], "\t"),
    "titled blocks": joined(TITLED, "\t"),
    "calls in their own column": joined([["Table", "Item", "Subtable", "Weight", "Qty", "Price"], *CALLS_APART], ","),
    "markdown": joined([["", *row, ""] for row in [HEADER, ["---"] * 5, *ROWS]], " | "),
    "spaces and dashes": BOSS.replace(";", " ; ").replace("5-15", "5 — 15").replace("2-4", "от 2 до 4") + "\r\n\r\n",
    "a title": f"Лут босса\n\n{BOSS}",
    "units": BOSS.replace("5-15;1", "5..15 шт.;1 зол.").replace("1-2", "1d2").replace("всегда", "Always"),
}


@pytest.mark.parametrize("text", THE_BOSS.values(), ids=THE_BOSS)
def test_the_boss_reads_the_same_pasted_or_saved(client, text):
    for reply in ask(client, text), upload(client, text.encode("cp1251"), API):
        assert (read_as(reply), codes(reply)) == (BOSS, [])


def test_a_workbook(client):
    rows = [[int(cell) if cell.isdigit() else cell or None for cell in row] for row in ROWS]
    assert read_as(upload(client, workbook([HEADER, *rows]), API)) == BOSS


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Меч;1\nЩит;9", "Дроп;Меч;1\nДроп;Щит;9"),
        ("Меч;5%;1-2;100\nЩит;10%;1;5", "Дроп;Меч;5%;1-2;100\nДроп;Щит;10%;;5"),
        ("Волк,Шкура,1-3,60%\nВолк,Клык,2,25%", "Волк;Шкура;60%;1-3\nВолк;Клык;25%;2"),
        ("Босс;10;5;;\nБосс;20;5;;", "Босс;10;5;;\nБосс;20;5;;"),
        ("Босс;Золото;1;1,000-2 500;1,5", "Босс;Золото;1;1000-2500;1.5"),
        ("А;Меч;2.5;;1.900\nА;Щит;1;;20,5", "А;Меч;2.5;;1900\nА;Щит;1;;20.5"),
        ("Босс;Золото;1;10k;1.2m", "Босс;Золото;1;10000;1200000"),
        ("Босс;Золото;20 из 128;d6+2;$3", "Босс;Золото;20/128;3-8;3"),
        ("Босс;Итого;1\nБосс;Меч;1", "Босс;'Итого;1\nБосс;Меч;1"),
        ("monster_id,monster_name,item,weight\n7,Wolf,Fang,1\n8,Bat,Wing,2", "Wolf;Fang;1\nBat;Wing;2"),
        ("Моб;Предмет;Вес;Кол-во;Цена за стак\nВолк;Клык;1;4;10", "Волк;Клык;1;4;2.5"),
        ("Моб;Предмет;Шанс, %;Мин. уровень;Макс. уровень;Кол-во\nВолк;Клык;5;10;20;2", "Волк;Клык;5%;2"),
    ],
)
def test_other_shapes(client, text, read):
    assert read_as(ask(client, text)) == read


def test_each_table_has_its_own_mode(client):
    reply = ask(client, "А;Б;всегда\nА;В;всегда\nА;x;1\nА;y;3\nБ;b;30%\nБ;c;1/5\nВ;d;80%\nВ;e;70%")

    assert [table["mode"] for table in reply.json()["result"]["tables"]] == ["weights", "chances", "independent"]
    assert (codes(reply), reply.json()["inputs"]["mode"]) == (["own_rolls"], ["В:independent"])


def test_a_scale_for_one_tables_chances_leaves_anothers_weights(client):
    text = "А;Б;50%\nА;x;10\nБ;y;1\nБ;z;3"
    (question,) = ask(client, text).json()["questions"]

    assert "«А»" in question["message"]
    assert drops(ask(client, text, **question["choices"][0]["inputs"])) == {
        "x": (0.1, 0.1),
        "y": (0.125, 0.125),
        "z": (0.375, 0.375),
    }


@pytest.mark.parametrize(
    "text",
    [
        "Моб;Предмет;Шанс\nВолк;Клык;60\nВолк;Шкура;40\nДракон;Яйцо;1",
        "Меч;5%;150\nЩит;10%;20",
        "Моб;Предмет;Вес;Шанс\nВолк;Клык;1;0,9\nВолк;Шкура;5;0,2",
        "Босс;Меч;1;;1,500\nБосс;Щит;1;;20",
    ],
)
def test_what_nothing_settles_is_asked_and_every_answer_works(client, text):
    (question,) = ask(client, text).json()["questions"]
    for choice in question["choices"]:
        reply = ask(client, text, **choice["inputs"])
        assert reply.status_code == 200 or reply.json()["questions"][0]["message"] != question["message"]


WIKI = "Item\tQuantity\tRarity\tPrice\nBones\t1\tAlways\t90\nCoins\t100–300\t20/128\t100–300\n"


@pytest.mark.parametrize(
    ("row", "read"),
    [
        ("Logs\t25 (noted)\t~1/85\t1,250", "Дроп;Logs;1/85;25;50"),
        ("Pet\t1\t1/5,000[d 1]\tNot sold", "Дроп;Pet;1/5000"),
        ("Rune\t1,000−2,000\t3/128\t4,000—8,000", "Дроп;Rune;3/128;1000-2000;4"),
        ("Fang\t1\t2 × 1/128\t5", "Дроп;Дроп: один бросок;всегда;2\nДроп: один бросок;Fang;1/128;;5"),
        ("Ore\t5; 10\t1/4\t15–30", "Дроп;Ore: сколько;1/4\nOre: сколько;Ore;1;5;3\nOre: сколько;Ore;1;10;3"),
    ],
)
def test_a_wikis_price_is_for_the_stack(client, row, read):
    assert read_as(ask(client, WIKI + row)) == f"Дроп;Bones;всегда;;90\nДроп;Coins;20/128;100-300;1\n{read}"


def test_two_rolls_give_two_chances(client):
    assert drops(ask(client, WIKI + "Fang\t3\t2 × 1/10\t"))["Fang"] == (0.19, 0.6)


def test_a_copied_page_is_one_roll_with_tertiary_drops_beside_it(client):
    header = "Item\tQuantity\tRarity\tPrice"
    text = (
        f"100%\n{header}\n\tBones\t1\tAlways\t90\nWeapons\n{header}\n\tAxe\t1\t3/4\t10\nOther\n{header}\n"
        f"\tHat\t1\t1/4\t10\nTertiary\n{header}\n\tPet\t1\t1/2\tN/A\n\tClue\t1\t1/2\tN/A"
    )
    reply = ask(client, text)

    assert [(table["name"], table["mode"]) for table in reply.json()["result"]["tables"]] == [
        ("Дроп", "chances"),
        ("Tertiary", "independent"),
    ]
    assert (reply.json()["result"]["value"]["sd"], codes(reply)) == (0, [])


WIKITEXT = """{{Infobox Monster|name=Imp|image=[[File:Imp.png|130px]]}}
==Small imp drops==
===100%===
{{DropsTableHead}}
{{DropsLine|Name=Ashes|Quantity=1<!-- not 2 | really -->|Rarity=Always}}
===Other===
{{DropsLine
 | name = [[Bead (red)|Red bead]] | namenotes={{(m)|x=1}}
 | quantity = 2-4 (noted) | rarity = 5/128 | rolls = 2
}}
{{DropsLine|name=Key|quantity=1|rarity=1/1,000|raritynotes=<ref group=d>On task.</ref>|altvalue=30}}
{{DropsLine|name=Cake|quantity=1|rarity=Rare}}
{{HerbDropLines|2/128}}
===Tertiary===
{{DropsLineClue|type=easy|rarity=1/128}}
==Large imp drops==
{{DropsLine|name=Horn|quantity=1|rarity=1/2}}
"""


def test_a_wikis_source(client):
    reply = ask(client, WIKITEXT)

    assert drops(reply) == {
        "Ashes": (1, 1),
        "Red bead": (round(1 - (123 / 128) ** 2, 12), 30 / 128),
        "Key": (0.001, 0.001),
        "Clue scroll (easy)": (1 / 128, 1 / 128),
    }
    assert codes(reply) == ["aside_left_out", "rows_without_values", "tables_left_out", "tables_not_rolled"]
    assert drops(ask(client, WIKITEXT, root="Large imp drops")) == {"Horn": (0.5, 0.5)}


def test_a_minecraft_table_goes_through_the_page(client):
    bread = {"type": "item", "name": "bread", "functions": [{"function": "set_count", "count": {"min": 1, "max": 3}}]}
    rare = {"rolls": 1, "conditions": [{"condition": "random_chance", "chance": 0.25}], "entries": [bread]}
    text = json.dumps({"pools": [rare, rare, {"rolls": 2, "entries": [{"type": "item", "name": "bone"}]}]})

    assert (
        drops(ask(client, f"```json\n{text}\n```"))
        == drops(upload(client, text, API))
        == {"bread": (7 / 16, 1), "bone": (1, 2)}
    )


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Босс;редкое;1\nРедкое;Меч;1", "unknown_table"),
        ("Волк;Клык;1\nДракон;Яйцо;1", "tables_not_rolled"),
        ("А;Золото;всегда\nА;Меч;5", "lone_weight"),
        ("А;Б;1;;5\nБ;Меч;1", "price_left_out"),
        ("А;Меч;1;;5\nА;Меч;1;;6", "prices_differ"),
        ("Моб;Предмет;Вес;Условие\nВолк;Клык;1;ночью\nВолк;Шкура;1;", "column_left_out"),
        ("Моб;Предмет;Вес;Rolls\nВолк;Клык;1;2\nВолк;Шкура;1;2", "column_left_out"),
        ("А;Меч;1/8 (ночью)", "aside_left_out"),
        (WIKI + "Ore\t5; 10\t1/4\t", "amounts_alike"),
    ],
)
def test_whatever_is_left_out_or_assumed_gets_a_caution(client, text, code):
    assert code in codes(ask(client, text))


DEEP = "\n".join(f"т{level};т{level + 1};1" for level in range(12))


@pytest.mark.parametrize(
    ("text", "inputs", "field", "code", "words"),
    [
        ("А;Б;всегда\nБ;В;1\nВ;Б;1", {}, "table", "conflict", "по кругу: «Б» → «В» → «Б»"),
        (BOSS, {"root": "Дракон"}, "root", "unknown_name", "«Дракон»"),
        (BOSS, {"mode": "Дракон:chances"}, "mode", "unknown_name", "«Дракон»"),
        (BOSS, {"mode": "Босс:all"}, "mode", "unknown_name", "«all»"),
        (BOSS, {"mode": ["Босс:chances", "Босс:weights"]}, "mode", "conflict", "«Босс»"),
        (BOSS, {"item": "Редкое"}, "item", "unknown_name", "«Редкое»"),
        ("table,type,item,weight\na,Table,rare,1\na,Item,x,1", {}, "table", "unknown_name", "Строка 2. Строка «rare»"),
        ("А;Меч;1\nА;Золото;1;15-5", {}, "table", "conflict", "Строка 2. «15-5»"),
        ("А;Золото;5-15", {}, "table", "unreadable", "Строка 1. «5-15»"),
        ("А;Золото;100%\nА;Меч;7", {}, "table", "ambiguous", "«всегда»"),
        ("А;Золото;1;1,5", {}, "table", "unreadable", "целым"),
        ("А;Золото;1;-3", {}, "table", "unreadable", "«-3»"),
        ("А;Золото;1;02.апр", {}, "table", "unreadable", "дата"),
        ("А;Золото;1;2d6", {}, "table", "unreadable", "кубик"),
        ("А;Золото;1;1-2k", {}, "table", "unreadable", "полностью"),
        ("А;Золото;1;;дорого", {}, "table", "unreadable", "«дорого»"),
        ("А;Золото;1;;-5", {}, "table", "out_of_range", "«-5»"),
        ("А;Золото;1;;5-9", {}, "table", "unreadable", "одну цену"),
        ("А;Меч;70%\nА;Щит;60%", {"mode": "А:chances"}, "table", "conflict", "Таблица «А». Шансы в сумме дают 130"),
        ("А;Меч;150%", {}, "table", "out_of_range", "Строка 1. Таблица «А». «150%»"),
        ("А;Б;1\nБ;;;;", {}, "table", "incomplete", "Строка 2"),
        ("А;Меч;0\nА;ничего;1", {}, "table", "impossible", "«А»"),
        ('{"name": "rasklad", "version": "1"}', {}, "table", "unreadable", "Minecraft"),
        ("{{DropsLine|name=Key|rarity=1/2}}\n{{DropsLine|name=Axe", {}, "table", "unreadable", "строке 2"),
        (DEEP, {}, "table", "over_limit", "«т0» → «т1»"),
        ("А;Б;1;10001\nБ;Меч;1", {}, "table", "over_limit", "10 000"),
        ("\n".join(f"т{n};Меч;1" for n in range(61)), {}, "table", "over_limit", "60"),
        ("А;Меч;1\n" * 1001, {}, "table", "over_limit", "1 000"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)  # fmt: skip
def test_a_fault_is_named_with_its_place(client, text, inputs, field, code, words):
    found = refusal(ask(client, text, **inputs))

    assert found[:2] == (field, code)
    assert words in found[2]
