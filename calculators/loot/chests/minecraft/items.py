"""The entries that end the tree: an item, or something whose contents the file doesn't hold."""

from django.utils.translation import gettext as _

from calculators.engine.loot.tree import MAX_AMOUNT, MAX_ROLLS
from calculators.loot.chests.minecraft.amounts import between
from calculators.loot.chests.minecraft.functions import Changes, changed
from calculators.loot.chests.minecraft.nodes import NAMESPACE, Node
from calculators.loot.chests.minecraft.notes import Topic
from calculators.loot.chests.minecraft.shapes import Drop, Loot, repeated
from calculators.loot.reading.rows import is_nothing
from calculators.loot.reading.values import LONGEST_NAME
from calculators.web.fields.options import tidy_name
from calculators.web.text.codes import Code

STACK = 64
_NAME_KEYS = {"loot_table": "value", "tag": "items"}  # in newer versions
_BLANKS = {("item", "air"), ("loot_table", "empty")}


def name_of(entry: Node, kind: str) -> str:
    """Nothing for an entry that has no name, or that names the game's own blank."""
    key = _NAME_KEYS[kind] if kind in _NAME_KEYS and _NAME_KEYS[kind] in entry else "name"
    written = entry.text(key, None if kind in ("item", "dynamic", *_NAME_KEYS) else kind)
    name = tidy_name(written[: 2 * LONGEST_NAME]).removeprefix("#").removeprefix(NAMESPACE).strip()
    if (kind, name) in _BLANKS:
        return ""
    if not name or len(written) > LONGEST_NAME:
        message = _("%(place)s: %(text)s must have from 1 to %(most)s characters.")
        raise entry.fault(message, key, Code.OUT_OF_RANGE, most=LONGEST_NAME)
    if kind == "tag":
        return f"#{name}"
    return NAMESPACE + name if is_nothing(name) else name


def item_loot(entry: Node, kind: str, changes: Changes) -> Loot:
    if not (name := entry.place.item):
        return ()
    if kind != "item":
        _note_unknown_contents(entry, kind, changes)
        return (Drop(name),)
    amount = changed(changes, entry.reading.budget, between(1, 1))
    if any(each.times > MAX_ROLLS for each in amount.trials):
        raise entry.out_of_range("n", 0, MAX_ROLLS)
    if amount.most > MAX_AMOUNT:
        raise entry.out_of_range("count", 0, MAX_AMOUNT)
    if amount.most > STACK:
        entry.note(Topic.LARGE_STACKS, name)
    entry.reading.budget.spend(3 * (len(amount.spread) + len(amount.trials)))
    return repeated((Drop(name),), amount, name)


def is_expanded_tag(entry: Node, kind: str) -> bool:
    return kind == "tag" and entry.flag("expand")


def _note_unknown_contents(entry: Node, kind: str, changes: Changes) -> None:
    unknown = Topic.TAGS_EXPANDED if is_expanded_tag(entry, kind) else Topic.CONTENTS_UNKNOWN
    entry.note(Topic.TABLES_MISSING if kind == "loot_table" else unknown, entry.place.item)
    entry.reading.budget.spend(len(changes))
    for change in changes:  # it sizes each stack inside, which is not the same as the number of rolls
        entry.note(Topic.FUNCTIONS_LEFT_OUT, change.name)
