from collections.abc import Mapping

import numpy as np
from django.utils.translation import gettext_lazy as _

from calculators.engine.arrays import Floats
from calculators.engine.holdem.answers.breakdown import Group
from calculators.engine.holdem.answers.versus import POINTS, Bluff, Side, Versus, key_of, versus
from calculators.engine.playing_cards.deck import write_cards
from calculators.holdem.filters import BY_KEY
from calculators.holdem.forms import VersusForm
from calculators.holdem.views.breakdowns import TickedRows, flopped_rows
from calculators.web.core.calculator import Calculator, Context
from calculators.web.core.related import Related
from calculators.web.fields import Choice
from calculators.web.figures.charts import Axis, Chart, Series
from calculators.web.figures.previews import Bar, Picture
from calculators.web.poker.grids import HandGrid, thumbnail
from calculators.web.poker.next_cards import next_card_rows, whole_percent
from calculators.web.text.doubts import Inputs, Text, as_list
from calculators.web.text.formats import number, percent
from calculators.web.text.markup import escaped
from calculators.web.text.reading import write_number

NAMES = _("You"), _("Opponent")
OF_A_SEAT = "", "_flop", "_turn", "_river"


class VersusCalculator(Calculator[Versus]):
    slug = "versus"
    name = _("Range against range")
    title = _("Whose range is ahead on this board?")
    search_title = _("Range against range equity calculator")
    situation = _("{a} against {b}[, board {board}][, bet {bet}][, pot {pot}]")
    summary = _("Tick what goes on, street by street, and see each hand's equity and which bluffs pay.")
    keywords = _("Flopzilla, range advantage, equity distribution, narrow a range, bluff, blockers, c-bet, hotness")
    form: VersusForm
    example = {
        "a": "22+,A2s+,K5s+,Q8s+,J8s+,T8s+,97s+,86s+,76s,65s,A8o+,KTo+,QTo+,JTo",
        "b": "TT-22,AJs-A2s,KJs-K2s,Q5s+,J7s+,T7s+,96s+,85s+,75s+,64s+,54s,AJo-A5o,K9o+,Q9o+,J9o+,T9o",
        "board": "Qh7h2c",
    }
    related = [
        Related("holdem/equity", "board", "dead", p="left_a left_b"),
        Related("holdem/range", "board", dead="seen", range="left_b"),
        Related("poker-math/equilibrium", "pot", bet="chips"),
    ]

    @classmethod
    def looks_heavy(cls, inputs: Inputs) -> bool:
        has_dead, has_board = (any(as_list(inputs.get(name, []))) for name in ("dead", "board"))
        return (has_dead and not has_board) or super().looks_heavy(inputs)

    def compute(self) -> Versus:
        form = self.form
        filters = [form.filters_of(seat) for seat in (0, 1)]
        return versus([form.a.range, form.b.range], filters, form.board, form.dead, form.pot, form.chips)

    def offered(self, result: Versus) -> Inputs:
        form, (own, rival) = self.form, result.players
        more = {
            "seen": write_cards(form.dead + (form.a.range.hand or ())),
            "chips": write_number(form.chips) if form.chips else "",
        }
        return (
            form.canonical
            | {"left_a": own.text, "left_b": rival.text}
            | {name: text for name, text in more.items() if text}
        )

    def pictured(self, result: Versus) -> Picture:
        bars = [
            Bar(str(name), side.equity, percent(side.equity)) for name, side in zip(NAMES, result.players, strict=True)
        ]
        return Picture(self.form.board, bars)

    def figures(self, result: Versus) -> Context:
        own, rival = result.players
        return {
            "label": _("Your hand's equity") if self.form.a.range.hand else _("Your range's equity"),
            "is_one_hand": bool(self.form.a.range.hand),
            "own": own,
            "rival": rival,
            "bluffs": result.bluff and rival.stages[-1].kept and _bluff_map(result.bluff, float(self.form.pot or 1)),
        }

    def detail_figures(self, result: Versus) -> Context:
        own = result.players[0]
        return {
            "chips": self.form.chips,
            "sides": [self._side(seat, side) for seat, side in enumerate(result.players)],
            "distribution": _distribution(result),
            "next_cards": next_card_rows(result.next_cards, own.equity, board=self.form.board),
            "swap": self._swapped(),
        }

    def _side(self, seat: int, side: Side) -> Context:
        def equity(group: Group) -> str:
            return escaped(percent(side.groups[key_of(group)].equity, 0))

        breakdowns = [
            TickedRows(
                self.form.filter_field(seat, len(stage.board)),
                stage,
                equity if stage is side.stages[-1] else None,
                takes_threshold=True,
            )
            for stage in side.stages
        ]
        shares = {BY_KEY[key]: held.share for key, held in side.groups.items()}
        return {
            "name": NAMES[seat],
            "side": side,
            "breakdowns": breakdowns,
            "flopped": "" if breakdowns else flopped_rows(shares),
            "map": _equity_map((_("Your hands' equity, %"), _("The opponent's hands' equity, %"))[seat], side.cells),
            "thumbnail": thumbnail(side.hands.fill),
        }

    def _swapped(self) -> list[Choice]:
        held, other = self.form.canonical, {"a": "b", "b": "a"}
        traded = {seat + rest: held.get(other[seat] + rest, "") for seat in other for rest in OF_A_SEAT}
        return [Choice(_("Swap the seats"), **traded)]


def _values(cells: Mapping[str, float | None]) -> Floats:
    return np.array([np.nan if value is None else value for value in cells.values()])


def _equity_map(label: Text, cells: Mapping[str, float | None]) -> HandGrid:
    captions = ["" if share is None else whole_percent(share) for share in cells.values()]
    return HandGrid(label, np.nan_to_num(_values(cells), nan=0.5), "signed", captions)


def _bluff_map(bluff: Bluff, pot: float) -> HandGrid:
    """In percent of the pot. The tint is full at half a pot either way."""
    captions = ["" if gain is None else _signed_whole(100 * gain / pot) for gain in bluff.cells.values()]
    tints = (0.5 + np.nan_to_num(_values(bluff.cells)) / pot).clip(0, 1)
    return HandGrid(_("What a bet gains with each hand, in percent of the pot"), tints, "signed", captions)


def _signed_whole(value: float) -> str:
    """A loss too small to show still has its sign."""
    return "−" * (value < -1e-9) + number(abs(round(value)))


def _distribution(result: Versus) -> Chart:
    places = [place / (POINTS - 1) for place in range(POINTS)]
    series = [
        Series(name, list(zip(places, side.distribution, strict=True)))
        for name, side in zip(NAMES, result.players, strict=True)
    ]
    across = Axis.chance(_("Part of the range, from its best hands"))
    return Chart(_("How the equity is spread"), across, Axis.chance(_("Equity")), series)
