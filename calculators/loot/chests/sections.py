"""A wiki's sections as tables. They are one roll, but for the tertiary drops, which have a roll each."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from calculators.engine.loot.table import Mode
from calculators.loot.chests.draft import Draft
from calculators.loot.chests.written import Cells, unused_name

_TERTIARY = re.compile("tertiary|третичн", re.IGNORECASE)


@dataclass(frozen=True)
class Section:
    monster: str  # or one version of it; empty if the text doesn't say
    title: str
    rows: list[Cells]


def as_tables(sections: Iterable[Section], draft: Draft) -> list[Cells]:
    """The draft gets the modes."""
    sections = [section for section in sections if section.rows]
    taken = {row.name for section in sections for row in section.rows}
    in_order = dict.fromkeys(section.monster for section in sections)
    monsters = {name: unused_name(name or _("Drops"), taken) for name in in_order}
    rows: list[Cells] = []
    for section in sections:
        table = monsters[section.monster]
        if _TERTIARY.search(section.title):
            own = unused_name(section.title, taken)
            rows.append(Cells(section.rows[0].line, table, own, "always"))
            table, draft.modes[own] = own, Mode.INDEPENDENT
        rows += [replace(row, table=table) for row in section.rows]
    return rows
