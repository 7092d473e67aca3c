from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext_lazy as _

from calculators.engine.holdem.answers.equity import remembered_equity
from calculators.engine.holdem.ranges.model import Range
from calculators.poker_math.forms.base import EquityOrCardsForm
from calculators.web.core.related import Related
from calculators.web.fields.base import Inputs, Text
from calculators.web.figures.charts import Axis, Point, curve, steps
from calculators.web.poker.fields import Holding
from calculators.web.serialise import to_json
from calculators.web.text.formats import Number, signed
from calculators.web.views import CalculatorView, Context, Result

EQUITY = Axis.chance(_("Your equity"))
FREQUENCY = Axis.chance(_("Frequency"))
EV = Axis("EV", signed)
USUAL_BETS = [Fraction(size) for size in ("1/4", "1/3", "1/2", "2/3", "3/4", "1", "3/2", "2")]


def over_chances(function: Callable[[Fraction], Number | None], *own: Number | None) -> list[Point]:
    """A straight line from 0 to 100%, with enough points for its table."""
    return curve(function, steps(Fraction(0), Fraction(1), *own, count=20))


class Topic(CalculatorView[Result]):
    formula: str  # for the course's index

    def compute(self) -> Result:
        """The engine takes a range itself, under the name `hands`."""
        values = {name: value.range if isinstance(value, Holding) else value for name, value in self.inputs.items()}
        return type(self).engine(**{"hands" if name == "range" else name: value for name, value in values.items()})

    @property
    def number(self) -> int:
        return self.subject().calculators.index(type(self)) + 1

    def links_out(self, offered: Inputs, from_example: Collection[str]) -> Context:
        """A reader who has changed nothing goes on to the next topic's own example."""
        topics = dict(enumerate(self.subject().calculators, 1))
        offered = self.form.canonical | offered  # the fields that can be read go along even without an answer
        own: Inputs = dict(self.companions.kept) if self.is_example else offered
        neighbours = {
            side: Related.by_meaning(type(self), topics[self.number + step]).link(own, from_example)
            for side, step in (("before", -1), ("after", 1))
            if self.number + step in topics
        }
        return super().links_out(offered, from_example) | {"neighbours": neighbours}


class EquityTopic(Topic[Result]):
    """A topic whose form is an EquityOrCardsForm."""

    form: EquityOrCardsForm

    def compute(self) -> Result:
        hand, versus, board, _use = (self.inputs.pop(name) for name in ("hand", "versus", "board", "use"))
        if self.form.uses_cards:
            found = remembered_equity((Range.of_hand(hand), versus.range), board, ())
            self.inputs["equity"] = Fraction(found.players[0].equity).limit_denominator(10**10)
        return super().compute()

    def report(self, result: Result) -> Any:
        return super().report(result) | {"equity": to_json(self.inputs["equity"])}


@dataclass(frozen=True)
class Section:
    title: Text
    topics: Sequence[type[Topic[Any]]]

    @property
    def entries(self) -> list[Topic[Any]]:
        return [topic() for topic in self.topics]
