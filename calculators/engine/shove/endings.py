"""What each seat is left with, for every set of seats all in and every way in which their hands can rank."""

from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from calculators.engine.arrays import Floats, Ints
from calculators.engine.poker.table_icm import table_equities
from calculators.engine.shove.table import Seats, Table
from calculators.engine.side_pots import side_pots


class Endings(NamedTuple):
    """Each by [order, seat]."""

    chips: Floats
    bounties: Floats  # won in this hand


@cache
def orders(players: int) -> Ints:
    """[order, player] -> the strength of its hand, from 0 with no gaps. Three hands can rank in 13 ways."""
    every = product(range(players), repeat=players)
    return np.array([each for each in every if len(set(each)) == max(each) + 1])


def endings(table: Table, all_in: Seats) -> Endings:
    """In the order of `orders`."""
    most = max(table.stakes[seat] for seat in all_in)  # a blind above it, even a folded one, is in no pot
    staked = [table.stakes[seat] if seat in all_in else min(table.posted[seat], most) for seat in table.seats]
    divided = side_pots(staked, [seat in all_in for seat in table.seats], table.dead_money)
    kept = [whole - part + back for whole, part, back in zip(table.stakes, staked, divided.returned, strict=True)]

    chips = np.tile(np.array(kept, float), (len(orders(len(all_in))), 1))
    in_last_pot: dict[int, Floats] = {}
    for pot in divided.pots:
        shares = _shares(len(table.stacks), all_in, pot.seats)
        chips += float(pot.amount) * shares
        in_last_pot |= dict.fromkeys(pot.seats, shares)

    bounties = np.zeros_like(chips)
    for seat, shares in in_last_pot.items() if table.bounties else ():
        bounties += float(table.bounties[seat]) * shares * (chips[:, [seat]] == 0)
    return Endings(chips, bounties)


def _shares(seats: int, all_in: Seats, contenders: Seats) -> Floats:
    """[order, seat] -> its part of a pot that these seats play for."""
    strengths = np.full((len(orders(len(all_in))), seats), -1)
    strengths[:, contenders] = orders(len(all_in))[:, [all_in.index(seat) for seat in contenders]]
    wins = strengths == strengths.max(axis=1, keepdims=True)
    return np.asarray(wins / wins.sum(axis=1, keepdims=True))


def worth(table: Table, chips: Floats) -> Floats:
    """Of the stacks in each row: the chips themselves, or their mean prizes."""
    if not table.prizes:
        return chips
    distinct, rows = np.unique(chips, axis=0, return_inverse=True)
    prizes = np.zeros(len(table.stacks) + len(table.others))
    prizes[: len(table.paid)] = table.paid
    alive = table_equities(distinct, np.array(table.others, float), prizes)
    return np.asarray((alive + _prizes_of_knocked_out(table.stacks, distinct, prizes))[rows])


def _prizes_of_knocked_out(before: tuple[Fraction, ...], chips: Floats, prizes: Floats) -> Floats:
    """They take the last places, the larger starting stack first. Equal stacks share theirs."""
    is_out = (chips == 0).astype(int)
    below = is_out @ np.array([[other < own for own in before] for other in before])
    level = is_out @ np.array([[other == own for own in before] for other in before])
    from_last = np.concatenate([[0], np.cumsum(prizes[::-1])])
    return np.asarray(is_out * (from_last[below + level] - from_last[below]) / np.maximum(level, 1))


def payoffs(table: Table, finals: tuple[Seats, ...]) -> list[Floats]:
    """For each final, [order, seat]: chips or mean prize, with the bounties won."""
    found = [endings(table, all_in) for all_in in finals]
    chips, bounties = (np.concatenate(part) for part in zip(*found, strict=True))
    return np.split(worth(table, chips) + bounties, np.cumsum([len(each.chips) for each in found])[:-1])
