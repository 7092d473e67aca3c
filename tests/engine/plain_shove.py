"""Push or fold at a whole table, played out with real cards. It shares nothing with the engine.

A seat acts at most once, so its best reply is a separate choice for each decision and hand. Every deal is played as
the strategy says, and again with each seat's action reversed, which gives that hand's gain over folding. One shuffle
serves as many deals as there are seats, with the hands passed round, and each showdown is averaged over six boards
from the rest of the same deck. Those deals are not independent, so a seat's errors come from the spread of batches.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numba import njit

MOST_ALL_IN = 3
MOST_TABULATED = 5  # the blinds and antes alone can put more than three all in
BOARDS = 6  # what nine hands leave of a deck
BATCHES = 50
EVIDENCE = 1.5  # standard errors by which the first sample must favour an action before the reply takes it
FEWEST_SEEN = 20  # below this, a hand's own standard error can't be trusted

RANKS = "23456789TJQKA"


def _hand_name(first, second):
    """A card is 4 * rank + suit."""
    low, high = sorted((first // 4, second // 4))
    return RANKS[high] + RANKS[low] + ("" if high == low else "s" if first % 4 == second % 4 else "o")


NAMES = sorted({_hand_name(*cards) for cards in combinations(range(52), 2)})
HAND_OF = np.array([[NAMES.index(_hand_name(first, second)) for second in range(52)] for first in range(52)])


# The rules


@dataclass(frozen=True)
class Table:
    """Amounts are in big blinds. The seats are in order of action, and the last two are the blinds."""

    stacks: tuple
    ante: Fraction = 0
    bb_ante: Fraction = 0
    prizes: tuple = ()
    others: tuple = ()
    bounties: tuple = ()
    small_blind: Fraction = 0.5

    def __post_init__(self):
        for name in "ante", "bb_ante", "small_blind":
            object.__setattr__(self, name, Fraction(str(getattr(self, name))))
        for name in "stacks", "prizes", "others", "bounties":
            object.__setattr__(self, name, tuple(Fraction(str(amount)) for amount in getattr(self, name)))
        assert 2 <= len(self.stacks) <= 9
        assert min(self.stacks + self.others) > 0
        assert len(self.bounties) in (0, len(self.stacks))

    @property
    def seats(self):
        return range(len(self.stacks))

    @property
    def big_blind(self):
        return len(self.stacks) - 1

    @property
    def places(self):
        """A prize for every player left in the tournament."""
        players = len(self.stacks) + len(self.others)
        return (self.prizes + (Fraction(0),) * players)[:players]

    @property
    def blind_worth(self):
        return sum(self.places) / sum(self.stacks + self.others) if self.prizes else Fraction(1)

    def posted(self, seat):
        """The ante and the blind, as far as the stack goes."""
        blind = {self.big_blind: 1, self.big_blind - 1: self.small_blind}.get(seat, 0)
        return min(self.stacks[seat], self.ante + blind)

    def dead(self, seat):
        return min(self.bb_ante, self.stacks[seat] - self.posted(seat)) if seat == self.big_blind else 0

    @property
    def forced(self):
        """The seats that are all in before anybody acts."""
        return tuple(seat for seat in self.seats if self.posted(seat) + self.dead(seat) == self.stacks[seat])


class Ending(NamedTuple):
    chips: list
    payoffs: list


def _turn(table, first, all_in):
    """The next decision from seat `first` on, as (seat, facing); or (None, the seats that contest the pot)."""
    waiting = [seat for seat in table.seats[first:] if seat not in all_in]
    if not waiting or len(all_in) >= MOST_ALL_IN:
        return None, all_in
    if waiting[0] == table.big_blind and not all_in:
        return None, (table.big_blind,)
    return waiting[0], all_in


def _after(table, seat, facing):
    """The turns that follow a fold and an all-in."""
    return _turn(table, seat + 1, facing), _turn(table, seat + 1, tuple(sorted((*facing, seat))))


def _turns(table):
    def onwards(seat, all_in):
        yield seat, all_in
        if seat is not None:
            for turn in _after(table, seat, all_in):
                yield from onwards(*turn)

    return list(onwards(*_turn(table, 0, table.forced)))


def decisions(table):
    """Every (seat, facing), by seat and then by how many are in."""
    found = [(seat, facing) for seat, facing in _turns(table) if seat is not None]
    return sorted(found, key=lambda decision: (decision[0], len(decision[1]), decision[1]))


def icm(stacks, prizes):
    """Malmuth-Harville: the best place left goes to each player left in proportion to their chips."""
    players = range(len(stacks))

    @cache
    def per_chip(ahead):
        """The chance that these take the first places, in any order, divided by the chips of the rest."""
        chance = sum(per_chip(ahead[:at] + ahead[at + 1 :]) * stacks[last] for at, last in enumerate(ahead))
        return (chance if ahead else 1) / sum(stacks[player] for player in players if player not in ahead)

    worth = [
        (ahead, prize * per_chip(ahead))
        for place, prize in enumerate(prizes)
        if prize
        for ahead in combinations(players, place)
    ]
    return [stacks[player] * sum(each for ahead, each in worth if player not in ahead) for player in players]


def _showdown(table, strength_of):
    """Each seat's final chips, and for each seat that is in, the winners of its last pot."""
    stakes = [table.stacks[s] - table.dead(s) if s in strength_of else table.posted(s) for s in table.seats]
    chips = [table.stacks[seat] - table.dead(seat) - stakes[seat] for seat in table.seats]
    last_winners, floor, dead = {}, 0, table.dead(table.big_blind)
    for ceiling in sorted({stakes[seat] for seat in strength_of}):
        pot = dead + sum(min(stake, ceiling) - min(stake, floor) for stake in stakes)
        contenders = [seat for seat in strength_of if stakes[seat] >= ceiling]
        best = max(strength_of[seat] for seat in contenders)
        winners = [seat for seat in contenders if strength_of[seat] == best]
        for seat in winners:
            chips[seat] += pot / len(winners)
        last_winners |= dict.fromkeys(contenders, winners)
        floor, dead = ceiling, 0
    return [held + max(stake - floor, 0) for held, stake in zip(chips, stakes, strict=True)], last_winners


