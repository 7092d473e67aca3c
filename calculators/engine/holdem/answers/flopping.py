"""How often a range flops each made hand and draw, over all flops.

What a hand has on a flop is what its ranks give, which `breakdown` is asked once for every set of ranks, changed by
how near it is to a flush. So it is enough to count the deals by those two things.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np

from calculators.engine import effort
from calculators.engine.arrays import Flags, Floats, Ints
from calculators.engine.holdem.answers.breakdown import GROUPS, Detail, DrawKind, Group, Made, all_groups
from calculators.engine.holdem.combos import HIGH, LOW
from calculators.engine.holdem.evaluator import RANK_PAIRS, TABLES
from calculators.engine.holdem.exact.preflop import MODELS
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.jit import kernel
from calculators.engine.playing_cards.deck import Cards, mask_of

NO_FLUSH, BACKDOOR, DRAW, NUT_DRAW, FLUSH = NEARNESS = range(5)
LIGHT_COMBOS = 300


@cache
def _flops() -> tuple[Ints, Ints]:
    """Each flop's cards, and the place of its ranks among the sorted triples."""
    flops = np.array(list(combinations(range(52), 3)))
    return flops, np.unique(flops // 4 @ [169, 13, 1], return_inverse=True)[1]


@cache
def _by_ranks() -> tuple[Ints, Flags]:
    """[ranks of the flop, of the hand] -> a pattern; and [pattern, nearness, group] -> whether such a hand is in it."""
    triples, pairs = np.array(list(combinations_with_replacement(range(13), 3))), np.stack(np.tril_indices(13), axis=1)
    # A rainbow flop, beside hole cards of the fourth suit and another. A card may come twice, which changes no name.
    boards, holes = (
        np.repeat(4 * triples + [0, 1, 2], RANK_PAIRS, axis=0),
        np.tile(4 * pairs + [3, 0], (len(triples), 1)),
    )
    is_real = ~(np.hstack([boards, holes]) // 4 == holes[:, :1] // 4).all(axis=1)
    groups, bits = all_groups(holes[is_real], boards[is_real]), np.zeros(len(holes), np.int64)
    bits[is_real] = sum(groups[group] << place for place, group in enumerate(GROUPS))
    patterns, pattern_of = np.unique(bits, return_inverse=True)
    held = [{group for place, group in enumerate(GROUPS) if pattern >> place & 1} for pattern in patterns.tolist()]
    table = [[[group in _with_suits(own, nearness) for group in GROUPS] for nearness in NEARNESS] for own in held]
    return pattern_of.reshape(len(triples), RANK_PAIRS), np.array(table)


def _with_suits(groups: set[Group], nearness: int) -> set[Group]:
    if nearness == FLUSH:
        return {Made.STRAIGHT_FLUSH if Made.STRAIGHT in groups else Made.FLUSH}
    if nearness < DRAW:
        return groups | {DrawKind.BACKDOOR_FLUSH_DRAW} if nearness else groups
    added: set[Group] = {DrawKind.NUT_FLUSH_DRAW if nearness == NUT_DRAW else DrawKind.FLUSH_DRAW}
    if groups & {DrawKind.OPEN_ENDED, DrawKind.GUTSHOT}:
        added.add(DrawKind.COMBO_DRAW)
    if groups & Made.pairs():
        added.add(Detail.PAIR_PLUS_DRAW)
    return groups | added


def flopping(hands: Range, dead: Cards = ()) -> dict[Group, float]:
    """The range holds no dead card. With none at all, one combo stands for its whole starting hand."""
    cells = np.flatnonzero(hands.by_cell)
    combos, weights = (hands.held, hands.weights[hands.held]) if dead else (MODELS[cells], hands.by_cell[cells])
    if len(combos) > LIGHT_COMBOS:
        effort.heavy()
    (flops, ranks_of), (pattern_of, table) = _flops(), _by_ranks()
    is_live = (1 << flops).sum(axis=1) & mask_of(dead) == 0
    holes = HIGH[combos], LOW[combos], TABLES.pair_of[combos]
    counts = _count(flops[is_live], ranks_of[is_live], holes, weights, pattern_of, len(table))
    shares = np.tensordot(counts, table, 2) / counts.sum()
    return {group: share for group, share in zip(GROUPS, shares.tolist(), strict=True) if share}


@kernel
def _count(
    flops: Ints, ranks_of: Ints, holes: tuple[Ints, Ints, Ints], weights: Floats, pattern_of: Ints, patterns: int
) -> Floats:
    """The weight of the deals by [pattern, nearness]."""
    high, low, pairs = holes
    counts, in_suit, is_nut = np.zeros((patterns, FLUSH + 1)), np.zeros(4, np.int64), np.zeros(52, np.int64)
    for flop in range(len(flops)):
        in_suit[:], is_nut[:], used = 0, 0, 0
        for card in flops[flop]:
            in_suit[card & 3] += 1
            used |= 1 << card
        for best in range(48, 52):
            while used >> best & 1:
                best -= 4
            is_nut[best] = 1
        for hand in range(len(high)):
            one, other = high[hand], low[hand]
            own, others = in_suit[one & 3] + 1 + (one & 3 == other & 3), in_suit[other & 3] + 1 + (one & 3 == other & 3)
            nut = (own == 4) & is_nut[one] | (others == 4) & is_nut[other]
            nearness = max(max(own, others) - 2, 0) + (nut | (own == 5))
            is_possible = (used >> one | used >> other) & 1 == 0
            counts[pattern_of[ranks_of[flop], pairs[hand]], nearness] += weights[hand] * is_possible
    return counts
