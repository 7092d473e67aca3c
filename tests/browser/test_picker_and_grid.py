import json
import random

import numpy as np
import pytest
from playwright.sync_api import expect

from calculators.engine.holdem.ranges.model import CELL_OF, HAND_NAMES, RANDOM, Range
from calculators.engine.holdem.ranges.writer import write_cells, write_range
from tests.browser.helpers import PHONE, headline, link, settled

EQUITY = "/holdem/equity/"


def card(page, name):
    return page.locator(f'[data-card="{name}"]')


def cell(page, name):
    return page.locator(".range-editor").get_by_role("button", name=name, exact=True)


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def open_grid(open_page, text, **options):
    page = open_page(f"{EQUITY}?p=AsKs&p={text}", **options)
    page.locator(".grid-toggle").nth(1).click()
    page.locator(".range-editor .hand-grid").scroll_into_view_if_needed()
    return page, page.locator("#id_p-1")


def test_a_beginner_gets_an_answer_in_a_few_taps(open_page):
    page = open_page(EQUITY, **PHONE)
    page.get_by_role("link", name="Новая раздача").tap()
    card(page, "Ah").tap()
    expect(page.locator("#note-p-0")).to_have_text("Выберите вторую карту.")
    expect(page.locator("#note-p-0")).to_have_class("note prompt")
    expect(card(page, "Ah")).to_be_disabled()

    for name in ("Kh", "Qh", "7h", "2c"):
        card(page, name).tap()
    expect(headline(page)).to_have_text("72,68 %")
    expect(page).to_have_url(f"{EQUITY}?p=AhKh&opponents=1&board=Qh7h2c")
    expect(page.locator("#details")).to_contain_text("15 аутов")


def test_streets_cut_and_extend_the_board(open_page):
    page = open_page(EQUITY)
    expect(page.locator("#details")).to_contain_text("62,72 %")  # the earlier streets, from the second request
    page.get_by_role("button", name="Флоп", exact=True).click()
    expect(page.locator("#id_board")).to_have_value("QsJsTc")

    page.get_by_role("button", name="Ривер").click()
    card(page, "2d").click()
    card(page, "Qh").click()
    expect(headline(page)).to_have_text("0 %")


def test_typed_cards_fill_the_slots_and_a_pick_keeps_a_cyrillic_ace_an_ace(open_page):
    page = open_page(f"{EQUITY}?p=2c2d&p=3c3d")
    page.fill("#id_p-0", "Тп Кп")
    page.fill("#id_p-1", "Дб Вб")
    expect(page.get_by_role("button", name="Ваша рука: туз пик")).to_be_visible()

    page.get_by_role("button", name="Соперник 1: валет бубен").click()
    card(page, "Qh").click()
    expect(page).to_have_url(f"{EQUITY}?p=AsKs&p=QdQh")


def test_the_picker_works_from_the_keyboard(open_page):
    page = open_page(f"{EQUITY}?p=2c2d&opponents=1")
    page.locator(".slot").first.focus()
    for key in ("Enter", "Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)

    expect(headline(page)).to_have_text("85,2 %")
    expect(page.locator(".slot").first).to_be_focused()


@pytest.mark.parametrize("size", [4, 5, 6])
def test_a_longer_hand_is_not_taken_for_a_board(open_page, size):
    page, hand = open_page("/poker-math/hand-vs-range/?hand=&range=QQ&board="), ["As", "Ks", "Qd", "Jd", "9c", "8c"]
    page.locator('[data-role="hand"]').evaluate("(picker, size) => (picker.dataset.slots = size)", size)
    page.locator("[data-field=hand] .slot").first.click()
    for name in hand[:size]:
        card(page, name).click()
    expect(page.locator("#id_hand")).to_have_value("".join(hand[:size]))
    expect(page.locator("[data-field=hand] .slot")).to_have_count(size)
    expect(page.locator("[data-field=hand] .slot").last).to_have_css("margin-left", "0px")

    page.locator("[data-field=hand] .slot").first.click()
    card(page, "As").click()
    expect(page.locator("#id_hand")).to_have_value("".join(hand[1:size]))


def test_seats_are_added_and_removed(open_page):
    page = open_page(f"{EQUITY}?p=AsKs&p=QdJd")
    page.get_by_role("button", name="Соперник с картами").click()
    card(page, "7c").click()
    card(page, "7h").click()
    expect(headline(page)).to_have_text("38,54 %")

    page.get_by_role("button", name="Убрать соперника").first.click()
    expect(page).to_have_url(f"{EQUITY}?p=AsKs&p=7c7h")
    expect(page.get_by_label("Соперник 1", exact=True)).to_have_value("7c7h")


def test_dragging_the_mouse_paints_and_erases(open_page):
    page, text = open_grid(open_page, "KK")
    for start, end, result in ("AQs", "A9s", "KK,AQs-A9s"), ("AJs", "ATs", "KK,AQs,A9s"):
        page.mouse.move(**centre(cell(page, start)))
        page.mouse.down()
        page.mouse.move(**centre(cell(page, end)))
        page.mouse.up()
        expect(text).to_have_value(result)

    expect(page.locator("#note-p-1")).to_contain_text("KK, AQs, A9s — 14 комбо")


def test_a_finger_paints(open_page):
    page, text = open_grid(open_page, "AA", **PHONE)
    touch = page.context.new_cdp_session(page)
    for kind, names in ("touchStart", ["99"]), ("touchMove", ["77"]), ("touchEnd", []):
        touch.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [centre(cell(page, name)) for name in names]}
        )

    expect(text).to_have_value("AA,99-77")


