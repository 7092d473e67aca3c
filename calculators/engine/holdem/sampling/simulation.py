"""Estimate a spot that is too large to count.

The spot is first put in a standard form, the least over all renamings of suits and orders of seats, and the
seed comes from that form. So one link shows everyone the same figures, and neither suits nor seat order move them.
"""

import math
from dataclasses import dataclass

import numpy as np

from calculators.engine import effort
from calculators.engine.holdem.combos import SWAPPED_COMBOS
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.holdem.sampling.playout import BLOCK, Seating
from calculators.engine.holdem.sampling.samplers import Sampler, choose_sampler
from calculators.engine.holdem.spots.spot import NoLegalDealError, Spot
from calculators.engine.holdem.spots.tally import Tally
from calculators.engine.margins import FEWEST_BATCHES, FEWEST_EFFECTIVE_DEALS, seed_of
from calculators.engine.playing_cards.deck import SWAPPED_CARDS

DEALS = 1_000_000
ROUND = FEWEST_BATCHES * BLOCK
FEWEST_DEALS, MOST_DEALS = 5 * ROUND, 4 * DEALS  # before giving up on finding a legal one, and in all
COUNTERS_PER_BATCH = 1 << 32
TARGET_MARGIN = 0.001
WORK_BUDGET = 450_000_000
KNOWN, RANGE, RANDOM = range(3)
SeatKey = tuple[int, int, bytes]
_RENAMED_FROM, _FIRST_IN_CELL = np.argsort(SWAPPED_COMBOS), SWAPPED_COMBOS.min(axis=0)


class TooTightError(NoLegalDealError):
    """Legal deals, if there are any, are too rare to sample and too many to rule out."""


@dataclass(frozen=True)
class StandardForm:
    board: list[int]
    dead: list[int]
    seats: list[SeatKey]
    renamings: dict[int, list[SeatKey]]  # each renaming that gives this form -> what the spot's seats become

    def seed(self, salt: int) -> int:
        return seed_of(repr((salt, self.board, self.dead)).encode(), *(weights for _, _, weights in self.seats))

    def ranges(self, role: int) -> list[Range]:
        return [Range(np.frombuffer(weights)) for each, _, weights in self.seats if each == role]


def simulate(spot: Spot, deals: int | None = None, salt: int = 0) -> Tally:
    """`deals` sets the sample size, in whole rounds, within the budget; `salt` gives another sample of the spot."""
    form = _standard_form(spot)
    # Seats that the standard form can't tell apart have equal chances, so their samples are pooled.
    alike = np.array(
        [
            [sum(keys[seat] == key for keys in form.renamings.values()) for key in form.seats]
            for seat in range(len(spot.seats))
        ]
    )
    watched = int(np.flatnonzero(alike[0])[0])
    swap = next(swap for swap, keys in form.renamings.items() if keys[0] == form.seats[watched])
    effort.heavy()
    sampler = _run(form, watched, deals, salt)
    columns, kinds, by_card = sampler.totals()
    seats = alike / alike.sum(axis=1, keepdims=True) @ columns
    by_card = None if by_card is None else by_card[SWAPPED_CARDS[swap]]
    return Tally(seats, kinds, sampler.showdowns, by_card, sampler.margin)


def _standard_form(spot: Spot) -> StandardForm:
    board, dead = (np.sort(SWAPPED_CARDS[:, list(cards)]).tolist() for cards in (spot.board, spot.dead))
    tables = list(zip(board, dead, strict=True))
    table = min(tables)
    swaps = [swap for swap, found in enumerate(tables) if found == table]
    by_seat = [_seat_keys(spot, seat, swaps) for seat in range(len(spot.seats))]
    keys = dict(zip(swaps, map(list, zip(*by_seat, strict=True)), strict=True))
    seats = min(map(sorted, keys.values()))
    return StandardForm(*table, seats, {swap: found for swap, found in keys.items() if sorted(found) == seats})


def _seat_keys(spot: Spot, seat: int, swaps: list[int]) -> list[SeatKey]:
    """What the seat becomes under each renaming. Most ranges treat all suits alike, and stay the same."""
    if seat in spot.random:
        return [(RANDOM, 0, b"random")] * len(swaps)
    hands, role = spot.seats[seat], KNOWN if seat in spot.known else RANGE
    weights = hands.weights / hands.weights.max()
    if (weights == weights[_FIRST_IN_CELL]).all():
        return [(role, len(hands.held), weights.tobytes())] * len(swaps)
    return [(role, len(hands.held), weights[_RENAMED_FROM[swap]].tobytes()) for swap in swaps]


def _run(form: StandardForm, watched: int, deals: int | None, salt: int) -> Sampler:
    known = [card for hands in form.ranges(KNOWN) for card in hands.hand or ()]
    hands, board, dead = (np.array(cards, np.uint8) for cards in (known, form.board, form.dead))
    sampler = choose_sampler(Seating(hands, board, dead, len(form.seats), watched), form.ranges(RANGE))
    seed, most = form.seed(salt), -(-(deals or MOST_DEALS) // ROUND) * ROUND
    next_look = most if deals else FEWEST_BATCHES
    while size := _next_size(sampler, most):
        effort.checkpoint()
        sampler.play(seed + sampler.batches * COUNTERS_PER_BATCH, size)
        if sampler.batches == next_look:
            next_look += _batches_to_go(sampler)
            if sampler.batches == next_look:
                break
    if sampler.effective_deals <= FEWEST_EFFECTIVE_DEALS:
        raise TooTightError
    return sampler


def _next_size(sampler: Sampler, most: int) -> int:
    """The next batch's deals, or 0 to stop. The fewest batches must fit in `most`, and four times in the budget."""
    if not sampler.deals:
        return BLOCK
    cost = sampler.work // sampler.deals + 1
    fitting = max(BLOCK, min(most, WORK_BUDGET // (4 * cost)) // FEWEST_BATCHES)
    size = min(fitting, sampler.most, most - sampler.deals) // sampler.step * sampler.step
    return 0 if sampler.batches >= FEWEST_BATCHES and sampler.work + size * cost > WORK_BUDGET else size


def _batches_to_go(sampler: Sampler) -> int:
    """Before the next look at the margin: a third of what it seems to need, or 0 if the sample is large enough."""
    if not sampler.weight:
        return int(sampler.deals < FEWEST_DEALS)
    excess = (sampler.margin / TARGET_MARGIN) ** 2 - 1
    return math.ceil(sampler.batches * min(excess / 3, 1)) if excess > 0 else 0
