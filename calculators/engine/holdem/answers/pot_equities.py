"""Each seat's equity in a main pot and its side pots.

A seat that is out of a side pot still holds two cards. If they are known, they are dead cards to that pot. If they
are any two, they favour no deal, and the seat can be left out. Either way an ordinary spot remains. A range makes some
deals likelier than others, so it is listed or dealt with the rest.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from calculators.engine import effort
from calculators.engine.caches import remembered
from calculators.engine.chance import uncertain
from calculators.engine.holdem.answers.equity import remembered_equity
from calculators.engine.holdem.exact.nested_pots import count_nested
from calculators.engine.holdem.exact.postflop import count_postflop
from calculators.engine.holdem.exact.preflop import count_preflop
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.holdem.sampling.nested_pots import simulate_nested
from calculators.engine.holdem.spots.contests import Contest
from calculators.engine.holdem.spots.spot import Spot, make_spot
from calculators.engine.playing_cards.deck import Cards
from calculators.engine.winners import LOSE, SPLIT, TIE, WIN

# The most that counting an ordinary spot may take, in units of `exact.postflop.BUDGET`, and the most for all of them.
USUAL_COST, LONG_COST = 1, 5
ALLOWANCE, ALLOWANCE_IN_A_SIMULATION = 9, 2


@dataclass(frozen=True)
class Shares:
    equities: tuple[float, ...]  # of the seats in the pot
    margin: float | None = None


@remembered
def side_pot_equities(
    seats: tuple[Range, ...], sizes: tuple[int, ...], board: Cards, dead: Cards, is_main_exact: bool
) -> dict[int, Shares]:
    """By size, for the pots between the first so many seats. A long count pays only beside an exact main pot."""
    spot, rising = make_spot(seats, board, dead), sorted(sizes)
    contests = _as_ordinary_spots(spot, rising, ALLOWANCE if is_main_exact else ALLOWANCE_IN_A_SIMULATION)
    if rest := [size for size in rising if size not in contests]:
        dealt = _without_idle_random_hands(spot, rest[-1])
        counted = count_nested(dealt, rest) if is_main_exact else None
        contests |= zip(rest, counted or simulate_nested(dealt, rest), strict=True)
    return {size: _shares(contest) for size, contest in contests.items()}


def main_pot_equities(seats: Sequence[Range], board: Cards, dead: Cards) -> Shares:
    """Every seat is in it, so these are the equity page's own figures."""
    found = remembered_equity(tuple(seats), board, dead)
    return Shares(tuple(player.equity for player in found.players), found.margin)


def _as_ordinary_spots(spot: Spot, sizes: Sequence[int], allowance: int) -> dict[int, Contest]:
    """The pots that the equity page's exact methods and tables can answer, within the allowance."""
    contests, spent = {}, 0
    for size in sizes:
        inner = _ordinary_spot(spot, size)
        if inner is None or spent + _cost(inner) > allowance:
            continue
        spent += _cost(inner)
        if spent > USUAL_COST:
            effort.heavy()
        effort.checkpoint()
        if tally := count_postflop(inner) if inner.board else count_preflop(inner):
            contests[size] = Contest(tally.seats, tally.margin)
    return contests


def _ordinary_spot(spot: Spot, size: int) -> Spot | None:
    """None if a range is out of this pot."""
    outside = range(size, len(spot.seats))
    if not all(seat in spot.known or seat in spot.random for seat in outside):
        return None
    held = tuple(card for seat in outside for card in spot.known.get(seat, ()))
    return Spot(spot.seats[:size], spot.board, spot.dead + held)


def _cost(spot: Spot) -> int:
    unknown = len(spot.seats) - len(spot.known)
    is_long = unknown >= 3 and unknown > len(spot.random) if spot.board else unknown >= 2 and bool(spot.dead)
    return LONG_COST if is_long else USUAL_COST if unknown else 0


def _without_idle_random_hands(spot: Spot, size: int) -> Spot:
    seats = (hands for seat, hands in enumerate(spot.seats) if seat < size or seat not in spot.random)
    return Spot(tuple(seats), spot.board, spot.dead)


def _shares(contest: Contest) -> Shares:
    return Shares(tuple(map(_equity, contest.seats.tolist())), contest.margin)


def _equity(columns: list[float]) -> float:
    share = (columns[WIN] + columns[SPLIT]) / sum(columns[:SPLIT])
    is_foregone = not columns[TIE] and not (columns[WIN] and columns[LOSE])
    return share if is_foregone else uncertain(share)
