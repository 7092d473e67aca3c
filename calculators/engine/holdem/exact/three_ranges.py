"""Three ranges on a whole board, in time linear in their combos.

A range is a weighted graph on the cards, and a deal is three disjoint edges. Given one seat's edge, remove its two
cards from the others' graphs G and H. Their disjoint pairs then weigh |G|·|H| − Σ deg_G·deg_H + Σ G·H: all pairs, less
those that share each card, plus those that share both and so were taken away twice.

Go up through the strengths with two graphs for each seat: its hands under the present strength, and those at it. Then a
hand at that strength wins alone against (under, under), and ties against (at, under) and (at, at). All strengths under
the listed seats' bar count as one, whose ties are those seats' wins. Weights are whole numbers, and so cancel exactly.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from calculators.engine import effort
from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.combos import COMBO_MASKS, HIGH, LOW
from calculators.engine.holdem.evaluator import TABLES, Boards, Tables
from calculators.engine.holdem.exact.scenes import Scenes
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.jit import inline, kernel

MOST_DECIMALS = 6  # so that a range's whole weights add up to under 2³¹
SCENE_COST, ENTRY_COST, WORK_PER_CALL = 6000, 300, 10_000_000  # in units of about a nanosecond
UNDER, AT, LIVE = 0, 3, 6  # plus a seat: its graph of hands under the present strength, at it, and of any strength
GRAPHS, CARDS, WIDTH = 9, 52, 64  # a row of a graph is padded to whole vectors
DEGREES = TOTAL = CARDS  # the row of the cards' degrees, and the place of a sum over all edges
LEADERS = 8  # an outcome has a bit for each seat that wins, and this one for the listed seats
_NEXT = np.array([1, 2, 0, 1], np.uint8)
# Each set of winners as bits, the seat from whose side it is counted, and where the next two seats' hands must be.
_SHOWDOWNS = np.array(
    [
        *((1 << seat, seat, UNDER, UNDER) for seat in range(3)),
        *((1 << seat | 1 << (seat + 1) % 3, seat, AT, UNDER) for seat in range(3)),
        (0b111, 0, AT, AT),
        (0, 0, LIVE, LIVE),  # whoever wins, for the first seat's kinds of hand
    ],
    np.uint8,
)
MOST_LIGHT_SCENES = 100


class Entries(NamedTuple):
    """The combos that any of the three ranges holds."""

    high: Ints
    low: Ints
    masks: Ints
    weights: Ints  # [entry, seat]


class _Graphs(NamedTuple):
    edges: Ints  # [graph, card or DEGREES, card]
    totals: Ints
    shared: Ints  # [graph, card or TOTAL] -> Σ G·H over the edges at that card, H being the next seat's like graph


def decimal_weights(hands: Range) -> Ints | None:
    """The weights in proportion as small integers, or None if they have too many digits for that."""
    for weights in hands.weights / hands.weights.max(), hands.weights:
        scaled = weights * 10**MOST_DECIMALS
        whole = np.rint(scaled)
        if (np.abs(scaled - whole) <= 1e-15 * scaled).all():
            return np.asarray(whole.astype(np.int64) // np.gcd.reduce(whole.astype(np.int64)))
    return None


def count_three(
    seats: Sequence[Range], boards: Boards, scenes: Scenes, tables: Tables = TABLES
) -> tuple[Floats, Floats]:
    """For each scene, the weight of each outcome, and of each kind of hand for the first range."""
    if len(scenes.bars) > MOST_LIGHT_SCENES:
        effort.heavy()
    held, entries = _entries(np.array([decimal_weights(hands) for hands in seats]))
    outcomes, kinds = np.zeros((len(scenes.bars), 2 * LEADERS)), np.zeros((len(scenes.bars), 10))
    pairs, bits = tables.pair_of[held], tables.bits_of[:, held]
    for part in _parts(len(scenes.bars), len(held)):
        effort.checkpoint()
        rows, suits, suited = (each[scenes.boards[part]] for each in boards)
        strengths = np.maximum(tables.plain[rows].take(pairs, axis=1), tables.flush.take(suited[:, None] | bits[suits]))
        rising = np.sort(strengths.astype(np.int32) << 16 | np.arange(len(held), dtype=np.int32))
        _count(entries, rising, scenes.used[part], scenes.bars[part], tables.kinds, outcomes[part], kinds[part])
    return outcomes, kinds


def count_triples(seats: Sequence[Range], used: Ints) -> int:
    """The legal triples of hands, summed over these masks of used cards. All hands are taken to tie."""
    held, entries = _entries(np.array([hands.weights > 0 for hands in seats]))
    outcomes, kinds, bars = np.zeros((len(used), 2 * LEADERS)), np.zeros((len(used), 10)), np.zeros_like(used)
    for part in _parts(len(used), len(held)):
        rising = np.tile(1 << 16 | np.arange(len(held), dtype=np.int32), (len(used[part]), 1))
        _count(entries, rising, used[part], bars[part], TABLES.kinds, outcomes[part], kinds[part])
    return int(outcomes.sum())


def cost_of_scene(entries: int) -> int:
    return SCENE_COST + ENTRY_COST * entries


def _parts(scenes: int, entries: int) -> Iterator[slice]:
    size = WORK_PER_CALL // cost_of_scene(entries)
    return (slice(start, start + size) for start in range(0, scenes, size))


def _entries(weights: Ints) -> tuple[Ints, Entries]:
    held = np.flatnonzero(weights.any(axis=0))
    return held, Entries(HIGH[held], LOW[held], COMBO_MASKS[held], np.ascontiguousarray(weights[:, held].T, np.int32))


@kernel
def _count(
    entries: Entries, rising: Ints, used: Ints, bars: Ints, kind_of: Ints, outcomes: Floats, kinds: Floats
) -> None:
    """`rising` has each scene's entries in order, as strength · 2¹⁶ + entry."""
    live, strengths = np.empty(rising.shape[1], np.uint16), np.empty(rising.shape[1], np.uint16)
    edges = np.empty((GRAPHS, CARDS + 1, WIDTH), np.int32)
    for scene in range(len(used)):
        edges.fill(0)
        graphs = _Graphs(edges, np.zeros(GRAPHS, np.int64), np.zeros((GRAPHS, CARDS + 1), np.int64))
        count, start, bar = np.int64(0), np.int64(0), bars[scene]
        for place in range(rising.shape[1]):
            live[count], strengths[count] = rising[scene, place] & 0xFFFF, rising[scene, place] >> 16
            count += entries.masks[live[count]] & used[scene] == 0
        _add(graphs, np.int64(LIVE), entries, live, start, count, np.int64(1))  # a literal would compile it again
        while start < count:
            strength, end = strengths[start], start + 1
            while end < count and (strengths[end] == strength or strengths[end] < bar):
                end += 1
            _add(graphs, np.int64(AT), entries, live, start, end, np.int64(1))
            leaders, kept = LEADERS * (strength <= bar), (LEADERS - 1) * (strength >= bar)
            for place in range(start, end):
                for each in range(len(_SHOWDOWNS)):
                    deals = _deals(
                        graphs, entries, live[place], _SHOWDOWNS[each, 1], _SHOWDOWNS[each, 2], _SHOWDOWNS[each, 3]
                    )
                    if _SHOWDOWNS[each, 0]:
                        outcomes[scene, leaders | _SHOWDOWNS[each, 0] & kept] += deals
                    else:
                        kinds[scene, kind_of[strengths[place]]] += deals
            for sort, sign in (AT, -1), (UNDER, 1):
                _add(graphs, sort, entries, live, start, end, sign)
            start = end


