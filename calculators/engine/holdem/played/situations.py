"""A moment of a hand, restated as the question that another calculator answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from calculators.engine.holdem.played.audit import Step
from calculators.engine.holdem.played.record import AGGRESSIVE, Move, Record, Street
from calculators.engine.holdem.played.table import Table
from calculators.engine.holdem.ranges.typical import Action

DEEPEST_PUSH, LARGEST_ANTE = 20, 2  # in big blinds


@dataclass(frozen=True)
class Contest:
    """An all-in as stacks and dead money, with the hero first."""

    seats: tuple[int, ...]
    stacks: tuple[Fraction, ...]
    pot: Fraction


@dataclass(frozen=True)
class BlindBattle:
    """In big blinds, as if two players had paid all the antes."""

    stack: Fraction
    ante: Fraction


def contest(before: Table, after: Table, hero: int) -> Contest | None:
    """What the hero had put in `before` is dead. None if stacks and dead money alone can't make the hero's pots."""
    seats, sunk, top = (hero, *after.rivals(hero)), before.stakes[hero], after.stakes[hero]
    stakes = [min(stake, top) for stake in after.stakes]
    shortest = min(stakes[seat] for seat in seats)
    if shortest <= sunk or any(stake > shortest for seat, stake in enumerate(stakes) if seat not in seats):
        return None
    stacks = tuple(stakes[seat] - sunk for seat in seats)
    return Contest(seats, stacks, sum(stakes, after.dead) - sum(stacks))


def blind_battle(record: Record, table: Table, hero: int) -> BlindBattle | None:
    """Where all have folded to a short small blind, who has yet to act or has pushed."""
    blinds, unit = {record.seats[seat].position: seat for seat in table.live}, record.big_blind
    if table.street is not Street.PREFLOP or not record.is_no_limit or blinds.keys() != {"SB", "BB"}:
        return None
    small, big = blinds["SB"], blinds["BB"]
    stack = min(table.bets[seat] + table.behind[seat] for seat in table.live)
    is_posed = table.bets[small] == unit / 2 if hero == small else table.bets[small] >= stack
    ante = (table.pot - table.bets[small] - table.bets[big]) / 2
    if not is_posed or table.bets[big] != unit or stack > DEEPEST_PUSH * unit or ante > LARGEST_ANTE * unit:
        return None
    return BlindBattle((stack + ante) / unit, ante / unit)


def entries(steps: Sequence[Step]) -> dict[int, Action | None]:
    """How each seat came into the pot. None for a limp, or a big blind's check."""
    found: dict[int, Action | None] = {}
    is_raised = False
    for act in (step.act for step in steps if step.act.street is Street.PREFLOP):
        if act.move is Move.RAISE:
            found.setdefault(act.seat, "3bet" if is_raised else "open")
            is_raised = True
        elif act.move in (Move.CALL, Move.CHECK):
            found.setdefault(act.seat, "call" if is_raised else None)
    return found


def main_rival(earlier: Sequence[Step], among: Sequence[int]) -> int | None:
    """The last of these seats to bet or raise, or else the first."""
    bettors = (step.act.seat for step in reversed(earlier) if step.act.move in AGGRESSIVE)
    return next((seat for seat in bettors if seat in among), among[0] if among else None)


def matchable_bet(step: Step) -> Fraction | None:
    """As much of the bet as a rival can call. None for any other move."""
    return min(step.act.amount, step.before.at_risk(step.act.seat)) if step.act.move is Move.BET else None
