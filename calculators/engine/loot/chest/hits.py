"""The chance that an opening drops anything from a set of items, for many sets at once."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.chance import uncertain
from calculators.engine.jit import kernel
from calculators.engine.loot.chest.recipe import Both, Pick, Recipe, Step, operands
from calculators.engine.loot.tree import Branch

BITS = 62  # items that one pass can tell apart
BLOCK = 64  # sets worked out together
ROW, BOTH, PICK = range(3)


class Reach(NamedTuple):
    """What a step can do. A set of items is a whole number with a bit for each."""

    possible: int = 0
    certain: int = 0
    gives_one: bool = True  # never two rows at once
    is_unlinked: bool = True  # no pick stands over two items, so they drop independently


class _Reaching:
    def __init__(self, bits: Mapping[str, int]) -> None:
        self._bits = bits

    def nothing(self) -> Reach:
        return Reach()

    def row(self, branch: Branch) -> Reach:
        bit = self._bits[branch.name]
        return Reach(bit, bit if branch.amount.low else 0)

    def both(self, first: Reach, second: Reach) -> Reach:
        is_unlinked = first.is_unlinked and second.is_unlinked
        return Reach(first.possible | second.possible, first.certain | second.certain, False, is_unlinked)

    def pick(self, chances: Sequence[float], options: Sequence[Reach]) -> Reach:
        possible, certain = 0, -1
        for option in options:
            possible, certain = possible | option.possible, certain & option.certain
        return Reach(possible, certain, all(option.gives_one for option in options), possible.bit_count() == 1)


def reach_of(recipe: Recipe, items: Sequence[str]) -> Reach:
    """`items` are all that the recipe counts."""
    return recipe.whole(_Reaching(_bits(items)))


def item_chances(recipe: Recipe, items: Sequence[str]) -> dict[str, float]:
    """Of at least one of each. Only what the tables make certain is 1, and only what they rule out is 0."""
    program, reach, summed = Program(recipe), reach_of(recipe, items), list[float]()
    for start in range(0, len(items), BITS):
        batch = items[start : start + BITS]
        summed += program.hits(batch, 1 << np.arange(len(batch))).tolist()
    return {
        name: 1.0 if reach.certain & bit else uncertain(chance) if reach.possible & bit else 0.0
        for (name, bit), chance in zip(_bits(items).items(), summed, strict=True)
    }


def _bits(items: Sequence[str]) -> dict[str, int]:
    return {name: 1 << place for place, name in enumerate(items)}


class Program:
    """A recipe as the arrays that the kernel reads. A row is its own operand, with the chance of an amount above 0."""

    def __init__(self, recipe: Recipe) -> None:
        self._steps = steps = recipe.steps
        taken = [operands(step) or (place,) for place, step in enumerate(steps)]
        self._kinds = np.array([{Both: BOTH, Pick: PICK}.get(type(step), ROW) for step in steps])
        self._starts = np.array([0, *accumulate(map(len, taken))])
        self._operands = np.array([operand for each in taken for operand in each])
        self._weights = np.array([weight for step in steps for weight in _weights(step)])

    @property
    def work(self) -> int:
        """For one set."""
        return len(self._operands)

    def hits(self, items: Sequence[str], sets: Ints) -> Floats:
        """Each of `sets` has a bit for each of the items."""
        bits = _bits(items)
        of_rows = np.array([bits.get(step.name, 0) if isinstance(step, Branch) else 0 for step in self._steps])
        padded = np.append(sets, np.zeros(-len(sets) % BLOCK, np.int64))
        return _hits(self._kinds, self._starts, self._operands, self._weights, of_rows, padded)[: len(sets)]


def _weights(step: Step) -> tuple[float, ...]:
    if isinstance(step, Pick):
        return step.chances
    return (1.0, 1.0) if isinstance(step, Both) else (step.amount.above_zero if step else 0.0,)


@kernel
def _hits(kinds: Ints, starts: Ints, taken: Ints, weights: Floats, bits: Ints, sets: Ints) -> Floats:
    found, hit, fresh = np.empty(len(sets)), np.empty((len(kinds), BLOCK)), np.empty(BLOCK)
    for block in range(0, len(sets), BLOCK):
        own_sets = sets[block : block + BLOCK]
        for step in range(len(kinds)):
            start = starts[step]
            if kinds[step] == ROW:
                bit, weight = bits[step], weights[start]
                for lane in range(BLOCK):
                    fresh[lane] = weight if own_sets[lane] & bit else 0.0
            elif kinds[step] == BOTH:
                first, second = taken[start], taken[start + 1]
                for lane in range(BLOCK):
                    fresh[lane] = hit[first, lane] + hit[second, lane] * (1 - hit[first, lane])
            else:
                fresh[:] = 0
                for place in range(start, starts[step + 1]):
                    option, weight = taken[place], weights[place]
                    for lane in range(BLOCK):
                        fresh[lane] += weight * hit[option, lane]
            for lane in range(BLOCK):
                hit[step, lane] = fresh[lane]
        for lane in range(BLOCK):
            found[block + lane] = min(fresh[lane], 1.0)
    return found
