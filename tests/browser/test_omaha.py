import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, headline, link, settled

PAGE = "/holdem/omaha/"


def size(page):
    return page.locator('[data-hand-size][aria-pressed="true"]')


def tap_cards(page, text):
    for card in text.split():
        page.tap(f'[data-card="{card}"]')


def test_six_cards_are_picked_by_taps_on_a_phone(open_page):
    page = open_page(f"{PAGE}?p=&p=&board=Js7s4d", **PHONE)
    page.tap('[data-hand-size="6"]')
    tap_cards(page, "As Ad Ks Kd 2c 3h 9h 8h 7c 6c 5d Ts")

    expect(headline(page)).to_contain_text("56,16")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    settled(page)
    page.reload()
    expect(size(page)).to_have_text("6")
    expect(page.locator(".seat .slot .card")).to_have_count(12)


def test_the_size_resizes_hands_and_patterns_and_can_be_undone(open_page):
    page = open_page(f"{PAGE}?p=9h8h7c6c5d&p=AA***&p=random")
    page.click('[data-hand-size="4"]')
    expect(headline(page)).to_be_visible()
    settled(page)

    assert link(page).endswith("p=9h8h7c6c&p=AA%2A%2A&p=random")
    page.click(".undo [data-undo]")
    expect(size(page)).to_have_text("5")
    page.fill("#id_p-0", "A♠ K♠ Q♠ J♠ 10♠ 2♦")
    expect(size(page)).to_have_text("6")


def test_four_cards_on_holdems_page_lead_to_omaha(open_page):
    page = open_page("/holdem/equity/?p=AsKs&opponents=1&board=2c7d9h")
    page.fill("#id_p-0", "AsAdKsKd")
    page.get_by_text("Открыть в калькуляторе омахи").click()

    expect(page.locator("h1")).to_contain_text("омах")
    expect(page.locator("#id_p-0")).to_have_value("AsAdKsKd")
    expect(headline(page)).to_be_visible()


@pytest.mark.parametrize("first", ["AsAdKsKd", "random", "AA**"])
def test_the_answer_and_the_link_are_for_the_size_that_is_pressed(open_page, first):
    page = open_page(f"{PAGE}?p={first}&opponents=1&board=Js7s4d2c9h")
    page.click('[data-hand-size="6"]')

    expect(page.locator("#answer")).to_contain_text("6-карточная омаха")
    settled(page)
    page.reload()
    expect(size(page)).to_have_text("6")


def test_taps_take_the_place_of_a_short_hands_any_cards(open_page):
    page = open_page(f"{PAGE}?p=&opponents=1&board=Js7s4d", **PHONE)
    page.tap('[data-hand-size="6"]')
    tap_cards(page, "As Ad Ks Kd 2c")

    expect(page.locator("#id_p-0")).to_have_value("AsAdKsKd2c*")
    expect(page.locator(".seat .slot .card")).to_have_count(5)
    expect(page.locator(".undo")).to_be_hidden()


def test_patterns_follow_a_change_of_mind_that_outruns_the_answer(open_page):
    page = open_page(f"{PAGE}?p=98765ds&p=AA***")
    page.uncheck("[data-live]")
    for pressed in "64":
        page.click(f'[data-hand-size="{pressed}"]')

    expect(page.locator("#id_p-0")).to_have_value("9876ds")
    expect(page.locator("#id_p-1")).to_have_value("AA**")
    expect(size(page)).to_have_text("4")
