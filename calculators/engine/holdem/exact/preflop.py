"""Answers before the flop that need no new simulation: from the generated tables, or by counting."""

from functools import cache
from math import comb

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.combos import COMBO_MASKS, SWAPPED_COMBOS
from calculators.engine.holdem.exact.known_hands import count_boards
from calculators.engine.holdem.exact.listing import Holdings, list_holdings
from calculators.engine.holdem.exact.two_ranges import count_two_ranges
from calculators.engine.holdem.ranges.model import CELL_COMBOS, CELL_OF
from calculators.engine.holdem.ranges.starting_hands import DATA, EXACT_OPPONENTS, SIMULATED_DEALS, against_random
from calculators.engine.holdem.spots.spot import NoLegalDealError, Spot, random_deals
from calculators.engine.holdem.spots.tally import Tally
from calculators.engine.jit import kernel
from calculators.engine.playing_cards.deck import mask_of
from calculators.engine.playing_cards.ranking import STANDARD
from calculators.engine.winners import settle

BOARDS = comb(48, 5)
MAX_HOLDINGS = 1500
MAX_COUNTED = 80  # holdings distinct by suit; the number of seats hardly changes the cost of one

# The table of heads-up results has one combo of each starting hand; a renaming of suits takes the others to it.
MODELS: Ints = np.array([combos[0] for combos in CELL_COMBOS])
TO_MODEL: Ints = (MODELS[CELL_OF] == SWAPPED_COMBOS).argmax(axis=0)


@cache
def heads_up() -> Ints:
    """Boards by [starting hand's model, the other combo]: won, tied, then by the model's final kind of hand."""
    with np.load(DATA / "heads_up.npz") as table:
        return np.ascontiguousarray(table["boards"].transpose(1, 2, 0))


def count_preflop(spot: Spot) -> Tally | None:
    """None if no table has the spot and no exact method fits the budget."""
    fits_the_tables = not spot.dead and spot.rules == STANDARD
    if fits_the_tables and len(spot.seats) == 2:
        return _two_ranges(spot)
    if fits_the_tables and len(spot.random) == len(spot.seats) - 1:
        return _against_random(spot)
    if len(spot.known) == len(spot.seats):
        wins, kinds = count_boards(spot.tables, np.array([hands.held[0] for hands in spot.seats]), mask_of(spot.out))
        return Tally(settle(wins), kinds, spot.runouts_per_deal)
    return _by_holding(spot) or (count_two_ranges(spot) if len(spot.seats) == 2 else None)


def _two_ranges(spot: Spot) -> Tally:
    first, second = (hands.weights / hands.weights.max() for hands in spot.seats)
    sums, pairs = _weigh(
        heads_up(), first, second, np.flatnonzero(second), CELL_OF, TO_MODEL, SWAPPED_COMBOS, COMBO_MASKS
    )
    if not pairs:
        raise NoLegalDealError
    won, tied, kinds = sums[0], sums[1], sums[2:]
    return Tally(settle(np.array([0, won, kinds.sum() - won - tied, tied])), kinds, pairs * BOARDS)


@kernel
def _weigh(
    table: Ints, first: Floats, second: Floats, rivals: Ints, cell_of: Ints, to_model: Ints, swapped: Ints, masks: Ints
) -> tuple[Floats, int]:
    weights, pairs = np.zeros(table.shape[:2]), 0
    for combo in range(len(first)):
        if not first[combo]:
            continue
        row, renamed = weights[cell_of[combo]], swapped[to_model[combo]]
        for rival in rivals:
            row[renamed[rival]] += first[combo] * second[rival]
            pairs += masks[combo] & masks[rival] == 0
    sums = np.zeros(table.shape[2])
    for model in range(table.shape[0]):
        for other in range(table.shape[1]):
            if weights[model, other]:
                for column in range(table.shape[2]):
                    sums[column] += weights[model, other] * table[model, other, column]
    return sums, pairs


def _against_random(spot: Spot) -> Tally:
    """One hand or range among random hands. Each of its combos meets the same number of deals."""
    opponents = len(spot.random)
    seat = next(seat for seat in range(opponents + 1) if seat not in spot.random)
    hands = spot.seats[seat]
    shares, (chances, margins) = hands.by_cell / hands.combos, against_random()
    own, theirs = np.tensordot(shares, chances[opponents - 1], 1)
    seats = np.array([own if each == seat else theirs for each in range(opponents + 1)])
    # Random hands remove no card in particular, so the first seat ends as it would heads-up.
    kinds = _two_ranges(Spot((spot.seats[0], spot.seats[seat or 1]), (), ())).kinds
    if opponents <= EXACT_OPPONENTS:
        return Tally(seats, kinds, len(hands.held) * random_deals(50, opponents) * spot.runouts_per_deal)
    margin = float(np.linalg.norm(shares * margins[opponents - 1]))  # each starting hand has a sample of its own
    return Tally(seats, kinds, SIMULATED_DEALS * int(np.count_nonzero(shares)), margin=margin)


def _by_holding(spot: Spot) -> Tally | None:
    holdings = list_holdings(spot.seats, MAX_HOLDINGS)
    if holdings is None or not (distinct := distinct_by_suit(spot, holdings, MAX_COUNTED)):
        return None
    wins, kinds = np.zeros(1 << len(spot.seats)), np.zeros(10)
    for model, weight in distinct.items():
        combos = np.array(model)
        by_winners, by_kind = count_boards(spot.tables, combos, int(COMBO_MASKS[combos].sum()) | mask_of(spot.gone))
        wins += weight * by_winners
        kinds += weight * by_kind
    return Tally(settle(wins), kinds, len(holdings.weights) * spot.runouts_per_deal)


def distinct_by_suit(spot: Spot, holdings: Holdings, most: int) -> dict[tuple[int, ...], float] | None:
    """One holding for those that differ only in the names of suits, with their weight. None if there are too many."""
    renamed = SWAPPED_COMBOS[spot.suit_swaps()][:, holdings.combos].transpose(1, 0, 2)
    distinct: dict[tuple[int, ...], float] = {}
    for variants, weight in zip(renamed, holdings.weights.tolist(), strict=True):
        model = tuple(min(variants.tolist()))
        distinct[model] = distinct.get(model, 0) + weight
        if len(distinct) > most:
            return None
    return distinct
