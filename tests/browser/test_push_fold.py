from playwright.sync_api import expect

from tests.browser.helpers import PHONE, link


def test_the_nash_chart_follows_the_ante_and_marks_the_hand(open_page):
    page = open_page("/poker-math/push-fold/?stack=10&hand=K2o", **PHONE)
    own_cells = page.locator("#details .heat .own small")
    expect(own_cells).to_have_text(["11,6", "8,1"])

    page.fill("#id_ante", "2")

    expect(own_cells).to_have_text(["20+", "20+"])
    assert "more=" not in link(page)
