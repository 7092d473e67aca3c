"""From who wins each deal to each seat's wins, ties and share of the pot, in any game where winners split evenly."""

from functools import cache

import numpy as np

from calculators.engine.arrays import Floats

# A seat's weight of deals won alone, tied and lost, and its summed shares of the tied ones. Losses are counted
# too, not derived, so that a certain result is exactly 1 and an impossible one exactly 0 whatever the weights.
WIN, TIE, LOSE, SPLIT = range(4)


@cache
def payouts(seats: int) -> Floats:
    """[set of winning seats as bits, seat, column] for one deal. The empty set counts for nothing."""
    sets = np.arange(1 << seats)[:, None]
    among, size = sets >> np.arange(seats) & 1, np.bitwise_count(sets)
    tied = among * (size > 1)
    return np.stack([among * (size == 1), tied, (1 - among) * (size > 0), tied / np.maximum(size, 1)], axis=-1)


def settle(by_winners: Floats) -> Floats:
    """From weights by set of winners, in the last axis, to columns by seat."""
    columns = payouts(by_winners.shape[-1].bit_length() - 1)
    return (by_winners @ columns.reshape(len(columns), -1)).reshape(by_winners.shape[:-1] + columns.shape[1:])


def equity_of(columns: Floats) -> Floats:
    return np.asarray((columns[..., WIN] + columns[..., SPLIT]) / columns[..., :SPLIT].sum(axis=-1))


def pot_shares(seats: int) -> Floats:
    """[set of winning seats as bits, seat] -> its share of the pot."""
    return payouts(seats)[..., WIN] + payouts(seats)[..., SPLIT]
