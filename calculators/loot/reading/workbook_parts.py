"""What a table needs from each part of an xlsx workbook: the sheets' names, strings, number formats and cells."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from django.utils.translation import gettext as _
from openpyxl.utils.cell import column_index_from_string
from openpyxl.utils.datetime import from_ISO8601

from calculators.loot.reading.archive import Archive, Attributes, Visitor
from calculators.loot.reading.cells import (
    LONGEST_CELL,
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_LINES,
    over_limit,
    too_large,
    too_wide,
)
from calculators.loot.reading.number_formats import NumberFormat
from calculators.web.fields.options import tidy_name

MOST_SHEETS = 1000
MOST_FORMATS = 1000  # in use; Excel allows a workbook about 250
LONGEST_SHEET_NAME = 100  # Excel allows 31
_TRUE = ("1", "true")

Cells = list[str]
Place = tuple[int, int]  # a row from 1, and a column from 0


class Contents(Visitor):
    """The workbook's own part."""

    def __init__(self) -> None:
        super().__init__()
        self.visible: list[tuple[str, str]] = []  # each sheet's name, and the id of its relation
        self.settings: Attributes = {}
        self.opening |= {"sheet": self._sheet, "workbookPr": self._settings, "calcPr": self._settings}

    def is_set(self, flag: str) -> bool:
        return self.settings.get(flag) in _TRUE

    def _settings(self, tag: Attributes) -> None:
        self.settings |= {flag: tag[flag] for flag in ("date1904", "fullCalcOnLoad") if flag in tag}

    def _sheet(self, tag: Attributes) -> None:
        relation = next((value for name, value in tag.items() if name.endswith(":id")), None)
        if relation and tag.get("state", "visible") == "visible":
            self.visible.append((tidy_name(tag["name"][:LONGEST_SHEET_NAME]), relation))
        if len(self.visible) > MOST_SHEETS:
            raise over_limit(_("The workbook has more than %s sheets, which is the limit."), MOST_SHEETS)


class _WithStrings(Visitor):
    """A string is made of runs of text, which a phonetic guide may follow."""

    def __init__(self) -> None:
        super().__init__()
        self._runs: list[str] = []
        self.opening |= {"t": self._start_text}
        self.closing |= {"t": self._end_run, "rPh": self._drop_run}

    def _start_text(self, tag: Attributes) -> None:
        self.text.clear()

    def _end_run(self) -> None:
        self._runs.append("".join(self.text))

    def _drop_run(self) -> None:
        del self._runs[-1:]

    def _take_string(self) -> str:
        string, self._runs = "".join(self._runs)[:LONGEST_CELL], []
        return string


class Strings(_WithStrings):
    def __init__(self) -> None:
        super().__init__()
        self.shared: list[str] = []
        self.closing["si"] = lambda: self.shared.append(self._take_string().replace("x005F_", ""))


class Styles(Visitor):
    def __init__(self, counts_from_1904: bool) -> None:
        super().__init__()
        self._counts_from_1904 = counts_from_1904
        self._codes: dict[int, str] = {}
        self._numbers: list[int] = []  # of each style's format
        self._formats: dict[int, NumberFormat] = {}
        self._listen_inside("numFmts", "numFmt", self._code)
        self._listen_inside("cellXfs", "xf", self._style)

    def format_of(self, style: int) -> NumberFormat:
        number = self._numbers[style] if style < len(self._numbers) else 0
        if number not in self._formats:
            if len(self._formats) >= MOST_FORMATS:
                raise over_limit(_("The workbook has more than %s number formats, which is the limit."), MOST_FORMATS)
            self._formats[number] = NumberFormat.of(number, self._codes.get(number), self._counts_from_1904)
        return self._formats[number]

    def _listen_inside(self, outer: str, inner: str, handle: Callable[[Attributes], None]) -> None:
        """Tags of the same name elsewhere belong to named and conditional styles."""
        self.opening[outer] = lambda _tag: self.opening.update({inner: handle})
        self.closing[outer] = partial(self.opening.pop, inner, None)

    def _code(self, tag: Attributes) -> None:
        self._codes[int(tag["numFmtId"])] = tag.get("formatCode", "")

    def _style(self, tag: Attributes) -> None:
        self._numbers.append(int(tag.get("numFmtId", 0)))


