"""What a range has on a board: its made hands and draws, as players name them.

A made hand is named by what the hole cards add. On K K 7, a seven is a second pair and not two pair,
and ace-queen is ace high.
"""

from dataclasses import dataclass, field
from enum import Enum, auto
from math import comb
from typing import Annotated

import numpy as np

from calculators.engine.arrays import Flags, Ints
from calculators.engine.holdem.combos import HIGH, LOW
from calculators.engine.holdem.evaluator import TABLES, joined, strengths_of, suit_bits
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.holdem.ranges.writer import write_range
from calculators.engine.holdem.spots.spot import BlockedRangeError, check_cards
from calculators.engine.playing_cards.deck import ACE, Cards
from calculators.engine.playing_cards.ranking import Kind
from calculators.engine.units import INTERNAL, Unit


class Made(Enum):
    STRAIGHT_FLUSH = auto()
    FOUR_OF_A_KIND = auto()
    FULL_HOUSE = auto()
    FLUSH = auto()
    STRAIGHT = auto()
    PLAYS_THE_BOARD = auto()
    SET = auto()
    TRIPS = auto()
    TWO_PAIR = auto()
    OVERPAIR = auto()
    TOP_PAIR = auto()
    POCKET_PAIR_BELOW_TOP = auto()
    SECOND_PAIR = auto()
    WEAK_PAIR = auto()
    ACE_HIGH = auto()
    NOTHING = auto()

    @classmethod
    def pairs(cls) -> set["Made"]:
        return {each for each in cls if cls.OVERPAIR.value <= each.value <= cls.WEAK_PAIR.value}


class DrawKind(Enum):
    COMBO_DRAW = auto()
    NUT_FLUSH_DRAW = auto()
    FLUSH_DRAW = auto()
    OPEN_ENDED = auto()  # two ranks complete it, so a double gutshot is one too
    GUTSHOT = auto()
    OVERCARDS = auto()
    BACKDOOR_FLUSH_DRAW = auto()


class Detail(Enum):
    """Finer groups, for filters. A kicker is placed among the ranks that are not on the board."""

    TOP_PAIR_TOP_KICKER = auto()
    TOP_PAIR_GOOD_KICKER = auto()  # one of the next three
    TOP_PAIR_WEAK_KICKER = auto()
    PAIR_PLUS_DRAW = auto()  # to a flush or a straight, a gutshot too


Group = Made | DrawKind | Detail
GROUPS: tuple[Group, ...] = (*Made, *DrawKind, *Detail)
GOOD_KICKERS = 3


@dataclass(frozen=True)
class Part:
    combos: Annotated[float, Unit.COMBOS, "The range's combos in this group, by weight."]
    share: Annotated[float, Unit.SHARE, "Their part of what the board and dead cards leave of the range."]
    hands: Annotated[Range, INTERNAL] = field(repr=False)


@dataclass(frozen=True)
class Breakdown:
    combos: Annotated[float, Unit.COMBOS, "What the board and dead cards leave of the range, by weight."]
    share: Annotated[float, Unit.SHARE, "combos over all_combos."]
    all_combos: Annotated[int, Unit.COMBOS, "All the hands that the unseen cards can make."]
    text: Annotated[str, "The range in standard notation, for use with the same board and dead cards."]
    made: Annotated[dict[Made, Part], "By made hand, if any combo has it; each combo has one. Empty with no board."]
    draws: Annotated[
        dict[DrawKind, Part], "By draw, if any combo has it; a combo may have several. Flop and turn only."
    ]
    hands: Annotated[Range, INTERNAL] = field(repr=False)

    def or_better(self, weakest: Made) -> float:
        combos = [part.combos * (name.value <= weakest.value) for name, part in self.made.items()]
        return sum(combos) / sum(part.combos for part in self.made.values())


