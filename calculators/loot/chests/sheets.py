"""A chest from lines of cells: the editor's own text, a spreadsheet, or a table copied from a wiki."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from calculators.engine.loot.table import Mode
from calculators.engine.loot.tree import MAX_ROWS
from calculators.loot.chests.amounts import is_amount
from calculators.loot.chests.columns import AS_DOCUMENTED, find_chest_columns, is_for_a_stack
from calculators.loot.chests.draft import Draft, too_many_rows
from calculators.loot.chests.sections import Section, as_tables
from calculators.loot.chests.settings import NO_COLUMN, ChestSettings, PriceFor
from calculators.loot.chests.written import Cells, Source, read_cells, unused_name
from calculators.loot.reading import parts
from calculators.loot.reading.blocks import HEADER_WITHIN, can_pool, is_header, lay_out, pool
from calculators.loot.reading.cells import Line, Sheet
from calculators.loot.reading.headings import Heading
from calculators.loot.reading.layout import Layout, is_marked_as_note
from calculators.loot.reading.lines import MOST_LISTED, listed, sort_lines
from calculators.loot.reading.notation import is_value
from calculators.loot.reading.settings import MOST_BUTTONS
from calculators.loot.reading.table import of_commas, of_other_sheets
from calculators.loot.reading.values import check_line, name_in, naming, no_items
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Caution, Choice
from calculators.web.text.reading import fault, quoted

_CALL = re.compile(r"(sub|loot|nested)?[ _]?table|(под)?таблица", re.IGNORECASE)
_IMAGE = re.compile(r"\.(png|gif|jpe?g|webp)\b", re.IGNORECASE)
_FIRST_SECTION = re.compile(r"100 ?%.*")


@dataclass
class SheetReading:
    """Filled in step by step, so that what was found before a fault can still be shown."""

    sheet: Sheet
    layout: Layout = field(default_factory=lambda: Layout(None, [], []))
    typed: list[Cells] | None = None  # of the editor's own text, which it shows as they stand
    has_plain_chances: bool = False
    has_prices: bool = False
    left_out: list[Line] = field(default_factory=list)


def is_as_documented(sheet: Sheet) -> bool:
    """`table;item;value;amount;price` with no header. The editor writes all five cells where less could mislead."""
    lines = sheet.lines
    if sheet.separator != ";" or not lines or any(any(line.cells[5:]) for line in lines):
        return False
    if any(len(line.filled) > 2 and not line.has_value and is_header(line) for line in lines[:HEADER_WITHIN]):
        return False
    is_full = any(len(line.cells) == 5 for line in lines) and not (sheet.is_file and not any(line[2] for line in lines))
    has_names = sum(bool(line[1]) and not line[1][0].isdigit() and not is_value(line[1]) for line in lines[:50])
    return is_full or (
        2 * has_names >= len(lines[:50]) and any(is_value(line[2]) or is_amount(line[2]) for line in lines[:50])
    )


def read_sheet(reading: SheetReading, settings: ChestSettings) -> Draft:
    sheet = reading.sheet
    draft = Draft(cautions=of_other_sheets(sheet) + of_commas(sheet))
    if is_as_documented(sheet) and not sheet.is_file and not settings.has_columns:
        _read_typed(reading, settings, draft)
    else:
        _read_blocks(reading, settings, draft)
    if reading.left_out:
        draft.remark += " " + _("Left out as titles, totals or notes, rows: %s.") % listed(reading.left_out)
    return draft


def _read_blocks(reading: SheetReading, settings: ChestSettings, draft: Draft) -> None:
    sheet = reading.sheet
    blocks = [_aligned(block) for block in lay_out(sheet, bool(settings.value_column))]
    if not blocks[0].body:
        raise no_items()
    for group in [blocks] if can_pool(blocks) else [[block] for block in blocks]:
        _Blocks(reading, group, settings, draft, is_alone=len(blocks) == 1).read()


def _read_typed(reading: SheetReading, settings: ChestSettings, draft: Draft) -> None:
    """A blank first cell goes on with the table above, as a merged cell would."""
    sheet, rows = reading.sheet, list[Cells]()
    for line in sheet.lines:
        if len(line.cells) == 1 and (is_marked_as_note(line) or not rows):
            reading.left_out.append(line)
            continue
        table = line[0] or (rows[-1].table if rows and len(line.cells) < 5 else "")
        rows.append(Cells(line.number, name_in(sheet, table), name_in(sheet, line[1]), line[2], line[3], line[4]))
    if len(rows) > MAX_ROWS:
        raise too_many_rows()
    reading.typed = rows
    read_cells(rows, Source(sheet, is_typed=True, price_for=settings.price_for or PriceFor.UNIT), settings, draft)


def _aligned(block: Layout) -> Layout:
    """A wiki's first heading spans the pictures too, and a copy loses the blank cell before it."""
    header, rows = block.header, [line for line in block.body if line.is_like_an_item]
    if not (header and rows and Heading.of(header[0]).is_just_a_name):
        return block
    is_shifted = all(not line[0] or _IMAGE.search(line[0]) for line in rows) and not is_value(rows[0][1])
    return replace(block, header=Line(header.number, ["", *header.cells])) if is_shifted else block


