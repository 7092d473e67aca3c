"""Random deals for the simulation, a block at a time. Arrays are [card's place, deal], so that loops vectorise.

Ranges are dealt seat by seat from the hands that still fit. That alone would favour the deals which leave
later seats few choices, so each deal carries a weight: the product of the shares of each range that fitted.

Hands are drawn by *tickets*: the shares that `lookahead` offers, rounded up to whole numbers that add up to under 2¹⁶.
The deal's weight makes up for the difference between a hand's tickets and its weight. One 64-bit number counts the
tickets that still fit for four seats at once.

The hands of ranges and the cards to come are drawn *evenly*: from one deal to the next, the fraction that picks each of
them moves round the unit circle by a fixed step, from a random start. Each deal alone is as random as ever, but
together they leave fewer gaps and clumps. They are not independent, so a margin must come from separate calls.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.combos import COMBO_MASKS, HIGH, LOW
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.holdem.sampling.lookahead import offers
from calculators.engine.jit import inline, kernel

# Work is counted in table lookups. These are the costs of a seat, a draw, a walk, and each entry of a walked range.
SEAT_COST, TRY_COST, WALK_COST, STEP_COST = 12, 8, 50, 1
CARDS_PER_NUMBER, FRACTION_BITS = 4, 58  # 52⁴ is under 2²³, so no four cards are favoured by more than 2⁻³⁵
STRIDE = 4
TEAM, TICKET_BITS, MOST_TICKETS = 4, 16, 0xFFFF  # teams are formed from the last seat, which has most to avoid


def _steps(fractions: str) -> Ints:
    return np.asarray((np.array(fractions.split(), float) * 2**64).astype(np.uint64) | 1)


# Any steps give a fair sample. These were picked from some thousands of random ones, for how seldom they together give
# two deals of a block the same ranks.
BOARD_STEPS = _steps("""
    .56049644 .28778228 .71912171 .09781833 .13290601
    .48616222 .96286458 .11665913 .97991389 .70188347
    .39372632 .32544700 .50031456 .34553669 .90790792
""")
SEAT_STEPS = _steps("""
    .44104554 .27339956 .51801222 .09922378 .55446533 .62214235 .36106266 .36501210 .37885069 .87016674
