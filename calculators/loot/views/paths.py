"""The picture of where an item's chance comes from: each path as a chain of tables, with a bar for what it gives."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from calculators.engine.loot.chest.opening import Dropped
from calculators.engine.loot.chest.routes import Path
from calculators.engine.loot.tree import ONE, Branch
from calculators.loot.chests.writing import amount_text
from calculators.web.templatetags.components import meter
from calculators.web.text.formats import number, percent
from calculators.web.text.markup import escaped

MOST_LINKS = 1500  # in all the chains of a page


def drawn(items: Sequence[Dropped]) -> list[str]:
    """The paths of as many of the first items as a page has room for. A loop in the template would be far slower."""
    links: dict[Branch, str] = {}
    pictures, room = [], MOST_LINKS
    for item in items:
        pictures.append("".join([_path(item, path, links) for path in item.paths]) + _rest(item))
        if (room := room - sum(len(path.rows) for path in item.paths)) <= 0:
            break
    return pictures


def _path(item: Dropped, path: Path, links: dict[Branch, str]) -> str:
    """The bar is this path's part of the item's chance."""
    chain = "".join([links.get(row) or links.setdefault(row, _link(row)) for row in path.rows])
    start = f'<span class="node">{escaped(path.tables[0])}</span>'
    figure = f'<span class="gives">{meter(path.chance / item.chance)}<b>{percent(path.chance)}</b></span>'
    return f'<li><span class="chain">{start}{chain}</span>{figure}</li>'


def _link(row: Branch) -> str:
    times = "" if row.amount == ONE else f" ×{amount_text(row.amount, '–')}"
    label = (_("always") if row.chance == 1 else percent(row.chance)) + times
    node = "node" if row.is_table else "node item"
    return (
        f'<span class="link"><span class="arrow">{label}</span><span class="{node}">{escaped(row.name)}</span></span>'
    )


def _rest(item: Dropped) -> str:
    more = item.path_count - len(item.paths)
    words = _("Smaller paths that are not shown: %s.") % number(more)
    return f'<li class="small">{words}</li>' if more else ""
