"""A file of JSON as a chest's rows."""

import re

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.loot.chests.draft import Draft
from calculators.loot.chests.minecraft.document import read_document
from calculators.loot.chests.minecraft.nodes import Node, Reading
from calculators.loot.chests.minecraft.notes import Topic
from calculators.loot.chests.minecraft.pools import table_loot
from calculators.loot.chests.minecraft.rows import as_draft
from calculators.web.fields.options import tidy_name
from calculators.web.text.codes import Code
from calculators.web.text.reading import refusal


def read_minecraft(text: str, name: str = "") -> Draft:
    """`name` is the file's, if there is one."""
    reading = Reading()
    table = Node(read_document(text, reading.notes), reading)
    if not (loot := table_loot(table)):
        raise _drops_nothing(table)
    draft = as_draft(loot, _stem(name) or _stem(table.text("random_sequence", "")) or _("Loot"))
    draft.cautions = reading.notes.cautions()
    draft.remark = _(
        "Read as a Minecraft loot table. A player gets the loot, with no enchantments, luck, fire or explosion."
    )
    return draft


def _stem(path: str) -> str:
    return tidy_name(re.sub(r"(?i)\.(json[5c]?|txt)$", "", re.split(r"[/\\:]", path[-500:])[-1]))


def _drops_nothing(table: Node) -> ValidationError:
    if not table.fields.get("pools"):
        message = _("The table drops nothing: it has no pools.")
    elif failed := table.reading.notes.listed(Topic.CONDITIONS_FALSE):
        message = _("The table drops nothing while these conditions are false: %s. Remove those that hold for you.")
        message %= failed
    else:
        message = _("The table drops nothing: in every pool the entries are empty, or a weight, chance or count is 0.")
    return refusal(message, Code.IMPOSSIBLE)
