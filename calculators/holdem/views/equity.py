from typing import Any, get_args

from django.utils.translation import gettext_lazy as _

from calculators.engine.holdem.answers.analysis import Analysis
from calculators.engine.holdem.ranges.typical import POSITIONS, Action, typical_range
from calculators.holdem.forms import EquityForm
from calculators.holdem.short_deck import CARRIED, for_short_deck
from calculators.holdem.views.two_card_page import TwoCardPage
from calculators.web.core.calculator import Context
from calculators.web.core.related import Related
from calculators.web.fields import Preset
from calculators.web.text.doubts import Inputs, as_list

TYPICAL = {typical_range(position, action) for position in POSITIONS for action in get_args(Action)}


class EquityCalculator(TwoCardPage):
    slug = "equity"
    name = _("Equity calculator")
    title = _("How often does my hand win?")
    search_title = _("Poker equity calculator: hold'em odds online")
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

    def figures(self, result: Analysis) -> Context:
        """A hand history's links put the rivals on their typical ranges."""
        has_preflop_range = bool(self.form.board) and any(holding.text in TYPICAL for holding in self.form.p[1:])
        return super().figures(result) | {"has_preflop_range": has_preflop_range}

    def offered(self, result: Analysis) -> Inputs:
        texts = [holding.text for holding in self.form.p]
        rival = {"own": texts[0]} | ({"rival": texts[1]} if len(texts) > 1 else {})
        seats = {"seats": [*as_list(self.form.canonical["p"]), *["random"] * self.form.opponents]}
        return super().offered(result) | rival | seats | for_short_deck(self.form)
