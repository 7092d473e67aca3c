from playwright.sync_api import expect

from tests.browser.helpers import PHONE, headline, link, settled

PAGE = "/holdem/all-in/"


def rows(page):
    return page.locator("#inputs .seat").evaluate_all(
        "seats => seats.map((seat) => [...seat.querySelectorAll('[name]')].map((each) => each.value).join(' '))"
    )


def undo(page):
    page.locator(".undo [data-undo]").click()


def test_a_seat_is_removed_and_brought_back_with_its_stack(open_page):
    page = open_page(PAGE, **PHONE)
    page.locator("[data-remove-seat]").first.click()
    settled(page)

    assert link(page).endswith("?p=AsKs&p=7c7h&stack=100&stack=20")
    expect(page.get_by_label("Стек: Соперник 1")).to_have_value("20")
    undo(page)
    expect(headline(page)).to_have_text("−0,244")
    assert rows(page) == ["AsKs 100", "QhQd 100", "7c7h 20"]


def test_a_new_seat_is_asked_for_its_stack_and_survives_a_reload(open_page):
    page = open_page(PAGE)
    page.locator("[data-add-seat]").click()
    for card in "9d", "9c":
        page.locator(f'[data-card="{card}"]').click()
    expect(page.locator(".seat").last.locator(".note.prompt")).to_contain_text("Укажите стек соперника")
    page.get_by_label("Стек: Соперник 3").fill("1,5k")
    expect(page.locator("#note-stack-3")).to_have_text("= 1 500")
    page.reload()

    assert rows(page)[3] == "9d9c 1500"
    expect(page.locator("table.pot")).to_have_count(2)


def test_undoing_a_card_keeps_a_stack_typed_in_a_later_row(open_page):
    page = open_page(PAGE)
    page.locator(".slot").first.click()
    page.locator('[data-card="2d"]').click()
    page.locator("[data-add-seat]").click()
    page.locator("#id_stack-3").fill("55")
    undo(page)

    assert rows(page) == ["AsKs 100", "QhQd 100", "7c7h 20", " 55"]


def test_a_preset_sets_the_rows(open_page):
    page = open_page(PAGE)
    page.get_by_role("link", name="Вчетвером на флопе").click()
    expect(headline(page)).to_have_text("+24,15")
    page.get_by_role("link", name="Новая раздача").click()

    assert rows(page) == [" ", " "]


def test_without_javascript_a_seat_can_be_added(open_page):
    page = open_page(f"{PAGE}?p=AsKs&p=QhQd&stack=100&stack=100", java_script_enabled=False)
    page.locator("noscript [name=p]").fill("7c7h")
    page.locator("noscript [name=stack]").fill("20")
    page.get_by_role("button", name="Рассчитать").click()

    expect(headline(page)).to_have_text("−0,244")
