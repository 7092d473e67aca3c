"""How unequal stakes make a main pot and side pots, in any poker game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise


@dataclass(frozen=True)
class Pot:
    amount: Fraction
    seats: tuple[int, ...]  # that can win it
    stake: Fraction  # what each of those put in it


@dataclass(frozen=True)
class SidePots:
    pots: tuple[Pot, ...]  # the main pot first; each has some of the seats of the one before
    returned: tuple[Fraction, ...]  # by seat: the chips that nobody called


def side_pots(stakes: Sequence[Fraction], live: Sequence[bool], dead_money: Fraction = Fraction(0)) -> SidePots:
    """`stakes` is what each seat put in, and `live` whether it is still in the hand. Dead money joins the main pot.

    A pot has one seat if only folded players matched that part of its stake. An empty pot is left out.

    >>> found = side_pots([Fraction(150), Fraction(100), Fraction(20), Fraction(30)], [True, True, True, False])
    >>> [(int(pot.amount), pot.seats) for pot in found.pots], int(found.returned[0])
    ([(80, (0, 1, 2)), (170, (0, 1))], 50)
    """
    if not any(live) or len(live) != len(stakes) or min(*stakes, dead_money) < 0:
        raise ValueError("Each seat needs a stake of zero or more and a flag, and one must be live.")
    called = _called(stakes)
    contenders = {seat: stake for seat, stake in enumerate(called) if live[seat]}
    levels = sorted(set(contenders.values()))
    ceilings = [*levels[:-1], max(called)]  # what folded players staked above every live one stays in the last pot
    totals = [dead_money + sum(min(stake, ceiling) for stake in called) for ceiling in ceilings]
    pots = (
        Pot(total - below, tuple(seat for seat, stake in contenders.items() if stake >= level), level - floor)
        for (floor, level), (below, total) in zip(_steps(levels), _steps(totals), strict=True)
        if total > below
    )
    return SidePots(tuple(pots), tuple(stake - part for stake, part in zip(stakes, called, strict=True)))


def _steps(rising: Sequence[Fraction]) -> Iterable[tuple[Fraction, Fraction]]:
    return pairwise([Fraction(0), *rising])


def _called(stakes: Sequence[Fraction]) -> list[Fraction]:
    second_largest = sorted([Fraction(0), *stakes])[-2]
    return [min(stake, second_largest) for stake in stakes]
