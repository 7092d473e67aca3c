"""Heads-up push or fold. Amounts are in big blinds, and the stack includes the blind and the ante."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated

import numpy as np

from calculators.engine import effort
from calculators.engine.arrays import Floats
from calculators.engine.betting import bet_ev
from calculators.engine.caches import remembered
from calculators.engine.holdem.combos import COMBO_INDEX
from calculators.engine.holdem.course.blind_game import RIVAL_HANDS, SMALL_BLIND, Game
from calculators.engine.holdem.exact.by_combo import equity_by_rival, preflop_against
from calculators.engine.holdem.ranges.model import CELL_OF, CELL_SIZES, HAND_NAMES, Range
from calculators.engine.holdem.ranges.writer import write_range
from calculators.engine.playing_cards.deck import Cards
from calculators.engine.units import INTERNAL, Unit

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
    call_ev: Annotated[
        float | None,
        Unit.BIG_BLINDS,
        "The gain of calling the equilibrium's push with the hand, over folding it; null with no hand.",
    ] = None
    call_equity: Annotated[
        float | None, Unit.SHARE, "The hand's equity against the equilibrium's pushes; null with no hand."
    ] = None
    push_gains: Annotated[
        dict[str, float],
        Unit.BIG_BLINDS,
        "By starting hand, the gain of pushing over folding, against the range if it is used, or else the equilibrium.",
    ] = field(default_factory=dict)
    call_gains: Annotated[
        dict[str, float], Unit.BIG_BLINDS, "By starting hand, the gain of calling the equilibrium's push over folding."
    ] = field(default_factory=dict)


@remembered
def solve(stack: Fraction, ante: Fraction) -> Nash:
    effort.heavy()
    game = Game.at(stack, ante)
    rates = game.equilibrium()
    pushes, calls = Range(rates.pushes[CELL_OF]), Range(rates.calls[CELL_OF])
    value = game.gain_of(rates) - float(SMALL_BLIND + ante)
    texts = [write_range(Range(hands.weights.round(2))) for hands in (pushes, calls)]
    return Nash(pushes.share, calls.share, value, (stack - 1 - ante) / (2 * stack), texts[0], texts[1], pushes, calls)


def push_ev(stack: Fraction, ante: Fraction, fold_chance: Fraction, equity: Fraction) -> Fraction:
    return bet_ev(1 + SMALL_BLIND + 2 * ante, stack - SMALL_BLIND - ante, 2 * stack, fold_chance, equity)


def _pushing_gains(stack: Fraction, ante: Fraction, calls: Range) -> Floats:
    """`push_ev` for every combo."""
    won, called = (weight / RIVAL_HANDS for weight in preflop_against(calls))
    blinds, risked = float(1 + SMALL_BLIND + 2 * ante), float(stack - SMALL_BLIND - ante)
    return (1 - called) * blinds + won * float(2 * stack) - called * risked


def _by_hand(gains: Floats) -> dict[str, float]:
    """The mean over each hand's combos. A hand that the equilibrium mixes gains exactly nothing."""
    means = np.bincount(CELL_OF, gains) / CELL_SIZES
    return dict(zip(HAND_NAMES, np.where(abs(means) < SOLVER_NOISE, 0, means).tolist(), strict=True))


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
    push_gains = _by_hand(_pushing_gains(stack, ante, calling_range or nash.calls))
    call_equities = np.divide(*preflop_against(nash.pushes))
    call_gains = _by_hand((call_equities - float(nash.call_price)) * float(2 * stack))
    call_ev = call_equity = None
    if hand:
        combo = COMBO_INDEX[hand[0], hand[1]]
        call_ev, call_equity = call_gains[HAND_NAMES[CELL_OF[combo]]], float(call_equities[combo])
    return PushFold(ev, fold_chance, equity, nash, call_ev, call_equity, push_gains, call_gains)
