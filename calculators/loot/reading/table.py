"""A sheet and the visitor's settings in, and everything that could be told of the table out."""

from dataclasses import dataclass, field

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.loot.table import Mode, Row
from calculators.loot.reading import columns, marks, parts, rows
from calculators.loot.reading.blocks import can_pool, lay_out, pool
from calculators.loot.reading.cells import Line, Sheet
from calculators.loot.reading.layout import Layout
from calculators.loot.reading.lines import listed, sort_lines
from calculators.loot.reading.notation import roughly, written
from calculators.loot.reading.scales import plain_numbers, scaled
from calculators.loot.reading.settings import MOST_BUTTONS, Scale, Settings
from calculators.loot.reading.values import Entry, check_sizes, no_items, read_entries
from calculators.web.text.doubts import Caution, Choice
from calculators.web.text.reading import quoted


@dataclass
class Reading:
    """Filled in step by step, so that what was found before a fault can still be shown."""

    sheet: Sheet
    layout: Layout = field(default_factory=lambda: Layout(None, [], []))  # of all the tables that share columns
    parts: list[tuple[str, str]] = field(default_factory=list)
    columns: tuple[int, int] | None = None  # of the names and of the values
    left_out: list[Line] = field(default_factory=list)
    has_plain_chances: bool = False
    entries: tuple[Entry, ...] = ()
    mode: Mode = Mode.WEIGHTS
    rows: list[Row] = field(default_factory=list)
    cautions: list[Caution] = field(default_factory=list)
    fault: ValidationError | None = None

    @property
    def has_columns(self) -> bool:
        """Whether there is any choice of columns to speak of."""
        return bool(self.sheet.is_file or self.layout.header or self.layout.width > 2)


def read_table(sheet: Sheet, settings: Settings) -> Reading:
    reading = Reading(sheet, cautions=of_other_sheets(sheet) + of_commas(sheet))
    try:
        table, name, value = _find_table(reading, settings)
        entries = _read_values(reading, settings, table, name, value)
        _give_meaning(reading, settings, entries, value)
    except ValidationError as error:
        reading.fault = error
    return reading


def of_other_sheets(sheet: Sheet) -> list[Caution]:
    message = _("Sheet %s is taken, and the workbook has other tables.") % quoted(sheet.name)
    choices = [Choice(name, sheet=name) for name in sheet.rivals[:MOST_BUTTONS]]
    return [Caution("other_sheets", message, choices)] if choices else []


def of_commas(sheet: Sheet) -> list[Caution]:
    """«Меч 2,10» could be a second sword. No name ends in a lone 0 or in a fraction."""
    values = [line[1] for line in sheet.lines if sheet.as_csv and "," in line[1]]
    if not values or any(value.startswith("0") or "/" in value for value in values):
        return []
    message = _("In %s the comma is read as a decimal one.") % quoted(values[0])
    return [Caution("decimal_comma", message, [Choice(_("It separates the columns"), table=sheet.as_csv)])]


def _find_table(reading: Reading, settings: Settings) -> tuple[Layout, int, int]:
    blocks = lay_out(reading.sheet, bool(settings.value_column))
    if not blocks[0].body:
        raise no_items()
    if can_pool(blocks):
        reading.layout = pool(blocks)
        name, value = reading.columns = columns.find_columns(reading.layout, settings)
        table = _pick(reading, parts.divide(blocks, reading.layout, name, value), settings)
    else:
        table = reading.layout = _pick(reading, parts.by_blocks(blocks, None), settings)
        name, value = reading.columns = columns.find_columns(table, settings)
    if not settings.value_column:
        reading.cautions += columns.cautions(reading.layout, name, value)
    return table, name, value


def _pick(reading: Reading, division: parts.Division, settings: Settings) -> Layout:
    reading.parts = division.options
    reading.cautions += division.cautions(settings.part)
    return division.pick(settings.part)


def _read_values(reading: Reading, settings: Settings, table: Layout, name: int, value: int) -> list[Entry]:
    lines = sort_lines(reading.sheet, table, name, value, settings.odd_rows)
    reading.left_out = lines.left_out
    heading = reading.layout.heading(value)
    values = [found for line in lines.items if (found := written(line[value]))]
    are_odds = heading.is_one_in or settings.scale is Scale.ONE_IN
    evidence = [*reading.layout.values(value), *values]
    column = marks.Column(evidence, reading.sheet, are_odds=are_odds, is_english=heading.is_english)
    verdicts = column.verdicts(settings.marks)
    entries = read_entries(reading.sheet, table, lines.items, name, value, verdicts)
    reading.cautions += lines.cautions + marks.cautions(values, verdicts)
    if asides := [line for line, found in zip(lines.items, values, strict=True) if found.has_aside]:
        message = _("Only the number is taken, without its footnote, condition or “less than”, in rows: %s.")
        reading.cautions.append(Caution("aside_left_out", message % listed(asides)))
    return entries


def _give_meaning(reading: Reading, settings: Settings, entries: list[Entry], value: int) -> None:
    heading = reading.layout.heading(value)
    mode = settings.mode or heading.mode
    is_of_chances = mode in (Mode.CHANCES, Mode.INDEPENDENT) or heading.is_chance
    reading.has_plain_chances = bool(plain_numbers(entries)) and is_of_chances
    largest = _largest_plain(reading, entries, value)
    entries, cautions = scaled(entries, heading, mode, settings.scale, largest, _is_spelled_as_a_link(reading, value))
    if not settings.rolls:
        cautions += map(rows.rolls_caution, [entry for entry in entries if entry.rolls > 1][:1])
    entries = [rows.as_one_roll(entry, settings.rolls) for entry in entries]
    check_sizes(entries)
    reading.mode = mode or rows.infer_mode(entries) or Mode.WEIGHTS
    reading.rows, reading.entries = rows.to_rows(entries, reading.mode), tuple(entries)
    reading.cautions += cautions


def _is_spelled_as_a_link(reading: Reading, value: int) -> bool:
    has_points = not any("," in line[value] for line in reading.layout.body)
    return reading.sheet.is_as_the_editor_writes and not reading.layout.header and has_points


def _largest_plain(reading: Reading, entries: list[Entry], value: int) -> float:
    """Of the whole column, since the file's other tables are on the same scale."""
    own = [float(entry.number) for entry in entries if not entry.sign]
    skipped = {line.number for line in reading.left_out}
    cells = [line[value] for line in reading.layout.body if reading.parts and line.number not in skipped]
    others = [roughly(cell) or 0 for cell in cells if (found := written(cell)) and not found.sign]
    return max(own + others, default=0)
