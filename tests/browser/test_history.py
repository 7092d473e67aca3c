from playwright.sync_api import expect

from tests.browser.helpers import headline, link, paste, settled
from tests.pages.history_support import CASH, SECRET, TOURNAMENT

KEPT = "JSON.stringify([location.href, history.state, { ...sessionStorage }, { ...localStorage }])"


def upload(page, text):
    page.set_input_files("[type=file]", {"name": "a.txt", "mimeType": "text/plain", "buffer": text.encode()})


def test_no_nickname_reaches_an_address_or_what_the_browser_keeps(open_page):
    page, addresses = open_page("/en/holdem/history/"), []
    page.on("request", lambda request: addresses.append(request.url))
    text = page.locator("#id_history")

    for typed, shown in (CASH[:300], "cut off"), (CASH, "−40"), (TOURNAMENT + CASH, "first hand of 2"):
        text.fill(typed)
        expect(page.locator("#answer")).to_contain_text(shown)
        assert not SECRET.search(page.evaluate(KEPT))
    upload(page, CASH)
    expect(text).to_have_value(CASH)
    page.get_by_role("switch").uncheck()
    text.fill(TOURNAMENT)
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    assert not SECRET.search(page.evaluate(KEPT))
    page.get_by_role("button", name="Calculate").click()
    expect(headline(page)).to_have_text("−12,000")

    assert not SECRET.search(page.evaluate(KEPT) + str(addresses))


def test_stepping_through_a_file_and_pasting_over_it(open_page):
    page = open_page("/en/holdem/history/")
    upload(page, CASH + TOURNAMENT)
    page.get_by_role("button", name="Next hand").click()
    expect(headline(page)).to_have_text("−12,000")
    expect(page.get_by_role("button", name="Next hand")).to_be_disabled()

    paste(page.locator("#id_history"), CASH)
    expect(headline(page)).to_have_text("−40 $")
    expect(page.locator("#id_history")).to_have_value(CASH)
    page.get_by_role("button", name="Undo").click()
    expect(headline(page)).to_have_text("−12,000")
    settled(page)
    page.goto(link(page))

    expect(headline(page)).to_have_text("−12,000")


def test_from_a_pasted_hand_to_a_narrowed_range_and_its_link(open_page):
    page = open_page("/en/holdem/history/")
    paste(page.locator("#id_history"), CASH)
    expect(headline(page)).to_have_text("−40 $")
    page.get_by_role("link", name="Against the range of BB").first.click()
    expect(page.locator("#id_a")).to_have_value("AhKh")
    expect(page.locator("#id_board")).to_have_value("9h6h2s")
    whole = headline(page).text_content()

    page.check("#b_flop-set")
    page.check("#b_flop-top_pair")
    expect(page.locator("#answer")).to_contain_text("A pure bluff needs 38.1% of folds. It pays at once.")
    settled(page)
    narrowed = headline(page).text_content()
    other = open_page(link(page))

    assert float(narrowed.rstrip("%")) < float(whole.rstrip("%"))
    expect(headline(other)).to_have_text(narrowed)
    expect(other.locator("#b_flop-top_pair")).to_be_checked()
    assert not SECRET.search(link(page))