def _straight_tops() -> Ints:
    """[rank bits] -> 1 for the wheel up to 10 for broadway, or 0."""
    ranks = np.arange(1 << 13)
    with_low_ace = ranks << 1 | ranks >> ACE
    return np.asarray(np.max([(with_low_ace >> low & 31 == 31) * (low + 1) for low in range(10)], axis=0))


_STRAIGHT_TOPS = _straight_tops()


def break_down(hands: Range, board: Cards = (), dead: Cards = ()) -> Breakdown:
    check_cards(board, dead)
    live = hands.without(board + dead)
    if not len(live.held):
        raise BlockedRangeError(0)
    holes = np.stack([HIGH[live.held], LOW[live.held]], axis=1)
    boards = joined(board, holes)[:, : len(board)]

    def part(flags: Flags) -> Part:
        weights = np.zeros_like(live.weights)
        weights[live.held[flags]] = live.weights[live.held[flags]]
        return Part(Range(weights).combos, Range(weights).combos / live.combos, Range(weights))

    made = {name: part(flags) for name, flags in made_hands(holes, boards).items() if flags.any()} if board else {}
    has_draws = len(board) in (3, 4)
    drawing = {name: part(flags) for name, flags in draws(holes, boards).items() if flags.any()} if has_draws else {}
    every = comb(52 - len(board) - len(dead), 2)
    return Breakdown(live.combos, live.combos / every, every, write_range(live, board + dead), made, drawing, live)


def groups_of(hands: Range, board: Cards) -> dict[Group, Flags]:
    """Which of the 1,326 combos are in the range and in each group. The range holds no card of the board."""
    holes = np.stack([HIGH[hands.held], LOW[hands.held]], axis=1)
    found, flags = (
        all_groups(holes, joined(board, holes)[:, : len(board)]),
        np.zeros((len(GROUPS), len(HIGH)), np.bool_),
    )
    flags[:, hands.held] = [found[group] for group in GROUPS]
    return dict(zip(GROUPS, flags, strict=True))


def all_groups(holes: Ints, boards: Ints) -> dict[Group, Flags]:
    made = made_hands(holes, boards)
    drawing = draws(holes, boards) if boards.shape[1] < 5 else dict.fromkeys(DrawKind, np.zeros(len(holes), np.bool_))
    return {
        name: flags
        for kinds in (made, drawing, _details(holes, boards, made, drawing))
        for name, flags in kinds.items()
    }


def _details(holes: Ints, boards: Ints, made: dict[Made, Flags], drawing: dict[DrawKind, Flags]) -> dict[Detail, Flags]:
    ranks, hole_ranks = boards.astype(np.int64) >> 2, holes.astype(np.int64) >> 2
    kicker = hole_ranks.sum(axis=1) - ranks.max(axis=1)
    off_board = ~np.bitwise_or.reduce(1 << ranks, axis=1) & 0x1FFF
    better = np.bitwise_count(off_board >> kicker.clip(0) + 1)
    real_draws = DrawKind.NUT_FLUSH_DRAW, DrawKind.FLUSH_DRAW, DrawKind.OPEN_ENDED, DrawKind.GUTSHOT
    has_pair = np.any([made[each] for each in Made.pairs()], axis=0)
    return {
        Detail.TOP_PAIR_TOP_KICKER: made[Made.TOP_PAIR] & (better == 0),
        Detail.TOP_PAIR_GOOD_KICKER: made[Made.TOP_PAIR] & (better > 0) & (better <= GOOD_KICKERS),
        Detail.TOP_PAIR_WEAK_KICKER: made[Made.TOP_PAIR] & (better > GOOD_KICKERS),
        Detail.PAIR_PLUS_DRAW: has_pair & np.any([drawing[each] for each in real_draws], axis=0),
    }


