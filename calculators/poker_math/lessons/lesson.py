from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from calculators.poker_math.lessons.marking import Marking
from calculators.web.text.doubts import Text

Facts = Mapping[str, Any]  # a calculator's inputs, and any other numbers that the wording needs


@dataclass(frozen=True)
class Trap:
    """A wrong answer that students often give, and what to tell them. `answer` is given a reader of paths."""

    answer: Callable[[Callable[[str], Any]], Any]
    warning: Text


@dataclass(frozen=True)
class Drill:
    """A kind of problem. `answer` is a path in the result, and each of `spots` makes one problem.

    Its solution is `how`, and then the calculator's steps: all of them, or those that find the symbols in `steps`.
    """

    question: Text
    answer: str
    marking: Marking
    spots: Sequence[Facts]
    suits: Callable[[Any], object] = lambda _result: True
    steps: str | None = None
    how: Text = ""
    trap: Trap | None = None
    needs_calculator: bool = False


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
