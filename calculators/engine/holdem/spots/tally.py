"""What every method of counting a spot returns. The columns are those of `engine.winners`."""

from dataclasses import dataclass

from calculators.engine.arrays import Floats


@dataclass(frozen=True)
class Tally:
    seats: Floats  # [seat, column]
    kinds: Floats  # [Kind] -> weight of the first seat finishing with it
    deals: int
    by_card: Floats | None = None  # [next card, column] for the first seat, on the flop and turn
    margin: float | None = None  # of a simulation
