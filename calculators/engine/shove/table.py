"""A table before the cards are dealt. Chips are in big blinds, and seats are in order of action."""

from dataclasses import dataclass
from fractions import Fraction

from calculators.engine.caches import cached_property
from calculators.engine.errors import EngineError

MIN_SEATS, MAX_SEATS = 2, 9
MOST_ALL_IN = 3
Amounts = tuple[Fraction, ...]
Seats = tuple[int, ...]


@dataclass
class TooManyForcedError(EngineError):
    """The blinds and antes alone put more seats all in than the model can hold."""

    seats: Seats


@dataclass(frozen=True)
class Table:
    stacks: Amounts  # before anything is posted; the last two are the blinds'
    ante: Fraction = Fraction(0)
    bb_ante: Fraction = Fraction(0)
    prizes: Amounts = ()  # none for a game of chips
    others: Amounts = ()  # the stacks at other tables
    bounties: Amounts = ()  # none, or one for each seat
    small_blind: Fraction = Fraction(1, 2)

    def __post_init__(self) -> None:
        if not MIN_SEATS <= len(self.stacks) <= MAX_SEATS or min(self.stacks + self.others) <= 0:
            raise ValueError("A table has 2 to 9 seats, and every player has chips.")
        if len(self.bounties) not in (0, len(self.stacks)):
            raise ValueError("Either every seat has a bounty, or none has.")
        if self.prizes and not any(self.paid):
            raise ValueError("Some prize must be left to play for.")
        if len(self.forced) > MOST_ALL_IN:
            raise TooManyForcedError(self.forced)

    @cached_property
    def seats(self) -> range:
        return range(len(self.stacks))

    @cached_property
    def posted(self) -> Amounts:
        """Each seat's ante and blind, as far as its stack goes."""
        blinds = [Fraction(0)] * (len(self.stacks) - 2) + [self.small_blind, Fraction(1)]
        return tuple(min(stack, self.ante + blind) for stack, blind in zip(self.stacks, blinds, strict=True))

    @cached_property
    def dead_money(self) -> Fraction:
        """The big blind's ante. A short stack posts its blind first, as tournament rules have it."""
        return min(self.bb_ante, self.stacks[-1] - self.posted[-1])

    @cached_property
    def stakes(self) -> Amounts:
        """What each seat has staked once it is all in."""
        return (*self.stacks[:-1], self.stacks[-1] - self.dead_money)

    @cached_property
    def forced(self) -> Seats:
        """The seats that have nothing left after posting."""
        return tuple(seat for seat in self.seats if self.posted[seat] == self.stakes[seat])

    @cached_property
    def paid(self) -> Amounts:
        """The prizes still to be won: those past the last player are paid already."""
        return self.prizes[: len(self.stacks) + len(self.others)]

    @cached_property
    def big_blind_worth(self) -> Fraction:
        """In the unit of the payoffs."""
        return sum(self.paid, Fraction(0)) / sum(self.stacks + self.others) if self.prizes else Fraction(1)

    def effective_stack(self, seat: int, facing: Seats) -> Fraction:
        """The most that the seat can lose to those who went all in, or if none did, to those yet to act."""
        rivals = [each for each in facing if each not in self.forced] or [*facing, *self.seats[seat + 1 :]]
        return min(self.stacks[seat], max(self.stacks[rival] for rival in rivals))
