"""Whether what was brought to the single table is more of a chest, and its text for the chest's page."""

from calculators.loot.chests.columns import has_amounts
from calculators.loot.chests.minecraft import is_json
from calculators.loot.chests.sheets import is_as_documented
from calculators.loot.chests.wikitext import is_wikitext
from calculators.loot.reading.cells import Sheet
from calculators.loot.reading.notation import written
from calculators.loot.reading.table import Reading
from calculators.loot.writing import csv_lines


def is_chest_format(text: str) -> bool:
    return is_wikitext(text) or is_json(text)


def is_like_a_chest(reading: Reading) -> bool:
    """It has several tables, quantities, guaranteed rows or several rolls."""
    if reading.parts or is_as_documented(reading.sheet) or has_amounts(reading.layout):
        return True
    values = (written(cell) for cell in reading.layout.cells(reading.columns[1])) if reading.columns else ()
    return any(value and (value.is_always or value.rolls > 1) for value in values)


def as_pasted(sheet: Sheet) -> str:
    """A workbook's cells as a spreadsheet would copy them. One blank line stands for any gap."""
    rows: list[list[str]] = []
    for place, line in enumerate(sheet.lines):
        rows += [line.cells] if not place or line.follows(sheet.lines[place - 1]) else [[], line.cells]
    return csv_lines(rows, "\n", "\t")
