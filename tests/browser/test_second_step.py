"""What happens after the first answer: changing one's mind, going Back, following a link."""

import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from calculators.engine.holdem.combos import COMBOS
from calculators.engine.playing_cards.deck import write_cards
from tests.browser.helpers import PHONE, headline, link, solver_export

POT_ODDS = "/poker-math/pot-odds/"


def hold_replies(page):
    """Replies come half a second late."""
    page.route(re.compile(r"\?"), lambda route: (page.wait_for_timeout(500), route.continue_()))


def undo(page):
    page.locator(".undo [data-undo]").click()


@pytest.mark.parametrize(
    ("address", "field"),
    [("/holdem/range/?range=AA", "#id_range"), ("/poker-math/dealt-hands/?range=AA", "#id_range")],
)
def test_a_long_paste_is_answered_and_survives_a_reload(open_page, address, field):
    page = open_page(address)
    page.fill(field, solver_export("0.5"))
    expect(page.locator("#note-range")).to_contain_text("200 комбо")
    page.reload()

    expect(page.locator("#note-range")).to_contain_text("200 комбо")


def test_inputs_too_long_for_any_link_survive_reload_reset_and_the_language_switch(open_page):
    rng = random.Random(1)
    text = ",".join(f"{write_cards(combo)}:{rng.random():.15f}" for combo in COMBOS)
    page = open_page("/holdem/range/")
    page.fill("#id_range", text)
    expect(page.locator("[data-no-link]")).to_be_visible()
    answer = headline(page).text_content()

    page.reload()
    expect(headline(page)).to_have_text(answer)
    page.get_by_role("link", name="Сбросить").click()
    expect(page.locator("#from-example")).to_contain_text("Это пример")
    page.go_back()
    expect(headline(page)).to_have_text(answer)
    page.get_by_role("link", name="English").click()
    expect(headline(page)).to_have_text(answer.replace(",", "."))


def test_only_html_is_swapped_in(open_page):
    page = open_page(POT_ODDS)
    page.route(re.compile("call=50"), lambda route: route.fulfill(content_type="text/csv", body="<i id='x'>a;1</i>"))
    page.fill("#id_call", "50")

    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.locator("#x")).to_have_count(0)


