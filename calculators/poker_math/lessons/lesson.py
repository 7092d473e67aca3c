from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from calculators.poker_math.lessons.marking import Marking
from calculators.web.text.doubts import Text

Facts = Mapping[str, Any]  # a calculator's inputs, and any other numbers that the wording needs


@dataclass(frozen=True)
class Drill:
    """A kind of problem. `answer` is a path in the result, and each of `spots` makes one problem."""

    question: Text
    answer: str
    marking: Marking
    spots: Sequence[Facts]
    suits: Callable[[Any], object] = lambda _result: True


@dataclass(frozen=True)
class Lesson:
    """The hand and the mistake are told about `facts`, and `{other.…}` in them is about those changed by `other`."""

    facts: Facts
    hand: Text
    mistake: Text
    benchmarks: Text  # their caption
    figure: str  # of each benchmark
    rows: Sequence[tuple[Text, Facts]]
    drills: Sequence[Drill]
    other: Facts = field(default_factory=dict)
