"""What each seat can expect from an all-in with unequal stacks."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from calculators.engine.chance import ROUNDING
from calculators.engine.holdem.answers.pot_equities import Shares, main_pot_equities, side_pot_equities
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.margins import Method
from calculators.engine.playing_cards.deck import Cards
from calculators.engine.side_pots import Pot, side_pots
from calculators.engine.units import Unit


@dataclass(frozen=True)
class PotShares:
    amount: Annotated[Fraction, Unit.CHIPS, "The chips in this pot."]
    stake: Annotated[Fraction, Unit.CHIPS, "What each seat that is in it puts in it."]
    equities: Annotated[
        tuple[float | None, ...], Unit.SHARE, "Each seat's expected part of it; null for a seat that is not in it."
    ]
    margin: Annotated[float | None, Unit.SHARE, "The widest 95% margin of those equities; null if they are exact."]


@dataclass(frozen=True)
class Prospect:
    chips: Annotated[float, Unit.CHIPS, "The seat's expected stack afterwards, with its uncalled chips."]
    gain: Annotated[float, Unit.CHIPS, "Those chips less its stack now: what going all-in gains over folding."]
    returned: Annotated[Fraction, Unit.CHIPS, "The part of its stack that nobody can call."]
    margin: Annotated[float | None, Unit.CHIPS, "A bound on the 95% margin of its chips and gain; null if exact."]


@dataclass(frozen=True)
class Call:
    risked: Annotated[Fraction, Unit.CHIPS, "The chips that the first seat puts in and can lose."]
    contested: Annotated[Fraction, Unit.CHIPS, "The sum of the pots that it can win."]
    equity: Annotated[float, Unit.SHARE, "Its expected part of that sum."]
    required: Annotated[Fraction, Unit.SHARE, "The part at which the call breaks even."]
    pays: Annotated[bool | None, "Whether calling beats folding; null if a simulation is too close to tell."]


@dataclass(frozen=True)
class AllIn:
    pots: Annotated[tuple[PotShares, ...], "The main pot, then the side pots from the one with most seats."]
    players: Annotated[tuple[Prospect, ...], "One for each seat, in the order given."]
    call: Annotated[Call, "The first seat's call beside a fold, which would keep its stack."]
    method: Annotated[Method, "How the figures were found: a simulation, if any pot needed one."]
    margin: Annotated[float | None, Unit.SHARE, "The widest 95% margin of any equity; null if all are exact."]


def all_in(
    seats: Sequence[Range],
    stacks: Sequence[Fraction],
    board: Cards = (),
    dead: Cards = (),
    pot: Fraction = Fraction(0),
    *,
    folded: Sequence[Fraction] = (),
) -> AllIn:
    """Every seat puts in its stack. `pot` joins the main pot whole; the stakes of `folded` players go in by layers.

    A folded player has no place in the result, so a stake of theirs that nobody called is in none of its figures.

    >>> from calculators.engine.playing_cards.notation import parse_cards
    >>> seats = [Range.of_hand(parse_cards(hand)) for hand in ("AsKs", "QhQd", "7c7h")]
    >>> found = all_in(seats, [Fraction(100), Fraction(100), Fraction(20)])
    >>> [int(pot.amount) for pot in found.pots], round(found.players[0].chips, 2)
    ([60, 160], 99.76)
    """
    layout = side_pots([*stacks, *folded], [True] * len(seats) + [False] * len(folded), pot)
    pots = _with_equities(layout.pots, seats, board, dead)
    players = tuple(_prospect(seat, stack, layout.returned[seat], pots) for seat, stack in enumerate(stacks))
    margin = max((each.margin for each in pots if each.margin is not None), default=None)
    method: Method = "exact" if margin is None else "simulation"
    return AllIn(pots, players, _call(stacks[0], players[0], pots), method, margin)


def _with_equities(pots: Sequence[Pot], seats: Sequence[Range], board: Cards, dead: Cards) -> tuple[PotShares, ...]:
    main = main_pot_equities(seats, board, dead)  # first, so that an error names a seat by its place as given
    deepest_first = sorted(range(len(seats)), key=lambda seat: -sum(seat in pot.seats for pot in pots))
    by_size = {
        1: Shares((1.0,)),
        len(seats): Shares(tuple(main.equities[seat] for seat in deepest_first), main.margin),
    }
    if sizes := tuple(len(pot.seats) for pot in pots if len(pot.seats) not in by_size):
        ordered = tuple(seats[seat] for seat in deepest_first)
        by_size |= side_pot_equities(ordered, sizes, board, dead, main.margin is None)
    return tuple(_by_seat(pot, by_size[len(pot.seats)], deepest_first) for pot in pots)


def _by_seat(pot: Pot, shares: Shares, order: Sequence[int]) -> PotShares:
    equities = dict(zip(order, shares.equities, strict=False))
    return PotShares(pot.amount, pot.stake, tuple(map(equities.get, range(len(order)))), shares.margin)


def _prospect(seat: int, stack: Fraction, returned: Fraction, pots: Sequence[PotShares]) -> Prospect:
    own = [(pot, share) for pot in pots if (share := pot.equities[seat]) is not None]
    won = sum(pot.amount * Fraction(share) for pot, share in own)
    gain = won + returned - stack
    if abs(gain) <= ROUNDING * won:
        gain = Fraction(0)
    margins = [float(pot.amount) * pot.margin for pot, _ in own if pot.margin is not None]
    return Prospect(float(stack + gain), float(gain), returned, sum(margins) if margins else None)


def _call(stack: Fraction, first: Prospect, pots: Sequence[PotShares]) -> Call:
    own = [(pot.amount, share) for pot in pots if (share := pot.equities[0]) is not None]
    risked, contested = stack - first.returned, Fraction(sum(amount for amount, _ in own))
    if not contested:
        return Call(risked, contested, 0.0, Fraction(0), False)
    equity = float(sum(amount * Fraction(share) for amount, share in own) / contested)
    is_unclear = first.margin is not None and abs(first.gain) <= first.margin
    return Call(risked, contested, equity, risked / contested, None if is_unclear else first.gain > 0)
