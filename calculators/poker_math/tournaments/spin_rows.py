"""One row of a Spin's table: a prize or a multiplier, and its chance. A row may have several readings."""

import re
from dataclasses import dataclass
from fractions import Fraction

from django.core.exceptions import ValidationError

from calculators.web.lobby.amounts import AMOUNT, Amount
from calculators.web.text.reading import as_thousands, read_chance

_NUMBER = r"[0-9.,][0-9.,'’ ]*"
_BETWEEN = r"(?:из|in|out of|на|per|/|к|:)"
_CHANCE = re.compile(rf"[~≈]? ?(?P<top>{_NUMBER}?) ?(?:(?P<percent>%)|{_BETWEEN} ?(?P<bottom>{_NUMBER}))?", re.I)
_TIMES = re.compile(r"[xх×] ?(.+)|(.+?) ?[xх×]", re.IGNORECASE)
_MARKED_PRIZE = re.compile(r"[xх×$€£₽]\d\S*|\d\S*[xх×$€£₽]", re.IGNORECASE)
_CELLS = re.compile(r"[\t;|]| {2,}| [-–—=] |: |, ")
MOST_WORDS = 16


@dataclass(frozen=True)
class Prize:
    amount: Amount
    is_multiplier: bool


@dataclass(frozen=True)
class Chance:
    text: str
    value: Fraction  # of a bare number, the number itself
    is_bare: bool


@dataclass(frozen=True)
class Reading:
    prizes: tuple[Prize, ...]  # a table may have a multiplier beside a prize, or a prize for each place
    chance: Chance


def readings_of(line: str) -> list[Reading]:
    """Where only spaces separate the cells, each space may be the one."""
    if len(cells := cells_of(line)) > 1:
        found = [_reading(cells[:-1], cells[-1]), _reading(cells[1:], cells[0], chance_first=True)]
    else:
        found = _spaced(line.split())
    readings = list(dict.fromkeys(filter(None, found)))
    return [each for each in readings if not each.chance.is_bare] or readings


def cells_of(line: str) -> list[str]:
    return [" ".join(cell.split()) for cell in _CELLS.split(line) if cell.strip(" -–—")]


def _spaced(words: list[str]) -> list[Reading | None]:
    found = []
    for cut in range(1, len(words)) if len(words) <= MOST_WORDS else ():
        before, after = words[:cut], words[cut:]
        found.append(_reading(_prize_cells(before), " ".join(after)))
        found.append(_reading(_prize_cells(after), " ".join(before), chance_first=True))
    return found


def _prize_cells(words: list[str]) -> list[str]:
    return words if all(map(_MARKED_PRIZE.fullmatch, words)) else [" ".join(words)]


def _reading(prize_cells: list[str], chance_cell: str, chance_first: bool = False) -> Reading | None:
    prizes = tuple(filter(None, map(_prize, prize_cells)))
    chance = _chance(chance_cell) if len(prizes) == len(prize_cells) else None
    return Reading(prizes, chance) if chance and not (chance_first and chance.is_bare) else None


def _prize(text: str) -> Prize | None:
    times = _TIMES.fullmatch(text)
    text = (times[1] or times[2]) if times else text
    if not (match := AMOUNT.fullmatch(text)) or re.match(r"0\d", text):
        return None
    amount = Amount.of(match)
    return Prize(amount, bool(times)) if amount.unit in ("", "money") else None


def _chance(text: str) -> Chance | None:
    """Nobody counts games in decimals, so in «75 in 100,000» the comma groups thousands."""
    match = _CHANCE.fullmatch(text)
    if not match or re.match(r"0\d", text):
        return None
    is_bare = not (match["percent"] or match["bottom"])
    plain = as_thousands(f"{match['top']}/{match['bottom']}") if match["bottom"] else text
    try:
        value = read_chance(plain)
    except ValidationError:
        return None
    return Chance(text, 100 * value if is_bare else value, is_bare)
