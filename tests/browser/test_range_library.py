import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from calculators.engine.holdem.ranges.typical import typical_range
from calculators.web.core.registry import calculators
from tests.browser.helpers import settled

RELEASED = Path(__file__).parents[1] / "pages" / "released" / "ranges-1.json"
WITH_RANGES = [
    page
    for page, view in calculators().items()
    if any("fields/grid.html" in field.assets for field in view.fields().values())
    and page != "holdem/short-deck"  # hold'em's typical ranges don't fit it
]


def menu(page):
    return page.get_by_label("Типовые и сохранённые диапазоны")


def status(page):
    return page.locator(".range-library [role=status]")


def chosen(page):
    return menu(page).locator("option:checked")


def start_saving(page, name):
    page.get_by_role("button", name="Сохранить…").click()
    page.get_by_label("Название диапазона").fill(name)


def stored(page):
    return json.loads(page.evaluate("localStorage['rasklad:ranges']"))


def with_storage(page, text):
    page.evaluate("text => localStorage['rasklad:ranges'] = text", text)
    page.reload()
    return page


def test_every_range_field_offers_the_typical_ranges(open_page):
    page, text = open_page("about:blank"), typical_range("BTN", "3bet")
    for address in WITH_RANGES:
        locked = "?stack=10+10&lock=SB&range=AA" * (address == "holdem/shove")  # it has no range until one is locked
        page.goto(f"/{address}/{locked}")
        page.evaluate("document.querySelectorAll('#inputs details').forEach((part) => (part.open = true))")
        for picker in page.locator(".picker:has(.grid-toggle)").all():
            if picker.locator("[aria-expanded=false]").count():
                picker.locator(".grid-toggle").click()
            menu(page).select_option(text)
            expect(picker.locator("input, textarea")).to_have_value(text)
        expect(status(page)).to_contain_text("не расчёт солвера")


def test_a_typical_range_can_be_edited_and_undone(open_page):
    page = open_page("/holdem/range/?range=77")
    menu(page).select_option(typical_range("HJ", "3bet"))
    expect(page.locator('.range-editor .hand-grid [aria-pressed="true"]')).to_have_count(10)
    expect(chosen(page)).to_contain_text("HJ, 3-бет")
    page.locator(".range-editor").get_by_role("button", name="72o").click()
    expect(chosen(page)).to_have_text("Готовые…")
    for _ in range(2):
        page.locator(".range-editor [data-undo]").click()

    expect(page.locator("#id_range")).to_have_value("77")


def test_the_arrow_keys_walk_the_menu(open_page):
    page = open_page("/holdem/range/?range=77")
    for _ in range(2):
        menu(page).press("ArrowDown")

    expect(page.locator("#id_range")).to_have_value(typical_range("HJ", "open"))


def test_a_range_is_saved_as_read_and_chosen_on_another_page(open_page):
    page = open_page("/holdem/range/?range=kk+aa+ak@50")
    start_saving(page, " Мой  пуш ")
    page.keyboard.press("Enter")
    expect(chosen(page)).to_have_text("Мой пуш")
    assert stored(page) == {"version": 1, "ranges": [{"name": "Мой пуш", "text": "KK+,AKs:0.5,AKo:0.5"}]}

    page.goto("/holdem/all-in/")
    page.locator(".grid-toggle").nth(2).click()
    menu(page).select_option(label="Мой пуш")
    expect(page.locator("#id_p-2")).to_have_value("KK+,AKs:0.5,AKo:0.5")


def test_released_ranges_open_and_their_names_stay_text(open_page):
    page = with_storage(open_page("/holdem/range/?range=77"), RELEASED.read_text())
    menu(page).select_option(label="<b>Нит</b> $&")
    expect(page.locator("#id_range")).to_have_value("QQ+,AKs")
    page.get_by_role("button", name="Удалить").click()
    expect(status(page)).to_have_text("Диапазон «<b>Нит</b> $&» удалён.")
    assert len(stored(page)["ranges"]) == 1

    page.get_by_role("button", name="Вернуть").click()
    assert stored(page) == json.loads(RELEASED.read_text())


def test_replacing_is_announced_and_can_be_taken_back(open_page):
    page = with_storage(open_page("/holdem/range/?range=77"), RELEASED.read_text())
    start_saving(page, "колл на баббле")
    expect(status(page)).to_contain_text("уже есть")
    page.get_by_role("button", name="Заменить").click()
    assert stored(page)["ranges"][1] == {"name": "колл на баббле", "text": "77"}

    page.get_by_role("button", name="Вернуть").click()
    assert stored(page) == json.loads(RELEASED.read_text())


def test_a_later_versions_ranges_are_not_written_over(open_page):
    page = with_storage(open_page("/holdem/range/?range=77"), '{"version": 2}')
    start_saving(page, "Семёрки")
    page.keyboard.press("Enter")

    expect(status(page)).to_contain_text("более новая версия")
    assert stored(page) == {"version": 2}


@pytest.mark.parametrize("text", ["", "QQ+, ой"])
def test_what_is_blank_or_unreadable_is_not_saved(open_page, text):
    page = open_page("/holdem/range/?range=77")
    page.locator("#id_range").fill(text)
    settled(page)
    page.get_by_role("button", name="Сохранить…").click()

    expect(status(page)).to_contain_text("Сохранять пока нечего")


def test_a_sandboxed_frame_says_that_it_cannot_save(open_page, other_site, site):
    code = f'<iframe src="{site}/embed/holdem/range/?range=77" width="1000" height="900" sandbox="allow-scripts">'
    frame = open_page(other_site(f"{code}</iframe>")).frame_locator("iframe")
    start_saving(frame, "Семёрки")
    frame.get_by_role("button", name="Сохранить", exact=True).click()

    expect(status(frame)).to_contain_text("Здесь сохранить нельзя")
