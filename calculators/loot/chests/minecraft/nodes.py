"""One JSON object of the file, which checks the types of its values and knows its place."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from calculators.engine.loot.table import SMALLEST_CHANCE
from calculators.engine.loot.tree import MAX_AMOUNT
from calculators.loot.chests.minecraft.budget import Budget
from calculators.loot.chests.minecraft.document import MOST_NESTING, Fields, too_deep
from calculators.loot.chests.minecraft.notes import Notes, Place, Topic
from calculators.web.text.codes import Code
from calculators.web.text.reading import fault

NAMESPACE = "minecraft:"


@dataclass
class Reading:
    """What all the objects of one file share."""

    notes: Notes = field(default_factory=Notes)
    budget: Budget = field(default_factory=Budget)
    state: dict[str, str | None] = field(default_factory=dict)  # of the block or the mob, as assumed so far


@dataclass
class Node:
    fields: Fields
    reading: Reading
    place: Place = field(default_factory=Place)
    depth: int = 0

    def __contains__(self, key: str) -> bool:
        return key in self.fields

    def inner(self, key: str, value: object, place: Place | None = None) -> "Node":
        """`value` is found under `key`, by itself or in a list."""
        if self.depth >= MOST_NESTING:
            raise too_deep()
        self.reading.budget.spend(1)
        node = Node(value if isinstance(value, dict) else {}, self.reading, place or self.place, self.depth + 1)
        if not isinstance(value, dict):
            raise node.fault(_("%(place)s: %(text)s needs an object in braces here."), key)
        return node

    def child(self, key: str) -> "Node":
        return self.inner(key, self.value(key))

    def parts(self, key: str, named_by: str) -> Iterator["Node"]:
        """Conditions or functions: a list or just one, each an object, a list, or the name of another file."""
        found = self.fields.get(key, [])
        for part in found if isinstance(found, list) else [found]:
            if isinstance(part, str):
                yield self.inner(key, {named_by: "reference", "name": part})
            elif isinstance(part, list):
                yield from self.inner(key, {key: part}).parts(key, named_by)
            else:
                yield self.inner(key, part)

    def value(self, key: str, default: object = None) -> Any:
        if key not in self.fields and default is None:
            raise self.fault(_("%(place)s: %(text)s is missing."), key, Code.INCOMPLETE)
        return self.fields.get(key, default)

    def listed(self, key: str, default: list[object] | None = None) -> list[object]:
        if not isinstance(found := self.value(key, default), list):
            raise self.fault(_("%(place)s: %(text)s must be a list in square brackets."), key)
        return found

    def text(self, key: str, default: str | None = None) -> str:
        if not isinstance(found := self.value(key, default), str):
            raise self.fault(_("%(place)s: %(text)s must be text in quotes."), key)
        return found

    def kind(self, key: str = "type", default: str | None = None) -> str:
        """Newer versions name a condition or a function by `type`, and older ones by `key`."""
        is_old = key in self and ("type" not in self or isinstance(self.fields[key], str))
        named_by = key if is_old or "type" not in self else "type"
        return self.text(named_by, default).removeprefix(NAMESPACE)

    def flag(self, key: str) -> bool:
        if not isinstance(found := self.value(key, False), bool):
            raise self.fault(_("%(place)s: %(text)s must be true or false."), key)
        return found

    def number(self, key: str, default: float | None = None) -> Fraction:
        if not isinstance(found := self.value(key, default), float):
            raise self.fault(_("%(place)s: %(text)s must be a number."), key)
        if not abs(found) <= MAX_AMOUNT:  # nor is NaN
            raise self.out_of_range(key, -MAX_AMOUNT, MAX_AMOUNT)
        if found.is_integer():
            return Fraction(int(found))
        if abs(found) < float(SMALLEST_CHANCE):
            raise self.fault(_("%(place)s: %(text)s is too small: the least is 10⁻¹²."), key, Code.OUT_OF_RANGE)
        return Fraction(repr(found))

    def only(self, known: Set[str]) -> None:
        unknown = [key for key in self.fields if key not in known]
        self.reading.budget.spend(len(unknown))
        for key in unknown:
            self.note(Topic.KEYS_LEFT_OUT, key)

    def note(self, topic: Topic, subject: str) -> None:
        self.reading.notes.add(topic, subject, self.place)

    def fault(self, message: str, key: str, code: Code = Code.WRONG_TYPE, **facts: object) -> ValidationError:
        return fault(message, key, code, place=self.place.in_full, **facts)

    def out_of_range(self, key: str, least: int, most: int) -> ValidationError:
        message = _("%(place)s: %(text)s must be a number from %(least)s to %(most)s.")
        return self.fault(message, key, Code.OUT_OF_RANGE, least=least, most=most)
