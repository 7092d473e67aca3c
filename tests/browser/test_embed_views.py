import re

import pytest
from playwright.sync_api import expect

from calculators.web.core.registry import calculators
from tests.browser.helpers import PHONE, headline, link, settled

COLUMN = {"viewport": {"width": 700, "height": 720}}
LONG_FORMS = {"holdem/shove", "cards/combo", "loot/chest", "loot/banner", "loot/plan"}  # as docs/embedding.md says
HEIGHT = "Math.ceil(document.documentElement.getBoundingClientRect().height)"


def bottom(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


def test_compact_fits_the_default_frame_and_every_view_fits_a_phone(open_page):
    page, too_tall = open_page("about:blank"), set()
    for name, declared in calculators().items():
        address = "/embed" + declared.address(declared.example_inputs())
        page.set_viewport_size(COLUMN["viewport"])
        page.goto(f"{address}&view=compact")
        page.evaluate("document.fonts.ready")
        too_tall |= {name} if page.evaluate(HEIGHT) > 720 else set()
        assert bottom(page.locator("#share")) < 720, name

        page.set_viewport_size(PHONE["viewport"])
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, name
        page.goto(f"{address}&view=answer")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, name

    assert too_tall == LONG_FORMS


def test_every_compact_form_updates_with_no_details_to_write_to(open_page):
    page, errors = open_page("about:blank", **COLUMN), []
    page.on("console", lambda message: errors.append(message.text))
    for name in calculators():
        page.goto(f"/embed/{name}/?view=compact")
        before = headline(page).text_content()
        page.locator("#inputs").dispatch_event("input")
        expect(page).to_have_url(re.compile(rf"/{name}/\?\w+=.*&view=compact"))
        expect(headline(page)).to_have_text(before)

    assert errors == []


@pytest.mark.parametrize("scripts", [True, False])
def test_the_view_lasts_through_typing_a_reading_a_preset_and_reset(open_page, scripts):
    page = open_page("/embed/loot/banner/?base=1&budget=100&view=compact", java_script_enabled=scripts, **COLUMN)

    def assert_compact_with(value):
        expect(page).to_have_url(re.compile(f"{value}.*view=compact"))
        expect(page.locator("body")).to_have_class("embed view-compact")
        expect(page.locator(".chart")).to_have_count(0)

    page.fill("#id_price", "1,500")
    page.press("#id_price", "Enter")
    page.locator(".cautions").get_by_role("link", name="Тысячи").click()
    assert_compact_with(r"price=1\+?500")
    page.get_by_role("link", name="Genshin: оружие").click()
    assert_compact_with("base=0.7")
    page.get_by_role("link", name="Сбросить").click()
    assert_compact_with("base=1&budget=100&")


def test_a_card_is_picked_in_a_compact_frame(open_page, other_site, site):
    source = f"{site}/embed/holdem/equity/?p=AsKs&p=QdJd&board=QsJsTc9d&view=compact"
    frame = open_page(other_site(f'<iframe src="{source}" width="700" height="720"></iframe>')).frame_locator("iframe")
    expect(frame.locator(".deck")).to_be_hidden()
    frame.locator(".slot").first.click()
    frame.locator('.deck [data-card="2c"]').click()

    expect(frame.locator("#id_p-0")).to_have_value("2cKs")
    expect(headline(frame)).not_to_have_text("90,91 %")
    expect(headline(frame)).to_be_in_viewport()


def test_a_phone_sees_an_error_without_scrolling(open_page):
    page = open_page("/embed/loot/banner/?view=compact", **PHONE)
    page.fill("#id_budget", "ой")

    expect(page.locator(".peek.error")).to_be_in_viewport()
    expect(page.locator("#note-budget")).to_contain_text("не число")


def test_the_dialogs_code_and_preview_follow_the_view(open_page):
    page = open_page("/poker-math/pot-odds/?pot=30&call=10")
    page.get_by_role("button", name="Встроить").click()
    code, frame, shown = page.locator("#embed-code"), page.locator("dialog iframe"), page.frame_locator("dialog iframe")

    expect(page.get_by_role("radio", name="Форма и ответ")).to_be_checked()
    expect(code).to_have_value(re.compile('call=10&amp;view=compact".*height="720"'))
    expect(shown.locator(".view-compact #inputs")).to_be_visible()
    expect(frame).to_have_attribute("height", re.compile(r"^[34]\d\d$"))

    page.get_by_role("radio", name="Только ответ").check()
    expect(code).to_have_value(re.compile('call=10&amp;view=answer".*height="480"'))
    expect(shown.locator(".view-answer #answer")).to_be_visible()

    page.get_by_role("radio", name="Со всеми подробностями").check()
    expect(shown.locator(".chart")).to_be_visible()
    expect(code).to_have_value(re.compile('call=10" .*height="720"'))
    page.get_by_role("dialog").get_by_role("switch").uncheck()
    expect(frame).to_have_attribute("height", "720")


def test_a_long_form_gets_a_taller_frame(open_page):
    page = open_page("/cards/combo/")
    page.get_by_role("button", name="Встроить").click()

    expect(page.locator("#embed-code")).to_have_value(re.compile(r'height="1\d\d0"'))


@pytest.mark.parametrize("options", [PHONE, {}])
def test_the_sharing_buttons_adjoin_the_answer_outside_its_live_region(open_page, options):
    page = open_page("/holdem/equity/", **options)
    page.fill("#id_p-1", "QdQh")
    settled(page)
    copy = page.get_by_role("button", name="Скопировать ссылку")

    assert 0 < copy.bounding_box()["y"] - bottom(page.locator("#answer")) < 20
    assert page.locator("#share").bounding_box()["height"] < 60
    assert page.locator("#answer #share").count() == 0
    assert page.input_value("#link") == link(page)


def test_the_header_keeps_its_subjects_on_one_line(open_page):
    page = open_page("/", viewport={"width": 320, "height": 640})
    boxes = [each.bounding_box() for each in page.locator(".site-header nav a").all()]

    expect(page.locator(".site-header")).to_contain_text("Курс покера")
    assert len({box["y"] for box in boxes}) == 1
    assert boxes[-1]["x"] + boxes[-1]["width"] <= 320


def test_escape_closes_the_dialog_from_inside_its_preview(open_page):
    page = open_page("/poker-math/pot-odds/")
    page.get_by_role("button", name="Встроить").click()
    field = page.frame_locator("#embedding iframe").locator("#id_pot")
    field.fill("70")
    expect(page.frame_locator("#embedding iframe").locator("#answer .headline-value")).to_contain_text("12,5")
    field.press("Escape")

    expect(page.locator("#embedding")).to_be_hidden()
