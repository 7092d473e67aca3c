"""The equity page of a game with two cards in a hand, whatever its deck."""

import re

from calculators.engine.holdem.answers.analysis import Analysis, analyse, equity_by_street
from calculators.engine.holdem.answers.equity import Equity
from calculators.engine.holdem.ranges.model import RANDOM, Range
from calculators.holdem.reports import EquityReport, equity_report
from calculators.holdem.views.equity_page import EquityPage
from calculators.web.text.doubts import Inputs, as_list

PLAINLY_A_HAND = re.compile(r"(?: ?[2-9TJQKA][cdhs]){1,2} ?")  # as the picker and links write one
UNKNOWN_COUNTS = set("123456789")


class TwoCardPage(EquityPage[Analysis]):
    @classmethod
    def looks_heavy(cls, inputs: Inputs) -> bool:
        """A range against several players may need a long count or a simulation, as may many unknown hands."""
        seats = [text for text in as_list(inputs.get("p", [])) if text.strip()]
        unknown = "".join(as_list(inputs.get("opponents", ""))).strip()
        players = len(seats) + (int(unknown) if unknown in UNKNOWN_COUNTS else 0)
        has_range = not all(map(PLAINLY_A_HAND.fullmatch, seats))
        is_crowded = players > 2 if has_range else players - len(seats) > 3
        misses_the_table = (
            has_range and any(as_list(inputs.get("dead", []))) and not any(as_list(inputs.get("board", [])))
        )
        return is_crowded or misses_the_table or super().looks_heavy(inputs)

    @property
    def seats(self) -> list[Range]:
        return [holding.range for holding in self.form.p] + [RANDOM] * self.form.opponents

    def compute(self) -> Analysis:
        form = self.form
        return analyse(self.seats, form.board, form.dead, form.pot, form.call, form.rules)

    def report(self, result: Analysis) -> EquityReport:
        return equity_report(result)

    def streets(self) -> dict[int, Equity]:
        return equity_by_street(self.seats, self.form.board, self.form.dead, self.form.rules)
