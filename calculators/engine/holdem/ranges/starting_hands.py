"""The 169 starting hands against one to nine random hands, from a generated table; and their order in each deck."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Annotated

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.ranges.model import CELL_COMBOS, CELL_SIZES, HAND_NAMES
from calculators.engine.margins import Method
from calculators.engine.playing_cards.ranking import SHORT_DECK, STANDARD, Ranks, Rules
from calculators.engine.units import Unit

DATA = Path(__file__).parents[1] / "data"
EXACT_OPPONENTS = 3
RANKING_OPPONENTS = 3
SIMULATED_DEALS = 20_000_000


@dataclass(frozen=True)
class StartingHand:
    hand: Annotated[str, "The starting hand, such as AKs."]
    rank: Annotated[int, Unit.POSITION, "Its place by equity; the best is 1."]
    combos: Annotated[int, Unit.COMBOS, "The ways to be dealt it: 6, 4 or 12."]
    win: Annotated[float, Unit.CHANCE, "It wins the pot alone."]
    tie: Annotated[float, Unit.CHANCE, "It splits the pot."]
    equity: Annotated[float, Unit.SHARE, "The hand's expected part of the pot."]
    top_share: Annotated[float, Unit.SHARE, "The part of all 1,326 combos in this hand and the better ones."]


@dataclass(frozen=True)
class StartingHands:
    hands: Annotated[tuple[StartingHand, ...], "All 169 starting hands, best first."]
    fair_share: Annotated[float, Unit.SHARE, "The equity of an average hand: 1 over the number of players."]
    above_fair_share: Annotated[float, Unit.SHARE, "The part of all combos whose equity is above fair_share."]
    method: Annotated[Method, "Whether every deal was counted, or a sample of them."]
    deals: Annotated[int | None, Unit.COUNT, "The deals simulated for each hand; null if exact."]
    margin: Annotated[float | None, Unit.SHARE, "The widest 95% margin of any equity; null if exact."]


@cache
def against_random() -> tuple[Floats, Floats]:
    """Chances by [opponents − 1, cell, the hand or an opponent, column of a Tally], and the 95% margins."""
    with np.load(DATA / "against_random.npz") as table:
        return table["chances"], table["margins"]


def equities(opponents: int) -> Floats:
    win, _tie, _lose, split = against_random()[0][opponents - 1, :, 0].T
    return np.asarray(win + split)


def short_deck_equities() -> Floats:
    """By cell, against three random hands; 0 for the hands that the deck lacks."""
    with np.load(DATA / "short_deck.npz") as table:
        return np.asarray(table["equities"])


_RANKED_BY: dict[Ranks, Callable[[], Floats]] = {
    STANDARD.ranks: partial(equities, RANKING_OPPONENTS),
    SHORT_DECK.ranks: short_deck_equities,
}


@cache
def ranking(rules: Rules = STANDARD) -> tuple[int, ...]:
    """The deck's cells from best to worst against three random hands, the order behind "top 15%".

    A deck has one order, so that a range keeps its hands when a rule of the showdown changes.
    """
    found = _RANKED_BY[rules.ranks]()
    return tuple(np.argsort(-found)[: np.count_nonzero(found)].tolist())


@cache
def _ranked_combos(rules: Rules) -> tuple[list[Ints], list[float]]:
    """The combos of the best 1, 2, … starting hands, and the sizes halfway between one such range and the next."""
    combos = np.concatenate([CELL_COMBOS[place] for place in ranking(rules)])
    ends = np.cumsum(CELL_SIZES[list(ranking(rules))])
    return [combos[:end] for end in ends], ((ends[:-1] + ends[1:]) / 2).tolist()


def top_combos(percent: float, rules: Rules = STANDARD) -> Ints:
    """The best starting hands, as many as come nearest to this percentage of all combos, and at least one."""
    best, halfway = _ranked_combos(rules)
    return best[bisect_left(halfway, percent * len(best[-1]) / 100)] if percent else best[0][:0]


def starting_hands(opponents: int) -> StartingHands:
    chances, margins = against_random()
    equity, fair = equities(opponents), 1 / (opponents + 1)
    order = np.argsort(-equity)
    shares = np.cumsum(CELL_SIZES[order]) / CELL_SIZES.sum()
    hands = tuple(
        StartingHand(HAND_NAMES[place], rank, int(CELL_SIZES[place]), win, tie, float(equity[place]), share)
        for rank, (place, (win, tie, _, _), share) in enumerate(
            zip(order, chances[opponents - 1, order, 0].tolist(), shares.tolist(), strict=True), 1
        )
    )
    above = float(CELL_SIZES[equity > fair].sum() / CELL_SIZES.sum())
    if opponents <= EXACT_OPPONENTS:
        return StartingHands(hands, fair, above, "exact", None, None)
    return StartingHands(hands, fair, above, "simulation", SIMULATED_DEALS, float(margins[opponents - 1].max()))
