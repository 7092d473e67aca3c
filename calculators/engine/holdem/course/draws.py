"""Outs as a count: the exact chances beside the rules of 2 and 4."""

from dataclasses import dataclass, field, replace
from fractions import Fraction

from calculators.engine.errors import EngineError
from calculators.engine.holdem.answers.outs import Outs, find_outs, out_chances
from calculators.engine.playing_cards.deck import Cards

UNSEEN = {"flop": 47, "turn": 46}


@dataclass(frozen=True)
class CleanOuts:
    clean: int
    dirty: int
    unseen: int
    to_come: int
    next_card: Fraction
    by_river: Fraction
    rule_of_2: Fraction
    rule_of_4: Fraction | None
    found: Outs | None = field(default=None, repr=False)
    split: int = 0  # cards that leave the hand level with a known rival
    danger: Fraction | None = None  # for a hand that is ahead of one: the chance that the next card puts it behind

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
    turn: Fraction
    river: Fraction
    by_river: Fraction
    rule_of_2: Fraction
    rule_of_4: Fraction
    error_of_2: Fraction
    error_of_4: Fraction


def draw_chances(outs: int) -> DrawChances:
    flop, river = out_chances(outs, 47, 2), Fraction(outs, 46)
    two, four = flop.rule_of_2, flop.rule_of_4 or Fraction(0)
    return DrawChances(flop.next_card, river, flop.by_river, two, four, two - river, four - flop.by_river)
