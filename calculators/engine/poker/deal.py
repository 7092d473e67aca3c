"""A final table's prizes, divided now: by ICM and by chips, in amounts that can be paid."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from calculators.engine.errors import EngineError
from calculators.engine.poker.icm import icm
from calculators.engine.units import INTERNAL, Unit

TIE_PLACES = 7  # remainders that agree to so many decimals of a step differ only by rounding noise


@dataclass
class ReserveTooLargeError(EngineError):
    most: Fraction


@dataclass
class StepTooLargeError(EngineError):
    pool: Fraction


@dataclass(frozen=True)
class Deal:
    icm: Annotated[list[Fraction], Unit.MONEY, "Each player's rounded share by ICM, in the order of the stacks."]
    chip_chop: Annotated[
        list[Fraction],
        Unit.MONEY,
        "Each player's rounded share if all get the lowest prize and the rest goes by chips.",
    ]
    pool: Annotated[Fraction, Unit.MONEY, "What is divided: the prizes still to be won, less the reserve."]
    guaranteed: Annotated[Fraction, Unit.MONEY, "The lowest remaining prize; 0 if there are fewer prizes than players."]
    above_first: Annotated[
        list[int], Unit.POSITION, "The players, from 0, whose chip_chop is above first prize less the reserve."
    ]
    odd_amount: Annotated[Fraction, Unit.MONEY, "What is left of the pool after whole steps. One player gets it."]
    chip_shares: Annotated[list[Fraction], INTERNAL]
    exact_icm: Annotated[list[Fraction], INTERNAL]
    exact_chip_chop: Annotated[list[Fraction], INTERNAL]
    places: Annotated[list[list[float]], INTERNAL]
    prizes: Annotated[list[Fraction], INTERNAL]  # one for each player, the first less the reserve

    @property
    def chop_gains(self) -> list[Fraction]:
        return [by_chips - by_icm for by_chips, by_icm in zip(self.chip_chop, self.icm, strict=True)]

    @property
    def largest_rounding(self) -> Fraction:
        """The most that rounding moves a share, over that share."""
        pairs = zip(self.icm + self.chip_chop, self.exact_icm + self.exact_chip_chop, strict=True)
        return max(abs(shown - exact) / exact for shown, exact in pairs if exact)


def deal(stacks: Sequence[Fraction], prizes: Sequence[Fraction], reserve: Fraction, step: Fraction) -> Deal:
    """Prizes past the last player are taken as already paid. The reserve comes out of first prize."""
    players = len(stacks)
    remaining = [*prizes, *[Fraction(0)] * players][:players]
    guaranteed = min(remaining)
    if reserve > remaining[0] - guaranteed:
        raise ReserveTooLargeError(remaining[0] - guaranteed)
    remaining[0] -= reserve
    pool = sum(remaining, Fraction(0))
    if step > pool:
        raise StepTooLargeError(pool)

    model = icm(stacks, remaining)
    by_icm = _scaled_to(pool, model.equities)
    by_chips = [guaranteed + share * (pool - players * guaranteed) for share in model.chip_shares]
    chip_chop = by_largest_remainder(by_chips, step)
    return Deal(
        icm=by_largest_remainder(by_icm, step),
        chip_chop=chip_chop,
        pool=pool,
        guaranteed=guaranteed,
        above_first=[player for player, share in enumerate(chip_chop) if share > remaining[0]],
        odd_amount=pool % step,
        chip_shares=model.chip_shares,
        exact_icm=by_icm,
        exact_chip_chop=by_chips,
        places=model.places,
        prizes=remaining,
    )


def by_largest_remainder(shares: Sequence[Fraction], step: Fraction) -> list[Fraction]:
    """Whole steps with the same sum. A part of a step goes to the next in line; of equals, the earlier is first.

    >>> [int(each) for each in by_largest_remainder([Fraction(38), Fraction(33), Fraction(31)], Fraction(10))]
    [40, 32, 30]
    """
    rounded = [share // step * step for share in shares]
    remainders = [round(float(share % step / step), TIE_PLACES) for share in shares]
    left = sum(shares) - sum(rounded)
    for player in sorted(range(len(shares)), key=lambda player: -remainders[player]):
        given = min(step, left)
        rounded[player] += given
        left -= given
    return rounded


def _scaled_to(pool: Fraction, equities: Sequence[float]) -> list[Fraction]:
    """Floats add up to the pool only nearly."""
    exact = [Fraction(each) for each in equities]
    scale = pool / sum(exact)
    return [each * scale for each in exact]
