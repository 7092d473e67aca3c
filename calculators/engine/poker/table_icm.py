"""The independent chip model for one table's seats, over many outcomes of a hand at once.

It is the integral of icm.py. The other tables are the same in every outcome, so they are summed out first: what is
left is the mean prize of a player whose clock rings at each time, by how many of this table's have rung before.
"""

import numpy as np

from calculators.engine.arrays import Floats
from calculators.engine.jit import kernel
from calculators.engine.poker.icm import clock_times


def table_equities(stacks: Floats, others: Floats, prizes: Floats) -> Floats:
    """[outcome, seat] -> mean prize, or 0 for an empty stack. Every outcome has the same chips in all.

    `prizes` has one for each player, at this table or another.
    """
    chips, seats = stacks[0].sum() + others.sum(), stacks.shape[1]
    least = min(stacks[stacks > 0].min(), others.min(initial=chips))
    times, weights = clock_times(least / chips, len(prizes))
    rung = _rung_counts(others / chips, times)
    mean_prizes = np.array([prizes[before : before + len(rung)] @ rung for before in range(seats)])
    return _integrate(stacks / chips, times, weights * mean_prizes)


def _rung_counts(rates: Floats, times: Floats) -> Floats:
    """[count, time] -> the chance that so many of these clocks have rung."""
    counts = np.zeros((len(rates) + 1, len(times)))
    counts[0] = 1
    for player, rate in enumerate(rates, 1):
        moved = counts[:player] * -np.expm1(-rate * times)
        counts[:player] *= np.exp(-rate * times)
        counts[1 : player + 1] += moved
    return counts


@kernel
def _integrate(rates: Floats, times: Floats, prizes: Floats) -> Floats:
    """A seat's own clock is left out by meeting in the middle: later seats are summed out, earlier ones counted."""
    outcomes, seats = rates.shape
    equities, silent = np.zeros((outcomes, seats)), np.empty(seats)
    ahead, counts = np.empty((seats, seats)), np.empty(seats + 1)  # ahead[seat, rung before it] -> mean prize
    for outcome in range(outcomes):
        for moment in range(len(times)):
            for seat in range(seats):
                silent[seat] = np.exp(-rates[outcome, seat] * times[moment])
                ahead[seats - 1, seat] = prizes[seat, moment]
            for seat in range(seats - 1, 0, -1):
                for rung in range(seat):
                    ahead[seat - 1, rung] = (
                        silent[seat] * ahead[seat, rung] + (1 - silent[seat]) * ahead[seat, rung + 1]
                    )
            counts[0] = 1
            for seat in range(seats):
                prize, counts[seat + 1] = 0.0, 0.0
                for rung in range(seat, -1, -1):
                    prize += counts[rung] * ahead[seat, rung]
                    counts[rung + 1] += counts[rung] * (1 - silent[seat])
                    counts[rung] *= silent[seat]
                equities[outcome, seat] += rates[outcome, seat] * silent[seat] * prize
    return equities
