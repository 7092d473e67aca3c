import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from calculators.web.core.registry import calculators
from tests.browser.helpers import PHONE, headline

STATES = [
    "/api/docs/", "/poker-math/glossary/", "/?q=MDF", "/poker-math/icm/practice/?seed=x",
    "/poker-math/fold-call-raise/practice/?seed=2&answer1=3&answer2=call&answer3=x",
    "/loot/", "/embed/holdem/equity/?view=compact", "/embed/loot/chest/?view=answer",
    "/api/docs/holdem/equity/",
    "/", "/?q=гарант", "/poker-math/", "/holdem/", "/embed/holdem/equity/", "/cards/draw/?deck=x",
    "/holdem/equity/?p=AhKh&p=QsQd&p=22%2B&opponents=5&board=Qh7h2c&pot=10&call=5",
    "/poker-math/streets/?pot=15000&stack=750000&streets=4", "/poker-math/call-ev/?pot=10&call=20&equity=30&hand=QdJd",
    "/holdem/equity/?p=AhKd&p=AcQd&board=As7h2c9d4s",
]  # fmt: skip

# Sifted in the page, because carrying axe's whole report out of it costs half as much again as making it.
SERIOUS_FAULTS = """async (options) => {
    const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    return serious.map(({ id, nodes }) => [id, nodes[0].html]);
}"""


@pytest.fixture
def console(shared_phone):
    """The messages and script errors of one test."""
    messages = []

    def note(message):
        messages.append(str(message))

    for event in "console", "pageerror":
        shared_phone.on(event, note)
    yield messages
    for event in "console", "pageerror":
        shared_phone.remove_listener(event, note)


@pytest.mark.parametrize("address", STATES + [f"/{page}/" for page in calculators()])
def test_a_page_fits_a_phone_with_a_clean_console_and_no_serious_fault_of_access(shared_phone, console, address):
    page = shared_phone
    page.set_viewport_size(PHONE["viewport"])
    page.emulate_media(color_scheme="light")
    page.goto(address)
    expect(page.locator("[data-slow]")).to_have_count(0)
    page.evaluate("document.querySelectorAll('form details').forEach(details => details.open = true)")
    page.evaluate("document.querySelector('.grid-toggle')?.click()")

    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert console == []
    texts = page.locator("textarea").evaluate_all("areas => areas.map(({ value }) => value)")
    assert not any(text.startswith(" ") for text in texts), "the formatter indents a textarea that has no fmt:off"
    page.evaluate(Axe().axe_script)
    assert page.evaluate(SERIOUS_FAULTS, {}) == []
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(SERIOUS_FAULTS, {"runOnly": ["color-contrast"]}) == []


def test_every_form_sends_what_it_was_given(open_page):
    page = open_page("/")
    for name in calculators():
        page.goto(f"/{name}/")
        before = headline(page).text_content()
        page.locator("#inputs").dispatch_event("input")
        expect(page).to_have_url(re.compile(rf"/{name}/\?\w+="))
        expect(headline(page)).to_have_text(before)


def test_search_follows_typing(open_page):
    page = open_page("/")
    page.get_by_role("searchbox").press_sequentially("пот-оддсы")

    expect(page.locator("#found .tiles b").first).to_have_text("Шансы банка")


def test_favourites_are_kept_and_the_released_format_opens(open_page):
    page = open_page("/")
    page.evaluate("""localStorage.setItem("rasklad:favourites", '["cards/draw","no/such"]')""")
    page.goto("/poker-math/icm/")
    page.get_by_role("button", name="В избранное").click()
    page.goto("/")

    expect(page.locator("#favourites b")).to_have_text(["Шанс вытянуть карту", "ICM"])


def test_the_share_sheet_gets_the_link(open_page, site):
    page = open_page("about:blank", **PHONE)
    page.add_init_script("navigator.share = async (data) => { window.shared = data.url }")
    page.goto("/poker-math/akq/?pot=3")
    page.get_by_role("button", name="Поделиться").click()

    assert page.evaluate("window.shared") == f"{site}/poker-math/akq/?pot=3"
