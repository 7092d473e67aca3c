"""Outs as a count: the exact chances beside the rules of 2 and 4."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Annotated

from calculators.engine.errors import EngineError
from calculators.engine.holdem.answers.outs import Outs, find_outs, out_chances
from calculators.engine.playing_cards.deck import Cards
from calculators.engine.units import INTERNAL, Unit

UNSEEN = {"flop": 47, "turn": 46}


@dataclass(frozen=True)
class CleanOuts:
    clean: Annotated[int, Unit.CARDS, "The outs that count, without the dirty ones."]
    dirty: Annotated[int, Unit.CARDS, "The outs after which the opponent is ahead."]
    unseen: Annotated[int, Unit.CARDS, "The cards that may come next."]
    to_come: Annotated[int, Unit.CARDS, "The board cards still to be dealt."]
    next_card: Annotated[Fraction, Unit.CHANCE, "The next card is a clean out."]
    by_river: Annotated[Fraction, Unit.CHANCE, "At least one clean out comes by the river."]
    rule_of_2: Annotated[Fraction, Unit.CHANCE, "The estimate for one card: 2% a clean out."]
    rule_of_4: Annotated[
        Fraction | None, Unit.CHANCE, "The estimate for two cards: 4% a clean out, up to 1; null on the turn."
    ]
    found: Annotated[Outs | None, INTERNAL] = field(default=None, repr=False)
    split: Annotated[int, Unit.CARDS, "Next cards that tie with a known rival; only outs if the hand is ahead now."] = 0
    danger: Annotated[
        Fraction | None, Unit.CHANCE, "The next card puts the hand behind; null unless it is ahead of a known rival."
    ] = None

    @property
    def blanks(self) -> int:
        return self.unseen - self.clean - self.dirty - self.split


def counted_outs(outs: int, dirty: int, street: str) -> CleanOuts:
    return _clean_outs(outs, dirty, UNSEEN[street], 2 if street == "flop" else 1)


def outs_of_cards(hand: Cards, board: Cards, versus: Cards = (), dirty: int = 0) -> CleanOuts:
    """Against a known hand the dirty outs are found too, and `dirty` is not used."""
    found = find_outs(hand, board, (), [versus] if versus else [])
    if not (rivals := found.rivals):
        return _clean_outs(len(found.cards), dirty, found.unseen, 5 - len(board), found)
    outs = _clean_outs(len(rivals.clean + rivals.dirty), len(rivals.dirty), found.unseen, 5 - len(board), found)
    danger = Fraction(len(rivals.rival_ahead), found.unseen) if rivals.ahead_now else None
    return replace(outs, split=len(rivals.split), danger=danger)


@dataclass
class TooManyDirtyError(EngineError):
    outs: int


def _clean_outs(outs: int, dirty: int, unseen: int, to_come: int, found: Outs | None = None) -> CleanOuts:
    if dirty > outs:
        raise TooManyDirtyError(outs)
    chances = out_chances(outs - dirty, unseen, to_come)
    return CleanOuts(outs - dirty, dirty, unseen, to_come, **vars(chances), found=found)


@dataclass(frozen=True)
class DrawChances:
    turn: Annotated[Fraction, Unit.CHANCE, "An out comes on the turn."]
    river: Annotated[Fraction, Unit.CHANCE, "An out comes on the river, given that the turn missed."]
    by_river: Annotated[Fraction, Unit.CHANCE, "An out comes on the turn, the river or both."]
    rule_of_2: Annotated[Fraction, Unit.CHANCE, "The estimate for one card: 2% an out."]
    rule_of_4: Annotated[Fraction, Unit.CHANCE, "The estimate for two cards: 4% an out, up to 1."]
    error_of_2: Annotated[Fraction, Unit.SHARE, "rule_of_2 minus river."]
    error_of_4: Annotated[Fraction, Unit.SHARE, "rule_of_4 minus by_river."]


def draw_chances(outs: int) -> DrawChances:
    flop, river = out_chances(outs, 47, 2), Fraction(outs, 46)
    two, four = flop.rule_of_2, flop.rule_of_4 or Fraction(0)
    return DrawChances(flop.next_card, river, flop.by_river, two, four, two - river, four - flop.by_river)
