"""The 13×13 grid of starting hands as a picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from django.utils.html import format_html
from django.utils.safestring import SafeString

from calculators.engine.arrays import Floats
from calculators.engine.holdem.ranges.model import HAND_NAMES, Range
from calculators.web.text.doubts import Text
from calculators.web.text.formats import number

LEVELS = 10
BLANK = ("",) * 169


def level(share: float) -> int:
    """The nearest step of colour; only 0 and 1 get the steps at the ends."""
    return round(share * LEVELS) if share in (0, 1) else min(max(round(share * LEVELS), 1), LEVELS - 1)


@dataclass(frozen=True)
class HandGrid:
    label: Text
    shares: Floats
    style: str = "filled"  # a cell is filled to its share; a "heat" cell is tinted by it
    captions: Sequence[str] = BLANK
    links: Sequence[str] = BLANK
    own: int | None = None

    @classmethod
    def of_range(cls, label: Text, hands: Range, counts: bool = True) -> "HandGrid":
        captions = [number(round(combos, 1)) if combos and counts else "" for combos in hands.by_cell.tolist()]
        return cls(label, hands.fill, captions=captions)

    def __html__(self) -> SafeString:
        cells = []
        for place, (name, share, caption, link) in enumerate(
            zip(HAND_NAMES, self.shares.tolist(), self.captions, self.links, strict=True)
        ):
            rest = f'class="level-{level(share)}{" own" * (place == self.own)}">{name} <small>{escape(caption)}</small>'
            cells.append(f'<a href="{escape(link)}" {rest}</a>' if link else f"<span {rest}</span>")
        role = "group" if any(self.links) else "img"
        grid = '<div class="hand-grid {}" role="{}" aria-label="{}">{}</div>'
        return format_html(grid, self.style, role, self.label, SafeString("".join(cells)))
