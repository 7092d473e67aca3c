from playwright.sync_api import expect

from tests.browser.helpers import headline, link, settled


def test_from_a_pasted_list_to_a_combos_link(open_page):
    page = open_page("/cards/decklist/")
    page.fill("#id_list", "Deck\n4 Urza, Lord (AAA) 1\n4 Шок\n53 Гора\n\nSideboard\n2 Раскол")
    expect(page.locator("#details")).to_contain_text("Urza, Lord")
    page.get_by_role("checkbox", name="Urza, Lord").check()
    page.get_by_role("button", name="Отметить как вышедшую: Гора").click()
    expect(headline(page)).to_have_text("39,95 %")
    page.get_by_role("checkbox", name="Шок").check()
    page.get_by_role("button", name="Шанс собрать отмеченные").click()
    expect(headline(page)).to_have_text("14,54 %")

    page.get_by_label("Сравнение").nth(1).select_option("=")
    page.get_by_label("Число карт").nth(1).fill("0")
    expect(headline(page)).to_have_text("25,41 %")
    expect(headline(open_page(link(page)))).to_have_text("25,41 %")


def test_a_combo_is_built_with_controls_alone(open_page):
    page = open_page("/cards/combo/?deck=40&drawn=5&group=A:3&need=A>=1")
    page.get_by_role("button", name="+ Группа", exact=True).click()
    page.keyboard.type("Б+1")
    page.get_by_label("Карт в группе").nth(1).fill("3")
    page.get_by_role("button", name="и ещё условие").click()
    expect(headline(page)).to_have_text("9,8 %")

    page.get_by_label("Название группы").first.fill("Туз, пик")
    settled(page)
    expect(page.locator("#details")).to_contain_text("Туз, пик: хотя бы 1; Б+1: хотя бы 1")

    page.get_by_role("button", name="Удалить группу").nth(1).click()
    expect(page.locator("#note-need-0")).to_have_text("Группы «Б+1» нет.")
    page.get_by_role("button", name="Удалить условие").nth(1).click()
    expect(headline(page)).to_have_text("33,76 %")
