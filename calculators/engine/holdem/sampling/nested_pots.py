"""Estimate nested pots from one sample of deals. Every seat is dealt, so one that is out of a pot still blocks."""

from collections.abc import Sequence

import numpy as np

from calculators.engine import effort
from calculators.engine.arrays import Flags, Floats
from calculators.engine.holdem.combos import SWAPPED_COMBOS
from calculators.engine.holdem.evaluator import TABLES, read_boards
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.holdem.sampling.dealer import deal_cards, deal_ranges, prepare
from calculators.engine.holdem.sampling.simulation import COUNTERS_PER_BATCH, TooTightError
from calculators.engine.holdem.spots.contests import Contest, columns_of, empty_sums, show_down
from calculators.engine.holdem.spots.spot import Spot
from calculators.engine.margins import (
    FEWEST_BATCHES,
    FEWEST_EFFECTIVE_DEALS,
    TARGET_MARGIN,
    DealWeights,
    batch_margin,
    seed_of,
)
from calculators.engine.playing_cards.deck import DECK, SWAPPED_CARDS
from calculators.engine.winners import pot_shares

BATCH = 4000
DEAL_COST, SEAT_COST = 20, 12  # in the dealer's units, beside its own work
USUAL_WORK, MOST_WORK = 55_000_000, 450_000_000  # the second for ranges that seldom fit together
ENOUGH_EFFECTIVE_DEALS = 20_000


def simulate_nested(spot: Spot, sizes: Sequence[int], salt: int = 0) -> list[Contest]:
    """For the pots between the first so many seats, `sizes` rising. `salt` gives another sample."""
    effort.heavy()
    standard, places = _standard_form(spot, sizes)
    sample = _Sample(standard, sizes, salt)
    while not sample.is_enough:
        effort.checkpoint()
        sample.play_batch()
    if sample.dealt.effective_deals <= FEWEST_EFFECTIVE_DEALS:
        raise TooTightError
    alike = np.array([[one == other for other in standard.seats] for one in standard.seats])
    return [
        Contest(_pooled(columns_of(sample.sums[pot], size), alike[:size, :size])[places[:size]], sample.margin(pot))
        for pot, size in enumerate(sizes)
    ]


def _standard_form(spot: Spot, sizes: Sequence[int]) -> tuple[Spot, list[int]]:
    """The least form over the renamings of suits and the orders of seats in the same pots; and each seat's place."""
    pots_missed = [sum(seat >= size for size in sizes) for seat in range(len(spot.seats))]
    weights = np.array([hands.weights / hands.weights.max() for hands in spot.seats])
    forms = []
    for cards, combos in zip(SWAPPED_CARDS, np.argsort(SWAPPED_COMBOS), strict=True):
        keys = [(missed, row.tobytes()) for missed, row in zip(pots_missed, weights[:, combos], strict=True)]
        order = sorted(range(len(keys)), key=keys.__getitem__)
        table = [sorted(cards[list(out)].tolist()) for out in (spot.board, spot.dead)]
        forms.append((table, [keys[seat] for seat in order], order))
    table, keys, order = min(forms)
    board, dead = (tuple(DECK[card] for card in out) for out in table)
    return Spot(tuple(Range(np.frombuffer(row)) for _, row in keys), board, dead), np.argsort(order).tolist()


def _pooled(columns: Floats, alike: Flags) -> Floats:
    """Seats with the same range have the same chances in a pot that both are in."""
    return np.asarray(alike / alike.sum(axis=1, keepdims=True) @ columns)


class _Sample:
    def __init__(self, spot: Spot, sizes: Sequence[int], salt: int) -> None:
        narrowest_first = np.argsort([len(hands.held) for hands in spot.seats], kind="stable")
        self._choices = prepare([spot.seats[seat] for seat in narrowest_first])
        self._sizes, self._spot = np.array(sizes), spot
        first_cards = len(spot.board + spot.dead) + 2 * np.argsort(narrowest_first)[: sizes[-1]]
        self._rows_by_seat = (first_cards[:, None] + np.arange(2)).ravel()
        self._shares = pot_shares(sizes[-1])
        question = repr((salt, spot.board, spot.dead)).encode()
        self._seed = seed_of(question, *(hands.weights.tobytes() for hands in spot.seats))
        self.sums = empty_sums(self._sizes)
        self.pots: list[Floats] = []  # by batch: [pot, seat] -> the weight that it won
        self.work, self.dealt = 0, DealWeights()

    @property
    def is_enough(self) -> bool:
        if len(self.pots) < FEWEST_BATCHES:
            return False
        if self.dealt.effective_deals < ENOUGH_EFFECTIVE_DEALS:
            return self.work > MOST_WORK
        is_time_to_look = len(self.pots) % FEWEST_BATCHES == 0
        is_precise = is_time_to_look and all(self.margin(pot) <= TARGET_MARGIN for pot in range(len(self._sizes)))
        return is_precise or self.work > USUAL_WORK

    def margin(self, pot: int) -> float:
        won = np.array(self.pots)[:, pot]
        return batch_margin(won.sum(axis=1), won, self.dealt.effective_deals)

    def play_batch(self) -> None:
        board, out = self._spot.board, self._spot.board + self._spot.dead
        taken = np.empty((len(out) + 2 * len(self._spot.seats), BATCH), np.uint8)
        boards, weights = np.empty((5, BATCH), np.uint8), np.empty(BATCH)
        taken[: len(out)] = np.array(out, np.uint8)[:, None]
        boards[: len(board)] = taken[: len(board)]
        counter = self._seed + len(self.pots) * COUNTERS_PER_BATCH
        counter, work = deal_ranges(self._choices, counter, taken[len(out) :], weights)
        if len(board) < 5:
            deal_cards(counter, 5 - len(board), taken, boards[len(board) :])

        hands, sums = taken[self._rows_by_seat], empty_sums(self._sizes)
        show_down(TABLES, read_boards(TABLES.grow, boards), hands, weights, self._sizes, sums)
        self.sums += sums
        self.pots.append(sums @ self._shares)
        self.work += work + BATCH * (DEAL_COST + SEAT_COST * len(self._spot.seats))
        self.dealt.add(weights.sum(), float(weights @ weights))
