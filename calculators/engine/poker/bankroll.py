"""Models of a bankroll: the risk of ruin, the Kelly stake, and a rule in buy-ins."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, TypeVar

from calculators.engine.chance import log_miss, uncertain
from calculators.engine.units import Unit

Amount = TypeVar("Amount", Fraction, float)

BUY_IN = 100  # big blinds
USUAL_BLINDS = sorted(
    {Fraction(blind) for blind in ("0.02", "0.05", "0.1", "0.25", "0.5", "1", "2", "5")}
    | {Fraction(blind * 10**power) for blind in (10, 25, 50) for power in range(11)}
)


@dataclass(frozen=True)
class Ruin:
    risk: Annotated[float, Unit.CHANCE, "The chance of ever losing the whole bankroll, in endless play."]
    bankroll_needed: Annotated[
        float | None,
        Unit.BIG_BLINDS,
        "The bankroll that brings the risk down to the target; null without a target, or if none does.",
    ]


def ruin_risk(winrate: Fraction, sd: Fraction, bankroll: Fraction) -> float:
    if not bankroll or winrate < 0 or (sd and not winrate):
        return 1.0
    return uncertain(math.exp(-2 * winrate * bankroll / sd**2)) if sd else 0.0


def bankroll_for(winrate: Fraction, sd: Fraction, risk: Fraction) -> float | None:
    """None if no bankroll brings the risk down so far."""
    if risk == 1 or (not sd and winrate >= 0):
        return 0.0
    return -(sd**2) * math.log(risk) / (2 * winrate) if winrate > 0 and risk else None


def risk_of_ruin(winrate: Fraction, sd: Fraction, bankroll: Fraction, target: Fraction | None = None) -> Ruin:
    return Ruin(ruin_risk(winrate, sd, bankroll), None if target is None else bankroll_for(winrate, sd, target))


@dataclass(frozen=True)
class Kelly:
    fraction: Annotated[
        Fraction, Unit.SHARE, "The part of the bankroll to stake for the fastest growth; 0 without an edge."
    ]
    growth: Annotated[
        float, Unit.RATIO, "The mean natural logarithm of the bankroll after such a bet over that before it."
    ]
    edge: Annotated[Fraction, Unit.RATIO, "The mean profit over the stake; negative for a losing bet."]
    half_growth: Annotated[float | None, Unit.RATIO, "growth at half the Kelly stake."]
    double_growth: Annotated[
        float | None,
        Unit.RATIO,
        "growth at twice the Kelly stake; null if that exceeds the bankroll or can lose all of it.",
    ]

    @property
    def half_fraction(self) -> Fraction:
        return self.fraction / 2

    @property
    def double_fraction(self) -> Fraction:
        return 2 * self.fraction


def growth_rate(odds: Fraction, chance: Fraction, fraction: Fraction) -> float | None:
    """The mean logarithm of the bankroll's change. None for a stake that can lose everything, or isn't there."""
    if fraction > 1 or (fraction == 1 and chance < 1):
        return None
    lost = 0 if chance == 1 else (1 - chance) * log_miss(fraction)
    return chance * math.log1p(odds * fraction) + lost + 0.0


def kelly(odds: Fraction, chance: Fraction) -> Kelly:
    edge = odds * chance - (1 - chance)
    fraction = edge / odds if edge > 0 else Fraction(0)
    best, half, double = (growth_rate(odds, chance, stake) for stake in (fraction, fraction / 2, 2 * fraction))
    return Kelly(fraction, best or 0.0, edge, half, double)


@dataclass(frozen=True)
class Stake:
    big_blind: Annotated[Fraction, Unit.MONEY, "The big blind of this stake."]
    buy_in: Annotated[Fraction, Unit.MONEY, "A buy-in of 100 big blinds."]
    buy_ins: Annotated[Fraction, Unit.COUNT, "The buy-ins that the bankroll holds at this stake."]
    needed: Annotated[Fraction, Unit.MONEY, "The bankroll that the rule asks for at this stake."]
    allowed: Annotated[bool, "Whether the bankroll meets the rule at this stake."]


@dataclass(frozen=True)
class Bankroll:
    buy_ins: Annotated[
        Fraction, Unit.COUNT, "The buy-ins of 100 big blinds that the bankroll holds at the given stake."
    ]
    move_down_below: Annotated[Fraction, Unit.MONEY, "The least bankroll that meets the rule at the given stake."]
    allowed: Annotated[bool, "Whether the bankroll meets the rule at the given stake."]
    largest_big_blind: Annotated[Fraction, Unit.MONEY, "The largest big blind that the rule allows."]
    ladder: Annotated[list[Stake], "The given stake and the usual ones around the largest allowed, lowest first."]


def in_buy_ins(big_blinds: Amount) -> Amount:
    return big_blinds / BUY_IN


def in_big_blinds(buy_ins: Fraction) -> Fraction:
    return buy_ins * BUY_IN


def in_money(big_blinds: Fraction, big_blind: Fraction) -> Fraction:
    return big_blinds * big_blind


def bankroll_rule(bankroll: Fraction, big_blind: Fraction, rule: Fraction) -> Bankroll:
    def stake(blind: Fraction) -> Stake:
        buy_in = BUY_IN * blind
        return Stake(blind, buy_in, bankroll / buy_in, rule * buy_in, bankroll >= rule * buy_in)

    own, largest = stake(big_blind), bankroll / (rule * BUY_IN)
    lower = [blind for blind in USUAL_BLINDS if blind <= largest][-3:]
    higher = [blind for blind in USUAL_BLINDS if blind > largest][:4]
    return Bankroll(own.buy_ins, own.needed, own.allowed, largest, [*map(stake, sorted({*lower, big_blind, *higher}))])
