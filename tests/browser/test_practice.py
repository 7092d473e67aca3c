from playwright.sync_api import expect

from tests.browser.helpers import PHONE, headline, link

SHEET = "/poker-math/bet-size/practice/?seed=7"


def answer(page, number):
    return page.locator(f"[name=answer{number}]")


def test_answers_are_marked_in_place_and_scored_once(open_page):
    page = open_page(SHEET, **PHONE)
    answer(page, 1).fill("ещё думаю")
    answer(page, 2).fill("99")
    answer(page, 2).press("Enter")
    expect(page.locator("#outcome-2")).to_contain_text("Мимо")
    expect(page.locator("#outcome-1")).to_be_empty()

    answer(page, 2).fill(page.locator("#outcome-2 .verdict b").last.inner_text())
    expect(page.locator("#outcome-2")).not_to_contain_text("Мимо")
    page.locator("#problem-2 [data-check]").tap()
    expect(page.locator("#outcome-2")).to_contain_text("Верно")
    expect(page.locator("[data-progress] b")).to_have_text("0 / 1")

    page.reload()
    expect(answer(page, 1)).to_have_value("ещё думаю")
    expect(page.locator("#outcome-2")).to_contain_text("Верно")
    shared = link(page)
    page.goto("/poker-math/")
    expect(page.locator("[data-progress]:visible b")).to_have_text(["0 / 1"])
    page.evaluate("localStorage.clear()")
    page.goto(shared)
    expect(page.locator("[data-progress]")).to_be_hidden()


def test_practice_works_without_javascript(open_page):
    page = open_page(SHEET, java_script_enabled=False)
    page.locator("#problem-3").get_by_role("button", name="Показать решение").click()
    answer(page, 1).fill("99")
    page.locator("#problem-1").get_by_role("button", name="Проверить").click()

    expect(page.locator("#outcome-1")).to_contain_text("Мимо")
    expect(page.locator("#outcome-3 math").first).to_be_visible()
    expect(page.locator("#outcome-2")).to_be_empty()


def test_the_narrated_hand_loads_and_back_returns_the_visitors_own_inputs(open_page):
    page = open_page("/poker-math/pot-odds/?pot=90&call=10")
    page.get_by_role("link", name="Подставить в калькулятор").click()
    expect(headline(page)).to_have_text("25 %")
    expect(headline(page)).to_be_in_viewport()
    page.go_back()
    expect(headline(page)).to_have_text("10 %")


def test_a_draft_survives_a_look_at_the_glossary_and_is_not_marked(open_page):
    page = open_page("/poker-math/pot-odds/practice/?seed=8", **PHONE)
    answer(page, 2).fill("12")
    answer(page, 1).fill("25")
    answer(page, 1).press("Enter")
    expect(page.locator("#outcome-1 [data-verdict]")).to_be_visible()
    page.locator("a.term").first.tap()
    page.wait_for_url("**/glossary/*")
    page.go_back()

    expect(answer(page, 2)).to_have_value("12")
    expect(page.locator("#outcome-1 [data-verdict]")).to_be_visible()
    expect(page.locator("#outcome-2")).to_be_empty()


def test_the_bar_on_a_phone_carries_the_verdict(open_page):
    page = open_page("/poker-math/pot-odds/?pot=60&call=20&equity=30", **PHONE)

    expect(page.locator(".peek")).to_contain_text("Колл выгоден")
