"""Two ranges before the flop, whatever cards are dead, without listing the pairs of hands or the boards.

The argument is that of `known_hands`: count as if there were no flushes, then correct for each suit's. In the first
step only a hand's ranks matter, and in the others its ranks and which of them are in the suit. So hands fall into at
most 91 *classes*, or 338, and the boards are counted once for each pair of classes and then weighed by the pairs of
hands in them. One class meets 64 rival classes at a time, a lane for each.

A correction is made from the side of the class that has the flush. It changes that class's kinds and wins, and the wins
of a rival without a flush; a rival with one corrects its own. Ties are what is left of all the boards.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, reduce
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np

from calculators.engine import effort
from calculators.engine.arrays import Flags, Floats, Ints
from calculators.engine.holdem.combos import COMBO_MASKS, HIGH, LOW, SWAPPED_COMBOS
from calculators.engine.holdem.evaluator import NO_SUIT, TABLES, Tables
from calculators.engine.holdem.lanes import LANES, add_to, aligned, aligned_zeros, load, only, spread, store, where_over
from calculators.engine.holdem.spots.spot import NoLegalDealError, Spot
from calculators.engine.holdem.spots.tally import Tally
from calculators.engine.jit import kernel
from calculators.engine.playing_cards.deck import SWAPPED_CARDS
from calculators.engine.winners import settle

WON, LOST, COLUMNS = 10, 11, 12  # the columns of a count of boards start with the kinds of hand
MOST_IN_LANE = np.iinfo(np.int16).max
_RANKS = np.arange(13)
_CHOOSE = np.array([[comb(cards, taken) for cards in range(5)] for taken in range(6)], np.int16)


@dataclass(frozen=True)
class _Classes:
    """Padded to whole lanes by repeating the last."""

    of_combo: Ints
    pairs: Ints
    bits: Ints
    off_suit: Ints  # [rank, class] -> its cards outside the suit


@dataclass(frozen=True)
class _Part:
    """64 rival classes, and the classes that meet any of them."""

    own: Ints
    lanes: slice
    strengths: Ints  # [row, lane], flushes aside
    meetings: Floats  # [own class, lane, by weight and by number with the own class in the first seat, then the second]


class _Own(NamedTuple):
    """The classes whose boards are counted."""

    plain: Ints  # [pair of ranks, row] -> strength
    pairs: Ints
    bits: Ints
    ways_of: Ints  # which table of ways applies
    taken: Ints  # [column, lane], for one class at a time


class _Boards(NamedTuple):
    """The boards with so many cards of the suit, as the rivals in the lanes see them."""

    suited: Ints  # rank bits
    rows: Ints  # [suited, ending]
    flushes: Ints  # [suited, lane] -> the rival's flush, 0 for none, or −1 if it holds one of these cards
    ways: Ints  # [table, ending, lane] -> the ways to deal the ending off the suit; their sum comes last


def count_two_ranges(spot: Spot) -> Tally:
    effort.heavy()
    every = _meetings(spot, _classes(spot, NO_SUIT)).sum(axis=(1, 2)) * spot.runouts_per_deal
    if not every[1]:
        raise NoLegalDealError
    sums = sum(len(swaps) * _weigh(part, boards) for _, swaps, counts in _passes(spot) for part, boards in counts)
    return _tally(spot, np.asarray(sums), every)


def leads_by_combo(spot: Spot) -> Floats:
    """[seat, combo] -> the other seat's weight that it beats, less the weight that beats it, on a mean board."""
    effort.heavy()
    first, second = spot.seats
    is_legal = (COMBO_MASKS[first.held, None] & COMBO_MASKS[second.held]) == 0
    leads = np.zeros((2, len(HIGH)))
    for classes, swaps, counts in _passes(spot):
        net, own = np.zeros((len(classes.pairs),) * 2, np.int32), np.zeros_like(leads)
        for part, boards in counts:
            net[part.own, part.lanes] = boards[:, WON] - boards[:, LOST]
        by_pair = (net - net.T)[classes.of_combo[first.held]][:, classes.of_combo[second.held]] * is_legal
        own[0, first.held] = by_pair @ second.weights[second.held]
        own[1, second.held] = -first.weights[first.held] @ by_pair
        leads += own[:, SWAPPED_COMBOS[swaps]].sum(axis=1)
    return leads / spot.runouts_per_deal


