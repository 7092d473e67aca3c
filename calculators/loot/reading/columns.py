"""Find the two columns that matter: the values and the names."""

from django.utils.translation import gettext as _

from calculators.loot.reading.layout import Layout
from calculators.loot.reading.notation import is_rarity_word
from calculators.loot.reading.settings import MOST_BUTTONS, SettingNeeded, Settings
from calculators.web.text.doubts import Caution, Choice
from calculators.web.text.reading import quoted

NAME, VALUE = "name_column", "value_column"


def find_columns(layout: Layout, settings: Settings) -> tuple[int, int]:
    name, value = chosen_column(layout, NAME, settings.name_column), chosen_column(layout, VALUE, settings.value_column)
    value = _value_column(layout, name) if value is None else value
    name = _name_column(layout, value) if name is None else name
    if name == value:
        raise SettingNeeded(VALUE, _("Names and values need different columns."))
    return name, value


def cautions(layout: Layout, name: int, value: int) -> list[Caution]:
    """Of columns that might have been the values instead."""
    heading = layout.heading(value)
    if heading.mode:
        return []
    rivals = [
        column
        for column in _of_numbers(layout, [column for column in layout.used if column not in (name, value)])
        if not (layout.heading(column).is_amount or layout.heading(column).is_id or layout.is_wordy(column))
        and (layout.is_signed(column) or (not heading.is_weight_or_chance and not layout.is_signed(value)))
    ]
    rivals = [column for column in rivals[:MOST_BUTTONS] if not _proportional(layout, value, column)]
    if not rivals:
        return []
    facts = {"taken": quoted(layout.label(value)), "other": quoted(layout.label(rivals[0]))}
    message = _("The values are from column %(taken)s. Column %(other)s has numbers too, and is left out.") % facts
    return [Caution("column_left_out", message, column_choices(layout, VALUE, rivals))]


def chosen_column(layout: Layout, field: str, text: str | None) -> int | None:
    if text and text not in [str(column + 1) for column in layout.used]:
        raise SettingNeeded(field, _("The table has no column %s.") % quoted(text))
    return int(text) - 1 if text else None


def column_choices(layout: Layout, field: str, columns: list[int]) -> list[Choice]:
    return [Choice(layout.label(column), **{field: str(column + 1)}) for column in columns[:MOST_BUTTONS]]


def _value_column(layout: Layout, name: int | None) -> int:
    columns = [column for column in layout.used if column != name]
    headed = _headed_as_values(layout, columns)
    if len(layout.used) <= 2 and not headed:
        candidates = [_second_of_two(layout, columns)]
    else:
        vague = [column for column in columns if layout.heading(column).may_be_value and layout.has_values(column)]
        candidates = headed or vague or _of_numbers(layout, columns)
    if len(candidates) == 1 and (candidates[0] in headed or layout.is_signed(candidates[0])):
        return candidates[0]
    if (in_words := _chances_in_words(layout, columns)) is not None and not headed:
        message = _("Column %s gives the chances in words. Put numbers in their place, such as 1/128 or 5%%.")
        others = [column for column in _of_numbers(layout, columns) if not layout.heading(column).is_amount]
        offer = _("Or choose a column that holds weights:") if others else ""
        text = f"{message % quoted(layout.label(in_words))} {offer}".strip()
        raise SettingNeeded(VALUE, text, *column_choices(layout, VALUE, others))
    if len(candidates) != 1 or layout.heading(candidates[0]).is_amount:
        message = _("Which column has the weights or chances?")
        raise SettingNeeded(VALUE, message, *column_choices(layout, VALUE, candidates or columns))
    return candidates[0]


def _headed_as_values(layout: Layout, columns: list[int]) -> list[int]:
    if named := [column for column in columns if layout.heading(column).mode]:
        return named
    headed = [
        column
        for column in columns
        if layout.heading(column).is_weight_or_chance or (layout.heading(column).is_rarity and layout.is_signed(column))
    ]
    headed = [column for column in headed if layout.has_values(column)] or headed
    if len(headed) == 2 and _proportional(layout, *headed):
        return sorted(headed, key=lambda column: layout.heading(column).is_chance)[:1]
    return headed


def _second_of_two(layout: Layout, columns: list[int]) -> int:
    """A name and a value, unless it is plainly the other way round."""
    if len(columns) == 2 and layout.has_values(columns[0]) and not layout.has_values(columns[1]):
        return columns[0]
    return 1 if layout.used in ([], [0]) or not columns else columns[-1]


