"""A lesson as its topic's page shows it."""

from typing import NamedTuple

from calculators.poker_math.lessons.lesson import Lesson
from calculators.poker_math.lessons.prose import Worked
from calculators.web.core.calculator import Declared


class Told(NamedTuple):
    hand: str
    address: str | None  # of the calculator with that hand
    mistake: str
    benchmarks: str
    rows: list[tuple[str, str, str | None]]  # each with its label, its figure and its address


def tell(topic: Declared, lesson: Lesson) -> Told:
    other = Worked(topic, {**lesson.facts, **lesson.other}) if lesson.other else None
    hand = Worked(topic, lesson.facts, other)
    benchmarks = [(label, Worked(topic, facts)) for label, facts in lesson.rows]
    rows = [(each.tell(label), each.tell(lesson.figure), each.address) for label, each in benchmarks]
    return Told(hand.tell(lesson.hand), hand.address, hand.tell(lesson.mistake), hand.tell(lesson.benchmarks), rows)
