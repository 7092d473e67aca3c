"""The history that links hold: one hand in PokerStars' layout, with positions for names, and no numbers or times."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from calculators.engine.holdem.played.record import VOLUNTARY, Act, Move, Record, Street
from calculators.engine.playing_cards.deck import Cards
from calculators.holdem.histories.ggpoker import GGPOKER

ANONYMOUS = replace(GGPOKER, room="", header="Rasklad Hand: ")
RUNS = ("FIRST", "SECOND", "THIRD")
_MOVES = {
    Move.ANTE: "{who}: posts ante {amount}",
    Move.DEAD_BLIND: "{who}: posts dead blind {amount}",
    Move.SMALL_BLIND: "{who}: posts small blind {amount}",
    Move.BIG_BLIND: "{who}: posts big blind {amount}",
    Move.STRADDLE: "{who}: posts straddle {amount}",
    Move.FOLD: "{who}: folds",
    Move.CHECK: "{who}: checks",
    Move.CALL: "{who}: calls {amount}",
    Move.BET: "{who}: bets {amount}",
    Move.RAISE: "{who}: raises to {amount}",
    Move.RETURN: "Uncalled bet ({amount}) returned to {who}",
}


def write_anonymous(record: Record) -> str:
    parts = _opening(record), _streets(record), _showdown(record)
    return "\n".join(line for part in parts for line in part)


def _money(record: Record, amount: Fraction) -> str:
    whole, cents = divmod(int(100 * amount), 100)
    return f"{record.currency}{whole}" + (f".{cents:02}" if cents else "")


def _cards(cards: Cards) -> str:
    return f"[{' '.join(map(repr, cards))}]"


def _act(record: Record, act: Act) -> str:
    return _MOVES[act.move].format(who=record.seats[act.seat].position, amount=_money(record, act.amount))


def _opening(record: Record) -> Iterator[str]:
    yield f"{ANONYMOUS.header}Hold'em{' No Limit' * record.is_no_limit} ({_money(record, record.big_blind)})"
    yield f"Seat #{record.button} is the button"
    for seat in sorted(record.seats, key=lambda seat: seat.number):
        yield f"Seat {seat.number}: {seat.position} ({_money(record, seat.stack)} in chips)"
    if record.added:
        yield f"Cash Drop to Pot: total {_money(record, record.added)}"


def _streets(record: Record) -> Iterator[str]:
    posted = next((place for place, act in enumerate(record.acts) if act.move in VOLUNTARY), len(record.acts))
    yield from (_act(record, act) for act in record.acts[:posted])
    if record.hero is not None:
        hero = record.seats[record.hero]
        yield f"Dealt to {hero.position} {_cards(hero.cards)}"
    dealt = 0
    for street in Street:
        if dealt < street.value <= len(record.boards[0]):
            yield f"*** {street.name} *** {_cards(record.board_on(street)[dealt:])}"
            dealt = street.value
        yield from (_act(record, act) for act in record.acts[posted:] if act.street is street)
    for run, board in zip(RUNS[1:], record.boards[1:], strict=False):
        yield f"*** {run} {Street(len(board)).name} *** {_cards(board)}"


def _showdown(record: Record) -> Iterator[str]:
    for place, seat in enumerate(record.seats):
        if seat.cards and place != record.hero:
            yield f"{seat.position}: shows {_cards(seat.cards)}"
    for seat in record.seats:
        if seat.collected:
            yield f"{seat.position} collected {_money(record, seat.collected)} from pot"
        if seat.cashed_out:
            yield f"{seat.position} cashed out the hand for {_money(record, seat.cashed_out)}"
        if seat.adjustment:
            words = "Receives Cashout" if seat.adjustment > 0 else "Pays Cashout Risk"
            yield f"{seat.position}: {words} ({_money(record, abs(seat.adjustment))})"
    yield ANONYMOUS.summary
    yield f"Total pot {_money(record, record.total)} | Rake {_money(record, record.fees)}"
