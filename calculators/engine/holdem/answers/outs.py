"""Outs: the unseen cards that improve a hand on the flop or turn."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import compress
from math import comb
from typing import Annotated, NamedTuple

import numpy as np

from calculators.engine.arrays import Flags, Ints
from calculators.engine.holdem.evaluator import joined, kind_places, strengths_of
from calculators.engine.playing_cards.deck import Cards, cards_outside, mask_of
from calculators.engine.playing_cards.hands import score_of
from calculators.engine.playing_cards.ranking import STANDARD, Kind, Rules
from calculators.engine.units import INTERNAL, Unit


@dataclass(frozen=True)
class OutChances:
    next_card: Annotated[Fraction, Unit.CHANCE, "The next card is an out."]
    by_river: Annotated[Fraction, Unit.CHANCE, "At least one out comes by the river."]
    rule_of_2: Annotated[Fraction, Unit.CHANCE, "The estimate for one card: 2% an out."]
    rule_of_4: Annotated[
        Fraction | None, Unit.CHANCE, "The estimate for two cards: 4% an out, up to 1; null on the turn."
    ]


@dataclass(frozen=True)
class AgainstRivals:
    """What each next card does beside the known rival hands."""

    behind_now: Annotated[bool, "Whether a known rival has a better hand now."]
    clean: Annotated[Cards, "Next cards that put the hand ahead alone; only its outs if it is ahead now."]
    split: Annotated[Cards, "Next cards that tie it with the best rival; only its outs if it is ahead now."]
    dirty: Annotated[Cards, "Outs after which a rival is ahead."]
    rival_ahead: Annotated[Cards, "All the next cards after which a rival is ahead."]
    ahead_now: Annotated[bool, "Whether the hand beats every known rival now."] = False
    level: Annotated[Cards, "All the next cards after which it ties with the best rival."] = ()
    ahead: Annotated[Cards, INTERNAL] = field(default=(), repr=False)  # every card after which it leads alone


@dataclass(frozen=True)
class Outs:
    cards: Cards
    by_kind: dict[Kind, Cards]
    other_improvements: Cards
    unseen: int
    chances: OutChances
    rivals: AgainstRivals | None
    per_out: int = 2  # the percentage that the quick estimates allow for an out on one card


class Prospects(NamedTuple):
    """A hand's strength now, and after each next card."""

    now: int
    after: Ints


def out_chances(outs: int, unseen: int, to_come: int, per_out: int = 2) -> OutChances:
    by_river = 1 - Fraction(comb(unseen - outs, to_come), comb(unseen, to_come))
    rule_of_4 = min(Fraction(2 * per_out * outs, 100), Fraction(1)) if to_come == 2 else None
    return OutChances(Fraction(outs, unseen), by_river, Fraction(per_out * outs, 100), rule_of_4)


def _percent_per_out(rules: Rules) -> int:
    """One card of those unseen on the turn, roughly: players' rule of 2 and 4, or of 3 and 6 in short deck."""
    return round(100 / (len(rules.deck) - 6))


def _places_with_board(board: Cards, cards: Cards, rules: Rules) -> list[int]:
    """The place of the kind that the board makes with each card alone, whose suit matters only if it is the board's."""
    suits = {card & 3 for card in board}
    looks = [(card >> 2, suits == {card & 3}) for card in cards]
    kinds = {look: score_of((*board, card), rules)[0] for look, card in dict(zip(looks, cards, strict=True)).items()}
    return [rules.places[kinds[look]] for look in looks]


def find_outs(
    hand: Cards, board: Cards, dead: Cards = (), rivals: Sequence[Cards] = (), rules: Rules = STANDARD
) -> Outs:
    """An out raises the kind of hand above both what it was and what the board makes with that card alone.

    A card that pairs only the board and leaves two pair is none.
    """
    unseen = cards_outside(mask_of(hand + board + dead + rules.absent + sum(rivals, ())))[::-1]
    next_cards = np.array(unseen)[:, None]

    def prospects(hole: Cards) -> Prospects:
        now = int(strengths_of(np.array(hole + board), rules))
        return Prospects(now, strengths_of(joined(hole + board, next_cards), rules))

    own = prospects(hand)
    is_out = raises_the_kind(hand, board, unseen, own, _places_with_board(board, unseen, rules), rules)
    return sort_outs(unseen, is_out, own, list(map(prospects, rivals)), 5 - len(board), rules)


def raises_the_kind(
    hand: Cards, board: Cards, unseen: Cards, own: Prospects, shared: Sequence[int], rules: Rules = STANDARD
) -> Flags:
    """By next card. `shared` has the place of the kind that everybody then has."""
    place_now, places = kind_places(rules)[own.now], kind_places(rules)[own.after]
    board_only = {card.rank for card in board} - {card.rank for card in hand}
    pairs_only_board = np.array([card >> 2 in board_only for card in unseen])
    is_two_pair = places == rules.places[Kind.TWO_PAIR]
    return np.asarray((places > place_now) & (places > np.array(shared)) & ~(pairs_only_board & is_two_pair))


def chosen(cards: Cards, flags: Flags) -> Cards:
    return tuple(compress(cards, flags.tolist()))


def sort_outs(
    unseen: Cards, is_out: Flags, own: Prospects, rivals: Sequence[Prospects], to_come: int, rules: Rules = STANDARD
) -> Outs:
    """By the kind of hand that they make, and by what they do beside the rivals."""
    kinds, per_out = np.array(rules.kinds)[kind_places(rules)[own.after]], _percent_per_out(rules)
    made = set(kinds[is_out].tolist())
    return Outs(
        cards=chosen(unseen, is_out),
        by_kind={kind: chosen(unseen, is_out & (kinds == kind)) for kind in reversed(rules.kinds) if kind in made},
        other_improvements=chosen(unseen, ~is_out & (own.after > own.now)),
        unseen=len(unseen),
        chances=out_chances(int(is_out.sum()), len(unseen), to_come, per_out),
        rivals=_against(unseen, is_out, own, rivals) if rivals else None,
        per_out=per_out,
    )


def _against(unseen: Cards, is_out: Flags, own: Prospects, rivals: Sequence[Prospects]) -> AgainstRivals:
    best_now, best = max(rival.now for rival in rivals), np.max([rival.after for rival in rivals], axis=0)
    counts = is_out | (best_now >= own.now)
    return AgainstRivals(
        behind_now=best_now > own.now,
        clean=chosen(unseen, counts & (own.after > best)),
        split=chosen(unseen, counts & (own.after == best)),
        dirty=chosen(unseen, is_out & (own.after < best)),
        rival_ahead=chosen(unseen, own.after < best),
        ahead_now=best_now < own.now,
        ahead=chosen(unseen, own.after > best),
        level=chosen(unseen, own.after == best),
    )
