from dataclasses import fields
from typing import Any, cast

from django.utils.translation import gettext_lazy as _

from calculators.engine.loot.table import USUAL_TRIES, Mode
from calculators.loot.chests.offer import as_pasted, is_chest_format, is_like_a_chest
from calculators.loot.fields import SettingField, TableField, chance
from calculators.loot.forms import source
from calculators.loot.forms.source import AS_IT_SHOWS, SourceForm, column, columns_of
from calculators.loot.reading.cells import read_text
from calculators.loot.reading.files import is_workbook, read_file
from calculators.loot.reading.lines import listed
from calculators.loot.reading.rows import infer_mode
from calculators.loot.reading.settings import Rolls, Settings
from calculators.loot.reading.table import Reading, read_table
from calculators.loot.writing import as_cells, as_text
from calculators.web.fields import ChoiceField, CountField, optional
from calculators.web.fields.files import FileField
from calculators.web.fields.options import OptionField
from calculators.web.text.doubts import Inputs
from calculators.web.text.reading import quoted, refusal
from calculators.web.text.uploads import decode

MODES = {
    "": AS_IT_SHOWS,
    Mode.WEIGHTS: _("Weights: shares of the sum"),
    Mode.CHANCES: _("Chances on one roll"),
    Mode.INDEPENDENT: _("Chances, each on its own roll"),
}
ROLLS = {"": AS_IT_SHOWS, Rolls.ONCE: _("The chance of at least one drop"), Rolls.SUM: _("Add the chances up")}


class TableForm(SourceForm):
    settings = ("sheet", "name_column", "value_column", "part", "scale", "marks", "odd_rows", "rolls")

    table = TableField(_("Loot table"), optional=True)
    file = FileField(
        _("Open or drop a file"), "table", ".csv,.tsv,.txt,.xlsx", _("CSV, TSV or xlsx, up to 1 MB and 500 rows")
    )
    sheet = source.SHEET
    name_column = column(_("Column of names"))
    value_column = column(_("Column of values"))
    part = OptionField(_("Which table"), _("Not chosen"), _("One of those that a question offers."))
    scale, marks, odd_rows = source.SCALE, source.MARK, source.ODD_ROW
    rolls = SettingField(_("Several rolls, as in 2 × 1/128"), ROLLS)
    mode = optional(ChoiceField(_("What the values are"), MODES, dropdown=True))
    item = source.ITEM
    tries = CountField(_("Number of tries"), 1, default=str(USUAL_TRIES))
    pity = optional(CountField(_("Hard pity, on try"), 1))
    target = optional(
        chance(
            _("Share of players who should have it"),
            hint=_("By that try. We will find the weight or pity that does it."),
        )
    )
    collect = source.COLLECT

    reading: Reading
    for_chest: Inputs | None = None  # if the chest's page suits the input better

    def read(self, inputs: dict[str, Any], source: str) -> None:
        upload: Any = inputs.get("file")
        is_book = upload and is_workbook(upload.data)
        text = "" if is_book else decode(upload.data) if upload else inputs["table"] or ""
        if is_chest_format(text):
            self.for_chest = {"table": text}
            raise refusal(str(_("This is JSON or a wiki's source. The calculator of chests and bosses reads those.")))
        sheet = read_file(upload.data, inputs.get("sheet")) if is_book else read_text(text, is_file=bool(upload))
        self.sheet_read = sheet
        settings = Settings(**{each.name: inputs.get(each.name) for each in fields(Settings)})
        reading = self.reading = read_table(sheet, settings)
        if is_like_a_chest(reading):
            item: Inputs = {"item": inputs["item"]} if inputs.get("item") else {}
            self.for_chest = {"table": text or as_pasted(sheet)} | item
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
        self.offer_names("item", (row.name for row in reading.rows))
        self.offer_names("collect", (row.name for row in reading.rows if row.value and not row.is_nothing))

    def _offer_settings(self, reading: Reading) -> None:
        self.offer_sheets(reading.sheet)
        for name in "name_column", "value_column":
            self.offer(name, columns_of(reading.layout) if reading.has_columns else [])
        self.offer("part", reading.parts)
        self.offer_setting("scale", reading.has_plain_chances)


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
