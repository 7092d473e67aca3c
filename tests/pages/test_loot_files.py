import io
import zipfile
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from calculators.loot.views.gacha import BannerCalculator
from tests.pages.loot_support import API, items, upload, workbook
from tests.support import plain, text_of

CLEAN = [("Монета", 0.6), ("Зелье, большое", 0.375), ("Меч", 0.025)]


@pytest.mark.parametrize(
    "data",
    [
        'item,weight\nМонета,600\n"Зелье, большое",375\nМеч,25\n',
        "Сундук;;\r\n;;\r\n№;Предмет;Вес\r\n1;Монета;6,0\r\n"
        "2;Зелье, большое;3,75\r\n;;\r\n3;Меч;0,25\r\n;Итого;10\r\n".encode("cp1251"),
        "ВЕС\tРедкость\tНазвание\n6\u00a0000\tо\tМонета\n3 750\tо\tЗелье, большое\n250\tр\tМеч\n".encode("utf-16"),
        "Монета\t600\rЗелье, большое\t375\rМеч\t25".encode("utf-16"),
        '\ufeffsep=,\nName,DropWeight\nМонета,"6,000"\n"Зелье, большое","3,750"\nМеч,250\n',
        "Предмет;Шанс, %\nМонета;60\nЗелье, большое;37,5\nМеч;2,5\n\nВыгружено вчера",
        "Монета | 3/5\nЗелье, большое | 3 из 8\nМеч | 2,5 %",
        "| Предмет | Вес |\n|:---|---:|\n| Монета | 600 |\n| Зелье, большое | 375 |\n| Меч | 25 |",
        "```csv\nМонета;600\nЗелье, большое;375\nМеч;25\n```",
        "Монета: 600\nЗелье, большое: 375\nМеч: 25",
        "1;Монета;600\n2;Зелье, большое;375\n3;Меч;25\n;;1000",
        "Item ID;Item name;Weight;Chance\n17;Монета;600;60%\n4;Зелье, большое;375;37.5%\n9;Меч;25;2.5%",
        "Монета;6E-01\nЗелье, большое;3,75E-01\nМеч;2.5E-02",
        workbook([["Пояснения"]], [["Дроп"], [], ["Предмет", "Шанс"], *CLEAN, ["Всего", "=SUM(B4:B6)"]], style="0.0%"),
    ],
    ids=range(14),
)
def test_files_as_people_save_them(client, data):
    assert items(upload(client, data)) == CLEAN


@pytest.mark.parametrize(
    ("data", "field", "words"),
    [
        ("Меч;10\nЩит;редко", "file", "Строка 2. «редко» — не число"),
        ("Меч;редко\nЩит;10", "file", "Строка 1. «редко»"),
        ("Предмет;Вес\nМеч;\nЩит;10", "file", "Строка 2."),
        ("Вес;Редкость;Название\n6;обычный;\n4;обычный;", "file", "Строка 2."),
        ("Меч;10\nЩит;01.май", "file", "Строка 2. «01.май» — это дата"),
        (workbook([["Предмет", "Шанс"], ["Меч", date(2026, 8, 1)], ["Щит", "1/128"]]), "file", "это дата"),
        ("Меч;10\nЩит;-1", "file", "Строка 2. «-1»"),
        ("Меч\t1,500\nЩит\t20", "file", "Строка 1. «1,500»: это дробь или тысячи"),
        ("item,weight\nМеч,1,5\nЩит,2", "file", "Строка 2."),
        ("Меч;10%\nЩит;20", "file", "В строке 1 записан шанс"),
        ("Предмет;Шанс\nМеч;0,1\nЩит;0,2", "file", "ни 1, ни 100"),
        ("Шанс;Штук\n60%;1\n40%;1", "name_column", "В каком столбце"),
        ("Меч;10;3\nЩит;20;7", "value_column", "В каком столбце"),
        ("Предмет;Вес;Шанс\nМеч;10;90%\nЩит;20;10%", "value_column", "В каком столбце"),
        ("\n".join(f"п{row};1" for row in range(501)), "file", "больше 500 строк"),
        (b"a;1\n" * 300_000, "file", "предел — 1 МБ"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\1\2", "file", "не текстовый"),
        (b"PK\3\4 broken", "file", "повреждён"),
        (b"", "file", "пуст"),
        ("Предмет;Количество;Вес", "file", "нет"),
    ],
    ids=range(20),
)
def test_what_is_unclear_is_asked_or_named(client, data, field, words):
    assert words in plain(upload(client, data).json()["errors"][field][0])


def test_a_workbook_that_unpacks_too_large_is_refused(client):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 5_000_000)

    assert "4 МБ" in upload(client, data.getvalue()).json()["errors"]["file"][0]


def test_columns_can_be_chosen(client):
    assert items(upload(client, "Меч;10;3\nЩит;20;7", value_column="3")) == [("Меч", 0.3), ("Щит", 0.7)]


def test_a_failed_upload_leaves_the_table_as_it_was(client):
    assert ">\nМой меч;7</textarea>" in upload(client, "Щит;редко\nЛук;1", "/loot/table/", table="Мой меч;7").text


@pytest.mark.parametrize(
    ("table", "mode", "chance"),
    [
        ("А;20%\nБ;10%", "chances", 0.2),
        ("А;70%\nБ;35%", "independent", 0.7),
        ("А;66,67%\nБ;33,34%", "chances", 6667 / 10001),
    ],
)
def test_chances_are_never_rescaled_in_silence(client, table, mode, chance):
    result = client.get(API, {"table": table}).json()["result"]

    assert (result["mode"], result["items"][0]["chance"]) == (mode, pytest.approx(chance))
    assert "Значения записаны как шансы" in text_of(client.get("/loot/table/", {"table": table}))


@settings(max_examples=200)
@given(
    st.lists(
        st.sampled_from(
            [
                *';,\t\n\n"%| ',
                "Меч",
                "Вес",
                "Предмет",
                "Итого",
                "1",
                "0",
                "1,500",
                "1/0",
                "#",
                "\0",
                "Rarity",
                "Монстр",
                "Always",
                "2×",
            ]
        ),
        max_size=20,
    ).map("".join)
)
def test_any_text_is_read_or_refused(client, text):
    assert upload(client, text).status_code in (200, 422)
    assert client.post(API, {"table": text}).status_code in (200, 422)


@pytest.mark.parametrize(
    ("preset", "mean"), list(enumerate([93.446, 86.532, 89.552, 65.095, 93.446, 62.366, 34.595, 107.802]))
)
def test_the_banner_presets(client, preset, mean):
    assert (
        round(client.get("/api/loot/banner/", BannerCalculator.games[preset].inputs).json()["result"]["mean"], 3)
        == mean
    )


def test_pasted_cells_keep_their_columns_and_row_numbers(client):
    assert items(client.post(API, {"table": "\tПредмет\tВес\tЦена\n7\tМеч\t1\t9\n4\tЩит\t3\t9"})) == [
        ("Меч", 0.25),
        ("Щит", 0.75),
    ]
    assert "Строка 2." in client.post(API, {"table": "\nМеч;редко"}).json()["errors"]["table"][0]
