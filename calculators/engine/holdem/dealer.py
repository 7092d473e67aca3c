"""Random deals for the simulation, a block at a time. Arrays are [card's place, deal], so that loops vectorise.

Ranges are dealt seat by seat from the hands that still fit. That alone would favour the deals which leave
later seats few choices, so each deal carries a weight: the product of the shares of each range that fitted.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.deck import COMBO_MASKS, HIGH, LOW
from calculators.engine.holdem.ranges import Range
from calculators.engine.jit import inline, kernel

# Work is counted in table lookups. These are the costs of a draw, of a walk, and of each entry of a walked range.
TRY_COST, WALK_COST, STEP_COST = 6, 40, 1
CARDS_PER_NUMBER, FRACTION_BITS = 4, 58  # 52⁴ is under 2²³, so no four cards are favoured by more than 2⁻³⁵
STRIDE = 4


class Choices(NamedTuple):
    """The ranges to deal from, as [seat, entry]. A hand is 64 · one card + the other."""

    sizes: Ints
    hands: Ints  # Walker's alias table: an entry's hand is at 2 · entry, and its alias next to it
    bars: Ints  # the alias is taken when 32 random bits reach this
    masks: Ints
    weights: Ints
    by_pair: Ints  # [seat, hand] -> its weight
    blocked: Ints  # [seat, hand] -> the weight of the hands that share a card with it


def prepare(seats: Sequence[Range]) -> Choices:
    shape = (len(seats), len(COMBO_MASKS))
    hands, bars = np.zeros((len(seats), 2 * len(COMBO_MASKS)), np.uint16), np.zeros(shape, np.uint32)
    masks, weights = np.zeros(shape, np.int64), np.zeros(shape, np.int64)
    by_pair = np.zeros((len(seats), 64, 64), np.int64)
    for seat, each in enumerate(seats):
        size, whole = len(each.held), each.whole_weights()[each.held]
        shares, others = _alias_table(whole / whole.mean())
        held = 64 * HIGH[each.held].astype(np.uint16) + LOW[each.held]
        hands[seat, : 2 * size] = np.column_stack([held, held[others]]).ravel()
        bars[seat, :size] = np.clip(shares * 2**32, 0, 2**32 - 1)
        masks[seat, :size], weights[seat, :size] = COMBO_MASKS[each.held], whole
        by_pair[seat, :52, :52] = each.as_matrix()
    by_card = by_pair.sum(axis=2)
    blocked = by_card[:, :, None] + by_card[:, None, :] - by_pair
    sizes = np.array([len(each.held) for each in seats], np.int64)
    return Choices(sizes, hands, bars, masks, weights, by_pair.reshape(-1, 64 * 64), blocked.reshape(-1, 64 * 64))


@kernel
def _alias_table(shares: Floats) -> tuple[Floats, Ints]:
    """Top up each share that is under the mean of 1 from one that is over it."""
    others = np.arange(len(shares))
    under, over = list(np.flatnonzero(shares < 1)), list(np.flatnonzero(shares >= 1))
    while under and over:
        poor, rich = under.pop(), over[-1]
        others[poor] = rich
        shares[rich] -= 1 - shares[poor]
        if shares[rich] < 1:
            under.append(over.pop())
    return shares, others


@inline
def _random_bits(counter: Any) -> Any:
    """SplitMix64. It is a function of the counter alone, so a loop can make many numbers at once."""
    bits = np.uint64(counter) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return bits ^ bits >> np.uint64(31)


@inline
def _mask(hand: Any) -> Any:
    return 1 << np.int64(hand >> 6 & 63) | 1 << np.int64(hand & 63)


@kernel
def deal_ranges(choices: Choices, counter: int, cards: Ints, weights: Floats) -> tuple[int, int]:
    """Fill two rows of cards for each range, and the weights. Returns the next counter and the work done."""
    deals, work = len(weights), 0
    used, chosen = np.zeros(deals, np.int64), np.zeros(deals, np.uint16)
    weights[:] = 1
    for seat in range(len(choices.sizes)):
        total = choices.weights[seat].sum()
        fitting = _fitting(choices.blocked[seat], choices.by_pair[seat], total, cards[: 2 * seat])
        for deal in range(deals):
            weights[deal] *= fitting[deal] * (1 / total)
        counter, spent = _choose(choices, seat, counter, weights, fitting, used, chosen)
        work += spent + 2 * seat * seat * deals
        for deal in range(deals):
            used[deal] |= _mask(chosen[deal])
        for deal in range(deals):
            cards[2 * seat, deal], cards[2 * seat + 1, deal] = chosen[deal] >> 6, chosen[deal] & 63
    for place in range(len(cards)):  # a dead end counts for nothing, but its cards must be distinct
        for deal in range(deals):
            cards[place, deal] = cards[place, deal] if weights[deal] > 0 else np.uint8(place)
    return counter, work


@kernel
def _fitting(blocked: Ints, by_pair: Ints, total: int, dealt: Ints) -> Ints:
    """The weight of the hands that avoid the dealt ones. A hand that two of them block is added back once."""
    fitting = np.full(dealt.shape[1], total)
    for place in range(0, len(dealt), 2):
        first, second = dealt[place], dealt[place + 1]
        for deal in range(len(fitting)):
            fitting[deal] -= blocked[64 * np.int64(first[deal]) + second[deal]]
        for earlier in range(0, place, 2):
            third, fourth = dealt[earlier], dealt[earlier + 1]
            for deal in range(len(fitting)):
                one, other = 64 * np.int64(first[deal]), 64 * np.int64(second[deal])
                with_third = by_pair[one + third[deal]] + by_pair[other + third[deal]]
                fitting[deal] += with_third + by_pair[one + fourth[deal]] + by_pair[other + fourth[deal]]
    return fitting


@kernel
def _choose(
    choices: Choices, seat: int, counter: int, weights: Floats, fitting: Ints, used: Ints, chosen: Ints
) -> tuple[int, int]:
    """A hand that fits for each live deal: draw again while that pays, then walk through the range.

    Either way picks in proportion to weight among the hands that fit, so the moment of the switch biases nothing.
    """
    size, hands, bars = choices.sizes[seat], choices.hands[seat], choices.bars[seat]
    waiting, numbers = np.empty(len(weights), np.uint16), np.empty(len(weights), np.uint64)
    count, work, walk_cost = 0, 0, WALK_COST + STEP_COST * size
    for deal in range(len(weights)):
        waiting[np.uint16(count)] = deal
        count += weights[deal] > 0
    while count:
        for place in range(count):
            numbers[place] = _random_bits(counter + place)
        tried, count = count, _try_hands(size, hands, bars, numbers[:count], waiting, used, chosen)
        counter, work = counter + tried, work + TRY_COST * tried
        if (tried - count) * walk_cost < tried * TRY_COST:
            break
    masks, whole = choices.masks[seat, :size], choices.weights[seat, :size]
    for deal in waiting[:count]:
        share = np.int64(_random_bits(counter) >> np.uint64(11)) * 2.0**-53
        chosen[deal] = hands[2 * _walk(masks, whole, used[deal], min(int(share * fitting[deal]), fitting[deal] - 1))]
        counter += 1
    return counter, work + walk_cost * count


@inline
def _try_hands(size: int, hands: Ints, bars: Ints, numbers: Ints, waiting: Ints, used: Ints, chosen: Ints) -> int:
    """Draw a hand for each waiting deal. Those where it doesn't fit move to the front; returns their number."""
    count, drawn, clashes = 0, np.empty(len(numbers), np.uint16), np.empty(len(numbers), np.uint8)
    for place in range(len(numbers)):
        bits = numbers[place]
        entry = np.uint32((bits >> np.uint64(32)) * np.uint64(size) >> np.uint64(32))
        drawn[place] = hand = hands[2 * np.int64(entry) + (np.uint32(bits) >= bars[entry])]
        clashes[place] = _mask(hand) & used[waiting[place]] != 0
    for place in range(len(numbers)):  # apart, since a store to a late address holds up the next loads
        deal, hand, clash = waiting[place], drawn[place], clashes[place]
        chosen[deal], waiting[np.uint64(count)] = hand, deal
        count += clash
    return count


