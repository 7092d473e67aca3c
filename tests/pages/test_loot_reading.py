"""Tables as wikis, engines and spreadsheets write them: each is read rightly, read with a caution, or asked about."""

import html
import io
import json
import re
import zipfile

import pytest

from tests.pages.loot_support import API, PAGE, codes, items, upload, workbook
from tests.support import plain, text_of


def chances(reply):
    return [chance for _, chance in items(reply)]


def choices(reply):
    assert reply.status_code == 422, reply.json()
    return [choice["inputs"] for choice in reply.json()["questions"][0]["choices"]]


def follow(client, page, label):
    """Press a reading's button as a browser with no scripts does."""
    address = re.search(rf'<a class="choice" href="([^"]+)"[^>]*>{label}', page.text)[1]
    return client.get(API + html.unescape(address))


def styled(style, *values):
    return workbook(
        [["Item", "Chance"], *([f"item {place}", value] for place, value in enumerate(values))], style=style
    )


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("Лук;1/250\nДракон;1/4,000", [1 / 250, 1 / 4000]),
        ("Лук\t1/1,024\nДракон\t1 из 5,000", [1 / 1024, 1 / 5000]),
        ("Лук\t1/25.6\nДракон\t1/5,461", [1 / 25.6, 1 / 5461]),
        ("Лук\t1/2.5\nДракон\t1/6.667", [0.4, 1 / 6.667]),
        ("Лук 1/250\nДракон 1/4.000", [1 / 250, 1 / 4000]),
        ("Item\tQuantity\tRarity\tPrice\nBones\t1\tAlways\t90\nAxe\t5–9 (noted)\t~1/85\t1,200", [1, 1 / 85]),
        ("Предмет;Редкость\nКости;всегда\nТопор;Редко (1/64)\nЛук;1/128 (0,78%)", [1, 1 / 64, 1 / 128]),
        ("Item,Weight,Rarity\nCap,30,1\nWand,10,4", [0.75, 0.25]),
        ("Предмет;Шанс (1 из N)\nМеч;10\nЩит;30\nЛук;60", [1 / 10, 1 / 30, 1 / 60]),
        ("Item\t1 in\nCap\t8\nWand\t4,000", [1 / 8, 1 / 4000]),
        ("Item,Chance (0-1)\nCap,0.75\nWand,0.4", [0.75, 0.4]),
        ("Item,Chance per 10000\nCap,250\nWand,1", [0.025, 0.0001]),
        ("Предмет;Шанс из 128\nМеч;3\nЩит;1", [3 / 128, 1 / 128]),
        ("Категория;Предмет;Вес\nОружие;Меч;2\nОружие;Лук;1\nБроня;Щит;1", [0.5, 0.25, 0.25]),
        ("monster,item,weight\norc,axe,3\norc,club,1", [0.75, 0.25]),
        ("Item,Quantity,Rarity\nCoins,5,1/8\nCoins,25,1/8\nAxe,1,1/4", [0.25, 0.25]),
        ("Item\tRarity\nAxe\t1/8\n↑ Only in the swamp", [1 / 8]),
        (styled("# ?/???", 0.125, 1 / 3), [1 / 8, 1 / 3]),
        (styled('"1/"0', 8, 128), [1 / 8, 1 / 128]),
        (styled('"1 из "#,##0', 4000, 1.125), [1 / 4000, 8 / 9]),
        (styled(r"\1\/0", 8, 128), [1 / 8, 1 / 128]),
        (styled("0.0_%", 75, 25), [0.75, 0.25]),
        (styled('0.0"%"', 7.5, 2), [0.075, 0.02]),
        (styled("[Blue]0.0%_);(0.0%)", 0.075, 0.02), [0.075, 0.02]),
        (styled("General", "1/250", "1/4,000"), [1 / 250, 1 / 4000]),
    ],
    ids=range(25),
)
def test_what_has_one_reading_is_read_with_no_caution(client, data, expected):
    reply = upload(client, data)

    assert (chances(reply), codes(reply)) == (expected, [])


