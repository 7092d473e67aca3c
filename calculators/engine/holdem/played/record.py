"""What a hand history says, with no names in it. A seat is its place in `seats`."""

from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction

from calculators.engine.playing_cards.deck import Cards


class Street(Enum):
    """By the number of cards on the board."""

    PREFLOP, FLOP, TURN, RIVER = 0, 3, 4, 5


class Move(Enum):
    ANTE = auto()
    DEAD_BLIND = auto()
    SMALL_BLIND = auto()
    BIG_BLIND = auto()
    STRADDLE = auto()
    FOLD = auto()
    CHECK = auto()
    CALL = auto()
    BET = auto()
    RAISE = auto()
    RETURN = auto()  # of a bet that nobody called


VOLUNTARY = frozenset({Move.FOLD, Move.CHECK, Move.CALL, Move.BET, Move.RAISE})
AGGRESSIVE = frozenset({Move.BET, Move.RAISE})


@dataclass(frozen=True)
class Act:
    street: Street
    seat: int
    move: Move
    amount: Fraction  # of a raise or a straddle, the seat's whole bet on the street; else the chips that move
    line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Seat:
    number: int
    position: str
    stack: Fraction
    cards: Cards = ()
    collected: Fraction = Fraction(0)
    cashed_out: Fraction = Fraction(0)  # paid by the room, in place of the pot
    adjustment: Fraction = Fraction(0)  # paid by or to the room, beside the pot


@dataclass(frozen=True)
class Record:
    seats: tuple[Seat, ...]
    button: int  # a seat's number, which nobody may hold
    hero: int | None
    big_blind: Fraction
    acts: tuple[Act, ...]
    boards: tuple[Cards, ...]  # one for each time that it was run
    total: Fraction
    fees: Fraction
    added: Fraction = Fraction(0)  # to the pot, by the room
    currency: str = ""
    is_no_limit: bool = True
    total_line: int = field(default=0, compare=False)

    def board_on(self, street: Street) -> Cards:
        return self.boards[0][: street.value]
