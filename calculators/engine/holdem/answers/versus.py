"""Range against range, with each narrowed street by street."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Annotated, Literal

import numpy as np

from calculators.engine import effort
from calculators.engine.arrays import Floats
from calculators.engine.betting import price
from calculators.engine.chance import ROUNDING
from calculators.engine.holdem.answers.breakdown import Group
from calculators.engine.holdem.answers.duel import Standing, before_the_flop, on_a_board
from calculators.engine.holdem.answers.flopping import flopping
from calculators.engine.holdem.answers.narrowing import FLOP, Filters, Stage, arriving, checked, has_threshold
from calculators.engine.holdem.exact.combo_sweep import meetings
from calculators.engine.holdem.ranges.model import HAND_NAMES, Range
from calculators.engine.holdem.ranges.writer import write_range
from calculators.engine.holdem.spots.spot import NoLegalDealError, make_spot
from calculators.engine.playing_cards.deck import Card, Cards
from calculators.engine.units import INTERNAL, Unit

Street = Literal["flop", "turn", "river"]
STREET_NAMES: dict[int, Street] = {3: "flop", 4: "turn", 5: "river"}
POINTS = 51  # of a distribution
LIGHT_COMBOS = 2500  # in all the sweeps of a flop


@dataclass(frozen=True)
class Held:
    share: Annotated[float, Unit.SHARE, "Its part of the range as that arrives; with no board, over all flops."]
    combos: Annotated[float | None, Unit.COMBOS, "Its combos as the range arrives, by weight; null with no board."]
    continues: Annotated[
        float | None, Unit.SHARE, "The part of it that this street's filter keeps; null with no board."
    ]
    equity: Annotated[
        float | None,
        Unit.SHARE,
        "Against the other range after its filters; null with no board, or if they never meet.",
    ]


@dataclass(frozen=True)
class Side:
    combos: Annotated[float, Unit.COMBOS, "What the board, the dead cards and all the filters leave, by weight."]
    unblocked: Annotated[
        float, Unit.COMBOS, "combos less those that hold a card of the other side, if that is one hand."
    ]
    equity: Annotated[float, Unit.SHARE, "The range's expected part of the pot, after all the filters."]
    continues: Annotated[
        dict[Street, float], Unit.SHARE, "For each street so far: combos after its filter over before."
    ]
    cells: Annotated[
        dict[str, float | None], Unit.SHARE, "The equity of each of the 169 starting hands; null if it isn't in play."
    ]
    distribution: Annotated[list[float], Unit.SHARE, "The equity at every 2% of the range, from its best combo down."]
    groups: Annotated[
        dict[str, Held], "By a filter's key: this street's made hands and draws, among the unblocked combos."
    ]
    text: Annotated[str, "What is left, in standard notation, for use with the same board and dead cards."]
    hands: Annotated[Range, INTERNAL] = field(repr=False)
    stages: Annotated[list[Stage], INTERNAL] = field(repr=False)
    standing: Annotated[Standing, INTERNAL] = field(repr=False)


@dataclass(frozen=True)
class Bluff:
    """The first range bets, and the second goes on with what this street's filter keeps."""

    needed: Annotated[Fraction, Unit.CHANCE, "The folds at which a bet with no equity breaks even."]
    folds: Annotated[float, Unit.SHARE, "The part of the second range that its filter drops."]
    folds_with_blockers: Annotated[float, Unit.CHANCE, "The same, allowing for the cards that the first range holds."]
    ev: Annotated[
        float, Unit.CHIPS, "Of betting with the whole first range, if a call goes to a showdown. A fold is 0."
    ]
    cells: Annotated[dict[str, float | None], Unit.CHIPS, "That EV for each starting hand; null if it isn't in play."]

    @property
    def pays(self) -> bool | None:
        """For a hand with no equity. None if it breaks even."""
        gap = self.folds_with_blockers - self.needed
        return None if abs(gap) < ROUNDING else gap > 0


@dataclass(frozen=True)
class Versus:
    players: Annotated[list[Side], "The ranges a and b."]
    next_cards: Annotated[
        dict[Card, float], Unit.SHARE, "The first range's equity by next card; empty except on the flop and turn."
    ]
    bluff: Annotated[Bluff | None, "What a bet by the first range gains; null without a board, a pot and a bet."]


