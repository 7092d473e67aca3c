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

QUICK_TRIES = 24
TRY_COST = 6  # in table lookups, the unit of work


class Choices(NamedTuple):
    """The ranges to deal from, as [seat, entry], with Walker's alias tables for drawing by weight."""

    sizes: Ints
    combos: Ints
    aliases: Ints  # the combo to take instead when 32 random bits reach the entry's bar
    bars: Ints
    by_pair: Ints  # [seat, 64 · card + card] -> weight
    by_card: Ints
    masks: Ints  # this and the next two are by combo
    high: Ints
    low: Ints


def prepare(seats: Sequence[Range]) -> Choices:
    shape = (len(seats), len(COMBO_MASKS))
    combos, aliases, bars = np.zeros(shape, np.uint16), np.zeros(shape, np.uint16), np.zeros(shape, np.uint64)
    by_pair = np.zeros((len(seats), 52, 64), np.int64)
    for seat, hands in enumerate(seats):
        size, weights = len(hands.held), hands.weights[hands.held]
        shares, others = _alias_table(weights * size / weights.sum())
        combos[seat, :size], aliases[seat, :size], bars[seat, :size] = hands.held, hands.held[others], shares * 2**32
        by_pair[seat, :, :52] = hands.as_matrix()
    sizes = np.array([len(hands.held) for hands in seats], np.uint64)
    return Choices(
        sizes, combos, aliases, bars, by_pair.reshape(-1, 52 * 64), by_pair.sum(axis=2), COMBO_MASKS, HIGH, LOW
    )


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


@kernel
def deal_ranges(choices: Choices, counter: int, cards: Ints, weights: Floats) -> tuple[int, int]:
    """Fill two rows of cards for each range, and the weights. Returns the next counter and the work done."""
    deals, work = len(weights), 0
    used, chosen, waiting = np.zeros(deals, np.int64), np.zeros(deals, np.uint16), np.empty(deals, np.uint16)
    weights[:] = 1
    for seat in range(len(choices.sizes)):
        total = choices.by_card[seat].sum() // 2
        fitting = _fitting(choices.by_card[seat], choices.by_pair[seat], total, cards[: 2 * seat])
        count, work = 0, work + 2 * seat * seat * deals
        for deal in range(deals):
            weights[deal] *= fitting[deal] * (1 / total)
            waiting[count] = deal
            count += weights[deal] > 0
        for _ in range(QUICK_TRIES):
            tried, count = count, _try_hands(choices, seat, counter, waiting[:count], used, chosen)
            counter, work = counter + tried, work + TRY_COST * tried
        for deal in waiting[:count]:  # little of the range fits these deals: walk through it
            share = np.int64(_random_bits(counter) >> np.uint64(11)) * 2.0**-53
            chosen[deal] = _walk(choices, seat, used[deal], min(int(share * fitting[deal]), fitting[deal] - 1))
            counter, work = counter + 1, work + 2 * int(choices.sizes[seat])
        for deal in range(deals):
            used[deal] |= choices.masks[chosen[deal]]
            cards[2 * seat, deal], cards[2 * seat + 1, deal] = choices.high[chosen[deal]], choices.low[chosen[deal]]
    for deal in np.flatnonzero(weights == 0):  # a dead end counts for nothing, but its cards must be distinct
        for place in range(len(cards)):
            cards[place, deal] = place
    return counter, work


@kernel
def _fitting(by_card: Ints, by_pair: Ints, total: int, dealt: Ints) -> Ints:
    """The weight of the hands that avoid the dealt cards, by inclusion and exclusion."""
    fitting = np.full(dealt.shape[1], total)
    for place in range(0, len(dealt), 2):
        first, second = dealt[place], dealt[place + 1]
        for deal in range(len(fitting)):
            both = by_pair[np.uint16(64 * first[deal] + second[deal])]
            fitting[deal] += both - by_card[first[deal]] - by_card[second[deal]]
        for earlier in range(place):
            other = dealt[earlier]
            for deal in range(len(fitting)):
                row = 64 * other[deal]
                fitting[deal] += by_pair[np.uint16(row + first[deal])] + by_pair[np.uint16(row + second[deal])]
    return fitting


@kernel
def _try_hands(choices: Choices, seat: int, counter: int, waiting: Ints, used: Ints, chosen: Ints) -> int:
    """Draw a hand for each waiting deal. Those where it doesn't fit move to the front; returns their number."""
    size, combos, aliases, bars = choices.sizes[seat], choices.combos[seat], choices.aliases[seat], choices.bars[seat]
    masks, count = choices.masks, 0
    for place in range(len(waiting)):
        deal, bits = waiting[place], _random_bits(counter + place)
        entry = (bits >> np.uint64(32)) * size >> np.uint64(32)
        combo, alias = combos[entry], aliases[entry]
        chosen[deal] = combo = np.uint16(combo + (alias - combo) * (np.uint32(bits) >= bars[entry]))
        waiting[np.uint16(count)] = deal
        count += masks[combo] & used[deal] != 0
    return count


@kernel
def _walk(choices: Choices, seat: int, used: int, skip: int) -> int:
    """The hand that lies this much weight into those that fit."""
    for combo in choices.combos[seat, : choices.sizes[seat]]:
        if not choices.masks[combo] & used:
            skip -= choices.by_pair[seat, 64 * choices.high[combo] + choices.low[combo]]
            if skip < 0:
                break
    return int(combo)


@inline
def _step_over(cards: Ints, taken: Ints) -> None:
    for deal in range(len(cards)):
        cards[deal] += np.uint8(cards[deal] >= taken[deal])


@kernel
def deal_rest(counter: int, taken: Ints, cards: Ints) -> int:
    """Fill `cards` at random from what each deal's `taken` cards leave. Sorts `taken`; returns the next counter.

    Draw each card's position among the cards still left, then turn positions into cards by stepping over the
    earlier draws, latest first, and over the taken cards, lowest first.
    """
    deals = cards.shape[1]
    for place in range(len(cards)):
        row, left = cards[place], np.uint64(52 - len(taken) - place)
        for deal in range(deals):
            row[deal] = (_random_bits(counter + deal) >> np.uint64(32)) * left >> np.uint64(32)
        counter += deals
    for place in range(1, len(taken)):
        for lower in range(place - 1, -1, -1):
            first, second = taken[lower], taken[lower + 1]
            for deal in range(deals):
                first[deal], second[deal] = min(first[deal], second[deal]), max(first[deal], second[deal])
    for place in range(len(cards) - 1, -1, -1):
        for earlier in range(place - 1, -1, -1):
            _step_over(cards[place], cards[earlier])
        for other in range(len(taken)):
            _step_over(cards[place], taken[other])
    return counter
