"""The loot table for AI agents, with a way to try a rebalance."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any, cast

import pydantic
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.loot.table import MAX_ROWS, Mode
from calculators.loot.fields import chance
from calculators.loot.reading.changes import changed
from calculators.loot.reading.rows import infer_mode
from calculators.loot.views.table import ReadTable, TableCalculator
from calculators.loot.writing import as_text
from calculators.web.core.answers import Answer, RefusedError, calculate
from calculators.web.core.tools import Arguments, Tool
from calculators.web.core.values import as_text as value_as_text
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Caution
from calculators.web.text.reading import quoted

Number = pydantic.StrictInt | pydantic.StrictFloat | str


class Drops(Arguments):
    model_config = pydantic.ConfigDict(extra="allow")  # the loot table's other fields, which its form checks

    table: str | list[str] = pydantic.Field(
        description='A line for each item, with its weight or chance: "Sword;10", "Sword;5%" or "Sword;1/128". '
        "CSV with a header is read too."
    )
    item: Number | None = pydantic.Field(None, description="The name of the item to follow; by default the rarest.")
    pity: Number | None = pydantic.Field(None, description="The try on which that item is guaranteed.")
    tries: Number | None = pydantic.Field(None, description="The number of tries to ask about; by default 100.")
    changes: dict[str, Number] | None = pydantic.Field(
        None,
        max_length=MAX_ROWS,
        description='New values by item name, in the table\'s own terms: {"Sword": 20} for weights, {"Sword": "2%"} '
        "for chances, where a plain number is a percentage. 0 stops an item from dropping.",
    )


def analyze_drops(arguments: Drops) -> Answer[ReadTable]:
    """Analyse a loot table: each item's chance, the tries that lucky and unlucky players need, what a pity does, and
    the wait for the full collection. With `changes`, the answer and its link are those of the rebalanced table. The
    other fields of loot/table, such as `mode` and `target`, may be given too."""
    asked = arguments.model_dump(exclude={"language", "changes"}, exclude_none=True)
    if not arguments.changes:
        return calculate(TableCalculator, asked)
    before = calculate(TableCalculator, asked)
    table = cast(TableCalculator, before.calculator)
    after = calculate(TableCalculator, before.inputs | _changed_table(table, arguments.changes))
    for caution in *table.form.cautions, *_cautions(before.result, after.result, arguments.changes):
        after.calculator.form.caution(caution.field, caution.code, caution.message)
    return after


def _cautions(before: ReadTable, after: ReadTable, changes: dict[str, Any]) -> Iterator[Caution]:
    for name, value in changes.items():
        if isinstance(value, float) and before.mode is not Mode.WEIGHTS:
            yield from (each.at("changes") for each in chance(quoted(name)).number_cautions(Decimal(str(value))))
    if before.item != after.item:
        message = _("The rarest item, and so the one followed, is now %(new)s rather than %(old)s.")
        yield Caution("item_changed", message % {"new": quoted(after.item), "old": quoted(before.item)}, field="item")


def _changed_table(before: TableCalculator, changes: dict[str, Any]) -> dict[str, str]:
    reading = before.form.reading
    try:
        entries = changed(reading, {name: value_as_text(value) for name, value in changes.items()})
    except ValidationError as error:
        raise RefusedError.at("changes", error.messages[0], Code.of(error.code)) from error
    mode = {} if infer_mode(entries) is reading.mode else {"mode": str(reading.mode)}
    return {"table": as_text(entries)} | mode


ANALYZE_DROPS = Tool(analyze_drops, Drops)
