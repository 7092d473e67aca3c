import csv
import io
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.loot.table import MAX_ROWS, Row
from calculators.web.fields import Field
from calculators.web.fields.repeated import at_row
from calculators.web.reading import fault, read_number, write_number


def _cells(text: str) -> list[list[str]]:
    try:
        return list(csv.reader(io.StringIO(text, newline=None), delimiter="\t" if "\t" in text else ";"))
    except csv.Error:
        return [[text]]


class TableField(Field):
    template_name = "loot/table_field.html"
    longest = 100_000

    def parse(self, text: str) -> tuple[Row, ...]:
        rows = []
        for place, cells in enumerate(_cells(text)):
            try:
                rows += [self._row(cells)] if "".join(cells).strip() else []
            except ValidationError as error:
                message = _("Row %(row)s. %(fault)s") % {"row": place + 1, "fault": error.messages[0]}
                raise at_row(ValidationError(message, code="invalid"), place) from error
        if len(rows) > MAX_ROWS:
            message = _("There are %(count)s rows here, and the limit is %(most)s.")
            raise ValidationError(message % {"count": len(rows), "most": MAX_ROWS}, code="invalid")
        return tuple(rows)

    def _row(self, cells: list[str]) -> Row:
        if len(cells) != 2 or not all(cell.strip() for cell in cells):
            raise fault(_("%(text)s: a row needs a name and a weight."), ";".join(cells))
        if (weight := read_number(cells[1])) < 0:
            raise fault(_("%(text)s: the value can't be less than %(limit)s."), cells[1], limit=0)
        return Row(" ".join(cells[0].split()), weight)

    def write(self, value: tuple[Row, ...]) -> str:
        text = io.StringIO()
        csv.writer(text, delimiter=";", lineterminator="\n").writerows(
            (row.name, write_number(row.value)) for row in value
        )
        return text.getvalue().rstrip("\n")

    def script_data(self, value: Any, text: str) -> dict[str, Any]:
        return {"rows": [[*cells, "", ""][:2] for cells in _cells(text)[: 2 * MAX_ROWS]]}
