"""Flesh and Blood lists, as Fabrary and FaB DB write them. The hero and what starts in the arena are not drawn."""

import re
from collections.abc import Sequence

from calculators.cards.lists import card_lines, plain_text
from calculators.cards.lists.card_lines import PITCH, with_text
from calculators.cards.lists.model import ARENA, DECK, SIDEBOARD, DeckList, Entry, Line
from calculators.cards.lists.rows import Dialect

_SIGNATURE = re.compile(r"(Made with|Deck buil[dt]|See the full deck|View deck)\b", re.IGNORECASE)
_IN_ARENA = re.compile(r"(?:Weapons?|Equipment): (?![0-9]+$)(.+)")
_HEADINGS = dict.fromkeys(["weapon", "weapons", "equipment", "hero / weapon / equipment"], ARENA)
_DIALECT = Dialect(
    sizes=range(30, 81),
    own_headings=_HEADINGS | {"pitch": DECK, "inventory": SIDEBOARD},
    has_blank_sideboard=False,
    has_true_counts=False,
)


def knows(lines: Sequence[Line]) -> bool:
    has_hero = any(re.match(r"Hero(:|$| /)", line.text) for line in lines)
    has_own_words = any(PITCH.search(line.text) or _IN_ARENA.fullmatch(line.text) for line in lines)
    return (has_hero and has_own_words) or any(line.text == "Arena cards" for line in lines)


def read(lines: Sequence[Line]) -> DeckList:
    arena = [named[1] for line in lines if (named := _IN_ARENA.fullmatch(line.text))]
    title_end = next((line.number for line in lines if line.text.startswith(("Class:", "Hero:"))), 0)
    found = plain_text.read([with_text(line, "") if _is_aside(line, title_end) else line for line in lines], _DIALECT)
    found.entries += [Entry(ARENA, name, 1) for names in arena for name in names.split(", ")]
    found.stated_total = None  # the number in "Pitch 3" is no count
    return found


def _is_aside(line: Line, title_end: int) -> bool:
    is_title = line.number < title_end and not card_lines.read_card(line)
    return bool(is_title or _SIGNATURE.match(line.text) or _IN_ARENA.fullmatch(line.text))
