from playwright.sync_api import expect

from tests.browser.helpers import PHONE, headline, link, settled

PAGE = "/holdem/short-deck/"


def rows_of(cells):
    return len(set(cells.evaluate_all("cells => cells.map((cell) => cell.offsetTop)")))


def test_a_hand_is_tapped_from_36_cards_and_the_switch_survives_a_reload(open_page):
    page = open_page(f"{PAGE}?p=&p=9c9d&board=9s8h6s", **PHONE)
    cards = page.locator(".deck [data-card]")

    assert (cards.count(), rows_of(cards)) == (36, 4)
    page.tap('[data-card="Ah"]')
    page.tap('[data-card="7d"]')
    expect(headline(page)).to_contain_text("46,92")
    page.get_by_label("старше стрита").check()
    expect(headline(page)).to_have_text("0 %")
    page.reload()
    expect(page.get_by_label("старше стрита")).to_be_checked()
    expect(headline(page)).to_have_text("0 %")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_grid_is_nine_by_nine_and_its_slider_agrees_with_the_server(open_page):
    page = open_page(f"{PAGE}?p=AsKs&p=QQ")
    page.locator(".grid-toggle").nth(1).click()
    cells, painted = page.locator(".range-editor .hand-grid button"), page.locator('.hand-grid [aria-pressed="true"]')

    assert (cells.count(), rows_of(cells)) == (81, 9)
    cells.first.press("ArrowDown")
    expect(page.locator(":focus")).to_have_text("AKo")
    page.locator("[data-top]").fill("15")
    expect(page.locator("#note-p-1")).to_contain_text("JTs")
    by_slider, share = painted.all_inner_texts(), page.locator("[data-top] + output").inner_text()
    expect(page.locator("#note-p-1")).to_contain_text(share)
    page.reload()
    page.locator(".grid-toggle").nth(1).click()
    assert painted.all_inner_texts() == by_slider


def test_a_holdem_range_loses_its_low_hands_in_one_tap(open_page):
    page = open_page(f"{PAGE}?p=AsKs&p=QQ")
    page.fill("#id_p-1", "22+, A2s+")
    page.locator("#note-p-1").get_by_text("Убрать руки").click()

    expect(page.locator("#id_p-1")).to_have_value("66+,A6s+")
    expect(headline(page)).to_be_visible()
    settled(page)
    assert link(page).endswith("p=66%2B,A6s%2B")
