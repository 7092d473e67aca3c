from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import headline, link, paste, settled

TABLE = "/loot/table/"


def upload(page, text):
    page.set_input_files("#id_file", {"name": "лут.csv", "mimeType": "text/csv", "buffer": text.encode("cp1251")})


def cell(page, row, column):
    return page.locator(".rows .row").nth(row).locator("input").nth(column)


def test_from_upload_through_edit_to_link_and_download(open_page):
    page = open_page(TABLE)
    upload(page, "Сундук\n\nПредмет;Вес;Цена\nЗолото;98;1\n=Меч;2;3\nИтого;100;\n")
    expect(headline(page)).to_have_text("86,74 %")
    expect(page.locator("#note-file")).to_contain_text("значения — из «2: Вес»")

    page.select_option("#id_value_column", "3")
    expect(cell(page, 1, 1)).to_have_value("3")
    cell(page, 1, 1).fill("99")
    expect(headline(page)).to_have_text("63,4 %")
    expect(cell(page, 1, 1)).to_be_focused()

    other = open_page(link(page))
    expect(cell(other, 1, 0)).to_have_value("=Меч")
    with other.expect_download() as download:
        other.get_by_role("button", name="Скачать CSV").click()
    assert download.value.path().read_text("utf-8-sig").splitlines()[2].startswith("'=Меч;99;99%")


def test_a_failed_upload_leaves_the_table_and_an_unclear_one_asks(open_page):
    page = open_page(TABLE)
    upload(page, "Меч;1\nЩит;редко")
    expect(page.locator("#note-file")).to_contain_text("Строка 2")
    expect(cell(page, 0, 0)).to_have_value("Медная монета")

    upload(page, "Меч;10;1\nЩит;20;99")
    page.select_option("#id_value_column", "3")
    expect(cell(page, 1, 1)).to_have_value("99")

    page.get_by_role("button", name="Отменить").click()
    expect(cell(page, 0, 0)).to_have_value("Медная монета")


def test_pasting_a_sheet_replaces_the_table_and_a_column_fills_down(open_page):
    page = open_page(TABLE)
    paste(cell(page, 0, 0), "Предмет\tШанс, %\nЛук\t40\nЩит\t1\n")
    expect(cell(page, 1, 1)).to_have_value("1%")

    paste(cell(page, 0, 1), "49\n1")
    expect(headline(page)).to_have_text("86,74 %")


def test_a_faulty_row_is_marked_and_the_followed_item_survives_a_rename(open_page):
    page = open_page(TABLE)
    page.select_option("#id_item", "Кольцо")
    settled(page)
    cell(page, 3, 0).fill("Перстень")
    expect(page.locator("#answer")).to_contain_text("«Перстень» за 100 попыток")

    cell(page, 1, 1).fill("часто")
    expect(page.locator(".row.faulty input").first).to_have_value("Зелье")


def test_two_hundred_rows_are_edited_and_open_from_their_link(open_page):
    page = open_page(TABLE)
    paste(cell(page, 0, 0), "\n".join(f"Древний клинок заката {row}\t{row % 9 + 2}" for row in range(200)))
    cell(page, 199, 1).fill("1")
    expect(page.locator("#answer")).to_contain_text("заката 199")
    settled(page)

    assert "?z=1" in link(page)
    expect(cell(open_page(link(page)), 199, 1)).to_have_value("1")


def grid(page):
    return page.evaluate(
        "[...document.querySelectorAll('.rows .row')].map(row => row.children[0].value + ';' + row.children[1].value)"
    )


def with_table(open_page, table, **inputs):
    return open_page(f"{TABLE}?{urlencode({'table': table, **inputs}, doseq=True)}")


def press(page, name):
    page.locator("button, a").filter(has_text=name).first.click()
    settled(page)


def test_one_undo_brings_back_the_typed_table_after_a_change_of_column(open_page):
    page = with_table(open_page, "Мой меч;7\nМой щит;1", collect=["Мой меч"])
    upload(page, "Предмет;Вес;Цена\nЗолото;98;1\nЛук;2;3")
    expect(cell(page, 1, 1)).to_have_value("2")
    page.select_option("#id_value_column", "3")
    expect(cell(page, 1, 1)).to_have_value("3")

    press(page, "Отменить")
    assert grid(page) == ["Мой меч;7", "Мой щит;1"]
    expect(page.locator(".ticks input:checked")).to_have_value("Мой меч")
    press(page, "Вернуть")
    assert grid(page) == ["Золото;1", "Лук;3"]
    expect(headline(page)).to_be_visible()


def test_a_name_typed_through_another_takes_only_its_own_choices(open_page):
    page = with_table(open_page, "Кольцо;1\nМеч;5\nЩит;9", item="Кольцо", collect=["Кольцо", "Меч"])
    cell(page, 1, 0).fill("")
    cell(page, 1, 0).press_sequentially("Кольцо силы", delay=130)
    settled(page)

    assert page.input_value("#id_item") == "Кольцо"
    assert [tick.input_value() for tick in page.locator(".ticks :checked").all()] == ["Кольцо", "Кольцо силы"]


def test_a_file_may_change_on_disk(open_page, tmp_path):
    page, path = open_page(TABLE), tmp_path / "loot.csv"
    path.write_text("Меч;1\nЩит;1", "utf-8")
    page.set_input_files("#id_file", path)
    expect(cell(page, 0, 0)).to_have_value("Меч")
    path.write_text("Совсем другое;1\nЩит;3", "utf-8")
    page.fill("#id_tries", "1")

    expect(headline(page)).to_have_text("50 %")


