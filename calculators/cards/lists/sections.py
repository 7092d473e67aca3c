"""Puts each card of a plain-text list in the part that the headings above it name."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from calculators.cards.lists.model import DECK, FULL_DECKS, LONE_PARTS, Entry, copies_in
from calculators.cards.lists.rows import Kind, Row

Block = list[Entry]  # between blank lines


@dataclass
class Section:
    """The cards under one heading."""

    part: str
    row: Row | None = None
    blocks: list[Block] = field(default_factory=lambda: [[]])
    other_part: str | None = None  # where it may belong instead

    @property
    def entries(self) -> list[Entry]:
        return [entry for block in self.blocks for entry in block]

    @property
    def title(self) -> str:
        return self.row.line.text if self.row else ""

    @property
    def opens_the_deck(self) -> bool:
        return bool(self.row and self.row.part == DECK)

    @property
    def stated(self) -> int | None:
        return self.row.heading.stated if self.row else None


class Outline:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.sections = [Section(DECK)]
        self.entries: dict[int, Entry] = {}  # by line number
        self._opened = self.sections[0]  # the last section that named its part
        self._held: dict[str, int] = {}
        for row in rows:
            self._take(row)

    def _take(self, row: Row) -> None:
        section = self.sections[-1]
        if row.kind is Kind.HEADING:
            self._open(Section(row.part, row) if row.part else self._group(row))
        elif row.kind is Kind.CARD and row.card:
            self._add(row.line.number, Entry(row.card.part or section.part, row.card.name, row.card.copies))
        elif section.blocks[-1] and section.part in LONE_PARTS:
            self._open(Section(DECK))
        elif section.blocks[-1] and row.kind is Kind.BLANK:
            section.blocks.append([])

    def _add(self, number: int, entry: Entry) -> None:
        if entry.copies:
            self.entries[number] = entry
            self.sections[-1].blocks[-1].append(entry)
            self._held[entry.part] = self._held.get(entry.part, 0) + entry.copies

    def _open(self, section: Section) -> None:
        if section.part != self._opened.part or (section.row and section.row.part):
            self._opened = section
        self.sections.append(section)

    def _group(self, row: Row) -> Section:
        """A heading such as Lands either divides the sideboard above it, or comes after it and is of the deck."""
        above = self._opened
        if above.part in (DECK, *LONE_PARTS):
            return Section(DECK, row)
        if not above.blocks[0] or self._held.get(DECK) in FULL_DECKS:
            return Section(above.part, row)
        return Section(DECK, row, other_part=None if above.stated == copies_in(above.entries) else above.part)
