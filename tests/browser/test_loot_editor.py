from playwright.sync_api import expect

from tests.browser.helpers import headline, link, settled

TABLE = "/loot/table/"


def upload(page, text):
    page.set_input_files("#id_file", {"name": "лут.csv", "mimeType": "text/csv", "buffer": text.encode("cp1251")})


def cell(page, row, column):
    return page.locator(".rows .row").nth(row).locator("input").nth(column)


def paste(target, text):
    target.evaluate(
        """(input, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
        }""",
        text,
    )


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
