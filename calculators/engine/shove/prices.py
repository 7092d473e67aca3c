"""What an all-in between two seats risks and stands to win, whatever their cards."""

from dataclasses import dataclass
from itertools import permutations
from typing import Annotated

import numpy as np

from calculators.engine.shove.endings import orders, payoffs, worth
from calculators.engine.shove.table import Table
from calculators.engine.shove.tree import Decision
from calculators.engine.units import Unit

NOISE = 1e-9  # big blinds' worth


@dataclass(frozen=True)
class Price:
    if_folded: Annotated[float, Unit.MONEY, "The seat's value after a fold, in the unit of values."]
    if_won: Annotated[float, Unit.MONEY, "The seat's value after calling and winning, with any bounty."]
    if_lost: Annotated[float, Unit.MONEY, "The seat's value after calling and losing."]
    required: Annotated[
        float, Unit.CHANCE, "The chance of winning at which the call breaks even, with ties left aside."
    ]


def call_prices(table: Table, decisions: tuple[Decision, ...]) -> dict[Decision, Price]:
    """Of each call of a single all-in, if everybody else folds. A call that can't win or can't lose has none."""
    calls = [decision for decision in decisions if len(decision.facing) == 1]
    finals = list({final for seat, facing in calls for final in (facing, tuple(sorted((*facing, seat))))})
    by_final = dict(zip(finals, payoffs(table, tuple(finals)), strict=True)) if finals else {}
    first_wins, second_wins = (orders(2).tolist().index(order) for order in ([1, 0], [0, 1]))
    prices = {}
    for decision in calls:
        seat, (rival,) = decision
        called = by_final[min(seat, rival), max(seat, rival)][[first_wins, second_wins], seat].tolist()
        won, lost = called if seat < rival else called[::-1]
        folded = float(by_final[decision.facing][0, seat])
        if min(won - folded, folded - lost) > NOISE * table.big_blind_worth:
            prices[decision] = Price(folded, won, lost, (folded - lost) / (won - lost))
    return prices


def bubble_factors(table: Table) -> list[list[float | None]]:
    """[seat][rival]: what losing an all-in costs over what winning it brings, before the blinds are posted."""
    stacks, pairs = np.array(table.stacks, float), list(permutations(table.seats, 2))
    after = np.tile(stacks, (len(pairs), 1))
    for row, (winner, loser) in enumerate(pairs):
        after[row, [winner, loser]] += min(stacks[[winner, loser]]) * np.array([1, -1])
    now, *outcomes = worth(table, np.vstack([stacks, after]))
    changes = dict(zip(pairs, outcomes - now, strict=True))

    def factor(seat: int, rival: int) -> float | None:
        if seat == rival:
            return None
        bounty = table.bounties[rival] if table.bounties and stacks[seat] >= stacks[rival] else 0
        gain, loss = changes[seat, rival][seat] + float(bounty), -changes[rival, seat][seat]
        return max(float(loss / gain), 0.0) if gain > NOISE * table.big_blind_worth else None

    return [[factor(seat, rival) for rival in table.seats] for seat in table.seats]
