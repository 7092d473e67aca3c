"""Rebuild the fit in `data`: python -m calculators.engine.shove.generate (about 12 minutes).

The chances to be fitted are exact; showdowns.py says what the fit is. With three of its four factors held still, the
best fourth solves a linear system, so a sweep solves for each in turn (alternating least squares). Such sweeps creep
along shallow valleys, so each starts from a step further in the direction of the last.
"""

from math import factorial, prod

import numpy as np

from calculators.engine.arrays import Floats
from calculators.engine.holdem.ranges.model import CELL_SIZES
from calculators.engine.holdem.ranges.starting_hands import ranking
from calculators.engine.shove.counting import chances_around
from calculators.engine.shove.showdowns import CELLS, FIT, TIES, Reals

SEED = 0
TERMS = 160
SWEEPS = 450
STEEPNESS = 0.7  # how fast a hand's own weight falls with the width of the first range to hold it
RANGE_WEIGHT = 1
MOMENTUM = 0.9
RIDGE = 1e-9  # against large terms that cancel, which single precision would spoil

Factors = list[Reals]  # [tie or cell, r] for the ties and for each place


def exact_weights() -> Floats:
    """[tie, first, second, third]. Equal hands share their chance among the orders that they can be put in."""
    chances = np.stack([chances_around(second) for second in range(CELLS)], axis=2)
    shuffles = np.array([prod(factorial(tie.count(strength)) for strength in set(tie)) for tie in TIES])
    return np.asarray(chances / shuffles[:, None, None, None])


def importance() -> Floats:
    """[cell, cell] -> the weight of the product of their errors, in any one place.

    A strong hand is much of a narrow range, so its own error counts for more. An error that the hands of a range have
    in common does not average out, so the mean error of each range of best hands counts too.
    """
    place = np.argsort(ranking())
    ranges = (place <= place[:, None]) * CELL_SIZES  # [its worst cell, cell] -> combos
    widths = ranges.sum(axis=1)
    shares = ranges / widths[:, None]
    alone, in_ranges = np.diag(widths**-STEEPNESS), shares.T * (CELL_SIZES / widths) @ shares
    return np.asarray(alone / alone.trace() + RANGE_WEIGHT * in_ranges)


def _solve(projected: Reals, *others: Reals) -> Reals:
    """The factor that fits best beside the others, from the target's projection on them."""
    gram = np.prod([np.matmul(other.T, other, dtype=float) for other in others], axis=0)
    return np.asarray(np.linalg.solve(gram + RIDGE * np.diag(gram.diagonal()), projected.T).T, np.float32, order="C")


def _sweep(target: Reals, factors: Factors) -> Factors:
    ties, first, second, third = factors
    by_third = target.reshape(-1, CELLS)
    over_third = (by_third @ third).reshape(len(TIES), CELLS, CELLS, TERMS)
    over_last_two = np.einsum("tabr,br->tar", over_third, second)
    ties = _solve(np.einsum("tar,ar->tr", over_last_two, first), first, second, third)
    first = _solve(np.einsum("tar,tr->ar", over_last_two, ties), ties, second, third)
    ties_and_first = ties[:, None] * first
    second = _solve(np.einsum("tabr,tar->br", over_third, ties_and_first), ties, first, third)
    all_but_third = (ties_and_first[:, :, None] * second).reshape(-1, TERMS)
    return [ties, first, second, _solve(by_third.T @ all_but_third, ties, first, second)]


def _balanced(factors: Factors) -> Factors:
    """The same fit, with each term's size spread evenly over its factors."""
    sizes = np.array([np.linalg.norm(factor, axis=0) for factor in factors])
    even = sizes.prod(axis=0) ** (1 / len(factors))
    return [factor * even / size for factor, size in zip(factors, sizes, strict=True)]


def fit(weights: Floats) -> tuple[Reals, Reals]:
    """The ties, [tie, r], and the places, [place, cell, r]."""
    scale = np.linalg.cholesky(importance())
    target = np.einsum("tabc,ai,bj,ck->tijk", weights, scale, scale, scale, optimize=True).astype(np.float32, order="C")
    random = np.random.default_rng(SEED)
    factors: Factors = [random.standard_normal((length, TERMS), np.float32) for length in target.shape]
    ahead = factors
    for sweep in range(SWEEPS):
        before, factors = factors, _balanced(_sweep(target, ahead))
        stride = MOMENTUM * min(1, sweep / 50, (SWEEPS - sweep) / 20)  # none at first, and none again to settle
        ahead = [now + stride * (now - then) for now, then in zip(factors, before, strict=True)]
    ties, *places = factors
    return ties, np.linalg.solve(scale.T, np.array(places))


def main() -> None:
    ties, places = fit(exact_weights())
    np.savez_compressed(FIT, ties=ties.astype(np.float32), places=places.astype(np.float32))


if __name__ == "__main__":
    main()
