"""How far a simulation may be from the truth, in any game.

A simulation gives each deal a weight, and keeps two sums for each outcome: of the weights, and of their squares.
"""

import hashlib
from typing import Literal

import numpy as np

from calculators.engine.arrays import Floats

Method = Literal["exact", "simulation"]
Z_95 = 1.959964
FEWEST_EFFECTIVE_DEALS = 500  # with fewer, the margin itself can't be trusted


def widest_margin(weights: Floats, squares: Floats, values: Floats) -> float:
    """The widest 95% margin of the weighted means of values[outcome, quantity], each from 0 to 1.

    The variance is the delta method's for a ratio of sums.
    """
    total = weights.sum()
    variance = squares @ (values - weights @ values / total) ** 2 / total**2
    never_seen = 3 * squares.sum() / total**2  # the rule of three, for an outcome that no deal showed
    return float(max(Z_95 * np.sqrt(variance.max()), never_seen))


def effective_deals(weights: Floats, squares: Floats) -> float:
    """How many deals of equal weight would say as much."""
    return float(weights.sum() ** 2 / squares.sum()) if squares.any() else 0.0


def seed_of(*question: bytes) -> int:
    """56 bits that are the same in every process, so that one question always gets one sample."""
    return int.from_bytes(hashlib.blake2b(b"".join(question), digest_size=7).digest())
