"""Workbooks that are small as files and costly to read. They are written by hand, since no library would."""

import io
import struct
import zipfile
from collections.abc import Iterable

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
SHEET = "xl/worksheets/sheet1.xml"


def text_cell(text: str) -> str:
    return f'<c t="inlineStr"><is><t>{text}</t></is></c>'


def number_cell(number: object, style: int = 0) -> str:
    return f'<c s="{style}"><v>{number}</v></c>' if style else f"<c><v>{number}</v></c>"


def rows_of(cells: Iterable[str]) -> str:
    return "".join(f"<row>{each}</row>" for each in cells)


TWO_ITEMS = rows_of([text_cell("Меч") + number_cell(1), text_cell("Щит") + number_cell(3)])


def _relations(targets: dict[str, str]) -> str:
    each = (f'<Relationship Id="{kind}" Type="{_OFFICE}/{kind}" Target="{part}"/>' for kind, part in targets.items())
    return f'<Relationships xmlns="{_PACKAGE}/relationships">{"".join(each)}</Relationships>'


def parts(rows: str = TWO_ITEMS, strings: str = "", styles: str = "", sheets: int = 1) -> dict[str, str]:
    """All the sheets are one and the same part."""
    types = {"workbook": "sheet.main", "sharedStrings": "sharedStrings"}
    listed = (f'<Override PartName="/xl/{part}.xml" ContentType="{_TYPE}.{kind}+xml"/>' for part, kind in types.items())
    tabs = (f'<sheet name="Лист{number}" sheetId="{number}" r:id="worksheet"/>' for number in range(1, sheets + 1))
    return {
        "[Content_Types].xml": f'<Types xmlns="{_PACKAGE}/content-types">{"".join(listed)}</Types>',
        "_rels/.rels": _relations({"officeDocument": "xl/workbook.xml"}),
        "xl/workbook.xml": f'<workbook {MAIN} xmlns:r="{_OFFICE}"><sheets>{"".join(tabs)}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": _relations(
            {"worksheet": f"/{SHEET}", "sharedStrings": "sharedStrings.xml", "styles": "styles.xml"}
        ),
        "xl/sharedStrings.xml": f"<sst {MAIN}>{strings}</sst>",
        "xl/styles.xml": f"<styleSheet {MAIN}>{styles}</styleSheet>",
        SHEET: f"<worksheet {MAIN}><sheetData>{rows}</sheetData></worksheet>",
    }


def packed(contents: dict[str, str], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return data.getvalue()


def understated(megabytes: int, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """Its sheet says that it unpacks to 1,000 bytes."""
    data, contents = io.BytesIO(), parts()
    with zipfile.ZipFile(data, "w", method) as archive:
        sheet = contents.pop(SHEET)
        for name, content in contents.items():
            archive.writestr(name, content)
        with archive.open(SHEET, "w") as part:
            part.write(sheet.encode())
            for _ in range(megabytes):
                part.write(b" " * 2**20)
    struct.pack_into("<I", data.getbuffer(), data.getvalue().rindex(b"PK\1\2") + 24, 1000)
    return data.getvalue()


def one_shared_string(cells: int, length: int, columns: int = 2) -> bytes:
    rows = rows_of(['<c t="s"><v>0</v></c>' * columns] * (cells // columns))
    return packed(parts(rows, strings=f"<si><t>{'a ' * (length // 2)}</t></si>"))


def many_styles(count: int) -> bytes:
    styles = "".join(f'<xf numFmtId="0" xfId="{number}"/>' for number in range(count))
    return packed(parts(styles=f"<cellXfs>{styles}</cellXfs>"))


def many_formats(count: int) -> bytes:
    formats = "".join(f'<numFmt numFmtId="{200 + each}" formatCode="{each}{"[" * 250}"/>' for each in range(count))
    styles = "".join(f'<xf numFmtId="{200 + each}"/>' for each in range(count))
    rows = rows_of("".join(number_cell(1, first + each) for each in range(10)) for first in range(0, count, 10))
    return packed(parts(rows, styles=f"<numFmts>{formats}</numFmts><cellXfs>{styles}</cellXfs>"))


def grid(rows: int, columns: int, sheets: int = 1) -> bytes:
    """A name, a weight, and other numbers to the last column."""
    header = text_cell("Предмет") + text_cell("Вес") + "".join(text_cell(f"x{each}") for each in range(2, columns))
    body = (
        text_cell(f"Меч {row}") + "".join(number_cell(row * columns + each) for each in range(1, columns))
        for row in range(rows)
    )
    return packed(parts(rows_of([header, *body]), sheets=sheets))


def blank_cells(count: int, sheets: int = 1) -> bytes:
    return packed(parts(TWO_ITEMS + rows_of(["<c/>" * 10_000] * (count // 10_000)), sheets=sheets))


def far_corner(rows: int) -> bytes:
    """Blank cells in the last column, down to the last row."""
    last = range(2**20 - rows + 1, 2**20 + 1)
    return packed(parts(TWO_ITEMS + "".join(f'<row r="{row}"><c r="XFD{row}"/></row>' for row in last)))


def one_tag(attributes: int) -> bytes:
    listed = " ".join(f'a{number:x}=""' for number in range(attributes))
    return packed(parts(f"{TWO_ITEMS}<row {listed}/>"))


def nested(depth: int) -> bytes:
    return packed(parts(TWO_ITEMS + "<a>" * depth + "</a>" * depth))


def many_parts(count: int) -> bytes:
    return packed(parts() | {f"{number:x}": "" for number in range(count)})
