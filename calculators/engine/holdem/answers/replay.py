"""A played hand from one seat: the price of each decision, and what an all-in was worth."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import Annotated

from calculators.engine import effort
from calculators.engine.betting import price
from calculators.engine.holdem.answers.all_in import all_in
from calculators.engine.holdem.answers.equity import remembered_equity
from calculators.engine.holdem.played.audit import Step, audited
from calculators.engine.holdem.played.record import VOLUNTARY, Act, Move, Record, Street
from calculators.engine.holdem.played.table import Table
from calculators.engine.holdem.ranges.model import Range
from calculators.engine.playing_cards.deck import Cards
from calculators.engine.units import INTERNAL, Unit

MOST_LIGHT_HANDS = 3


@dataclass(frozen=True)
class Participant:
    position: Annotated[str, "The seat's position, such as UTG or BTN. Heads-up the button is SB."]
    stack: Annotated[Fraction, Unit.CHIPS, "Its stack before the antes and blinds."]
    big_blinds: Annotated[Fraction, Unit.BIG_BLINDS, "The same stack in big blinds."]
    cards: Annotated[Cards | None, "Its hole cards; null if the history doesn't show both."]
    net: Annotated[Fraction, Unit.CHIPS, "What it won or lost in the hand, after rake and cash-outs."]


@dataclass(frozen=True)
class Played:
    position: Annotated[str, "Who acts."]
    action: Annotated[Move, "What the seat does; return is an uncalled bet going back."]
    amount: Annotated[Fraction, Unit.CHIPS, "The chips that move; for a raise or a straddle, the bet that it makes."]
    all_in: Annotated[bool, "Whether that leaves the seat no chips."]


@dataclass(frozen=True)
class Round:
    street: Annotated[Street, "The street."]
    board: Annotated[Cards, "The board on that street; the first one, if it was run more than once."]
    pot: Annotated[Fraction, Unit.CHIPS, "The pot as the street begins."]
    actions: Annotated[tuple[Played, ...], "The street's actions in order, with the antes and blinds."]


@dataclass(frozen=True)
class Decision:
    street: Annotated[Street, "The street."]
    action: Annotated[Move, "What the hero did."]
    pot: Annotated[Fraction, Unit.CHIPS, "What is in the middle, counting only what the hero can match."]
    call: Annotated[Fraction, Unit.CHIPS, "What a call would cost; 0 if there is no bet."]
    required: Annotated[Fraction | None, Unit.SHARE, "The equity that a call needs; null if there is no bet."]
    against: Annotated[tuple[str, ...], "The positions still in the hand whose cards the history shows."]
    equity: Annotated[float | None, Unit.SHARE, "The hero's equity against those cards; null if there are none."]
    share: Annotated[
        float | None,
        Unit.SHARE,
        "The hero's expected part of the pot after a call, with side pots. Null unless a call would end the betting "
        "and all the cards are shown.",
    ]
    call_ev: Annotated[float | None, Unit.CHIPS, "What such a call gains over a fold, before rake."]
    step: Annotated[int, INTERNAL]
    shown: Annotated[tuple[int, ...], INTERNAL]
    last_call: Annotated[Table | None, INTERNAL]  # the table after a call that would end the betting
    has_side_pots: Annotated[bool, INTERNAL]


@dataclass(frozen=True)
class ContestedPot:
    amount: Annotated[Fraction, Unit.CHIPS, "The chips in this pot."]
    equity: Annotated[float, Unit.SHARE, "The hero's expected part of it."]

    @property
    def expected(self) -> Fraction:
        """The equity is a count of boards over their number, which the float only approximates."""
        return self.amount * Fraction(self.equity).limit_denominator(10**10)


@dataclass(frozen=True)
class Expectation:
    street: Annotated[Street, "The street on which the hero's betting ended."]
    pots: Annotated[tuple[ContestedPot, ...], "The pots that the hero can win, the main pot first."]
    invested: Annotated[Fraction, Unit.CHIPS, "What the hero put in, less any uncalled bet."]
    ev: Annotated[float, Unit.CHIPS, "The hero's expected result for the hand, before rake."]
    gap: Annotated[float, Unit.CHIPS, "The real result less the expected one: luck, less rake."]

    @property
    def expected(self) -> Fraction:
        return _winnings(self.pots)


@dataclass(frozen=True)
class Replay:
    hero: Annotated[str, "The hero's position."]
    big_blind: Annotated[Fraction, Unit.CHIPS, "The big blind."]
    pot: Annotated[Fraction, Unit.CHIPS, "The total pot, with the rake."]
    rake: Annotated[Fraction, Unit.CHIPS, "The rake, with the jackpot's and other fees."]
    net: Annotated[Fraction, Unit.CHIPS, "The hero's result, after rake and cash-outs, and without bounties."]
    players: Annotated[tuple[Participant, ...], "Those who were dealt in, from the first to act to the big blind."]
    boards: Annotated[tuple[Cards, ...], "The final board, once for each time that it was run."]
    streets: Annotated[tuple[Round, ...], "The hand, street by street."]
    decisions: Annotated[tuple[Decision, ...], "One for each of the hero's voluntary actions."]
    all_in: Annotated[Expectation | None, "Of the hero's all-in with cards to come, if all the hands are shown."]
    invested: Annotated[Fraction, INTERNAL]
    received: Annotated[Fraction, INTERNAL]
    steps: Annotated[tuple[Step, ...], INTERNAL]
    lacks_cards: Annotated[bool, INTERNAL]  # for the worth of an all-in
    has_later_folds: Annotated[bool, INTERNAL]  # after the street of the all-in


def replay(record: Record, hero: int) -> Replay:
    steps = audited(record)
    if sum(bool(seat.cards) for seat in record.seats) > MOST_LIGHT_HANDS:
        effort.heavy()
    final = steps[-1].after
    players = tuple(_participant(record, final, seat) for seat in range(len(record.seats)))
    net, invested = players[hero].net, record.seats[hero].stack - final.behind[hero]
    own = [place for place, step in enumerate(steps) if step.act.seat == hero and step.act.move in VOLUNTARY]
    street = steps[own[-1]].act.street if own else Street.PREFLOP
    is_all_in = street is not Street.RIVER and hero in final.live and len(final.live) > 1
    is_known = all(record.seats[seat].cards for seat in final.live)
    return Replay(
        hero=players[hero].position,
        big_blind=record.big_blind,
        pot=record.total,
        rake=record.fees,
        net=net,
        players=players,
        boards=record.boards,
        streets=_rounds(record, steps),
        decisions=tuple(_decision(record, steps[place], place) for place in own),
        all_in=_expectation(record, final, hero, street, net) if is_all_in and is_known else None,
        invested=invested,
        received=net + invested,
        steps=steps,
        lacks_cards=is_all_in and not is_known,
        has_later_folds=any(act.move is Move.FOLD and act.street.value > street.value for act in record.acts),
    )


def _participant(record: Record, final: Table, place: int) -> Participant:
    seat = record.seats[place]
    net = final.behind[place] + seat.collected + seat.cashed_out + seat.adjustment - seat.stack
    return Participant(seat.position, seat.stack, seat.stack / record.big_blind, seat.cards or None, net)


def _rounds(record: Record, steps: Sequence[Step]) -> tuple[Round, ...]:
    by_street = {street: list(group) for street, group in groupby(steps, lambda step: step.act.street)}
    rounds, pot = [], record.added
    for street in (street for street in Street if street.value <= len(record.boards[0])):
        own = by_street.get(street, [])
        rounds.append(Round(street, record.board_on(street), pot, tuple(_played(record, step) for step in own)))
        pot = own[-1].after.pot if own else pot
    return tuple(rounds)


def _played(record: Record, step: Step) -> Played:
    act = step.act
    return Played(record.seats[act.seat].position, act.move, act.amount, not step.after.behind[act.seat])


def _decision(record: Record, step: Step, place: int) -> Decision:
    effort.checkpoint()
    table, hero = step.before, step.act.seat
    pot, call, board = table.pot_for(hero), table.to_call(hero), record.board_on(table.street)
    shown = tuple(seat for seat in table.rivals(hero) if record.seats[seat].cards and record.seats[hero].cards)
    called = table.after(Act(table.street, hero, Move.CALL, call))
    last_call = called if call and _ends_the_betting(called, hero) else None
    is_settled = last_call is not None and shown == table.rivals(hero)
    won = _winnings(_pots(record, called, hero, board)) if is_settled else None
    return Decision(
        street=table.street,
        action=step.act.move,
        pot=pot,
        call=call,
        required=price(pot, call) if call else None,
        against=tuple(record.seats[seat].position for seat in shown),
        equity=remembered_equity(_hands(record, (hero, *shown)), board, ()).players[0].equity if shown else None,
        share=None if won is None else float(won / (pot + call)),
        call_ev=None if won is None else float(won - call),
        step=place,
        shown=shown,
        last_call=last_call,
        has_side_pots=bool(call) and _has_side_pots(called, hero),
    )


def _ends_the_betting(called: Table, hero: int) -> bool:
    """For the hero: no rival has yet to match the hero's stake, and the hero will face no other bet."""
    with_chips = [seat for seat in called.rivals(hero) if called.behind[seat]]
    is_matched = all(called.stakes[seat] >= called.stakes[hero] for seat in with_chips)
    return is_matched and (called.street is Street.RIVER or not with_chips or not called.behind[hero])


