"""What a draft of a chest drops, worked out plainly from its rows."""

from collections import Counter
from fractions import Fraction as F  # noqa: N817

from calculators.engine.loot.table import Mode

NONE = {0: F(1)}


def plus(first, second):
    total = Counter()
    for one, chance in first.items():
        for other, other_chance in second.items():
            total[one + other] += chance * other_chance
    return total


def mixture(cases):
    total = Counter()
    for each, share in [*cases, (NONE, 1 - sum(share for _each, share in cases))]:
        assert share >= 0
        total.update({value: chance * share for value, chance in each.items() if share})
    return total


def law(draft, names, table=None):
    """Of the number of items with any of these names in one roll of the table."""
    table = table or draft.rows[0].table
    total, picked = NONE, []
    for row in (row for row in draft.rows if row.table == table):
        if row.number is None:
            total = plus(total, row_law(draft, names, row))
        else:
            picked.append((row_law(draft, names, row), row.number / (100 if row.sign == "%" else 1)))
    if picked and draft.modes[table] is Mode.INDEPENDENT:
        for case in picked:
            total = plus(total, mixture([case]))
        return dict(total)
    whole = sum(share for _each, share in picked) if draft.modes.get(table) is Mode.WEIGHTS else 1
    return dict(plus(total, mixture([(each, share / whole) for each, share in picked])))


def row_law(draft, names, row):
    is_table = any(other.table == row.name for other in draft.rows)
    once = law(draft, names, row.name) if is_table else {int(row.name in names.split()): F(1)}
    laws = [NONE]
    for _time in range(row.amount.high):
        laws.append(plus(laws[-1], once))
    return mixture([(each, F(1, len(laws) - row.amount.low)) for each in laws[row.amount.low :]])


def chances(draft, names):
    return [1 - law(draft, name).get(0, 0) for name in names.split()]
