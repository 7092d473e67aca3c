from fractions import Fraction
from typing import Any

from django.utils.translation import gettext_lazy as _

from calculators.engine.holdem.equity import Equity, remembered_equity
from calculators.engine.holdem.ranges import Range
from calculators.web.charts import Axis
from calculators.web.formats import signed
from calculators.web.views import CalculatorView, Result

EQUITY = Axis.chance(_("Your equity"))
EV = Axis("EV", signed)


class Topic(CalculatorView[Result]):
    formula: str  # for the course's index


class EquityTopic(Topic[Result]):
    """A topic whose form is an EquityOrCardsForm."""

    from_cards: Equity | None = None

    def compute(self) -> Result:
        hand, versus, board = (self.inputs.pop(name) for name in ("hand", "versus", "board"))
        if hand:
            self.from_cards = remembered_equity((Range.of_hand(hand), versus.range), board, ())
            self.inputs["equity"] = Fraction(self.from_cards.players[0].equity).limit_denominator(10**10)
        return super().compute()

    def report(self, result: Result) -> Any:
        return super().report(result) | {
            "equity": None if self.inputs["equity"] is None else float(self.inputs["equity"])
        }