""")


class Choices(NamedTuple):
    """The ranges to deal from, as [seat, entry]. A hand is 64 · one card + the other."""

    sizes: Ints
    draws: Ints  # Walker's alias table, packed: the bar that 32 random bits must reach, the alias then taken, the hand
    masks: Ints
    tickets: Ints
    worth: Floats  # [seat, hand] -> its share of the range's weight, per ticket
    totals: Ints  # this and the next two are by team, with 16 bits of tickets for each of its seats
    by_pair: Ints  # [team, hand]
    blocked: Ints  # [team, hand] -> the hands that share a card with it


def prepare(seats: Sequence[Range]) -> Choices:
    shape, teams = (len(seats), len(COMBO_MASKS)), -(-len(seats) // TEAM)
    draws, masks, tickets = np.zeros(shape, np.uint64), np.zeros(shape, np.int64), np.zeros(shape, np.int64)
    worth, by_pair = np.zeros((len(seats), 64 * 64)), np.zeros((teams, 64 * 64), np.int64)
    for seat, (each, offered) in enumerate(zip(seats, offers(seats), strict=True)):
        size, whole = len(each.held), each.whole_weights()[each.held]
        held, shares = 64 * HIGH[each.held].astype(np.uint64) + LOW[each.held], whole / whole.sum()
        masks[seat, :size] = COMBO_MASKS[each.held]
        tickets[seat, :size] = own = np.ceil(offered * (MOST_TICKETS - size)).astype(np.int64)
        kept, others = _alias_table(own / own.mean())
        bars = np.clip(kept * 2**32, 0, 2**32 - 1).astype(np.uint64)
        draws[seat, :size] = bars << 32 | held[others] << 16 | held
        worth[seat, held] = shares / own
        team, lane = divmod(len(seats) - 1 - seat, TEAM)
        by_pair[team, held] += own << TICKET_BITS * lane
    one_way = by_pair.reshape(-1, 64, 64)
    both_ways = one_way + one_way.transpose(0, 2, 1)
    by_card = both_ways.sum(axis=2)
    blocked = by_card[:, :, None] + by_card[:, None, :] - both_ways
    sizes = np.array([len(each.held) for each in seats], np.int64)
    tables = (table.reshape(-1, 64 * 64) for table in (both_ways, blocked))
    return Choices(sizes, draws, masks, tickets, worth, by_pair.sum(axis=1), *tables)


@kernel
def _alias_table(shares: Floats) -> tuple[Floats, Ints]:
    """Top up each share that is under the mean of 1 from one that is over it."""
    others, under, over = np.arange(len(shares)), np.empty(len(shares), np.int64), np.empty(len(shares), np.int64)
    unders = overs = 0
    for entry in range(len(shares)):
        under[unders] = over[overs] = entry
        unders, overs = unders + (shares[entry] < 1), overs + (shares[entry] >= 1)
    while unders and overs:
        poor, rich = under[unders - 1], over[overs - 1]
        others[poor] = rich
        shares[rich] -= 1 - shares[poor]
        if shares[rich] < 1:
            under[unders - 1], overs = rich, overs - 1
        else:
            unders -= 1
    return shares, others


@inline
def random_bits(counter: Any) -> Any:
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
    seats, deals, work = len(choices.sizes), len(weights), 0
    used, chosen = np.zeros(deals, np.int64), np.zeros(deals, np.uint16)
    fitting, own = np.empty(deals, np.int64), np.empty(deals, np.uint16)
    weights[:] = 1
    for seat in range(seats):
        team, lane = divmod(seats - 1 - seat, TEAM)
        is_new_team = seat == 0 or lane == TEAM - 1
        if is_new_team:
            fitting[:] = choices.totals[team]
        for dealt in range(0 if is_new_team else seat - 1, seat):
            _take_away(choices.blocked[team], choices.by_pair[team], cards[: 2 * dealt + 2], fitting)
            work += (4 * dealt + 1) * deals
        for deal in range(deals):
            own[deal] = (fitting[deal] >> TICKET_BITS * lane) * (weights[deal] > 0)
        counter, spent = _choose(choices, seat, counter, own, used, chosen)
        work, worth = work + spent + SEAT_COST * deals, choices.worth[seat]
        for deal in range(deals):
            weights[deal] *= own[deal] * worth[chosen[deal]]
        for deal in range(deals):
            used[deal] |= _mask(chosen[deal])
        for deal in range(deals):
            cards[2 * seat, deal], cards[2 * seat + 1, deal] = chosen[deal] >> 6, chosen[deal] & 63
    for place in range(len(cards)):  # a dead end counts for nothing, but its cards must be distinct
        for deal in range(deals):
            cards[place, deal] = cards[place, deal] if weights[deal] > 0 else np.uint8(place)
    return counter, work


@kernel
def _take_away(blocked: Ints, by_pair: Ints, dealt: Ints, fitting: Ints) -> None:
    """Subtract the tickets that the last dealt hand blocks, but not again those that an earlier one did."""
    first, second = dealt[-2], dealt[-1]
    for deal in range(len(fitting)):
        fitting[deal] -= blocked[64 * np.int64(first[deal]) + second[deal]]
    for earlier in range(0, len(dealt) - 2, 2):
        third, fourth = dealt[earlier], dealt[earlier + 1]
        for deal in range(len(fitting)):
            one, other = 64 * np.int64(first[deal]), 64 * np.int64(second[deal])
            with_third = by_pair[one + third[deal]] + by_pair[other + third[deal]]
            fitting[deal] += with_third + by_pair[one + fourth[deal]] + by_pair[other + fourth[deal]]


@kernel
def _choose(choices: Choices, seat: int, counter: int, fitting: Ints, used: Ints, chosen: Ints) -> tuple[int, int]:
    """A hand that fits for each live deal: draw again while that pays, then walk through the range.

    Either way picks in proportion to tickets among the hands that fit, so the moment of the switch biases nothing.
    """
    size, draws = choices.sizes[seat], choices.draws[seat, : choices.sizes[seat]]
    waiting, scratch = np.empty(len(used), np.uint16), _scratch(len(used))
    count, work, walk_cost = 0, 0, WALK_COST + STEP_COST * size
    for deal in range(len(used)):
        waiting[np.uint64(count)] = deal
        count += fitting[deal] > 0
    while count:
        tried, count = count, _try_hands(draws, counter, SEAT_STEPS[seat], waiting[:count], used, chosen, scratch)
        counter, work = counter + 1, work + TRY_COST * tried
        if (tried - count) * walk_cost < tried * TRY_COST:
            break
    masks, tickets = choices.masks[seat, :size], choices.tickets[seat, :size]
    for deal in waiting[:count]:
        skip = np.int64(random_bits(counter) >> np.uint64(17)) * fitting[deal] >> 47
        chosen[deal] = np.uint16(draws[_walk(masks, tickets, used[deal], skip)])
        counter += 1
    return counter, work + walk_cost * count


@inline
def _scratch(size: int) -> tuple[Ints, ...]:
    entries, coins, found = np.empty(size, np.uint16), np.empty(size, np.uint32), np.empty(size, np.uint64)
    return entries, coins, found, np.empty(size, np.int64), np.empty(size, np.uint16), np.empty(size, np.uint8)


@inline
def _try_hands(
    draws: Ints, counter: int, step: Any, waiting: Ints, used: Ints, chosen: Ints, scratch: tuple[Ints, ...]
) -> int:
    """Draw a hand for each waiting deal. Those where it doesn't fit move to the front; returns their number.

    Arithmetic and lookups take turns, each in a loop of its own, so that the arithmetic vectorises.
    """
    tries, half, size = len(waiting), np.uint64(32), np.uint64(np.uint32(len(draws)))
    entries, coins, found, taken, hands, clashes = scratch
    fraction = random_bits(counter)
    for place in range(tries):
        scaled, fraction = (fraction >> half) * size, fraction + step
        entries[place], coins[place] = scaled >> half, scaled
    for place in range(tries):
        found[place], taken[place] = draws[entries[place]], used[waiting[place]]
    for place in range(tries):
        hands[place] = hand = np.uint16(found[place] >> np.uint64(16 * (coins[place] >= found[place] >> half)))
        clashes[place] = _mask(hand) & taken[place] != 0
    count = 0
    for place in range(tries):
        deal, hand, clash = waiting[place], hands[place], clashes[place]
        chosen[deal], waiting[np.uint64(count)] = hand, deal
        count += clash
    return count


@inline
def _walk(masks: Ints, tickets: Ints, used: int, skip: int) -> int:
    """The entry that lies this many tickets into those that fit."""
    entry = 0
    for entry in range(len(masks)):
        skip -= tickets[entry] & -np.int64(masks[entry] & used == 0)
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


def deal_rest(counter: int, taken: Ints, cards: Ints) -> int:
    """Fill `cards` at random from what each deal's `taken` cards leave. Returns the next counter."""
    return deal_cards(counter, 0, taken, cards)


