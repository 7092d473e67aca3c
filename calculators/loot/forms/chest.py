from dataclasses import fields
from typing import Any, cast

from django.utils.translation import gettext_lazy as _

from calculators.engine.errors import EngineError
from calculators.engine.loot.chest.recipe import MAX_STEPS, TooManyRollsError
from calculators.engine.loot.chest.waits import MAX_NEED, NeedTooLargeError
from calculators.engine.loot.table import AllZeroError, Mode, TooRareError
from calculators.engine.loot.tree import Tree
from calculators.loot.chests.fields import ChestField, MinutesField, ModesField
from calculators.loot.chests.reader import ChestReading, read_chest
from calculators.loot.chests.settings import NO_COLUMN, ChestSettings, PriceFor, written_modes
from calculators.loot.chests.tables import by_table, plain_mode
from calculators.loot.chests.writing import as_cells, as_text
from calculators.loot.fields import SettingField
from calculators.loot.forms import source
from calculators.loot.forms.source import AS_IT_SHOWS, FOUND, SourceForm, column, columns_of
from calculators.loot.reading.rows import too_rare
from calculators.web.fields import Choice, CountField, optional
from calculators.web.fields.files import FileField
from calculators.web.fields.options import OptionField
from calculators.web.text.codes import Code
from calculators.web.text.doubts import offering
from calculators.web.text.formats import number
from calculators.web.text.reading import quoted, refusal

PRICES = {"": AS_IT_SHOWS, PriceFor.UNIT: _("One unit"), PriceFor.STACK: _("The whole stack")}
OPTIONAL_COLUMNS = ("table_column", "amount_column", "price_column")
COLUMN_OR_NONE = _("Its number, from 1, or 0 if there is none.")


