from typing import Any, cast

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from calculators.engine.loot import table as engine
from calculators.engine.loot.table import Mode, Row
from calculators.loot.fields import TableField, chance
from calculators.loot.reading import cells, columns, values
from calculators.loot.writing import as_text
from calculators.web.fields import ChoiceField, CountField
from calculators.web.fields.files import FileField
from calculators.web.fields.options import OptionField, TicksField
from calculators.web.formats import ratio
from calculators.web.forms import CalculatorForm
from calculators.web.reading import fault, quoted, refusal

MODES = {
    "": _("Tell from the table"),
    Mode.WEIGHTS: _("Weights: shares of the sum"),
    Mode.CHANCES: _("Chances on one roll"),
    Mode.INDEPENDENT: _("Chances, each on its own roll"),
}
SOURCE_FIELDS = ("file", "sheet", "name_column", "value_column")
FOUND = _("Find it")


class TableForm(CalculatorForm):
    method = "post"
    has_stand_in = ("table",)

    table = TableField(_("Loot table"), optional=True)
    file = FileField(
        _("Open or drop a file"), "table", ".csv,.tsv,.txt,.xlsx", _("CSV, TSV or xlsx, up to 1 MB and 500 rows")
    )
    sheet = OptionField(_("Sheet"), FOUND)
    name_column = OptionField(_("Column of names"), FOUND)
    value_column = OptionField(_("Column of values"), FOUND)
    mode = ChoiceField(_("What the values are"), MODES, dropdown=True, optional=True)
    item = OptionField(_("Item to follow"), _("The rarest"))
    tries = CountField(_("Number of tries"), 1, default=str(engine.USUAL_TRIES), symbol="n")
    pity = CountField(_("Hard pity, on try"), 1, optional=True, symbol="N")
    target = chance(
        _("Share of players who should have it"),
        optional=True,
        symbol="s",
        hint=_("By that try. We will find the weight or pity that does it."),
    )
    collect = TicksField(_("Items to collect"), _("all, if none is ticked"))

    rows: list[Row]
    read_as: Mode
    left_out: list[cells.Line]

    def clean(self) -> dict[str, Any]:
        """The table is read even beside other faults, so that the grid and the lists stay in step with it."""
        inputs = self.cleaned_data
        source = "file" if inputs.get("file") else "table"
        try:
            if "table" in inputs:
                self._read(inputs, source)
        except columns.UnclearColumnsError as error:
            self.add_error(error.field, error)
        except ValidationError as error:
            if not self.has_error("file"):
                self.add_error(source, error)
        for name in SOURCE_FIELDS:  # a link holds the table as read, so it needs none of these
            inputs.pop(name, None)
        return super().clean()

    def _read(self, inputs: dict[str, Any], source: str) -> None:
        upload = inputs.get("file")
        sheet = cells.read_file(upload.data, inputs.get("sheet")) if upload else cells.read_text(inputs["table"] or "")
        layout = columns.lay_out(sheet, bool(inputs.get("value_column")))
        has_columns = bool(upload or layout.header or layout.width > 2)
        self._offer("sheet", [(name, name) for name in sheet.others if len(sheet.others) > 1])
        for field in "name_column", "value_column":
            self._offer(field, [(str(column + 1), layout.label(column)) for column in layout.used if has_columns])

        name, value = (self._chosen_column(field, layout) for field in ("name_column", "value_column"))
        value = columns.find_value_column(layout, name) if value is None else value
        name = columns.find_name_column(layout, value) if name is None else name
        if name == value:
            raise columns.UnclearColumnsError(str(_("Names and values need different columns.")), "value_column")
        lines, self.left_out = values.item_lines(sheet, layout, name, value)
        if not upload:
            sign = "%" * layout.is_percent(value)
            self._show(
                [[line[name], line[value].removesuffix(sign) + sign, line.number] for line in lines], has_columns
            )
        entries = inputs["table"] = values.read_entries(sheet, layout, lines, name, value)

        mode = inputs.get("mode") or layout.mode_named(value)
        self.read_as = mode or values.infer_mode(entries, layout.is_chance(value))
        self.rows = values.to_rows(entries, self.read_as)
        if engine_fault := self._fault_in(self.rows):
            raise engine_fault
        if upload:
            self._show([[entry.name, entry.text, row] for row, entry in enumerate(entries, 1)], True)
            self.fill("table", as_text(entries))
        if mode and not inputs.get("mode") and mode != self._plain_mode(entries):
            inputs["mode"] = mode
            self.fill("mode", str(mode))
        self.remark(source, self._remark(sheet, layout, name, value, has_columns))
        names = list(dict.fromkeys(row.name for row in self.rows))
        self._offer("item", [(each, each) for each in names])
        self._offer(
            "collect",
            [(each, each) for each in dict.fromkeys(row.name for row in self.rows if row.value and not row.is_nothing)],
        )

    def _plain_mode(self, entries: tuple[values.Entry, ...]) -> Mode | None:
        try:
            return values.infer_mode(entries, False)
        except ValidationError:
            return None

    def _chosen_column(self, field: str, layout: columns.Layout) -> int | None:
        if not (text := self.cleaned_data.get(field)):
            return None
        if text not in [str(column + 1) for column in layout.used]:
            raise columns.UnclearColumnsError(_("The table has no column %s.") % quoted(text), field)
        return int(text) - 1

    def _offer(self, name: str, options: list[tuple[str, str]]) -> None:
        cast(OptionField, self.fields[name]).options = options

    def _show(self, rows: list[list[Any]], has_columns: bool) -> None:
        cast(TableField, self.fields["table"]).found = {"rows": rows, "columns": has_columns}

    def _remark(self, sheet: cells.Sheet, layout: columns.Layout, name: int, value: int, has_columns: bool) -> str:
        remarks = [_("Sheet %s.") % quoted(sheet.name)] * (len(sheet.others) > 1)
        if has_columns:
            taken = {"names": quoted(layout.label(name)), "values": quoted(layout.label(value))}
            remarks.append(_("Names are from column %(names)s, values from %(values)s.") % taken)
        if self.left_out:
            listed = ", ".join(f"{line.number} {quoted(line.filled[0])}" for line in self.left_out[:5])
            remarks.append(
                _("Left out as titles, totals or notes, rows: %s.") % (listed + ", …" * (len(self.left_out) > 5))
            )
        return " ".join(remarks)

    def _fault_in(self, rows: list[Row]) -> ValidationError | None:
        try:
            engine.item_chances(rows, self.read_as)
        except engine.AllZeroError:
            return refusal(str(_("Every value is zero, so nothing can drop.")))
        except engine.ChancesExceedError as error:
            message = _(
                "The chances add up to %s, and one roll has only 100%%. If several items can drop at once, give each "
                "its own roll."
            )
            return refusal(message % ratio(error.total, 4))
        except engine.TooRareError as error:
            return fault(str(_("%(text)s is too rare to work out: the limit is 1 in 5·10¹⁴.")), error.name)
        return None

    def check(self, inputs: dict[str, Any]) -> None:
        for field, names in ("item", [inputs["item"]]), ("collect", inputs["collect"]):
            if unknown := [name for name in names if name and name not in cast(OptionField, self.fields[field]).values]:
                self.refuse(field, _("The table has no item %s.") % quoted(unknown[0]))
