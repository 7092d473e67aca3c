"""Two ranges on one board, combo by combo."""

from dataclasses import dataclass

import numpy as np

from calculators.engine.arrays import Flags, Floats
from calculators.engine.caches import cached_property
from calculators.engine.holdem.exact.by_combo import preflop_against
from calculators.engine.holdem.exact.combo_sweep import LOST, WON, meetings, sweep_combos
from calculators.engine.holdem.exact.two_ranges import leads_by_combo
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.holdem.spots.spot import NoLegalDealError, Spot
from calculators.engine.playing_cards.deck import DECK, Card, Cards


def _shares(won: Floats, met: Floats) -> Floats:
    """NaN where nothing is met."""
    return np.asarray(np.divide(won, met, out=np.full(len(met), np.nan), where=met > 0))


@dataclass(frozen=True)
class Standing:
    """How each combo of one side does against the other side's range. A tie counts as half won and half lost."""

    won: Floats
    met: Floats
    next_cards: dict[Card, float]  # the whole range's equity after each

    @cached_property
    def equities(self) -> Floats:
        return _shares(self.won, self.met)

    def equity_of(self, hands: Range, among: Flags | bool = True) -> float | None:
        """Each combo counts by its weight, and by how often it meets the other range."""
        weights = hands.weights * among
        return float(weights @ self.won / met) if (met := weights @ self.met) else None

    def by_cell(self, hands: Range) -> Floats:
        return _shares(Range(hands.weights * self.won).by_cell, Range(hands.weights * self.met).by_cell)

    def from_the_top(self, hands: Range, points: int) -> list[float]:
        """The equity at evenly spaced places in the range, from its best combo to its worst."""
        counted = hands.weights * self.met
        order = np.flatnonzero(counted)[np.argsort(-self.equities[counted > 0], kind="stable")]
        reached = np.cumsum(counted[order])
        places = np.searchsorted(reached, np.linspace(0, 1, points) * reached[-1]).clip(max=len(order) - 1)
        return list(self.equities[order[places]].tolist())


def on_a_board(wanted: Range, rival: Range, board: Cards, dead: Cards, whole: Range | None = None) -> Standing:
    """For each combo of `wanted`. The next cards are those of `whole`, which holds no other combos."""
    by_combo, by_card = sweep_combos(wanted, rival, board, dead, whole or wanted)
    next_cards = _shares(by_card[:, WON], by_card[:, WON] + by_card[:, LOST]).tolist()
    possible = {card: share for card, share in zip(DECK, next_cards, strict=True) if not np.isnan(share)}
    return Standing(by_combo[:, WON], by_combo[:, WON] + by_combo[:, LOST], possible)


def before_the_flop(first: Range, second: Range, dead: Cards) -> tuple[Standing, Standing]:
    met = meetings(second), meetings(first)
    if not first.weights @ met[0]:
        raise NoLegalDealError
    if dead:
        leads = leads_by_combo(Spot((first, second), (), dead))
        won = [((own + lead) / 2).clip(0, own) for own, lead in zip(met, leads, strict=True)]
    else:
        won = [preflop_against(rival)[0] for rival in (second, first)]
    return Standing(won[0], met[0], {}), Standing(won[1], met[1], {})