class Worksheet(_WithStrings):
    """Is read only as far as its rows are asked for, and only once."""

    def __init__(self, archive: Archive, part: str, strings: list[str], styles: Styles) -> None:
        super().__init__()
        self.without_result: dict[Place, str] = {}  # formulas
        self.with_zero: dict[Place, str] = {}
        self.has_results = False
        self._strings, self._styles = strings, styles
        self._steps = archive.steps(part, self)
        self._rows: list[tuple[int, Cells]] = []
        self._shared_formulas: dict[str, str] = {}
        self._row, self._column, self._kept = 0, 0, 0
        self._filled: dict[int, str] = {}
        self._cell: Attributes = {}
        self._value, self._formula, self._formula_id = "", "", ""
        self.opening |= {"row": self._start_row, "c": self._start_cell, "v": self._start_text, "f": self._start_formula}
        self.closing |= {"row": self._end_row, "c": self._end_cell, "v": self._end_value, "f": self._end_formula}

    def rows(self) -> Iterator[tuple[int, Cells]]:
        """Those that hold anything, with their numbers."""
        given = 0
        for _step in chain([None], self._steps):
            fresh, given = self._rows[given:], len(self._rows)
            yield from fresh

    def close(self) -> None:
        super().close()
        self._steps = iter(())

    def _start_row(self, tag: Attributes) -> None:
        self._row = int(float(tag["r"])) if "r" in tag else self._row + 1
        self._column, self._filled = 0, {}

    def _end_row(self) -> None:
        if self._filled:
            self._kept += len(self._filled)
            if len(self._rows) > MOST_LINES or self._kept > MOST_CELLS:
                raise too_large()
            cells = [""] * min(max(self._column, *self._filled), MOST_COLUMNS)
            for column, text in self._filled.items():
                cells[column - 1] = text
            self._rows.append((self._row, cells))
            self._filled = {}

    def _start_cell(self, tag: Attributes) -> None:
        self._cell, self._value, self._formula = tag, "", ""
        self._column = column_index_from_string(tag["r"].rstrip("0123456789")) if "r" in tag else self._column + 1

    def _end_value(self) -> None:
        self._value = "".join(self.text)

    def _start_formula(self, tag: Attributes) -> None:
        self._formula_id = tag.get("si", "")
        self.text.clear()

    def _end_formula(self) -> None:
        """Cells that share a formula are all shown with the first one's."""
        formula = f"={''.join(self.text)}"[:LONGEST_CELL]
        self._formula = self._shared_formulas.setdefault(self._formula_id, formula) if self._formula_id else formula

    def _end_cell(self) -> None:
        text = self._cell_text() if self._value or self._runs else ""
        if self._column > MOST_COLUMNS:
            if text.strip():
                raise too_wide()
        elif text.strip() or (self._formula and self._cell.get("t", "n") == "n"):
            self._filled[self._column] = text
        if self._formula:
            self._sort_formula()

    def _cell_text(self) -> str:
        kind, value = self._cell.get("t", "n"), self._value
        if kind == "n":
            return self._styles.format_of(int(self._cell.get("s") or 0)).show(value)
        if kind == "s":
            return self._strings[int(value)]
        if kind == "inlineStr":
            return self._take_string()
        if kind == "d":
            return str(from_ISO8601(value))
        return str(bool(int(value))) if kind == "b" else value[:LONGEST_CELL]

    def _sort_formula(self) -> None:
        if self._cell.get("t", "n") != "n" or (self._value and float(self._value)):
            self.has_results = True
        elif self._column <= MOST_COLUMNS:
            (self.with_zero if self._value else self.without_result)[self._row, self._column - 1] = self._formula