def made_hands(holes: Ints, boards: Ints) -> dict[Made, Flags]:
    """Each row of hole cards, higher first, with its row of board cards falls under exactly one name."""
    strength = strengths_of(np.hstack([holes, boards]))
    kind, high, low, ranks = TABLES.kinds[strength], holes[:, 0] >> 2, holes[:, 1] >> 2, boards >> 2
    top = ranks.max(axis=1)
    second = np.where(ranks < top[:, None], ranks, -1).max(axis=1)
    high_hits, low_hits = (ranks == high[:, None]).sum(axis=1), (ranks == low[:, None]).sum(axis=1)
    pocket, hit = high == low, (high_hits > 0) | (low_hits > 0)
    own = strength > strengths_of(boards) if boards.shape[1] == 5 else np.ones(len(holes), np.bool_)
    made_quads = (kind == Kind.FOUR_OF_A_KIND) & hit
    tests = {
        Made.STRAIGHT_FLUSH: own & (kind >= Kind.STRAIGHT_FLUSH),
        Made.FOUR_OF_A_KIND: made_quads,
        Made.FULL_HOUSE: own & (kind == Kind.FULL_HOUSE),
        Made.FLUSH: own & (kind == Kind.FLUSH),
        Made.STRAIGHT: own & (kind == Kind.STRAIGHT),
        Made.PLAYS_THE_BOARD: (kind >= Kind.STRAIGHT) & (~own | (kind == Kind.FOUR_OF_A_KIND)),
        Made.SET: pocket & hit,
        Made.TRIPS: (high_hits == 2) | (low_hits == 2),
        Made.TWO_PAIR: (high_hits > 0) & (low_hits > 0),
        Made.OVERPAIR: pocket & (high > top),
        Made.TOP_PAIR: (high == top) | (low == top),
        Made.POCKET_PAIR_BELOW_TOP: pocket & (high > second),
        Made.SECOND_PAIR: (high == second) | (low == second),
        Made.WEAK_PAIR: pocket | hit,
        Made.ACE_HIGH: high == ACE,
        Made.NOTHING: np.ones(len(holes), np.bool_),
    }
    first = np.argmax(list(tests.values()), axis=0)
    return {name: first == place for place, name in enumerate(tests)}


def draws(holes: Ints, boards: Ints) -> dict[DrawKind, Flags]:
    """A draw needs a hole card, and a hand that isn't yet as good as what it draws to. A hand may have several."""
    kind = TABLES.kinds[strengths_of(np.hstack([holes, boards]))]
    own, shared = suit_bits(holes), suit_bits(boards)
    in_suit = np.bitwise_count(own | shared) * (own > 0) * (kind < Kind.FLUSH)[:, None]
    flush_draw = (in_suit == 4).any(axis=1)
    best_missing = 1 << np.frexp(~shared & 0x1FFF)[1] - 1
    nut = ((in_suit == 4) & (own & best_missing > 0)).any(axis=1)

    one_more = 1 << np.arange(13)
    held, on_board = (np.bitwise_or.reduce(bits, axis=1)[:, None] for bits in (own | shared, shared))
    completing = (_STRAIGHT_TOPS[held | one_more] > _STRAIGHT_TOPS[on_board | one_more]).sum(axis=1)
    completing *= kind < Kind.STRAIGHT
    unpaired = (holes[:, 0] >> 2 != holes[:, 1] >> 2) & (kind < Kind.STRAIGHT)
    return {
        DrawKind.COMBO_DRAW: flush_draw & (completing > 0),
        DrawKind.NUT_FLUSH_DRAW: nut,
        DrawKind.FLUSH_DRAW: flush_draw & ~nut,
        DrawKind.OPEN_ENDED: completing >= 2,
        DrawKind.GUTSHOT: completing == 1,
        DrawKind.OVERCARDS: unpaired & (holes[:, 1] >> 2 > (boards >> 2).max(axis=1)),
        DrawKind.BACKDOOR_FLUSH_DRAW: (in_suit == 3).any(axis=1) & (boards.shape[1] == 3),
    }