def test_the_keyboard_paints_with_the_brush_weight_and_keeps_single_combos(open_page):
    page, text = open_grid(open_page, "7h6h,QQ")
    page.locator("[data-brush]").fill("50")
    cell(page, "AA").focus()
    for key in ("Space", "ArrowRight", "Shift+ArrowRight"):
        page.keyboard.press(key)

    expect(text).to_have_value("AA:0.5,QQ,AQs+:0.5,7h6h")
    expect(page.locator("#note-p-1")).to_contain_text("AA:0.5, QQ, AQs+:0.5, 7h6h — 14 комбо")


def test_the_slider_paints_what_the_server_reads(open_page):
    page, text = open_grid(open_page, "AA")
    for percent in ("0.5", "15", "37.5", "80"):
        page.locator("[data-top]").fill(percent)
        expect(text).to_have_value(f"{percent}%")
        settled(page)
        painted = page.locator('.range-editor [aria-pressed="true"]').all_text_contents()
        assert painted == list(json.loads(page.get_attribute("#note-p-1", "data-read"))["cells"])


def test_the_grid_follows_the_text_and_never_overwrites_what_it_cannot_read(open_page):
    page, text = open_grid(open_page, "AA")
    text.fill("jj+")
    expect(page.locator('.range-editor [aria-pressed="true"]')).to_have_text(["AA", "KK", "QQ", "JJ"])

    text.fill("jj+, zz")
    expect(page.locator("#note-p-1")).to_contain_text("«zz»")
    page.mouse.click(**centre(page.locator(".range-editor .hand-grid")))
    expect(text).to_have_value("jj+, zz")


def test_a_row_lights_its_hands(open_page):
    page = open_page("/holdem/range/?range=22%2B&board=QsJs2d")
    page.get_by_role("checkbox", name="Сет").check()

    expect(page.locator("#details .lit")).to_have_text(["QQ 3", "JJ 3", "22 3"])


def test_starting_hands_sort_and_open_the_equity_page(open_page):
    page = open_page("/holdem/starting-hands/")
    page.get_by_role("button", name="Эквити").click()
    expect(page.locator("tbody th").first).to_have_text("32o")

    page.locator(".hand-grid a").first.click()
    expect(headline(page)).to_have_text("85,2 %")


def test_the_deck_never_hides_the_slots_being_filled(open_page):
    page = open_page(f"{EQUITY}?p=AsKs&p=QdJd", **PHONE | {"viewport": {"width": 360, "height": 740}})
    page.get_by_role("button", name="Флоп", exact=True).tap()
    slots = page.locator("[data-field=board] .slots").bounding_box()

    assert 0 < slots["y"] + slots["height"] <= page.locator(".deck").bounding_box()["y"]


def test_a_stray_tap_changes_nothing_and_a_named_rival_replaces_the_unknown_one(open_page):
    page = open_page(f"{EQUITY}?p=AsKs&opponents=1&board=QsJsTc9d2c")
    card(page, "3c").click()
    page.get_by_role("button", name="Соперник с картами").click()
    for name in ("Qd", "Jd"):
        card(page, name).click()

    expect(page).to_have_url(f"{EQUITY}?p=AsKs&p=QdJd&board=QsJsTc9d2c")


