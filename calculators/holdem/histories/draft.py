"""What the lines of one hand have told so far, by seat number, and the record that it makes."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import takewhile
from operator import eq

from django.utils.translation import gettext as _

from calculators.engine.holdem.played.record import Act, Move, Record, Seat, Street
from calculators.engine.holdem.spots.spot import MAX_SEATS, MIN_SEATS
from calculators.engine.playing_cards.deck import Cards
from calculators.holdem.histories.faults import at_line
from calculators.holdem.histories.header import Header
from calculators.holdem.histories.positions import positions
from calculators.holdem.histories.wording import Event
from calculators.web.text.card_names import card_signs
from calculators.web.text.codes import Code

HOLE_CARDS, FLOP = 2, Street.FLOP.value


@dataclass
class Draft:
    header: Header
    first_line: int
    button: int | None = None
    currency: str = ""
    stacks: dict[int, Fraction] = field(default_factory=dict)
    cards: dict[int, Cards] = field(default_factory=dict)
    dealt: list[int] = field(default_factory=list)  # the seats whose cards are shown as they are dealt
    acts: list[Act] = field(default_factory=list)
    boards: list[Cards] = field(default_factory=lambda: [()])
    sums: defaultdict[tuple[Event, int], Fraction] = field(default_factory=lambda: defaultdict(Fraction))

    def act(self, seat: int, move: Move, amount: Fraction, line: int) -> None:
        if move is Move.SMALL_BLIND and self._is_dead_small_blind():
            move = Move.DEAD_BLIND
        self.acts.append(Act(Street(len(self.boards[0])), seat, move, amount, line))

    def post_both_blinds(self, seat: int, amount: Fraction, line: int) -> None:
        """The big blind plays, and the rest is dead."""
        live = min(amount, self._big_blind())
        if amount > live:
            self.act(seat, Move.DEAD_BLIND, amount - live, line)
        self.act(seat, Move.BIG_BLIND, live, line)

    def show(self, seat: int, cards: Cards, line: int) -> None:
        """One card of the two is of no use, and is left out."""
        if len(cards) > HOLE_CARDS:
            raise at_line(line, _("a player has more than two cards, and only Texas hold'em is read."))
        if seat in self.cards and not set(cards) <= set(self.cards[seat]):
            raise at_line(line, _("these are not the cards that the player had above."), Code.CONFLICT)
        if seat not in self.cards and len(cards) == HOLE_CARDS:
            self._check_unseen(cards, line)
            self.cards[seat] = cards

    def deal(self, run: int, street: Street, cards: Cards, line: int) -> None:
        """`cards` are the whole board, or only the street's own. A later run may share the first one's start."""
        if run == len(self.boards):
            self.boards.append(())
        before = self.boards[run] if run < len(self.boards) else None
        board = _completed(cards, street, before or self.boards[0])
        if before is None or len(board) != street.value or not (_follows(board, before) or (run and not before)):
            raise at_line(line, _("this board doesn't follow from the one before it."), Code.CONFLICT)
        shared = list(takewhile(bool, map(eq, board, self.boards[0])))
        self._check_unseen(board[max(len(shared), len(before)) :], line)
        self.boards[run] = board

    def record(self, total: Fraction, fees: Fraction, line: int) -> Record:
        """Whoever neither posted nor acted was not dealt in."""
        numbers = {act.seat for act in self.acts}
        if not MIN_SEATS <= len(numbers) <= MAX_SEATS:
            raise at_line(self.first_line, _("a hand needs from 2 to 10 players who post or act."))
        if self.button is None:
            raise at_line(self.first_line + 1, _("the line that names the button's seat is missing."))
        named = positions(numbers, self.button, self._poster(Move.SMALL_BLIND), self._poster(Move.BIG_BLIND))
        places = {number: place for place, number in enumerate(named)}
        return Record(
            seats=tuple(self._seat(number, position) for number, position in named.items()),
            button=self.button,
            hero=places.get(self.dealt[0]) if len(self.dealt) == 1 else None,
            big_blind=self._big_blind(),
            acts=tuple(replace(act, seat=places[act.seat]) for act in self.acts),
            boards=tuple(self.boards),
            total=total,
            fees=fees,
            added=self.sums[Event.ADDED, 0],
            currency=self.currency,
            is_no_limit=self.header.is_no_limit,
            total_line=line,
        )

    def _seat(self, number: int, position: str) -> Seat:
        collected, cashed_out, received, paid = (
            self.sums[event, number] for event in (Event.COLLECTED, Event.CASHED_OUT, Event.RECEIVED, Event.PAID)
        )
        cards = self.cards.get(number, ())
        return Seat(number, position, self.stacks[number], cards, collected, cashed_out, received - paid)

    def _poster(self, blind: Move) -> int | None:
        """The first, since a newcomer's blind comes after those of the table."""
        return next((act.seat for act in self.acts if act.move is blind), None)

    def _is_dead_small_blind(self) -> bool:
        """PokerStars words a missed small blind like a real one, and puts it after the table's blinds."""
        has_big = self._poster(Move.BIG_BLIND) is not None
        return self._poster(Move.SMALL_BLIND) is not None or (has_big and len(self.stacks) > MIN_SEATS)

    def _big_blind(self) -> Fraction:
        """As posted, unless the player had too little for it."""
        seat = self._poster(Move.BIG_BLIND)
        posts = [act for act in self.acts if act.seat == seat and act.move in (Move.ANTE, Move.BIG_BLIND)]
        posted = next((act.amount for act in posts if act.move is Move.BIG_BLIND), Fraction(0))
        is_whole = seat is not None and sum(act.amount for act in posts) < self.stacks[seat]
        if found := (posted if is_whole else self.header.big_blind or posted):
            return found
        raise at_line(self.first_line, _("neither the header nor a later line gives the big blind."))

    def _check_unseen(self, cards: Cards, line: int) -> None:
        seen = {card for group in (*self.cards.values(), *self.boards) for card in group}
        for card in cards:
            if card in seen:
                raise at_line(line, _("the card %s is dealt twice.") % card_signs([card]), Code.IMPOSSIBLE)
            seen.add(card)


def _completed(cards: Cards, street: Street, earlier: Cards) -> Cards:
    """GGPoker may repeat the flop in another order."""
    board, flop = earlier[: max(street.value - len(cards), 0)] + cards, earlier[:FLOP]
    return flop + board[FLOP:] if set(flop) == set(board[:FLOP]) else board


def _follows(board: Cards, before: Cards) -> bool:
    return board[: len(before)] == before and len(board) == max(len(before) + 1, FLOP)
