"""Exact answers from the flop on: list the runouts and the narrow seats, and count the widest ones."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.combos import HIGH, LOW, SWAPPED_COMBOS, combos_outside
from calculators.engine.holdem.evaluator import TABLES, Boards, read_boards
from calculators.engine.holdem.exact.listing import Holdings, list_holdings
from calculators.engine.holdem.exact.random_hands import MAX_RANDOM, count_random_hands
from calculators.engine.holdem.exact.scenes import Scenes, make_scenes, settle_scenes
from calculators.engine.holdem.exact.sweep import count_pairs, sweep_ranges
from calculators.engine.holdem.exact.three_ranges import cost_of_scene, count_three, count_triples, decimal_weights
from calculators.engine.holdem.spots.spot import NoLegalDealError, Spot, random_deals
from calculators.engine.holdem.spots.tally import Tally
from calculators.engine.jit import kernel
from calculators.engine.playing_cards.deck import cards_outside, mask_of
from calculators.engine.winners import SPLIT, payouts

# Estimated work, in units of about a nanosecond. The choice of method never looks at a clock.
BUDGET = 30_000_000
SCENE_COST, ENTRY_COST, RANDOM_COST = 700, 16, 12_000
THREE_BUDGET = 150_000_000  # enough for three ranges of 30% on a flop


@dataclass(frozen=True)
class Runouts:
    cards: Ints  # [card to come, runout]
    models: Ints  # the runouts that are counted; each of the others is one of these with the suits renamed
    model_of: Ints  # [runout] -> place in models


class _Counted(NamedTuple):
    outcomes: Floats  # [scene, outcome]
    kinds: Floats | None  # [scene, kind of hand of the first counted seat]
    hands: int  # the legal deals of hands to all seats


class _Plan(NamedTuple):
    counted: list[int]
    method: Callable[[Spot, list[int], Boards, Scenes, Holdings], _Counted]
    scenes: int  # the most that its budget allows


def count_postflop(spot: Spot) -> Tally | None:
    """None if no exact method fits the budget."""
    runouts = list_runouts(spot)
    for plan in _plans(spot):
        listed = [seat for seat in range(len(spot.seats)) if seat not in plan.counted]
        most = plan.scenes // len(runouts.models)
        if not most and plan.method is _three_ranges:
            break
        if holdings := list_holdings([spot.seats[seat] for seat in listed], max(1, most)):
            return _count(spot, runouts, listed, holdings, plan)
    return _foregone(spot)


def _plans(spot: Spot) -> Iterator[_Plan]:
    """The cheapest first."""
    by_width = sorted(range(len(spot.seats)), key=lambda seat: len(spot.seats[seat].held))
    two, three = sorted(by_width[-2:]), sorted(by_width[-3:])
    if 2 <= len(spot.random) <= MAX_RANDOM and len(spot.random) < len(spot.seats):
        yield _Plan(spot.random, _random_hands, BUDGET // RANDOM_COST)
    yield _Plan(two, _two_ranges, BUDGET // (SCENE_COST + ENTRY_COST * _entries(spot, two)))
    if len(three) == 3 and all(decimal_weights(spot.seats[seat]) is not None for seat in three):
        yield _Plan(three, _three_ranges, THREE_BUDGET // cost_of_scene(_entries(spot, three)))


def _entries(spot: Spot, seats: list[int]) -> int:
    return int(np.count_nonzero(sum(spot.seats[seat].weights for seat in seats)))


def _random_hands(spot: Spot, counted: list[int], boards: Boards, scenes: Scenes, holdings: Holdings) -> _Counted:
    unseen = 52 - len(spot.board) - len(spot.gone) - 2 * (len(spot.seats) - len(counted))
    # The other random hands remove no card in particular, so the first ends as it would against one of them.
    kinds = sweep_ranges(spot.seats[0], spot.seats[0], boards, scenes, spot.tables)[1] if 0 in counted else None
    outcomes = count_random_hands(spot.tables, boards, scenes, len(counted))
    return _Counted(outcomes, kinds, len(holdings.masks) * random_deals(unseen, len(counted)))


def _two_ranges(spot: Spot, counted: list[int], boards: Boards, scenes: Scenes, holdings: Holdings) -> _Counted:
    first, second = (spot.seats[seat] for seat in counted)
    return _Counted(
        *sweep_ranges(first, second, boards, scenes, spot.tables), count_pairs(first, second, holdings.masks)
    )


def _three_ranges(spot: Spot, counted: list[int], boards: Boards, scenes: Scenes, holdings: Holdings) -> _Counted:
    seats = [spot.seats[seat] for seat in counted]
    return _Counted(*count_three(seats, boards, scenes, spot.tables), count_triples(seats, holdings.masks))


def _foregone(spot: Spot) -> Tally | None:
    """A known hand among any number of random ones, if it always beats one of them or always ties with it."""
    seats = len(spot.seats)
    if len(spot.known) != 1 or len(spot.random) != seats - 1:
        return None
    (known,) = spot.known
    duel = count_postflop(replace(spot, seats=(spot.seats[0], spot.seats[known or 1])))
    if duel is None:
        return None
    won, tied, lost = duel.seats[min(known, 1), :SPLIT]
    if lost or (won and tied):
        return None
    columns = payouts(seats)[1 << known if won else -1]
    by_card = None if duel.by_card is None else np.outer(duel.by_card.any(axis=1), columns[0])
    return Tally(columns, duel.kinds, random_deals(52 - len(spot.out), seats - 1) * spot.runouts_per_deal, by_card)


def list_runouts(spot: Spot) -> Runouts:
    if len(spot.board) == 3:
        combos = np.flatnonzero(combos_outside(mask_of(spot.out)))
        least = SWAPPED_COMBOS[spot.suit_swaps()].min(axis=0)[combos]
        models, places = np.flatnonzero(least == combos), np.empty(len(HIGH), np.int64)
        places[combos[models]] = np.arange(len(models))
        return Runouts(np.array([HIGH[combos], LOW[combos]]), models, places[least])
    cards = (
        np.array([cards_outside(mask_of(spot.out))], np.uint8) if len(spot.board) == 4 else np.zeros((0, 1), np.uint8)
    )
    return Runouts(cards, np.arange(cards.shape[1]), np.arange(cards.shape[1]))


def _count(spot: Spot, runouts: Runouts, listed: list[int], holdings: Holdings, plan: _Plan) -> Tally:
    cards = np.empty((5, len(runouts.models)), np.uint8)
    cards[: len(spot.board)] = np.array(spot.board)[:, None]
    cards[len(spot.board) :] = runouts.cards[:, runouts.models]
    boards, masks = read_boards(TABLES.grow, cards), (1 << cards.astype(np.int64)).sum(axis=0) | mask_of(spot.gone)
    scenes = make_scenes(spot.tables, boards, masks, holdings.combos, holdings.masks, np.array(listed, np.int64))

    outcomes, kinds, hands = plan.method(spot, plan.counted, boards, scenes, holdings)
    if not hands:
        raise NoLegalDealError
    if kinds is None or 0 in listed:
        kinds = np.eye(10)[scenes.firsts] * outcomes.sum(axis=1, keepdims=True)

    weights, copies = holdings.weights[scenes.holdings], np.bincount(runouts.model_of)
    columns = settle_scenes(scenes, outcomes * weights[:, None], np.array(plan.counted), len(copies), len(spot.seats))
    by_card = _by_card(runouts.cards, columns[runouts.model_of, 0]) if len(spot.board) < 5 else None
    seats = (copies @ columns.reshape(len(copies), -1)).reshape(columns.shape[1:])
    return Tally(seats, (weights * copies[scenes.boards]) @ kinds, hands * spot.runouts_per_deal, by_card)


@kernel
def _by_card(cards: Ints, columns: Floats) -> Floats:
    sums = np.zeros((52, 4))
    for place in range(cards.shape[0]):
        for runout in range(cards.shape[1]):
            for column in range(4):
                sums[cards[place, runout], column] += columns[runout, column]
    return sums
