import re
from typing import Any

from django.utils.translation import gettext_lazy as _

from calculators.engine.holdem.answers.analysis import Analysis, analyse, equity_by_street
from calculators.engine.holdem.answers.equity import Equity
from calculators.engine.holdem.ranges.model import RANDOM, Range
from calculators.holdem.forms import EquityForm
from calculators.holdem.reports import EquityReport, equity_report
from calculators.holdem.short_deck import CARRIED, for_short_deck
from calculators.holdem.views.equity_page import EquityPage
from calculators.web.core.related import Related
from calculators.web.fields import Preset
from calculators.web.text.doubts import Inputs, as_list

PLAINLY_A_HAND = re.compile(r"(?: ?[2-9TJQKA][cdhs]){1,2} ?")  # as the picker and links write one
UNKNOWN_COUNTS = set("123456789")


class EquityCalculator(EquityPage[Analysis]):
    slug = "equity"
    name = _("Equity calculator")
    title = _("How often does my hand win?")
    search_title = _("Poker equity calculator: hold'em odds online")
    situation = _("{p}[, random opponents: {opponents}][, board {board}][, call {call} into {pot}]")
    summary = _("Equity of hands and ranges on any street, with the outs and a verdict on the call.")
    keywords = _("poker odds calculator, all-in, Equilab, PokerStove, showdown, kicker")
    form: EquityForm
    example = {"p": ["AsKs", "QdJd"], "board": "QsJsTc9d"}
    presets = [
        Preset(_("New hand"), p=[""], opponents="1", board="", dead="", pot="", call=""),
        Preset(_("Flush draw"), p=["AhKh"], opponents="1", board="Qh7h2c", dead=""),
        Preset(_("Against a range"), p=["JhJd", "TT+,AQs+,AKo"], opponents="0", board="", dead=""),
    ]
    related = [
        Related("poker-math/pot-odds", "pot", "call", "equity"),
        Related("holdem/versus", "board", "dead", a="own", b="rival"),
        Related("holdem/range", "board", "dead", range="rival"),
        Related("holdem/all-in", "board", "dead", p="seats"),
        Related("holdem/starting-hands"),
        Related("holdem/omaha"),
        Related("holdem/short-deck", **CARRIED),
    ]
    derived = {"seats": "p"} | {offered: name for name, offered in CARRIED.items()}

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.form.from_example = self.companions.from_example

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
        return analyse(self.seats, form.board, form.dead, form.pot, form.call)

    def report(self, result: Analysis) -> EquityReport:
        return equity_report(result)

    def streets(self) -> dict[int, Equity]:
        return equity_by_street(self.seats, self.form.board, self.form.dead)

    def offered(self, result: Analysis) -> Inputs:
        texts = [holding.text for holding in self.form.p]
        rival = {"own": texts[0]} | ({"rival": texts[1]} if len(texts) > 1 else {})
        seats = {"seats": [*as_list(self.form.canonical["p"]), *["random"] * self.form.opponents]}
        return super().offered(result) | rival | seats | for_short_deck(self.form)
