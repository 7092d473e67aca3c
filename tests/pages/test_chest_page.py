"""The second step: links, downloads, buttons, the way in from the single table, and the agents' tool."""

import html
import json
import re
from pathlib import Path
from random import Random

import pytest

from tests.pages.chest_support import API, BOSS, PAGE, ask, drops, read_as
from tests.pages.loot_support import codes, upload, workbook
from tests.support import answer_of, call_tool, text_of

NAMES = ["Меч", "=1+1", "'Итого", "10", 'Щит "A"; B', "<i>", "всегда", "Предмет", "Шанс", "a:b", "-", "Лук, 2"]


def random_chest(random):
    tables, lines = random.sample(["Босс", "@дом", "7", "т:1", "Вес"], 3), []
    for place, table in enumerate(tables):
        values = random.choice([["1", "2.1250", "1500"], ["5%", "1/128", "20/128", "0.125%"], ["80%", "2/3"]])
        for name in [*random.sample(NAMES, 3), *tables[place + 1 : place + 2]]:
            amount, price = random.choice(["", "2-4", "0-1", "3"]), random.choice(["", "3", "1.1250", "10/3"])
            cells = [table, name, random.choice(["всегда", *values]), amount, "" if name in tables else price]
            lines.append(";".join('"{}"'.format(cell.replace('"', '""')) for cell in cells))
    return {
        "table": "\n".join(lines),
        "root": random.choice(tables),
        "mode": [f"{tables[0]}:weights"] * random.randint(0, 1),
    }


@pytest.mark.parametrize("language", ["", "/en"])
@pytest.mark.parametrize("seed", range(15))
def test_the_link_and_the_download_read_back_unchanged(client, seed, language):
    first = client.post(language + API, random_chest(Random(seed))).json()
    download = client.post(language + PAGE, first["inputs"] | {"download": "1"}).content

    for again in client.post(API, first["inputs"]), upload(client, download, API):
        assert again.json()["result"] == first["result"]
    assert upload(client, download, language + API).json()["inputs"]["table"] == first["inputs"]["table"]
    assert not re.search(r'(^|;)"?[=+@-]|;\d+[-/]\d+;', download.decode("utf-8-sig"), re.M)


@pytest.mark.parametrize("name", ["chest-1-ru.csv", "chest-1-en.csv"])
def test_a_released_csv_opens_whole(client, name):
    inputs = upload(client, Path(__file__).with_name("released").joinpath(name).read_bytes(), API).json()["inputs"]

    assert inputs["table"] == "Тайник;=Клык;20/128;2;10/3\nВолк;Шкура;всегда;1-3;4.5\nВолк;Тайник;2.5%;0-2"
    assert (inputs["root"], inputs["mode"]) == ("Волк", ["Волк:independent"])


def buttons(page):
    found = re.findall(r'class="choice[^>]*data-set="([^"]*)"[^>]*>([^<]*)', page.text)
    return {html.unescape(label): json.loads(html.unescape(changes)) for changes, label in found}


@pytest.mark.parametrize(
    ("inputs", "label", "item", "chance"),
    [
        ({"table": "Босс;редкое;50%\nРедкое;Меч;1"}, "Это таблица «Редкое»", "Меч", 0.5),
        ({"table": "А;Золото;всегда\nА;Меч;5"}, "Это шанс 5\xa0%", "Меч", 0.05),
        ({"table": "Волк;Клык;1\nДракон;Яйцо;1%"}, "Дракон", "Яйцо", 0.01),
        ({"table": "Камень;Камень;80%"}, "«Камень» — предмет: переименовать таблицу", "Камень", 0.8),
        ({"table": "А;Меч;90%\nА;Щит;60%"}, "Это веса одного броска", "Меч", 0.6),
        ({"table": "А;Меч;90%\nА;Щит;60%", "mode": "А:chances"}, "Шансы, у каждого свой бросок", "Меч", 0.9),
        ({"table": "А;Меч;9%", "mode": "Б:chances"}, "Убрать эту настройку", "Меч", 0.09),
    ],
)
def test_a_button_gives_the_reading_that_it_names(client, inputs, label, item, chance):
    reply = client.post(API, inputs | buttons(client.post(PAGE, inputs))[label])

    assert (drops(reply)[item], codes(reply)) == ((chance, chance), [])


def test_a_collection_too_large_offers_one_that_is_not(client):
    inputs = {"table": "А;Б;всегда;2\n" + "\n".join(f"Б;Вещь {n};{n + 1}" for n in range(30))}
    fewer = buttons(client.post(PAGE, inputs))["Взять 16 самых редких"]

    assert client.post(API, inputs | fewer).json()["result"]["collection"]["items"] == 16
    assert codes(client.post(API, inputs | {"collect": [f"Вещь {n}" for n in range(25)]})) == ["collection_too_large"]


