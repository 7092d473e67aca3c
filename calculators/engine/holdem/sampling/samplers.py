"""The two ways to play batches of deals and add them up, and the choice between them. Batches are independent."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import ceil, comb, sqrt

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.holdem.combos import HIGH, LOW
from calculators.engine.holdem.evaluator import TABLES, read_boards
from calculators.engine.holdem.lanes import LANES
from calculators.engine.holdem.ranges.model import Range, every_hand
from calculators.engine.holdem.sampling.compact import compact_tables
from calculators.engine.holdem.sampling.dealer import deal_cards, deal_ranges, deal_rest, prepare
from calculators.engine.holdem.sampling.playout import BLOCK, KINDS, Seating, Sums, add_up, play
from calculators.engine.holdem.sampling.shared_boards import Pools, make_roster, play_pools
from calculators.engine.margins import DealWeights, batch_margin
from calculators.engine.playing_cards.deck import DECK
from calculators.engine.playing_cards.ranking import STANDARD, Rules
from calculators.engine.winners import SPLIT, WIN, payouts, pot_shares, settle

FEWEST_LIVE = 0.05  # the share of shared boards that a deal must leave in play
MOST_BOARDS_PER_DEAL = 1.3  # a known hand needs more, and then sharing them saves nothing
SHOWDOWNS_PER_DEAL, MOST_POOLS_PER_DEAL = 32, 4
# For a margin of 0.1 point: the deals of hands that most spots need, the fewest boards, and more for unlike seats.
USUAL_DEALS, FEWEST_BOARDS, BOARDS_PER_CONTRAST = 60_000, 4_000, 400_000
BOARD_COST, POOL_SEAT_COST = 220, 18  # in the dealer's units: evaluating a board, and one hand meeting a pool


class Sampler(ABC):
    step: int  # a batch is a multiple of so many deals
    most: int  # and has no more than these

    def __init__(self, seating: Seating, ranges: Sequence[Range], rules: Rules = STANDARD) -> None:
        self.seating, self.choices, self.rules = seating, prepare(ranges), rules
        self.batches = self.deals = self.showdowns = self.work = 0
        self.dealt = DealWeights()  # of the deals of hands

    @property
    def margin(self) -> float:
        """The widest of any seat's equity."""
        pots = self.pots()
        return batch_margin(pots.sum(axis=1), pots, self.dealt.effective_deals)

    def play(self, counter: int, deals: int) -> None:
        self._play(counter, deals)
        self.batches, self.deals = self.batches + 1, self.deals + deals

    @abstractmethod
    def _play(self, counter: int, deals: int) -> None: ...

    @abstractmethod
    def pots(self) -> Floats:
        """[batch, seat] -> the weight of the pots that it won."""

    @abstractmethod
    def totals(self) -> tuple[Floats, Floats, Floats | None]:
        """Columns by seat; the watched seat's kinds of hand; and its columns by next card, on the flop and turn."""


def choose_sampler(seating: Seating, ranges: Sequence[Range], rules: Rules = STANDARD) -> Sampler:
    can_share = ranges and not len(seating.board) and _live_share(seating) >= FEWEST_LIVE
    if can_share and _boards_per_deal(_every_seat(seating, ranges, rules)) <= MOST_BOARDS_PER_DEAL:
        return SharedBoards(seating, ranges, rules)
    return OwnBoards(seating, ranges, rules)


