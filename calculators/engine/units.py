"""Marks for the fields of a result, which tell a program what each key holds.

    required: Annotated[Fraction, Unit.CHANCE, "The equity at which the call breaks even."]

In a list or a mapping, the unit is that of the numbers inside.
"""

from enum import Enum, auto


class Unit(Enum):
    CHANCE = auto()  # a probability, from 0 to 1
    SHARE = auto()  # of a whole, from 0 to 1; or a difference of such shares
    RATIO = auto()  # one quantity over another of its kind
    CHIPS = auto()  # whatever the pot, bets or stacks were given in
    MONEY = auto()  # whatever the prizes, prices or bankroll were given in
    BIG_BLINDS = auto()
    BIG_BLINDS_PER_100 = auto()
    BETS = auto()
    CARDS = auto()
    COMBOS = auto()
    TRIES = auto()
    WEIGHT = auto()  # the loot table's own values
    COUNT = auto()  # of whatever the description names
    POSITION = auto()  # a place in a list or an order; the description says where it starts


class Mark(Enum):
    INTERNAL = auto()


INTERNAL = Mark.INTERNAL  # for the engine's callers and the page, and no part of the JSON