@inline
def _walk(masks: Ints, weights: Ints, used: int, skip: int) -> int:
    """The entry that lies this much weight into those that fit."""
    entry = 0
    for entry in range(len(masks)):
        skip -= weights[entry] & -np.int64(masks[entry] & used == 0)
        if skip < 0:
            break
    return entry


@inline
def _copy(source: Ints, target: Ints) -> None:
    """Numba's assignment to a slice doesn't vectorise."""
    for deal in range(len(source)):
        target[deal] = source[deal]


@inline
def _step_over(cards: Ints, hurdles: Ints, top: int) -> None:
    """Several rows in one pass, from `top` down, which saves loading and storing the cards for each."""
    for deal in range(len(cards)):
        card = cards[deal]
        for step in range(STRIDE):
            card = np.uint8(card + (card >= hurdles[np.uint64(top - step), deal]))
        cards[deal] = card


@kernel
def _sort_falling(cards: Ints, ordered: Ints) -> None:
    """By insertion, through a row of its own: a loop over two rows of one array would not vectorise."""
    carried = np.empty(cards.shape[1], np.uint8)
    for place in range(len(cards)):
        _copy(cards[place], carried)
        for earlier in range(place):
            for deal in range(len(carried)):
                one, other = ordered[earlier, deal], carried[deal]
                ordered[earlier, deal], carried[deal] = max(one, other), min(one, other)
        _copy(carried, ordered[place])


@kernel
def deal_rest(counter: int, taken: Ints, cards: Ints) -> int:
    """Fill `cards` at random from what each deal's `taken` cards leave. Returns the next counter.

    Draw each card's position among the cards still left: the whole part of a random fraction times their number,
    whose remainder serves the next card. Then turn positions into cards by stepping over the earlier draws, latest
    first, and over the taken cards, lowest first.
    """
    deals, padding = cards.shape[1], STRIDE - 1  # rows that no card reaches, to fill the last stride
    fractions, hurdles = np.empty(deals, np.uint64), np.full((padding + len(taken) + len(cards), deals), 255, np.uint8)
    _sort_falling(taken, hurdles[padding:])
    for place in range(len(cards)):
        if place % CARDS_PER_NUMBER == 0:
            for deal in range(deals):
                fractions[deal] = _random_bits(counter + deal)
            counter += deals
        row, left, own = cards[place], np.uint64(52 - len(taken) - place), padding + len(taken) + place
        for deal in range(deals):
            fractions[deal] = scaled = (fractions[deal] & np.uint64(2**FRACTION_BITS - 1)) * left
            row[deal] = scaled >> np.uint64(FRACTION_BITS)
        _copy(row, hurdles[own])
        for top in range(own - 1, padding - 1, -STRIDE):
            _step_over(row, hurdles, top)
    return counter
