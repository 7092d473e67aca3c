"""Lists in columns: CSV exports, and cells copied from a spreadsheet or a web page."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from calculators.cards.lists import card_lines
from calculators.cards.lists.card_lines import checked, part_of_category, with_text
from calculators.cards.lists.headings import as_heading, folded
from calculators.cards.lists.model import COMMANDER, DECK, OTHER, SIDEBOARD, Card, DeckList, Entry, Line
from calculators.web.fields.options import tidy_name

DELIMITERS = "\t;,|"
LAST_HEADER_LINE = 10
LONGEST_ROW, MOST_COLUMNS = 4000, 50
COUNT = re.compile(r"[xх×]?([0-9]{1,4})(?:[xх×]|[.,]0+)?")
_TITLES = {
    "name": "(card ?)?name|cards?|название( карты)?|имя|карта|nom|carte|nombre|carta|karte(nname)?",
    "count": "(card ?)?(count|qty|quantity)x?|amount|copies|кол-?во|количество|копии|шт|quantite|qte|cantidad|anzahl",
    "board": "board|section|zone|раздел",
    "category": "category|categories|категория",
    "pitch": "pitch",
    COMMANDER: "(is )?commander",
    SIDEBOARD: "(is )?sideboard(ed)?",
    OTHER: "(is )?maybeboard",
}
_PITCHES = {"1": "red", "2": "yellow", "3": "blue"}
_YES = ("true", "yes", "1", "да")


def cells_of(line: Line, delimiter: str) -> list[str]:
    if delimiter not in line.raw or len(line.raw) > LONGEST_ROW:
        return [line.text]
    try:
        cells = next(csv.reader([line.raw], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        cells = [line.raw]
    return [cell and tidy_name(cell) for cell in cells[:MOST_COLUMNS]]


@dataclass(frozen=True)
class Header:
    line: Line
    delimiter: str
    columns: dict[str, int]  # by role

    def read_card(self, line: Line) -> Card | None:
        cells = cells_of(line, self.delimiter)
        row = {role: cells[place] if place < len(cells) else "" for role, place in self.columns.items()}
        count = COUNT.fullmatch(row.get("count", "1"))
        pitch = _PITCHES.get(row.get("pitch", ""), row.get("pitch", "").lower())
        name = f"{row['name']} ({pitch})" if pitch in _PITCHES.values() else row["name"]
        card = count and card_lines.read_card(with_text(line, f"{count[1]}x {name}".strip()))
        return card._replace(part=_part_of(row) or card.part) if card else None

    def read_row_or_line(self, line: Line) -> Card | None:
        row = self.read_card(line) if self.delimiter in line.raw else None
        return row or card_lines.read_card(line)


def _part_of(row: dict[str, str]) -> str | None:
    if flagged := [part for part in (COMMANDER, SIDEBOARD, OTHER) if row.get(part, "").lower() in _YES]:
        return flagged[0]
    if board := row.get("board"):
        heading = as_heading(board)
        return heading.part or (DECK if heading.is_known else OTHER)
    return part_of_category(row.get("category", ""))


def _header(lines: Sequence[Line]) -> Header | None:
    for line in lines[:LAST_HEADER_LINE]:
        for delimiter in (each for each in DELIMITERS if each in line.raw):
            titles = [folded(cell).replace("_", " ").strip(".:") for cell in cells_of(line, delimiter)]
            columns = {
                role: places[0]
                for role, words in _TITLES.items()
                if (places := [place for place, title in enumerate(titles) if re.fullmatch(words, title)])
            }
            if "name" in columns and len(columns) > 1:
                return Header(line, delimiter, columns)
    return None


def _whole_rows(lines: Sequence[Line], delimiter: str) -> Iterator[Line]:
    """A quoted cell, such as a card's text, may run over several lines."""
    rest = iter(lines)
    for line in rest:
        parts = [line.raw]
        is_open = line.raw.count('"') % 2 and f'{delimiter}"' in delimiter + line.raw
        while is_open:
            if (following := next(rest, None)) is None:
                raise card_lines.unreadable(line)
            parts.append(following.raw)
            is_open = not parts[-1].count('"') % 2
        yield with_text(line, " ".join(parts)) if len(parts) > 1 else line


def knows(lines: Sequence[Line]) -> bool:
    return _header(lines) is not None


def read(lines: Sequence[Line]) -> DeckList:
    header = _header(lines)
    assert header
    found = DeckList([], header.read_row_or_line)
    part = DECK
    for line in _whole_rows(lines[lines.index(header.line) + 1 :], header.delimiter):
        words = " ".join(filter(None, cells_of(line, header.delimiter)))
        heading, card = as_heading(words), header.read_card(line)
        if heading.is_total:
            found.stated_total = heading.stated
        elif not card and heading.is_known:
            part = heading.part or part
        elif words.strip("-: ") and line.text != header.line.text and not card_lines.is_comment(line):
            card = checked(card, line)
            found.entries += [Entry(card.part or part, card.name, card.copies)] * bool(card.copies)
    return found
