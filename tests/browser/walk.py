"""A visitor who does things at random, and what must hold after each of them."""

import re
from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.browser.helpers import settled, solver_export

NUMBERS = ["", "0", "3", "7", "12,5", "40", "1,500", "1/3", "ой"]
CARDS = ["", "As", "AsKs", "Тп Кп", "QdJd", "2c3d4h", "Qh7h2c9d", "zz"]
RANGES = ["22+, A2s+", "7.4%, 22+ AQs+ AKo", "QQ:0,55", "JJ@0.5,TT", "AhKh", "", solver_export()]
OMAHA_SEATS = ["", "AA", "AA**", "KQJTds", "random", "9d8d6c3c", "Тп Кп 9б 4б 2ч", "AKQJs", "15%"]
LISTS = ["65/35", "1. 450\n2. 270\nИтого 720", "север 12,500\nюг 950", "14 300 9 250", "\n".join(["1 000 000"] * 150)]
DECKS = ["4 Шок\n56 Гора", "24 LANDS\n24 Forest\n\n36 Elf", "\n".join(f"1 Очень длинное имя {n}" for n in range(99))]
CHEST = "Босс;<i>Клад</i>;50%;2-3\nБосс;Золото;80%;5-15;1\n<i>Клад</i>;Меч;1;;90\n<i>Клад</i>;Щит;3"
TABLES = [
    CHEST,
    "Меч;1\nЩит;9",
    "Меч;1/4,000\nЛук;1/8",
    "\n".join(f"<i>Клинок {n}</i>;{n % 7 + 1}" for n in range(150)),
]
HISTORIES = ["", "78, 81п, 34", "12 75L 77", "5п 6п", "78 L81", "Цици 81", "70п, 12, 30\n" * 100]
TEXTS = {"stack": LISTS, "prize": LISTS, "list": DECKS, "seen": ["", "1 Шок"], "table": TABLES, "history": HISTORIES}
FILTERS = ["", "set,top_pair:0,5", "equity>=40", "flush", "ой"]
TEXTS_BY_ROLE = {"cards": CARDS, "hand": CARDS, "board": CARDS, "range": RANGES, "seat": RANGES}
TAPS = (
    "#inputs :is(.chip, .choice, summary, button, [type=radio], [type=checkbox]),"
    ".outputs :is(.chip, [type=checkbox], [data-set], [data-show-street])"
)
NOT_TAPS = "[data-live], [type=submit], [data-card], .hand-grid *, :disabled, [inert] *"
# A reply may replace the control once it is found. Nobody can tap it then, and a detached link would leave the page.
TAP = "control => (control.isConnected && control.click(), control.outerHTML.slice(0, 90))"

# What the page shows, beside what the server answers to its address and to the form on screen.
THREE_ANSWERS = """async () => {
    const answerIn = (root) => {
        const problems = root.querySelector("#answer .problems");
        return problems ? "no answer" : root.querySelector("#answer .headline-main").textContent.replace(/\\s+/g, " ");
    };
    const asked = async (...request) =>
        answerIn(new DOMParser().parseFromString(await (await fetch(...request)).text(), "text/html"));
    const shown = answerIn(document);
    const body = new FormData(document.querySelector("#inputs"));
    const isRefusedFile = shown === "no answer" && [...body.values()].some((value) => value.size);
    const ofForm = await asked(location.pathname, { method: "POST", body });
    const ofLink = document.querySelector("[data-no-link]") || isRefusedFile ? shown : await asked(location.href);
    return { shown, ofForm, ofLink };
}"""


class Walk:
    def __init__(self, page, rng):
        self.page, self.rng, self.log, self.console = page, rng, [], []
        page.on("console", lambda message: self.console.append(message.text))
        page.route(re.compile(r"^(?!.*/static/)"), self._delay)

    def _delay(self, route):
        with suppress(Error):  # the page may have gone on without this reply
            if "hx-request" in route.request.headers:
                self.page.wait_for_timeout(len(route.request.url) % 4 * 60)
            route.continue_()

    def _one_of(self, selector, but="template"):
        found = self.page.locator(f":is({selector}):not({but})").filter(visible=True)
        return found.nth(self.rng.randrange(count)) if (count := found.count()) else None

    def _text_for(self, field):
        name, role = field.evaluate("it => [it.tagName === 'TEXTAREA' && it.name, it.closest('.picker')?.dataset.role]")
        if role == "seat" and "omaha" in self.page.url:
            return self.rng.choice(OMAHA_SEATS)
        if field.evaluate("it => /(flop|turn|river)$/.test(it.name)"):
            return self.rng.choice(FILTERS)
        return self.rng.choice(TEXTS.get(name) or TEXTS_BY_ROLE.get(role, NUMBERS))

    def paste(self):
        if field := self._one_of("#inputs :is([type=text], textarea)", "[inert] *"):
            field.fill(text := self._text_for(field))
            return text[:30]
        return None

    def type(self):
        if field := self._one_of("#inputs [type=text]", "[inert] *"):
            field.press("End")
            field.press(key := self.rng.choice(["Backspace", "5", "0", ","]))
            return key
        return None

    def tap(self):
        if control := self._one_of(TAPS, NOT_TAPS):
            return control.evaluate(TAP)
        return None

    def pick(self):
        if card := self._one_of("[data-card]", "[aria-disabled=true]"):
            card.dispatch_event("click")
        elif goal := self._one_of(".goal select"):
            goal.select_option(index=self.rng.randrange(goal.locator("option").count()))

    def paint(self):
        if cell := self._one_of(".range-editor .hand-grid button", "[inert] *"):
            cell.dispatch_event("click")

    def upload(self):
        if (fills := self.page.locator("[type=file]")).count():
            text = self.rng.choice(TEXTS[fills.get_attribute("data-fills")])
            fills.set_input_files({"name": "мой.txt", "mimeType": "text/plain", "buffer": text.encode()})

    def download(self):
        settled(self.page)
        if button := self._one_of("[name=download]"):
            with self.page.expect_download():
                button.click()

    def reload(self):
        self.page.reload()

    def leave_and_come_back(self):
        self.page.goto("/holdem/")
        self.page.go_back()

    def switch_language(self):
        if link := self._one_of("a.language"):
            language = link.get_attribute("lang")
            link.click()
            expect(self.page.locator("html")).to_have_attribute("lang", language)
            self.page.wait_for_load_state()

    def step(self):
        """Up to two edits in a row, so that the second meets a reply in flight, and perhaps a move after them."""
        edits = [self.paste, self.paste, self.type, self.tap, self.tap, self.pick, self.paint, self.upload]
        moves = [self.download, self.reload, self.leave_and_come_back, self.switch_language]
        for action in self.rng.choices(edits, k=self.rng.randint(1, 2)) + self.rng.choices(
            moves, k=self.rng.randint(0, 1)
        ):
            self.log.append((action.__name__, action()))

    def check(self):
        self.page.wait_for_function("document.readyState === 'complete'")
        settled(self.page)
        self.page.wait_for_timeout(30)  # a file is read, or a reply changes a choice, and then the page asks again
        settled(self.page)
        answers = self.page.evaluate(THREE_ANSWERS)

        assert len(set(answers.values())) == 1, (answers, self.log)
        assert self.page.locator("#answer i, #details i:not([class])").count() == 0, self.log
        assert self.console == [], (self.console, self.log)
