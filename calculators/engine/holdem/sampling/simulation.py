"""Estimate a spot that is too large to count.

The spot is first put in a standard form, the least over all renamings of suits and orders of seats, and the
seed comes from that form. So one link shows everyone the same figures, and neither suits nor seat order move them.
"""

import threading
from dataclasses import dataclass

import numpy as np

from calculators.engine.holdem.combos import SWAPPED_COMBOS
from calculators.engine.holdem.evaluator import TABLES
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.holdem.sampling.dealer import prepare
from calculators.engine.holdem.sampling.playout import BLOCK, KINDS, Seating, Sums, play
from calculators.engine.holdem.spots.spot import NoLegalDealError, Spot
from calculators.engine.holdem.spots.tally import Tally
from calculators.engine.margins import FEWEST_EFFECTIVE_DEALS, effective_deals, seed_of, widest_margin
from calculators.engine.playing_cards.deck import SWAPPED_CARDS, Cards
from calculators.engine.winners import payouts, pot_shares, settle

DEALS = 1_000_000
ROUND = 25 * BLOCK
FEWEST_DEALS, MOST_DEALS = 5 * ROUND, 4 * DEALS  # with ranges, which stop at the target margin
TARGET_MARGIN = 0.001
WORK_BUDGET = 450_000_000
KNOWN, RANGE, RANDOM = range(3)
SeatKey = tuple[int, int, bytes]
# A process has one core. Simulations that ran side by side would end no sooner, and would crowd out its cheap work.
_ONE_AT_A_TIME = threading.Lock()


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
    with _ONE_AT_A_TIME:
        sums, played = _run(form, watched, deals or (None if form.ranges(RANGE) else DEALS), salt)
    seats = alike / alike.sum(axis=1, keepdims=True) @ settle(sums.weights)
    by_card = None
    if len(spot.board) in (3, 4):
        by_card = sums.by_card[SWAPPED_CARDS[swap]] @ payouts(len(spot.seats))[:, watched]
    return Tally(seats, sums.kinds, played, by_card, _margin(sums))


def _standard_form(spot: Spot) -> StandardForm:
    def renamed(cards: Cards, swap: int) -> list[int]:
        return sorted(SWAPPED_CARDS[swap, list(cards)].tolist())

    def seat_key(seat: int, swap: int) -> SeatKey:
        hands, weights = spot.seats[seat], np.empty_like(spot.seats[seat].weights)
        if seat in spot.random:
            return RANDOM, 0, b"random"
        weights[SWAPPED_COMBOS[swap]] = hands.weights / hands.weights.max()
        return KNOWN if seat in spot.known else RANGE, len(hands.held), weights.tobytes()

    tables = [(renamed(spot.board, swap), renamed(spot.dead, swap)) for swap in range(len(SWAPPED_CARDS))]
    table = min(tables)
    keys = {
        swap: [seat_key(seat, swap) for seat in range(len(spot.seats))]
        for swap in range(len(tables))
        if tables[swap] == table
    }
    seats = min(map(sorted, keys.values()))
    return StandardForm(*table, seats, {swap: found for swap, found in keys.items() if sorted(found) == seats})


def _run(form: StandardForm, watched: int, deals: int | None, salt: int) -> tuple[Sums, int]:
    known = [card for hands in form.ranges(KNOWN) for card in hands.hand or ()]
    hands, board, dead = (np.array(cards, np.uint8) for cards in (known, form.board, form.dead))
    seating = Seating(hands, board, dead, len(form.seats), watched)
    choices, outcomes = prepare(form.ranges(RANGE)), 1 << len(form.seats)
    sums = Sums(np.zeros((outcomes, KINDS, 2)), np.zeros((52, outcomes)))
    counter, played, work, spent = form.seed(salt), 0, 0, 0
    while played < (deals or MOST_DEALS) and work + spent <= WORK_BUDGET:
        counter, spent = play(TABLES, seating, choices, counter, ROUND // BLOCK, sums)
        played, work = played + ROUND, work + spent
        if not deals and played >= FEWEST_DEALS and (not sums.squares.any() or _margin(sums) <= TARGET_MARGIN):
            break
    if effective_deals(sums.weights, sums.squares) <= FEWEST_EFFECTIVE_DEALS:
        raise TooTightError
    return sums, played


def _margin(sums: Sums) -> float:
    """The widest of any seat's equity."""
    seats = len(sums.by_kind).bit_length() - 1
    return widest_margin(sums.weights, sums.squares, pot_shares(seats))
