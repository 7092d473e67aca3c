"""Tells the cards of a plain-text list from its headings and notes. One line often settles another."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise

from calculators.cards.lists import card_lines
from calculators.cards.lists.card_lines import as_one_copy, checked, is_comment, with_text
from calculators.cards.lists.headings import Heading, as_heading, is_about_the_deck
from calculators.cards.lists.model import DECK, LONE_PARTS, SIDEBOARD, USUAL_SIZES, Card, Line


@dataclass(frozen=True)
class Dialect:
    """What one game's plain-text lists do in their own way."""

    read_card: Callable[[Line], Card | None] = card_lines.read_card
    sizes: Collection[int] = ()
    own_headings: Mapping[str, str] = field(default_factory=dict)  # label -> part
    has_blank_sideboard: bool = True  # a blank line may start it
    has_true_counts: bool = True  # in headings


class Kind(Enum):
    BLANK = auto()
    CARD = auto()
    HEADING = auto()
    TOTAL = auto()
    NOTE = auto()
    BARE = auto()  # words with no count: a title, somebody's own heading, or a card


@dataclass
class Row:
    line: Line
    kind: Kind
    heading: Heading
    card: Card | None = None
    part: str | None = None  # that a heading opens
    is_doubtful: bool = False  # a card or a heading, and the other is likely too

    @property
    def copies(self) -> int:
        return self.card.copies if self.card and self.kind is Kind.CARD else 0


def rows_of(lines: Sequence[Line], dialect: Dialect) -> list[Row]:
    rows = [_row(line, dialect) for line in _single_spaced(_without_about(lines))]
    _settle_counted_headings(rows)
    return rows


def _without_about(lines: Sequence[Line]) -> list[Line]:
    """Arena's About section holds the deck's name."""
    kept, is_about = [], False
    for line in lines:
        heading = as_heading(line.text)
        is_start = heading.label in ("about", "о колоде")
        is_about = is_start or (is_about and not (heading.is_known or card_lines.read_card(line)))
        kept += [] if is_about else [line]
    return kept


def _single_spaced(lines: Sequence[Line]) -> Sequence[Line]:
    """Copying from a web page can put a blank line after every line."""
    if sum(bool(line.text) for line in lines) < 3 or any(one.text and other.text for one, other in pairwise(lines)):
        return lines
    return [lines[0], *(line for before, line in pairwise(lines) if not before.text)]


def _row(line: Line, dialect: Dialect) -> Row:
    heading = as_heading(line.text)
    part = dialect.own_headings.get(heading.label, heading.part)
    if not line.text.strip(",;"):
        return Row(line, Kind.BLANK, heading)
    if heading.is_total:
        return Row(line, Kind.TOTAL, heading)
    if card := dialect.read_card(line) or _card_after_its_part(line, dialect):
        return Row(line, Kind.CARD, heading, checked(card, line), part)
    if part or heading.is_known:
        return Row(line, Kind.HEADING, heading, part=part)
    if is_about_the_deck(line.text):
        return Row(line, Kind.NOTE, heading)
    if heading.label and re.search(r"\([0-9]{1,3}\)$", line.text):
        return Row(line, Kind.HEADING, heading, is_doubtful=not is_comment(line))
    if is_comment(line):
        return Row(line, Kind.NOTE, heading)
    return Row(line, Kind.HEADING if heading.label and line.text.endswith(":") else Kind.BARE, heading)


def _card_after_its_part(line: Line, dialect: Dialect) -> Card | None:
    """As in "Commander: Queen of Reeds"."""
    label, _colon, rest = line.text.partition(": ")
    part = as_heading(label).part
    if part not in (*LONE_PARTS, SIDEBOARD) or not rest or is_comment(line) or as_heading(line.text).part:
        return None
    named = with_text(line, rest)
    card = dialect.read_card(named) or dialect.read_card(as_one_copy(named))
    return card and card._replace(part=part)


def _may_be_heading(row: Row) -> bool:
    is_worded_so = row.heading.is_known or row.heading.is_cards
    return row.kind is Kind.CARD and row.heading.stated is not None and is_worded_so


def _runs(rows: Sequence[Row]) -> Iterator[tuple[Row, int]]:
    """Each line like "24 Lands", and the copies between the heading before it and itself."""
    copies = 0
    for row in rows:
        if _may_be_heading(row):
            yield row, copies
        copies = 0 if _may_be_heading(row) or row.kind is Kind.HEADING else copies + row.copies


def _of_the_deck(rows: Sequence[Row]) -> Iterator[Row]:
    is_inside = True
    for row in rows:
        if row.part and (row.kind is Kind.HEADING or _may_be_heading(row)):
            is_inside = row.part in (DECK, *LONE_PARTS)
        if is_inside:
            yield row


def _settle_counted_headings(rows: Sequence[Row]) -> None:
    """The line "24 Lands" is a heading over 24 cards, a sum under them, or else somebody's 24 lands."""
    below = list(_runs(rows[::-1]))[::-1]
    heads = [row for row, copies in below if copies == row.copies]
    sums = [row for row, copies in _runs(rows) if copies == row.copies]
    matches = {row.line.number for row in max(heads, sums, key=len)}
    size = sum(row.copies for row in _of_the_deck(rows))
    size_without = sum(row.copies for row in _of_the_deck(rows) if row.line.number not in matches)
    are_cards = not matches or (size in USUAL_SIZES and size_without not in USUAL_SIZES)
    is_doubtful = len(matches) == 1 and size_without not in USUAL_SIZES
    if len(sums) > len(heads) and not are_cards:
        for row in sums:
            row.kind, row.is_doubtful = Kind.NOTE, is_doubtful
        return
    for row, copies in below:
        is_sure = len(heads) > 1 or _is_styled_as_heading(row)
        if row.heading.is_cards and row.copies in (size_without - row.copies, size * (not copies)):
            row.kind = Kind.TOTAL
        elif (copies and (is_sure or not are_cards)) or (row.part in (DECK, SIDEBOARD) and heads):
            row.kind, row.is_doubtful = Kind.HEADING, is_doubtful and not is_sure
        else:
            row.is_doubtful = copies >= row.copies and size not in USUAL_SIZES


def _is_styled_as_heading(row: Row) -> bool:
    return row.part in (DECK, SIDEBOARD) or bool(re.search("[A-ZА-Я]{4}", row.line.text))
