"""How far a simulation may be from the truth, in any game.

A simulation gives each deal a weight. Its deals may depend on one another, so it is played in independent batches, and
the margin comes from those.
"""

import hashlib
import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from calculators.engine.arrays import Floats

Method = Literal["exact", "simulation"]
Z_95 = 1.959964
FEWEST_EFFECTIVE_DEALS = 500  # with fewer, the margin itself can't be trusted
FEWEST_BATCHES = 25
TARGET_MARGIN = 0.001


@dataclass
class DealWeights:
    """The sum of the weights of a simulation's deals so far, and of their squares."""

    total: float = 0.0
    squares: float = 0.0

    def add(self, total: float, squares: float) -> None:
        self.total += total
        self.squares += squares

    @property
    def effective_deals(self) -> float:
        """How many deals of equal weight would say as much."""
        return self.total**2 / self.squares if self.squares else 0.0


def batch_margin(weights: Floats, sums: Floats, deals: float) -> float:
    """The widest 95% margin, from batches of any sizes: their weights, and their weighted sums[batch, quantity].

    The variance is the delta method's for a ratio of sums. `deals` is the effective number of deals in them all, for
    the rule of three, which covers an outcome that no deal showed.
    """
    batches, total = len(weights), weights.sum()
    errors = sums - weights[:, None] * (sums.sum(axis=0) / total)
    variance = (errors**2).sum(axis=0).max() / total**2 * batches / (batches - 1)
    return float(max(_student_95(batches - 1) * np.sqrt(variance), 3 / deals))


def batches_to_go(batches: int, margin: float) -> int:
    """Before the next look at the margin: a third of what it seems to need, or 0 if the sample is large enough."""
    excess = (margin / TARGET_MARGIN) ** 2 - 1
    return math.ceil(batches * min(excess / 3, 1)) if excess > 0 else 0


def _student_95(freedom: int) -> float:
    """Fisher's expansion, good to three decimals from 20 degrees of freedom."""
    z = Z_95
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def seed_of(*question: bytes) -> int:
    """56 bits that are the same in every process, so that one question always gets one sample."""
    return int.from_bytes(hashlib.blake2b(b"".join(question), digest_size=7).digest())