class ChestForm(SourceForm):
    takes_chests = True
    settings = ("sheet", "name_column", "value_column", *OPTIONAL_COLUMNS, "price_for", "scale", "marks", "odd_rows")

    table = ChestField(_("Tables of the chest or boss"), optional=True)
    file = FileField(
        _("Open or drop a file"),
        "table",
        ".csv,.tsv,.txt,.xlsx,.json,.wiki",
        _("CSV, TSV, xlsx, a wiki's drop table or a Minecraft loot table, up to 1 MB"),
    )
    mode = ModesField(_("How each table is rolled"), optional=True)
    sheet = source.SHEET
    table_column = OptionField(_("Column of tables"), FOUND, COLUMN_OR_NONE)
    name_column = column(_("Column of names"))
    value_column = column(_("Column of values"))
    amount_column = OptionField(_("Column of amounts"), FOUND, COLUMN_OR_NONE)
    price_column = OptionField(_("Column of prices"), FOUND, COLUMN_OR_NONE)
    price_for = SettingField(_("A price is for"), PRICES)
    scale, marks, odd_rows = source.SCALE, source.MARK, source.ODD_ROW
    root = OptionField(_("Table to open"), _("The first"), _("Its name; by default, the first."))
    item = source.ITEM
    need = CountField(_("How many you need"), 1, MAX_NEED, default="1")
    minutes = optional(MinutesField(_("Time for one opening"), above=True, most=10**6, unit=_("min")))
    collect = source.COLLECT

    reading: ChestReading
    tree: Tree

    def read(self, inputs: dict[str, Any], source: str) -> None:
        upload = inputs.get("file")
        told = {each.name: inputs.get(each.name) for each in fields(ChestSettings) if each.name in self.settings}
        settings = ChestSettings(**told, modes=dict(inputs.get("mode", ())))
        reading = read_chest(upload or inputs["table"] or "", settings, inputs.get("root"), inputs.get("sheet"))
        self.reading, self.sheet_read = reading, reading.of_sheet.sheet if reading.of_sheet else None
        self._offer_settings(reading)
        cast(ChestField, self.fields["table"]).found = _grid(reading, settings, is_file=bool(upload))
        if reading.modes:
            self.offer_names("root", reading.modes)
        if upload and reading.rows and not hasattr(reading.fault, "field"):
            self._fill_from_file(reading, settings)
        if reading.fault:
            raise reading.fault
        assert reading.tree
        self.tree = tree = reading.tree
        inputs["table"], inputs["mode"] = tuple(reading.rows), _unplain_modes(reading)
        inputs["root"] = inputs.get("root") or (tree.root if tree.root != reading.rows[0].table else None)
        self.remark(source, reading.remark)
        for caution in reading.cautions:
            self.caution(source, caution.code, caution.message, *caution.choices)
        self.offer_names("item", self.item_names)
        self.offer_names("collect", (name for name in self.item_names if any(map(tree.mean_from, tree.leaves[name]))))

    @property
    def item_names(self) -> list[str]:
        """In order of first appearance."""
        tree = self.tree
        return list(
            {row.name: None for row in self.reading.rows if row.table in tree.branches and row.name in tree.leaves}
        )

    def _fill_from_file(self, reading: ChestReading, settings: ChestSettings) -> None:
        self.fill("table", as_text(reading.rows))
        if not all(map(settings.mode_of, reading.given)):
            self.fill("mode", "\n".join(written_modes(reading.given)))
        if reading.tree and reading.tree.root != reading.rows[0].table:
            self.fill("root", reading.tree.root)

    def _offer_settings(self, reading: ChestReading) -> None:
        found = reading.of_sheet
        columns = columns_of(found.layout) if found else []
        self.offer_sheets(found.sheet if found else None)
        for name in "name_column", "value_column":
            self.offer(name, columns)
        for name in OPTIONAL_COLUMNS:
            self.offer(name, columns and [*columns, (NO_COLUMN, str(_("There is none")))])
        self.offer_setting("scale", bool(found and found.has_plain_chances))
        self.offer_setting("price_for", bool(found and found.has_prices))

    def explain(self, error: EngineError) -> None:
        if isinstance(error, AllZeroError):
            message = _("Nothing can drop from %s: it has no item with a chance and an amount above zero.")
            self.refuse("table", message % quoted(self.tree.root), code=Code.IMPOSSIBLE)
        elif isinstance(error, TooRareError):
            self.add_error("table", too_rare(error.name))
        elif isinstance(error, TooManyRollsError):
            message = _("The rows roll tables in too many different numbers: the limit is %s steps of calculation.")
            self.refuse("table", message % number(MAX_STEPS), code=Code.OVER_LIMIT)
        elif isinstance(error, NeedTooLargeError):
            most = number(error.most)
            too_many = refusal(
                _("With amounts so large and so many rolls, the limit here is %s.") % most, Code.OVER_LIMIT
            )
            self.add_error("need", offering(too_many, Choice(_("Take %s") % most, str(error.most))))
        else:
            raise error


def _unplain_modes(reading: ChestReading) -> tuple[tuple[str, Mode], ...]:
    """Those that a link must hold: the rows alone would give another, or would leave a doubt."""
    return tuple(
        (name, mode)
        for name, own in by_table(reading.rows).items()
        if (mode := reading.modes[name]) is Mode.INDEPENDENT or mode is not plain_mode(own)
    )


def _grid(reading: ChestReading, settings: ChestSettings, is_file: bool) -> dict[str, Any]:
    """The editor's rows. Unless they are the text's own cells, they are `respelled` so as to need no settings."""
    typed = reading.of_sheet.typed if reading.of_sheet else None
    given = reading.given or {row.table: mode for row in typed or () if (mode := settings.mode_of(row.table))}
    found = {
        "given": [[name, str(mode)] for name, mode in given.items()],
        "modes": [[name, str(mode)] for name, mode in reading.modes.items()],
        "root": reading.tree.root if reading.tree else "",
    }
    if typed is not None and (reading.fault or settings == ChestSettings(modes=settings.modes)):
        return found | {"rows": [[row.table, row.name, row.value, row.amount, row.price, row.line] for row in typed]}
    rows = [[*as_cells(row), row.line or place] for place, row in enumerate(reading.rows, 1)]
    return found | {"rows": rows, "respelled": True} if rows else {}
