import json
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

import numpy as np
from django.utils.translation import gettext_lazy as _

from calculators.engine.holdem.answers.breakdown import Breakdown, Made, Part, break_down
from calculators.engine.holdem.combos import COMBOS
from calculators.engine.holdem.ranges.model import CELL_COMBOS, HAND_NAMES, Range
from calculators.engine.holdem.ranges.starting_hands import StartingHand, StartingHands, equities, starting_hands
from calculators.engine.holdem.ranges.writer import write_range
from calculators.engine.playing_cards.deck import Cards, write_cards
from calculators.holdem.forms import RangeForm, StartingHandsForm
from calculators.holdem.views.equity import EquityCalculator
from calculators.web.core.calculator import Calculator, Context
from calculators.web.core.related import Related
from calculators.web.fields import Preset
from calculators.web.poker.grids import HandGrid
from calculators.web.poker.words import HOLDINGS
from calculators.web.text.doubts import Inputs
from calculators.web.text.formats import estimate, number, percent

SUMMARY = {
    Made.TWO_PAIR: _("Two pair or better"),
    Made.TOP_PAIR: _("Top pair or better"),
    Made.WEAK_PAIR: _("Any pair or better"),
}


class RangeCalculator(Calculator[Breakdown]):
    slug = "range"
    name = _("Range on a board")
    title = _("What does this range have on the board?")
    summary = _("Combos after card removal, and the share of each made hand and draw.")
    keywords = _("Flopzilla, spectrum, grid, top pair, combos, texture")
    form: RangeForm
    example = {"range": "22+,A2s+,K9s+,Q9s+,J9s+,T9s,98s,87s,ATo+,KJo+", "board": "QsJs2d"}
    presets = [
        Preset(_("Tight, dry flop"), range="10%", board="Kd7c2h"),
        Preset(_("Wide, wet flop"), range="40%", board="9h8h6c"),
    ]
    related = [Related("holdem/equity", "board", "dead", p="range random"), Related("holdem/starting-hands")]

    def compute(self) -> Breakdown:
        return break_down(self.form.range.range, self.form.board, self.form.dead)

    def offered(self, result: Breakdown) -> Inputs:
        return self.form.canonical | {"random": "random"}

    def figures(self, result: Breakdown) -> Context:
        out = self.form.board + self.form.dead
        made = _rows(result.made, out)
        for row, name in zip(made, result.made, strict=True):
            row["or_better"] = result.or_better(name)
        return {
            "grid": HandGrid.of_range(_("The range's hands and their combos"), result.hands),
            "made": made,
            "summary": [(label, result.or_better(weakest)) for weakest, label in SUMMARY.items() if made],
            "draws": _rows(result.draws, out),
            "before": self.form.range.range.combos,
            "removed": self.form.range.range.combos - result.combos,
        }


def _rows(parts: Mapping[Any, Part], out: Cards) -> list[Context]:
    return [
        {
            "name": HOLDINGS[name],
            "part": part,
            "cells": _weights_by_cell(part.hands),
            "text": write_range(part.hands, out),
        }
        for name, part in parts.items()
    ]


def _weights_by_cell(hands: Range) -> str:
    """Combo by combo, since a hand may be in several of the chosen rows and must count once."""
    weights = hands.weights.round(3)
    cells = {int(cell): weights[CELL_COMBOS[cell]].tolist() for cell in np.flatnonzero(hands.by_cell)}
    return json.dumps(cells, separators=(",", ":")).replace(".0,", ",")


def _figures(hand: StartingHand, margin: float | None) -> list[str]:
    chances = (estimate(chance, margin) for chance in (hand.equity, hand.win, hand.tie))
    return [number(hand.rank), *chances, percent(hand.top_share, 1)]


class StartingHandsCalculator(Calculator[StartingHands]):
    slug = "starting-hands"
    name = _("Starting hands")
    title = _("Which starting hands are strongest?")
    summary = _("All 169 hands by equity against one to nine random opponents.")
    keywords = _("preflop, ranking, chart, best and worst hand")
    form: StartingHandsForm
    example = {"opponents": "1"}
    related = [Related("holdem/equity"), Related("holdem/range")]

    def compute(self) -> StartingHands:
        return starting_hands(self.form.opponents)

    def figures(self, result: StartingHands) -> Context:
        opponents = self.form.opponents
        shares, path = equities(opponents), EquityCalculator.path(self.companions.surface)
        rest = urlencode({"opponents": opponents} | self.companions.lasting)
        links = [f"{path}?p={write_cards(COMBOS[combos[0]])}&{rest}" for combos in CELL_COMBOS]
        tints = shares.argsort().argsort() / (len(shares) - 1)
        captions = [number(round(100 * share)) for share in shares.tolist()]
        by_name = dict(zip(HAND_NAMES, links, strict=True))
        return {
            "grid": HandGrid(_("Equity of each starting hand"), tints, "heat", captions, links),
            "rows": [(hand.hand, by_name[hand.hand], _figures(hand, result.margin)) for hand in result.hands],
            "best": result.hands[0],
            "worst": result.hands[-1],
            "margin": result.margin,
        }
