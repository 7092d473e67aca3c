import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import PHONE, headline, link, settled

POT_ODDS = "/poker-math/pot-odds/"


def test_typing_updates_result_and_address_and_keeps_the_caret(open_page):
    page = open_page(POT_ODDS)
    pot = page.locator("#id_pot")
    pot.focus()
    page.keyboard.press("Home")
    page.keyboard.type("1")

    expect(headline(page)).to_have_text("6,25 %")
    expect(page).to_have_url(f"{POT_ODDS}?pot=150&call=10")
    expect(pot).to_be_focused()
    assert pot.evaluate("input => input.selectionStart") == 1
    expect(page.locator("#working")).to_contain_text("150")


def test_the_address_in_a_new_tab_gives_the_same_inputs_and_result(open_page):
    page = open_page("/cards/draw/")
    page.get_by_role("link", name="60", exact=True).click()
    page.fill("#id_drawn", "7")
    expect(headline(page)).to_have_text("33,63 %")
    other = open_page(link(page))

    expect(headline(other)).to_have_text("33,63 %")
    assert [other.input_value(f"#id_{name}") for name in ("deck", "wanted", "drawn", "hits")] == ["60", "4", "7", "1"]


def test_back_shows_a_whole_page(open_page):
    page = open_page(POT_ODDS)
    page.fill("#id_call", "50")
    expect(headline(page)).to_have_text("50 %")
    page.click(".brand")
    page.wait_for_url("/")
    page.go_back()

    expect(page.locator(".site-header")).to_be_visible()
    expect(page.locator("#id_call")).to_have_value("50")
    expect(headline(page)).to_have_text("50 %")


def test_a_slow_old_reply_never_wins(open_page):
    page = open_page(POT_ODDS)
    held = []
    page.route(re.compile("call=25"), lambda route: held.append((route, route.fetch())))
    with page.expect_request(re.compile("call=25")):
        page.fill("#id_call", "25")
    page.fill("#id_call", "50")
    expect(headline(page)).to_have_text("50 %")
    while not held:
        page.wait_for_timeout(20)
    held[0][0].fulfill(response=held[0][1])
    page.wait_for_timeout(200)

    assert "33,33" in held[0][1].text()
    expect(headline(page)).to_have_text("50 %")
    expect(page).to_have_url(re.compile("call=50"))


def test_bad_input_shows_a_message_at_its_field_and_keeps_what_was_typed(open_page):
    page = open_page(POT_ODDS)
    page.fill("#id_pot", "много")

    expect(page.locator("#note-pot")).to_have_text("«много» — не число.")
    expect(page.locator("#id_pot")).to_have_value("много")
    expect(page.locator("#id_pot")).to_have_attribute("aria-invalid", "true")
    expect(headline(page)).to_have_count(0)

    page.fill("#id_pot", "30")
    expect(headline(page)).to_have_text("25 %")
    expect(page.locator("#note-pot")).to_be_empty()


@pytest.mark.parametrize(
    ("fail", "words"),
    [
        (lambda route: route.abort(), "Нет связи"),
        (lambda route: route.fulfill(status=502, body="Bad gateway"), "не смог ответить"),
        (lambda route: route.fulfill(status=414), "Слишком много данных"),
    ],
)
def test_a_failed_request_is_visible_and_can_be_repeated(open_page, fail, words):
    page = open_page(POT_ODDS)
    page.route(re.compile("call=50"), fail, times=1)
    page.fill("#id_call", "50")

    expect(page.get_by_role("alert").get_by_text(words)).to_be_visible()
    expect(page.locator("#answer")).to_have_css("opacity", "0.35")

    page.get_by_role("button", name="Повторить").click()
    expect(headline(page)).to_have_text("50 %")
    expect(page.get_by_role("alert")).to_be_hidden()


def busy(route):
    route.fulfill(status=503, headers={"Retry-After": "1"}, body="Busy")


def test_a_busy_site_says_so_calmly_and_tries_again(open_page):
    page = open_page(POT_ODDS)
    page.route(re.compile("call=50"), busy, times=1)
    page.fill("#id_call", "50")

    expect(page.get_by_text("Сайт занят другими расчётами")).to_be_visible()
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(page.locator("#answer")).to_have_css("opacity", "0.35")

    expect(headline(page)).to_have_text("50 %", timeout=10_000)
    expect(page.get_by_text("Сайт занят другими расчётами")).to_be_hidden()


def test_a_refused_slow_part_is_asked_for_again(open_page):
    page = open_page("about:blank")
    page.route(re.compile("more=only"), busy, times=1)
    page.goto("/holdem/equity/")

    expect(page.locator("table.players", has_text="Префлоп")).to_be_visible(timeout=10_000)


def test_the_switch_turns_live_updates_off(open_page):
    page = open_page(POT_ODDS)
    page.get_by_role("switch").uncheck()
    page.fill("#id_call", "50")
    page.wait_for_timeout(300)

    expect(page.get_by_text("Данные изменились")).to_be_visible()
    expect(headline(page)).to_have_text("16,67 %")

    page.get_by_role("button", name="Рассчитать").click()
    expect(headline(page)).to_have_text("50 %")


@pytest.mark.parametrize(
    ("address", "field", "text", "answer"),
    [
        (POT_ODDS, "#id_call", "12,5", "20 %"),
        ("/holdem/equity/", "#id_board", "", "62,72 %"),
        ("/loot/table/", "#id_table", "Меч;49\nЩит;1", "86,74 %"),
    ],
)
def test_the_form_works_without_javascript(open_page, address, field, text, answer):
    page = open_page(address, java_script_enabled=False)
    page.fill(field, text)
    page.get_by_role("button", name="Рассчитать").click()

    expect(headline(page)).to_have_text(answer)
    expect(headline(open_page(link(page)))).to_have_text(answer)


def test_on_a_phone_the_answer_stays_in_view(open_page):
    page = open_page("/cards/draw/", **PHONE | {"viewport": {"width": 360, "height": 320}})
    page.fill("#id_hits", "2")

    expect(page.locator(".peek")).to_contain_text("3,99 %")
    expect(page.locator(".peek")).to_be_in_viewport(ratio=1)
    expect(page.locator("#id_hits")).to_be_in_viewport()


def test_a_table_opened_after_typing_is_of_the_answer_on_screen(open_page):
    page = open_page(POT_ODDS)
    page.fill("#id_call", "50")
    settled(page)
    expect(page.locator(".chart table")).to_have_count(0)
    page.locator("[data-live]").uncheck()
    page.fill("#id_call", "7")
    summary = page.get_by_text("График в виде таблицы")

    page.route("**/*tables=1", lambda route: route.abort(), times=1)
    summary.click()
    expect(page.locator(".chart [role=status]")).to_contain_text("не загрузилась")
    summary.click()
    summary.click()

    expect(page.locator(".chart tr.own th")).to_have_text("50")
    expect(summary).to_be_focused()


def test_an_opened_table_stays_open_and_the_language_link_keeps_the_inputs(open_page):
    page = open_page(POT_ODDS)
    page.get_by_text("График в виде таблицы").click()
    page.fill("#id_call", "50")
    settled(page)
    expect(page.locator(".chart table")).to_be_visible()

    page.get_by_role("link", name="English").click()
    expect(headline(page)).to_have_text("50%")


def test_copy_link(open_page, site):
    page = open_page(POT_ODDS, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Скопировать ссылку").click()

    expect(page.get_by_text("Скопировано")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == f"{site}{POT_ODDS}?pot=50&call=10"
