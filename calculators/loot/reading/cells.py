"""Text and workbooks as lines of cells."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.loot.table import MAX_ROWS
from calculators.web.fields.options import tidy_name
from calculators.web.reading import fault, refusal
from calculators.web.uploads import decode

SEPARATORS = "\t;|,"
MOST_LINES = MAX_ROWS + 50  # titles, a header and totals come on top of the rows
MOST_COLUMNS = 100
LARGEST_UNPACKED = 4 * 2**20
MOST_CELLS = 1_200_000  # looked at in a workbook, blank ones included
_NUMBER = r"[-+−]?[\d.,][\d.,'’ ]*(?:[eE][-+]\d+)?"
VALUE = re.compile(rf"(?=.*\d)(?:% ?{_NUMBER}|{_NUMBER}(?: ?%| ?(?:/|:|из|in|к|to) ?{_NUMBER})?)", re.IGNORECASE)
_MARKDOWN_LINE = re.compile(r"^((?=.*\|)(?=.*---)[-|: ]+|```\w*)$", re.MULTILINE)
_NAME_THEN_VALUE = re.compile(r"(.*?[^\s\d:=–—-])(?:\s*[:=]\s*|\s+[-–—]\s+|\s+)(\d[\d.,/]* ?%?)")


@dataclass(frozen=True)
class Line:
    number: int
    cells: list[str]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def has_value(self) -> bool:
        return any(map(is_value, self.cells))


@dataclass(frozen=True)
class Sheet:
    lines: list[Line]  # none of them blank
    separator: str = ""  # empty for a workbook, whose numbers need no guessing
    is_file: bool = False
    name: str = ""
    others: tuple[str, ...] = ()  # the names of a workbook's sheets


def is_value(cell: str) -> bool:
    return len(cell) <= 60 and VALUE.fullmatch(cell) is not None


def too_many_rows() -> ValidationError:
    return refusal(_("The table has more than %s rows, which is the limit.") % MAX_ROWS)


def read_file(data: bytes, sheet: str | None) -> Sheet:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise refusal(_("This is an old .xls file, or one with a password. Save it as a plain .xlsx or CSV."))
    return _read_workbook(data, sheet) if data.startswith(b"PK\3\4") else read_text(decode(data), is_file=True)


def read_text(text: str, is_file: bool = False) -> Sheet:
    text = re.sub(r"\r\n?", "\n", text.replace("\0", ""))
    declared = re.match(r'"?sep=(.)"?[;,\t]*\n', text, re.IGNORECASE)
    text = "\n" + text[declared.end() :] if declared else text
    text = _MARKDOWN_LINE.sub("", text)
    sample = text.lstrip("\n")[:6000]
    separator = (
        declared[1]
        if declared and declared[1] in SEPARATORS
        else max([*SEPARATORS, " "], key=lambda each: _fit(sample, each))
    )
    return Sheet(_kept(_split(text, separator)), separator, is_file)


def _fit(sample: str, separator: str) -> int:
    return sum(
        (len(cells) > 1) * (1 + any(is_value(tidy_name(cell)) for cell in cells[:MOST_COLUMNS]))
        for _, cells in _split(sample, separator)
    )


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    if separator == " ":  # columns lined up with spaces, or «name: value»
        for number, line in enumerate(text.split("\n"), 1):
            cells = re.split(r" {2,}", line.strip())
            match = len(cells) == 1 and len(line) < 300 and _NAME_THEN_VALUE.fullmatch(cells[0])
            yield number, list(match.groups()) if match else cells
        return
    try:
        yield from enumerate(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), 1)
    except csv.Error as error:
        raise refusal(_("A cell is far too long. Is a quotation mark left open?")) from error


def _kept(lines: Iterable[tuple[int, list[str]]]) -> list[Line]:
    kept = []
    for number, cells in lines:
        if "".join(cells[MOST_COLUMNS:]).strip():
            raise refusal(_("The table has more than %s columns, which is the limit.") % MOST_COLUMNS)
        if any(cells) and any(cells := [tidy_name(cell[:1000]) for cell in cells[:MOST_COLUMNS]]):
            kept.append(Line(number, cells))
        if len(kept) > MOST_LINES:
            raise too_many_rows()
    return kept


def _read_workbook(data: bytes, wanted: str | None) -> Sheet:
    """The named sheet, or else the first visible one that has numbers."""
    import openpyxl  # slow to import, and seldom needed

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > LARGEST_UNPACKED:
            message = _("Unpacked, the workbook is larger than the limit of %s MB. Copy the table to a new file.")
            raise refusal(message % (LARGEST_UNPACKED // 2**20))
        with warnings.catch_warnings(action="ignore"):  # of formatting that the library doesn't know
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            sheets = {tidy_name(sheet.title): sheet for sheet in book.worksheets if sheet.sheet_state == "visible"}
            if wanted and wanted not in sheets:
                raise fault(_("The workbook has no sheet %(text)s."), wanted)
            for name in [wanted] if wanted else list(sheets)[:10]:
                lines = _kept(_sheet_lines(sheets[name]))
                if sum(line.has_value and len(line.filled) > 1 for line in lines) > len(lines) / 3:
                    break
            return Sheet(lines, "", True, name, tuple(sheets))
    except ValidationError:
        raise
    except Exception as error:  # a damaged workbook can fail anywhere in the library, with any type of error
        raise refusal(_("The file is damaged, or is not an .xlsx workbook.")) from error


def _sheet_lines(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # some programs write wrong ones
    seen = 0
    for number, cells in enumerate(sheet.iter_rows(), 1):
        if (seen := seen + len(cells) + 1) > MOST_CELLS:
            raise too_many_rows()
        if cells:
            yield number, [_cell_text(cell) for cell in cells]


def _cell_text(cell: Any) -> str:
    if type(cell.value) not in (int, float):
        return "" if cell.value is None else str(cell.value)
    is_percent = "%" in re.sub(r'"[^"]*"|\\.', "", cell.number_format or "")
    number = Decimal(f"{cell.value:.15g}").scaleb(2 * is_percent)
    return f"{number:f}" + "%" * (is_percent or "%" in (cell.number_format or ""))