def _has_side_pots(table: Table, hero: int) -> bool:
    return any(table.reach(seat) < table.stakes[hero] for seat in table.live)


def _hands(record: Record, seats: Sequence[int]) -> tuple[Range, ...]:
    return tuple(Range.of_hand(record.seats[seat].cards) for seat in seats)


def _pots(record: Record, table: Table, hero: int, board: Cards) -> tuple[ContestedPot, ...]:
    """Stakes are cut to the hero's, since the pots above it are not the hero's concern."""
    seats = (hero, *table.rivals(hero))
    stakes = [min(stake, table.stakes[hero]) for stake in table.stakes]
    folded = [stake for seat, stake in enumerate(stakes) if seat not in seats]
    found = all_in(_hands(record, seats), [stakes[seat] for seat in seats], board, pot=table.dead, folded=folded)
    return tuple(ContestedPot(pot.amount, share) for pot in found.pots if (share := pot.equities[0]) is not None)


def _winnings(pots: Sequence[ContestedPot]) -> Fraction:
    return sum((pot.expected for pot in pots), Fraction(0))


def _expectation(record: Record, final: Table, hero: int, street: Street, net: Fraction) -> Expectation:
    pots = _pots(record, final, hero, record.board_on(street))
    invested = record.seats[hero].stack - final.behind[hero] - final.unmatched(hero)
    ev = _winnings(pots) - invested
    return Expectation(street, pots, invested, float(ev), float(net - ev))
