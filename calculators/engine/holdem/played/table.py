"""The chips on the table after each act."""

from dataclasses import dataclass, replace
from fractions import Fraction

from calculators.engine.holdem.played.record import Act, Move, Record, Street

ZERO = Fraction(0)
Chips = tuple[Fraction, ...]


@dataclass(frozen=True)
class Table:
    street: Street
    behind: Chips  # what each seat has left
    stakes: Chips  # what each has put in for the others to match
    bets: Chips  # the part of that from this street
    dead: Fraction  # in the pot, and matched by nobody
    live: tuple[int, ...]
    level: Fraction  # the bet to match, which a short big blind doesn't lower
    common_ante: Fraction

    @classmethod
    def before(cls, record: Record) -> "Table":
        stacks, nothing = tuple(seat.stack for seat in record.seats), (ZERO,) * len(record.seats)
        everyone = tuple(range(len(stacks)))
        return cls(
            Street.PREFLOP, stacks, nothing, nothing, record.added, everyone, record.big_blind, _common_ante(record)
        )

    @property
    def pot(self) -> Fraction:
        return sum(self.stakes, self.dead)

    def rivals(self, seat: int) -> tuple[int, ...]:
        return tuple(other for other in self.live if other != seat)

    def reach(self, seat: int) -> Fraction:
        """The seat's stake if it went all-in."""
        return self.stakes[seat] + self.behind[seat]

    def pot_for(self, seat: int) -> Fraction:
        """What is in the middle, counting only what the seat can match."""
        reach = self.reach(seat)
        return sum((min(stake, reach) for stake in self.stakes), self.dead)

    def at_risk(self, seat: int) -> Fraction:
        """The most that the seat can add and have matched."""
        deepest = max(map(self.reach, self.rivals(seat)), default=ZERO)
        return max(min(self.behind[seat], deepest - self.stakes[seat]), ZERO)

    def to_call(self, seat: int) -> Fraction:
        owed = self.level - self.bets[seat]
        return min(owed, self.at_risk(seat)) if owed > 0 else ZERO

    def unmatched(self, seat: int) -> Fraction:
        return max(self.stakes[seat] - max(self.stakes[:seat] + self.stakes[seat + 1 :]), ZERO)

    def cost(self, act: Act) -> Fraction:
        if act.move in (Move.RAISE, Move.STRADDLE):
            return act.amount - self.bets[act.seat]
        return -act.amount if act.move is Move.RETURN else act.amount

    def on(self, street: Street) -> "Table":
        if street is self.street:
            return self
        return replace(self, street=street, bets=(ZERO,) * len(self.bets), level=ZERO)

    def after(self, act: Act) -> "Table":
        seat, cost = act.seat, self.cost(act)
        if act.move is Move.FOLD:
            return replace(self, live=self.rivals(seat))
        behind = _plus(self.behind, seat, -cost)
        if act.move in (Move.ANTE, Move.DEAD_BLIND):
            staked = min(cost, self.common_ante) if act.move is Move.ANTE else ZERO
            return replace(self, behind=behind, stakes=_plus(self.stakes, seat, staked), dead=self.dead + cost - staked)
        bets = _plus(self.bets, seat, cost)
        level = max(bets) if act.move is Move.RETURN else max(self.level, bets[seat])
        return replace(self, behind=behind, stakes=_plus(self.stakes, seat, cost), bets=bets, level=level)


def _plus(chips: Chips, seat: int, amount: Fraction) -> Chips:
    return (*chips[:seat], chips[seat] + amount, *chips[seat + 1 :])


def _common_ante(record: Record) -> Fraction:
    """An ante that all pay is a stake: whoever can't pay it whole wins only that much of each. One for all is dead."""
    antes = {act.seat: act.amount for act in record.acts if act.move is Move.ANTE}
    if len(antes) < len(record.seats):
        return ZERO
    whole = (ante for seat, ante in antes.items() if ante < record.seats[seat].stack)
    return min(whole, default=max(antes.values()))
