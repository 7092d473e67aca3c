"""Which of a sheet's columns hold a chest's tables, names, values, amounts and prices."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from calculators.loot.chests.amounts import is_amount
from calculators.loot.chests.settings import NO_COLUMN, ChestSettings
from calculators.loot.reading.columns import chosen_column, column_choices, find_columns
from calculators.loot.reading.headings import Heading
from calculators.loot.reading.layout import Layout
from calculators.loot.reading.parts import grouped
from calculators.loot.reading.settings import SettingNeeded, Settings

_QUANTITY = r"\b(кол(\b|ич|во)|шт|сколько|quantit|qty|count|amount|amt\b|num\b|stack( size)?$|стак$)"
_LEAST, _MOST = r"\b(мин(\b|им)|min(\b|im|qty|count|amount)|от$|from$)", r"\b(макс|max(\b|im|qty|count|amount)|до$|to$)"
_OF_SOMETHING_ELSE = r"уров|level|lvl|цен|price|cost|roll|брос|alch|gold|золот"
_PRICE = r"\b(цен[аы]|ценност|стоим|price|cost|worth|sell)"
_WORTH = r"^(item |gold |unit )?value$"
_STACK = r"стак|пачк|общая|total|stack"
_MODE, _OPENED = r"^(как бросать|how it is rolled)$", r"^(открываем|opened)$"
MOST_SOURCES = 4


@dataclass(frozen=True)
class Columns:
    name: int
    value: int
    tables: tuple[int, ...] = ()  # together they name the table
    amounts: tuple[int, ...] = ()  # one, or the least and the most
    price: int | None = None
    mode: int | None = None  # this and the next are in the site's own CSV alone
    opened: int | None = None

    @property
    def taken(self) -> set[int | None]:
        return {self.name, self.value, *self.tables, *self.amounts, self.price, self.mode, self.opened}


AS_DOCUMENTED = Columns(1, 2, (0,), (3,), 4)


def is_for_a_stack(price: Heading) -> bool:
    return price.has(_STACK)


def has_amounts(layout: Layout) -> bool:
    """Other than 1."""
    columns = _amount_columns(layout, layout.used) if layout.header else ()
    return any(cell != "1" for column in columns for cell in layout.cells(column))


def find_chest_columns(layout: Layout, settings: ChestSettings) -> Columns:
    if layout.heading(5).has(_MODE) and not settings.has_columns:
        return Columns(1, 2, (0,), (3,), 4, 5, 6 if layout.heading(6).has(_OPENED) else None)
    usual = _by_headings(layout, settings) if layout.header else _by_order(layout, settings)
    price = _or_chosen(layout, "price_column", settings.price_column, () if usual.price is None else (usual.price,))
    found = Columns(
        usual.name,
        usual.value,
        _or_chosen(layout, "table_column", settings.table_column, usual.tables),
        _or_chosen(layout, "amount_column", settings.amount_column, usual.amounts),
        price[0] if price else None,
    )
    if len(used := [found.name, found.value, *found.tables, *found.amounts, *price]) > len(set(used)):
        raise SettingNeeded("value_column", _("One column is chosen for two things."))
    return found


def _or_chosen(layout: Layout, field: str, text: str | None, usual: tuple[int, ...]) -> tuple[int, ...]:
    if text == NO_COLUMN:
        return ()
    chosen = chosen_column(layout, field, text)
    return usual if chosen is None else (chosen,)


def _free(layout: Layout, settings: ChestSettings, name: int, value: int) -> list[int]:
    chosen = settings.table_column, settings.amount_column, settings.price_column
    return [column for column in layout.used if column not in (name, value) and str(column + 1) not in chosen]


def _by_headings(layout: Layout, settings: ChestSettings) -> Columns:
    name, value = find_columns(layout, settings)
    free = _free(layout, settings, name, value)
    prices = [column for column in free if layout.heading(column).has(_PRICE)]
    prices = prices or [column for column in free if layout.heading(column).has(_WORTH) and layout.has_values(column)]
    amounts = _amount_columns(layout, [column for column in free if column not in prices])
    tables = _table_columns(layout, [column for column in free if column not in (*prices, *amounts)], name)
    return Columns(name, value, tables, amounts, prices[0] if prices else None)


def _amount_columns(layout: Layout, free: list[int]) -> tuple[int, ...]:
    own = [column for column in free if not layout.heading(column).has(_OF_SOMETHING_ELSE)]
    counted = [column for column in own if layout.heading(column).has(_QUANTITY)]
    for among in counted, [column for column in own if len(layout.heading(column).words.split()) == 1], own:
        least, most = ([column for column in among if layout.heading(column).has(end)] for end in (_LEAST, _MOST))
        if least and most and (among is not own or not counted):
            return least[0], most[0]
    return tuple(column for column in counted if not layout.heading(column).has(_LEAST, _MOST))[:1]


def _table_columns(layout: Layout, free: list[int], name: int) -> tuple[int, ...]:
    """The one whose cells the rows call; or else those headed as the source, less any that repeats another."""
    names = set(layout.cells(name))
    first = next((line for line in layout.body if line.has_value), layout.body[0])
    filled = [column for column in free if first[column]]
    sources = [column for column in filled if layout.heading(column).is_source][:MOST_SOURCES]
    if called := [column for column in sources if names.intersection(layout.cells(column))]:
        return (called[0],)
    kept: list[int] = []
    for column in sorted(sources, key=lambda each: (layout.heading(each).is_id, not layout.is_wordy(each))):
        if not kept or len(grouped(layout.body, [*kept, column])) > len(grouped(layout.body, kept)):
            kept.append(column)
    return tuple(sorted(kept))


def _by_order(layout: Layout, settings: ChestSettings) -> Columns:
    """With no header: a table if two columns of words come first, then the name, value, amount and price."""
    first = layout.used[0]
    has_tables = len(layout.used) > 2 and _is_of_names(layout, first + 1)
    name_column = settings.name_column or (str(first + 2) if has_tables else None)
    name, value = find_columns(
        layout, Settings(name_column, settings.value_column or _values_by_order(layout, has_tables))
    )
    free = _free(layout, settings, name, value)
    tables = (first,) if has_tables and first in free else ()
    following = [column for column in range(name + 1, name + 4) if column != value]
    amount, price = (column if column in free else None for column in following[:2])
    if amount is not None and not any(map(is_amount, layout.cells(amount))):
        return Columns(name, value, tables)
    if not has_tables and amount is not None and amount > value and price is None and not settings.amount_column:
        _check_last_is_amount(layout, amount)
    return Columns(name, value, tables, () if amount is None else (amount,), price)


def _values_by_order(layout: Layout, has_tables: bool) -> str | None:
    """The one column that is written as chances, or else the one after the tables and the names."""
    signed = [column for column in layout.used if layout.is_signed(column)]
    return str(signed[0] + 1) if len(signed) == 1 else str(layout.used[2] + 1) if has_tables else None


def _is_of_names(layout: Layout, column: int) -> bool:
    cells = layout.cells(column)
    return bool(cells) and layout.is_wordy(column) and 2 * sum(map(is_amount, cells[:50])) < len(cells[:50])


def _check_last_is_amount(layout: Layout, column: int) -> None:
    """«Меч;5%;150» is as likely to end in a price. A span shows an amount."""
    if len(layout.values(column)) == len(layout.cells(column)):
        amounts, prices = (column_choices(layout, field, [column])[0] for field in ("amount_column", "price_column"))
        amounts.label, prices.label = _("Amounts"), _("Prices")
        raise SettingNeeded(
            "amount_column", _("Does column %s hold amounts or prices?") % (column + 1), amounts, prices
        )
