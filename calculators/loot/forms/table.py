from dataclasses import fields
from typing import Any, cast

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from calculators.engine.loot.table import USUAL_TRIES, Mode
from calculators.loot.fields import SettingField, TableField, chance
from calculators.loot.reading.cells import read_text
from calculators.loot.reading.files import read_file
from calculators.loot.reading.lines import listed
from calculators.loot.reading.rows import infer_mode
from calculators.loot.reading.settings import Marks, OddRows, Rolls, Scale, Settings
from calculators.loot.reading.table import Reading, read_table
from calculators.loot.writing import as_cells, as_text
from calculators.web.core.forms import CalculatorForm
from calculators.web.fields import ChoiceField, CountField, optional
from calculators.web.fields.files import FileField
from calculators.web.fields.options import FieldWithOptions, OptionField, TicksField
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Inputs
from calculators.web.text.reading import quoted

AS_IT_SHOWS = _("Tell from the table")
MODES = {
    "": AS_IT_SHOWS,
    Mode.WEIGHTS: _("Weights: shares of the sum"),
    Mode.CHANCES: _("Chances on one roll"),
    Mode.INDEPENDENT: _("Chances, each on its own roll"),
}
SCALES = {
    "": AS_IT_SHOWS,
    Scale.PERCENT: _("Percentages"),
    Scale.UNIT: _("Chances from 0 to 1"),
    Scale.ONE_IN: _("The N of “1 in N”"),
}
MARKS = {"": AS_IT_SHOWS, Marks.THOUSANDS: _("Thousands"), Marks.DECIMAL: _("Decimals")}
ODD_ROWS = {
    "": AS_IT_SHOWS,
    OddRows.KEEP: _("Every row with a number is an item"),
    OddRows.SKIP: _("Leave out the rows with no number"),
}
ROLLS = {"": AS_IT_SHOWS, Rolls.ONCE: _("The chance of at least one drop"), Rolls.SUM: _("Add the chances up")}
# A link holds the table as it was read, so it needs none of these.
SOURCE_FIELDS = ("sheet", "name_column", "value_column", "part", "scale", "marks", "odd_rows", "rolls")
FOUND = _("Find it")
COLUMN = _("Its number, from 1.")


