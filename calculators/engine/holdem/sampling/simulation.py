"""Estimate a spot that is too large to count, in its standard form."""

import numpy as np

from calculators.engine import effort
from calculators.engine.holdem.combos import SWAPPED_COMBOS
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.holdem.sampling.playout import BLOCK, Seating
from calculators.engine.holdem.sampling.samplers import Sampler, choose_sampler
from calculators.engine.holdem.spots.spot import NoLegalDealError, Spot
from calculators.engine.holdem.spots.tally import Tally
from calculators.engine.margins import FEWEST_BATCHES, FEWEST_EFFECTIVE_DEALS, batches_to_go, seed_of
from calculators.engine.playing_cards.ranking import Rules
from calculators.engine.playing_cards.standard_form import Standardised

DEALS = 1_000_000
ROUND = FEWEST_BATCHES * BLOCK
FEWEST_DEALS, MOST_DEALS = 5 * ROUND, 4 * DEALS  # before giving up on finding a legal one, and in all
COUNTERS_PER_BATCH = 1 << 32
WORK_BUDGET = 450_000_000
KNOWN, RANGE, RANDOM = range(3)
SeatKey = tuple[int, int, bytes]
_RENAMED_FROM, _FIRST_IN_CELL = np.argsort(SWAPPED_COMBOS), SWAPPED_COMBOS.min(axis=0)


class TooTightError(NoLegalDealError):
    """Legal deals, if there are any, are too rare to sample and too many to rule out."""


class StandardForm(Standardised[SeatKey]):
    def seed(self, salt: int) -> int:
        return seed_of(repr((salt, self.board, self.dead)).encode(), *(weights for _, _, weights in self.seats))

    def ranges(self, role: int) -> list[Range]:
        return [Range(np.frombuffer(weights)) for each, _, weights in self.seats if each == role]


def simulate(spot: Spot, deals: int | None = None, salt: int = 0) -> Tally:
    """`deals` sets the sample size, in whole rounds, within the budget; `salt` gives another sample of the spot."""
    seats = range(len(spot.seats))
    form = StandardForm.of(spot.board, spot.gone, lambda swaps: [_seat_keys(spot, seat, swaps) for seat in seats])
    effort.heavy()
    sampler = _run(form, spot.rules, deals, salt)
    columns, kinds, by_card = sampler.totals()
    by_card = None if by_card is None else form.by_own_card(by_card)
    return Tally(form.by_own_seat(columns), kinds, sampler.showdowns, by_card, sampler.margin)


def _seat_keys(spot: Spot, seat: int, swaps: list[int]) -> list[SeatKey]:
    """What the seat becomes under each renaming. Most ranges treat all suits alike, and stay the same."""
    if seat in spot.random:
        return [(RANDOM, 0, b"random")] * len(swaps)
    hands, role = spot.seats[seat], KNOWN if seat in spot.known else RANGE
    weights = hands.weights / hands.weights.max()
    if (weights == weights[_FIRST_IN_CELL]).all():
        return [(role, len(hands.held), weights.tobytes())] * len(swaps)
    return [(role, len(hands.held), weights[_RENAMED_FROM[swap]].tobytes()) for swap in swaps]


def _run(form: StandardForm, rules: Rules, deals: int | None, salt: int) -> Sampler:
    known = [card for hands in form.ranges(KNOWN) for card in hands.hand or ()]
    hands, board, dead = (np.array(cards, np.uint8) for cards in (known, form.board, form.dead))
    sampler = choose_sampler(Seating(hands, board, dead, len(form.seats), form.watched), form.ranges(RANGE), rules)
    seed, most = form.seed(salt), -(-(deals or MOST_DEALS) // ROUND) * ROUND
    next_look = most if deals else FEWEST_BATCHES
    while size := _next_size(sampler, most):
        effort.checkpoint()
        sampler.play(seed + sampler.batches * COUNTERS_PER_BATCH, size)
        if sampler.batches == next_look:
            next_look += _batches_to_go(sampler)
            if sampler.batches == next_look:
                break
    if sampler.dealt.effective_deals <= FEWEST_EFFECTIVE_DEALS:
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
    """Before the next look at the margin, or 0 if the sample is large enough."""
    return batches_to_go(sampler.batches, sampler.margin) if sampler.dealt.total else int(sampler.deals < FEWEST_DEALS)
