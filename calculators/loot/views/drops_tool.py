"""The loot table for AI agents, with a way to try a rebalance."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import Any, cast

import pydantic
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine import effort
from calculators.engine.loot.chest.opening import Chest
from calculators.engine.loot.table import MAX_ROWS, Mode
from calculators.engine.loot.tree import ONE
from calculators.loot.chests.changes import changed_chest
from calculators.loot.chests.offer import is_chest_format
from calculators.loot.chests.reader import read_chest
from calculators.loot.chests.settings import ChestSettings, written_modes
from calculators.loot.chests.writing import as_text as chest_text
from calculators.loot.fields import GridField, chance
from calculators.loot.reading.changes import changed
from calculators.loot.reading.rows import infer_mode
from calculators.loot.views.chest import ChestCalculator
from calculators.loot.views.table import ReadTable, TableCalculator
from calculators.loot.writing import as_text
from calculators.web.core.answers import Answer, RefusedError, calculate
from calculators.web.core.tools import Arguments, Tool
from calculators.web.core.values import as_text as value_as_text
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Caution, as_list
from calculators.web.text.reading import quoted

Number = pydantic.StrictInt | pydantic.StrictFloat | str


class Drops(Arguments):
    model_config = pydantic.ConfigDict(extra="allow")  # the loot table's other fields, which its form checks

    table: str | list[str] = pydantic.Field(
        description='A line for each item, with its weight or chance: "Sword;10", "Sword;5%" or "Sword;1/128". '
        "CSV with a header is read too. Nested tables have a line for each row, as table;item;value;amount;price: "
        '"Boss;Gold;always;5-15;1", "Boss;Rare;1/20", "Rare;Crown;1;;900". A Minecraft loot table or a wiki\'s '
        "{{DropsLine}} source may be sent as it is."
    )
    item: Number | None = pydantic.Field(None, description="The name of the item to follow; by default the rarest.")
    pity: Number | None = pydantic.Field(None, description="Of one table: the try on which it is guaranteed.")
    tries: Number | None = pydantic.Field(None, description="Of one table: the tries to ask about; by default 100.")
    root: Number | None = pydantic.Field(None, description="Of nested tables: the one to open; by default the first.")
    need: Number | None = pydantic.Field(None, description="Of nested tables: how many of the item to gather.")
    minutes: Number | None = pydantic.Field(None, description="Of nested tables: the time that one opening takes.")
    changes: dict[str, Number] | None = pydantic.Field(
        None,
        max_length=MAX_ROWS,
        description='New values by item name, in the table\'s own terms: {"Sword": 20} for weights, {"Sword": "2%"} '
        "for chances, where a plain number is a percentage. 0 stops an item from dropping. In nested tables a row "
        'may be named as "table;item".',
    )


def analyze_drops(arguments: Drops) -> Answer[ReadTable] | Answer[Chest]:
    """Analyse a loot table: each item's chance, the tries that lucky and unlucky players need, what a pity does, and
    the wait for the full collection. Nested tables get the answer of loot/chest: each item's chance and mean amount
    in an opening, the paths to it, the value of an opening, and the openings to farm an item or collect them all.
    Send `need` to have any table read so. With `changes`, the answer and its link are those of the rebalanced table.
    The other fields of loot/table or loot/chest, such as `mode`, may be given too."""
    asked = arguments.model_dump(exclude={"language", "changes"}, exclude_none=True)
    if _is_for_a_chest(asked):
        return _analyze_chest(asked, arguments.changes)
    if not arguments.changes:
        return calculate(TableCalculator, asked)
    before = calculate(TableCalculator, asked)
    table = cast(TableCalculator, before.calculator)
    after = calculate(TableCalculator, before.inputs | _changed_table(table, arguments.changes))
    for caution in *table.form.cautions, *_cautions(before.result, after.result, arguments.changes):
        after.calculator.form.caution(caution.field, caution.code, caution.message)
    return after


def _is_for_a_chest(asked: dict[str, Any]) -> bool:
    """Whatever the single table has an answer or a setting for stays with it, unless its tables roll each other."""
    if asked.keys() & ChestCalculator.fields().keys() - TableCalculator.fields().keys():
        return True
    text = "\n".join(as_list(asked["table"]))
    if "part" in asked or len(text) > GridField.longest:
        return False
    if ChestCalculator.looks_heavy({"table": text}):
        effort.heavy()
    if is_chest_format(text) or (reading := read_chest(text, ChestSettings())).is_nested:
        return True
    is_documented = (
        bool(reading.of_sheet and reading.of_sheet.typed) and asked.keys() <= ChestCalculator.fields().keys()
    )
    has_more = any(row.amount != ONE or row.price or row.number is None for row in reading.rows)
    return is_documented and (has_more or bool(reading.fault))


def _analyze_chest(asked: dict[str, Any], changes: dict[str, Any] | None) -> Answer[Chest]:
    if flat := sorted(asked.keys() & TableCalculator.fields().keys() - ChestCalculator.fields().keys()):
        message = _(
            "This is for one flat table. Leave it out, and give the item's chance from the answer to loot/drop."
        )
        raise RefusedError.at(flat[0], message, Code.CONFLICT)
    before = calculate(ChestCalculator, asked)
    if not changes:
        return before
    form = cast(ChestCalculator, before.calculator).form
    with _refused_at_changes():
        rows = changed_chest(form.reading, _as_texts(changes))
    rolled = {row.table for row in form.reading.rows if row.number}  # a table of «всегда» alone has no mode to keep
    modes = {name: mode for name, mode in form.reading.modes.items() if name in rolled}
    inputs = {"table": chest_text(rows), "mode": written_modes(modes), "item": before.result.farm.item}
    after = calculate(ChestCalculator, before.inputs | inputs)
    said = {caution.code for caution in after.cautions}
    for caution in form.cautions:
        if caution.code not in said:
            after.calculator.form.caution(caution.field, caution.code, caution.message)
    return after


def _as_texts(changes: dict[str, Any]) -> dict[str, str]:
    return {name: value_as_text(value) for name, value in changes.items()}


@contextmanager
def _refused_at_changes() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise RefusedError.at("changes", error.messages[0], Code.of(error.code)) from error


def _cautions(before: ReadTable, after: ReadTable, changes: dict[str, Any]) -> Iterator[Caution]:
    for name, value in changes.items():
        if isinstance(value, float) and before.mode is not Mode.WEIGHTS:
            yield from (each.at("changes") for each in chance(quoted(name)).number_cautions(Decimal(str(value))))
    if before.item != after.item:
        message = _("The rarest item, and so the one followed, is now %(new)s rather than %(old)s.")
        yield Caution("item_changed", message % {"new": quoted(after.item), "old": quoted(before.item)}, field="item")


def _changed_table(before: TableCalculator, changes: dict[str, Any]) -> dict[str, str]:
    reading = before.form.reading
    with _refused_at_changes():
        entries = changed(reading, _as_texts(changes))
    mode = {} if infer_mode(entries) is reading.mode else {"mode": str(reading.mode)}
    return {"table": as_text(entries)} | mode


ANALYZE_DROPS = Tool(analyze_drops, Drops)