def test_a_files_mode_and_settings_end_with_it(open_page):
    page = open_page(TABLE)
    upload(page, "Монстр;Предмет;Шанс\nОрк;Меч;0,5\nОрк;Лук;0,2\nКрыса;Хвост;1")
    page.locator(".choice", has_text="Орк").click()
    page.locator(".choice", has_text="От 0 до 1").click()
    expect(cell(page, 0, 1)).to_have_value("50%")
    page.select_option("#id_mode", "independent")
    settled(page)

    paste(cell(page, 0, 0), "Щит\t3\nШлем\t1")
    settled(page)
    assert [page.input_value(f"#id_{name}") for name in ("mode", "scale", "part")] == ["", "", ""]
    expect(page.locator("#answer")).to_contain_text("25 %")


def test_a_pasted_table_is_asked_about_and_the_grid_follows_the_choice(open_page):
    page = open_page(TABLE)
    paste(cell(page, 0, 0), "Монстр\tПредмет\t1 из N\nОрк\tМеч\t8\nОрк\tЛук\t4\nКрыса\tХвост\t2")
    page.locator(".choice", has_text="Орк").click()
    cell(page, 1, 1).fill("1/16")
    settled(page)
    assert page.input_value("#id_table") == "Меч;1/8\nЛук;1/16"

    press(page, "Отменить")
    page.select_option("#id_part", "Крыса")
    expect(cell(page, 0, 0)).to_have_value("Хвост")


@pytest.mark.parametrize(
    ("row", "column", "text", "expected"),
    [
        (0, 0, "Зелье 1\nЗелье 2", ["Зелье 1;1", "Зелье 2;2", "В;3"]),
        (0, 0, "Меч\t\nЩит\t", ["Меч;1", "Щит;2", "В;3"]),
        (1, 1, "2,5\n7,5\n", ["А;1", "Б;2,5", "В;7,5"]),
        (1, 0, "Меч\t8\nЩит\t9", ["А;1", "Меч;8", "Щит;9", "Б;2", "В;3"]),
        (0, 0, "Меч\t8", ["Меч;8", "А;1", "Б;2", "В;3"]),
        (2, 0, "Предмет\tЦена\tВес\nМеч\t100\t8", ["А;1", "Б;2", "Меч;8", "В;3"]),
    ],
)
def test_a_paste_damages_nothing_and_can_be_undone(open_page, row, column, text, expected):
    page = with_table(open_page, "А;1\nБ;2\nВ;3")
    paste(cell(page, row, column), text)
    expect(page.locator("#id_table")).to_have_value("\n".join(expected))
    assert grid(page) == expected

    press(page, "Отменить")
    assert grid(page) == ["А;1", "Б;2", "В;3"]


def test_unclear_rows_are_not_pasted_and_a_removed_row_comes_back(open_page):
    page = with_table(open_page, "А;1\nБ;2")
    paste(cell(page, 1, 0), "Меч\t1\t8\nЩит\t5\t9")
    expect(page.locator("[data-unclear-paste]")).to_be_visible()
    page.locator("[data-remove-row]").first.click()
    assert grid(page) == ["Б;2"]

    press(page, "Отменить")
    assert grid(page) == ["А;1", "Б;2"]


def test_the_download_is_of_the_table_on_screen_and_typing_goes_on(open_page):
    page = with_table(open_page, "А;1\nБ;1", tries="1")
    page.uncheck("[data-live]")
    cell(page, 1, 1).fill("3")
    with page.expect_download() as download:
        page.get_by_role("button", name="Скачать CSV").click()
    assert "Б;3;75%" in download.value.path().read_text("utf-8-sig")

    page.check("[data-live]")
    cell(page, 1, 1).fill("9")
    expect(headline(page)).to_have_text("10 %")


def test_advice_is_applied_to_a_table_from_a_file(open_page):
    page = with_table(open_page, "А;1", target="90")
    upload(page, "Вес;Предмет\n979;Монета\n11;Кольцо\n10;Кристалл")
    press(page, "Поставить вес")

    expect(cell(page, 2, 1)).to_have_value("23.07")
    expect(page.locator("#answer")).to_contain_text("«Кристалл» за 100 попыток")


def test_the_grid_follows_a_restored_draft(open_page):
    page = with_table(open_page, "А;1\nБ;1", tries="1")
    page.uncheck("[data-live]")
    cell(page, 1, 1).fill("3")
    page.reload()

    expect(cell(page, 1, 1)).to_have_value("3")
    expect(headline(page)).to_have_text("25 %")


@pytest.mark.parametrize("width", [320, 390])
def test_nothing_overflows_a_phone(open_page, width):
    table = f"{'Ш' * 100};1\nДревний клинок заката;400000000000\nЩит;123456789"
    address = f"{TABLE}?{urlencode({'table': table, 'pity': 900000, 'tries': 123456, 'target': 90})}"
    page = open_page(address, viewport={"width": width, "height": 640})
    too_wide = """[...document.querySelectorAll('html, .panel, .scroll.tall, .items td')]
        .filter(box => box.scrollWidth > box.clientWidth).map(box => box.className + box.scrollWidth)"""

    assert page.evaluate(too_wide) == []


def test_an_uploaded_table_is_not_marked_as_the_example(open_page):
    page = open_page("/loot/table/")
    expect(page.locator("[data-example]")).to_have_count(1)
    page.set_input_files("#id_file", {"name": "loot.csv", "mimeType": "text/csv", "buffer": b"Bow;3\nAxe;1"})

    expect(page.locator("#answer")).to_contain_text("Axe")
    expect(page.locator("[data-example]")).to_have_count(0)
