"""Estimate a spot that is too large to count, in its standard form. Each block of deals is an independent batch."""

from dataclasses import replace
from itertools import count, islice
from math import comb

import numpy as np

from calculators.engine import effort
from calculators.engine.holdem.sampling.playout import BLOCK
from calculators.engine.holdem.sampling.simulation import COUNTERS_PER_BATCH, TooTightError
from calculators.engine.margins import (
    FEWEST_BATCHES,
    FEWEST_EFFECTIVE_DEALS,
    DealWeights,
    batch_margin,
    batches_to_go,
    seed_of,
)
from calculators.engine.omaha.dealer import drawn_cards, prepare
from calculators.engine.omaha.evaluator import tables
from calculators.engine.omaha.patterns import Pattern, Suiting
from calculators.engine.omaha.playout import Layout, play
from calculators.engine.omaha.spot import Spot
from calculators.engine.omaha.sums import SplitTally, low_chance, no_sums, seat_columns
from calculators.engine.playing_cards.deck import DECK, SWAPPED_CARDS
from calculators.engine.playing_cards.standard_form import Standardised

MOST_TURNS = {5: 4, 2: 3, 1: 2, 0: 1}  # by the cards to come: the fewer, the more of the variance lies in the hands
# Work is in about nanoseconds: of a pattern's random number, of a pair of hole cards, and of the rest of a showdown.
WORK_BUDGET, TRY_COST, PAIR_COST, SHOWDOWN_COST = 500_000_000, 6, 2, 40
MOST_WORK_A_DEAL = 500  # a smaller sample gets a smaller budget, so that several fit in one request
SeatKey = tuple[int, tuple[int, ...], tuple[int, ...], int]


def simulate(spot: Spot, deals: int | None = None, salt: int = 0) -> SplitTally:
    """`deals` sets the sample size, within the budget; `salt` gives another sample of the spot."""
    form = Standardised.of(spot.board, spot.dead, lambda swaps: [_seat_keys(seat, swaps) for seat in spot.seats])
    board, dead = (tuple(DECK[card] for card in cards) for cards in (form.board, form.dead))
    standard = replace(spot, seats=tuple(map(_seat_of, form.seats)), board=board, dead=dead)
    effort.heavy()
    sample = _Sample(standard, form.watched, seed_of(repr((salt, form.board, form.dead, form.seats)).encode()))
    sample.grow(deals)
    by_set, kinds, by_card = sample.sums
    own_cards = form.by_own_card(by_card) if len(board) in (3, 4) else None
    columns = form.by_own_seat(seat_columns(by_set))
    return SplitTally(columns, kinds, sample.showdowns, own_cards, sample.margin, low_chance(by_set))


def _seat_keys(seat: Pattern, swaps: list[int]) -> list[SeatKey]:
    """Seats with fewer wild cards come first, and so draw from a fuller deck."""
    renamed = np.sort(SWAPPED_CARDS[swaps][:, list(seat.cards)]).tolist()
    return [(seat.wild, seat.ranks, tuple(cards), int(seat.suiting)) for cards in renamed]


def _seat_of(key: SeatKey) -> Pattern:
    wild, ranks, cards, suiting = key
    return Pattern(tuple(DECK[card] for card in cards), ranks, wild, Suiting(suiting))


def _lay_out(spot: Spot, watched: int) -> Layout:
    named = [card for cards in (spot.board, spot.dead, *(seat.cards for seat in spot.seats)) for card in cards]
    rows = count(len(named))
    hands = [[named.index(card) for card in seat.cards] + list(islice(rows, drawn_cards(seat))) for seat in spot.seats]
    hands = [hand + list(islice(rows, spot.size - len(hand))) for hand in hands]
    to_come, left = 5 - len(spot.board), 52 - len(spot.board) - len(spot.dead) - spot.size * len(spot.seats)
    turns = min(MOST_TURNS[to_come], left // max(to_come, 1))
    boards = [[*range(len(spot.board)), *islice(rows, to_come)] for _ in range(turns)]
    return Layout(
        np.array(named, np.uint8), np.array(hands), np.array(boards), next(rows), to_come, watched, spot.has_low
    )


class _Sample:
    def __init__(self, spot: Spot, watched: int, seed: int) -> None:
        self.sums, self._seed, self._layout = no_sums(spot), seed, _lay_out(spot, watched)
        self._draws, self._spares = prepare(spot.seats, spot.deck)
        self._pots_so_far = np.zeros((1, len(spot.seats)))
        self.dealt = DealWeights()
        self._work, self._per_block = 0, BLOCK * len(self._layout.boards)
        self._showdown_cost = SHOWDOWN_COST + PAIR_COST * len(spot.seats) * comb(spot.size, 2)

    @property
    def blocks(self) -> int:
        return len(self._pots_so_far) - 1

    @property
    def showdowns(self) -> int:
        return self.blocks * self._per_block

    @property
    def margin(self) -> float:
        pots = np.diff(self._pots_so_far, axis=0)
        return batch_margin(pots.sum(axis=1), pots, self.dealt.effective_deals)

    def grow(self, deals: int | None) -> None:
        self._play(FEWEST_BATCHES)
        if self.dealt.effective_deals <= FEWEST_EFFECTIVE_DEALS:
            raise TooTightError
        budget = min(MOST_WORK_A_DEAL * deals, WORK_BUDGET) if deals else WORK_BUDGET
        while True:
            wanted = -(-deals // self._per_block) - self.blocks if deals else batches_to_go(self.blocks, self.margin)
            affordable = (budget - self._work) * self.blocks // self._work
            if (blocks := min(wanted, affordable, 2 * FEWEST_BATCHES)) <= 0:
                return
            self._play(blocks)

    def _play(self, blocks: int) -> None:
        effort.checkpoint()
        pots, counter = np.empty((blocks, len(self._layout.hands))), self._seed + self.blocks * COUNTERS_PER_BATCH
        tries, weight, squares = play(tables(), self._layout, self._draws, self._spares, counter, self.sums, pots)
        self._pots_so_far = np.concatenate([self._pots_so_far, pots])
        self.dealt.add(weight, squares)
        self._work += TRY_COST * tries + blocks * self._per_block * self._showdown_cost
