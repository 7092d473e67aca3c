"""An xlsx workbook as lines of cells, each meaning what the spreadsheet shows."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.loot.reading.cells import Line, Sheet, kept_lines, too_large
from calculators.loot.reading.marks import beyond_doubt
from calculators.web.fields.options import tidy_name
from calculators.web.text.codes import Code
from calculators.web.text.reading import fault, refusal

LARGEST_UNPACKED = 4 * 2**20
MOST_CELLS_SEEN = 1_200_000  # blank ones included
MOST_SHEETS_SEEN = 10
GLIMPSE = 60  # rows, to tell whether a sheet holds a table
_NEVER_SHOWN = re.compile(r'("[^"]*"|\\.)|[_*].|\[[^\]]*\]')  # padding, fills, colours and locales
_LITERAL = re.compile(r'"[^"]*"|\\.')
_ONE_IN_FORMAT = re.compile(r"[~≈]? ?([1-9]\d* ?(?:/|:|из|in|к|to)) ?[#0?]", re.IGNORECASE)
_FRACTION_FORMAT = re.compile(r"[#0?] ?/ ?[#?\d]")
_FORMULA_TAG = re.compile(rb"<(\w+:)?f[ >]")

Rows = Iterator[tuple[int, Any]]
Formulas = dict[tuple[int, int], str]


def read_workbook(data: bytes, wanted: str | None) -> Sheet:
    """The named sheet, or else the first visible one that has numbers."""
    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > LARGEST_UNPACKED:
            message = _("Unpacked, the workbook is larger than the limit of %s MB. Copy the table to a new file.")
            raise refusal(message % (LARGEST_UNPACKED // 2**20), Code.OVER_LIMIT)
        with warnings.catch_warnings(action="ignore"):  # of formatting that the library doesn't know
            return _read(data, wanted)
    except ValidationError:
        raise
    except Exception as error:  # a damaged workbook can fail anywhere in the library, with any type of error
        raise refusal(_("The file is damaged, or is not an .xlsx workbook.")) from error


def _read(data: bytes, wanted: str | None) -> Sheet:
    sheets = _visible_sheets(data, results=True)
    if wanted and wanted not in sheets:
        raise fault(_("The workbook has no sheet %(text)s."), wanted, Code.UNKNOWN_NAME)
    names = list(sheets)
    tables = [wanted] if wanted else [name for name in names[:MOST_SHEETS_SEEN] if _holds_a_table(sheets[name])]
    name, *rivals = tables or names[:1]
    rows = dict(_within_limit(sheets[name]))
    formulas = _uncalculated(data, name, rows)
    return Sheet(_lines(iter(rows.items()), formulas), "", True, name, tuple(names), tuple(rivals), frozenset(formulas))


def _visible_sheets(data: bytes, results: bool) -> dict[str, Any]:
    import openpyxl  # slow to import, and seldom needed

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
    return {tidy_name(sheet.title): sheet for sheet in book.worksheets if sheet.sheet_state == "visible"}


def _within_limit(sheet: Any) -> Rows:
    sheet.reset_dimensions()  # some programs write wrong ones
    seen = 0
    for number, cells in enumerate(sheet.iter_rows(), 1):
        if (seen := seen + len(cells) + 1) > MOST_CELLS_SEEN:
            raise too_large()
        if cells:
            yield number, cells


def _lines(rows: Rows, formulas: Formulas) -> list[Line]:
    return kept_lines(
        (number, [formulas.get((number, column)) or _cell_text(cell) for column, cell in enumerate(cells)])
        for number, cells in rows
    )


def _holds_a_table(sheet: Any) -> bool:
    lines = _lines(islice(_within_limit(sheet), GLIMPSE), {})
    return sum(line.is_like_an_item for line in lines) > len(lines) / 3


def _uncalculated(data: bytes, name: str, rows: dict[int, Any]) -> Formulas:
    """A script that writes a formula saves either no result with it, or a zero and a request to recalculate."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    markup = b"".join(archive.read(part) for part in archive.namelist() if part.endswith(".xml"))
    if not _FORMULA_TAG.search(markup):
        return {}
    stand_ins = (None, 0) if b'fullCalcOnLoad="1"' in markup else (None,)
    suspects = {
        (number, column)
        for number, cells in rows.items()
        for column, cell in enumerate(cells)
        if hasattr(cell, "coordinate") and cell.data_type == "n" and cell.value in stand_ins
    }
    formulas = _formulas(_visible_sheets(data, results=False)[name]) if suspects else {}
    has_results = not formulas.keys() <= suspects
    return {
        (number, column): formula
        for (number, column), formula in formulas.items()
        if (number, column) in suspects and not (has_results and rows[number][column].value == 0)
    }


def _formulas(sheet: Any) -> Formulas:
    return {
        (number, column): getattr(cell.value, "text", cell.value) or "="
        for number, cells in _within_limit(sheet)
        for column, cell in enumerate(cells)
        if cell.data_type == "f"
    }


def _cell_text(cell: Any) -> str:
    if type(cell.value) not in (int, float):
        return "" if cell.value is None else str(cell.value)
    number = Decimal(f"{cell.value:.15g}")
    style = _NEVER_SHOWN.sub(r"\1", cell.number_format or "")
    codes, shown = _LITERAL.sub("", style), re.sub(r'["\\]', "", style)
    if one_in := _ONE_IN_FORMAT.match(shown):
        return f"{one_in[1]} {beyond_doubt(f'{number:f}')}"
    if "%" in shown:
        return f"{number.scaleb(2) if '%' in codes else number:f}%"
    if _FRACTION_FORMAT.search(codes) and 0 < number <= 1:
        fraction = Fraction(cell.value).limit_denominator(10**12)
        return f"{fraction.numerator}/{fraction.denominator}"
    return beyond_doubt(f"{number:f}")
