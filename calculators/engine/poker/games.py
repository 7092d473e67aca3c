"""Toy games of one bet, solved by indifference."""

from dataclasses import dataclass
from fractions import Fraction

from calculators.engine.betting import call_ev
from calculators.engine.poker.bets import bluff_break_even, caller_price


def bluff_ev(pot: Fraction, bet: Fraction, call_rate: Fraction) -> Fraction:
    return (1 - call_rate) * pot - call_rate * bet


def catch_ev(pot: Fraction, bet: Fraction, bluff_rate: Fraction) -> Fraction:
    """Of calling with a hand that beats only the bluffs."""
    return call_ev(pot + bet, bet, bluff_rate)


@dataclass(frozen=True)
class HalfStreet:
    alpha: Fraction
    bluff_share: Fraction
    defence: Fraction
    bluff_combos: Fraction | None


def half_street(pot: Fraction, bet: Fraction, value_combos: Fraction | None = None) -> HalfStreet:
    alpha = bluff_break_even(pot, bet)
    return HalfStreet(alpha, alpha / (1 + alpha), 1 - alpha, None if value_combos is None else alpha * value_combos)


@dataclass(frozen=True)
class Reply:
    """The best reply to a rival who is off the equilibrium, for one hand that faces the choice."""

    ev: Fraction  # of bluffing, or of calling
    best: str  # always, never or either
    gain: Fraction  # over playing the equilibrium rate


@dataclass(frozen=True)
class Equilibrium:
    bluff_share: Fraction
    call_share: Fraction
    bluffing: Reply | None
    calling: Reply | None


def equilibrium(
    pot: Fraction, bet: Fraction, call_rate: Fraction | None = None, bluff_rate: Fraction | None = None
) -> Equilibrium:
    """The bettor holds the nuts or nothing, equally often, so in equilibrium bluffs with α of the nothing."""
    alpha = bluff_break_even(pot, bet)
    bluffing = None if call_rate is None else _reply(bluff_ev(pot, bet, call_rate), alpha)
    calling = None if bluff_rate is None else _reply(catch_ev(pot, bet, bluff_rate), 1 - alpha)
    return Equilibrium(caller_price(pot, bet), 1 - alpha, bluffing, calling)


def _reply(ev: Fraction, usual_rate: Fraction) -> Reply:
    return Reply(ev, "always" if ev > 0 else "never" if ev < 0 else "either", max(ev, Fraction(0)) - usual_rate * ev)


@dataclass(frozen=True)
class Akq:
    bluff: Fraction
    call: Fraction
    value: Fraction


def akq(pot: Fraction) -> Akq:
    """The pot is in bets, and above 1."""
    call = (pot - 1) / (pot + 1)
    return Akq(1 / (pot + 1), call, call / 6)


@dataclass(frozen=True)
class ZeroOne:
    alpha: Fraction
    call: Fraction
    value_bet: Fraction
    bluff: Fraction
    check: Fraction
    fold: Fraction


def zero_one(pot: Fraction) -> ZeroOne:
    alpha = 1 / (pot + 1)
    call = 2 * (1 - alpha) / ((1 + alpha) * (2 - alpha))
    return ZeroOne(alpha, call, call / 2, alpha * call / 2, 1 - (1 + alpha) * call / 2, 1 - call)
