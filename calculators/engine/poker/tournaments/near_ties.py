"""Prizes that are a cent or two off the multiples of one amount, as 545.00 and 545.01 are.

Their totals come in tight clusters, and a threshold inside a cluster needs cells of one unit. The gaps between clusters
are empty, so they can be narrowed until such cells are affordable. No total changes sides.
"""

import math

import numpy as np

from calculators.engine.poker.tournaments.window import Draws

LIKELIEST, MOST_PARTS = 4, 60  # the spacing is sought among the likeliest prizes, each cut into equal parts
DEVIATIONS = 6  # above the mean number of prizes won
LEAST_GAIN = 2


def narrowed(draws: Draws, total: int) -> tuple[Draws, int] | None:
    """Smaller prizes and a smaller total, with the same chance of a sum below it. None if there are no clusters."""
    counts = draws.prizes < total  # one of the others is enough to reach the total
    prizes = draws.prizes[counts]
    likeliest = prizes[np.argsort(-draws.chances[counts])[:LIKELIEST]]
    spacings = np.unique(np.maximum(np.rint(np.append(likeliest, total)[:, None] / np.arange(1, MOST_PARTS + 1)), 1))

    amounts = np.append(prizes, total)
    multiples = np.rint(amounts / spacings[:, None])
    offsets = amounts - multiples * spacings[:, None]
    most_wins = min(draws.count, math.ceil(draws.mean_wins + DEVIATIONS * (math.sqrt(draws.mean_wins) + 1)))
    narrow_spacings = most_wins * np.abs(offsets[:, :-1]).max(axis=1) + np.abs(offsets[:, -1]) + 1

    best = int(np.argmin(narrow_spacings / spacings))
    if LEAST_GAIN * narrow_spacings[best] > spacings[best]:
        return None
    *smaller, smaller_total = (multiples[best] * narrow_spacings[best] + offsets[best]).tolist()
    deciding = [max(smaller_total, smaller[-1])] * (len(draws.prizes) - len(prizes))
    return Draws(np.array(smaller + deciding), draws.chances, draws.count), int(smaller_total)