def test_hands_with_a_deuce_are_painted(open_page):
    page = open_page("/holdem/range/")
    cell(page, "76s").click()
    expect(page.locator("#id_range")).to_have_value("22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,87s,76s,ATo+,KJo+")

    page.locator("[data-wipe]").click()
    page.get_by_role("button", name="+ пары").click()
    expect(page.locator("#id_range")).to_have_value("22+")


def test_the_grid_writes_what_the_server_does(open_page):
    rng, page = random.Random(2), open_page("/holdem/range/")
    ranges = [RANDOM, Range(RANDOM.weights / 2)]
    for _ in range(150):
        weights = np.array(rng.choices([0, 1, 0.35], [rng.random() ** 3, rng.random(), rng.random() ** 3], k=169))[
            CELL_OF
        ]
        weights[rng.sample(range(len(weights)), rng.choice([0, 1, 9]))] = rng.choice([0, 0.5, 1])
        ranges.append(Range(weights))
    cells = [
        [(name, {"text": text}) for name, text in zip(HAND_NAMES, write_cells(each), strict=True) if text]
        for each in ranges
    ]
    written = page.evaluate(
        """async (all) => {
            const { rangeText } = await import("/static/js/logic/range-text.js");
            return all.map((cells) => rangeText(new Map(cells)));
        }""",
        cells,
    )

    assert written == list(map(write_range, ranges))


def test_a_flop_card_taken_back_leaves_the_turn_and_river_in_place(open_page):
    page = open_page(f"{EQUITY}?p=AsKs&p=QdJd&board=2c3c4cTh9h")
    page.locator("[data-field=board] .slot").nth(1).click()
    card(page, "3c").click()
    expect(page.locator("#note-board")).to_have_text("Выберите недостающую карту.")

    card(page, "8d").click()
    expect(page).to_have_url(f"{EQUITY}?p=AsKs&p=QdJd&board=2c8d4cTh9h")


def test_a_range_replaced_by_a_card_comes_back(open_page):
    page = open_page(f"{EQUITY}?p=AsKs&p=TT%2B,AQs")
    page.locator(".seat").nth(1).locator(".slot").first.click()
    card(page, "2c").click()
    page.locator(".deck [data-undo]").click()

    expect(page.locator("#id_p-1")).to_have_value("TT+,AQs")


def test_painting_replaces_a_known_hand(open_page):
    page, text = open_grid(open_page, "QdJd")
    cell(page, "77").click()

    expect(text).to_have_value("77")


def test_a_double_tap_on_the_last_card_presses_nothing_else(open_page):
    page = open_page(f"{EQUITY}?p=AsKs&p=QdJd", **PHONE)
    page.locator(".slot").nth(1).tap()
    spot = centre(card(page, "7s"))
    page.evaluate("addEventListener('click', ({ target }) => (window.pressed ??= []).push(!!target.closest('.deck')))")
    page.touchscreen.tap(**spot)
    page.touchscreen.tap(**spot)
    settled(page)

    assert page.evaluate("window.pressed") == [True]
    assert link(page).endswith("?p=As7s&p=QdJd")


def test_the_deck_opens_on_screen_for_dead_cards(open_page):
    page = open_page(f"{EQUITY}?p=AsKs&p=QdJd&dead=2c", **PHONE)
    page.locator("#id_dead").evaluate("input => input.scrollIntoView()")
    page.locator("[data-field=dead] .slot").last.tap()

    expect(page.locator(".deck")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("[data-field=dead] .slots")).to_be_in_viewport(ratio=1)


def test_the_deck_opens_on_screen_in_a_fitted_embed(open_page, other_site, site):
    code = f'<iframe src="{site}/embed{EQUITY}" width="100%" height="3000"></iframe>'
    page = open_page(other_site(f'<meta name="viewport" content="width=device-width">{code}'), **PHONE)
    frame = page.frame_locator("iframe")
    frame.locator(".slot").first.tap()

    expect(frame.locator(".deck")).to_be_in_viewport(ratio=0.99)
    expect(frame.locator(".slots").first).to_be_in_viewport(ratio=1)