@lru_cache(maxsize=4096)
def _prize_money(table, chips, number):
    alive = [seat for seat in table.seats if chips[seat]]
    stacks = [number(stack) for stack in (*(chips[seat] for seat in alive), *table.others)]
    places = [number(prize) for prize in table.places]
    money = dict(zip(alive, icm(stacks, places[: len(stacks)]), strict=False))
    out = [seat for seat in table.seats if not chips[seat]]
    for seat in out:
        place = len(stacks) + sum(table.stacks[rival] > table.stacks[seat] for rival in out)
        level = sum(table.stacks[rival] == table.stacks[seat] for rival in out)
        money[seat] = sum(places[place : place + level]) / level
    return tuple(money[seat] for seat in table.seats)


def ending(table, all_in, strengths, number=Fraction):
    """`strengths` are those of the seats `all_in`, in the same order. With nobody in, the big blind wins."""
    chips, last_winners = _showdown(table, dict(zip(all_in, strengths, strict=True)) or {table.big_blind: 0})
    payoffs = list(_prize_money(table, tuple(chips), number) if table.prizes else chips)
    for seat, bounty in enumerate(table.bounties):
        if not chips[seat]:
            for winner in last_winners[seat]:
                payoffs[winner] += bounty / len(last_winners[seat])
    return Ending(chips, payoffs)


# The cards. A set of cards has sixteen bits for each suit, and a set of ranks a bit for each rank.


def _straight_top(ranks):
    with_low_ace = ranks << 1 | ranks >> 12
    return max((low + 1 for low in range(10) if with_low_ace >> low & 31 == 31), default=0)