def _passes(spot: Spot) -> Iterator[tuple[_Classes, list[int], Iterator[tuple[_Part, Ints]]]]:
    """The count without flushes, then each suit's correction. One serves the suits that its swaps rename to its own."""
    dead, tables = np.array(spot.gone, np.int64), spot.tables
    plain = np.ascontiguousarray(tables.plain.T)
    free = 4 - np.bincount(dead >> 2, minlength=13)

    def counts(classes: _Classes, suit: int) -> Iterator[tuple[_Part, Ints]]:
        in_suit = ~np.isin(_RANKS, dead[dead & 3 == suit] >> 2)
        for part in _parts(tables, classes, _meetings(spot, classes)):
            if suit == NO_SUIT:
                yield part, _without_flushes(tables, plain, classes, part, free)
            else:
                yield part, _for_flushes(tables, plain, classes, part, free - in_suit, in_suit)

    swaps, by_model = spot.suit_swaps(), {NO_SUIT: [0]}
    for renamed in SWAPPED_CARDS[swaps, :4].T:
        by_model.setdefault(int(renamed.min()), []).append(int(swaps[renamed.argmin()]))
    for suit, own_swaps in by_model.items():
        yield (classes := _classes(spot, suit)), own_swaps, counts(classes, suit)


def _tally(spot: Spot, sums: Floats, every: Floats) -> Tally:
    """Weights don't cancel exactly, so it is the count of deals that says what is impossible."""
    weights, deals = np.column_stack([sums, every - sums[:, WON] - sums[:, LOST]])
    lightest = np.prod([hands.weights[hands.held].min() / hands.weights.max() for hands in spot.seats])
    found = np.maximum(weights, deals * lightest) * (deals > 0)
    return Tally(settle(np.array([0, *found[WON:]])), found[:WON], int(every[1]))


def _classes(spot: Spot, suit: int) -> _Classes:
    """The narrower range's come first, and like flushes together, so that whole runs of lanes need less work."""
    narrower, wider = sorted(spot.seats, key=lambda hands: len(hands.held))
    held, bits = np.flatnonzero(narrower.weights + wider.weights), TABLES.bits_of[suit].astype(np.int64)
    keys, of_combo = (
        np.bitwise_count(bits).astype(np.int64) << 20 | bits << 7 | TABLES.pair_of,
        np.zeros(len(HIGH), int),
    )
    keys |= ~np.isin(keys, keys[narrower.held]) << 22
    _, firsts, of_combo[held] = np.unique(keys[held], return_index=True, return_inverse=True)
    models = held[np.pad(firsts, (0, -len(firsts) % LANES), "edge")]
    off_suit = sum((_RANKS[:, None] == card >> 2) * (card & 3 != suit) for card in (HIGH[models], LOW[models]))
    return _Classes(of_combo, TABLES.pair_of[models], TABLES.bits_of[suit, models], np.asarray(off_suit))


def _parts(tables: Tables, classes: _Classes, meetings: Floats) -> Iterator[_Part]:
    for lanes in (slice(start, start + LANES) for start in range(0, len(classes.pairs), LANES)):
        effort.checkpoint()
        sides = np.concatenate([meetings[:, :, lanes], meetings[:, lanes].transpose(0, 2, 1)])
        own, strengths = np.flatnonzero(sides[1::2].any(axis=(0, 2))), aligned_zeros(len(tables.plain))
        tables.plain.view(np.int16).take(classes.pairs[lanes], axis=1, out=strengths, mode="clip")
        yield _Part(own, lanes, strengths, np.ascontiguousarray(sides[:, own].transpose(1, 2, 0)))


