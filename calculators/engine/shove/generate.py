"""Rebuild the fit in `data`: python -m calculators.engine.shove.generate (about 10 minutes).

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
SWEEPS = 400
MOMENTUM = 0.9
RIDGE = 1e-6  # against large terms that cancel, which single precision would spoil

Factors = list[Floats]  # [tie or cell, r] for the ties and for each place


def exact_weights() -> Floats:
    """[tie, first, second, third]. Equal hands share their chance among the orders that they can be put in."""
    chances = np.stack([chances_around(second) for second in range(CELLS)], axis=2)
    shuffles = np.array([prod(factorial(tie.count(strength)) for strength in set(tie)) for tie in TIES])
    return np.asarray(chances / shuffles[:, None, None, None])


def importance() -> Floats:
    """[cell] -> the weight of its squared errors. A strong hand is much of a narrow range, so its errors stay whole."""
    best_first = list(ranking())
    narrowest_range = np.empty(CELLS)
    narrowest_range[best_first] = np.cumsum(CELL_SIZES[best_first])
    return np.asarray(CELL_SIZES / narrowest_range)


def _solve(projected: Reals, *others: Floats) -> Floats:
    """The factor that fits best beside the others, from the target's projection on them."""
    gram = np.prod([other.T @ other for other in others], axis=0)
    return np.asarray(np.linalg.solve(gram + RIDGE * np.diag(gram.diagonal()), projected.T).T, float)


def _sweep(target: Floats, factors: Factors) -> Factors:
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


def fit(weights: Floats) -> tuple[Floats, Floats]:
    """The ties, [tie, r], and the places, [place, cell, r]."""
    scale = np.sqrt(importance())
    target = np.einsum("tabc,a,b,c->tabc", weights, scale, scale, scale, order="C")
    random = np.random.default_rng(SEED)
    factors = ahead = [random.standard_normal((length, TERMS)) for length in target.shape]
    for sweep in range(SWEEPS):
        before, factors = factors, _balanced(_sweep(target, ahead))
        stride = MOMENTUM * min(1, sweep / 50, (SWEEPS - sweep) / 20)  # none at first, and none again to settle
        ahead = [now + stride * (now - then) for now, then in zip(factors, before, strict=True)]
    ties, *places = factors
    return ties, np.array(places) / scale[:, None]


def main() -> None:
    ties, places = fit(exact_weights())
    np.savez_compressed(FIT, ties=ties.astype(np.float32), places=places.astype(np.float32))


if __name__ == "__main__":
    main()