def _of_numbers(layout: Layout, columns: list[int]) -> list[int]:
    numeric = [column for column in columns if layout.has_values(column)]
    return [column for column in numeric if not _counts_rows(layout, column)] if len(layout.used) > 2 else numeric


def _counts_rows(layout: Layout, column: int) -> bool:
    if column != layout.used[0] or not any(layout.has_values(other) for other in layout.used[1:]):
        return column == layout.used[0] and layout.heading(column).is_id
    cells = [cell.rstrip(".") for cell in layout.cells(column)]
    return any(cells == [str(first + place) for place in range(len(cells))] for first in (0, 1))


def _chances_in_words(layout: Layout, columns: list[int]) -> int | None:
    """The column that says «Common» and «Rare», unless those are the items themselves."""
    wordy = [column for column in columns if layout.is_wordy(column)]
    if len(wordy) < 2 or (len(layout.used) == 2 and not layout.header):
        return None
    return next((each for each in wordy if layout.heading(each).is_rarity or _is_of_rarity_words(layout, each)), None)


def _proportional(layout: Layout, first: int, second: int) -> bool:
    """Whether one column is the other worked out as shares, to the nearest point."""
    pairs = [(layout.amount(line[first]), layout.amount(line[second])) for line in layout.body]
    both = [(one, other) for one, other in pairs if one is not None and other is not None]
    if any(pair.count(None) == 1 for pair in pairs) or len(both) < 2:
        return False
    whole, other_whole = (sum(side) for side in zip(*both, strict=True))
    is_alike = (abs(one / whole - other / other_whole) < 0.01 for one, other in both)
    return bool(whole and other_whole) and all(is_alike) and not _are_both_chances(layout, first, second, both)


def _are_both_chances(layout: Layout, first: int, second: int, pairs: list[tuple[float, float]]) -> bool:
    """Chances that are all doubled, as for a harder mode, keep their shares and are still other chances."""
    signs = {value.sign for column in (first, second) for value in layout.sample(column)}
    return len(signs) == 1 and signs != {""} and any(one != other for one, other in pairs)


def _name_column(layout: Layout, value: int) -> int:
    if (headed := _headed_as_names(layout, value)) is not None:
        return headed
    columns = [column for column in layout.used if column != value]
    if len(columns) <= 1 and not _is_numbers_alone(layout, columns):
        return columns[0] if columns else int(value == 0)
    wordy = [column for column in columns if layout.is_wordy(column)]
    unsourced = [column for column in wordy if not layout.heading(column).is_source]
    likely = [column for column in unsourced if _may_name(layout, column)] or unsourced
    distinct = [column for column in likely if _variety(layout, column) > 0.8 * len(layout.body)]
    for candidates in wordy, likely, distinct:
        if len(candidates) == 1:
            return candidates[0]
    raise SettingNeeded(NAME, _("Which column has the names?"), *column_choices(layout, NAME, wordy or columns))


def _headed_as_names(layout: Layout, value: int) -> int | None:
    """Of several, the one whose cells differ most; of tables side by side, the one that goes with the values."""
    cells = layout.header.cells if layout.header else []
    ranks = {
        column: rank
        for column in range(len(cells))
        if column != value and (rank := layout.heading(column).name_rank) is not None
    }
    if len({cells[column] for column in ranks}) < len(ranks):
        return min(ranks, key=lambda column: (column > value, abs(column - value)))
    proper = [column for column in ranks if not layout.heading(column).is_id]
    if proper:
        return min(proper, key=lambda column: (-_variety(layout, column), ranks[column]))
    has_words = any(layout.is_wordy(column) and _may_name(layout, column) for column in layout.used if column != value)
    usable = [column for column in ranks if layout.is_wordy(column) or not has_words]
    return min(usable, key=lambda column: (ranks[column], -_variety(layout, column)), default=None)


def _may_name(layout: Layout, column: int) -> bool:
    heading = layout.heading(column)
    return not (heading.is_source or heading.is_category or heading.is_note or _is_of_rarity_words(layout, column))


def _is_of_rarity_words(layout: Layout, column: int) -> bool:
    cells = layout.cells(column)
    return sum(map(is_rarity_word, cells)) > len(cells) / 2


def _is_numbers_alone(layout: Layout, columns: list[int]) -> bool:
    if not (layout.header and columns) or layout.heading(columns[0]).is_id:
        return False
    return len(layout.values(columns[0])) == len(layout.body)


def _variety(layout: Layout, column: int) -> int:
    return len(set(layout.cells(column)))
