import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, headline, link, paste, settled

CHEST = "/loot/chest/"
POOL = {"rolls": 1, "conditions": [{"condition": "random_chance", "chance": 0.5}]}
MINECRAFT = json.dumps({"pools": [POOL | {"entries": [{"type": "item", "name": name}]} for name in ("bone", "egg")]})


def card(page, name):
    return page.get_by_role("group", name=f"Таблица {name}", exact=True)


def cell(page, table, row, column):
    return card(page, table).locator(".row").nth(row).locator("input").nth(column)


def text(page):
    return page.locator("#id_table")


def keys(page, typed):
    first, *others = typed.split("\t")
    page.keyboard.type(first)
    for part in others:
        page.keyboard.press("Tab")
        page.keyboard.type(part)


def test_an_answer_about_one_table_is_written_into_its_cells(open_page):
    page = open_page(CHEST)
    cell(page, "Редкое", 0, 1).fill("1%")
    page.locator("#note-table").get_by_role("link", name="1 из N").click()
    expect(cell(page, "Редкое", 1, 1)).to_have_value("1/9")

    cell(page, "Добыча", 2, 1).fill("5%")
    expect(page.locator("#note-table")).to_contain_text("Таблица «Добыча»")


def test_rows_in_the_editors_own_columns_are_added_where_they_are_pasted(open_page):
    page = open_page(CHEST)
    paste(cell(page, "Редкое", 1, 0), "Лук\t3\t\t40\nЩит\t7\t\t30")

    expect(text(page)).to_have_value(re.compile("Корона;1;;900\nРедкое;Лук;3;;40\nРедкое;Щит;7;;30\nРедкое;Меч"))


def test_a_name_that_is_taken_is_pointed_out(open_page):
    page = open_page(CHEST)
    card(page, "Редкое").locator("input").first.fill("Зелье")

    expect(card(page, "Зелье")).to_contain_text("Такое название уже есть")


def test_a_boss_is_built_by_keyboard(open_page):
    page = open_page(CHEST)
    page.get_by_role("button", name="Начать с нуля").press("Enter")
    keys(page, "Босс\nЗолото\tвсегда\t5-15\t1\n")
    card(page, "Босс").get_by_role("button", name="+ Подтаблица").press("Enter")
    keys(page, "Редкое\t50%\t2\t\n\nМеч\t1\nЩит\t9")

    expect(text(page)).to_have_value("Босс;Золото;всегда;5-15;1\nБосс;Редкое;50%;2\nРедкое;Меч;1\nРедкое;Щит;9")
    expect(headline(page)).to_have_text("9,5 %")
    expect(card(page, "Редкое")).to_contain_text("Сюда ведёт: Босс")
    expect(headline(open_page(link(page)))).to_have_text("9,5 %")


def test_on_a_phone_a_fault_stands_under_its_row_and_nothing_overflows(open_page):
    page = open_page(CHEST, **PHONE)
    card(page, "Редкое").get_by_role("button", name="+ Ничего").tap()
    page.keyboard.type("10")
    expect(headline(page)).to_have_text("0,748 %")

    cell(page, "Добыча", 1, 2).fill("9-2")
    expect(page.locator(".row.faulty")).to_have_count(1)
    assert "«9-2»" in card(page, "Добыча").locator(".faulty").get_attribute("data-fault")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_renamed_table_keeps_its_calls_its_mode_and_its_choice(open_page):
    page = open_page(CHEST)
    card(page, "Редкое").locator("select").select_option("independent")
    page.select_option("#id_root", "Редкое")
    expect(headline(page)).to_have_text("1 %")

    card(page, "Редкое").locator("input").first.fill("Клад")
    expect(cell(page, "Добыча", 2, 0)).to_have_value("Клад")
    settled(page)
    page.reload()
    expect(page.locator("#id_root")).to_have_value("Клад")
    expect(card(page, "Клад").locator("select")).to_have_value("independent")


def test_a_removed_table_takes_its_calls_along_and_comes_back_with_undo(open_page):
    page = open_page(CHEST)
    card(page, "Редкое").get_by_role("button", name="Удалить таблицу").click()
    expect(page.locator("#answer")).to_contain_text("«Зелье»")

    page.keyboard.press("ControlOrMeta+z")
    expect(cell(page, "Редкое", 0, 0)).to_have_value("Корона")
    expect(headline(page)).to_have_text("1,49 %")


@pytest.mark.parametrize("way", ["paste", "upload"])
def test_a_files_modes_outlive_its_first_edit(open_page, way):
    page = open_page(CHEST)
    if way == "paste":
        paste(cell(page, "Босс", 0, 0), MINECRAFT)
    else:
        page.set_input_files("#id_file", {"name": "a.json", "mimeType": "text/plain", "buffer": MINECRAFT.encode()})
    expect(page.locator("#answer")).to_contain_text("«bone»")

    page.locator(".row input").nth(1).fill("40%")
    expect(headline(page)).to_have_text("40 %")
    expect(page.locator(".loot-table select")).to_have_value("independent")
    assert "independent" in link(page)

    paste(page.locator(".row input").first, "Волк;Клык;5%\nВолк;Шкура;20%")
    expect(headline(page)).to_have_text("5 %")
    assert "independent" not in link(page)


@pytest.mark.parametrize("is_edited", [False, True])
def test_a_table_pasted_into_a_subtable_becomes_it(open_page, is_edited):
    page = open_page(CHEST)
    if is_edited:
        paste(cell(page, "Редкое", 0, 1), "3\t2\n1\t1")
        expect(cell(page, "Редкое", 1, 1)).to_have_value("1")
    card(page, "Босс").get_by_role("button", name="+ Подтаблица").click()
    keys(page, "\t1%")
    paste(cell(page, "Таблица 4", 0, 0), MINECRAFT)

    expect(headline(page)).to_have_text("0,5 %")
    expect(card(page, "Таблица 4").locator("select")).to_have_value("independent")
    expect(cell(page, "Редкое", 0, 0)).to_have_value("Корона")


def test_the_single_table_hands_a_file_over(open_page):
    page = open_page("/loot/table/")
    rows = "Моб;Предмет;Вес;Кол-во\nВолк;Клык;1;2-3\nВолк;Шкура;3;1\nЛис;Хвост;1;1"
    page.set_input_files("#id_file", {"name": "лут.csv", "mimeType": "text/csv", "buffer": rows.encode("cp1251")})
    page.get_by_role("link", name="Открыть как сундук или босса").click()

    expect(cell(page, "Волк", 0, 2)).to_have_value("2-3")
    page.locator("#answer").get_by_role("link", name="Лис").click()
    expect(card(page, "Лис")).to_contain_text("Открываем эту таблицу")
    expect(headline(page)).to_have_text("100 %")
