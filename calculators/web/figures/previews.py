"""The picture that a chat shows for a link."""

import io
import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from django.conf import settings
from django.utils.translation import gettext as _
from PIL import Image, ImageDraw, ImageFont

from calculators.engine.playing_cards.deck import Cards
from calculators.web.text.card_names import SUIT_SIGNS, rank_sign

WIDTH, HEIGHT, MARGIN = 1200, 630, 64
MOST_BARS = 5
PAGE, PANEL, LINE, INK, MUTED, ACCENT, SOFT = "#f6f6f3", "#fff", "#c9cec9", "#18201e", "#58635f", "#0b6f66", "#d5e9e5"
SUIT_COLOURS = ("#14772f", "#1660c9", "#c8202f", "#22262a")


@dataclass
class Glance:
    """A result in a few words. The `headline` and `sentence` tags fill it in."""

    label: str = ""
    value: str = ""
    method: str = ""
    sentence: str = ""
    verdict: str = ""  # on the inputs that the headline doesn't depend on
    ruling: str = ""  # the first verdict's words in bold

    @property
    def advice(self) -> str:
        """The verdict first, since a chat cuts a long text."""
        return self.verdict if self.sentence in self.verdict else f"{self.verdict} {self.sentence}".strip()


@dataclass(frozen=True)
class Bar:
    label: str
    share: float
    shown: str
    cards: Cards = ()


class Picture(NamedTuple):
    cards: Cards = ()
    bars: Sequence[Bar] = ()


@lru_cache(maxsize=64)
def _font(size: int, weight: int = 0) -> ImageFont.FreeTypeFont:
    """Weight 0 is the font of the suits."""
    font = ImageFont.truetype(
        settings.BASE_DIR / "static" / "fonts" / ("inter.woff2" if weight else "noto-suits.woff2"), size
    )
    if weight:
        font.set_variation_by_axes([weight])
    return font


def _runs(text: str, size: int) -> list[tuple[str, ImageFont.FreeTypeFont]]:
    """The suits have a font of their own."""
    runs = filter(None, re.split(f"([{SUIT_SIGNS}])", text))
    return [(run, _font(size, 0 if run in SUIT_SIGNS else 400)) for run in runs]


def _wrapped(text: str, room: int, size: int, most_lines: int) -> list[str]:
    """The longest lines that fit. Only an ordinary space may break one."""
    for letters in range(2 * room // size, 10, -3):
        lines = textwrap.wrap(text, letters, max_lines=most_lines, placeholder="…", break_on_hyphens=False)
        lines = [re.sub(r"\s", " ", line) for line in lines]
        if all(sum(font.getlength(run) for run, font in _runs(line, size)) <= room for line in lines):
            break
    return lines


class _Canvas:
    def __init__(self) -> None:
        self.image = Image.new("RGB", (WIDTH, HEIGHT), PAGE)
        self.draw = ImageDraw.Draw(self.image)

    def text(
        self, text: str, x: int, y: int, room: int, size: int, weight: int, colour: str, anchor: str = "ls"
    ) -> None:
        """Shrink the text to fit, down to half its size, and then cut it."""
        text = re.sub(r"\s", " ", text)[:150]
        smaller = range(size, size // 2 - 1, -max(size // 14, 1))
        font = _font(
            next((each for each in smaller if _font(each, weight).getlength(text) <= room), smaller[-1]), weight
        )
        while font.getlength(text) > room and len(text) > 1:
            text = text[:-2] + "…"
        self.draw.text((x, y), text, colour, font, anchor)

    def paragraph(self, text: str, y: int, room: int, size: int, colour: str, most_lines: int) -> None:
        for place, line in enumerate(_wrapped(text, room, size, most_lines)):
            x = float(MARGIN)
            for run, font in _runs(line, size):
                ink = SUIT_COLOURS[SUIT_SIGNS.index(run)] if run in SUIT_SIGNS else colour
                self.draw.text((x, y + place * size * 1.35), run, ink, font, "ls")
                x += font.getlength(run)

    def cards(self, cards: Cards, x: int, y: int, height: int) -> None:
        width = height * 3 // 4
        for place, card in enumerate(cards):
            left, colour = x + place * (width + 8), SUIT_COLOURS[card.suit]
            self.draw.rounded_rectangle((left, y, left + width, y + height), height // 9, PANEL, LINE, 2)
            self.draw.text(
                (left + width / 2, y + height * 0.46), rank_sign(card.rank), colour, _font(height * 2 // 5, 700), "ms"
            )
            self.draw.text(
                (left + width / 2, y + height * 0.87), SUIT_SIGNS[card.suit], colour, _font(height * 4 // 9), "ms"
            )

    def bars(self, bars: Sequence[Bar], left: int) -> None:
        right, step = WIDTH - MARGIN, min(110, 370 // len(bars))
        held = max(len(bar.cards) for bar in bars)
        height = 66 if held <= 2 else 42
        start = left + held * (height * 3 // 4 + 8) + 12
        for place, bar in enumerate(bars):
            top = 226 + place * step
            self.cards(bar.cards, left, top + (66 - height) // 2, height)
            words = start if bar.cards or not held else left
            self.text(bar.label, words, top + 34, right - words - 170, 28, 500, INK)
            self.text(bar.shown, right, top + 34, 160, 32, 700, INK, "rs")
            self.draw.rounded_rectangle((start, top + 50, right, top + 64), 7, SOFT)
            if bar.share:
                self.draw.rounded_rectangle(
                    (start, top + 50, start + max(14, (right - start) * bar.share), top + 64), 7, ACCENT
                )


def draw_preview(title: str, situation: str, glance: Glance, cards: Cards = (), bars: Sequence[Bar] = ()) -> bytes:
    canvas = _Canvas()
    room = (WIDTH // 2 if bars else WIDTH - MARGIN) - MARGIN - 20
    canvas.draw.rectangle((0, 0, WIDTH, 12), ACCENT)
    canvas.text(title, MARGIN, 92, WIDTH - 2 * MARGIN, 46, 700, INK)
    canvas.paragraph(situation, 144, WIDTH - 2 * MARGIN, 32, INK, most_lines=2)
    canvas.text(glance.label, MARGIN, 254, room, 32, 400, MUTED)
    canvas.text(glance.value, MARGIN - 4, 382, room, 128, 700, ACCENT)
    if cards and not glance.verdict:
        canvas.cards(cards[: room // 83], MARGIN, 420, 100)
    else:
        canvas.paragraph(glance.advice, 440, room, 28, INK, most_lines=3)
    if bars:
        canvas.bars(bars[:MOST_BARS], WIDTH // 2 + 20)
    canvas.text(
        _("Rasklad") + f"  ·  {glance.method}" * bool(glance.method), MARGIN, HEIGHT - 44, room, 34, 700, ACCENT
    )
    data = io.BytesIO()
    canvas.image.save(data, "PNG", compress_level=3)
    return data.getvalue()
