"""Lists of a card to a line, with or without headings: Arena, MTGO, Moxfield, Deckstats, Cockatrice and the like."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from django.utils.translation import gettext as _

from calculators.cards.lists import bare_lines, blank_lines
from calculators.cards.lists.blank_lines import SMALLEST_DECK, WITH_COMMANDER, commander_doubt, place
from calculators.cards.lists.headings import folded
from calculators.cards.lists.model import (
    COMMANDER,
    DECK,
    LONE_PARTS,
    SIDEBOARD,
    SKIPPED,
    USUAL_SIZES,
    DeckList,
    Doubt,
    Entry,
    Line,
    Reading,
    copies_in,
    is_singleton,
)
from calculators.cards.lists.plausibility import several_decks
from calculators.cards.lists.rows import Dialect, Kind, Row, rows_of
from calculators.cards.lists.sections import Outline, Section
from calculators.web.text.reading import quoted

MAGIC = Dialect()
FEWEST_SORTED, SURELY_SORTED = 5, 20  # lines, for their order to be no accident


def read(lines: Sequence[Line], dialect: Dialect = MAGIC) -> DeckList:
    rows = rows_of(lines, dialect)
    bare = bare_lines.settle(rows, dialect)
    outline = Outline(rows)
    entries = outline.entries | {row.line.number: Entry(SKIPPED, row.line.text, 1) for row in _left_out(rows)}
    found = DeckList([entries[number] for number in sorted(entries)], dialect.read_card, dialect.sizes)
    found.stated_total = _stated_total(rows)
    found.doubts += _lone_parts_cut_short(outline.sections, found)
    if dialect.has_blank_sideboard:
        found.doubts += _by_blank_lines(outline.sections, found)
        found.doubts += _commander_by_order(outline.sections, found)
    if copies_in(found.of(DECK)) not in USUAL_SIZES:
        found.doubts += _doubtful_sections(outline.sections)[:1]
    if dialect.has_true_counts:
        found.doubts += _miscounted_sections(outline.sections)[:1]
    found.doubts += _several_decks(outline.sections)
    bare_lines.report(bare, rows, entries, dialect, found)
    return found


def _left_out(rows: Sequence[Row]) -> Iterator[Row]:
    return (row for row in rows if row.kind is Kind.BARE or (row.is_doubtful and row.kind is not Kind.CARD))


def _stated_total(rows: Sequence[Row]) -> int | None:
    totals = [row for row in rows if row.kind is Kind.TOTAL]
    totals = totals or [row for row in rows if row.kind is Kind.HEADING and row.part == DECK]
    return totals[-1].heading.stated if totals else None


def _lone_parts_cut_short(sections: Sequence[Section], found: DeckList) -> list[Doubt]:
    """With neither a blank line nor a heading after the commander, the deck runs on under the same heading."""
    first = next((section for section in sections if section.entries), None)
    if not first or first.part not in LONE_PARTS or found.of(DECK) or len(first.entries) < 3:
        return []
    head = min(first.stated or 1, 2)
    place([entry for entry in first.entries[head:] if entry.part == first.part], DECK)
    return [commander_doubt(first.entries[:head])]


def _by_blank_lines(sections: Sequence[Section], found: DeckList) -> list[Doubt]:
    of_deck = [section for section in sections if section.part == DECK and section.entries]
    if not of_deck:
        return []
    doubts = []
    first, last = _blocks(of_deck[0]), _blocks(of_deck[-1])
    if not (of_deck[0].row or found.of(*LONE_PARTS)):
        blocks = [block for section in of_deck for block in _blocks(section)]
        if first and blank_lines.starts_with_commander(blocks):
            doubts += blank_lines.take_commander(blocks)
            last = _blocks(of_deck[-1])
    if last and not found.of(SIDEBOARD) and not any(section.part == SIDEBOARD for section in sections):
        grouped = [entry for section in of_deck[:-1] for entry in chain(*_blocks(section))]
        has_groups = any(section.row and not section.row.part for section in of_deck)
        doubts += blank_lines.take_sideboard([grouped + last[0], *last[1:]], has_groups)
    return doubts


def _blocks(section: Section) -> list[list[Entry]]:
    return list(filter(None, ([entry for entry in block if entry.part == DECK] for block in section.blocks)))


def _commander_by_order(sections: Sequence[Section], found: DeckList) -> list[Doubt]:
    """Moxfield doesn't mark commanders: it puts them above a list that is otherwise in alphabetical order."""
    deck = found.of(DECK)
    if sections[0].entries[:1] != deck[:1] or found.of(*LONE_PARTS):
        return []
    if copies_in(deck) != WITH_COMMANDER or not is_singleton(deck):
        return []
    names = [re.sub(r"\W", "", folded(entry.name)) for entry in deck]
    head = next((size for size in (2, 1) if names[size - 1 : size] > names[size : size + 1]), 0)
    is_sorted = all(one[:1] <= other[:1] for one, other in pairwise(names[head:]))
    if not (head and is_sorted and len(deck) - head >= FEWEST_SORTED and copies_in(deck[:head]) == head):
        return []
    place(deck[:head], COMMANDER)
    return [] if head == 1 and len(deck) > SURELY_SORTED else [commander_doubt(deck[:head])]


def _doubtful_sections(sections: Sequence[Section]) -> list[Doubt]:
    message = _("The cards under %s are counted in the deck, though they follow cards outside it.")
    return [
        Doubt("heading_part", message % quoted(each.title), [Reading.moving(_("Leave them out"), each.entries, part)])
        for each in sections
        if each.entries and (part := each.other_part)
    ]


def _miscounted_sections(sections: Sequence[Section]) -> list[Doubt]:
    message = _("The heading %(text)s has another number of cards under it: %(held)s. Is a line missing?")
    return [
        Doubt("heading_count", message % {"text": quoted(each.title), "held": copies_in(each.entries)})
        for each in sections
        if each.entries and not each.opens_the_deck and not _holds_its_count(each)
    ]


def _holds_its_count(section: Section) -> bool:
    """Some programs count lines rather than copies."""
    entries = section.entries
    return section.stated in (None, copies_in(entries), copies_in(section.blocks[0]), len(entries))


def _several_decks(sections: Sequence[Section]) -> list[Doubt]:
    starts = [number for number, section in enumerate(sections) if section.opens_the_deck]
    if len(starts) < 2 or sections[starts[0]].title != sections[starts[1]].title:
        return []
    first, later = (
        [entry for section in half for entry in section.entries if entry.part == DECK]
        for half in (sections[: starts[1]], sections[starts[1] :])
    )
    return [several_decks(first, later)] if min(copies_in(first), copies_in(later)) >= SMALLEST_DECK else []
