"""Lines that may or may not be cards: words with no count, and "24 Lands"."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from calculators.cards.lists.card_lines import LONGEST_NAME, as_one_copy, checked, unreadable
from calculators.cards.lists.model import (
    DECK,
    LONE_PARTS,
    SKIPPED,
    USUAL_SIZES,
    DeckList,
    Doubt,
    Entry,
    Reading,
    copies_in,
)
from calculators.cards.lists.rows import Dialect, Kind, Row
from calculators.web.text.reading import quoted

FEWEST_NAMES = 3  # for words alone to be a list
MOST_NAMED = 3  # lines in one message
_MAY_HOLD_A_COUNT = re.compile(r"^\W*[0-9]|(?<![\w#.])[0-9]{1,2}\W*$")


@dataclass
class Bare:
    as_cards: list[Row] = field(default_factory=list)
    unsettled: list[Row] = field(default_factory=list)


def settle(rows: Sequence[Row], dialect: Dialect) -> Bare:
    """Give each bare row its kind. Those that stay bare are left out, as a title or a signature is."""
    bare = [row for row in rows if row.kind is Kind.BARE]
    places = [place for place, row in enumerate(rows) if row.kind is Kind.CARD]
    if len(bare) >= max(FEWEST_NAMES, len(places) + 1) and all(_is_a_name(row, dialect) for row in bare):
        for row in bare:
            row.kind, row.card = Kind.CARD, dialect.read_card(as_one_copy(row.line))
        return Bare(as_cards=bare)
    if not places and len(bare) == 1:
        raise unreadable(bare[0].line)
    _take_own_headings(rows)
    amid = rows[places[0] : _end_of_block(rows, places[-1])] if len(places) > len(bare) else rows
    return Bare(unsettled=[row for row in amid if row.kind is Kind.BARE])


def _is_a_name(row: Row, dialect: Dialect) -> bool:
    card = dialect.read_card(as_one_copy(row.line))
    return bool(card and len(card.name) <= LONGEST_NAME and not _MAY_HOLD_A_COUNT.search(card.name))


def _end_of_block(rows: Sequence[Row], start: int) -> int:
    ends = (place for place in range(start, len(rows)) if rows[place].kind in (Kind.BLANK, Kind.TOTAL))
    return next(ends, len(rows))


def _take_own_headings(rows: Sequence[Row]) -> None:
    """A player's own categories, such as Ramp, each start a block of cards."""
    kinds = [Kind.BLANK, *(row.kind for row in rows), Kind.BLANK]
    leads = [row for place, row in enumerate(rows) if kinds[place : place + 3] == [Kind.BLANK, Kind.BARE, Kind.CARD]]
    if len(leads) > 1 or (leads and leads[0] is not rows[0] and Kind.HEADING in kinds):
        for row in leads:
            row.kind, row.is_doubtful = Kind.HEADING, True


def report(bare: Bare, rows: Sequence[Row], entries: Mapping[int, Entry], dialect: Dialect, found: DeckList) -> None:
    """Add the question and the doubts about these lines to the list."""
    lines = _Lines(rows, entries, dialect)
    is_whole = copies_in(found.of(DECK, *LONE_PARTS)) in USUAL_SIZES or copies_in(found.of(DECK)) in USUAL_SIZES
    skipped = [row for row in rows if row.kind is Kind.BARE or _is_doubtful_heading(row, is_whole)]
    counted = [row for row in rows if row.is_doubtful and row.copies]
    if bare.unsettled:
        found.question = lines.question(bare.unsettled)
    if skipped:
        message = _("Taken as headings or notes, and not counted: %s.") % _named(skipped)
        found.doubts.append(Doubt("lines_skipped", message, [lines.as_cards(_("They are cards"), skipped)]))
    if counted:
        message = _("Counted as cards, though they look like headings: %s.") % _named(counted)
        found.doubts.append(Doubt("heading_as_card", message, [lines.left_out(_("They are headings"), counted)]))
    if bare.as_cards and not is_whole:
        found.doubts.append(Doubt("no_counts", _("A line with no number is counted as one copy of a card.")))


def _is_doubtful_heading(row: Row, is_whole: bool) -> bool:
    """Somebody's own heading is beyond doubt over a deck of a usual size."""
    return row.is_doubtful and row.kind is not Kind.CARD and (row.card is not None or not is_whole)


def _named(rows: Sequence[Row]) -> str:
    return ", ".join([quoted(row.line.text) for row in rows[:MOST_NAMED]] + ["…"] * (len(rows) > MOST_NAMED))


@dataclass
class _Lines:
    rows: Sequence[Row]
    entries: Mapping[int, Entry]
    dialect: Dialect

    def question(self, rows: Sequence[Row]) -> Doubt:
        first = rows[0].line
        for row in rows:
            checked(self.dialect.read_card(as_one_copy(row.line)), row.line)
        message = _("Can't read line %(number)s, %(text)s: it has no number of copies. Such lines: %(lines)s.")
        readings = [self.as_cards(_("One copy of each"), rows)]
        if any(row.copies for row in self.rows):
            readings.append(self.left_out(_("They are not cards"), rows))
        facts = {"number": first.number, "text": quoted(first.text), "lines": len(rows)}
        return Doubt("no_count", message % facts, readings)

    def left_out(self, label: str, rows: Sequence[Row]) -> Reading:
        return Reading(label, {self.entries[row.line.number]: Entry(SKIPPED, row.line.text, 1) for row in rows})

    def as_cards(self, label: str, rows: Sequence[Row]) -> Reading:
        """Each in the part of the card above it."""
        numbers, part, changes = {row.line.number for row in rows}, DECK, {}
        for row in self.rows:
            entry = self.entries.get(row.line.number)
            card = row.line.number in numbers and (row.card or self.dialect.read_card(as_one_copy(row.line)))
            if entry and card:
                changes[entry] = Entry(card.part or part, card.name[:LONGEST_NAME], card.copies)
            elif row.kind is Kind.HEADING and row.part:
                part = row.part
            elif entry and entry.part != SKIPPED:
                part = DECK if entry.part in LONE_PARTS else entry.part
        return Reading(label, changes)
