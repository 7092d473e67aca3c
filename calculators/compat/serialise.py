"""Results as JSON values, going by the values alone."""

import dataclasses
from collections.abc import Mapping
from enum import Enum
from fractions import Fraction
from typing import Any

from calculators.engine.playing_cards.deck import Card


def to_json(value: Any) -> Any:
    """A dataclass gives its fields, less those declared with repr=False, which only the page needs."""
    match value:
        case Enum():
            return value.name.lower()
        case Card():
            return repr(value)
        case Fraction():
            return float(value)
        case Mapping():
            return {to_json(key): to_json(each) for key, each in value.items()}
        case list() | tuple():
            return [to_json(each) for each in value]
        case _ if dataclasses.is_dataclass(value):
            fields = dataclasses.fields(value)
            return {field.name.removesuffix("_"): to_json(getattr(value, field.name)) for field in fields if field.repr}
    return value
