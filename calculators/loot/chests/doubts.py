"""Cautions about tables that can be worked out, but may not say what their author meant."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches

from django.utils.translation import gettext as _

from calculators.engine.loot.table import Mode
from calculators.engine.loot.tree import Tree
from calculators.loot.chests.settings import written_modes
from calculators.loot.chests.tables import Rows, by_table
from calculators.loot.chests.writing import as_text
from calculators.loot.reading.lines import MOST_LISTED
from calculators.loot.reading.notation import PERCENT
from calculators.loot.reading.settings import MOST_BUTTONS
from calculators.web.text.doubts import Caution, Choice
from calculators.web.text.formats import number, ratio
from calculators.web.text.reading import quoted

MOST_COMPARED, ALIKE = 3, 0.75


def _names(names: list[str]) -> str:
    return ", ".join([*map(quoted, names[:MOST_LISTED]), *["…"] * (len(names) > MOST_LISTED)])


def doubts(rows: Rows, tree: Tree, given: dict[str, Mode], is_root_chosen: bool) -> Iterator[Caution]:
    called = {row.name for row in rows}
    apart = [name for name in by_table(rows) if name not in tree.branches]
    uncalled = [name for name in apart if name not in called]
    yield from _of_misspelled_calls(rows, tree, uncalled, given)
    if uncalled and not is_root_chosen:
        message = _("%(root)s is opened, and it never rolls %(others)s. To open another:")
        choices = [Choice(name, root=name) for name in uncalled[:MOST_BUTTONS]]
        yield Caution("tables_not_rolled", message % {"root": quoted(tree.root), "others": _names(uncalled)}, choices)
    own = [row for row in rows if row.table in tree.branches]
    yield from _of_prices(own, tree)
    yield from _of_own_rolls(tree, given)
    yield from _of_lone_weights(rows, tree, given)


def _folded(name: str) -> str:
    return name.casefold().replace("ё", "е")[:40]


def _of_misspelled_calls(rows: Rows, tree: Tree, uncalled: list[str], given: dict[str, Mode]) -> Iterator[Caution]:
    """An item named almost as a table that nothing calls. One of that table's own items is no such thing."""
    for table in uncalled[:MOST_COMPARED]:
        own = {row.name for row in rows if row.table == table}
        items = {_folded(name): name for name in tree.leaves if name not in own}
        for match in get_close_matches(_folded(table), items, 1, ALIKE):
            item = items[match]
            mended = as_text(replace(row, name=table) if row.name == item else row for row in rows)
            choice = Choice(_("It is the table %s") % quoted(table), table=mended, mode=written_modes(given))
            message = _("There is no table %(item)s, so it is taken for an item. Is it the table %(table)s?")
            yield Caution("unknown_table", message % {"item": quoted(item), "table": quoted(table)}, [choice])


def _of_prices(rows: Rows, tree: Tree) -> Iterator[Caution]:
    if priced := list({row.name: None for row in rows if row.price and row.name in tree.branches}):
        message = _("A row that rolls a table is worth what drops from it, so its own price is left out: %s.")
        yield Caution("price_left_out", message % _names(priced))
    if unlike := [name for name, own in tree.leaves.items() if len({row.price for row in own}) > 1]:
        message = _("These items have different prices in different rows, and each row keeps its own: %s.")
        yield Caution("prices_differ", message % _names(unlike))


def _of_lone_weights(rows: Rows, tree: Tree, given: dict[str, Mode]) -> Iterator[Caution]:
    """A weight with no other beside it is a certainty, whatever its size."""
    for name, own in by_table(rows).items():
        picked = [row for row in own if row.number is not None]
        if len(picked) != 1 or name in given or name not in tree.branches:
            continue
        if (lone := picked[0]).number and lone.number != 1 and lone.number < 100 and not lone.sign:
            facts = {"name": quoted(lone.name), "table": quoted(name), "weight": number(lone.number, 6)}
            message = _("%(name)s has the only weight in %(table)s, %(weight)s, so it is picked every time.") % facts
            as_chance = _("It is a chance of %s") % ratio(lone.number / 100, 6)
            mended = as_text(replace(row, sign=PERCENT) if row is lone else row for row in rows)
            yield Caution("lone_weight", message, [Choice(as_chance, table=mended, mode=written_modes(given))])
            return


def _of_own_rolls(tree: Tree, given: dict[str, Mode]) -> Iterator[Caution]:
    """Chances that pass 100% by a little are more often a slip, or a rare drop beside a full table, than meant so."""
    for name, branches in tree.branches.items():
        chances = [branch.chance for branch in branches if branch.chance < 1]
        if tree.modes[name] is Mode.INDEPENDENT and name not in given and sum(chances) > 1:
            message = _("In %(table)s the chances add up to %(total)s, so each row is given its own roll.")
            choices = [
                Choice(_("That is right"), mode=written_modes(given | {name: Mode.INDEPENDENT})),
                Choice(_("They are weights of one roll"), mode=written_modes(given | {name: Mode.WEIGHTS})),
            ]
            yield Caution("own_rolls", message % {"table": quoted(name), "total": ratio(sum(chances), 2)}, choices)
            return
