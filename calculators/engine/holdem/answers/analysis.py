"""Everything that the equity page says about a spot."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from calculators.engine.betting import call_ev, price
from calculators.engine.holdem.answers.equity import Equity, Player, remembered_equity
from calculators.engine.holdem.answers.outs import Outs, find_outs
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.playing_cards.deck import Cards
from calculators.engine.playing_cards.hands import Decision, Hand, best_hand, deciding_card
from calculators.engine.playing_cards.ranking import STANDARD, Rules
from calculators.engine.units import Unit

Outcome = Literal[-1, 0, 1]
STREETS = (0, 3, 4, 5)
SKETCH_DEALS = 160_000  # for the earlier streets, so that three more simulations fit in one request


@dataclass(frozen=True)
class Showdown:
    """The first seat beside the best of the other known hands."""

    rival: Annotated[int, Unit.POSITION, "The seat of the best other known hand; the first seat is 0."]
    outcome: Annotated[Outcome, "1 if the first seat beats that hand, 0 if it ties, -1 if it loses."]
    decision: Annotated[Decision | None, "The card that decides; null if the hands tie or differ in kind."]
    settles_the_pot: Annotated[bool, "False if a range or an unknown hand can change that outcome."] = True


@dataclass(frozen=True)
class Verdict:
    required: Annotated[Fraction, Unit.SHARE, "The equity at which the call breaks even."]
    ev: Annotated[float, Unit.CHIPS, "The expected gain of calling over folding."]
    pays: Annotated[bool | None, "Whether calling beats folding; null if a simulation is too close to tell."]


@dataclass(frozen=True)
class Counted:
    """The first seat's wins and ties as whole deals, when every deal counts the same."""

    wins: int
    ties: int


@dataclass(frozen=True)
class Analysis:
    equity: Equity
    counted: Counted | None
    hands: dict[int, Hand]  # by seat, for the known hands
    outs: Outs | None
    showdown: Showdown | None
    verdict: Verdict | None


def analyse(
    seats: Sequence[Range],
    board: Cards,
    dead: Cards = (),
    pot: Fraction | None = None,
    call: Fraction | None = None,
    rules: Rules = STANDARD,
) -> Analysis:
    found = remembered_equity(seats, board, dead, rules=rules)
    known = {seat: hands.hand for seat, hands in enumerate(seats) if hands.hand}
    hands = {seat: best_hand(board + hand, rules) for seat, hand in known.items()}
    rivals = [hand for seat, hand in known.items() if seat]
    return Analysis(
        equity=found,
        counted=None if any(each.is_weighted for each in seats) else counted(found),
        hands=hands,
        outs=find_outs(known[0], board, dead, rivals, rules) if 0 in known and len(board) in (3, 4) else None,
        showdown=showdown(hands, found.players[0]) if 0 in known and rivals and len(board) == 5 else None,
        verdict=verdict(found, pot, call),
    )


def equity_by_street(
    seats: Sequence[Range], board: Cards, dead: Cards = (), rules: Rules = STANDARD
) -> dict[int, Equity]:
    return each_street(board, lambda cards, deals: remembered_equity(seats, cards, dead, deals, rules))


def each_street(board: Cards, equity_on: Callable[[Cards, int | None], Equity]) -> dict[int, Equity]:
    """By the number of board cards, up to the present street. `equity_on` takes a board and a simulation's size."""
    earlier = {size: equity_on(board[:size], SKETCH_DEALS) for size in STREETS if size < len(board)}
    return earlier | {len(board): equity_on(board, None)}


def counted(found: Equity) -> Counted | None:
    """For a spot whose deals all count the same."""
    first, is_countable = found.players[0], found.margin is None and found.deals < 10**13
    return Counted(round(first.win * found.deals), round(first.tie * found.deals)) if is_countable else None


def showdown(hands: dict[int, Hand], first: Player) -> Showdown:
    rival = max((seat for seat in hands if seat), key=lambda seat: hands[seat].value)
    own, theirs = hands[0], hands[rival]
    outcome: Outcome = 1 if own.value > theirs.value else 0 if own.value == theirs.value else -1
    share_of_deals = {1: first.win, 0: first.tie, -1: first.lose}[outcome]
    return Showdown(rival, outcome, deciding_card(own, theirs), settles_the_pot=share_of_deals == 1)


def verdict(found: Equity, pot: Fraction | None, call: Fraction | None) -> Verdict | None:
    if pot is None or call is None:
        return None
    share, required = found.players[0].equity, price(pot, call)
    if abs(share - required) < 1e-12:
        return Verdict(required, 0.0, None if found.margin else False)
    unclear = abs(share - required) <= (found.margin or 0)
    return Verdict(required, float(call_ev(pot, call, Fraction(share))), None if unclear else share > required)
