"""Pot odds. Wherever the other amount is a call, the pot includes the bet being faced."""

from dataclasses import dataclass
from fractions import Fraction
from math import comb

from calculators.engine.betting import bet_ev, call_ev, price


def smallest_raise(call: Fraction) -> Fraction:
    """A raise adds at least the bet that it faces."""
    return 2 * call


def implied_winnings(pot: Fraction, call: Fraction, equity: Fraction) -> Fraction | None:
    """What must be won later, on hitting, for a call to break even. None if no amount is enough."""
    if not equity:
        return None if call else Fraction(0)
    return max(call / equity - (pot + call), Fraction(0))


@dataclass(frozen=True)
class PotOdds:
    required: Fraction
    ev: Fraction | None
    extra: Fraction | None


def pot_odds(pot: Fraction, call: Fraction, equity: Fraction | None = None) -> PotOdds:
    if equity is None:
        return PotOdds(price(pot, call), None, None)
    return PotOdds(price(pot, call), call_ev(pot, call, equity), implied_winnings(pot, call, equity))


@dataclass(frozen=True)
class BestPlay:
    price: Fraction
    ev_call: Fraction
    ev_raise: Fraction | None
    best: str


def fold_call_raise(
    pot: Fraction,
    call: Fraction,
    equity: Fraction,
    raise_to: Fraction | None = None,
    fold_chance: Fraction | None = None,
) -> BestPlay:
    """Of equal choices, the one that risks less; but nobody folds when it is free to go on."""
    evs = {"fold": Fraction(0)} if call else {}
    evs["call"] = call_ev(pot, call, equity)
    if raise_to is not None and fold_chance is not None:
        evs["raise"] = bet_ev(pot, raise_to, pot + 2 * raise_to - call, fold_chance, equity)
    return BestPlay(price(pot, call), evs["call"], evs.get("raise"), max(evs, key=evs.__getitem__))


@dataclass(frozen=True)
class Protection:
    bet: Fraction | None  # None when the draw is the favourite, and no bet is large enough
    free_card: Fraction
    hit: Fraction


def protection(pot: Fraction, outs: int) -> Protection:
    hit = Fraction(outs, 46)
    return Protection(pot * outs / (46 - 2 * outs) if outs < 23 else None, pot * hit, hit)


SET_RULE = Fraction(15, 2)
FLOPS_WITHOUT_SET = comb(48, 3)
FLOPS_WITH_SET = comb(50, 3) - FLOPS_WITHOUT_SET


@dataclass(frozen=True)
class SetMining:
    per_set: Fraction
    after_flop: Fraction
    exact_odds: Fraction
    exact_per_set: Fraction
    stack_suffices: bool | None


def set_mining(call: Fraction, others: Fraction, stack: Fraction | None = None) -> SetMining:
    exact, after_flop = Fraction(FLOPS_WITHOUT_SET, FLOPS_WITH_SET), max(SET_RULE * call - others, Fraction(0))
    return SetMining(SET_RULE * call, after_flop, exact, exact * call, None if stack is None else stack >= after_flop)


def set_mining_ev(call: Fraction, others: Fraction, won_later: Fraction) -> Fraction:
    return (others + won_later - SET_RULE * call) / (SET_RULE + 1)