CARD_BITS = np.array([1 << (16 * (card % 4) + card // 4) for card in range(52)])
COUNT = np.array([ranks.bit_count() for ranks in range(8192)], np.int8)
STRAIGHT = np.array([_straight_top(ranks) for ranks in range(8192)], np.int8)


@njit
def _top(ranks, count):
    for _ in range(COUNT[ranks] - count):
        ranks &= ranks - 1
    return ranks


@njit
def _score(kind, made, kickers):
    return kind << 26 | made << 13 | kickers


@njit
def strength(cards):
    """Orders sets of seven cards. Shifted right by 26 it is the kind, from 0 for a high card to 8."""
    a, b, c, d = cards & 8191, cards >> 16 & 8191, cards >> 32 & 8191, cards >> 48
    for suit in (a, b, c, d):
        if COUNT[suit] >= 5:  # which leaves too few cards for quads or a full house
            return _score(8, STRAIGHT[suit], 0) if STRAIGHT[suit] else _score(5, _top(suit, 5), 0)
    once = a | b | c | d
    twice = (a & b) | (c & d) | ((a | b) & (c | d))
    thrice = (a & b & (c | d)) | (c & d & (a | b))
    quads = a & b & c & d
    if quads:
        return _score(7, quads, _top(once ^ quads, 1))
    if thrice and COUNT[twice] > 1:
        trips = _top(thrice, 1)
        return _score(6, trips, _top(twice ^ trips, 1))
    if STRAIGHT[once]:
        return _score(4, STRAIGHT[once], 0)
    if thrice:
        return _score(3, thrice, _top(once ^ thrice, 2))
    pairs = _top(twice, 2)
    return _score(COUNT[pairs], pairs, _top(once ^ pairs, 5 - 2 * COUNT[pairs]))


# The play

_inner = njit(_nrt=False, forceinline=True)  # counting references to the arrays would take most of the time


class _Game(NamedTuple):
    """The rules as arrays. A turn is a decision's number, or for an ending the complement (~) of its number."""

    start: int
    actor: np.ndarray  # by decision
    following: np.ndarray  # by decision, then fold or all in: the next turn
    sizes: np.ndarray  # by ending: how many are in
    contenders: np.ndarray  # by ending: who they are
    first_row: np.ndarray  # by ending: where its payoffs start
    payoffs: np.ndarray  # by row and seat. In base `size`, a row's digits count the rivals that each contender beats


def _payoff_rows(table, all_in):
    assert len(all_in) <= MOST_TABULATED
    for beaten in product(range(len(all_in)), repeat=len(all_in)):
        possible = all(count == sum(other < count for other in beaten) for count in beaten)
        yield ending(table, all_in, beaten, float).payoffs if possible else [np.nan] * len(table.stacks)


@lru_cache(maxsize=8)
def _tabulate(table):
    choices = decisions(table)
    endings = sorted({all_in for seat, all_in in _turns(table) if seat is None})
    number = {choice: at for at, choice in enumerate(choices)} | {(None, who): ~at for at, who in enumerate(endings)}
    rows = [list(_payoff_rows(table, all_in)) for all_in in endings]
    return _Game(
        number[_turn(table, 0, table.forced)],
        np.array([seat for seat, _ in choices], int),
        np.array([[number[turn] for turn in _after(table, *choice)] for choice in choices], int).reshape(-1, 2),
        np.array([len(all_in) for all_in in endings]),
        np.array([all_in + (0,) * (MOST_TABULATED - len(all_in)) for all_in in endings]),
        np.cumsum([0, *map(len, rows)]),
        np.concatenate(rows).astype(float),
    )


@njit
def _deal(deck, seats, hands, luck, strengths):
    """Fills in each seat's hand, its draw for a mixed action, and its strengths; twice over, for passing round."""
    for place in range(2 * seats + 5 * BOARDS):
        other = place + int(np.random.random() * (52 - place))
        deck[place], deck[other] = deck[other], deck[place]
    for seat in range(seats):
        hands[seat] = hands[seat + seats] = HAND_OF[deck[2 * seat], deck[2 * seat + 1]]
        luck[seat] = luck[seat + seats] = np.random.random()
    for board in range(BOARDS):
        shared = 0
        for place in range(2 * seats + 5 * board, 2 * seats + 5 * board + 5):
            shared |= CARD_BITS[deck[place]]
        for seat in range(seats):
            cards = shared | CARD_BITS[deck[2 * seat]] | CARD_BITS[deck[2 * seat + 1]]
            strengths[seat, board] = strengths[seat + seats, board] = strength(cards)


@_inner
def _action(game, frequencies, turn, hands, luck):
    return int(luck[game.actor[turn]] < frequencies[turn, hands[game.actor[turn]]])


@_inner
def _add_payoffs(game, end, strengths, first, last, sums):
    """Adds the mean over the boards for the seats from `first` to `last`."""
    size = game.sizes[end]
    boards = BOARDS if size > 1 else 1
    for board in range(boards):
        row = 0
        for one in range(size):
            row *= size
            for rival in range(size):
                row += strengths[game.contenders[end, one], board] > strengths[game.contenders[end, rival], board]
        for seat in range(first, last + 1):
            sums[seat] += game.payoffs[game.first_row[end] + row, seat] * (1 / boards)


@_inner
def _play_deal(game, frequencies, hands, luck, strengths, played, otherwise, moments):
    turn = game.start
    while turn >= 0:
        turn = game.following[turn, _action(game, frequencies, turn, hands, luck)]
    _add_payoffs(game, ~turn, strengths, 0, len(played) - 1, played)

    turn = game.start
    while turn >= 0:
        seat, pushed = game.actor[turn], _action(game, frequencies, turn, hands, luck)
        other = game.following[turn, 1 - pushed]
        while other >= 0:
            other = game.following[other, _action(game, frequencies, other, hands, luck)]
        _add_payoffs(game, ~other, strengths, seat, seat, otherwise)
        gain = (played[seat] - otherwise[seat]) * (2 * pushed - 1)
        moments[turn, hands[seat], 0] += 1
        moments[turn, hands[seat], 1] += gain
        moments[turn, hands[seat], 2] += gain * gain
        turn = game.following[turn, pushed]


@njit(nogil=True)
def _play(game, frequencies, shuffles, seed):
    """Each seat's summed payoff; and by decision and hand, the count, sum and sum of squares of the gains."""
    np.random.seed(seed)
    seats = game.payoffs.shape[1]
    deck, hands, luck = np.arange(52), np.zeros(2 * seats, np.int64), np.zeros(2 * seats)
    strengths, played, otherwise = np.zeros((2 * seats, BOARDS), np.int64), np.zeros(seats), np.zeros(seats)
    totals, moments = np.zeros(seats), np.zeros((len(game.actor), 169, 3))
    for _ in range(shuffles):
        _deal(deck, seats, hands, luck, strengths)
        for shift in range(seats):
            _play_deal(game, frequencies, hands[shift:], luck[shift:], strengths[shift:], played, otherwise, moments)
            for seat in range(seats):
                totals[seat] += played[seat]
                played[seat] = otherwise[seat] = 0
    return totals, moments


# The measure


class Spot(NamedTuple):
    """By hand name, from both samples. A hand never seen here has NaN."""

    gains: dict  # of going all in over folding, in the units of the values
    errors: dict
    counts: dict


@dataclass(frozen=True)
class Measured:
    """Arrays are by seat. On average a seat's true gain from its best reply lies between `gain` and `ceiling`."""

    values: np.ndarray
    value_errors: np.ndarray
    gain: np.ndarray  # of the reply chosen on one sample and scored on the other, in big blinds' worth
    gain_errors: np.ndarray
    ceiling: np.ndarray  # of a reply chosen and scored on the same deals, and so flattered by their noise
    spots: dict  # by (seat, facing)


def _mean_and_error(batches):
    return batches.mean(axis=0), batches.std(axis=0, ddof=1) / np.sqrt(len(batches))


def _by_hand(moments):
    counts, sums, squares = np.moveaxis(moments.sum(axis=0), -1, 0)
    with np.errstate(divide="ignore", invalid="ignore"):
        means = sums / counts
        return means, np.sqrt(np.maximum(squares / counts - means**2, 0) / (counts - 1)), counts.astype(int)


def _reply(frequencies, moments):
    """Keeps to the strategy without evidence: a reply chosen by noise loses, and would hide a real gain."""
    gains, errors, counts = _by_hand(moments)
    return np.where((counts >= FEWEST_SEEN) & (abs(gains) > EVIDENCE * errors), gains > 0, frequencies)


def measure(table, strategy, deals, seed):
    """Plays two samples of `deals` deals each. `strategy[seat, facing][name]` is how often a hand goes all in."""
    game, choices, seats = _tabulate(table), decisions(table), len(table.stacks)
    frequencies = np.array([[strategy[choice][name] for name in NAMES] for choice in choices], float).reshape(-1, 169)
    shuffles = -(-deals // (BATCHES * seats))
    seeds = np.random.SeedSequence(seed).generate_state(2 * BATCHES)
    batches = [_play(game, frequencies, shuffles, int(each)) for each in seeds]
    totals, moments = (np.array(part) for part in zip(*batches, strict=True))

    def gain_by_batch(reply, sample):
        by_decision = ((reply - frequencies) * sample[..., 1]).sum(axis=2)
        return by_decision @ np.eye(seats)[game.actor] / (shuffles * seats * float(table.blind_worth))

    gains, errors, counts = _by_hand(moments)
    spots = {
        choice: Spot(*(dict(zip(NAMES, part[at].tolist(), strict=True)) for part in (gains, errors, counts)))
        for at, choice in enumerate(choices)
    }
    return Measured(
        *_mean_and_error(totals / (shuffles * seats)),
        *_mean_and_error(gain_by_batch(_reply(frequencies, moments[:BATCHES]), moments[BATCHES:])),
        gain_by_batch(gains > 0, moments).mean(axis=0),
        spots,
    )


# The tables that the stated accuracy is measured on

KINDS = ("chips", "short stacks", "prizes", "bounties")


def usual_table(seats, kind):
    stacks, bounties = (12, 8, 15, 10, 20, 9, 14, 6, 11)[:seats], (5, 9, 4, 6, 12, 5, 7, 8, 4)[:seats]
    if kind == "chips":
        return Table(stacks, bb_ante=1)
    if kind == "short stacks":  # close calls with low cards, after many folds
        return Table((5,) * seats, 0.125)
    if kind == "prizes":
        return Table(stacks, 0.125, prizes=(50, 30, 20, 12, 8)[: max(seats - 1, 3)], others=(7, 7) if seats < 4 else ())
    return Table(stacks, 0.1, prizes=(40, 40, 20), others=(9,), bounties=bounties)
