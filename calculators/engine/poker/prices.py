"""Pot odds. Wherever the other amount is a call, the pot includes the bet being faced."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import Annotated, Literal

from calculators.engine.betting import bet_ev, call_ev, price
from calculators.engine.poker.bets import CallEv, CallPrice, caller_price
from calculators.engine.units import Unit

Play = Literal["fold", "call", "raise"]


def smallest_raise(call: Fraction) -> Fraction:
    """A raise adds at least the bet that it faces."""
    return 2 * call


def price_of_bet(bet_in_pots: Fraction) -> Fraction:
    """The equity needed to call a bet of this share of the pot before it."""
    return caller_price(Fraction(1), bet_in_pots)


def implied_winnings(pot: Fraction, call: Fraction, equity: Fraction) -> Fraction | None:
    """What must be won later, on hitting, for a call to break even. None if no amount is enough."""
    if not equity:
        return None if call else Fraction(0)
    return max(call / equity - (pot + call), Fraction(0))


@dataclass(frozen=True)
class PotOdds:
    required: CallPrice
    ev: Annotated[Fraction | None, Unit.CHIPS, "The EV of calling, where a fold is 0; null without an equity."]
    extra: Annotated[
        Fraction | None,
        Unit.CHIPS,
        "What a hit must win later for the call to break even; null without an equity, or if nothing is enough.",
    ]


def pot_odds(pot: Fraction, call: Fraction, equity: Fraction | None = None) -> PotOdds:
    if equity is None:
        return PotOdds(price(pot, call), None, None)
    return PotOdds(price(pot, call), call_ev(pot, call, equity), implied_winnings(pot, call, equity))


@dataclass(frozen=True)
class BestPlay:
    price: CallPrice
    ev_call: CallEv
    ev_raise: Annotated[Fraction | None, Unit.CHIPS, "The EV of raising; null without a raise and a fold chance."]
    best: Annotated[
        Play, "The play with the highest EV; of equals the cheaper, but never a fold when the call is free."
    ]

    @property
    def best_ev(self) -> Fraction:
        return max(Fraction(0), self.ev_call, self.ev_raise or Fraction(0))


def fold_call_raise(
    pot: Fraction,
    call: Fraction,
    equity: Fraction,
    raise_to: Fraction | None = None,
    fold_chance: Fraction | None = None,
) -> BestPlay:
    """Of equal choices, the one that risks less; but nobody folds when it is free to go on."""
    evs: dict[Play, Fraction] = {"fold": Fraction(0)} if call else {}
    evs["call"] = call_ev(pot, call, equity)
    if raise_to is not None and fold_chance is not None:
        evs["raise"] = bet_ev(pot, raise_to, pot + 2 * raise_to - call, fold_chance, equity)
    return BestPlay(price(pot, call), evs["call"], evs.get("raise"), max(evs, key=evs.__getitem__))


@dataclass(frozen=True)
class Protection:
    bet: Annotated[
        Fraction | None,
        Unit.CHIPS,
        "The turn bet at which the draw's call breaks even; null from 23 outs, when none is large enough.",
    ]
    free_card: Annotated[Fraction, Unit.CHIPS, "What a free river gives the draw on average."]
    hit: Annotated[Fraction, Unit.CHANCE, "The chance that the draw hits on the river, out of 46 cards."]


def protection(pot: Fraction, outs: int) -> Protection:
    hit = Fraction(outs, 46)
    return Protection(pot * outs / (46 - 2 * outs) if outs < 23 else None, pot * hit, hit)


SET_RULE = Fraction(15, 2)
FLOPS_WITHOUT_SET = comb(48, 3)
FLOPS_WITH_SET = comb(50, 3) - FLOPS_WITHOUT_SET


@dataclass(frozen=True)
class SetMining:
    per_set: Annotated[Fraction, Unit.CHIPS, "What each set must win in all, by the rule of 7.5 to 1."]
    after_flop: Annotated[
        Fraction, Unit.CHIPS, "The part of per_set that isn't in the pot yet, and must be won after the flop."
    ]
    exact_odds: Annotated[Fraction, Unit.RATIO, "The exact odds against flopping a set or quads, as so many to 1."]
    exact_per_set: Annotated[Fraction, Unit.CHIPS, "What each set must win in all, by the exact odds."]
    stack_suffices: Annotated[bool | None, "Whether the stack covers after_flop; null without a stack."]


def set_mining(call: Fraction, others: Fraction, stack: Fraction | None = None) -> SetMining:
    exact, after_flop = Fraction(FLOPS_WITHOUT_SET, FLOPS_WITH_SET), max(SET_RULE * call - others, Fraction(0))
    return SetMining(SET_RULE * call, after_flop, exact, exact * call, None if stack is None else stack >= after_flop)


def share_of_stack(after_flop: Fraction, stack: Fraction | None) -> Fraction | None:
    """The part of the stack that each set must win; None if the stack is unknown or empty."""
    return after_flop / stack if stack else None


def set_mining_ev(call: Fraction, others: Fraction, won_later: Fraction) -> Fraction:
    return (others + won_later - SET_RULE * call) / (SET_RULE + 1)
