"""An xlsx workbook as lines of cells, each meaning what the spreadsheet shows."""

from contextlib import ExitStack
from itertools import islice

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.loot.reading.archive import Archive, Relation, Visitor
from calculators.loot.reading.cells import Line, Sheet, kept_lines
from calculators.loot.reading.workbook_parts import Contents, Place, Strings, Styles, Worksheet
from calculators.web.text.codes import Code
from calculators.web.text.reading import fault, refusal

MOST_SHEETS_SEEN = 10
GLIMPSE = 60  # rows, to tell whether a sheet holds a table

Formulas = dict[Place, str]


def read_workbook(data: bytes, wanted: str | None) -> Sheet:
    """The named sheet, or else the first visible one that has numbers."""
    try:
        with ExitStack() as visitors:
            return _read(_Book(Archive(data), visitors), wanted)
    except ValidationError:
        raise
    except Exception as error:  # a damaged workbook can fail in the zip, the XML or any value, with any type of error
        raise refusal(_("The file is damaged, or is not an .xlsx workbook.")) from error


class _Book:
    def __init__(self, archive: Archive, visitors: ExitStack) -> None:
        self._archive, self._visitors = archive, visitors
        main = _part_of_kind(archive.relations(""), "officeDocument") or "xl/workbook.xml"
        related, contents = archive.relations(main), Contents()
        self._visit(main, contents)
        self.recalculates = contents.is_set("fullCalcOnLoad")
        self._strings, self._styles = Strings(), Styles(contents.is_set("date1904"))
        self._visit(_part_of_kind(related, "sharedStrings") or "xl/sharedStrings.xml", self._strings)
        self._visit(_part_of_kind(related, "styles") or "xl/styles.xml", self._styles)
        sheets = ((name, related[relation]) for name, relation in contents.visible)
        self.parts = {name: part for name, (kind, part) in sheets if kind != "chartsheet" and archive.has(part)}
        self._opened: dict[str, Worksheet] = {}

    def sheet(self, name: str) -> Worksheet:
        if (part := self.parts[name]) not in self._opened:
            self._opened[part] = Worksheet(self._archive, part, self._strings.shared, self._styles)
            self._visitors.callback(self._opened[part].close)
        return self._opened[part]

    def _visit(self, part: str, visitor: Visitor) -> None:
        self._visitors.callback(visitor.close)
        if self._archive.has(part):
            self._archive.visit(part, visitor)


def _part_of_kind(relations: dict[str, Relation], kind: str) -> str | None:
    return next((each.part for each in relations.values() if each.kind == kind), None)


def _read(book: _Book, wanted: str | None) -> Sheet:
    names = list(book.parts)
    if wanted and wanted not in names:
        raise fault(_("The workbook has no sheet %(text)s."), wanted, Code.UNKNOWN_NAME)
    tables = [wanted] if wanted else [name for name in names[:MOST_SHEETS_SEEN] if _holds_a_table(book.sheet(name))]
    name, *rivals = tables or names[:1]
    lines, formulas = _lines(book.sheet(name), book.recalculates)
    return Sheet(lines, "", True, name, tuple(names), tuple(rivals), frozenset(formulas))


def _holds_a_table(sheet: Worksheet) -> bool:
    lines = kept_lines(islice(sheet.rows(), GLIMPSE))
    return sum(line.is_like_an_item for line in lines) > len(lines) / 3


def _lines(sheet: Worksheet, recalculates: bool) -> tuple[list[Line], Formulas]:
    """A script that writes a formula saves either no result with it, or a zero and a request to recalculate."""
    lines = kept_lines(sheet.rows())
    formulas = sheet.without_result | (sheet.with_zero if recalculates and not sheet.has_results else {})
    if formulas:
        lines = kept_lines(
            (number, [formulas.get((number, column), text) for column, text in enumerate(cells)])
            for number, cells in sheet.rows()
        )
    return lines, formulas