@kernel
def deal_cards(counter: int, even: int, taken: Ints, cards: Ints) -> int:
    """As `deal_rest`, but the last rows are dealt first, and the first `even` of those evenly.

    Draw each card's position among the cards still left: the whole part of a random fraction times their number,
    whose remainder serves the next card. Then turn positions into cards by stepping over the earlier draws, latest
    first, and over the taken cards, lowest first.
    """
    deals, padding = cards.shape[1], STRIDE - 1  # rows that no card reaches, to fill the last stride
    fractions, hurdles = np.empty(deals, np.uint64), np.full((padding + len(taken) + len(cards), deals), 255, np.uint8)
    _sort_falling(taken, hurdles[padding:])
    for place in range(len(cards)):
        if place < even:
            fraction, step = random_bits(counter), BOARD_STEPS[place]
            for deal in range(deals):
                fractions[deal], fraction = fraction >> np.uint64(64 - FRACTION_BITS), fraction + step
            counter += 1
        elif (place - even) % CARDS_PER_NUMBER == 0:
            for deal in range(deals):
                fractions[deal] = random_bits(counter + deal)
            counter += deals
        row, left, own = cards[-1 - place], np.uint64(52 - len(taken) - place), padding + len(taken) + place
        for deal in range(deals):
            fractions[deal] = scaled = (fractions[deal] & np.uint64(2**FRACTION_BITS - 1)) * left
            row[deal] = scaled >> np.uint64(FRACTION_BITS)
        _copy(row, hurdles[own])
        for top in range(own - 1, padding - 1, -STRIDE):
            _step_over(row, hurdles, top)
    return counter
