from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated

import numpy as np
import pydantic
import pytest

from calculators.engine.playing_cards.deck import Card, Cards
from calculators.engine.playing_cards.ranking import Kind
from calculators.engine.units import INTERNAL, Unit
from calculators.web.core.shapes import Shape


@dataclass
class Sample:
    from_: Annotated[Fraction | None, Unit.CHANCE, "Some chance."] = Fraction(1, 4)
    count: int = 10**30
    outs: dict[Kind, Cards] = field(default_factory=lambda: {Kind.TWO_PAIR: (Card(51),)})
    quiet: float = field(default=np.float64(0.5), repr=False)
    model: Annotated[object, INTERNAL] = None


def test_only_the_mark_keeps_a_field_out():
    assert Shape(Sample).dump(Sample()) == {"from": 0.25, "count": 10**30, "outs": {"two_pair": ["As"]}, "quiet": 0.5}


@pytest.mark.parametrize("wrong", [{"count": 1.5}, {"count": None}, {"quiet": float("nan")}])
def test_a_value_that_belies_its_type_is_not_sent(wrong):
    with pytest.raises(pydantic.ValidationError):
        Shape(Sample).dump(Sample(**wrong))


def test_a_type_with_no_json_form_is_refused_when_declared():
    @dataclass
    class WithArray:
        weights: np.ndarray

    with pytest.raises(TypeError, match="INTERNAL"):
        Shape(WithArray)


def test_a_key_is_described_with_its_unit(english):
    assert Shape(Sample).schema()["properties"]["from"] == {
        "anyOf": [{"type": "number"}, {"type": "null"}],
        "description": "Some chance. Unit: a probability from 0 to 1.",
        "x-unit": "chance",
    }