class _Blocks:
    """Blocks of a sheet that have the same columns."""

    def __init__(
        self, reading: SheetReading, blocks: list[Layout], settings: ChestSettings, draft: Draft, is_alone: bool
    ) -> None:
        self._reading, self._sheet, self._settings, self._draft = reading, reading.sheet, settings, draft
        self._blocks, self._is_alone = blocks, is_alone
        self._layout = reading.layout = pool(blocks)
        is_ours = is_as_documented(self._sheet) and not (self._layout.header or settings.has_columns)
        self._columns = AS_DOCUMENTED if is_ours else find_chest_columns(self._layout, settings)
        self._also_taken: set[int] = set()

    def read(self) -> None:
        source, settings, draft = self._source(), self._settings, self._draft
        lines = self._item_lines()
        rows = as_tables(self._sections(lines), draft) if source.is_wiki else self._rows(lines)
        if len(rows) + len(draft.rows) > MAX_ROWS:
            raise too_many_rows()
        self._reading.has_prices |= any(row.price for row in rows)
        self._reading.has_plain_chances |= source.heading.is_chance and not self._layout.is_signed(self._columns.value)
        draft.remark = draft.remark or self._remark(source)
        read_cells(rows, source, settings, draft)
        draft.cautions += self._of_other_columns()

    def _source(self) -> Source:
        layout, columns = self._layout, self._columns
        heading = Heading() if columns.mode else layout.heading(columns.value)
        has_wiki_order = not layout.header and bool(columns.amounts) and columns.amounts[0] < columns.value
        is_wiki = not columns.tables and len(columns.amounts) == 1 and (heading.is_rarity or has_wiki_order)
        is_stack = is_wiki or (columns.price is not None and is_for_a_stack(layout.heading(columns.price)))
        price_for = self._settings.price_for or (PriceFor.STACK if is_stack else PriceFor.UNIT)
        return Source(self._sheet, heading, is_wiki, price_for=price_for)

    def _item_lines(self) -> set[int]:
        """The numbers of those that are not titles, totals or notes."""
        columns, numbers = self._columns, set[int]()
        for block in self._blocks:
            lines = sort_lines(self._sheet, block, columns.name, columns.value, self._settings.odd_rows, MAX_ROWS)
            numbers.update(line.number for line in lines.items)
            self._draft.cautions += lines.cautions
            self._reading.left_out += [line for line in lines.left_out if self._is_alone or line not in block.titles]
        if not numbers:
            raise no_items()
        return numbers

    def _cells(self, line: Line, table: str) -> Cells:
        columns = self._columns
        with naming(line.number):
            check_line(self._sheet, self._layout, line, columns.name)
        amount = "–".join(dict.fromkeys(line[column] for column in columns.amounts if line[column]))
        price = "" if columns.price is None else line[columns.price]
        return Cells(line.number, table, name_in(self._sheet, line[columns.name]), line[columns.value], amount, price)

    def _sections(self, wanted: set[int]) -> Iterator[Section]:
        """Another list of sure drops starts another version of the monster."""
        starts = 0
        for block in self._blocks:
            starts += bool(_FIRST_SECTION.fullmatch(block.title))
            rows = [self._cells(line, "") for line in block.body if line.number in wanted]
            yield Section(_("Drops") + f" {starts}" if starts > 1 else "", block.title, rows)

    def _rows(self, wanted: set[int]) -> list[Cells]:
        lines = {line.number: line for block in self._blocks for line in (*block.titles, *block.body)}
        table_of = {line.number: table for table, own in self._groups().items() for line in own}
        tables = set(table_of.values())
        rows = [
            self._cells(lines[place], table_of.get(place) or next(iter(table_of.values()))) for place in sorted(wanted)
        ]
        rows = [self._with_call(row, lines[row.line], tables) for row in rows]
        if self._columns.mode:
            self._read_own_marks(rows, lines)
        return rows

    def _groups(self) -> parts.Groups:
        layout, columns = self._layout, self._columns
        if columns.tables:
            groups = parts.grouped(layout.body, list(columns.tables))
            return {name_in(self._sheet, table): lines for table, lines in groups.items()}
        names = {*layout.cells(columns.name), *(row.table for row in self._draft.rows)}
        division = parts.divide(self._blocks, layout, columns.name, columns.value)
        if division.parts and division.is_likely and self._settings.table_column != NO_COLUMN:
            self._also_taken.update(division.columns)
            is_untitled = (part.key.isdigit() and not division.columns for part in division.parts)
            keys = [
                _("Table %s") % part.key if bare else part.key
                for part, bare in zip(division.parts, is_untitled, strict=True)
            ]
            return {key: part.layout.body for key, part in zip(keys, division.parts, strict=True)}
        title = "" if self._is_alone else layout.title
        return {title or unused_name(_("Drops"), names): layout.body}

    def _with_call(self, row: Cells, line: Line, tables: set[str]) -> Cells:
        """A sheet may keep the tables that rows call in a column of their own, or mark those rows as tables."""
        others = [
            (column, cell) for column, cell in enumerate(line.cells) if cell and column not in self._columns.taken
        ]
        if not row.name and (called := next(((column, cell) for column, cell in others if cell in tables), None)):
            self._also_taken.add(called[0])
            return replace(row, name=called[1])
        marked = [column for column, cell in others if _CALL.fullmatch(cell)]
        self._also_taken.update(marked)
        if marked and row.name and row.name not in tables:
            with naming(row.line):
                raise fault(
                    _("%(text)s is marked as a table, and there is no such table."), row.name, Code.UNKNOWN_NAME
                )
        return row

    def _read_own_marks(self, rows: list[Cells], lines: dict[int, Line]) -> None:
        for row in rows:
            line = lines[row.line]
            if cell := line[self._columns.mode or 0]:
                self._draft.modes[row.table] = _mode_in(cell, row.line)
            if self._columns.opened and line[self._columns.opened]:
                self._draft.root = row.table

    def _remark(self, source: Source) -> str:
        layout, columns = self._layout, self._columns
        price = _("the price of a whole stack") if source.price_for is PriceFor.STACK else _("the price of one unit")
        roles = [
            (_("tables"), columns.tables),
            (_("names"), (columns.name,)),
            (_("weights or chances"), (columns.value,)),
            (_("amounts"), columns.amounts),
            (price, (columns.price,)),
        ]
        found = [(role, [quoted(layout.label(each)) for each in own if each in layout.used]) for role, own in roles]
        return _("Columns: %s.") % "; ".join(f"{role} — {', '.join(labels)}" for role, labels in found if labels)

    def _of_other_columns(self) -> list[Caution]:
        layout = self._layout
        taken = self._columns.taken | self._also_taken
        others = [column for column in layout.used if column not in taken and not self._says_nothing(column)]
        if not others:
            return []
        labels = [quoted(layout.label(column)) for column in others[:MOST_LISTED]] + ["…"] * (len(others) > MOST_LISTED)
        groupings = [column for column in others if layout.is_wordy(column) and self._repeats(column)]
        choices = [
            Choice(_("Tables are in column %s") % quoted(layout.label(column)), table_column=str(column + 1))
            for column in groupings[: 0 if self._columns.tables or self._also_taken else MOST_BUTTONS]
        ]
        return [Caution("column_left_out", _("These columns are left out: %s.") % ", ".join(labels), choices)]

    def _repeats(self, column: int) -> bool:
        heading, cells = self._layout.heading(column), self._layout.cells(column)
        return 1 < len(set(cells)) < len(cells) and not (heading.is_note or heading.is_category)

    def _says_nothing(self, column: int) -> bool:
        """Of the loot: it holds numbers of rows, pictures, or the results in the site's own CSV."""
        cells = [line[column] for line in self._layout.body if line.is_like_an_item and line[column]]
        is_result = bool(self._columns.mode) and column < 9
        return is_result or self._layout.heading(column).is_id or all(map(_IMAGE.search, cells))


def _mode_in(cell: str, line: int) -> Mode:
    if mode := Heading.of(cell).mode or next((each for each in Mode if str(each) == cell.lower()), None):
        return mode
    with naming(line):
        message = _("%(text)s is not one of the choices: %(choices)s.")
        raise fault(message, cell, Code.UNKNOWN_NAME, choices=", ".join(map(str, Mode)))
