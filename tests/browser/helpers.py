from playwright.sync_api import expect

from calculators.engine.holdem.combos import COMBOS
from calculators.engine.playing_cards.deck import write_cards

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def headline(page):
    return page.locator("#answer .headline-value")


def settled(page):
    expect(page.locator(".calculator")).to_have_attribute("data-state", "current")


def link(page):
    """Read in the page, because `page.url` learns of a replaced address a moment after the answer changes."""
    return page.evaluate("location.href")


def solver_export(weight="0.37"):
    """Every combo by name with a weight, as a solver writes a range: too long for a GET."""
    return ",".join(f"{write_cards(combo)}:{weight}" for combo in COMBOS[:400])


def paste(target, text):
    target.evaluate(
        """(input, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
        }""",
        text,
    )
