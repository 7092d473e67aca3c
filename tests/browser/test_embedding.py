import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import headline

POT_ODDS = "/poker-math/pot-odds/"


def frame_code(site, page=POT_ODDS, attributes=""):
    return f'<iframe src="{site}/embed{page}" width="900" height="300" style="border:0" {attributes}></iframe>'


def assert_live(frame):
    frame.locator("#id_call").fill("50")
    expect(headline(frame)).to_have_text(re.compile(r"^50\s?%$"))


def test_the_dialogs_code_works_on_another_origin_as_chosen(open_page, other_site):
    page = open_page(f"{POT_ODDS}?pot=50&call=25")
    page.get_by_role("button", name="Встроить").click()
    page.get_by_role("radio", name="Тёмная").check()
    page.get_by_role("radio", name="Английский").check()
    expect(headline(page.frame_locator("dialog iframe"))).to_have_text("33.33%")

    frame = open_page(other_site(page.input_value("#embed-code"))).frame_locator("iframe")
    assert_live(frame)
    expect(frame.locator("html")).to_have_css("color-scheme", "dark")
    expect(frame.get_by_role("link", name="Open in")).to_have_attribute(
        "href", re.compile(f"/en{POT_ODDS}.pot=50&call=50$")
    )


def test_it_works_from_a_local_file(open_page, site, tmp_path):
    (tmp_path / "blog.html").write_text(frame_code(site))

    assert_live(open_page((tmp_path / "blog.html").as_uri()).frame_locator("iframe"))


def test_it_works_in_a_sandbox_that_allows_only_scripts(open_page, other_site, site):
    frame = open_page(other_site(frame_code(site, attributes='sandbox="allow-scripts"'))).frame_locator("iframe")
    assert_live(frame)

    frame.get_by_role("switch").uncheck()
    frame.locator("#id_call").fill("25")
    frame.get_by_role("button", name="Рассчитать").click()
    expect(headline(frame)).to_have_text("33,33 %")


@pytest.mark.parametrize("attributes", ["", 'sandbox="allow-scripts"'])
def test_two_embeds_each_grow_and_shrink_to_fit(open_page, other_site, site, attributes):
    code = frame_code(site, attributes=attributes) + frame_code(site, "/cards/draw/", attributes)
    page = open_page(
        other_site(f'{code}<script src="{site}/embed.js" async></script>'), viewport={"width": 1000, "height": 3000}
    )
    heights = "[...document.querySelectorAll('iframe')].map(frame => frame.offsetHeight)"
    page.wait_for_function(f"{heights}.every(height => height > 700)")
    first, second = page.evaluate(heights)

    page.locator("iframe").first.content_frame.locator("#id_pot").fill("ой")
    page.wait_for_function(f"{heights}[0] < {first} - 200")
    assert page.evaluate(heights)[1] == pytest.approx(second, abs=30)


def test_a_full_page_refuses_to_be_framed(open_page, other_site, site):
    page = open_page(other_site(f'<iframe src="{site}{POT_ODDS}"></iframe>{frame_code(site)}'))

    expect(headline(page.locator("iframe").last.content_frame)).to_be_visible()
    expect(headline(page.locator("iframe").first.content_frame)).to_have_count(0)
