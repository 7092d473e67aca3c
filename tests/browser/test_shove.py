import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, headline, link, settled

PAGE = "/holdem/shove/?stack=10&stack=10&stack=10"


def test_a_decision_and_a_hand_are_picked_by_taps(open_page):
    page = open_page(PAGE, **PHONE)
    page.locator(".spots tbody tr").last.locator(".choice").first.click()
    settled(page)
    page.locator("[data-picks-hand] .hand-grid > *", has_text="AJo").click()

    expect(page.locator("#answer .verdict")).to_contain_text("AJo: колл.")
    expect(page.get_by_label("Ваша позиция")).to_have_value("BB")
    expect(page.get_by_role("checkbox", name="BTN")).to_be_checked()


def test_an_earlier_seat_drops_the_ticks_that_no_longer_come_before_it(open_page):
    page = open_page(PAGE + "&seat=BB&facing=BTN&facing=SB")
    page.get_by_label("Ваша позиция").select_option("SB")

    expect(page.locator("#answer .headline-label")).to_have_text("SB коллирует олл-ин BTN")


def test_a_rivals_range_is_locked_painted_reloaded_and_released(open_page):
    page = open_page(PAGE + "&seat=SB")
    free = headline(page).inner_text()
    page.locator(".spot-ranges li", has_text="BB против SB").locator(".choice").click()
    settled(page)
    page.locator(".range-editor [data-wipe]").click()
    page.locator(".range-editor .hand-grid").get_by_text("AA", exact=True).click()

    expect(headline(page)).to_contain_text("100")
    settled(page)
    assert link(page).endswith("&lock=BB/SB&range=AA")
    page.reload()
    expect(page.locator(".lock")).to_contain_text("BB против SB")
    page.locator("[data-remove-lock]").click()
    expect(headline(page)).to_have_text(free)
    page.locator(".undo [data-undo]").click()
    expect(headline(page)).to_contain_text("100")


@pytest.mark.parametrize("seat", ["CO", "BTN"])
def test_the_position_outlasts_retyping_the_stacks(open_page, seat):
    page = open_page(PAGE + f"&stack=10&stack=10&seat={seat}")
    for stacks in "9\n8", "9\n8\n7\n6\n5":
        page.get_by_label("Стеки в порядке хода").fill(stacks)
        settled(page)

    expect(page.locator("#answer .headline-label")).to_have_text(f"{seat} пушит")


def test_a_lock_keeps_its_name_above_the_open_grid(open_page):
    page = open_page(PAGE)
    page.locator(".spot-ranges li", has_text="BB против BTN").locator(".choice").click()
    settled(page)
    name = page.locator(".lock").get_by_text("BB против BTN")

    assert name.bounding_box()["y"] < page.locator(".lock [name=range]").bounding_box()["y"]


def test_the_deck_stays_shut_until_the_optional_hand_is_tapped(open_page):
    page = open_page(PAGE, **PHONE)
    expect(page.locator(".slot")).to_have_count(2)
    expect(page.locator(".deck.active")).to_have_count(0)
    page.locator(".slot").first.click()

    expect(page.locator(".deck.active")).to_have_count(1)