@pytest.mark.parametrize(
    ("data", "code", "expected", "other", "otherwise"),
    [
        ("item,probability\na,0.75\nb,0.4", "unit_scale", 0.75, {"scale": "percent"}, 0.0075),
        ("Item\tRarity\na\t2 × 1/128", "several_rolls", 255 / 16384, {"rolls": "sum"}, 1 / 64),
        ("Item\tRarity\na\t1/1,024", "decimal_or_thousands", 1 / 1024, {"marks": "decimal"}, 1 / 1.024),
        ("a;1,125\nb;9", "decimal_or_thousands", 1 / 9, {"marks": "thousands"}, 1125 / 1134),
        ("a;1\nb;1\nВсего;6", "rows_left_out", 0.5, {"odd_rows": "keep"}, 0.125),
        ("Item;Chance;With ring\na;1/128;1/64\nb;1/8;1/4", "column_left_out", 1 / 128, {"value_column": "3"}, 1 / 64),
        ("Предмет;Вес;Мир\na;1;Лес\nb;1;Лес\nc;1;Горы\nd;1;Горы", "groups_pooled", 0.25, {"part": "Лес"}, 0.5),
        (workbook([["a", 1], ["b", 1]], [["c", 1], ["d", 3]]), "other_sheets", 0.5, {"sheet": "Sheet1"}, 0.25),
    ],
    ids=range(8),
)
def test_a_doubtful_reading_has_a_caution_with_the_other(client, data, code, expected, other, otherwise):
    first, second, page = upload(client, data), upload(client, data, **other), upload(client, data, PAGE)

    assert (chances(first)[0], codes(first)) == (expected, [code])
    assert (chances(second)[0], codes(second)) == (otherwise, [])
    assert f'data-set="{html.escape(json.dumps(other, ensure_ascii=False))}"' in page.text


@pytest.mark.parametrize("cell", ["1/64[1]", "1/64 [d 2]", "1/64*", "1/64²", "1/64 (on task)", "<1/64"])
def test_a_footnote_is_left_out_with_a_caution(client, cell):
    reply = upload(client, f"Item\tRarity\nAxe\t{cell}")

    assert (chances(reply), codes(reply)) == ([1 / 64], ["aside_left_out"])


@pytest.mark.parametrize(
    ("data", "key"),
    [
        ("table,item,weight\ncrate,rope,30\ncrate,torch,70\nvault,rope,1\nvault,crown,3", "vault"),
        ("mob_name,item_name,weight\nrat,rope,3\norc,rope,1\nrat,torch,7\norc,crown,3", "orc"),
        ("id,item_id,weight\nlow,rope,3\nlow,torch,7\nhigh,rope,1\nhigh,crown,3", "high"),
        ("Монстр;Предмет;Вес\nКрыса;хвост;3\n;зуб;7\nОрк;rope;1\n;crown;3", "Орк"),
        ("crate,nail,3\ncrate,torch,7\nvault,rope,1\nvault,crown,3", "vault"),
        ("Крыса\nхвост;3\nзуб;7\n\nОрк\nrope;1\ncrown;3", "Орк"),
        ("Предмет;Вес\nКрыса;\nхвост;3\nОрк;\nrope;1\ncrown;3\nИтого;4", "Орк"),
        ("Item,Weight\ntail,3\nItem,Weight\nrope,1\ncrown,3", "2"),
        ("Item,Weight\ntail,60\ntooth,40\n\nrope,25\ncrown,75", "2"),
        ("## Rat\n|Item|Weight|\n|---|---|\n|tail|3|\n\n## Orc\n|Item|Qty|Weight|\n|rope|9|1|\n|crown|2|3|", "Orc"),
    ],
    ids=range(10),
)
def test_several_tables_are_asked_about(client, data, key):
    assert {"part": key} in choices(upload(client, data))
    assert items(upload(client, data, part=key)) == [("rope", 0.25), ("crown", 0.75)]


def test_several_tables_can_be_pooled(client):
    data = "Оружие\nМеч;1\nЛук;1\n\nБроня\nЩит;2"

    assert choices(upload(client, data))[-1] == {"part": "*"}
    assert chances(upload(client, data, part="*")) == [0.25, 0.25, 0.5]


def test_the_limit_of_rows_is_for_one_table_and_not_for_the_file(client):
    data = "mob,item,weight\n" + "\n".join(f"m{row // 4},i{row % 4},1" for row in range(2000))

    assert chances(upload(client, data, part="m499")) == [0.25] * 4


def test_of_tables_side_by_side_the_names_go_with_their_values(client):
    data = "Item,Weight,,Item,Weight\na,1,,c,3\nb,2,,d,1\ne,2,,,"

    assert items(upload(client, data, value_column="5")) == [("c", 0.75), ("d", 0.25)]


