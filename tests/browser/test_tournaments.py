from playwright.sync_api import expect

from tests.browser.helpers import headline, settled


def test_each_tab_keeps_its_payouts_and_only_the_open_one_counts(open_page):
    page = open_page("/poker-math/tournaments/?buy_in=11&roi=10&count=100&entrants=1000")
    typical = headline(page).inner_text()
    page.get_by_label("Свой список").check()
    page.locator("[name=prize]").fill("45\n27\n18")

    expect(headline(page)).to_contain_text("25,9")
    expect(page.locator("[name=entrants]")).to_be_hidden()
    page.reload()
    page.get_by_label("Типичные").check()
    settled(page)
    expect(headline(page)).to_have_text(typical)
    expect(page.locator("[name=prize]")).to_have_value("45\n27\n18")


def test_the_copied_deal_follows_the_form(open_page):
    page = open_page("/poker-math/deal/", permissions=["clipboard-read", "clipboard-write"])
    page.locator("[name=prize]").fill("650\n350")
    page.locator("[name=stack]").fill("Аня 6000\nБоря 4000")
    page.get_by_role("button", name="Скопировать делёж по ICM").click()

    expect(page.locator("[data-copy='#icm-text']")).to_contain_text("✓")
    assert page.evaluate("navigator.clipboard.readText()") == "Делёж по ICM\nАня: 530\nБоря: 470\nВсего: 1 000"
