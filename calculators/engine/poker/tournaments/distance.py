"""All that the variance page says about a distance of like tournaments."""

import math
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Annotated

from calculators.engine.poker.tournaments import ruin
from calculators.engine.poker.tournaments.careers import Careers, Fall, simulate
from calculators.engine.poker.tournaments.payouts import Outcomes, Payouts, mean_prize, outcomes, paid_chance
from calculators.engine.poker.tournaments.totals import Totals
from calculators.engine.units import INTERNAL, Unit

MAX_COUNT = 100_000
SHARES = (0.995, 0.975, 0.85, 0.5, 0.15, 0.025, 0.002)
MOST_BINS = 23
LONGEST_TAIL = 3  # of the histogram past the 70% band, in spans of the results below
ROUND_WIDTHS = [Fraction(tenths, 10) for tenths in (10, 15, 20, 25, 30, 40, 50, 60, 80, 100)]
CHANCE_PLACES = 5  # of a bin; the rest would be noise


@dataclass(frozen=True)
class Band:
    low: Annotated[Fraction, Unit.MONEY, "The band's lowest result."]
    high: Annotated[Fraction, Unit.MONEY, "The band's highest result."]


@dataclass(frozen=True)
class Bin:
    low: Annotated[Fraction | None, Unit.MONEY, "Results from this one up; null in the first bin."]
    high: Annotated[Fraction | None, Unit.MONEY, "Results below this one; null in the last bin."]
    chance: Annotated[float, Unit.CHANCE, "The chance of ending in the bin, within 0.001."]


@dataclass(frozen=True)
class Distance:
    paid_chance: Annotated[Fraction, Unit.CHANCE, "The chance of a prize in one tournament that gives the ROI."]
    mean_prize: Annotated[Fraction, Unit.MONEY, "The mean prize of a player who is paid."]
    mean: Annotated[Fraction, Unit.MONEY, "The expected result of all the tournaments, after buy-ins."]
    sd: Annotated[float, Unit.MONEY, "The standard deviation of that result."]
    loss_chance: Annotated[float, Unit.CHANCE, "The chance of finishing below zero, within 0.001."]
    median: Annotated[Fraction, Unit.MONEY, "The result that half of the players don't pass."]
    band_70: Annotated[Band, "From the 15% quantile of the result to the 85% one."]
    band_95: Annotated[Band, "From the 2.5% quantile of the result to the 97.5% one."]
    distribution: Annotated[list[Bin], "The whole result in bins of one width, with an open bin at each end."]
    risk: Annotated[
        float | None, Unit.CHANCE, "An upper bound on the chance of ever losing the bankroll; null without one."
    ]
    bankroll_needed: Annotated[
        float | None, Unit.MONEY, "The bankroll at which that bound is the target; null if none is enough."
    ]
    downswings: Annotated[list[Fall], "Simulated from a seed, shallowest first."]
    ruin_rate: Annotated[float, INTERNAL]
    bin_width: Annotated[Fraction, INTERNAL]
    one_sd: Annotated[float, INTERNAL]
    buy_ins_needed: Annotated[float | None, INTERNAL]
    careers: Annotated[Careers, INTERNAL]


def distance(
    buy_in: Fraction, roi: Fraction, count: int, payouts: Payouts, bankroll: Fraction | None, target: Fraction
) -> Distance:
    paid = paid_chance(buy_in, roi, payouts)
    one, one_mean = outcomes(buy_in, paid, payouts), buy_in * roi
    one_sd = _deviation(one, one_mean)
    totals = Totals(one, count)
    top, high_95, high_70, median, low_70, low_95, bottom = map(totals.quantile, SHARES)
    top = min(top, high_70 + LONGEST_TAIL * (high_70 - bottom)) if high_70 > bottom else top
    width = _bin_width((top - bottom) / MOST_BINS, totals.unit)
    distribution, loss_chance = _histogram(totals, bottom, top, width), totals.below(Fraction(0))
    rate = ruin.ruin_rate(one, one_mean)
    needed = ruin.bankroll_for(rate, target)
    careers = simulate(one, count)
    return Distance(
        paid_chance=paid,
        mean_prize=mean_prize(payouts),
        mean=count * one_mean,
        sd=one_sd * math.sqrt(count),
        loss_chance=loss_chance,
        median=median,
        band_70=Band(low_70, high_70),
        band_95=Band(low_95, high_95),
        distribution=distribution,
        risk=None if bankroll is None else ruin.ruin_risk(rate, bankroll),
        bankroll_needed=needed,
        downswings=careers.downswings,
        ruin_rate=rate,
        bin_width=width,
        one_sd=one_sd,
        buy_ins_needed=None if needed is None else needed / buy_in,
        careers=careers,
    )


def _deviation(one: Outcomes, mean: Fraction) -> float:
    return math.sqrt(one.chances @ (one.results - float(mean)) ** 2)


def _histogram(totals: Totals, bottom: Fraction, top: Fraction, width: Fraction) -> list[Bin]:
    """Zero is an edge, so that no bin holds both wins and losses."""
    edges = [place * width for place in range(bottom // width, top // width + 2)]
    below = [totals.below(edge) for edge in reversed(edges)][::-1]
    bounds = pairwise([None, *edges, None])
    chances = (round(max(upper - lower, 0.0), CHANCE_PLACES) for lower, upper in pairwise([0.0, *below, 1.0]))
    return [Bin(low, high, chance) for (low, high), chance in zip(bounds, chances, strict=True)]


def _bin_width(least: Fraction, unit: Fraction) -> Fraction:
    """A round one, unless results are so sparse that such bins would hold unequal numbers of them."""
    if least < 20 * unit:
        return max(math.ceil(least / unit), 1) * unit
    power = Fraction(10) ** math.floor(math.log10(least))
    return next(width * power for width in ROUND_WIDTHS if width * power >= least)
