"""An opening as a list of steps, each a row, the sum of two earlier steps, or a pick among them.

That is the tree's generating function, written once for every question: a sum is a product of functions, and a pick
is their mixture. Rolls are added by doubling, so 10,000 of them take a few dozen steps, and nothing is ever
subtracted, so the rarest chances keep their digits. Each question gives the three kinds of step its own meaning.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple, Protocol, TypeVar

from calculators.engine import effort
from calculators.engine.caches import cached_property
from calculators.engine.errors import EngineError
from calculators.engine.loot.tree import Branch, Span, Tree

MAX_STEPS = 4000  # 1,000 rows with a roll each take 3,000
NOTHING = 0  # the place of the first step, which drops nothing
Meant = TypeVar("Meant")


class TooManyRollsError(EngineError):
    pass


class Both(NamedTuple):
    first: int
    second: int


class Pick(NamedTuple):
    chances: tuple[float, ...]  # they add up to 1
    options: tuple[int, ...]


Step = Branch | Both | Pick | None


class Meaning(Protocol[Meant]):
    def nothing(self) -> Meant: ...

    def row(self, branch: Branch) -> Meant: ...

    def both(self, first: Meant, second: Meant) -> Meant: ...

    def pick(self, chances: Sequence[float], options: Sequence[Meant]) -> Meant: ...


def operands(step: Step) -> tuple[int, ...]:
    return step if isinstance(step, Both) else step.options if isinstance(step, Pick) else ()


@dataclass(frozen=True)
class Recipe:
    steps: list[Step]  # the last is the whole opening

    @classmethod
    def of(cls, tree: Tree, counts: Callable[[Branch], bool] = lambda _branch: True) -> "Recipe":
        """Items whose rows don't count are taken for nothing."""
        writer = _Writer(tree, counts)
        whole = writer.table(tree.root)
        return cls(writer.steps[: whole + 1])

    @cached_property
    def spent(self) -> list[list[int]]:
        """For each step, the earlier ones that no later step needs."""
        last_use = {operand: place for place, step in enumerate(self.steps) for operand in operands(step)}
        spent: list[list[int]] = [[] for _ in self.steps]
        for operand, place in last_use.items():
            spent[place].append(operand)
        return spent

    def each(self, meaning: Meaning[Meant]) -> Iterator[Meant]:
        """What each step means. Only those still needed are kept, since they may be long arrays."""
        effort.checkpoint()
        meant: dict[int, Meant] = {}
        for place, step in enumerate(self.steps):
            if isinstance(step, Both):
                meant[place] = meaning.both(meant[step.first], meant[step.second])
            elif isinstance(step, Pick):
                meant[place] = meaning.pick(step.chances, [meant[option] for option in step.options])
            else:
                meant[place] = meaning.nothing() if step is None else meaning.row(step)
            yield meant[place]
            for operand in self.spent[place]:
                del meant[operand]

    def whole(self, meaning: Meaning[Meant]) -> Meant:
        return reduce(lambda _earlier, later: later, self.each(meaning))


class _Writer:
    """Each method gives the place of a step. A step that is there already is not written again."""

    def __init__(self, tree: Tree, counts: Callable[[Branch], bool]) -> None:
        self._tree, self._counts = tree, counts
        self.steps: list[Step] = [None]
        self._places: dict[Step, int] = {}
        self._tables: dict[str, int] = {}
        self._repeats: dict[tuple[int, int], int] = {}

    def table(self, name: str) -> int:
        if name not in self._tables:
            branches = self._tree.branches[name]
            whole = self._one_of([branch for branch in branches if branch.is_picked], self._tree.unpicked[name])
            for branch in branches:
                whole = whole if branch.is_picked else self._both(whole, self._one_of([branch], branch.missed))
            self._tables[name] = whole
        return self._tables[name]

    def _one_of(self, branches: list[Branch], rest: float) -> int:
        options = [(branch.roughly, self._fired(branch) if branch.can_fire else NOTHING) for branch in branches]
        rest += sum(chance for chance, place in options if place == NOTHING)
        return self._pick(*(each for each in options if each[1] != NOTHING), *[(rest, NOTHING)] * (rest > 0))

    def _fired(self, branch: Branch) -> int:
        if branch.is_table:
            return self._rolls(self.table(branch.name), branch.amount)
        return self._write(branch) if self._counts(branch) else NOTHING

    def _rolls(self, roll: int, span: Span) -> int:
        return NOTHING if roll == NOTHING else self._both(self._times(roll, span.low), self._fewer(roll, span.size))

    def _times(self, roll: int, count: int) -> int:
        if count == 0:
            return NOTHING
        if (roll, count) not in self._repeats:
            half = self._times(roll, count // 2)
            self._repeats[roll, count] = self._both(self._both(half, half), roll if count % 2 else NOTHING)
        return self._repeats[roll, count]

    def _fewer(self, roll: int, count: int) -> int:
        """From 0 to count − 1 rolls, all as likely."""
        if count == 1:
            return NOTHING
        if count % 2:
            return self._pick((1 / count, NOTHING), (1 - 1 / count, self._both(roll, self._fewer(roll, count - 1))))
        upper_half = self._pick((0.5, NOTHING), (0.5, self._times(roll, count // 2)))
        return self._both(self._fewer(roll, count // 2), upper_half)

    def _both(self, first: int, second: int) -> int:
        return max(first, second) if NOTHING in (first, second) else self._write(Both(first, second))

    def _pick(self, *options: tuple[float, int]) -> int:
        chances, places = zip(*options, strict=True)
        return places[0] if len(places) == 1 else self._write(Pick(chances, places))

    def _write(self, step: Step) -> int:
        if step not in self._places:
            if len(self.steps) > MAX_STEPS:
                raise TooManyRollsError
            self._places[step] = len(self.steps)
            self.steps.append(step)
        return self._places[step]
