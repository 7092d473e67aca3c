"""What the forms that read a pasted table or a file have in common."""

from collections.abc import Iterable
from typing import Any, ClassVar, cast

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from calculators.loot.fields import SettingField
from calculators.loot.reading.cells import Sheet
from calculators.loot.reading.layout import Layout
from calculators.loot.reading.settings import Marks, OddRows, Scale
from calculators.loot.reading.shapes import in_two_stages, laid_across
from calculators.loot.writing import csv_lines
from calculators.web.core.forms import CalculatorForm
from calculators.web.fields.base import Text
from calculators.web.fields.options import FieldWithOptions, OptionField, TicksField
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Choice, Elsewhere, Inputs, choices_of, offering
from calculators.web.text.reading import quoted

AS_IT_SHOWS = _("Tell from the table")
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
FOUND = _("Find it")
Options = list[tuple[str, str]]

SHEET = OptionField(_("Sheet"), FOUND, _("Its name in the workbook."))
SCALE = SettingField(_("Plain numbers are"), SCALES)
MARK = SettingField(_("Numbers such as 1,500 are"), MARKS)
ODD_ROW = SettingField(_("Doubtful rows"), ODD_ROWS)
ITEM = OptionField(_("Item to follow"), _("The rarest"), _("Its name; by default, the rarest."))
COLLECT = TicksField(_("Items to collect"), _("all, if none is ticked"), _("Their names; by default, all."))


def column(label: Text) -> OptionField:
    return OptionField(label, FOUND, _("Its number, from 1."))


def columns_of(layout: Layout) -> Options:
    return [(str(place + 1), layout.label(place)) for place in layout.used]


def _as_text(rows: list[list[str]]) -> str:
    return csv_lines(rows, "\n").rstrip("\n")


class SourceForm(CalculatorForm):
    """It has the fields `table`, `file`, `sheet`, `mode`, `item` and `collect`."""

    method = "post"
    has_stand_in = ("table",)
    settings: ClassVar[tuple[str, ...]]  # of how to read; a link holds the table as it was read, so it needs none
    takes_chests = False
    sheet_read: Sheet | None = None  # `read` sets it, unless the text is no sheet

    def read(self, inputs: dict[str, Any], source: str) -> None:
        """Put what was read in `inputs`. `source` is the field that it came from."""
        raise NotImplementedError

    def clean(self) -> dict[str, Any]:
        """The table is read even beside other faults, so that the grid and the lists stay in step with it."""
        inputs = self.cleaned_data
        source = "file" if inputs.get("file") else "table"
        try:
            if "table" in inputs and not self.has_error("file"):
                self.read(inputs, source)
        except ValidationError as error:
            shapes = self._other_shapes()
            asked = offering(error, *shapes, *choices_of(error)) if shapes else error
            self.add_error(getattr(error, "field", source), asked)
        else:
            if shapes := self._other_shapes():
                self.caution(source, "other_shape", _("The table may be laid out otherwise than it was read."), *shapes)
        for name in ("file", *self.settings):
            inputs.pop(name, None)
        return super().clean()

    def _other_shapes(self) -> list[Choice]:
        if not self.sheet_read:
            return []
        afresh: Inputs = dict.fromkeys(("mode", "item", *self.settings), "")
        if rows := laid_across(self.sheet_read):
            return [Choice(_("The items are in a row"), table=_as_text(rows), **afresh)]
        if stages := in_two_stages(self.sheet_read):
            label, table = _("First %s, then an item within it") % quoted(stages.title), _as_text(stages.rows)
            if self.takes_chests:
                return [Choice(label, table=table, root="", **afresh)]
            return [Elsewhere(label, "loot/chest", {"table": table})]
        return []

    def cross_check(self) -> None:
        for field, names in ("item", [self.cleaned_data["item"]]), ("collect", self.cleaned_data["collect"]):
            known = set(cast(FieldWithOptions, self.fields[field]).values)
            if unknown := [name for name in names if name and name not in known]:
                self.refuse(field, _("The table has no item %s.") % quoted(unknown[0]), code=Code.UNKNOWN_NAME)

    @property
    def state(self) -> Inputs:
        """A file's settings mean nothing without it, and an address holds no file."""
        return {name: texts for name, texts in super().state.items() if not (self.files and name in self.settings)}

    def state_with(self, changes: Inputs) -> Inputs:
        """Another reading needs the table as it was sent, rather than as it was read."""
        as_sent: Inputs = {name: texts for name in ("table", "mode", *self.settings) if any(texts := self.sent(name))}
        is_rereading = "table" not in changes and changes.keys() & set(self.settings)
        return super().state_with(as_sent | changes if is_rereading else changes)

    def offer(self, name: str, options: Options) -> None:
        cast(FieldWithOptions, self.fields[name]).options = options

    def offer_names(self, field: str, names: Iterable[str]) -> None:
        self.offer(field, list({name: name for name in names}.items()))

    def offer_sheets(self, sheet: Sheet | None) -> None:
        self.offer_names("sheet", sheet.others if sheet and len(sheet.others) > 1 else ())

    def offer_setting(self, name: str, matters: bool) -> None:
        cast(SettingField, self.fields[name]).is_offered = matters