class OwnBoards(Sampler):
    step, most = BLOCK, 9 * BLOCK

    def __init__(self, seating: Seating, ranges: Sequence[Range], rules: Rules = STANDARD) -> None:
        super().__init__(seating, ranges, rules)
        self._tables, outcomes = compact_tables(rules), 1 << seating.seats
        self._sums = Sums(np.zeros((outcomes, KINDS, 2)), np.zeros((52, outcomes)))
        self._shares, self._pots_so_far = pot_shares(seating.seats), [np.zeros(seating.seats)]

    def _play(self, counter: int, deals: int) -> None:
        _, work = play(self._tables, self.seating, self.choices, counter, deals // BLOCK, self._sums)
        pots, weight, squares = add_up(self._sums.by_kind, self._shares)
        self.dealt = DealWeights(weight, squares)
        self._pots_so_far.append(pots)
        self.showdowns, self.work = self.showdowns + deals, self.work + work

    def pots(self) -> Floats:
        return np.diff(self._pots_so_far, axis=0)

    def totals(self) -> tuple[Floats, Floats, Floats | None]:
        sums, (_, board, _, seats, watched) = self._sums, self.seating
        by_card = sums.by_card @ payouts(seats)[:, watched] if len(board) in (3, 4) else None
        return settle(sums.weights), sums.kinds, by_card


class SharedBoards(Sampler):
    step, most = 200, 2000

    def __init__(self, seating: Seating, ranges: Sequence[Range], rules: Rules = STANDARD) -> None:
        super().__init__(seating, ranges, rules)
        seats, live = _every_seat(seating, ranges, rules), LANES * _live_share(seating)
        self._fixed = np.concatenate([seating.dead, seating.known])[:, None]
        self._roster = make_roster(np.flatnonzero(seats.any(axis=0)), rules)
        self._boards_per_deal = _boards_per_deal(seats)
        self._pools_per_deal = min(max(1, round(SHOWDOWNS_PER_DEAL / live)), MOST_POOLS_PER_DEAL)
        self._kinds = np.zeros(KINDS)
        self._columns: list[Floats] = []

    def _play(self, counter: int, deals: int) -> None:
        counter, hands, weights = self._deal_hands(counter, deals)
        pools, watched = self._deal_pools(counter, deals), self.seating.watched
        columns, showdowns, weight, squares = play_pools(self._roster, pools, hands, weights, watched, self._kinds)
        self._columns.append(columns)
        self.showdowns += showdowns
        self.dealt.add(weight, squares)
        self.work += BOARD_COST * len(pools.rows) + POOL_SEAT_COST * len(columns) * pools.each * deals

    def pots(self) -> Floats:
        columns = np.array(self._columns)
        return columns[..., WIN] + columns[..., SPLIT]

    def totals(self) -> tuple[Floats, Floats, None]:
        return np.sum(self._columns, axis=0), self._kinds[list(self.rules.places)], None

    def _deal_hands(self, counter: int, deals: int) -> tuple[int, Ints, Floats]:
        dead, start = len(self.seating.dead), len(self._fixed)
        end = start + 2 * len(self.choices.sizes)
        cards, weights = np.empty((dead + 2 * self.seating.seats, deals), np.uint8), np.empty(deals)
        cards[:start] = self._fixed
        counter, work = deal_ranges(self.choices, counter, cards[start:end], weights)
        self.work += work
        if end < len(cards):
            counter = deal_rest(counter, cards[:end], cards[end:])
        return counter, cards[dead:], weights

    def _deal_pools(self, counter: int, deals: int) -> Pools:
        boards_per_group = LANES * self._pools_per_deal
        boards = ceil(deals * self._boards_per_deal / boards_per_group) * boards_per_group
        cards = np.empty((5, boards), np.uint8)
        deal_cards(counter, len(cards), self._fixed.repeat(boards, axis=1), cards)
        return Pools(cards, *read_boards(TABLES.grow, cards), self._pools_per_deal)


def _live_share(seating: Seating) -> float:
    deck = 52 - len(seating.dead)
    return comb(deck - 2 * seating.seats, 5) / comb(deck - len(seating.known), 5)


def _every_seat(seating: Seating, ranges: Sequence[Range], rules: Rules) -> Floats:
    """Weights by [seat, combo]."""
    known = [Range.of_hand((DECK[one], DECK[other])) for one, other in seating.known.reshape(-1, 2)]
    seats = [*known, *ranges]
    return np.array([hands.weights for hands in seats + [every_hand(rules)] * (seating.seats - len(seats))])


def _boards_per_deal(seats: Floats) -> float:
    """The more a seat's cards differ from its rivals', the more a board favours one side, and the more boards it takes.

    Boards and deals are best balanced by the square root of what each would need alone. This only affects speed.
    """
    by_card = np.array([np.bincount(HIGH, weights, 52) + np.bincount(LOW, weights, 52) for weights in seats])
    shares = by_card / by_card.sum(axis=1, keepdims=True)
    rivals = (shares.sum(axis=0) - shares) / (len(seats) - 1)
    contrast = ((shares - rivals) ** 2).sum(axis=1).max()
    return sqrt((FEWEST_BOARDS + BOARDS_PER_CONTRAST * contrast) / USUAL_DEALS)
