"""Heads-up push or fold. Amounts are in big blinds, and the stack includes the blind and the ante.

The equilibrium is a linear programme over how often the small blind pushes each of the 169 hands. For each of
the big blind's hands, the small blind gives up whatever calling would gain; the prices of those 169
constraints are the calling frequencies.
"""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from typing import Annotated

import numpy as np
from scipy.optimize import linprog

from calculators.engine import effort
from calculators.engine.arrays import Floats
from calculators.engine.betting import bet_ev
from calculators.engine.caches import remembered
from calculators.engine.holdem.exact.by_combo import equity_by_rival, preflop_equities
from calculators.engine.holdem.ranges.model import CELL_OF, Range
from calculators.engine.holdem.ranges.writer import write_range
from calculators.engine.playing_cards.deck import Cards
from calculators.engine.units import INTERNAL, Unit

SMALL_BLIND = Fraction(1, 2)
RIVAL_HANDS = 1225
SOLVER_NOISE = 1e-7  # the rates are kept to nine places


@dataclass(frozen=True)
class Nash:
    push: Annotated[float, Unit.SHARE, "The part of all combos that the small blind pushes."]
    call: Annotated[float, Unit.SHARE, "The part of all combos with which the big blind calls."]
    value: Annotated[float, Unit.BIG_BLINDS, "The small blind's mean winnings a hand, net of its blind and ante."]
    call_price: Annotated[Fraction, Unit.SHARE, "The equity at which the big blind's call breaks even."]
    push_range: Annotated[str, "The small blind's pushes in range notation, with weights to two places."]
    call_range: Annotated[str, "The big blind's calls in range notation, with weights to two places."]
    pushes: Annotated[Range, INTERNAL] = field(repr=False)
    calls: Annotated[Range, INTERNAL] = field(repr=False)


@dataclass(frozen=True)
class PushFold:
    ev: Annotated[
        Fraction | None,
        Unit.BIG_BLINDS,
        "The expected gain of pushing over folding; null if fold_chance or equity is.",
    ]
    fold_chance: Annotated[
        Fraction | None, Unit.CHANCE, "The big blind folds, as given or worked out for the hand; null with neither."
    ]
    equity: Annotated[
        Fraction | None, Unit.SHARE, "The equity when called, as given or worked out for the hand; null with neither."
    ]
    nash: Annotated[Nash, "The equilibrium for this stack and ante."]


@cache
def matchups() -> tuple[Floats, Floats]:
    """By [cell, cell]: the pairs of combos that can meet, and the first's summed equity in them."""
    in_cell = np.eye(169)[CELL_OF]
    return in_cell.T @ (preflop_equities() > 0) @ in_cell, in_cell.T @ preflop_equities() @ in_cell


@remembered
def solve(stack: Fraction, ante: Fraction) -> Nash:
    effort.heavy()
    meetings, won = (table / RIVAL_HANDS for table in matchups())
    posted, stolen = float(SMALL_BLIND + ante), float(1 + ante)
    calling_gains = meetings * stolen - (2 * won - meetings) * float(stack)
    solution = linprog(
        np.concatenate([-(posted + stolen) * meetings.sum(axis=1), np.ones(169)]),
        A_ub=np.hstack([calling_gains.T, -np.eye(169)]),
        b_ub=np.zeros(169),
        bounds=[(0, 1)] * 169 + [(0, None)] * 169,
        method="highs-ds",
        options={"presolve": False},
    )
    assert solution.x is not None and solution.fun is not None, solution.message  # noqa: PT018
    pushes, calls = (
        Range(np.clip(rates, 0, 1).round(9)[CELL_OF] + 0) for rates in (solution.x[:169], -solution.ineqlin.marginals)
    )
    value = float(-solution.fun / meetings.sum() - posted)
    texts = [write_range(Range(hands.weights.round(2))) for hands in (pushes, calls)]
    return Nash(pushes.share, calls.share, value, (stack - 1 - ante) / (2 * stack), texts[0], texts[1], pushes, calls)


def push_ev(stack: Fraction, ante: Fraction, fold_chance: Fraction, equity: Fraction) -> Fraction:
    return bet_ev(1 + SMALL_BLIND + 2 * ante, stack - SMALL_BLIND - ante, 2 * stack, fold_chance, equity)


def push_fold(
    stack: Fraction,
    ante: Fraction = Fraction(0),
    fold_chance: Fraction | None = None,
    equity: Fraction | None = None,
    hand: Cards = (),
    calling_range: Range | None = None,
) -> PushFold:
    """A hand works out the fold chance and equity, against the calling range or else the equilibrium's."""
    nash = solve(stack, ante)
    if hand:
        live, equities = equity_by_rival(hand, calling_range or nash.calls, ())
        fold_chance = Fraction(1 - live.combos / RIVAL_HANDS)
        equity = Fraction(float(live.weights @ equities) / live.combos)
    ev = None if fold_chance is None or equity is None else push_ev(stack, ante, fold_chance, equity)
    if hand and ev and abs(ev) < SOLVER_NOISE:  # a hand that the equilibrium mixes is indifferent
        ev = Fraction(0)
    return PushFold(ev, fold_chance, equity, nash)