def _meetings(spot: Spot, classes: _Classes) -> Floats:
    """[by weight or by number, the first seat's class, the second's] -> the legal pairs of hands."""
    first, second = (
        (
            COMBO_MASKS[hands.held],
            classes.of_combo[hands.held].astype(np.uint16),
            hands.weights[hands.held] / hands.weights.max(),
        )
        for hands in spot.seats
    )
    meetings = np.zeros((2, len(classes.pairs), len(classes.pairs)))
    _meet(first, second, meetings)
    return meetings


@kernel
def _meet(first: tuple[Ints, Ints, Floats], second: tuple[Ints, Ints, Floats], meetings: Floats) -> None:
    (masks, classes, weights), (rival_masks, rival_classes, rival_weights) = first, second
    for hand in range(len(masks)):
        mask, own, weight = masks[hand], classes[hand], weights[hand]
        for rival in range(len(rival_masks)):
            if not mask & rival_masks[rival]:
                meetings[0, own, rival_classes[rival]] += weight * rival_weights[rival]
                meetings[1, own, rival_classes[rival]] += 1


def _weigh(part: _Part, boards: Ints) -> Floats:
    """From boards[own class, column, lane] to the first seat's [by weight or by number, column]."""
    sums = (boards.astype(np.float64) @ part.meetings).sum(axis=0).T
    sums[:2, [WON, LOST]] += sums[2:, [LOST, WON]]
    return np.asarray(sums[:2])


def _without_flushes(tables: Tables, plain: Ints, classes: _Classes, part: _Part, free: Ints) -> Ints:
    boards = aligned_zeros(len(part.own), COLUMNS, dtype=np.int32)
    left = free[:, None] - classes.off_suit[:, part.lanes] - np.arange(3)[:, None, None]
    ways, held = aligned(_CHOOSE[:, np.maximum(left, 0)]), classes.off_suit.take(part.own, axis=1)
    _count_patterns(plain, classes.pairs[part.own], held, part.strengths, _repeats(), ways, tables.kinds, boards)
    return boards


@cache
def _repeats() -> Ints:
    """[row, place] -> how often its rank occurs in the row if this is the first time, or else 0; then the rank."""
    ranks = TABLES.patterns
    repeats = (ranks[:, :, None] == ranks[:, None, :]).sum(axis=2) * (np.diff(ranks.astype(int), prepend=-1) > 0)
    return np.stack([repeats, ranks], axis=-1).astype(np.uint8)


@kernel
def _count_patterns(
    plain: Ints, pairs: Ints, held: Ints, rivals: Ints, repeats: Ints, ways: Ints, kind_of: Ints, boards: Ints
) -> None:
    """`ways[repeats, the class's cards of the rank, rank]` are the ways to put so many of a rank on the board."""
    for own in range(len(boards)):
        for row in range(len(rivals)):
            count, strength = spread(1), plain[pairs[own], row]
            for place in range(5):
                times, rank = repeats[row, place, 0], repeats[row, place, 1]
                count = count * load(ways, (3 * times + held[rank, own]) * 13 + rank)
            add_to(boards, COLUMNS * own + kind_of[strength], count)
            add_to(boards, COLUMNS * own + WON, only(where_over(spread(strength), load(rivals, row)), count))