class TableForm(CalculatorForm):
    method = "post"
    has_stand_in = ("table",)

    table = TableField(_("Loot table"), optional=True)
    file = FileField(
        _("Open or drop a file"), "table", ".csv,.tsv,.txt,.xlsx", _("CSV, TSV or xlsx, up to 1 MB and 500 rows")
    )
    sheet = OptionField(_("Sheet"), FOUND, _("Its name in the workbook."))
    name_column = OptionField(_("Column of names"), FOUND, COLUMN)
    value_column = OptionField(_("Column of values"), FOUND, COLUMN)
    part = OptionField(_("Which table"), _("Not chosen"), _("One of those that a question offers."))
    scale = SettingField(_("Plain numbers are"), SCALES)
    marks = SettingField(_("Numbers such as 1,500 are"), MARKS)
    odd_rows = SettingField(_("Doubtful rows"), ODD_ROWS)
    rolls = SettingField(_("Several rolls, as in 2 × 1/128"), ROLLS)
    mode = optional(ChoiceField(_("What the values are"), MODES, dropdown=True))
    item = OptionField(_("Item to follow"), _("The rarest"), _("Its name; by default, the rarest."))
    tries = CountField(_("Number of tries"), 1, default=str(USUAL_TRIES), symbol="n")
    pity = optional(CountField(_("Hard pity, on try"), 1, symbol="N"))
    target = optional(
        chance(
            _("Share of players who should have it"),
            symbol="s",
            hint=_("By that try. We will find the weight or pity that does it."),
        )
    )
    collect = TicksField(_("Items to collect"), _("all, if none is ticked"), _("Their names; by default, all."))

    reading: Reading

    def clean(self) -> dict[str, Any]:
        """The table is read even beside other faults, so that the grid and the lists stay in step with it."""
        inputs = self.cleaned_data
        source = "file" if inputs.get("file") else "table"
        try:
            if "table" in inputs and not self.has_error("file"):
                self._read(inputs, source)
        except ValidationError as error:
            self.add_error(getattr(error, "field", source), error)
        for name in ("file", *SOURCE_FIELDS):
            inputs.pop(name, None)
        return super().clean()

    def cross_check(self) -> None:
        for field, names in ("item", [self.item]), ("collect", self.collect):
            known = set(cast(FieldWithOptions, self.fields[field]).values)
            if unknown := [name for name in names if name and name not in known]:
                self.refuse(field, _("The table has no item %s.") % quoted(unknown[0]), code=Code.UNKNOWN_NAME)

    @property
    def state(self) -> Inputs:
        """A file's settings mean nothing without it, and an address holds no file."""
        return {name: texts for name, texts in super().state.items() if not (self.files and name in SOURCE_FIELDS)}

    def state_with(self, changes: Inputs) -> Inputs:
        """Another reading needs the table as it was sent, rather than as it was read."""
        as_sent: Inputs = {name: texts for name in ("table", "mode", *SOURCE_FIELDS) if any(texts := self.sent(name))}
        is_rereading = "table" not in changes and changes.keys() & set(SOURCE_FIELDS)
        return super().state_with(as_sent | changes if is_rereading else changes)

    def _read(self, inputs: dict[str, Any], source: str) -> None:
        upload = inputs.get("file")
        sheet = read_file(upload.data, inputs.get("sheet")) if upload else read_text(inputs["table"] or "")
        settings = Settings(**{each.name: inputs.get(each.name) for each in fields(Settings)})
        reading = self.reading = read_table(sheet, settings)
        self._offer_settings(reading)
        cast(TableField, self.fields["table"]).found = _grid(reading, settings)
        if reading.fault:
            raise reading.fault
        inputs["table"] = reading.entries
        if upload:
            self.fill("table", as_text(reading.entries))
        if not settings.mode and reading.mode != infer_mode(reading.entries):  # its header named the mode
            inputs["mode"] = reading.mode
            self.fill("mode", str(reading.mode))
        self.remark(source, _remark(reading))
        for caution in reading.cautions:
            self.caution(source, caution.code, caution.message, *caution.choices)
        self._offer_items(reading)

    def _offer(self, name: str, options: list[tuple[str, str]]) -> None:
        cast(FieldWithOptions, self.fields[name]).options = options

    def _offer_settings(self, reading: Reading) -> None:
        sheets, layout = reading.sheet.others, reading.layout
        columns = [(str(column + 1), layout.label(column)) for column in layout.used if reading.has_columns]
        self._offer("sheet", [(name, name) for name in sheets if len(sheets) > 1])
        self._offer("name_column", columns)
        self._offer("value_column", columns)
        self._offer("part", reading.parts)
        cast(SettingField, self.fields["scale"]).is_offered = reading.has_plain_chances

    def _offer_items(self, reading: Reading) -> None:
        rows = reading.rows
        self._offer("item", list({row.name: row.name for row in rows}.items()))
        self._offer("collect", list({row.name: row.name for row in rows if row.value and not row.is_nothing}.items()))


def _grid(reading: Reading, settings: Settings) -> dict[str, Any]:
    """The editor's rows. Unless they are the text's own cells, they are `respelled` so as to need no settings."""
    sheet = reading.sheet
    is_plain = sheet.is_as_the_editor_writes and not reading.layout.header and reading.columns in (None, (0, 1))
    if is_plain and (reading.fault or settings == Settings(mode=settings.mode, scale=settings.scale)):
        return {"rows": [[*line.cells, line.number] for line in sheet.lines]}
    rows = [[*as_cells(entry), row if sheet.is_file else entry.line] for row, entry in enumerate(reading.entries, 1)]
    return {"rows": rows, "respelled": True} if rows else {}


def _remark(reading: Reading) -> str:
    remarks = [_("Sheet %s.") % quoted(reading.sheet.name)] if len(reading.sheet.others) > 1 else []
    if reading.has_columns and reading.columns:
        names, values = (quoted(reading.layout.label(column)) for column in reading.columns)
        remarks.append(
            _("Names are from column %(names)s, values from %(values)s.") % {"names": names, "values": values}
        )
    if reading.left_out:
        remarks.append(_("Left out as titles, totals or notes, rows: %s.") % listed(reading.left_out))
    return " ".join(remarks)
