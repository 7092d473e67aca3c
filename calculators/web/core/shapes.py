"""A result's dataclass as pydantic sees it, to serialise it and to describe it.

The engine's dataclasses know nothing of pydantic, and hold Fractions, cards and enums. So each gets a twin model, with
the types that JSON has, which reads the dataclass's attributes and refuses any that belie their annotations.
"""

import dataclasses
from collections.abc import Collection, Iterator, Mapping
from enum import Enum
from fractions import Fraction
from functools import reduce
from operator import or_
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import pydantic
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from pydantic.json_schema import GenerateJsonSchema

from calculators.engine.playing_cards.deck import RANKS, SUITS, Card
from calculators.engine.units import INTERNAL, Unit

Schema = dict[str, Any]
UNITS = {
    Unit.CHANCE: _("a probability from 0 to 1"),
    Unit.SHARE: _("a share, where 1 is the whole"),
    Unit.RATIO: _("a ratio"),
    Unit.CHIPS: _("chips or money, as in the inputs"),
    Unit.MONEY: _("money, as in the inputs"),
    Unit.BIG_BLINDS: _("big blinds"),
    Unit.BIG_BLINDS_PER_100: _("big blinds per 100 hands"),
    Unit.BETS: _("bets"),
    Unit.CARDS: pgettext_lazy("a unit", "cards"),
    Unit.COMBOS: _("combos"),
    Unit.TRIES: _("tries or pulls"),
    Unit.WEIGHT: _("the table's own values"),
    Unit.COUNT: _("a count"),
    Unit.POSITION: _("a position"),
}
_CONFIG = pydantic.ConfigDict(from_attributes=True, allow_inf_nan=False, protected_namespaces=())
_CARD = Annotated[str, pydantic.Field(pattern=f"^[{RANKS}][{SUITS}]$"), pydantic.BeforeValidator(repr)]
_PLAIN = {Fraction: float, Card: _CARD} | {kind: kind for kind in (float, int, bool, str, NoneType)}


@dataclasses.dataclass(frozen=True)
class Key:
    """One field of a dataclass, with its marks from `engine/units.py`."""

    field: dataclasses.Field[Any]
    hint: Any
    marks: tuple[Any, ...]

    def mark(self, kind: type) -> Any:
        """The last of this kind, so that a field can override its type alias."""
        return next((mark for mark in reversed(self.marks) if isinstance(mark, kind)), None)

    def describe(self, schema: Schema) -> None:
        """In the current language."""
        text, unit = self.mark(str), self.mark(Unit)
        if text:
            schema["description"] = gettext(text)
        if unit:
            in_words = gettext("Unit: %s.") % UNITS[unit]
            schema["description"] = f"{schema.get('description', '')} {in_words}".strip()
            schema["x-unit"] = unit.name.lower()


class Shape:
    def __init__(self, declared: Any) -> None:
        self.declared = declared
        self.descriptions: list[str] = []  # for the catalogue of messages
        self._adapter: pydantic.TypeAdapter[Any] = pydantic.TypeAdapter(self.wire_type(declared))

    def dump(self, value: Any) -> dict[str, Any]:
        return dict(self._adapter.dump_python(self._adapter.validate_python(value), mode="json", by_alias=True))

    def schema(self) -> Schema:
        """A JSON Schema that stands alone, with no references."""
        schema = self._adapter.json_schema(mode="serialization", schema_generator=_WithoutFieldTitles)
        definitions = schema.pop("$defs", {})
        return dict(_inlined(schema, definitions))

    def keys(self, declared: Any) -> Iterator[Key]:
        hints = get_type_hints(declared, include_extras=True)
        for field in dataclasses.fields(declared):
            hint = hints[field.name]
            key = Key(field, hint, getattr(hint, "__metadata__", ()))
            if INTERNAL not in key.marks:
                yield key

    def wire_type(self, hint: Any) -> Any:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self.wire_type(parts[0])
        if origin in (Union, UnionType):
            return reduce(or_, map(self.wire_type, parts))
        if origin is Literal:
            return hint
        if parts and issubclass(origin, Collection):
            return self._container(origin, parts)
        if isinstance(hint, type) and issubclass(hint, Enum):
            names = tuple(member.name.lower() for member in hint)
            return Annotated[Literal[names], pydantic.BeforeValidator(lambda member: member.name.lower())]
        return self._model(hint) if dataclasses.is_dataclass(hint) else self.plain_type(hint)

    def plain_type(self, hint: Any) -> Any:
        if hint not in _PLAIN:
            raise TypeError(f"{self.declared} holds a {hint}, which JSON has no form for. Mark that field INTERNAL.")
        return _PLAIN[hint]

    def _container(self, origin: Any, parts: tuple[Any, ...]) -> Any:
        inner = tuple(self.wire_type(part) for part in parts if part is not ...)
        is_fixed = origin is tuple and ... not in parts
        container: Any = dict if issubclass(origin, Mapping) else tuple if is_fixed else list
        return container[inner]

    def _model(self, declared: Any) -> Any:
        fields: dict[str, Any] = {}
        for key in self.keys(declared):
            name = key.field.name.removesuffix("_")  # which only keeps a field's name from being a keyword
            options = pydantic.Field(serialization_alias=name, json_schema_extra=key.describe)
            fields[key.field.name] = self.wire_type(key.hint), options
            self.descriptions += filter(None, [key.mark(str)])
        return pydantic.create_model(declared.__name__, __config__=_CONFIG, **fields)


class _WithoutFieldTitles(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _inlined(schema: Any, definitions: Schema) -> Any:
    if isinstance(schema, list):
        return [_inlined(each, definitions) for each in schema]
    if not isinstance(schema, dict):
        return schema
    referred = definitions[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else {}
    return {word: _inlined(value, definitions) for word, value in (referred | schema).items() if word != "$ref"}
