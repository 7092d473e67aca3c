from playwright.sync_api import expect

from tests.browser.helpers import PHONE, headline, link


def terms(page):
    return page.locator("[data-term] option:checked")


def test_a_problem_is_built_with_controls_on_a_phone(open_page):
    page = open_page("/cards/problem/?deck=52&drawn=1&need=A>=1", **PHONE)
    expect(terms(page)).to_have_text(["тузов"])
    page.get_by_label("Какие карты").select_option(label="червей")
    page.locator("[data-add-term]").tap()
    page.get_by_label("Какие карты").nth(1).select_option(label="и картинок")
    expect(headline(page)).to_have_text("42,31 %")

    reopened = open_page(link(page))
    expect(terms(reopened)).to_have_text(["червей", "и картинок"])
    expect(reopened.locator(".solution")).to_contain_text("11")


def test_a_textbook_problem_fills_the_controls_and_can_be_undone(open_page):
    page = open_page("/cards/problem/?deck=36&drawn=6&need=A>=1,hearts>=2")
    page.get_by_text("Типовые задачи").click()
    page.get_by_role("link", name="тройка, семёрка и туз").click()
    expect(terms(page)).to_have_text(["троек", "семёрок", "тузов"])
    expect(page.locator("#answer")).to_contain_text("16/5525")

    page.locator("[data-undo]").click()
    expect(terms(page)).to_have_text(["тузов", "червей"])
    expect(headline(page)).to_have_text("25,34 %")


def test_a_lacking_rank_offers_a_larger_deck(open_page):
    page = open_page("/cards/problem/?deck=36&drawn=1&need=A>=1")
    page.get_by_label("Какие карты").select_option(label="пятёрок")
    page.locator("#inputs").get_by_text("Взять колоду из 52 карт").click()
    expect(headline(page)).to_have_text("7,69 %")
    expect(terms(page)).to_have_text(["пятёрок"])


def test_long_numbers_are_not_cut_off_on_a_phone(open_page):
    page = open_page("/cards/problem/?deck=52&drawn=30&replace=1&need=A=2", **PHONE)
    hidden = page.locator(".solution .formula").evaluate_all("all => all.map(it => it.scrollWidth - it.clientWidth)")
    assert set(hidden) == {0}
