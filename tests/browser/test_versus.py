from playwright.sync_api import expect

from tests.browser.helpers import PHONE, headline, link, settled

VERSUS = "/holdem/versus/?a=AA,KK,QQ,77,AKs,AQs,AQo,KQs,JTs,A5s&b=JJ,TT,77,22,AQs,AJs,KQs,KQo,QJs,98s,65s&board=Qh7h2c"


def test_ticks_and_sliders_narrow_a_range_and_outlive_the_next_card(open_page):
    page = open_page(VERSUS)
    for key in "set", "top_pair", "nut_flush_draw", "flush_draw":
        page.check(f"#b_flop-{key}")
    page.locator("#b_flop-flush_draw-weight").fill("50")
    expect(headline(page)).to_have_text("49,35 %")

    page.get_by_role("button", name="король бубен:").click()
    page.check("#b_turn-two_pair")
    expect(page.locator("#tab-b_flop")).to_have_text("Флоп 54 %")
    page.click("#tab-b_flop")
    page.uncheck("#b_flop-set")
    settled(page)
    expect(page.locator("#b_flop-top_pair")).to_be_visible()

    other = open_page(link(page))
    expect(other.locator("#id_b_flop")).to_have_value("top_pair,nut_flush_draw,flush_draw:0.5")
    expect(other.locator("#b_turn-two_pair")).to_be_checked()


def test_the_keyboard_keeps_its_place_and_a_typed_part_stays(open_page):
    page = open_page(f"{VERSUS}&b_flop=flush,equity<20")
    page.locator("#b_flop-equity-from").press("ArrowRight")
    expect(page.locator("#id_b_flop")).to_have_value("equity>=51,flush,equity<20")
    settled(page)
    page.keyboard.press("ArrowRight")

    expect(page.locator("#id_b_flop")).to_have_value("equity>=52,flush,equity<20")


def test_a_filter_that_leaves_nothing_is_one_tap_from_cleared(open_page):
    page = open_page(f"{VERSUS}&b_flop=flush")
    page.get_by_role("link", name="Снять этот фильтр").click()

    expect(headline(page)).to_have_text("64,33 %")


def test_what_is_on_the_first_screen(open_page):
    page = open_page("/holdem/versus/", viewport={"width": 1280, "height": 800})
    for part in "#id_a", "#id_b", "#answer", ".breakdown table >> nth=0", ".breakdown table >> nth=1":
        expect(page.locator(part)).to_be_in_viewport(ratio=1)

    phone = open_page("/holdem/versus/?a=15%25&b=40%25&board=Qh7h2c&b_flop=backdoor_flush_draw:0.5", **PHONE)
    table, grid = phone.locator(".breakdown").last, phone.locator("#details .hand-grid").first
    assert table.bounding_box()["y"] < grid.bounding_box()["y"]
    assert table.evaluate("box => box.scrollWidth - box.clientWidth") == 0


def test_the_range_page_has_one_grid_and_counts_a_ticked_combo_once(open_page):
    page = open_page("/holdem/range/?range=AKs,99&board=QsJs2d")
    page.check("#flop-nut_flush_draw")
    expect(page.locator(".range-editor .lit")).to_have_attribute("data-combos", "1")
    page.check("#flop-gutshot")

    expect(headline(page)).to_have_text("4")
    expect(page.locator(".hand-grid").filter(visible=True)).to_have_count(1)
    page.click(".grid-toggle")
    expect(page.locator(".lit").filter(visible=True)).to_have_text("AKs 4")
