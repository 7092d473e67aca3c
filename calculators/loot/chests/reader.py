"""A text or a file and the visitor's settings in, and everything that could be told of the chest out."""

import re
from dataclasses import dataclass, field

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.loot.table import Mode
from calculators.engine.loot.tree import Tree
from calculators.loot.chests import tables
from calculators.loot.chests.doubts import doubts
from calculators.loot.chests.draft import Draft, DraftRow
from calculators.loot.chests.minecraft import is_json, read_minecraft
from calculators.loot.chests.settings import EVERY_TABLE, ChestSettings, written_modes
from calculators.loot.chests.sheets import SheetReading, read_sheet
from calculators.loot.chests.wikitext import is_wikitext, read_wikitext
from calculators.loot.reading.cells import read_text
from calculators.loot.reading.files import is_workbook, read_file
from calculators.loot.reading.settings import MOST_BUTTONS, SettingNeeded
from calculators.loot.reading.values import no_items
from calculators.web.fields.files import Upload
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Caution, Choice
from calculators.web.text.reading import quoted
from calculators.web.text.uploads import decode

_FENCE = re.compile(r"^```\w{0,20}\r?$", re.MULTILINE)  # round text copied from a chat


@dataclass
class ChestReading:
    """Filled in step by step, so that what was found before a fault can still be shown."""

    of_sheet: SheetReading | None = None
    remark: str = ""
    rows: list[DraftRow] = field(default_factory=list)
    given: dict[str, Mode] = field(default_factory=dict)  # by the visitor or by the format
    modes: dict[str, Mode] = field(default_factory=dict)  # of every table
    tree: Tree | None = None
    cautions: list[Caution] = field(default_factory=list)
    fault: ValidationError | None = None

    @property
    def is_nested(self) -> bool:
        return any(row.name in self.modes for row in self.rows)


def read_chest(
    source: str | Upload, settings: ChestSettings, root: str | None = None, sheet: str | None = None
) -> ChestReading:
    reading = ChestReading()
    try:
        _assemble(reading, _draft(reading, source, settings, sheet), settings, root)
    except ValidationError as error:
        reading.fault = error
    return reading


def _draft(reading: ChestReading, source: str | Upload, settings: ChestSettings, sheet: str | None) -> Draft:
    if isinstance(source, Upload) and is_workbook(source.data):
        reading.of_sheet = SheetReading(read_file(source.data, sheet))
        return read_sheet(reading.of_sheet, settings)
    text, name = (source, "") if isinstance(source, str) else (decode(source.data), source.name)
    text = _FENCE.sub("", text)
    if is_wikitext(text):
        return read_wikitext(text, settings)
    if is_json(text):
        return read_minecraft(text, name)
    reading.of_sheet = SheetReading(read_text(text, is_file=isinstance(source, Upload)))
    return read_sheet(reading.of_sheet, settings)


def _assemble(reading: ChestReading, draft: Draft, settings: ChestSettings, root: str | None) -> None:
    if not draft.rows:
        raise no_items()
    tables.check_limits(draft.rows)
    names = list(tables.by_table(draft.rows))
    given = {name: mode for name in names if (mode := settings.mode_of(name) or draft.modes.get(name))}
    reading.remark, reading.given, reading.rows = draft.remark.strip(), given, tables.spelled_for(draft.rows, given)
    reading.modes = {
        name: given.get(name) or tables.plain_mode(own) for name, own in tables.by_table(reading.rows).items()
    }
    _check_names(names, settings, root)
    root = root or draft.root
    reading.tree = tables.to_tree(reading.rows, reading.modes, root or names[0], given)
    reading.cautions = [*draft.cautions, *doubts(reading.rows, reading.tree, given, bool(root))]


def _check_names(names: list[str], settings: ChestSettings, root: str | None) -> None:
    if root and root not in names:
        raise _no_table("root", root, *(Choice(name, root=name) for name in names[:MOST_BUTTONS]))
    if unknown := [name for name in settings.modes if name not in (*names, EVERY_TABLE)]:
        known = {name: mode for name, mode in settings.modes.items() if name not in unknown}
        raise _no_table("mode", unknown[0], Choice(_("Drop this setting"), mode=written_modes(known)))


def _no_table(field: str, name: str, *choices: Choice) -> SettingNeeded:
    error = SettingNeeded(field, _("There is no table %s here.") % quoted(name), *choices)
    error.code = Code.UNKNOWN_NAME
    return error