def test_copy_link_and_the_language_switch_wait_for_the_form_on_screen(open_page):
    page = open_page(POT_ODDS, permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("switch").uncheck()
    page.fill("#id_call", "50")
    page.get_by_role("button", name="Скопировать ссылку").click()
    expect(page.get_by_text("Скопировано")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").endswith("?pot=50&call=50")

    page.fill("#id_call", "150")
    page.get_by_role("link", name="English").click()
    expect(headline(page)).to_have_text("75%")


def test_a_reload_keeps_inputs_that_were_not_yet_answered(open_page):
    page = open_page(POT_ODDS)
    page.get_by_role("switch").uncheck()
    page.fill("#id_call", "50")
    page.reload()

    expect(headline(page)).to_have_text("50 %")


def test_the_next_topic_waits_for_the_win_rate_just_typed(open_page):
    page = open_page("/poker-math/variance/")
    hold_replies(page)
    page.fill("#id_winrate", "7,5")
    page.locator("[rel=next]").click()

    expect(page.locator("#id_bankroll")).to_be_visible()
    expect(page.locator("#id_winrate")).to_have_value("7.5")
    expect(page.locator("label[data-example]")).to_have_text(["Стандартное отклонение", "Банкролл"])


def test_the_examples_values_stay_marked_until_they_are_changed(open_page):
    page = open_page(POT_ODDS)
    page.fill("#id_pot", "30")
    expect(headline(page)).to_have_text("25 %")
    page.reload()
    expect(page.locator("[data-example]")).to_have_attribute("for", "id_call")
    expect(page.locator("#from-example")).to_contain_text("Осталось из примера")

    page.fill("#id_call", "30")
    expect(page.locator("#from-example")).to_be_hidden()
    expect(page.locator("[data-example]")).to_have_count(0)


def test_a_question_is_answered_with_a_button_which_can_be_undone(open_page):
    page = open_page("/poker-math/icm/?stack=1&prize=100")
    page.fill("#id_stack", "север 12,500\nюг 37,500")
    page.get_by_role("link", name="Тысячи").click()
    expect(headline(page)).to_have_text("25")
    expect(page.locator("#answer")).to_contain_text("север")

    undo(page)
    expect(page.locator("#id_stack")).to_have_value("север 12,500\nюг 37,500")
    page.locator("[data-redo]").click()
    expect(page.locator("#id_stack")).to_have_value("север: 12500\nюг: 37500")


def test_of_a_typed_equity_and_cards_the_last_touched_counts(open_page):
    page = open_page("/poker-math/call-ev/?pot=100&call=20&hand=QdJd&versus=AsKs&board=QsJsTc9d")
    page.fill("#id_equity", "50")
    expect(headline(page)).to_have_text("+40")

    page.get_by_role("link", name="Считать по картам").click()
    expect(headline(page)).to_have_text("−9,09")
    expect(page.locator("#answer .cautions")).to_be_visible()

    page.fill("#id_hand", "")
    expect(headline(page)).to_have_text("+40")


def test_cards_replace_the_examples_outs(open_page):
    page = open_page("/poker-math/outs/")
    page.locator("#inputs summary").click()
    page.fill("#id_hand", "5s5d")
    page.fill("#id_board", "AhKc9d")

    expect(headline(page)).to_have_text("4,26 %")
    expect(page.locator(".cautions")).to_have_count(0)


def test_the_street_table_leaves_the_address_alone(open_page):
    page = open_page("/holdem/equity/")
    expect(page.locator("[data-slow]")).to_have_count(0)
    with page.expect_response(re.compile("more=only")) as streets:
        page.fill("#id_board", "QsJs2c")

    assert "hx-replace-url" not in streets.value.headers
    expect(page.locator("#details")).to_contain_text("Префлоп")
    assert link(page).endswith("?p=AsKs&p=QdJd&board=QsJs2c")


def test_the_sticky_bar_marks_a_simulation(open_page):
    expect(open_page("/holdem/equity/?p=AsKs&opponents=5", **PHONE).locator(".peek")).to_contain_text("≈ 31,1 %")


def test_search_results_and_sorting_come_back(open_page):
    page = open_page("/")
    page.get_by_role("searchbox").fill("стартовые руки")
    page.locator('#found [data-page="holdem/starting-hands"] a').click()
    page.wait_for_url("/holdem/starting-hands/")  # until it has loaded: the button is there before its script
    page.get_by_role("button", name="Эквити").click()
    page.locator("tbody a").first.click()
    expect(page.locator("#id_p-0")).to_be_visible()

    page.go_back()
    expect(page.locator("tbody th").first).to_have_text("32o")
    page.go_back()
    expect(page.locator('#found [data-page="holdem/starting-hands"]')).to_be_visible()


def test_the_documented_sandbox_opens_the_full_page_and_reset_is_the_authors(open_page, other_site, site):
    flags = re.search(
        r'sandbox="(allow-scripts [^"]+)"', (Path(__file__).parents[2] / "docs/embedding.md").read_text()
    )[1]
    code = f'<iframe src="{site}/embed{POT_ODDS}?pot=30&call=10&theme=dark" sandbox="{flags}" width="900" height="900">'
    page = open_page(other_site(code))
    frame = page.frame_locator("iframe")
    frame.locator("#id_call").fill("30")
    with page.expect_popup() as popup:
        frame.get_by_role("link", name="Открыть").click()
    expect(headline(popup.value)).to_have_text("50 %")

    frame.get_by_role("link", name="Сбросить").click()
    expect(headline(frame)).to_have_text("25 %")
    expect(frame.locator("html")).to_have_css("color-scheme", "dark")


def test_a_caution_outlasts_a_reload(open_page):
    page = open_page(POT_ODDS)
    page.fill("#id_call", "1,500")
    expect(page.locator(".cautions")).to_be_visible()
    page.reload()

    expect(page.locator("#id_call")).to_have_value("1,500")
    expect(page.locator(".cautions")).to_be_visible()