def versus(
    ranges: Sequence[Range],
    filters: Sequence[Filters],
    board: Cards = (),
    dead: Cards = (),
    pot: Fraction | None = None,
    bet: Fraction | None = None,
) -> Versus:
    make_spot(ranges, board, dead)
    blockers = [ranges[1].hand or (), ranges[0].hand or ()]
    if not board:
        live = [hands.without(dead) for hands in ranges]
        standings = before_the_flop(live[0], live[1], dead)
        sides = [_side(live[seat], [], standings[seat], blockers[seat], dead) for seat in (0, 1)]
        return Versus(sides, {}, None)
    _announce(ranges, filters, board)
    stages, sides = _narrow_both(ranges, filters, board, dead), []
    for seat in 0, 1:
        now, rival = stages[seat][-1], stages[1 - seat][-1]
        standing = on_a_board(now.before, rival.after, board, dead, now.after)
        sides.append(_side(now.after, stages[seat], standing, blockers[seat], board + dead))
    bluff = _bluff(sides[0], stages[1][-1], pot, bet) if pot and bet else None
    return Versus(sides, sides[0].standing.next_cards, bluff)


def _announce(ranges: Sequence[Range], filters: Sequence[Filters], board: Cards) -> None:
    sweeps = 2 * (len(board) == FLOP) + sum(has_threshold(own.get(FLOP, ())) for own in filters)
    if sweeps * np.count_nonzero(ranges[0].weights + ranges[1].weights) > LIGHT_COMBOS:
        effort.heavy()


def _narrow_both(ranges: Sequence[Range], filters: Sequence[Filters], board: Cards, dead: Cards) -> list[list[Stage]]:
    stages: list[list[Stage]] = [[], []]
    for street in range(FLOP, len(board) + 1):
        cards = board[:street]
        arrived = [arriving(seat, ranges[seat], stages[seat], cards + dead) for seat in (0, 1)]
        for seat in 0, 1:
            kept = filters[seat].get(street, ())
            equities = (
                on_a_board(arrived[seat], arrived[1 - seat], cards, dead).equities if has_threshold(kept) else None
            )
            stages[seat].append(checked(seat, Stage(cards, arrived[seat], kept, equities)))
    return stages


def key_of(group: Group) -> str:
    return group.name.lower()


def _flopped(hands: Range, dead: Cards) -> dict[str, Held]:
    return {key_of(group): Held(share, None, None, None) for group, share in flopping(hands, dead).items()}


def _held(stage: Stage, standing: Standing) -> dict[str, Held]:
    return {
        key_of(group): Held(row.share, row.combos, row.continues, standing.equity_of(stage.before, stage.groups[group]))
        for group, row in stage.rows.items()
    }


def _by_name(values: Floats) -> dict[str, float | None]:
    return {name: None if np.isnan(value) else value for name, value in zip(HAND_NAMES, values.tolist(), strict=True)}


def _side(hands: Range, stages: list[Stage], standing: Standing, blockers: Cards, out: Cards) -> Side:
    """`blockers` are the other side's cards, if it is one hand."""
    if (equity := standing.equity_of(hands)) is None:
        raise NoLegalDealError
    unblocked = hands.without(blockers)
    shown = [replace(stage, before=stage.before.without(blockers)) if blockers else stage for stage in stages]
    return Side(
        combos=hands.combos,
        unblocked=unblocked.combos,
        equity=equity,
        continues={STREET_NAMES[len(stage.board)]: stage.continues for stage in stages},
        cells=_by_name(standing.by_cell(hands)),
        distribution=standing.from_the_top(hands, POINTS),
        groups=_held(shown[-1], standing) if shown else _flopped(unblocked, out + blockers),
        text=write_range(hands, out),
        hands=unblocked,
        stages=shown,
        standing=standing,
    )


def _bluff(bettor: Side, caller: Stage, pot: Fraction, bet: Fraction) -> Bluff:
    """Each combo blocks its own part of the caller's hands, and so meets its own share of folds."""
    met, called = meetings(caller.before), meetings(caller.after)
    folded = (met - called).clip(0) if caller.kept else np.zeros(len(met))
    if_called = np.nan_to_num(bettor.standing.equities) * float(pot + 2 * bet) - float(bet)
    gains = Standing(folded * float(pot) + called * if_called, met, {})
    return Bluff(
        needed=price(pot, bet),
        folds=1 - caller.continues,
        folds_with_blockers=Standing(folded, met, {}).equity_of(bettor.hands) or 0.0,
        ev=gains.equity_of(bettor.hands) or 0.0,
        cells=_by_name(gains.by_cell(bettor.hands)),
    )
