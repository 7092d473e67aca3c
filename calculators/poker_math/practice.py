"""Three problems on a topic from a seed, and a student's attempts at them."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import cycle, islice
from random import Random
from typing import Any

from django.core.exceptions import ValidationError

from calculators.poker_math.lessons.lesson import Drill, Lesson
from calculators.poker_math.lessons.marking import Verdict
from calculators.poker_math.lessons.prose import Worked
from calculators.web.core.calculator import Declared
from calculators.web.text.doubts import Text

PROBLEMS, LONGEST_ANSWER = 3, 60
NEAR_A_TRAP = Fraction(1, 40)


@dataclass(frozen=True)
class Problem:
    drill: Drill
    worked: Worked

    @property
    def question(self) -> str:
        return self.worked.tell(self.drill.question)

    @property
    def how(self) -> str:
        return self.worked.tell(self.drill.how)

    def warning_for(self, given: Any) -> Text:
        """If a wrong answer is the usual one."""
        if not (trap := self.drill.trap):
            return ""
        usual = trap.answer(self.worked.value)
        return trap.warning if abs(given - usual) <= NEAR_A_TRAP * abs(usual) else ""

    @property
    def truth(self) -> Any:
        """A float's noise would move the edges of what passes."""
        value = self.worked.value(self.drill.answer)
        return Fraction(value).limit_denominator(10**9) if isinstance(value, float) else value

    @property
    def answer(self) -> str:
        return self.drill.marking.show(self.truth)

    @property
    def good_enough(self) -> tuple[str, str] | None:
        """The least and the most that pass, if there is any room."""
        marking = self.drill.marking
        if not (room := marking.tolerance(self.truth)):
            return None
        return marking.show_bound(self.truth - room, up=True), marking.show_bound(self.truth + room, up=False)


@dataclass(frozen=True)
class Attempt:
    typed: str
    read_as: str = ""
    verdict: Verdict | None = None
    fault: str = ""
    warning: Text = ""


def problems(topic: Declared, lesson: Lesson, seed: int) -> list[Problem]:
    """The drills take turns, and none repeats an answer."""
    random = Random(f"{topic.slug} {seed}")
    dealers = [_problems_of(topic, drill, random) for drill in lesson.drills]
    return [next(dealer) for dealer in islice(cycle(dealers), PROBLEMS)]


def _problems_of(topic: Declared, drill: Drill, random: Random) -> Iterator[Problem]:
    """`random()` is the one method whose sequence Python promises to keep."""
    spots, answers = list(drill.spots), set()
    while spots:
        problem = Problem(drill, Worked(topic, spots.pop(int(random.random() * len(spots)))))
        if drill.suits(problem.worked.result) and problem.truth not in answers:
            answers.add(problem.truth)
            yield problem


def attempt(problem: Problem, typed: str) -> Attempt:
    if not typed.strip():
        return Attempt(typed)
    marking = problem.drill.marking
    try:
        given, verdict = marking.mark(typed[:LONGEST_ANSWER], problem.truth)
    except ValidationError as error:
        return Attempt(typed, fault=error.messages[0])
    warning = problem.warning_for(given) if verdict is Verdict.WRONG else ""
    return Attempt(typed, marking.show(given), verdict, warning=warning)