@pytest.mark.parametrize(
    ("inputs", "choice", "expected"),
    [
        ({"table": "Золото;900\nМеч;89.5\nКорона;39,103"}, {"marks": "decimal"}, 39.103 / 1028.603),
        ({"table": "Меч;2,5\nКорона;1.125"}, {"marks": "decimal"}, 1.125 / 3.625),
        ({"table": "Меч;1/1,024"}, {"marks": "thousands"}, 1 / 1024),
        ({"table": "Меч;0,75\nЩит;0,4", "mode": "independent"}, {"scale": "unit"}, 0.4),
        ({"table": "Item,Rate\na,0.5\nb,0.05"}, {"scale": "unit"}, 0.05),
        ({"table": "Item,Chance\na,60\nb,15"}, {"scale": "percent"}, 0.15),
        ({"table": "Item,Rarity\na,40\nb,60"}, {"scale": "one_in"}, 1 / 60),
        ({"table": "Меч;10%\nЩит;30"}, {"mode": "weights"}, 0.75),
        ({"table": "Предмет;Количество\nМеч;1\nЩит;3"}, {"value_column": "2"}, 0.75),
    ],
)
def test_a_question_is_settled_by_its_button(client, inputs, choice, expected):
    assert choice in choices(client.get(API, inputs))
    assert chances(client.get(API, inputs | choice))[-1] == expected


@pytest.mark.parametrize(
    "data",
    [
        "Item\tQuantity\tRarity\nAxe\t1\tCommon\nFeather\t25\tRare",
        "Предмет;Кол-во;Редкость\nМеч;1;синий\nЩит;5;серый",
        "Axe,1,Common\nFeather,25,Very rare",
    ],
)
def test_a_quantity_is_not_the_weight_when_the_rarity_is_in_words(client, data):
    assert "шансы записаны словами" in upload(client, data).json()["errors"]["value_column"][0]


def test_rows_with_no_number_can_be_left_out(client):
    page = client.get(PAGE, {"table": "Item\tQuantity\tRarity\nAxe\t1\t1/8\nFeather\t25\tVaries"})
    reply = follow(client, page, "Пропустить")

    assert "Строка 3. «Varies» — не число" in text_of(page)
    assert (items(reply), codes(reply)) == ([("Axe", 1 / 8)], ["rows_without_values"])


def test_a_cautions_link_reads_the_table_as_it_was_typed(client):
    page = client.get(PAGE, {"table": "item,probability\na,0.75\nb,0.4"})

    assert chances(follow(client, page, "Проценты")) == [0.0075, 0.004]


def with_saved_result(data, result):
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(saved, "w") as target:
        for name in source.namelist():
            target.writestr(name, re.sub(rb"<v ?/>|<v></v>", b"<v>%d</v>" % result, source.read(name)))
    return saved.getvalue()


def test_a_formula_counts_only_with_its_result(client):
    data = workbook([["Item", "Quantity", "Weight"], ["Cap", 1, 10], ["Cloak", 2, "=C2*3"]])

    for unsaved in data, with_saved_result(data, 0):
        assert "Строка 3. «=C2*3» — формула" in plain(upload(client, unsaved).json()["errors"]["file"][0])
    assert chances(upload(client, with_saved_result(data, 30))) == [0.25, 0.75]


@pytest.mark.parametrize(
    ("table", "expected", "cautions"),
    [
        ("Меч 0,6%\nЩит: 5,1%", [0.006, 0.051], []),
        ("Sword 1/4,000\nShield 1/2,500", [1 / 4000, 1 / 2500], []),
        ("Меч 1,5\nЩит 4,5", [0.25, 0.75], ["decimal_comma"]),
        ("Item 1,10\nItem 2,30", [0.25, 0.75], []),
    ],
)
def test_a_comma_in_every_number_is_not_a_separator(client, table, expected, cautions):
    reply = client.post("/api/loot/table/", {"table": table}).json()

    assert [item["chance"] for item in reply["result"]["items"]] == pytest.approx(expected)
    assert [caution["code"] for caution in reply["cautions"]] == cautions


def test_a_first_row_with_an_unreadable_value_is_no_header(client):
    assert "Строка 1" in client.post("/api/loot/table/", {"table": "Меч;5-10%\nЩит;20%"}).json()["errors"]["table"][0]
