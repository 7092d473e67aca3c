"""What every reader gives: the list's cards, each in a part, and what is doubtful about that."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from calculators.engine.caches import cached_property

DECK, SIDEBOARD, AFTER_BLANK = "deck", "sideboard", "after_blank_line"
COMMANDER, COMPANION, LEADER = "commander", "companion", "leader"
EXTRA, ARENA, OTHER = "extra", "arena", "other"
SKIPPED = "skipped"  # a line that was not taken for a card, though another reading may take it so
LONE_PARTS = (COMMANDER, COMPANION, LEADER)  # of a card or two
FULL_DECKS = (60, 80, 98, 99, 100)
USUAL_SIZES = (40, 50, *FULL_DECKS)  # a deck of 40 or 50 may also be the start of a larger one
FULL_SIDEBOARD = 15
_HEADINGS = {
    COMMANDER: "Commander",
    COMPANION: "Companion",
    LEADER: "Leader",
    DECK: "Deck",
    SIDEBOARD: "Sideboard",
    AFTER_BLANK: "Sideboard",
    EXTRA: "Extra deck",
    ARENA: "Arena cards",
    OTHER: "Maybeboard",
}


class Line(NamedTuple):
    number: int
    text: str  # with single spaces
    raw: str


class Card(NamedTuple):
    name: str
    copies: int
    part: str | None = None  # if the card's own line says


@dataclass(eq=False)
class Entry:
    part: str
    name: str
    copies: int


@dataclass(frozen=True)
class Reading:
    """The same list with some entries replaced."""

    label: str
    changes: Mapping[Entry, Entry]

    @classmethod
    def moving(cls, label: str, entries: Iterable[Entry], part: str) -> "Reading":
        return cls(label, {entry: Entry(part, entry.name, entry.copies) for entry in entries})


@dataclass(frozen=True)
class Doubt:
    code: str
    message: str
    readings: Sequence[Reading] = ()


@dataclass
class DeckList:
    entries: list[Entry]
    read_card: Callable[[Line], Card | None]  # by the rules of the list's format
    sizes: Collection[int] = ()  # that the game allows, where the format tells the game
    stated_total: int | None = None
    doubts: list[Doubt] = field(default_factory=list)
    question: Doubt | None = None
    most_copies: int | None = None  # of one card, where the format tells the game
    opening_hand: int | None = None  # likewise

    def of(self, *parts: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.part in parts]

    @cached_property
    def spellings(self) -> dict[str, str]:
        """The first spelling of each name, by its key."""
        return {key_of(entry.name): entry.name for entry in reversed(self.entries) if entry.part != SKIPPED}

    @cached_property
    def parts(self) -> dict[str, dict[str, int]]:
        """Part -> name -> copies, in the order given."""
        parts: dict[str, dict[str, int]] = {}
        for entry in self.of(*_HEADINGS):
            cards, name = parts.setdefault(entry.part, {}), self.spellings[key_of(entry.name)]
            cards[name] = cards.get(name, 0) + entry.copies
        return parts

    @property
    def deck(self) -> dict[str, int]:
        return self.parts.get(DECK, {})

    @property
    def left_out(self) -> dict[str, dict[str, int]]:
        return {part: cards for part, cards in self.parts.items() if part != DECK}

    def written(self, reading: Reading) -> str:
        """Text that has only this reading: every part has a heading, and every count an x."""
        entries = [reading.changes.get(entry, entry) for entry in self.entries]
        sections: dict[str, list[str]] = {heading: [] for heading in _HEADINGS.values()}
        for entry in entries:
            if entry.part != SKIPPED:
                sections[_HEADINGS[entry.part]].append(f"{entry.copies}x {entry.name}")
        notes = [f'// "{entry.name}"' for entry in entries if entry.part == SKIPPED]
        blocks = [notes, *([heading, *lines] for heading, lines in sections.items() if lines)]
        return "\n\n".join("\n".join(block) for block in blocks if block)


def key_of(name: str) -> str:
    key = name.casefold().replace("’", "'").replace("ё", "е")
    return re.sub(" ?/{1,3} ?", " // ", key) if "/" in key else key


def copies_in(entries: Iterable[Entry]) -> int:
    return sum(entry.copies for entry in entries)


def is_singleton(entries: Sequence[Entry]) -> bool:
    """Mostly one of each, as in Commander, where basic lands still come in numbers."""
    return 2 * sum(entry.copies == 1 for entry in entries) >= len(entries)
