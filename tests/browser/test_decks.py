import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, headline, link, settled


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


LIST = "/cards/decklist/?list=4+Bear+(AAA)+1%0A4+Elf%0A52+Forest"
COMBO = "/cards/combo/?deck=40&drawn=5&group=A:3&group=B:3&need=A>=1,B>=1"


def upload(page, text):
    page.set_input_files("#id_file", {"name": "deck.txt", "mimeType": "text/plain", "buffer": text.encode()})


def undo(page):
    page.locator("[data-undo]").first.click()


def test_presets_keep_the_deck_on_screen(open_page):
    page = open_page("/cards/draw/")
    page.fill("#id_deck", "36")
    for name, wanted in ("Черви", "9"), ("Тузы", "4"), ("Картинки", "12"):
        page.get_by_role("link", name=name, exact=True).click()
        assert (page.input_value("#id_deck"), page.input_value("#id_wanted")) == ("36", wanted)


def test_ticks_outlive_a_reload_and_back(open_page):
    page = open_page(LIST)
    page.get_by_role("checkbox", name="Bear").check()
    page.reload()
    page.locator("[data-to-combo]").first.click()
    expect(headline(page)).to_have_text("39,95 %")

    page.go_back()
    page.get_by_role("checkbox", name="Elf").check()
    page.locator("[data-to-combo]").first.click()
    expect(headline(page)).to_have_text("14,54 %")


def test_the_step_to_a_combo_waits_and_keeps_the_embed(open_page):
    page = open_page(f"/en/embed{LIST}&theme=dark")
    page.get_by_role("checkbox", name="Bear").check()
    page.locator("[data-live]").uncheck()
    page.fill("#id_drawn", "1")
    page.locator("[data-to-combo]").first.click()
    page.wait_for_url("**/en/embed/cards/combo/?*theme=dark*")

    expect(headline(page)).to_have_text("6.67%")


def test_a_seen_card_goes_back_however_it_was_written(open_page):
    page = open_page(LIST + "&seen=2x+bear+(AAA)+1")
    page.get_by_role("button", name="Вернуть в колоду: Bear").click()
    expect(page.locator("#id_seen")).to_have_value("1 Bear")
    page.get_by_role("button", name="Вернуть в колоду: Bear").click()
    expect(headline(page)).to_have_text("39,95 %")

    page.get_by_role("button", name="Отметить как вышедшую: Elf").evaluate("b => [1, 2, 3, 4, 5].map(() => b.click())")
    expect(page.locator("#id_seen")).to_have_value("4 Elf")


@pytest.mark.parametrize("give", [upload, lambda page, text: page.fill("#id_list", text)], ids=["upload", "paste"])
def test_seen_cards_stay_through_an_edit_and_go_with_the_deck(open_page, give):
    page = open_page(LIST + "&seen=1+Forest")
    edited = "3 Bear (AAA) 1\n4 Owl\n53 Forest"
    give(page, edited)
    expect(page.locator("#details")).to_contain_text("52 / 53")

    give(page, "4 Spark\n4 Troll\n52 Forest")
    expect(headline(page)).to_have_text("39,95 %")
    expect(page.locator("#id_seen")).to_have_value("")

    undo(page)
    expect(page.locator("#details")).to_contain_text("52 / 53")
    expect(page.locator("#id_list")).to_have_value(edited)


def test_a_files_other_reading_is_one_tap_away(open_page):
    page = open_page("/cards/decklist/")
    upload(page, "4 Bear\nCompass\n35 Forest\n\n20 Vine")
    page.get_by_text("По одной копии").click()
    settled(page)
    upload(page, "4 Bear\n36 Forest\n\n20 Vine")
    expect(headline(page)).to_have_text("39,95 %")
    page.get_by_text("Сайдборд — последние карты (20)").click()

    expect(headline(page)).to_have_text("55,22 %")
    expect(headline(open_page(link(page)))).to_have_text("55,22 %")


@pytest.mark.parametrize("is_answered", [True, False])
def test_an_unfinished_condition_keeps_its_controls(open_page, is_answered):
    page = open_page(COMBO)
    page.locator("[data-live]").set_checked(is_answered)
    page.get_by_label("Число карт").nth(1).fill("")
    page.get_by_role("button", name="+ Группа", exact=True).click()
    page.keyboard.type("C")
    if is_answered:
        settled(page)
    page.reload()
    expect(page.get_by_label("Название группы").nth(2)).to_have_value("C")
    expect(page.get_by_label("Число карт").nth(1)).to_have_value("")

    page.locator("a.language").first.click()
    page.get_by_label("Number of cards").nth(1).fill("1")
    page.get_by_label("Cards in the group").nth(2).fill("2")
    page.keyboard.press("Enter")
    expect(headline(page)).to_have_text("9.8%")


@pytest.mark.parametrize("name", ["Удалить группу", "Удалить условие"])
def test_a_removal_can_be_undone(open_page, name):
    page = open_page(COMBO)
    page.get_by_role("button", name=name).first.click()
    settled(page)
    undo(page)
    expect(headline(page)).to_have_text("9,8 %")

    page.get_by_label("Название группы").first.fill("Z")
    expect(page.locator("#details")).to_contain_text("Z: хотя бы 1; B: хотя бы 1")


@pytest.mark.parametrize("width", [320, 390])
def test_no_table_overflows_a_phone(open_page, width):
    name = "Ш" * 120
    for address in (
        f"/cards/decklist/?list=1+{name}%0A500+B%0A499+C%0A%0A40+{name}x&seen=100+B&drawn=2",
        f"/cards/combo/?deck=1000&drawn=5&group={name}:100&group=B:5&need={name}>=1,B>=5",
        "/cards/draw/?deck=20000&wanted=10000&drawn=10000&hits=9000",
        "/cards/mana/?deck=100&lands=1&sources=1&need=1&turn=1",
    ):
        page = open_page(address, **PHONE | {"viewport": {"width": width, "height": 640}})
        spill = "table => table.offsetWidth - table.parentElement.clientWidth"
        assert max(table.evaluate(spill) for table in page.locator("#details .panel > table").all()) <= 0, address
        assert page.evaluate("document.documentElement.scrollWidth") <= width, address


def test_any_one_of_the_ticked_cards_will_do(open_page):
    page = open_page(LIST)
    for tick in page.locator("[data-tick]").all():
        tick.check()
    page.get_by_role("button", name="Любая из отмеченных").click()

    page.wait_for_url("**/cards/combo/*")
    expect(page.locator(".condition")).to_have_count(1)
    expect(headline(page)).to_have_text("100 %")
