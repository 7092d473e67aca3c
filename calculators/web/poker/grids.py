"""The 13×13 grid of starting hands as a picture."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from html import escape

import numpy as np
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from calculators.engine.arrays import Floats
from calculators.engine.holdem.ranges.model import HAND_NAMES, Range
from calculators.web.text.doubts import Text
from calculators.web.text.formats import number, percent, signed_briefly

LEVELS = 10
BLANK = ("",) * 169
RARELY = 0.005  # a frequency this near to never or always doesn't make a hand mixed


def level(share: float) -> int:
    """The nearest step of colour; only 0 and 1 get the steps at the ends."""
    return round(share * LEVELS) if share in (0, 1) else min(max(round(share * LEVELS), 1), LEVELS - 1)


@dataclass(frozen=True)
class HandGrid:
    label: Text
    shares: Floats
    style: str = "filled"  # a cell is filled to its share; "heat" tints it, and "signed" either way from a half
    captions: Sequence[str] = BLANK
    links: Sequence[str] = BLANK
    own: int | None = None
    lit: Collection[int] = ()  # cells that stand out from the rest
    notes: Sequence[str] = BLANK  # a cell with one has a marked corner, and shows it under the pointer

    @classmethod
    def of_range(cls, label: Text, hands: Range, counts: bool = True) -> "HandGrid":
        captions = [number(round(combos, 1)) if combos and counts else "" for combos in hands.by_cell.tolist()]
        return cls(label, hands.fill, captions=captions)

    def __html__(self) -> SafeString:
        cells = []
        for place, (name, share, caption, link, note) in enumerate(
            zip(HAND_NAMES, self.shares.tolist(), self.captions, self.links, self.notes, strict=True)
        ):
            marks = " own" * (place == self.own) + " lit" * (place in self.lit) + " noted" * bool(note)
            title = f' title="{escape(note)}"' if note else ""
            rest = f'class="level-{level(share)}{marks}"{title}>{name} <small>{escape(caption)}</small>'
            cells.append(f'<a href="{escape(link)}" {rest}</a>' if link else f"<span {rest}</span>")
        role = "group" if any(self.links) else "img"
        grid = '<div class="hand-grid {}" role="{}" aria-label="{}">{}</div>'
        return format_html(
            grid, self.style + " lighting" * bool(self.lit), role, self.label, SafeString("".join(cells))
        )


def is_mixed(frequency: float) -> bool:
    return RARELY < frequency < 1 - RARELY


def gain_grid(title: Text, gains: Floats, frequencies: Floats, own: int | None = None) -> HandGrid:
    """What an action gains over folding, by cell, with the mixed hands marked. A gain of NaN leaves its cell blank.

    The colour deepens with the root of the gain, so that aces don't leave all the close hands one shade.
    """
    known, half = np.nan_to_num(gains), LEVELS // 2
    steps = np.sign(known) * np.ceil(half * np.sqrt(abs(known) / (abs(known).max() or 1)))
    captions = ["" if math.isnan(gain) else signed_briefly(gain) for gain in gains.tolist()]
    played = _("Played %s of the time")
    notes = [played % percent(rate, 0) if is_mixed(rate) else "" for rate in frequencies.tolist()]
    return HandGrid(title, (half + steps) / LEVELS, "signed gains", captions, own=own, notes=notes)


def thumbnail(fill: Floats) -> SafeString:
    """The range's shape alone, small enough to stand beside a headline."""
    cells = [(place % 13, place // 13, share) for place, share in enumerate(fill.tolist()) if share]
    path = "".join(f"M{across} {down + 0.9:.1f}h.9v-{max(0.9 * share, 0.2):.1f}h-.9z" for across, down, share in cells)
    return SafeString(f'<svg class="thumbnail" viewBox="0 0 13 13"><path d="{path}"/></svg>')
