"""A draft's rows checked together, as the engine's tree."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.loot import tree as engine
from calculators.engine.loot.table import ChancesExceedError, Mode, whole_of
from calculators.engine.loot.tree import MAX_AMOUNT, MAX_DEPTH, MAX_ROLLS, MAX_ROWS, MAX_TABLES, Slot, Table, Tree
from calculators.loot.chests.draft import DraftRow, too_many_rows
from calculators.loot.chests.settings import written_modes
from calculators.loot.chests.writing import amount_text, as_text, price_text
from calculators.loot.chests.written import in_table, names_in, unused_name
from calculators.loot.reading.cells import over_limit
from calculators.loot.reading.notation import PERCENT
from calculators.loot.reading.rows import are_all_chances, infer_mode, is_nothing
from calculators.loot.reading.values import LARGEST_VALUE, LONGEST_NAME, check_sizes, placed
from calculators.web.text.codes import Code
from calculators.web.text.doubts import Choice, offering
from calculators.web.text.formats import number, ratio
from calculators.web.text.reading import LONGEST_NUMBER, fault, quoted, refusal

Rows = Sequence[DraftRow]
MOST_NAMED = 12


def by_table(rows: Rows) -> dict[str, list[DraftRow]]:
    tables: dict[str, list[DraftRow]] = {}
    for row in rows:
        tables.setdefault(row.table, []).append(row)
    return tables


def plain_mode(rows: Rows) -> Mode:
    """Of a table whose mode is not given."""
    return infer_mode([row.entry for row in rows if row.number is not None]) or Mode.WEIGHTS


def spelled_for(rows: Rows, modes: dict[str, Mode]) -> list[DraftRow]:
    """Plain numbers among chances get their percent sign, and a sign among plain weights goes."""
    mixed = {name for name, own in by_table(rows).items() if not are_all_chances([row.entry for row in own])}

    def spelled(row: DraftRow) -> DraftRow:
        if row.table not in mixed or row.table not in modes or row.number is None:
            return row
        if modes[row.table] is not Mode.WEIGHTS:
            return replace(row, sign=row.sign or PERCENT)
        return replace(row, sign="") if row.sign == PERCENT else row

    return list(map(spelled, rows))


def _at(row: DraftRow, error: ValidationError) -> ValidationError:
    """A row of JSON has no line, so its table alone names the place."""
    error = refusal(in_table(row.table, error.messages[0]), Code.of(error.code))
    return placed(error, row.line) if row.line else error


def check_limits(rows: Rows) -> None:
    tables = by_table(rows)
    if len(rows) > MAX_ROWS:
        raise too_many_rows()
    if len(tables) > MAX_TABLES:
        raise over_limit(_("There are more than %s tables, which is the limit."), MAX_TABLES)
    for row in rows:
        if error := _over_a_limit(row, row.name in tables):
            raise _at(row, error)
    for own in tables.values():
        check_sizes([row.entry for row in own])


def _over_a_limit(row: DraftRow, is_call: bool) -> ValidationError | None:
    if len(name := max(row.table, row.name, key=len)) > LONGEST_NAME:
        return fault(
            _("%(text)s is too long: the limit is %(most)s characters."), name, Code.OVER_LIMIT, most=LONGEST_NAME
        )
    if is_call and row.amount.high > MAX_ROLLS:
        message = _("%(text)s: a row may roll a table at most %(most)s times.")
        return fault(message, amount_text(row.amount), Code.OVER_LIMIT, most=number(MAX_ROLLS))
    if row.amount.high > MAX_AMOUNT:
        return _too_large(amount_text(row.amount), MAX_AMOUNT)
    if row.price and row.price > LARGEST_VALUE:
        return _too_large(price_text(row.price), LARGEST_VALUE)
    if row.price and (row.price.denominator > LARGEST_VALUE or len(price_text(row.price)) > LONGEST_NUMBER - 4):
        return fault(_("%(text)s has too many digits."), price_text(row.price), Code.OVER_LIMIT)
    return None


def _too_large(text: str, limit: int) -> ValidationError:
    return fault(_("%(text)s: the value can't be more than %(limit)s."), text, Code.OUT_OF_RANGE, limit=number(limit))


def to_tree(rows: Rows, modes: dict[str, Mode], root: str, given: dict[str, Mode]) -> Tree:
    """`given` are the modes that a button must keep."""
    prices = {row.name: row.price for row in reversed(rows) if row.price is not None}
    tables = {}
    for name, own in by_table(rows).items():
        as_chances = modes[name] is not Mode.WEIGHTS or are_all_chances([row.entry for row in own])
        slots = [_slot(row, as_chances, prices.get(row.name) if row.price is None else row.price) for row in own]
        tables[name] = Table(modes[name], slots)
        _check_chances(own, tables[name], given)
    try:
        return Tree(tables, root)
    except engine.CircleError as error:
        raise _circle(rows, error.tables, given) from error
    except engine.TooDeepError as error:
        message = _("The tables are nested more than %(most)s deep, which is the limit: %(chain)s.")
        raise refusal(message % {"most": MAX_DEPTH, "chain": _chain(error.tables)}, Code.OVER_LIMIT) from error


def _slot(row: DraftRow, as_chance: bool, price: Fraction | None) -> Slot:
    value = row.entry.chance if as_chance and row.number is not None else row.number
    return Slot(row.name, value, row.amount, price, is_nothing(row.name))


def _check_chances(rows: Rows, table: Table, given: dict[str, Mode]) -> None:
    name = rows[0].table
    for row, slot in zip(rows, table.slots, strict=True):
        if table.mode is not Mode.WEIGHTS and slot.value and slot.value > 1:
            raise _at(row, fault(_("%(text)s: a chance can't be above 100%%."), row.text, Code.OUT_OF_RANGE))
    try:
        whole_of([slot.value for slot in table.slots if slot.value is not None], table.mode)
    except ChancesExceedError as error:
        message = _(
            "The chances add up to %s, and one roll has only 100%%. If several items can drop at once, give each "
            "its own roll."
        )
        own_rolls = Choice(_("Chances, each on its own roll"), mode=written_modes(given | {name: Mode.INDEPENDENT}))
        raise offering(refusal(in_table(name, message % ratio(error.total, 4)), Code.CONFLICT), own_rolls) from error


def _chain(tables: list[str]) -> str:
    shown = [*map(quoted, tables)]
    return " → ".join(shown if len(shown) <= MOST_NAMED else [*shown[: MOST_NAMED - 2], "…", shown[-1]])


def _circle(rows: Rows, circle: list[str], given: dict[str, Mode]) -> ValidationError:
    """A table that lists itself most likely shares its name with an item."""
    closing = next(row for row in rows if [row.table, row.name] == circle[-2:])
    error = refusal(_("These tables roll each other in a circle: %s.") % _chain(circle), Code.CONFLICT)
    if len(circle) == 2:
        old = circle[0]
        new = unused_name(_("%s (table)") % old[:80], names_in(rows))
        renamed = as_text(replace(row, table=new) if row.table == old else row for row in rows)
        modes = written_modes({new if name == old else name: mode for name, mode in given.items()})
        error = offering(
            error, Choice(_("%s is an item: rename the table") % quoted(old), table=renamed, mode=modes, root="")
        )
    return placed(error, closing.line) if closing.line else error
