"""A solution by cases, as a student would write it. It shares no counting with `counting.py`, so each checks the other.

Fix how many cards come from one pile after another, until the conditions are settled. Whatever piles are left then
count as one. A condition on cards alike is settled last, by how the cards spread over the suits or the ranks.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import comb, prod
from typing import NamedTuple

from calculators.engine.cards.problem.spreads import Spread, Spreading, shape_of
from calculators.engine.cards.problem.statement import Alike, Count, Counted, Statement

MOST_CASES, MOST_TERMS, MOST_STEPS = 20, 100, 8000
BRANCH_STEPS = 8  # what it costs to judge one branch of the tree, or one spread


class Factor(NamedTuple):
    """C(size, take) to a power, or with no `take` the size itself to that power."""

    size: int
    take: int | None
    power: int = 1

    @property
    def value(self) -> int:
        return int((self.size if self.take is None else comb(self.size, self.take)) ** self.power)


class Take(NamedTuple):
    pile: int
    cards: int


Term = tuple[Factor, ...]


@dataclass(frozen=True)
class Case:
    takes: tuple[Take, ...]
    others: Take | None  # all the other piles as one; None in a group of cases
    shape: tuple[int, ...]  # the cards of each suit or rank, most first; in a group, only its start
    terms: tuple[Term, ...]  # none if they are too many to write
    outcomes: int
    varying: tuple[int, ...] = ()  # in a group, the piles whose cards differ from one term to another


@dataclass(frozen=True)
class Solution:
    cases: Sequence[Case]
    is_complement: bool  # the cases are those of the opposite event
    alike: Alike | None  # what the shapes count

    @property
    def piles(self) -> list[int]:
        return list(dict.fromkeys(pile for case in self.cases for pile in (*dict(case.takes), *case.varying)))

    @property
    def total(self) -> int:
        return sum(case.outcomes for case in self.cases)


class _TooLongError(Exception):
    pass


def by_cases(statement: Statement) -> Solution | None:
    """Of the event or of its opposite, whichever is shorter. None if both are too long to write."""
    tree = _Tree(statement)
    try:
        tree.branch((), statement.cards, statement.drawn)
    except _TooLongError:
        return None
    is_complement = 0 < len(tree.cases[False]) < len(tree.cases[True])
    cases = tree.cases[not is_complement]
    return Solution(_grouped(cases), is_complement, tree.alike) if len(cases) <= MOST_TERMS else None


def by_totals(pile: int, by_take: Mapping[int, int]) -> Solution:
    """For a problem with too many cases: only the total for each number of cards from one pile."""
    return Solution([Case((Take(pile, cards),), None, (), (), good) for cards, good in by_take.items()], False, None)


def _grouped(cases: Sequence[Case]) -> list[Case]:
    """Cases that start alike are joined, on as long a start as leaves few enough."""
    longest = max((len(case.takes) + len(case.shape) for case in cases), default=0)
    groups: dict[tuple[object, ...], list[Case]] = {}
    for length in range(max(longest, 1), 0, -1):
        groups = {}
        for case in cases:
            groups.setdefault((*case.takes, *case.shape)[:length], []).append(case)
        if len(groups) <= MOST_CASES:
            break
    return [_joined(group, len(start)) for start, group in groups.items()]


def _joined(cases: Sequence[Case], length: int) -> Case:
    first, terms = cases[0], tuple(term for case in cases for term in case.terms)
    outcomes = sum(case.outcomes for case in cases)
    if all((case.takes, case.shape) == (first.takes, first.shape) for case in cases):
        return Case(first.takes, first.others, first.shape, terms, outcomes)
    varying = tuple(dict.fromkeys(take.pile for case in cases for take in case.takes[length:]))
    return Case(first.takes[:length], None, first.shape[: max(length - len(first.takes), 0)], terms, outcomes, varying)


class _Tree:
    """If both suits and ranks matter, the suits are piles and only the ranks are spread over."""

    def __init__(self, statement: Statement) -> None:
        self.statement, self.steps = statement, 0
        self.alike = statement.alikes[-1] if statement.alikes else None
        self.piles = sorted(statement.piles(statement.alikes[:-1]), key=lambda pile: (pile.bit_count(), -pile))
        self.cases: dict[bool, list[Case]] = {True: [], False: []}

    def step(self, cost: int = 1) -> None:
        self.steps += cost
        if self.steps > MOST_STEPS:
            raise _TooLongError

    def branch(self, takes: tuple[Take, ...], free: int, left: int) -> None:
        self.step(BRANCH_STEPS + 2 * sum(map(len, self.statement.ways)))
        unsettled = list(self._living_ways(takes, free, left))
        others = Take(free, left)
        if not unsettled or not all(unsettled):
            self._add(bool(unsettled), takes, others, (), self._picks((*takes, others)))
        elif pile := self._next_pile(unsettled, free):
            fewest, most = left - self.statement.reach(free & ~pile), min(self.statement.reach(pile), left)
            for cards in range(max(fewest, 0), most + 1):
                self.branch((*takes, Take(pile, cards)), free & ~pile, left - cards)
        else:
            self._spread(takes, others, unsettled)

    def _living_ways(self, takes: Sequence[Take], free: int, left: int) -> Iterator[list[Count]]:
        """Each as its conditions that are still open."""
        for way in self.statement.ways:
            bounded = [(count, self._bounds(count.of, takes, free, left)) for count in way]
            if all(count.may_hold(*bounds) for count, bounds in bounded):
                yield [count for count, bounds in bounded if not count.must_hold(*bounds)]

    def _bounds(self, counted: Counted, takes: Sequence[Take], free: int, left: int) -> tuple[int, int]:
        if counted is self.alike:
            return 0, self.statement.drawn
        if isinstance(counted, Alike):
            lowest, highest = zip(*(self._bounds(block, takes, free, left) for block in counted.blocks), strict=True)
            return max(lowest), max(highest)
        so_far, reach = sum(cards for pile, cards in takes if pile & counted), self.statement.reach
        return so_far + max(left - reach(free & ~counted), 0), so_far + min(reach(free & counted), left)

    def _next_pile(self, unsettled: Sequence[Sequence[Count]], free: int) -> int | None:
        wanted = 0
        for counted in {count.of for way in unsettled for count in way} - {self.alike}:
            wanted |= sum(counted.blocks) if isinstance(counted, Alike) else counted
        return next((pile for pile in self.piles if pile & wanted & free), None)

    def _spread(self, takes: tuple[Take, ...], others: Take, unsettled: Sequence[Sequence[Count]]) -> None:
        assert self.alike
        piles, amounts = zip(*takes, others, strict=True)
        judged = []
        for spread in Spreading(self.statement, self.alike, piles, self.step).of(amounts):
            self.step(BRANCH_STEPS)
            most = shape_of(spread)[0]
            judged.append((any(all(count.must_hold(most, most) for count in way) for way in unsettled), spread))
        if len(verdicts := {is_good for is_good, _ in judged}) == 1:
            self._add(verdicts.pop(), takes, others, (), self._picks((*takes, others)))
            return
        for is_good, spread in sorted(judged, key=lambda each: shape_of(each[1])):
            self._add(is_good, takes, others, shape_of(spread), self._spread_term(spread))

    def _add(self, is_good: bool, takes: tuple[Take, ...], others: Take, shape: tuple[int, ...], term: Term) -> None:
        self.cases[is_good].append(Case(takes, others, shape, (term,), prod(factor.value for factor in term)))
        if min(map(len, self.cases.values())) > MOST_TERMS:
            raise _TooLongError

    def _picks(self, takes: Iterable[Take]) -> Term:
        picks = [Factor(pile.bit_count(), cards) for pile, cards in takes if cards]
        return self._in_sequence(picks) if self.statement.replace else tuple(picks)

    def _spread_term(self, spread: Spread) -> Term:
        blocks = [Factor(share.unused, share.chosen) for share in spread if share.blocks.number > 1]
        picks = [
            Factor(size, take, share.chosen)
            for share in spread
            for size, take in zip(share.blocks.sizes, share.takes, strict=True)
            if take
        ]
        return (*blocks, *(self._in_sequence(picks) if self.statement.replace else picks))

    def _in_sequence(self, picks: Iterable[Factor]) -> Term:
        """With replacement, each pick chooses its draws and then any card of its pile for each."""
        factors, left = [], self.statement.drawn
        for size, take, times in picks:
            assert take
            for _ in range(times):
                factors += [Factor(left, take)] * (take < left)
                left -= take
            factors.append(Factor(size, None, take * times))
        return tuple(factors)
