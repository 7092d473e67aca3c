from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, ClassVar

from django.urls import get_script_prefix
from django.utils.translation import gettext_lazy as _

from calculators.engine.units import Unit
from calculators.poker_math.lessons.lesson import Lesson
from calculators.poker_math.lessons.telling import Told, tell
from calculators.web.core.calculator import Calculator, Context, Result
from calculators.web.core.carrying import by_meaning, link_to
from calculators.web.core.registry import subject_of
from calculators.web.figures.charts import Axis, Point, curve, steps
from calculators.web.text.doubts import Inputs, Text
from calculators.web.text.formats import Number, signed
from calculators.web.text.languages import per_language

EQUITY = Axis.chance(_("Your equity"))
FREQUENCY = Axis.chance(_("Frequency"))
EV = Axis("EV", signed)
USUAL_BETS = [Fraction(size) for size in ("1/4", "1/3", "1/2", "2/3", "3/4", "1", "3/2", "2")]


def over_chances(function: Callable[[Fraction], Number | None], *own: Number | None) -> list[Point]:
    """A straight line from 0 to 100%, with enough points for its table."""
    return curve(function, steps(Fraction(0), Fraction(1), *own, count=20))


def sum_of_prizes(paid: int, prizes: str) -> str:
    """The ICM formula for the template's `you`. `prizes` names its list of prizes."""
    terms = [rf"@you.places.{place} \cdot @{prizes}.{place}" for place in range(min(paid, 3))] + [r"\cdots"] * (
        paid > 3
    )
    return f"M = {' + '.join(terms)} = @you.equity|number"


class Topic(Calculator[Result]):
    formula: str  # for the course's index
    lesson: ClassVar[Lesson | None] = None

    @classmethod
    def course(cls) -> list[type["Topic[Any]"]]:
        return [each for each in subject_of(cls).calculators if issubclass(each, Topic)]

    @classmethod
    def number(cls) -> int:
        return cls.course().index(cls) + 1

    @classmethod
    def told(cls) -> Told | None:
        return _told(cls, get_script_prefix())

    @classmethod
    def practice_path(cls) -> str:
        return cls.path("practice")

    def always_offered(self) -> Inputs:
        """The fields that can be read."""
        return self.form.canonical

    def more_links(self, offered: Inputs, from_example: Collection[str]) -> Context:
        """A reader who has changed nothing goes on to the next topic's own example."""
        topics = dict(enumerate(self.course(), 1))
        own: Inputs = dict(self.companions.kept) if self.is_example else offered
        neighbours = {
            side: link_to(by_meaning(type(self), topics[self.number() + step]), own, from_example)
            for side, step in (("before", -1), ("after", 1))
            if self.number() + step in topics
        }
        return {"neighbours": neighbours}


@per_language
def _told(topic: type[Topic[Any]], _script_prefix: str) -> Told | None:
    return tell(topic, topic.lesson) if topic.lesson else None


@dataclass(frozen=True)
class UsedEquity:
    """Part of the result of a topic whose equity may come from cards."""

    equity: Annotated[
        Fraction | None,
        Unit.SHARE,
        "The equity used: as given, or worked out from the cards; null if there is neither.",
    ]


@dataclass(frozen=True)
class Section:
    title: Text
    topics: Sequence[type[Topic[Any]]]
