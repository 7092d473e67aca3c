"""Expectation and bet sizes. Here the pot is the one before the bet, except beside a call."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from calculators.engine.betting import bet_ev, call_ev, price
from calculators.engine.units import Unit

CallPrice = Annotated[Fraction, Unit.CHANCE, "The equity at which the call breaks even."]
CallEv = Annotated[Fraction, Unit.CHIPS, "The EV of calling, where a fold is 0."]
BluffBreakEven = Annotated[Fraction, Unit.CHANCE, "How often the opponent must fold for a pure bluff to break even."]
Defence = Annotated[
    Fraction, Unit.SHARE, "The minimum defence: the part of a range that must call so that a pure bluff gains nothing."
]


def bluff_break_even(pot: Fraction, bet: Fraction) -> Fraction:
    """How often a bet with no equity must win the pot at once. It is also α, the bluffs for each value bet."""
    return price(pot, bet)


def caller_price(pot: Fraction, bet: Fraction) -> Fraction:
    return price(pot + bet, bet)


@dataclass(frozen=True)
class CallOutcomes:
    ev: CallEv
    won: Annotated[Fraction, Unit.CHIPS, "The part of the EV that comes from winning: the pot times the equity."]
    lost: Annotated[Fraction, Unit.CHIPS, "The part of the EV that comes from losing the call; 0 or negative."]
    required: CallPrice


def call_outcomes(pot: Fraction, call: Fraction, equity: Fraction) -> CallOutcomes:
    return CallOutcomes(call_ev(pot, call, equity), equity * pot, -(1 - equity) * call, price(pot, call))


@dataclass(frozen=True)
class BetOrCheck:
    break_even: BluffBreakEven
    ev_bet: Annotated[Fraction | None, Unit.CHIPS, "The EV of betting; null without a fold chance."]
    ev_check: Annotated[Fraction | None, Unit.CHIPS, "The EV of checking to a showdown; null without a fold chance."]

    @property
    def best(self) -> Literal["bet", "check", "either"] | None:
        """None without a fold chance."""
        if self.ev_bet is None or self.ev_check is None:
            return None
        return "bet" if self.ev_bet > self.ev_check else "check" if self.ev_bet < self.ev_check else "either"


def showdown_equities(equity: Fraction | None, check_equity: Fraction | None) -> tuple[Fraction, Fraction]:
    """When called, and after a check. With no equity the bet is a pure bluff; a check has the same unless given."""
    called = equity or Fraction(0)
    return called, called if check_equity is None else check_equity


def bet_or_check(
    pot: Fraction,
    bet: Fraction,
    fold_chance: Fraction | None = None,
    equity: Fraction | None = None,
    check_equity: Fraction | None = None,
) -> BetOrCheck:
    if fold_chance is None:
        return BetOrCheck(bluff_break_even(pot, bet), None, None)
    called, checked = showdown_equities(equity, check_equity)
    return BetOrCheck(bluff_break_even(pot, bet), bet_ev(pot, bet, pot + 2 * bet, fold_chance, called), pot * checked)


@dataclass(frozen=True)
class BetSize:
    caller_price: Annotated[Fraction, Unit.CHANCE, "The equity that the opponent needs to call."]
    bluff_break_even: BluffBreakEven
    defence: Defence
    fraction: Annotated[Fraction | None, Unit.RATIO, "The bet over the pot; null for an empty pot."]


def bet_size(pot: Fraction, bet: Fraction) -> BetSize:
    alpha = bluff_break_even(pot, bet)
    return BetSize(caller_price(pot, bet), alpha, 1 - alpha, bet / pot if pot else None)


@dataclass(frozen=True)
class Street:
    pot: Annotated[float, Unit.CHIPS, "The pot before this street's bet."]
    bet: Annotated[float, Unit.CHIPS, "The bet on this street."]
    left: Annotated[float, Unit.CHIPS, "The stack that remains after the bet."]


@dataclass(frozen=True)
class Streets:
    fraction: Annotated[
        float | None, Unit.RATIO, "The bet over the pot, the same on every street; null for an empty pot."
    ]
    bets: Annotated[list[Street], "Each street in order of play; empty for an empty pot."]


def stack_to_pot(stack: Fraction, pot: Fraction) -> Fraction:
    """The pot must not be empty."""
    return stack / pot


def share_of_stack(bet: float, stack: Fraction) -> float:
    return bet / stack if stack else 0.0


def geometric_bets(pot: Fraction, stack: Fraction, streets: int) -> Streets:
    """Equal fractions of the pot that, called each time, end exactly all in."""
    if not pot:
        return Streets(None, [])
    growth = math.log1p(2 * stack / pot) / streets
    fraction = float(f"{math.expm1(growth) / 2:.14g}")
    pots = [float(pot) * math.exp(growth * street) for street in range(streets)]
    bets = [fraction * each for each in pots]
    return Streets(fraction, [Street(pots[street], bets[street], sum(bets[street + 1 :])) for street in range(streets)])
