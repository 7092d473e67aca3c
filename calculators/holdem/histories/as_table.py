"""A hand's start, as the inputs of the push-or-fold page."""

from collections.abc import Iterator
from fractions import Fraction

from calculators.engine.holdem.played.record import Act, Move, Record
from calculators.engine.playing_cards.deck import write_cards
from calculators.web.text.doubts import Inputs
from calculators.web.text.reading import write_number


def small_bets(record: Record) -> list[str]:
    """The positions that limp or raise small before the hero, for which that page's model has no place."""
    seats = [act.seat for act in _entries_before_hero(record) if act.seat not in _all_in_before_hero(record)]
    return [record.seats[seat].position for seat in seats]


def table_inputs(record: Record) -> Inputs:
    antes = {act.seat: act.amount for act in record.acts if act.move is Move.ANTE}
    small = next((act for act in record.acts if act.move is Move.SMALL_BLIND), None)
    is_short = small and small.amount + antes.get(small.seat, 0) == record.seats[small.seat].stack
    small_blind = Fraction(0) if small is None else record.big_blind / 2 if is_short else small.amount
    ante = write_number(max(antes.values(), default=Fraction(0)))
    hero = None if record.hero is None else record.seats[record.hero]
    return {
        "stack": [write_number(seat.stack) for seat in record.seats],
        "blinds": f"{write_number(small_blind)}/{write_number(record.big_blind)}",
        "ante": ante if len(antes) > 1 else "0",
        "bb_ante": ante if len(antes) == 1 else "0",
        "seat": hero.position if hero else "",
        "facing": [record.seats[seat].position for seat in _all_in_before_hero(record)],
        "hand": write_cards(hero.cards) if hero else "",
    }


def _all_in_before_hero(record: Record) -> list[int]:
    """A bet of half the stack commits the rest."""
    return [act.seat for act in _entries_before_hero(record) if act.amount >= record.seats[act.seat].stack / 2]


def _entries_before_hero(record: Record) -> Iterator[Act]:
    for act in record.acts if record.hero is not None else ():
        if act.move in (Move.FOLD, Move.CHECK, Move.CALL, Move.RAISE) and act.seat == record.hero:
            break
        if act.move in (Move.CALL, Move.RAISE):
            yield act
