"""How cards can spread over suits or ranks, counted as a textbook does: choose the blocks, then their cards."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from operator import sub
from typing import NamedTuple

from calculators.engine.cards.problem.statement import JOKERS, Alike, Statement

Amounts = tuple[int, ...]  # one for each pile


class Blocks(NamedTuple):
    """Those that have the same numbers of cards in the piles, and so can stand for each other."""

    sizes: Amounts
    number: int
    are_jokers: bool = False


class Share(NamedTuple):
    """`chosen` of the `unused` blocks of a kind each give `takes` cards."""

    blocks: Blocks
    takes: Amounts
    unused: int
    chosen: int


Spread = tuple[Share, ...]


def shape_of(spread: Spread) -> tuple[int, ...]:
    """The cards of each block that gives any, most first."""
    sizes = (sum(share.takes) for share in spread if not share.blocks.are_jokers for _ in range(share.chosen))
    return tuple(sorted(sizes, reverse=True)) or (0,)


class Spreading:
    """`step` is called for each bit of work, and may raise to stop it."""

    def __init__(self, statement: Statement, alike: Alike, piles: Sequence[int], step: Callable[[], None]) -> None:
        self.replace, self.step = statement.replace, step
        self.unused = {blocks: blocks.number for blocks in _kinds_of_blocks(alike, piles)}
        self.options: list[tuple[Amounts, Blocks]] = []

    def of(self, takes: Amounts) -> Iterator[Spread]:
        self.options = sorted(
            ((own, blocks) for blocks in self.unused for own in self._own(blocks, takes)), reverse=True
        )
        return self._rest(takes, 0)

    def _own(self, blocks: Blocks, takes: Amounts) -> Iterator[Amounts]:
        """What one such block can give."""
        pairs = zip(blocks.sizes, takes, strict=True)
        for own in product(*(range(1 + (take if self.replace and size else min(size, take))) for size, take in pairs)):
            self.step()
            if any(own):
                yield own

    def _rest(self, wanted: Amounts, start: int) -> Iterator[Spread]:
        """The options for an earlier pile come first, so the first unfilled pile is served now or never."""
        if not any(wanted):
            yield ()
            return
        unfilled = next(pile for pile, amount in enumerate(wanted) if amount)
        for place, (own, blocks) in enumerate(self.options[start:], start):
            if not any(own[: unfilled + 1]):
                return
            unused, later = self.unused[blocks], wanted
            for chosen in range(1, unused + 1):
                self.step()
                later = tuple(map(sub, later, own))
                if min(later) < 0:
                    break
                self.unused[blocks] = unused - chosen
                for others in self._rest(later, place + 1):
                    yield (Share(blocks, own, unused, chosen), *others)
            self.unused[blocks] = unused


def _kinds_of_blocks(alike: Alike, piles: Sequence[int]) -> list[Blocks]:
    def sizes(block: int) -> Amounts:
        return tuple((pile & block).bit_count() for pile in piles)

    kinds = [Blocks(*kind) for kind in Counter(map(sizes, alike.blocks)).items()]
    return [*kinds, Blocks(sizes(JOKERS), 1, are_jokers=True)]
