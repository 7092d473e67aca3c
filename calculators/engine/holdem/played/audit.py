"""Follows a record's betting, and refuses one whose amounts don't add up."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from calculators.engine.errors import EngineError
from calculators.engine.holdem.played.record import Act, Move, Record, Street
from calculators.engine.holdem.played.table import ZERO, Table


class Flaw(Enum):
    OUT_OF_HAND = auto()  # the seat acts after folding or going all-in
    OVER_STACK = auto()
    WRONG_CALL = auto()
    BET_IGNORED = auto()  # it checks or bets where there is a bet to answer
    LOW_RAISE = auto()
    UNANSWERED = auto()  # the street ends while it owes chips
    WRONG_RETURN = auto()
    WRONG_TOTAL = auto()
    WRONG_PAYOUT = auto()
    FOLDED_WINNER = auto()
    SHORT_BOARD = auto()


@dataclass
class FlawedRecordError(EngineError):
    flaw: Flaw
    line: int
    seat: int = 0
    stated: Fraction = ZERO
    expected: Fraction = ZERO


@dataclass(frozen=True)
class Step:
    act: Act
    before: Table
    after: Table


def audited(record: Record) -> tuple[Step, ...]:
    steps, table = [], Table.before(record)
    for act in record.acts:
        if act.street is not table.street:
            _check_answered(table, act.line)
            table = table.on(act.street)
        _check_act(table, act)
        steps.append(Step(act, table, table := table.after(act)))
    _check_answered(table, record.total_line)
    steps += _unstated_return(table, record)
    _check_ending(steps[-1].after, record)
    return tuple(steps)


def _check_act(table: Table, act: Act) -> None:
    seat, move = act.seat, act.move

    def require(holds: bool, flaw: Flaw, expected: Fraction = ZERO) -> None:
        if not holds:
            raise FlawedRecordError(flaw, act.line, seat, act.amount, expected)

    if move is Move.RETURN:
        require(act.amount <= table.unmatched(seat), Flaw.WRONG_RETURN, table.unmatched(seat))
        return
    left, bet = table.behind[seat], table.bets[seat]
    require(seat in table.live and (move is Move.FOLD or left > 0), Flaw.OUT_OF_HAND)
    require(move is not Move.FOLD or len(table.live) > 1, Flaw.OUT_OF_HAND)
    require(table.cost(act) <= left, Flaw.OVER_STACK, left + act.amount - table.cost(act))
    if move is Move.CALL:  # against a short big blind, rooms differ in how much of it is called
        owed = table.to_call(seat)
        require(owed <= act.amount <= table.level - bet, Flaw.WRONG_CALL, owed)
    elif move in (Move.CHECK, Move.BET):
        require(not table.to_call(seat), Flaw.BET_IGNORED, table.to_call(seat))
    elif move in (Move.RAISE, Move.STRADDLE):
        require(act.amount > (bet if move is Move.STRADDLE else max(table.bets)), Flaw.LOW_RAISE, max(table.bets))


def _check_answered(table: Table, line: int) -> None:
    highest = max(table.bets[seat] for seat in table.live)
    for seat in table.live:
        if table.behind[seat] and table.bets[seat] < highest:
            raise FlawedRecordError(Flaw.UNANSWERED, line, seat, expected=highest - table.bets[seat])


def _unstated_return(table: Table, record: Record) -> list[Step]:
    """Some histories have no line for an uncalled bet, and only leave it out of the total."""
    for seat in table.live:
        if 0 < table.unmatched(seat) == table.pot - record.total:
            act = Act(table.street, seat, Move.RETURN, table.unmatched(seat))
            return [Step(act, table, table.after(act))]
    return []


def _check_ending(table: Table, record: Record) -> None:
    line, paid = record.total_line, sum((seat.collected for seat in record.seats), record.fees)
    if table.pot != record.total:
        raise FlawedRecordError(Flaw.WRONG_TOTAL, line, stated=record.total, expected=table.pot)
    room_keeps_a_share = any(seat.cashed_out for seat in record.seats)
    if paid > record.total or (paid < record.total and not room_keeps_a_share):
        raise FlawedRecordError(Flaw.WRONG_PAYOUT, line, stated=record.total, expected=paid)
    for place, seat in enumerate(record.seats):
        if seat.collected and place not in table.live:
            raise FlawedRecordError(Flaw.FOLDED_WINNER, line, place)
    if len(table.live) > 1 and any(len(board) < Street.RIVER.value for board in record.boards):
        raise FlawedRecordError(Flaw.SHORT_BOARD, line)