def test_the_page_draws_each_path_and_gives_the_hours(client):
    page = client.post(PAGE, {"table": f"{BOSS}\nБосс;Корона;1%", "item": "Корона", "minutes": "30:00"})

    assert "Босс всегда ×2–4 Добыча 5 % Редкое 10 % Корона 1,49 % Босс 1 % Корона 1 %" in answer_of(page)
    assert "В среднем 40,4 20,2 ч" in answer_of(page)
    assert "В час 150,5" in text_of(page)


def test_a_file_is_not_taken_for_the_example_that_it_replaces(client):
    assert "Осталось из примера" in client.post(PAGE, {"table": BOSS, "example": "table"}).text
    assert "Осталось из примера" not in upload(client, "А;Меч;1", PAGE, table=BOSS, example="table").text


def test_a_row_with_no_price_takes_its_items(client):
    assert ask(client, "А;Меч;1\nА;Меч;1;3;10").json()["result"]["value"]["mean"] == 20


def test_a_grid_is_stated(client):
    text = "А;Б;всегда;50-90\nБ;Золото;1;1-900000;1\nБ;Меч;1;;7777777"

    assert ask(client, text).json()["result"]["value"]["step"] > 1
    assert "на сетке с шагом" in text_of(client.post(PAGE, {"table": text}))


def offered(page):
    return html.unescape(found[1]) if (found := re.search(r'href="([^"]*)" data-waits="chest"', page.text)) else None


@pytest.mark.parametrize(
    "text",
    [
        BOSS,
        "table,item,weight\ncrate,rope,30\ncrate,torch,70\nvault,crown,95",
        "Предмет;Вес;Количество\nЗолото;1;5-15\nМеч;1;1",
        "Кости;всегда\nМеч;1/128",
        "{{DropsLine|name=Key|quantity=1|rarity=1/2}}",
        '{"pools": [{"rolls": 2, "entries": [{"type": "item", "name": "bone"}]}]}',
    ],
)
def test_the_single_table_offers_the_chest_with_the_same_input(client, text):
    for page in client.post("/loot/table/", {"table": text}), upload(client, text, "/loot/table/"):
        assert drops(client.get(f"/api{offered(page)}")) == drops(ask(client, text))


def test_a_workbook_is_offered_too_and_a_plain_table_is_not(client):
    book = workbook([["Моб", "Предмет", "Вес"], ["Волк", "Клык", 1], ["Лис", "Хвост", 2]])

    assert read_as(client.get(f"/api{offered(upload(client, book, '/loot/table/'))}")) == "Волк;Клык;1\nЛис;Хвост;2"
    assert not offered(client.post("/loot/table/", {"table": "Предмет;Вес;Кол-во\nМеч;1;1\nЩит;2;1"}))


def analyze(client, table, **arguments):
    return call_tool(client, "analyze_drops", table=table, **arguments)


def test_the_agents_tool_takes_nested_tables(client):
    reply = analyze(client, BOSS.split("\n"), item="Зелье", need=40)

    assert reply == ask(client, BOSS, item="Зелье", need=40).json() | {"link": reply["link"]}
    assert PAGE in analyze(client, BOSS)["link"]
    assert "«А» → «Б» → «А»" in analyze(client, "А;Б;1\nБ;А;1")["errors"]["table"][0]
    assert "15-5" in analyze(client, "А;Б;1;15-5\nБ;Меч;1")["errors"]["table"][0]
    assert analyze(client, BOSS, pity=50)["codes"] == {"pity": ["conflict"]}
    assert "/loot/table/" in analyze(client, "Кости;всегда\nМеч;1/128")["link"]


@pytest.mark.parametrize(
    ("changes", "old", "new"),
    [
        ({"Корона": 3}, "Корона;1;", "Корона;3;"),
        ({"Добыча;Редкое": "всегда"}, "Редкое;5", "Редкое;всегда"),
        ({"Золото": "50%"}, "Золото;всегда", "Золото;50%"),
    ],
)
def test_the_tool_rebalances_a_nested_table(client, changes, old, new):
    expected = ask(client, BOSS.replace(old, new), item="Корона").json()["result"]

    assert analyze(client, BOSS, changes=changes)["result"] == expected


@pytest.mark.parametrize(
    ("changes", "code"), [({"Щит": 1}, "unknown_name"), ({"Меч": "5%"}, "conflict"), ({"Золото": 5}, "ambiguous")]
)
def test_the_tool_refuses_a_change_that_could_be_misread(client, changes, code):
    assert analyze(client, BOSS, changes=changes)["codes"] == {"changes": [code]}