@inline
def _add(graphs: _Graphs, sort: Any, entries: Entries, live: Ints, start: Any, end: Any, sign: Any) -> None:
    """Put these live entries into each seat's graph of this sort, or with a sign of −1 take them out."""
    edges, totals, shared = graphs
    for place in range(np.uint16(start), np.uint16(end)):
        entry = live[place]
        one, other = entries.high[entry], entries.low[entry]
        for seat in range(3):
            graph, weight = np.uint8(sort + seat), sign * entries.weights[entry, seat]
            both = weight * entries.weights[entry, (seat + 1) % 3]
            edges[graph, one, other] = edges[graph, other, one] = max(weight, 0)
            edges[graph, DEGREES, one] += weight
            edges[graph, DEGREES, other] += weight
            totals[graph] += weight
            shared[graph, one] += both
            shared[graph, other] += both
            shared[graph, TOTAL] += both


@inline
def _deals(graphs: _Graphs, entries: Entries, entry: int, seat: int, second: int, third: int) -> float:
    """The weight of deals in which the seat holds this entry, and the next two hold edges of these sorts."""
    edges, totals, shared = graphs
    weight, one, other = entries.weights[entry, seat], entries.high[entry], entries.low[entry]
    g, h = np.uint8(second + _NEXT[seat]), np.uint8(third + _NEXT[seat + 1])
    if not (weight and totals[g] and totals[h]):
        return 0.0
    g_own, h_own = np.int64(edges[g, one, other]), np.int64(edges[h, one, other])
    g_one, g_other = edges[g, DEGREES, one] - g_own, edges[g, DEGREES, other] - g_own
    h_one, h_other = edges[h, DEGREES, one] - h_own, edges[h, DEGREES, other] - h_own
    pairs = (totals[g] - g_one - g_other - g_own) * (totals[h] - h_one - h_other - h_own)
    pairs += g_one * h_one + g_other * h_other  # the loop takes these away, although the two cards are gone
    for card in range(WIDTH):
        g_degree = np.int32(edges[g, DEGREES, card] - edges[g, one, card] - edges[g, other, card])
        h_degree = np.int32(edges[h, DEGREES, card] - edges[h, one, card] - edges[h, other, card])
        pairs -= np.int64(g_degree) * h_degree
    if second == third:
        pairs += shared[g, TOTAL] - shared[g, one] - shared[g, other] + g_own * h_own
    return float(weight) * pairs  # type: ignore[no-any-return]