def _for_flushes(tables: Tables, plain: Ints, classes: _Classes, part: _Part, off_suit: Ints, in_suit: Flags) -> Ints:
    boards, taken = aligned_zeros(len(part.own), COLUMNS, dtype=np.int32), aligned_zeros(COLUMNS)
    left, bits = off_suit[:, None] - classes.off_suit[:, part.lanes], classes.bits[part.lanes]
    for size in 3, 4, 5:
        suited, rows = _suited_boards(size)
        is_possible = suited & ~(in_suit @ (1 << _RANKS)) == 0
        suited, rows = suited[is_possible], rows[is_possible]
        flushes = np.where(suited[:, None] & bits, -1, tables.flush.view(np.int16).take(suited[:, None] | bits))
        ways, ways_of = _endings(5 - size, left, classes.off_suit[:, part.own])
        ways = aligned(np.concatenate([ways, ways.sum(axis=1, keepdims=True)], axis=1))
        own = _Own(plain, classes.pairs[part.own], classes.bits[part.own], ways_of, taken)
        most = MOST_IN_LANE // comb(39, 5 - size)
        for run in (slice(start, start + most) for start in range(0, len(suited), most)):
            effort.checkpoint()
            found = _Boards(suited[run], rows[run], flushes[run], ways)
            _move(own, part.strengths, found, tables.flush, tables.kinds, boards)
    return boards


@cache
def _suited_boards(size: int) -> tuple[Ints, Ints]:
    """Every set of so many ranks as bits, and its row with each *ending*: the ranks of the board's other cards."""
    ranks = np.array(list(combinations(range(13), size)))
    endings = [np.tril_indices(13), (_RANKS,), ()][size - 3]
    rows = reduce(lambda grown, rank: TABLES.grow[grown, rank], [*ranks.T[:, :, None], *endings], np.zeros(1, int))
    return (1 << ranks).sum(axis=1).astype(np.uint16), np.ascontiguousarray(rows)


def _endings(cards: int, left: Ints, held: Ints) -> tuple[Ints, Ints]:
    """The tables of ways, from the off-suit cards left[rank, lane] beside each rival; and each class's table.

    Only with an ending of one card can a flush's own off-suit card be in the way. There is a table for each such card.
    """
    if cards == 1:
        ways = left - np.eye(14, 13, dtype=int)[:, :, None]
        return ways, np.where(held.any(axis=0), held.argmax(axis=0), 13)
    high, low = np.tril_indices(13)
    is_pair = (high == low)[:, None]
    ways = left[high] * (left[low] - is_pair) >> is_pair if cards else np.ones((1, LANES), int)
    return ways[None], np.zeros(held.shape[1], int)


@kernel
def _move(own: _Own, rivals: Ints, found: _Boards, flush_of: Ints, kind_of: Ints, boards: Ints) -> None:
    """Take each flush's boards from the columns where its ranks put them, and add them where they belong."""
    (plain, pairs, bits, ways_of, taken), (suited, rows, flushes, ways) = own, found
    endings, zero = rows.shape[1], spread(0)
    for hand in range(len(boards)):
        pair, first_way = pairs[hand], ways_of[hand] * (endings + 1)
        for part in range(len(suited)):
            flush = flush_of[suited[part] | bits[hand]]
            if suited[part] & bits[hand] or not flush:
                continue
            theirs, won, lost, beaten = load(flushes, part), zero, zero, zero
            live = where_over(theirs, spread(-1))
            flushless = live & ~where_over(theirs, zero)
            for ending in range(endings):
                row = rows[part, ending]
                count, rival, strength = only(live, load(ways, first_way + ending)), load(rivals, row), plain[pair, row]
                won = won + only(where_over(spread(strength), rival), count)
                add_to(taken, kind_of[strength], count)
                if flushless:
                    lost = lost + only(where_over(rival, spread(strength)), count)
                    beaten = beaten + only(where_over(rival, spread(flush)), count)
            every = only(live, load(ways, first_way + endings))
            add_to(taken, kind_of[flush], zero - every)
            add_to(taken, WON, won - only(where_over(spread(flush), theirs), every - beaten))
            add_to(taken, LOST, only(flushless, lost - beaten))
        for column in range(COLUMNS):
            add_to(boards, COLUMNS * hand + column, zero - load(taken, column))
            store(taken, column, zero)
