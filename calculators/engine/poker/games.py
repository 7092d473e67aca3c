"""Toy games of one bet, solved by indifference."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from calculators.engine.betting import call_ev
from calculators.engine.poker.bets import Defence, bluff_break_even, caller_price
from calculators.engine.units import Unit

Alpha = Annotated[Fraction, Unit.RATIO, "The bluffs for each value bet, α: the bet over the pot and bet together."]
BluffShare = Annotated[Fraction, Unit.SHARE, "The bluffs among all the bets, in equilibrium."]
Frequency = Literal["always", "never", "either"]


def bluff_ev(pot: Fraction, bet: Fraction, call_rate: Fraction) -> Fraction:
    return (1 - call_rate) * pot - call_rate * bet


def catch_ev(pot: Fraction, bet: Fraction, bluff_rate: Fraction) -> Fraction:
    """Of calling with a hand that beats only the bluffs."""
    return call_ev(pot + bet, bet, bluff_rate)


@dataclass(frozen=True)
class HalfStreet:
    alpha: Alpha
    bluff_share: BluffShare
    defence: Defence
    bluff_combos: Annotated[
        Fraction | None, Unit.COMBOS, "The bluffs that balance the value combos; null if those aren't given."
    ]


def half_street(pot: Fraction, bet: Fraction, value_combos: Fraction | None = None) -> HalfStreet:
    alpha = bluff_break_even(pot, bet)
    return HalfStreet(alpha, alpha / (1 + alpha), 1 - alpha, None if value_combos is None else alpha * value_combos)


@dataclass(frozen=True)
class Reply:
    """The best reply to a rival who is off the equilibrium, for one hand that faces the choice."""

    ev: Annotated[Fraction, Unit.CHIPS, "The EV of the bluff or the call, where giving up is 0."]
    best: Annotated[Frequency, "How often to bluff or call; either if it makes no difference."]
    gain: Annotated[Fraction, Unit.CHIPS, "What the best reply earns over the equilibrium rate, for each such hand."]


@dataclass(frozen=True)
class Equilibrium:
    bluff_share: BluffShare
    call_share: Annotated[Fraction, Unit.SHARE, "The part of the bluff-catchers that calls, in equilibrium."]
    bluffing: Annotated[Reply | None, "The best reply to the opponent's call rate; null if that isn't given."]
    calling: Annotated[Reply | None, "The best reply to the opponent's share of bluffs; null if that isn't given."]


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
    bluff: Annotated[Fraction, Unit.CHANCE, "How often the first player bluffs with the queen."]
    call: Annotated[Fraction, Unit.CHANCE, "How often the second player calls with the king."]
    value: Annotated[Fraction, Unit.BETS, "What the right to bet earns the first player, for each hand."]


def akq(pot: Fraction) -> Akq:
    """The pot is in bets, and above 1."""
    call = (pot - 1) / (pot + 1)
    return Akq(1 / (pot + 1), call, call / 6)


@dataclass(frozen=True)
class ZeroOne:
    alpha: Alpha
    call: Annotated[Fraction, Unit.SHARE, "The second player's best hands, which call a bet."]
    value_bet: Annotated[Fraction, Unit.SHARE, "The first player's best hands, which bet for value."]
    bluff: Annotated[Fraction, Unit.SHARE, "The first player's worst hands, which bluff."]
    check: Annotated[Fraction, Unit.SHARE, "The first player's middle hands, which check."]
    fold: Annotated[Fraction, Unit.SHARE, "The second player's worst hands, which fold to a bet."]


def zero_one(pot: Fraction) -> ZeroOne:
    alpha = 1 / (pot + 1)
    call = 2 * (1 - alpha) / ((1 + alpha) * (2 - alpha))
    return ZeroOne(alpha, call, call / 2, alpha * call / 2, 1 - (1 + alpha) * call / 2, 1 - call)
